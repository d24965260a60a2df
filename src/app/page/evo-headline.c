#include "app/page/evo-headline.h"

#include "app/base/evo-busy-bar.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/canvas/evo-view-facts.h"
#include "report/evo-cell-names.h"

#define UNASKED_CELLS 300000000 /* so many are checked without being asked for, in about 0.1 s */
#define SETTLE_MS 120           /* so that a moving slider has the cores for its frames */
#define MOST_WINDOW_SIDE 512

struct _EvoHeadline {
  GtkBox parent;
  GtkLabel *headline, *setting, *notation, *details, *method;
  GtkWidget *go_to_light, *buttons, *count_all;
  EvoBusyBar *busy;
  GtkWidget *in_detail, *echo;
  EvoViewFacts *facts;

  EvoCanvas *canvas;
  EvoFindings asked;
  EvoFindings found;  /* zeroed until `asked` is answered */
  EvoWorker *patient; /* for finite patterns; it waits before it starts */
  EvoWorker *prompt;  /* for all else; it starts at once */
};

G_DEFINE_FINAL_TYPE (EvoHeadline, evo_headline, GTK_TYPE_BOX)

static guint light_chosen_signal;

void evo_headline_show (EvoHeadline *self, const EvoReport *report) {
  evo_ui_show_text (self->headline, report->headline);
  evo_ui_show_text (self->setting, report->setting);
  evo_ui_show_text (self->details, report->details);
  evo_ui_show_text (self->method, report->method);
  gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");
  gtk_widget_remove_css_class (self->echo, "stale");
  gtk_widget_set_visible (self->go_to_light, FALSE);
}

void evo_headline_set_stale (EvoHeadline *self) {
  gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
  gtk_widget_add_css_class (self->echo, "stale");
}

void evo_headline_set_canvas (EvoHeadline *self, EvoCanvas *canvas) {
  evo_view_facts_show (self->facts, canvas);
}

GtkWidget *evo_headline_get_details (EvoHeadline *self) {
  return self->in_detail;
}

GtkWidget *evo_headline_get_echo (EvoHeadline *self) {
  return self->echo;
}

static const EvoNonzeroCell *get_light (const EvoHeadline *self, guint index) {
  return &g_array_index (self->found.check->lights, EvoNonzeroCell, index);
}

static void offer_five_lights (EvoHeadline *self) {
  g_object_set (self->go_to_light, "visible", TRUE, "sensitive", TRUE, NULL);
  GtkWidget *button = gtk_widget_get_first_child (self->buttons);
  for (guint i = 0; i < 5; i++, button = gtk_widget_get_next_sibling (button)) {
    g_autofree char *place = evo_name_cell (&get_light (self, i)->at),
                    *tip = g_strdup_printf (_ ("Go to the light of %u at %s"),
                                            get_light (self, i)->value, place);
    evo_ui_set_tip (button, tip);
  }
}

static void on_go (EvoHeadline *self, GtkWidget *button) {
  g_auto (EvoPoint) light = {0};
  guint index = 0;
  while ((button = gtk_widget_get_prev_sibling (button)) != NULL)
    index++;
  evo_point_set (&light, &get_light (self, index)->at);
  g_signal_emit (self, light_chosen_signal, 0, &light);
}

static void find (void *findings, EvoProgress *progress) {
  evo_findings_find (findings, progress);
}

static void on_found (void *job, void *owner) {
  EvoHeadline *self = owner;
  const EvoFindings *found = &self->found;
  evo_findings_clear (&self->found);
  self->found = *(EvoFindings *) job;
  *(EvoFindings *) job = (EvoFindings){0};
  evo_headline_show (self, &found->report);
  evo_ui_show_text (self->notation, NULL);
  if (found->notation != NULL)
    g_object_set (self->notation, "label", found->notation, "use-markup", TRUE, "visible", TRUE,
                  NULL);
  if (found->check != NULL && fmpz_equal_ui (&found->check->lit, 5) &&
      evo_stencil_is_plus (&found->scene->stencil))
    offer_five_lights (self);
  gtk_widget_set_visible (self->count_all, found->could_count);
  gtk_widget_queue_draw (GTK_WIDGET (self->canvas));
}

static void findings_free (void *findings) {
  evo_findings_clear (findings);
  g_free (findings);
}

static void start (EvoHeadline *self, EvoWorker *worker, uint64_t most_cells) {
  EvoFindings *findings = g_new (EvoFindings, 1);
  *findings = (EvoFindings){evo_scene_ref (self->asked.scene), evo_pattern_ref (self->asked.cells),
                            .most_cells = most_cells};
  evo_rect_set (&findings->window, &self->asked.window);
  evo_worker_submit (worker, findings);
}

static void on_count_all (EvoHeadline *self) {
  gtk_widget_set_visible (self->count_all, FALSE);
  start (self, self->prompt, EVO_MAX_CHECKED_CELLS);
}

static void on_cancelled (EvoHeadline *self) {
  gtk_widget_set_visible (self->count_all, self->found.could_count);
}

static void find_middle (const EvoView *view, const EvoPattern *cells, EvoRect *window) {
  g_auto (EvoPoint) middle = {0};
  g_auto (EvoRect) near = {0};
  evo_camera_get_rect (&view->camera, cells, view->width, view->height, window);
  evo_camera_get_cell (&view->camera, cells, 0, 0, &middle);
  evo_rect_set_corners (&near, &middle, &middle);
  evo_rect_grow (&near, MOST_WINDOW_SIDE / 2);
  evo_rect_intersect (window, &near);
}

/* The two scenes must have the same cells. Their colours and cameras do not affect the findings. */
static gboolean has_same_findings (const EvoScene *scene, const EvoScene *other) {
  if (scene->chart != other->chart || scene->lights != other->lights ||
      scene->both != other->both || scene->style != other->style)
    return FALSE;
  for (const EvoField *field = scene->kind->fields; field->name != NULL; field++)
    if (!evo_scene_equal_in (scene, other, field))
      return FALSE;
  return TRUE;
}

void evo_headline_find (EvoHeadline *self, EvoCanvas *canvas) {
  const EvoSceneViewer *viewer = evo_scene_viewer_of (canvas);
  const EvoScene *scene = evo_scene_viewer_get_scene (viewer);
  const EvoView *view = evo_canvas_get_view (canvas);
  if (scene == NULL || evo_canvas_get_pattern (canvas) == NULL)
    return;
  EvoPattern *cells = evo_chart_has_own_cells (scene->chart) ? evo_canvas_get_pattern (canvas)
                                                             : evo_scene_viewer_get_clicks (viewer);
  const gboolean is_finite = evo_pattern_get_bounds (cells) != NULL,
                 is_of_chart = scene->chart != NULL && scene->chart->find != NULL;
  g_auto (EvoRect) window = {0};
  if (!is_finite && !is_of_chart && view == NULL)
    return;
  if (!is_finite && !is_of_chart)
    find_middle (view, cells, &window);
  if (cells == self->asked.cells && evo_rect_equal (&window, &self->asked.window) &&
      has_same_findings (scene, self->asked.scene))
    return;
  self->canvas = canvas;
  evo_scene_replace (&self->asked.scene, scene);
  evo_pattern_set (&self->asked.cells, cells);
  evo_rect_set (&self->asked.window, &window);
  evo_findings_clear (&self->found);
  self->found = (EvoFindings){0};
  gtk_widget_set_sensitive (self->go_to_light, FALSE);
  const gboolean is_slow = is_finite && !is_of_chart;
  if (is_slow)
    evo_headline_set_stale (self);
  evo_worker_cancel (is_slow ? self->prompt : self->patient);
  start (self, is_slow ? self->patient : self->prompt, UNASKED_CELLS);
}

const EvoFindings *evo_headline_get_findings (EvoHeadline *self) {
  return self->found.scene != NULL ? &self->found : NULL;
}

gboolean evo_headline_is_busy (EvoHeadline *self) {
  return evo_worker_is_busy (self->prompt);
}

static void evo_headline_dispose (GObject *object) {
  EvoHeadline *self = EVO_HEADLINE (object);
  g_clear_pointer (&self->patient, evo_worker_free);
  g_clear_pointer (&self->prompt, evo_worker_free);
  evo_findings_clear (&self->asked);
  evo_findings_clear (&self->found);
  G_OBJECT_CLASS (evo_headline_parent_class)->dispose (object);
}

static void evo_headline_class_init (EvoHeadlineClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_headline_dispose;
  light_chosen_signal = evo_ui_add_signal_with (class, "light-chosen");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page/headline.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, headline);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, setting);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, notation);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, details);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, method);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, go_to_light);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, buttons);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, in_detail);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, echo);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, count_all);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, busy);
  gtk_widget_class_bind_template_child (widget_class, EvoHeadline, facts);
  gtk_widget_class_bind_template_callback (widget_class, on_go);
  gtk_widget_class_bind_template_callback (widget_class, on_count_all);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
}

static void evo_headline_init (EvoHeadline *self) {
  static const EvoWorkerKind patient = {find, on_found, findings_free, .delay_ms = SETTLE_MS},
                             prompt = {find, on_found, .free = findings_free};
  self->patient = evo_ui_new_worker (&patient, self);
  self->prompt = evo_ui_new_worker (&prompt, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_busy_bar_watch (self->busy, self->prompt);
}
