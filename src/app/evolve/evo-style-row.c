#include "app/evolve/evo-style-row.h"

#include "app/canvas/evo-thumbnail.h"
#include "app/evolve/evo-surprise-dialog.h"
#include "app/page/evo-page.h"
#include "render/chart/evo-rule-plot.h"
#include "report/evo-report.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-look.h"

#define RULE_MARGINS 50

struct _EvoStyleRow {
  AdwPreferencesRow parent;
  GtkWidget *styles, *rule;
  GtkLabel *style_words;
  GtkPopover *rule_popover;
  EvoWorker *painter;
};

G_DEFINE_FINAL_TYPE (EvoStyleRow, evo_style_row, ADW_TYPE_PREFERENCES_ROW)

static void show (EvoStyleRow *self, const EvoScene *scene) {
  const char *const meanings[] = {
      _ ("A colour for each number of clicks"),
      _ ("Dark tiles stay flat; light ones hold all the detail. Best with 2, 3 or 5 colours"),
      _ ("Each point blends all the steps above it. Best with 5 to 31 colours"),
      _ ("A star for each cell that is 0, and for a few others. Best with many colours")};
  g_autoptr (GError) refusal = NULL;
  gtk_widget_set_sensitive (self->styles,
                            evo_scene_allows (scene, "style", EVO_OUTLET_SCENE, &refusal));
  g_autofree char *reason = refusal != NULL ? evo_describe_error (refusal) : NULL;
  gtk_label_set_text (self->style_words, reason != NULL ? reason : meanings[scene->style]);
  gtk_widget_set_visible (self->rule, evo_scene_get_style (scene) == EVO_STYLE_TILES &&
                                          evo_chart_rule.validate (scene, NULL));
}

static void on_rule_shown (EvoStyleRow *self) {
  g_autoptr (EvoScene) chart =
      evo_scene_new (evo_chart_rule.kind, evo_page_get_scene (self)->modulus);
  const int width = MIN (
      gtk_widget_get_width (GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)))) - RULE_MARGINS,
      EVO_RULE_PLOT_WIDTH);
  chart->chart = &evo_chart_rule;
  gtk_popover_set_child (self->rule_popover,
                         evo_thumbnail_new (self->painter, chart, width,
                                            width * EVO_RULE_PLOT_HEIGHT / EVO_RULE_PLOT_WIDTH));
}

static void on_surprise (EvoStyleRow *self) {
  evo_surprise_dialog_present (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))),
                               evo_page_stop_for_edit (self));
}

static void evo_style_row_dispose (GObject *object) {
  g_clear_pointer (&EVO_STYLE_ROW (object)->painter, evo_worker_free);
  G_OBJECT_CLASS (evo_style_row_parent_class)->dispose (object);
}

static void evo_style_row_class_init (EvoStyleRowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_style_row_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("evolve/style-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoStyleRow, styles);
  gtk_widget_class_bind_template_child (widget_class, EvoStyleRow, rule);
  gtk_widget_class_bind_template_child (widget_class, EvoStyleRow, style_words);
  gtk_widget_class_bind_template_child (widget_class, EvoStyleRow, rule_popover);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_surprise);
}

static void evo_style_row_init (EvoStyleRow *self) {
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
