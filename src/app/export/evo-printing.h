/* Printing, of pages that a worker draws while GTK waits. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

typedef struct EvoPrinting EvoPrinting;
typedef void EvoPageWanted (GtkWindow *dialog, EvoPrinting *printing, unsigned index,
                            EvoPaper paper);

/* Asks for a printer, and calls `wanted` for each page unless the user cancels or the dialog goes.
 * The callee must then finish that page. After the last the dialog is closed, and its parent tells
 * the outcome. */
void evo_printing_ask (GtkWindow *dialog, unsigned pages, GtkPageOrientation orientation,
                       EvoPageWanted *wanted);

/* Prints a page that is recorded in points, or for NULL cancels. */
void evo_printing_finish (EvoPrinting *self, cairo_surface_t *page);
