/* Drives the real application from inside its own process. Input goes through the X server, as a
 * user's would; results are read from the widgets, or from the screen. Needs ./with-display. */
#pragma once

#include "app/page/evo-page.h"
#include "support/image.h"

/* Starts the application, without a window. */
void driver_start (void);

/* Opens a window as `evolights ARGUMENTS` would. It is closed when the test ends. */
void driver_open (const char *arguments);

/* Closes it, and waits for all work to stop. */
void driver_close (void);

/* Closes it, and opens another as plain `evolights` would. */
void driver_restart (void);
/* Opens in it the scene that those arguments name. */
void driver_show (const char *arguments);

EvoDocument *driver_document (void);

/* The page on show, its scene, and that scene's seed, which may be NULL. */
EvoPage *driver_page (void);
const EvoScene *driver_scene (void);
EvoGrid *driver_seed (void);

GtkWindow *driver_window (void);

/* The newest window or dialog that is on the screen. */
GtkWindow *driver_top_window (void);

/* A widget on the screen, or one row of the column away, by a path of ids from the templates, or of
 * the names that a field gives its controls: "steps/field". NULL if none is. */
void *driver_lookup (const char *path);

/* These wait for such a widget. The first opens the pane that it is in. */
void *driver_find (const char *path);
const char *driver_text (const char *path);

/* Waits until a label holds the text. */
void driver_expect (const char *path, const char *part);

/* Waits until the window's newest toast holds it, or did when it was shown. */
void driver_expect_toast (const char *part);

/* Runs the main loop until all input is handled, no work is left, and the screen is up to date.
 * It does not wait for timers, such as that of Play. Whatever sends input ends with this. */
void driver_settle (void);

/* While hurried, settling does not wait for work: for a test that interrupts a long job, or
 * watches something move. Closing the window ends the hurry. */
void driver_hurry (gboolean hurry);

/* Animations are off until a test turns them on, and again once its window is closed. */
void driver_animate (gboolean animated);

/* What the main thread allocates in the rest of this test may leak. GTK's printing to a file does,
 * and so does its clipboard when another program uses it. */
void driver_excuse_leaks (void);

/* Runs the main loop until the condition holds. No test waits for a length of time. */
#define WAIT_FOR(condition)                                                                        \
  for (const gint64 since_ = g_get_monotonic_time (); !(condition);)                               \
  driver_wait_a_turn (since_, G_STRLOC ": " #condition)

/* Fails the test if it has waited for minutes, or for PATIENCE_SECONDS in the environment. */
void driver_wait_a_turn (gint64 since, const char *condition);

/* Runs a command while the application goes on, then settles. It must succeed. */
void driver_run (const char *format, ...) G_GNUC_PRINTF (1, 2);
#define xdo(...) driver_run ("xdotool " __VA_ARGS__)
#define POINTER_AWAY "mousemove 2590 1790"

/* An xdotool command that moves the pointer to a place in a widget, in logical pixels. */
const char *driver_move (void *widget, double x, double y);
const char *driver_move_to_cell (EvoCanvas *canvas, long x, long y);

void driver_click (const char *path);
void driver_keys (const char *keys);

/* Presses a key so many times without waiting, as the keyboard does while it is held down. */
void driver_hold (const char *key, int repeats, int interval_ms);

/* Sets a flag or an index, such as "expanded" or "selected", as the user would. */
void driver_set (const char *path, const char *property, int value);

/* Replaces the text of a field, and presses Return. */
void driver_enter (const char *path, const char *text);

/* Answers the file chooser that is about to open. */
void driver_choose_file (const char *path);

/* Whether the stand-in for the chooser is waiting for an answer. */
gboolean driver_is_asked_for_file (void);

/* Answers the print dialog that is open, and waits until the pages are in the file. */
void driver_print_to (const char *path);

/* Between two results of driver_move(). */
void driver_drag (const char *from, const char *to);

/* Drags the knob of a slider to a place along it, from 0 to 1. */
void driver_drag_slider (const char *path, double place);

/* Does what the menu item or its key would. `target` may be NULL. */
void driver_act (const char *action, const char *target);

/* Puts text on the clipboard, and pastes it into the window. */
void driver_paste (const char *text);
char *driver_read_clipboard (void);

/* Drags something from another program onto the page. `offers` has a MIME type and the path of its
 * bytes, once or several times, separated by spaces. */
void driver_drop (const char *offers);

/* Leaves the Export dialog at work, hurried, on a PNG of 56 billion pixels. */
void driver_begin_long_export (const char *path);

/* Of all that floats on a canvas, such as its buttons. */
void driver_set_floating_opacity (GtkWidget *widget, double opacity);

/* What the X server has for a widget, as RGB. All that floats on a canvas is left out. */
Image *driver_photograph (void *widget);

/* The cells of a rectangle, from the colours that the X server has for them. */
EvoGrid *driver_see_cells (EvoCanvas *canvas, const EvoRect *rect);
