#include "app/curve/evo-hasse-view.h"

#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "render/chart/evo-hasse-plot.h"
#include "render/colour/evo-draw.h"
#include "report/evo-curve-report.h"
#include "scene/document/evo-worker.h"

#define COLUMNS 3

struct _EvoHasseView {
  GtkBox parent;
  GtkDrawingArea *charts;
  GtkWidget *table;
  GtkSingleSelection *selection;
  GtkStringList *lines;
  GtkLabel *agreement;

  EvoWorker *worker;
  GArray *traces;
  EvoCell chosen;
};

G_DEFINE_FINAL_TYPE (EvoHasseView, evo_hasse_view, GTK_TYPE_BOX)

static EvoHassePlot plot_of (EvoHasseView *self) {
  GtkWidget *charts = GTK_WIDGET (self->charts);
  const double scale = evo_ui_get_text_scale (charts);
  return (EvoHassePlot){self->traces, (int) (gtk_widget_get_width (charts) / scale),
                        (int) (gtk_widget_get_height (charts) / scale),
                        evo_theme_get_scheme (&evo_page_get_scene (self)->colouring)->zero,
                        self->chosen};
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self) {
  const EvoHassePlot plot = plot_of (self);
  const double scale = evo_ui_get_text_scale (GTK_WIDGET (area));
  evo_draw_set_colour (cr, plot.background, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  if (plot.traces != NULL)
    evo_hasse_plot_draw (&plot, cr, NULL);
}

static void choose (EvoHasseView *self, guint index) {
  evo_page_set (self, "colors",
                &(EvoCell){(EvoCell) g_array_index (self->traces, EvoTrace, index).p});
}

static void on_chart_pressed (EvoHasseView *self, int count, double x, double y) {
  const EvoHassePlot plot = plot_of (self);
  const double scale = evo_ui_get_text_scale (GTK_WIDGET (self->charts));
  if (plot.traces != NULL)
    choose (self, evo_hasse_plot_pick (&plot, x / scale, y / scale));
}

static void on_row_selected (EvoHasseView *self) {
  const guint index = gtk_single_selection_get_selected (self->selection);
  if (self->traces != NULL && index < self->traces->len)
    choose (self, index);
}

static void set_up_row (EvoHasseView *self, GtkListItem *item) {
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, NULL);
  for (int i = 0; i < COLUMNS; i++)
    gtk_box_append (GTK_BOX (row), g_object_new (GTK_TYPE_LABEL, "xalign", 1.0F, NULL));
  gtk_list_item_set_child (item, row);
}

static void bind_row (EvoHasseView *self, GtkListItem *item) {
  g_auto (GStrv) cells =
      g_strsplit (gtk_string_object_get_string (gtk_list_item_get_item (item)), "\t", COLUMNS);
  GtkWidget *row = gtk_list_item_get_child (item), *label = gtk_widget_get_first_child (row);
  for (int i = 0; i < COLUMNS; i++, label = gtk_widget_get_next_sibling (label))
    gtk_label_set_text (GTK_LABEL (label), cells[i]);
  evo_ui_set_css_class (row, "vanishing", g_str_equal (cells[COLUMNS - 1], "0"));
}

typedef struct {
  EvoCell p;
  GArray *traces; /* computed the first time only */
  EvoHasseWays ways;
} Comparison;

static void compare (void *job, EvoProgress *progress) {
  Comparison *comparison = job;
  comparison->ways = evo_hasse_three_ways (comparison->p);
  if (comparison->traces == NULL)
    comparison->traces = evo_hasse_list (EVO_MAX_MODULUS, NULL);
}

static void show_table (EvoHasseView *self) {
  const gboolean empty = g_list_model_get_n_items (G_LIST_MODEL (self->lines)) == 0;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint chosen = 0;
  for (guint i = 0; i < self->traces->len; i++) {
    const EvoTrace entry = g_array_index (self->traces, EvoTrace, i);
    if (empty) {
      g_autofree char *line = g_strdup_printf ("%u\t%s%d\t%u", entry.p, entry.trace < 0 ? "−" : "",
                                               abs (entry.trace), evo_trace_get_hasse (entry));
      g_strv_builder_add (builder, line);
    }
    chosen = entry.p == self->chosen ? i : chosen;
  }
  g_auto (GStrv) lines = g_strv_builder_end (builder);
  /* Adding rows to an empty list selects the first, which must not choose its prime. */
  g_signal_handlers_block_by_func (self->selection, on_row_selected, self);
  gtk_string_list_splice (self->lines, 0, 0, (const char *const *) lines);
  gtk_single_selection_set_selected (self->selection, chosen);
  g_signal_handlers_unblock_by_func (self->selection, on_row_selected, self);
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->table));
  const double row = gtk_adjustment_get_upper (scroll) / self->traces->len;
  gtk_adjustment_clamp_page (scroll, (chosen - 1.0) * row, (chosen + 2.0) * row);
}

static void on_compared (void *job, void *owner) {
  const Comparison *comparison = job;
  EvoHasseView *self = owner;
  g_autofree char *markup = evo_describe_hasse_ways (comparison->ways);
  gtk_label_set_markup (self->agreement, markup);
  if (self->traces == NULL)
    self->traces = g_array_ref (comparison->traces);
  show_table (self);
  gtk_widget_queue_draw (GTK_WIDGET (self->charts));
}

static void comparison_free (void *job) {
  Comparison *comparison = job;
  g_clear_pointer (&comparison->traces, g_array_unref);
  g_free (comparison);
}

void evo_hasse_view_show (EvoHasseView *self, EvoCell p) {
  const Comparison job = {p, .traces = self->traces != NULL ? g_array_ref (self->traces) : NULL};
  self->chosen = p;
  evo_worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

static void evo_hasse_view_dispose (GObject *object) {
  EvoHasseView *self = EVO_HASSE_VIEW (object);
  g_clear_pointer (&self->worker, evo_worker_free);
  g_clear_pointer (&self->traces, g_array_unref);
  G_OBJECT_CLASS (evo_hasse_view_parent_class)->dispose (object);
}

static void evo_hasse_view_class_init (EvoHasseViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_hasse_view_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("curve/hasse-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoHasseView, charts);
  gtk_widget_class_bind_template_child (widget_class, EvoHasseView, table);
  gtk_widget_class_bind_template_child (widget_class, EvoHasseView, selection);
  gtk_widget_class_bind_template_child (widget_class, EvoHasseView, lines);
  gtk_widget_class_bind_template_child (widget_class, EvoHasseView, agreement);
  gtk_widget_class_bind_template_callback (widget_class, on_chart_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void evo_hasse_view_init (EvoHasseView *self) {
  static const EvoWorkerKind comparing = {compare, on_compared, comparison_free, .grace_ms = 500};
  self->worker = evo_ui_new_worker (&comparing, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->charts, draw, self, NULL);
}
