#include "app/widgets/evo-style-picker.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-thumbnail.h"
#include "report/evo-report.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"

#define SIDE 50

struct _EvoStylePicker {
  GtkBox parent;
  GtkWidget *buttons[EVO_STYLES], *thumbnails[EVO_STYLES];
  EvoWorker *painters[EVO_STYLES];
  EvoScene *wanted, *painted; /* or NULL */
  const EvoScheme *theme;
};

G_DEFINE_FINAL_TYPE (EvoStylePicker, evo_style_picker, GTK_TYPE_BOX)

static const struct {
  const char *title, *meaning;
} words[EVO_STYLES] = {
    {N_ ("Cells"), N_ ("A colour for each number of clicks")},
    {N_ ("Tiles"),
     N_ ("Dark tiles stay flat; light ones hold all the detail. Best with 2, 3 or 5 colours")},
    {N_ ("Quilt"), N_ ("Each point blends all the steps above it. Best with 5 to 31 colours")},
    {N_ ("Relief"), N_ ("The quilt as a surface, lit from one side. Best with 3 to 31 colours")},
    {N_ ("Stars"),
     N_ ("A star for each cell that is 0, and for a few others. Best with many colours")},
};

/* An evolution of the plus is a diamond, so its thumbnails are turned to fill their squares. */
static void paint (EvoStylePicker *self) {
  const EvoScheme *theme = evo_theme_get_scheme (&(EvoColouring){0});
  const EvoScene *scene = self->wanted;
  if (scene == NULL || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  if (self->painted != NULL && theme == self->theme &&
      evo_scene_has_same_clicks (scene, self->painted) &&
      evo_colouring_equal (&scene->colouring, &self->painted->colouring))
    return;
  g_auto (EvoRect) period = {0};
  self->theme = theme;
  evo_scene_replace (&self->painted, scene);
  for (EvoStyle style = 0; style < EVO_STYLES; style++) {
    g_autoptr (EvoScene) sample = evo_scene_copy (scene);
    evo_scene_set_view (sample, NULL);
    evo_rect_clear (&sample->region);
    sample->chart = NULL;
    sample->style = style;
    sample->turned = scene->kind->page == EVO_PAGE_EVOLVE &&
                     evo_stencil_is_plus (&scene->stencil) &&
                     evo_scene_get_period (scene, &period) == EVO_WRAP_NONE;
    sample->diamonds = sample->both = FALSE;
    sample->grain = sample->light = (EvoOptional){0};
    evo_thumbnail_paint (GTK_DRAWING_AREA (self->thumbnails[style]), self->painters[style], sample);
  }
}

/* A style that cannot draw the clicks is not offered. But while the lights are shown, the choice
 * stays in its place, with the reason. */
void evo_style_picker_show (EvoStylePicker *self, const EvoScene *scene, gboolean in_brief) {
  g_autoptr (EvoScene) trial = evo_scene_copy (scene);
  for (EvoStyle style = EVO_STYLE_TILES; style < EVO_STYLES; style++) {
    g_autoptr (GError) refusal = NULL;
    trial->style = style;
    trial->lights = scene->lights;
    evo_scene_allows (trial, "style", EVO_OUTLET_SCENE, &refusal);
    trial->lights = FALSE;
    g_autofree char *reason = refusal != NULL ? evo_describe_error (refusal) : NULL;
    g_object_set (self->buttons[style], "visible",
                  evo_scene_allows (trial, "style", EVO_OUTLET_SCENE, NULL) &&
                      !(in_brief && style == EVO_STYLE_TILES && scene->style != style),
                  "sensitive", reason == NULL, "tooltip-text",
                  reason != NULL ? reason : _ (words[style].meaning), NULL);
  }
  gtk_widget_set_visible (GTK_WIDGET (self),
                          gtk_widget_get_visible (self->buttons[EVO_STYLE_QUILT]) &&
                              !evo_chart_has_own_cells (scene->chart));
  evo_scene_replace (&self->wanted, trial);
  paint (self);
}

const char *evo_style_get_title (EvoStyle style) {
  return _ (words[style].title);
}

static void evo_style_picker_dispose (GObject *object) {
  EvoStylePicker *self = EVO_STYLE_PICKER (object);
  for (size_t i = 0; i < EVO_STYLES; i++)
    g_clear_pointer (&self->painters[i], evo_worker_free);
  evo_scene_replace (&self->wanted, NULL);
  evo_scene_replace (&self->painted, NULL);
  G_OBJECT_CLASS (evo_style_picker_parent_class)->dispose (object);
}

static void evo_style_picker_class_init (EvoStylePickerClass *class) {
  G_OBJECT_CLASS (class)->dispose = evo_style_picker_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "styles");
}

static void add_button (EvoStylePicker *self, EvoStyle style) {
  g_autofree char *name = g_strconcat ("style_", evo_style_names[style], NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  self->painters[style] = evo_thumbnail_repainter_new (self);
  self->thumbnails[style] = evo_thumbnail_new (self->painters[style], NULL, SIDE, SIDE);
  gtk_box_append (GTK_BOX (box), self->thumbnails[style]);
  gtk_box_append (GTK_BOX (box), gtk_label_new (_ (words[style].title)));
  self->buttons[style] = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "child", box, "name", name, "has-frame", FALSE, "focus-on-click",
      FALSE, "tooltip-text", _ (words[style].meaning), "action-target",
      g_variant_new_string (evo_style_names[style]), "action-name", "set.style", NULL);
  evo_ui_set_accessible_name (self->buttons[style], _ (words[style].title));
  gtk_box_append (GTK_BOX (self), self->buttons[style]);
}

static void evo_style_picker_init (EvoStylePicker *self) {
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (EvoStyle style = 0; style < EVO_STYLES; style++)
    add_button (self, style);
  g_signal_connect_after (self, "map", G_CALLBACK (paint), NULL);
}
