# What a Windows program holds besides its code: an icon, and a manifest.
picture = custom_target(
  output: 'icon.png',
  command: ['rsvg-convert', '--width=256', '--output=@OUTPUT@', files('../icons' / app_id + '.svg')],
)
icon = custom_target(
  output: 'evolights.ico',
  command: ['convert', picture, '-define', 'icon:auto-resize=256,64,48,32,24,16', '@OUTPUT@'],
)
embedded = import('windows').compile_resources('evolights.rc', depends: icon, depend_files: 'evolights.manifest', include_directories: include_directories('.'))
