#include "app/quiet/evo-quiet-search.h"

#include "app/base/evo-busy-bar.h"
#include "app/page/evo-page.h"
#include "app/quiet/evo-why-row.h"
#include "app/widgets/evo-board-chooser.h"
#include "compute/quiet/evo-nullity.h"
#include "report/evo-basis-report.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "scene/kinds/quiet/evo-quiet-edits.h"

struct _EvoQuietSearch {
  GtkBox parent;
  EvoBoardChooser *chooser;
  GtkLabel *found;
  GtkButton *nearest;
  GtkWidget *buttons, *random, *evolve_it, *lay_it;
  EvoWhyRow *why;
  EvoBusyBar *busy;

  EvoBasisStrip *strip;
  EvoWorker *worker;
  EvoScene *asked;    /* of the last search */
  EvoGrid *first;     /* the start that it found first; NULL until it ends */
  EvoBoard suggested; /* in place of a board that has no quiet patterns */
};

G_DEFINE_FINAL_TYPE (EvoQuietSearch, evo_quiet_search, GTK_TYPE_BOX)

static guint found_signal;

typedef struct {
  EvoScene *scene;
  EvoQuietList list;
  EvoGrid *first;
  EvoBoard nearest;
  EvoTiling *tiling;
} Search;

static void find (void *job, EvoProgress *progress) {
  Search *search = job;
  const EvoBoard *board = &evo_scene_as_quiet (search->scene)->board;
  if (!evo_scene_list_quiet (search->scene, EVO_LISTED_PERFECT, &search->list, progress))
    return;
  search->first = evo_quiet_shape_start (board, search->list.starts);
  if (!evo_board_has_squares (board))
    search->tiling = evo_tiling_get (board);
  if (search->list.quiet->basis->rows == 0 && evo_board_is_plain (board))
    search->nearest = evo_nullity_find_nearest (board, search->scene->modulus);
}

static void on_found (void *job, void *owner) {
  const Search *search = job;
  EvoQuietSearch *self = owner;
  const EvoBoard *board = &search->list.quiet->board, *nearest = &search->nearest;
  const gboolean has_some = search->list.starts->rows > 0;
  g_autofree char *words = evo_describe_quiet_list (&search->list);
  g_autofree char *label = g_strdup_printf (_ ("Try %zu × %zu"), nearest->rows, nearest->columns);
  gtk_label_set_text (self->found, words);
  g_object_set (self->nearest, "label", label, "visible",
                nearest->rows > 0 &&
                    (nearest->rows != board->rows || nearest->columns != board->columns),
                NULL);
  gtk_widget_set_sensitive (self->random, has_some);
  gtk_widget_set_visible (self->evolve_it, has_some && evo_board_is_rectangle (board) &&
                                               board->piece == EVO_PIECE_NONE &&
                                               board->mask == NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->strip), TRUE);
  evo_why_row_show (self->why, search->list.quiet);
  self->suggested = *nearest;
  evo_grid_replace (&self->first, search->first);
  evo_basis_strip_set_list (self->strip, &search->list, search->tiling);
  evo_basis_strip_show (self->strip, search->scene);
  g_signal_emit (self, found_signal, 0);
}

static void search_free (void *job) {
  Search *search = job;
  evo_scene_unref (search->scene);
  evo_quiet_list_clear (&search->list);
  evo_grid_replace (&search->first, NULL);
  evo_tiling_set (&search->tiling, NULL);
  g_free (search);
}

/* The last search's patterns stay in sight until this one ends, but cannot be chosen. */
static void start_search (EvoQuietSearch *self, const EvoScene *scene) {
  evo_scene_replace (&self->asked, scene);
  evo_grid_replace (&self->first, NULL);
  gtk_widget_set_sensitive (self->random, FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->strip), FALSE);
  evo_worker_submit (self->worker,
                     g_memdup2 (&(Search){.scene = evo_scene_ref (scene)}, sizeof (Search)));
}

EvoScene *evo_quiet_search_show (EvoQuietSearch *self, const EvoScene *scene) {
  const EvoQuietParameters *quiet = evo_scene_as_quiet (scene);
  evo_board_chooser_show (self->chooser, &quiet->board, scene->modulus);
  if (self->asked == NULL || !evo_scene_lists_same_quiet (scene, self->asked))
    start_search (self, scene);
  if (self->first != NULL)
    evo_basis_strip_show (self->strip, scene);
  if (quiet->start == NULL && self->first == NULL)
    return NULL;

  EvoScene *definite = evo_scene_copy (scene);
  if (quiet->start == NULL)
    evo_grid_replace (&evo_scene_as_quiet (definite)->start, self->first);
  return definite;
}

static void on_board_chosen (EvoQuietSearch *self, const EvoBoardChoice *choice) {
  evo_edit_choose_quiet_board (evo_page_stop_for_edit (self), choice->board, choice->modulus);
}

static void on_wave_chosen (EvoQuietSearch *self, const EvoChosenWave *chosen) {
  evo_edit_show_board_wave (evo_page_stop_for_edit (self), chosen->quiet, chosen->wave);
}

static void on_cancelled (EvoQuietSearch *self) {
  gtk_label_set_text (self->found, _ ("The search was cancelled."));
  gtk_widget_set_visible (GTK_WIDGET (self->nearest), FALSE);
  gtk_widget_set_visible (self->evolve_it, FALSE);
  evo_why_row_show (self->why, NULL);
  evo_basis_strip_set_list (self->strip, NULL, NULL);
}

static void on_nearest (EvoQuietSearch *self) {
  evo_edit_choose_quiet_board (evo_page_stop_for_edit (self), &self->suggested, 0);
}

static void on_random (EvoQuietSearch *self) {
  evo_basis_strip_choose_at_random (self->strip);
}

void evo_quiet_search_place (EvoQuietSearch *self, AdwBin *buttons, EvoPaneRow *board_row,
                             AdwPreferencesGroup *study) {
  g_object_set (evo_page_of (self), "notice", self->busy, NULL);
  adw_bin_set_child (buttons, self->buttons);
  g_object_set (board_row, "pane", self->chooser, NULL);
  adw_preferences_group_add (study, GTK_WIDGET (self->why));
  adw_preferences_group_add (study, self->lay_it);
}

static void evo_quiet_search_dispose (GObject *object) {
  EvoQuietSearch *self = EVO_QUIET_SEARCH (object);
  g_clear_pointer (&self->worker, evo_worker_free);
  evo_scene_replace (&self->asked, NULL);
  evo_grid_replace (&self->first, NULL);
  G_OBJECT_CLASS (evo_quiet_search_parent_class)->dispose (object);
}

static void evo_quiet_search_class_init (EvoQuietSearchClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_quiet_search_dispose;
  found_signal = evo_ui_add_signal (class, "found");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("quiet/quiet-search.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, chooser);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, found);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, nearest);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, buttons);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, random);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, busy);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, strip);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, why);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, evolve_it);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietSearch, lay_it);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_wave_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_nearest);
  gtk_widget_class_bind_template_callback (widget_class, on_random);
}

static void evo_quiet_search_init (EvoQuietSearch *self) {
  static const EvoWorkerKind finding = {find, on_found, .free = search_free};
  self->worker = evo_ui_new_worker (&finding, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_busy_bar_watch (self->busy, self->worker);
}
