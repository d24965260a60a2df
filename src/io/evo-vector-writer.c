#include "io/evo-vector-writer.h"

#include "render/evo-draw.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <string.h>

#define POINTS_PER_INCH 72
#define BUFFER_BYTES 65536

/* Cairo writes a few bytes at a time. */
typedef struct {
  EvoOutput *output;
  GString *buffer;
  char *root; /* what is yet to replace the start of an SVG's first tag */
} Stream;

/* Cairo 1.16 cannot ask for hard pixels in an embedded image, nor give a size in other units than
 * its own. Viewers that do not know the style take the attribute. */
static char *make_root (int width, int height, double dpi) {
  char across[G_ASCII_DTOSTR_BUF_SIZE], down[G_ASCII_DTOSTR_BUF_SIZE];
  const double scale = dpi > 0 ? POINTS_PER_INCH / dpi : 1;
  return g_strdup_printf (
      "width=\"%s%s\" height=\"%s%s\" image-rendering=\"optimizeSpeed\" "
      "style=\"image-rendering:pixelated\" ",
      g_ascii_formatd (across, sizeof across, "%.9g", width * scale), dpi > 0 ? "pt" : "px",
      g_ascii_formatd (down, sizeof down, "%.9g", height * scale), dpi > 0 ? "pt" : "px");
}

static void flush (Stream *self) {
  const char *size = self->root != NULL ? strstr (self->buffer->str, "width=") : NULL,
             *box = size != NULL ? strstr (size, "viewBox=") : NULL;
  if (box != NULL) {
    const gssize at = size - self->buffer->str;
    g_string_insert (g_string_erase (self->buffer, at, box - size), at, self->root);
  }
  g_clear_pointer (&self->root, g_free);
  evo_output_write (self->output, self->buffer->str, self->buffer->len);
  g_string_truncate (self->buffer, 0);
}

static cairo_status_t on_write (void *data, const unsigned char *bytes, unsigned length) {
  Stream *self = data;
  g_string_append_len (self->buffer, (const char *) bytes, length);
  if (self->buffer->len >= BUFFER_BYTES)
    flush (self);
  return CAIRO_STATUS_SUCCESS;
}

gboolean evo_vector_write (const EvoFigure *figure, gboolean as_pdf, EvoOutput *output,
                           EvoProgress *progress) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  const double scale =
      as_pdf ? POINTS_PER_INCH / (figure->dpi > 0 ? figure->dpi : EVO_SCREEN_DPI) : 1;
  g_autoptr (GString) buffer = g_string_new (NULL);
  Stream stream = {output, buffer, as_pdf ? NULL : make_root (width, height, figure->dpi)};
  g_autoptr (cairo_surface_t) surface =
      (as_pdf ? cairo_pdf_surface_create_for_stream : cairo_svg_surface_create_for_stream) (
          on_write, &stream, width * scale, height * scale);
  cairo_t *cr = cairo_create (surface);
  cairo_scale (cr, scale, scale);
  const gboolean drawn =
      evo_figure_draw (figure, cr, TRUE, progress) && cairo_status (cr) == CAIRO_STATUS_SUCCESS;
  cairo_destroy (cr);
  cairo_surface_finish (surface);
  flush (&stream);
  return drawn && cairo_surface_status (surface) == CAIRO_STATUS_SUCCESS;
}
