/* Chooses a board, finds its quiet patterns in the background, and puts them in a strip.
 * It emits "found" when a search has ended. */
#pragma once

#include "app/base/evo-pane-row.h"
#include "app/quiet/evo-basis-strip.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_QUIET_SEARCH (evo_quiet_search_get_type ())
G_DECLARE_FINAL_TYPE (EvoQuietSearch, evo_quiet_search, EVO, QUIET_SEARCH, GtkBox)

/* Puts its other parts where the page has room for them. */
void evo_quiet_search_place (EvoQuietSearch *self, AdwBin *buttons, EvoPaneRow *board_row,
                             AdwPreferencesGroup *study);

/* For a scene of the quiet kind. Returns a copy that has a start, and so is quick to draw; or NULL,
 * if that must wait for the search. */
EvoScene *evo_quiet_search_show (EvoQuietSearch *self, const EvoScene *scene);
