#include "io/palette/evo-saved-palettes.h"

#include "io/file/evo-output.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

static char *get_folder (void) {
  return g_build_filename (g_get_user_data_dir (), "evolights", "palettes", NULL);
}

static char *get_path (const char *name) {
  g_autofree char *folder = get_folder ();
  return g_strconcat (folder, "/", name, EVO_GPL_EXTENSION, NULL);
}

static int compare_names (const void *one, const void *other) {
  return g_utf8_collate (*(char *const *) one, *(char *const *) other);
}

GStrv evo_saved_palettes_list (void) {
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new ();
  for (const char *file = NULL; listing != NULL && (file = g_dir_read_name (listing)) != NULL;)
    if (g_str_has_suffix (file, EVO_GPL_EXTENSION) && *file != '.' &&
        g_utf8_validate (file, -1, NULL))
      g_ptr_array_add (names, g_strndup (file, strlen (file) - strlen (EVO_GPL_EXTENSION)));
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

gboolean evo_saved_palette_read (const char *name, EvoColouring *colouring, GError **error) {
  g_autofree char *path = get_path (name);
  return evo_gpl_read_file (path, colouring, error);
}

gboolean evo_saved_palette_write (const char *name, const EvoColouring *colouring, GError **error) {
  g_autofree char *folder = get_folder (), *path = get_path (name);
  g_auto (EvoColouring) other = {0};
  if (*name == '\0' || *name == '.' || strchr (name, '/') != NULL || evo_path_is_palette (name))
    return evo_refuse (
        error,
        _ ("a palette needs a name, without a “/”, a leading dot or an ending such as “.gpl”"));
  if (evo_colouring_parse (name, &other, NULL))
    return evo_refuse (error, _ ("that name already means other colours; choose another"));
  return (g_mkdir_with_parents (folder, 0700) == 0 || evo_output_report (folder, errno, error)) &&
         evo_gpl_save (path, name, colouring, error);
}

gboolean evo_saved_palette_remove (const char *name, GError **error) {
  g_autofree char *path = get_path (name), *backup = g_strconcat (path, "~", NULL);
  return g_rename (path, backup) == 0 || evo_output_report (path, errno, error);
}

/* A name is matched in any case, unless one matches exactly. */
static const char *find_name (GStrv names, const char *text) {
  g_autofree char *valid = g_utf8_make_valid (text, -1), *wanted = g_utf8_casefold (valid, -1);
  if (g_strv_contains ((const char *const *) names, text))
    return text;
  for (; *names != NULL; names++) {
    g_autofree char *folded = g_utf8_casefold (*names, -1);
    if (g_str_equal (folded, wanted))
      return *names;
  }
  return NULL;
}

gboolean evo_palette_option_parse (const char *text, EvoColouring *colouring, GError **error) {
  g_autoptr (GError) refusal = NULL;
  if (evo_colouring_parse (text, colouring, &refusal))
    return TRUE;
  g_auto (GStrv) names = evo_saved_palettes_list ();
  g_autofree char *saved = g_strjoinv (", ", names);
  if (find_name (names, text) != NULL)
    return evo_saved_palette_read (find_name (names, text), colouring, error);
  if (evo_path_is_palette (text))
    return evo_gpl_read_file (text, colouring, error);
  return *names != NULL
             ? evo_refuse (error, _ ("%s; or one that you have saved: %s"), refusal->message, saved)
             : evo_refuse (error, "%s", refusal->message);
}
