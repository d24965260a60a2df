#include "io/movie/evo-frame-files.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

struct EvoFrameFiles {
  char *folder, *prefix, *suffix; /* a frame is FOLDER/PREFIX0000SUFFIX */
  int digits;
  unsigned count;
  GPtrArray *drafts; /* the folders that had to be made, and then the frames so far */
};

/* Splits the name at its %04d, so that the user's text is never a format for printf. */
static void split_name (EvoFrameFiles *self, const char *path) {
  g_autofree char *base = g_path_get_basename (path);
  const char *mark = strchr (base, '%'), *dot = strrchr (base, '.');
  const char *after = mark != NULL ? mark + 1 + strspn (mark + 1, G_CSET_DIGITS) : NULL;
  self->folder = g_path_get_dirname (path);
  if (after != NULL && *after == 'd' && after - mark <= 3) {
    self->prefix = g_strndup (base, (size_t) (mark - base));
    self->suffix = g_strdup (after + 1);
    self->digits = (int) g_ascii_strtoll (mark + 1, NULL, 10);
  } else {
    self->prefix = g_strdup_printf ("%.*s-", (int) (dot - base), base);
    self->suffix = g_strdup (dot);
    self->digits = self->count > 10000 ? 5 : 4;
  }
}

static char *name_frame (const EvoFrameFiles *self, unsigned number) {
  return g_strdup_printf ("%s%0*u%s", self->prefix, self->digits, number, self->suffix);
}

static char *get_frame_path (const EvoFrameFiles *self, unsigned number) {
  g_autofree char *name = name_frame (self, number);
  return g_build_filename (self->folder, name, NULL);
}

static gboolean make_folders (EvoFrameFiles *self, const char *folder) {
  GStatBuf status;
  g_autofree char *parent = g_path_get_dirname (folder);
  if (g_lstat (folder, &status) == 0 || errno != ENOENT || g_str_equal (parent, folder))
    return TRUE;
  if (!make_folders (self, parent))
    return FALSE;
  EvoDraft *made = evo_draft_new_folder (folder);
  if (made != NULL)
    g_ptr_array_add (self->drafts, made);
  return made != NULL || errno == EEXIST; /* as with "new/.." */
}

/* Before the first frame is made, and again before the first old one is replaced. */
static gboolean check_names (const EvoFrameFiles *self, GError **error) {
  for (unsigned number = 0; number < self->count; number++) {
    g_autofree char *path = get_frame_path (self, number);
    if (g_file_test (path, G_FILE_TEST_IS_DIR))
      return evo_output_report (path, EISDIR, error);
    if (g_access (path, W_OK) != 0 && errno != ENOENT)
      return evo_output_report (path, errno, error);
  }
  return TRUE;
}

static EvoFrameFiles *name_frames (const char *path, unsigned count) {
  EvoFrameFiles *self = g_new0 (EvoFrameFiles, 1);
  self->count = count;
  self->drafts = g_ptr_array_new ();
  split_name (self, path);
  return self;
}

GStrv evo_frame_files_list_existing (const char *path, unsigned count) {
  g_autoptr (EvoFrameFiles) self = name_frames (path, count);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  for (unsigned number = 0; number < count; number++) {
    g_autofree char *frame = get_frame_path (self, number),
                    *name = g_filename_display_basename (frame);
    if (g_file_test (frame, G_FILE_TEST_EXISTS))
      g_strv_builder_add (names, name);
  }
  return g_strv_builder_end (names);
}

EvoFrameFiles *evo_frame_files_new (const char *path, unsigned count, GError **error) {
  g_autoptr (EvoFrameFiles) self = name_frames (path, count);
  if (!check_names (self, error))
    return NULL;
  if (make_folders (self, self->folder))
    return g_steal_pointer (&self);
  evo_output_report (path, errno, error);
  return NULL;
}

void evo_frame_files_free (EvoFrameFiles *self) {
  for (guint i = self->drafts->len; i > 0; i--)
    evo_draft_free (self->drafts->pdata[i - 1]);
  g_ptr_array_unref (self->drafts);
  g_free (self->folder);
  g_free (self->prefix);
  g_free (self->suffix);
  g_free (self);
}

EvoOutput *evo_frame_files_open (EvoFrameFiles *self, unsigned number, GError **error) {
  g_autofree char *path = get_frame_path (self, number);
  EvoOutput *output = evo_output_new_file (path, error);
  EvoDraft *draft = output != NULL ? evo_output_steal_draft (output) : NULL;
  if (draft != NULL)
    g_ptr_array_add (self->drafts, draft);
  return output;
}

gboolean evo_frame_files_commit (EvoFrameFiles *self, GError **error) {
  return check_names (self, error) &&
         (evo_drafts_publish ((EvoDraft **) self->drafts->pdata, self->drafts->len) ||
          evo_output_report (self->folder, errno, error));
}

static gboolean is_stray (const EvoFrameFiles *self, const char *name) {
  if (!g_str_has_prefix (name, self->prefix))
    return FALSE;
  const char *digits = name + strlen (self->prefix);
  const size_t length = strspn (digits, G_CSET_DIGITS);
  if (length == 0 || !g_str_equal (digits + length, self->suffix))
    return FALSE;
  const guint64 number = g_ascii_strtoull (digits, NULL, 10);
  g_autofree char *ours = number < self->count ? name_frame (self, (unsigned) number) : NULL;
  return g_strcmp0 (name, ours) != 0;
}

unsigned evo_frame_files_count_strays (const EvoFrameFiles *self, char **first) {
  g_autoptr (GDir) entries = g_dir_open (self->folder, 0, NULL);
  g_autofree char *least = NULL;
  unsigned count = 0;
  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;) {
    if (!is_stray (self, name))
      continue;
    count++;
    if (least == NULL || strlen (name) < strlen (least) ||
        (strlen (name) == strlen (least) && strcmp (name, least) < 0)) {
      g_free (least);
      least = g_strdup (name);
    }
  }
  *first = g_steal_pointer (&least);
  return count;
}
