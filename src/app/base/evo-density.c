#include "app/base/evo-density.h"

#include <math.h>

/* GTK has had fractions since 4.12. It is the GTK that runs that counts, which may be newer than
 * the one that a package was built with, so the property is looked up by its name. */
static gboolean has_fractions (GdkSurface *surface) {
  return g_object_class_find_property (G_OBJECT_GET_CLASS (surface), "scale") != NULL;
}

static GdkSurface *get_surface (GtkWidget *widget) {
  GtkNative *native = gtk_widget_get_native (widget);
  return native != NULL ? gtk_native_get_surface (native) : NULL;
}

double evo_ui_get_density (GtkWidget *widget) {
  GdkSurface *surface = get_surface (widget);
  double density = gtk_widget_get_scale_factor (widget);
  if (surface != NULL && has_fractions (surface))
    g_object_get (surface, "scale", &density, NULL);
  return density;
}

void evo_ui_watch_density (GtkWidget *widget, GCallback handler) {
  GdkSurface *surface = get_surface (widget);
  g_signal_connect_object (surface,
                           has_fractions (surface) ? "notify::scale" : "notify::scale-factor",
                           handler, widget, G_CONNECT_SWAPPED);
}

void evo_ui_use_device_pixels (GtkWidget *widget, cairo_t *cr) {
  GtkNative *native = gtk_widget_get_native (widget);
  const double density = evo_ui_get_density (widget);
  double left = 0, top = 0, x = 0, y = 0;
  gtk_native_get_surface_transform (native, &left, &top);
  gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &x, &y);
  cairo_scale (cr, 1 / density, 1 / density);
  cairo_translate (cr, -fmod ((left + x) * density, 1), -fmod ((top + y) * density, 1));
}
