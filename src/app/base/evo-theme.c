#include "app/base/evo-theme.h"

#include "scene/evo-look.h"

#include <adwaita.h>

static gboolean is_dark (void) {
  return adw_style_manager_get_dark (adw_style_manager_get_default ());
}

const EvoScheme *evo_theme_get_scheme (const EvoColouring *colouring) {
  if (colouring->scheme != NULL)
    return colouring->scheme;
  return is_dark () ? EVO_SCHEME_DARK : EVO_SCHEME_LIGHT;
}

EvoScene *evo_theme_settle_scene (const EvoScene *scene) {
  EvoScene *settled = evo_scene_copy (scene);
  settled->colouring.scheme =
      evo_theme_get_scheme (&(EvoColouring){.scheme = evo_scene_get_scheme (scene)});
  return settled;
}

void evo_theme_list_colours (const EvoScene *scene, EvoColouring *list) {
  g_autoptr (EvoScene) settled = evo_theme_settle_scene (scene);
  evo_colouring_list (&settled->colouring,
                      evo_scene_get_style (scene) == EVO_STYLE_CELLS ? scene->modulus : 0, list);
}

/* A page asks for the same palette many times over, so the last one is cached. */
EvoPalette *evo_theme_get_palette (const EvoColouring *colouring, EvoCell modulus,
                                   EvoCell log_base) {
  static struct {
    EvoColouring colouring;
    EvoCell log_base;
    EvoPalette *palette;
  } last;
  EvoColouring settled = *colouring;
  settled.scheme = evo_theme_get_scheme (colouring);
  if (!settled.scheme->by_logarithm)
    log_base = 0;
  if (last.palette == NULL || last.palette->count != modulus || last.log_base != log_base ||
      !evo_colouring_equal (&last.colouring, &settled)) {
    g_clear_pointer (&last.palette, evo_palette_unref);
    evo_colouring_set (&last.colouring, &settled);
    last.log_base = log_base;
    last.palette = evo_colouring_make_palette (&settled, modulus, log_base);
  }
  return evo_palette_ref (last.palette);
}

EvoPalette *evo_theme_get_legend (const EvoColouring *colouring, EvoCell modulus,
                                  EvoCell log_base) {
  EvoColouring all = *colouring;
  all.has_only = FALSE;
  all.only = 0;
  return evo_theme_get_palette (&all, modulus, log_base);
}

GdkRGBA evo_colour_to_rgba (EvoColour colour) {
  return (GdkRGBA){(float) evo_colour_red (colour) / 255, (float) evo_colour_green (colour) / 255,
                   (float) evo_colour_blue (colour) / 255, 1};
}

EvoColour evo_colour_from_rgba (const GdkRGBA *rgba) {
  return evo_colour_from_rgb ((unsigned) llroundf (255 * rgba->red),
                              (unsigned) llroundf (255 * rgba->green),
                              (unsigned) llroundf (255 * rgba->blue));
}

EvoColour evo_theme_get_ink (void) {
  return is_dark () ? 0xffffffff : 0xff202020;
}

void evo_theme_set_paper (EvoColour paper) {
  static GtkCssProvider *provider;
  static EvoColour last;
  if (provider == NULL) {
    provider = gtk_css_provider_new ();
    gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                                GTK_STYLE_PROVIDER (provider),
                                                GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + 1);
  } else if (paper == last) {
    return;
  }
  last = paper;
  g_autofree char *css =
      g_strdup_printf ("@define-color evo_paper #%06x; @define-color evo_ink #%06x;",
                       paper & ~EVO_OPAQUE, evo_colour_ink (paper) & ~EVO_OPAQUE);
  gtk_css_provider_load_from_data (provider, css, -1);
}

void evo_theme_watch (GCallback handler, void *object) {
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", handler, object,
                           G_CONNECT_SWAPPED);
}
