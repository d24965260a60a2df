#include "app/evolve/evo-style-picker.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-thumbnail.h"
#include "app/page/evo-page.h"
#include "report/evo-report.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"

#define STYLES (EVO_STYLE_STARS + 1)
#define SIDE 54

struct _EvoStylePicker {
  GtkBox parent;
  GtkWidget *buttons[STYLES], *thumbnails[STYLES];
  EvoWorker *painters[STYLES];
  EvoScene *painted; /* or NULL */
  const EvoScheme *theme;
};

G_DEFINE_FINAL_TYPE (EvoStylePicker, evo_style_picker, GTK_TYPE_BOX)

static const struct {
  const char *title, *meaning;
} words[STYLES] = {
    {N_ ("Cells"), N_ ("A colour for each number of clicks")},
    {N_ ("Tiles"),
     N_ ("Dark tiles stay flat; light ones hold all the detail. Best with 2, 3 or 5 colours")},
    {N_ ("Quilt"), N_ ("Each point blends all the steps above it. Best with 5 to 31 colours")},
    {N_ ("Stars"),
     N_ ("A star for each cell that is 0, and for a few others. Best with many colours")},
};

/* Turned, the whole diamond fills the square. */
static void paint (EvoStylePicker *self, const EvoScene *scene) {
  const EvoScheme *theme = evo_theme_get_scheme (&(EvoColouring){0});
  if (self->painted != NULL && theme == self->theme &&
      evo_scene_has_same_clicks (scene, self->painted) &&
      evo_colouring_equal (&scene->colouring, &self->painted->colouring))
    return;
  self->theme = theme;
  evo_scene_replace (&self->painted, scene);
  for (EvoStyle style = 0; style < STYLES; style++) {
    g_autoptr (EvoScene) sample = evo_scene_copy (scene);
    evo_scene_set_view (sample, NULL);
    evo_rect_clear (&sample->region);
    sample->chart = NULL;
    sample->style = style;
    sample->turned = TRUE;
    sample->diamonds = FALSE;
    evo_thumbnail_paint (GTK_DRAWING_AREA (self->thumbnails[style]), self->painters[style], sample);
  }
}

/* A scene that cannot have a style has no choice to make. But while it shows its lights, the
 * choice stays in its place, with the reason. */
static void show (EvoStylePicker *self, const EvoScene *scene) {
  g_autoptr (EvoScene) clicks = evo_scene_copy (scene);
  g_autoptr (GError) refusal = NULL;
  clicks->lights = FALSE;
  const gboolean has_styles = evo_scene_allows (clicks, "style", EVO_OUTLET_SCENE, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), has_styles);
  gtk_widget_set_sensitive (GTK_WIDGET (self),
                            evo_scene_allows (scene, "style", EVO_OUTLET_SCENE, &refusal));
  g_autofree char *reason = refusal != NULL ? evo_describe_error (refusal) : NULL;
  for (EvoStyle style = 0; style < STYLES; style++)
    gtk_widget_set_tooltip_text (self->buttons[style],
                                 reason != NULL ? reason : _ (words[style].meaning));
  if (has_styles)
    paint (self, clicks);
}

static void evo_style_picker_dispose (GObject *object) {
  EvoStylePicker *self = EVO_STYLE_PICKER (object);
  for (size_t i = 0; i < STYLES; i++)
    g_clear_pointer (&self->painters[i], evo_worker_free);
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
  self->buttons[style] = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "name", name,
                                       "has-frame", FALSE, "focus-on-click", FALSE, "action-target",
                                       g_variant_new_string (evo_style_names[style]), "action-name",
                                       "set.style", NULL);
  evo_ui_set_accessible_name (self->buttons[style], _ (words[style].title));
  gtk_box_append (GTK_BOX (self), self->buttons[style]);
}

static void evo_style_picker_init (EvoStylePicker *self) {
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (EvoStyle style = 0; style < STYLES; style++)
    add_button (self, style);
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
