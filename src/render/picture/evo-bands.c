#include "render/picture/evo-bands.h"

#include "render/marks/evo-glow.h"
#include "render/raster/evo-raster.h"
#include "render/style/evo-shading.h"

#define WIDEST_SURFACE 16384 /* cairo takes none past 2^15 */

struct EvoBands {
  const EvoView *view;
  gboolean transparent;
  EvoRaster *raster; /* or else */
  EvoShading *shading;
  GArray *lights; /* of EvoNonzeroCell, or NULL */
};

EvoBands *evo_bands_new (const EvoView *view, EvoLevel level, gboolean transparent,
                         unsigned threads, EvoProgress *progress) {
  const gboolean of_cells = view->style == EVO_STYLE_CELLS;
  return g_memdup2 (
      &(EvoBands){view, transparent, of_cells ? evo_raster_new_for_view (view, level) : NULL,
                  of_cells ? NULL : evo_shading_new (view, threads, progress),
                  view->lights != NULL ? evo_glow_find_marks (view, view->lights) : NULL},
      sizeof (EvoBands));
}

void evo_bands_free (EvoBands *self) {
  g_clear_pointer (&self->raster, evo_raster_free);
  g_clear_pointer (&self->shading, evo_shading_free);
  g_clear_pointer (&self->lights, g_array_unref);
  g_free (self);
}

static void draw_lights (const EvoBands *self, size_t top, size_t rows, EvoColour *out) {
  const int width = self->view->width;
  for (int left = 0; left < width; left += WIDEST_SURFACE) {
    g_autoptr (cairo_surface_t) part = cairo_image_surface_create_for_data (
        (void *) (out + left), CAIRO_FORMAT_ARGB32, MIN (WIDEST_SURFACE, width - left), (int) rows,
        width * (int) sizeof *out);
    g_autoptr (cairo_t) cr = cairo_create (part);
    cairo_translate (cr, -left, -(double) top);
    evo_glow_draw_few_lights (cr, self->view, self->lights, FALSE);
    cairo_surface_flush (part);
  }
}

void evo_bands_fill (const EvoBands *self, size_t top, size_t rows, EvoColour *out) {
  const size_t count = rows * (size_t) self->view->width;
  if (self->shading != NULL) {
    evo_shading_fill (self->shading, top, rows, out);
  } else {
    g_autofree EvoCell *cells = g_new (EvoCell, count);
    evo_raster_fill (self->raster, top, rows, cells);
    evo_palette_apply (self->view->palette, cells, count, out);
  }
  if (self->transparent)
    evo_colour_clear_where (out, count, self->view->palette->colours[0]);
  if (self->lights != NULL)
    draw_lights (self, top, rows, out);
}

size_t evo_bands_get_rows (const EvoBands *self) {
  return self->shading != NULL ? evo_shading_get_band_rows (self->shading)
                               : evo_raster_get_band_rows (self->raster);
}
