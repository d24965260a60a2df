#include "app/evo-page.h"

typedef struct {
  GtkScrolledWindow *panel;
  GtkWidget *toolbar;
  AdwBin *tools, *stage;
  EvoViewControls *controls;
  EvoStatusBar *status_bar;
  EvoCanvas *canvas;
  EvoDive *dive;
  gboolean cruising;
} EvoPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (EvoPage, evo_page, GTK_TYPE_BOX)

enum { PROP_PANEL = 1, PROP_TOOLS, PROP_STAGE, PROP_DIVING, N_PROPS };
static GParamSpec *properties[N_PROPS];

static EvoPagePrivate *private_of (void *self) {
  return evo_page_get_instance_private (self);
}

EvoCanvas *evo_page_get_canvas (EvoPage *self) {
  return private_of (self)->canvas;
}

void evo_page_set_canvas (EvoPage *self, EvoCanvas *canvas) {
  EvoPagePrivate *priv = private_of (self);
  if (priv->canvas != canvas)
    evo_status_bar_set_canvas (priv->status_bar, canvas);
  priv->canvas = canvas;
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
  gtk_widget_set_visible (GTK_WIDGET (private_of (self)->panel), panel);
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
  if (id == PROP_PANEL)
    gtk_scrolled_window_set_child (private_of (object)->panel, g_value_get_object (value));
  else
    adw_bin_set_child (id == PROP_TOOLS ? private_of (object)->tools : private_of (object)->stage,
                       g_value_get_object (value));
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
  properties[PROP_PANEL] =
      g_param_spec_object ("panel", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_TOOLS] =
      g_param_spec_object ("tools", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_STAGE] =
      g_param_spec_object ("stage", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_DIVING] = g_param_spec_boolean ("diving", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, panel);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, toolbar);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, tools);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, stage);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, controls);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, status_bar);
}

static void evo_page_init (EvoPage *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
