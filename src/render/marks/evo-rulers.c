#include "render/marks/evo-rulers.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"

#include <math.h>
#include <string.h>

/* In logical pixels. */
#define THICKNESS ((double) EVO_RULER_PIXELS)
#define FONT 11.0
#define TICK 4.0
#define NAME_ROOM 76.0
#define ROOM_PER_CHARACTER 8.0
#define LONGEST_LABEL 11

/* The least of 1, 2, 5, 10, 20, … that is 2^least_log2 or more. Returns its log2. */
static double choose_interval (double least_log2, fmpz *interval) {
  const double decades = MAX (least_log2 * log10 (2), 0),
               leading = pow (10, decades - floor (decades));
  evo_number_set_power (interval, 10, (unsigned) decades);
  fmpz_mul_ui (interval, interval, (ulong) evo_draw_round_interval (leading));
  return fmpz_dlog (interval) / G_LN2;
}

/* The rows of a table are few enough for their numbers to stand upright. */
static void draw_number (cairo_t *cr, const char *label, double x, double unit, gboolean turns) {
  cairo_save (cr);
  cairo_translate (cr, x, (THICKNESS - TICK) * unit / 2);
  cairo_rotate (cr, turns ? G_PI_2 : 0);
  evo_label_draw (cr, label, 0, 0, (turns && strlen (label) > 2 ? 0.8 : 1) * FONT * unit);
  cairo_restore (cr);
}

/* Draws along the top. `first` is the first line in sight, whose middle is at `start`. A table
 * begins in the corner, so its names go to the far ends. */
static void draw_ruler (cairo_t *cr, const EvoView *view, const char *name, const fmpz *first,
                        double start, double length, double direction) {
  const double unit = view->density * MAX (view->screen.text_scale, 1),
               cell_log2 = evo_camera_get_cell_log2 (&view->camera, view->pattern);
  const gboolean is_table = view->axis_names != NULL;
  const double name_at =
      is_table ? length - NAME_ROOM * unit / 2 : (NAME_ROOM + THICKNESS) * unit / 2;
  const EvoColour background = view->palette->colours[0];
  evo_draw_set_colour (cr, background, 0.92);
  cairo_rectangle (cr, 0, 0, length, THICKNESS * unit);
  evo_draw_fill (cr);
  evo_draw_set_colour (cr, evo_colour_ink (background), 0.8);
  evo_label_draw (cr, name, direction > 0 ? name_at : length - name_at, THICKNESS * unit / 2,
                  FONT * unit);

  g_auto (fmpz) interval = 0, line = 0;
  g_auto (fmpq) ahead = EVO_FRACTION_ZERO;
  const double digits =
      MAX ((double) fmpz_sizeinbase (first, 10), (log2 (length) - cell_log2) * log10 (2));
  const double room =
      (MIN (digits, LONGEST_LABEL) + (is_table ? 1 : 2)) * ROOM_PER_CHARACTER * unit;
  const double pitch =
      exp2 (MIN (choose_interval (log2 (room) - cell_log2, &interval) + cell_log2, 30));
  fmpz_neg (&line, first);
  fmpz_mod (&line, &line, &interval);
  fmpq_set_fmpz_frac (&ahead, &line, &interval);
  fmpz_add (&line, &line, first);
  start += evo_fraction_to_double (&ahead, 1) * pitch;
  for (int i = 0; start + i * pitch < length; i++, fmpz_add (&line, &line, &interval)) {
    const double along = start + i * pitch, x = direction > 0 ? along : length - along;
    g_autofree char *label = evo_number_abbreviate (&line);
    if (along < THICKNESS * unit || fabs (along - name_at) < (NAME_ROOM * unit + room / 2) / 2 ||
        (is_table && fmpz_sgn (&line) <= 0))
      continue;
    draw_number (cr, label, x, unit, is_table && direction < 0);
    cairo_rectangle (cr, round (x - unit / 2), (THICKNESS - TICK) * unit, unit, TICK * unit);
    evo_draw_fill (cr);
  }
}

void evo_rulers_draw (cairo_t *cr, const EvoView *view) {
  g_auto (EvoPoint) corner = {0};
  double x = 0, y = 0;
  evo_camera_get_cell (&view->camera, view->pattern, -view->width / 2.0, -view->height / 2.0,
                       &corner);
  evo_view_locate (view, &corner, &x, &y);

  static const char *const on_board[] = {N_ ("column"), N_ ("row")};
  const char *const *names = evo_board_is_finite (&view->board) ? on_board : view->axis_names;
  cairo_save (cr);
  draw_ruler (cr, view, names != NULL ? _ (names[0]) : "x", &corner.x, x, view->width, 1);
  /* Turned to read upward, so the rows count from its far end. */
  cairo_translate (cr, 0, view->height);
  cairo_rotate (cr, -G_PI_2);
  draw_ruler (cr, view, names != NULL ? _ (names[1]) : "y", &corner.y, y, view->height, -1);
  cairo_restore (cr);
}
