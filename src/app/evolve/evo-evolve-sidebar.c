#include "app/evolve/evo-evolve-sidebar.h"

#include "app/evolve/evo-census-panel.h"
#include "app/widgets/evo-kind-controls.h"
#include "app/widgets/evo-palette-picker.h"
#include "app/widgets/evo-stencil-editor.h"
#include "scene/charts/evo-charts.h"

struct _EvoEvolveSidebar {
  GtkBox parent;
  GtkBox *kinds;
  AdwPreferencesGroup *pattern;
  AdwExpanderRow *erase_section;
  EvoStencilEditor *stencil;
  EvoPalettePicker *palette;
  EvoCensusPanel *census;
  EvoSlider *erasures;
};

G_DEFINE_FINAL_TYPE (EvoEvolveSidebar, evo_evolve_sidebar, GTK_TYPE_BOX)

/* Each erasure undoes a step, so the slider reaches a little past the seed. */
void evo_evolve_sidebar_show_scene (EvoEvolveSidebar *self, const EvoScene *scene) {
  g_auto (EvoRect) period = {0};
  g_auto (fmpz) step = 0;
  if (scene->kind->evolves)
    evo_scene_get_moment (scene, &step);
  gtk_widget_set_visible (GTK_WIDGET (self->erase_section),
                          evo_scene_get_period (scene, &period) == EVO_WRAP_NONE);
  evo_slider_set_stretch (self->erasures, &(fmpz){0}, &(fmpz){MIN (step + 2, EVO_MAX_STEPS)});
  evo_stencil_editor_show (self->stencil, scene);
  evo_palette_picker_show (self->palette, scene, NULL);
}

void evo_evolve_sidebar_open_sections (EvoEvolveSidebar *self, const EvoScene *scene) {
  if (scene->chart == &evo_chart_census)
    adw_expander_row_set_expanded (ADW_EXPANDER_ROW (self->census), TRUE);
  adw_expander_row_set_expanded (self->erase_section, scene->erasures > 0);
}

void evo_evolve_sidebar_show_census (EvoEvolveSidebar *self, EvoPattern *pattern) {
  evo_census_panel_show (self->census, pattern);
}

static void on_erase_toggled (EvoEvolveSidebar *self) {
  evo_bubble_ask_about_erasure (evo_page_get_bubble (evo_page_of (self)),
                                adw_expander_row_get_expanded (self->erase_section));
}

static void evo_evolve_sidebar_class_init (EvoEvolveSidebarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/evolve-sidebar.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, kinds);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, pattern);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, palette);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, census);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, erase_section);
  gtk_widget_class_bind_template_child (widget_class, EvoEvolveSidebar, erasures);
  gtk_widget_class_bind_template_callback (widget_class, on_erase_toggled);
}

static void evo_evolve_sidebar_init (EvoEvolveSidebar *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_kind_controls_add_buttons (self->kinds, EVO_PAGE_EVOLVE);
  evo_kind_controls_add_rows (self->pattern, EVO_PAGE_EVOLVE);
  self->stencil = g_object_new (EVO_TYPE_STENCIL_EDITOR, "name", "stencil", NULL);
  adw_preferences_group_add (self->pattern, GTK_WIDGET (self->stencil));
  evo_slider_set_title (self->erasures, _ ("Erase"));
  evo_slider_set_limits (self->erasures, 0, &(fmpz){EVO_MAX_STEPS});
}

EvoEvolveSidebar *evo_evolve_sidebar_new (EvoPage *page) {
  EvoEvolveSidebar *self = g_object_new (EVO_TYPE_EVOLVE_SIDEBAR, NULL);
  g_object_set (page, "sidebar", self, NULL);
  evo_page_bind_slider (page, "erase", self->erasures);
  return self;
}
