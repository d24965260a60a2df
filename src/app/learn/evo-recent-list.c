#include "app/learn/evo-recent-list.h"

#include "app/base/evo-dialogs.h"
#include "app/canvas/evo-thumbnail.h"
#include "app/learn/evo-gallery.h"
#include "scene/document/evo-recent.h"

#define AT_A_TIME 40
#define MOST_LETTERS 60 /* of a title */
#define SCENE_KEY "evo-recent-scene"

struct _EvoRecentList {
  GtkBox parent;
  GtkStack *recent_states;
  GtkBox *recent_days;
  GtkWidget *recent_older, *recent_clear;
  GtkLabel *recent_failure;

  EvoAutosave *autosave;
  EvoWorker *reader, *painter;
  unsigned files_read;
  char *day; /* the heading of the last section */
  GtkFlowBox *section;
};

G_DEFINE_FINAL_TYPE (EvoRecentList, evo_recent_list, GTK_TYPE_BOX)

static guint chosen_signal;

typedef struct {
  gboolean clears;
  unsigned skipped;
  GArray *scenes;
  gboolean has_older;
  GError *error;
} Reading;

static void read_folder (void *job, EvoProgress *progress) {
  Reading *reading = job;
  g_autofree char *folder = evo_autosave_get_usual_folder ();
  if (reading->clears)
    evo_recent_clear (folder, &reading->error);
  reading->scenes = evo_recent_read (folder, reading->skipped, AT_A_TIME, &reading->has_older);
}

static void reading_free (void *job) {
  Reading *reading = job;
  g_clear_pointer (&reading->scenes, g_array_unref);
  g_clear_error (&reading->error);
  g_free (reading);
}

static void start_reading (EvoRecentList *self, Reading reading) {
  evo_worker_submit (self->reader, g_memdup2 (&reading, sizeof reading));
}

static void on_tile_clicked (EvoRecentList *self, GObject *tile) {
  g_signal_emit (self, chosen_signal, 0, g_object_get_data (tile, SCENE_KEY));
}

static char *name_day (GDateTime *time) {
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  if (g_date_time_get_year (time) == g_date_time_get_year (now) &&
      g_date_time_get_day_of_year (time) == g_date_time_get_day_of_year (now))
    return g_strdup (_ ("Today"));
  /* Translators: a date, in the format of g_date_time_format(). */
  return g_date_time_format (time, _ ("%-d %B %Y"));
}

static void add_tile (EvoRecentList *self, const EvoRecentScene *recent) {
  const char *const pages[EVO_PAGE_COUNT] = {_ ("Evolve"), _ ("Quiet"), _ ("Curve"), _ ("Board"),
                                             _ ("Puzzle")};
  const EvoScene *scene = recent->scene;
  g_autoptr (GDateTime) time = g_date_time_to_local (recent->time);
  g_autofree char *day = name_day (time), *hour = g_date_time_format (time, "%R"),
                  *details = g_strdup_printf (_ ("%u colours, %s"), scene->modulus, hour);
  if (g_strcmp0 (day, self->day) != 0) {
    self->section = evo_gallery_add_section (self->recent_days, day);
    g_free (self->day);
    self->day = g_steal_pointer (&day);
  }
  const char *name = scene->title != NULL ? scene->title : pages[evo_scene_get_page (scene)];
  g_autofree char *title = g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MOST_LETTERS));
  GtkWidget *tile = evo_gallery_add_tile (self->section, self->painter, scene, title, details);
  g_object_set_data_full (G_OBJECT (tile), SCENE_KEY, evo_scene_ref (scene),
                          (GDestroyNotify) evo_scene_unref);
  g_signal_connect_swapped (tile, "clicked", G_CALLBACK (on_tile_clicked), self);
}

static void on_read (void *job, void *owner) {
  const Reading *reading = job;
  EvoRecentList *self = owner;
  if (reading->skipped == 0) {
    evo_worker_cancel (self->painter);
    g_clear_pointer (&self->day, g_free);
    for (GtkWidget *child = NULL;
         (child = gtk_widget_get_first_child (GTK_WIDGET (self->recent_days))) != NULL;)
      gtk_box_remove (self->recent_days, child);
  }
  for (guint i = 0; i < reading->scenes->len; i++)
    add_tile (self, &g_array_index (reading->scenes, EvoRecentScene, i));
  self->files_read = reading->skipped + AT_A_TIME;
  const gboolean has_any = self->day != NULL || reading->has_older;
  gtk_stack_set_visible_child_name (self->recent_states, has_any ? "list" : "empty");
  gtk_widget_set_visible (self->recent_older, reading->has_older);
  gtk_widget_set_sensitive (self->recent_clear, has_any);
  evo_ui_show_error (self->recent_failure, reading->error);
}

static void on_saved (EvoRecentList *self) {
  if (self->reader != NULL)
    start_reading (self, (Reading){0});
}

static void on_mapped (EvoRecentList *self) {
  if (self->files_read == 0)
    evo_autosave_flush (self->autosave);
}

static void on_older (EvoRecentList *self) {
  start_reading (self, (Reading){.skipped = self->files_read});
}

static void on_clear_answered (EvoRecentList *self, const char *response) {
  if (self->reader != NULL && g_str_equal (response, "clear"))
    start_reading (self, (Reading){.clears = TRUE});
}

static void on_clear (EvoRecentList *self) {
  GtkWidget *dialog = evo_ui_confirm (
      GTK_WIDGET (self), _ ("Clear Recent?"),
      _ ("These scenes will be deleted for good. Your pages and My Scenes stay as they are."),
      "cancel", _ ("_Cancel"), "clear", _ ("C_lear"));
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_clear_answered), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *evo_recent_list_new (EvoAutosave *autosave) {
  EvoRecentList *self = g_object_new (EVO_TYPE_RECENT_LIST, NULL);
  self->autosave = g_object_ref (autosave);
  g_signal_connect_object (autosave, "saved", G_CALLBACK (on_saved), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

static void evo_recent_list_dispose (GObject *object) {
  EvoRecentList *self = EVO_RECENT_LIST (object);
  g_clear_pointer (&self->reader, evo_worker_free);
  g_clear_pointer (&self->painter, evo_worker_free);
  g_clear_pointer (&self->day, g_free);
  g_clear_object (&self->autosave);
  G_OBJECT_CLASS (evo_recent_list_parent_class)->dispose (object);
}

static void evo_recent_list_class_init (EvoRecentListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_recent_list_dispose;
  chosen_signal = evo_ui_add_signal_with (class, "chosen");
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("learn/recent-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoRecentList, recent_states);
  gtk_widget_class_bind_template_child (widget_class, EvoRecentList, recent_days);
  gtk_widget_class_bind_template_child (widget_class, EvoRecentList, recent_older);
  gtk_widget_class_bind_template_child (widget_class, EvoRecentList, recent_clear);
  gtk_widget_class_bind_template_child (widget_class, EvoRecentList, recent_failure);
  gtk_widget_class_bind_template_callback (widget_class, on_mapped);
  gtk_widget_class_bind_template_callback (widget_class, on_older);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
}

static void evo_recent_list_init (EvoRecentList *self) {
  static const EvoWorkerKind reading = {read_folder, on_read, .free = reading_free};
  self->reader = evo_worker_new (&reading, self);
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
