#include "app/page/evo-page-layout.h"

#define MARGIN 12
#define GAP 8
#define ZOOM_ROOM 56
#define CRAMPED_BELOW 480

/* Beside the picture, the column has a share of the width, within limits that grow with the text.
 */
#define COLUMN_SHARE 0.27
#define NARROWEST_COLUMN_EMS 22
#define WIDEST_COLUMN_EMS 29
#define LEAST_EM 14.5 /* a spin button is no smaller for small text */

/* Under the picture, it has a share of the height. */
#define SHEET_SHARE 0.54
#define TALLEST_SHEET_EMS 30

enum { PICTURE, NOTICES, ZOOM, BUBBLE, COLUMN, PARTS };

struct _EvoPageLayout {
  GtkWidget parent;
  GtkWidget *parts[PARTS];
  EvoColumnPlace place;
  GtkAllocation room; /* of the picture */
  GtkAllocation notices, zoom;
  GdkRectangle anchor;
};

static void evo_page_layout_buildable_init (GtkBuildableIface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE (EvoPageLayout, evo_page_layout, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      evo_page_layout_buildable_init))

static guint arranged_signal;

void evo_page_layout_place_column (EvoPageLayout *self, EvoColumnPlace place) {
  if (place == self->place)
    return;
  self->place = place;
  gtk_widget_set_visible (self->parts[COLUMN], place != EVO_COLUMN_HIDDEN);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

gboolean evo_page_layout_is_upright (EvoPageLayout *self) {
  return self->room.height > self->room.width;
}

gboolean evo_page_layout_is_cramped (EvoPageLayout *self) {
  return self->room.width > 0 && MAX (self->room.width, self->room.height) < CRAMPED_BELOW;
}

int evo_page_layout_get_clearance (EvoPageLayout *self, int width) {
  GtkWidget *widget = GTK_WIDGET (self);
  const gboolean meets_notice =
      self->notices.height > 0 &&
      self->notices.x + self->notices.width > (gtk_widget_get_width (widget) - width) / 2;
  return MAX (gtk_widget_get_height (widget) - (meets_notice ? self->notices.y : self->room.height),
              0);
}

/* GTK repeats the last motion of the pointer after each layout. If an unchanged anchor asked for a
 * new layout, that would never end. */
void evo_page_layout_anchor_bubble (EvoPageLayout *self, GdkRectangle beside) {
  if (gdk_rectangle_equal (&beside, &self->anchor))
    return;
  self->anchor = beside;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

/* A part's natural size within a width of `room`. */
static GtkAllocation measure (GtkWidget *part, int room) {
  GtkAllocation box = {0};
  int least = 0;
  gtk_widget_measure (part, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX (least, MIN (box.width, room));
  gtk_widget_measure (part, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL, NULL);
  return box;
}

/* Returns the part of the layout that the column leaves uncovered. */
static GtkAllocation place_column (EvoPageLayout *self, int width, int height) {
  const double em = MAX (evo_ui_get_em (self->parts[COLUMN]), LEAST_EM);
  const int beside = (int) CLAMP (COLUMN_SHARE * width, NARROWEST_COLUMN_EMS * em,
                                  WIDEST_COLUMN_EMS * em),
            below = (int) MIN (SHEET_SHARE * height, TALLEST_SHEET_EMS * em);
  const gboolean is_sheet = height > width || width < 2 * beside;
  evo_ui_allocate (self->parts[COLUMN], is_sheet ? (GtkAllocation){0, height - below, width, below}
                                                 : (GtkAllocation){0, 0, beside, height});
  if (self->place == EVO_COLUMN_HIDDEN)
    return (GtkAllocation){0, 0, width, height};
  return is_sheet ? (GtkAllocation){0, 0, width, height - below}
                  : (GtkAllocation){beside, 0, width - beside, height};
}

/* The notices and the zoom buttons stand in the lower corners, which a diamond leaves empty. */
static void place_in_corners (EvoPageLayout *self, GtkAllocation clear) {
  GtkAllocation zoom = measure (self->parts[ZOOM], clear.width),
                notices = measure (self->parts[NOTICES], clear.width - MARGIN - ZOOM_ROOM);
  zoom.x = clear.x + clear.width - MARGIN - zoom.width;
  zoom.y = clear.height - MARGIN - zoom.height;
  notices.x = clear.x + MARGIN;
  notices.y = clear.height - MARGIN - notices.height;
  evo_ui_allocate (self->parts[ZOOM], zoom);
  evo_ui_allocate (self->parts[NOTICES], notices);
  self->notices = notices;
  self->zoom = zoom;
}

static void place_bubble (EvoPageLayout *self, GtkAllocation clear) {
  const GdkRectangle *cell = &self->anchor;
  GtkAllocation box = measure (self->parts[BUBBLE], clear.width - 2 * GAP);
  box.x = CLAMP (cell->x, clear.x + GAP, clear.x + MAX (clear.width - GAP - box.width, GAP));
  box.y = cell->y - GAP - box.height;
  if (box.y < GAP)
    box.y = MIN (cell->y + cell->height + 3 * GAP, clear.height - GAP - box.height);
  if (gdk_rectangle_intersect (&box, &self->zoom, NULL))
    box.x = MAX (self->zoom.x - GAP - box.width, clear.x);
  evo_ui_allocate (self->parts[BUBBLE], box);
}

static void evo_page_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline) {
  EvoPageLayout *self = EVO_PAGE_LAYOUT (widget);
  const GtkAllocation clear = place_column (self, width, height);
  self->room = self->place == EVO_COLUMN_DOCKED ? clear : (GtkAllocation){0, 0, width, height};
  g_signal_emit (self, arranged_signal, 0);
  evo_ui_allocate (self->parts[PICTURE], self->room);
  place_in_corners (self, clear);
  place_bubble (self, clear);
}

static void evo_page_layout_add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child,
                                       const char *type) {
  static const char *const types[PARTS] = {"picture", "notices", "zoom", "bubble", "column"};
  for (size_t i = 0; i < PARTS; i++)
    if (g_strcmp0 (type, types[i]) == 0)
      EVO_PAGE_LAYOUT (buildable)->parts[i] = GTK_WIDGET (child);
  gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (buildable));
}

static void evo_page_layout_buildable_init (GtkBuildableIface *interface) {
  interface->add_child = evo_page_layout_add_child;
}

static void evo_page_layout_dispose (GObject *object) {
  evo_ui_unparent_children (GTK_WIDGET (object));
  G_OBJECT_CLASS (evo_page_layout_parent_class)->dispose (object);
}

static void evo_page_layout_class_init (EvoPageLayoutClass *class) {
  G_OBJECT_CLASS (class)->dispose = evo_page_layout_dispose;
  GTK_WIDGET_CLASS (class)->size_allocate = evo_page_layout_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "layout");
  arranged_signal = evo_ui_add_signal (class, "arranged");
}

static void evo_page_layout_init (EvoPageLayout *self) {
  g_object_set (self, "hexpand", TRUE, "vexpand", TRUE, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
}
