/* What stands round the cells of a table: empty edges, titles and labels. docs/formats.md states
 * the rules. Whatever could also be cells is refused, or taken off with a note. The files that we
 * write have no frame, and never lose a cell to these rules. */
#pragma once

#include "io/grid/text/evo-table.h"

/* Takes off the rows and columns at the edge that are wholly empty. But if the table never writes 0
 * and leaves inner fields empty, that is its way to write 0, and they stay cells. */
void evo_frame_trim_empty_edges (EvoTable *table);

/* Notes what that did, and what became of the other empty fields. */
void evo_frame_note_empty_fields (const EvoTable *table);

/* The cells of a trimmed table, if it passes the rules for titles and labels. `titles` is the text
 * above its rows. NULL with the error set. */
EvoGrid *evo_frame_read_cells (EvoTable *table, EvoText titles);

/* Refuses a single row such as 101 010 111, whose values may themselves be rows; or makes them
 * rows, if the hints say that they are. `form` is the one in which they are numbers. */
gboolean evo_frame_check_digit_groups (EvoTable *table, EvoText row, EvoGridForm form);
