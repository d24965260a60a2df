/* Printing, of a page that a worker draws while GTK waits. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

typedef struct EvoPrinting EvoPrinting;
typedef void EvoPageWanted (GtkWindow *dialog, EvoPrinting *printing, EvoPaper paper);

/* Asks for a printer, and calls `wanted` unless the user cancels or the dialog goes. The callee
 * must then finish the printing. The outcome is told in the dialog's parent. */
void evo_printing_ask (GtkWindow *dialog, EvoPageWanted *wanted);

/* Prints a page that is recorded in points, or for NULL cancels. */
void evo_printing_finish (EvoPrinting *self, cairo_surface_t *page);
