#include "app/shell/evo-opening.h"

#include "app/base/evo-dialogs.h"
#include "app/base/evo-theme.h"
#include "app/shell/evo-reading-dialog.h"
#include "app/shell/evo-saving.h"
#include "io/file/evo-input.h"
#include "io/grid/evo-grid-choices.h"
#include "io/image/evo-export.h"
#include "report/evo-report.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/text/evo-page-scenes.h"
#include "scene/text/evo-scene-file.h"

#include <string.h>

#define KEY "evo-opening"
#define LONGEST_URI_LIST (1 << 20)

struct EvoOpening {
  GtkWidget *window;
  const EvoPages *pages;
  EvoLearning *learning;
  EvoWorker *worker;
  GCancellable *closing;
  guint pastes;          /* how many have been asked for */
  guint pastes_answered; /* how many had been when a paste last opened a dialog */
};

/* The job that reads whatever was opened, pasted, dropped or sent from a page. */
typedef struct {
  /* It comes from one of these. */
  GFile *file;
  GBytes *bytes;
  EvoPattern *pattern;
  EvoWrap wrap; /* of the pattern */

  guint paste;      /* its number, from 1; or 0 if it was not pasted */
  gboolean as_grid; /* even if it is a PNG that carries a scene */
  EvoCell modulus;  /* of a grid */
  EvoPage *page;    /* that takes a grid */

  gboolean is_scene;
  EvoSceneList scenes; /* if they have a title, they are a collection */
  EvoGrid *grid;
  char *note;      /* what the reader assumed, or NULL */
  GArray *choices; /* of EvoGridChoice, if the user must say which grid is meant */
  GError *error;
} Arrival;

/* A collection that has no title is named after its file. */
static void read_scenes (Arrival *arrival, GBytes *bytes) {
  EvoSceneList *list = &arrival->scenes;
  if (!evo_scene_list_read (list, bytes, &arrival->error) || list->title != NULL ||
      list->scenes->len == 1)
    return;
  g_autofree char *name = arrival->file != NULL ? g_file_get_basename (arrival->file) : NULL;
  list->title = name != NULL ? g_filename_display_name (name) : g_strdup (_ ("Pasted"));
  if (evo_path_has_extension (list->title, EVO_PAGE_EXTENSION) && *list->title != '.')
    *strrchr (list->title, '.') = '\0';
}

static void read_file (Arrival *arrival, EvoProgress *progress) {
  g_autofree char *name = arrival->file != NULL ? g_file_get_parse_name (arrival->file) : NULL;
  g_autoptr (GBytes) bytes =
      arrival->file != NULL ? evo_input_read_or_map_file (arrival->file, progress, &arrival->error)
                            : g_bytes_ref (arrival->bytes);
  arrival->is_scene = bytes != NULL && !arrival->as_grid && evo_is_scene (bytes);
  if (arrival->is_scene)
    read_scenes (arrival, bytes);
  else if (bytes != NULL)
    arrival->grid = evo_grid_read_with_choices (bytes, arrival->modulus, progress, &arrival->note,
                                                &arrival->choices, &arrival->error);
  if (name != NULL)
    evo_input_introduce (name, NULL, &arrival->error);
}

static void fetch (void *job, EvoProgress *progress) {
  Arrival *arrival = job;
  if (arrival->pattern != NULL)
    arrival->grid =
        evo_grid_new_from_rect (arrival->pattern, evo_pattern_get_bounds (arrival->pattern));
  else
    read_file (arrival, progress);
}

static void deliver_grid (EvoOpening *self, const Arrival *arrival) {
  evo_canvas_set_selection (evo_pages_get_canvas (self->pages), &(EvoRect){0});
  evo_document_turn_to (self->pages->document, evo_page_get_id (arrival->page));
  EVO_PAGE_GET_CLASS (arrival->page)
      ->take_grid (arrival->page, arrival->grid, arrival->modulus,
                   arrival->pattern != NULL ? evo_pattern_get_stencil (arrival->pattern) : NULL,
                   arrival->wrap);
  if (arrival->note != NULL)
    evo_ui_notify (self->window, _ ("Grid read: %s"), arrival->note);
}

/* The chosen grid keeps the page and the modulus that its text was read for. */
static void on_reading_chosen (EvoReadingDialog *dialog, EvoGrid *grid, void *data) {
  const Arrival *asked = data;
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (asked->page));
  deliver_grid (g_object_get_data (G_OBJECT (window), KEY),
                &(Arrival){.grid = grid, .modulus = asked->modulus, .page = asked->page});
}

static void ask_which_grid (EvoOpening *self, const Arrival *arrival, const char *refusal) {
  g_autoptr (EvoPalette) palette =
      evo_theme_get_legend (&evo_page_get_scene (arrival->page)->colouring, arrival->modulus, 0);
  EvoReadingDialog *dialog =
      evo_reading_dialog_present (GTK_WINDOW (self->window), arrival->choices, palette, refusal);
  Arrival *asked =
      g_memdup2 (&(Arrival){.modulus = arrival->modulus, .page = arrival->page}, sizeof *asked);
  g_object_set_data_full (G_OBJECT (dialog), KEY, asked, g_free);
  g_signal_connect (dialog, "chosen", G_CALLBACK (on_reading_chosen), asked);
}

/* A file's name starts the message, and must keep its case. */
static char *describe_refusal (const Arrival *arrival) {
  return arrival->file != NULL ? g_strconcat (arrival->error->message, ".", NULL)
                               : evo_describe_error (arrival->error);
}

static void on_fetched (void *job, void *owner) {
  const Arrival *arrival = job;
  EvoOpening *self = owner;
  g_autofree char *refusal = arrival->error != NULL ? describe_refusal (arrival) : NULL;
  /* A key that is held down pastes several times before the first paste has opened its dialog. */
  if (arrival->paste > 0 && (arrival->choices != NULL || refusal != NULL)) {
    if (arrival->paste <= self->pastes_answered)
      return;
    self->pastes_answered = self->pastes;
  }
  if (arrival->choices != NULL) {
    ask_which_grid (self, arrival, refusal);
  } else if (refusal != NULL) {
    evo_ui_show_failure (
        self->window, arrival->is_scene ? _ ("Cannot Open the Scene") : _ ("Cannot Read the Grid"),
        refusal);
  } else if (arrival->scenes.title != NULL) {
    evo_learning_open_collection (self->learning, &arrival->scenes);
  } else if (arrival->is_scene) {
    evo_page_stop_moving (evo_pages_get_shown (self->pages));
    evo_edit_open (self->pages->document, arrival->scenes.scenes->pdata[0]);
  } else {
    deliver_grid (self, arrival);
  }
}

static void arrival_free (void *job) {
  Arrival *arrival = job;
  evo_pattern_set (&arrival->pattern, NULL);
  g_clear_pointer (&arrival->bytes, g_bytes_unref);
  evo_grid_replace (&arrival->grid, NULL);
  evo_scene_list_clear (&arrival->scenes);
  g_clear_pointer (&arrival->choices, g_array_unref);
  g_clear_error (&arrival->error);
  g_free (arrival->note);
  g_clear_object (&arrival->file);
  g_free (arrival);
}

/* Takes the arrival's references. A grid is read with the modulus that is on show, and a page that
 * has no use for one passes it to Evolve. */
static void start (EvoOpening *self, Arrival arrival) {
  EvoPage *shown = evo_pages_get_shown (self->pages);
  arrival.modulus = arrival.pattern != NULL ? evo_pattern_get_modulus (arrival.pattern)
                                            : evo_page_get_scene (shown)->modulus;
  if (arrival.page == NULL)
    arrival.page = shown;
  if (EVO_PAGE_GET_CLASS (arrival.page)->take_grid == NULL)
    arrival.page = evo_pages_get (self->pages, EVO_PAGE_EVOLVE);
  evo_worker_submit (self->worker, g_memdup2 (&arrival, sizeof arrival));
}

static void send_cells (EvoOpening *self, EvoPageId page) {
  EvoPage *shown = evo_pages_get_shown (self->pages);
  EvoPattern *cells = evo_page_get_cells (shown, TRUE);
  g_auto (EvoRect) period = {0};
  const EvoWrap wrap = evo_scene_get_period (evo_page_get_scene (shown), &period);
  if (cells != NULL)
    start (self, (Arrival){.pattern = cells,
                           evo_rect_equal (evo_pattern_get_bounds (cells), &period) ? wrap
                                                                                    : EVO_WRAP_NONE,
                           .page = evo_pages_get (self->pages, page)});
}

static void send_to_evolve (GSimpleAction *action, GVariant *unused, void *self) {
  send_cells (self, EVO_PAGE_EVOLVE);
}

static void send_to_board (GSimpleAction *action, GVariant *unused, void *self) {
  send_cells (self, EVO_PAGE_BOARD);
}

static void on_open_chosen (GtkWidget *window, const char *path) {
  start (g_object_get_data (G_OBJECT (window), KEY), (Arrival){.file = g_file_new_for_path (path)});
}

static void open_path (GSimpleAction *action, GVariant *path, void *data) {
  on_open_chosen (((EvoOpening *) data)->window, g_variant_get_bytestring (path));
}

static void open_file (GSimpleAction *action, GVariant *unused, void *data) {
  evo_ui_choose_file (((EvoOpening *) data)->window, _ ("Open a Scene or a Grid"), NULL,
                      on_open_chosen);
}

static void on_grid_chosen (GtkWidget *window, const char *path) {
  start (g_object_get_data (G_OBJECT (window), KEY),
         (Arrival){.file = g_file_new_for_path (path), .as_grid = TRUE});
}

static void open_grid (GSimpleAction *action, GVariant *unused, void *data) {
  evo_ui_choose_file (((EvoOpening *) data)->window, _ ("Open a Grid"), NULL, on_grid_chosen);
}

/* What is pasted or dropped may be offered as several types. They are tried in this order, until
 * one holds something. A spreadsheet offers a picture of its cells as well, so text comes before
 * that. */
enum { NPY, URI_LIST, TEXT, PLAIN_TEXT, PICTURE, TYPE_COUNT };
static const char *const wanted_types[] = {EVO_NPY_TYPE, "text/uri-list", EVO_TEXT_TYPE,
                                           "text/plain", "image/png"};

typedef struct {
  EvoOpening *opening; /* dangles once `closing` is cancelled */
  GCancellable *closing;
  GdkDrop *drop; /* NULL for the clipboard */
  guint paste;   /* as in an Arrival */
  int type;      /* the one that is being read */
} Transfer;

/* The first file of a text that lists nothing but URIs, or NULL. The slash after the scheme tells a
 * URI from a grid that has colons. */
static GFile *find_named_file (GBytes *bytes) {
  size_t length = 0;
  const char *data = g_bytes_get_data (bytes, &length);
  g_autofree char *text = g_strndup (data, length <= LONGEST_URI_LIST ? length : 0);
  g_auto (GStrv) lines = g_uri_list_extract_uris (text);
  for (size_t i = 0; lines[i] != NULL; i++) {
    const char *scheme = g_uri_peek_scheme (lines[i]);
    if (scheme == NULL || lines[i][strlen (scheme) + 1] != '/')
      return NULL;
  }
  return lines[0] != NULL ? g_file_new_for_uri (lines[0]) : NULL;
}

static gboolean offers_picture (const Transfer *transfer) {
  return gdk_content_formats_contain_mime_type (
      transfer->drop != NULL
          ? gdk_drop_get_formats (transfer->drop)
          : gdk_clipboard_get_formats (gtk_widget_get_clipboard (transfer->opening->window)),
      wanted_types[PICTURE]);
}

/* Returns whether the bytes hold anything to open. A browser offers a picture together with its
 * address, which then need not be fetched. A picture that is pasted is meant as cells. */
static gboolean receive (const Transfer *transfer, GBytes *bytes) {
  if (g_bytes_get_size (bytes) == 0)
    return FALSE;
  g_autoptr (GFile) file = find_named_file (bytes);
  if (file != NULL ? !g_file_is_native (file) && offers_picture (transfer)
                   : transfer->type == URI_LIST)
    return FALSE;
  start (transfer->opening,
         (Arrival){.file = g_steal_pointer (&file),
                   .bytes = g_bytes_ref (bytes),
                   .paste = transfer->paste,
                   .as_grid = transfer->type == PICTURE && transfer->drop == NULL});
  return TRUE;
}

static void end_transfer (Transfer *transfer) {
  if (transfer->drop != NULL)
    gdk_drop_finish (transfer->drop, GDK_ACTION_COPY);
  g_clear_object (&transfer->drop);
  g_object_unref (transfer->closing);
  g_free (transfer);
  evo_workers_count_out ();
}

static void ask_for_bytes (Transfer *transfer);

static void try_next_type (Transfer *transfer) {
  if (g_cancellable_is_cancelled (transfer->closing)) {
    end_transfer (transfer);
  } else if (++transfer->type < TYPE_COUNT) {
    ask_for_bytes (transfer);
  } else {
    evo_ui_notify (transfer->opening->window,
                   transfer->drop != NULL ? _ ("What was dropped holds no file, grid or picture")
                                          : _ ("There is no grid on the clipboard"));
    end_transfer (transfer);
  }
}

/* On Windows, text from another program ends with a zero byte. */
static GBytes *take_bytes (const Transfer *transfer, GMemoryOutputStream *sink) {
  size_t length = g_memory_output_stream_get_data_size (sink);
  char *data = g_memory_output_stream_steal_data (sink);
  if (transfer->type == TEXT && length > 0 && data[length - 1] == '\0')
    length--;
  return g_bytes_new_take (data, length);
}

static void on_spliced (GObject *sink, GAsyncResult *result, void *data) {
  Transfer *transfer = data;
  g_autoptr (GBytes) bytes = NULL;
  if (g_output_stream_splice_finish (G_OUTPUT_STREAM (sink), result, NULL) >= 0 &&
      !g_cancellable_is_cancelled (transfer->closing))
    bytes = take_bytes (transfer, G_MEMORY_OUTPUT_STREAM (sink));
  if (bytes != NULL && receive (transfer, bytes))
    end_transfer (transfer);
  else
    try_next_type (transfer);
}

static void on_stream_opened (GObject *owner, GAsyncResult *result, void *data) {
  Transfer *transfer = data;
  const char *type = NULL;
  g_autoptr (GInputStream) source =
      transfer->drop != NULL
          ? gdk_drop_read_finish (transfer->drop, result, &type, NULL)
          : gdk_clipboard_read_finish (GDK_CLIPBOARD (owner), result, &type, NULL);
  if (source == NULL) {
    try_next_type (transfer);
    return;
  }
  g_autoptr (GOutputStream) sink = g_memory_output_stream_new_resizable ();
  g_output_stream_splice_async (
      sink, source, G_OUTPUT_STREAM_SPLICE_CLOSE_SOURCE | G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET,
      G_PRIORITY_DEFAULT, transfer->closing, on_spliced, transfer);
}

static void ask_for_bytes (Transfer *transfer) {
  const char *types[] = {wanted_types[transfer->type], NULL};
  if (transfer->drop != NULL)
    gdk_drop_read_async (transfer->drop, types, G_PRIORITY_DEFAULT, transfer->closing,
                         on_stream_opened, transfer);
  else
    gdk_clipboard_read_async (gtk_widget_get_clipboard (transfer->opening->window), types,
                              G_PRIORITY_DEFAULT, transfer->closing, on_stream_opened, transfer);
}

/* Takes the drop, which is NULL for the clipboard. */
static void begin_transfer (EvoOpening *self, GdkDrop *drop) {
  const Transfer transfer = {self, g_object_ref (self->closing), drop,
                             .paste = drop == NULL ? ++self->pastes : 0};
  evo_workers_count_in (); /* until the bytes have come */
  ask_for_bytes (g_memdup2 (&transfer, sizeof transfer));
}

static void paste (GSimpleAction *action, GVariant *unused, void *self) {
  begin_transfer (self, NULL);
}

/* Under X11 no event says that a dropped thing has left, so GTK would keep the page outlined. */
static gboolean on_drop (EvoOpening *self, GdkDrop *drop) {
  gtk_widget_unset_state_flags (GTK_WIDGET (self->pages->tabs), GTK_STATE_FLAG_DROP_ACTIVE);
  begin_transfer (self, g_object_ref (drop));
  return TRUE;
}

EvoOpening *evo_opening_new (GtkWidget *window, const EvoPages *pages, EvoLearning *learning,
                             EvoBusyBar *busy) {
  static const EvoWorkerKind fetching = {fetch, on_fetched, arrival_free, .keeps_all = TRUE};
  static const GActionEntry entries[] = {
      {"file", .activate = open_file},         {"grid", .activate = open_grid},
      {"clipboard", .activate = paste},        {"as-seed", .activate = send_to_evolve},
      {"on-board", .activate = send_to_board}, {"path", open_path, .parameter_type = "ay"},
  };
  EvoOpening *self = g_new (EvoOpening, 1);
  *self = (EvoOpening){window, pages, learning, evo_worker_new (&fetching, self),
                       .closing = g_cancellable_new ()};
  g_object_set_data (G_OBJECT (window), KEY, self);
  evo_busy_bar_watch (busy, self->worker);
  evo_ui_add_actions (window, "open", entries, G_N_ELEMENTS (entries), self);

  GtkDropTargetAsync *drop = gtk_drop_target_async_new (NULL, GDK_ACTION_COPY);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (pages->tabs), GTK_EVENT_CONTROLLER (drop));
  return self;
}

void evo_opening_free (EvoOpening *self) {
  g_cancellable_cancel (self->closing);
  g_object_unref (self->closing);
  evo_worker_free (self->worker);
  g_free (self);
}
