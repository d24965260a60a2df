/* Labels of rows and columns, as pandas, R and spreadsheets write them. The checks do nothing
 * unless the form is being guessed, and return FALSE with the error set. */
#pragma once

#include "io/grid/text/evo-table.h"

/* Refuses labels that would otherwise pass for titles, or for a row that is too short. */
gboolean evo_labels_check_text (const EvoTable *table, EvoText titles);

/* For a table that has passed evo_table_check(). Refuses numbers that label the rows, and takes off
 * a first row that can only number the columns. `heading` is the last title, or empty. */
gboolean evo_labels_check_numbers (EvoTable *table, EvoText heading);

/* Blanks the labels that the hints say are there. In LaTeX only the lines with a & are rows. */
gboolean evo_labels_erase (EvoReading *reading, gboolean is_latex);
