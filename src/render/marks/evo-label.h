/* Text, through Pango, in the system's sans-serif fonts. It is plain UTF-8, and never markup.
 * Any thread may draw. A thread loads no font until it first lays out a text. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* One line, in the colour that is set, with the middle of its figures and capitals at (x, y).
 * `size` is the font's, in the units of `cr`. The current path is lost. */
void evo_label_draw (cairo_t *cr, const char *text, double x, double y, double size);
void evo_label_draw_number (cairo_t *cr, int number, double x, double y, double size);

/* A text that is broken into lines. */
typedef struct {
  const char *text;
  double size, width, line_height;
  gboolean is_flush_left;
} EvoParagraph;

int evo_paragraph_count_lines (const EvoParagraph *self);

/* Each line is centred on x = 0, or starts there, from y = 0 down. */
void evo_paragraph_draw (const EvoParagraph *self, cairo_t *cr);
