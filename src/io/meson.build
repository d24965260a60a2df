io_library = static_library(
  'io',
  files(
    'evo-deflate.c',
    'evo-export.c',
    'evo-grid-format.c',
    'evo-grid-reader.c',
    'evo-grid-writer.c',
    'evo-options.c',
    'evo-output.c',
    'evo-pack.c',
    'evo-png-writer.c',
    'evo-program.c',
    'evo-scene.c',
  ),
  c_args: strict_warnings,
  dependencies: [render, libpng, zlib, isal],
)

io = declare_dependency(link_with: io_library, dependencies: [render, libpng, zlib, isal])
