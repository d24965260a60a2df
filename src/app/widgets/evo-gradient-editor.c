#include "app/widgets/evo-gradient-editor.h"

#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "render/colour/evo-draw.h"
#include "render/figure/evo-legend.h"
#include "scene/evo-look.h"

#include <math.h>

#define MOST_HANDLES 16 /* with the background's */
#define SHADES 128
#define HANDLE_SIDE 26
#define BAR_HEIGHT 26
#define BACKGROUND_ROOM 36 /* left of the bar */
#define LEAST_DRAG 3
#define KEY_PERCENT 2

struct _EvoGradientEditor {
  GtkBox parent;
  GtkOverlay *track;
  GtkDrawingArea *blend;
  GtkWidget *more_stops, *remove_stop, *advice;
  GtkPopover *popover;
  AdwBin *chooser_slot;
  GtkWidget *handles[MOST_HANDLES];

  EvoColouring list; /* it always has places */
  gboolean blends;   /* or else each colour is that of one value, and has no place to choose */
  guint chosen;      /* the stop that is being edited */
  int dragged_from;  /* its place, or −1 */
};

G_DEFINE_FINAL_TYPE (EvoGradientEditor, evo_gradient_editor, GTK_TYPE_BOX)

#define COLOUR(list, i) g_array_index ((list)->listed, EvoColour, i)
#define PLACE(list, i) g_array_index ((list)->places, uint8_t, (i) -1)

static double get_span (EvoGradientEditor *self) {
  return gtk_widget_get_width (GTK_WIDGET (self->track)) - BACKGROUND_ROOM - HANDLE_SIDE;
}

static guint find_handle (EvoGradientEditor *self, GtkWidget *widget) {
  guint i = 0;
  while (i < MOST_HANDLES && widget != self->handles[i] &&
         (widget == NULL || !gtk_widget_is_ancestor (widget, self->handles[i])))
    i++;
  return i;
}

static gboolean place_handle (EvoGradientEditor *self, GtkWidget *handle, GdkRectangle *box) {
  const guint i = find_handle (self, handle);
  const gboolean is_stop = i > 0 && self->list.listed != NULL && i < self->list.listed->len;
  *box = (GdkRectangle){
      is_stop ? BACKGROUND_ROOM + (int) (get_span (self) * PLACE (&self->list, i) / 100) : 0,
      i > 0 ? BAR_HEIGHT - 6 : 0, HANDLE_SIDE, HANDLE_SIDE};
  return TRUE;
}

static void draw_blend (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoGradientEditor *self = data;
  if (self->list.listed == NULL)
    return;
  g_autoptr (EvoPalette) shades = evo_colouring_make_palette (
      &self->list, (EvoCell) MAX (self->list.listed->len, self->blends ? SHADES : 0), 0);
  cairo_translate (cr, BACKGROUND_ROOM + HANDLE_SIDE / 4.0, 0);
  evo_legend_draw_blend (cr, shades, width - BACKGROUND_ROOM - HANDLE_SIDE / 2.0, BAR_HEIGHT);
}

static void draw_handle (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  EvoGradientEditor *self = data;
  const EvoColour colour = COLOUR (&self->list, find_handle (self, GTK_WIDGET (area)));
  cairo_arc (cr, width / 2.0, height / 2.0, HANDLE_SIDE / 2.0 - 5, 0, 2 * G_PI);
  evo_draw_set_colour (cr, colour, 1);
  cairo_fill_preserve (cr);
  evo_draw_outlined (cr, 0xffffff, 1.5);
}

static void show_list (EvoGradientEditor *self) {
  const guint count = self->list.listed->len;
  for (guint i = 0; i < MOST_HANDLES; i++) {
    gtk_widget_set_visible (self->handles[i], i < count && (i == 0 || count <= MOST_HANDLES));
    gtk_widget_queue_draw (gtk_button_get_child (GTK_BUTTON (self->handles[i])));
  }
  if (self->chosen >= count)
    gtk_popover_popdown (self->popover);
  gtk_widget_set_sensitive (self->more_stops, count < MOST_HANDLES);
  gtk_widget_set_visible (self->advice, self->blends);
  gtk_widget_queue_draw (GTK_WIDGET (self->blend));
  gtk_widget_queue_allocate (GTK_WIDGET (self->track));
}

void evo_gradient_editor_show (EvoGradientEditor *self, const EvoScene *scene) {
  evo_theme_list_colours (scene, &self->list);
  const guint stops = self->list.listed->len - 1;
  g_autofree double *along = evo_ramp_place_stops (&COLOUR (&self->list, 1), stops);
  self->blends = evo_scene_get_style (scene) != EVO_STYLE_CELLS || scene->modulus > stops + 1;
  if (!self->blends)
    g_clear_pointer (&self->list.places, g_array_unref);
  for (guint i = self->list.places != NULL ? stops : 0; i < stops; i++)
    evo_colouring_add_place (
        &self->list, (unsigned) llround (100 * (self->blends ? along[i] : (i + 0.5) / stops)));
  show_list (self);
}

/* The arrays may be shared with scenes, so an edit starts by copying them. */
static EvoColouring *begin_edit (EvoGradientEditor *self) {
  g_autoptr (GArray) listed = g_array_copy (self->list.listed),
                     places = g_array_copy (self->list.places);
  evo_colouring_set (&self->list, &(EvoColouring){.listed = listed, places});
  return &self->list;
}

static void commit (EvoGradientEditor *self) {
  g_auto (EvoColouring) edited = {0};
  evo_colouring_set (&edited, &(EvoColouring){.listed = self->list.listed,
                                              self->blends ? self->list.places : NULL});
  show_list (self);
  evo_page_set_colouring (self, &edited);
}

/* A stop does not pass its neighbours. */
static void move_stop (EvoGradientEditor *self, guint i, double percent) {
  const EvoColouring *list = &self->list;
  const int least = i > 1 ? PLACE (list, i - 1) : 0,
            most = i + 1 < list->listed->len ? PLACE (list, i + 1) : 100;
  const uint8_t place = (uint8_t) CLAMP (llround (percent), least, most);
  if (place == PLACE (list, i))
    return;
  PLACE (begin_edit (self), i) = place;
  commit (self);
}

static void on_drag_begun (EvoGradientEditor *self, double x, double y) {
  const guint i =
      find_handle (self, gtk_widget_pick (GTK_WIDGET (self->track), x, y, GTK_PICK_DEFAULT));
  self->dragged_from = self->blends && i > 0 && i < MOST_HANDLES ? PLACE (&self->list, i) : -1;
  self->chosen = i;
}

static void on_dragged (EvoGradientEditor *self, double dx, double dy, GtkGesture *gesture) {
  if (self->dragged_from < 0 || self->chosen >= self->list.listed->len)
    return;
  if (fabs (dx) >= LEAST_DRAG) /* which keeps the handle from being clicked */
    gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (gtk_gesture_get_sequence_state (
          gesture, gtk_gesture_single_get_current_sequence (GTK_GESTURE_SINGLE (gesture))) ==
      GTK_EVENT_SEQUENCE_CLAIMED)
    move_stop (self, self->chosen, self->dragged_from + 100 * dx / get_span (self));
}

static gboolean on_key (EvoGradientEditor *self, guint key) {
  const guint i = find_handle (self, gtk_widget_get_focus_child (GTK_WIDGET (self->track)));
  int dx = 0, dy = 0;
  if (!self->blends || i == 0 || i == MOST_HANDLES || !evo_ui_arrow_direction (key, &dx, &dy) ||
      dx == 0)
    return GDK_EVENT_PROPAGATE;
  move_stop (self, i, PLACE (&self->list, i) + KEY_PERCENT * dx);
  return GDK_EVENT_STOP;
}

static void on_colour_changed (EvoGradientEditor *self, GParamSpec *spec,
                               GtkColorChooser *chooser) {
  GdkRGBA rgba;
  gtk_color_chooser_get_rgba (chooser, &rgba);
  if (self->chosen >= self->list.listed->len)
    return;
  COLOUR (begin_edit (self), self->chosen) = evo_colour_from_rgba (&rgba);
  commit (self);
}

/* The chooser is slow to make, so it waits until it is wanted. */
static void on_handle_clicked (EvoGradientEditor *self, GtkWidget *handle) {
  self->chosen = find_handle (self, handle);
  const GdkRGBA rgba = evo_colour_to_rgba (COLOUR (&self->list, self->chosen));
  if (adw_bin_get_child (self->chooser_slot) == NULL) {
    adw_bin_set_child (self->chooser_slot,
                       g_object_new (GTK_TYPE_COLOR_CHOOSER_WIDGET, "show-editor", TRUE,
                                     "use-alpha", FALSE, "name", "stop_colour", NULL));
    g_signal_connect_swapped (adw_bin_get_child (self->chooser_slot), "notify::rgba",
                              G_CALLBACK (on_colour_changed), self);
  }
  evo_ui_show (adw_bin_get_child (self->chooser_slot), self, "rgba", &rgba, NULL);
  gtk_widget_set_visible (self->remove_stop, self->chosen > 0 && self->list.listed->len > 2);
  evo_ui_place_over_column (self->popover, GTK_WIDGET (self));
  gtk_popover_popup (self->popover);
}

static void on_remove (EvoGradientEditor *self) {
  EvoColouring *list = begin_edit (self);
  gtk_popover_popdown (self->popover);
  if (self->chosen == 0 || self->chosen >= list->listed->len || list->listed->len <= 2)
    return;
  g_array_remove_index (list->listed, self->chosen);
  g_array_remove_index (list->places, self->chosen - 1);
  commit (self);
}

/* The new stop halves the widest gap, in a colour that is lighter or darker than what was there. */
static void on_more (EvoGradientEditor *self) {
  EvoColouring *list = begin_edit (self);
  guint after = 1;
  for (guint i = 2; i + 1 < list->listed->len; i++)
    if (PLACE (list, i + 1) - PLACE (list, i) > PLACE (list, after + 1) - PLACE (list, after))
      after = i;
  const gboolean is_last = after + 1 == list->listed->len;
  const EvoColour colour =
      evo_colour_mix (COLOUR (list, after), evo_colour_ink (COLOUR (list, after)), 128);
  const uint8_t place =
      (uint8_t) (is_last ? 100 : (PLACE (list, after) + PLACE (list, after + 1)) / 2);
  g_array_insert_val (list->listed, after + 1, colour);
  g_array_insert_val (list->places, after, place);
  commit (self);
}

static void on_reverse (EvoGradientEditor *self) {
  g_auto (EvoColouring) old = {0};
  evo_colouring_set (&old, &self->list);
  EvoColouring *list = begin_edit (self);
  for (guint i = 1; i < list->listed->len; i++) {
    COLOUR (list, i) = COLOUR (&old, list->listed->len - i);
    PLACE (list, i) = (uint8_t) (100 - PLACE (&old, list->listed->len - i));
  }
  commit (self);
}

static void evo_gradient_editor_finalize (GObject *object) {
  evo_colouring_clear (&EVO_GRADIENT_EDITOR (object)->list);
  G_OBJECT_CLASS (evo_gradient_editor_parent_class)->finalize (object);
}

static void evo_gradient_editor_class_init (EvoGradientEditorClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_gradient_editor_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("widgets/gradient-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, track);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, blend);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, more_stops);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, remove_stop);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, advice);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, popover);
  gtk_widget_class_bind_template_child (widget_class, EvoGradientEditor, chooser_slot);
  gtk_widget_class_bind_template_callback (widget_class, place_handle);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_begun);
  gtk_widget_class_bind_template_callback (widget_class, on_dragged);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_remove);
  gtk_widget_class_bind_template_callback (widget_class, on_more);
  gtk_widget_class_bind_template_callback (widget_class, on_reverse);
}

static void evo_gradient_editor_init (EvoGradientEditor *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->blend, draw_blend, self, NULL);
  for (unsigned i = 0; i < MOST_HANDLES; i++) {
    g_autofree char *title =
                        i == 0 ? g_strdup (_ ("Background")) : g_strdup_printf (_ ("Colour %u"), i),
                    *name = g_strdup_printf ("stop%u", i);
    GtkWidget *disc = gtk_drawing_area_new ();
    gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (disc), draw_handle, self, NULL);
    self->handles[i] = g_object_new (GTK_TYPE_BUTTON, "child", disc, "has-frame", FALSE, "name",
                                     name, "visible", FALSE, NULL);
    gtk_widget_add_css_class (self->handles[i], "stop");
    evo_ui_set_tip (self->handles[i], title);
    g_signal_connect_swapped (self->handles[i], "clicked", G_CALLBACK (on_handle_clicked), self);
    gtk_overlay_add_overlay (self->track, self->handles[i]);
  }
}
