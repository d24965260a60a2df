/* Every cell of every level is a star. Its value gives it a rarity, with 0 the rarest, and its look
 * depends only on how far apart the stars of that rarity stand in the picture. So in a zoom each
 * star fades in, grows and brightens, and the sky is as full at one depth as at any other.
 *
 * A star has a sharp core, which is drawn pixel by pixel, and a wide halo. The halos are added up
 * once, in a small field that any size of picture is read off. */
#include "render/style/evo-styles.h"

#include "compute/base/evo-simd.h"
#include "compute/pattern/evo-stencil.h"

#include <string.h>

/* Spacings are in octaves of the picture's side. */
#define FAINTEST_SPACING (-7.7)
#define FADE_OCTAVES 1.5
#define LAST_FADE ((EvoFade){-6.5, 3})
#define WIDEST_SPACING (-3.0)    /* at which a star still grows */
#define MOST_CELLS_ACROSS 2500.0 /* of a level that fades in, unless one step has more */
#define HALO_SIDE 200.0          /* of the field, to the picture's side */
#define SMALLEST_CORE 2.0F       /* pixels; a smaller one is drawn at that radius, and fainter */

#define GOLDEN_STEP 40503 /* 2^16 over the golden ratio, which scatters values the most evenly */
#define BAND_CELLS (1 << 16)
#define BAND_ROWS 64
#define LANES 8
#define SHARPNESS 12
#define SPOT_MEAN 0.119        /* of the peak that add_spot() draws, over its disc */
#define SPOT_MEAN_SQUARE 0.050 /* and of its square */
#define CONTRAST 0.09          /* the share of the ramp that the halos usually vary by */
#define BLACK_BELOW 1.7        /* standard deviations under their mean */
#define BRIGHTEST_HALO 0.75F

typedef struct {
  float radius, brightness;
} Spot;

typedef struct {
  Spot core, halo;
} Magnitude;

typedef struct {
  float x, y; /* in pixels */
  Spot core;
} Star;

/* Its rows have room for LANES more values. */
typedef struct {
  EvoPatch at;
  float *values;
} Field;

typedef struct {
  EvoPainter parent;
  Field halos;
  double mean, variance; /* of the halos, if the values were random */
  double halo_scale;     /* its points to a pixel */
  GArray **bands;        /* of Star: those that reach each BAND_ROWS rows of the picture */
  int band_count, width;
  EvoColour ramp[EVO_RAMP_SHADES];
} Stars;

typedef struct {
  Stars *sky;
  const EvoPyramidLevel *level;
  EvoPatch cells;
  int band_rows;
  gboolean is_hexagonal;
  uint16_t most_rank; /* that can be seen */
  Magnitude magnitudes[EVO_MAX_MODULUS];
} Survey;

typedef struct {
  float x, y;
  EvoCell value;
} Sighting;

/* From 0, for the value 0, to 2^15: about that many 2^15ths of all values are as rare. */
static uint16_t rank_of (EvoCell value) {
  const uint16_t place = (uint16_t) (value * GOLDEN_STEP);
  return MIN (place, (uint16_t) -place);
}

static Field field_new (EvoPatch at) {
  return (Field){at, g_new0 (float, (size_t) (at.columns + LANES) * (size_t) at.rows)};
}

/* Adds a peak with wide wings, which end at the radius. */
static void add_spot (const Field *field, float x, float y, Spot spot) {
  x -= (float) field->at.x;
  y -= (float) field->at.y;
  const int left = (int) MAX (x - spot.radius + 1, 0), top = (int) MAX (y - spot.radius + 1, 0),
            right = MIN ((int) (x + spot.radius + 1), field->at.columns),
            bottom = MIN ((int) (y + spot.radius + 1), field->at.rows);
  const float scale = 1 / (spot.radius * spot.radius);
  for (int j = top; j < bottom; j++) {
    float *row = field->values + (ptrdiff_t) j * (field->at.columns + LANES);
    const float down = ((float) j - y) * ((float) j - y) * scale;
    for (int first = left; first < right; first += LANES)
      for (int i = 0; i < LANES; i++) {
        const float across = (float) (first + i) - x, out = down + across * across * scale,
                    rest = MAX (1 - out, 0);
        row[first + i] += spot.brightness * rest * rest / (1 + SHARPNESS * out);
      }
  }
}

/* A zero with two or more zeros beside it is no star: it is part of a blank area, or lies outside
 * the pattern. */
static void mark_stars (const Survey *self, const EvoCell *row, int stride, int count,
                        uint8_t *restrict marks) {
  const uint16_t most_rank = self->most_rank, counts_aslant = self->is_hexagonal != FALSE;
  for (int i = 0; i < count; i++) {
    const uint16_t zeros =
        (uint16_t) ((row[i - 1] == 0) + (row[i + 1] == 0) + (row[i - stride] == 0) +
                    (row[i + stride] == 0) + ((row[i + 1 - stride] == 0) & counts_aslant) +
                    ((row[i - 1 + stride] == 0) & counts_aslant));
    marks[i] = (rank_of (row[i]) <= most_rank) & ((row[i] != 0) | (zeros <= 1));
  }
}

static void sight_stars (size_t band, void *scratch, void *data) {
  const Survey *self = data;
  GArray *found = *(GArray **) scratch = g_array_new (FALSE, FALSE, sizeof (Sighting));
  const int top = self->cells.y + (int) band * self->band_rows, columns = self->cells.columns,
            rows = MIN (self->band_rows, self->cells.y + self->cells.rows - top);
  g_autofree EvoCell *cells = g_new (EvoCell, (size_t) (columns + 2) * (size_t) (rows + 2));
  g_autofree uint8_t *marks = g_new (uint8_t, (size_t) columns);
  evo_pyramid_read (self->level, (EvoPatch){self->cells.x - 1, top - 1, columns + 2, rows + 2},
                    cells);
  for (int j = 0; j < rows; j++) {
    const EvoCell *row = cells + (ptrdiff_t) (j + 1) * (columns + 2) + 1;
    mark_stars (self, row, columns + 2, columns, marks);
    for (const uint8_t *mark = marks;
         (mark = memchr (mark, 1, (size_t) (marks + columns - mark))) != NULL; mark++) {
      double x = self->cells.x + (double) (mark - marks), y = top + j;
      cairo_matrix_transform_point (&self->level->to_pixels, &x, &y);
      g_array_append_vals (found, &(Sighting){(float) x, (float) y, row[mark - marks]}, 1);
    }
  }
}

EVO_DEFINE_VECTORISED (static void survey_band, sight_stars,
                       (size_t band, void *scratch, void *data), (band, scratch, data))

static void place_stars (const Survey *survey, const GArray *found) {
  const Stars *sky = survey->sky;
  const float scale = (float) sky->halo_scale;
  for (guint k = 0; k < found->len; k++) {
    const Sighting seen = g_array_index (found, Sighting, k);
    const Magnitude look = survey->magnitudes[seen.value];
    const Star star = {seen.x - 0.5F, seen.y - 0.5F, look.core};
    add_spot (&sky->halos, seen.x * scale, seen.y * scale, look.halo);
    if (star.x + star.core.radius < 0 || star.x - star.core.radius > (float) sky->width)
      continue;
    for (int band = (int) MAX (star.y - star.core.radius, 0) / BAND_ROWS;
         band < sky->band_count && (float) (band * BAND_ROWS) < star.y + star.core.radius; band++)
      g_array_append_val (sky->bands[band], star);
  }
}

EVO_DEFINE_VECTORISED (static void add_stars, place_stars,
                       (const Survey *survey, const GArray *found), (survey, found))

static gboolean add_band (size_t band, void *scratch, void *data) {
  add_stars (data, *(GArray **) scratch);
  return TRUE;
}

static void release_band (void *scratch) {
  g_clear_pointer ((GArray **) scratch, g_array_unref);
}

/* A spot that is too small for its field keeps its light, over a wider one. */
static Spot fit_spot (double radius, double brightness) {
  const double drawn = MAX (radius, SMALLEST_CORE);
  return (Spot){(float) drawn, (float) (brightness * pow (radius / drawn, 2))};
}

static double get_halo_radius (double spacing_log2) {
  return 1.6 * exp2 (MIN (spacing_log2, WIDEST_SPACING));
}

/* `commonness` is the share of all values that are at least as rare. The commonest hardly shine,
 * or cells would show as a lattice. But once the last level's cells are large, nothing else is left
 * to fill the sky. */
static Magnitude find_magnitude (double size_log2, double commonness, EvoCell modulus, double side,
                                 double presence, gboolean is_last) {
  const double spacing_log2 = size_log2 - log2 (MIN (commonness + 1.0 / modulus, 1)) / 2,
               least =
                   0.5 / modulus / modulus +
                   (is_last ? evo_fade_get (LAST_FADE, size_log2) * (0.5 - 0.4 * commonness) : 0),
               grown = MIN (spacing_log2, WIDEST_SPACING) - FAINTEST_SPACING,
               shown = presence * CLAMP (grown / FADE_OCTAVES, 0, 1) *
                       fmax (pow (1 - commonness, 12) / (1 + commonness * modulus / 4), least),
               radius = side / 300 * exp2 (0.45 * grown) * pow (shown, 0.35);
  return (Magnitude){
      fit_spot (radius, pow (shown, 0.6) * (0.55 + 0.25 * grown)),
      fit_spot (HALO_SIDE * get_halo_radius (spacing_log2), shown * (1 + 0.4 * grown))};
}

/* The smallest cells that are searched for stars, in octaves of the side. */
static double get_least_cell_log2 (EvoCell modulus) {
  return fmax (FAINTEST_SPACING - log2 (modulus) / 2,
               -log2 (fmax (MOST_CELLS_ACROSS, 3.0 * modulus)));
}

/* Every value is as likely as any other, and a cell has `area` points of the field. */
static void expect_halos (Stars *self, const Survey *survey, EvoCell modulus, double area) {
  for (EvoCell value = 0; value < modulus; value++) {
    const Spot halo = survey->magnitudes[value].halo;
    const double overlap = G_PI * halo.radius * halo.radius / (area * modulus);
    self->mean += overlap * halo.brightness * SPOT_MEAN;
    self->variance +=
        MAX (overlap, 1.0 / modulus) * halo.brightness * halo.brightness * SPOT_MEAN_SQUARE;
  }
}

/* Scales the halos by their expected mean and spread, and not by those of what is in view, so that
 * a place has one colour in any frame. */
static void expose (Stars *self) {
  const double spread = sqrt (self->variance) + 1e-4;
  const float black = (float) MAX (self->mean - BLACK_BELOW * spread, 0),
              gain = (float) (CONTRAST / spread);
  float *values = self->halos.values;
  for (int k = 0; k < (self->halos.at.columns + LANES) * self->halos.at.rows; k++) {
    const float glow = MAX (values[k] - black, 0) * gain / BRIGHTEST_HALO;
    values[k] = BRIGHTEST_HALO * glow / sqrtf (1 + glow * glow);
  }
}

static gboolean survey_level (Stars *self, const EvoView *view, const EvoPyramidLevel *level,
                              unsigned threads, EvoProgress *progress) {
  const EvoCell modulus = evo_pattern_get_modulus (view->pattern);
  const double side = HALO_SIDE / self->halo_scale,
               size_log2 = level->size_log2 - log2 (side) + (view->camera.turned ? 0.5 : 0),
               step = log2 (evo_pattern_get_radix (view->pattern));
  /* With few colours the levels are close, and each has a share of the light. */
  const double presence =
      (level->coarser == evo_pattern_get_depth (view->pattern)
           ? 1
           : evo_fade_get ((EvoFade){get_least_cell_log2 (modulus), 0.5},
                           level->size_log2 - log2 (side))) *
      (level->coarser == 0 ? 1 : CLAMP (-1 - size_log2, 0, 1) * MIN (step / 2, 1));
  const int margin = (int) ceil (side * get_halo_radius (size_log2 + log2 (modulus) / 2));
  g_autofree Survey *survey = g_new (Survey, 1);
  *survey = (Survey){self, level,
                     evo_pyramid_find_patch (&level->from_pixels,
                                             (EvoPatch){-margin, -margin, view->width + 2 * margin,
                                                        view->height + 2 * margin},
                                             0),
                     .is_hexagonal = evo_stencil_is_hex (evo_pattern_get_stencil (view->pattern))};
  survey->band_rows = MAX (BAND_CELLS / survey->cells.columns, 16);
  survey->most_rank = (uint16_t) (32768 * MIN (exp2 (2 * (size_log2 - FAINTEST_SPACING)), 1));
  for (EvoCell value = 0; value < modulus; value++)
    if (rank_of (value) <= survey->most_rank)
      survey->magnitudes[value] = find_magnitude (size_log2, rank_of (value) / 32768.0, modulus,
                                                  side, presence, level->coarser == 0);
  expect_halos (self, survey, modulus, pow (HALO_SIDE * exp2 (size_log2), 2));
  return presence == 0 ||
         evo_job_run (&(EvoJob){
             evo_count_parts ((size_t) survey->cells.rows, (size_t) survey->band_rows), survey_band,
             add_band, release_band, survey, sizeof (GArray *), threads, progress});
}

/* Interpolates along the rows of the field, and then down. */
static void read_halos (const Stars *self, const Field *out) {
  const Field *halos = &self->halos;
  const size_t columns = (size_t) out->at.columns;
  const int top = (int) ((out->at.y + 0.5) * self->halo_scale),
            rows = (int) ((out->at.y + out->at.rows - 0.5) * self->halo_scale) + 2 - top;
  g_autofree float *lines = g_new (float, columns *(size_t) rows);
  for (size_t i = 0; i < columns; i++) {
    const double x = (out->at.x + (int) i + 0.5) * self->halo_scale;
    const float share = (float) (x - (int) x);
    for (int j = 0; j < rows; j++) {
      const float *at =
          halos->values + (ptrdiff_t) (top + j) * (halos->at.columns + LANES) + (int) x;
      lines[(size_t) j * columns + i] = at[0] + share * (at[1] - at[0]);
    }
  }
  for (int j = 0; j < out->at.rows; j++) {
    const double y = (out->at.y + j + 0.5) * self->halo_scale;
    const float share = (float) (y - (int) y), *line = lines + (size_t) ((int) y - top) * columns;
    float *row = out->values + (size_t) j * (columns + LANES);
    for (size_t i = 0; i < columns; i++)
      row[i] = line[i] + share * (line[columns + i] - line[i]);
  }
}

static void paint_block (const EvoPainter *painter, EvoPatch block, EvoColour *out, size_t stride) {
  const Stars *self = (const Stars *) painter;
  const Field sky = field_new (block);
  read_halos (self, &sky);
  for (int top = block.y, bottom = 0; top < block.y + block.rows; top = bottom) {
    bottom = MIN ((top / BAND_ROWS + 1) * BAND_ROWS, block.y + block.rows);
    const GArray *stars = self->bands[top / BAND_ROWS];
    const Field band = {{block.x, top, block.columns, bottom - top},
                        sky.values + (ptrdiff_t) (top - block.y) * (block.columns + LANES)};
    for (guint k = 0; k < stars->len; k++) {
      const Star *star = &g_array_index (stars, Star, k);
      if (fabsf (2 * (star->x - (float) block.x) - (float) block.columns) <
          (float) block.columns + 2 * star->core.radius)
        add_spot (&band, star->x, star->y, star->core);
    }
  }
  for (int j = 0; j < block.rows; j++, out += stride) {
    const float *row = sky.values + (ptrdiff_t) j * (block.columns + LANES);
    for (int i = 0; i < block.columns; i++)
      out[i] = (EvoColour) (int) (MIN (row[i], 1) * (EVO_RAMP_SHADES - 1));
    for (int i = 0; i < block.columns; i++)
      out[i] = self->ramp[out[i]];
  }
  g_free (sky.values);
}

EVO_DEFINE_VECTORISED (static void stars_paint, paint_block,
                       (const EvoPainter *self, EvoPatch block, EvoColour *out, size_t stride),
                       (self, block, out, stride))

static void stars_free (EvoPainter *painter) {
  Stars *self = (Stars *) painter;
  for (int band = 0; band < self->band_count; band++)
    g_array_unref (self->bands[band]);
  g_free ((void *) self->bands);
  g_free (self->halos.values);
  g_free (self);
}

EvoPainter *evo_stars_new (const EvoView *view, unsigned threads, EvoProgress *progress) {
  const double side_log2 = evo_style_get_frame_log2 (view), scale = HALO_SIDE / exp2 (side_log2),
               least = side_log2 + get_least_cell_log2 (evo_pattern_get_modulus (view->pattern));
  Stars *self = g_new (Stars, 1);
  g_auto (EvoPyramid) pyramid = {0};
  *self = (Stars){{stars_paint, stars_free},
                  field_new ((EvoPatch){0, 0, (int) (view->width * scale) + 2,
                                        (int) (view->height * scale) + 2}),
                  .halo_scale = scale,
                  .band_count = view->height / BAND_ROWS + 1,
                  view->width};
  self->bands = g_new (GArray *, (size_t) self->band_count);
  for (int band = 0; band < self->band_count; band++)
    self->bands[band] = g_array_new (FALSE, FALSE, sizeof (Star));
  for (int i = 0; i < EVO_RAMP_SHADES; i++)
    self->ramp[i] = evo_style_get_colour (view, i / (EVO_RAMP_SHADES - 1.0));
  evo_pyramid_init (
      &pyramid, view,
      (EvoLevelRange){least, side_log2, least + 1, exp2 (side_log2) * get_halo_radius (0) + 1},
      threads);
  g_auto (EvoStages) stages = evo_stages_begin (progress, 1);
  for (size_t i = 0; i < pyramid.count; i++)
    if (!evo_stages_next (&stages, i + 1 == pyramid.count) ||
        !survey_level (self, view, &pyramid.levels[i], threads, progress)) {
      stars_free (&self->parent);
      return NULL;
    }
  expose (self);
  return &self->parent;
}
