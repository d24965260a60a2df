/* How much of the window is the picture's: the actions "panel", which shows the column, "present"
 * and "stop-presenting". In full screen without the column, that floats in while the pointer moves.
 */
#pragma once

#include "app/page/evo-pages.h"

typedef struct EvoPresenting EvoPresenting;

EvoPresenting *evo_presenting_new (GtkApplicationWindow *window, GtkWidget *header,
                                   const EvoPages *pages);
void evo_presenting_free (EvoPresenting *self);

/* Call it when another page is shown. */
void evo_presenting_place_column (EvoPresenting *self);
