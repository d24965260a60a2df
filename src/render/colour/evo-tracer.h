/* Lets a format that cairo does not write, or writes without its text, follow a drawing. Whatever
 * may be part of a figure is drawn with these functions, in place of cairo's own. */
#pragma once

#include <cairo.h>
#include <glib.h>

typedef struct {
  const char *text;
  double x, y; /* of the middle of its first line */
  double size;
  double width, line_height; /* of a paragraph; otherwise 0 */
} EvoTracedText;

typedef struct EvoTracer EvoTracer;

/* Both read the rest from `cr`: the path, colour, matrix and clip. */
struct EvoTracer {
  /* If this is set, the tracer takes cairo's place, and nothing is drawn. */
  void (*shape) (EvoTracer *self, cairo_t *cr, gboolean stroked);
  /* Returns whether it has set the text, which is otherwise drawn as usual. */
  gboolean (*text) (EvoTracer *self, cairo_t *cr, const EvoTracedText *text);
};

void evo_tracer_attach (EvoTracer *self, cairo_t *cr);
gboolean evo_draw_is_traced (cairo_t *cr);

void evo_draw_fill (cairo_t *cr);
void evo_draw_fill_preserve (cairo_t *cr);
void evo_draw_stroke (cairo_t *cr);
void evo_draw_stroke_preserve (cairo_t *cr);
/* The source must be a plain colour. */
void evo_draw_paint (cairo_t *cr);

/* Tells the tracer, if any, of a text. Returns whether the caller must still draw it. */
gboolean evo_draw_announce_text (cairo_t *cr, const EvoTracedText *text);
