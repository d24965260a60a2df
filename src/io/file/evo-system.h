/* What must differ from one system to another: signals, and other processes. */
#pragma once

#include <gio/gio.h>

/* From now on no signal that asks a program to end does so, however many come: Ctrl+C, a closed
 * terminal, kill, a time limit. Instead `stop` is called for each, on a thread of its own, where it
 * may take locks as a signal handler may not. A signal that is already ignored, as under nohup,
 * stays so. A write to a closed pipe, or past `ulimit -f`, merely fails. Call this once. */
void evo_signals_catch (void (*stop) (void));

/* Whether one of them has come, even if `stop` has not yet been called. */
gboolean evo_signals_have_arrived (void);

/* A few letters that name this process, even among the machines and containers that share a folder.
 * They have no hyphen, and last as long as the program. */
const char *evo_process_get_mark (void);

/* Whether the process is known to have ended. That of another machine never is. `text` starts with
 * its mark, and a hyphen follows that. */
gboolean evo_process_has_ended (const char *text);

/* Hands an open file to a program that is about to start, and returns the path by which that
 * program can open it. The caller keeps `fd`. */
const char *evo_process_lend_file (GSubprocessLauncher *launcher, int fd);
