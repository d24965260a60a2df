io_sources += files(
  'evo-draft.c',
  'evo-input.c',
  'evo-output.c',
  'evo-system.c',
)
