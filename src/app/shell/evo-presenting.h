/* The window's actions "panel", which shows the column, "present" and "stop-presenting". In full
 * screen a column that is switched off floats in over the picture while the pointer moves. */
#pragma once

#include "app/page/evo-pages.h"
#include "scene/collection/evo-tour.h"

typedef struct EvoPresenting EvoPresenting;

EvoPresenting *evo_presenting_new (GtkApplicationWindow *window, GtkWidget *header,
                                   const EvoPages *pages);
void evo_presenting_free (EvoPresenting *self);

/* The column stays in sight while this tour has a collection open. */
void evo_presenting_follow_tour (EvoPresenting *self, EvoTour *tour);

/* Call it when another page is shown. */
void evo_presenting_place_column (EvoPresenting *self);
