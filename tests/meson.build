folders = [
  '-DEVO_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  '-DEVO_BUILD_DIR="@0@"'.format(meson.project_build_root()),
]
support = declare_dependency(
  link_with: static_library(
    'support',
    files(
      'support/contract.c',
      'support/image.c',
      'support/program.c',
      'support/scenes.c',
      'support/support.c',
      'support/toy-rings.c',
      'support/toy-stripes.c',
    ),
    c_args: folders,
    dependencies: scene,
  ),
  compile_args: folders,
  include_directories: include_directories('.'),
  dependencies: scene,
)

# A fixed seed makes a run repeatable. `./dev test --test-args=--seed=R02S…` tries another.
test_arguments = ['--tap', '--seed=R02S45766f6c696768747320666976652121']
test_environment = [
  'G_DEBUG=fatal-warnings',
  'LC_ALL=C.UTF-8',
  'XDG_DATA_HOME=' + meson.current_build_dir() / 'data-home', # hides the user's saved palettes
]

# The programs of each folder. Those that reach vector code run again on the portable path.
suites = {
  'compute': [
    'any-board',
    'backwards',
    'census',
    'chases',
    'check',
    'curve',
    'deep-patterns',
    'evolution',
    'live-board',
    'number',
    'outlines',
    'parallel',
    'power',
    'quiet',
    'row',
    'sections',
    'solve',
    'stencil',
    'substitution',
    'waves',
  ],
  'render': ['camera', 'hexagons', 'label', 'picture'],
  'io': ['atlas', 'choices', 'drafts', 'graphs', 'pictures', 'png', 'reader', 'tables'],
  'report': ['reports'],
  'library': ['library'],
  'scene': [
    'autosave',
    'cell-findings',
    'document',
    'lessons',
    'long-exports',
    'my-scenes',
    'previews',
    'records',
    'round-trips',
    'scene-file',
    'styles',
    'toy-kind',
    'visits',
  ],
  'cli': [
    'answers',
    'check-command',
    'commands',
    'curve-command',
    'figures',
    'formats',
    'golly',
    'handouts',
    'hardship',
    'movies',
    'options',
    'palettes',
    'panels',
    'quiet-command',
    'rendered',
    'signals',
    'solve-command',
    'wave-commands',
  ],
}
more_sources = {'lessons': ['scene/measures.c']}
vectorised = ['check', 'evolution', 'picture', 'png', 'power', 'row', 'stencil']
# For ThreadSanitizer.
threaded = ['atlas', 'census', 'check', 'parallel', 'picture', 'png', 'quiet']
# Of these only some cases run there, since the rest would take many minutes.
partly_threaded = {'styles': ['/styles/streamed-is-drawn', '/styles/stars-are-zeros', '/styles/quilt']}
# These run only in the usual build, to keep CI within the hour.
lengthy = ['options', 'rendered']

foreach suite, names : suites
  foreach name : names
    program = executable(
      'test-' + name,
      suite / 'test-' + name + '.c',
      more_sources.get(name, []),
      dependencies: [support, commands],
      link_with: suite == 'library' ? library : [],
    )
    paths = {name: []}
    if name in vectorised
      paths += {name + '-portable': ['EVOLIGHTS_PORTABLE=1']}
    endif
    foreach title, environment : paths
      test(
        title,
        program,
        suite: [suite]
        + (name in threaded and title == name ? ['threaded'] : [])
        + (name in lengthy ? ['lengthy'] : []),
        args: test_arguments,
        env: test_environment + environment,
        depends: cli,
        protocol: 'tap',
        timeout: 900,
      )
    endforeach
    foreach path : partly_threaded.get(name, [])
      test(
        name + '-' + path.split('/')[2],
        program,
        suite: [suite, 'threaded'],
        args: test_arguments + ['-p', path],
        env: test_environment,
        depends: cli,
        protocol: 'tap',
        timeout: 900,
      )
    endforeach
  endforeach
endforeach

test(
  'release',
  find_program('release/test-release.py'),
  suite: 'cli',
  args: meson.project_build_root(),
  env: test_environment,
  depends: cli,
  protocol: 'tap',
  timeout: 900,
)

if get_option('gui')
  subdir('gui')
endif
subdir('bench')
subdir('fuzz')
