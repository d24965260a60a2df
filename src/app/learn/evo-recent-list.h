/* The scenes under Recent, as thumbnails under their days. It emits "chosen" (EvoScene). */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/document/evo-autosave.h"

#define EVO_TYPE_RECENT_LIST (evo_recent_list_get_type ())
G_DECLARE_FINAL_TYPE (EvoRecentList, evo_recent_list, EVO, RECENT_LIST, GtkBox)

/* When it first comes on the screen, it has the autosave save at once, and then reads Recent. */
GtkWidget *evo_recent_list_new (EvoAutosave *autosave);
