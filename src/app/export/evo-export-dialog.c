/* A change of the choices is first checked, which is quick, and then previewed. A change of subject
 * has its figure made before that. */
#include "app/export/evo-export-dialog.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-density.h"
#include "app/base/evo-dialogs.h"
#include "app/base/evo-play-button.h"
#include "app/base/evo-save-as.h"
#include "app/export/evo-image-options.h"
#include "app/export/evo-movie-options.h"
#include "app/export/evo-printing.h"
#include "app/export/evo-remembered.h"
#include "io/movie/evo-ffmpeg.h"
#include "io/movie/evo-frame-files.h"
#include "report/evo-view-report.h"
#include "scene/picture/evo-movie-report.h"
#include "scene/text/evo-scene-file.h"

#define MAX_COPIED_PIXELS 64000000 /* the program that pastes must hold them all */
#define PREVIEW_GRACE_MS 300
#define PLAY_MS 40
#define WIDTH 940
#define HEIGHT 720
#define PREVIEW_SIDE 480
#define ROOM_AROUND_PREVIEW 240 /* for the header, the summary and the buttons */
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

/* What any of the four workers is given. */
typedef struct {
  EvoExportJob job;
  GError *error;
  char *summary;

  double place; /* in a movie */
  int width, height;
  cairo_surface_t *preview;

  /* With neither a path nor a printing, it is written for the clipboard. */
  char *path;
  EvoPrinting *printing;
  cairo_surface_t *page; /* for the printing */
  EvoOutput *output;     /* for the clipboard */
  GKeyFile *remembered;  /* to be saved */
  gboolean may_replace_frames;
  GStrv frames_in_the_way; /* if there are any, nothing was written */
} Task;

static void task_free (void *data) {
  Task *task = data;
  evo_export_job_clear (&task->job);
  g_clear_error (&task->error);
  g_free (task->summary);
  g_clear_pointer (&task->preview, cairo_surface_destroy);
  g_free (task->path);
  if (task->printing != NULL)
    evo_printing_finish (task->printing, NULL);
  g_clear_pointer (&task->page, cairo_surface_destroy);
  g_clear_pointer (&task->output, evo_output_free);
  g_clear_pointer (&task->remembered, g_key_file_unref);
  g_strfreev (task->frames_in_the_way);
  g_free (task);
}

static gboolean is_movie (EvoExportDialog *self) {
  return gtk_stack_get_visible_child (self->tabs) == GTK_WIDGET (self->movie_options);
}

static Task *new_task (EvoExportDialog *self, gboolean of_movie) {
  Task *task = g_new0 (Task, 1);
  task->job = EVO_EXPORT_JOB_INIT;
  evo_figure_set (&task->job.subject, &self->subject);
  if (of_movie)
    evo_movie_options_fill_job (self->movie_options, &task->job);
  else
    evo_image_options_fill_job (self->options, &task->job);
  return task;
}

static void paint_preview (void *data, EvoProgress *progress) {
  Task *task = data;
  task->preview =
      evo_export_job_render_preview (&task->job, task->place, task->width, task->height, progress);
}

static void show_preview (void *task, void *self) {
  evo_ui_show_surface (EVO_EXPORT_DIALOG (self)->preview, ((Task *) task)->preview);
}

static void check (void *data, EvoProgress *progress) {
  Task *task = data;
  EvoExportJob *job = &task->job;
  const gboolean needs_ffmpeg = job->is_movie && job->movie_format != EVO_MOVIE_PNG;
  if ((!needs_ffmpeg || evo_ffmpeg_check (&task->error)) &&
      evo_export_job_prepare (job, progress, &task->error))
    task->summary = job->is_movie
                        ? evo_describe_movie_plan (evo_movie_frames_get_plan (job->frames))
                        : evo_export_describe (&job->figure, job->format);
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

static void on_checked (void *data, void *owner) {
  Task *task = data;
  EvoExportDialog *self = owner;
  const double density = evo_ui_get_density (GTK_WIDGET (self));
  if (task->error != NULL) {
    show_refusal (self, task->error);
    return;
  }
  evo_ui_show_error (self->problem, NULL);
  evo_ui_show_text (self->summary, task->summary);
  self->pixels = (int64_t) task->job.figure.view.width * task->job.figure.view.height;
  offer_buttons (self, TRUE);
  if (self->first_focus != NULL)
    gtk_widget_grab_focus (g_steal_pointer (&self->first_focus));
  if (task->job.is_movie) {
    const EvoMoviePlan *plan = evo_movie_frames_get_plan (task->job.frames);
    self->seconds = (double) plan->frames / plan->fps;
    evo_movie_options_show_length (self->movie_options, self->seconds);
  }
  const Task next = {task->job, .place = gtk_range_get_value (self->position),
                     (int) (gtk_drawing_area_get_content_width (self->preview) * density),
                     (int) (gtk_drawing_area_get_content_height (self->preview) * density)};
  task->job = EVO_EXPORT_JOB_INIT;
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
    evo_worker_submit (self->checker, new_task (self, is_movie (self)));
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

static void make_subject (void *data, EvoProgress *progress) {
  Task *task = data;
  evo_export_job_make_subject (&task->job, progress, &task->error);
}

static void on_subject_made (void *data, void *owner) {
  Task *task = data;
  EvoExportDialog *self = owner;
  self->subject_error = g_steal_pointer (&task->error);
  if (self->subject_error == NULL) {
    evo_image_options_suit (self->options, &task->job.subject);
    evo_figure_set (&self->subject, &task->job.subject);
  }
  refresh (self);
}

static void on_subject_changed (EvoExportDialog *self) {
  evo_figure_clear (&self->subject);
  g_clear_error (&self->subject_error);
  evo_worker_submit (self->maker, new_task (self, FALSE));
  refresh (self);
}

static gboolean find_frames_in_the_way (Task *task) {
  const EvoExportJob *job = &task->job;
  if (!job->is_movie || job->movie_format != EVO_MOVIE_PNG || task->may_replace_frames)
    return FALSE;
  g_auto (GStrv) existing =
      evo_frame_files_list_existing (task->path, evo_movie_frames_get_plan (job->frames)->frames);
  if (existing[0] != NULL)
    task->frames_in_the_way = g_steal_pointer (&existing);
  return task->frames_in_the_way != NULL;
}

static void write_export (void *data, EvoProgress *progress) {
  Task *task = data;
  evo_remembered_save (task->remembered);
  if (!evo_export_job_prepare (&task->job, progress, &task->error) || find_frames_in_the_way (task))
    return;
  if (task->path == NULL && task->printing == NULL)
    task->output = evo_output_new_memory ();
  evo_export_job_write (
      &task->job,
      (EvoDestination){task->path, task->output, task->printing != NULL ? &task->page : NULL},
      progress, &task->error);
}

static void start_writing (EvoExportDialog *self, Task *task) {
  task->remembered = evo_remembered_load ();
  if (task->job.is_movie)
    evo_movie_options_remember (self->movie_options, task->remembered);
  else if (task->printing == NULL)
    evo_image_options_remember (self->options, task->remembered);
  gtk_toggle_button_set_active (self->play, FALSE);
  evo_worker_cancel (self->checker);
  evo_worker_submit (self->writer, task);
  offer_options (self, FALSE);
  offer_buttons (self, FALSE);
}

static gboolean names_a_format (GtkWidget *dialog, const char *path) {
  return evo_export_job_take_format (
      &(EvoExportJob){.is_movie = is_movie (EVO_EXPORT_DIALOG (dialog))}, path);
}

/* An extension that the user typed overrides the chosen format. */
static void save (EvoExportDialog *self, const char *path, gboolean may_replace_frames) {
  Task *task = new_task (self, is_movie (self));
  evo_export_job_take_format (&task->job, path);
  task->path = g_strdup (path);
  task->may_replace_frames = may_replace_frames;
  start_writing (self, task);
}

static void on_file_chosen (GtkWidget *dialog, const char *path) {
  save (EVO_EXPORT_DIALOG (dialog), path, FALSE);
}

static void on_replacing_agreed (GtkWidget *dialog, const char *path) {
  save (EVO_EXPORT_DIALOG (dialog), path, TRUE);
}

static void put_on_clipboard (GtkWidget *dialog, const Task *task) {
  static const char *const types[] = {"image/png", "image/svg+xml", "application/pdf",
                                      "text/plain;charset=utf-8"};
  g_autoptr (GBytes) bytes = evo_output_steal_bytes (task->output);
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes (types[task->job.format], bytes);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (dialog), content);
  evo_ui_notify (dialog, task->job.format == EVO_FORMAT_TIKZ ? _ ("Copied the TikZ code")
                                                             : _ ("Copied the image"));
}

static void tell_of_file (GtkWidget *dialog, const Task *task) {
  g_autofree char *name = g_filename_display_basename (task->path);
  if (task->job.is_movie) {
    g_autofree char *notice =
        evo_describe_saved_movie (&task->job.report, name, task->job.movie_format);
    evo_ui_notify (dialog, "%s", notice);
  } else if (task->job.left_scene_out) {
    evo_ui_notify (dialog, _ ("Exported %s, without its scene: that is over %d KB"), name,
                   EVO_MAX_CARRIED_SCENE >> 10);
  } else {
    evo_ui_notify (dialog, _ ("Exported %s"), name);
  }
}

static void on_written (void *data, void *owner) {
  Task *task = data;
  EvoExportDialog *self = owner;
  if (task->error != NULL || task->frames_in_the_way != NULL) {
    offer_options (self, TRUE);
    offer_buttons (self, TRUE);
    evo_ui_show_error (self->problem, task->error);
    if (task->frames_in_the_way != NULL)
      evo_ui_ask_to_replace (owner, task->path, task->frames_in_the_way, on_replacing_agreed);
    return;
  }
  if (task->path != NULL)
    tell_of_file (owner, task);
  else if (task->printing != NULL)
    evo_printing_finish (g_steal_pointer (&task->printing), task->page);
  else
    put_on_clipboard (owner, task);
  evo_ui_close_soon (owner);
}

static void on_save (EvoExportDialog *self) {
  Task *task = new_task (self, is_movie (self));
  const EvoExportJob *job = &task->job;
  const char *extension =
      job->is_movie ? evo_movie_extensions[job->movie_format] : evo_image_extensions[job->format];
  g_autofree char *stem = job->of_my_scenes ? g_strdup ("my-scenes")
                                            : evo_scene_suggest_name (job->scene),
                  *name = g_strconcat (stem, extension, NULL);
  gtk_toggle_button_set_active (self->play, FALSE);
  evo_ui_save_as (GTK_WIDGET (self), job->is_movie ? _ ("Save the Movie") : _ ("Export Image"),
                  name, names_a_format, on_file_chosen);
  task_free (task);
}

static void on_copy (EvoExportDialog *self) {
  start_writing (self, new_task (self, FALSE));
}

static void on_page_wanted (GtkWindow *dialog, EvoPrinting *printing, unsigned index,
                            EvoPaper paper) {
  Task *task = new_task (EVO_EXPORT_DIALOG (dialog), FALSE);
  task->printing = printing;
  task->job.format = EVO_FORMAT_PDF;
  task->job.keeps_height = FALSE;
  task->job.scene->image.page = paper;
  start_writing (EVO_EXPORT_DIALOG (dialog), task);
}

static void on_print (GtkWindow *self) {
  evo_printing_ask (self, 1, GTK_PAGE_ORIENTATION_PORTRAIT, on_page_wanted);
}

static void on_cancelled (EvoExportDialog *self) {
  evo_worker_cancel (self->writer);
  if (self->subject.view.palette == NULL && self->subject_error == NULL)
    evo_refuse (&self->subject_error,
                _ ("the picture was cancelled; choose what it shows to start again"));
  refresh (self);
}

void evo_export_dialog_present (GtkWindow *parent, const EvoScene *scene, EvoCanvas *canvas,
                                EvoExportPurpose purpose) {
  EvoExportDialog *self = evo_ui_new_dialog (EVO_TYPE_EXPORT_DIALOG, parent, WIDTH, HEIGHT);
  const gboolean narrow = gtk_widget_get_width (GTK_WIDGET (parent)) < WIDTH;
  const int room = gtk_widget_get_height (GTK_WIDGET (parent)) - ROOM_AROUND_PREVIEW;
  g_autoptr (GKeyFile) remembered = evo_remembered_load ();
  g_object_set (self->preview, "content-width", narrow ? NARROW_PREVIEW_WIDTH : PREVIEW_SIDE,
                "content-height",
                narrow ? NARROW_PREVIEW_HEIGHT : CLAMP (room, NARROW_PREVIEW_HEIGHT, PREVIEW_SIDE),
                NULL);
  g_object_set (self->body, "orientation",
                narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL, NULL);
  evo_image_options_start (self->options, scene, canvas, remembered);
  gtk_widget_set_visible (self->switcher,
                          evo_movie_options_start (self->movie_options, scene, canvas, remembered));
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
  static const EvoWorkerKind making = {make_subject, on_subject_made, .free = task_free},
                             checking = {check, on_checked, .free = task_free},
                             previewing = {paint_preview, show_preview, task_free,
                                           .grace_ms = PREVIEW_GRACE_MS},
                             writing = {write_export, on_written, task_free, .saves = TRUE};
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
