#include "scene/handout/evo-web-page.h"

#include "compute/base/evo-prime.h"
#include "scene/evo-live.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/evo-sides.h"
#include "scene/picture/evo-scene-figure.h"
#include "scene/text/evo-page-scenes.h"

#include <gio/gio.h>

GResource *evo_web_get_resource (void); /* the files of data/web, which the build compiles in */

#define PICTURE_SIDE 1200
#define MOST_PICTURE_SIDE 8192
#define MOST_COMPOSITE_OFFERED 12
#define MOST_PRIME_OFFERED 31

/* Any other shared field that acts makes a look which the viewer cannot draw. */
static gboolean has_plain_look (const EvoScene *scene) {
  static const char *const honoured[] = {"title",  "note",    "colors", "stencil", "lights",
                                         "region", "palette", "both",   "view",    "scale",
                                         "size",   "shape",   NULL};
  for (const EvoField *field = evo_shared_fields; field->name != NULL; field++)
    if (field->use != EVO_USE_MOVIE && !g_strv_contains (honoured, field->name) &&
        evo_scene_uses (scene, field->name, EVO_OUTLET_PNG))
      return FALSE;
  return scene->chart == NULL;
}

gboolean evo_web_page_plays (const EvoScene *scene) {
  g_autoptr (EvoOutput) trial = evo_output_new_memory ();
  return scene->kind->describe_live != NULL && has_plain_look (scene) &&
         scene->kind->describe_live (scene, &(EvoJson){.output = trial});
}

static void describe_colours (const EvoScene *scene, const EvoScheme *scheme, EvoCell modulus,
                              EvoJson *json) {
  EvoColouring colouring = scene->colouring; /* borrowed */
  colouring.scheme = scheme;
  g_autoptr (EvoPalette) palette = evo_colouring_make_palette (&colouring, modulus, 0);
  g_autoptr (GString) digits = g_string_new (NULL);
  for (EvoCell value = 0; value < modulus; value++)
    g_string_append_printf (digits, "%06x", palette->colours[value] & 0xffffffU);
  evo_json_text (json, NULL, digits->str);
}

static gboolean offers (const EvoScene *scene, EvoCell modulus) {
  return modulus == scene->modulus ||
         (!scene->kind->holds_board && modulus <= MOST_PRIME_OFFERED &&
          evo_live_allows (&scene->stencil, modulus) &&
          (evo_is_prime (modulus) ||
           (scene->kind->needs_prime == NULL && modulus <= MOST_COMPOSITE_OFFERED)));
}

/* The colours for each stop of the slider, for a light theme and, unless they are chosen, a dark
 * one. */
static GBytes *describe_palettes (const EvoScene *scene) {
  g_autoptr (EvoOutput) output = evo_output_new_memory ();
  EvoJson json = {.output = output};
  const EvoScheme *chosen = scene->colouring.scheme;
  evo_json_open (&json, NULL, '{');
  const EvoCell most = MAX (scene->modulus, MOST_PRIME_OFFERED);
  for (EvoCell modulus = 2; modulus <= most; modulus++) {
    if (!offers (scene, modulus))
      continue;
    g_autofree char *key = g_strdup_printf ("%u", modulus);
    evo_json_open (&json, key, '[');
    describe_colours (scene, chosen != NULL ? chosen : EVO_SCHEME_LIGHT, modulus, &json);
    if (chosen == NULL)
      describe_colours (scene, EVO_SCHEME_DARK, modulus, &json);
    evo_json_close (&json, ']');
  }
  evo_json_close (&json, '}');
  return evo_output_steal_bytes (output);
}

static void describe_sight (const EvoScene *scene, EvoJson *json) {
  g_auto (EvoRect) sight = {0};
  evo_rect_set (&sight, &scene->region);
  if (scene->camera != NULL && !scene->kind->holds_board) {
    g_autoptr (EvoPattern) outline = evo_scene_outline (scene);
    g_auto (EvoCamera) upright = EVO_CAMERA_INIT; /* the viewer leans the rectangle itself */
    evo_camera_aim (&upright, scene->camera);
    evo_camera_get_rect (&upright, outline, scene->image.size.width, scene->image.size.height,
                         &sight);
  }
  if (evo_rect_is_empty (&sight))
    return;
  evo_json_open (json, "sight", '[');
  for (const fmpz *const *part =
           (const fmpz *const[]){&sight.x, &sight.y, &sight.width, &sight.height, NULL};
       *part != NULL; part++)
    evo_json_big (json, NULL, *part);
  evo_json_close (json, ']');
}

/* Most scenes have the same palettes, so those are listed once for the page. */
static void describe_live (const EvoScene *scene, GPtrArray *palettes, EvoJson *json) {
  g_autoptr (GBytes) own = describe_palettes (scene);
  guint index = palettes->len;
  if (!g_ptr_array_find_with_equal_func (palettes, own, g_bytes_equal, &index))
    g_ptr_array_add (palettes, g_steal_pointer (&own));
  evo_json_integer (json, "palettes", index);
  evo_json_text (json, "side", evo_sides_names[evo_scene_get_sides (scene)]);
  describe_sight (scene, json);
  evo_json_open (json, "live", '{');
  scene->kind->describe_live (scene, json);
  evo_json_close (json, '}');
}

static gboolean describe_picture (const EvoScene *shown, EvoJson *json, EvoProgress *progress,
                                  GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_settle (shown, EVO_OUTLET_PNG);
  g_autoptr (EvoOutput) output = evo_output_new_memory ();
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  if (scene->image.scale == 0 && scene->image.size.width == 0 && scene->image.page.width == 0)
    evo_scene_set_size (scene, PICTURE_SIDE, PICTURE_SIDE);
  if (!evo_scene_make_figure (scene, &figure, progress, error) ||
      !evo_scene_lay_out_figure (scene, EVO_FORMAT_PNG, &figure, error))
    return FALSE;
  if (MAX (figure.view.width, figure.view.height) > MOST_PICTURE_SIDE)
    return evo_refuse (error, _ ("a picture in a web page may be up to %d pixels a side"),
                       MOST_PICTURE_SIDE);
  if (!evo_export_write (&figure, (EvoExportRequest){.format = EVO_FORMAT_PNG}, output, progress,
                         error))
    return FALSE;
  g_autoptr (GBytes) png = evo_output_steal_bytes (output);
  g_autofree char *encoded = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  const EvoPalette *shades = figure.view.ramp != NULL ? figure.view.ramp : figure.view.palette;
  g_autofree char *paper = g_strdup_printf ("#%06x", shades->colours[0] & 0xffffffU);
  evo_json_text (json, "paper", paper);
  evo_json_text (json, "picture", encoded);
  return TRUE;
}

static gboolean write_data (const EvoSceneList *list, EvoOutput *output, EvoProgress *progress,
                            GError **error) {
  g_autoptr (GPtrArray) palettes = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_auto (EvoStages) stages = evo_stages_begin (progress, list->scenes->len);
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_text (&json, "title", list->title);
  evo_json_open (&json, "scenes", '[');
  for (guint i = 0; i < list->scenes->len && evo_stages_next (&stages, 1); i++) {
    const EvoScene *scene = list->scenes->pdata[i];
    evo_json_open (&json, NULL, '{');
    evo_json_text (&json, "title", scene->title);
    evo_json_text (&json, "note", scene->note);
    evo_json_integer (&json, "p", scene->modulus);
    if (evo_web_page_plays (scene))
      describe_live (scene, palettes, &json);
    else if (!describe_picture (scene, &json, progress, error))
      return evo_scene_list_blame (list, i, error);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, ']');
  evo_json_open (&json, "palettes", '[');
  for (guint i = 0; i < palettes->len; i++)
    evo_json_insert (&json, NULL, palettes->pdata[i]);
  evo_json_close (&json, ']');
  evo_json_close (&json, '}');
  return evo_progress_check (progress, error);
}

static gboolean write_scenes (const EvoSceneList *list, EvoOutput *output, GError **error) {
  g_auto (GStrv) texts = g_new0 (char *, list->scenes->len + 2);
  texts[0] = g_strdup (list->title != NULL ? list->title : "");
  for (guint i = 0; i < list->scenes->len; i++) {
    g_autoptr (EvoScene) scene = evo_scene_settle (list->scenes->pdata[i], EVO_OUTLET_SCENE);
    texts[i + 1] = evo_scene_to_text (scene, error);
    if (texts[i + 1] == NULL)
      return FALSE;
  }
  g_autofree char *block = evo_page_scenes_write (texts);
  evo_output_print (output, "%s", block);
  return TRUE;
}

static char *load (const char *name) {
  g_autofree char *path = g_strconcat ("/web/", name, NULL);
  g_autoptr (GBytes) bytes = g_resource_lookup_data (evo_web_get_resource (), path, 0, NULL);
  return g_strdup (g_bytes_get_data (bytes, NULL));
}

/* In the template, a name between two @ signs stands for a file or for what is written here. */
gboolean evo_web_page_write (const EvoSceneList *list, EvoOutput *output, EvoProgress *progress,
                             GError **error) {
  g_autofree char *template = load ("page.html");
  g_auto (GStrv) pieces = g_strsplit (template, "@", -1);
  gboolean is_written = TRUE;
  for (size_t i = 0; pieces[i] != NULL && is_written; i++)
    if (g_str_equal (pieces[i], "scenes")) {
      is_written = write_scenes (list, output, error);
    } else if (g_str_equal (pieces[i], "data")) {
      is_written = write_data (list, output, progress, error);
    } else {
      g_autofree char *file = i % 2 == 1 ? load (pieces[i]) : NULL;
      evo_output_print (output, "%s", file != NULL ? file : pieces[i]);
    }
  return is_written;
}
