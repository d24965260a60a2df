/* Seeded random use of every control on every page and dialog. Any warning or critical is fatal.
 * Afterwards undoing everything must bring back the first scenes, and the window must still give
 * right answers.
 *
 * The patient user acts in bursts, faster than the work can keep up with. No result arrives within
 * a burst, and all have arrived before the next, so a seed repeats a run however fast the machine.
 * Memory must not grow. With -m slow, one window lasts ten minutes.
 *
 * The impatient user has animations on and waits for no work. They hold keys down, use every menu
 * and action, drop things, and close windows in the middle of it. Timing matters then, so a seed
 * only makes a like run, and the log lists what was done. With -m slow, each result comes late, as
 * it would on a busy machine. */
#include "app/base/evo-busy-bar.h"
#include "app/base/evo-play-button.h"
#include "app/shell/evo-main-window.h"
#include "compute/evolution/evo-kernel.h"
#include "gui/driver.h"
#include "support/scenes.h"

#include <malloc.h>

#ifdef __SANITIZE_ADDRESS__
#define ROUNDS 2 /* each is slow, and the growth of memory cannot be seen */
#else
#define ROUNDS 3
#endif
#define BURSTS 40 /* in each */
#define LONGEST_BURST 24
#define USES_OF_A_DIALOG 4
#define SITTINGS 4 /* of the impatient user, each with a new window */
#define SLOW_SECONDS 600
#define LATEST_RESULT_MS 600
#define MOST_GROWTH 12e6 /* bytes */

#define ANY_OF(array) (array)[random_in (0, G_N_ELEMENTS (array) - 1)]

/* These are left to the impatient user: they lead out of the window, or to work of any size, or
 * are only there at some times. */
static gboolean is_unrepeatable (GtkWidget *widget) {
  static const char *const ids[] = {"open_graph",     "open_buttons", "import_palette",
                                    "export_palette", "save",         "print",
                                    "copy",           "own_present",  NULL};
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget));
  return GTK_IS_MENU_BUTTON (widget) || GTK_IS_LIST_VIEW (widget) || EVO_IS_BUSY_BAR (widget) ||
         GTK_IS_COLOR_BUTTON (widget) || (id != NULL && g_strv_contains (ids, id));
}

/* GTK keeps the type of a menu's items to itself. */
static gboolean is_menu_item (GtkWidget *widget) {
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), "GtkModelButton");
}

/* GTK 4.8 warns of a popover whose button is off the screen, where no user could press it. */
static gboolean is_menu_out_of_sight (GtkWidget *widget) {
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));
  double x = 0, y = 0;
  return GTK_IS_MENU_BUTTON (widget) &&
         (gtk_widget_get_width (widget) == 0 ||
          !gtk_widget_translate_coordinates (widget, window, 0, 0, &x, &y) ||
          !gtk_widget_contains (window, x, y));
}

/* GTK 4.22 warns if the title of a submenu is pressed again while that slides away. */
static gboolean is_item_of_a_leaving_menu (GtkWidget *widget) {
  GtkWidget *menus =
      is_menu_item (widget) ? gtk_widget_get_ancestor (widget, GTK_TYPE_STACK) : NULL;
  return menus != NULL &&
         !gtk_widget_is_ancestor (widget, gtk_stack_get_visible_child (GTK_STACK (menus)));
}

static gboolean can_be_used (GtkWidget *widget) {
  return gtk_widget_get_mapped (widget) && gtk_widget_is_sensitive (widget) &&
         !is_item_of_a_leaving_menu (widget);
}

/* Windows are closed on purpose, and never by their own buttons. */
static void collect (GtkWidget *widget, gboolean repeatably, GPtrArray *controls) {
  if (!can_be_used (widget) || !gtk_widget_get_can_target (widget) ||
      GTK_IS_WINDOW_CONTROLS (widget) ||
      (repeatably ? is_unrepeatable (widget) : is_menu_out_of_sight (widget)))
    return;
  if (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_RANGE (widget) ||
      GTK_IS_SPIN_BUTTON (widget) || GTK_IS_DROP_DOWN (widget) || ADW_IS_COMBO_ROW (widget) ||
      GTK_IS_SWITCH (widget) || GTK_IS_ENTRY (widget) || EVO_IS_CANVAS (widget) ||
      GTK_IS_DRAWING_AREA (widget) || is_menu_item (widget)) {
    g_ptr_array_add (controls, widget);
    return;
  }
  if ((ADW_IS_ACTION_ROW (widget) &&
       gtk_list_box_row_get_activatable (GTK_LIST_BOX_ROW (widget))) ||
      (!repeatably && GTK_IS_FLOW_BOX_CHILD (widget)))
    g_ptr_array_add (controls, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    collect (child, repeatably, controls);
}

static void use_canvas (EvoCanvas *canvas) {
  GtkWidget *widget = GTK_WIDGET (canvas);
  const int x = random_in (0, gtk_widget_get_width (widget)),
            y = random_in (0, gtk_widget_get_height (widget));
  g_auto (EvoPoint) one = {0}, other = {0};
  g_auto (EvoRect) rect = {0};
  if (evo_canvas_get_view (canvas) == NULL)
    return;
  const int choice = random_in (0, 7);
  if (choice < 4) {
    evo_canvas_zoom_at (canvas, random_in (-1, 1) * random_in (1, 20 * EVO_OCTAVE), x, y);
  } else if (choice < 6) {
    evo_canvas_pan (canvas, random_in (-900, 900), random_in (-900, 900));
  } else {
    evo_canvas_get_cell_at (canvas, x, y, &one);
    evo_canvas_get_cell_at (canvas, x + 20, y - 20, &other);
    evo_rect_set_corners (&rect, &one, &other);
    evo_canvas_set_selection (canvas, &rect);
  }
}

/* GTK 4.8 leaks a widget that holds the focus and is hidden twice in one frame, as in a burst. */
static void let_go_of_focus (void) {
  gtk_window_set_focus (driver_window (), NULL);
}

static void use (GtkWidget *control) {
  static const char *const texts[] = {"0",   "1",    "2",    "3",     "4",  "7", "12",
                                      "101", "1000", "4093", "3^200", "-1", "",  "x"};
  if (EVO_IS_CANVAS (control)) {
    use_canvas (EVO_CANVAS (control));
  } else if (GTK_IS_RANGE (control)) {
    GtkAdjustment *range = gtk_range_get_adjustment (GTK_RANGE (control));
    const double lower = gtk_adjustment_get_lower (range), part = g_test_rand_double ();
    gtk_adjustment_set_value (range,
                              lower + part * part * (gtk_adjustment_get_upper (range) - lower));
  } else if (GTK_IS_SPIN_BUTTON (control)) {
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control),
                               random_in (0, random_in (0, 9) ? 6 : 300));
  } else if (GTK_IS_DROP_DOWN (control) || ADW_IS_COMBO_ROW (control)) {
    g_autoptr (GListModel) choices = NULL;
    g_object_get (control, "model", &choices, NULL);
    g_object_set (control, "selected", random_in (0, (int) g_list_model_get_n_items (choices) - 1),
                  NULL);
  } else if (GTK_IS_ENTRY (control)) {
    gtk_editable_set_text (GTK_EDITABLE (control), ANY_OF (texts));
    g_signal_emit_by_name (control, "activate");
  } else if (GTK_IS_BUTTON (control) || is_menu_item (control)) {
    g_signal_emit_by_name (control, "clicked");
  } else if (!GTK_IS_DRAWING_AREA (control)) {
    gtk_widget_activate (control);
  }
}

static void act_on_window (void) {
  static const char *const actions[][2] = {
      {"win.page", "evolve"},      {"win.page", "quiet"},      {"win.page", "curve"},
      {"win.page", "board"},       {"win.page", "evolve"},     {"win.page", "quiet"},
      {"win.page", "curve"},       {"win.page", "board"},      {"open.as-seed", NULL},
      {"open.on-board", NULL},     {"save.copy-cells", "rle"}, {"open.clipboard", NULL},
      {"win.rulers", NULL},        {"win.export", NULL},       {"win.go-to", "3^90,-7"},
      {"win.copy-cell", NULL},     {"learn.gallery", NULL},    {"win.movie", NULL},
      {"help.show", NULL},         {"learn.add-scene", NULL},  {"win.page", "puzzle"},
      {"save.copy-command", NULL}, {"win.print", NULL},        {"learn.my-scenes", NULL},
      {"learn.lessons", NULL},
  };
  const char *const *action = ANY_OF (actions);
  let_go_of_focus ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()), action[0],
                              action[1] != NULL ? "s" : NULL, action[1]);
  let_go_of_focus ();
  gtk_widget_activate_action (GTK_WIDGET (driver_window ()),
                              random_in (0, 3) ? "win.redo" : "win.undo", NULL);
}

static void close_dialogs (void) {
  while (driver_top_window () != driver_window ())
    gtk_window_close (driver_top_window ());
}

static GPtrArray *list_controls (void) {
  GPtrArray *controls = g_ptr_array_new ();
  close_dialogs ();
  collect (driver_find ("tabs"), TRUE, controls);
  return controls;
}

static void use_dialog (void) {
  for (int uses = 0; uses < USES_OF_A_DIALOG && driver_top_window () != driver_window (); uses++) {
    g_autoptr (GPtrArray) controls = g_ptr_array_new ();
    collect (GTK_WIDGET (driver_top_window ()), TRUE, controls);
    let_go_of_focus ();
    if (controls->len > 0)
      use (controls->pdata[random_in (0, (int) controls->len - 1)]);
    driver_settle ();
  }
}

/* Whatever moves by itself would get further on a faster machine, and the order in which pictures
 * arrive decides where the camera ends. So all that is stopped, and the camera placed afresh. */
static void come_to_rest (void) {
  evo_play_buttons_pause (GTK_WIDGET (driver_window ()));
  g_action_group_change_action_state (G_ACTION_GROUP (driver_window ()), "dive",
                                      g_variant_new_boolean (FALSE));
  driver_settle ();
  use_dialog ();
  close_dialogs ();
  evo_canvas_set_selection (evo_page_get_canvas (driver_page ()), &(EvoRect){0});
  EvoCanvas *canvas = evo_page_get_canvas (driver_page ());
  evo_canvas_set_cursor (canvas, NULL);
  evo_canvas_fit (canvas);
  driver_settle ();
  use_canvas (canvas);
  driver_settle ();
  g_random_set_seed (g_test_rand_int ()); /* the program's own choices */
}

static void point_at_a_picture (void) {
  static const char *const keys[] = {"", "", "Return Left Down BackSpace", "2 Up Page_Down l"};
  g_autoptr (GPtrArray) controls = list_controls (), pictures = g_ptr_array_new ();
  for (guint i = 0; i < controls->len; i++)
    if ((EVO_IS_CANVAS (controls->pdata[i]) || GTK_IS_DRAWING_AREA (controls->pdata[i])) &&
        gtk_widget_get_ancestor (controls->pdata[i], GTK_TYPE_VIEWPORT) == NULL)
      g_ptr_array_add (pictures, controls->pdata[i]);
  GtkWidget *picture = pictures->pdata[random_in (0, (int) pictures->len - 1)];
  const double x = g_test_rand_double_range (0.02, 0.9) * gtk_widget_get_width (picture);
  const double y = g_test_rand_double_range (0.2, 0.5) * gtk_widget_get_height (picture);
  g_auto (GStrv) presses = g_strsplit (ANY_OF (keys), " ", -1);
  xdo ("%s click --delay 0 %d", driver_move (picture, x, y), random_in (0, 3) ? 1 : 3);
  for (char **key = presses; *key != NULL; key++)
    xdo ("key %s", *key);
  xdo (POINTER_AWAY); /* or a tooltip might come, in its own time */
}

/* Returns a fingerprint of the controls that were used. */
static guint act_at_random (void) {
  guint fingerprint = 0;
  for (int burst = 0; burst < BURSTS; burst++) {
    act_on_window ();
    come_to_rest ();
    for (int left = random_in (1, LONGEST_BURST); left > 0; left--) {
      g_autoptr (GPtrArray) controls = list_controls ();
      GtkWidget *control = controls->pdata[random_in (0, (int) controls->len - 1)];
      fingerprint = 31 * fingerprint + g_str_hash (G_OBJECT_TYPE_NAME (control)) + controls->len;
      let_go_of_focus ();
      use (control);
      if (driver_top_window () != driver_window ())
        break;
    }
    come_to_rest ();
    point_at_a_picture ();
  }
  return fingerprint;
}

static GPtrArray *list_scenes (void) {
  GPtrArray *scenes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_scene_unref);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++)
    g_ptr_array_add (scenes, evo_scene_copy (evo_document_get_scene (driver_document (), page)));
  return scenes;
}

static void undo_while_possible (void) {
  while (g_action_group_get_action_enabled (G_ACTION_GROUP (driver_window ()), "undo")) {
    let_go_of_focus ();
    evo_document_undo (driver_document ());
  }
}

/* Within a lesson or the gallery, Undo stops at the start of the scene until that is closed. */
static void undo_to_the_start (void) {
  undo_while_possible ();
  evo_document_end_visit (driver_document (), FALSE);
  undo_while_possible ();
}

/* Moving the camera is no edit, so the framing may differ. */
static void undo_everything (const GPtrArray *first) {
  come_to_rest ();
  undo_to_the_start ();
  driver_settle ();
  g_autoptr (GPtrArray) last = list_scenes ();
  for (guint i = 0; i < last->len; i++) {
    evo_scene_copy_framing (last->pdata[i], first->pdata[i]);
    assert_same_scene (last->pdata[i], first->pdata[i]);
  }
}

static void check_five_lights (void) {
  driver_act ("win.page", "evolve");
  driver_show ("-p 3 -n 1");
  evo_canvas_set_selection (driver_find ("canvas"), &(EvoRect){0});
  /* The column, or the headline in it, may have been hidden. */
  GObject *headline = gtk_widget_get_template_child (
      GTK_WIDGET (evo_page_get_headline (driver_page ())), EVO_TYPE_HEADLINE, "headline");
  WAIT_FOR (strstr (gtk_label_get_text (GTK_LABEL (headline)), "only five lights") != NULL);
  g_autoptr (EvoGrid) seen = driver_see_cells (driver_find ("canvas"), &(EvoRect){-1, -2, 3, 2});
  assert_grid (seen, "0,1,0/2,2,2");
}

static void close_in_mid_export (void) {
  driver_begin_long_export (scratch_path ("long.png"));
  WAIT_FOR (count_scratch_files () == 1);
  driver_close ();
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

/* Large kernels are kept on purpose, within bounds. Small ones push them out. */
static void empty_caches (void) {
  static const EvoCell primes[] = {2, 3, 5, 7, 11, 13, 17, 19};
  for (size_t i = 0; i < G_N_ELEMENTS (primes); i++)
    evo_kernel_unref (evo_kernel_get (primes[i], &(EvoStencil){0}, EVO_KERNEL_EVOLUTION));
}

/* What is allocated, whatever the allocator keeps besides. A sanitizer's reports 0. */
static double bytes_in_use (void) {
  const struct mallinfo2 heap = mallinfo2 ();
  return (double) (heap.uordblks + heap.hblkhd);
}

static void test_monkey (const void *seed) {
  double after_first = 0;
  g_test_message ("To repeat this run: ./dev test monkey --test-args=--seed=%s",
                  (const char *) seed);
  for (int round = 0; round < ROUNDS; round++) {
    g_random_set_seed (g_test_rand_int ());
    driver_open ("");
    driver_act ("win.undo", NULL); /* back to the first screen */
    g_autoptr (GPtrArray) first = list_scenes ();
    g_test_message ("Round %d has the fingerprint %08x", round, act_at_random ());
    undo_everything (first);
    check_five_lights ();
    close_in_mid_export ();
    empty_caches ();
    g_test_message ("%.1f MB in use", bytes_in_use () / 1e6);
    if (round == 0) /* fonts and icons are loaded by now */
      after_first = bytes_in_use ();
  }
  g_assert_cmpfloat (bytes_in_use () - after_first, <, MOST_GROWTH);
}

/* Memory follows what is on show, so the peaks of the two halves of the time are compared. */
static void test_long_sitting (void) {
  double peaks[2] = {0};
  driver_open ("");
  driver_act ("win.undo", NULL);
  g_autoptr (GPtrArray) first = list_scenes ();
  for (g_test_timer_start (); g_test_timer_elapsed () < SLOW_SECONDS;) {
    double *peak = &peaks[g_test_timer_elapsed () > SLOW_SECONDS / 2.0];
    act_at_random ();
    undo_everything (first);
    empty_caches ();
    /* The window stays open, and so the clipboard keeps whatever large thing was copied. */
    gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), "1");
    g_test_message ("%.1f MB in use", bytes_in_use () / 1e6);
    *peak = MAX (*peak, bytes_in_use ());
  }
  check_five_lights ();
  g_assert_cmpfloat (peaks[1] - peaks[0], <, MOST_GROWTH);
}

/* The linker's --wrap sends a worker's last call, which hands back its result, to return_late(). */
__typeof__ (g_task_return_boolean) return_late __asm__("__wrap_g_task_return_boolean");
__typeof__ (g_task_return_boolean) return_now __asm__("__real_g_task_return_boolean");

static gint results_are_late;

__attribute__ ((visibility ("default"))) void return_late (GTask *task, gboolean result) {
  if (g_atomic_int_get (&results_are_late))
    g_usleep ((gulong) (g_get_monotonic_time () % LATEST_RESULT_MS * G_TIME_SPAN_MILLISECOND));
  return_now (task, result);
}

static void *any_in (const GPtrArray *list) {
  return list->pdata[random_in (0, (int) list->len - 1)];
}

static GtkWidget *top_window (void) {
  return GTK_WIDGET (driver_top_window ());
}

/* Whatever is ready happens now: a result, a frame, or often nothing. */
static void let_a_moment_pass (void) {
  for (int turns = random_in (0, 1) * random_in (1, 20); turns > 0; turns--)
    g_main_context_iteration (NULL, FALSE);
}

/* A file that is good, broken or absent, whether it was wanted for reading or for writing. */
static const char *choose_a_file (void) {
  static const char *const files[][2] = {{"grid.csv", "1,0,1\n0,1,1\n"},
                                         {"doubtful.txt", "XOO\nOXX\n"},
                                         {"graph.txt", "a b\nb c\nc a\n"},
                                         {"colours.gpl", "GIMP Palette\n0 0 0\n255 0 0\n"},
                                         {"cut.evolights", "[Evolights]\nversion=1\n[Patt"},
                                         {"cut.png", "\x89PNG\r\n\x1a\ncut short"},
                                         {"empty", ""},
                                         {"new", NULL},
                                         {"no/such/folder", NULL}};
  const char *const *file = ANY_OF (files);
  if (file[1] != NULL)
    write_scratch_file (file[0], file[1]);
  return scratch_path (file[0]);
}

/* The dialogs of GTK and libadwaita are not ours to test, and have links to the outside. They are
 * drawn before they are closed, or GTK 4.22 may crash. */
static void deal_with_dialogs (void) {
  if (driver_is_asked_for_file ())
    driver_choose_file (choose_a_file ());
  if (GTK_IS_DIALOG (top_window ()) || ADW_IS_ABOUT_WINDOW (top_window ())) {
    g_autoptr (GtkWindow) dialog = g_object_ref (driver_top_window ());
    driver_settle ();
    gtk_window_close (dialog);
  }
}

static GtkWidget *find_open_popover (GtkWidget *widget) {
  GtkWidget *found = GTK_IS_POPOVER (widget) ? widget : NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_mapped (child))
      found = find_open_popover (child);
  return found;
}

static void close_popovers (void) {
  for (GtkWidget *popover; (popover = find_open_popover (top_window ())) != NULL;)
    gtk_popover_popdown (GTK_POPOVER (popover));
}

/* Any control that is within reach, or NULL. A dialog or a popover keeps the user from the rest. */
static GtkWidget *find_a_control (void) {
  g_autoptr (GPtrArray) controls = g_ptr_array_new ();
  GtkWidget *popover = find_open_popover (top_window ());
  collect (popover != NULL ? popover : top_window (), FALSE, controls);
  return controls->len > 0 ? g_object_ref (any_in (controls)) : NULL;
}

static void use_controls (void) {
  for (int left = random_in (1, LONGEST_BURST / 2); left > 0; left--) {
    g_autoptr (GtkWidget) control = find_a_control ();
    if (control == NULL)
      return;
    const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (control));
    g_test_message ("Uses the %s %s", G_OBJECT_TYPE_NAME (control), id != NULL ? id : "");
    const GtkWidget *top = top_window ();
    for (int again = random_in (1, 2); again > 0 && can_be_used (control) && top_window () == top;
         again--)
      use (control);
    let_a_moment_pass ();
    deal_with_dialogs ();
  }
}

/* Work that a user started may have no end in sight, so it is cancelled. */
static void return_to_main_window (void) {
  while (close_popovers (), driver_top_window () != driver_window ()) {
    if (evo_workers_are_saving () && !gtk_window_get_hide_on_close (driver_top_window ()))
      gtk_window_destroy (driver_top_window ());
    else
      gtk_window_close (driver_top_window ());
  }
  GtkWidget *bar = GTK_WIDGET (
      gtk_widget_get_template_child (top_window (), EVO_TYPE_MAIN_WINDOW, "saving_bar"));
  for (int twice = 0; twice < 2 && evo_workers_are_saving (); twice++) /* a copy, then a file */
    g_signal_emit_by_name (gtk_widget_get_last_child (bar), "clicked");
}

static guint count_windows (void) {
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  guint count = 0;
  for (const GList *link = windows; link != NULL; link = link->next)
    count += gtk_widget_get_mapped (link->data) ? 1 : 0;
  return count;
}

static void hold (const char *key) {
  g_test_message ("Holds %s", key);
  driver_hold (key, random_in (3, 12), random_in (0, 1) * 25);
  deal_with_dialogs ();
}

/* As xdotool names them. */
static void list_shortcuts (GPtrArray *keys) {
  GtkApplication *application = gtk_window_get_application (driver_window ());
  g_auto (GStrv) actions = gtk_application_list_action_descriptions (application);
  for (char **action = actions; *action != NULL; action++) {
    g_auto (GStrv) shortcuts = gtk_application_get_accels_for_action (application, *action);
    guint key = 0;
    GdkModifierType held = 0;
    if (!g_str_equal (*action, "app.quit") && gtk_accelerator_parse (shortcuts[0], &key, &held))
      g_ptr_array_add (keys, g_strconcat (held & GDK_CONTROL_MASK ? "ctrl+" : "",
                                          held & GDK_ALT_MASK ? "alt+" : "",
                                          held & GDK_SHIFT_MASK ? "shift+" : "",
                                          gdk_keyval_name (key), NULL));
  }
  g_ptr_array_add (keys, g_strdup ("ctrl+c"));
  g_ptr_array_add (keys, g_strdup ("ctrl+v"));
}

static void hold_a_plain_key (void) {
  static const char *const keys[] = {
      "space",       "Return",       "Escape", "Tab",     "Left",      "Right",    "Up",
      "Down",        "plus",         "minus",  "2",       "l",         "Home",     "End",
      "bracketleft", "bracketright", "F10",    "Page_Up", "Page_Down", "BackSpace"};
  g_autoptr (GtkWidget) control = find_a_control ();
  if (control != NULL && random_in (0, 1))
    gtk_widget_grab_focus (control);
  hold (ANY_OF (keys));
}

/* Each is a detailed name, such as "save.cells('rle')". */
static void list_menu_actions (GMenuModel *menu, GPtrArray *actions) {
  static const char *const links[] = {G_MENU_LINK_SECTION, G_MENU_LINK_SUBMENU};
  for (int i = 0; i < g_menu_model_get_n_items (menu); i++) {
    g_autofree char *name = NULL;
    g_autoptr (GVariant) target = g_menu_model_get_item_attribute_value (menu, i, "target", NULL);
    if (g_menu_model_get_item_attribute (menu, i, "action", "s", &name))
      g_ptr_array_add (actions, g_action_print_detailed_name (name, target));
    for (size_t j = 0; j < G_N_ELEMENTS (links); j++) {
      g_autoptr (GMenuModel) part = g_menu_model_get_item_link (menu, i, links[j]);
      if (part != NULL)
        list_menu_actions (part, actions);
    }
  }
}

static void list_actions (GPtrArray *actions) {
  GActionGroup *window = G_ACTION_GROUP (driver_window ());
  g_auto (GStrv) names = g_action_group_list_actions (window);
  for (char **name = names; *name != NULL; name++)
    if (g_action_group_get_action_parameter_type (window, *name) == NULL)
      g_ptr_array_add (actions, g_strconcat ("win.", *name, NULL));
  for (int lesson = 0; lesson < 5; lesson++)
    g_ptr_array_add (actions, g_strdup_printf ("learn.lesson(%d)", lesson));
  list_menu_actions (gtk_menu_button_get_menu_model (driver_find ("main_menu_button")), actions);
  list_menu_actions (adw_split_button_get_menu_model (driver_find ("export")), actions);
}

static void repeat_action (const char *detailed_name) {
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  g_test_message ("Repeats %s", detailed_name);
  g_assert_true (g_action_parse_detailed_name (detailed_name, &name, &target, NULL));
  for (int left = random_in (1, 4); left > 0 && driver_top_window () == driver_window (); left--) {
    g_assert_true (gtk_widget_activate_action_variant (top_window (), name, target));
    let_a_moment_pass ();
  }
  deal_with_dialogs ();
}

static void rummage_in_a_menu (void) {
  g_test_message ("Opens a menu");
  return_to_main_window ();
  g_action_group_change_action_state (G_ACTION_GROUP (driver_window ()), "present",
                                      g_variant_new_boolean (FALSE));
  if (random_in (0, 1))
    gtk_menu_button_popup (driver_find ("main_menu_button"));
  else
    adw_split_button_popup (driver_find ("export"));
  use_controls ();
}

/* Clicks and turns of the wheel, low enough to miss the window's own buttons. */
static void rattle_the_mouse (void) {
  static const int buttons[] = {1, 1, 4, 5};
  return_to_main_window ();
  GtkWidget *tabs = driver_find ("tabs");
  const double x = g_test_rand_double () * gtk_widget_get_width (tabs),
               y = g_test_rand_double () * gtk_widget_get_height (tabs);
  const int button = ANY_OF (buttons);
  g_test_message ("Rattles button %d at %.0f, %.0f", button, x, y);
  xdo ("%s click --delay 0 --repeat %d %d", driver_move (tabs, x, y), random_in (2, 9), button);
  deal_with_dialogs ();
}

/* This comes first in a sitting, when no work is under way that could end in a dialog. GTK 4.22
 * warns of a drag over a window that a dialog has blocked. */
static void drop_something (void) {
  static const char *const places[] = {"win.page::evolve", "win.page::quiet",  "win.page::curve",
                                       "win.page::board",  "win.page::puzzle", "learn.lesson(0)",
                                       "win.present"};
  static const char *const types[] = {"text/plain", "text/uri-list", "image/png", "audio/ogg"};
  const char *type = ANY_OF (types), *path = choose_a_file ();
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  write_scratch_file ("list", uri);
  if (!g_file_test (path, G_FILE_TEST_EXISTS) || random_in (0, 2) == 0)
    path = scratch_path ("list");
  g_autofree char *offer = g_strdup_printf ("%s '%s'", type, path);
  repeat_action (ANY_OF (places));
  g_test_message ("Drops %s", offer);
  driver_drop (offer);
}

static void follow_a_whim (void) {
  static void (*const whims[]) (void) = {use_controls,     use_controls,      use_controls,
                                         use_controls,     use_controls,      hold_a_plain_key,
                                         hold_a_plain_key, rummage_in_a_menu, rattle_the_mouse};
  ANY_OF (whims) ();
}

/* Takes one from the list, at random. */
static char *draw_from (GPtrArray *list) {
  return g_ptr_array_steal_index_fast (list, (guint) random_in (0, (int) list->len - 1));
}

/* The sittings share out all the shortcuts and actions, and put whims between them. */
static void sit_impatiently (GPtrArray *keys, GPtrArray *actions, guint sittings_left) {
  for (guint left = (keys->len + actions->len) / sittings_left; left > 0; left--) {
    const gboolean is_key = random_in (1, (int) (keys->len + actions->len)) <= (int) keys->len;
    g_autofree char *chosen = draw_from (is_key ? keys : actions);
    return_to_main_window ();
    (is_key ? hold : repeat_action) (chosen);
    g_assert_cmpuint (count_windows (), <=, 3);
    follow_a_whim ();
  }
}

/* Ends whatever is under way. The scenes on show may be of any cost, so they are undone first. */
static void calm_down (void) {
  for (int twice = 0; twice < 2; twice++) { /* the last results may open dialogs */
    return_to_main_window ();
    evo_page_stop_moving (driver_page ());
    undo_to_the_start ();
    driver_hurry (FALSE);
    driver_settle ();
  }
  g_action_group_change_action_state (G_ACTION_GROUP (driver_window ()), "present",
                                      g_variant_new_boolean (FALSE));
  driver_animate (FALSE);
}

/* GTK 4.8 warns if a tooltip falls due in a popover whose window has gone. A key calls it off. */
static void close_abruptly (void) {
  close_popovers ();
  driver_hold ("Shift_L", 1, 0);
  driver_close ();
  g_assert_cmpuint (count_windows (), ==, 0);
}

static void test_impatience (void) {
  g_autoptr (GPtrArray) keys = g_ptr_array_new_with_free_func (g_free),
                        actions = g_ptr_array_new_with_free_func (g_free);
  driver_excuse_leaks ();
  g_atomic_int_set (&results_are_late, g_test_slow ());
  for (guint left = SITTINGS; left > 0; left--) {
    driver_open ("");
    driver_act ("win.undo", NULL);
    g_autoptr (GPtrArray) first = list_scenes ();
    if (left == SITTINGS) {
      list_shortcuts (keys);
      list_actions (actions);
    }
    xdo ("getwindowfocus windowmove --sync 500 400"); /* a pane slides away on the screen */
    driver_animate (TRUE);
    driver_hurry (TRUE);
    drop_something ();
    follow_a_whim ();
    sit_impatiently (keys, actions, left);
    if (left % 2 == 1) {
      calm_down ();
      undo_everything (first);
      check_five_lights ();
    }
    close_abruptly ();
  }
}

int main (int argc, char **argv) {
  const char *seed = NULL;
  for (int i = 1; i < argc; i++)
    if (g_str_has_prefix (argv[i], "--seed="))
      seed = argv[i] + strlen ("--seed=");
  g_test_init (&argc, &argv, NULL);
  /* GTK 4.22 crashes if its file chooser is closed before it has been drawn, as no user could. */
  g_setenv ("STAND_IN_CHOOSER", "1", TRUE);
  driver_start ();
  if (g_test_slow ())
    g_test_add_func ("/monkey/long-sitting", test_long_sitting);
  else
    g_test_add_data_func ("/monkey/all-pages", seed != NULL ? seed : "(the random seed above)",
                          test_monkey);
  g_test_add_func ("/monkey/impatience", test_impatience);
  return g_test_run ();
}
