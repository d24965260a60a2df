/* What must differ from one system to another: starting, signals, files and other processes.
 * evo-system-posix.c and evo-system-windows.c each implement it. */
#pragma once

#include <gio/gio.h>

/* Call it first. Makes the standard streams carry bytes, and returns the program's arguments. */
GStrv evo_system_start (char **argv);

/* Tells the user why a program that has a window cannot start. It may have no terminal. */
void evo_system_complain (const char *message);

/* From now on no signal that asks a program to end does so, however many come: Ctrl+C, a closed
 * terminal, kill, a time limit. Instead `stop` is called for each, on a thread of its own, where it
 * may take locks as a signal handler may not. A signal that is already ignored, as under nohup,
 * stays so. A write to a closed pipe, or past `ulimit -f`, merely fails. Call this once.
 *
 * When its console is closed, Windows ends the program as soon as `stop` has returned. */
void evo_signals_catch (void (*stop) (void));

/* Whether one of them has come, even if `stop` has not yet been called. */
gboolean evo_signals_have_arrived (void);

/* Whether this machine is known to have no process with that number. */
gboolean evo_process_is_gone (int number);

/* The characters that this system allows in no file's name, apart from its separators. */
extern const char evo_file_forbidden_characters[];

/* As g_mkstemp_full(), for writing. The file can be removed while it is open. */
int evo_file_create_temporary (char *template, int mode);

/* Hands an open file to a program that is about to start, and returns the name by which that
 * program can open it. The caller keeps `fd`. On failure it returns NULL, with errno set. */
char *evo_process_lend_file (GSubprocessLauncher *launcher, int fd);

/* How to install ffmpeg here, as the end of a sentence. */
const char *evo_system_advise_on_ffmpeg (void);
