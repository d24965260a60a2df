/* Tells which process left a file behind, and whether that has ended. */
#pragma once

#include <glib.h>

/* A few letters that name this process, even among the machines and containers that share a folder.
 * They have no hyphen, and last as long as the program. */
const char *evo_process_get_mark (void);

/* Whether the process is known to have ended. That of another machine never is. `text` starts with
 * its mark, and a hyphen follows that. */
gboolean evo_process_has_ended (const char *text);
