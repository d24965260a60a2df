#include "app/base/evo-save-as.h"

#include "app/base/evo-dialogs.h"
#include "io/image/evo-export.h"

#define REQUEST_KEY "evo-save-as"

typedef struct {
  char *extension;
  gboolean (*has_other_extension) (GtkWidget *parent, const char *path);
  EvoPathHandler write;
} Request;

typedef struct {
  GtkWidget *parent; /* outlives the question, which is destroyed with its window */
  char *path;
  EvoPathHandler write;
} Question;

static void question_free (void *data, GClosure *unused) {
  g_free (((Question *) data)->path);
  g_free (data);
}

static void on_replace (GtkWidget *dialog, const char *response, const Question *question) {
  question->write (question->parent, question->path);
}

void evo_ui_ask_to_replace (GtkWidget *parent, const char *path, GStrv names,
                            EvoPathHandler write) {
  const unsigned count = g_strv_length (names);
  g_autofree char *body =
      count == 1
          ? g_strdup_printf (_ ("A file named “%s” already exists. Its contents will be lost."),
                             names[0])
          : g_strdup_printf (
                _ ("%u files, from “%s” to “%s”, already exist. Their contents will be lost."),
                count, names[0], names[count - 1]);
  GtkWidget *dialog =
      evo_ui_confirm (parent, count == 1 ? _ ("Replace the File?") : _ ("Replace the Files?"), body,
                      "cancel", _ ("_Cancel"), "replace", _ ("_Replace"));
  g_signal_connect_data (dialog, "response::replace", G_CALLBACK (on_replace),
                         g_memdup2 (&(Question){parent, g_strdup (path), write}, sizeof (Question)),
                         question_free, 0);
}

static void on_name_typed (GtkWidget *parent, const char *typed) {
  const Request *request = g_object_get_data (G_OBJECT (parent), REQUEST_KEY);
  if (evo_path_has_extension (typed, request->extension) ||
      (request->has_other_extension != NULL && request->has_other_extension (parent, typed))) {
    request->write (parent, typed);
    return;
  }
  g_autofree char *path = g_strconcat (typed, request->extension, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  if (g_file_test (path, G_FILE_TEST_EXISTS))
    evo_ui_ask_to_replace (parent, path, (char *[]){name, NULL}, request->write);
  else
    request->write (parent, path);
}

static void request_free (void *data) {
  g_free (((Request *) data)->extension);
  g_free (data);
}

void evo_ui_save_as (GtkWidget *parent, const char *title, const char *suggested_name,
                     gboolean (*has_other_extension) (GtkWidget *parent, const char *path),
                     EvoPathHandler write) {
  const Request request = {g_strdup (strrchr (suggested_name, '.')), has_other_extension, write};
  g_object_set_data_full (G_OBJECT (parent), REQUEST_KEY, g_memdup2 (&request, sizeof request),
                          request_free);
  evo_ui_choose_file (parent, title, suggested_name, on_name_typed);
}
