#include "app/board/evo-lay-panel.h"

#include "app/base/evo-play-button.h"
#include "app/page/evo-page.h"
#include "app/widgets/evo-grid-editor.h"
#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"

#include <math.h>

#define MAX_SIDE 8192 /* of an evolution; step 1 of the largest prime fits */
#define BEAT_MS 33
#define PLAY_SECONDS 5 /* about how long a pattern takes, at the speed first offered */
#define SLOWEST_USUAL_SPEED 5

struct _EvoLayPanel {
  EvoPaneRow parent;
  GtkToggleButton *of_evolution, *of_grid, *play;
  GtkSpinButton *step, *k0;
  EvoGridEditor *grid;
  GtkLabel *problem;
  GtkWidget *buttons, *ways, *transport;
  GtkRange *speed; /* log10 of the clicks in a second */

  EvoGrid *own;    /* the user's own pattern: a tool, and no part of the scene */
  GArray *changes; /* EvoGridChanges to it, queued for `editor` */
  EvoWorker *editor;
  double due; /* the fraction of a click left over from the last beat */
};

G_DEFINE_FINAL_TYPE (EvoLayPanel, evo_lay_panel, EVO_TYPE_PANE_ROW)

static guint stamp_changed_signal, laid_signal;

static const EvoLiveBoard *board_of (EvoLayPanel *self) {
  return evo_scene_get_live_board (evo_page_get_scene (self));
}

static EvoPattern *chosen_pattern (EvoLayPanel *self, GError **error) {
  const EvoScene *scene = evo_page_get_scene (self);
  if (gtk_toggle_button_get_active (self->of_grid))
    return evo_grid_to_pattern_with (self->own, scene->modulus, &scene->stencil);
  if (!evo_prime_require (scene->modulus, _ ("evolution"), error) ||
      !evo_stencil_check_prime (&scene->stencil, scene->modulus, error))
    return NULL;
  g_autoptr (EvoGrid) k0 =
      evo_grid_new_single ((EvoCell) gtk_spin_button_get_value_as_int (self->k0));
  g_autoptr (EvoPattern) seed = evo_grid_to_pattern_with (k0, scene->modulus, &scene->stencil);
  return evo_evolution_new (seed, (unsigned) gtk_spin_button_get_value_as_int (self->step));
}

EvoPattern *evo_lay_panel_place (EvoLayPanel *self, const EvoPoint *middle) {
  g_autoptr (EvoPattern) pattern = chosen_pattern (self, NULL);
  if (pattern == NULL)
    return NULL;
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  g_auto (EvoPoint) shift = {0};
  fmpz_sub_si (&shift.x, &middle->x, fmpz_get_si (&bounds->x) + fmpz_get_si (&bounds->width) / 2);
  fmpz_sub_si (&shift.y, &middle->y, fmpz_get_si (&bounds->y) + fmpz_get_si (&bounds->height) / 2);
  return evo_shift_new (pattern, &shift);
}

static void on_choice_changed (EvoLayPanel *self) {
  g_autoptr (GError) error = NULL;
  g_autoptr (EvoPattern) pattern = chosen_pattern (self, &error);
  g_autofree char *name =
      gtk_toggle_button_get_active (self->of_grid)
          ? g_strdup_printf ("%zu×%zu", self->own->rows, self->own->columns)
          : g_strdup_printf (_ ("Step %d"), gtk_spin_button_get_value_as_int (self->step));
  evo_pane_row_set_value (self, name);
  evo_ui_show_error (self->problem, error);
  gtk_widget_set_sensitive (self->ways, pattern != NULL);
  g_signal_emit (self, stamp_changed_signal, 0);
}

void evo_lay_panel_show (EvoLayPanel *self, const EvoScene *scene) {
  const double reach = (double) MAX (evo_stencil_reach (&scene->stencil), 1);
  const double last_step = floor (log (MAX_SIDE / 2.0 / reach) / log (scene->modulus) + 1e-9);
  gtk_widget_set_visible (self->transport, evo_scene_get_live_board (scene)->owed != NULL);
  evo_ui_show_number (self->k0, self, gtk_spin_button_get_value (self->k0), 1, scene->modulus - 1);
  evo_ui_show_number (self->step, self, gtk_spin_button_get_value (self->step), 0, last_step);
  evo_grid_editor_show (self->grid, self->own, scene);
  on_choice_changed (self);
}

typedef struct {
  EvoGrid *grid;
  EvoGridChange change;
  EvoCell modulus;
} OwnEdit;

static void change_own (void *job, EvoProgress *progress) {
  OwnEdit *edit = job;
  g_autoptr (EvoGrid) old = edit->grid;
  edit->grid = evo_grid_change (old, &edit->change, edit->modulus);
}

static void start_next_change (EvoLayPanel *self) {
  if (self->changes->len == 0 || evo_worker_is_busy (self->editor))
    return;
  const OwnEdit edit = {evo_grid_ref (self->own), g_array_index (self->changes, EvoGridChange, 0),
                        evo_page_get_scene (self)->modulus};
  g_array_remove_index (self->changes, 0);
  evo_worker_submit (self->editor, g_memdup2 (&edit, sizeof edit));
}

static void on_own_changed (void *job, void *owner) {
  EvoLayPanel *self = owner;
  evo_grid_replace (&self->own, ((OwnEdit *) job)->grid);
  evo_lay_panel_show (self, evo_page_get_scene (self));
  start_next_change (self);
}

static void own_edit_free (void *job) {
  evo_grid_unref (((OwnEdit *) job)->grid);
  g_free (job);
}

static void on_own_edited (EvoLayPanel *self, const EvoGridChange *change) {
  g_array_append_vals (self->changes, change, 1);
  start_next_change (self);
}

/* Lays the pattern in the middle of the board. A finite board grows to hold it, or becomes infinite
 * if it cannot. */
static void on_trace (EvoLayPanel *self) {
  g_autoptr (EvoPattern) pattern = chosen_pattern (self, NULL);
  if (pattern == NULL) /* the buttons follow the scene only once every edit is made */
    return;
  const EvoRect *bounds = evo_pattern_get_bounds (pattern);
  size_t rows = board_of (self)->shape.rows, columns = board_of (self)->shape.columns;
  if (rows > 0) {
    rows = MAX (rows, fmpz_get_ui (&bounds->height));
    columns = MAX (columns, fmpz_get_ui (&bounds->width));
  }
  if (MAX (rows, columns) > EVO_MAX_GRID_SIDE)
    rows = columns = 0;
  g_autoptr (EvoPattern) placed =
      evo_lay_panel_place (self, &(EvoPoint){(slong) columns / 2, (slong) rows / 2});
  evo_edit_trace (evo_page_stop_for_edit (self), placed, rows, columns,
                  board_of (self)->shape.wrap);
  const double clicks = fmpz_get_d (&bounds->width) * fmpz_get_d (&bounds->height) *
                        (evo_page_get_scene (self)->modulus - 1) / 4;
  gtk_range_set_value (self->speed, log10 (MAX (clicks / PLAY_SECONDS, SLOWEST_USUAL_SPEED)));
  g_signal_emit (self, laid_signal, 0);
}

gboolean evo_lay_panel_has_step (EvoLayPanel *self, unsigned step) {
  return step <= gtk_adjustment_get_upper (gtk_spin_button_get_adjustment (self->step));
}

void evo_lay_panel_trace_step (EvoLayPanel *self, unsigned step) {
  gtk_toggle_button_set_active (self->of_evolution, TRUE);
  gtk_spin_button_set_value (self->step, step);
  on_trace (self);
}

static void on_play (EvoLayPanel *self) {
  on_trace (self);
  gtk_toggle_button_set_active (self->play, TRUE);
}

static gboolean on_beat (void *data) {
  EvoLayPanel *self = data;
  if (!evo_document_is_settled (evo_page_get_document (self)))
    return TRUE;
  self->due += pow (10, gtk_range_get_value (self->speed)) * BEAT_MS / 1000;
  if (board_of (self)->owed == NULL)
    return FALSE;
  if (self->due >= 1)
    evo_edit_play (evo_page_get_document (self), (size_t) self->due);
  self->due -= floor (self->due);
  return TRUE;
}

static void on_step (EvoLayPanel *self) {
  evo_edit_play (evo_page_stop_for_edit (self), 1);
}

static void on_stop (EvoLayPanel *self) {
  evo_edit_stop_tracing (evo_page_stop_for_edit (self));
}

GtkWidget *evo_lay_panel_get_buttons (EvoLayPanel *self) {
  return self->buttons;
}

void evo_lay_panel_set_grid (EvoLayPanel *self, EvoGrid *grid) {
  evo_worker_cancel (self->editor);
  g_array_set_size (self->changes, 0);
  evo_grid_replace (&self->own, grid);
  gtk_toggle_button_set_active (self->of_grid, TRUE);
  evo_lay_panel_show (self, evo_page_get_scene (self));
}

static void evo_lay_panel_dispose (GObject *object) {
  EvoLayPanel *self = EVO_LAY_PANEL (object);
  g_clear_pointer (&self->editor, evo_worker_free);
  g_clear_pointer (&self->changes, g_array_unref);
  evo_grid_replace (&self->own, NULL);
  G_OBJECT_CLASS (evo_lay_panel_parent_class)->dispose (object);
}

static void evo_lay_panel_class_init (EvoLayPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_lay_panel_dispose;
  stamp_changed_signal = evo_ui_add_signal (class, "stamp-changed");
  laid_signal = evo_ui_add_signal (class, "laid");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("board/lay-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, of_evolution);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, of_grid);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, play);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, step);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, k0);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, grid);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, ways);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, buttons);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, transport);
  gtk_widget_class_bind_template_child (widget_class, EvoLayPanel, speed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_own_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_trace);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_bind_template_callback (widget_class, on_step);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void evo_lay_panel_init (EvoLayPanel *self) {
  static const EvoWorkerKind editing = {change_own, on_own_changed, .free = own_edit_free};
  self->editor = evo_ui_new_worker (&editing, self);
  self->changes = g_array_new (FALSE, FALSE, sizeof (EvoGridChange));
  self->own = evo_grid_new_single (1);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_play_button_attach (self->play, BEAT_MS, on_beat, self);
}
