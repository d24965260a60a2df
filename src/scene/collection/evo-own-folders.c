#include "scene/collection/evo-own-folders.h"

#include "io/file/evo-output.h"

#include <errno.h>
#include <glib/gstdio.h>

#define NAMED "collections"
#define CHOICE_FILE "collections.ini"
#define GROUP "Collections"
#define VERSION 1

char *evo_own_folders_get_usual_root (void) {
  return g_build_filename (g_get_user_data_dir (), "evolights", "my-scenes", NULL);
}

/* With its dots escaped too, no name can be "..", or hide its folder. */
static char *escape (const char *name) {
  g_autofree char *escaped = g_uri_escape_string (name, " ", TRUE);
  GString *folder = g_string_new (escaped);
  g_string_replace (folder, ".", "%2E", 0);
  return g_string_free (folder, FALSE);
}

char *evo_own_folders_get_path (const char *root, const char *name) {
  g_autofree char *folder = name != NULL ? escape (name) : NULL;
  return g_build_filename (root, name != NULL ? NAMED : NULL, folder, NULL);
}

static int compare_names (const void *one, const void *other) {
  return g_utf8_collate (*(char *const *) one, *(char *const *) other);
}

GStrv evo_own_folders_list (const char *root) {
  g_autofree char *parent = g_build_filename (root, NAMED, NULL);
  g_autoptr (GDir) folders = g_dir_open (parent, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  for (const char *folder = NULL;
       folders != NULL && (folder = g_dir_read_name (folders)) != NULL;) {
    g_autofree char *name = g_uri_unescape_string (folder, NULL);
    g_autofree char *path = name != NULL && g_utf8_validate (name, -1, NULL)
                                ? evo_own_folders_get_path (root, name)
                                : NULL;
    if (path != NULL && g_file_test (path, G_FILE_TEST_IS_DIR))
      g_ptr_array_add (names, g_steal_pointer (&name));
  }
  g_ptr_array_sort (names, compare_names);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

char *evo_own_folders_get_chosen (const char *root) {
  g_autofree char *file = g_build_filename (root, CHOICE_FILE, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_auto (GStrv) names = evo_own_folders_list (root);
  g_key_file_load_from_file (keys, file, 0, NULL);
  g_autofree char *name = g_key_file_get_string (keys, GROUP, "chosen", NULL);
  return name != NULL && g_strv_contains ((const char *const *) names, name)
             ? g_steal_pointer (&name)
             : NULL;
}

gboolean evo_own_folders_choose (const char *root, const char *name, GError **error) {
  g_autofree char *file = g_build_filename (root, CHOICE_FILE, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_key_file_set_integer (keys, GROUP, "version", VERSION);
  if (name != NULL)
    g_key_file_set_string (keys, GROUP, "chosen", name);
  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);
  g_mkdir_with_parents (root, 0700);
  return evo_output_save (file, text, strlen (text), error);
}

/* The path for a new name, whose parent then exists. */
static char *claim (const char *root, const char *name, GError **error) {
  g_autofree char *path = evo_own_folders_get_path (root, name),
                  *parent = g_path_get_dirname (path);
  if (*name == '\0' || g_utf8_strlen (name, -1) > EVO_MAX_COLLECTION_NAME)
    evo_refuse (error, _ ("a collection needs a name of up to %d characters"),
                EVO_MAX_COLLECTION_NAME);
  else if (g_file_test (path, G_FILE_TEST_EXISTS))
    evo_refuse (error, _ ("there is a collection “%s” already"), name);
  else if (g_mkdir_with_parents (parent, 0700) == 0 || evo_output_report (parent, errno, error))
    return g_steal_pointer (&path);
  return NULL;
}

gboolean evo_own_folders_create (const char *root, const char *name, GError **error) {
  g_autofree char *path = claim (root, name, error);
  return path != NULL && (g_mkdir (path, 0700) == 0 || evo_output_report (path, errno, error));
}

gboolean evo_own_folders_rename (const char *root, const char *old_name, const char *name,
                                 GError **error) {
  if (g_str_equal (old_name, name))
    return TRUE;
  g_autofree char *old = evo_own_folders_get_path (root, old_name),
                  *path = claim (root, name, error);
  return path != NULL && (g_rename (old, path) == 0 || evo_output_report (path, errno, error));
}

gboolean evo_own_folders_remove (const char *root, const char *name, GError **error) {
  g_autofree char *path = evo_own_folders_get_path (root, name), *folder = escape (name),
                  *deleted = g_build_filename (root, EVO_DELETED_FOLDER, NULL),
                  *place = g_build_filename (deleted, "collection-XXXXXX", NULL);
  if (g_mkdir_with_parents (deleted, 0700) != 0 || g_mkdtemp (place) == NULL)
    return evo_output_report (deleted, errno, error);
  g_autofree char *kept = g_build_filename (place, folder, NULL);
  return g_rename (path, kept) == 0 || evo_output_report (kept, errno, error);
}
