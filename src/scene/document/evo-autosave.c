#include "scene/document/evo-autosave.h"

#include "io/file/evo-output.h"
#include "scene/document/evo-recent.h"
#include "scene/evo-kinds.h"
#include "scene/text/evo-scene-file.h"

#include <errno.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#define SAVE_MS 1000
#define SHOWN_FILE "shown-page"
#define VERSION_FILE "version"
#define CAMERA_SUFFIX "-camera" EVO_SCENE_EXTENSION

/* What is known of one page's files. It goes with each job for that page, and comes back. */
typedef struct {
  /* The scene as it was at the start, or was last read or written; an equal one is not written
   * again. */
  EvoScene *scene;
  char *stamp; /* of the file that holds it, or NULL; see read_stamp() */
  /* What the user has made of a visit's scene, and its file in Recent. Either may be NULL. */
  EvoScene *visit_work;
  char *visit_path;
  GQueue replaced; /* scenes that have yet to be put in Recent, oldest first */
} Saved;

struct _EvoAutosave {
  GObject parent;
  EvoDocument *document;
  char *folder;
  EvoWorker *reader, *writer;
  guint timer;
  /* Whether the last write of each page failed. The extra element is for SHOWN_FILE. */
  gboolean is_failing[EVO_PAGE_COUNT + 1];
  gboolean finishing;
  enum { FLUSH_NONE, FLUSH_WANTED, FLUSH_WRITING } flush;

  Saved saved[EVO_PAGE_COUNT];
  EvoPageId saved_page;
};

G_DEFINE_FINAL_TYPE (EvoAutosave, evo_autosave, G_TYPE_OBJECT)

static guint failed_signal, saved_signal;

/* A job that reads or writes one page's files. A write with no scene records which page is on
 * show. */
typedef struct {
  char *folder;
  EvoPageId page;
  EvoScene *scene, *visit_work;
  Saved saved;
  GError *error;
} Transfer;

static void saved_clear (Saved *saved) {
  evo_scene_replace (&saved->scene, NULL);
  evo_scene_replace (&saved->visit_work, NULL);
  g_clear_pointer (&saved->stamp, g_free);
  g_clear_pointer (&saved->visit_path, g_free);
  g_queue_clear_full (&saved->replaced, (GDestroyNotify) evo_scene_unref);
}

static Transfer *transfer_new (EvoAutosave *self, EvoPageId page) {
  return g_memdup2 (&(Transfer){g_strdup (self->folder), .page = page}, sizeof (Transfer));
}

static void transfer_free (void *job) {
  Transfer *transfer = job;
  g_free (transfer->folder);
  evo_scene_replace (&transfer->scene, NULL);
  evo_scene_replace (&transfer->visit_work, NULL);
  saved_clear (&transfer->saved);
  g_clear_error (&transfer->error);
  g_free (transfer);
}

static char *path_of (const Transfer *transfer, EvoPageId page, const char *suffix) {
  return g_strconcat (transfer->folder, G_DIR_SEPARATOR_S, evo_page_names[page], suffix, NULL);
}

/* The text of a small file, or NULL. */
static char *read_word (const char *folder, const char *name) {
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *word = NULL;
  return g_file_get_contents (path, &word, NULL, NULL) ? g_strstrip (word) : NULL;
}

static guint64 read_version (const char *folder) {
  g_autofree char *digits = read_word (folder, VERSION_FILE);
  return digits != NULL ? g_ascii_strtoull (digits, NULL, 10) : 1;
}

/* A text that changes whenever the file is written. NULL if there is no such file. */
static char *read_stamp (const char *path) {
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFileInfo) info = g_file_query_info (file, "etag::value,id::file,standard::size",
                                                  G_FILE_QUERY_INFO_NONE, NULL, NULL);
  return info == NULL
             ? NULL
             : g_strdup_printf ("%s %s %" G_GOFFSET_FORMAT, g_file_info_get_etag (info),
                                g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_ID_FILE),
                                g_file_info_get_size (info));
}

/* A file that cannot be read may be a newer version's, so it gets a name that is still free.
 * Returns that path, or NULL. */
static char *put_aside (Transfer *transfer, EvoPageId page, const char *path) {
  g_autoptr (GFile) file = g_file_new_for_path (path);
  for (unsigned number = 1;; number++) {
    g_autofree char *suffix = number == 1
                                  ? g_strdup ("-unread" EVO_SCENE_EXTENSION)
                                  : g_strdup_printf ("-unread-%u" EVO_SCENE_EXTENSION, number),
                    *name = path_of (transfer, page, suffix);
    g_autoptr (GFile) aside = g_file_new_for_path (name);
    g_autoptr (GError) error = NULL;
    if (g_file_move (file, aside, G_FILE_COPY_NONE, NULL, NULL, NULL, &error))
      return g_steal_pointer (&name);
    if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_EXISTS))
      return NULL;
  }
}

/* The scene in a page's file, with its camera. NULL if it cannot be read. */
static EvoScene *read_scene (const Transfer *transfer, EvoPageId page, const char *path) {
  g_autofree char *camera_path = path_of (transfer, page, CAMERA_SUFFIX);
  g_autoptr (EvoScene) framing = evo_scene_read_file (camera_path, NULL);
  EvoScene *scene = evo_scene_read_file (path, NULL);
  if (scene != NULL && framing != NULL)
    evo_scene_copy_framing (scene, framing);
  return scene;
}

/* Keeps what a page's file holds, so that the file may be replaced. */
static gboolean keep_file (Transfer *transfer, EvoPageId page, const char *path) {
  g_autoptr (EvoScene) scene = read_scene (transfer, page, path);
  if (scene != NULL)
    return evo_recent_keep (transfer->folder, scene, NULL, &transfer->error);
  g_autofree char *aside = put_aside (transfer, page, path);
  return aside != NULL ||
         evo_refuse (&transfer->error, _ ("%s can be neither read nor moved"), path);
}

/* Version 1 of the folder had no file for the puzzle, and kept it in the board's. */
static void move_puzzle (Transfer *transfer, const char *path) {
  g_autofree char *own = path_of (transfer, EVO_PAGE_PUZZLE, EVO_SCENE_EXTENSION);
  if ((!g_file_test (own, G_FILE_TEST_EXISTS) || keep_file (transfer, EVO_PAGE_PUZZLE, own)) &&
      g_rename (path, own) != 0)
    evo_output_report (own, errno, &transfer->error);
}

static void read_page (void *job, EvoProgress *progress) {
  Transfer *transfer = job;
  g_autofree char *path = path_of (transfer, transfer->page, EVO_SCENE_EXTENSION);
  transfer->saved.stamp = read_stamp (path);
  if (transfer->saved.stamp == NULL || read_version (transfer->folder) > EVO_STATE_VERSION)
    return;
  transfer->scene = read_scene (transfer, transfer->page, path);
  if (transfer->scene == NULL) {
    g_autofree char *aside = put_aside (transfer, transfer->page, path);
    evo_refuse (&transfer->error, _ ("The last scene could not be read, and is kept as %s"),
                aside != NULL ? aside : path);
    return;
  }

  if (transfer->page == EVO_PAGE_BOARD && transfer->scene->kind->page == EVO_PAGE_PUZZLE &&
      transfer->scene->chart == NULL)
    move_puzzle (transfer, path);
  else if (transfer->scene->kind->page != transfer->page ||
           evo_scene_get_page (transfer->scene) != transfer->page)
    evo_scene_replace (&transfer->scene, NULL);
}

static void on_page_read (void *job, void *owner) {
  Transfer *transfer = job;
  EvoAutosave *self = owner;
  if (transfer->error != NULL)
    g_signal_emit (self, failed_signal, 0, transfer->error->message);
  if (transfer->scene == NULL)
    return;
  const EvoPageId page = evo_scene_get_page (transfer->scene);
  if (page != transfer->page && evo_document_get_page (self->document) == transfer->page &&
      self->saved_page == transfer->page)
    evo_document_turn_to (self->document, page);
  Saved *saved = &self->saved[page];
  evo_scene_replace (&saved->scene, transfer->scene);
  g_free (saved->stamp);
  saved->stamp = g_steal_pointer (&transfer->saved.stamp);
  evo_document_restore (self->document, transfer->scene);
}

static gboolean write_word (Transfer *transfer, const char *name, const char *word) {
  g_autofree char *path = g_build_filename (transfer->folder, name, NULL);
  return evo_output_save (path, word, strlen (word), &transfer->error);
}

/* A scene that is too large for any file is given up, or it would hold up its page for ever. */
static gboolean keep_replaced (Transfer *transfer, GError **given_up) {
  GQueue *replaced = &transfer->saved.replaced;
  while (!g_queue_is_empty (replaced)) {
    if (!evo_recent_keep (transfer->folder, g_queue_peek_head (replaced), NULL, &transfer->error)) {
      if (transfer->error->code != EVO_ERROR_INVALID)
        return FALSE;
      g_clear_error (given_up);
      *given_up = g_steal_pointer (&transfer->error);
    }
    evo_scene_unref (g_queue_pop_head (replaced));
  }
  return TRUE;
}

/* A window that has only looked round leaves the page to one that has changed it. */
static gboolean write_page (Transfer *transfer) {
  Saved *saved = &transfer->saved;
  if (evo_scene_equal (transfer->scene, saved->scene))
    return TRUE;
  g_autofree char *path = path_of (transfer, transfer->page, EVO_SCENE_EXTENSION),
                  *camera_path = path_of (transfer, transfer->page, CAMERA_SUFFIX),
                  *stamp = read_stamp (path);
  const gboolean is_theirs = stamp != NULL && g_strcmp0 (stamp, saved->stamp) != 0;
  if (stamp != NULL && evo_scene_equal_but_for_framing (transfer->scene, saved->scene)) {
    g_autoptr (EvoScene) framing = evo_scene_new (evo_kinds_get (0), 2);
    evo_scene_copy_framing (framing, transfer->scene);
    if (!is_theirs && !evo_scene_save (framing, camera_path, &transfer->error))
      return FALSE;
  } else {
    if ((is_theirs && !keep_file (transfer, transfer->page, path)) ||
        !evo_scene_save (transfer->scene, path, &transfer->error))
      return FALSE;
    g_unlink (camera_path);
    g_free (saved->stamp);
    saved->stamp = read_stamp (path);
  }
  evo_scene_replace (&saved->scene, transfer->scene);
  return TRUE;
}

static gboolean equal_or_both_null (const EvoScene *one, const EvoScene *other) {
  return one == NULL || other == NULL ? one == other : evo_scene_equal (one, other);
}

/* Each version takes the place of the last. When the visit lets go of the scene, it has become the
 * page's or a replaced one, and was written as that just now. */
static void write_visit_work (Transfer *transfer) {
  Saved *saved = &transfer->saved;
  char *path = NULL;
  if (equal_or_both_null (transfer->visit_work, saved->visit_work) ||
      (transfer->visit_work != NULL &&
       !evo_recent_keep (transfer->folder, transfer->visit_work, &path, &transfer->error)))
    return;
  if (saved->visit_path != NULL)
    g_unlink (saved->visit_path);
  g_free (saved->visit_path);
  saved->visit_path = path;
  evo_scene_replace (&saved->visit_work, transfer->visit_work);
}

static gboolean prepare_folder (Transfer *transfer) {
  const guint64 version = read_version (transfer->folder);
  if (version > EVO_STATE_VERSION)
    return evo_refuse (&transfer->error, _ ("the saved state is from a newer Evolights"));
  g_mkdir_with_parents (transfer->folder, 0700);
  return version == EVO_STATE_VERSION ||
         write_word (transfer, VERSION_FILE, G_STRINGIFY (EVO_STATE_VERSION));
}

static void write_transfer (void *job, EvoProgress *progress) {
  Transfer *transfer = job;
  g_autoptr (GError) given_up = NULL;
  if (!prepare_folder (transfer))
    return;
  if (transfer->scene == NULL)
    write_word (transfer, SHOWN_FILE, evo_page_names[transfer->page]);
  else if (keep_replaced (transfer, &given_up) && write_page (transfer))
    write_visit_work (transfer);
  if (transfer->error == NULL)
    transfer->error = g_steal_pointer (&given_up);
}

/* What could not be written still differs from what is saved, so the next change tries it again. */
static void on_written (void *job, void *owner) {
  Transfer *transfer = job;
  EvoAutosave *self = owner;
  if (transfer->scene != NULL) {
    Saved *saved = &self->saved[transfer->page];
    while (!g_queue_is_empty (&saved->replaced))
      g_queue_push_tail (&transfer->saved.replaced, g_queue_pop_head (&saved->replaced));
    *saved = transfer->saved;
    transfer->saved = (Saved){0};
  }
  gboolean has_told = FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (self->is_failing); i++)
    has_told |= self->is_failing[i];
  self->is_failing[transfer->scene != NULL ? transfer->page : EVO_PAGE_COUNT] =
      transfer->error != NULL;
  if (transfer->error == NULL || has_told)
    return;
  g_autofree char *message = g_strdup_printf (
      _ ("Your work is not being kept for the next start: %s."), transfer->error->message);
  g_signal_emit (self, failed_signal, 0, message);
}

static void save_page (EvoAutosave *self, EvoPageId page) {
  const EvoScene *scene = evo_document_get_own_scene (self->document, page),
                 *visit_work = evo_document_get_visit_work (self->document, page);
  Saved *saved = &self->saved[page];
  if (evo_scene_equal (scene, saved->scene) && equal_or_both_null (visit_work, saved->visit_work) &&
      g_queue_is_empty (&saved->replaced))
    return;
  Transfer *transfer = transfer_new (self, page);
  evo_scene_replace (&transfer->scene, scene);
  evo_scene_replace (&transfer->visit_work, visit_work);
  transfer->saved = *saved;
  *saved = (Saved){0};
  evo_worker_submit (self->writer, transfer);
}

/* No job may be running, since each takes along what is known of its page. */
static void save (EvoAutosave *self) {
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++)
    save_page (self, page);
  if (self->saved_page != evo_document_get_own_page (self->document)) {
    self->saved_page = evo_document_get_own_page (self->document);
    evo_worker_submit (self->writer, transfer_new (self, self->saved_page));
  }
}

static gboolean is_reading_or_writing (EvoAutosave *self) {
  return evo_worker_is_busy (self->reader) || evo_worker_is_busy (self->writer);
}

static gboolean on_timer (void *data) {
  EvoAutosave *self = data;
  if (is_reading_or_writing (self))
    return G_SOURCE_CONTINUE;
  self->timer = 0;
  save (self);
  return G_SOURCE_REMOVE;
}

static void save_soon (EvoAutosave *self) {
  if (self->timer == 0 && !self->finishing)
    self->timer = g_timeout_add (SAVE_MS, on_timer, self);
}

static void on_replaced (EvoAutosave *self, EvoPageId page, const EvoScene *scene) {
  g_queue_push_tail (&self->saved[page].replaced, evo_scene_ref (scene));
  save_soon (self);
}

/* Called whenever a worker's "busy" changes. Until the last save is done some worker is running,
 * and that keeps the application alive. */
static void go_on_flushing (EvoAutosave *self) {
  if (self->flush == FLUSH_NONE || is_reading_or_writing (self) ||
      (self->finishing && !evo_document_is_settled (self->document)))
    return;
  if (self->flush == FLUSH_WANTED) {
    self->flush = FLUSH_WRITING;
    save (self);
  }
  if (evo_worker_is_busy (self->writer))
    return;
  self->flush = FLUSH_NONE;
  g_signal_emit (self, saved_signal, 0);
  if (self->finishing)
    g_object_unref (self);
}

void evo_autosave_flush (EvoAutosave *self) {
  self->flush = FLUSH_WANTED;
  go_on_flushing (self);
}

void evo_autosave_finish (EvoAutosave *self) {
  g_clear_handle_id (&self->timer, g_source_remove);
  self->finishing = TRUE;
  evo_autosave_flush (self);
}

EvoWorker *evo_autosave_get_reader (EvoAutosave *self) {
  return self->reader;
}

static void evo_autosave_finalize (GObject *object) {
  EvoAutosave *self = EVO_AUTOSAVE (object);
  g_clear_handle_id (&self->timer, g_source_remove);
  evo_worker_free (self->reader);
  evo_worker_free (self->writer);
  for (size_t page = 0; page < EVO_PAGE_COUNT; page++)
    saved_clear (&self->saved[page]);
  g_object_unref (self->document);
  g_free (self->folder);
  G_OBJECT_CLASS (evo_autosave_parent_class)->finalize (object);
}

static void evo_autosave_class_init (EvoAutosaveClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_autosave_finalize;
  failed_signal = g_signal_new ("failed", EVO_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  saved_signal = g_signal_new ("saved", EVO_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void evo_autosave_init (EvoAutosave *self) {
  static const EvoWorkerKind reading = {read_page, on_page_read, transfer_free, .keeps_all = TRUE},
                             writing = {write_transfer, on_written, transfer_free,
                                        .keeps_all = TRUE};
  self->reader = evo_worker_new (&reading, self);
  self->writer = evo_worker_new (&writing, self);
}

static EvoPageId read_shown_page (const char *folder) {
  g_autofree char *name = read_word (folder, SHOWN_FILE);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++)
    if (g_strcmp0 (name, evo_page_names[page]) == 0)
      return page;
  return EVO_PAGE_EVOLVE;
}

static void listen_to (EvoAutosave *self, void *object, const char *signal,
                       void (*handler) (EvoAutosave *)) {
  g_signal_connect_object (object, signal, G_CALLBACK (handler), self, G_CONNECT_SWAPPED);
}

char *evo_autosave_get_usual_folder (void) {
  return g_build_filename (g_get_user_state_dir (), "evolights", NULL);
}

EvoAutosave *evo_autosave_new (EvoDocument *document, const char *folder) {
  EvoAutosave *self = g_object_new (EVO_TYPE_AUTOSAVE, NULL);
  self->document = g_object_ref (document);
  self->folder = g_strdup (folder);
  self->saved_page = read_shown_page (folder);
  evo_document_turn_to (document, self->saved_page);
  for (EvoPageId i = 0; i < EVO_PAGE_COUNT; i++) {
    self->saved[i].scene = evo_scene_ref (evo_document_get_scene (document, i));
    evo_worker_submit (self->reader, transfer_new (self, (self->saved_page + i) % EVO_PAGE_COUNT));
  }
  listen_to (self, document, "changed", save_soon);
  g_signal_connect_object (document, "replaced", G_CALLBACK (on_replaced), self, G_CONNECT_SWAPPED);
  listen_to (self, document, "camera-moved", save_soon);
  listen_to (self, document, "notify::page", save_soon);
  listen_to (self, evo_document_get_worker (document), "notify::busy", go_on_flushing);
  listen_to (self, self->reader, "notify::busy", go_on_flushing);
  listen_to (self, self->writer, "notify::busy", go_on_flushing);
  return self;
}
