#include "app/widgets/evo-stencil-editor.h"

#include "app/page/evo-page.h"
#include "app/widgets/evo-grid-editor.h"
#include "scene/document/evo-scene-edits.h"

struct _EvoStencilEditor {
  AdwExpanderRow parent;
  GtkDropDown *names;
  EvoGridEditor *weights;
  GtkLabel *chosen, *limit;
};

G_DEFINE_FINAL_TYPE (EvoStencilEditor, evo_stencil_editor, ADW_TYPE_EXPANDER_ROW)

void evo_stencil_editor_show (EvoStencilEditor *self, const EvoScene *scene) {
  const EvoStencil *stencil = &scene->stencil;
  const EvoNamedStencil *named = evo_stencil_identify (stencil);
  g_autoptr (EvoGrid) grid = evo_stencil_to_grid (stencil);
  g_autofree char *limit = g_strdup_printf (_ ("This move evolves with primes up to %u."),
                                            evo_stencil_get_largest_prime (stencil));
  evo_ui_show (self->names, self, "selected",
               named != NULL ? (guint) (named - evo_stencils) : EVO_NAMED_STENCILS, NULL);
  evo_grid_editor_show (self->weights, grid, scene);
  evo_ui_show_text (self->limit, evo_stencil_is_plus (stencil) ? NULL : limit);
  evo_ui_show_text (self->chosen, named != NULL ? _ (named->title) : _ ("Your Own"));
}

static void on_name_chosen (EvoStencilEditor *self) {
  const guint index = gtk_drop_down_get_selected (self->names);
  if (index < EVO_NAMED_STENCILS)
    evo_page_set (self, "stencil", &evo_stencils[index].stencil);
}

static void on_weights_edited (EvoStencilEditor *self, const EvoGridChange *change) {
  evo_edit_grid (evo_page_stop_for_edit (self), evo_page_get_id (self), "stencil", *change);
}

static void evo_stencil_editor_class_init (EvoStencilEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/stencil-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoStencilEditor, chosen);
  gtk_widget_class_bind_template_child (widget_class, EvoStencilEditor, names);
  gtk_widget_class_bind_template_child (widget_class, EvoStencilEditor, weights);
  gtk_widget_class_bind_template_child (widget_class, EvoStencilEditor, limit);
  gtk_widget_class_bind_template_callback (widget_class, on_name_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_weights_edited);
}

static void evo_stencil_editor_init (EvoStencilEditor *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_ui_set_accessible_name (self->names, _ ("Move"));
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  for (size_t i = 0; i < EVO_NAMED_STENCILS; i++)
    gtk_string_list_append (titles, _ (evo_stencils[i].title));
  gtk_string_list_append (titles, _ ("Your own weights"));
  evo_ui_show (self->names, self, "model", titles, NULL);
  evo_grid_editor_keep_centred (self->weights, EVO_MAX_STENCIL_SIDE);
}
