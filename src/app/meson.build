adwaita = declare_dependency(
  dependencies: [
    dependency('gtk4', version: '>= 4.8', include_type: 'system'),
    dependency('libadwaita-1', version: '>= 1.2', include_type: 'system'),
  ],
  compile_args: [
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
    '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  ],
)

app_library = static_library(
  'app',
  files(
    'evo-application.c',
    'evo-basis-strip.c',
    'evo-board-page.c',
    'evo-board-stage.c',
    'evo-board-words.c',
    'evo-busy-bar.c',
    'evo-canvas.c',
    'evo-curve-page.c',
    'evo-dive.c',
    'evo-evolve-page.c',
    'evo-exchange.c',
    'evo-export-dialog.c',
    'evo-grid-editor.c',
    'evo-hasse-view.c',
    'evo-history.c',
    'evo-lay-panel.c',
    'evo-live-board.c',
    'evo-look.c',
    'evo-main-window.c',
    'evo-navigation.c',
    'evo-nullity-map.c',
    'evo-page.c',
    'evo-palette-picker.c',
    'evo-play-button.c',
    'evo-point-picker.c',
    'evo-quiet-page.c',
    'evo-quiet-proof.c',
    'evo-quiet-search.c',
    'evo-scene-report.c',
    'evo-slider.c',
    'evo-status-bar.c',
    'evo-step-control.c',
    'evo-superposition.c',
    'evo-ui.c',
    'evo-verdict.c',
    'evo-view-controls.c',
    'evo-worker.c',
  ),
  c_args: strict_warnings,
  dependencies: [io, adwaita],
)

# The resources register themselves, so nothing refers to them and they must be linked whole.
app = declare_dependency(
  link_with: app_library,
  link_whole: static_library('resources', resources, dependencies: adwaita),
  dependencies: [io, adwaita],
)
