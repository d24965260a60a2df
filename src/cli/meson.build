cli_sources = files(
  'evo-command-check.c',
  'evo-command-export.c',
  'evo-command-grid.c',
  'evo-command-quiet.c',
  'evo-command.c',
  'evo-json.c',
  'evo-watch.c',
  'main.c',
)
