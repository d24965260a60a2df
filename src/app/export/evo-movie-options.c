#include "app/export/evo-movie-options.h"

#include "app/base/evo-field-row.h"
#include "app/export/evo-framer.h"
#include "app/export/evo-remembered.h"
#include "io/movie/evo-ffmpeg.h"
#include "scene/evo-field-types.h"
#include "scene/evo-scene-build.h"

#define MOST_POWERS 1000 /* a movie starts at most so many before the scene's */
#define MOST_MOVIES 5
#define USUAL_SECONDS 10
#define USUAL_HOLD 1
#define FULL_HD 2 /* in the list of sizes */

/* An entry of the list of movies that can be made. */
typedef struct {
  EvoMovieKind kind;
  gboolean loops;
} Choice;

struct _EvoMovieOptions {
  GtkBox parent;
  AdwComboRow *kind_row, *frame_size, *container;
  EvoFieldRow *seconds, *hold, *labelled;
  EvoFramer *toward;
  GtkWidget *toward_row;

  EvoScene *scene;
  Choice choices[MOST_MOVIES];
  gboolean is_timed; /* by the user; until then a loop takes as long as suits it */
};

G_DEFINE_FINAL_TYPE (EvoMovieOptions, evo_movie_options, GTK_TYPE_BOX)

static guint changed_signal;

#define REMEMBERED(self)                                                                           \
  ((void *const[]){(self)->frame_size, (self)->container, (self)->hold, (self)->labelled, NULL})

static Choice choice_of (EvoMovieOptions *self) {
  return self->choices[adw_combo_row_get_selected (self->kind_row)];
}

/* Sets the step or power at which the movie starts, and returns how many follow it. */
static size_t find_start (EvoMovieOptions *self, fmpz *from) {
  evo_scene_get_moment (self->scene, from);
  const double least = evo_scene_find_field (self->scene, self->scene->kind->swept_field)->least;
  const size_t later =
      MIN (evo_number_clamp (from, MOST_POWERS + (size_t) least) - (size_t) least, MOST_POWERS);
  fmpz_sub_ui (from, from, later);
  return later;
}

void evo_movie_options_fill_job (EvoMovieOptions *self, EvoExportJob *job) {
  static const EvoImageSize sizes[] = {{640, 360},   {1280, 720},  {1920, 1080}, {3840, 2160},
                                       {1080, 1080}, {1080, 1350}, {1080, 1920}};
  const EvoImageSize size = sizes[adw_combo_row_get_selected (self->frame_size)];
  const Choice choice = choice_of (self);
  job->is_movie = TRUE;
  job->scene = evo_scene_copy (self->scene);
  job->scene->chart = NULL;
  job->movie_format = (EvoMovieFormat) adw_combo_row_get_selected (self->container);
  if (choice.loops) {
    evo_scene_set_view (job->scene, NULL);
    evo_rect_clear (&job->scene->region);
  }
  evo_scene_set_size (job->scene, size.width, size.height);
  job->scene->movie = (EvoMovie){.kind = choice.kind};
  if (!choice.loops || self->is_timed)
    evo_field_row_apply (self->seconds, job->scene);
  g_auto (EvoSpot) spot = EVO_SPOT_INIT;
  const gboolean is_aimed =
      choice.loops && choice.kind == EVO_MOVIE_OF_ZOOM && evo_framer_get_spot (self->toward, &spot);
  evo_spot_type.set (&job->scene->toward, &(EvoSpot *){is_aimed ? &spot : NULL});
  evo_field_row_apply (self->labelled, job->scene);
  if (!choice.loops)
    evo_field_row_apply (self->hold, job->scene);
  job->scene->from.given = choice.kind <= EVO_MOVIE_OF_POWER;
  if (job->scene->from.given)
    find_start (self, &job->scene->from.number);
}

static void on_changed (EvoMovieOptions *self) {
  g_signal_emit (self, changed_signal, 0);
}

/* A GIF is hardly compressed, so it starts small. */
static void on_container_chosen (EvoMovieOptions *self) {
  if (adw_combo_row_get_selected (self->container) == EVO_MOVIE_GIF &&
      gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      adw_combo_row_get_selected (self->frame_size) == FULL_HD)
    adw_combo_row_set_selected (self->frame_size, 0);
  on_changed (self);
}

static void on_timed (EvoMovieOptions *self) {
  self->is_timed = TRUE;
  on_changed (self);
}

static void show_seconds (EvoMovieOptions *self, double seconds) {
  evo_ui_show (evo_field_row_get_control (self->seconds), self->seconds, "value", seconds, NULL);
}

void evo_movie_options_show_length (EvoMovieOptions *self, double seconds) {
  if (choice_of (self).loops && !self->is_timed)
    show_seconds (self, seconds);
}

/* Suggests a length: a second for each step, and time for the pauses. */
static void on_kind_chosen (EvoMovieOptions *self) {
  g_auto (fmpz) from = 0;
  const EvoMovieKind kind = choice_of (self).kind;
  const double hold = gtk_spin_button_get_value (evo_field_row_get_control (self->hold));
  double seconds = USUAL_SECONDS;
  if (kind == EVO_MOVIE_OF_STEPS)
    seconds = MIN ((double) find_start (self, &from) + 1, 2 * USUAL_SECONDS) + hold;
  if (kind == EVO_MOVIE_OF_POWER)
    seconds +=
        ceil (log ((double) find_start (self, &from) + 1) / log (self->scene->modulus)) * hold;
  gtk_widget_set_visible (GTK_WIDGET (self->hold), !choice_of (self).loops);
  gtk_widget_set_visible (self->toward_row, choice_of (self).loops && kind == EVO_MOVIE_OF_ZOOM);
  show_seconds (self, seconds);
  self->is_timed = FALSE;
  on_changed (self);
}

static void offer (EvoMovieOptions *self, GtkStringList *titles, const char *title, Choice choice) {
  self->choices[g_list_model_get_n_items (G_LIST_MODEL (titles))] = choice;
  gtk_string_list_append (titles, title);
}

static gboolean is_finite (const EvoScene *scene) {
  g_autoptr (EvoPattern) outline = evo_scene_outline (scene);
  return evo_pattern_get_bounds (outline) != NULL;
}

/* Lists the movies that suit the scene, with the most likely first. */
gboolean evo_movie_options_start (EvoMovieOptions *self, const EvoScene *scene, EvoCanvas *canvas,
                                  GKeyFile *remembered) {
  evo_framer_start (self->toward, canvas, TRUE);
  self->scene = evo_scene_copy (scene);
  evo_spot_type.set (&self->scene->toward, &(EvoSpot *){NULL});
  self->scene->movie = (EvoMovie){.seconds = USUAL_SECONDS, USUAL_HOLD, .labelled = FALSE};
  const EvoMovieKind suggested = evo_scene_get_movie_kind (self->scene);
  g_auto (EvoRect) period = {0};
  const gboolean is_wrapped = evo_scene_get_period (scene, &period) != EVO_WRAP_NONE;
  const gboolean loops = scene->kind->prepare_loop != NULL && !is_wrapped && !scene->lights &&
                         scene->erasures == 0,
                 sweeps = scene->kind->swept_field != NULL && scene->erasures == 0;
  const char *sweep =
      scene->kind->sweep_name != NULL ? _ (scene->kind->sweep_name) : _ ("Counting up");
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  if (!scene->kind->holds_board && (scene->camera != NULL || !evo_rect_is_empty (&scene->region)))
    offer (self, titles, _ ("A zoom to this view"), (Choice){EVO_MOVIE_OF_ZOOM, FALSE});
  if (sweeps && suggested == EVO_MOVIE_OF_POWER)
    offer (self, titles, sweep, (Choice){suggested, FALSE});
  if (loops)
    offer (self, titles, _ ("An endless zoom"), (Choice){EVO_MOVIE_OF_ZOOM, TRUE});
  if (sweeps && suggested == EVO_MOVIE_OF_STEPS)
    offer (self, titles, sweep, (Choice){suggested, FALSE});
  if (loops)
    offer (self, titles, _ ("An endless zoom into a tip"), (Choice){EVO_MOVIE_OF_TIP, TRUE});
  if (suggested != EVO_MOVIE_OF_ZOOM && (scene->kind->holds_board || is_finite (scene)))
    offer (self, titles, _ ("The clicks, one by one"), (Choice){EVO_MOVIE_OF_PLAY, FALSE});
  if (g_list_model_get_n_items (G_LIST_MODEL (titles)) == 0 && scene->kind->holds_board)
    return FALSE;
  if (g_list_model_get_n_items (G_LIST_MODEL (titles)) == 0)
    offer (self, titles, _ ("A zoom to this view"), (Choice){EVO_MOVIE_OF_ZOOM, FALSE});
  evo_ui_show (self->kind_row, self, "model", titles, NULL);
  adw_combo_row_set_selected (self->frame_size, FULL_HD);
  adw_combo_row_set_selected (self->container,
                              evo_ffmpeg_check (NULL) ? EVO_MOVIE_MP4 : EVO_MOVIE_PNG);
  evo_field_rows_show (GTK_WIDGET (self), self->scene, EVO_OUTLET_SCENE);
  evo_remembered_show (remembered, REMEMBERED (self));
  on_kind_chosen (self);
  return TRUE;
}

void evo_movie_options_remember (EvoMovieOptions *self, GKeyFile *remembered) {
  evo_remembered_note (remembered, REMEMBERED (self));
}

static void evo_movie_options_finalize (GObject *object) {
  evo_scene_replace (&EVO_MOVIE_OPTIONS (object)->scene, NULL);
  G_OBJECT_CLASS (evo_movie_options_parent_class)->finalize (object);
}

static void evo_movie_options_class_init (EvoMovieOptionsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_movie_options_finalize;
  g_type_ensure (EVO_TYPE_FRAMER);
  changed_signal = evo_ui_add_signal (class, "changed");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("export/movie-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, kind_row);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, frame_size);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, container);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, seconds);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, hold);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, labelled);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, toward);
  gtk_widget_class_bind_template_child (widget_class, EvoMovieOptions, toward_row);
  gtk_widget_class_bind_template_callback (widget_class, on_timed);
  gtk_widget_class_bind_template_callback (widget_class, on_container_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_kind_chosen);
}

static void evo_movie_options_init (EvoMovieOptions *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_ui_show_whole_choices (self->kind_row);
}
