#include "cli/commands/evo-commands.h"

extern const EvoCommand evo_command_export, evo_command_figure, evo_command_movie,
    evo_command_check, evo_command_census, evo_command_quiet, evo_command_solve, evo_command_curve,
    evo_command_hasse, evo_command_diagonal, evo_command_search;

static const EvoCommand *const commands[] = {
    &evo_command_grid,  &evo_command_export,   &evo_command_figure, &evo_command_movie,
    &evo_command_check, &evo_command_census,   &evo_command_search, &evo_command_quiet,
    &evo_command_solve, &evo_command_diagonal, &evo_command_curve,  &evo_command_hasse};

static gboolean print_help (GError **error) {
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  evo_output_print (
      output, "%s\n",
      _ ("Usage:\n  evolights-cli COMMAND [OPTION…]\n\n"
         "The fractals inside the Lights Out puzzle, exact at any depth.\n\nCommands:"));
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    evo_output_print (output, "  %-8s %s\n", commands[i]->name, _ (commands[i]->summary));
  evo_output_print (output, "\n%s\n\n%s",
                    _ ("evolights-cli COMMAND --help lists a command's options."),
                    _ ("Examples:\n"));
  evo_output_print (
      output, "  evolights-cli grid -p 3 -n 2\n  evolights-cli export -p 3 -n 6 -o evo.png\n");
  return evo_output_finish (output, error);
}

const EvoCommand *evo_commands_find (const char *name, GError **error) {
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i]->name))
      return commands[i];
  g_autofree char *quoted = evo_excerpt (name, -1);
  evo_refuse (error, _ ("there is no command “%s”; see evolights-cli --help"), quoted);
  return NULL;
}

gboolean evo_commands_run (char **arguments, GError **error) {
  const char *word = arguments[0];
  if (word == NULL)
    return evo_refuse (error,
                       _ ("name a command, such as grid or export; see evolights-cli --help"));
  if (g_str_equal (word, "--version") || !g_strcmp0 (arguments[1], "--version")) {
    g_autoptr (EvoOutput) output = evo_console_open_output ();
    evo_output_print (output, "evolights-cli %s\n", EVO_VERSION);
    return evo_output_finish (output, error);
  }
  if (g_strv_contains ((const char *[]){"--help", "-h", "help", NULL}, word))
    return print_help (error);
  const EvoCommand *command = evo_commands_find (word, error);
  return command != NULL && command->run (command, arguments, error);
}
