#include "app/page/evo-notices.h"

#include "app/canvas/evo-lens.h"
#include "render/marks/evo-glow.h"
#include "report/evo-view-report.h"

struct _EvoNotices {
  GtkBox parent;
  GtkWidget *selection_bar, *lost, *level_bar, *zoom_to_steps;
  GtkLabel *selection_label, *level_label;
  EvoLens *lens;
  EvoCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (EvoNotices, evo_notices, GTK_TYPE_BOX)

static void show_selection (EvoNotices *self) {
  const EvoRect *rect = evo_canvas_get_selection (self->canvas);
  g_autofree char *size = evo_describe_cell_count (rect);
  gtk_widget_set_visible (self->selection_bar, !evo_rect_is_empty (rect));
  evo_ui_show_text (self->selection_label, size);
}

static void show_level (EvoNotices *self, const EvoScreenPicture *frame) {
  const EvoLevel level = frame->level;
  g_autofree char *shown = evo_level_describe (level, frame->view.pattern),
                  *text = g_strdup_printf (_ ("Finer than the screen: %s"), shown);
  const gboolean is_finer = level.kind != EVO_LEVEL_CELLS || level.coarser > 0,
                 has_lens =
                     is_finer && !frame->view.glows && !evo_pattern_is_sparse (frame->view.pattern);
  evo_ui_show_text (self->level_label, text);
  gtk_widget_set_visible (self->level_bar, is_finer);
  gtk_widget_set_visible (GTK_WIDGET (self->lens), has_lens);
  if (has_lens)
    evo_lens_show (self->lens, frame);
  gtk_widget_set_visible (self->zoom_to_steps, level.coarser > 0 && !frame->view.glows);
}

/* Whether to say that the pattern is out of sight. A blank frame may be as it should: a board's
 * empty tiles are there to be clicked, and lights are mostly off, with marks that point to the
 * rest. */
static gboolean is_lost (EvoNotices *self, const EvoScreenPicture *frame) {
  const EvoView *view = &frame->view;
  if (view->tiling == NULL && evo_rounded_cells_suit (view) &&
      evo_canvas_get_view (self->canvas) != NULL && evo_canvas_shows_some_of_home (self->canvas))
    return FALSE;
  return frame->is_blank && !evo_canvas_shows_whole (self->canvas) &&
         (!view->glows || view->tiling != NULL);
}

void evo_notices_show (EvoNotices *self, EvoCanvas *canvas) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas);
  self->canvas = canvas;
  show_selection (self);
  gtk_widget_set_visible (self->lost, frame != NULL && is_lost (self, frame));
  if (frame != NULL)
    show_level (self, frame);
}

static void on_deselect (EvoNotices *self) {
  evo_canvas_set_selection (self->canvas, &(EvoRect){0});
}

static void evo_notices_class_init (EvoNoticesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page/notices.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, lens);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, selection_bar);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, lost);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, level_bar);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, zoom_to_steps);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, selection_label);
  gtk_widget_class_bind_template_child (widget_class, EvoNotices, level_label);
  gtk_widget_class_bind_template_callback (widget_class, on_deselect);
}

static void evo_notices_init (EvoNotices *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
