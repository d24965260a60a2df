#include "app/evo-quiet-search.h"

#include "app/evo-busy-bar.h"
#include "compute/evo-nullity.h"
#include "compute/evo-part.h"
#include "compute/evo-sheet.h"

struct _EvoQuietSearch {
  GtkBox parent;
  GtkSpinButton *rows, *columns;
  GtkDropDown *wrap;
  GtkCheckButton *symmetric, *perfect;
  GtkLabel *found;
  GtkButton *nearest;
  GtkWidget *random;
  EvoBusyBar *busy;

  EvoBasisStrip *strip;
  EvoWorker *worker;
  EvoCell modulus;
  EvoBoard shown, offered;
  gboolean setting;
};

G_DEFINE_FINAL_TYPE (EvoQuietSearch, evo_quiet_search, GTK_TYPE_BOX)

static guint changed_signal;

typedef struct {
  EvoBoard board, nearest;
  EvoCell modulus;
  gboolean symmetric, perfect, complete;
  EvoQuiet *quiet;
  EvoGrid *starts;
} Search;

static void find (void *job, EvoProgress *progress) {
  Search *search = job;
  search->quiet = evo_quiet_new (&search->board, search->modulus, search->symmetric);
  search->starts = search->perfect
                       ? evo_quiet_find_perfect (search->quiet, &search->complete, progress)
                       : evo_grid_ref (search->quiet->basis);
  if (search->quiet->basis->rows == 0)
    search->nearest = evo_nullity_find_nearest (&search->board, search->modulus);
}

static void show_outcome (EvoQuietSearch *self, const char *words, const Search *search) {
  const gboolean offers = search != NULL && search->nearest.rows > 0 &&
                          (search->nearest.rows != search->board.rows ||
                           search->nearest.columns != search->board.columns);
  gtk_label_set_text (self->found, words);
  gtk_widget_set_visible (GTK_WIDGET (self->nearest), offers);
  if (offers) {
    g_autofree char *label =
        g_strdup_printf (_ ("Try %zu × %zu"), search->nearest.rows, search->nearest.columns);
    gtk_button_set_label (self->nearest, label);
    self->offered = search->nearest;
  }
  gtk_widget_set_sensitive (self->random, search != NULL && search->starts->rows > 0);
  evo_basis_strip_set (self->strip, search != NULL ? search->quiet : NULL,
                       search != NULL ? search->starts : NULL);
}

static void on_found (void *job, void *owner) {
  const Search *search = job;
  EvoQuietSearch *self = owner;
  g_autofree char *count = evo_quiet_describe (search->quiet);
  g_autoptr (GString) words = g_string_new (count);
  if (search->perfect && search->quiet->basis->rows > 0)
    g_string_append_printf (words,
                            search->complete ? _ (" Perfect ones: %zu, from trying all.")
                                             : _ (" Perfect ones that a random search found: %zu."),
                            search->starts->rows);
  self->shown = search->board;
  show_outcome (self, words->str, search);
}

static void search_free (void *job) {
  Search *search = job;
  g_clear_pointer (&search->quiet, evo_quiet_unref);
  g_clear_pointer (&search->starts, evo_grid_unref);
  g_free (search);
}

static void search (EvoQuietSearch *self) {
  if (self->setting || self->modulus == 0)
    return;
  const Search job = {.board = {(size_t) gtk_spin_button_get_value_as_int (self->rows),
                                (size_t) gtk_spin_button_get_value_as_int (self->columns),
                                (EvoWrap) gtk_drop_down_get_selected (self->wrap)},
                      .modulus = self->modulus,
                      .symmetric = gtk_check_button_get_active (self->symmetric),
                      .perfect = gtk_check_button_get_active (self->perfect)};
  g_autoptr (GError) error = NULL;
  if (evo_quiet_check (&job.board, job.modulus, &error)) {
    evo_worker_submit (self->worker, g_memdup2 (&job, sizeof job));
    evo_busy_bar_watch (self->busy, self->worker);
    return;
  }
  g_autofree char *reason = evo_ui_sentence (error);
  evo_worker_cancel (self->worker);
  self->shown = job.board;
  show_outcome (self, reason, NULL);
}

static void on_cancelled (EvoQuietSearch *self) {
  show_outcome (self, _ ("The search was cancelled."), NULL);
}

static void on_nearest (EvoQuietSearch *self) {
  evo_quiet_search_set_board (self, &self->offered);
}

static void on_random (EvoQuietSearch *self) {
  evo_basis_strip_choose_at_random (self->strip);
}

static void on_chosen (EvoQuietSearch *self) {
  g_signal_emit (self, changed_signal, 0);
}

void evo_quiet_search_set_strip (EvoQuietSearch *self, EvoBasisStrip *strip) {
  self->strip = strip;
  g_signal_connect_object (strip, "changed", G_CALLBACK (on_chosen), self, G_CONNECT_SWAPPED);
}

void evo_quiet_search_set_modulus (EvoQuietSearch *self, EvoCell modulus) {
  if (modulus == self->modulus)
    return;
  self->modulus = modulus;
  search (self);
}

void evo_quiet_search_set_board (EvoQuietSearch *self, const EvoBoard *board) {
  self->setting = TRUE;
  gtk_spin_button_set_value (self->rows, (double) board->rows);
  gtk_spin_button_set_value (self->columns, (double) board->columns);
  gtk_drop_down_set_selected (self->wrap, board->wrap);
  self->setting = FALSE;
  search (self);
}

EvoPattern *evo_quiet_search_get_pattern (EvoQuietSearch *self, EvoBoard *board) {
  *board = self->shown;
  EvoPattern *mixture = evo_basis_strip_mix (self->strip);
  if (mixture != NULL)
    return mixture;
  g_autoptr (EvoPattern) zeros = evo_sheet_to_pattern (NULL, self->modulus);
  return evo_crop_new (zeros, &(EvoRect){0, 0, (slong) board->columns, (slong) board->rows});
}

static void evo_quiet_search_dispose (GObject *object) {
  EvoQuietSearch *self = EVO_QUIET_SEARCH (object);
  self->setting = TRUE;
  g_clear_pointer (&self->worker, evo_worker_free);
  G_OBJECT_CLASS (evo_quiet_search_parent_class)->dispose (object);
}

static void evo_quiet_search_class_init (EvoQuietSearchClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_quiet_search_dispose;
  changed_signal = evo_ui_add_signal (class, "changed");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("quiet-search.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, rows);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, columns);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, wrap);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, symmetric);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, perfect);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, found);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, nearest);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, random);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, busy);
  gtk_widget_class_bind_template_callback (widget_class, search);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_nearest);
  gtk_widget_class_bind_template_callback (widget_class, on_random);
}

static void evo_quiet_search_init (EvoQuietSearch *self) {
  static const EvoWorkerKind finding = {find, on_found, search_free, 0};
  self->worker = evo_worker_new (&finding, self);
  self->shown = (EvoBoard){1, 1, EVO_WRAP_NONE};
  gtk_widget_init_template (GTK_WIDGET (self));
}
