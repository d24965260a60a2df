i18n = import('i18n')
datadir = get_option('datadir')
subdir('po')

programs = {'evolights-cli': cli}
if get_option('gui')
  programs += {'evolights': gui}

  # A release supplies its address and its maker. The validator demands a home page, so without them
  # that is the paper that the program shows.
  site = get_option('site')
  supplied = ''
  if get_option('developer') != ''
    supplied += '<developer_name>@0@</developer_name>'.format(
      get_option('developer').replace('&', '&amp;').replace('<', '&lt;'),
    )
  endif
  if site != ''
    supplied += '<screenshots>'
    foreach name, caption : {
      'evolve': 'A fractal of clicks that leaves five lights on',
      'lesson': 'A lesson on why it repeats',
      'board': 'Clicking a pattern out by hand',
      'puzzle': 'The game on a board of hexagons',
    }
      supplied += '<screenshot@0@><image>@1@/screenshots/@2@.png</image><caption>@3@</caption></screenshot>'.format(
        name == 'evolve' ? ' type="default"' : '',
        site,
        name,
        caption,
      )
    endforeach
    supplied += '</screenshots>'
  endif
  metainfo = configure_file(
    input: app_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    configuration: {
      'homepage': site != '' ? site : 'https://arxiv.org/abs/2510.23677',
      'from_the_release': supplied,
    },
  )
  foreach file : [
    ['.desktop', 'desktop', 'applications', app_id + '.desktop.in'],
    ['.metainfo.xml', 'xml', 'metainfo', metainfo],
  ]
    i18n.merge_file(
      input: file[3],
      output: app_id + file[0],
      type: file[1],
      po_dir: 'po',
      install: true,
      install_dir: datadir / file[2],
    )
  endforeach
  install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
  install_data(
    'icons' / app_id + '-symbolic.svg',
    install_dir: datadir / 'icons/hicolor/symbolic/apps',
  )
  install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')
  import('gnome').post_install(update_desktop_database: true, update_mime_database: true)
endif

foreach name, program : programs
  install_data('completion.bash', rename: name, install_dir: datadir / 'bash-completion/completions')
endforeach

# Each manual page is made from a --help, so that the two always agree.
help2man = find_program('help2man', required: get_option('man'))
if help2man.found()
  pages = {}
  foreach name, program : programs
    pages += {name: [program]}
  endforeach
  command_names = ['grid', 'export', 'figure', 'movie', 'check', 'census', 'search', 'quiet', 'solve', 'diagonal', 'curve', 'hasse']
  foreach command : command_names
    pages += {'evolights-cli-' + command: [cli, command]}
  endforeach
  foreach name, command : pages
    custom_target(
      output: name + '.1',
      command: [find_program('make-manual'), name, command],
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endforeach
endif
