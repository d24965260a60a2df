#include "app/widgets/evo-palette-picker.h"

#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "app/widgets/evo-colour-editor.h"
#include "app/widgets/evo-gradient-editor.h"
#include "app/widgets/evo-palette-dialog.h"
#include "app/widgets/evo-style-picker.h"
#include "io/palette/evo-saved-palettes.h"
#include "render/figure/evo-legend.h"
#include "scene/evo-look.h"

struct _EvoPalettePicker {
  EvoPaneRow parent;
  GtkDropDown *schemes;
  GtkMenuButton *edit_colours;
  EvoStylePicker *all_styles;
  EvoGradientEditor *gradient;
  GtkWidget *finish, *colours, *legend, *meaning, *solo;
  GtkLabel *solo_words;
  EvoPalette *palette; /* of the legend */
  EvoCell log_base;
  EvoCell edited;
  EvoWorker *namer;
};

G_DEFINE_FINAL_TYPE (EvoPalettePicker, evo_palette_picker, EVO_TYPE_PANE_ROW)

static void draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoPalettePicker *self = data;
  if (self->palette != NULL)
    evo_legend_draw (cr, self->palette, width, height);
}

/* The editor is slow to make, so it waits until it is wanted. */
static void prepare_editor (GtkMenuButton *button, void *data) {
  const EvoPalettePicker *self = data;
  const EvoCell modulus = (EvoCell) self->palette->count;
  if (gtk_menu_button_get_popover (button) == NULL)
    gtk_menu_button_set_popover (button, g_object_new (EVO_TYPE_COLOUR_EDITOR, NULL));
  evo_ui_place_over_column (gtk_menu_button_get_popover (button), GTK_WIDGET (button));
  evo_colour_editor_set (EVO_COLOUR_EDITOR (gtk_menu_button_get_popover (button)), modulus,
                         self->log_base, MIN (self->edited, (EvoCell) (modulus - 1)));
}

typedef struct {
  EvoColouring colouring;
  char *name; /* under which it is kept, or NULL */
} Naming;

static void find_name (void *job, EvoProgress *progress) {
  Naming *naming = job;
  g_auto (GStrv) names = evo_saved_palettes_list ();
  for (char **name = names; *name != NULL && naming->name == NULL; name++) {
    g_auto (EvoColouring) saved = {0};
    if (evo_saved_palette_read (*name, &saved, NULL) &&
        evo_colouring_equal (&saved, &naming->colouring))
      naming->name = g_strdup (*name);
  }
}

/* The last entry of the list stands for whatever colours are the user's own. */
static void on_named (void *job, void *owner) {
  EvoPalettePicker *self = owner;
  const char *kept = ((Naming *) job)->name,
             *names[] = {kept != NULL ? kept : _ ("Your Own"), NULL};
  GtkStringList *titles = GTK_STRING_LIST (gtk_drop_down_get_model (self->schemes));
  evo_pane_row_set_value (self, names[0]);
  if (g_str_equal (names[0], gtk_string_list_get_string (titles, (guint) evo_scheme_count)))
    return;
  g_signal_handlers_block_matched (self->schemes, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
  gtk_string_list_splice (titles, (guint) evo_scheme_count, 1, names);
  gtk_drop_down_set_selected (self->schemes, (guint) evo_scheme_count);
  g_signal_handlers_unblock_matched (self->schemes, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, self);
}

static void naming_free (void *job) {
  evo_colouring_clear (&((Naming *) job)->colouring);
  g_free (((Naming *) job)->name);
  g_free (job);
}

static void name_own_palette (EvoPalettePicker *self) {
  evo_worker_cancel (self->namer);
  if (gtk_widget_get_root (GTK_WIDGET (self)) == NULL ||
      evo_page_get_scene (self)->colouring.listed == NULL)
    return;
  Naming *naming = g_new0 (Naming, 1);
  evo_colouring_set (&naming->colouring, &evo_page_get_scene (self)->colouring);
  evo_worker_submit (self->namer, naming);
}

static void on_edit_palettes (EvoPalettePicker *self) {
  g_signal_connect_object (evo_palette_dialog_present (evo_page_of (self)), "unmap",
                           G_CALLBACK (name_own_palette), self, G_CONNECT_SWAPPED);
}

static void on_legend_clicked (EvoPalettePicker *self, int count, double x) {
  const int value = evo_legend_pick (self->palette, gtk_widget_get_width (self->legend),
                                     gtk_widget_get_height (self->legend), x);
  if (value < 0)
    return;
  self->edited = (EvoCell) value;
  gtk_menu_button_popup (self->edit_colours);
}

static void on_show_all (EvoPalettePicker *self) {
  EvoColouring colouring = evo_page_get_scene (self)->colouring;
  colouring.has_only = FALSE;
  colouring.only = 0;
  evo_page_set_colouring (self, &colouring);
}

static void show_scheme (EvoPalettePicker *self, const EvoColouring *colouring) {
  const size_t index =
      colouring->listed != NULL ? evo_scheme_count : (size_t) (self->palette->scheme - evo_schemes);
  evo_ui_show (self->schemes, self, "selected", (guint) index, NULL);
  if (colouring->listed == NULL)
    evo_pane_row_set_value (self, _ (self->palette->scheme->title));
  name_own_palette (self);
}

static void on_scheme_selected (EvoPalettePicker *self) {
  g_auto (EvoColouring) colouring = {0};
  if (gtk_drop_down_get_selected (self->schemes) == evo_scheme_count) {
    on_edit_palettes (self);
    show_scheme (self, &evo_page_get_scene (self)->colouring);
    return;
  }
  evo_document_recall_colouring (evo_page_get_document (self),
                                 &evo_schemes[gtk_drop_down_get_selected (self->schemes)],
                                 &colouring);
  evo_page_set_colouring (self, &colouring);
}

void evo_palette_picker_show (EvoPalettePicker *self, const EvoScene *scene,
                              const EvoPattern *pattern) {
  const EvoColouring *colouring = &scene->colouring;
  const EvoCell modulus = pattern != NULL ? evo_pattern_get_modulus (pattern) : scene->modulus;
  g_autofree char *words = g_strdup_printf (_ ("Only %u is shown."), colouring->only);
  g_autoptr (EvoPalette) old = self->palette;
  self->log_base = pattern != NULL ? evo_pattern_get_log_base (pattern) : 0;
  const gboolean is_ramp = evo_scene_get_style (scene) != EVO_STYLE_CELLS;
  self->palette = is_ramp ? evo_scene_make_ramp (scene)
                          : evo_theme_get_legend (colouring, modulus, self->log_base);
  evo_style_picker_show (self->all_styles, scene, FALSE);
  evo_gradient_editor_show (self->gradient, scene);
  gtk_widget_set_visible (self->finish,
                          evo_scene_allows (scene, "light", EVO_OUTLET_SCENE, NULL) ||
                              evo_scene_allows (scene, "holes", EVO_OUTLET_SCENE, NULL));
  gtk_widget_set_sensitive (self->colours, TRUE);
  gtk_widget_set_visible (gtk_widget_get_parent (self->legend), !is_ramp);
  show_scheme (self, colouring);
  gtk_label_set_text (self->solo_words, words);
  gtk_widget_set_visible (self->meaning,
                          !is_ramp && !scene->lights &&
                              !evo_scene_uses (scene, "by-shape", EVO_OUTLET_SCENE) &&
                              !evo_chart_has_own_cells (scene->chart) && !scene->kind->is_lights);
  gtk_widget_set_visible (self->solo, colouring->has_only && colouring->only < modulus);
  if (self->palette != old)
    gtk_widget_queue_draw (self->legend);
}

static void evo_palette_picker_finalize (GObject *object) {
  evo_worker_free (EVO_PALETTE_PICKER (object)->namer);
  g_clear_pointer (&EVO_PALETTE_PICKER (object)->palette, evo_palette_unref);
  G_OBJECT_CLASS (evo_palette_picker_parent_class)->finalize (object);
}

static void evo_palette_picker_class_init (EvoPalettePickerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_palette_picker_finalize;
  g_type_ensure (EVO_TYPE_GRADIENT_EDITOR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/palette-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, colours);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, schemes);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, edit_colours);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, legend);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, meaning);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, solo);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, solo_words);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, all_styles);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, gradient);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, finish);
  gtk_widget_class_bind_template_callback (widget_class, on_legend_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_show_all);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_palettes);
}

static void evo_palette_picker_init (EvoPalettePicker *self) {
  static const EvoWorkerKind naming = {find_name, on_named, .free = naming_free};
  self->edited = 1;
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_ui_set_accessible_name (self->schemes, _ ("Palette"));
  self->namer = evo_ui_new_worker (&naming, self);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->legend), draw_legend, self, NULL);
  gtk_menu_button_set_create_popup_func (self->edit_colours, prepare_editor, self, NULL);

  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  for (size_t i = 0; i < evo_scheme_count; i++)
    gtk_string_list_append (titles, _ (evo_schemes[i].title));
  gtk_string_list_append (titles, _ ("Your Own"));
  gtk_drop_down_set_model (self->schemes, G_LIST_MODEL (titles));
  g_signal_connect_object (self->schemes, "notify::selected", G_CALLBACK (on_scheme_selected), self,
                           G_CONNECT_SWAPPED);
}
