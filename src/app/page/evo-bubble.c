#include "app/page/evo-bubble.h"

#include "app/canvas/evo-scene-viewer.h"
#include "app/page/evo-page-layout.h"
#include "render/marks/evo-marks.h"
#include "render/picture/evo-spotlight.h"
#include "scene/findings/evo-cell-findings.h"

#include <math.h>

#define GRACE_MS 200

/* In logical pixels. */
#define SNAP_TO_LIGHT 14
#define CELLS_ARE_SEEN_FROM 6
#define LARGEST_ANCHOR 160.0

typedef struct {
  EvoView view;
  EvoPattern *clicks;
  EvoCellFindings findings;
  EvoScreenPicture *copy; /* a picture of `findings.copy`, or NULL */
} Probe;

struct _EvoBubble {
  GtkBox parent;
  GtkLabel *answer, *reason, *cell_label;
  GSList *canvases;
  EvoCanvas *pointed; /* or NULL */
  gboolean about_erasure;
  EvoWorker *prober;
  Probe shown;
};

G_DEFINE_FINAL_TYPE (EvoBubble, evo_bubble, GTK_TYPE_BOX)

static void probe_clear (Probe *probe) {
  evo_view_clear (&probe->view);
  evo_pattern_set (&probe->clicks, NULL);
  evo_cell_findings_clear (&probe->findings);
  g_clear_pointer (&probe->copy, evo_screen_picture_free);
}

static void probe_free (void *job) {
  probe_clear (job);
  g_free (job);
}

static void find_out (void *job, EvoProgress *progress) {
  Probe *probe = job;
  evo_cell_findings_answer (&probe->findings, &probe->view, probe->clicks);
  if (probe->findings.question == EVO_ASK_COPY)
    probe->copy = evo_spotlight_render (&probe->view, probe->findings.copy, progress);
}

static gboolean shows_cells (const EvoView *view) {
  return evo_view_get_cell_pixels (view) >= CELLS_ARE_SEEN_FROM * view->density;
}

/* The bubble keeps clear of what is outlined, unless that is huge. */
static void anchor (EvoBubble *self) {
  const EvoCellFindings *findings = &self->shown.findings;
  const EvoView *view = &self->shown.view;
  GtkWidget *layout = gtk_widget_get_parent (GTK_WIDGET (self));
  g_auto (EvoRect) outlined = {0};
  double x = 0, y = 0;
  evo_rect_set_corners (&outlined, &findings->at, &findings->at);
  evo_rect_grow (&outlined, findings->summands != NULL && !view->glows ? 1 : 0);
  const EvoBox box = evo_view_locate_rect (
      view, self->shown.copy != NULL ? evo_pattern_get_bounds (findings->copy) : &outlined);
  evo_view_locate (view, &findings->at, &x, &y);
  x = CLAMP (x, 0, view->width) / view->density;
  y = CLAMP (y, 0, view->height) / view->density;
  const double above = CLAMP (y - box.top / view->density, SNAP_TO_LIGHT, LARGEST_ANCHOR),
               below = CLAMP (box.bottom / view->density - y, SNAP_TO_LIGHT, LARGEST_ANCHOR);
  gtk_widget_translate_coordinates (GTK_WIDGET (self->pointed), layout, x, y - above, &x, &y);
  evo_page_layout_anchor_bubble (EVO_PAGE_LAYOUT (layout),
                                 (GdkRectangle){(int) x, (int) y, 0, (int) (above + below)});
}

static gboolean has_marks (const EvoBubble *self) {
  return gtk_widget_get_visible (GTK_WIDGET (self)) &&
         (self->shown.copy != NULL ||
          (self->shown.findings.summands != NULL && shows_cells (&self->shown.view)));
}

static void redraw_marks (EvoBubble *self) {
  for (const GSList *link = self->canvases; has_marks (self) && link != NULL; link = link->next)
    gtk_widget_queue_draw (link->data);
}

static void on_found_out (void *job, void *owner) {
  EvoBubble *self = owner;
  const Probe found = *(Probe *) job;
  g_auto (EvoReport) report = {0};
  redraw_marks (self);
  *(Probe *) job = self->shown;
  self->shown = found;
  evo_report_cell (&report, &found.findings, &found.view);
  evo_ui_show_text (self->answer, report.headline);
  evo_ui_show_text (self->reason, report.details);
  evo_ui_show_text (self->cell_label, report.setting);
  evo_ui_set_accessible_description (self->pointed,
                                     report.headline != NULL ? report.headline : report.setting);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  anchor (self);
  redraw_marks (self);
}

/* A light may be smaller than a pixel, so pointing near its mark counts as pointing at it. */
static gboolean snap_to_light (EvoCanvas *canvas, EvoPoint *cell) {
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas);
  const EvoView *view = evo_canvas_get_view (canvas);
  double x = 0, y = 0, light_x = 0, light_y = 0;
  if (frame == NULL || frame->marked_cells == NULL || frame->view.pattern != view->pattern ||
      shows_cells (view))
    return FALSE;
  evo_view_locate (view, cell, &x, &y);
  for (guint i = 0; i < frame->marked_cells->len; i++) {
    const EvoPoint *light = &g_array_index (frame->marked_cells, EvoNonzeroCell, i).at;
    evo_view_locate (view, light, &light_x, &light_y);
    if (hypot (x - light_x, y - light_y) < SNAP_TO_LIGHT * view->density) {
      evo_point_set (cell, light);
      return TRUE;
    }
  }
  return FALSE;
}

static gboolean has_cell (const EvoView *view, const EvoPoint *cell) {
  const EvoRect *bounds =
      evo_pattern_get_bounds (view->lights != NULL ? view->lights : view->pattern);
  size_t tile = 0;
  if (view->tiling != NULL)
    return evo_board_find_cell (&view->tiling->board, cell, &tile);
  return bounds == NULL || evo_rect_contains (bounds, cell);
}

/* FALSE if there is nothing worth saying, as on a board that is being played. */
static gboolean choose_question (EvoBubble *self, EvoCanvas *canvas, EvoCellFindings *findings) {
  const EvoScene *scene = evo_scene_viewer_get_scene (evo_scene_viewer_of (canvas));
  const EvoView *view = evo_canvas_get_view (canvas);
  if (!evo_canvas_get_pointed_cell (canvas, &findings->at))
    return FALSE;
  const gboolean on_light = snap_to_light (canvas, &findings->at);
  findings->scene = evo_scene_ref (scene);
  findings->question =
      self->about_erasure && !scene->lights ? EVO_ASK_ERASURE : evo_cell_question_choose (scene);
  if (findings->question == EVO_ASK_SUM && !on_light && !shows_cells (view))
    findings->question = EVO_ASK_VALUE;
  return has_cell (view, &findings->at) &&
         (findings->question != EVO_ASK_VALUE || !scene->kind->holds_board);
}

/* Of two canvases in sight, the one under the pointer is in use, or else the one with the focus. */
static gboolean is_in_use (EvoBubble *self, EvoCanvas *canvas) {
  for (const GSList *link = self->canvases; link != NULL; link = link->next)
    if (link->data != canvas && gtk_widget_get_mapped (link->data) &&
        (evo_canvas_has_pointer (link->data) ||
         (gtk_widget_is_focus (link->data) && !evo_canvas_has_pointer (canvas))))
      return FALSE;
  return gtk_widget_get_mapped (GTK_WIDGET (canvas));
}

static void on_pointed (EvoBubble *self, EvoCanvas *canvas) {
  if (canvas != self->pointed && !is_in_use (self, canvas))
    return;
  Probe *probe = g_memdup2 (&(Probe){.view = EVO_VIEW_INIT}, sizeof *probe);
  if (canvas != self->pointed)
    evo_worker_cancel (self->prober);
  if (!is_in_use (self, canvas) || !choose_question (self, canvas, &probe->findings)) {
    probe_free (probe);
    evo_worker_cancel (self->prober);
    redraw_marks (self);
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
    self->pointed = NULL;
    return;
  }
  self->pointed = canvas;
  evo_view_set (&probe->view, evo_canvas_get_view (canvas));
  evo_pattern_set (&probe->clicks, evo_scene_viewer_get_clicks (evo_scene_viewer_of (canvas)));
  evo_worker_submit (self->prober, probe);
}

static void outline (cairo_t *cr, const EvoView *view, const EvoPoint *cell) {
  evo_marks_draw_box (cr, view, &(EvoRect){cell->x, cell->y, 1, 1});
}

static void decorate (EvoBubble *self, cairo_t *cr, EvoCanvas *canvas) {
  const EvoCellFindings *findings = &self->shown.findings;
  const EvoView *view = evo_canvas_get_view (canvas);
  if (!has_marks (self) || !evo_pattern_has_same_scale (view->pattern, self->shown.view.pattern))
    return;
  if (self->shown.copy != NULL)
    evo_spotlight_draw (cr, view, self->shown.copy);
  else if (view->glows)
    outline (cr, view, &findings->at);
  else
    for (guint i = 0; i < findings->summands->len; i++)
      outline (cr, view, &g_array_index (findings->summands, EvoSummand, i).at);
}

void evo_bubble_watch (EvoBubble *self, EvoCanvas *canvas) {
  self->canvases = g_slist_prepend (self->canvases, canvas);
  g_signal_connect_object (canvas, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "unmap", G_CALLBACK (on_pointed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (canvas, "decorate", G_CALLBACK (decorate), self, G_CONNECT_SWAPPED);
}

void evo_bubble_ask_about_erasure (EvoBubble *self, gboolean asks) {
  self->about_erasure = asks;
}

static void evo_bubble_dispose (GObject *object) {
  EvoBubble *self = EVO_BUBBLE (object);
  g_clear_pointer (&self->prober, evo_worker_free);
  g_clear_slist (&self->canvases, NULL);
  probe_clear (&self->shown);
  G_OBJECT_CLASS (evo_bubble_parent_class)->dispose (object);
}

static void evo_bubble_class_init (EvoBubbleClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_bubble_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page/bubble.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoBubble, answer);
  gtk_widget_class_bind_template_child (widget_class, EvoBubble, reason);
  gtk_widget_class_bind_template_child (widget_class, EvoBubble, cell_label);
}

static void evo_bubble_init (EvoBubble *self) {
  static const EvoWorkerKind probing = {find_out, on_found_out, probe_free, .grace_ms = GRACE_MS};
  self->shown.view = EVO_VIEW_INIT;
  self->prober = evo_ui_new_worker (&probing, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
