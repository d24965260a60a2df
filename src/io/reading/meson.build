io_sources += files(
  'evo-foreign.c',
  'evo-read-hints.c',
  'evo-reading.c',
  'evo-text.c',
)
