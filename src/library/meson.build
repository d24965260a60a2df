# Only the functions of evolights.h are visible. A wheel holds it beside the module, and a wheel can
# hold no link, so there it has no version.
library_options = {'version': '1.0.0'}
if get_option('python')
  library_options = {'install_dir': python_folder}
endif

library = shared_library(
  'evolights',
  'evolights.c',
  c_args: strict_warnings,
  dependencies: commands,
  # A thread that has called it calls it once more as it ends, even after dlclose().
  link_args: meson.get_compiler('c').get_supported_link_arguments('-Wl,-z,nodelete'),
  install: true,
  kwargs: library_options,
)

if not get_option('python')
  install_headers('evolights.h')
  import('pkgconfig').generate(
    name: 'evolights',
    description: 'The fractals inside the Lights Out puzzle, exact at any depth',
    libraries: ['-L${libdir}', '-levolights'],
  )
endif
