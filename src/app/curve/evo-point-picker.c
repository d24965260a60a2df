#include "app/curve/evo-point-picker.h"

#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "render/colour/evo-draw.h"
#include "report/evo-curve-report.h"

/* The word joiners keep a line from breaking inside a fraction. */
#define EQUATION "1 + a + 1/\u2060a + b + 1/\u2060b = 0"

struct _EvoPointPicker {
  GtkBox parent;
  GtkDrawingArea *plot;
  GtkLabel *equation, *sum;

  EvoGroup *group;
  EvoClock *clock;
  gboolean shows_clock;
  GArray *summed;
  EvoProjective chosen, previous;
  double progress;
  const EvoSymmetry *turning;
};

G_DEFINE_FINAL_TYPE (EvoPointPicker, evo_point_picker, GTK_TYPE_BOX)

static guint picked_signal;

EvoCurvePlot evo_point_picker_get_plot (EvoPointPicker *self) {
  GtkWidget *plot = GTK_WIDGET (self->plot);
  const double scale = evo_ui_get_text_scale (plot);
  return (EvoCurvePlot){self->group,
                        self->shows_clock ? self->clock : NULL,
                        (int) (gtk_widget_get_width (plot) / scale),
                        (int) (gtk_widget_get_height (plot) / scale),
                        evo_theme_get_scheme (&evo_page_get_scene (self)->colouring)->zero,
                        self->summed,
                        self->chosen,
                        self->previous,
                        self->progress,
                        self->turning};
}

static void draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *self) {
  const EvoCurvePlot plot = evo_point_picker_get_plot (self);
  const double scale = evo_ui_get_text_scale (GTK_WIDGET (area));
  evo_draw_set_colour (cr, plot.background, 1);
  cairo_paint (cr);
  cairo_scale (cr, scale, scale);
  if (plot.group != NULL)
    evo_curve_plot_draw (&plot, cr);
}

static void pick (EvoPointPicker *self, EvoProjective point) {
  g_signal_emit (self, picked_signal, 0, &point);
}

static void on_pressed (EvoPointPicker *self, int count, double x, double y) {
  const EvoCurvePlot plot = evo_point_picker_get_plot (self);
  const double scale = evo_ui_get_text_scale (GTK_WIDGET (self->plot));
  gtk_widget_grab_focus (GTK_WIDGET (self->plot));
  if (plot.group != NULL)
    pick (self, evo_curve_plot_pick (&plot, x / scale, y / scale));
}

/* The arrows go through the points in order. */
static gboolean on_key (EvoPointPicker *self, guint key) {
  int dx = 0, dy = 0;
  if (!evo_ui_arrow_direction (key, &dx, &dy) || self->group == NULL || self->group->count == 0)
    return GDK_EVENT_PROPAGATE;
  const EvoGroupPoint *point = evo_group_find (self->group, self->chosen);
  const ptrdiff_t count = (ptrdiff_t) self->group->count,
                  index = point != NULL ? point - self->group->points + dx - dy : 0;
  pick (self, self->group->points[(index + count) % count].at);
  return GDK_EVENT_STOP;
}

static void forget_group (EvoPointPicker *self) {
  g_clear_pointer (&self->group, evo_group_unref);
  g_clear_pointer (&self->clock, g_free);
  g_clear_pointer (&self->summed, g_array_unref);
}

void evo_point_picker_set_group (EvoPointPicker *self, EvoGroup *group, EvoClock *clock) {
  const size_t stride = evo_curve_plot_get_stride (group);
  g_autofree char *field = evo_name_field (group->fq),
                  *equation = g_strdup_printf ("%s, %s", EQUATION, field);
  if (stride > 1)
    evo_text_add (&equation, " · ", _ ("one point in %zu is drawn"), stride);
  gtk_label_set_text (self->equation, equation);
  forget_group (self);
  self->group = evo_group_ref (group);
  self->clock = clock;
}

void evo_point_picker_show (EvoPointPicker *self, GArray *summed, gboolean shows_clock,
                            EvoProjective previous, EvoProjective chosen, const char *sum) {
  g_clear_pointer (&self->summed, g_array_unref);
  self->summed = summed;
  self->shows_clock = shows_clock;
  self->chosen = chosen;
  self->previous = previous;
  gtk_label_set_text (self->sum, sum);
  evo_ui_set_accessible_name (self->plot, sum);
  evo_point_picker_set_progress (self, 1, NULL);
}

void evo_point_picker_set_progress (EvoPointPicker *self, double progress,
                                    const EvoSymmetry *turning) {
  self->progress = progress;
  self->turning = turning;
  gtk_widget_queue_draw (GTK_WIDGET (self->plot));
}

static void evo_point_picker_finalize (GObject *object) {
  forget_group (EVO_POINT_PICKER (object));
  G_OBJECT_CLASS (evo_point_picker_parent_class)->finalize (object);
}

static void evo_point_picker_class_init (EvoPointPickerClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_point_picker_finalize;
  picked_signal = evo_ui_add_signal_with (class, "picked");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("curve/point-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoPointPicker, plot);
  gtk_widget_class_bind_template_child (widget_class, EvoPointPicker, sum);
  gtk_widget_class_bind_template_child (widget_class, EvoPointPicker, equation);
  gtk_widget_class_bind_template_callback (widget_class, on_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void evo_point_picker_init (EvoPointPicker *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->plot, draw, self, NULL);
}
