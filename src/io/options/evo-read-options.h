/* --marks and --read, and the grids and graphs that a command line names under them. */
#pragma once

#include "compute/board/evo-graph.h"
#include "compute/pattern/evo-grid.h"
#include "io/reading/evo-read-hints.h"

/* Zero it to start. */
typedef struct {
  char *marks, **forms; /* as typed */
  EvoReadHints hints;   /* what they mean, once applied */
  GPtrArray *notes;     /* what the readers have assumed, a string for each grid; or NULL */
} EvoReadOptions;

void evo_read_options_clear (EvoReadOptions *self);

/* The two options, and G_OPTION_ENTRY_NULL. Parsing them will fill `self`. */
#define EVO_READ_OPTION_ENTRIES 3
void evo_read_options_list (EvoReadOptions *self, GOptionEntry entries[EVO_READ_OPTION_ENTRIES]);

/* Call it after parsing, and before reading. */
gboolean evo_read_options_apply (EvoReadOptions *self, GError **error);

/* As evo_grid_read_argument() and evo_graph_read_file(). */
EvoGrid *evo_read_options_read_grid (EvoReadOptions *self, const char *argument, EvoCell modulus,
                                     GError **error);
EvoGraph *evo_read_options_read_graph (EvoReadOptions *self, const char *path, GError **error);

/* Takes ownership of the note, which may be NULL. */
void evo_read_options_add_note (EvoReadOptions *self, char *note);
