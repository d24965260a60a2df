/* Small things that the widgets share. */
#pragma once

#include "compute/base/evo-base.h"
#include "scene/document/evo-worker.h"

#include <adwaita.h>

#define EVO_RESOURCE(name) "/org/evolights/Evolights/" name

/* Gives a class a signal without arguments, or with one pointer. */
guint evo_ui_add_signal (void *class, const char *name);
guint evo_ui_add_signal_with (void *class, const char *name);

/* Gives a widget a new group of actions. */
void evo_ui_add_actions (GtkWidget *widget, const char *prefix, const GActionEntry *entries,
                         size_t count, void *data);

/* A worker for a widget on a page. Its work is cancelled when the window closes: GTK may keep a
 * part of a page alive after the rest, and a result would then find no page. */
EvoWorker *evo_ui_new_worker (const EvoWorkerKind *kind, void *widget);

/* Shows a short message in the widget's window, or in the one that its dialog belongs to. */
void evo_ui_notify (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
void evo_ui_notify_error (GtkWidget *widget, const GError *error);

/* Puts text on the clipboard, and shows the message. */
void evo_ui_copy_text (GtkWidget *widget, const char *text, const char *message);

/* These set a control with its owner's handlers blocked, so that those hear only of what the user
 * does. The second is for a spin button or a scale. */
void evo_ui_show (void *control, void *owner, const char *first_property,
                  ...) G_GNUC_NULL_TERMINATED;
void evo_ui_show_number (void *control, void *owner, double value, double least, double most);

/* For a widget that lays out its own children. A child gets more room if it needs more. */
void evo_ui_allocate (GtkWidget *child, GtkAllocation box);
void evo_ui_unparent_children (GtkWidget *widget);

/* `map` is a window or a group, all of whose actions are simple ones. */
GSimpleAction *evo_ui_find_action (void *map, const char *name);

/* The state of one of the window's boolean actions. FALSE in a dialog. */
gboolean evo_ui_is_switched_on (GtkWidget *widget, const char *action);

/* Sets the text of a label, and hides the label if there is none. */
void evo_ui_show_text (GtkLabel *label, const char *text);
void evo_ui_show_error (GtkLabel *label, const GError *error);

void evo_ui_set_accessible_name (void *widget, const char *name);
void evo_ui_set_accessible_description (void *widget, const char *description);

/* Gives a widget a tooltip, and the same name for a screen reader. */
void evo_ui_set_tip (GtkWidget *widget, const char *text);

void evo_ui_set_css_class (GtkWidget *widget, const char *name, gboolean wanted);

/* The key of a Latin layout that is in the same place as this one, in lower case, so that a
 * shortcut works in any layout. A digit of the keypad gives that digit. */
guint evo_ui_get_latin_key (guint key, guint code);

/* The size of a widget's text in logical pixels. */
double evo_ui_get_em (GtkWidget *widget);

/* How much to enlarge the text in a widget's picture, so that it follows the user's font. It is at
 * least 1, and a small widget gets less than the font would ask for. */
double evo_ui_get_text_scale (GtkWidget *widget);

/* Lets a row's list show each choice whole. libadwaita would cut a long one short. */
void evo_ui_show_whole_choices (AdwComboRow *row);

/* For an arrow key, sets the way that it points and returns TRUE. */
gboolean evo_ui_arrow_direction (guint key, int *dx, int *dy);

/* Makes an area show an image, centred, with a pixel for each of the device's. NULL shows none. */
void evo_ui_show_surface (GtkDrawingArea *area, cairo_surface_t *image);

/* Makes a tall popover of `parent` open at the window's left edge. There it leaves the picture in
 * sight, and can slide up or down to fit a low screen. */
void evo_ui_place_over_column (GtkPopover *popover, GtkWidget *parent);
