/* Scenes for tests. */
#pragma once

#include "scene/document/evo-document.h"
#include "scene/picture/evo-scene-figure.h"
#include "support/support.h"

/* The scene that some options name, written as for the shell: "-p 3 -n 2". */
EvoScene *scene_from (const char *options);
/* A file in tests/data. */
EvoScene *stored_scene (const char *name);
/* NULL if it is refused. */
EvoScene *scene_from_text (const char *text, GError **error);

/* The figure that some options name, laid out for a format. Start `figure` with EVO_FIGURE_INIT. */
void figure_from (const char *options, EvoImageFormat format, EvoFigure *figure);

/* Names the first field that differs. */
void assert_same_scene (const EvoScene *actual, const EvoScene *expected);
/* Two scene files have the same lines in each group, in any order. */
void assert_same_keys (const char *actual, const char *expected);

/* Runs the main loop until no worker has a job. */
void wait_for_workers (void);

/* Adds 1. With g_signal_connect_swapped(), it counts emissions. */
void count_call (unsigned *counter);

/* A new document, but with nothing on its live board. */
EvoDocument *document_with_empty_board (void);

/* Two kinds that the program has never heard of. evo_kinds_add() lists one. */
extern const EvoKind evo_kind_rings, evo_kind_stripes;
