/* What the two programs share as programs: the locale, their arguments and their exit status. */
#pragma once

#include "scene/text/evo-scene-options.h"

/* Call it first. It sets the locale, and returns the arguments, which on Windows are not `argv`. */
GStrv evo_program_start (char **argv);

typedef struct {
  const char *name, *summary, *examples;
  gboolean is_embedded; /* in another program, which --help must not end */
} EvoUsage;

/* Parses the arguments after the first: the `entries` and, unless they are NULL, the `options`
 * that name a scene. For --help, GLib prints the help and exits. */
gboolean evo_program_parse (const EvoUsage *usage, char **arguments, const GOptionEntry *entries,
                            EvoSceneOptions *options, GError **error);

/* 2 for bad usage or input, and 1 for any other failure. */
int evo_program_exit_status (const GError *error);
