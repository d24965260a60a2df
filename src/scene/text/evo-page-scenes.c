#include "scene/text/evo-page-scenes.h"

#include <string.h>

#define VERSION 1
#define END "</script>"

/* In base 64, no text can end the script, and no editor or browser will change it. */
char *evo_page_scenes_write (char *const *texts) {
  GString *block = g_string_new (NULL);
  g_string_printf (block, "<script type=\"" EVO_PAGE_TYPE "\">%d", VERSION);
  for (char *const *text = texts; *text != NULL; text++) {
    g_autofree char *encoded = g_base64_encode ((const guchar *) *text, strlen (*text));
    g_string_append_printf (block, ";\n%s", encoded);
  }
  return g_string_free (g_string_append (block, END), FALSE);
}

static char *decode (const char *encoded) {
  gsize length = 0;
  g_autofree char *bytes = (char *) g_base64_decode (encoded, &length);
  return g_utf8_make_valid (bytes, (gssize) length);
}

GStrv evo_page_scenes_read (const char *page, GError **error) {
  const char *tag = strstr (page, EVO_PAGE_TYPE), *start = tag != NULL ? strchr (tag, '>') : NULL,
             *end = start != NULL ? strstr (start, END) : NULL;
  g_autofree char *block =
      end != NULL ? g_strndup (start + 1, (size_t) (end - start - 1)) : g_strdup ("");
  g_auto (GStrv) parts = g_strsplit (block, ";", -1);
  const gint64 version = g_ascii_strtoll (block, NULL, 10);
  if (version > VERSION) {
    evo_refuse (error, _ ("the page is from a newer Evolights; this one reads up to version %d"),
                VERSION);
    return NULL;
  }
  if (version < 1 || g_strv_length (parts) < 3) {
    evo_refuse (error, _ ("the page is damaged or cut short, so its scenes cannot be read"));
    return NULL;
  }
  g_autoptr (GStrvBuilder) texts = g_strv_builder_new ();
  for (char **part = parts + 1; *part != NULL; part++) {
    g_autofree char *text = decode (*part);
    g_strv_builder_add (texts, text);
  }
  return g_strv_builder_end (texts);
}
