/* A change of the choices is first checked, which is quick, and then previewed. A change of subject
 * has its figure made before that. */
#include "app/export/evo-export-dialog.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-density.h"
#include "app/base/evo-dialogs.h"
#include "app/base/evo-play-button.h"
#include "app/base/evo-save-as.h"
#include "app/export/evo-delivery.h"
#include "app/export/evo-image-options.h"
#include "app/export/evo-movie-options.h"
#include "app/export/evo-printing.h"
#include "app/export/evo-remembered.h"
#include "report/evo-view-report.h"
#include "scene/picture/evo-movie-report.h"

#define MAX_COPIED_PIXELS 64000000 /* the program that pastes must hold them all */
#define PREVIEW_GRACE_MS 300
#define PLAY_MS 40
#define WIDTH 940
#define HEIGHT 720
#define PREVIEW_SIDE 480
#define NARROW_PREVIEW_WIDTH 300
#define NARROW_PREVIEW_HEIGHT 200

struct _EvoExportDialog {
  AdwWindow parent;
  GtkStack *tabs;
  EvoImageOptions *options;
  EvoMovieOptions *movie_options;
  GtkDrawingArea *preview;
  GtkRange *position;
  GtkToggleButton *play;
  GtkLabel *summary, *problem;
  GtkWidget *switcher, *body, *transport, *print, *copy, *save;
  EvoBusyBar *busy;

  gboolean has_started;
  EvoFigure subject;      /* not laid out; it has no palette until it is made */
  GError *subject_error;  /* why it could not be made */
  GtkWidget *first_focus; /* for when it is first ready */
  double seconds;         /* of the movie */
  int64_t pixels;         /* of the image that was last checked */
  EvoWorker *maker, *checker, *previewer, *writer;
};

G_DEFINE_FINAL_TYPE (EvoExportDialog, evo_export_dialog, ADW_TYPE_WINDOW)

/* The job of `maker`, `checker` and `previewer`. */
typedef struct {
  EvoOrder order;
  char *summary;
  int64_t pixels;
  double place;
  int width, height;
  cairo_surface_t *preview;
} Trial;

static void trial_free (void *job) {
  Trial *trial = job;
  evo_order_clear (&trial->order);
  g_free (trial->summary);
  g_clear_pointer (&trial->preview, cairo_surface_destroy);
  g_free (trial);
}

static gboolean is_movie (EvoExportDialog *self) {
  return gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->movie_options);
}

static EvoOrder read_order (EvoExportDialog *self, gboolean of_movie) {
  EvoOrder order = EVO_ORDER_INIT;
  evo_figure_set (&order.figure, &self->subject);
  if (of_movie)
    evo_movie_options_fill_order (self->movie_options, &order);
  else
    evo_image_options_fill_order (self->options, &order);
  return order;
}

static void paint_preview (void *job, EvoProgress *progress) {
  Trial *trial = job;
  trial->preview =
      evo_order_render_preview (&trial->order, trial->place, trial->width, trial->height, progress);
}

static void show_preview (void *job, void *self) {
  evo_ui_show_surface (EVO_EXPORT_DIALOG (self)->preview, ((Trial *) job)->preview);
}

static void check (void *job, EvoProgress *progress) {
  Trial *trial = job;
  EvoOrder *order = &trial->order;
  if (!evo_order_prepare (order))
    return;
  trial->summary = order->is_movie
                       ? evo_describe_movie_plan (evo_movie_frames_get_plan (order->frames))
                       : evo_export_describe (&order->figure, order->format);
  trial->pixels =
      order->is_movie ? 0 : (int64_t) order->figure.view.width * order->figure.view.height;
}

static void offer_options (EvoExportDialog *self, gboolean offered) {
  gtk_widget_set_sensitive (self->body, offered);
  gtk_widget_set_sensitive (self->switcher, offered);
}

static void offer_buttons (EvoExportDialog *self, gboolean possible) {
  gtk_widget_set_sensitive (self->save, possible);
  gtk_widget_set_sensitive (self->print, possible);
  gtk_widget_set_sensitive (self->copy, possible && self->pixels <= MAX_COPIED_PIXELS);
}

static void show_refusal (EvoExportDialog *self, const GError *error) {
  evo_ui_show_error (self->problem, error);
  evo_ui_show_text (self->summary, NULL);
  offer_buttons (self, FALSE);
  evo_worker_cancel (self->previewer);
  evo_ui_show_surface (self->preview, NULL);
}

static void on_checked (void *job, void *owner) {
  Trial *trial = job;
  EvoExportDialog *self = owner;
  const double density = evo_ui_get_density (GTK_WIDGET (self));
  if (trial->order.error != NULL) {
    show_refusal (self, trial->order.error);
    return;
  }
  evo_ui_show_error (self->problem, NULL);
  evo_ui_show_text (self->summary, trial->summary);
  self->pixels = trial->pixels;
  offer_buttons (self, TRUE);
  if (self->first_focus != NULL)
    gtk_widget_grab_focus (g_steal_pointer (&self->first_focus));
  self->seconds = trial->order.plan.seconds;
  const Trial next = {trial->order, .place = gtk_range_get_value (self->position),
                      (int) (gtk_drawing_area_get_content_width (self->preview) * density),
                      (int) (gtk_drawing_area_get_content_height (self->preview) * density)};
  trial->order = EVO_ORDER_INIT;
  evo_worker_submit (self->previewer, g_memdup2 (&next, sizeof next));
}

static void refresh (EvoExportDialog *self) {
  if (!self->has_started || evo_worker_is_busy (self->writer))
    return;
  offer_options (self, TRUE);
  gtk_widget_set_visible (self->transport, is_movie (self));
  gtk_widget_set_visible (self->print, !is_movie (self));
  gtk_widget_set_visible (self->copy, !is_movie (self));
  evo_worker_cancel (self->checker);
  if (is_movie (self) || self->subject.view.palette != NULL)
    evo_worker_submit (
        self->checker,
        g_memdup2 (&(Trial){.order = read_order (self, is_movie (self))}, sizeof (Trial)));
  else
    show_refusal (self, self->subject_error);
}

/* Plays the preview at the movie's pace, and skips the frames that there is no time to draw. */
static gboolean play_on (void *owner) {
  EvoExportDialog *self = owner;
  const double place =
      gtk_range_get_value (self->position) + PLAY_MS / 1000.0 / MAX (self->seconds, 1);
  if (evo_worker_is_busy (self->checker) || evo_worker_is_busy (self->previewer))
    evo_ui_show_number (self->position, self, place < 1 ? place : 0, 0, 1);
  else
    gtk_range_set_value (self->position, place < 1 ? place : 0);
  return is_movie (self);
}

static void make_subject (void *job, EvoProgress *progress) {
  evo_order_make_subject (&((Trial *) job)->order, progress);
}

static void on_subject_made (void *job, void *owner) {
  EvoOrder *order = &((Trial *) job)->order;
  EvoExportDialog *self = owner;
  self->subject_error = g_steal_pointer (&order->error);
  if (self->subject_error == NULL) {
    evo_image_options_suit (self->options, &order->figure);
    evo_figure_set (&self->subject, &order->figure);
  }
  refresh (self);
}

static void on_subject_changed (EvoExportDialog *self) {
  evo_figure_clear (&self->subject);
  g_clear_error (&self->subject_error);
  evo_worker_submit (self->maker,
                     g_memdup2 (&(Trial){.order = read_order (self, FALSE)}, sizeof (Trial)));
  refresh (self);
}

/* Takes what the delivery holds. */
static void deliver (EvoExportDialog *self, EvoDelivery delivery) {
  delivery.pdf = -1;
  delivery.remembered = evo_remembered_load ();
  if (is_movie (self))
    evo_movie_options_remember (self->movie_options, delivery.remembered);
  else if (delivery.print_job == NULL)
    evo_image_options_remember (self->options, delivery.remembered);
  gtk_toggle_button_set_active (self->play, FALSE);
  evo_worker_cancel (self->checker);
  evo_worker_submit (self->writer, g_memdup2 (&delivery, sizeof delivery));
  offer_options (self, FALSE);
  offer_buttons (self, FALSE);
}

static const char *get_extension (const EvoOrder *order) {
  return order->is_movie ? evo_movie_extensions[order->movie_format]
                         : evo_image_extensions[order->format];
}

/* An extension that the user typed overrides the chosen format. FALSE if it names none. */
static gboolean take_format (EvoOrder *order, const char *path) {
  if (!order->is_movie)
    return evo_image_format_find (path, &order->format);
  for (EvoMovieFormat format = 0; format < EVO_MOVIE_FORMATS; format++)
    if (evo_path_has_extension (path, evo_movie_extensions[format])) {
      order->movie_format = format;
      return TRUE;
    }
  return FALSE;
}

static gboolean names_a_format (GtkWidget *dialog, const char *path) {
  return take_format (&(EvoOrder){.is_movie = is_movie (EVO_EXPORT_DIALOG (dialog))}, path);
}

static void save (EvoExportDialog *self, const char *path, gboolean may_replace_frames) {
  EvoOrder order = read_order (self, is_movie (self));
  take_format (&order, path);
  deliver (self, (EvoDelivery){order, .path = g_strdup (path), may_replace_frames});
}

static void on_file_chosen (GtkWidget *dialog, const char *path) {
  save (EVO_EXPORT_DIALOG (dialog), path, FALSE);
}

static void on_replacing_agreed (GtkWidget *dialog, const char *path) {
  save (EVO_EXPORT_DIALOG (dialog), path, TRUE);
}

static void on_written (void *job, void *owner) {
  EvoDelivery *delivery = job;
  EvoExportDialog *self = owner;
  if (delivery->order.error == NULL && delivery->frames_in_the_way == NULL) {
    evo_delivery_finish (delivery, owner);
    evo_ui_close_soon (owner);
    return;
  }
  offer_options (self, TRUE);
  offer_buttons (self, TRUE);
  evo_ui_show_error (self->problem, delivery->order.error);
  if (delivery->frames_in_the_way != NULL)
    evo_ui_ask_to_replace (owner, delivery->path, delivery->frames_in_the_way, on_replacing_agreed);
}

static void on_save (EvoExportDialog *self) {
  EvoOrder order = read_order (self, is_movie (self));
  g_autofree char *stem = order.of_my_scenes ? g_strdup ("my-scenes")
                                             : evo_scene_suggest_name (order.scene),
                  *name = g_strconcat (stem, get_extension (&order), NULL);
  gtk_toggle_button_set_active (self->play, FALSE);
  evo_ui_save_as (GTK_WIDGET (self), order.is_movie ? _ ("Save the Movie") : _ ("Export Image"),
                  name, names_a_format, on_file_chosen);
  evo_order_clear (&order);
}

static void on_copy (EvoExportDialog *self) {
  deliver (self, (EvoDelivery){.order = read_order (self, FALSE)});
}

static void on_printer_chosen (GtkWindow *dialog, GObject *print_job, EvoPaper paper) {
  EvoOrder order = read_order (EVO_EXPORT_DIALOG (dialog), FALSE);
  order.format = EVO_FORMAT_PDF;
  order.keeps_height = FALSE;
  order.scene->image.page = paper;
  deliver (EVO_EXPORT_DIALOG (dialog), (EvoDelivery){order, .print_job = print_job});
}

static void on_print (GtkWindow *self) {
  evo_printing_ask (self, on_printer_chosen);
}

static void on_cancelled (EvoExportDialog *self) {
  evo_worker_cancel (self->writer);
  refresh (self);
}

void evo_export_dialog_present (GtkWindow *parent, const EvoScene *scene, EvoCanvas *canvas,
                                EvoExportPurpose purpose) {
  EvoExportDialog *self = evo_ui_new_dialog (EVO_TYPE_EXPORT_DIALOG, parent, WIDTH, HEIGHT);
  const gboolean narrow = gtk_widget_get_width (GTK_WIDGET (parent)) < WIDTH;
  g_autoptr (GKeyFile) remembered = evo_remembered_load ();
  g_object_set (self->preview, "content-width", narrow ? NARROW_PREVIEW_WIDTH : PREVIEW_SIDE,
                "content-height", narrow ? NARROW_PREVIEW_HEIGHT : PREVIEW_SIDE, NULL);
  g_object_set (self->body, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  evo_image_options_start (self->options, scene, canvas, remembered);
  gtk_widget_set_visible (self->switcher,
                          evo_movie_options_start (self->movie_options, scene, remembered));
  if (purpose == EVO_EXPORT_MOVIE && gtk_widget_get_visible (self->switcher))
    gtk_stack_set_visible_child (self->tabs, GTK_WIDGET (self->movie_options));
  if (purpose == EVO_EXPORT_PRINT)
    evo_image_options_choose_page (self->options);
  self->first_focus = purpose == EVO_EXPORT_PRINT ? self->print : self->save;
  gtk_widget_add_css_class (self->first_focus, "suggested-action");
  self->has_started = TRUE;
  on_subject_changed (self);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean evo_export_dialog_close_request (GtkWindow *window) {
  return evo_worker_is_busy (EVO_EXPORT_DIALOG (window)->writer) &&
         evo_ui_ask_before_closing (window);
}

static void evo_export_dialog_unmap (GtkWidget *widget) {
  EvoExportDialog *self = EVO_EXPORT_DIALOG (widget);
  EvoWorker *const workers[] = {self->maker, self->checker, self->previewer, self->writer};
  self->has_started = FALSE;
  gtk_toggle_button_set_active (self->play, FALSE);
  for (size_t i = 0; i < G_N_ELEMENTS (workers); i++)
    evo_worker_cancel (workers[i]);
  GTK_WIDGET_CLASS (evo_export_dialog_parent_class)->unmap (widget);
}

static void evo_export_dialog_finalize (GObject *object) {
  EvoExportDialog *self = EVO_EXPORT_DIALOG (object);
  EvoWorker *const workers[] = {self->maker, self->checker, self->previewer, self->writer};
  for (size_t i = 0; i < G_N_ELEMENTS (workers); i++)
    evo_worker_free (workers[i]);
  evo_figure_clear (&self->subject);
  g_clear_error (&self->subject_error);
  G_OBJECT_CLASS (evo_export_dialog_parent_class)->finalize (object);
}

static void evo_export_dialog_class_init (EvoExportDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_export_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = evo_export_dialog_close_request;
  widget_class->unmap = evo_export_dialog_unmap;
  g_type_ensure (EVO_TYPE_IMAGE_OPTIONS);
  g_type_ensure (EVO_TYPE_MOVIE_OPTIONS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("export/export-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, tabs);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, options);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, movie_options);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, preview);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, position);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, play);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, summary);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, switcher);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, body);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, transport);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, print);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, copy);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, save);
  gtk_widget_class_bind_template_child (widget_class, EvoExportDialog, busy);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void evo_export_dialog_init (EvoExportDialog *self) {
  static const EvoWorkerKind making = {make_subject, on_subject_made, .free = trial_free},
                             checking = {check, on_checked, .free = trial_free},
                             previewing = {paint_preview, show_preview, trial_free,
                                           .grace_ms = PREVIEW_GRACE_MS},
                             writing = {evo_delivery_write, on_written, evo_delivery_free,
                                        .saves = TRUE};
  self->subject = EVO_FIGURE_INIT;
  self->maker = evo_worker_new (&making, self);
  self->checker = evo_worker_new (&checking, self);
  self->previewer = evo_worker_new (&previewing, self);
  self->writer = evo_worker_new (&writing, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_play_button_attach (self->play, PLAY_MS, play_on, self);
  evo_busy_bar_watch (self->busy, self->writer);
  evo_busy_bar_watch (self->busy, self->maker);
  g_signal_connect_swapped (self->busy, "cancelled", G_CALLBACK (on_cancelled), self);
}
