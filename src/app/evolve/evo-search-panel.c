#include "app/evolve/evo-search-panel.h"

#include "app/base/evo-busy-bar.h"
#include "app/canvas/evo-thumbnail.h"
#include "app/page/evo-page.h"
#include "compute/pattern/evo-stencil.h"
#include "report/evo-search-report.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-kinds.h"

#define SIDE 68
#define MOST_SHOWN 120
#define SCENE_KEY "evo-found"

struct _EvoSearchPanel {
  AdwExpanderRow parent;
  GtkSpinButton *lit, *within;
  GtkLabel *search_words;
  GtkFlowBox *found;
  EvoBusyBar *busy;
  EvoWorker *searcher, *painter;
  EvoSearch asked; /* all 0 while nothing is shown or under way */
};

G_DEFINE_FINAL_TYPE (EvoSearchPanel, evo_search_panel, ADW_TYPE_EXPANDER_ROW)

typedef struct {
  EvoSearch asked;
  GPtrArray *classes;
} Job;

static void search (void *data, EvoProgress *progress) {
  Job *job = data;
  job->classes = evo_search_run (job->asked, progress);
}

static void job_free (void *job) {
  g_clear_pointer (&((Job *) job)->classes, g_ptr_array_unref);
  g_free (job);
}

static void on_chosen (EvoSearchPanel *self, GObject *button) {
  const EvoScene *scene = g_object_get_data (button, SCENE_KEY);
  EvoPage *page = evo_page_of (self);
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (scene, "seed");
  EVO_PAGE_GET_CLASS (page)->take_grid (page, seed, scene->modulus, EVO_PLUS, EVO_WRAP_NONE);
}

static void add_class (EvoSearchPanel *self, EvoGrid *clicks, EvoCell p) {
  EvoScene *scene = evo_scene_new (evo_kinds_get_first_of_page (evo_page_get_id (self)), p);
  g_autofree char *size = g_strdup_printf ("%zu×%zu", clicks->rows, clicks->columns);
  evo_grid_replace (evo_scene_find_value (scene, "seed"), clicks);
  scene->both = TRUE;
  GtkWidget *button = evo_thumbnail_button_new (self->painter, scene, SIDE, size);
  g_object_set_data_full (G_OBJECT (button), SCENE_KEY, scene, (GDestroyNotify) evo_scene_unref);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
  evo_thumbnail_buttons_append (self->found, button);
}

static void on_searched (void *data, void *owner) {
  const Job *job = data;
  EvoSearchPanel *self = owner;
  g_autofree char *words = evo_describe_search (job->asked, job->classes->len);
  if (job->classes->len > MOST_SHOWN)
    evo_text_add (&words, " ", _ ("The %d smallest are shown."), MOST_SHOWN);
  evo_ui_show_text (self->search_words, words);
  for (guint i = 0; i < MIN (job->classes->len, MOST_SHOWN); i++)
    add_class (self, job->classes->pdata[i], job->asked.p);
}

static void refresh (EvoSearchPanel *self) {
  if (!adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  const EvoSearch asked = {evo_page_get_scene (self)->modulus,
                           (unsigned) gtk_spin_button_get_value_as_int (self->lit),
                           (unsigned) gtk_spin_button_get_value_as_int (self->within)};
  if (asked.p == self->asked.p && asked.lit == self->asked.lit && asked.side == self->asked.side)
    return;
  g_autoptr (GError) refusal = NULL;
  g_autofree char *reason =
      evo_search_check (asked, &refusal) ? NULL : evo_describe_error (refusal);
  self->asked = asked;
  evo_worker_cancel (self->searcher);
  evo_thumbnail_buttons_clear (self->painter, self->found);
  evo_ui_show_text (self->search_words, reason);
  if (reason == NULL)
    evo_worker_submit (self->searcher, g_memdup2 (&(Job){.asked = asked}, sizeof (Job)));
}

static void on_cancelled (EvoSearchPanel *self) {
  evo_ui_show_text (self->search_words, _ ("The search was cancelled."));
}

/* A search that is under way ends when it leaves the screen, and starts again when it comes back.
 */
static void on_unmapped (EvoSearchPanel *self) {
  if (self->searcher == NULL || !evo_worker_is_busy (self->searcher))
    return;
  evo_worker_cancel (self->searcher);
  self->asked = (EvoSearch){0};
}

static void evo_search_panel_dispose (GObject *object) {
  g_clear_pointer (&EVO_SEARCH_PANEL (object)->searcher, evo_worker_free);
  g_clear_pointer (&EVO_SEARCH_PANEL (object)->painter, evo_worker_free);
  G_OBJECT_CLASS (evo_search_panel_parent_class)->dispose (object);
}

static void evo_search_panel_class_init (EvoSearchPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_search_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/search-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSearchPanel, lit);
  gtk_widget_class_bind_template_child (widget_class, EvoSearchPanel, within);
  gtk_widget_class_bind_template_child (widget_class, EvoSearchPanel, search_words);
  gtk_widget_class_bind_template_child (widget_class, EvoSearchPanel, found);
  gtk_widget_class_bind_template_child (widget_class, EvoSearchPanel, busy);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
}

static void evo_search_panel_init (EvoSearchPanel *self) {
  static const EvoWorkerKind searching = {search, on_searched, .free = job_free};
  self->searcher = evo_ui_new_worker (&searching, self);
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_busy_bar_watch (self->busy, self->searcher);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  g_signal_connect (self, "unmap", G_CALLBACK (on_unmapped), NULL);
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (refresh));
}
