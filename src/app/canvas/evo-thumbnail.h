/* Small pictures of scenes. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/document/evo-worker.h"
#include "scene/evo-scene.h"

/* A worker that paints them, in the order in which they come on the screen. */
EvoWorker *evo_thumbnail_painter_new (void);

/* A worker for one thumbnail that follows a changing scene. It waits until a slider rests. */
EvoWorker *evo_thumbnail_repainter_new (void *widget);

/* The thumbnail keeps its old picture until the new one is ready. */
void evo_thumbnail_paint (GtkDrawingArea *area, EvoWorker *painter, const EvoScene *scene);

/* It is blank until it has been painted, and for a scene that is NULL. */
GtkWidget *evo_thumbnail_new (EvoWorker *painter, const EvoScene *scene, int width, int height);

/* A button that has a square thumbnail over some words. */
GtkWidget *evo_thumbnail_button_new (EvoWorker *painter, const EvoScene *scene, int side,
                                     const char *words);

/* These fill and empty a box of such buttons. Emptying it also cancels the painter. */
void evo_thumbnail_buttons_append (GtkFlowBox *box, GtkWidget *child);
void evo_thumbnail_buttons_clear (EvoWorker *painter, GtkFlowBox *box);
