/* Lessons, the gallery, My Scenes and Recent: the window's actions "learn.…", and the card that
 * tells of the scene on show. */
#pragma once

#include "app/page/evo-pages.h"
#include "scene/collection/evo-tour.h"
#include "scene/document/evo-autosave.h"
#include "scene/text/evo-scene-file.h"

typedef struct EvoLearning EvoLearning;

EvoLearning *evo_learning_new (GtkWidget *window, const EvoPages *pages, EvoAutosave *autosave);
void evo_learning_free (EvoLearning *self);

EvoTour *evo_learning_get_tour (const EvoLearning *self);

/* Puts the card on the page that is on show. It hides itself when it has nothing to say. */
void evo_learning_show_card (const EvoLearning *self, EvoPage *page);

/* Opens the lesson that was open when the window last closed, if any was. */
void evo_learning_resume (EvoLearning *self);

/* Keeps the scenes as one of the user's collections, and starts on it. They must have a title. */
void evo_learning_open_collection (EvoLearning *self, const EvoSceneList *list);
