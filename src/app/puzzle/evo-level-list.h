/* The ladder on the Puzzle page: a row that leads to every level, with its par and the best result.
 * It keeps the result of each level that is solved. */
#pragma once

#include "app/base/evo-pane-row.h"

#define EVO_TYPE_LEVEL_LIST (evo_level_list_get_type ())
G_DECLARE_FINAL_TYPE (EvoLevelList, evo_level_list, EVO, LEVEL_LIST, EvoPaneRow)

/* Tells of the level on show, and leads to the next. It is for the page to put among its controls.
 */
GtkWidget *evo_level_list_get_banner (EvoLevelList *self);
