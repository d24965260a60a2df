#include "render/figure/evo-legend.h"

#include "compute/base/evo-number.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define GAP 3.0
#define RADIUS 5.0
#define NARROWEST_SWATCH 19.0
#define WIDEST_SWATCH 44.0
#define WORDS_WIDTH 215.0
#define FONT 11.0

static void add_rounded_box (cairo_t *cr, double x, double width, double height) {
  const double left = x + RADIUS, right = x + width - RADIUS, bottom = height - RADIUS,
               radius = RADIUS - 0.5; /* which leaves room for its outline */
  cairo_new_sub_path (cr);
  cairo_arc (cr, right, RADIUS, radius, -G_PI_2, 0);
  cairo_arc (cr, right, bottom, radius, 0, G_PI_2);
  cairo_arc (cr, left, bottom, radius, G_PI_2, G_PI);
  cairo_arc (cr, left, RADIUS, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

static unsigned count_places (const EvoPalette *palette) {
  return palette->is_heat ? 1 + g_bit_storage (palette->count - 1U) : palette->count;
}

/* A palette by logarithm is listed in the order of the powers, and one of heat as 0, 1, 2, 4, … */
static unsigned value_at (const EvoPalette *palette, unsigned place) {
  if (palette->is_heat)
    return 1U << place >> 1;
  return palette->log_base == 0 || place == 0
             ? place
             : (unsigned) n_powmod (palette->log_base, place - 1, palette->count);
}

static void draw_value (cairo_t *cr, const EvoPalette *palette, unsigned place, double x,
                        double y) {
  const unsigned value = value_at (palette, place);
  evo_draw_set_colour (cr, evo_colour_ink (palette->colours[value]), 1);
  evo_label_draw_number (cr, evo_palette_get_number (palette, (EvoCell) value), x, y, FONT);
}

/* A box with the colours at places first..last of the legend. */
static void draw_box (cairo_t *cr, const EvoPalette *palette, unsigned first, unsigned last,
                      double x, double width, double height) {
  const double inner = MAX (width - 2 * RADIUS, 0);
  const unsigned count = last - first + 1, stripes = count > 1 ? MIN (count, (unsigned) inner) : 0;
  add_rounded_box (cr, x, width, height);
  evo_draw_set_colour (cr, palette->colours[value_at (palette, last)], 1);
  evo_draw_fill (cr);
  add_rounded_box (cr, x, 2 * RADIUS, height);
  evo_draw_set_colour (cr, palette->colours[value_at (palette, first)], 1);
  evo_draw_fill (cr);
  for (unsigned i = 0; i < stripes; i++) {
    const double left = round (inner * i / stripes), right = round (inner * (i + 1) / stripes);
    evo_draw_set_colour (cr, palette->colours[value_at (palette, first + i * count / stripes)], 1);
    /* A stripe reaches under the next, so that no seam shows. */
    cairo_rectangle (cr, x + RADIUS + left, 0.5, MIN (right + 1, inner) - left, height - 1);
    evo_draw_fill (cr);
  }
  add_rounded_box (cr, x, width, height);
  evo_draw_set_colour (cr, 0x808080, 0.45);
  cairo_set_line_width (cr, 1);
  evo_draw_stroke (cr);
}

static double get_pitch (const EvoPalette *palette, double width) {
  return floor (MIN ((width + GAP) / count_places (palette), WIDEST_SWATCH));
}

double evo_legend_get_width (const EvoPalette *palette, double width) {
  const double pitch = get_pitch (palette, width);
  return pitch >= NARROWEST_SWATCH ? pitch * count_places (palette) - GAP : width;
}

int evo_legend_pick (const EvoPalette *palette, double width, double height, double x) {
  const double pitch = get_pitch (palette, width), start = height + GAP;
  double place = x < start ? 0 : 1 + (x - start) / (width - start) * (palette->count - 1);
  if (pitch >= NARROWEST_SWATCH)
    place = x / pitch;
  return place >= 0 && place < palette->count ? (int) value_at (palette, (unsigned) place) : -1;
}

void evo_legend_draw (cairo_t *cr, const EvoPalette *palette, double width, double height) {
  const unsigned last = count_places (palette) - 1;
  const double pitch = get_pitch (palette, width);
  if (pitch >= NARROWEST_SWATCH) {
    for (unsigned place = 0; place <= last; place++) {
      draw_box (cr, palette, place, place, place * pitch, pitch - GAP, height);
      draw_value (cr, palette, place, place * pitch + (pitch - GAP) / 2, height / 2);
    }
    return;
  }

  const double start = height + GAP, inset = 0.75 * height;
  draw_box (cr, palette, 0, 0, 0, height, height);
  draw_box (cr, palette, 1, last, start, width - start, height);
  draw_value (cr, palette, 0, height / 2, height / 2);
  draw_value (cr, palette, 1, start + height / 3, height / 2);
  draw_value (cr, palette, (last + 1) / 2, (start + width) / 2, height / 2);
  draw_value (cr, palette, last, width - (last < 100 ? height / 2 : inset), height / 2);
}

void evo_legend_draw_blend (cairo_t *cr, const EvoPalette *ramp, double width, double height) {
  draw_box (cr, ramp, 1, ramp->count - 1U, 0, width, height);
}

void evo_legend_draw_ramp (cairo_t *cr, const EvoPalette *ramp, double width, double height) {
  evo_legend_draw_blend (cr, ramp, width - WORDS_WIDTH, height);
  evo_draw_set_colour (cr, evo_colour_ink (ramp->colours[0]), 1);
  evo_label_draw (cr, _ ("These colours do not count clicks"), width - WORDS_WIDTH / 2, height / 2,
                  FONT);
}
