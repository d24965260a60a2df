#include "io/image/evo-vector-writer.h"

#include "io/image/evo-png-writer.h"
#include "render/colour/evo-draw.h"
#include "render/colour/evo-tracer.h"
#include "render/picture/evo-cell-picture.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <math.h>
#include <pthread.h>
#include <string.h>

#define MOST_INCHES 200   /* of a page: pdfLaTeX and Acrobat take none larger */
#define DRAWING_SHARE 0.7 /* of the time, roughly; the rest is cairo's, as it closes the file */
#define BUFFER_BYTES 65536
#define MOST_UNBROKEN_BYTES 1000000
#define BREAK_BYTES 10000
#define SVG_END_BYTES 16 /* enough for its closing tag */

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
                                   (guint32) g_bytes_get_size (file),
                                   (cairo_destroy_func_t) g_bytes_unref,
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
  /* Translucent bands must not overlap, or the overlap would be painted twice and show. */
  const gboolean is_translucent = png->pixels != NULL && png->transparent;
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

/* The `embed` of an SVG's drawing. Cairo would encode each image slowly, in full colour, and as one
 * attribute that may be too long to read. So it is handed PNGs that are ready. */
static void embed_image (cairo_t *cr, const EvoView *view, const EvoColour *pixels,
                         gboolean transparent, const EvoDrawing *how) {
  g_autoptr (EvoRaster) raster =
      pixels == NULL ? evo_raster_new_for_view (view, evo_cell_picture_get_level (view)) : NULL;
  draw_rows (cr,
             &(EvoPng){(size_t) view->width, (size_t) view->height, raster, view->palette, pixels,
                       .transparent = transparent, .threads = how->threads},
             how->progress);
}

/* Cairo gives an SVG only the outlines of its letters. This gathers the same words as text, to lie
 * unseen over those, so that they can be searched, copied and read aloud. */
typedef struct {
  EvoTracer parent;
  GString *elements;
} Words;

/* XML has no way to write a control character. */
static char *escape (const char *text) {
  g_autoptr (GString) plain = g_string_new (NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);
    g_string_append_unichar (
        plain, g_unichar_iscntrl (character) || (character & 0xfffe) == 0xfffe ? ' ' : character);
  }
  return g_markup_escape_text (plain->str, -1);
}

static gboolean add_text (EvoTracer *tracer, cairo_t *cr, const EvoTracedText *text) {
  GString *elements = ((Words *) tracer)->elements;
  g_autofree char *escaped = escape (text->text);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  cairo_matrix_t m;
  cairo_get_matrix (cr, &m);
  cairo_matrix_translate (&m, text->x, text->y);
  cairo_matrix_scale (&m, text->size / 10, text->size / 10);
  const double entries[] = {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
  for (size_t i = 0; i < G_N_ELEMENTS (entries); i++)
    g_string_append_printf (elements, "%s%s", i == 0 ? "<text y=\"3.6\" transform=\"matrix(" : " ",
                            g_ascii_formatd (digits, sizeof digits, "%.6g", entries[i]));
  g_string_append_printf (elements, ")\">%s</text>\n", escaped);
  return FALSE;
}

/* Cairo does most of its work as the surface is finished, and cannot be stopped then. So that runs
 * on a thread which may outlive a cancelled export, and which shares this. */
typedef struct {
  EvoOwners owners;
  cairo_surface_t *surface;
  GString *buffer; /* since cairo writes a few bytes at a time */
  char *root;      /* what is yet to replace the start of an SVG's first tag */
  gboolean is_svg;
  size_t unbroken; /* bytes since the last break */
  pthread_mutex_t lock;
  EvoOutput *output; /* under the lock; NULL once it is not wanted */
} Document;

/* Cairo 1.16 cannot ask for hard pixels in an embedded image, nor give a size in other units than
 * its own. Viewers that do not know the style take the attribute. */
static char *make_root (int width, int height, double dpi) {
  char across[G_ASCII_DTOSTR_BUF_SIZE], down[G_ASCII_DTOSTR_BUF_SIZE];
  const double scale = dpi > 0 ? EVO_POINTS_PER_INCH / dpi : 1;
  return g_strdup_printf (
      "width=\"%s%s\" height=\"%s%s\" image-rendering=\"optimizeSpeed\" "
      "style=\"image-rendering:pixelated\" ",
      g_ascii_formatd (across, sizeof across, "%.9g", width * scale), dpi > 0 ? "pt" : "px",
      g_ascii_formatd (down, sizeof down, "%.9g", height * scale), dpi > 0 ? "pt" : "px");
}

/* libxml2 2.9 refuses to hold over 10 MB of a file. It lets go of what it has read only where one
 * of its pieces of 4 KB ends between two tags, so a file of long tags needs long breaks between
 * them. */
static void add_break (Document *self) {
  const char *between = strstr (self->buffer->str, ">\n");
  if (between == NULL)
    return;
  g_autofree char *blanks = g_strnfill (BREAK_BYTES, ' ');
  g_string_insert (self->buffer, between + 1 - self->buffer->str, blanks);
  self->unbroken = 0;
}

/* Writes all of the buffer but its last `kept` bytes. The first call rewrites an SVG's root tag. */
static cairo_status_t flush (Document *self, size_t kept) {
  const char *size = self->root != NULL ? strstr (self->buffer->str, "width=") : NULL,
             *box = size != NULL ? strstr (size, "viewBox=") : NULL;
  if (box != NULL) {
    const gssize at = size - self->buffer->str;
    g_string_insert (g_string_erase (self->buffer, at, box - size), at, self->root);
  }
  g_clear_pointer (&self->root, g_free);
  self->unbroken += self->buffer->len;
  if (self->is_svg && self->unbroken > MOST_UNBROKEN_BYTES)
    add_break (self);
  pthread_mutex_lock (&self->lock);
  const gboolean written =
      self->output != NULL &&
      evo_output_write (self->output, self->buffer->str, self->buffer->len - kept);
  pthread_mutex_unlock (&self->lock);
  g_string_erase (self->buffer, 0, (gssize) (self->buffer->len - kept));
  return written ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

/* Cairo may hand over a whole SVG at once, so it is buffered piece by piece. The end is kept back,
 * for add_words() to find the closing tag. */
static cairo_status_t on_write (void *data, const unsigned char *bytes, unsigned length) {
  Document *self = data;
  for (size_t done = 0; done < length; done += BUFFER_BYTES) {
    g_string_append_len (self->buffer, (const char *) bytes + done,
                         (gssize) MIN (length - done, BUFFER_BYTES));
    if (self->buffer->len >= BUFFER_BYTES && flush (self, SVG_END_BYTES) != CAIRO_STATUS_SUCCESS)
      return CAIRO_STATUS_WRITE_ERROR;
  }
  return CAIRO_STATUS_SUCCESS;
}

static void document_unref (Document *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  cairo_surface_destroy (self->surface);
  pthread_mutex_destroy (&self->lock);
  g_string_free (self->buffer, TRUE);
  g_free (self->root);
  g_free (self);
}

static void set_output (Document *self, EvoOutput *output) {
  pthread_mutex_lock (&self->lock);
  self->output = output;
  pthread_mutex_unlock (&self->lock);
}

static void finish_surface (void *document) {
  cairo_surface_finish (((Document *) document)->surface);
  document_unref (document);
}

static void add_words (Document *self, GString *words) {
  const char *end = words->len > 0 ? g_strrstr (self->buffer->str, "</svg>") : NULL;
  if (end == NULL)
    return;
  g_string_prepend (words, "<g fill-opacity=\"0\" font-family=\"sans-serif\" font-size=\"10\" "
                           "text-anchor=\"middle\">\n");
  g_string_insert (self->buffer, end - self->buffer->str, g_string_append (words, "</g>\n")->str);
}

gboolean evo_pdf_check (const EvoFigure *figure, GError **error) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  if (figure->dpi == 0 || MAX (width, height) <= round (MOST_INCHES * figure->dpi))
    return TRUE;
  return evo_refuse (error,
                     _ ("the page would be %.1f × %.1f inches, and a PDF may be up to %d a side, "
                        "though an SVG may be larger"),
                     width / figure->dpi, height / figure->dpi, MOST_INCHES);
}

/* A figure with no size on paper is as large as on a screen, or else as large as a page can be. */
static double choose_dpi (const EvoFigure *figure, int width, int height) {
  return figure->dpi > 0 ? figure->dpi
                         : MAX (EVO_SCREEN_DPI, (double) MAX (width, height) / MOST_INCHES);
}

static Document *document_new_of_size (gboolean as_pdf, double width, double height) {
  Document *self = g_new0 (Document, 1);
  self->buffer = g_string_new (NULL);
  self->is_svg = !as_pdf;
  pthread_mutex_init (&self->lock, NULL);
  self->surface = (as_pdf ? cairo_pdf_surface_create_for_stream
                          : cairo_svg_surface_create_for_stream) (on_write, self, width, height);
  if (as_pdf)
    cairo_pdf_surface_restrict_to_version (self->surface, CAIRO_PDF_VERSION_1_4);
  return self;
}

/* Sets `scale` to the surface's units for each of the figure's. */
static Document *document_new (const EvoFigure *figure, gboolean as_pdf, double *scale) {
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  *scale = as_pdf ? EVO_POINTS_PER_INCH / choose_dpi (figure, width, height) : 1;
  const gboolean on_page = as_pdf && figure->page_width > 0;
  Document *self = document_new_of_size (as_pdf, (on_page ? figure->page_width : width) * *scale,
                                         (on_page ? figure->page_height : height) * *scale);
  self->root = as_pdf ? NULL : make_root (width, height, figure->dpi);
  return self;
}

static cairo_status_t finish (Document *self, GString *words, EvoOutput *output,
                              EvoProgress *progress) {
  set_output (self, output);
  evo_owners_add (&self->owners);
  cairo_status_t status = evo_run_abandonable (finish_surface, self, progress)
                              ? cairo_surface_status (self->surface)
                              : CAIRO_STATUS_WRITE_ERROR;
  if (status == CAIRO_STATUS_SUCCESS)
    add_words (self, words);
  if (status == CAIRO_STATUS_SUCCESS)
    status = flush (self, 0);
  set_output (self, NULL);
  return status;
}

cairo_status_t evo_vector_write (const EvoFigure *figure, gboolean as_pdf, unsigned threads,
                                 EvoOutput *output, EvoProgress *progress) {
  double scale = 1;
  Document *self = document_new (figure, as_pdf, &scale);
  const EvoDrawing how = {TRUE, as_pdf ? NULL : embed_image, threads, .progress = progress};
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  cairo_t *cr = cairo_create (self->surface);
  g_autoptr (GString) words = g_string_new (NULL);
  Words tracer = {{.text = add_text}, words};
  if (!as_pdf)
    evo_tracer_attach (&tracer.parent, cr);
  cairo_scale (cr, scale, scale);
  if (evo_stages_next (&stages, DRAWING_SHARE))
    evo_figure_draw (figure, cr, &how);
  const cairo_status_t drawn = cairo_status (cr);
  cairo_destroy (cr);

  evo_stages_next (&stages, 1 - DRAWING_SHARE);
  const cairo_status_t finished = finish (self, words, output, progress);
  document_unref (self);
  return drawn != CAIRO_STATUS_SUCCESS ? drawn : finished;
}

cairo_status_t evo_pdf_write_pages (const GPtrArray *pages, EvoOutput *output,
                                    EvoProgress *progress) {
  cairo_rectangle_t size = {0};
  cairo_recording_surface_get_extents (pages->pdata[0], &size);
  Document *self = document_new_of_size (TRUE, size.width, size.height);
  g_autoptr (GString) no_words = g_string_new (NULL);
  set_output (self, output); /* each page is written as it is shown */
  cairo_t *cr = cairo_create (self->surface);
  for (guint i = 0; i < pages->len && evo_progress_continue (progress, i, pages->len); i++) {
    cairo_set_source_surface (cr, pages->pdata[i], 0, 0);
    cairo_paint (cr);
    cairo_show_page (cr);
  }
  cairo_destroy (cr);
  const cairo_status_t status = finish (self, no_words, output, progress);
  document_unref (self);
  return status;
}

/* GTK has the printer's surface compress the page on the main thread. So a picture with more cells
 * than the page has dots is recorded as those dots. */
void evo_vector_draw_for_paper (const EvoFigure *figure, cairo_t *cr, EvoProgress *progress) {
  const EvoView *view = &figure->view;
  const gboolean is_too_fine =
      !evo_figure_is_chart (figure) && view->tiling == NULL && evo_view_get_cell_pixels (view) < 1;
  evo_figure_draw (figure, cr, &(EvoDrawing){!is_too_fine, .progress = progress});
}

cairo_surface_t *evo_vector_record (const EvoFigure *figure, EvoProgress *progress) {
  const double scale = EVO_POINTS_PER_INCH / figure->dpi;
  cairo_surface_t *recording = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA,
      &(cairo_rectangle_t){0, 0, figure->page_width * scale, figure->page_height * scale});
  g_autoptr (cairo_t) cr = cairo_create (recording);
  cairo_scale (cr, scale, scale);
  evo_vector_draw_for_paper (figure, cr, progress);
  return recording;
}
