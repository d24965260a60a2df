#include "scene/document/evo-records.h"

#include "io/file/evo-output.h"
#include "scene/document/evo-worker.h"

#define NAME "records.ini"
#define HEAD "Records"
#define VERSION 1

struct _EvoRecords {
  GObject parent;
  char *path;
  GKeyFile *file;
  EvoWorker *writer;
  gboolean is_writing, has_failed;
};

G_DEFINE_FINAL_TYPE (EvoRecords, evo_records, G_TYPE_OBJECT)

static guint failed_signal;

typedef struct {
  char *group, *key;
  int value;
  gboolean only_lowers;
  char *path;
  GError *error;
} Change;

/* A file that is not there is an empty one. */
static GKeyFile *load (const char *path, GError **error) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (g_file_test (path, G_FILE_TEST_EXISTS) &&
      (!g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) ||
       g_key_file_get_integer (file, HEAD, "version", NULL) != VERSION)) {
    evo_refuse (error, _ ("%s is damaged, or from a newer Evolights; remove it to start anew"),
                path);
    return NULL;
  }
  g_key_file_set_integer (file, HEAD, "version", VERSION);
  return g_steal_pointer (&file);
}

/* Returns whether the file is now different. */
static gboolean apply (const Change *change, GKeyFile *file) {
  const int old = g_key_file_get_integer (file, change->group, change->key, NULL);
  if (change->value == old || (change->only_lowers && old > 0 && old < change->value))
    return FALSE;
  g_key_file_set_integer (file, change->group, change->key, change->value);
  return TRUE;
}

static void write_change (void *job, EvoProgress *progress) {
  Change *change = job;
  g_autoptr (GKeyFile) file = load (change->path, &change->error);
  if (file == NULL || !apply (change, file))
    return;
  g_autofree char *folder = g_path_get_dirname (change->path),
                  *text = g_key_file_to_data (file, NULL, NULL);
  g_mkdir_with_parents (folder, 0700);
  evo_output_save (change->path, text, strlen (text), &change->error);
}

static void on_written (void *job, void *owner) {
  const Change *change = job;
  EvoRecords *self = owner;
  if (change->error == NULL || self->has_failed)
    return;
  g_autofree char *message =
      g_strdup_printf (_ ("Your progress is not being kept: %s."), change->error->message);
  self->has_failed = TRUE;
  g_signal_emit (self, failed_signal, 0, message);
}

static void change_free (void *job) {
  Change *change = job;
  g_free (change->group);
  g_free (change->key);
  g_free (change->path);
  g_clear_error (&change->error);
  g_free (change);
}

static void on_busy_changed (EvoRecords *self) {
  if (self->is_writing == evo_worker_is_busy (self->writer))
    return;
  self->is_writing = !self->is_writing;
  if (self->is_writing)
    g_object_ref (self);
  else
    g_object_unref (self);
}

static void submit (EvoRecords *self, const char *group, const char *key, int value,
                    gboolean only_lowers) {
  Change *change = g_new (Change, 1);
  *change =
      (Change){g_strdup (group), g_strdup (key), value, only_lowers, .path = g_strdup (self->path)};
  if (!apply (change, self->file)) {
    change_free (change);
    return;
  }
  evo_worker_submit (self->writer, change);
}

int evo_records_get (EvoRecords *self, const char *group, const char *key) {
  return g_key_file_get_integer (self->file, group, key, NULL);
}

void evo_records_set (EvoRecords *self, const char *group, const char *key, int value) {
  submit (self, group, key, value, FALSE);
}

void evo_records_lower (EvoRecords *self, const char *group, const char *key, int value) {
  submit (self, group, key, value, TRUE);
}

static void evo_records_finalize (GObject *object) {
  EvoRecords *self = EVO_RECORDS (object);
  evo_worker_free (self->writer);
  g_key_file_unref (self->file);
  g_free (self->path);
  G_OBJECT_CLASS (evo_records_parent_class)->finalize (object);
}

static void evo_records_class_init (EvoRecordsClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_records_finalize;
  failed_signal = g_signal_new ("failed", EVO_TYPE_RECORDS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void evo_records_init (EvoRecords *self) {
  static const EvoWorkerKind writing = {write_change, on_written, change_free, .keeps_all = TRUE};
  self->writer = evo_worker_new (&writing, self);
  g_signal_connect_object (self->writer, "notify::busy", G_CALLBACK (on_busy_changed), self,
                           G_CONNECT_SWAPPED);
}

EvoRecords *evo_records_new (const char *folder) {
  EvoRecords *self = g_object_new (EVO_TYPE_RECORDS, NULL);
  self->path = g_build_filename (folder, NAME, NULL);
  self->file = load (self->path, NULL);
  if (self->file == NULL)
    self->file = g_key_file_new ();
  return self;
}
