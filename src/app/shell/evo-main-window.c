#include "app/shell/evo-main-window.h"

#include "app/base/evo-breakpoint.h"
#include "app/base/evo-dialogs.h"
#include "app/base/evo-theme.h"
#include "app/board/evo-board-page.h"
#include "app/curve/evo-curve-page.h"
#include "app/evolve/evo-evolve-page.h"
#include "app/export/evo-export-dialog.h"
#include "app/help/evo-help.h"
#include "app/learn/evo-learning.h"
#include "app/puzzle/evo-puzzle-page.h"
#include "app/quiet/evo-quiet-page.h"
#include "app/shell/evo-opening.h"
#include "app/shell/evo-presenting.h"
#include "app/shell/evo-saving.h"
#include "app/shell/evo-view-actions.h"
#include "scene/document/evo-autosave.h"
#include "scene/document/evo-scene-edits.h"

#define TOAST_SECONDS 3
#define TOAST_ARRIVAL_MS 500
#define LARGEST_SIDE 16384 /* of a remembered window */

struct _EvoMainWindow {
  AdwApplicationWindow parent;
  GtkWidget *header;
  AdwToastOverlay *toasts;
  EvoBreakpoint *size;
  AdwSplitButton *export;
  GtkMenuButton *main_menu_button;
  EvoBusyBar *busy, *saving_bar;
  GMenu *copy_as, *save_as;

  EvoPages pages;
  EvoAutosave *autosave;
  EvoOpening *opening;
  EvoSaving *saving;
  EvoLearning *learning;
  EvoPresenting *presenting;
  GBinding *can_undo, *can_redo; /* unbound by hand, as the document may outlive the window */
  gboolean resumes;              /* whether to reopen the lesson once the pages are restored */
  EvoColouring asked_colouring;  /* for the page on show, once that is restored */
  AdwToast *toast;               /* weak */
  gint64 toast_arrival;          /* the time by which it has slid in */
};

G_DEFINE_FINAL_TYPE (EvoMainWindow, evo_main_window, ADW_TYPE_APPLICATION_WINDOW)

static EvoPage *page_of (EvoMainWindow *self) {
  return evo_pages_get_shown (&self->pages);
}

/* Runs on every frame, since a notice may come while the toast is up. */
static gboolean keep_above_controls (GtkWidget *toast, GdkFrameClock *clock, void *self) {
  const int height = evo_page_layout_get_clearance (evo_page_get_layout (page_of (self)),
                                                    gtk_widget_get_width (toast));
  if (gtk_widget_get_margin_bottom (toast) != height)
    gtk_widget_set_margin_bottom (toast, height);
  return G_SOURCE_CONTINUE;
}

static void on_toast_dismissed (EvoMainWindow *self) {
  g_clear_weak_pointer (&self->toast);
}

static gboolean await_arrival (GtkWidget *toast, GdkFrameClock *clock, void *self) {
  if (gdk_frame_clock_get_frame_time (clock) < EVO_MAIN_WINDOW (self)->toast_arrival)
    return G_SOURCE_CONTINUE;
  gtk_widget_set_can_target (toast, TRUE);
  return G_SOURCE_REMOVE;
}

static gboolean on_key_over_toast (EvoMainWindow *self, guint key) {
  return key == GDK_KEY_Escape && self->toast != NULL &&
         !gtk_widget_get_can_target (gtk_widget_get_last_child (GTK_WIDGET (self->toasts)));
}

/* libadwaita 1.2 crashes if a toast is dismissed while it slides in. So a new message takes over
 * the toast on show, and a new toast takes neither clicks nor Escape until it has arrived. */
static void notify (GSimpleAction *action, GVariant *message, void *data) {
  EvoMainWindow *self = data;
  g_autofree char *markup = g_markup_escape_text (g_variant_get_string (message, NULL), -1);
  if (self->toast != NULL) {
    adw_toast_set_title (self->toast, markup);
    adw_toast_overlay_add_toast (self->toasts, g_object_ref (self->toast)); /* restarts its time */
    return;
  }
  g_set_weak_pointer (&self->toast, adw_toast_new (markup));
  g_signal_connect_object (self->toast, "dismissed", G_CALLBACK (on_toast_dismissed), self,
                           G_CONNECT_SWAPPED);
  adw_toast_set_timeout (self->toast, TOAST_SECONDS);
  adw_toast_overlay_add_toast (self->toasts, self->toast);
  GtkWidget *widget = gtk_widget_get_last_child (GTK_WIDGET (self->toasts));
  gtk_widget_add_tick_callback (widget, keep_above_controls, self, NULL);
  gtk_widget_set_can_target (widget, FALSE);
  self->toast_arrival = g_get_monotonic_time () + TOAST_ARRIVAL_MS * G_TIME_SPAN_MILLISECOND;
  gtk_widget_add_tick_callback (widget, await_arrival, self, NULL);
}

static void open_export (EvoMainWindow *self, EvoExportPurpose purpose) {
  evo_page_stop_moving (page_of (self));
  g_autoptr (EvoScene) scene = evo_page_copy_scene_as_shown (page_of (self));
  evo_export_dialog_present (GTK_WINDOW (self), scene, evo_pages_get_canvas (&self->pages),
                             purpose);
}

static void export_image (GSimpleAction *action, GVariant *unused, void *self) {
  open_export (self, EVO_EXPORT_IMAGE);
}

static void make_movie (GSimpleAction *action, GVariant *unused, void *self) {
  open_export (self, EVO_EXPORT_MOVIE);
}

static void print (GSimpleAction *action, GVariant *unused, void *self) {
  open_export (self, EVO_EXPORT_PRINT);
}

static void undo (GSimpleAction *action, GVariant *unused, void *self) {
  evo_document_undo (evo_page_stop_for_edit (page_of (self)));
}

static void redo (GSimpleAction *action, GVariant *unused, void *self) {
  evo_document_redo (evo_page_stop_for_edit (page_of (self)));
}

/* Whatever follows one press, such as a drag or a run of Play, is undone as one. */
static gboolean on_event (EvoMainWindow *self, GdkEvent *event) {
  const GdkEventType type = gdk_event_get_event_type (event);
  if (type == GDK_BUTTON_PRESS || type == GDK_KEY_PRESS || type == GDK_TOUCH_BEGIN)
    evo_document_begin_gesture (self->pages.document);
  return GDK_EVENT_PROPAGATE;
}

static void on_edit_cancelled (EvoMainWindow *self) {
  evo_document_withdraw_edits (self->pages.document);
}

static void turn_to (EvoMainWindow *self, const char *name) {
  for (EvoPageId id = 0; id < EVO_PAGE_COUNT; id++)
    if (g_strcmp0 (name, evo_page_names[id]) == 0)
      evo_document_turn_to (self->pages.document, id);
}

static void set_page (GSimpleAction *action, GVariant *name, void *self) {
  turn_to (self, g_variant_get_string (name, NULL));
}

static void on_tab_chosen (EvoMainWindow *self) {
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    turn_to (self, adw_view_stack_get_visible_child_name (self->pages.tabs));
}

static void focus_canvas (EvoMainWindow *self) {
  gtk_window_set_focus (GTK_WINDOW (self), GTK_WIDGET (evo_pages_get_canvas (&self->pages)));
}

/* No shortcut works while the focus is in a closed submenu. GTK 4.8 leaves it there, and later
 * versions put it back there. */
static void rescue_focus (EvoMainWindow *self) {
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  if (focus != NULL && !gtk_widget_is_visible (focus) &&
      gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) != NULL)
    focus_canvas (self);
}

static void show_page (EvoMainWindow *self) {
  GtkWidget *page = GTK_WIDGET (page_of (self));
  evo_ui_show (self->pages.tabs, self, "visible-child", gtk_widget_get_parent (page), NULL);
  g_signal_group_set_target (self->pages.on_show, page);
  g_simple_action_set_state (evo_ui_find_action (self, "page"),
                             g_variant_new_string (evo_page_names[evo_page_get_id (page)]));
  evo_learning_show_card (self->learning, EVO_PAGE (page));
  evo_presenting_place_column (self->presenting);
  evo_scene_actions_insert (evo_page_get_actions (page), GTK_WIDGET (self));
  focus_canvas (self);
}

static void on_resized (EvoMainWindow *self) {
  evo_ui_set_css_class (GTK_WIDGET (self->size), "narrow", evo_breakpoint_is_narrow (self->size));
}

static void on_autosave_failed (GtkWidget *self, const char *message) {
  evo_ui_notify (self, "%s", message);
}

static void on_replaced_by_options (GtkWidget *self) {
  evo_ui_notify (self, _ ("Your earlier work is under Recent, in the main menu"));
}

static void on_restored (EvoMainWindow *self) {
  EvoColouring *asked = &self->asked_colouring;
  if (asked->scheme != NULL || evo_colouring_is_custom (asked)) {
    g_autoptr (EvoScene) scene = evo_scene_copy (evo_page_get_scene (page_of (self)));
    evo_colouring_set (&scene->colouring, asked);
    evo_edit_open (self->pages.document, scene);
  }
  evo_colouring_clear (asked);
  if (self->resumes)
    evo_learning_resume (self->learning);
  self->resumes = FALSE;
  g_signal_handlers_disconnect_by_func (self->pages.document, on_replaced_by_options, self);
}

/* A new colour of paper restyles the whole window, so the likely one is set before any layout. */
static void expect_paper (const EvoScene *scene) {
  g_autoptr (EvoPalette) palette = evo_theme_get_palette (&scene->colouring, scene->modulus, 0);
  evo_theme_set_paper (palette->colours[0]);
}

static void recall_size (GtkWindow *window, EvoRecords *records) {
  const int width = evo_records_get (records, "Window", "width"),
            height = evo_records_get (records, "Window", "height");
  if (MIN (width, height) > 0 && MAX (width, height) <= LARGEST_SIDE)
    gtk_window_set_default_size (window, width, height);
  if (evo_records_get (records, "Window", "maximised") != 0)
    gtk_window_maximize (window);
}

static void record_size (GtkWindow *window, EvoRecords *records) {
  int width = 0, height = 0;
  gtk_window_get_default_size (window, &width, &height);
  evo_records_set (records, "Window", "width", width);
  evo_records_set (records, "Window", "height", height);
  evo_records_set (records, "Window", "maximised", gtk_window_is_maximized (window));
}

EvoMainWindow *evo_main_window_new (GtkApplication *application, const EvoScene *scene,
                                    const EvoColouring *colouring) {
  EvoMainWindow *self = g_object_new (EVO_TYPE_MAIN_WINDOW, "application", application, NULL);
  g_autofree char *folder = evo_autosave_get_usual_folder ();
  self->pages.records = evo_records_new (folder);
  self->resumes = scene == NULL;
  recall_size (GTK_WINDOW (self), self->pages.records);
  g_signal_connect_object (self->pages.records, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);
  self->autosave = evo_autosave_new (self->pages.document, folder);
  self->learning = evo_learning_new (GTK_WIDGET (self), &self->pages, self->autosave);
  evo_presenting_follow_tour (self->presenting, evo_learning_get_tour (self->learning));
  self->opening = evo_opening_new (GTK_WIDGET (self), &self->pages, self->learning, self->busy);
  g_signal_connect_object (self->pages.document, "notify::page", G_CALLBACK (show_page), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->autosave, "failed", G_CALLBACK (on_autosave_failed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (evo_autosave_get_reader (self->autosave), "notify::busy",
                           G_CALLBACK (on_restored), self, G_CONNECT_SWAPPED);
  evo_busy_bar_watch (self->busy, evo_autosave_get_reader (self->autosave));
  g_signal_connect_object (self->pages.document, "replaced", G_CALLBACK (on_replaced_by_options),
                           self, G_CONNECT_SWAPPED);
  if (scene != NULL)
    evo_edit_open (self->pages.document, scene);
  else
    evo_colouring_set (&self->asked_colouring, colouring);
  show_page (self);
  expect_paper (evo_page_get_scene (page_of (self)));
  return self;
}

EvoDocument *evo_main_window_get_document (EvoMainWindow *self) {
  return self->pages.document;
}

/* The last save starts here, where the application still runs and so can wait for it. */
static void evo_main_window_unrealize (GtkWidget *widget) {
  record_size (GTK_WINDOW (widget), EVO_MAIN_WINDOW (widget)->pages.records);
  g_clear_pointer (&EVO_MAIN_WINDOW (widget)->autosave, evo_autosave_finish);
  GTK_WIDGET_CLASS (evo_main_window_parent_class)->unrealize (widget);
}

static void evo_main_window_dispose (GObject *object) {
  EvoMainWindow *self = EVO_MAIN_WINDOW (object);
  g_clear_pointer (&self->can_undo, g_binding_unbind);
  g_clear_pointer (&self->can_redo, g_binding_unbind);
  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->opening, evo_opening_free);
  g_clear_pointer (&self->saving, evo_saving_free);
  g_clear_pointer (&self->learning, evo_learning_free);
  g_clear_pointer (&self->presenting, evo_presenting_free);
  evo_colouring_clear (&self->asked_colouring);
  G_OBJECT_CLASS (evo_main_window_parent_class)->dispose (object);
  g_clear_object (&self->pages.on_show);
  g_clear_object (&self->pages.document);
  g_clear_object (&self->pages.records);
}

static void evo_main_window_class_init (EvoMainWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_main_window_dispose;
  GTK_WINDOW_CLASS (class)->close_request = evo_ui_ask_before_closing;
  widget_class->unrealize = evo_main_window_unrealize;
  /* These are not accelerators, which would take Ctrl+C and Ctrl+V from the text fields. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "save.copy-cells",
                                       "s", "text");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "open.clipboard",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("shell/main-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, header);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, toasts);
  gtk_widget_class_bind_template_child_full (widget_class, "tabs", FALSE,
                                             offsetof (EvoMainWindow, pages.tabs));
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, size);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, export);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, main_menu_button);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, busy);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, saving_bar);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, copy_as);
  gtk_widget_class_bind_template_child (widget_class, EvoMainWindow, save_as);
  gtk_widget_class_bind_template_callback (widget_class, on_event);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_cancelled);
  gtk_widget_class_bind_template_callback (widget_class, on_tab_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_key_over_toast);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
}

static void evo_main_window_init (EvoMainWindow *self) {
  static const GActionEntry actions[] = {
      {"notify", notify, .parameter_type = "s"},
      {"export", .activate = export_image},
      {"movie", .activate = make_movie},
      {"print", .activate = print},
      {"undo", .activate = undo},
      {"redo", .activate = redo},
      {"page", .parameter_type = "s", .state = "''", .change_state = set_page},
  };
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  gtk_widget_init_template (GTK_WIDGET (self));

  EvoDocument *document = evo_document_new ();
  self->pages = (EvoPages){document,
                           NULL,
                           self->pages.tabs,
                           {EVO_TYPE_EVOLVE_PAGE, EVO_TYPE_QUIET_PAGE, EVO_TYPE_CURVE_PAGE,
                            EVO_TYPE_BOARD_PAGE, EVO_TYPE_PUZZLE_PAGE},
                           g_signal_group_new (EVO_TYPE_PAGE)};
  self->can_undo = g_object_bind_property (document, "can-undo", evo_ui_find_action (self, "undo"),
                                           "enabled", G_BINDING_SYNC_CREATE);
  self->can_redo = g_object_bind_property (document, "can-redo", evo_ui_find_action (self, "redo"),
                                           "enabled", G_BINDING_SYNC_CREATE);
  evo_busy_bar_watch (self->busy, evo_document_get_worker (document));

  self->presenting = evo_presenting_new (GTK_APPLICATION_WINDOW (self), self->header, &self->pages);
  g_signal_connect_object (adw_split_button_get_popover (self->export), "closed",
                           G_CALLBACK (focus_canvas), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (gtk_menu_button_get_popover (self->main_menu_button), "closed",
                           G_CALLBACK (focus_canvas), self, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  /* libadwaita 1.2 leaves the arrow without a name. */
  evo_ui_set_accessible_name (gtk_widget_get_last_child (GTK_WIDGET (self->export)),
                              adw_split_button_get_dropdown_tooltip (self->export));
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (rescue_focus), NULL);
  evo_view_actions_add (GTK_APPLICATION_WINDOW (self), &self->pages);
  self->saving = evo_saving_new (GTK_WIDGET (self), &self->pages, self->saving_bar);
  evo_help_add_actions (GTK_WIDGET (self));
  evo_saving_fill_menus (self->copy_as, self->save_as);
}
