/* Printing, as a PDF that a worker writes. */
#pragma once

#include "app/base/evo-ui.h"
#include "io/file/evo-output.h"
#include "scene/evo-scene.h"

typedef struct EvoPrinting EvoPrinting;
typedef void EvoPrinterChosen (GtkWindow *parent, EvoPrinting *printing, EvoPaper paper);

/* Asks for a printer, and calls `chosen` unless the user cancels or `parent` goes. The callee must
 * then send the printing, or free it. */
void evo_printing_ask (GtkWindow *parent, EvoPrinterChosen *chosen);
void evo_printing_free (EvoPrinting *self);

/* Where the PDF is to be written. For any thread. */
EvoOutput *evo_printing_open (EvoPrinting *self, GError **error);

/* The outcome is told in `window`. */
void evo_printing_send (EvoPrinting *self, GtkWidget *window);
