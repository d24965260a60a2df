/* A collection as tiles, under the headings of its sections. Arrow keys go from tile to tile. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/collection/evo-collection.h"
#include "scene/document/evo-worker.h"

/* Choosing a tile activates the action "library.example", with its index. */
GtkWidget *evo_gallery_new (const EvoCollection *collection, EvoWorker *painter);

/* The parts of it, for another list of the same look. A tile is a button; its subtitle may be NULL.
 */
GtkFlowBox *evo_gallery_add_section (GtkBox *gallery, const char *heading);
GtkWidget *evo_gallery_add_tile (GtkFlowBox *section, EvoWorker *painter, const EvoScene *scene,
                                 const char *title, const char *subtitle);
