#include "app/evolve/evo-surprise-dialog.h"

#include "app/base/evo-dialogs.h"
#include "app/canvas/evo-thumbnail.h"
#include "app/widgets/evo-style-picker.h"
#include "scene/kinds/evolve/evo-surprise.h"

#define COUNT 12
#define MOST_WIDTH 880
#define MOST_HEIGHT 760
#define SIDE 160
#define NARROW_SIDE 140
#define MOST_DEALS 50 /* that Back can reach */
#define SCENE_KEY "evo-surprise"
#define DEALS_KEY "evo-surprises"

struct _EvoSurpriseDialog {
  AdwWindow parent;
  GtkFlowBox *surprises;
  GtkWidget *earlier_surprises;
  EvoTour *tour;
  EvoScene *like; /* which More goes on from, or NULL */
  EvoWorker *dealer, *painter;
  GPtrArray *deals; /* of arrays of EvoScene, with the one on show last; they outlast the dialog */
};

G_DEFINE_FINAL_TYPE (EvoSurpriseDialog, evo_surprise_dialog, ADW_TYPE_WINDOW)

typedef struct {
  EvoScene *like; /* or NULL */
  GPtrArray *scenes;
} Deal;

static void on_chosen (EvoSurpriseDialog *self, GObject *button) {
  evo_tour_open_alone (self->tour, g_object_get_data (button, SCENE_KEY));
  evo_ui_close_soon (GTK_WINDOW (self));
}

static void deal (EvoSurpriseDialog *self) {
  Deal *job = g_new0 (Deal, 1);
  evo_scene_replace (&job->like, self->like);
  evo_worker_submit (self->dealer, job);
}

static void on_more_like_it (EvoSurpriseDialog *self, GObject *button) {
  evo_scene_replace (&self->like, g_object_get_data (button, SCENE_KEY));
  deal (self);
}

static void hold_scene (EvoSurpriseDialog *self, GtkWidget *button, const EvoScene *scene,
                        GCallback on_clicked) {
  g_object_set_data_full (G_OBJECT (button), SCENE_KEY, evo_scene_ref (scene),
                          (GDestroyNotify) evo_scene_unref);
  g_signal_connect_swapped (button, "clicked", on_clicked, self);
}

static void add_surprise (EvoSurpriseDialog *self, const EvoScene *scene, int side) {
  g_autofree char *text =
      g_strdup_printf (_ ("%s, %u colours"), evo_style_get_title (scene->style), scene->modulus);
  GtkWidget *button = evo_thumbnail_button_new (self->painter, scene, side, text),
            *more = g_object_new (GTK_TYPE_BUTTON, "label", _ ("More Like This"), "name",
                                  "more_like_it", "has-frame", FALSE, NULL),
            *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  hold_scene (self, button, scene, G_CALLBACK (on_chosen));
  hold_scene (self, more, scene, G_CALLBACK (on_more_like_it));
  gtk_widget_add_css_class (more, "more-like-it");
  gtk_box_append (GTK_BOX (box), button);
  gtk_box_append (GTK_BOX (box), more);
  evo_thumbnail_buttons_append (self->surprises, box);
}

static void show_last_deal (EvoSurpriseDialog *self) {
  const GPtrArray *scenes = self->deals->pdata[self->deals->len - 1];
  const int width =
      gtk_widget_get_width (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self))));
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->surprises)) != NULL)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  evo_thumbnail_buttons_clear (self->painter, self->surprises);
  for (guint i = 0; i < scenes->len; i++)
    add_surprise (self, scenes->pdata[i], width < MOST_WIDTH ? NARROW_SIDE : SIDE);
  gtk_widget_set_sensitive (self->earlier_surprises, self->deals->len > 1);
}

static void go_back (EvoSurpriseDialog *self) {
  evo_worker_cancel (self->dealer);
  evo_scene_replace (&self->like, NULL);
  g_ptr_array_remove_index (self->deals, self->deals->len - 1);
  show_last_deal (self);
}

static void make_deal (void *job, EvoProgress *progress) {
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  ((Deal *) job)->scenes = evo_surprises_deal (random, ((Deal *) job)->like, COUNT, progress);
}

static void on_dealt (void *job, void *owner) {
  EvoSurpriseDialog *self = owner;
  if (self->deals->len == MOST_DEALS)
    g_ptr_array_remove_index (self->deals, 0);
  g_ptr_array_add (self->deals, g_steal_pointer (&((Deal *) job)->scenes));
  show_last_deal (self);
}

static void deal_free (void *job) {
  evo_scene_replace (&((Deal *) job)->like, NULL);
  g_clear_pointer (&((Deal *) job)->scenes, g_ptr_array_unref);
  g_free (job);
}

void evo_surprise_dialog_present (GtkWindow *parent, EvoTour *tour) {
  EvoSurpriseDialog *self =
      evo_ui_new_dialog (EVO_TYPE_SURPRISE_DIALOG, parent, MOST_WIDTH, MOST_HEIGHT);
  if (g_object_get_data (G_OBJECT (tour), DEALS_KEY) == NULL)
    g_object_set_data_full (G_OBJECT (tour), DEALS_KEY,
                            g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref),
                            (GDestroyNotify) g_ptr_array_unref);
  self->tour = g_object_ref (tour);
  self->deals = g_object_get_data (G_OBJECT (tour), DEALS_KEY);
  if (self->deals->len > 0)
    show_last_deal (self);
  else
    deal (self);
  gtk_window_present (GTK_WINDOW (self));
}

static void evo_surprise_dialog_dispose (GObject *object) {
  EvoSurpriseDialog *self = EVO_SURPRISE_DIALOG (object);
  g_clear_pointer (&self->dealer, evo_worker_free);
  g_clear_pointer (&self->painter, evo_worker_free);
  g_clear_object (&self->tour);
  evo_scene_replace (&self->like, NULL);
  G_OBJECT_CLASS (evo_surprise_dialog_parent_class)->dispose (object);
}

static void evo_surprise_dialog_class_init (EvoSurpriseDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_surprise_dialog_dispose;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("evolve/surprise-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoSurpriseDialog, surprises);
  gtk_widget_class_bind_template_child (widget_class, EvoSurpriseDialog, earlier_surprises);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
  gtk_widget_class_bind_template_callback (widget_class, deal);
}

static void evo_surprise_dialog_init (EvoSurpriseDialog *self) {
  static const EvoWorkerKind dealing = {make_deal, on_dealt, .free = deal_free};
  self->dealer = evo_ui_new_worker (&dealing, self);
  self->painter = evo_thumbnail_painter_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
}
