#include "scene/document/evo-recent.h"

#include "io/file/evo-output.h"
#include "scene/text/evo-scene-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#define FOLDER "recent"

/* NULL for a name that is not one of ours. */
static GDateTime *time_of (const char *name) {
  g_autofree char *time = g_strndup (name, strcspn (name, "_"));
  return g_str_has_suffix (name, EVO_SCENE_EXTENSION) ? g_date_time_new_from_iso8601 (time, NULL)
                                                      : NULL;
}

static int compare_newest_first (const void *one, const void *other) {
  return strcmp (*(char *const *) other, *(char *const *) one);
}

static GPtrArray *list (const char *state_folder) {
  g_autofree char *folder = g_build_filename (state_folder, FOLDER, NULL);
  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;) {
    g_autoptr (GDateTime) time = time_of (name);
    if (time != NULL)
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  }
  g_ptr_array_sort (paths, compare_newest_first);
  return paths;
}

/* Whether a file whose name has this ending was there, and now has the new path. */
static gboolean renew (const char *state_folder, const char *ending, const char *path) {
  g_autoptr (GPtrArray) paths = list (state_folder);
  for (guint i = 0; i < paths->len; i++)
    if (g_str_has_suffix (paths->pdata[i], ending))
      return g_rename (paths->pdata[i], path) == 0;
  return FALSE;
}

gboolean evo_recent_keep (const char *state_folder, const EvoScene *scene, char **new_path,
                          GError **error) {
  g_autofree char *text = evo_scene_to_text (scene, error);
  if (text == NULL)
    return FALSE;
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *folder = g_build_filename (state_folder, FOLDER, NULL),
                  *time = g_date_time_format (now, "%Y%m%dT%H%M%S.%fZ"),
                  *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1),
                  *ending = g_strdup_printf ("_%.16s" EVO_SCENE_EXTENSION, digest),
                  *path = g_strconcat (folder, G_DIR_SEPARATOR_S, time, ending, NULL);
  if (renew (state_folder, ending, path))
    return TRUE;
  if (g_mkdir_with_parents (folder, 0700) != 0)
    return evo_output_report (folder, errno, error);
  if (!evo_output_save (path, text, strlen (text), error))
    return FALSE;
  if (new_path != NULL)
    *new_path = g_steal_pointer (&path);
  return TRUE;
}

static void recent_scene_clear (void *data) {
  const EvoRecentScene *recent = data;
  evo_scene_unref (recent->scene);
  g_date_time_unref (recent->time);
}

GArray *evo_recent_read (const char *state_folder, unsigned skipped, unsigned most,
                         gboolean *has_older) {
  g_autoptr (GPtrArray) paths = list (state_folder);
  GArray *scenes = g_array_new (FALSE, FALSE, sizeof (EvoRecentScene));
  g_array_set_clear_func (scenes, recent_scene_clear);
  for (guint i = skipped; i < paths->len && i - skipped < most; i++) {
    g_autofree char *name = g_path_get_basename (paths->pdata[i]);
    EvoScene *scene = evo_scene_read_file (paths->pdata[i], NULL);
    if (scene != NULL)
      g_array_append_vals (scenes, &(EvoRecentScene){scene, time_of (name)}, 1);
  }
  *has_older = paths->len > skipped + most;
  return scenes;
}

gboolean evo_recent_clear (const char *state_folder, GError **error) {
  g_autoptr (GPtrArray) paths = list (state_folder);
  for (guint i = 0; i < paths->len; i++)
    if (g_unlink (paths->pdata[i]) != 0 && errno != ENOENT)
      return evo_output_report (paths->pdata[i], errno, error);
  return TRUE;
}
