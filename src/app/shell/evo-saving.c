#include "app/shell/evo-saving.h"

#include "app/base/evo-dialogs.h"
#include "app/base/evo-save-as.h"
#include "io/grid/evo-grid-writer.h"
#include "report/evo-report.h"
#include "scene/evo-scene-format.h"
#include "scene/picture/evo-scene-command.h"
#include "scene/text/evo-scene-file.h"

#define KEY "evo-saving"

struct EvoSaving {
  GtkWidget *window;
  const EvoPages *pages;
  EvoWorker *saver, *copier;
  const EvoGridFormat *format; /* of the cells whose file is being chosen */
};

/* Either a scene, or some cells in a format. */
typedef struct {
  EvoScene *scene;
  EvoPattern *cells;
  EvoGridFormat format;
  char *path; /* NULL for the clipboard */

  char *command;
  GBytes *bytes;
  GError *error;
} Writing;

static void write_cells (Writing *writing, EvoProgress *progress) {
  g_autoptr (EvoOutput) output = writing->path != NULL
                                     ? evo_output_new_file (writing->path, &writing->error)
                                     : evo_output_new_memory ();
  if (output != NULL &&
      evo_grid_write (writing->cells, &writing->format, output, progress, &writing->error) &&
      writing->path == NULL)
    writing->bytes = evo_output_steal_bytes (output);
}

static void write_out (void *job, EvoProgress *progress) {
  Writing *writing = job;
  if (writing->cells != NULL)
    write_cells (writing, progress);
  else if (writing->path != NULL)
    evo_scene_save (writing->scene, writing->path, &writing->error);
  else
    writing->command = evo_scene_to_command (writing->scene);
}

static void put_cells_on_clipboard (EvoSaving *self, const Writing *writing) {
  g_autoptr (GdkContentProvider) content = NULL;
  if (g_str_equal (writing->format.name, "npy"))
    content = gdk_content_provider_new_for_bytes (EVO_NPY_TYPE, writing->bytes);
  else
    content = gdk_content_provider_new_union (
        (GdkContentProvider *[]){gdk_content_provider_new_for_bytes (EVO_TEXT_TYPE, writing->bytes),
                                 gdk_content_provider_new_for_bytes ("text/plain", writing->bytes)},
        2);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (self->window), content);
  evo_ui_notify (self->window, _ ("Copied as %s"), _ (writing->format.title));
}

static void on_written (void *job, void *owner) {
  const Writing *writing = job;
  EvoSaving *self = owner;
  if (writing->error != NULL) {
    g_autofree char *body = evo_describe_error (writing->error);
    evo_ui_show_failure (
        self->window,
        writing->cells != NULL ? _ ("Cannot Write the Cells") : _ ("Cannot Save the Scene"), body);
  } else if (writing->path != NULL) {
    g_autofree char *name = g_filename_display_basename (writing->path);
    evo_ui_notify (self->window, _ ("Saved %s"), name);
  } else if (writing->cells != NULL) {
    put_cells_on_clipboard (self, writing);
  } else if (writing->command != NULL) {
    evo_ui_copy_text (self->window, writing->command, _ ("Copied the view as a command line"));
  } else {
    evo_ui_notify (self->window,
                   _ ("This is too large for a command line; save the scene, and use --scene"));
  }
}

static void writing_free (void *job) {
  Writing *writing = job;
  evo_scene_replace (&writing->scene, NULL);
  evo_pattern_set (&writing->cells, NULL);
  g_clear_pointer (&writing->bytes, g_bytes_unref);
  g_clear_error (&writing->error);
  g_free (writing->path);
  g_free (writing->command);
  g_free (writing);
}

/* Where cells are smaller than a pixel, the size decides which step is drawn. */
static void take_size_of_canvas (EvoScene *scene, EvoCanvas *canvas) {
  const EvoView *view = evo_canvas_get_view (canvas);
  const EvoImage *image = &scene->image;
  const gboolean has_size =
      image->size.width > 0 || image->scale > 0 || image->inches > 0 || image->page.width > 0;
  if (!has_size && scene->chart == NULL && view != NULL &&
      !evo_level_shows_every_cell (view->pattern, &view->camera))
    evo_scene_set_size (scene, view->width, view->height);
}

/* Takes the path. Without a format it writes the scene. */
static void start (EvoSaving *self, const EvoGridFormat *format, char *path) {
  EvoPage *page = evo_pages_get_shown (self->pages);
  Writing *writing = g_new (Writing, 1);
  *writing = (Writing){.scene = format == NULL ? evo_page_copy_scene_as_shown (page) : NULL,
                       .cells = format != NULL ? evo_page_get_cells (page, path == NULL) : NULL};
  writing->path = path;
  if (format == NULL && path == NULL)
    take_size_of_canvas (writing->scene, evo_page_get_canvas (page));
  if (writing->cells != NULL)
    writing->format = evo_scene_fit_format (evo_page_get_scene (page), format,
                                            evo_pattern_get_bounds (writing->cells));
  if (format != NULL && writing->cells == NULL)
    writing_free (writing);
  else
    evo_worker_submit (path != NULL ? self->saver : self->copier, writing);
}

static char *suggest_name (EvoSaving *self, const char *extension) {
  g_autofree char *stem =
      evo_scene_suggest_name (evo_page_get_scene (evo_pages_get_shown (self->pages)));
  return g_strconcat (stem, extension, NULL);
}

static void on_scene_file_chosen (GtkWidget *window, const char *path) {
  start (g_object_get_data (G_OBJECT (window), KEY), NULL, g_strdup (path));
}

static void save_scene (GSimpleAction *action, GVariant *unused, void *data) {
  EvoSaving *self = data;
  g_autofree char *name = suggest_name (self, EVO_SCENE_EXTENSION);
  evo_ui_save_as (self->window, _ ("Save the Scene"), name, NULL, on_scene_file_chosen);
}

static void copy_command (GSimpleAction *action, GVariant *unused, void *self) {
  start (self, NULL, NULL);
}

static void on_cells_file_chosen (GtkWidget *window, const char *path) {
  EvoSaving *self = g_object_get_data (G_OBJECT (window), KEY);
  start (self, self->format, g_strdup (path));
}

/* Other programs want cells under many names, such as .dat or .sage. */
static gboolean has_any_extension (GtkWidget *window, const char *path) {
  return g_regex_match_simple ("\\.[a-z][a-z0-9]*$", path, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static void save_cells (GSimpleAction *action, GVariant *format, void *data) {
  EvoSaving *self = data;
  g_autoptr (EvoPattern) cells = evo_page_get_cells (evo_pages_get_shown (self->pages), FALSE);
  self->format = evo_grid_format_find (g_variant_get_string (format, NULL), NULL);
  g_autofree char *extension = g_strconcat (".", self->format->extension, NULL);
  g_autofree char *name = suggest_name (self, extension);
  if (cells != NULL)
    evo_ui_save_as (self->window, _ ("Save Cells"), name, has_any_extension, on_cells_file_chosen);
}

static void copy_cells (GSimpleAction *action, GVariant *format, void *self) {
  start (self, evo_grid_format_find (g_variant_get_string (format, NULL), NULL), NULL);
}

EvoSaving *evo_saving_new (GtkWidget *window, const EvoPages *pages, EvoBusyBar *busy) {
  static const EvoWorkerKind saving = {write_out, on_written, writing_free, .keeps_all = TRUE,
                                       .saves = TRUE},
                             copying = {write_out, on_written, .free = writing_free};
  static const GActionEntry entries[] = {
      {"scene", .activate = save_scene},
      {"cells", save_cells, .parameter_type = "s"},
      {"copy-command", .activate = copy_command},
      {"copy-cells", copy_cells, .parameter_type = "s"},
  };
  EvoSaving *self = g_new (EvoSaving, 1);
  *self = (EvoSaving){window, pages, evo_worker_new (&saving, self),
                      evo_worker_new (&copying, self), NULL};
  g_object_set_data (G_OBJECT (window), KEY, self);
  evo_busy_bar_watch (busy, self->copier);
  evo_busy_bar_watch (busy, self->saver);
  evo_ui_add_actions (window, "save", entries, G_N_ELEMENTS (entries), self);
  return self;
}

void evo_saving_free (EvoSaving *self) {
  evo_worker_free (self->saver);
  evo_worker_free (self->copier);
  g_free (self);
}

void evo_saving_fill_menus (GMenu *copy_as, GMenu *save_as) {
  for (size_t i = 0; i < evo_grid_format_count; i++) {
    g_autofree char *copying = g_strconcat ("save.copy-cells::", evo_grid_formats[i].name, NULL);
    g_autofree char *saving = g_strconcat ("save.cells::", evo_grid_formats[i].name, NULL);
    g_menu_append (copy_as, _ (evo_grid_formats[i].title), copying);
    g_menu_append (save_as, _ (evo_grid_formats[i].title), saving);
  }
}
