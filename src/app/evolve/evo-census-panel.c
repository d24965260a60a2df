#include "app/evolve/evo-census-panel.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "compute/analysis/evo-check.h"
#include "render/chart/evo-census-plot.h"
#include "report/evo-census-report.h"
#include "report/evo-formula-report.h"
#include "report/evo-report.h"

#define CHART_HEIGHT 130
#define FONT 11
#define LISTED_VALUES 13
#define WHOLE_BELOW 1000000000000

struct _EvoCensusPanel {
  AdwExpanderRow parent;
  GtkDrawingArea *charts;
  GtkLabel *counts, *census_words, *formula;
  GtkWidget *copy_counts, *formula_section;
  EvoBusyBar *busy;

  EvoWorker *worker;
  EvoPattern *pattern;
  EvoCensus *census;
  char *latex; /* of the formula */
};

G_DEFINE_FINAL_TYPE (EvoCensusPanel, evo_census_panel, ADW_TYPE_EXPANDER_ROW)

typedef struct {
  EvoPattern *pattern;
  EvoCensus *census;
  EvoFormula *formula;
  GError *error;
} Count;

static void count_cells (void *job, EvoProgress *progress) {
  Count *count = job;
  count->census = evo_census_new (count->pattern, EVO_MAX_CHECKED_CELLS, progress, &count->error);
  if (count->census != NULL)
    count->formula = evo_formula_new (count->pattern, progress, NULL);
}

static char *write_count (const fmpz *count) {
  return fmpz_fits_si (count) && fmpz_get_si (count) < WHOLE_BELOW ? evo_describe_number (count)
                                                                   : evo_number_shorten (count);
}

static void show_census (EvoCensusPanel *self, EvoCensus *census, const char *words) {
  G_GNUC_UNUSED g_autoptr (EvoCensus) old = self->census;
  g_autofree char *counts = census != NULL
                                ? evo_list_counts (census, evo_page_get_scene (self)->is_signed,
                                                   LISTED_VALUES, write_count)
                                : NULL;
  g_autofree char *table = counts != NULL ? g_strconcat (_ ("value\tcells\n"), counts, NULL) : NULL;
  self->census = census != NULL ? evo_census_ref (census) : NULL;
  evo_ui_show_text (self->counts, table);
  evo_ui_show_text (self->census_words, words);
  gtk_widget_set_visible (self->copy_counts, census != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->charts), census != NULL);
  gtk_drawing_area_set_content_height (
      self->charts, census != NULL && census->steps > 0 ? 2 * CHART_HEIGHT : CHART_HEIGHT);
  gtk_widget_queue_draw (GTK_WIDGET (self->charts));
  gtk_widget_remove_css_class (GTK_WIDGET (self), "stale");
}

static void show_formula (EvoCensusPanel *self, const EvoFormula *formula) {
  g_autofree char *text = formula != NULL ? evo_formula_to_text (formula) : NULL;
  g_free (self->latex);
  self->latex = formula != NULL ? evo_formula_to_latex (formula) : NULL;
  evo_ui_show_text (self->formula, text);
  gtk_widget_set_visible (self->formula_section, formula != NULL);
}

static void on_counted (void *job, void *owner) {
  const Count *count = job;
  g_autofree char *words = count->census != NULL ? evo_describe_census (count->census)
                                                 : evo_describe_error (count->error);
  show_census (owner, count->census, words);
  show_formula (owner, count->formula);
}

static void count_free (void *job) {
  Count *count = job;
  evo_pattern_unref (count->pattern);
  g_clear_pointer (&count->census, evo_census_unref);
  g_clear_pointer (&count->formula, evo_formula_free);
  g_clear_error (&count->error);
  g_free (count);
}

static void refresh (EvoCensusPanel *self) {
  if (self->pattern == NULL)
    return;
  gtk_widget_add_css_class (GTK_WIDGET (self), "stale");
  if (!adw_expander_row_get_expanded (ADW_EXPANDER_ROW (self)) ||
      !gtk_widget_get_mapped (GTK_WIDGET (self))) {
    evo_worker_cancel (self->worker);
    return;
  }
  evo_worker_submit (self->worker, g_memdup2 (&(Count){.pattern = evo_pattern_ref (self->pattern)},
                                              sizeof (Count)));
}

static void on_cancelled (EvoCensusPanel *self) {
  show_census (self, NULL, _ ("Counting was cancelled."));
  show_formula (self, NULL);
}

static void on_copy (EvoCensusPanel *self) {
  g_autofree char *text = evo_list_counts (self->census, evo_page_get_scene (self)->is_signed,
                                           EVO_MAX_MODULUS, evo_number_to_string);
  evo_ui_copy_text (GTK_WIDGET (self), text, _ ("Copied the counts, with every digit"));
}

static void on_copy_formula (EvoCensusPanel *self) {
  evo_ui_copy_text (GTK_WIDGET (self), self->latex, _ ("Copied the formula, as LaTeX"));
}

void evo_census_panel_show (EvoCensusPanel *self, EvoPattern *pattern) {
  gtk_widget_queue_draw (GTK_WIDGET (self->charts)); /* its colours may be new */
  if (pattern == NULL)
    return;
  evo_pattern_set (&self->pattern, pattern);
  refresh (self);
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoCensus *census = EVO_CENSUS_PANEL (data)->census;
  if (census == NULL)
    return;
  g_autoptr (EvoPalette) palette =
      evo_theme_get_legend (&evo_page_get_scene (data)->colouring, census->modulus, 0);
  evo_census_plot_draw (cr, census, palette, evo_theme_get_ink (), width, height,
                        FONT * evo_ui_get_text_scale (GTK_WIDGET (area)));
}

static void evo_census_panel_dispose (GObject *object) {
  EvoCensusPanel *self = EVO_CENSUS_PANEL (object);
  g_clear_pointer (&self->worker, evo_worker_free);
  g_clear_pointer (&self->census, evo_census_unref);
  g_clear_pointer (&self->latex, g_free);
  evo_pattern_set (&self->pattern, NULL);
  G_OBJECT_CLASS (evo_census_panel_parent_class)->dispose (object);
}

static void evo_census_panel_class_init (EvoCensusPanelClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_census_panel_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/census-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, charts);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, counts);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, census_words);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, copy_counts);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, busy);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, formula);
  gtk_widget_class_bind_template_child (widget_class, EvoCensusPanel, formula_section);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_formula);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
}

static void evo_census_panel_init (EvoCensusPanel *self) {
  static const EvoWorkerKind counting = {count_cells, on_counted, .free = count_free};
  self->worker = evo_ui_new_worker (&counting, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->charts, draw, self, NULL);
  g_signal_connect_after (self, "map", G_CALLBACK (refresh), NULL);
  evo_busy_bar_watch (self->busy, self->worker);
}
