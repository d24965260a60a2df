#include "scene/evo-codec.h"

#include "io/grid/evo-grid-reader.h"
#include "io/grid/evo-grid-writer.h"
#include "io/options/evo-values.h"

char *evo_codec_exchange (EvoCodec *self, const char *key, char *text) {
  g_autofree char *written = text;
  if (self->error != NULL)
    return NULL;
  if (!self->reading) {
    if (written != NULL)
      g_key_file_set_string (self->file, self->group, key, written);
    return NULL;
  }
  if (!g_key_file_has_key (self->file, self->group, key, NULL))
    return NULL;
  g_autoptr (GError) failure = NULL;
  g_autofree char *found = g_key_file_get_string (self->file, self->group, key, &failure);
  g_key_file_remove_key (self->file, self->group, key, NULL);
  if (failure == NULL)
    return g_steal_pointer (&found);
  evo_refuse (&self->error, _ ("a backslash must be doubled"));
  evo_codec_blame (self, key);
  return NULL;
}

void evo_codec_blame (EvoCodec *self, const char *key) {
  if (self->error != NULL)
    g_prefix_error (&self->error, "[%s] %s: ", self->group, key);
}

unsigned evo_codec_choice (EvoCodec *self, const char *key, const char *const *names,
                           unsigned value) {
  g_autofree char *text =
      evo_codec_exchange (self, key, value != 0 ? g_strdup (names[value]) : NULL);
  if (text != NULL && !evo_parse_choice (g_strstrip (text), _ ("it"), names, &value, &self->error))
    evo_codec_blame (self, key);
  return value;
}

void evo_codec_flag (EvoCodec *self, const char *key, gboolean *value) {
  *value = (gboolean) evo_codec_choice (self, key, (const char *const[]){"false", "true", NULL},
                                        *value != FALSE);
}

void evo_codec_count (EvoCodec *self, const char *key, unsigned max, unsigned *value) {
  g_autofree char *text =
      evo_codec_exchange (self, key, *value != 0 ? g_strdup_printf ("%u", *value) : NULL);
  if (!evo_parse_count (text, _ ("it"), 0, max, value, &self->error))
    evo_codec_blame (self, key);
}

void evo_codec_integer (EvoCodec *self, const char *key, fmpz *value) {
  g_autofree char *text =
      evo_codec_exchange (self, key, fmpz_is_zero (value) ? NULL : evo_number_to_string (value));
  if (text != NULL && !evo_number_parse (text, value, &self->error))
    evo_codec_blame (self, key);
}

void evo_codec_grid (EvoCodec *self, const char *key, EvoCell modulus, EvoGrid **value) {
  g_autofree char *text = evo_codec_exchange (
      self, key, *value != NULL && !self->reading ? evo_grid_to_inline (*value) : NULL);
  if (text == NULL)
    return;
  g_autoptr (EvoGrid) grid = evo_grid_read_inline (g_strstrip (text), modulus, &self->error);
  evo_grid_replace (value, grid);
  evo_codec_blame (self, key);
}

void evo_codec_finish (EvoCodec *self) {
  g_auto (GStrv) groups = g_key_file_get_groups (self->file, NULL);
  for (char **group = groups; *group != NULL && self->error == NULL; group++) {
    g_auto (GStrv) keys = g_key_file_get_keys (self->file, *group, NULL, NULL);
    if (keys == NULL || keys[0] == NULL)
      continue;
    g_autofree char *quoted_group = evo_excerpt (*group, -1),
                    *quoted_key = evo_excerpt (keys[0], -1);
    evo_refuse (&self->error, _ ("[%s] has a key “%s” that does not belong there"), quoted_group,
                quoted_key);
  }
}
