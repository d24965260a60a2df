#include "app/evo-page.h"

typedef struct {
  GtkScrolledWindow *scroller;
  GtkWidget *panel, *toolbar;
  AdwBin *footer, *tools, *stage;
  EvoViewControls *controls;
  EvoStatusBar *status_bar;
  GtkWidget *selection_bar;
  GtkLabel *selection_label;
  EvoCanvas *canvas, *selected;
  EvoDive *dive;
  gboolean cruising;
} EvoPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (EvoPage, evo_page, GTK_TYPE_BOX)

enum { PROP_PANEL = 1, PROP_FOOTER, PROP_TOOLS, PROP_STAGE, PROP_DIVING, N_PROPS };
static GParamSpec *properties[N_PROPS];

static EvoPagePrivate *private_of (void *self) {
  return evo_page_get_instance_private (self);
}

EvoCanvas *evo_page_get_canvas (EvoPage *self) {
  const EvoPagePrivate *priv = private_of (self);
  return priv->selected != NULL ? priv->selected : priv->canvas;
}

static void on_selected (EvoPage *self, EvoCanvas *canvas) {
  EvoPagePrivate *priv = private_of (self);
  const EvoRect *rect = evo_canvas_get_selection (canvas);
  priv->selected = evo_rect_is_empty (rect) ? NULL : canvas;
  gtk_widget_set_visible (priv->selection_bar, priv->selected != NULL);
  g_autofree char *rows = evo_number_approximate (&rect->height),
                  *columns = evo_number_approximate (&rect->width);
  g_autofree char *text = g_strdup_printf (_ ("%s × %s cells"), rows, columns);
  gtk_label_set_text (priv->selection_label, text);
}

static void on_deselect (EvoPage *self) {
  evo_canvas_set_selection (evo_page_get_canvas (self), &(EvoRect){0});
}

static void on_pointed (EvoPage *self, EvoCanvas *canvas) {
  if ((gtk_widget_get_state_flags (GTK_WIDGET (canvas)) & GTK_STATE_FLAG_PRELIGHT) != 0)
    evo_status_bar_set_canvas (private_of (self)->status_bar, canvas);
}

void evo_page_add_canvas (EvoPage *self, EvoCanvas *canvas) {
  EvoPagePrivate *priv = private_of (self);
  g_signal_connect_object (canvas, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  if (priv->canvas == NULL)
    evo_page_use_canvas (self, canvas);
}

void evo_page_use_canvas (EvoPage *self, EvoCanvas *canvas) {
  EvoPagePrivate *priv = private_of (self);
  evo_page_stop_dive (self);
  if (priv->selected != NULL && canvas != priv->canvas)
    on_deselect (self);
  priv->canvas = canvas;
  evo_status_bar_set_canvas (priv->status_bar, canvas);
}

EvoStatusBar *evo_page_get_status_bar (EvoPage *self) {
  return private_of (self)->status_bar;
}

EvoViewControls *evo_page_get_controls (EvoPage *self) {
  return private_of (self)->controls;
}

char *evo_page_suggest_name (EvoPage *self) {
  return EVO_PAGE_GET_CLASS (self)->suggest_name (self);
}

void evo_page_show_chrome (EvoPage *self, gboolean panel, gboolean toolbar) {
  gtk_widget_set_visible (private_of (self)->panel, panel);
  gtk_widget_set_visible (private_of (self)->toolbar, toolbar);
}

static void set_cruising (EvoPage *self, gboolean cruising) {
  if (private_of (self)->cruising == cruising)
    return;
  private_of (self)->cruising = cruising;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIVING]);
}

void evo_page_stop_dive (EvoPage *self) {
  g_clear_pointer (&private_of (self)->dive, evo_dive_free);
  set_cruising (self, FALSE);
}

static void on_dive_ended (void *self) {
  evo_page_stop_dive (self);
}

void evo_page_dive (EvoPage *self, EvoDivePace pace) {
  EvoPagePrivate *priv = private_of (self);
  const EvoView *view = evo_canvas_get_view (priv->canvas);
  evo_page_stop_dive (self);
  if (view == NULL)
    return;
  EvoPattern *(*prepare) (EvoPage *) = EVO_PAGE_GET_CLASS (self)->prepare_dive;
  const gboolean cruising = pace == EVO_DIVE_CRUISE;
  g_autoptr (EvoPattern) deepest =
      cruising && prepare != NULL ? prepare (self) : evo_pattern_ref (view->pattern);
  priv->dive = evo_dive_new (priv->canvas, deepest, pace, on_dive_ended, self);
  set_cruising (self, cruising);
}

gboolean evo_page_is_diving (EvoPage *self) {
  return private_of (self)->cruising;
}

static void evo_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean (value, private_of (object)->cruising);
}

static void evo_page_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *spec) {
  const EvoPagePrivate *priv = private_of (object);
  AdwBin *const slots[] = {
      [PROP_FOOTER] = priv->footer, [PROP_TOOLS] = priv->tools, [PROP_STAGE] = priv->stage};
  if (id == PROP_PANEL)
    gtk_scrolled_window_set_child (priv->scroller, g_value_get_object (value));
  else
    adw_bin_set_child (slots[id], g_value_get_object (value));
}

static void evo_page_unmap (GtkWidget *widget) {
  evo_page_stop_dive (EVO_PAGE (widget));
  GTK_WIDGET_CLASS (evo_page_parent_class)->unmap (widget);
}

static void evo_page_class_init (EvoPageClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  object_class->get_property = evo_page_get_property;
  object_class->set_property = evo_page_set_property;
  widget_class->unmap = evo_page_unmap;
  static const char *const slots[] = {[PROP_PANEL] = "panel", "footer", "tools", "stage"};
  for (size_t id = PROP_PANEL; id <= PROP_STAGE; id++)
    properties[id] = g_param_spec_object (slots[id], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_DIVING] = g_param_spec_boolean ("diving", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, scroller);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, footer);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, toolbar);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, tools);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, stage);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, controls);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, status_bar);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, selection_bar);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, selection_label);
  gtk_widget_class_bind_template_callback (widget_class, on_deselect);
}

static void evo_page_init (EvoPage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
