#include "render/picture/evo-spotlight.h"

#include "render/colour/evo-draw.h"
#include "render/marks/evo-marks.h"

#define DIMMING 0.72

EvoScreenPicture *evo_spotlight_render (const EvoView *view, EvoPattern *copy,
                                        EvoProgress *progress) {
  g_auto (EvoView) alone = EVO_VIEW_INIT;
  evo_view_set (&alone, view);
  evo_view_set_content (&alone, &(EvoView){copy, view->palette, .camera = view->camera});
  return evo_screen_picture_render (&alone, progress);
}

/* The diamond passes through the outer corners of the cells along the copy's edge. */
static void add_diamond (cairo_t *cr, const EvoView *view, const EvoRect *bounds) {
  g_auto (EvoPoint) middle = {0};
  g_auto (fmpq) radius = EVO_FRACTION_ZERO, x = EVO_FRACTION_ZERO, y = EVO_FRACTION_ZERO,
                pixel = EVO_FRACTION_ZERO;
  EvoPlace at = {0};
  fmpz_fdiv_q_2exp (&middle.x, &bounds->width, 1);
  fmpz_add (&middle.y, &middle.x, &bounds->y);
  fmpz_add_ui (fmpq_numref (&radius), &middle.x, 1);
  fmpz_add (&middle.x, &middle.x, &bounds->x);
  evo_view_locate (view, &middle, &at.x, &at.y);
  evo_camera_measure (&view->camera, view->pattern, &x, &y, &pixel);
  fmpq_div (&radius, &radius, &pixel);
  evo_marks_add_diamond (cr, view, at, evo_fraction_to_double (&radius, EVO_FAR));
}

void evo_spotlight_draw (cairo_t *cr, const EvoView *view, const EvoScreenPicture *copy) {
  const EvoRect *bounds = evo_pattern_get_bounds (copy->view.pattern);
  evo_draw_set_colour (cr, view->palette->colours[0], DIMMING);
  cairo_paint (cr);
  cairo_save (cr);
  add_diamond (cr, view, bounds);
  cairo_clip (cr);
  evo_screen_picture_draw (copy, cr, view);
  cairo_restore (cr);
  add_diamond (cr, view, bounds);
  evo_draw_outlined (cr, view->palette->colours[0], 2 * view->density);
}
