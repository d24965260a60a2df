cli_sources = files(
  'evo-board-options.c',
  'evo-command-check.c',
  'evo-command-curve.c',
  'evo-command-export.c',
  'evo-command-grid.c',
  'evo-command-hasse.c',
  'evo-command-quiet.c',
  'evo-command-solve.c',
  'evo-command.c',
  'evo-json.c',
  'evo-watch.c',
  'main.c',
)
