#include "app/curve/evo-curve-page.h"

#include "app/canvas/evo-navigation.h"
#include "app/curve/evo-hasse-view.h"
#include "app/curve/evo-point-counts.h"
#include "app/curve/evo-point-picker.h"
#include "app/curve/evo-superposition.h"
#include "app/widgets/evo-palette-picker.h"
#include "compute/curve/evo-wave-sum.h"
#include "render/marks/evo-marks.h"
#include "render/view/evo-twist.h"
#include "report/evo-curve-report.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/curve/evo-curve-edits.h"
#include "scene/kinds/curve/evo-kind-curve.h"

#define TURN_MS 700
#define QUARTER_TURN 1 /* anticlockwise, among the symmetries */

struct _EvoCurvePage {
  EvoPage parent;
  EvoCanvas *canvas;
  EvoSlider *modulus, *degree;
  EvoPointCounts *counts;
  GtkSwitch *orbit, *all;
  EvoPointPicker *picker;
  AdwBin *points; /* the picker's place in the column */
  EvoHasseView *hasse;
  EvoSuperposition *superposition;
  GtkLabel *curve_facts, *point_facts;
  GtkGrid *symmetries;
  GtkWidget *law, *terms_row, *all_row, *lay_it;
  GtkToggleButton *adding, *superposing;
  GtkSpinButton *multiple;
  EvoPalettePicker *palette;
  GtkOrientable *panes;

  EvoSceneViewer *viewer;
  EvoWorker *counter;
  AdwAnimation *animation;
  EvoGroup *group;    /* NULL until the first is counted */
  EvoProjective base; /* the point whose multiples are stepped through */
  EvoScene *chosen;   /* the last scene on show that did not add up every wave, or NULL */
  /* The last change of the chosen point, for the arrow, the sum and the animation. The scene holds
   * only its result. */
  EvoCurveStep move;
  gboolean awaits_frame; /* the move is animated when its frame comes */
};

G_DEFINE_FINAL_TYPE (EvoCurvePage, evo_curve_page, EVO_TYPE_PAGE)

/* The canvas tells of no new view while the Hasse charts stand in its place. */
static void on_shown (void *owner) {
  EvoCurvePage *self = owner;
  evo_headline_find (evo_page_get_headline (self), self->canvas);
  evo_palette_picker_show (self->palette, evo_scene_viewer_get_scene (self->viewer),
                           evo_canvas_get_pattern (self->canvas));
}

/* Frames one period. */
static void decorate (EvoCurvePage *self, cairo_t *cr) {
  g_auto (EvoRect) period = {0};
  evo_scene_get_period (evo_scene_viewer_get_scene (self->viewer), &period);
  if (!evo_rect_is_within (&period, 1) && self->move.turning == NULL)
    evo_marks_draw_box (cr, evo_canvas_get_view (self->canvas), &period);
}

static void animate (double progress, void *data) {
  EvoCurvePage *self = data;
  cairo_matrix_t twist;
  if (progress == 1)
    self->move.turning = NULL;
  if (self->move.turning != NULL)
    evo_twist_get (self->move.turning, progress, &twist);
  evo_canvas_set_twist (self->canvas, self->move.turning != NULL ? &twist : NULL);
  evo_point_picker_set_progress (self->picker, progress, self->move.turning);
}

/* The new pattern starts out turned back, which makes it look like the old one. */
static void on_frame_shown (EvoCurvePage *self) {
  if (!self->awaits_frame || evo_worker_is_busy (evo_scene_viewer_get_worker (self->viewer)) ||
      evo_canvas_get_frame (self->canvas)->view.pattern !=
          evo_canvas_get_view (self->canvas)->pattern)
    return;
  self->awaits_frame = FALSE;
  animate (0, self);
  adw_animation_play (self->animation);
}

static void set_move (EvoCurvePage *self, EvoCurveStep move) {
  adw_animation_skip (self->animation);
  g_free (self->move.sum);
  self->move = move;
  self->awaits_frame = move.turning != NULL || !evo_projective_equal (move.from, move.to);
  gtk_toggle_button_set_active (self->adding, FALSE);
  gtk_toggle_button_set_active (self->superposing, FALSE);
}

static void set_base (EvoCurvePage *self, EvoProjective point) {
  self->base = point;
  evo_ui_show_number (self->multiple, self, 1, 1,
                      MAX (evo_group_find_order (self->group, point), 1));
}

/* A single wave gets no list of terms, unless the user has made it a sum with a factor. */
static void show_terms (EvoCurvePage *self, const EvoScene *scene) {
  g_autoptr (GArray) waves = evo_scene_list_chosen_waves (scene);
  const EvoCurveParameters *curve = evo_scene_as_curve (scene);
  if (scene->kind == &evo_kind_wave_sum || (waves->len == 1 && (curve == NULL || !curve->summed)))
    g_array_set_size (waves, 0);
  evo_superposition_show (self->superposition, waves, self->group->fq);
  gtk_widget_set_visible (self->terms_row, waves->len > 0);
}

/* The group must be that of the scene. */
static void show_point (EvoCurvePage *self, const EvoScene *scene, gboolean is_new_group) {
  const EvoFq *fq = self->group->fq;
  const EvoProjective point = evo_scene_get_point (scene, fq);
  if (is_new_group || !evo_projective_equal (point, self->move.to)) {
    set_move (self, (EvoCurveStep){point, .to = point});
    set_base (self, point);
  }
  g_autofree char *name = evo_curve_describe_point (fq, point),
                  *facts = evo_describe_group_point (self->group, point, "\n");
  g_autofree char *sum = self->move.sum != NULL ? g_strconcat (self->move.sum, " = ", name, NULL)
                                                : g_strdup_printf ("P = %s", name);
  evo_point_picker_show (self->picker, evo_scene_list_summed_points (scene),
                         scene->chart == &evo_chart_clock, self->move.from, point, sum);
  gtk_label_set_text (self->point_facts, facts);
  gtk_widget_set_sensitive (GTK_WIDGET (self->symmetries), !evo_curve_is_trivial (point));
  gtk_widget_set_sensitive (self->lay_it, !evo_curve_is_trivial (point));
  gtk_widget_set_sensitive (self->law, !evo_curve_is_node (fq->p, point));
  show_terms (self, scene);
}

/* Whether the points on show are those of the scene's field, and will stay so. */
static gboolean is_ready (EvoCurvePage *self) {
  return self->group != NULL && evo_scene_is_over (evo_page_get_scene (self), self->group->fq) &&
         evo_document_is_settled (evo_page_get_document (self));
}

/* The page takes ownership of `step.sum`. */
static void move_to (EvoCurvePage *self, EvoCurveStep step, gboolean superposed) {
  set_move (self, step);
  evo_edit_choose_point (evo_page_stop_for_edit (self), self->group->fq, step.to, superposed);
}

static void on_picked (EvoCurvePage *self, const EvoProjective *picked) {
  if (!is_ready (self))
    return;
  g_autoptr (GError) error = NULL;
  EvoCurveStep step = {*picked, .to = *picked};
  if (gtk_toggle_button_get_active (self->adding) &&
      !evo_curve_step_add (self->group->fq, self->move.to, *picked, &step, &error)) {
    evo_ui_notify (GTK_WIDGET (self), "%s", error->message);
    return;
  }
  set_base (self, step.to);
  move_to (self, step, gtk_toggle_button_get_active (self->superposing));
}

static void ask_for_point (GtkToggleButton *asking, GtkToggleButton *other, const char *request) {
  if (!gtk_toggle_button_get_active (asking))
    return;
  gtk_toggle_button_set_active (other, FALSE);
  evo_ui_notify (GTK_WIDGET (asking), "%s", request);
}

static void on_adding_toggled (EvoCurvePage *self) {
  ask_for_point (self->adding, self->superposing, _ ("Click the point to add"));
}

static void on_superposing_toggled (EvoCurvePage *self) {
  ask_for_point (self->superposing, self->adding, _ ("Click the point whose wave is to be added"));
}

static void on_multiple_changed (EvoCurvePage *self) {
  if (!is_ready (self))
    return;
  const unsigned times = (unsigned) gtk_spin_button_get_value_as_int (self->multiple);
  move_to (self, evo_curve_step_to_multiple (self->group->fq, self->move.to, self->base, times),
           FALSE);
}

/* The group law gives the new point, while the edit moves the pattern itself. The two must agree:
 * if they did not, show_point() would drop the sum. */
static void turn_by (EvoCurvePage *self, const EvoSymmetry *symmetry) {
  EvoFq *fq = self->group->fq;
  const EvoCurveStep step = evo_curve_step_turn (fq, self->move.to, symmetry);
  set_base (self, step.to);
  set_move (self, step);
  evo_edit_move_waves (evo_page_stop_for_edit (self), fq, symmetry);
}

static void turn_about_middle (EvoCurvePage *self, const EvoSymmetry *symmetry) {
  if (!is_ready (self))
    return;
  turn_by (self, symmetry);

  /* The pattern turns about (0, 0), so that belongs in the middle. */
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  const EvoView *view = evo_canvas_get_view (self->canvas);
  if (view == NULL || (fmpq_is_zero (&view->camera.x) && fmpq_is_zero (&view->camera.y)))
    return;
  evo_camera_set (&camera, &view->camera);
  evo_camera_place (&camera, view->pattern, &(EvoPoint){0, 0}, 0, 0);
  evo_canvas_set_camera (self->canvas, &camera);
}

static void on_symmetry (EvoCurvePage *self, GObject *button) {
  turn_about_middle (self, g_object_get_data (button, "evo-symmetry"));
}

static void on_quarter_turn (EvoCurvePage *self) {
  turn_about_middle (self, &evo_symmetries[QUARTER_TURN]);
}

static void on_degree_changed (EvoCurvePage *self) {
  evo_edit_set_degree (evo_page_stop_for_edit (self), evo_slider_get_small (self->degree));
}

static void on_orbit_toggled (EvoCurvePage *self) {
  const gboolean summed = gtk_switch_get_active (self->orbit);
  if (is_ready (self))
    evo_edit_sum_orbits (evo_page_stop_for_edit (self), self->group->fq, summed);
  else
    evo_ui_show (self->orbit, self, "active", evo_scene_sums_orbits (evo_page_get_scene (self)),
                 NULL);
}

static void on_all_toggled (EvoCurvePage *self) {
  const gboolean summed = gtk_switch_get_active (self->all);
  if (!summed && self->chosen != NULL)
    evo_edit_resume_waves (evo_page_stop_for_edit (self), self->chosen);
  else
    evo_edit_sum_all (evo_page_stop_for_edit (self), summed);
  if (summed) /* to where its Play button is */
    evo_column_go_back (evo_page_get_column (self));
}

typedef struct {
  EvoCell p;
  unsigned degree;
  EvoGroup *group;
  EvoClock *clock;
} Count;

static void count_points (void *job, EvoProgress *progress) {
  Count *count = job;
  count->group = evo_group_new (count->p, count->degree);
  if (evo_clock_exists (count->p, count->degree))
    count->clock = evo_clock_new (count->group);
}

static void on_counted (void *job, void *owner) {
  EvoCurvePage *self = owner;
  Count *count = job;
  if (!evo_scene_is_over (evo_page_get_scene (self), count->group->fq))
    return;
  G_GNUC_UNUSED g_autoptr (EvoGroup) old = self->group;
  g_autofree char *facts = evo_describe_group (count->group),
                  *field = evo_describe_field (count->group->fq);
  if (count->degree > 1)
    evo_text_add (&facts, "\n", "%s", field);
  self->group = evo_group_ref (count->group);
  gtk_label_set_text (self->curve_facts, facts);
  evo_point_picker_set_group (self->picker, self->group, g_steal_pointer (&count->clock));
  show_point (self, evo_page_get_scene (self), TRUE);
}

static void count_free (void *job) {
  g_clear_pointer (&((Count *) job)->group, evo_group_unref);
  g_free (((Count *) job)->clock);
  g_free (job);
}

static void evo_curve_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoCurvePage *self = EVO_CURVE_PAGE (page);
  const EvoCurveParameters *curve = evo_scene_as_curve (scene);
  const gboolean sums_all = scene->kind == &evo_kind_wave_sum;
  const unsigned degree = evo_scene_get_degree (scene),
                 summable = evo_fq_fit_degree (scene->modulus, EVO_MAX_SUMMED_FIELD),
                 most =
                     sums_all ? summable : evo_fq_fit_degree (scene->modulus, EVO_MAX_FIELD_SIZE);
  evo_slider_set_limits (self->degree, 1, &(fmpz){most});
  evo_slider_set_stretch (self->degree, &(fmpz){1}, &(fmpz){MAX (most - 1, 1)});
  evo_slider_set_small (self->degree, degree);
  gtk_widget_set_sensitive (GTK_WIDGET (self->degree), most > 1);
  evo_ui_show (self->orbit, self, "active", evo_scene_sums_orbits (scene), NULL);
  evo_ui_show (self->all, self, "active", sums_all, NULL);
  g_autofree char *limit = g_strdup_printf (_ ("For a field of up to %d"), EVO_MAX_SUMMED_FIELD);
  g_object_set (self->all_row, "sensitive", degree <= summable, "subtitle",
                degree <= summable ? _ ("And see the fractal appear") : limit, NULL);
  evo_point_counts_show (self->counts, scene->modulus);
  evo_scene_actions_enable_toggle (evo_page_get_actions (page), "summed",
                                   curve != NULL && curve->waves != NULL && !curve->summed);
  evo_scene_actions_enable_toggle (evo_page_get_actions (page), "clock",
                                   evo_clock_exists (scene->modulus, degree));
}

static void on_arranged (EvoCurvePage *self) {
  const gboolean in_row =
      gtk_orientable_get_orientation (self->panes) == GTK_ORIENTATION_HORIZONTAL;
  gtk_box_set_homogeneous (GTK_BOX (self->panes), in_row);
  gtk_widget_set_vexpand (GTK_WIDGET (self->picker), in_row);
}

/* A phone has no room for two pictures, so there the points stand among the controls. Either way a
 * lesson may leave them out. */
static void place_picker (EvoCurvePage *self) {
  GtkWidget *picker = GTK_WIDGET (self->picker), *points = GTK_WIDGET (self->points);
  const gboolean in_column = evo_page_layout_is_cramped (evo_page_get_layout (EVO_PAGE (self)));
  gtk_widget_set_visible (picker, evo_column_wants (evo_page_get_column (self), points));
  gtk_widget_set_visible (points, in_column && !gtk_widget_get_visible (GTK_WIDGET (self->hasse)));
  if (in_column == (adw_bin_get_child (self->points) != NULL))
    return;
  g_autoptr (GtkWidget) kept = g_object_ref (picker);
  if (in_column)
    gtk_box_remove (GTK_BOX (self->panes), kept);
  adw_bin_set_child (self->points, in_column ? kept : NULL);
  if (!in_column)
    gtk_box_prepend (GTK_BOX (self->panes), kept);
}

static void evo_curve_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoCurvePage *self = EVO_CURVE_PAGE (page);
  if (scene->kind != &evo_kind_wave_sum)
    evo_scene_replace (&self->chosen, scene);
  gtk_widget_set_visible (GTK_WIDGET (self->hasse), scene->chart == &evo_chart_hasse);
  if (scene->chart == &evo_chart_hasse)
    evo_hasse_view_show (self->hasse, scene->modulus);
  place_picker (self);
  evo_scene_viewer_show (self->viewer, scene, reframed);
  if (self->group != NULL && evo_scene_is_over (scene, self->group->fq))
    show_point (self, scene, FALSE);
  else
    evo_worker_submit (self->counter,
                       g_memdup2 (&(Count){scene->modulus, .degree = evo_scene_get_degree (scene)},
                                  sizeof (Count)));
}

static void evo_curve_page_dispose (GObject *object) {
  EvoCurvePage *self = EVO_CURVE_PAGE (object);
  g_clear_pointer (&self->viewer, evo_scene_viewer_free);
  g_clear_pointer (&self->counter, evo_worker_free);
  g_clear_pointer (&self->group, evo_group_unref);
  evo_scene_replace (&self->chosen, NULL);
  g_clear_pointer (&self->move.sum, g_free);
  g_clear_object (&self->animation);
  G_OBJECT_CLASS (evo_curve_page_parent_class)->dispose (object);
}

static void evo_curve_page_class_init (EvoCurvePageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_curve_page_dispose;
  EVO_PAGE_CLASS (class)->id = EVO_PAGE_CURVE;
  EVO_PAGE_CLASS (class)->show_controls = evo_curve_page_show_controls;
  EVO_PAGE_CLASS (class)->show_scene = evo_curve_page_show_scene;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("curve/curve-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, canvas);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, picker);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, hasse);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, superposition);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, curve_facts);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, point_facts);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, symmetries);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, law);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, superposing);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, degree);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, counts);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, orbit);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, all);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, terms_row);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, all_row);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, lay_it);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, adding);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, multiple);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, panes);
  gtk_widget_class_bind_template_child (widget_class, EvoCurvePage, points);
  gtk_widget_class_bind_template_callback (widget_class, on_frame_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_quarter_turn);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
  gtk_widget_class_bind_template_callback (widget_class, on_adding_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_multiple_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_superposing_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_degree_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_orbit_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_all_toggled);
}

static void add_symmetry_buttons (EvoCurvePage *self) {
  static const char *const faces[] = {"0°",
                                      "object-rotate-left-symbolic",
                                      "180°",
                                      "object-rotate-right-symbolic",
                                      "object-flip-horizontal-symbolic",
                                      "object-flip-vertical-symbolic",
                                      "evo-flip-rising-symbolic",
                                      "evo-flip-falling-symbolic"};
  for (int i = 0; i < EVO_SYMMETRIES; i++) {
    GtkWidget *button = g_object_new (
        GTK_TYPE_BUTTON, g_str_has_suffix (faces[i], "°") ? "label" : "icon-name", faces[i], NULL);
    evo_ui_set_tip (button, _ (evo_symmetries[i].title));
    g_object_set_data (G_OBJECT (button), "evo-symmetry", (void *) &evo_symmetries[i]);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_symmetry), self);
    gtk_grid_attach (self->symmetries, button, i % 4, i / 4, 1, 1);
  }
}

static void evo_curve_page_init (EvoCurvePage *self) {
  static const EvoWorkerKind counting = {count_points, on_counted, count_free, .grace_ms = 500};
  gtk_widget_init_template (GTK_WIDGET (self));
  self->counter = evo_worker_new (&counting, self);
  self->viewer = evo_scene_viewer_new (self->canvas, on_shown, self);
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self->canvas), 0, 1, TURN_MS,
                               adw_callback_animation_target_new (animate, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_CUBIC);
  evo_slider_set_title (self->modulus, _ ("Colours"));
  evo_slider_set_moduli (self->modulus, N_ ("the curve"));
  evo_slider_set_title (self->degree, _ ("Degree"));
  gtk_widget_set_tooltip_text (
      GTK_WIDGET (self->degree),
      _ ("Each degree makes the field larger, and gives the curve new points"));
  evo_navigation_attach (self->canvas, NULL, NULL);
  evo_page_set_panes (EVO_PAGE (self), self->panes);
  g_signal_connect_swapped (evo_page_get_layout (EVO_PAGE (self)), "arranged",
                            G_CALLBACK (on_arranged), self);
  g_signal_connect_swapped (evo_page_get_column (self), "suited", G_CALLBACK (place_picker), self);
  evo_page_add_canvas (EVO_PAGE (self), self->canvas);
  add_symmetry_buttons (self);
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
}
