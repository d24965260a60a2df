#include "render/colour/evo-tracer.h"

static const cairo_user_data_key_t key;

void evo_tracer_attach (EvoTracer *self, cairo_t *cr) {
  cairo_set_user_data (cr, &key, self, NULL);
}

gboolean evo_draw_is_traced (cairo_t *cr) {
  const EvoTracer *self = cairo_get_user_data (cr, &key);
  return self != NULL && self->shape != NULL;
}

static void draw (cairo_t *cr, gboolean stroked) {
  EvoTracer *self = cairo_get_user_data (cr, &key);
  if (evo_draw_is_traced (cr))
    self->shape (self, cr, stroked);
  else
    (stroked ? cairo_stroke_preserve : cairo_fill_preserve) (cr);
}

void evo_draw_fill_preserve (cairo_t *cr) {
  draw (cr, FALSE);
}

void evo_draw_stroke_preserve (cairo_t *cr) {
  draw (cr, TRUE);
}

void evo_draw_fill (cairo_t *cr) {
  draw (cr, FALSE);
  cairo_new_path (cr);
}

void evo_draw_stroke (cairo_t *cr) {
  draw (cr, TRUE);
  cairo_new_path (cr);
}

void evo_draw_paint (cairo_t *cr) {
  double left = 0, top = 0, right = 0, bottom = 0;
  if (!evo_draw_is_traced (cr)) {
    cairo_paint (cr);
    return;
  }
  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  cairo_rectangle (cr, left, top, right - left, bottom - top);
  evo_draw_fill (cr);
}

gboolean evo_draw_announce_text (cairo_t *cr, const EvoTracedText *text) {
  EvoTracer *self = cairo_get_user_data (cr, &key);
  return self == NULL || !self->text (self, cr, text);
}
