driver = declare_dependency(
  link_with: static_library(
    'driver',
    'choosing.c',
    'driver.c',
    dependencies: [support, app.partial_dependency(compile_args: true, includes: true)],
  ),
  link_args: ['-Wl,--wrap=evo_ui_choose_file', '-Wl,--undefined=__wrap_evo_ui_choose_file'],
  dependencies: [support, app],
)
with_display = find_program('with-display')
drag_source = executable('drag-source', 'drag-source.c', dependencies: adwaita)

# For each program, the tests that run again on a screen of twice the density.
gui_tests = {
  'evolve': ['pan-and-zoom'],
  'export': [],
  'help': [],
  'history': [],
  'learn': [],
  'looks': [],
  'pasting': [],
  'layout': [],
  'pointing': [],
  'seed': [],
  'quiet': [],
  'curve': [],
  'puzzle': ['other-boards'],
  'scenes': [],
  'signals': [],
  'monkey': [],
  'board': ['pan-zoom-click'],
}

foreach name, dense : gui_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: driver,
    link_depends: drag_source,
  )
  runs = {name: {'args': [], 'env': []}}
  foreach case : dense
    runs += {name + '-hidpi-' + case: {'args': ['-p', '/' + name / case], 'env': ['GDK_SCALE=2']}}
  endforeach
  # The sanitizers see GTK's own file chooser here, where its leaks must be overlooked.
  if name == 'scenes' and get_option('b_sanitize') != 'none'
    runs += {
      'file-chooser': {
        'args': ['-p', '/scenes/save-open-and-command'],
        'env': ['STAND_IN_CHOOSER=0', 'ASAN_OPTIONS=detect_leaks=0'],
      },
    }
  endif
  foreach title, run : runs
    test(
      title,
      with_display,
      suite: 'gui',
      args: [program, test_arguments, run['args']],
      env: run['env'],
      depends: [gui, cli],
      protocol: 'tap',
      priority: name == 'monkey' ? 1 : 0, # the longest starts first, or it would end alone
      timeout: 900,
    )
  endforeach
endforeach
