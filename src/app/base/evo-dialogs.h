/* File choosers, message boxes, and the opening and closing of dialogs. */
#pragma once

#include "app/base/evo-ui.h"

/* Asks for a file, and calls `chosen` with its path, unless the user cancels or `parent` goes.
 * The suggested name is NULL for a file to read; one to write is asked for by evo_ui_save_as(). */
void evo_ui_choose_file (GtkWidget *parent, const char *title, const char *suggested_name,
                         void (*chosen) (GtkWidget *parent, const char *path));

void evo_ui_show_failure (GtkWidget *window, const char *heading, const char *body);

/* Asks before something is lost, and returns the dialog, for its "response". Each answer is an id
 * and a label, and the safe one is the default. */
GtkWidget *evo_ui_confirm (GtkWidget *parent, const char *heading, const char *body,
                           const char *safe_id, const char *safe_label, const char *destructive_id,
                           const char *destructive_label);

/* A handler for "close-request": while a file is being written, it asks first. */
gboolean evo_ui_ask_before_closing (GtkWindow *window);

/* Makes a dialog of the given size, or of its parent's if that is smaller. A height of -1 fits the
 * content. Escape closes it. */
void *evo_ui_new_dialog (GType type, GtkWindow *parent, int width, int height);

/* Hides a window now and destroys it later, which keeps each turn of the main loop short. */
void evo_ui_close_soon (GtkWindow *dialog);
