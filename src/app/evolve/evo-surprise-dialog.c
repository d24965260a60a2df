#include "app/evolve/evo-surprise-dialog.h"

#include "app/base/evo-dialogs.h"
#include "app/canvas/evo-thumbnail.h"
#include "scene/kinds/evolve/evo-surprise.h"

#define COUNT 12
#define MOST_WIDTH 880
#define MOST_HEIGHT 760
#define SIDE 184
#define NARROW_SIDE 140
#define SCENE_KEY "evo-surprise"

struct _EvoSurpriseDialog {
  AdwWindow parent;
  GtkFlowBox *surprises;
  EvoTour *tour;
  EvoWorker *painter;
};

G_DEFINE_FINAL_TYPE (EvoSurpriseDialog, evo_surprise_dialog, ADW_TYPE_WINDOW)

static void on_chosen (EvoSurpriseDialog *self, GObject *button) {
  evo_tour_open_alone (self->tour, g_object_get_data (button, SCENE_KEY));
  evo_ui_close_soon (GTK_WINDOW (self));
}

static void deal (EvoSurpriseDialog *self) {
  const char *const words[] = {_ ("Cells"), _ ("Tiles"), _ ("Quilt"), _ ("Stars")};
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  const int width =
      gtk_widget_get_width (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))));
  evo_thumbnail_buttons_clear (self->painter, self->surprises);
  for (int i = 0; i < COUNT; i++) {
    EvoScene *scene = evo_surprise_new (random);
    g_autofree char *text =
        g_strdup_printf (_ ("%s, %u colours"), words[scene->style], scene->modulus);
    GtkWidget *button = evo_thumbnail_buttons_add (self->painter, self->surprises, scene,
                                                   width < MOST_WIDTH ? NARROW_SIDE : SIDE, text);
    g_object_set_data_full (G_OBJECT (button), SCENE_KEY, scene, (GDestroyNotify) evo_scene_unref);
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_chosen), self);
  }
}

void evo_surprise_dialog_present (GtkWindow *parent, EvoTour *tour) {
  EvoSurpriseDialog *self =
      evo_ui_new_dialog (EVO_TYPE_SURPRISE_DIALOG, parent, MOST_WIDTH, MOST_HEIGHT);
  self->tour = g_object_ref (tour);
  deal (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void evo_surprise_dialog_dispose (GObject *object) {
  g_clear_pointer (&EVO_SURPRISE_DIALOG (object)->painter, evo_worker_free);
  g_clear_object (&EVO_SURPRISE_DIALOG (object)->tour);
  G_OBJECT_CLASS (evo_surprise_dialog_parent_class)->dispose (object);
}

static void evo_surprise_dialog_class_init (EvoSurpriseDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_surprise_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/surprise-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSurpriseDialog, surprises);
  gtk_widget_class_bind_template_callback (widget_class, deal);
}

static void evo_surprise_dialog_init (EvoSurpriseDialog *self) {
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
