#include "app/quiet/evo-nullity-map.h"

#include "app/base/evo-busy-bar.h"
#include "app/canvas/evo-navigation.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/page/evo-page.h"
#include "render/figure/evo-legend.h"
#include "render/marks/evo-marks.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "scene/kinds/quiet/evo-quiet-edits.h"

#define FIRST_SIGHT 20 /* boards a side, few enough to read their numbers */

struct _EvoNullityMap {
  GtkBox parent;
  EvoCanvas *map_canvas;
  GtkDrawingArea *legend;
  EvoBusyBar *busy;

  EvoSceneViewer *viewer;
};

G_DEFINE_FINAL_TYPE (EvoNullityMap, evo_nullity_map, GTK_TYPE_BOX)

void evo_nullity_map_show (EvoNullityMap *self, const EvoScene *scene, gboolean reframed) {
  evo_scene_viewer_show (self->viewer, scene, reframed);
}

EvoCanvas *evo_nullity_map_get_canvas (EvoNullityMap *self) {
  return self->map_canvas;
}

static void on_press (const EvoPoint *cell, int times, void *owner) {
  EvoNullityMap *self = owner;
  if (!evo_rect_contains (evo_pattern_get_bounds (evo_canvas_get_pattern (self->map_canvas)), cell))
    return;
  const EvoBoard rules = evo_scene_get_map_rules (evo_scene_viewer_get_scene (self->viewer)),
                 board =
                     evo_board_with_size (&rules, fmpz_get_ui (&cell->y), fmpz_get_ui (&cell->x));
  evo_canvas_set_cursor (self->map_canvas, cell);
  evo_edit_choose_quiet_board (evo_page_stop_for_edit (self), &board, 0);
}

/* Outlines the board that is open. */
static void decorate (EvoNullityMap *self, cairo_t *cr) {
  const EvoQuietParameters *quiet = evo_scene_as_quiet (evo_scene_viewer_get_scene (self->viewer));
  if (quiet != NULL && quiet->board.kind == EVO_BOARD_RECTANGLE)
    evo_marks_draw_box (cr, evo_canvas_get_view (self->map_canvas),
                        &(EvoRect){(slong) quiet->board.columns, (slong) quiet->board.rows, 1, 1});
}

static void on_frame_shown (EvoNullityMap *self) {
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
}

static void draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (EVO_NULLITY_MAP (data)->map_canvas);
  if (frame != NULL)
    evo_legend_draw (cr, frame->view.palette, width, height);
}

static void evo_nullity_map_dispose (GObject *object) {
  g_clear_pointer (&EVO_NULLITY_MAP (object)->viewer, evo_scene_viewer_free);
  G_OBJECT_CLASS (evo_nullity_map_parent_class)->dispose (object);
}

static void evo_nullity_map_class_init (EvoNullityMapClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_nullity_map_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("quiet/nullity-map.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoNullityMap, map_canvas);
  gtk_widget_class_bind_template_child (widget_class, EvoNullityMap, legend);
  gtk_widget_class_bind_template_child (widget_class, EvoNullityMap, busy);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_shown);
}

static void evo_nullity_map_init (EvoNullityMap *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->legend, draw_legend, self, NULL);
  self->viewer = evo_scene_viewer_new (self->map_canvas, NULL, NULL);
  evo_busy_bar_watch (self->busy, evo_scene_viewer_get_worker (self->viewer));
  evo_canvas_set_extents (self->map_canvas, &(EvoRect){1, 1, FIRST_SIGHT, FIRST_SIGHT},
                          &(EvoRect){0});
  evo_navigation_attach (self->map_canvas, on_press, self);
}
