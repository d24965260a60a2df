/* The stars are counted into a field of fixed size, and blurred there. No star is sharper than that
 * field, so a picture of any size can be read off it. */
#include "render/style/evo-styles.h"

#include "compute/pattern/evo-grid.h"

#include <math.h>
#include <string.h>

#define FIELD_SIDE 1000  /* its longer side, in pixels */
#define MOST_CELLS 1.5e8 /* in view */
#define USUAL_STARS 5000.0
#define MOST_STARS 300000.0
#define BAND_CELLS (1 << 18)
#define BRIGHTEST 0.997 /* the share of the field that stays within the ramp */
#define GAMMA 1.3
#define GOLDEN_SHARE 0.381966
#define BINS 4096

typedef struct {
  EvoShading parent;
  size_t width;
  size_t columns, rows; /* of the field */
  double scale;         /* its pixels to one of the picture's */
  float *field;         /* from 0 to 1 */
  EvoColour ramp[EVO_RAMP_SHADES];
} Stars;

typedef struct {
  float x, y, brightness; /* on the field */
} Star;

typedef struct {
  Stars *sky;
  EvoPattern *cells; /* those in sight, and a rim */
  size_t columns, rows, band_rows;
  EvoPlace first;       /* where cell (0, 0) is on the field */
  EvoPlace right, down; /* the steps from a cell to its neighbours */
  float brightness[EVO_MAX_MODULUS];
} Survey;

/* A zero with others beside it is part of a blank, or of what is outside the pattern. */
static gboolean is_in_blank (const EvoCell *cell, size_t stride) {
  return *cell == 0 &&
         (cell[-1] == 0) + (cell[1] == 0) + (cell[stride] == 0) + (*(cell - stride) == 0) > 1;
}

static void survey_band (size_t band, void *scratch, void *data) {
  const Survey *self = data;
  GArray *stars = *(GArray **) scratch = g_array_new (FALSE, FALSE, sizeof (Star));
  const size_t top = band * self->band_rows, rows = MIN (self->band_rows, self->rows - 2 - top);
  g_autoptr (EvoGrid) cells =
      evo_grid_new_from_window (self->cells, &(EvoWindow){0, (slong) top, self->columns, rows + 2});
  for (size_t j = 1; j <= rows; j++) {
    const EvoCell *row = cells->cells + j * self->columns;
    for (size_t i = 1; i + 1 < self->columns; i++)
      if (self->brightness[row[i]] > 0 && !is_in_blank (row + i, self->columns)) {
        const double x = (double) i, y = (double) (top + j);
        g_array_append_vals (stars,
                             &(Star){(float) (self->first.x + x * self->right.x + y * self->down.x),
                                     (float) (self->first.y + x * self->right.y + y * self->down.y),
                                     self->brightness[row[i]]},
                             1);
      }
  }
}

/* Each star is shared among the four nearest pixels. */
static gboolean add_band (size_t band, void *scratch, void *data) {
  const Stars *sky = ((Survey *) data)->sky;
  const GArray *stars = *(GArray **) scratch;
  for (guint k = 0; k < stars->len; k++) {
    const Star star = g_array_index (stars, Star, k);
    for (int corner = 0; corner < 4; corner++) {
      const float x = floorf (star.x) + (corner & 1 ? 1.0F : 0),
                  y = floorf (star.y) + (corner & 2 ? 1.0F : 0);
      if (x >= 0 && y >= 0 && x < (float) sky->columns && y < (float) sky->rows)
        sky->field[(size_t) y * sky->columns + (size_t) x] +=
            star.brightness * (1 - fabsf (star.x - x)) * (1 - fabsf (star.y - y));
    }
  }
  return TRUE;
}

static void release_band (void *scratch) {
  g_clear_pointer ((GArray **) scratch, g_array_unref);
}

/* The deepest step with few enough cells in sight to scan, and few enough zeros to show. */
static EvoPattern *choose_level (const EvoView *view, EvoRect *sight) {
  const EvoCell p = evo_pattern_get_modulus (view->pattern);
  const double too_fine =
      -evo_camera_get_cell_log2 (&view->camera, view->pattern) - log2 (MOST_CELLS);
  const unsigned depth = evo_pattern_get_depth (view->pattern);
  for (unsigned coarser = (unsigned) CLAMP (too_fine / log2 (p), 0, depth);; coarser++) {
    g_autoptr (EvoPattern) level = evo_pattern_coarser (view->pattern, coarser);
    evo_view_get_sight (view, level, sight);
    if (coarser == depth || evo_sight_count_cells (sight) <= MIN (MOST_CELLS, MOST_STARS * p))
      return g_steal_pointer (&level);
  }
}

/* Where zeros are few, some other values are fainter stars. They are scattered by the golden ratio,
 * since ±1 and ±2 would light up the whole edge of a diamond. */
static void choose_brightness (Survey *self, EvoCell p) {
  const double reach =
      MIN (USUAL_STARS / ((double) self->columns * (double) self->rows), 0.3) * p + 1;
  const unsigned scatter = (unsigned) (GOLDEN_SHARE * p) + 1;
  for (EvoCell value = 0; value < p; value++) {
    const unsigned rank = value * scatter % p;
    self->brightness[value] = (float) pow (MAX (1 - MIN (rank, p - rank) / reach, 0), 6);
  }
}

static gboolean count_stars (Stars *self, const EvoView *view, unsigned threads,
                             EvoProgress *progress) {
  g_auto (EvoRect) sight = {0};
  g_auto (EvoPoint) corner = {0};
  g_autoptr (EvoPattern) level = choose_level (view, &sight);
  if (evo_rect_is_empty (&sight))
    return TRUE;
  evo_rect_grow (&sight, 1);
  evo_rect_get_corner (&sight, &corner);
  g_autoptr (EvoPattern) cells = evo_pattern_focus (level, &sight);
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  evo_camera_set (&camera, &view->camera);
  evo_camera_resize (&camera, MAX (view->width, view->height), 1, FIELD_SIDE, G_MAXINT);
  const double cell = MIN (exp2 (evo_camera_get_cell_log2 (&camera, level)), EVO_FAR);
  Survey survey = {
      self,     cells, fmpz_get_ui (&sight.width), fmpz_get_ui (&sight.height), .right = {cell, 0},
      {0, cell}};
  survey.band_rows = MAX (BAND_CELLS / survey.columns, 16);
  evo_camera_locate (&camera, level, &corner, &survey.first.x, &survey.first.y);
  survey.first.x += self->scale * view->width / 2 - 0.5;
  survey.first.y += self->scale * view->height / 2 - 0.5;
  evo_camera_slant (&camera, &survey.right.x, &survey.right.y);
  evo_camera_slant (&camera, &survey.down.x, &survey.down.y);
  choose_brightness (&survey, evo_pattern_get_modulus (level));
  return evo_job_run (&(EvoJob){evo_count_parts (survey.rows - 2, survey.band_rows), survey_band,
                                add_band, release_band, &survey, sizeof (GArray *), threads,
                                progress});
}

/* Replaces each row by the mean of those within a radius; past the ends they are mirrored. */
static void smear_rows (const float *in, size_t columns, size_t rows, long radius, float *out) {
  g_autofree float *sums = g_new0 (float, columns);
  const float share = 1 / (float) (2 * radius + 1);
  const long count = (long) rows;
  for (long j = -2 * radius; j < count; j++) {
    const long entering = labs (j + radius + (j + radius < 0)) % (2 * count),
               leaving = labs (j - radius + (j - radius < 0)) % (2 * count);
    const float *added = in + (size_t) MIN (entering, 2 * count - 1 - entering) * columns,
                *dropped = in + (size_t) MIN (leaving, 2 * count - 1 - leaving) * columns;
    if (j < 0)
      for (size_t i = 0; i < columns; i++)
        sums[i] += added[i];
    else
      for (size_t i = 0; i < columns; i++) {
        out[(size_t) j * columns + i] = share * (sums[i] + added[i]);
        sums[i] += added[i] - dropped[i];
      }
  }
}

/* Three means in turn are close to a Gaussian blur with σ² = radius·(radius + 1). It is done down
 * the field, which is then transposed; so twice does both ways. */
static void blur_and_transpose (float *field, float *spare, size_t columns, size_t rows,
                                long radius) {
  smear_rows (field, columns, rows, radius, spare);
  smear_rows (spare, columns, rows, radius, field);
  smear_rows (field, columns, rows, radius, spare);
  for (size_t i = 0; i < columns; i++)
    for (size_t j = 0; j < rows; j++)
      field[i * rows + j] = spare[j * columns + i];
}

static void add_glow (Stars *self) {
  static const long radii[] = {1, 3, 11, 34};
  const size_t count = self->columns * self->rows;
  g_autofree float *blurred = self->field, *spare = g_new0 (float, count);
  self->field = g_new0 (float, count);
  for (size_t b = 0; b < G_N_ELEMENTS (radii); b++) {
    const float weight = (float) pow ((double) radii[b] + 0.5, 0.9);
    blur_and_transpose (blurred, spare, self->columns, self->rows, radii[b]);
    blur_and_transpose (blurred, spare, self->rows, self->columns, radii[b]);
    for (size_t k = 0; k < count; k++)
      self->field[k] += weight * blurred[k];
  }
}

/* The darkest place becomes 0, and all but the very brightest at most 1. */
static void expose (Stars *self) {
  const size_t count = self->columns * self->rows;
  float least = self->field[0], most = least;
  size_t bins[BINS + 1] = {0}, bin = 0;
  for (size_t k = 0; k < count; k++) {
    least = MIN (least, self->field[k]);
    most = MAX (most, self->field[k]);
  }
  const float span = MAX (most - least, 1e-6F);
  for (size_t k = 0; k < count; k++)
    bins[(size_t) ((self->field[k] - least) / span * BINS)]++;
  for (size_t below = 0; (double) below < BRIGHTEST * (double) count; bin++)
    below += bins[bin];
  for (size_t k = 0; k < count; k++)
    self->field[k] = (self->field[k] - least) / span * BINS / (float) bin;
}

/* The weights of the four pixels round a place, for a cubic B-spline. */
static void weigh (double place, size_t count, size_t at[4], float weights[4]) {
  const double first = floor (place);
  const float t = (float) (place - first), s = 1 - t;
  memcpy (weights,
          (float[]){s * s * s / 6, (4 - 6 * t * t + 3 * t * t * t) / 6,
                    (4 - 6 * s * s + 3 * s * s * s) / 6, t * t * t / 6},
          4 * sizeof *weights);
  for (int k = 0; k < 4; k++)
    at[k] = (size_t) CLAMP (first + k - 1, 0, (double) count - 1);
}

static void stars_fill (const EvoShading *shading, size_t top, size_t rows, EvoColour *out) {
  const Stars *self = (const Stars *) shading;
  g_autofree float *lines = g_new0 (float, rows * self->columns);
  size_t at[4];
  float weights[4];
  for (size_t j = 0; j < rows; j++) {
    weigh (((double) (top + j) + 0.5) * self->scale - 0.5, self->rows, at, weights);
    for (int k = 0; k < 4; k++)
      for (size_t i = 0; i < self->columns; i++)
        lines[j * self->columns + i] += weights[k] * self->field[at[k] * self->columns + i];
  }
  for (size_t i = 0; i < self->width; i++) {
    weigh (((double) i + 0.5) * self->scale - 0.5, self->columns, at, weights);
    for (size_t j = 0; j < rows; j++) {
      const float *line = lines + j * self->columns,
                  value = weights[0] * line[at[0]] + weights[1] * line[at[1]] +
                          weights[2] * line[at[2]] + weights[3] * line[at[3]];
      out[j * self->width + i] = self->ramp[(int) (CLAMP (value, 0, 1) * (EVO_RAMP_SHADES - 1))];
    }
  }
}

static void stars_free (EvoShading *shading) {
  g_free (((Stars *) shading)->field);
  g_free (shading);
}

EvoShading *evo_stars_new (const EvoView *view, unsigned threads, EvoProgress *progress) {
  Stars *self = g_new (Stars, 1);
  g_autoptr (EvoShading) owned = &self->parent;
  self->parent = (EvoShading){stars_fill, stars_free};
  self->width = (size_t) view->width;
  self->scale = (double) FIELD_SIDE / MAX (view->width, view->height);
  self->columns = (size_t) MAX (round (view->width * self->scale), 1);
  self->rows = (size_t) MAX (round (view->height * self->scale), 1);
  self->field = g_new0 (float, self->columns * self->rows);
  if (!count_stars (self, view, threads, progress))
    return NULL;
  add_glow (self);
  expose (self);
  for (int i = 0; i < EVO_RAMP_SHADES; i++)
    self->ramp[i] = evo_shading_get_colour (view, pow (i / (EVO_RAMP_SHADES - 1.0), GAMMA));
  return g_steal_pointer (&owned);
}
