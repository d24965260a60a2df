benchmarks = [
  executable('bench-frames', 'bench-frames.c', dependencies: support),
  executable('flint-pow', 'peers/flint_pow.c', dependencies: flint),
]
if get_option('gui')
  benchmarks += executable('bench-window', 'bench-window.c', dependencies: driver)
endif
alias_target('benchmarks', benchmarks)
