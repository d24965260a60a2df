#include "app/puzzle/evo-level-list.h"

#include "app/page/evo-page.h"
#include "compute/puzzle/evo-solution.h"
#include "report/evo-cell-names.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-ladder.h"

typedef struct {
  int pars[EVO_LEVELS];
  char *names[EVO_LEVELS];
} Survey;

struct _EvoLevelList {
  EvoPaneRow parent;
  GtkListBox *level_rows;
  GtkWidget *banner, *next_level;
  GtkLabel *standing;

  EvoWorker *surveyor;
  int pars[EVO_LEVELS]; /* all 0 until the levels have been solved */
  GtkLabel *results[EVO_LEVELS];
  int next;
};

G_DEFINE_FINAL_TYPE (EvoLevelList, evo_level_list, EVO_TYPE_PANE_ROW)

static char *describe_result (EvoLevelList *self, int level) {
  const int par = self->pars[level],
            best = evo_ladder_get_best (evo_page_get_records (self), level);
  if (best == 0)
    return g_strdup_printf (_ ("Par %d"), par);
  return g_strdup_printf (best == par ? _ ("Par %d · best %d ★") : _ ("Par %d · best %d"), par,
                          best);
}

static void show_results (EvoLevelList *self) {
  int solved = 0;
  for (int level = 0; level < EVO_LEVELS; level++) {
    g_autofree char *result = describe_result (self, level);
    solved += evo_ladder_get_best (evo_page_get_records (self), level) > 0;
    if (self->results[level] != NULL)
      gtk_label_set_text (self->results[level], result);
  }
  g_autofree char *value = g_strdup_printf (_ ("%d of %d solved"), solved, EVO_LEVELS);
  evo_pane_row_set_value (self, value);
}

static void show (EvoLevelList *self, const EvoScene *scene) {
  EvoRecords *records = evo_page_get_records (self);
  const int level = evo_ladder_find (scene);
  evo_ladder_record (records, scene);
  self->next = evo_ladder_find_next (records, level);
  g_autofree char *standing = level >= 0 ? g_strdup_printf (_ ("Level %d"), level + 1) : NULL,
                  *result =
                      level >= 0 && self->pars[level] > 0 ? describe_result (self, level) : NULL,
                  *label = g_strdup_printf (level >= 0 ? _ ("Next: Level %d") : _ ("Play Level %d"),
                                            self->next + 1);
  if (result != NULL)
    evo_text_add (&standing, " · ", "%s", result);
  evo_ui_show_text (self->standing, standing);
  g_object_set (self->next_level, "label", label, "visible",
                level < 0 || evo_puzzle_is_solved (evo_scene_get_puzzle (scene)), NULL);
  show_results (self);
}

static void survey_levels (void *job, EvoProgress *progress) {
  Survey *survey = job;
  for (int level = 0; level < EVO_LEVELS; level++) {
    g_auto (EvoPuzzle) puzzle = {0};
    evo_ladder_begin (level, &puzzle);
    g_autoptr (EvoSolution) solution = evo_solution_new (&puzzle, NULL, NULL);
    survey->pars[level] = (int) solution->fewest.presses;
    survey->names[level] = evo_name_board (&puzzle.board);
    if (puzzle.modulus > 2)
      evo_text_add (&survey->names[level], " · ", _ ("%u colours"), puzzle.modulus);
  }
}

static void on_surveyed (void *job, void *owner) {
  const Survey *survey = job;
  EvoLevelList *self = owner;
  for (int level = 0; level < EVO_LEVELS; level++) {
    g_autofree char *title = g_strdup_printf (_ ("Level %d"), level + 1);
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle",
                                      survey->names[level], "activatable", TRUE, NULL);
    self->pars[level] = survey->pars[level];
    self->results[level] = GTK_LABEL (gtk_label_new (NULL));
    adw_action_row_add_suffix (row, GTK_WIDGET (self->results[level]));
    gtk_list_box_append (self->level_rows, GTK_WIDGET (row));
  }
  show (self, evo_page_get_scene (self));
}

static void survey_free (void *job) {
  for (int level = 0; level < EVO_LEVELS; level++)
    g_free (((Survey *) job)->names[level]);
  g_free (job);
}

static void open_level (EvoLevelList *self, int level) {
  evo_edit_open_level (evo_page_stop_for_edit (self), level);
  evo_column_go_back (evo_page_get_column (self));
  gtk_widget_grab_focus (GTK_WIDGET (evo_page_get_canvas (evo_page_of (self))));
}

static void on_level_chosen (EvoLevelList *self, GtkListBoxRow *row) {
  open_level (self, gtk_list_box_row_get_index (row));
}

static void on_next_level (EvoLevelList *self) {
  open_level (self, self->next);
}

GtkWidget *evo_level_list_get_banner (EvoLevelList *self) {
  return self->banner;
}

static void evo_level_list_dispose (GObject *object) {
  g_clear_pointer (&EVO_LEVEL_LIST (object)->surveyor, evo_worker_free);
  G_OBJECT_CLASS (evo_level_list_parent_class)->dispose (object);
}

static void evo_level_list_class_init (EvoLevelListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_level_list_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("puzzle/level-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoLevelList, level_rows);
  gtk_widget_class_bind_template_child (widget_class, EvoLevelList, banner);
  gtk_widget_class_bind_template_child (widget_class, EvoLevelList, next_level);
  gtk_widget_class_bind_template_child (widget_class, EvoLevelList, standing);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_next_level);
}

static void evo_level_list_init (EvoLevelList *self) {
  static const EvoWorkerKind surveying = {survey_levels, on_surveyed, .free = survey_free};
  gtk_widget_init_template (GTK_WIDGET (self));
  self->surveyor = evo_ui_new_worker (&surveying, self);
  evo_worker_submit (self->surveyor, g_new0 (Survey, 1));
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
