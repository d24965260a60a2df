#include "app/canvas/evo-thumbnail.h"

#include "app/base/evo-density.h"
#include "app/base/evo-theme.h"
#include "render/colour/evo-draw.h"
#include "scene/picture/evo-scene-figure.h"

#define SCENE_KEY "evo-scene"
#define SETTLE_MS 120
#define MARGIN 6
#define OVERSAMPLING 3

typedef struct {
  GtkDrawingArea *area; /* weak, and only for the main thread */
  EvoScene *scene;
  int width, height, margin; /* in device pixels */
  cairo_surface_t *picture;
} Painting;

static void paint (void *job, EvoProgress *progress) {
  Painting *painting = job;
  EvoScene *scene = painting->scene;
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  const int margin = scene->camera != NULL || !evo_rect_is_empty (&scene->region) || scene->turned
                         ? 0
                         : painting->margin;
  const int width = OVERSAMPLING * (painting->width - 2 * margin),
            height = OVERSAMPLING * (painting->height - 2 * margin);
  g_clear_pointer (&scene->caption, g_free);
  scene->beside = EVO_BESIDE_NOTHING;
  scene->from.given = FALSE;
  scene->image = (EvoImage){.size = scene->image.size, .shape = scene->image.shape};
  evo_scene_set_size (scene, width, height);
  if (!evo_scene_make_figure (scene, &figure, progress, NULL) ||
      !evo_scene_lay_out_figure (scene, EVO_FORMAT_PNG, &figure, NULL))
    return;
  g_autoptr (cairo_surface_t) large =
      evo_figure_render_preview (&figure, FALSE, width, height, progress);
  if (large == NULL)
    return;
  painting->picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, painting->width, painting->height);
  g_autoptr (cairo_t) cr = cairo_create (painting->picture);
  evo_draw_set_colour (cr, figure.view.palette->colours[0], 1);
  cairo_paint (cr);
  cairo_translate (cr, painting->width / 2.0, painting->height / 2.0);
  cairo_scale (cr, 1.0 / OVERSAMPLING, 1.0 / OVERSAMPLING);
  cairo_set_source_surface (cr, large, -cairo_image_surface_get_width (large) / 2.0,
                            -cairo_image_surface_get_height (large) / 2.0);
  cairo_paint (cr);
}

static void on_painted (void *job, void *unused) {
  const Painting *painting = job;
  if (painting->area != NULL)
    evo_ui_show_surface (painting->area, painting->picture);
}

static void painting_free (void *job) {
  Painting *painting = job;
  g_clear_weak_pointer (&painting->area);
  evo_scene_unref (painting->scene);
  g_clear_pointer (&painting->picture, cairo_surface_destroy);
  g_free (painting);
}

EvoWorker *evo_thumbnail_painter_new (void) {
  static const EvoWorkerKind kind = {paint, on_painted, painting_free, .keeps_all = TRUE};
  return evo_worker_new (&kind, NULL);
}

EvoWorker *evo_thumbnail_repainter_new (void *widget) {
  static const EvoWorkerKind kind = {paint, on_painted, painting_free, .delay_ms = SETTLE_MS};
  return evo_ui_new_worker (&kind, widget);
}

void evo_thumbnail_paint (GtkDrawingArea *area, EvoWorker *painter, const EvoScene *scene) {
  const double density = evo_ui_get_density (GTK_WIDGET (area));
  Painting *painting = g_new (Painting, 1);
  *painting = (Painting){.scene = evo_theme_settle_scene (scene),
                         (int) ceil (gtk_drawing_area_get_content_width (area) * density),
                         (int) ceil (gtk_drawing_area_get_content_height (area) * density),
                         (int) (MARGIN * density)};
  g_set_weak_pointer (&painting->area, area);
  evo_worker_submit (painter, painting);
}

static void on_mapped (GtkDrawingArea *area, EvoWorker *painter) {
  g_autoptr (EvoScene) scene = g_object_steal_data (G_OBJECT (area), SCENE_KEY);
  if (scene != NULL)
    evo_thumbnail_paint (area, painter, scene);
}

GtkWidget *evo_thumbnail_new (EvoWorker *painter, const EvoScene *scene, int width, int height) {
  GtkWidget *area =
      g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", width, "content-height", height,
                    "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, "overflow",
                    GTK_OVERFLOW_HIDDEN, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_add_css_class (area, "scene-thumbnail");
  if (scene != NULL)
    g_object_set_data_full (G_OBJECT (area), SCENE_KEY, evo_scene_ref (scene),
                            (GDestroyNotify) evo_scene_unref);
  g_signal_connect_object (area, "map", G_CALLBACK (on_mapped), painter, 0);
  return area;
}

GtkWidget *evo_thumbnail_button_new (EvoWorker *painter, const EvoScene *scene, int side,
                                     const char *words) {
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0),
            *button = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  gtk_box_append (GTK_BOX (box), evo_thumbnail_new (painter, scene, side, side));
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "label", words, "ellipsize",
                                               PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  evo_ui_set_accessible_name (button, words);
  return button;
}

/* Page Up and Page Down are left to whatever scrolls the box. The box's own handling stops at its
 * last row, and divides by zero if the key comes before the first layout. */
static gboolean on_move_cursor (GtkFlowBox *box, GtkMovementStep step) {
  if (step == GTK_MOVEMENT_PAGES)
    g_signal_stop_emission_by_name (box, "move-cursor");
  return GDK_EVENT_PROPAGATE;
}

void evo_thumbnail_buttons_append (GtkFlowBox *box, GtkWidget *child) {
  if (g_signal_handler_find (box, G_SIGNAL_MATCH_FUNC, 0, 0, NULL, on_move_cursor, NULL) == 0)
    g_signal_connect (box, "move-cursor", G_CALLBACK (on_move_cursor), NULL);
  gtk_flow_box_append (
      box, g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", child, "focusable", FALSE, NULL));
}

void evo_thumbnail_buttons_clear (EvoWorker *painter, GtkFlowBox *box) {
  evo_worker_cancel (painter);
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child (GTK_WIDGET (box))) != NULL;)
    gtk_flow_box_remove (box, child);
}
