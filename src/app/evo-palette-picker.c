#include "app/evo-palette-picker.h"

#include "app/evo-look.h"
#include "render/evo-legend.h"

struct _EvoPalettePicker {
  GtkBox parent;
  GtkDropDown *schemes;
  GtkDrawingArea *legend;
  EvoCell modulus, log_base;
};

G_DEFINE_FINAL_TYPE (EvoPalettePicker, evo_palette_picker, GTK_TYPE_BOX)

static void draw_legend (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoPalettePicker *self = data;
  g_autoptr (EvoPalette) palette =
      evo_look_get_palette (evo_look_get (), self->modulus, self->log_base);
  evo_legend_draw (cr, palette, width, height);
}

static void on_scheme_selected (EvoPalettePicker *self) {
  const EvoScheme *scheme = &evo_schemes[gtk_drop_down_get_selected (self->schemes)];
  if (scheme != evo_look_get_scheme (evo_look_get ()))
    evo_look_set_scheme (evo_look_get (), scheme);
}

static void on_look_changed (EvoPalettePicker *self) {
  gtk_drop_down_set_selected (self->schemes,
                              (guint) (evo_look_get_scheme (evo_look_get ()) - evo_schemes));
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
}

void evo_palette_picker_set_modulus (EvoPalettePicker *self, EvoCell modulus) {
  if (modulus != self->modulus)
    gtk_widget_queue_draw (GTK_WIDGET (self->legend));
  self->modulus = modulus;
}

void evo_palette_picker_set_pattern (EvoPalettePicker *self, const EvoPattern *pattern) {
  self->modulus = evo_pattern_get_modulus (pattern);
  self->log_base = evo_pattern_get_log_base (pattern);
  gtk_widget_queue_draw (GTK_WIDGET (self->legend));
}

static void evo_palette_picker_class_init (EvoPalettePickerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("palette-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, schemes);
  gtk_widget_class_bind_template_child (widget_class, EvoPalettePicker, legend);
}

static void evo_palette_picker_init (EvoPalettePicker *self) {
  self->modulus = 2;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->legend, draw_legend, self, NULL);

  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  for (size_t i = 0; i < evo_scheme_count; i++)
    gtk_string_list_append (titles, _ (evo_schemes[i].title));
  gtk_drop_down_set_model (self->schemes, G_LIST_MODEL (titles));
  on_look_changed (self);
  g_signal_connect_object (self->schemes, "notify::selected", G_CALLBACK (on_scheme_selected), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (evo_look_get (), "changed", G_CALLBACK (on_look_changed), self,
                           G_CONNECT_SWAPPED);
}
