cli_sources = files(
  'evo-command-export.c',
  'evo-command-grid.c',
  'evo-command.c',
  'evo-watch.c',
  'main.c',
)
