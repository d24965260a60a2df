/* How long the main loop is held while the real window is driven.
 *
 * A turn is all that happens between two polls: our callbacks, and GTK's own handling of events.
 * Only GTK's layout and painting are taken out, which without a GPU are most of the time, and
 * the canvas's drawing is then put back. So each figure is an upper bound for any one callback. */
#include "gui/driver.h"
#include "scene/evo-look.h"
#include "scene/kinds/board/evo-board-edits.h"

#define MOVE_MS 16
#define DRAG_SECONDS 4

static struct {
  gint64 start, turn_start, paint_start, painting, longest;
  unsigned frames;
} meter;

static void (*draw_canvas) (GtkWidget *, GtkSnapshot *);
static void (*draw_area) (GtkWidget *, GtkSnapshot *);

static int timed_poll (GPollFD *fds, guint count, int timeout) {
  if (meter.turn_start != 0)
    meter.longest =
        MAX (meter.longest, g_get_monotonic_time () - meter.turn_start - meter.painting);
  const int ready = g_poll (fds, count, timeout);
  meter.turn_start = g_get_monotonic_time ();
  meter.painting = 0;
  return ready;
}

static void timed_draw (GtkWidget *widget, GtkSnapshot *snapshot) {
  const gint64 start = g_get_monotonic_time ();
  draw_canvas (widget, snapshot);
  meter.painting -= g_get_monotonic_time () - start;
}

static gboolean on_clock (GSignalInvocationHint *hint, guint count, const GValue *values,
                          void *starts) {
  if (starts != NULL)
    meter.paint_start = g_get_monotonic_time ();
  else
    meter.painting += g_get_monotonic_time () - meter.paint_start;
  return TRUE;
}

static void count_frame (void) {
  meter.frames++;
}

static void start_measuring (EvoCanvas *canvas) {
  driver_settle ();
  g_signal_connect (canvas, "frame-shown", count_frame, NULL);
  meter.longest = meter.turn_start = meter.frames = 0;
  meter.start = g_get_monotonic_time ();
}

typedef struct {
  const char *what, *scene, *slider, *page;
} Drag;

#define DEEP "-p 4093 -n 1000 --region 4093^999,4093^998,900,700"
static const Drag drags[] = {
    {"p up to 4093, at step 1000", "-p 2 -n 1000", "modulus/scale", "evolve"},
    {"p up to 4093, in a quilt", "-p 3 -n 3 --style quilt --turn", "modulus/scale", "evolve"},
    {"p up to 4093, in stars", "-p 3 -n 3 --style stars", "modulus/scale", "evolve"},
    {"n, zoomed in to step 1000 of p = 4093", DEEP, "steps/scale", "evolve"},
    {"n, in tiles", "-p 3 -n 1000 --style tiles", "steps/scale", "evolve"},
    {"n, in a hexagonal quilt", "-p 3 -n 1000 --stencil hex --style quilt", "steps/scale",
     "evolve"},
    {"p up to 4093, in a relief", "-p 3 -n 3 --style relief --turn", "modulus/scale", "evolve"},
    {"the grain of a quilt", "-p 5 -n 9 --style quilt --turn", "grain_row/grain", "evolve"},
    {"the light on a relief", "-p 5 -n 9 --style relief --turn", "light_row/light", "evolve"},
    {"the power, up to 1296", "-p 3 --power 1000", "power/scale", "evolve"},
    {"the erasures, at step 1000", "-p 3 -n 1000 --erase 1", "erasures/scale", "evolve"},
    {"the layer, up to 728", "-p 3 --layer 700", "layer/scale", "evolve"},
    {"p, on Quiet", "", "modulus/scale", "quiet"},
    {"p, on Curve", "", "modulus/scale", "curve"},
    {"the field, on Curve", "-p 2 --field 2 --wave 0,1", "degree/scale", "curve"},
    {"the waves of a sum over 2^10", "-p 2 --field 10 --wave all --terms 1", "terms/scale",
     "curve"},
    {"the colours, on Board", "", "modulus/scale", "board"},
    {"the colours, on Puzzle", "", "modulus/scale", "puzzle"},
};

static gboolean move_slider (void *data) {
  GtkAdjustment *track = data;
  static unsigned moves;
  const double lower = gtk_adjustment_get_lower (track), upper = gtk_adjustment_get_upper (track);
  gtk_adjustment_set_value (track, lower + (upper - lower) * (++moves * 37 % 100 + 1) / 100);
  return G_SOURCE_CONTINUE;
}

/* It jumps about the whole track, so that nearly every move is to a new value. It skips the very
 * start, where the power's slider would shrink to its first span. */
static void jump_about (const char *slider, const char *what) {
  const guint mover =
      g_timeout_add (MOVE_MS, move_slider, gtk_range_get_adjustment (driver_find (slider)));
  while (g_get_monotonic_time () < meter.start + DRAG_SECONDS * G_TIME_SPAN_SECOND)
    g_main_context_iteration (NULL, TRUE);
  g_source_remove (mover);
  printf ("| dragging %s | %.1f ms | %u |\n", what, (double) meter.longest / 1000,
          meter.frames / DRAG_SECONDS);
}

static void enlarge_window (void) {
  gtk_window_set_default_size (driver_window (), 1920, 1080);
  WAIT_FOR (gtk_widget_get_width (GTK_WIDGET (driver_window ())) > 1800);
}

static void drag (const void *data) {
  const Drag *self = data;
  driver_open (self->scene);
  driver_act ("win.page", self->page);
  enlarge_window ();
  driver_find (self->slider); /* which opens its pane */
  start_measuring (evo_page_get_canvas (driver_page ()));
  jump_about (self->slider, self->what);
}

static void dive (const void *style) {
  g_autofree char *options = g_strconcat ("-p 5 -n 1000 --style ", style, NULL);
  driver_open (options);
  enlarge_window ();
  driver_animate (TRUE);
  start_measuring (evo_page_get_canvas (driver_page ()));
  driver_hurry (TRUE);
  driver_keys ("ctrl+d");
  meter.frames = 0;
  for (meter.start = g_get_monotonic_time ();
       g_get_monotonic_time () < meter.start + DRAG_SECONDS * G_TIME_SPAN_SECOND;)
    g_main_context_iteration (NULL, TRUE);
  printf ("| a dive, in the style %s | %.1f ms | %u |\n", (const char *) style,
          (double) meter.longest / 1000, meter.frames / DRAG_SECONDS);
}

/* The preview is drawn only when it has a new picture. */
static void draw_and_count (GtkWidget *widget, GtkSnapshot *snapshot) {
  draw_area (widget, snapshot);
  meter.frames += widget == driver_lookup ("preview") ? 1 : 0;
}

static void drag_through_movie (void) {
  GtkWidgetClass *area_class = g_type_class_ref (GTK_TYPE_DRAWING_AREA);
  draw_area = area_class->snapshot;
  area_class->snapshot = draw_and_count;
  driver_open ("-p 5 -n 4");
  EvoPage *page = driver_page ();
  driver_act ("win.movie", NULL);
  start_measuring (evo_page_get_canvas (page));
  jump_about ("position", "the place in a 1080p movie");
  area_class->snapshot = draw_area;
}

static void export(void) {
  driver_open ("-p 2 -n 17");
  driver_keys ("ctrl+e");
  driver_set ("options/size", "selected", 0);
  driver_hurry (TRUE);
  driver_click ("save");
  driver_choose_file (scratch_path ("large.png"));
  driver_find ("busy/bar");
  meter.longest = meter.turn_start = 0;
  WAIT_FOR (driver_top_window () == driver_window ());
  printf ("| exporting (2,17) | %.1f ms |  |\n", (double) meter.longest / 1000);
}

static void click_large_board (void) {
  driver_open ("");
  driver_keys ("alt+4");
  EvoCanvas *lights = driver_find ("lights");
  g_autoptr (EvoGrid) noise = random_grid (EVO_MAX_GRID_SIDE, EVO_MAX_GRID_SIDE, 3);
  g_autoptr (EvoPattern) stamp = evo_grid_to_pattern (noise, 3);
  evo_edit_lay (driver_document (), stamp, noise->rows, noise->columns, EVO_WRAP_NONE);
  start_measuring (lights);

  printf (
      "\n| a full 4096×4096 board | from a click to its frame: mean | longest |\n|---|---|---|\n");
  for (int close = 0; close < 2; close++) {
    const int clicks = 20;
    gint64 total = 0, longest = 0;
    for (int i = 0; i < clicks; i++) {
      driver_settle ();
      const gint64 start = g_get_monotonic_time ();
      evo_edit_click (driver_document (), 2000 + i % 5, 2000, 1);
      for (const unsigned frames = meter.frames; meter.frames == frames;)
        g_main_context_iteration (NULL, TRUE);
      total += g_get_monotonic_time () - start;
      longest = MAX (longest, g_get_monotonic_time () - start);
    }
    printf ("| %s | %.1f ms | %.1f ms |\n", close ? "40 pixels a cell" : "all in sight",
            (double) total / clicks / 1000, (double) longest / 1000);
    evo_canvas_go_to (lights, &(EvoPoint){2000, 2000});
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  GtkWidgetClass *canvas_class = g_type_class_ref (EVO_TYPE_CANVAS);
  draw_canvas = canvas_class->snapshot;
  canvas_class->snapshot = timed_draw;
  g_type_class_ref (GDK_TYPE_FRAME_CLOCK);
  g_signal_add_emission_hook (g_signal_lookup ("before-paint", GDK_TYPE_FRAME_CLOCK), 0, on_clock,
                              &meter, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("after-paint", GDK_TYPE_FRAME_CLOCK), 0, on_clock,
                              NULL, NULL);
  g_main_context_set_poll_func (NULL, timed_poll);

  printf ("| while | longest turn of the main loop | frames a second |\n|---|---|---|\n");
  for (size_t i = 0; i < G_N_ELEMENTS (drags); i++) {
    g_autofree char *path = g_strdup_printf ("/drag-%zu", i);
    g_test_add_data_func (path, &drags[i], drag);
  }
  for (const char *const *style = evo_style_names; *style != NULL; style++) {
    g_autofree char *path = g_strconcat ("/dive-", *style, NULL);
    g_test_add_data_func (path, *style, dive);
  }
  g_test_add_func ("/drag-through-movie", drag_through_movie);
  g_test_add_func ("/export", export);
  g_test_add_func ("/click-large-board", click_large_board);
  return g_test_run ();
}
