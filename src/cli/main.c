#include "cli/base/evo-console.h"
#include "cli/commands/evo-commands.h"
#include "scene/text/evo-program.h"

int main (int argc, char **argv) {
  g_auto (GStrv) arguments = evo_program_start (argv);
  evo_console_catch_signals ();
  g_autoptr (GError) error = NULL;
  const gboolean done = evo_commands_run (arguments + MIN (argc, 1), &error);
  evo_console_end_progress (&error);
  if (done)
    return EXIT_SUCCESS;
  g_printerr ("evolights-cli: %s\n", error->message);
  return evo_program_exit_status (error);
}
