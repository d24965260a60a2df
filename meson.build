project(
  'evolights',
  'c',
  version: '0.3.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c11', 'warning_level=2', 'optimization=3', 'debug=true'],
)

cc = meson.get_compiler('c')
is_windows = host_machine.system() == 'windows'
app_id = 'org.evolights.Evolights'

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
pixbuf = dependency('gdk-pixbuf-2.0', version: '>= 2.42', include_type: 'system')
threads = dependency('threads')
maths = cc.find_library('m', required: false)
# FLINT 2 has no pkg-config file, and its inline functions call GMP.
flint = [cc.find_library('flint', has_headers: 'flint/flint.h'), dependency('gmp'), threads]
if is_windows
  flint += cc.find_library('mpfr') # there FLINT is a static library, which names none that it needs
endif
cairo = dependency('cairo', version: '>= 1.16', include_type: 'system')
pangocairo = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
libpng = dependency('libpng', version: '>= 1.6', include_type: 'system')
zlib = dependency('zlib')
isal = dependency('libisal', required: get_option('isal'))

add_project_arguments(
  '-D_XOPEN_SOURCE=700',
  '-D_FILE_OFFSET_BITS=64',
  '-DG_LOG_DOMAIN="evolights"',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DEVO_APP_ID="@0@"'.format(app_id),
  '-DEVO_VERSION="@0@"'.format(meson.project_version()),
  '-DEVO_TEXT_DOMAIN="@0@"'.format(meson.project_name()),
  '-DEVO_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DEVO_HAVE_ISAL=@0@'.format(isal.found().to_int()),
  # Older compilers only warn of these, and then make a program that gives wrong numbers.
  '-Werror=implicit-function-declaration',
  '-Werror=implicit-int',
  '-Werror=incompatible-pointer-types',
  '-Werror=int-conversion',
  # Nothing reads errno or the floating-point flags after arithmetic, and setting them would stop
  # loops from becoming vector code. No result changes.
  '-fno-math-errno',
  '-fno-trapping-math',
  '-fvisibility=hidden', # libevolights shows only what its header declares
  '-Wno-unused-parameter', # callbacks have fixed signatures
  language: 'c',
)

if is_windows
  # GCC cannot align the stack for AVX2 there, and a thread's usual stack is too small for step 1000.
  add_project_arguments('-Wa,-muse-unaligned-vector-move', language: 'c')
  add_project_link_arguments('-Wl,--stack,8388608', language: 'c')
endif

strict_warnings = cc.get_supported_arguments(
  '-Wconversion',
  '-Wformat=2',
  '-Wimplicit-fallthrough',
  '-Wmissing-prototypes',
  '-Wshadow',
  '-Wstrict-prototypes',
  '-Wundef',
  '-Wvla',
  '-Wwrite-strings',
)
if is_windows
  strict_warnings += '-Wno-float-conversion' # MinGW's own isnan() sets it off
endif

source_root = include_directories('src')
subdir('src/compute')
subdir('src/render')
subdir('src/io')
subdir('src/report')
subdir('src/scene')
subdir('src/cli')

if get_option('python')
  python = import('python').find_installation(pure: false)
  python_folder = python.get_install_dir() / 'evolights'
  subdir('src/library')
  subdir('src/python')
  subdir_done()
endif
subdir('src/library')

embedded = []
if is_windows
  subdir('data/package')
endif

cli = executable(
  'evolights-cli',
  'src/cli/main.c',
  embedded,
  c_args: strict_warnings,
  dependencies: commands,
  install: true,
)

if get_option('gui')
  resources = import('gnome').compile_resources(
    'resources',
    'ui/evolights.gresource.xml',
    source_dir: ['ui', 'data/icons', 'data'],
  )
  subdir('src/app')
  gui = executable(
    'evolights',
    'src/app/main.c',
    embedded,
    win_subsystem: 'windows',
    c_args: strict_warnings,
    dependencies: app,
    install: true,
  )
endif

subdir('data')
# The tests drive a POSIX shell, so ./dev test-packages has those of Linux try the Windows build.
if get_option('tests') and not is_windows
  subdir('tests')
endif

install_data(
  'CHANGELOG.md',
  'LICENSE',
  'README.md',
  install_dir: get_option('datadir') / 'doc/evolights',
)
foreach folder : ['docs', 'screenshots']
  install_subdir(folder, exclude_files: 'take', install_dir: get_option('datadir') / 'doc/evolights')
endforeach
