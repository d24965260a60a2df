#include "scene/collection/evo-my-scenes.h"

#include "io/file/evo-output.h"
#include "scene/collection/evo-own-folders.h"
#include "scene/document/evo-worker.h"

#include <errno.h>
#include <glib/gstdio.h>

/* Each change is to one file, so that it is made whole or not at all. NULL contents mean that there
 * is no such file. */
typedef struct {
  char *path;
  GBytes *before, *after;
} Change;

/* Only jobs touch it, and they run one at a time. */
typedef struct {
  char *root;
  char *name;         /* of the collection in use */
  GFile *folder;      /* of that; NULL until the first job has found it */
  GPtrArray *history; /* of Change */
} Store;

struct _EvoMyScenes {
  GObject parent;
  Store *store;
  EvoWorker *worker;
  GStrv names;
  EvoCollection *collection;
  gboolean can_undo;
};

G_DEFINE_FINAL_TYPE (EvoMyScenes, evo_my_scenes, G_TYPE_OBJECT)

enum { CHANGED, ADDED, IMPORTED, FAILED, N_SIGNALS };
static guint signals[N_SIGNALS];

typedef struct Job Job;

struct Job {
  void (*make) (Job *job); /* NULL only to read */
  char *name;              /* of the entry's file */
  GBytes *bytes;           /* that the file held when it was read */
  EvoScene *scene;
  char *title, *note; /* in a job for a whole collection, `title` is that collection's name */
  int direction;
  EvoSceneList list;
  Store *store;

  GStrv names;
  EvoCollection *collection;
  gboolean can_undo;
  GError *error;
};

static void change_free (void *data) {
  Change *change = data;
  g_free (change->path);
  g_clear_pointer (&change->before, g_bytes_unref);
  g_clear_pointer (&change->after, g_bytes_unref);
  g_free (change);
}

static void store_clear (void *data) {
  Store *store = data;
  g_free (store->root);
  g_free (store->name);
  g_clear_object (&store->folder);
  g_ptr_array_unref (store->history);
}

static void store_unref (Store *store) {
  g_atomic_rc_box_release_full (store, store_clear);
}

/* Undo does not reach into a collection that is out of sight. */
static void store_turn_to (Store *store, const char *name) {
  g_autofree char *old_name = store->name, *path = evo_own_folders_get_path (store->root, name);
  store->name = g_strdup (name);
  g_clear_object (&store->folder);
  store->folder = g_file_new_for_path (path);
  g_ptr_array_set_size (store->history, 0);
}

/* NULL if it cannot be read. */
static GBytes *load (const char *path) {
  g_autoptr (GFile) file = g_file_new_for_path (path);
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static gboolean check_unchanged (const Change *change, GError **error) {
  g_autoptr (GBytes) now = load (change->path);
  const gboolean same =
      now != NULL && change->before != NULL
          ? g_bytes_equal (now, change->before)
          : change->before == NULL && !g_file_test (change->path, G_FILE_TEST_EXISTS);
  return same || evo_refuse (error, _ ("that scene’s file has changed, or cannot be read"));
}

/* A kept scene is named after its contents, so there is one copy however often it comes back. */
static char *get_kept_path (const char *folder, GBytes *contents) {
  g_autofree char *sum = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
  return g_strdup_printf ("%s/%.16s" EVO_SCENE_EXTENSION, folder, sum);
}

/* Keeps a deleted scene in a subfolder, since undo ends with the window. */
static gboolean set_aside (const Change *change, GError **error) {
  g_autofree char *parent = g_path_get_dirname (change->path),
                  *folder = g_build_filename (parent, EVO_DELETED_FOLDER, NULL),
                  *path = get_kept_path (folder, change->before);
  return (g_mkdir_with_parents (folder, 0700) == 0 && g_rename (change->path, path) == 0) ||
         evo_output_report (path, errno, error);
}

static gboolean apply (const Change *change, GError **error) {
  if (!check_unchanged (change, error))
    return FALSE;
  if (change->after != NULL)
    return evo_output_save (change->path, g_bytes_get_data (change->after, NULL),
                            g_bytes_get_size (change->after), error);
  if (g_str_has_suffix (change->path, EVO_SCENE_EXTENSION))
    return set_aside (change, error);
  return g_unlink (change->path) == 0 || evo_output_report (change->path, errno, error);
}

static GBytes *share (GBytes *bytes) {
  return bytes != NULL ? g_bytes_ref (bytes) : NULL;
}

static char *path_of (const Job *job, const char *name) {
  return g_build_filename (g_file_peek_path (job->store->folder), name, NULL);
}

static void commit (Job *job, const char *name, GBytes *before, GBytes *after) {
  Change *change = g_new (Change, 1);
  *change = (Change){path_of (job, name), share (before), share (after)};
  if (apply (change, &job->error))
    g_ptr_array_add (job->store->history, change);
  else
    change_free (change);
}

static void write_scene (Job *job, const char *name) {
  char *text = evo_scene_to_text (job->scene, &job->error);
  g_autoptr (GBytes) bytes = text != NULL ? g_bytes_new_take (text, strlen (text)) : NULL;
  if (bytes != NULL)
    commit (job, name, job->bytes, bytes);
}

static guint64 find_last_number (char *const *names) {
  guint64 last = 0;
  for (char *const *name = names; name != NULL && *name != NULL; name++)
    last = MAX (last, g_ascii_strtoull (*name, NULL, 10));
  return last;
}

/* The order keeps the place of a deleted scene, which a new one must not inherit with its name. */
static void add (Job *job) {
  const char *folder = g_file_peek_path (job->store->folder);
  g_auto (GStrv) names = evo_collection_list (job->store->folder),
                 order = evo_collection_read_order (job->store->folder);
  const guint64 last = MAX (find_last_number (names), find_last_number (order));
  g_autofree char *name = g_strdup_printf ("%04" G_GUINT64_FORMAT EVO_SCENE_EXTENSION, last + 1);
  if (g_mkdir_with_parents (folder, 0700) == 0)
    write_scene (job, name);
  else
    evo_output_report (folder, errno, &job->error);
}

static gboolean set_words (Job *job, const char *name, const char *text) {
  const EvoField *field = evo_scene_find_field (job->scene, name);
  evo_field_clear (field, evo_scene_get_value (job->scene, field));
  return text == NULL || *text == '\0' || evo_scene_set_text (job->scene, field, text, &job->error);
}

static void caption (Job *job) {
  if (set_words (job, "title", job->title) && set_words (job, "note", job->note))
    write_scene (job, job->name);
}

/* The scene that gives way is kept, as a deleted one is. */
static void update (Job *job) {
  g_autofree char *folder = path_of (job, EVO_DELETED_FOLDER),
                  *path = get_kept_path (folder, job->bytes);
  g_mkdir_with_parents (folder, 0700);
  if (evo_output_save (path, g_bytes_get_data (job->bytes, NULL), g_bytes_get_size (job->bytes),
                       &job->error))
    caption (job);
}

static void move (Job *job) {
  g_auto (GStrv) names = evo_collection_list (job->store->folder),
                 order = evo_collection_read_order (job->store->folder);
  g_autofree char *path = path_of (job, EVO_ORDER_FILE);
  g_autoptr (GBytes) before = load (path);
  if (before != NULL && order == NULL) {
    evo_refuse (&job->error,
                _ ("%s is damaged, or from a newer Evolights; remove it to start anew"), path);
    return;
  }
  const int count = (int) g_strv_length (names);
  int index = 0;
  while (index < count && !g_str_equal (names[index], job->name))
    index++;
  const int other = index + job->direction;
  if (index == count || other < 0 || other >= count)
    return;
  char *moved = names[index];
  names[index] = names[other];
  names[other] = moved;
  g_autoptr (GBytes) after = evo_collection_write_order (names);
  commit (job, EVO_ORDER_FILE, before, after);
}

static void delete_file (Job *job) {
  commit (job, job->name, job->bytes, NULL);
}

/* If the undo fails on an I/O error, the change stays in the history to be tried again. If another
 * window has rewritten the file, the change can never be undone, and is dropped. */
static void undo (Job *job) {
  if (job->store->history->len == 0)
    return;
  const Change *last = job->store->history->pdata[job->store->history->len - 1];
  if (apply (&(Change){last->path, last->after, last->before}, &job->error) ||
      job->error->code == EVO_ERROR_INVALID)
    g_ptr_array_remove_index (job->store->history, job->store->history->len - 1);
}

static void choose (Job *job) {
  store_turn_to (job->store, job->title);
  evo_own_folders_choose (job->store->root, job->title, &job->error);
}

static void create (Job *job) {
  if (evo_own_folders_create (job->store->root, job->title, &job->error))
    choose (job);
}

/* The first collection is the folder of all the others, so its files move one by one. */
static void move_into_new_collection (Job *job) {
  g_auto (GStrv) names = evo_collection_list (job->store->folder);
  g_autoptr (GBytes) order = evo_collection_write_order (names);
  g_autofree char *folder = evo_own_folders_get_path (job->store->root, job->title),
                  *order_path = g_build_filename (folder, EVO_ORDER_FILE, NULL);
  if (!evo_own_folders_create (job->store->root, job->title, &job->error))
    return;
  evo_output_save (order_path, g_bytes_get_data (order, NULL), g_bytes_get_size (order),
                   &job->error);
  for (char **name = names; *name != NULL && job->error == NULL; name++) {
    g_autofree char *from = path_of (job, *name), *to = g_build_filename (folder, *name, NULL);
    if (g_rename (from, to) != 0)
      evo_output_report (to, errno, &job->error);
  }
}

static void rename_collection (Job *job) {
  if (job->store->name == NULL)
    move_into_new_collection (job);
  else
    evo_own_folders_rename (job->store->root, job->store->name, job->title, &job->error);
  if (job->error == NULL)
    choose (job);
}

static void remove_collection (Job *job) {
  if (job->store->name != NULL &&
      evo_own_folders_remove (job->store->root, job->store->name, &job->error))
    choose (job);
}

static gboolean holds_just (const char *path, const GPtrArray *scenes) {
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (EvoCollection) kept = evo_collection_read_own (folder);
  gboolean same = kept->count == scenes->len;
  for (size_t i = 0; same && i < kept->count; i++)
    same = kept->entries[i].scene != NULL &&
           evo_scene_equal (kept->entries[i].scene, scenes->pdata[i]);
  return same;
}

/* A name that is taken by other scenes gets a number. The same scenes are not kept twice. */
static void import (Job *job) {
  g_autofree char *stem = g_utf8_substring (
      job->list.title, 0, MIN (g_utf8_strlen (job->list.title, -1), EVO_MAX_COLLECTION_NAME - 6));
  for (unsigned number = 1; job->title == NULL; number++) {
    g_autofree char *name =
                        number > 1 ? g_strdup_printf ("%s (%u)", stem, number) : g_strdup (stem),
                    *path = evo_own_folders_get_path (job->store->root, name);
    if (holds_just (path, job->list.scenes)) {
      job->title = g_steal_pointer (&name);
      choose (job);
      return;
    }
    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      job->title = g_steal_pointer (&name);
  }
  create (job);
  for (guint i = 0; job->error == NULL && i < job->list.scenes->len; i++) {
    evo_scene_replace (&job->scene, job->list.scenes->pdata[i]);
    add (job);
  }
  g_ptr_array_set_size (job->store->history, 0);
}

static void work (void *data, EvoProgress *progress) {
  Job *job = data;
  Store *store = job->store;
  if (store->folder == NULL) {
    g_autofree char *chosen = evo_own_folders_get_chosen (store->root);
    store_turn_to (store, chosen);
  }
  if (job->make != NULL)
    job->make (job);
  job->can_undo = store->history->len > 0;
  job->names = evo_own_folders_list (store->root);
  job->collection = evo_collection_read_own (store->folder);
  job->collection->title = g_strdup (store->name);
}

static void on_done (void *data, void *owner) {
  Job *job = data;
  EvoMyScenes *self = owner;
  G_GNUC_UNUSED g_autoptr (EvoCollection) old = self->collection;
  self->collection = g_steal_pointer (&job->collection);
  self->can_undo = job->can_undo;
  g_strfreev (self->names);
  self->names = g_steal_pointer (&job->names);
  g_signal_emit (self, signals[CHANGED], 0);
  if (job->error != NULL)
    g_signal_emit (self, signals[FAILED], 0, job->error);
  else if (job->make == add)
    g_signal_emit (self, signals[ADDED], 0);
  else if (job->make == import)
    g_signal_emit (self, signals[IMPORTED], 0);
}

static void job_free (void *data) {
  Job *job = data;
  g_free (job->name);
  g_clear_pointer (&job->bytes, g_bytes_unref);
  evo_scene_replace (&job->scene, NULL);
  g_free (job->title);
  g_free (job->note);
  evo_scene_list_clear (&job->list);
  store_unref (job->store);
  g_strfreev (job->names);
  g_clear_pointer (&job->collection, evo_collection_unref);
  g_clear_error (&job->error);
  g_free (job);
}

/* Takes what the job holds. `entry` may be NULL. */
static void submit (EvoMyScenes *self, const EvoEntry *entry, Job job) {
  job.store = g_atomic_rc_box_acquire (self->store);
  if (entry != NULL) {
    job.name = g_strdup (entry->name);
    job.bytes = share (entry->bytes);
  }
  evo_worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

void evo_my_scenes_read (EvoMyScenes *self) {
  submit (self, NULL, (Job){0});
}

void evo_my_scenes_add (EvoMyScenes *self, const EvoScene *scene) {
  submit (self, NULL, (Job){add, .scene = evo_scene_ref (scene)});
}

void evo_my_scenes_undo (EvoMyScenes *self) {
  submit (self, NULL, (Job){.make = undo});
}

void evo_my_scenes_caption (EvoMyScenes *self, const EvoEntry *entry, const char *title,
                            const char *note) {
  g_return_if_fail (entry->scene != NULL);
  submit (
      self, entry,
      (Job){caption, .scene = evo_scene_copy (entry->scene), g_strdup (title), g_strdup (note)});
}

void evo_my_scenes_update (EvoMyScenes *self, const EvoEntry *entry, const EvoScene *scene) {
  g_return_if_fail (entry->scene != NULL);
  submit (self, entry,
          (Job){update, .scene = evo_scene_copy (scene), g_strdup (entry->scene->title),
                g_strdup (entry->scene->note)});
}

void evo_my_scenes_move (EvoMyScenes *self, const EvoEntry *entry, int direction) {
  submit (self, entry, (Job){move, .direction = direction});
}

void evo_my_scenes_delete (EvoMyScenes *self, const EvoEntry *entry) {
  submit (self, entry, (Job){.make = delete_file});
}

void evo_my_scenes_choose (EvoMyScenes *self, const char *name) {
  submit (self, NULL, (Job){choose, .title = g_strdup (name)});
}

void evo_my_scenes_create (EvoMyScenes *self, const char *name) {
  submit (self, NULL, (Job){create, .title = g_strstrip (g_strdup (name))});
}

void evo_my_scenes_rename (EvoMyScenes *self, const char *name) {
  submit (self, NULL, (Job){rename_collection, .title = g_strstrip (g_strdup (name))});
}

void evo_my_scenes_remove (EvoMyScenes *self) {
  submit (self, NULL, (Job){.make = remove_collection});
}

void evo_my_scenes_import (EvoMyScenes *self, const EvoSceneList *list) {
  submit (self, NULL,
          (Job){import, .list = {g_strdup (list->title), g_ptr_array_ref (list->scenes)}});
}

const char *const *evo_my_scenes_get_names (EvoMyScenes *self) {
  return (const char *const *) self->names;
}

EvoCollection *evo_my_scenes_get_collection (EvoMyScenes *self) {
  return self->collection;
}

gboolean evo_my_scenes_can_undo (EvoMyScenes *self) {
  return self->can_undo;
}

static void evo_my_scenes_finalize (GObject *object) {
  EvoMyScenes *self = EVO_MY_SCENES (object);
  evo_worker_free (self->worker);
  store_unref (self->store);
  g_strfreev (self->names);
  g_clear_pointer (&self->collection, evo_collection_unref);
  G_OBJECT_CLASS (evo_my_scenes_parent_class)->finalize (object);
}

static void evo_my_scenes_class_init (EvoMyScenesClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_my_scenes_finalize;
  signals[CHANGED] = g_signal_new ("changed", EVO_TYPE_MY_SCENES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
  signals[ADDED] = g_signal_new ("added", EVO_TYPE_MY_SCENES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[IMPORTED] = g_signal_new ("imported", EVO_TYPE_MY_SCENES, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 0);
  signals[FAILED] = g_signal_new ("failed", EVO_TYPE_MY_SCENES, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_ERROR);
}

static void evo_my_scenes_init (EvoMyScenes *self) {
  static const EvoWorkerKind filing = {work, on_done, job_free, .keeps_all = TRUE, .saves = TRUE};
  self->worker = evo_worker_new (&filing, self);
}

EvoMyScenes *evo_my_scenes_new (const char *folder) {
  EvoMyScenes *self = g_object_new (EVO_TYPE_MY_SCENES, NULL);
  self->store = g_atomic_rc_box_new0 (Store);
  self->store->root = g_strdup (folder);
  self->store->history = g_ptr_array_new_with_free_func (change_free);
  return self;
}
