benchmarks = [
  executable('bench-corner', 'bench-corner.c', dependencies: support),
  executable('bench-frames', 'bench-frames.c', dependencies: support),
  executable('bench-library', 'bench-library.c', link_with: library, include_directories: source_root, dependencies: glib),
  executable('flint-pow', 'peers/flint_pow.c', dependencies: flint),
]
m4ri = dependency('m4ri', required: false, include_type: 'system')
if m4ri.found()
  benchmarks += executable('m4ri-nullity', 'peers/m4ri_nullity.c', dependencies: [m4ri, maths])
endif
if get_option('gui')
  benchmarks += executable('bench-window', 'bench-window.c', dependencies: driver)
  benchmarks += executable('bench-start', 'bench-start.c', dependencies: driver)
  benchmarks += executable('empty-window', 'peers/empty_window.c', dependencies: adwaita)
endif
alias_target('benchmarks', benchmarks)
