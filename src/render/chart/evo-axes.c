#include "render/chart/evo-axes.h"

#include "compute/base/evo-number.h"
#include "render/marks/evo-label.h"

#include <math.h>

/* In multiples of the font's size. */
#define LEFT 5.0
#define ABOVE 2.6
#define BELOW 3.4
#define RIGHT 1.2
#define TICK 0.35

EvoAxes evo_axes_within (EvoAxes area) {
  area.left += round (LEFT * area.font);
  area.top += round (ABOVE * area.font);
  area.width = MAX (floor (area.width - (LEFT + RIGHT) * area.font), 10);
  area.height = MAX (floor (area.height - (ABOVE + BELOW) * area.font), 10);
  return area;
}

double evo_axes_get_x (const EvoAxes *self, double value) {
  return self->left +
         self->width * (value - self->across.low) / (self->across.high - self->across.low);
}

double evo_axes_get_y (const EvoAxes *self, double value) {
  return self->top + self->height * (self->up.high - value) / (self->up.high - self->up.low);
}

/* The least round interval at which ticks are `room` apart, on an axis of this length. */
static double choose_interval (EvoScale scale, double length, double room) {
  const double least = room * (scale.high - scale.low) / length, finest = scale.whole ? 1 : 1e-6;
  return finest * evo_draw_round_interval (least / finest);
}

static void draw_value (const EvoAxes *self, cairo_t *cr, EvoScale scale, double value, double x,
                        double y) {
  g_autofree char *exponent = evo_number_superscript (llround (value)),
                  *text = scale.logarithmic
                              ? g_strconcat ("10", exponent, NULL)
                              : g_strdup_printf ("%s%g", value < 0 ? "−" : "", fabs (value));
  evo_label_draw (cr, text, x, y, self->font);
}

static void draw_ticks (const EvoAxes *self, cairo_t *cr, EvoColour ink) {
  const double bottom = self->top + self->height, tick = TICK * self->font,
               across = choose_interval (self->across, self->width,
                                         self->font * (1.2 + log10 (MAX (self->across.high, 10)))),
               up = choose_interval (self->up, self->height, 2.2 * self->font);
  for (gssize i = llround (ceil (self->up.low / up)); (double) i * up <= self->up.high * (1 + 1e-9);
       i++) {
    const double y = round (evo_axes_get_y (self, (double) i * up));
    evo_draw_set_colour (cr, ink, 0.12);
    cairo_rectangle (cr, self->left, y, self->width, 1);
    evo_draw_fill (cr);
    evo_draw_set_colour (cr, ink, 0.85);
    cairo_rectangle (cr, self->left - tick, y, tick, 1);
    evo_draw_fill (cr);
    draw_value (self, cr, self->up, (double) i * up, self->left - 1.8 * self->font, y);
  }
  for (gssize i = llround (ceil (self->across.low / across));
       (double) i * across <= self->across.high; i++) {
    const double x = round (evo_axes_get_x (self, (double) i * across));
    cairo_rectangle (cr, x - 1, bottom, 1, tick);
    evo_draw_fill (cr);
    draw_value (self, cr, self->across, (double) i * across, x, bottom + 1.15 * self->font);
  }
}

void evo_axes_draw (const EvoAxes *self, cairo_t *cr, EvoColour ink, const char *title) {
  const double bottom = self->top + self->height, middle = self->left + self->width / 2;
  draw_ticks (self, cr, ink);
  evo_draw_set_colour (cr, ink, 0.85);
  cairo_rectangle (cr, self->left - 1, self->top, 1, self->height + 1);
  cairo_rectangle (cr, self->left, bottom, self->width, 1);
  evo_draw_fill (cr);
  evo_label_draw (cr, self->across.name, middle, bottom + 2.6 * self->font, self->font);
  cairo_save (cr);
  cairo_translate (cr, round (self->left - (LEFT - 0.8) * self->font),
                   round (self->top + self->height / 2));
  cairo_rotate (cr, -G_PI_2);
  evo_label_draw (cr, self->up.name, 0, 0, self->font);
  cairo_restore (cr);
  evo_draw_set_colour (cr, ink, 1);
  evo_label_draw (cr, title, middle, self->top - ABOVE * self->font / 1.7, self->font);
}
