#include "support/scenes.h"

#include "scene/document/evo-worker.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/text/evo-scene-file.h"
#include "scene/text/evo-scene-options.h"

EvoScene *scene_from (const char *options) {
  g_autofree char *line = g_strconcat ("test ", options, NULL);
  g_auto (GStrv) arguments = NULL;
  g_autoptr (EvoSceneOptions) parsed = evo_scene_options_new (EVO_USE_FIGURE);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;
  g_option_context_add_main_entries (context, evo_scene_options_list (parsed), NULL);
  g_assert_true (g_shell_parse_argv (line, NULL, &arguments, NULL));
  g_assert_true (g_option_context_parse_strv (context, &arguments, NULL));
  EvoScene *scene = evo_scene_options_apply (parsed, &error);
  g_assert_no_error (error);
  return scene;
}

EvoScene *stored_scene (const char *name) {
  g_autoptr (GError) error = NULL;
  EvoScene *scene = evo_scene_read_file (data_path (name), &error);
  g_assert_no_error (error);
  return scene;
}

EvoScene *scene_from_text (const char *text, GError **error) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  return evo_scene_read_bytes (bytes, error);
}

void assert_same_scene (const EvoScene *actual, const EvoScene *expected) {
  g_assert_nonnull (actual);
  g_assert_cmpstr (actual->kind->name, ==, expected->kind->name);
  g_assert_true (actual->chart == expected->chart);
  EVO_FOR_EACH_FIELD (field, actual)
    if (!evo_field_equal (field, evo_scene_get_value (actual, field),
                          evo_scene_get_value (expected, field)))
      g_error ("the field “%s” differs:\n%s\nis not\n%s", field->name,
               evo_scene_to_text (actual, NULL), evo_scene_to_text (expected, NULL));
}

static void assert_has_keys (const char *text, const char *wanted) {
  g_autoptr (GKeyFile) file = g_key_file_new (), other = g_key_file_new ();
  g_assert_true (g_key_file_load_from_data (file, text, strlen (text), 0, NULL));
  g_assert_true (g_key_file_load_from_data (other, wanted, strlen (wanted), 0, NULL));
  g_auto (GStrv) groups = g_key_file_get_groups (other, NULL);
  for (char **group = groups; *group != NULL; group++) {
    g_auto (GStrv) keys = g_key_file_get_keys (other, *group, NULL, NULL);
    for (char **key = keys; *key != NULL; key++) {
      g_autofree char *value = g_key_file_get_value (file, *group, *key, NULL),
                      *expected = g_key_file_get_value (other, *group, *key, NULL);
      if (g_strcmp0 (value, expected) != 0 && !g_str_equal (*key, "version"))
        g_error ("[%s] %s=%s is not in:\n%s", *group, *key, expected, text);
    }
  }
}

void assert_same_keys (const char *actual, const char *expected) {
  assert_has_keys (actual, expected);
  assert_has_keys (expected, actual);
}

void wait_for_workers (void) {
  while (evo_workers_are_running ())
    g_main_context_iteration (NULL, TRUE);
}

void count_call (unsigned *counter) {
  ++*counter;
}

EvoDocument *document_with_empty_board (void) {
  EvoDocument *document = evo_document_new ();
  g_autoptr (EvoScene) empty = evo_scene_copy (evo_document_get_scene (document, EVO_PAGE_BOARD));
  evo_live_board_clear (&evo_scene_as_board (empty)->board);
  evo_document_restore (document, empty);
  return document;
}

void figure_from (const char *options, EvoImageFormat format, EvoFigure *figure) {
  g_autoptr (EvoScene) scene = scene_from (options);
  g_assert_true (evo_scene_make_figure (scene, figure, NULL, NULL) &&
                 evo_scene_lay_out_figure (scene, format, figure, NULL));
}
