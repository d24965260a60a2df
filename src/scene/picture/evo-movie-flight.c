#include "scene/picture/evo-movie-flight.h"

#include "scene/evo-scene-build.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define TIP_FROM_TOP 0.06 /* of the height */
/* A cell of the seed is this many times as wide as the first view, to hide its neighbours. */
#define TIP_VIEW_CELLS 4
#define SPARE_LEVELS 4
#define LOOPS_FLOWN 2 /* after which the camera starts again */

void evo_flight_clear (EvoFlight *self) {
  evo_camera_clear (&self->first);
  evo_camera_clear (&self->last);
}

void evo_flight_aim (EvoFlight *self, const EvoScene *scene, const EvoView *view) {
  g_auto (EvoView) fitted = EVO_VIEW_INIT;
  evo_view_set (&fitted, view);
  evo_pattern_set (&fitted.pattern, view->lights != NULL ? view->lights : view->pattern);
  evo_view_fit (&fitted, NULL);
  evo_camera_set (&self->first, &fitted.camera);
  evo_camera_set (&self->last, &fitted.camera);
  if (scene->camera != NULL) {
    evo_camera_aim (&self->last, scene->camera);
    const EvoImageSize size = scene->image.size;
    evo_style_hold_colours (view->style, &self->last, size.width, size.height);
    evo_camera_resize (&self->last, size.width, size.height, view->width, view->height);
  } else if (!evo_rect_is_empty (&scene->region)) {
    evo_camera_fit (&self->last, view->pattern, &scene->region, view->width, view->height);
  }
}

/* The first view lies so close to the place that each level which a style weighs shows nothing
 * else. Returns the step whose cell is as wide as that view, or 0 if there is no such place. */
static unsigned enter_recurrence (EvoFlight *self, const EvoScene *scene, EvoImageSize size) {
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene);
  EvoRecurrence found = {EVO_SPOT_INIT, 0, 0};
  g_auto (fmpz) pixels = 0;
  const gboolean is_found = evo_recurrence_find (seed, scene->toward, &found);
  const unsigned step = found.step + found.period + SPARE_LEVELS + (unsigned) n_clog (64, self->p);
  fmpq_swap (&self->last.x, &found.at.x);
  fmpq_swap (&self->last.y, &found.at.y);
  evo_spot_clear (&found.at);
  self->period = found.period;
  evo_camera_aim (&self->first, &self->last);
  evo_number_set_power (&pixels, self->p, step);
  fmpz_mul_ui (&pixels, &pixels, (ulong) MAX (size.width, size.height));
  fmpq_set_fmpz_frac (&self->first.unit, &(fmpz){1}, &pixels);
  return is_found ? step : 0;
}

static void enter_tip (EvoFlight *self, const EvoPoint *tip, EvoImageSize size) {
  self->period = 1;
  fmpq_set_si (&self->last.x, tip->x, 1);
  fmpq_set_si (&self->last.y, tip->y, 1);
  evo_camera_aim (&self->first, &self->last);
  fmpq_set_si (&self->first.unit, 1, (ulong) (TIP_VIEW_CELLS * MAX (size.width, size.height)));
  evo_camera_pan (&self->first, self->first.turned ? -round ((0.5 - TIP_FROM_TOP) * size.width) : 0,
                  -round ((0.5 - TIP_FROM_TOP) * size.height));
}

gboolean evo_flight_loop (EvoFlight *self, EvoScene *scene, gboolean into_tip, EvoImageSize size,
                          GError **error) {
  const unsigned across =
      (unsigned) fmpz_clog_ui (&(fmpz){(slong) 8 * (size.width + size.height)}, scene->modulus) +
      SPARE_LEVELS;
  EvoPoint tip = {0};
  if (scene->kind->prepare_loop == NULL || scene->erasures > 0 || scene->lights ||
      !scene->kind->prepare_loop (scene, across, &tip))
    return evo_refuse (error, _ ("a zoom that loops needs the clicks of an evolution; for any "
                                 "other pattern, say where to zoom to"));
  if (!evo_scene_validate (scene, error))
    return FALSE;
  self->p = scene->modulus;
  self->last.zoom = self->last.style_side = 0;
  fmpq_zero (&self->last.unit);
  const unsigned step = into_tip ? 0 : enter_recurrence (self, scene, size);
  if (step == 0 && !into_tip && scene->toward != NULL)
    return evo_refuse (error,
                       _ ("no place near there has detail that recurs; choose one inside the "
                          "pattern, or fewer colours"));
  if (step == 0)
    enter_tip (self, &tip, size);
  return scene->kind->prepare_loop (scene, across + step + LOOPS_FLOWN * self->period, &tip);
}

double evo_flight_count_octaves (const EvoFlight *self) {
  double dx = 0, dy = 0;
  return self->period > 0 ? self->period * log2 (self->p)
                          : fabs (evo_camera_compare (&self->last, &self->first, &dx, &dy));
}

static void mix (fmpq *result, const fmpq *first, const fmpq *last, const fmpq *share_of_first) {
  fmpq_sub (result, first, last);
  fmpq_mul (result, result, share_of_first);
  fmpq_add (result, result, last);
}

/* The zoom is at an even pace about one fixed point. So the middle and the pixel's size are both
 * the same mix of their first and last values. */
void evo_flight_get_camera (const EvoFlight *self, double way, EvoCamera *camera) {
  g_auto (fmpq) first = EVO_FRACTION_ZERO, last = EVO_FRACTION_ZERO, share = EVO_FRACTION_ZERO;
  evo_camera_aim (camera, &self->last);
  if (self->period == 0 && way == 1)
    return;
  evo_camera_get_pixel (&self->first, &first);
  evo_camera_get_pixel (&self->last, &last);
  camera->zoom = 0;
  if (self->period > 0) {
    fmpq_set_si (&camera->unit, 1, self->p);
    fmpq_pow_si (&camera->unit, &camera->unit, (slong) way % LOOPS_FLOWN * self->period);
    evo_fraction_set_double (&share, (float) pow (self->p, -fmod (way, 1) * self->period));
    fmpq_mul (&share, &share, &camera->unit);
  } else {
    const double octaves = evo_fraction_log2 (&last) - evo_fraction_log2 (&first);
    const double whole = round (way * octaves);
    evo_camera_get_pixel (&(EvoCamera){.unit = first, .zoom = (int) -whole * EVO_OCTAVE}, &share);
    evo_fraction_set_double (&camera->unit, (float) exp2 (way * octaves - whole));
    fmpq_mul (&share, &share, &camera->unit);
    fmpq_sub (&share, &share, &last);
    fmpq_sub (&camera->unit, &first, &last);
    if (fabs (octaves) < 1)
      evo_fraction_set_double (&share, 1 - way);
    else
      fmpq_div (&share, &share, &camera->unit);
  }
  mix (&camera->unit, &first, &last, &share);
  mix (&camera->x, &self->first.x, &self->last.x, &share);
  mix (&camera->y, &self->first.y, &self->last.y, &share);
}
