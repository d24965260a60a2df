unix_print = dependency('gtk4-unix-print', include_type: 'system')
driver = declare_dependency(
  link_with: static_library(
    'driver',
    'choosing.c',
    'driver.c',
    dependencies: [support, unix_print, app.partial_dependency(compile_args: true, includes: true)],
  ),
  link_args: ['-Wl,--wrap=evo_ui_choose_file', '-Wl,--undefined=__wrap_evo_ui_choose_file'],
  dependencies: [support, app, unix_print],
)
with_display = find_program('with-display')
drag_source = executable('drag-source', 'drag-source.c', dependencies: adwaita)

# A Wayland display at 150%. Its libraries come with GTK's own, where that is built for Wayland.
wayland_server = dependency('wayland-server', required: false)
wayland_protocols = dependency('wayland-protocols', version: '>= 1.31', required: false)
wayland_scanner = find_program('wayland-scanner', required: false)
scaled_display = dependency('', required: false)
if wayland_server.found() and wayland_protocols.found() and wayland_scanner.found()
  interfaces = generator(
    wayland_scanner,
    arguments: ['private-code', '@INPUT@', '@OUTPUT@'],
    output: '@BASENAME@.c',
  )
  protocols = wayland_protocols.get_variable('pkgdatadir')
  scaled_display = declare_dependency(
    sources: [
      'scaled-display.c',
      interfaces.process(
        protocols / 'stable/xdg-shell/xdg-shell.xml',
        protocols / 'stable/viewporter/viewporter.xml',
        protocols / 'staging/fractional-scale/fractional-scale-v1.xml',
      ),
    ],
    compile_args: '-DHAVE_SCALED_DISPLAY',
    dependencies: [wayland_server, dependency('wayland-client')],
  )
endif

# For each program, the tests that run again on a screen of twice the density.
gui_tests = {
  'evolve': ['pan-and-zoom'],
  'export': [],
  'handouts': [],
  'help': [],
  'history': [],
  'learn': [],
  'looks': [],
  'pasting': [],
  'layout': [],
  'pointing': [],
  'seed': [],
  'shadows': [],
  'quiet': [],
  'curve': [],
  'puzzle': ['other-boards'],
  'scenes': [],
  'screen': ['as-seen', 'stripes', 'large-cells'],
  'signals': [],
  'toy-kinds': [],
  'monkey': [],
  'board': ['pan-zoom-click'],
}

# These run only in the usual build, to keep CI within the hour.
lengthy_runs = ['screen-hidpi-as-seen', 'seed']

foreach name, dense : gui_tests
  program = executable(
    'test-' + name,
    'test-' + name + '.c',
    dependencies: name == 'screen' ? [driver, scaled_display] : driver,
    link_args: name == 'monkey' ? ['-Wl,--wrap=g_task_return_boolean'] : [],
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
  # The impatient user's leaks are excused, which a test can do only for its own thread.
  if name == 'monkey' and get_option('b_sanitize') != 'none'
    runs = {
      name: {'args': ['-p', '/monkey/all-pages'], 'env': []},
      'impatience': {'args': ['-p', '/monkey/impatience'], 'env': ['ASAN_OPTIONS=detect_leaks=0']},
    }
  endif
  if name == 'screen' and scaled_display.found() and dependency('gtk4').version().version_compare('>= 4.14')
    runs += {'screen-150-percent': {'args': [], 'env': ['SCALED_DISPLAY=1']}}
  endif
  foreach title, run : runs
    test(
      title,
      with_display,
      suite: ['gui'] + (title in lengthy_runs ? ['lengthy'] : []),
      args: [program, test_arguments, run['args']],
      env: run['env'],
      depends: [gui, cli],
      protocol: 'tap',
      priority: name == 'monkey' ? 1 : 0, # the longest starts first, or it would end alone
      timeout: 900,
    )
  endforeach
endforeach
