#include "gui/driver.h"

#include "app/page/evo-page-layout.h"
#include "app/shell/evo-application.h"
#include "app/shell/evo-main-window.h"
#include "render/marks/evo-glow.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/text/evo-program.h"

#include <gdk/x11/gdkx.h>
#include <math.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

#define PATIENCE_SECONDS 180 /* a sanitizer on a busy machine is very slow */
#define POLL_MS 10
#define SLIDER_MOVES 8

static GtkApplication *application;
static GtkWindow *window;
static gboolean hurried, animating;
static GString *last_toast;

static EvoScene *parse (const char *arguments) {
  g_autofree char *line = g_strconcat ("evolights ", arguments, NULL);
  g_auto (GStrv) words = NULL;
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PICTURE);
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (evo_program_parse (&(EvoUsage){"evolights", "", .examples = ""}, words,
                                    (GOptionEntry[]){G_OPTION_ENTRY_NULL}, options, NULL));
  EvoScene *scene = evo_scene_options_apply (options, NULL);
  g_assert_nonnull (scene);
  return scene;
}

void driver_start (void) {
  g_autoptr (EvoScene) unused = parse ("");
  last_toast = g_string_new (NULL);
  application = GTK_APPLICATION (evo_application_new (unused, FALSE));
  g_assert_true (g_application_register (G_APPLICATION (application), NULL, NULL));
  /* A distance of 0 rules out double clicks. Their time is long because a list ignores a press that
   * outlasts it, and so is that of a long press. */
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, "gtk-cursor-blink",
                FALSE, "gtk-recent-files-enabled", FALSE, "gtk-double-click-distance", 0,
                "gtk-double-click-time", PATIENCE_SECONDS * 1000, "gtk-long-press-time",
                PATIENCE_SECONDS * 1000, NULL);
  /* No test may reach a real printer. */
  g_object_set (gtk_settings_get_default (), "gtk-print-backends", "file", NULL);
}

static void set_flag (void *flag) {
  *(gboolean *) flag = TRUE;
}

static gboolean wake (void *unused) {
  return G_SOURCE_CONTINUE;
}

static void check_patience (gint64 since, const char *condition) {
  const char *asked = g_getenv ("PATIENCE_SECONDS");
  const gint64 patience = asked != NULL ? g_ascii_strtoll (asked, NULL, 10) : PATIENCE_SECONDS;
  if (g_get_monotonic_time () - since > patience * G_USEC_PER_SEC)
    g_error ("timed out waiting for %s", condition);
}

void driver_wait_a_turn (gint64 since, const char *condition) {
  check_patience (since, condition);
  const guint alarm = g_timeout_add (POLL_MS, wake, NULL);
  g_main_context_iteration (NULL, TRUE);
  g_source_remove (alarm);
}

/* GTK holds back the pointer's motion, layout and drawing until a window's next frame. A frame that
 * has already begun does not count: it reads no more input. */
static void wait_for_frame (GtkWidget *top) {
  if (!gtk_widget_get_mapped (top))
    return;
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (top));
  gboolean begun = FALSE;
  g_signal_connect_swapped (clock, "flush-events", G_CALLBACK (set_flag), &begun);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  WAIT_FOR (begun || !gtk_widget_get_mapped (top));
  g_signal_handlers_disconnect_by_data (clock, &begun);

  const gint64 last = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_FOR (gdk_frame_clock_get_frame_counter (clock) > last || !gtk_widget_get_mapped (top));
}

static gboolean set_flag_once (void *flag) {
  set_flag (flag);
  return G_SOURCE_REMOVE;
}

/* An idle callback runs only when no event is waiting. On a busy machine, endless motion may leave
 * no time between frames, so then it ranks with them. */
static void wait_for_events (void) {
  gboolean reached = FALSE;
  gdk_display_sync (gdk_display_get_default ());
  g_idle_add_full (hurried && animating ? GDK_PRIORITY_REDRAW : G_PRIORITY_DEFAULT_IDLE,
                   set_flag_once, &reached, NULL);
  WAIT_FOR (reached);
}

/* Everything that was sent to the program has been handled, and drawn. */
static void wait_for_input (void) {
  GListModel *windows = gtk_window_get_toplevels ();
  wait_for_events ();
  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) top = g_list_model_get_item (windows, i);
    wait_for_frame (top);
  }
  wait_for_events ();
}

void driver_hurry (gboolean hurry) {
  hurried = hurry;
}

void driver_animate (gboolean animated) {
  animating = animated;
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animated, NULL);
}

/* A result may need a new layout, and that may ask for more work. */
void driver_settle (void) {
  const gint64 since = g_get_monotonic_time ();
  for (guint64 started = G_MAXUINT64; started != evo_workers_count_started ();) {
    WAIT_FOR (hurried || !evo_workers_are_running ());
    check_patience (since, "work to stop asking for more");
    started = evo_workers_count_started ();
    wait_for_input ();
    if (hurried)
      return;
  }
}

#ifdef __SANITIZE_ADDRESS__
/* GLib leaks its first table of quarks on purpose, once that is full. It makes the table while the
 * libraries are loaded, so what is allocated then is excused. */
__attribute__ ((section (".preinit_array"),
                used)) static void (*const excuse_loading) (void) = __lsan_disable;

__attribute__ ((constructor)) static void end_loading (void) {
  __lsan_enable ();
}
#endif

void driver_excuse_leaks (void) {
#ifdef __SANITIZE_ADDRESS__
  __lsan_disable ();
  g_test_queue_destroy ((GDestroyNotify) __lsan_enable, NULL);
#endif
}

static void on_child_exit (GPid pid, int status, void *over) {
  g_assert_cmpint (status, ==, 0);
  set_flag (over);
}

void driver_run (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  g_auto (GStrv) words = NULL;
  GPid pid = 0;
  gboolean over = FALSE;
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  g_assert_true (g_spawn_async (NULL, words, NULL,
                                G_SPAWN_SEARCH_PATH | G_SPAWN_DO_NOT_REAP_CHILD |
                                    G_SPAWN_LEAVE_DESCRIPTORS_OPEN,
                                NULL, NULL, &pid, NULL));
  g_child_watch_add (pid, on_child_exit, &over);
  WAIT_FOR (over);
  driver_settle ();
}

static unsigned long id_of (void *widget) {
  return gdk_x11_surface_get_xid (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

static void focus_window (void) {
  if (GDK_IS_X11_DISPLAY (gdk_display_get_default ()))
    xdo ("windowfocus --sync %lu", id_of (window));
}

GtkWindow *driver_window (void) {
  return window;
}

GtkWindow *driver_top_window (void) {
  GListModel *windows = gtk_window_get_toplevels ();
  for (guint i = g_list_model_get_n_items (windows); i > 0; i--) {
    g_autoptr (GtkWindow) top = g_list_model_get_item (windows, i - 1);
    if (gtk_widget_get_mapped (GTK_WIDGET (top)))
      return top;
  }
  return NULL;
}

void driver_close (void) {
  if (window != NULL)
    gtk_window_destroy (window);
  WAIT_FOR (!evo_workers_are_running ());
  WAIT_FOR (window == NULL); /* nothing keeps it alive */
  hurried = FALSE;
  driver_animate (FALSE);
  /* A program that a later test starts asks what the clipboards hold, and GDK leaks its answer. */
  gdk_clipboard_set_content (gdk_display_get_clipboard (gdk_display_get_default ()), NULL);
  gdk_clipboard_set_content (gdk_display_get_primary_clipboard (gdk_display_get_default ()), NULL);
  g_action_group_activate_action (G_ACTION_GROUP (application), "theme",
                                  g_variant_new_string ("system"));
}

static void close_window (void *unused) {
  driver_close ();
}

static void read_labels (GtkWidget *widget, GString *text) {
  if (GTK_IS_LABEL (widget))
    g_string_append (text, gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    read_labels (child, text);
}

/* A toast is read as it appears, since on a busy machine it may be gone before a test looks. */
static void read_toast (void) {
  GtkWidget *overlay = GTK_WIDGET (
      gtk_widget_get_template_child (GTK_WIDGET (window), EVO_TYPE_MAIN_WINDOW, "toasts"));
  read_labels (gtk_widget_get_last_child (overlay), g_string_truncate (last_toast, 0));
}

static void present (const EvoScene *scene) {
  xdo (POINTER_AWAY);
  g_set_weak_pointer (&window,
                      GTK_WINDOW (evo_main_window_new (application, scene, &(EvoColouring){0})));
  g_string_truncate (last_toast, 0);
  g_signal_connect_after (g_action_map_lookup_action (G_ACTION_MAP (window), "notify"), "activate",
                          read_toast, NULL);
  g_test_queue_destroy (close_window, NULL);
  gtk_window_present (window);
  WAIT_FOR (gtk_widget_get_mapped (GTK_WIDGET (window)));
}

void driver_restart (void) {
  driver_close ();
  present (NULL);
  focus_window ();
}

EvoDocument *driver_document (void) {
  return evo_main_window_get_document (EVO_MAIN_WINDOW (window));
}

const EvoScene *driver_scene (void) {
  return evo_document_get_scene (driver_document (), evo_document_get_page (driver_document ()));
}

EvoGrid *driver_seed (void) {
  return *(EvoGrid **) evo_scene_get_value (driver_scene (),
                                            evo_scene_find_field (driver_scene (), "seed"));
}

EvoPage *driver_page (void) {
  return EVO_PAGE (
      adw_bin_get_child (driver_find (evo_page_names[evo_document_get_page (driver_document ())])));
}

void driver_show (const char *arguments) {
  g_autoptr (EvoScene) scene = parse (arguments);
  evo_edit_open (driver_document (), scene);
}

void driver_open (const char *arguments) {
  g_autoptr (EvoScene) scene = parse (arguments);
  g_assert_cmpstr (g_getenv ("XDG_RUNTIME_DIR"), ==,
                   g_get_home_dir ()); /* so the home is ./with-display's */
  driver_run ("rm -rf '%s/evolights'", g_get_user_state_dir ());
  present (scene);
  WAIT_FOR (driver_page () != NULL &&
            evo_canvas_get_frame (evo_page_get_canvas (driver_page ())) != NULL);
  focus_window ();
}

static GtkWidget *find_row_of (GtkWidget *widget, GtkWidget *holder) {
  if (EVO_IS_PANE_ROW (widget) && evo_pane_row_get_holder (EVO_PANE_ROW (widget)) == holder)
    return widget;
  GtkWidget *found = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && found == NULL;
       child = gtk_widget_get_next_sibling (child))
    found = find_row_of (child, holder);
  return found;
}

static gboolean is_pane (GtkWidget *widget) {
  GtkWidget *parent = gtk_widget_get_parent (widget);
  return GTK_IS_STACK (parent) && EVO_IS_COLUMN (gtk_widget_get_parent (parent));
}

/* Whether it would be on the screen if its parent were, or if a row of the column led to it. */
static gboolean is_within_reach (GtkWidget *widget) {
  GtkWidget *row = is_pane (widget) ? find_row_of (gtk_widget_get_parent (widget), widget) : NULL;
  if (is_pane (widget))
    return row == NULL || gtk_widget_is_visible (row);
  return gtk_widget_get_visible (widget) &&
         (GTK_IS_NATIVE (widget) || gtk_widget_get_child_visible (widget));
}

static GtkWidget *search (GtkWidget *widget, char **ids, gboolean (*counts) (GtkWidget *)) {
  if (!counts (widget))
    return NULL;
  const gboolean matches =
      g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), *ids) == 0 ||
      g_strcmp0 (gtk_widget_get_name (widget), *ids) == 0;
  if (matches && *++ids == NULL)
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *found = search (child, ids, counts);
    if (found != NULL)
      return found;
  }
  return NULL;
}

void *driver_lookup (const char *path) {
  g_auto (GStrv) ids = g_strsplit (path, "/", -1);
  GtkWidget *top = GTK_WIDGET (driver_top_window ()),
            *shown = top != NULL ? search (top, ids, gtk_widget_get_mapped) : NULL;
  return shown == NULL && top != NULL ? search (top, ids, is_within_reach) : shown;
}

static GtkWidget *await_widget (const char *path) {
  for (const gint64 since = g_get_monotonic_time (); driver_lookup (path) == NULL;)
    driver_wait_a_turn (since, path);
  return driver_lookup (path);
}

void *driver_find (const char *path) {
  GtkWidget *pane = await_widget (path);
  while (pane != NULL && !is_pane (pane))
    pane = gtk_widget_get_parent (pane);
  if (pane == NULL || gtk_widget_get_mapped (pane))
    return driver_lookup (path);
  GtkWidget *stack = gtk_widget_get_parent (pane), *row = find_row_of (stack, pane);
  evo_column_go_back (EVO_COLUMN (gtk_widget_get_parent (stack)));
  if (row != NULL)
    gtk_widget_activate (row);
  driver_settle ();
  return await_widget (path);
}

static void add_labels (GtkWidget *widget, GString *text) {
  if (GTK_IS_LABEL (widget))
    g_string_append_printf (text, "%s\n", gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      add_labels (child, text);
}

/* Of any other widget, it is that of the labels within. */
const char *driver_text (const char *path) {
  void *widget = await_widget (path);
  if (GTK_IS_LABEL (widget) || GTK_IS_EDITABLE (widget))
    return GTK_IS_LABEL (widget) ? gtk_label_get_text (widget) : gtk_editable_get_text (widget);
  g_autoptr (GString) text = g_string_new (NULL);
  add_labels (widget, text);
  return g_intern_string (text->str);
}

void driver_expect (const char *path, const char *part) {
  for (const gint64 since = g_get_monotonic_time (); strstr (driver_text (path), part) == NULL;) {
    g_autofree char *wish = g_strdup_printf ("“%s” in “%s”", part, driver_text (path));
    driver_wait_a_turn (since, wish);
  }
}

void driver_expect_toast (const char *part) {
  WAIT_FOR (strstr (last_toast->str, part) != NULL);
}

/* To device pixels of the widget's X window. */
static void to_surface (void *widget, double *x, double *y) {
  GtkNative *native = gtk_widget_get_native (widget);
  double left = 0, top = 0;
  gtk_native_get_surface_transform (native, &left, &top);
  g_assert_true (gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), *x, *y, x, y));
  *x = floor ((*x + left) * gtk_widget_get_scale_factor (widget));
  *y = floor ((*y + top) * gtk_widget_get_scale_factor (widget));
}

const char *driver_move (void *widget, double x, double y) {
  to_surface (widget, &x, &y);
  char *command = g_strdup_printf ("mousemove --window %lu %.0f %.0f", id_of (widget), x, y);
  g_test_queue_free (command);
  return command;
}

const char *driver_move_to_cell (EvoCanvas *canvas, long x, long y) {
  const EvoView *view = evo_canvas_get_view (canvas);
  double across = 0, down = 0;
  evo_view_locate (view, &(EvoPoint){x, y}, &across, &down);
  g_assert_true (across > 0 && down > 0 && across < view->width && down < view->height);
  return driver_move (canvas, across / view->density, down / view->density);
}

static void scroll_into_sight (GtkWidget *widget) {
  GtkWidget *viewport = gtk_widget_get_ancestor (widget, GTK_TYPE_VIEWPORT);
  graphene_rect_t box;
  if (viewport == NULL ||
      !gtk_widget_compute_bounds (widget, gtk_viewport_get_child (GTK_VIEWPORT (viewport)), &box))
    return;
  gtk_adjustment_clamp_page (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)),
                             box.origin.y, box.origin.y + box.size.height + 32);
  driver_settle ();
}

void driver_click (const char *path) {
  GtkWidget *widget = driver_find (path);
  xdo (POINTER_AWAY); /* or a tooltip may lie over it, and take the click */
  scroll_into_sight (widget);
  g_assert_true (gtk_widget_is_sensitive (widget) && gtk_widget_get_mapped (widget));
  const double x = GTK_IS_SPIN_BUTTON (widget) ? 10 : gtk_widget_get_width (widget) / 2.0;
  xdo ("%s click --delay 0 1", driver_move (widget, x, gtk_widget_get_height (widget) / 2.0));
}

void driver_set (const char *path, const char *property, int value) {
  g_object_set (driver_find (path), property, value, NULL);
  driver_settle ();
}

void driver_keys (const char *keys) {
  xdo ("windowfocus --sync %lu key %s", id_of (driver_top_window ()), keys);
}

/* GDK gives the focus, since xdotool fails if the window closes meanwhile. */
void driver_hold (const char *key, int repeats, int interval_ms) {
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver_top_window ()));
  gdk_toplevel_focus (GDK_TOPLEVEL (surface), GDK_CURRENT_TIME);
  gdk_display_sync (gdk_display_get_default ());
  xdo ("key --delay 0 --repeat %d --repeat-delay %d %s", repeats, interval_ms, key);
}

void driver_enter (const char *path, const char *text) {
  g_autofree char *quoted = g_shell_quote (text);
  driver_click (path);
  driver_keys ("ctrl+a");
  xdo ("type --delay 0 -- %s", quoted);
  xdo ("key Return");
}

void driver_drag (const char *from, const char *to) {
  xdo ("%s mousedown 1", from);
  xdo ("%s", to);
  xdo ("mouseup 1");
}

void driver_drag_slider (const char *path, double place) {
  GtkRange *range = driver_find (path);
  GdkRectangle track;
  int start = 0, end = 0;
  scroll_into_sight (GTK_WIDGET (range));
  gtk_range_get_range_rect (range, &track);
  gtk_range_get_slider_range (range, &start, &end);
  const double y = track.y + track.height / 2.0, from = (start + end) / 2.0,
               to = track.x + place * track.width;
  xdo (POINTER_AWAY);
  xdo ("%s mousedown 1", driver_move (range, from, y));
  for (int i = 1; i <= SLIDER_MOVES; i++)
    xdo ("%s", driver_move (range, from + (to - from) * i / SLIDER_MOVES, y));
  xdo ("mouseup 1");
}

void driver_act (const char *action, const char *target) {
  g_assert_true (gtk_widget_activate_action (GTK_WIDGET (window), action,
                                             target != NULL ? "s" : NULL, target));
  driver_settle ();
}

void driver_paste (const char *text) {
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), text);
  driver_act ("open.clipboard", NULL);
}

static void on_pasted (GObject *clipboard, GAsyncResult *result, void *text) {
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

char *driver_read_clipboard (void) {
  char *text = NULL;
  gdk_clipboard_read_text_async (gdk_display_get_clipboard (gdk_display_get_default ()), NULL,
                                 on_pasted, &text);
  WAIT_FOR (text != NULL);
  return text;
}

static GSubprocess *start_drag_source (const char *offers) {
  g_autofree char *line =
      g_strdup_printf ("'%s' %s", g_test_get_filename (G_TEST_BUILT, "drag-source", NULL), offers);
  g_auto (GStrv) words = NULL;
  g_assert_true (g_shell_parse_argv (line, NULL, &words, NULL));
  GSubprocess *source =
      g_subprocess_newv ((const char *const *) words, G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL);
  g_assert_nonnull (source);
  driver_run ("await-window --pid %s --name '^Drag source$' windowmove --sync 2500 1700",
              g_subprocess_get_identifier (source));
  return source;
}

static gboolean is_under_a_drag (GtkWidget *widget) {
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_DROP_ACTIVE) != 0;
}

/* The pointer keeps moving until the page has seen the drag, however late that begins. GTK 4.8
 * keeps a drop until the next drag, and warns if its source goes first. The last goes with the
 * display. */
void driver_drop (const char *offers) {
  static GSubprocess *source;
  GtkWidget *tabs = driver_find ("tabs");
  const double x = gtk_widget_get_width (tabs) * 0.6, y = gtk_widget_get_height (tabs) * 0.4;
  const gint64 since = g_get_monotonic_time ();
  g_autoptr (GSubprocess) last_source = source;
  source = start_drag_source (offers);
  xdo ("mousemove 2520 1720 mousedown 1");
  for (int i = 0; !is_under_a_drag (tabs); i++) {
    check_patience (since, "a drag to arrive");
    xdo ("%s", driver_move (tabs, x + i % 2, y));
  }
  if (last_source != NULL)
    g_subprocess_force_exit (last_source);
  xdo ("mouseup 1");
  WAIT_FOR (!is_under_a_drag (tabs));
  xdo ("%s", driver_move (tabs, x + 30, y));
  xdo (POINTER_AWAY);
}

void driver_begin_long_export (const char *path) {
  driver_show ("-p 3 -n 10");
  driver_settle ();
  evo_canvas_fit (driver_find ("canvas"));
  driver_act ("win.export", NULL);
  driver_set ("options/size", "selected", 0);
  driver_enter ("options/scale/scale", "2");
  driver_hurry (TRUE);
  driver_click ("save");
  driver_choose_file (path);
}

static void set_opacity_after_first (GtkWidget *parent, double opacity) {
  for (GtkWidget *child = parent != NULL ? gtk_widget_get_first_child (parent) : NULL;
       child != NULL && (child = gtk_widget_get_next_sibling (child)) != NULL;)
    gtk_widget_set_opacity (child, EVO_IS_COLUMN (child) ? 1 : opacity);
}

/* In each of these the first child is what the others float on. */
void driver_set_floating_opacity (GtkWidget *widget, double opacity) {
  if (!EVO_IS_CANVAS (widget))
    return;
  set_opacity_after_first (gtk_widget_get_ancestor (widget, EVO_TYPE_PAGE_LAYOUT), opacity);
  set_opacity_after_first (gtk_widget_get_ancestor (widget, ADW_TYPE_TOAST_OVERLAY), opacity);
}

Image *driver_photograph (void *widget) {
  const int density = gtk_widget_get_scale_factor (widget);
  g_autofree char *path = g_build_filename (g_getenv ("XDG_RUNTIME_DIR"), "photograph.png", NULL);
  double x = 0, y = 0;
  driver_set_floating_opacity (widget, 0);
  driver_settle ();
  to_surface (widget, &x, &y);
  driver_run ("import -silent -window %lu -crop %dx%d+%.0f+%.0f +repage -strip PNG24:%s",
              id_of (widget), gtk_widget_get_width (widget) * density,
              gtk_widget_get_height (widget) * density, x, y, path);
  driver_set_floating_opacity (widget, 1);
  return image_read (path);
}

EvoGrid *driver_see_cells (EvoCanvas *canvas, const EvoRect *rect) {
  g_autoptr (Image) photograph = driver_photograph (canvas);
  const EvoView *view = evo_canvas_get_view (canvas);
  EvoGrid *grid = evo_grid_new (fmpz_get_ui (&rect->height), fmpz_get_ui (&rect->width));
  /* Off the middle of a large cell, which has its number there. */
  const double pixels = evo_view_get_cell_pixels (view),
               aside = pixels < 9 ? 0 : floor (pixels / 3);
  for (size_t i = 0; i < grid->rows * grid->columns; i++) {
    g_auto (EvoPoint) cell = {0};
    double x = 0, y = 0;
    fmpz_add_ui (&cell.x, &rect->x, i % grid->columns);
    fmpz_add_ui (&cell.y, &rect->y, i / grid->columns);
    evo_view_locate (view, &cell, &x, &y);
    const uint32_t colour = photograph->pixels[(size_t) ceil (y - aside - 1) * photograph->width +
                                               (size_t) ceil (x - aside - 1)];
    while (grid->cells[i] < view->palette->count &&
           view->palette->colours[grid->cells[i]] != colour)
      grid->cells[i]++;
    if (grid->cells[i] == view->palette->count && evo_rounded_cells_suit (view))
      grid->cells[i] = 0; /* a dark tile is tinted, and catches the glow of others */
  }
  return grid;
}
