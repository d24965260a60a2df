/* The list of commands. */
#pragma once

#include "cli/base/evo-command.h"

/* The command whose options name a pattern, and nothing more. */
extern const EvoCommand evo_command_grid;

const EvoCommand *evo_commands_find (const char *name, GError **error);

/* Runs the command that the first argument names. */
gboolean evo_commands_run (char **arguments, GError **error);
