/* Tables of marks, such as X . X: which lines are their rows, and what the marks stand for.
 * Except for evo_is_picture(), a function that returns FALSE has set the error. */
#pragma once

#include "io/grid/text/evo-table.h"

/* Whether some line is a row of the hints' marks; or, if they have none, whether some line is a row
 * of well-known marks, and none has numbers. */
gboolean evo_is_picture (EvoText text, const EvoReadHints *hints);

/* Makes a table of the rows in a part of the text. It must be cleared in any case. */
gboolean evo_marks_fill_table (EvoTable *table, EvoReading *reading, EvoText part);

/* Refuses marks whose meaning is in doubt, and otherwise notes which is lit. */
gboolean evo_marks_check (EvoTable *table, EvoText part);

/* Refuses a part that has the shape of a picture, in marks that are not known. */
gboolean evo_marks_check_unknown (const EvoReading *reading, EvoText part);

/* Adds the likely values of those marks as alternatives, if the reading has none yet. The part may
 * have the brackets of a list. */
void evo_marks_add_alternatives (const EvoReading *reading, EvoText part);
