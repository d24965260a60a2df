#include "app/quiet/evo-why-row.h"

#include "report/evo-wave-report.h"

#define MOST_POINTS 24
#define WAVE_KEY "evo-wave"

struct _EvoWhyRow {
  AdwExpanderRow parent;
  GtkLabel *summary;
  GtkWidget *points;

  EvoWorker *worker;
  EvoQuiet *quiet;
  gboolean is_asked; /* whether the search for its points has begun */
};

G_DEFINE_FINAL_TYPE (EvoWhyRow, evo_why_row, ADW_TYPE_EXPANDER_ROW)

static guint chosen_signal;

typedef struct {
  EvoQuiet *quiet;
  EvoBoardWaves why;
} Question;

static void find_waves (void *job, EvoProgress *progress) {
  Question *question = job;
  evo_board_waves_init (&question->why, question->quiet, progress);
}

static void on_point_clicked (EvoWhyRow *self, GObject *button) {
  g_signal_emit (
      self, chosen_signal, 0,
      &(EvoChosenWave){self->quiet, *(EvoBoardWave *) g_object_get_data (button, WAVE_KEY)});
}

static void add_point (EvoWhyRow *self, const EvoBoardWave *wave) {
  g_autofree char *name = evo_name_board_wave (wave, self->quiet->modulus),
                  *facts = evo_describe_board_wave (wave, self->quiet->modulus),
                  *markup = g_markup_printf_escaped (
                      "%s\n<small><span weight='normal'>%s</span></small>", name, facts);
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "tooltip-text", _ ("Show Its Pattern on This Board"), "child",
                    g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign",
                                  0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
                    NULL);
  g_object_set_data_full (G_OBJECT (button), WAVE_KEY, g_memdup2 (wave, sizeof *wave), g_free);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_point_clicked), self);
  gtk_box_append (GTK_BOX (self->points), button);
}

static void on_found (void *job, void *owner) {
  const EvoBoardWaves *why = &((Question *) job)->why;
  EvoWhyRow *self = owner;
  g_autofree char *summary = evo_describe_board_waves (why, self->quiet);
  if (why->waves->len > MOST_POINTS)
    evo_text_add (&summary, " ", _ ("These are the first %d."), MOST_POINTS);
  gtk_label_set_text (self->summary, summary);
  for (guint i = 0; i < MIN (why->waves->len, MOST_POINTS); i++)
    add_point (self, &g_array_index (why->waves, EvoBoardWave, i));
}

static void question_free (void *job) {
  Question *question = job;
  evo_quiet_unref (question->quiet);
  evo_board_waves_clear (&question->why);
  g_free (question);
}

static void explain (EvoWhyRow *self) {
  if (self->quiet == NULL || self->is_asked ||
      !adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)))
    return;
  self->is_asked = TRUE;
  evo_worker_submit (self->worker, g_memdup2 (&(Question){.quiet = evo_quiet_ref (self->quiet)},
                                              sizeof (Question)));
}

void evo_why_row_show (EvoWhyRow *self, EvoQuiet *quiet) {
  const gboolean applies = quiet != NULL && !quiet->symmetric &&
                           evo_board_waves_check (&quiet->board, quiet->modulus, NULL);
  evo_worker_cancel (self->worker);
  g_clear_pointer (&self->quiet, evo_quiet_unref);
  self->quiet = applies ? evo_quiet_ref (quiet) : NULL;
  self->is_asked = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  gtk_label_set_text (self->summary, _ ("Searching…"));
  while (gtk_widget_get_first_child (self->points) != NULL)
    gtk_box_remove (GTK_BOX (self->points), gtk_widget_get_first_child (self->points));
  explain (self);
}

static void evo_why_row_dispose (GObject *object) {
  EvoWhyRow *self = EVO_WHY_ROW (object);
  g_clear_pointer (&self->worker, evo_worker_free);
  g_clear_pointer (&self->quiet, evo_quiet_unref);
  G_OBJECT_CLASS (evo_why_row_parent_class)->dispose (object);
}

static void evo_why_row_class_init (EvoWhyRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_why_row_dispose;
  chosen_signal = evo_ui_add_signal_with (class, "chosen");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("quiet/why-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoWhyRow, summary);
  gtk_widget_class_bind_template_child (widget_class, EvoWhyRow, points);
  gtk_widget_class_bind_template_callback (widget_class, explain);
}

static void evo_why_row_init (EvoWhyRow *self) {
  static const EvoWorkerKind finding = {find_waves, on_found, .free = question_free};
  self->worker = evo_ui_new_worker (&finding, self);
  gtk_widget_init_template (GTK_WIDGET (self));
}
