#include "io/image/evo-svg-image.h"

#include "io/image/evo-png-writer.h"
#include "render/colour/evo-draw.h"

/* libxml2, and so librsvg, refuses an attribute of over 10 MB. Base64 adds a third. */
#define MOST_PNG_BYTES 6000000

/* Each band reaches under the next by this share of the image, so that no seam shows. */
#define OVERLAP (1.0 / 128)

/* Cairo writes the PNG in place of the surface's own pixels, which so take up no memory. */
static void paint_png (cairo_t *cr, const EvoPng *png, GBytes *file) {
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (png->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                                  (int) png->width, (int) png->height);
  cairo_surface_mark_dirty (image); /* or cairo would skip it, as clear */
  if (cairo_surface_set_mime_data (image, CAIRO_MIME_TYPE_PNG, g_bytes_get_data (file, NULL),
                                   g_bytes_get_size (file), (cairo_destroy_func_t) g_bytes_unref,
                                   file) == CAIRO_STATUS_SUCCESS)
    g_bytes_ref (file);
  evo_cell_picture_paint_image (cr, image, (double) png->first_row);
}

/* Draws the rows as one image, or in bands if that would be too large. */
static void draw_rows (cairo_t *cr, const EvoPng *png, EvoProgress *progress) {
  g_autoptr (EvoOutput) memory = evo_output_new_memory ();
  evo_png_write (png, memory, progress);
  g_autoptr (GBytes) file = evo_output_steal_bytes (memory);
  if (evo_progress_is_cancelled (progress))
    return;
  if (g_bytes_get_size (file) <= MOST_PNG_BYTES) {
    paint_png (cr, png, file);
    return;
  }
  const gboolean is_translucent = png->pixels != NULL && png->transparent; /* it must not double */
  const size_t bands = 1 + evo_count_parts (g_bytes_get_size (file), MOST_PNG_BYTES),
               rows = evo_count_parts (png->height, bands),
               overlap = is_translucent ? 0 : (size_t) (OVERLAP * (double) png->height);
  for (size_t top = 0; top < png->height; top += rows) {
    EvoPng band = *png;
    band.first_row += top;
    band.height = MIN (rows + overlap, png->height - top);
    draw_rows (cr, &band, progress);
  }
}

void evo_svg_image_draw (cairo_t *cr, const EvoView *view, const EvoColour *pixels,
                         gboolean transparent, const EvoDrawing *how) {
  g_autoptr (EvoRaster) raster =
      pixels == NULL ? evo_raster_new_for_view (view, evo_cell_picture_get_level (view)) : NULL;
  draw_rows (cr,
             &(EvoPng){(size_t) view->width, (size_t) view->height, raster, view->palette, pixels,
                       .transparent = transparent, .threads = how->threads},
             how->progress);
}
