#include "app/help/evo-help.h"

#include "app/base/evo-dialogs.h"
#include "app/help/evo-help-picture.h"
#include "app/help/evo-word-row.h"

#define WIDTH 520
#define HEIGHT 680

#define EVO_TYPE_HELP_WINDOW (evo_help_window_get_type ())
G_DECLARE_FINAL_TYPE (EvoHelpWindow, evo_help_window, EVO, HELP_WINDOW, AdwWindow)

struct _EvoHelpWindow {
  AdwWindow parent;
  GtkDrawingArea *one_click, *many_clicks;
};

G_DEFINE_FINAL_TYPE (EvoHelpWindow, evo_help_window, ADW_TYPE_WINDOW)

/* What these actions show belongs to the main window, so the help gets out of its way. */
static void leave_for (GtkWidget *self, const char *action) {
  GtkWindow *main_window = gtk_window_get_transient_for (GTK_WINDOW (self));
  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (GTK_WIDGET (main_window), action, NULL);
}

static void on_lessons (GtkWidget *self) {
  leave_for (self, "learn.lessons");
}

static void on_shortcuts (GtkWidget *self) {
  leave_for (self, "win.show-help-overlay");
}

static void evo_help_window_class_init (EvoHelpWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  g_type_ensure (EVO_TYPE_WORD_ROW);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                       NULL);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("help/help-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoHelpWindow, one_click);
  gtk_widget_class_bind_template_child (widget_class, EvoHelpWindow, many_clicks);
  gtk_widget_class_bind_template_callback (widget_class, on_lessons);
  gtk_widget_class_bind_template_callback (widget_class, on_shortcuts);
}

static void evo_help_window_init (EvoHelpWindow *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_help_picture_show (self->one_click, 0);
  evo_help_picture_show (self->many_clicks, 2);
}

/* It is not modal, so that a word can be looked up beside the page that uses it. A window has one
 * help, which is hidden when it is closed and so keeps the reader's place. */
static void show_help (GSimpleAction *action, GVariant *unused, void *window) {
  GtkWindow *help = g_object_get_data (window, "evo-help");
  if (help == NULL) {
    help = evo_ui_new_dialog (EVO_TYPE_HELP_WINDOW, window, WIDTH, HEIGHT);
    g_object_set_data (window, "evo-help", help);
  }
  gtk_window_present (help);
}

static void show_shortcuts (GSimpleAction *action, GVariant *unused, void *window) {
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (EVO_RESOURCE ("help/shortcuts.ui"));
  GtkWindow *list = evo_ui_new_dialog (ADW_TYPE_WINDOW, window, WIDTH, HEIGHT);
  g_object_set (list, "name", "help_overlay", "title", _ ("Keyboard Shortcuts"), "content",
                gtk_builder_get_object (builder, "content"), "modal", TRUE, "destroy-with-parent",
                TRUE, NULL);
  gtk_window_present (list);
}

void evo_help_add_actions (GtkWidget *window) {
  static const GActionEntry help = {"show", .activate = show_help},
                            shortcuts = {"show-help-overlay", .activate = show_shortcuts};
  evo_ui_add_actions (window, "help", &help, 1, window);
  g_action_map_add_action_entries (G_ACTION_MAP (window), &shortcuts, 1, window);
}
