#include "app/base/evo-ui.h"

#include "app/base/evo-density.h"
#include "report/evo-report.h"

#define LEAST_LETTERED_SIDE 240 /* of a picture with text of the usual size */
#define USUAL_POINTS 11
#define PIXELS_PER_POINT (96.0 / 72)

guint evo_ui_add_signal (void *class, const char *name) {
  return g_signal_new (name, G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

guint evo_ui_add_signal_with (void *class, const char *name) {
  return g_signal_new (name, G_TYPE_FROM_CLASS (class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, G_TYPE_POINTER);
}

void evo_ui_add_actions (GtkWidget *widget, const char *prefix, const GActionEntry *entries,
                         size_t count, void *data) {
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, (int) count, data);
  gtk_widget_insert_action_group (widget, prefix, G_ACTION_GROUP (actions));
}

static void cancel_if_unrooted (GtkWidget *widget, GParamSpec *spec, EvoWorker *worker) {
  if (gtk_widget_get_root (widget) == NULL)
    evo_worker_cancel (worker);
}

EvoWorker *evo_ui_new_worker (const EvoWorkerKind *kind, void *widget) {
  EvoWorker *worker = evo_worker_new (kind, widget);
  g_signal_connect_object (widget, "notify::root", G_CALLBACK (cancel_if_unrooted), worker, 0);
  return worker;
}

void evo_ui_notify (GtkWidget *widget, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *message = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  while (gtk_window_get_transient_for (window) != NULL)
    window = gtk_window_get_transient_for (window);
  gtk_widget_activate_action (GTK_WIDGET (window), "win.notify", "s", message);
}

void evo_ui_notify_error (GtkWidget *widget, const GError *error) {
  g_autofree char *sentence = evo_describe_error (error);
  evo_ui_notify (widget, "%s", sentence);
}

void evo_ui_copy_text (GtkWidget *widget, const char *text, const char *message) {
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  evo_ui_notify (widget, "%s", message);
}

void evo_ui_show (void *control, void *owner, const char *first_property, ...) {
  va_list arguments;
  va_start (arguments, first_property);
  g_signal_handlers_block_matched (control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  g_object_set_valist (control, first_property, arguments);
  g_signal_handlers_unblock_matched (control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  va_end (arguments);
}

void evo_ui_show_number (void *control, void *owner, double value, double least, double most) {
  GtkAdjustment *range = GTK_IS_RANGE (control) ? gtk_range_get_adjustment (control)
                                                : gtk_spin_button_get_adjustment (control);
  g_signal_handlers_block_matched (control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
  gtk_adjustment_configure (range, value, least, most, gtk_adjustment_get_step_increment (range),
                            gtk_adjustment_get_page_increment (range), 0);
  g_signal_handlers_unblock_matched (control, G_SIGNAL_MATCH_DATA, 0, 0, NULL, NULL, owner);
}

void evo_ui_allocate (GtkWidget *child, GtkAllocation box) {
  int least = 0;
  if (!gtk_widget_should_layout (child))
    return;
  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  box.width = MAX (box.width, least);
  gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, box.width, &least, NULL, NULL, NULL);
  box.height = MAX (box.height, least);
  gtk_widget_size_allocate (child, &box, -1);
}

void evo_ui_unparent_children (GtkWidget *widget) {
  while (gtk_widget_get_last_child (widget) != NULL)
    gtk_widget_unparent (gtk_widget_get_last_child (widget));
}

GSimpleAction *evo_ui_find_action (void *map, const char *name) {
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (map), name));
}

gboolean evo_ui_is_switched_on (GtkWidget *widget, const char *action) {
  GtkRoot *window = gtk_widget_get_root (widget);
  g_autoptr (GVariant) state =
      G_IS_ACTION_GROUP (window) ? g_action_group_get_action_state (G_ACTION_GROUP (window), action)
                                 : NULL;
  return state != NULL && g_variant_get_boolean (state);
}

void evo_ui_show_text (GtkLabel *label, const char *text) {
  if (g_strcmp0 (text, gtk_label_get_text (label)) != 0)
    gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

void evo_ui_show_error (GtkLabel *label, const GError *error) {
  g_autofree char *sentence = error != NULL ? evo_describe_error (error) : NULL;
  evo_ui_show_text (label, sentence);
}

/* The focus goes to the button inside a drop-down, which GTK 4.8 names after its class. */
void evo_ui_set_accessible_name (void *widget, const char *name) {
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  if (GTK_IS_DROP_DOWN (widget))
    evo_ui_set_accessible_name (gtk_widget_get_first_child (widget), name);
}

void evo_ui_set_tip (GtkWidget *widget, const char *text) {
  gtk_widget_set_tooltip_text (widget, text);
  evo_ui_set_accessible_name (widget, text);
}

void evo_ui_set_css_class (GtkWidget *widget, const char *name, gboolean wanted) {
  if (wanted)
    gtk_widget_add_css_class (widget, name);
  else
    gtk_widget_remove_css_class (widget, name);
}

guint evo_ui_get_latin_key (guint key, guint code) {
  g_autofree guint *keys = NULL;
  int count = 0;
  if (key == GDK_KEY_KP_Insert || (key >= GDK_KEY_KP_0 && key <= GDK_KEY_KP_9))
    return key == GDK_KEY_KP_Insert ? GDK_KEY_0 : key - GDK_KEY_KP_0 + GDK_KEY_0;
  if (gdk_keyval_to_unicode (key) > G_MAXINT8)
    gdk_display_map_keycode (gdk_display_get_default (), code, NULL, &keys, &count);
  for (int i = 0; i < count; i++)
    if (keys[i] > GDK_KEY_space && keys[i] <= GDK_KEY_asciitilde)
      return gdk_keyval_to_lower (keys[i]);
  return gdk_keyval_to_lower (key);
}

double evo_ui_get_em (GtkWidget *widget) {
  const PangoFontDescription *font =
      pango_context_get_font_description (gtk_widget_get_pango_context (widget));
  const double size = (double) pango_font_description_get_size (font) / PANGO_SCALE;
  return pango_font_description_get_size_is_absolute (font) ? size : size * PIXELS_PER_POINT;
}

double evo_ui_get_text_scale (GtkWidget *widget) {
  const double room = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  return MAX (
      MIN (evo_ui_get_em (widget) / (USUAL_POINTS * PIXELS_PER_POINT), room / LEAST_LETTERED_SIDE),
      1);
}

void evo_ui_set_accessible_description (void *widget, const char *description) {
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void set_up_choice (GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0F, NULL));
}

static void bind_choice (GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

void evo_ui_show_whole_choices (AdwComboRow *row) {
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();
  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  g_object_set (row, "list-factory", factory, "use-subtitle", TRUE, NULL);
}

gboolean evo_ui_arrow_direction (guint key, int *dx, int *dy) {
  *dx = (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
        (key == GDK_KEY_Left || key == GDK_KEY_KP_Left);
  *dy =
      (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up);
  return *dx != 0 || *dy != 0;
}

static void draw_surface (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *image) {
  const double density = evo_ui_get_density (GTK_WIDGET (area));
  evo_ui_use_device_pixels (GTK_WIDGET (area), cr);
  cairo_set_source_surface (
      cr, image, floor ((ceil (width * density) - cairo_image_surface_get_width (image)) / 2),
      floor ((ceil (height * density) - cairo_image_surface_get_height (image)) / 2));
  cairo_paint (cr);
}

void evo_ui_show_surface (GtkDrawingArea *area, cairo_surface_t *image) {
  gtk_drawing_area_set_draw_func (area, image != NULL ? draw_surface : NULL,
                                  cairo_surface_reference (image),
                                  (GDestroyNotify) cairo_surface_destroy);
}

void evo_ui_place_over_column (GtkPopover *popover, GtkWidget *parent) {
  graphene_point_t edge = {0};
  if (!gtk_widget_compute_point (GTK_WIDGET (gtk_widget_get_root (parent)), parent,
                                 &GRAPHENE_POINT_INIT (0, 0), &edge))
    return;
  gtk_popover_set_has_arrow (popover, FALSE);
  gtk_popover_set_position (popover, GTK_POS_RIGHT);
  gtk_popover_set_pointing_to (popover, &(GdkRectangle){(int) edge.x, 0, 1, 1});
}
