io_sources += files(
  'evo-gpl.c',
  'evo-saved-palettes.c',
)
