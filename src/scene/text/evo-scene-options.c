#include "scene/text/evo-scene-options.h"

#include "io/file/evo-input.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-field-types.h"
#include "scene/evo-kinds.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/text/evo-scene-file.h"

typedef struct {
  const EvoField *field;
  char *text;
  GStrv texts; /* if the option repeats; joined into `text` on first use */
  gboolean flag;
} Option;

struct EvoSceneOptions {
  GPtrArray *options;
  GArray *entries;
  EvoReadOptions reading;
};

/* These four options choose a scene, a chart or a framing, and are not fields of any scene. */
static const EvoField scene_option = {
    "scene", .help = N_ ("Start from a saved scene, or an exported PNG or web page"), "FILE"};
static const EvoField show_option = {
    "show",
    .help = N_ ("cells (the default), census, rule, sheet, map, matrix, points, clock or hasse"),
    "WHAT", .use = EVO_USE_FIGURE};

static const EvoField fill_option = {
    "fill", &evo_flag_type,
    .help = N_ ("With --size or --page, crop it so that no pixel is outside the pattern"),
    .use = EVO_USE_FIGURE};

static const EvoField tile_option = {
    "tile", &evo_flag_type,
    .help = N_ ("Or take one period of a wave, which repeats without a seam")};

static Option *find_option (const EvoSceneOptions *self, const char *name) {
  for (guint i = 0; i < self->options->len; i++)
    if (g_str_equal (((Option *) self->options->pdata[i])->field->name, name))
      return self->options->pdata[i];
  return NULL;
}

/* G_OPTION_ARG_FILENAME takes the bytes as they are, where a string would depend on the locale. */
static void add_option (EvoSceneOptions *self, const EvoField *field, EvoFieldUse use) {
  if (field->help == NULL || field->use != use || find_option (self, field->name) != NULL)
    return;
  Option *option = g_new0 (Option, 1);
  const gboolean is_flag = field->type == &evo_flag_type;
  option->field = field;
  GOptionEntry entry = {field->name,
                        field->letter,
                        G_OPTION_FLAG_NONE,
                        is_flag ? G_OPTION_ARG_NONE : G_OPTION_ARG_FILENAME,
                        is_flag ? (void *) &option->flag : (void *) &option->text,
                        _ (field->help),
                        field->argument};
  if (field->repeats) {
    entry.arg = G_OPTION_ARG_FILENAME_ARRAY;
    entry.arg_data = &option->texts;
  }
  g_ptr_array_add (self->options, option);
  g_array_append_val (self->entries, entry);
}

/* The help lists the modulus, then the kinds, then what is done with their patterns. */
static void add_options (EvoSceneOptions *self, EvoFieldUse use) {
  for (const EvoField *field = evo_shared_fields; field->name != NULL; field++)
    if (field->type == &evo_modulus_type)
      add_option (self, field, use);
  for (size_t i = 0; evo_kinds_get (i) != NULL; i++)
    for (const EvoField *field = evo_kinds_get (i)->fields; field->name != NULL; field++)
      add_option (self, field, use);
  for (const EvoField *field = evo_shared_fields; field->name != NULL; field++)
    add_option (self, field, use);
  add_option (self, &tile_option, use);
  add_option (self, &scene_option, use);
  add_option (self, &show_option, use);
  add_option (self, &fill_option, use);
}

static void option_free (void *option) {
  g_free (((Option *) option)->text);
  g_strfreev (((Option *) option)->texts);
  g_free (option);
}

EvoSceneOptions *evo_scene_options_new (EvoFieldUse use) {
  EvoSceneOptions *self = g_new0 (EvoSceneOptions, 1);
  GOptionEntry of_reading[EVO_READ_OPTION_ENTRIES];
  self->options = g_ptr_array_new_with_free_func (option_free);
  self->entries = g_array_new (TRUE, TRUE, sizeof (GOptionEntry));
  add_options (self, EVO_USE_PATTERN);
  add_options (self, MIN (use, EVO_USE_PICTURE));
  add_options (self, use);
  evo_read_options_list (&self->reading, of_reading);
  g_array_append_vals (self->entries, of_reading, EVO_READ_OPTION_ENTRIES - 1);
  return self;
}

void evo_scene_options_free (EvoSceneOptions *self) {
  g_ptr_array_unref (self->options);
  g_array_unref (self->entries);
  evo_read_options_clear (&self->reading);
  g_free (self);
}

const GOptionEntry *evo_scene_options_list (EvoSceneOptions *self) {
  return (const void *) self->entries->data;
}

const char *evo_scene_options_get (const EvoSceneOptions *self, const char *name) {
  Option *option = find_option (self, name);
  if (option == NULL)
    return NULL;
  if (option->texts != NULL && option->text == NULL)
    option->text = g_strjoinv (EVO_FIELD_SEPARATOR, option->texts);
  return option->flag ? "true" : option->text;
}

void evo_scene_options_set (EvoSceneOptions *self, const char *name, const char *text) {
  Option *option = find_option (self, name);
  option->flag = FALSE;
  evo_text_type.set (&option->text, &text);
}

GPtrArray *evo_scene_options_get_notes (const EvoSceneOptions *self) {
  return self->reading.notes;
}

static gboolean is_given (const EvoSceneOptions *self, const char *name) {
  return evo_scene_options_get (self, name) != NULL;
}

void evo_scene_options_drop_stored_words (const EvoSceneOptions *self, EvoScene *scene) {
  if (!is_given (self, "title"))
    g_clear_pointer (&scene->title, g_free);
  if (!is_given (self, "note"))
    g_clear_pointer (&scene->note, g_free);
  scene->image.tex &= is_given (self, "tex");
}

gboolean evo_scene_options_name_pattern (const EvoSceneOptions *self) {
  for (guint i = 0; i < self->options->len; i++) {
    const EvoField *field = ((Option *) self->options->pdata[i])->field;
    if (field->use == EVO_USE_PATTERN && is_given (self, field->name))
      return TRUE;
  }
  return FALSE;
}

static const EvoField *find_choosing_field (const EvoKind *kind) {
  const EvoField *field = kind->fields;
  while (field->name != NULL && !field->chooses_kind)
    field++;
  return field->name != NULL ? field : NULL;
}

static gboolean has_option (const EvoKind *kind, const char *name) {
  for (const EvoField *field = kind->fields; field->name != NULL; field++)
    if (field->help != NULL && g_str_equal (field->name, name))
      return TRUE;
  return FALSE;
}

/* The options that choose the kinds which have the named option, as "--steps, --power". */
static char *list_kinds (const char *having) {
  GString *list = g_string_new (NULL);
  for (size_t i = 0; evo_kinds_get (i) != NULL; i++) {
    const EvoField *field = find_choosing_field (evo_kinds_get (i));
    if (field == NULL || !has_option (evo_kinds_get (i), having))
      continue;
    g_string_append_printf (list, "%s--%s", list->len > 0 ? ", " : "", field->name);
    if (field->claims != NULL)
      g_string_append_printf (list, " %s", field->argument);
  }
  return g_string_free (list, FALSE);
}

/* Such as `--wrap none`, which takes a scene's wrap away before its kind is changed. */
static gboolean is_switched_off (const EvoSceneOptions *self, const EvoField *field) {
  return field->choices != NULL &&
         g_strcmp0 (evo_scene_options_get (self, field->name), field->choices[0]) == 0;
}

/* The field of an option that was given but belongs only to other kinds, or NULL. */
static const EvoField *find_stray_option (const EvoSceneOptions *self, const EvoKind *kind) {
  for (size_t i = 0; evo_kinds_get (i) != NULL; i++)
    for (const EvoField *field = evo_kinds_get (i)->fields; field->name != NULL; field++)
      if (field->help != NULL && is_given (self, field->name) && !has_option (kind, field->name) &&
          !is_switched_off (self, field))
        return field;
  return NULL;
}

static gboolean carries_seed (const EvoKind *kind) {
  for (const EvoField *field = kind->fields; field->name != NULL; field++)
    if (field->carried && field->type == &evo_seed_type)
      return TRUE;
  return FALSE;
}

/* Where the seed carries over, the user means the same pattern, so nothing else may be lost. */
static gboolean check_nothing_is_lost (const EvoSceneOptions *self, const EvoScene *scene,
                                       const EvoKind *chosen, GError **error) {
  for (const EvoField *field = scene->kind->fields; field->name != NULL; field++)
    if (field->help != NULL && !field->carried && !evo_scene_has_default (scene, field) &&
        !is_switched_off (self, field))
      return evo_refuse (error, _ ("--%s cannot keep the scene's --%s; to drop that, add --%s %s"),
                         find_choosing_field (chosen)->name, field->name, field->name,
                         field->choices != NULL ? field->choices[0] : "0");
  return TRUE;
}

/* A scene that stays of its kind keeps its other options, such as a wrap. It loses what only the
 * window sets, such as a sum that would hide the point which is now chosen. */
static void restart_kind (EvoScene *scene) {
  for (const EvoField *field = scene->kind->fields; field->name != NULL; field++)
    if (field->help == NULL && !field->carried)
      evo_field_clear (field, evo_scene_get_value (scene, field));
}

/* Whether a kind has an option that would otherwise choose another kind, as --leave has --steps. */
static gboolean is_lesser_option (const EvoKind *kind, const EvoField *choosing) {
  const EvoField *own = find_choosing_field (kind);
  return own != NULL && !g_str_equal (own->name, choosing->name) &&
         has_option (kind, choosing->name);
}

/* Choosing another kind starts its pattern afresh; a chart stays only if the seed carries over. A
 * seed, given with a scene that has no use for one, chooses the first kind. */
static gboolean choose_kind (const EvoSceneOptions *self, EvoScene *scene, GError **error) {
  const EvoKind *chosen = NULL;
  for (size_t i = 0; evo_kinds_get (i) != NULL; i++) {
    const EvoField *field = find_choosing_field (evo_kinds_get (i));
    if (field == NULL || !is_given (self, field->name) ||
        (field->claims != NULL && !field->claims (evo_scene_options_get (self, field->name))))
      continue;
    if (is_lesser_option (scene->kind, field) && !is_given (self, "seed"))
      continue;
    if (chosen != NULL && !is_lesser_option (evo_kinds_get (i), find_choosing_field (chosen)))
      return evo_refuse (error, _ ("--%s and --%s each choose a pattern; give only one of them"),
                         find_choosing_field (chosen)->name, field->name);
    chosen = evo_kinds_get (i);
  }
  if (chosen == NULL && is_given (self, "seed") && !has_option (scene->kind, "seed"))
    chosen = evo_kinds_get (0);
  const EvoField *stray = find_stray_option (self, chosen != NULL ? chosen : scene->kind);
  if (stray != NULL) {
    g_autofree char *owners = list_kinds (stray->name);
    return evo_refuse (error, _ ("--%s goes only with %s"), stray->name, owners);
  }
  if (chosen == NULL)
    return TRUE;
  if (chosen == scene->kind) {
    restart_kind (scene);
    return TRUE;
  }
  if (!carries_seed (scene->kind) || !carries_seed (chosen))
    scene->chart = NULL;
  else if (!check_nothing_is_lost (self, scene, chosen, error))
    return FALSE;
  evo_scene_set_kind (scene, chosen);
  return TRUE;
}

static gboolean choose_chart (const EvoSceneOptions *self, EvoScene *scene, GError **error) {
  const EvoChart *before = scene->chart;
  if (is_given (self, "show") &&
      !evo_charts_find (evo_scene_options_get (self, "show"), "--show", &scene->chart, error))
    return FALSE;
  if (scene->chart != before)
    evo_scene_set_view (scene, NULL);
  return TRUE;
}

static gboolean check_sizes (const EvoSceneOptions *self, GError **error) {
  const gboolean scale = is_given (self, "scale"), size = is_given (self, "size");
  if (is_given (self, "width") && is_given (self, "dpi") && (scale || size))
    return evo_refuse (
        error, _ ("--width and --dpi together give the pixels, so leave out --scale and --size"));
  if (scale && (size || is_given (self, "view")))
    return evo_refuse (error, _ ("give --scale or --size, not both"));
  return size || !is_given (self, "view") || evo_refuse (error, _ ("--view needs --size"));
}

/* Drops whatever the scene had that the new framing replaces. */
static void make_way_for_framing (const EvoSceneOptions *self, EvoScene *scene) {
  if (is_given (self, "region") || is_given (self, "scale") || is_given (self, "view"))
    evo_scene_set_view (scene, NULL);
  if (is_given (self, "scale"))
    scene->image.size = (EvoImageSize){0};
  if (!is_given (self, "scale") && !is_given (self, "size"))
    return;
  scene->image.page = (EvoPaper){0};
  if (scene->image.inches > 0 || is_given (self, "width"))
    scene->image.dpi = 0;
}

static gboolean read_fields (EvoSceneOptions *self, EvoScene *scene, GError **error) {
  const EvoImageSize old = scene->image.size;
  EVO_FOR_EACH_FIELD (field, scene) {
    if (field->help == NULL || !is_given (self, field->name))
      continue;
    g_autofree char *what = field->letter != 0
                                ? g_strdup_printf ("--%s (-%c)", field->name, field->letter)
                                : g_strconcat ("--", field->name, NULL);
    if (!field->type->read (field, evo_scene_get_value (scene, field),
                            evo_scene_options_get (self, field->name),
                            &(EvoFieldSource){scene, what, &self->reading}, error))
      return FALSE;
  }
  /* A camera that the scene brought goes on showing the same cells. */
  if (is_given (self, "size")) {
    const EvoImageSize size = scene->image.size;
    scene->image.size = is_given (self, "view") ? size : old;
    evo_scene_set_size (scene, size.width, size.height);
  }
  return TRUE;
}

static gboolean cut_tile (const EvoSceneOptions *self, EvoScene *scene, GError **error) {
  if (!is_given (self, "tile"))
    return TRUE;
  if (is_given (self, "region") || is_given (self, "view") || is_given (self, "fill") ||
      is_given (self, "size") || scene->turned)
    return evo_refuse (
        error,
        _ ("--tile is exactly one period, so leave out --region, --view, --size and --turn"));
  evo_scene_set_view (scene, NULL);
  return (!scene->kind->holds_board &&
          evo_scene_get_period (scene, &scene->region) == EVO_WRAP_BOTH) ||
         evo_refuse (error, _ ("--tile goes only with --wave, --curve or --wrap both"));
}

static gboolean fill_frame (const EvoSceneOptions *self, EvoScene *scene, GError **error) {
  const EvoImageSize frame = evo_image_get_frame (&scene->image);
  if (!is_given (self, "fill"))
    return TRUE;
  if (frame.width == 0 || is_given (self, "view") || scene->chart != NULL ||
      (scene->kind->has_tiling != NULL && scene->kind->has_tiling (scene)))
    return evo_refuse (
        error,
        _ ("--fill needs --size or --page, and a pattern of cells without --view or --show"));
  g_auto (EvoView) view = EVO_VIEW_INIT;
  g_autoptr (EvoPattern) outline = evo_scene_outline (scene);
  view.pattern = evo_scene_trim (scene, outline);
  view.style = evo_scene_get_style (scene);
  view.width = frame.width;
  view.height = frame.height;
  evo_scene_style_view (scene, &view);
  evo_view_fill (&view, is_given (self, "region") ? &scene->region : NULL);
  evo_rect_clear (&scene->region);
  evo_scene_set_view (scene, &view);
  return TRUE;
}

static EvoScene *read_first_scene (EvoSceneOptions *self, GError **error) {
  const char *name = evo_scene_options_get (self, "scene");
  g_auto (EvoSceneList) list = {0};
  if (!evo_scene_list_read_file (&list, name, error))
    return NULL;
  g_autofree char *shown = evo_input_get_name (name);
  if (list.scenes->len > 1)
    evo_read_options_add_note (
        &self->reading,
        g_strdup_printf (_ ("%s has %u scenes, and this is the first; %s#2 names the second"),
                         shown, list.scenes->len, shown));
  return evo_scene_ref (list.scenes->pdata[0]);
}

static EvoScene *start_scene (EvoSceneOptions *self, const EvoScene *given, GError **error) {
  if (given != NULL)
    return evo_scene_copy (given);
  if (is_given (self, "scene"))
    return read_first_scene (self, error);
  EvoScene *scene = evo_scene_new (evo_kinds_get (0), 2);
  evo_scene_set_number (scene, scene->kind->swept_field, &(fmpz){is_given (self, "seed") ? 0 : 1});
  return scene;
}

EvoScene *evo_scene_options_apply (EvoSceneOptions *self, GError **error) {
  return evo_scene_options_apply_to (self, NULL, error);
}

EvoScene *evo_scene_options_apply_to (EvoSceneOptions *self, const EvoScene *start,
                                      GError **error) {
  if (!check_sizes (self, error) || !evo_read_options_apply (&self->reading, error))
    return NULL;
  g_autoptr (EvoScene) scene = start_scene (self, start, error);
  if (scene == NULL || !choose_kind (self, scene, error) || !choose_chart (self, scene, error))
    return NULL;
  const EvoCell modulus = scene->modulus;
  make_way_for_framing (self, scene);
  if (!read_fields (self, scene, error))
    return NULL;
  if (scene->kind->holds_board && (scene->modulus != modulus || is_given (self, "stencil"))) {
    evo_refuse (error, _ ("this scene holds a board, whose modulus and stencil cannot be changed"));
    return NULL;
  }
  return evo_scene_validate (scene, error) && cut_tile (self, scene, error) &&
                 fill_frame (self, scene, error)
             ? g_steal_pointer (&scene)
             : NULL;
}

static gboolean check_option (const EvoSceneOptions *self, const char *name, const EvoScene *scene,
                              const EvoField *field, EvoOutlet outlet, GError **error) {
  if (!is_given (self, name) || evo_scene_field_acts (scene, field, outlet, error))
    return TRUE;
  g_prefix_error (error, _ ("--%s would do nothing: "), name);
  return FALSE;
}

static gboolean reads_grid (const EvoSceneOptions *self) {
  for (guint i = 0; i < self->options->len; i++) {
    const EvoField *field = ((Option *) self->options->pdata[i])->field;
    const char *text = evo_scene_options_get (self, field->name);
    if (text != NULL && (field->type == &evo_seed_type ||
                         (field->type == &evo_stencil_type && evo_stencil_find (text) == NULL)))
      return TRUE;
  }
  return FALSE;
}

gboolean evo_scene_options_check (const EvoSceneOptions *self, const EvoScene *scene,
                                  EvoOutlet outlet, GError **error) {
  /* An option that gives the default asks for nothing, or overrides a stored value. */
  EVO_FOR_EACH_FIELD (field, scene)
    if (field->help != NULL && !evo_scene_has_default (scene, field) &&
        !check_option (self, field->name, scene, field, outlet, error))
      return FALSE;
  if ((self->reading.marks != NULL || self->reading.forms != NULL) && !reads_grid (self))
    return evo_refuse (error, _ ("--marks and --read would do nothing: they say how to read a "
                                 "grid, such as that of --seed"));
  return check_option (self, "tile", scene, evo_scene_find_field (scene, "region"), outlet, error);
}
