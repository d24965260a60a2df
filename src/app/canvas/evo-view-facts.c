#include "app/canvas/evo-view-facts.h"

#include "report/evo-view-report.h"

#include <math.h>

struct _EvoViewFacts {
  GtkBox parent;
  GtkLabel *size_label, *scale_label;
  GtkWidget *size_button;
  EvoCanvas *canvas;
};

G_DEFINE_FINAL_TYPE (EvoViewFacts, evo_view_facts, GTK_TYPE_BOX)

/* A finite board's size leaves out the ghosts around it. */
static const EvoRect *get_size (const EvoScreenPicture *frame, EvoRect *board) {
  *board = evo_board_get_rect (&frame->view.board);
  return evo_board_is_finite (&frame->view.board) ? board
                                                  : evo_pattern_get_bounds (frame->view.pattern);
}

static char *describe_size (const EvoScreenPicture *frame, const EvoRect *bounds) {
  const EvoBoard *board = frame->view.tiling != NULL ? &frame->view.tiling->board : NULL;
  if (board != NULL && !evo_board_has_squares (board)) {
    size_t count = 0;
    for (size_t cell = 0; cell < evo_board_count_cells (board); cell++)
      count += (size_t) evo_board_has_cell (board, cell);
    return g_strdup_printf (evo_ngettext ("%zu cell", "%zu cells", count), count);
  }
  return bounds != NULL ? evo_describe_cell_count (bounds) : g_strdup (_ ("Infinitely many cells"));
}

static char *describe_zoom (const EvoView *view) {
  const double decades = evo_camera_get_cell_log2 (&view->camera, view->pattern) * log10 (2);
  if (fabs (decades) < 2.99)
    return g_strdup_printf (_ ("%.3g px per cell"), pow (10, decades));
  g_autofree char *exponent = evo_number_superscript (llround (decades));
  return g_strdup_printf (_ ("10%s px per cell"), exponent);
}

void evo_view_facts_show (EvoViewFacts *self, EvoCanvas *canvas) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas);
  EvoRect board = {0};
  if (frame == NULL)
    return;
  const EvoRect *bounds = get_size (frame, &board);
  g_autofree char *size = describe_size (frame, bounds), *zoom = describe_zoom (&frame->view);
  g_autofree char *level = evo_level_describe (frame->level, frame->view.pattern),
                  *scale = g_strconcat (zoom, " · ", level, NULL);
  self->canvas = canvas;
  evo_ui_show_text (self->size_label, size);
  evo_ui_show_text (self->scale_label, scale);
  gtk_widget_set_visible (self->size_button, bounds != NULL);
}

static void on_copy_size (EvoViewFacts *self) {
  EvoRect board = {0};
  const EvoRect *bounds =
      self->canvas != NULL ? get_size (evo_canvas_get_frame (self->canvas), &board) : NULL;
  if (bounds == NULL)
    return;
  g_autofree char *rows = evo_number_to_string (&bounds->height),
                  *columns = evo_number_to_string (&bounds->width),
                  *text = g_strconcat (rows, "x", columns, NULL);
  evo_ui_copy_text (GTK_WIDGET (self), text, _ ("Copied rows and columns, with every digit"));
}

static void evo_view_facts_class_init (EvoViewFactsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("canvas/view-facts.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoViewFacts, size_label);
  gtk_widget_class_bind_template_child (widget_class, EvoViewFacts, scale_label);
  gtk_widget_class_bind_template_child (widget_class, EvoViewFacts, size_button);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_size);
}

static void evo_view_facts_init (EvoViewFacts *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
