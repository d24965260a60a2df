/* The density of the display: how many device pixels there are to a logical one. It may be a
 * fraction, such as 1.5. */
#pragma once

#include <gtk/gtk.h>

double evo_ui_get_density (GtkWidget *widget);

/* Calls `handler` with the widget, which must be realised, whenever its density changes. */
void evo_ui_watch_density (GtkWidget *widget, GCallback handler);

/* Makes the widget's context count device pixels, from the one that its corner lies in. */
void evo_ui_use_device_pixels (GtkWidget *widget, cairo_t *cr);
