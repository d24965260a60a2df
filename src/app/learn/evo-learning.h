/* Lessons, the gallery, My Scenes and Recent: the window's actions "learn.…", and the card that
 * tells of the scene on show. */
#pragma once

#include "app/page/evo-pages.h"
#include "scene/document/evo-autosave.h"

typedef struct EvoLearning EvoLearning;

EvoLearning *evo_learning_new (GtkWidget *window, const EvoPages *pages, EvoAutosave *autosave);
void evo_learning_free (EvoLearning *self);

/* The window puts it on the page that is on show. It hides itself when it has nothing to say. */
GtkWidget *evo_learning_get_card (const EvoLearning *self);
