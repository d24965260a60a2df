io_sources += files(
  'evo-netpbm.c',
  'evo-npy.c',
  'evo-other-image.c',
  'evo-png-reader.c',
)
