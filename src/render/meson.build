render_library = static_library(
  'render',
  files(
    'evo-axis.c',
    'evo-camera.c',
    'evo-colour.c',
    'evo-curve-plot.c',
    'evo-draw.c',
    'evo-frame.c',
    'evo-hasse-plot.c',
    'evo-legend.c',
    'evo-lettering.c',
    'evo-level.c',
    'evo-marks.c',
    'evo-overlay.c',
    'evo-paint.c',
    'evo-palette.c',
    'evo-raster.c',
    'evo-rulers.c',
    'evo-twist.c',
    'evo-view.c',
  ),
  c_args: strict_warnings,
  dependencies: [compute, cairo],
)

render = declare_dependency(link_with: render_library, dependencies: [compute, cairo])
