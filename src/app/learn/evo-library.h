/* The dialog from which a lesson, a scene of the gallery, one of My Scenes or a recent one is
 * chosen. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/collection/evo-my-scenes.h"
#include "scene/collection/evo-tour.h"
#include "scene/document/evo-autosave.h"
#include "scene/document/evo-records.h"

#define EVO_TYPE_LIBRARY (evo_library_get_type ())
G_DECLARE_FINAL_TYPE (EvoLibrary, evo_library, EVO, LIBRARY, AdwWindow)

/* What it offers, and the tour in which a choice is opened. They must outlast the dialog's use. */
typedef struct {
  EvoCollection *first_lesson, *gallery;
  EvoMyScenes *my_scenes;
  EvoTour *tour;
  EvoAutosave *autosave; /* which writes Recent */
  EvoDocument *document;
  EvoRecords *records;
} EvoShelves;

/* The tab is "lessons", "gallery", "my-scenes" or "recent". The parent has the actions "learn.…".
 */
void evo_library_present (GtkWindow *parent, const EvoShelves *shelves, const char *tab);
