#include "io/file/evo-output.h"

#include "io/file/evo-system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#define MAX_LINKS 40
#define MOST_APPENDED ((size_t) 2 << 30)

struct EvoOutput {
  GString *memory;
  gboolean borrows_memory;
  FILE *file;
  int failure;     /* an errno */
  char *name;      /* for messages */
  EvoDraft *draft; /* NULL unless it is a regular file */
  gboolean replaces;
};

static EvoOutput *output_new (char *name) {
  EvoOutput *self = g_new0 (EvoOutput, 1);
  self->name = name;
  return self;
}

gboolean evo_output_report (const char *path, int failure, GError **error) {
  g_autofree char *name = g_filename_display_name (path);
  g_set_error (error, EVO_ERROR, EVO_ERROR_FAILED, _ ("cannot write %s: %s"), name,
               g_strerror (failure));
  return FALSE;
}

static gboolean report (const EvoOutput *self, int failure, GError **error) {
  return failure == 0 || evo_output_report (self->name, failure, error);
}

/* Unlike realpath(), this also finds a target that does not exist yet. */
static char *follow_links (const char *path) {
  char *found = g_strdup (path);
  for (int links = 0; links < MAX_LINKS; links++) {
    g_autofree char *target = g_file_read_link (found, NULL);
    if (target == NULL)
      break;
    g_autofree char *link = found, *folder = g_path_get_dirname (link);
    found =
        g_path_is_absolute (target) ? g_strdup (target) : g_build_filename (folder, target, NULL);
  }
  return found;
}

/* Returns 0 or an errno, as open_path() and close_and_publish() do. */
static int take_descriptor (EvoOutput *self, int fd) {
  self->file = fd >= 0 ? fdopen (fd, "wb") : NULL;
  const int failure = self->file != NULL ? 0 : errno;
  if (failure != 0 && fd >= 0)
    g_close (fd, NULL);
  return failure;
}

static int open_path (EvoOutput *self, const char *path) {
  GStatBuf existing;
  const gboolean exists = g_stat (path, &existing) == 0;
  if (!exists && errno != ENOENT)
    return errno;
  if (exists && !S_ISREG (existing.st_mode)) {
    self->file = g_fopen (path, "wb");
    return self->file != NULL ? 0 : errno;
  }
  g_autofree char *target = follow_links (path);
  int fd = -1;
  self->replaces = exists;
  self->draft = evo_draft_new_file (target, &fd);
  return take_descriptor (self, fd);
}

/* Otherwise Windows would refuse the name only when the finished draft is given it. */
static gboolean check_name (const char *path, GError **error) {
  g_autofree char *name = g_filename_display_basename (path);
  const char *forbidden = strpbrk (name, evo_file_forbidden_characters);
  return forbidden == NULL ||
         evo_refuse (error, _ ("cannot write %s: on this system a file’s name cannot hold “%c”"),
                     name, *forbidden);
}

EvoOutput *evo_output_new_file (const char *path, GError **error) {
  g_autoptr (EvoOutput) self = output_new (g_strdup (path));
  return check_name (path, error) && report (self, open_path (self, path), error)
             ? g_steal_pointer (&self)
             : NULL;
}

EvoOutput *evo_output_new_stdout (void) {
  EvoOutput *self = output_new (g_strdup (_ ("to standard output")));
  self->failure = take_descriptor (self, dup (STDOUT_FILENO));
  return self;
}

EvoOutput *evo_output_new_memory (void) {
  EvoOutput *self = output_new (NULL);
  self->memory = g_string_new (NULL);
  return self;
}

EvoOutput *evo_output_new_appending (GString *text) {
  EvoOutput *self = output_new (g_strdup (_ ("over 2 GB to memory")));
  self->memory = text;
  self->borrows_memory = TRUE;
  return self;
}

void evo_output_free (EvoOutput *self) {
  if (self->file != NULL)
    fclose (self->file);
  g_clear_pointer (&self->draft, evo_draft_free);
  if (self->memory != NULL && !self->borrows_memory)
    g_string_free (self->memory, TRUE);
  g_free (self->name);
  g_free (self);
}

gboolean evo_output_write (EvoOutput *self, const void *bytes, size_t length) {
  if (self->borrows_memory && (self->failure != 0 || self->memory->len + length > MOST_APPENDED))
    self->failure = EFBIG;
  else if (self->memory != NULL)
    g_string_append_len (self->memory, bytes, (gssize) length);
  else if (self->failure == 0 && length > 0 && fwrite (bytes, length, 1, self->file) != 1)
    self->failure = errno;
  return self->failure == 0;
}

gboolean evo_output_print (EvoOutput *self, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return evo_output_write (self, text, strlen (text));
}

static int close_and_publish (EvoOutput *self) {
  /* Only an old file has anything to lose in a power cut, so only it pays for the wait. */
  if (fflush (self->file) != 0 || (self->replaces && g_fsync (fileno (self->file)) != 0))
    return errno;
  if (fclose (g_steal_pointer (&self->file)) != 0)
    return errno;
  return self->draft == NULL || evo_drafts_publish (&self->draft, 1) ? 0 : errno;
}

gboolean evo_output_finish (EvoOutput *self, GError **error) {
  if (self->memory == NULL && self->failure == 0)
    self->failure = close_and_publish (self);
  return report (self, self->failure, error);
}

EvoDraft *evo_output_steal_draft (EvoOutput *self) {
  return g_steal_pointer (&self->draft);
}

GBytes *evo_output_steal_bytes (EvoOutput *self) {
  return g_string_free_to_bytes (g_steal_pointer (&self->memory));
}

int evo_output_get_descriptor (const EvoOutput *self) {
  return fileno (self->file);
}

gboolean evo_output_save (const char *path, const void *bytes, size_t length, GError **error) {
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  if (output == NULL)
    return FALSE;
  evo_output_write (output, bytes, length);
  return evo_output_finish (output, error);
}
