cli_library = static_library(
  'cli',
  files(
    'base/evo-board-options.c',
    'base/evo-command.c',
    'base/evo-console.c',
    'base/evo-figure-advice.c',
    'base/evo-scene-output.c',
    'commands/evo-command-census.c',
    'commands/evo-command-check.c',
    'commands/evo-command-curve.c',
    'commands/evo-command-diagonal.c',
    'commands/evo-command-export.c',
    'commands/evo-command-figure.c',
    'commands/evo-command-grid.c',
    'commands/evo-command-hasse.c',
    'commands/evo-command-movie.c',
    'commands/evo-command-quiet.c',
    'commands/evo-command-search.c',
    'commands/evo-command-solve.c',
    'commands/evo-commands.c',
  ),
  c_args: strict_warnings,
  dependencies: scene,
)

commands = declare_dependency(link_with: cli_library, dependencies: scene)
