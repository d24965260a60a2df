#include "app/board/evo-big-clicks.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-navigation.h"
#include "app/page/evo-page.h"
#include "compute/evolution/evo-evolution.h"
#include "render/marks/evo-marks.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"

#define P 3
#define REACH (P - 1) /* of step 1, from its centre */
#define SIDE (2 * REACH + 1)
#define ROOM (2 * P * P - 1) /* the side of step 2 */
#define PAD_HEIGHT 220

struct _EvoBigClicks {
  AdwBin parent;
  EvoCanvas *pad;
  EvoPattern *step;
  EvoRect landed; /* the last copy, or empty */
};

G_DEFINE_FINAL_TYPE (EvoBigClicks, evo_big_clicks, ADW_TYPE_BIN)

/* In step 1, which has (0, 0) at its centre. */
static EvoPoint locate (size_t cell) {
  return (EvoPoint){(slong) (cell % SIDE) - REACH, (slong) (cell / SIDE) - REACH};
}

static EvoPoint find_centre_of_copy (const EvoLiveBoard *board, size_t cell) {
  const EvoPoint at = locate (cell);
  return (EvoPoint){(slong) board->shape.columns / 2 + P * at.x,
                    (slong) board->shape.rows / 2 + P * at.y};
}

/* No copy reaches another's centre, so the clicks there count the copies: each adds c_3 = 2, which
 * is its own inverse. */
static void show (EvoBigClicks *self, const EvoScene *scene) {
  const EvoLiveBoard *board = evo_scene_get_live_board (scene);
  const gboolean suits = board->modulus == P && evo_stencil_is_plus (&scene->stencil) &&
                         MIN (board->shape.rows, board->shape.columns) >= ROOM;
  gtk_widget_set_visible (GTK_WIDGET (self), suits);
  if (!suits || board->clicks == NULL)
    self->landed = (EvoRect){0};
  if (!suits)
    return;
  g_autoptr (EvoGrid) made = evo_grid_new (SIDE, SIDE), owed = evo_grid_new (SIDE, SIDE);
  for (size_t cell = 0; cell < made->rows * made->columns; cell++) {
    const EvoPoint at = locate (cell), centre = find_centre_of_copy (board, cell);
    made->cells[cell] = (EvoCell) (evo_sparse_grid_get (board->clicks, centre.x, centre.y) *
                                   evo_evolution_centre (P) % P);
    owed->cells[cell] =
        (EvoCell) ((evo_pattern_get_cell (self->step, &at) + P - made->cells[cell]) % P);
  }
  g_autoptr (EvoPattern) clicks = evo_grid_to_pattern (made, P),
                         rings = evo_grid_to_pattern (owed, P);
  g_autoptr (EvoPalette) palette = evo_theme_get_palette (&scene->colouring, P, 0);
  evo_canvas_set_content (self->pad, &(EvoView){clicks, palette, .screen.rounded = TRUE});
  evo_canvas_set_preview (self->pad, rings, FALSE);
}

static void on_press (const EvoPoint *at, int times, void *owner) {
  EvoBigClicks *self = owner;
  size_t cell = 0;
  if (!evo_board_find_cell (&(EvoBoard){SIDE, .columns = SIDE}, at, &cell))
    return;
  const EvoPoint centre =
      find_centre_of_copy (evo_scene_get_live_board (evo_page_get_scene (self)), cell);
  g_autoptr (EvoPattern) step = evo_evolution_new_single (P, (EvoCell) ((P + times) % P), 1),
                         copy = evo_shift_new (step, &centre);
  self->landed = (EvoRect){centre.x - REACH, centre.y - REACH, SIDE, SIDE};
  evo_edit_stamp (evo_page_stop_for_edit (self), copy);
}

static void outline_copy (EvoBigClicks *self, cairo_t *cr, EvoCanvas *clicks) {
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) && !evo_rect_is_empty (&self->landed))
    evo_marks_draw_box (cr, evo_canvas_get_view (clicks), &self->landed);
}

void evo_big_clicks_attach (EvoBigClicks *self, EvoCanvas *clicks) {
  g_signal_connect_object (clicks, "decorate", G_CALLBACK (outline_copy), self, G_CONNECT_SWAPPED);
}

static void evo_big_clicks_finalize (GObject *object) {
  evo_pattern_unref (EVO_BIG_CLICKS (object)->step);
  G_OBJECT_CLASS (evo_big_clicks_parent_class)->finalize (object);
}

static void evo_big_clicks_class_init (EvoBigClicksClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_big_clicks_finalize;
}

static void evo_big_clicks_init (EvoBigClicks *self) {
  self->step = evo_evolution_new_single (P, 1, 1);
  self->pad = g_object_new (EVO_TYPE_CANVAS, "name", "pad", "height-request", PAD_HEIGHT, "vexpand",
                            FALSE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->pad), "pane");
  evo_ui_set_accessible_name (self->pad, _ ("A small board of big clicks"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->pad));
  evo_navigation_attach_fixed (self->pad, on_press, self);
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
