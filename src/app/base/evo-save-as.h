/* Choosing a file to write, so that none is replaced unasked. */
#pragma once

#include "app/base/evo-ui.h"

typedef void (*EvoPathHandler) (GtkWidget *parent, const char *path);

/* Asks for a file, and calls `write` with its path, unless the user cancels or `parent` goes.
 *
 * A name that lacks the extension of `suggested_name` is given it, unless `has_other_extension`
 * says that it may stay as it is. That may be NULL. */
void evo_ui_save_as (GtkWidget *parent, const char *title, const char *suggested_name,
                     gboolean (*has_other_extension) (GtkWidget *parent, const char *path),
                     EvoPathHandler write);

/* The file chooser asks only about the name that was typed. This asks about the others that saving
 * to `path` would replace, and calls `write` if the user agrees. `names` are for display, and there
 * is at least one. */
void evo_ui_ask_to_replace (GtkWidget *parent, const char *path, GStrv names, EvoPathHandler write);
