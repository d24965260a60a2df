/* Where a command's data, notes and progress go. That is the standard streams, unless the thread
 * has captured them, as the library does. */
#pragma once

#include "compute/base/evo-parallel.h"
#include "io/file/evo-output.h"

typedef struct {
  GString *output;
  GString *notes; /* a line for each */
  EvoProgress progress;
  gboolean lists_options; /* in place of running the command */
} EvoCapture;

/* For this thread's commands, until it is called with NULL. */
void evo_console_capture (EvoCapture *capture);
const EvoCapture *evo_console_get_capture (void);

/* From now on, an interrupt ends the program at once, with a message, and leaves no file. */
void evo_console_catch_signals (void);

EvoOutput *evo_console_open_output (void);

/* Tells the user of an assumption. */
void evo_console_note (const char *note);

/* Shows the returned progress as a percentage on standard error, if that is a terminal. With no
 * label it shows nothing. */
EvoProgress *evo_console_show_progress (const char *label);

/* Clears the percentage, if there is one. FALSE if the work was cancelled, and then its results are
 * not to be used. An error that the work has set stays. */
gboolean evo_console_end_progress (GError **error);
