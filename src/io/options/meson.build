io_sources += files(
  'evo-board-name.c',
  'evo-game-code.c',
  'evo-read-options.c',
  'evo-values.c',
)
