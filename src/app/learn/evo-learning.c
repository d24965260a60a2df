#include "app/learn/evo-learning.h"

#include "app/evolve/evo-surprise-dialog.h"
#include "app/export/evo-handout-dialog.h"
#include "app/learn/evo-library.h"
#include "app/learn/evo-note-card.h"
#include "scene/collection/evo-lesson-progress.h"
#include "scene/collection/evo-own-folders.h"

struct EvoLearning {
  GtkWidget *window, *card;
  const EvoPages *pages;
  EvoShelves shelves;
};

/* The scenes that come with the program are read when they are first wanted. */
static const EvoShelves *get_shelves (EvoLearning *self) {
  if (self->shelves.gallery == NULL) {
    g_autoptr (GFile) lessons = g_file_new_for_uri ("resource://" EVO_RESOURCE ("lessons")),
                      gallery = g_file_new_for_uri ("resource://" EVO_RESOURCE ("gallery"));
    self->shelves.first_lesson = evo_collection_read_series (lessons);
    self->shelves.gallery = evo_collection_read_guided (gallery);
  }
  return &self->shelves;
}

static void stop_moving (EvoLearning *self) {
  evo_page_stop_moving (evo_pages_get_shown (self->pages));
}

/* The action has the name of its tab. */
static void show_library (GSimpleAction *action, GVariant *unused, void *data) {
  EvoLearning *self = data;
  stop_moving (self);
  evo_library_present (GTK_WINDOW (self->window), get_shelves (self),
                       g_action_get_name (G_ACTION (action)));
}

static void go_on_with (EvoLearning *self, EvoCollection *lesson) {
  if (lesson != NULL)
    evo_tour_open (self->shelves.tour, lesson, evo_lesson_get_place (self->pages->records, lesson));
}

static void start_lesson (GSimpleAction *action, GVariant *number, void *self) {
  EvoCollection *lesson = get_shelves (self)->first_lesson;
  for (int i = 0; lesson != NULL && i != g_variant_get_int32 (number); i++)
    lesson = lesson->sequel;
  go_on_with (self, lesson);
}

static void surprise (GSimpleAction *action, GVariant *unused, void *data) {
  const EvoLearning *self = data;
  evo_surprise_dialog_present (GTK_WINDOW (self->window), self->shelves.tour);
}

static void add_scene (GSimpleAction *action, GVariant *unused, void *data) {
  EvoLearning *self = data;
  evo_my_scenes_add (self->shelves.my_scenes,
                     evo_page_get_scene (evo_pages_get_shown (self->pages)));
}

static void save_scene (GSimpleAction *action, GVariant *unused, void *data) {
  EvoLearning *self = data;
  const EvoTourPlace *place = evo_tour_get_place (self->shelves.tour);
  if (place->edited)
    evo_my_scenes_update (self->shelves.my_scenes, &place->collection->entries[place->index],
                          evo_page_get_scene (evo_pages_get_shown (self->pages)));
}

static void hand_out (GSimpleAction *action, GVariant *unused, void *data) {
  EvoLearning *self = data;
  g_auto (EvoSceneList) list = {0};
  stop_moving (self);
  evo_scene_list_add (&list, evo_page_get_scene (evo_pages_get_shown (self->pages)));
  evo_handout_dialog_present (GTK_WINDOW (self->window), &list);
}

static void on_scene_added (GtkWidget *window, EvoMyScenes *scenes) {
  const char *name = evo_my_scenes_get_collection (scenes)->title;
  if (name != NULL)
    evo_ui_notify (window, _ ("Added to “%s”, under Learn › My Scenes"), name);
  else
    evo_ui_notify (window, _ ("Added. You can name it under Learn › My Scenes"));
}

static void on_imported (EvoLearning *self, EvoMyScenes *scenes) {
  EvoCollection *collection = evo_my_scenes_get_collection (scenes);
  if (collection->count > 0 && collection->entries[0].scene != NULL)
    evo_tour_open (self->shelves.tour, collection, 0);
  evo_ui_notify (self->window, _ ("Kept as “%s”, under Learn › My Scenes"), collection->title);
}

void evo_learning_open_collection (EvoLearning *self, const EvoSceneList *list) {
  evo_my_scenes_import (self->shelves.my_scenes, list);
}

static void on_my_scenes_changed (EvoTour *tour, EvoMyScenes *scenes) {
  evo_tour_follow_own (tour, evo_my_scenes_get_collection (scenes));
}

static void on_tour_changed (EvoLearning *self, EvoTour *tour) {
  evo_lesson_progress_record (self->pages->records, evo_tour_get_place (tour));
}

static void on_pointed (EvoTour *tour, EvoCanvas *canvas) {
  g_auto (EvoPoint) cell = {0};
  const EvoView *view = evo_canvas_get_view (canvas);
  if (evo_canvas_user_points (canvas) && evo_canvas_get_pointed_cell (canvas, &cell))
    evo_tour_see_pointing (tour, view->lamps != NULL ? view->lamps : view->pattern, &cell);
}

static void on_diving_changed (EvoTour *tour, GParamSpec *spec, EvoPage *page) {
  if (evo_page_is_diving (page))
    evo_tour_see_dive (tour);
}

static int find_direction (guint key, GtkWidget *focus) {
  const gboolean wants_arrows = GTK_IS_RANGE (focus) || GTK_IS_EDITABLE (focus);
  if (key == GDK_KEY_space) /* a button or a field keeps its own */
    return !GTK_IS_BUTTON (focus) && !GTK_IS_EDITABLE (focus);
  if (key == GDK_KEY_Right || key == GDK_KEY_Left)
    return wants_arrows ? 0 : (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  return (key == GDK_KEY_Page_Down || key == GDK_KEY_KP_Page_Down) -
         (key == GDK_KEY_Page_Up || key == GDK_KEY_KP_Page_Up);
}

/* A presenter's clicker sends the page keys, the arrows or a space. */
static gboolean on_key (EvoTour *tour, guint key, guint code, GdkModifierType held,
                        GtkEventController *keys) {
  GtkWidget *window = gtk_event_controller_get_widget (keys);
  const int direction = find_direction (key, gtk_window_get_focus (GTK_WINDOW (window)));
  if (direction == 0 || evo_tour_get_place (tour)->collection == NULL ||
      !evo_ui_is_switched_on (window, "present"))
    return GDK_EVENT_PROPAGATE;
  if (key == GDK_KEY_space && !evo_tour_can_move (tour, direction))
    return GDK_EVENT_PROPAGATE;
  evo_tour_move (tour, direction);
  return GDK_EVENT_STOP;
}

static void connect_to (void *source, const char *signal, GCallback handler, void *listener) {
  g_signal_connect_object (source, signal, handler, listener, G_CONNECT_SWAPPED);
}

static void connect_tour (EvoLearning *self) {
  EvoTour *tour = self->shelves.tour;
  GtkEventController *keys = gtk_event_controller_key_new ();
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  connect_to (keys, "key-pressed", G_CALLBACK (on_key), tour);
  gtk_widget_add_controller (self->window, keys);
  connect_to (self->shelves.my_scenes, "changed", G_CALLBACK (on_my_scenes_changed), tour);
  g_signal_group_connect_object (self->pages->on_show, "pointed", G_CALLBACK (on_pointed), tour,
                                 G_CONNECT_SWAPPED);
  g_signal_group_connect_object (self->pages->on_show, "notify::diving",
                                 G_CALLBACK (on_diving_changed), tour, G_CONNECT_SWAPPED);
}

EvoLearning *evo_learning_new (GtkWidget *window, const EvoPages *pages, EvoAutosave *autosave) {
  static const GActionEntry entries[] = {
      {"lessons", .activate = show_library},   {"gallery", .activate = show_library},
      {"my-scenes", .activate = show_library}, {"lesson", start_lesson, .parameter_type = "i"},
      {"recent", .activate = show_library},    {"add-scene", .activate = add_scene},
      {"surprise", .activate = surprise},      {"save-scene", .activate = save_scene},
      {"hand-out", .activate = hand_out},
  };
  g_autofree char *folder = evo_own_folders_get_usual_root ();
  EvoTour *tour = evo_tour_new (pages->document);
  EvoMyScenes *my_scenes = evo_my_scenes_new (folder);
  EvoLearning *self = g_new (EvoLearning, 1);
  *self = (EvoLearning){
      window,
      g_object_ref_sink (evo_note_card_new (pages->document, tour)),
      pages,
      {.my_scenes = my_scenes, tour, g_object_ref (autosave), pages->document, pages->records}};
  g_signal_connect_swapped (tour, "opening", G_CALLBACK (stop_moving), self);
  g_signal_connect_swapped (tour, "changed", G_CALLBACK (on_tour_changed), self);
  connect_to (my_scenes, "added", G_CALLBACK (on_scene_added), window);
  g_signal_connect_swapped (my_scenes, "imported", G_CALLBACK (on_imported), self);
  connect_to (my_scenes, "failed", G_CALLBACK (evo_ui_notify_error), window);
  connect_to (window, "action-state-changed::present", G_CALLBACK (evo_note_card_update),
              self->card);
  connect_tour (self);
  evo_ui_add_actions (window, "learn", entries, G_N_ELEMENTS (entries), self);
  return self;
}

EvoTour *evo_learning_get_tour (const EvoLearning *self) {
  return self->shelves.tour;
}

void evo_learning_free (EvoLearning *self) {
  g_signal_handlers_disconnect_by_data (self->shelves.tour, self);
  g_signal_handlers_disconnect_by_data (self->shelves.my_scenes, self);
  g_object_unref (self->card);
  g_object_unref (self->shelves.tour);
  g_object_unref (self->shelves.my_scenes);
  g_object_unref (self->shelves.autosave);
  g_clear_pointer (&self->shelves.first_lesson, evo_collection_unref);
  g_clear_pointer (&self->shelves.gallery, evo_collection_unref);
  g_free (self);
}

void evo_learning_show_card (const EvoLearning *self, EvoPage *page) {
  evo_note_card_show_on (EVO_NOTE_CARD (self->card), page);
}

void evo_learning_resume (EvoLearning *self) {
  EvoRecords *records = self->pages->records;
  if (!evo_lessons_are_open (records) ||
      evo_tour_get_place (self->shelves.tour)->collection != NULL)
    return;
  EvoCollection *lesson = get_shelves (self)->first_lesson;
  while (lesson != NULL && !evo_lesson_is_open (records, lesson))
    lesson = lesson->sequel;
  go_on_with (self, lesson);
}
