python.install_sources(
  files(
    'evolights/__init__.py',
    'evolights/__init__.pyi',
    'evolights/_commands.py',
    'evolights/_library.py',
    'evolights/_values.py',
    'evolights/py.typed',
  ),
  subdir: 'evolights',
)
