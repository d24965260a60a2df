/* The row by which one of the user's collections is chosen, made, renamed or deleted. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/collection/evo-my-scenes.h"

#define EVO_TYPE_COLLECTION_BAR (evo_collection_bar_get_type ())
G_DECLARE_FINAL_TYPE (EvoCollectionBar, evo_collection_bar, EVO, COLLECTION_BAR, GtkBox)

/* The scenes must outlast its use. */
void evo_collection_bar_attach (EvoCollectionBar *self, EvoMyScenes *scenes);
