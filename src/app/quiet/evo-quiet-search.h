/* Chooses a board, finds its quiet patterns in the background, and puts them in a strip.
 * It emits "found" when a search has ended. */
#pragma once

#include "app/quiet/evo-basis-strip.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_QUIET_SEARCH (evo_quiet_search_get_type ())
G_DECLARE_FINAL_TYPE (EvoQuietSearch, evo_quiet_search, EVO, QUIET_SEARCH, GtkBox)

/* The button that picks a pattern at random, for the page to put in its bar. */
GtkWidget *evo_quiet_search_get_button (EvoQuietSearch *self);

/* For a scene of the quiet kind. Returns a copy that has a start, and so is quick to draw; or NULL,
 * if that must wait for the search. */
EvoScene *evo_quiet_search_show (EvoQuietSearch *self, const EvoScene *scene);
