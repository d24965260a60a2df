#include "app/learn/evo-gallery.h"

#include "app/canvas/evo-thumbnail.h"

#include <math.h>

#define WIDTH 144 /* two fit side by side on a phone */
#define HEIGHT 112
#define MOST_IN_A_ROW 12

static graphene_point_t locate (GtkWidget *tile) {
  graphene_point_t corner = {0};
  const gboolean found = gtk_widget_compute_point (tile, GTK_WIDGET (gtk_widget_get_root (tile)),
                                                   &GRAPHENE_POINT_INIT (0, 0), &corner);
  return found ? corner : GRAPHENE_POINT_INIT (0, 0);
}

/* The tile in the next row, up or down, that is most nearly in line. At an end, the same tile. */
static guint find_in_next_row (GPtrArray *tiles, guint from, int direction) {
  const graphene_point_t start = locate (tiles->pdata[from]);
  graphene_point_t best = start;
  guint found = from;
  for (int i = (int) from + direction; i >= 0 && i < (int) tiles->len; i += direction) {
    const graphene_point_t here = locate (tiles->pdata[i]);
    if (found != from && here.y != best.y)
      break;
    if (here.y != start.y &&
        (found == from || fabsf (here.x - start.x) < fabsf (best.x - start.x))) {
      best = here;
      found = (guint) i;
    }
  }
  return found;
}

/* A flow box's own keys would stop at the end of its section. */
static gboolean on_key (GtkEventController *keys, guint key, guint code, GdkModifierType held,
                        GPtrArray *tiles) {
  GtkWidget *gallery = gtk_event_controller_get_widget (keys);
  int dx = 0, dy = 0;
  guint index = 0;
  if (!evo_ui_arrow_direction (key, &dx, &dy) ||
      !g_ptr_array_find (tiles, gtk_root_get_focus (gtk_widget_get_root (gallery)), &index))
    return GDK_EVENT_PROPAGATE;
  if (gtk_widget_get_direction (gallery) == GTK_TEXT_DIR_RTL)
    dx = -dx;
  index = dy != 0 ? find_in_next_row (tiles, index, dy)
                  : (guint) CLAMP ((int) index + dx, 0, (int) tiles->len - 1);
  gtk_widget_grab_focus (tiles->pdata[index]);
  return GDK_EVENT_STOP;
}

static GtkWidget *make_label (const char *text, const char *style) {
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                    "xalign", 0.0F, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class (label, style);
  return label;
}

GtkFlowBox *evo_gallery_add_section (GtkBox *gallery, const char *heading) {
  GtkWidget *section =
      g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                    "max-children-per-line", MOST_IN_A_ROW, NULL);
  gtk_box_append (gallery, make_label (heading, "title-3"));
  gtk_box_append (gallery, section);
  return GTK_FLOW_BOX (section);
}

GtkWidget *evo_gallery_add_tile (GtkFlowBox *section, EvoWorker *painter, const EvoScene *scene,
                                 const char *title, const char *subtitle) {
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "halign",
                                 GTK_ALIGN_CENTER, NULL),
            *tile = g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, NULL);
  g_autofree char *name = g_strjoin (": ", title, subtitle, NULL);
  gtk_box_append (GTK_BOX (box), evo_thumbnail_new (painter, scene, WIDTH, HEIGHT));
  gtk_box_append (GTK_BOX (box), make_label (title, "heading"));
  if (subtitle != NULL)
    gtk_box_append (GTK_BOX (box), make_label (subtitle, "subtitle"));
  evo_ui_set_accessible_name (tile, name);
  evo_thumbnail_buttons_append (section, tile);
  return tile;
}

/* A title such as "Figure 4: diamonds" takes two lines, so that the numbers can be scanned. */
static GtkWidget *add_entry (GtkFlowBox *section, const EvoEntry *entry, size_t index,
                             EvoWorker *painter) {
  g_auto (GStrv) parts = g_strsplit (entry->title, ": ", 2);
  GtkWidget *tile = evo_gallery_add_tile (section, painter, entry->scene, parts[0], parts[1]);
  gtk_widget_set_tooltip_text (tile, entry->note);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "u", (guint) index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "library.example");
  evo_ui_set_accessible_description (tile, entry->note);
  return tile;
}

GtkWidget *evo_gallery_new (const EvoCollection *collection, EvoWorker *painter) {
  GtkWidget *gallery = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkEventController *keys = gtk_event_controller_key_new ();
  GPtrArray *tiles = g_ptr_array_new ();
  GtkFlowBox *section = NULL;
  for (size_t i = 0; i < collection->count; i++) {
    const EvoEntry *entry = &collection->entries[i];
    if (section == NULL || entry->section != NULL)
      section = evo_gallery_add_section (GTK_BOX (gallery), entry->section);
    g_ptr_array_add (tiles, add_entry (section, entry, i, painter));
  }
  g_object_set_data_full (G_OBJECT (keys), "evo-tiles", tiles, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key), tiles);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_widget_add_controller (gallery, keys);
  gtk_widget_add_css_class (gallery, "scene-gallery");
  return gallery;
}
