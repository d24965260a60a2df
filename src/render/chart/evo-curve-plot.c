#include "render/chart/evo-curve-plot.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"
#include "render/view/evo-twist.h"

#include <math.h>

#define LEFT 56.0
#define TOP 14.0
#define RIGHT 18.0
#define BELOW 38.0
#define TRIVIAL_ROW 54.0    /* the room of the trivial points, below the square */
#define TRIVIAL_COLUMN 84.0 /* or beside it */
#define TRIVIAL_NAME 54.0   /* the width of the name of one */
#define LOW_PLOT 300.0
#define CLOCK_MARGIN 46.0
#define TRIVIAL_RADIUS 6.0
#define GRID_UP_TO 40 /* the most values that have a line each */
#define MOST_POINTS 5000
#define FONT 12.0
#define ROOM_FOR_A_NAME 30.0 /* along the clock's rim */

/* The area in which points stand at (a, b). Each axis has `count` values, from `first` on. */
typedef struct {
  double left, top, side, pitch;
  gssize first, count;
} Square;

/* A low, wide plot, as on a phone, has no height to spare for the trivial points. */
static gboolean has_trivial_column (const EvoCurvePlot *self) {
  return self->height < LOW_PLOT && self->width > self->height + TRIVIAL_COLUMN;
}

static Square square_of (const EvoCurvePlot *self) {
  const EvoFq *fq = self->group->fq;
  const gboolean has_column = has_trivial_column (self);
  const double across = self->width - LEFT - RIGHT - (has_column ? TRIVIAL_COLUMN : 0),
               down = self->height - TOP - BELOW - (has_column ? 0 : TRIVIAL_ROW);
  const double side = floor (MAX (MIN (across, down), 20));
  const gssize count = fq->degree > 1 ? fq->units : fq->p;
  return (Square){round (LEFT + (across - side) / 2),
                  round (TOP + (down - side) / 2),
                  side,
                  side / (double) count,
                  fq->degree > 1 ? -((count - 1) / 2) : 0,
                  count};
}

static double get_clock_radius (const EvoCurvePlot *self) {
  return MAX (MIN (self->width, self->height) / 2 - CLOCK_MARGIN, 10);
}

size_t evo_curve_plot_get_stride (const EvoGroup *group) {
  return group->count / MOST_POINTS + 1;
}

static double radius_of (const EvoCurvePlot *self) {
  if (self->clock != NULL) {
    const double room = get_clock_radius (self) * MIN (2.2 * self->clock->rings / self->group->size,
                                                       0.2 / self->clock->rings);
    return CLAMP (room, 1.6, 10);
  }
  const Square square = square_of (self);
  const double radius =
      MIN (0.36 * square.pitch + 1, 0.2 * square.side / sqrt ((double) square.count));
  return CLAMP (radius, 1.6, 16);
}

static double get_offset (const EvoCurvePlot *self, const Square *square, EvoElement x) {
  const EvoFq *fq = self->group->fq;
  const gssize value = fq->degree > 1 ? evo_fq_centre_log (fq->logs[x], fq->units) : x;
  return ((double) (value - square->first) + 0.5) * square->pitch;
}

/* `outset` moves it away from the middle. While the clock turns, it starts out turned back. */
static void locate_on_clock (const EvoCurvePlot *self, EvoProjective point, double outset,
                             double *x, double *y) {
  const EvoClockPlace place = self->clock->places[evo_group_get_index (self->group, point)];
  const double angle = G_PI_4 + 2 * G_PI * place.tick / self->clock->ticks,
               radius = get_clock_radius (self) *
                            (1 - MIN (0.7 / self->clock->rings, 0.22) * place.ring) +
                        outset;
  cairo_matrix_t twist;
  evo_twist_get (self->turning != NULL ? self->turning : evo_symmetries, self->progress, &twist);
  *x = radius * cos (angle);
  *y = -radius * sin (angle);
  cairo_matrix_transform_point (&twist, x, y);
  *x += self->width / 2;
  *y += self->height / 2;
}

static double get_trivial_pitch (const EvoCurvePlot *self) {
  return MIN ((self->width - LEFT + RIGHT) / EVO_TRIVIAL_POINTS, 80);
}

static void locate_trivial (const EvoCurvePlot *self, size_t index, double *x, double *y) {
  const Square square = square_of (self);
  const double place = (double) index - (EVO_TRIVIAL_POINTS - 1) / 2.0;
  if (has_trivial_column (self)) {
    *x = square.left + square.side + RIGHT + TRIVIAL_RADIUS;
    *y = square.top + square.side * (0.5 + place / EVO_TRIVIAL_POINTS);
  } else {
    *x = square.left + square.side / 2 + place * get_trivial_pitch (self);
    *y = square.top + square.side + TRIVIAL_ROW;
  }
}

void evo_curve_plot_locate (const EvoCurvePlot *self, EvoProjective point, double *x, double *y) {
  const Square square = square_of (self);
  if (self->clock != NULL) {
    locate_on_clock (self, point, 0, x, y);
  } else if (evo_curve_is_trivial (point)) {
    locate_trivial (self, evo_group_get_index (self->group, point) - self->group->count, x, y);
  } else {
    *x = square.left + get_offset (self, &square, point.x);
    *y = square.top + square.side - get_offset (self, &square, point.y);
  }
}

/* The index of the next point that is drawn. */
static size_t step_on (const EvoGroup *group, size_t index) {
  return index < group->count ? MIN (index + evo_curve_plot_get_stride (group), group->count)
                              : index + 1;
}

EvoProjective evo_curve_plot_pick (const EvoCurvePlot *self, double x, double y) {
  EvoProjective best = self->chosen;
  double least = INFINITY;
  for (size_t i = 0; i < self->group->size; i = step_on (self->group, i)) {
    const EvoProjective point = evo_group_get_point (self->group, i);
    double across = 0, down = 0;
    evo_curve_plot_locate (self, point, &across, &down);
    if (hypot (across - x, down - y) < least) {
      least = hypot (across - x, down - y);
      best = point;
    }
  }
  return best;
}

static void draw_axes (const EvoCurvePlot *self, cairo_t *cr) {
  const Square square = square_of (self);
  const gboolean by_log = self->group->fq->degree > 1;
  const double bottom = square.top + square.side;
  const EvoColour ink = evo_colour_ink (self->background);
  cairo_set_line_width (cr, 1);
  for (gssize i = 0; square.count <= GRID_UP_TO && i < square.count; i++) {
    const double offset = floor (((double) i + 0.5) * square.pitch);
    cairo_rectangle (cr, square.left + offset, square.top, 1, square.side);
    cairo_rectangle (cr, square.left, bottom - offset - 1, square.side, 1);
  }
  evo_draw_set_colour (cr, ink, 0.07);
  evo_draw_fill (cr);
  evo_draw_set_colour (cr, ink, 0.35);
  cairo_rectangle (cr, square.left - 0.5, square.top - 0.5, square.side + 1, square.side + 1);
  evo_draw_stroke (cr);

  evo_draw_set_colour (cr, ink, 0.75);
  const gssize interval = (gssize) evo_draw_round_interval (
      MAX (40, 14 * log10 ((double) square.count)) / square.pitch);
  for (gssize value = square.first / interval * interval; value < square.first + square.count;
       value += interval) {
    const double offset = ((double) (value - square.first) + 0.5) * square.pitch;
    const gboolean in_thousands = interval % 1000 == 0 && by_log && value != 0;
    g_autofree char *label =
        g_strdup_printf ("%s%zd%s", value < 0 ? "−" : "", ABS (value) / (in_thousands ? 1000 : 1),
                         in_thousands ? "k" : "");
    evo_label_draw (cr, label, square.left + offset, bottom + FONT, FONT);
    evo_label_draw (cr, label, square.left - 20, bottom - offset, FONT);
  }
  evo_label_draw (cr, by_log ? _ ("a, as a power of t") : "a", square.left + square.side / 2,
                  bottom + 2.4 * FONT, FONT);
  cairo_save (cr);
  cairo_translate (cr, square.left - LEFT + FONT * 0.75, square.top + square.side / 2);
  cairo_rotate (cr, by_log ? -G_PI_2 : 0);
  evo_label_draw (cr, by_log ? _ ("b, as a power of t") : "b", 0, 0, FONT);
  cairo_restore (cr);
}

/* The rim, and the four mirrors. */
static void draw_dial (const EvoCurvePlot *self, cairo_t *cr) {
  const double radius = get_clock_radius (self), x = self->width / 2, y = self->height / 2;
  cairo_new_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  for (int i = 0; i < 4; i++) {
    cairo_move_to (cr, x + radius * cos (i * G_PI_4), y + radius * sin (i * G_PI_4));
    cairo_line_to (cr, x - radius * cos (i * G_PI_4), y - radius * sin (i * G_PI_4));
  }
  evo_draw_set_colour (cr, evo_colour_ink (self->background), 0.14);
  cairo_set_line_width (cr, 1);
  evo_draw_stroke (cr);
}

/* Hues a golden angle apart, so that orbits with near numbers differ. */
static EvoColour colour_of_orbit (unsigned orbit) {
  const double hue = 4.4 + 2.39996 * orbit;
  return evo_colour_from_oklab (
      (EvoOklab){0.62 + 0.05 * (orbit % 3), 0.17 * cos (hue), 0.17 * sin (hue)});
}

static void draw_dot (const EvoCurvePlot *self, cairo_t *cr, const EvoGroupPoint *point,
                      double radius, double alpha) {
  double x = 0, y = 0;
  evo_curve_plot_locate (self, point->at, &x, &y);
  evo_draw_set_colour (cr, colour_of_orbit (point->orbit), alpha);
  if (radius < 2) /* much quicker, and no different to the eye */
    cairo_rectangle (cr, round (x) - 1, round (y) - 1, 2, 2);
  else
    cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  evo_draw_fill (cr);
}

static void draw_points (const EvoCurvePlot *self, cairo_t *cr) {
  const EvoGroup *group = self->group;
  const gboolean has_sum = self->summed != NULL && self->summed->len > 1;
  const double radius = radius_of (self);
  for (size_t i = 0; i < group->count; i = step_on (group, i))
    draw_dot (self, cr, &group->points[i], radius, has_sum ? 0.7 : 1);
  for (guint i = 0; has_sum && i < self->summed->len; i++)
    draw_dot (self, cr,
              evo_group_find (
                  group, evo_wave_get_point (g_array_index (self->summed, EvoWave, i), group->fq)),
              self->summed->len > EVO_SYMMETRIES ? radius : MAX (radius, 5), 1);
}

static void draw_trivial_points (const EvoCurvePlot *self, cairo_t *cr) {
  evo_draw_set_colour (cr, evo_colour_ink (self->background), 0.75);
  cairo_set_line_width (cr, 1.5);
  for (size_t i = 0; i < EVO_TRIVIAL_POINTS; i++) {
    double x = 0, y = 0;
    evo_curve_plot_locate (self, evo_curve_get_trivial (self->group->fq->p, i), &x, &y);
    cairo_new_path (cr);
    cairo_arc (cr, x, y, TRIVIAL_RADIUS, 0, 2 * G_PI);
    evo_draw_stroke (cr);
  }
}

/* Names the trivial points; and the others on the clock's rim, if there is room. */
static void draw_names (const EvoCurvePlot *self, cairo_t *cr) {
  const EvoGroup *group = self->group;
  const gboolean is_roomy =
      self->clock != NULL &&
      2 * G_PI * get_clock_radius (self) * self->clock->rings / group->size >= ROOM_FOR_A_NAME;
  if (self->clock != NULL && self->turning != NULL)
    return;
  evo_draw_set_colour (cr, evo_colour_ink (self->background), 0.75);
  for (size_t i = is_roomy ? 0 : group->count; i < group->size; i++) {
    const EvoProjective point = evo_group_get_point (group, i);
    g_autofree char *name = i < group->count ? g_strdup_printf ("%u,%u", point.x, point.y)
                                             : evo_curve_describe_point (group->fq, point);
    double x = 0, y = 0;
    if (self->clock == NULL) {
      evo_curve_plot_locate (self, point, &x, &y);
      if (has_trivial_column (self))
        evo_label_draw (cr, name, x + TRIVIAL_COLUMN / 2, y, FONT);
      else if (get_trivial_pitch (self) >= TRIVIAL_NAME)
        evo_label_draw (cr, name, x, y + 2 * FONT, FONT);
    } else if (self->clock->places[i].ring == 0) {
      locate_on_clock (self, point, i < group->count ? 29 : 34, &x, &y);
      evo_label_draw (cr, name, x, y, 0.9 * FONT);
    }
  }
}

static void draw_node (const EvoCurvePlot *self, cairo_t *cr) {
  const double arm = MAX (0.6 * radius_of (self), 4);
  double x = 0, y = 0;
  evo_curve_plot_locate (self, evo_curve_get_node (self->group->fq->p), &x, &y);
  cairo_new_path (cr);
  for (int slope = -1; slope <= 1; slope += 2) {
    cairo_move_to (cr, x - arm, y - slope * arm);
    cairo_line_to (cr, x + arm, y + slope * arm);
  }
  evo_draw_set_colour (cr, evo_colour_ink (self->background), 0.9);
  cairo_set_line_width (cr, 1.5);
  evo_draw_stroke (cr);
  const Square square = square_of (self);
  evo_label_draw (cr, _ ("node"), MIN (x, square.left + square.side - 1.6 * FONT),
                  y + MAX (radius_of (self), TRIVIAL_RADIUS) + 1.2 * FONT, FONT);
}

static void draw_choice (const EvoCurvePlot *self, cairo_t *cr) {
  const double ring =
      MAX (evo_curve_is_trivial (self->chosen) ? 0 : radius_of (self), TRIVIAL_RADIUS) + 5;
  const gboolean rides_clock = self->clock != NULL && self->turning != NULL;
  double from_x = 0, from_y = 0, x = 0, y = 0;
  evo_curve_plot_locate (self, rides_clock ? self->chosen : self->previous, &from_x, &from_y);
  evo_curve_plot_locate (self, self->chosen, &x, &y);
  const double length = self->progress * hypot (x - from_x, y - from_y), tip = length - ring - 2;
  cairo_save (cr);
  cairo_translate (cr, from_x, from_y);
  cairo_rotate (cr, atan2 (y - from_y, x - from_x));
  if (tip > ring) {
    cairo_move_to (cr, ring - 3, 0);
    cairo_line_to (cr, tip, 0);
    cairo_move_to (cr, tip - 9, -5);
    cairo_line_to (cr, tip, 0);
    cairo_line_to (cr, tip - 9, 5);
  }
  cairo_new_sub_path (cr);
  cairo_arc (cr, length, 0, ring, 0, 2 * G_PI);
  evo_draw_outlined (cr, self->background, 2);
  cairo_restore (cr);
}

void evo_curve_plot_draw (const EvoCurvePlot *self, cairo_t *cr) {
  (self->clock != NULL ? draw_dial : draw_axes) (self, cr);
  draw_points (self, cr);
  draw_trivial_points (self, cr);
  draw_names (self, cr);
  if (evo_curve_is_singular (self->group->fq->p))
    draw_node (self, cr);
  draw_choice (self, cr);
}
