compute_library = static_library(
  'compute',
  files(
    'evo-base.c',
    'evo-detail.c',
    'evo-evolution.c',
    'evo-grid.c',
    'evo-kernel.c',
    'evo-lights.c',
    'evo-number.c',
    'evo-parallel.c',
    'evo-part.c',
    'evo-pattern.c',
    'evo-prime.c',
    'evo-rect.c',
    'evo-row.c',
    'evo-simd.c',
    'evo-spots.c',
  ),
  c_args: strict_warnings,
  include_directories: source_root,
  dependencies: [glib, flint, threads, maths],
)

compute = declare_dependency(
  link_with: compute_library,
  include_directories: source_root,
  dependencies: [glib, flint, threads, maths],
)
