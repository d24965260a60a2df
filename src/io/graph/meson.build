io_sources += files(
  'evo-arrows.c',
  'evo-dot.c',
  'evo-edge-heading.c',
  'evo-edge-line.c',
  'evo-edge-list.c',
  'evo-graph-reader.c',
  'evo-graph6.c',
  'evo-vertices.c',
)
