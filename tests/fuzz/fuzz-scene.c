/* Scenes, alone and in a PNG. What is read can be saved and opens as the same. */
#include "fuzz.h"
#include "scene/text/evo-scene-file.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size) {
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autoptr (EvoScene) scene = evo_scene_read_bytes (bytes, &error);
  if (!succeeded (scene != NULL, &error))
    return 0;
  g_autofree char *text = evo_scene_to_text (scene, NULL);
  if (text == NULL)
    return 0;
  g_autoptr (GBytes) saved = g_bytes_new (text, strlen (text));
  g_autoptr (EvoScene) again = evo_scene_read_bytes (saved, &error);
  g_assert_no_error (error);
  g_assert_true (evo_scene_equal (again, scene));
  return 0;
}
