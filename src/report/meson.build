report_library = static_library(
  'report',
  files(
    'evo-basis-report.c',
    'evo-board-report.c',
    'evo-cell-names.c',
    'evo-census-report.c',
    'evo-check-report.c',
    'evo-curve-report.c',
    'evo-formula-report.c',
    'evo-json.c',
    'evo-puzzle-report.c',
    'evo-report.c',
    'evo-search-report.c',
    'evo-view-report.c',
    'evo-wave-report.c',
  ),
  c_args: strict_warnings,
  dependencies: io,
)

report = declare_dependency(link_with: report_library, dependencies: io)
