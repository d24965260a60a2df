#include "scene/text/evo-scene-file.h"

#include "compute/base/evo-prime.h"
#include "io/file/evo-input.h"
#include "io/file/evo-output.h"
#include "io/reading/evo-binary.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-field-types.h"
#include "scene/evo-kinds.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/text/evo-page-scenes.h"

#define HEAD "Evolights"
#define TAIL "End" /* an empty last group, whose absence shows that a file was cut short */
#define SNIFFED_BYTES 512

/* In the order of the file. */
static const char *const groups[] = {HEAD, "Pattern", "Board", "View", "Image", "Movie"};

static const char *group_of (const EvoField *field) {
  return field->group != NULL ? field->group : "Pattern";
}

static const char *key_of (const EvoField *field) {
  return field->key != NULL ? field->key : field->name;
}

static void write_field (EvoCodec *codec, const EvoScene *scene, const EvoField *field) {
  if (field->type->exchange != NULL) {
    /* An exchange may store into its value, and the scene is shared. */
    g_autofree void *copy = g_malloc0 (field->type->size);
    evo_field_set (field, copy, evo_scene_get_value (scene, field));
    field->type->exchange (codec, copy, scene);
    evo_field_clear (field, copy);
  } else if (field->fallback != NULL || !evo_scene_has_default (scene, field)) {
    evo_codec_exchange (codec, key_of (field), evo_scene_get_text (scene, field));
  }
}

static void write_group (EvoCodec *codec, const EvoScene *scene) {
  if (g_str_equal (codec->group, "Pattern") && scene->kind != evo_kinds_get (0))
    evo_codec_exchange (codec, "kind", g_strdup (scene->kind->name));
  if (g_str_equal (codec->group, "View") && scene->chart != NULL)
    evo_codec_exchange (codec, "show", g_strdup (scene->chart->name));
  EVO_FOR_EACH_FIELD (field, scene)
    if (g_str_equal (group_of (field), codec->group))
      write_field (codec, scene, field);
}

static char *write_text (const EvoScene *self, gboolean omits_names, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  EvoCodec codec = {.file = file, .omits_names = omits_names};
  g_key_file_set_integer (file, HEAD, "version", EVO_SCENE_VERSION);
  for (size_t i = 0; i < G_N_ELEMENTS (groups); i++) {
    codec.group = groups[i];
    write_group (&codec, self);
  }
  if (codec.error != NULL) {
    g_propagate_error (error, codec.error);
    return NULL;
  }
  g_autofree char *keys = g_key_file_to_data (file, NULL, NULL);
  g_autofree char *text = g_strconcat (keys, "\n[" TAIL "]\n", NULL);
  if (strlen (text) <= EVO_MAX_INPUT_BYTES)
    return g_steal_pointer (&text);
  evo_refuse (error, _ ("the scene would be over %zu MB, which is the most that is read"),
              EVO_MAX_INPUT_BYTES >> 20);
  return NULL;
}

char *evo_scene_to_text (const EvoScene *self, GError **error) {
  return write_text (self, FALSE, error);
}

/* A seed keeps the values that it had under a larger modulus, which the picture does not show. */
static void reduce_seed (EvoGrid **seed, EvoCell modulus) {
  g_autoptr (EvoPattern) cells = evo_grid_to_pattern (*seed, modulus);
  g_autoptr (EvoGrid) reduced = evo_grid_new_from_rect (cells, evo_pattern_get_bounds (cells));
  evo_grid_replace (seed, reduced);
}

char *evo_scene_to_carried_text (const EvoScene *self) {
  g_autoptr (EvoScene) seen = evo_scene_settle (self, EVO_OUTLET_PNG);
  if (evo_scene_hides_kind (seen, EVO_OUTLET_PNG)) {
    evo_scene_set_kind (seen, evo_kinds_get (0)); /* which is valid without any parameters */
    evo_scene_clear_idle (seen, EVO_OUTLET_PNG);
  }
  /* A scene counts at most three cells for each byte of its text, so a larger one cannot fit. */
  if (self->image.no_scene || evo_scene_count_cells (seen) > 3 * (uint64_t) EVO_MAX_CARRIED_SCENE)
    return NULL;
  EVO_FOR_EACH_FIELD (field, seen)
    if (field->type == &evo_seed_type && !evo_scene_has_default (seen, field))
      reduce_seed (evo_scene_get_value (seen, field), seen->modulus);
  g_autofree char *text = write_text (seen, TRUE, NULL);
  return text != NULL && strlen (text) <= EVO_MAX_CARRIED_SCENE ? g_steal_pointer (&text) : NULL;
}

char *evo_scene_suggest_name (const EvoScene *self) {
  if (self->chart != NULL && !self->chart->of_pattern)
    return g_strdup_printf ("%s-p%u", self->chart->name, self->modulus);
  GString *name = g_string_new (NULL);
  if (self->chart != NULL)
    g_string_printf (name, "%s-", self->chart->name);
  g_string_append_printf (name, "%s-p%u",
                          self->kind->file_name != NULL ? self->kind->file_name : self->kind->name,
                          self->modulus);
  if (self->kind->name_file != NULL)
    self->kind->name_file (self, name);
  if (self->chart == NULL && evo_scene_get_style (self) != EVO_STYLE_CELLS)
    g_string_append_printf (name, "-%s", evo_style_names[self->style]);
  if (self->erasures > 0)
    g_string_append_printf (name, "-erased%u", self->erasures);
  return g_string_free (g_string_append (name, self->lights ? "-lights" : ""), FALSE);
}

gboolean evo_scene_save (const EvoScene *self, const char *path, GError **error) {
  g_autofree char *text = evo_scene_to_text (self, error);
  return text != NULL && evo_output_save (path, text, strlen (text), error);
}

gboolean evo_is_scene (GBytes *bytes) {
  const EvoBlob blob = evo_blob_of (bytes);
  g_autoptr (GError) damage = NULL;
  if (evo_is_png (blob)) {
    g_autofree char *carried = evo_read_png_scene (blob, &damage);
    return carried != NULL || damage != NULL;
  }
  /* Zero bytes are skipped, so that UTF-16 is recognised too. */
  char start[SNIFFED_BYTES + 1] = {0};
  for (size_t i = 0, length = 0; i < MIN (blob.length, SNIFFED_BYTES); i++)
    if (blob.bytes[i] != 0)
      start[length++] = (char) blob.bytes[i];
  return strstr (start, "[" HEAD "]") != NULL || strstr (start, "\"" EVO_PAGE_TYPE "\"") != NULL;
}

static char *find_text (GBytes *bytes, GError **error) {
  size_t length = 0;
  if (!evo_is_scene (bytes)) {
    evo_refuse (error, evo_is_png (evo_blob_of (bytes))
                           ? _ ("this PNG carries no scene")
                           : _ ("it is not a scene, which starts with [Evolights]"));
    return NULL;
  }
  if (!evo_is_png (evo_blob_of (bytes)))
    return evo_input_decode_verbatim (bytes, &length, error);
  g_autofree char *carried = evo_read_png_scene (evo_blob_of (bytes), error);
  return carried != NULL ? g_utf8_make_valid (carried, -1) : NULL;
}

static unsigned read_version (EvoCodec *codec) {
  unsigned version = 0;
  codec->group = HEAD;
  evo_codec_count (codec, "version", G_MAXINT, &version);
  if (codec->error == NULL && version > EVO_SCENE_VERSION)
    evo_refuse (
        &codec->error,
        _ ("the scene is of version %u, from a newer Evolights; this one reads up to version %d"),
        version, EVO_SCENE_VERSION);
  if (codec->error == NULL && (version == 0 || !g_key_file_has_group (codec->file, TAIL)))
    evo_refuse (
        &codec->error,
        _ ("the scene is cut short: it must start with [%s] and its version, and end with [%s]"),
        HEAD, TAIL);
  return version;
}

/* A new scene of the kind and chart that the file names. It is never NULL, even after an error. */
static EvoScene *read_kind_and_chart (EvoCodec *codec) {
  codec->group = "Pattern";
  g_autofree char *kind_name = evo_codec_exchange (codec, "kind", NULL);
  const EvoKind *kind =
      kind_name != NULL ? evo_kinds_find (g_strstrip (kind_name), &codec->error) : NULL;
  if (kind_name != NULL)
    evo_codec_blame (codec, "kind");
  EvoScene *scene = evo_scene_new (kind != NULL ? kind : evo_kinds_get (0), 2);
  codec->group = "View";
  g_autofree char *chart_name = evo_codec_exchange (codec, "show", NULL);
  if (chart_name != NULL &&
      !evo_charts_find (g_strstrip (chart_name), _ ("it"), &scene->chart, &codec->error))
    evo_codec_blame (codec, "show");
  return scene;
}

static void read_field (EvoCodec *codec, EvoScene *scene, const EvoField *field) {
  codec->group = group_of (field);
  if (field->type->exchange != NULL) {
    field->type->exchange (codec, evo_scene_get_value (scene, field), scene);
    return;
  }
  g_autofree char *text = evo_codec_exchange (codec, key_of (field), NULL);
  if (text != NULL && field->type != &evo_text_type)
    g_strstrip (text);
  if (text == NULL && field->fallback != NULL)
    evo_scene_set_text (scene, field, field->fallback, NULL);
  else if (text != NULL && !evo_scene_set_text (scene, field, text, &codec->error))
    evo_codec_blame (codec, key_of (field));
}

/* Version 1 allows these keys in a scene of any kind, so those left unread are not errors. */
static void drop_idle_keys (GKeyFile *file) {
  static const char *const keys[][2] = {
      {"Pattern", "seed"}, {"Pattern", "waves"}, {"Pattern", "summed"}, {"View", "by-shape"}};
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    g_key_file_remove_key (file, keys[i][0], keys[i][1], NULL);
}

/* In version 1 a style drew only plain evolutions with the plus, and any other pattern was shown as
 * cells. A quilt had holes, and one grain for every prime. */
static void migrate_look (EvoScene *scene) {
  g_auto (EvoRect) period = {0};
  if (scene->style == EVO_STYLE_CELLS)
    return;
  if (!scene->kind->evolves || !evo_stencil_is_plus (&scene->stencil) || scene->erasures > 0 ||
      !evo_is_prime (scene->modulus) || evo_scene_get_period (scene, &period) != EVO_WRAP_NONE)
    scene->style = EVO_STYLE_CELLS;
  scene->holes |= scene->style == EVO_STYLE_QUILT;
  if (scene->style == EVO_STYLE_QUILT && scene->modulus <= 3)
    scene->grain = (EvoOptional){TRUE, 0.6};
}

static EvoScene *read_keys (GKeyFile *file, GError **error) {
  EvoCodec codec = {file, .reading = TRUE};
  const unsigned version = read_version (&codec);
  g_autoptr (EvoScene) scene = read_kind_and_chart (&codec);
  EVO_FOR_EACH_FIELD (field, scene)
    read_field (&codec, scene, field);
  drop_idle_keys (file);
  evo_codec_finish (&codec);
  if (codec.error != NULL) {
    g_propagate_error (error, codec.error);
    return NULL;
  }
  if (!evo_scene_validate (scene, error))
    return NULL;
  if (version == 1)
    migrate_look (scene);
  return g_steal_pointer (&scene);
}

static EvoScene *read_text (const char *text, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GError) failure = NULL;
  if (g_key_file_load_from_data (file, text, strlen (text), G_KEY_FILE_KEEP_TRANSLATIONS, &failure))
    return read_keys (file, error);
  g_autofree char *valid = g_utf8_make_valid (failure->message, -1),
                  *cause = g_utf8_substring (valid, 0, MIN (g_utf8_strlen (valid, -1), 160));
  evo_refuse (error, _ ("the scene is damaged (%s)"), cause);
  return NULL;
}

void evo_scene_list_clear (EvoSceneList *self) {
  g_clear_pointer (&self->title, g_free);
  g_clear_pointer (&self->scenes, g_ptr_array_unref);
}

void evo_scene_list_add (EvoSceneList *self, const EvoScene *scene) {
  if (self->scenes == NULL)
    self->scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_scene_unref);
  g_ptr_array_add (self->scenes, evo_scene_ref (scene));
}

gboolean evo_scene_list_blame (const EvoSceneList *self, guint index, GError **error) {
  if (self->scenes->len > 1 && g_error_matches (*error, EVO_ERROR, EVO_ERROR_INVALID))
    g_prefix_error (error, _ ("scene %u: "), index + 1);
  return FALSE;
}

gboolean evo_scene_list_read (EvoSceneList *self, GBytes *bytes, GError **error) {
  g_autofree char *text = find_text (bytes, error);
  const gboolean is_page = text != NULL && text[strspn (text, " \t\n")] == '<';
  g_auto (GStrv) carried = is_page ? evo_page_scenes_read (text, error) : NULL;
  if (text == NULL || (is_page && carried == NULL))
    return FALSE;
  self->title = is_page && *carried[0] != '\0' ? g_strdup (carried[0]) : NULL;
  for (char **each = is_page ? carried + 1 : (char *[]){text, NULL}; *each != NULL; each++) {
    g_autoptr (EvoScene) scene = read_text (*each, error);
    if (scene == NULL)
      return FALSE;
    evo_scene_list_add (self, scene);
  }
  g_assert (self->scenes != NULL); /* a page with no scene was refused */
  return TRUE;
}

EvoScene *evo_scene_read_bytes (GBytes *bytes, GError **error) {
  g_auto (EvoSceneList) list = {0};
  return evo_scene_list_read (&list, bytes, error) ? evo_scene_ref (list.scenes->pdata[0]) : NULL;
}

/* Takes "#3" off the name of a page, unless a file has that very name. 0 if there is none. */
static guint64 take_number (char *path) {
  char *mark = strrchr (path, '#');
  guint64 number = 0;
  if (mark != NULL && !g_file_test (path, G_FILE_TEST_EXISTS) &&
      g_ascii_string_to_unsigned (mark + 1, 10, 1, G_MAXINT, &number, NULL))
    *mark = '\0';
  return number;
}

gboolean evo_scene_list_read_file (EvoSceneList *self, const char *name, GError **error) {
  g_autofree char *path = g_strdup (name);
  const guint number = (guint) take_number (path);
  g_autoptr (GBytes) bytes = evo_input_read_or_map (path, NULL, error);
  if (bytes == NULL || !evo_scene_list_read (self, bytes, error) ||
      (number > self->scenes->len &&
       !evo_refuse (error, _ ("it has no scene %u, but only %u"), number, self->scenes->len))) {
    evo_input_blame (path, error);
    return FALSE;
  }
  if (number > 0) {
    g_ptr_array_set_size (self->scenes, (gint) number);
    g_ptr_array_remove_range (self->scenes, 0, number - 1);
  }
  return TRUE;
}

EvoScene *evo_scene_read_file (const char *path, GError **error) {
  g_auto (EvoSceneList) list = {0};
  return evo_scene_list_read_file (&list, path, error) ? evo_scene_ref (list.scenes->pdata[0])
                                                       : NULL;
}
