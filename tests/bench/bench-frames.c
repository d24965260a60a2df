/* Times a 3840×2160 window full of detail, from cells to pixels, beside memset. */
#include "compute/analysis/evo-detail.h"
#include "compute/evolution/evo-power.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/curve/evo-group.h"
#include "compute/curve/evo-wave-pattern.h"
#include "compute/evolution/evo-layer.h"
#include "render/picture/evo-screen-picture.h"
#include "render/raster/evo-paint.h"
#include "render/style/evo-shading.h"
#include "support/support.h"

#include <stdio.h>

#define WIDTH 3840
#define HEIGHT 2160
#define RUNS 41
#define PLACES 12

static EvoColour pixels[(size_t) WIDTH * HEIGHT];

static int compare (const void *one, const void *other) {
  return (*(const double *) one > *(const double *) other) -
         (*(const double *) one < *(const double *) other);
}

static double median_ms (void (*job) (const EvoView *), const EvoView *view) {
  double times[RUNS];
  for (size_t i = 0; i < RUNS; i++) {
    const gint64 start = g_get_monotonic_time ();
    job (view);
    times[i] = (double) (g_get_monotonic_time () - start) / 1000;
  }
  qsort (times, RUNS, sizeof *times, compare);
  return times[RUNS / 2];
}

static void clear (const EvoView *view) {
  memset (pixels, (int) (pixels[WIDTH] + 1), sizeof pixels);
}
static void paint (const EvoView *view) {
  evo_paint (view, (EvoLevel){0}, 2, pixels, NULL);
}
static void paint_alone (const EvoView *view) {
  evo_paint (view, (EvoLevel){0}, 1, pixels, NULL);
}
static void render (const EvoView *view) {
  evo_screen_picture_free (evo_screen_picture_render (view, NULL));
}

/* Aims at the most detailed of several places, and returns its share of detail. */
static double aim (EvoView *view, EvoCell p, const EvoStencil *move, unsigned steps) {
  g_autoptr (EvoGrid) one = evo_grid_new_single (1);
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (one, p, move);
  *view = (EvoView){evo_evolution_new (seed, steps),
                    evo_palette_new (EVO_SCHEME_LIGHT, p),
                    .camera = EVO_CAMERA_INIT,
                    WIDTH,
                    HEIGHT,
                    .density = 1};
  g_autoptr (GRand) random = g_rand_new_with_seed (p);
  double best = -1;
  for (int i = 0; i < PLACES; i++) {
    g_auto (EvoPoint) at = {0};
    g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
    g_auto (EvoRect) rect = {0};
    evo_detail_find (view->pattern, steps, 1, random, &at);
    evo_camera_set_cell_pixels (&camera, view->pattern, 1);
    evo_camera_place (&camera, view->pattern, &at, 0, 0);
    evo_camera_get_rect (&camera, view->pattern, WIDTH, HEIGHT, &rect);
    g_autoptr (EvoGrid) cells = evo_grid_new_from_rect (view->pattern, &rect);
    const double detail = detail_of (cells, p);
    if (detail > best)
      evo_camera_set (&view->camera, &camera);
    best = MAX (best, detail);
  }
  return best;
}

static void compare_waves (EvoCell p, unsigned degree, gboolean with_orbit) {
  g_autoptr (EvoGroup) group = evo_group_new (p, degree);
  g_autoptr (GArray) waves = evo_waves_new_list ();
  g_auto (EvoView) evolution = EVO_VIEW_INIT, curve = EVO_VIEW_INIT;
  evo_wave_list_orbit (evo_wave_of_point (group->fq, group->points[group->count / 2].at),
                       group->fq->units, waves);
  g_array_set_size (waves, with_orbit ? waves->len : 1);
  aim (&evolution, p, EVO_PLUS, 12);
  evo_view_set (&curve, &evolution);
  evo_pattern_unref (curve.pattern);
  curve.pattern = evo_wave_pattern_new (group->fq, waves, 1);
  evo_camera_set_cell_pixels (&curve.camera, curve.pattern, 1);
  const double theirs = median_ms (paint, &evolution), ours = median_ms (paint, &curve);
  printf ("| %u^%u | %u | %.1f ms | %.1f ms | %.2f |\n", p, degree, waves->len, ours, theirs,
          ours / theirs);
}

/* The slower of the middle and a tip, for a layer or a power with so many digits in base p. */
static double time_digits (EvoCell k, EvoCell p, unsigned digits) {
  g_autoptr (GRand) random = g_rand_new_with_seed (k);
  g_auto (fmpz) number = 0;
  fmpz_set_ui (&number, 1);
  for (unsigned i = 1; i < digits; i++) {
    fmpz_mul_ui (&number, &number, p);
    fmpz_add_ui (&number, &number,
                 i + 8 >= digits ? p - 1U : (ulong) g_rand_int_range (random, 0, p));
  }
  g_auto (EvoView)
      view = {k == p ? evo_layer_new (p, &number) : evo_digit_power_new (k, EVO_PLUS, &number),
              evo_palette_new (EVO_SCHEME_LIGHT, k),
              .camera = EVO_CAMERA_INIT,
              WIDTH,
              HEIGHT,
              .density = 1};
  double slowest = 0;
  for (slong side = -1; side <= 0; side++) {
    g_auto (EvoPoint) at = {0};
    fmpz_sub_ui (&at.x, &number, WIDTH);
    fmpz_mul_si (&at.x, &at.x, side);
    evo_camera_set_cell_pixels (&view.camera, view.pattern, 1);
    evo_camera_place (&view.camera, view.pattern, &at, 0, 0);
    const double time = median_ms (paint, &view);
    slowest = MAX (slowest, time);
  }
  return slowest;
}

static void compare_digits (EvoCell k, EvoCell p) {
  g_auto (EvoView) evolution = EVO_VIEW_INIT;
  aim (&evolution, p, EVO_PLUS, 12);
  const double theirs = median_ms (paint, &evolution), shallow = time_digits (k, p, 12),
               deep = time_digits (k, p, 1000);
  printf ("| %s mod %u | %.1f ms | %.1f ms | %.2f | %.1f |\n", k == p ? "a layer" : "a power", k,
          shallow, deep, deep / shallow, deep / theirs);
}

/* A cell has a pixel, and the cells beside which the styles are timed have the same move. */
static void compare_styles (EvoCell p, const char *move, gboolean turned) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  aim (&view, p, &evo_stencil_find (move)->stencil, 1000);
  view.ramp = evo_palette_new (EVO_SCHEME_LIGHT, EVO_RAMP_SHADES + 1);
  const double upright = median_ms (paint, &view);
  view.camera.turned = turned;
  view.camera.hexagonal = g_str_equal (move, "hex");
  printf ("| %s%s | %u | %.1f ms |", move, turned ? ", turned" : "", p, upright);
  for (view.style = EVO_STYLE_CELLS; view.style < EVO_STYLES; view.style++) {
    view.finish.grain = evo_style_get_grain (view.style, p);
    if (view.style == EVO_STYLE_TILES && view.camera.hexagonal)
      printf (" |");
    else
      printf (" %.1f |", median_ms (paint, &view) / upright);
  }
  printf ("\n");
}

static void compare_all_styles (void) {
  printf ("| move | p | square cells | its own cells ÷ those | tiles ÷ | quilt ÷ | relief ÷ | "
          "stars ÷ |\n"
          "|---|---|---|---|---|---|---|---|\n");
  for (int way = 0; way < 3; way++)
    for (EvoCell p = 3; p <= 31; p += 28)
      compare_styles (p, way < 2 ? "plus" : "hex", way == 1);
}

/* With an argument, it times the styles. */
int main (int argc, char **argv) {
  static const EvoCell primes[] = {2, 3, 5, 7, 11, 13};
  if (argc > 1) {
    compare_all_styles ();
    return 0;
  }
  printf ("| p | detail | step 12 | step 1000 | 1000 ÷ 12 | ÷ memset | one thread ÷ two | as a "
          "new frame |\n"
          "|---|---|---|---|---|---|---|---|\n");
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++) {
    g_auto (EvoView) shallow = EVO_VIEW_INIT, deep = EVO_VIEW_INIT;
    const double shallow_detail = aim (&shallow, primes[i], EVO_PLUS, 12),
                 deep_detail = aim (&deep, primes[i], EVO_PLUS, 1000);
    const double twelve = median_ms (paint, &shallow), thousand = median_ms (paint, &deep);
    printf ("| %u | %.0f%%, %.0f%% | %.1f ms | %.1f ms | %.2f | %.1f | %.1f | %.1f ms |\n",
            primes[i], 100 * shallow_detail, 100 * deep_detail, twelve, thousand, thousand / twelve,
            thousand / median_ms (clear, NULL), median_ms (paint_alone, &deep) / thousand,
            median_ms (render, &deep));
  }
  printf (
      "\n| field | waves | their sum | an evolution | sum ÷ evolution |\n|---|---|---|---|---|\n");
  compare_waves (4093, 1, FALSE);
  compare_waves (2, 5, TRUE);
  compare_waves (2, 20, FALSE);
  compare_waves (2, 20, TRUE);
  printf ("\n| pattern | depth 12 | depth 1000 | 1000 ÷ 12 | ÷ an evolution "
          "|\n|---|---|---|---|---|\n");
  const EvoCell moduli[][2] = {{2, 2}, {3, 3}, {7, 7}, {4, 2}, {8, 2}, {9, 3}};
  for (size_t i = 0; i < G_N_ELEMENTS (moduli); i++)
    compare_digits (moduli[i][0], moduli[i][1]);
  return 0;
}
