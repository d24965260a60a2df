#include "app/evolve/evo-evolve-sidebar.h"

#include "app/evolve/evo-census-panel.h"
#include "app/widgets/evo-grid-editor.h"
#include "app/widgets/evo-palette-picker.h"
#include "app/widgets/evo-stencil-editor.h"
#include "scene/charts/evo-charts.h"
#include "scene/edits/evo-scene-edits.h"
#include "scene/kinds/evo-kind-layer.h"
#include "scene/kinds/evo-kind-steps.h"

struct _EvoEvolveSidebar {
  GtkBox parent;
  GtkLabel *seed_name;
  AdwExpanderRow *seed_section, *erase_section;
  EvoGridEditor *seed;
  GtkDropDown *edges;
  EvoStencilEditor *stencil;
  EvoPalettePicker *palette;
  EvoCensusPanel *census;
  EvoSlider *erasures;
};

G_DEFINE_FINAL_TYPE (EvoEvolveSidebar, evo_evolve_sidebar, GTK_TYPE_BOX)

static void show_seed (EvoEvolveSidebar *self, EvoGrid *seed, const EvoScene *scene) {
  g_autofree char *size = g_strdup_printf ("%zu×%zu", seed->rows, seed->columns);
  evo_ui_show_text (self->seed_name, seed->rows * seed->columns == 1 ? _ ("One Cell") : size);
  evo_grid_editor_show (self->seed, seed, scene);
}

void evo_evolve_sidebar_show_scene (EvoEvolveSidebar *self, const EvoScene *scene) {
  const EvoStepsParameters *steps = evo_scene_as_steps (scene);
  const unsigned step = steps != NULL ? steps->step : 0;
  const EvoWrap wrap = steps != NULL ? steps->wrap : EVO_WRAP_NONE;
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (scene, "seed");
  evo_ui_show (self->edges, self, "selected", (guint) wrap, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->erase_section), wrap == EVO_WRAP_NONE);
  evo_slider_set_stretch (self->erasures, &(fmpz){0}, &(fmpz){MIN (step + 2, EVO_MAX_STEPS)});
  gtk_widget_set_visible (GTK_WIDGET (self->seed_section), seed != NULL);
  if (seed != NULL)
    show_seed (self, seed, scene);
  evo_stencil_editor_show (self->stencil, scene);
  evo_palette_picker_show (self->palette, scene, NULL);
}

void evo_evolve_sidebar_open_sections (EvoEvolveSidebar *self, const EvoScene *scene) {
  g_autoptr (EvoGrid) seed = evo_scene_get_grid (scene, "seed");
  adw_expander_row_set_expanded (
      self->seed_section, seed != NULL && (seed->rows * seed->columns > 1 || seed->cells[0] != 1));
  if (scene->kind == &evo_kind_layer)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->stencil), TRUE);
  if (scene->chart == &evo_chart_census)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->census), TRUE);
  adw_expander_row_set_expanded (self->erase_section, scene->erasures > 0);
}

void evo_evolve_sidebar_show_census (EvoEvolveSidebar *self, EvoPattern *pattern) {
  evo_census_panel_show (self->census, pattern);
}

static void on_seed_edited (EvoEvolveSidebar *self, const EvoGridChange *change) {
  evo_edit_grid (evo_page_stop_for_edit (self), EVO_PAGE_EVOLVE, "seed", *change);
}

static void on_edges_chosen (EvoEvolveSidebar *self) {
  evo_page_set (self, "wrap", &(EvoWrap){gtk_drop_down_get_selected (self->edges)});
}

static void on_erase_toggled (EvoEvolveSidebar *self) {
  evo_bubble_ask_about_erasure (evo_page_get_bubble (evo_page_of (self)),
                                adw_expander_row_get_expanded (self->erase_section));
}

static void evo_evolve_sidebar_class_init (EvoEvolveSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/evolve-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, seed_name);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, seed_section);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, seed);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, edges);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, stencil);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, census);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, erase_section);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, erasures);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_edges_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_erase_toggled);
}

static void evo_evolve_sidebar_init (EvoEvolveSidebar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_slider_set_title (self->erasures, _ ("Erase"), _ ("the number of erasures"));
  evo_slider_set_limits (self->erasures, 0, &(fmpz){EVO_MAX_STEPS});
}

EvoEvolveSidebar *evo_evolve_sidebar_new (EvoPage *page) {
  EvoEvolveSidebar *self = g_object_new (EVO_TYPE_EVOLVE_SIDEBAR, NULL);
  g_object_set (page, "sidebar", self, NULL);
  evo_page_bind_slider (page, "erase", self->erasures);
  return self;
}
