io_sources = []
subdir('file')
subdir('graph')
subdir('grid/binary')
subdir('grid')
subdir('image')
subdir('movie')
subdir('options')
subdir('palette')
subdir('reading')

io_dependencies = [render, gio, pixbuf, libpng, zlib, isal, dl]
io_library = static_library('io', io_sources, c_args: strict_warnings, dependencies: io_dependencies)
io = declare_dependency(link_with: io_library, dependencies: io_dependencies)
