/* One of My Scenes in a list, with the means to caption, move and delete it. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/collection/evo-my-scenes.h"
#include "scene/document/evo-document.h"
#include "scene/document/evo-worker.h"

#define EVO_TYPE_SCENE_ROW (evo_scene_row_get_type ())
G_DECLARE_FINAL_TYPE (EvoSceneRow, evo_scene_row, EVO, SCENE_ROW, GtkListBoxRow)

/* For an entry of the collection as it is now. */
GtkWidget *evo_scene_row_new (EvoMyScenes *scenes, size_t index, EvoDocument *document,
                              EvoWorker *painter);

/* The index at which the row's scene will be, once the change that it asked for is made. */
int evo_scene_row_get_next_index (EvoSceneRow *self);
