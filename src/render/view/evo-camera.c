#include "render/view/evo-camera.h"

#include "compute/pattern/evo-stencil.h"
#include "render/view/evo-hex.h"

#include <math.h>

#define MANTISSA_BITS 24

void evo_camera_clear (EvoCamera *self) {
  evo_camera_set (self, &EVO_CAMERA_INIT);
}

void evo_camera_aim (EvoCamera *self, const EvoCamera *other) {
  fmpq_set (&self->x, &other->x);
  fmpq_set (&self->y, &other->y);
  fmpq_set (&self->unit, &other->unit);
  self->zoom = other->zoom;
  self->style_side = other->style_side;
}

void evo_camera_set (EvoCamera *self, const EvoCamera *other) {
  evo_camera_aim (self, other);
  self->hexagonal = other->hexagonal;
  self->turned = other->turned;
}

void evo_camera_slant (const EvoCamera *self, double *dx, double *dy) {
  const double x = *dx, y = *dy;
  if (self->hexagonal)
    evo_hex_slant (dx, dy);
  if (self->turned) {
    *dx = x + y;
    *dy = y - x;
  }
}

void evo_camera_unslant (const EvoCamera *self, double *dx, double *dy) {
  const double across = *dx, down = *dy;
  if (self->hexagonal)
    evo_hex_unslant (dx, dy);
  if (self->turned) {
    *dx = (across - down) / 2;
    *dy = (across + down) / 2;
  }
}

/* unit·2^(−zoom/octave), with the power rounded to a short fraction. It depends on the zoom alone
 * and not on the way there, which is what makes zooming reversible. */
void evo_camera_get_pixel (const EvoCamera *self, fmpq *pixel) {
  const double octaves = floor ((double) self->zoom / EVO_OCTAVE);
  const double rest = (double) self->zoom / EVO_OCTAVE - octaves;
  fmpq_mul_ui (pixel, &self->unit, (ulong) llround (exp2 (MANTISSA_BITS - rest)));
  const gssize shift = (gssize) octaves + MANTISSA_BITS;
  if (shift >= 0)
    fmpq_div_2exp (pixel, pixel, (ulong) shift);
  else
    fmpq_mul_2exp (pixel, pixel, (ulong) -shift);
}

/* How many of the pattern's cells go to one of the seed's. */
static void get_spread (const EvoPattern *pattern, fmpq *spread) {
  fmpq_set_si (spread, evo_pattern_get_radix (pattern), 1);
  fmpq_pow_si (spread, spread, evo_pattern_get_step (pattern));
}

static void add_pixels (fmpq *position, double count, const fmpq *pixel) {
  g_auto (fmpq) exact = EVO_FRACTION_ZERO;
  evo_fraction_set_double (&exact, count);
  fmpq_addmul (position, &exact, pixel);
}

void evo_camera_pan (EvoCamera *self, double dx, double dy) {
  g_auto (fmpq) pixel = EVO_FRACTION_ZERO;
  evo_camera_get_pixel (self, &pixel);
  evo_camera_unslant (self, &dx, &dy);
  add_pixels (&self->x, -dx, &pixel);
  add_pixels (&self->y, -dy, &pixel);
}

void evo_camera_zoom (EvoCamera *self, int units, double dx, double dy) {
  evo_camera_pan (self, -dx, -dy);
  self->zoom += units;
  evo_camera_pan (self, dx, dy);
}

/* The plus and the hex stencil leave the corners of a pattern's bounds empty, as deep as it has
 * grown. Returns that depth if `rect` is the bounds and the stencil is the one asked for; or 0. */
static const fmpz *get_empty_depth (const EvoPattern *pattern, const EvoRect *rect,
                                    gboolean (*is_stencil) (const EvoStencil *)) {
  static const fmpz none = 0;
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  const gboolean is_whole = bounds != NULL && fmpz_equal (&rect->x, &bounds->x) &&
                            fmpz_cmp (&rect->width, &bounds->width) >= 0 &&
                            fmpz_cmp (&rect->height, &bounds->height) >= 0;
  return is_whole && is_stencil (evo_pattern_get_stencil (pattern))
             ? evo_pattern_get_growth (pattern)
             : &none;
}

/* Rows of hexagons are √3/2 apart and a hexagon is 2/√3 high; 13/15 and 15/13 approximate those. */
void evo_camera_measure_rect (const EvoCamera *self, const EvoPattern *pattern, const EvoRect *rect,
                              fmpq *width, fmpq *height) {
  fmpq_set_fmpz_frac (width, &rect->width, &(fmpz){1});
  fmpq_set_fmpz_frac (height, &rect->height, &(fmpz){1});
  if (self->turned) {
    fmpq_add (width, width, height);
    fmpz_submul_ui (fmpq_numref (width), get_empty_depth (pattern, rect, evo_stencil_is_plus), 2);
    fmpq_set (height, width);
  } else if (self->hexagonal) {
    fmpq_sub_ui (height, height, 1);
    fmpq_addmul (width, height, &(fmpq){1, 2});
    fmpq_sub_fmpz (width, width, get_empty_depth (pattern, rect, evo_stencil_is_hex));
    fmpq_mul (height, height, &(fmpq){13, 15});
    fmpq_add (height, height, &(fmpq){15, 13});
  }
}

/* Fits one axis. `middle` becomes the middle of the span, in cells of the seed. `pixel` comes in as
 * the span's length in the picture, and leaves as the pixel that makes it `pixels` long. */
static void fit_span (const fmpz *start, const fmpz *length, int pixels, const fmpq *spread,
                      fmpq *middle, fmpq *pixel) {
  fmpq_set_fmpz_frac (middle, length, &(fmpz){1});
  fmpq_sub_ui (middle, middle, 1);
  fmpq_div_2exp (middle, middle, 1);
  fmpq_add_fmpz (middle, middle, start);
  fmpq_div (middle, middle, spread);
  fmpq_div_fmpz (pixel, pixel, &(fmpz){pixels});
  fmpq_div (pixel, pixel, spread);
}

void evo_camera_fit (EvoCamera *self, const EvoPattern *pattern, const EvoRect *rect, int width,
                     int height) {
  g_assert (width > 0 && height > 0 && !evo_rect_is_empty (rect));
  g_auto (fmpq) spread = EVO_FRACTION_ZERO, down = EVO_FRACTION_ZERO;
  get_spread (pattern, &spread);
  evo_camera_measure_rect (self, pattern, rect, &self->unit, &down);
  fit_span (&rect->x, &rect->width, width, &spread, &self->x, &self->unit);
  fit_span (&rect->y, &rect->height, height, &spread, &self->y, &down);
  if (fmpq_cmp (&down, &self->unit) > 0)
    fmpq_set (&self->unit, &down);
  self->zoom = self->style_side = 0;
}

void evo_camera_resize (EvoCamera *self, int old_width, int old_height, int width, int height) {
  g_auto (fmpq) across = EVO_FRACTION_ZERO, down = EVO_FRACTION_ZERO;
  fmpq_set_si (&across, old_width, (ulong) width);
  fmpq_set_si (&down, old_height, (ulong) height);
  const fmpq *growth = fmpq_cmp (&across, &down) > 0 ? &across : &down; /* of a pixel */
  fmpq_mul (&self->unit, &self->unit, growth);
  if (self->style_side > 0)
    evo_camera_set_style_side (self, self->style_side / evo_fraction_to_double (growth, G_MAXINT),
                               width, height);
}

void evo_camera_set_style_side (EvoCamera *self, double pixels, int width, int height) {
  self->style_side = fabs (pixels - MIN (width, height)) < 1
                         ? 0
                         : (int) llround (CLAMP (pixels, 1, EVO_MAX_STYLE_SIDE));
}

void evo_camera_set_cell_pixels (EvoCamera *self, const EvoPattern *pattern, double pixels) {
  g_auto (fmpq) exact = EVO_FRACTION_ZERO;
  evo_fraction_set_double (&exact, pixels);
  get_spread (pattern, &self->unit);
  fmpq_mul (&self->unit, &self->unit, &exact);
  fmpq_inv (&self->unit, &self->unit);
  self->zoom = 0;
}

void evo_camera_place (EvoCamera *self, const EvoPattern *pattern, const EvoPoint *cell, double dx,
                       double dy) {
  g_auto (fmpq) size = EVO_FRACTION_ZERO;
  get_spread (pattern, &size);
  fmpq_inv (&size, &size);
  fmpq_mul_fmpz (&self->x, &size, &cell->x);
  fmpq_mul_fmpz (&self->y, &size, &cell->y);
  evo_camera_pan (self, dx, dy);
}

double evo_camera_get_cell_log2 (const EvoCamera *self, const EvoPattern *pattern) {
  return (double) self->zoom / EVO_OCTAVE - evo_fraction_log2 (&self->unit) -
         evo_pattern_get_step (pattern) * log2 (evo_pattern_get_radix (pattern));
}

void evo_camera_measure (const EvoCamera *self, const EvoPattern *pattern, fmpq *x, fmpq *y,
                         fmpq *pixel) {
  g_auto (fmpq) spread = EVO_FRACTION_ZERO;
  get_spread (pattern, &spread);
  evo_camera_get_pixel (self, pixel);
  fmpq_mul (x, &self->x, &spread);
  fmpq_mul (y, &self->y, &spread);
  fmpq_mul (pixel, pixel, &spread);
}

/* Rounds down, and returns what is left. */
static double split (fmpq *place, fmpz *whole) {
  fmpz_fdiv_q (whole, fmpq_numref (place), fmpq_denref (place));
  fmpq_sub_fmpz (place, place, whole);
  return evo_fraction_to_double (place, 1);
}

void evo_camera_get_cell (const EvoCamera *self, const EvoPattern *pattern, double dx, double dy,
                          EvoPoint *cell) {
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  evo_camera_measure (self, pattern, &x, &y, &pixel);
  evo_camera_unslant (self, &dx, &dy);
  add_pixels (&x, dx, &pixel);
  add_pixels (&y, dy, &pixel);
  if (!self->hexagonal) {
    evo_fraction_round (&cell->x, &x);
    evo_fraction_round (&cell->y, &y);
    return;
  }
  int right = 0, down = 0;
  evo_hex_round (split (&x, &cell->x), split (&y, &cell->y), &right, &down);
  fmpz_add_si (&cell->x, &cell->x, right);
  fmpz_add_si (&cell->y, &cell->y, down);
}

/* Among hexagons or turned cells, x is least at the bottom left corner of the view. */
void evo_camera_get_rect (const EvoCamera *self, const EvoPattern *pattern, int width, int height,
                          EvoRect *rect) {
  const double dx = (width - 1) / 2.0, dy = (height - 1) / 2.0;
  g_auto (EvoPoint) first = {0}, last = {0};
  evo_camera_get_cell (self, pattern, -dx, dy, &first);
  evo_camera_get_cell (self, pattern, dx, -dy, &last);
  evo_rect_set_corners (rect, &first, &last);
  evo_rect_grow (rect, self->hexagonal ? 1 : 0);
  if (!self->turned)
    return;
  g_auto (EvoRect) tall = {0};
  evo_camera_get_cell (self, pattern, -dx, -dy, &first);
  evo_camera_get_cell (self, pattern, dx, dy, &last);
  evo_rect_set_corners (&tall, &first, &last);
  evo_rect_include (rect, &tall);
}

/* Turns an offset into pixels, no further out than EVO_FAR. */
static void to_pixels (const EvoCamera *self, fmpq *x, fmpq *y, fmpq *pixel, double *dx,
                       double *dy) {
  g_auto (fmpq) least = EVO_FRACTION_ZERO;
  for (int axis = 0; axis < 2; axis++) {
    fmpq_abs (&least, axis == 0 ? x : y);
    fmpq_div_fmpz (&least, &least, &(fmpz){(slong) EVO_FAR});
    if (fmpq_cmp (&least, pixel) > 0)
      fmpq_set (pixel, &least);
  }
  fmpq_div (x, x, pixel);
  fmpq_div (y, y, pixel);
  *dx = evo_fraction_to_double (x, EVO_FAR);
  *dy = evo_fraction_to_double (y, EVO_FAR);
  evo_camera_slant (self, dx, dy);
}

void evo_camera_locate (const EvoCamera *self, const EvoPattern *pattern, const EvoPoint *cell,
                        double *dx, double *dy) {
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO, pixel = EVO_FRACTION_ZERO;
  evo_camera_measure (self, pattern, &x, &y, &pixel);
  fmpq_sub_fmpz (&x, &x, &cell->x);
  fmpq_sub_fmpz (&y, &y, &cell->y);
  fmpq_neg (&x, &x);
  fmpq_neg (&y, &y);
  to_pixels (self, &x, &y, &pixel, dx, dy);
}

double evo_camera_compare (const EvoCamera *self, const EvoCamera *earlier, double *dx,
                           double *dy) {
  g_auto (fmpq) x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO;
  g_auto (fmpq) pixel = EVO_FRACTION_ZERO, scale = EVO_FRACTION_ZERO;
  evo_camera_get_pixel (self, &pixel);
  evo_camera_get_pixel (earlier, &scale);
  fmpq_div (&scale, &scale, &pixel);
  fmpq_sub (&x, &earlier->x, &self->x);
  fmpq_sub (&y, &earlier->y, &self->y);
  to_pixels (self, &x, &y, &pixel, dx, dy);
  return evo_fraction_log2 (&scale);
}

gboolean evo_camera_equal (const EvoCamera *self, const EvoCamera *other) {
  if (self == other)
    return TRUE;
  g_auto (fmpq) pixel = EVO_FRACTION_ZERO, other_pixel = EVO_FRACTION_ZERO;
  evo_camera_get_pixel (self, &pixel);
  evo_camera_get_pixel (other, &other_pixel);
  return fmpq_equal (&self->x, &other->x) && fmpq_equal (&self->y, &other->y) &&
         fmpq_equal (&pixel, &other_pixel) && self->style_side == other->style_side;
}
