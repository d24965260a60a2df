#include "io/file/evo-draft.h"

#include "io/file/evo-process-mark.h"
#include "io/file/evo-system.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <pthread.h>
#include <string.h>
#include <unistd.h>

/* A draft's name is this prefix, the mark of its process, a hyphen, and random letters. */
#define PREFIX ".evolights-"

struct EvoDraft {
  GList link;         /* in `unpublished`; its data is NULL once the draft is published */
  char *path;         /* where it is */
  char *final_path;   /* NULL for a folder */
  gboolean is_copied; /* into the old file, since a rename would lose something of that */
};

/* Held whenever a draft appears on the disk or leaves it, so that the list matches the disk. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static GQueue unpublished = G_QUEUE_INIT; /* newest first, so files come before their folders */
static gboolean any_published;

static EvoDraft *enlist (const char *path, const char *final_path) {
  EvoDraft *self = g_new (EvoDraft, 1);
  *self = (EvoDraft){{.data = self}, g_strdup (path), g_strdup (final_path), FALSE};
  g_queue_push_head_link (&unpublished, &self->link);
  return self;
}

static void delist (EvoDraft *self) {
  g_queue_unlink (&unpublished, &self->link);
  self->link.data = NULL;
}

static void remove_orphans (const char *folder) {
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_prefix (name, PREFIX) && evo_process_has_ended (name + strlen (PREFIX))) {
      g_autofree char *path = g_build_filename (folder, name, NULL);
      g_unlink (path);
    }
}

/* Whether the newest draft's path begins with `start`. Then its folder was searched for orphans
 * already, and a movie need not search again for each of its frames. */
static gboolean follows_a_draft (const char *start) {
  pthread_mutex_lock (&lock);
  const EvoDraft *newest = g_queue_peek_head (&unpublished);
  const gboolean follows = newest != NULL && g_str_has_prefix (newest->path, start);
  pthread_mutex_unlock (&lock);
  return follows;
}

static EvoDraft *create_in (const char *folder, const char *final_path, int mode, int *fd) {
  g_autofree char *start = g_build_filename (folder, PREFIX, NULL),
                  *hidden = g_strconcat (start, evo_process_get_mark (), "-XXXXXX", NULL);
  if (!follows_a_draft (start))
    remove_orphans (folder);
  pthread_mutex_lock (&lock);
  *fd = evo_file_create_temporary (hidden, mode);
  EvoDraft *self = *fd >= 0 ? enlist (hidden, final_path) : NULL;
  pthread_mutex_unlock (&lock);
  return self;
}

/* Gives the draft the old file's owner, permissions and other attributes. FALSE if a rename would
 * still lose its owner or its other names. */
static gboolean take_identity (const EvoDraft *self, const GStatBuf *old) {
  if (old->st_nlink > 1)
    return FALSE;
  g_autoptr (GFile) from = g_file_new_for_path (self->final_path),
                    to = g_file_new_for_path (self->path);
  /* This fails in part on a file system that has no owners or modes, and so none to lose. */
  g_file_copy_attributes (from, to, G_FILE_COPY_ALL_METADATA, NULL, NULL);
  GStatBuf now;
  if (g_stat (self->path, &now) == 0 && now.st_uid == old->st_uid && now.st_gid == old->st_gid)
    return TRUE;
  g_chmod (self->path, 0600); /* the old mode was meant for another owner */
  return FALSE;
}

EvoDraft *evo_draft_new_file (const char *path, int *fd) {
  g_autofree char *folder = g_path_get_dirname (path);
  GStatBuf old;
  if (g_stat (path, &old) != 0)
    return create_in (folder, path, 0666, fd);
  if (g_access (path, W_OK) != 0)
    return NULL;
  EvoDraft *beside = create_in (folder, path, 0600, fd),
           *self = beside != NULL ? beside : create_in (g_get_tmp_dir (), path, 0600, fd);
  if (self != NULL)
    self->is_copied = beside == NULL || !take_identity (self, &old);
  return self;
}

EvoDraft *evo_draft_new_folder (const char *path) {
  pthread_mutex_lock (&lock);
  EvoDraft *self = g_mkdir (path, 0777) == 0 ? enlist (path, NULL) : NULL;
  pthread_mutex_unlock (&lock);
  return self;
}

void evo_draft_free (EvoDraft *self) {
  pthread_mutex_lock (&lock);
  if (self->link.data != NULL) {
    g_remove (self->path);
    delist (self);
  }
  pthread_mutex_unlock (&lock);
  g_free (self->path);
  g_free (self->final_path);
  g_free (self);
}

/* The target is shortened only at the end, so it keeps its room on the disk until then. */
static gboolean copy_contents (FILE *from, FILE *to) {
  char piece[65536];
  while (!feof (from)) {
    const size_t length = fread (piece, 1, sizeof piece, from);
    if (ferror (from) || fwrite (piece, 1, length, to) != length)
      return FALSE;
  }
  return fflush (to) == 0 && ftruncate (fileno (to), ftello (to)) == 0 &&
         g_fsync (fileno (to)) == 0;
}

/* Returns 0 or an errno. */
static int copy_over (const char *source, const char *target) {
  FILE *from = g_fopen (source, "rb"), *to = from != NULL ? g_fopen (target, "r+b") : NULL;
  const int failure = to != NULL && copy_contents (from, to) ? 0 : errno;
  if (from != NULL)
    fclose (from);
  return to == NULL || fclose (to) == 0 ? failure : errno;
}

/* If the copy fails, the old contents are put back from a backup. That is no draft: it must outlive
 * a process that is killed meanwhile, or that cannot put it back. */
static gboolean copy_into_place (const EvoDraft *self) {
  g_autofree char *folder = g_path_get_dirname (self->path),
                  *backup = g_build_filename (folder, "evolights-backup-XXXXXX", NULL);
  const int fd = g_mkstemp (backup);
  if (fd < 0)
    return FALSE;
  g_close (fd, NULL);
  int failure = copy_over (self->final_path, backup);
  gboolean is_whole = TRUE;
  if (failure == 0 && (failure = copy_over (self->path, self->final_path)) != 0)
    is_whole = copy_over (backup, self->final_path) == 0;
  if (is_whole)
    g_unlink (backup);
  if (failure == 0)
    g_unlink (self->path);
  errno = failure;
  return failure == 0;
}

static gboolean publish (const EvoDraft *self) {
  if (self->final_path == NULL)
    return TRUE;
  return self->is_copied ? copy_into_place (self) : g_rename (self->path, self->final_path) == 0;
}

gboolean evo_drafts_publish (EvoDraft *const *drafts, size_t count) {
  size_t done = 0;
  pthread_mutex_lock (&lock);
  for (; done < count && publish (drafts[done]); done++) {
    delist (drafts[done]);
    any_published = TRUE;
  }
  pthread_mutex_unlock (&lock);
  return done == count;
}

gboolean evo_drafts_abandon (void) {
  pthread_mutex_lock (&lock);
  if (any_published) {
    pthread_mutex_unlock (&lock);
    return FALSE;
  }
  for (const GList *link = unpublished.head; link != NULL; link = link->next)
    g_remove (((EvoDraft *) link->data)->path);
  return TRUE;
}
