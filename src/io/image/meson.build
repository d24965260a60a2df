io_sources += files(
  'evo-atlas.c',
  'evo-deflate.c',
  'evo-export.c',
  'evo-latex-text.c',
  'evo-pack.c',
  'evo-png-writer.c',
  'evo-svg-image.c',
  'evo-svg-text.c',
  'evo-tikz-writer.c',
  'evo-vector-writer.c',
)
