#include "app/quiet/evo-quiet-page.h"

#include "app/canvas/evo-navigation.h"
#include "app/quiet/evo-nullity-map.h"
#include "app/quiet/evo-quiet-search.h"
#include "app/widgets/evo-kind-controls.h"
#include "app/widgets/evo-palette-picker.h"
#include "compute/board/evo-matrix.h"
#include "render/marks/evo-marks.h"
#include "report/evo-cell-names.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-settle.h"
#include "scene/kinds/quiet/evo-kind-columns.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

struct _EvoQuietPage {
  EvoPage parent;
  EvoCanvas *canvas;
  EvoSlider *modulus;
  EvoQuietSearch *search;
  AdwBin *quiet_actions;
  EvoPaneRow *board_row, *pattern_row;
  EvoNullityMap *map;
  GtkBox *kinds;
  AdwPreferencesGroup *pattern, *study;
  EvoPalettePicker *palette;

  EvoSceneViewer *viewer;
  gboolean must_aim; /* at the next pattern, which may have to wait for a search */
};

G_DEFINE_FINAL_TYPE (EvoQuietPage, evo_quiet_page, EVO_TYPE_PAGE)

static void on_shown (void *owner) {
  EvoQuietPage *self = owner;
  const EvoScene *shown = evo_scene_viewer_get_scene (self->viewer);
  evo_palette_picker_show (self->palette, shown, evo_canvas_get_pattern (self->canvas));
}

/* Outlines the two columns that a chase starts from, or the middle of a power of the matrix. */
static void decorate (EvoQuietPage *self, cairo_t *cr) {
  const EvoScene *shown = evo_scene_viewer_get_scene (self->viewer);
  const EvoColumnsParameters *start = evo_scene_as_columns (shown);
  g_auto (EvoRect) middle = {0};
  if (shown->chart == &evo_chart_matrix && shown->bound > 1 &&
      evo_matrix_find_middle (evo_canvas_get_pattern (self->canvas), &middle))
    evo_marks_draw_box (cr, evo_canvas_get_view (self->canvas), &middle);
  if (start != NULL && shown->erasures == 0)
    evo_marks_draw_box (cr, evo_canvas_get_view (self->canvas),
                        &(EvoRect){0, 0, 2, (slong) start->columns->rows});
}

static void evo_quiet_page_show_controls (EvoPage *page, const EvoScene *scene) {
  EvoQuietPage *self = EVO_QUIET_PAGE (page);
  evo_slider_set_moduli (self->modulus, scene->chart == &evo_chart_map ? N_ ("the map")
                                                                       : scene->kind->needs_prime);
  g_autofree char *board =
      scene->kind == &evo_kind_quiet ? evo_name_board (&evo_scene_as_quiet (scene)->board) : NULL;
  evo_pane_row_set_value (self->board_row, board);
  evo_pane_row_set_value (self->pattern_row, _ (scene->kind->label));
  if (!evo_scene_uses (scene, "by-shape", EVO_OUTLET_SCENE))
    evo_palette_picker_show (self->palette, scene, NULL);
}

static void evo_quiet_page_show_scene (EvoPage *page, const EvoScene *scene, gboolean reframed) {
  EvoQuietPage *self = EVO_QUIET_PAGE (page);
  const gboolean is_map = scene->chart == &evo_chart_map;
  g_autoptr (EvoScene) drawn = scene->kind == &evo_kind_quiet
                                   ? evo_quiet_search_show (self->search, scene)
                                   : evo_scene_ref (scene);
  evo_page_use_canvas (page, is_map ? evo_nullity_map_get_canvas (self->map) : self->canvas);
  gtk_widget_set_visible (GTK_WIDGET (self->map), is_map);
  gtk_widget_set_visible (GTK_WIDGET (self->search), scene->kind == &evo_kind_quiet);
  self->must_aim |= reframed;
  if (is_map) {
    evo_nullity_map_show (self->map, scene, reframed);
  } else if (drawn != NULL) {
    evo_scene_viewer_show (self->viewer, drawn, self->must_aim);
    self->must_aim = FALSE;
  }
}

static void on_found (EvoQuietPage *self) {
  if (evo_page_get_scene (self)->chart != &evo_chart_map)
    evo_quiet_page_show_scene (EVO_PAGE (self), evo_page_get_scene (self), FALSE);
}

static void evo_quiet_page_dispose (GObject *object) {
  EvoQuietPage *self = EVO_QUIET_PAGE (object);
  g_clear_pointer (&self->viewer, evo_scene_viewer_free);
  G_OBJECT_CLASS (evo_quiet_page_parent_class)->dispose (object);
}

static void evo_quiet_page_class_init (EvoQuietPageClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_quiet_page_dispose;
  EVO_PAGE_CLASS (class)->id = EVO_PAGE_QUIET;
  EVO_PAGE_CLASS (class)->show_controls = evo_quiet_page_show_controls;
  EVO_PAGE_CLASS (class)->show_scene = evo_quiet_page_show_scene;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("quiet/quiet-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, canvas);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, modulus);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, search);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, quiet_actions);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, board_row);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, pattern_row);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, study);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, map);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, kinds);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, pattern);
  gtk_widget_class_bind_template_child (widget_class, EvoQuietPage, palette);
  gtk_widget_class_bind_template_callback (widget_class, on_found);
  gtk_widget_class_bind_template_callback (widget_class, decorate);
}

static void evo_quiet_page_init (EvoQuietPage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_slider_set_title (self->modulus, _ ("Colours"));
  evo_page_bind_slider (EVO_PAGE (self), "colors", self->modulus);
  evo_navigation_attach (self->canvas, NULL, NULL);
  evo_page_add_canvas (EVO_PAGE (self), self->canvas);
  evo_page_add_canvas (EVO_PAGE (self), evo_nullity_map_get_canvas (self->map));
  evo_quiet_search_place (self->search, self->quiet_actions, self->board_row, self->study);
  evo_kind_controls_add_buttons (self->kinds, EVO_PAGE_QUIET);
  evo_kind_controls_add_rows (self->pattern, EVO_PAGE_QUIET);
  self->viewer = evo_scene_viewer_new (self->canvas, on_shown, self);
}
