#include "app/evolve/evo-evolve-panes.h"

#include "app/canvas/evo-thumbnail.h"
#include "app/evolve/evo-census-panel.h"
#include "app/widgets/evo-kind-controls.h"
#include "app/widgets/evo-palette-picker.h"
#include "app/widgets/evo-stencil-editor.h"
#include "render/chart/evo-rule-plot.h"
#include "scene/charts/evo-charts.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-look.h"

#define RULE_MARGINS 50
#define USUAL_ERASURES 2

struct _EvoEvolvePanes {
  AdwPreferencesGroup parent;
  GtkWidget *rows, *pattern_row, *rule_row;
  GtkPopover *rule_popover;
  GtkBox *kinds;
  AdwPreferencesGroup *pattern;
  AdwExpanderRow *erase_section;
  EvoStencilEditor *stencil;
  EvoPalettePicker *palette;
  EvoCensusPanel *census;
  EvoSlider *erasures;
  EvoWorker *painter;
};

G_DEFINE_FINAL_TYPE (EvoEvolvePanes, evo_evolve_panes, ADW_TYPE_PREFERENCES_GROUP)

static void name_pattern (EvoEvolvePanes *self, const EvoScene *scene) {
  const EvoNamedStencil *move = evo_stencil_identify (&scene->stencil);
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (scene, "seed");
  g_autofree char *value = g_strdup (scene->kind->label != NULL ? _ (scene->kind->label) : NULL);
  if (seed != NULL && seed->rows * seed->columns == 1)
    evo_text_add (&value, " · ", _ ("One Cell"));
  else if (seed != NULL)
    evo_text_add (&value, " · ", "%zu×%zu", seed->rows, seed->columns);
  evo_text_add (&value, " · ", "%s", move != NULL ? _ (move->title) : _ ("Your Move"));
  evo_pane_row_set_value (self->pattern_row, value);
}

/* Each erasure undoes a step, so the slider reaches a little past the seed. */
void evo_evolve_panes_show_scene (EvoEvolvePanes *self, const EvoScene *scene) {
  g_auto (EvoRect) period = {0};
  g_auto (fmpz) step = 0;
  if (scene->kind->evolves)
    evo_scene_get_moment (scene, &step);

  gtk_widget_set_visible (GTK_WIDGET (self->erase_section),
                          evo_scene_get_period (scene, &period) == EVO_WRAP_NONE);
  evo_slider_set_stretch (self->erasures, &(fmpz){0},
                          &(fmpz){MIN (step + USUAL_ERASURES, EVO_MAX_STEPS)});
  gtk_widget_set_visible (self->rule_row, evo_scene_get_style (scene) == EVO_STYLE_TILES &&
                                              evo_chart_rule.validate (scene, NULL));
  name_pattern (self, scene);
  evo_stencil_editor_show (self->stencil, scene);
  evo_palette_picker_show (self->palette, scene, NULL);
}

void evo_evolve_panes_open_sections (EvoEvolvePanes *self, const EvoScene *scene) {
  if (scene->chart == &evo_chart_census)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->census), TRUE);
  adw_expander_row_set_expanded (self->erase_section, scene->erasures > 0);
}

void evo_evolve_panes_show_census (EvoEvolvePanes *self, EvoPattern *pattern) {
  evo_census_panel_show (self->census, pattern);
}

static void ask_about_erasure (EvoPage *page, GtkWidget *slider) {
  evo_bubble_ask_about_erasure (evo_page_get_bubble (page), gtk_widget_get_mapped (slider));
}

void evo_evolve_bind_erasures (EvoPage *page, EvoSlider *slider) {
  const GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  evo_slider_set_title (slider, _ ("Erase"));
  evo_slider_set_limits (slider, 0, &(fmpz){EVO_MAX_STEPS});
  evo_slider_set_stretch (slider, &(fmpz){0}, &(fmpz){USUAL_ERASURES});
  evo_page_bind_slider (page, "erase", slider);
  g_signal_connect_object (slider, "map", G_CALLBACK (ask_about_erasure), page, flags);
  g_signal_connect_object (slider, "unmap", G_CALLBACK (ask_about_erasure), page, flags);
}

static void on_rule_shown (EvoEvolvePanes *self) {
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

static void evo_evolve_panes_dispose (GObject *object) {
  g_clear_pointer (&EVO_EVOLVE_PANES (object)->painter, evo_worker_free);
  G_OBJECT_CLASS (evo_evolve_panes_parent_class)->dispose (object);
}

static void evo_evolve_panes_class_init (EvoEvolvePanesClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_evolve_panes_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/evolve-panes.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, rows);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, rule_row);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, rule_popover);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, kinds);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, pattern);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, erase_section);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, census);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolvePanes, erasures);
  gtk_widget_class_bind_template_callback (widget_class, on_rule_shown);
}

static void evo_evolve_panes_init (EvoEvolvePanes *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_kind_controls_add_buttons (self->kinds, EVO_PAGE_EVOLVE);
  evo_kind_controls_add_rows (self->pattern, EVO_PAGE_EVOLVE);
  self->stencil = g_object_new (EVO_TYPE_STENCIL_EDITOR, "name", "stencil", NULL);
  adw_preferences_group_add (self->pattern, GTK_WIDGET (self->stencil));
  self->painter = evo_thumbnail_painter_new ();
}

EvoEvolvePanes *evo_evolve_panes_new (EvoPage *page) {
  EvoEvolvePanes *self = g_object_new (EVO_TYPE_EVOLVE_PANES, NULL);
  g_object_set (page, "rows", self->rows, "study", self, NULL);
  evo_evolve_bind_erasures (page, self->erasures);
  return self;
}
