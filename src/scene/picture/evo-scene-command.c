#include "scene/picture/evo-scene-command.h"

#include "scene/evo-field-types.h"
#include "scene/evo-settle.h"
#include "scene/picture/evo-scene-figure.h"
#include "scene/text/evo-scene-file.h"
#include "scene/text/evo-scene-options.h"

#define USUAL_SIZE ((EvoImageSize){1920, 1080})
#define LEAST_WIDTH 16

static gboolean can_export (const EvoScene *shown) {
  g_autoptr (EvoScene) scene = evo_scene_settle (shown, EVO_OUTLET_PNG);
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  return evo_scene_make_figure (scene, &figure, NULL, NULL) &&
         evo_scene_lay_out_figure (scene, EVO_FORMAT_PNG, &figure, NULL);
}

/* The window shows any pattern, whereas an image may be refused: as too large, or for settings that
 * the window does not use. So those go, and then an average, which the window also leaves out if
 * there are too many cells. A view whose every column is slow to compute then gets fewer pixels. */
static EvoScene *make_exportable (const EvoScene *shown) {
  g_autoptr (EvoScene) scene = evo_scene_copy (shown);
  g_clear_pointer (&scene->title, g_free);
  g_clear_pointer (&scene->note, g_free);
  if (!can_export (scene)) {
    scene->image = (EvoImage){.size = scene->camera != NULL ? scene->image.size : USUAL_SIZE,
                              scene->image.shape};
    g_clear_pointer (&scene->caption, g_free);
    scene->beside = EVO_BESIDE_NOTHING;
    evo_start_type.set (&scene->from, &(EvoStart){0});
    if (scene->chart != NULL && scene->chart->kind == NULL) /* which no page shows */
      scene->chart = NULL;
    scene->average = scene->average && can_export (scene);
    while (scene->image.size.width > LEAST_WIDTH && !can_export (scene))
      evo_scene_set_size (scene, scene->image.size.width / 2,
                          MAX (scene->image.size.height / 2, 1));
  }
  return evo_scene_settle (scene, EVO_OUTLET_PNG);
}

static void append_word (GString *line, const char *word) {
  g_autofree char *quoted = g_shell_quote (word);
  const gboolean is_safe = strspn (word, G_CSET_a_2_z G_CSET_DIGITS ",/.-=") == strlen (word);
  g_string_append_printf (line, " %s", is_safe ? word : quoted);
}

/* Adds the option both to the line and to `options`, if there is one that can give the value. */
static void add_option (GString *line, EvoSceneOptions *options, const EvoScene *scene,
                        const EvoField *field) {
  g_autofree char *text = field->help != NULL
                              ? field->type->write (field, evo_scene_get_value (scene, field), TRUE)
                              : NULL;
  if (text == NULL)
    return;
  evo_scene_options_set (options, field->name, text);
  if (field->letter != 0)
    g_string_append_printf (line, " -%c", field->letter);
  else
    g_string_append_printf (line, " --%s", field->name);
  if (field->type != &evo_flag_type)
    append_word (line, text);
}

/* NULL unless the options are accepted, and give just this scene. They may not: a typed seed is
 * reduced by the modulus, and a board has no option at all. */
static char *write_options (const EvoScene *scene) {
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_FIGURE);
  g_autoptr (GString) line = g_string_new (NULL);
  EVO_FOR_EACH_FIELD (field, scene)
    if (field->chooses_kind || !evo_scene_has_default (scene, field))
      add_option (line, options, scene, field);
  if (scene->chart != NULL) {
    g_string_append_printf (line, " --show %s", scene->chart->name);
    evo_scene_options_set (options, "show", scene->chart->name);
  }
  g_autoptr (EvoScene) again = evo_scene_options_apply (options, NULL);
  if (again == NULL || !evo_scene_options_check (options, again, EVO_OUTLET_PNG, NULL))
    return NULL;
  g_autoptr (EvoScene) drawn = evo_scene_settle (again, EVO_OUTLET_PNG);
  return evo_scene_equal (drawn, scene) ? g_strdup (line->str) : NULL;
}

char *evo_scene_to_command (const EvoScene *self) {
  g_autoptr (EvoScene) scene = make_exportable (self);
  g_autofree char *name = evo_scene_suggest_name (self), *options = write_options (scene);
  if (options != NULL)
    return g_strdup_printf ("evolights-cli export%s -o %s.png", options, name);
  /* No line of the text can be SCENE, since a key file escapes the line ends in its values. */
  g_autofree char *text = evo_scene_to_text (scene, NULL);
  return text != NULL && strlen (text) <= EVO_MAX_CARRIED_SCENE
             ? g_strdup_printf ("evolights-cli export --scene - -o %s.png <<'SCENE'\n%sSCENE\n",
                                name, text)
             : NULL;
}
