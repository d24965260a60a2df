/* A Wayland display at 150%, on a thread of the test itself. It has no input, and shows nothing: it
 * keeps the pixels that each window hands it, which a real display would show one for one. */
#pragma once

#include "support/image.h"

#include <gtk/gtk.h>

#define SCALED_DISPLAY_DENSITY 1.5

/* Call it before GTK starts, which then uses this display. */
void scaled_display_start (void);

/* The pixels of a widget, as RGB. Fails if a display would have to scale them. */
Image *scaled_display_photograph (GtkWidget *widget);
