#include "app/canvas/evo-celebration.h"

#include "render/marks/evo-glow.h"

#include <math.h>

#define DURATION_MS 1800
#define GREEN 0xff2ec27e /* of a tick; gold would look like lights coming on */
#define WAVE_WIDTH 0.5   /* as a part of the way from the middle to the corners */
#define MOST_TILES 1000

static EvoPlace locate_tile (const EvoView *view, size_t cell) {
  EvoPlace at = {0};
  evo_view_locate_place (view, view->tiling->places[cell], &at.x, &at.y);
  return at;
}

static void draw_on_tiles (cairo_t *cr, const EvoView *view, double progress) {
  const EvoBoard *board = &view->tiling->board;
  const EvoBox box = evo_view_locate_rect (view, &view->tiling->home);
  const double farthest = hypot (box.right - box.left, box.bottom - box.top) / 2,
               crest = progress * (1 + 2 * WAVE_WIDTH) - WAVE_WIDTH;
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++) {
    const EvoPlace at = locate_tile (view, cell);
    const double out = hypot (at.x - (box.left + box.right) / 2, at.y - (box.top + box.bottom) / 2),
                 height = 1 - fabs (out / farthest - crest) / WAVE_WIDTH;
    if (height > 0 && evo_board_has_cell (board, cell))
      evo_glow_draw_halo (cr, view, at, 1.5 * height * evo_view_get_cell_pixels (view), GREEN);
  }
}

static void decorate (AdwAnimation *animation, cairo_t *cr, EvoCanvas *canvas) {
  const EvoView *view = evo_canvas_get_view (canvas);
  const double progress = adw_animation_get_value (animation);
  if (adw_animation_get_state (animation) != ADW_ANIMATION_PLAYING)
    return;
  if (view->tiling != NULL && evo_board_count_cells (&view->tiling->board) <= MOST_TILES)
    draw_on_tiles (cr, view, progress);
  else
    evo_glow_draw_halo (cr, view, (EvoPlace){view->width / 2.0, view->height / 2.0},
                        sin (progress * G_PI) * view->height, GREEN);
}

static void redraw (double progress, void *canvas) {
  gtk_widget_queue_draw (canvas);
}

AdwAnimation *evo_celebration_attach (EvoCanvas *canvas) {
  AdwAnimation *animation =
      adw_timed_animation_new (GTK_WIDGET (canvas), 0, 1, DURATION_MS,
                               adw_callback_animation_target_new (redraw, canvas, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (animation), ADW_LINEAR);
  g_object_set_data_full (G_OBJECT (canvas), "evo-celebration", animation, g_object_unref);
  g_signal_connect_object (canvas, "decorate", G_CALLBACK (decorate), animation, G_CONNECT_SWAPPED);
  return animation;
}
