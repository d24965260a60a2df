#include "app/export/evo-image-options.h"

#include "app/base/evo-field-row.h"
#include "app/export/evo-framer.h"
#include "app/export/evo-remembered.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"

#define DEFAULT_SIDE 4096
#define EASY_CELLS 300000000 /* up to so many, the size first offered is by the cell */
#define USUAL_PANELS 4
#define USUAL_CENTIMETRES 12
#define USUAL_MARGIN 1.5
#define USUAL_DPI 300

/* The entries of the list of sizes. The last is there only for a scene that has some other page. */
typedef enum {
  BY_CELL,
  SCREEN_4K,
  PHONE,
  SLIDE,
  COLUMN,
  A4,
  A2,
  IN_PIXELS,
  ON_PAPER,
  OWN_PAGE
} Size;

static const EvoImage presets[] = {
    [SCREEN_4K] = {.size = {3840, 2160}},
    [PHONE] = {.size = {1080, 2400}},
    [SLIDE] = {.size = {1920, 1080}},
    [COLUMN] = {.dpi = 600, .inches = 85 * EVO_MM},
    [A4] = {.page = {210 * EVO_MM, 297 * EVO_MM}},
    [A2] = {.page = {420 * EVO_MM, 594 * EVO_MM}},
    [OWN_PAGE] = {0},
};

/* An entry of the list of what can be shown: the clicks, the lights, panels or a chart. */
typedef struct {
  const char *title;
  const EvoChart *chart; /* NULL for the cells */
  gboolean lights, both, beside, is_strip, of_my_scenes;
} Subject;

struct _EvoImageOptions {
  GtkBox parent;
  AdwComboRow *subject, *size;
  GtkToggleButton *as_png, *as_svg, *as_pdf, *as_tikz, *whole, *fill, *crop, *current_view;
  GtkSwitch *landscape;
  EvoFramer *framer;
  GtkSpinButton *count, *width, *height;
  EvoFieldRow *across, *equal, *tex, *scale, *centimetres, *margin, *dpi, *numbers, *lines, *legend,
      *transparent, *with_scene;
  GtkWidget *count_row, *area, *crop_row, *landscape_row, *width_row, *height_row;

  EvoScene *scene;    /* the settings, which the controls edit; each job gets a copy */
  EvoScene *original; /* as the page shows it */
  Size own_size;      /* the entry that stands for the original's size */
  EvoImage own_paper; /* the original's page, width and dpi, which that entry keeps */
  EvoView view;
  EvoRect selection;
  gboolean is_tile; /* the selection is only one period of the pattern */
  GArray *subjects;
  gboolean has_cells; /* the subject has cells, which can get numbers and lines */
  gboolean has_area;  /* the subject has the canvas's coordinates */
  gboolean is_chosen; /* the user or the scene chose the size */
  double shape;       /* height / width, of the whole or the selection */
  int chart_width;
};

G_DEFINE_FINAL_TYPE (EvoImageOptions, evo_image_options, GTK_TYPE_BOX)

static guint changed_signal, subject_changed_signal;

#define REMEMBERED(self)                                                                           \
  ((void *const[]){(self)->size, (self)->as_png, (self)->as_svg, (self)->as_pdf, (self)->as_tikz,  \
                   (self)->centimetres, (self)->margin, (self)->dpi, (self)->width,                \
                   (self)->height, (self)->numbers, (self)->lines, (self)->legend,                 \
                   (self)->transparent, (self)->with_scene, (self)->landscape, NULL})

static void offer (GArray *subjects, Subject subject) {
  g_array_append_val (subjects, subject);
}

static gboolean suits (const EvoChart *chart, const EvoScene *scene) {
  if (chart->kind == NULL)
    return evo_scene_get_page (scene) == EVO_PAGE_EVOLVE;
  const gboolean is_for_kind = chart->kind == scene->kind || (chart->kind->page == EVO_PAGE_CURVE &&
                                                              scene->kind->page == EVO_PAGE_CURVE);
  return is_for_kind &&
         ((chart != &evo_chart_rule && chart != &evo_chart_clock && chart != &evo_chart_matrix) ||
          chart->validate (scene, NULL));
}

static gboolean has_lights_over_clicks (const EvoScene *scene) {
  g_autoptr (EvoScene) plain = evo_scene_copy (scene);
  plain->chart = NULL;
  plain->lights = FALSE;
  plain->beside = EVO_BESIDE_NOTHING;
  return evo_scene_allows (plain, "both", EVO_OUTLET_PNG, NULL);
}

static GArray *list_subjects (const EvoScene *scene) {
  GArray *subjects = g_array_new (FALSE, FALSE, sizeof (Subject));
  if (evo_scene_get_page (scene) == EVO_PAGE_PUZZLE) {
    offer (subjects, (Subject){_ ("The position"), .lights = scene->lights});
  } else {
    offer (subjects, (Subject){.title = _ ("The clicks")});
    if (has_lights_over_clicks (scene))
      offer (subjects, (Subject){_ ("Clicks and lights"), .both = TRUE});
    offer (subjects, (Subject){_ ("The lights"), .lights = TRUE});
    offer (subjects, (Subject){_ ("Clicks beside lights"), .beside = TRUE});
  }
  if (scene->kind->strip_name != NULL && scene->erasures == 0) {
    offer (subjects,
           (Subject){_ (scene->kind->strip_name), .lights = scene->lights, .is_strip = TRUE});
    offer (subjects, (Subject){_ ("A strip, with its lights"), .beside = TRUE, .is_strip = TRUE});
  }
  for (const EvoChart *const *chart = evo_charts; *chart != NULL; chart++)
    if (*chart == scene->chart || suits (*chart, scene))
      offer (subjects, (Subject){_ ((*chart)->title), *chart, .lights = scene->lights});
  offer (subjects, (Subject){_ ("My Scenes, as panels"), .of_my_scenes = TRUE});
  return subjects;
}

/* The index of the subject that the scene already shows, or 0. */
static guint find_subject (const GArray *subjects, const EvoScene *scene) {
  const gboolean beside = scene->beside != EVO_BESIDE_NOTHING;
  for (guint i = 0; i < subjects->len; i++) {
    const Subject *subject = &g_array_index (subjects, Subject, i);
    const gboolean has_its_panels =
        subject->beside == beside && subject->is_strip == scene->from.given &&
        (beside || subject->lights == scene->lights) &&
        (beside || subject->is_strip ||
         subject->both == evo_scene_uses (scene, "both", EVO_OUTLET_PNG));
    if (subject->chart == scene->chart && (scene->chart != NULL || has_its_panels))
      return i;
  }
  return 0;
}

static gboolean is_on (GtkToggleButton *button) {
  return gtk_toggle_button_get_active (button);
}

static const Subject *subject_of (EvoImageOptions *self) {
  return &g_array_index (self->subjects, Subject, adw_combo_row_get_selected (self->subject));
}

static Size size_of (EvoImageOptions *self) {
  return (Size) adw_combo_row_get_selected (self->size);
}

static const EvoImage *preset_of (EvoImageOptions *self) {
  return size_of (self) == self->own_size ? &self->own_paper : &presets[size_of (self)];
}

static void set_number (EvoFieldRow *row, double value) {
  gtk_spin_button_set_value (evo_field_row_get_control (row), value);
}

/* The rows that the chosen size does not use are left out of the scene, and so are hidden. */
static void edit_size (EvoImageOptions *self) {
  const Size size = size_of (self);
  const EvoImage *preset = preset_of (self);
  EvoImage *image = &self->scene->image;
  *image = (EvoImage){0,
                      preset->size,
                      image->shape,
                      image->style,
                      image->legend,
                      preset->dpi,
                      preset->inches,
                      preset->page,
                      .no_scene = image->no_scene,
                      image->tex && is_on (self->as_tikz)};
  if (gtk_switch_get_active (self->landscape) != (image->page.width > image->page.height))
    image->page = (EvoPaper){image->page.height, image->page.width};
  if (size == IN_PIXELS)
    image->size = (EvoImageSize){gtk_spin_button_get_value_as_int (self->width),
                                 gtk_spin_button_get_value_as_int (self->height)};
  if (size == BY_CELL)
    evo_field_row_apply (self->scale, self->scene);
  if (size == ON_PAPER) {
    evo_field_row_apply (self->centimetres, self->scene);
    evo_field_row_apply (self->dpi, self->scene);
  }
  if (image->page.width > 0)
    evo_field_row_apply (self->margin, self->scene);
}

static void frame_area (EvoImageOptions *self, EvoScene *scene, EvoImageSize frame) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  evo_view_set (&view, &self->view);
  const gboolean fills = is_on (self->fill) && frame.width > 0;
  if (is_on (self->crop))
    evo_framer_crop (self->framer, &view);
  if (fills) {
    g_autoptr (EvoPattern) whole = view.pattern;
    view.pattern = evo_scene_trim (scene, whole);
    view.width = frame.width;
    view.height = frame.height;
    evo_view_fill (&view,
                   evo_rect_is_empty (&self->selection) || self->is_tile ? NULL : &self->selection);
  }
  if (!is_on (self->current_view) && !is_on (self->crop) && !fills)
    evo_rect_set (&scene->region, &self->selection);
  else if (size_of (self) == BY_CELL && evo_camera_is_upright (&view.camera))
    evo_view_get_sight (&view, view.pattern, &scene->region);
  else
    evo_scene_set_view (scene, &view);
}

void evo_image_options_fill_job (EvoImageOptions *self, EvoExportJob *job) {
  GtkToggleButton *const formats[] = {self->as_png, self->as_svg, self->as_pdf, self->as_tikz};
  const EvoImage *wanted = &self->scene->image;
  job->scene = evo_scene_copy (self->scene);
  if (self->has_area) {
    frame_area (self, job->scene, evo_image_get_frame (wanted));
    job->seen_span = evo_view_get_style_span (&self->view);
  }
  job->scene->smooth |= self->has_area && is_on (self->current_view);
  if (wanted->size.width > 0)
    evo_scene_set_size (job->scene, wanted->size.width, wanted->size.height);
  for (EvoImageFormat format = 0; format < EVO_IMAGE_FORMATS; format++)
    if (is_on (formats[format]))
      job->format = format;
  job->of_my_scenes = subject_of (self)->of_my_scenes;
  job->keeps_height = preset_of (self)->size.width > 0;
}

static void show_fields (EvoImageOptions *self) {
  g_autoptr (EvoScene) shown = evo_scene_copy (self->scene);
  const EvoOutlet of_one_scene = is_on (self->as_png) ? EVO_OUTLET_PNG : EVO_OUTLET_VECTOR;
  if (size_of (self) != ON_PAPER) /* a preset's width and dpi are fixed, so they get no rows */
    shown->image.dpi = shown->image.inches = 0;
  evo_field_rows_show (GTK_WIDGET (self), shown,
                       subject_of (self)->of_my_scenes ? EVO_OUTLET_PANEL : of_one_scene);
  if (!is_on (self->as_tikz))
    gtk_widget_set_visible (GTK_WIDGET (self->tex), FALSE);
  if (!self->has_cells) {
    gtk_widget_set_visible (GTK_WIDGET (self->numbers), FALSE);
    gtk_widget_set_visible (GTK_WIDGET (self->lines), FALSE);
  }
}

static void on_changed (EvoImageOptions *self) {
  const Size size = size_of (self);
  edit_size (self);
  show_fields (self);
  gtk_widget_set_visible (self->width_row, size == IN_PIXELS);
  gtk_widget_set_visible (self->height_row, size == IN_PIXELS);
  const EvoImageSize frame = evo_image_get_frame (&self->scene->image);
  gtk_widget_set_visible (self->landscape_row, self->scene->image.page.width > 0);
  gtk_widget_set_visible (self->crop_row, self->has_area && is_on (self->crop));
  gtk_widget_set_visible (GTK_WIDGET (self->fill), frame.width > 0);
  evo_framer_set_shape (self->framer, frame.width > 0 ? (double) frame.height / frame.width : 0);
  if (is_on (self->fill) && !gtk_widget_get_visible (GTK_WIDGET (self->fill)))
    gtk_toggle_button_set_active (self->whole, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void suggest_size (EvoImageOptions *self, Size size) {
  evo_ui_show (self->size, self, "selected", size, NULL);
}

/* A preset brings the format that it is meant for, and a wallpaper fills its screen. */
static void on_size_chosen (EvoImageOptions *self) {
  const EvoImage preset = *preset_of (self);
  self->is_chosen = size_of (self) != BY_CELL;
  if (preset.size.width > 0)
    gtk_toggle_button_set_active (self->as_png, TRUE);
  if ((size_of (self) == SCREEN_4K || size_of (self) == PHONE) && is_on (self->whole) &&
      evo_rect_is_empty (&self->selection))
    gtk_toggle_button_set_active (self->fill, TRUE);
  if (preset.page.width > 0 || (size_of (self) == COLUMN && is_on (self->as_png)))
    gtk_toggle_button_set_active (self->as_pdf, TRUE);
  on_changed (self);
}

static void on_row_changed (EvoImageOptions *self, EvoFieldRow *row) {
  evo_field_row_apply (row, self->scene);
  on_changed (self);
}

static void make_room_for_lettering (EvoImageOptions *self) {
  set_number (self->scale, MAX (gtk_spin_button_get_value (evo_field_row_get_control (self->scale)),
                                evo_lettering_get_least_scale (self->scene->image.style)));
}

/* Suggests a size with the shape of the chosen area. */
static void on_area_changed (EvoImageOptions *self) {
  const double side =
      self->chart_width > 0 ? self->chart_width * MAX (self->shape, 1) : DEFAULT_SIDE;
  const gboolean as_seen = is_on (self->current_view);
  if ((!self->is_chosen || size_of (self) != IN_PIXELS) && !is_on (self->crop)) {
    gtk_spin_button_set_value (self->width,
                               as_seen ? self->view.width : round (side / MAX (self->shape, 1)));
    gtk_spin_button_set_value (self->height,
                               as_seen ? self->view.height : round (side * MIN (self->shape, 1)));
  }
  on_changed (self);
}

/* Turns off remembered numbers and lines where the figure has no cells, or too many for them. */
static void suit_lettering (EvoImageOptions *self, const EvoFigure *figure, const EvoRect *whole) {
  EvoFigureStyle *style = &self->scene->image.style;
  self->has_cells =
      figure->view.ramp == NULL && (figure->chart == NULL || figure->chart->samples_cells != NULL);
  style->numbers &=
      self->has_cells && (whole == NULL || evo_rect_is_within (whole, EVO_MAX_NUMBERED_CELLS));
  style->grid &=
      self->has_cells && (whole == NULL || evo_rect_is_within (whole, EVO_MAX_OUTLINED_CELLS));
  make_room_for_lettering (self);
}

void evo_image_options_suit (EvoImageOptions *self, const EvoFigure *figure) {
  const gboolean chart = evo_figure_is_chart (figure);
  self->has_area = !chart && self->view.pattern != NULL && figure->view.tiling == NULL &&
                   figure->view.axis_names == self->view.axis_names;
  const gboolean selected = self->has_area && !evo_rect_is_empty (&self->selection);
  const EvoRect *whole = selected ? &self->selection : NULL;
  self->chart_width = chart ? figure->chart->width : 0;
  if (!chart && !selected)
    whole = evo_pattern_get_bounds (figure->view.pattern);
  EvoView view = figure->view;
  view.camera.hexagonal = self->has_area && self->view.camera.hexagonal;
  self->shape = chart ? (double) figure->chart->height / self->chart_width
                      : evo_export_get_shape (&view, selected ? whole : NULL);

  const gboolean has_whole = whole != NULL || !self->has_area;
  gtk_widget_set_visible (self->area, self->has_area);
  const char *part = self->is_tile ? _ ("One Tile") : _ ("Selection");
  g_object_set (self->whole, "label", selected ? part : _ ("Whole"), "sensitive", has_whole,
                "tooltip-text",
                self->is_tile ? _ ("One period, which repeats without a seam") : NULL, NULL);
  gtk_toggle_button_set_active (
      has_whole && !(selected && self->is_tile) ? self->whole : self->current_view, TRUE);
  if (!self->is_chosen)
    suggest_size (self, whole != NULL && evo_rect_is_within (whole, EASY_CELLS) && view.ramp == NULL
                            ? BY_CELL
                            : IN_PIXELS);
  if (whole != NULL && (self->original->image.scale == 0 || !self->is_chosen))
    set_number (self->scale, evo_export_choose_scale (&view, selected ? whole : NULL));
  suit_lettering (self, figure, whole);
  on_area_changed (self);
}

static void edit_subject (EvoImageOptions *self) {
  const Subject *subject = subject_of (self);
  const gboolean has_rows = (subject->is_strip && !subject->beside) || subject->of_my_scenes;
  EvoScene *scene = self->scene;
  scene->chart = subject->chart;
  scene->bound = subject->chart == self->original->chart ? self->original->bound : 0;
  scene->lights = subject->lights;
  scene->both = subject->both;
  evo_field_row_apply (self->equal, scene);
  scene->beside = subject->beside ? EVO_BESIDE_LIGHTS : EVO_BESIDE_NOTHING;
  scene->across = 0;
  if (has_rows)
    evo_field_row_apply (self->across, scene);
  scene->from.given = subject->is_strip;
  fmpz_zero (&scene->from.number);
  if (subject->is_strip) {
    evo_scene_get_moment (scene, &scene->from.number);
    fmpz_sub_ui (&scene->from.number, &scene->from.number,
                 (ulong) gtk_spin_button_get_value_as_int (self->count) - 1);
  }
  evo_rect_clear (&scene->region);
  if (subject->beside && !subject->is_strip)
    evo_rect_set (&scene->region, &self->original->region);
  gtk_widget_set_visible (self->count_row, subject->is_strip);
}

static void on_subject_chosen (EvoImageOptions *self) {
  self->has_area = FALSE;
  edit_subject (self);
  g_signal_emit (self, subject_changed_signal, 0);
}

static Size find_page (EvoImageOptions *self, EvoPaper page) {
  for (Size size = A4; size <= A2; size++)
    if (MIN (page.width, page.height) == presets[size].page.width &&
        MAX (page.width, page.height) == presets[size].page.height)
      return size;
  gtk_string_list_append (GTK_STRING_LIST (adw_combo_row_get_model (self->size)),
                          _ ("The Scene’s Page"));
  return OWN_PAGE;
}

static void show_own_size (EvoImageOptions *self, const EvoImage *image) {
  const gboolean has_pixels = image->size.width > 0 && self->original->camera == NULL;
  self->own_paper = (EvoImage){.dpi = image->dpi, image->inches, image->page};
  evo_field_rows_show (GTK_WIDGET (self), self->original, EVO_OUTLET_SCENE);
  if (image->page.width > 0) {
    self->own_size = find_page (self, image->page);
    gtk_switch_set_active (self->landscape, image->page.width > image->page.height);
    adw_combo_row_set_selected (self->size, self->own_size);
    return;
  }
  if (image->inches > 0 && (image->dpi > 0 || (image->scale == 0 && !has_pixels))) {
    self->own_size = ON_PAPER;
  } else if (image->scale > 0) {
    self->own_size = BY_CELL;
  } else if (has_pixels) {
    gtk_spin_button_set_value (self->width, image->size.width);
    gtk_spin_button_set_value (self->height, image->size.height);
    self->own_size = IN_PIXELS;
  } else {
    return;
  }
  suggest_size (self, self->own_size);
  self->is_chosen = TRUE;
}

static void show_panels (EvoImageOptions *self, const EvoScene *scene) {
  g_auto (fmpz) last = 0, later = 0;
  if (scene->kind->swept_field != NULL)
    evo_scene_get_moment (scene, &last);
  fmpz_sub (&later, &last, &scene->from.number);
  const size_t most = evo_number_clamp (&last, EVO_MAX_PANELS - 1) + 1;
  evo_ui_show_number (
      self->count, self,
      (double) (scene->from.given ? evo_number_clamp (&later, most) + 1 : USUAL_PANELS), 1,
      (double) most);
}

/* The settings have no camera, because the area is chosen in the dialog. The dialog does not show
 * the scene's title and note, so a PNG must not carry them. */
static EvoScene *new_settings (const EvoScene *original) {
  EvoScene *scene = evo_scene_copy (original);
  evo_scene_set_view (scene, NULL);
  g_clear_pointer (&scene->title, g_free);
  g_clear_pointer (&scene->note, g_free);
  scene->image.tex = FALSE;
  if (scene->image.shape == EVO_CELLS_DEFAULT && evo_stencil_is_hex (&scene->stencil))
    scene->image.shape = EVO_CELLS_HEXAGON;
  return scene;
}

/* A flag that the scene has on stays on, whatever is remembered. */
static void start_rows (EvoImageOptions *self, GKeyFile *remembered) {
  const EvoImage own = self->scene->image;
  EvoImage *image = &self->scene->image;
  evo_ui_show (evo_field_row_get_control (self->across), self->across, "value",
               (double) USUAL_PANELS, NULL);
  set_number (self->centimetres, USUAL_CENTIMETRES);
  set_number (self->margin, USUAL_MARGIN);
  set_number (self->dpi, USUAL_DPI);
  evo_remembered_show (remembered, REMEMBERED (self));
  image->style.numbers |= own.style.numbers;
  image->style.grid |= own.style.grid;
  image->style.transparent |= own.style.transparent;
  image->legend |= own.legend;
  image->no_scene |= own.no_scene;
}

void evo_image_options_start (EvoImageOptions *self, const EvoScene *scene, EvoCanvas *canvas,
                              GKeyFile *remembered) {
  const EvoRect *selection = evo_canvas_get_selection (canvas);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  self->original = evo_scene_ref (scene);
  self->scene = new_settings (scene);
  self->subjects = list_subjects (scene);
  if (evo_canvas_get_view (canvas) != NULL)
    evo_view_set (&self->view, evo_canvas_get_view (canvas));
  evo_framer_start (self->framer, canvas, FALSE);
  evo_rect_set (&self->selection, evo_rect_is_empty (selection) ? &scene->region : selection);
  self->is_tile = evo_rect_is_empty (&self->selection) && !scene->kind->holds_board &&
                  !self->view.camera.turned &&
                  evo_scene_get_period (scene, &self->selection) == EVO_WRAP_BOTH;
  for (guint i = 0; i < self->subjects->len; i++)
    gtk_string_list_append (titles, g_array_index (self->subjects, Subject, i).title);
  evo_ui_show (self->subject, self, "model", titles, "selected",
               find_subject (self->subjects, scene), NULL);
  show_panels (self, scene);
  start_rows (self, remembered);
  show_own_size (self, &scene->image);
  edit_subject (self);
  on_changed (self);
}

void evo_image_options_choose_page (EvoImageOptions *self) {
  if (self->scene->image.page.width == 0)
    adw_combo_row_set_selected (self->size, A4);
}

/* A size that was only suggested, or the scene's own page, may not suit the next pattern. */
void evo_image_options_remember (EvoImageOptions *self, GKeyFile *remembered) {
  evo_remembered_note (remembered, REMEMBERED (self));
  if (!self->is_chosen || size_of (self) == OWN_PAGE)
    evo_remembered_forget (remembered, self->size);
}

static void evo_image_options_finalize (GObject *object) {
  EvoImageOptions *self = EVO_IMAGE_OPTIONS (object);
  evo_scene_replace (&self->scene, NULL);
  evo_scene_replace (&self->original, NULL);
  g_clear_pointer (&self->subjects, g_array_unref);
  evo_view_clear (&self->view);
  evo_rect_clear (&self->selection);
  G_OBJECT_CLASS (evo_image_options_parent_class)->finalize (object);
}

static void evo_image_options_class_init (EvoImageOptionsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_image_options_finalize;
  g_type_ensure (EVO_TYPE_FRAMER);
  changed_signal = evo_ui_add_signal (class, "changed");
  subject_changed_signal = evo_ui_add_signal (class, "subject-changed");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("export/image-options.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, subject);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, size);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, as_png);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, as_svg);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, as_pdf);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, as_tikz);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, whole);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, fill);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, current_view);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, count);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, width);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, height);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, across);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, scale);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, centimetres);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, margin);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, dpi);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, numbers);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, lines);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, legend);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, transparent);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, with_scene);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, count_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, area);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, width_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, height_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, crop);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, crop_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, framer);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, landscape);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, landscape_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, equal);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, tex);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_changed);
  gtk_widget_class_bind_template_callback (widget_class, make_room_for_lettering);
  gtk_widget_class_bind_template_callback (widget_class, on_area_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_chosen);
}

static void evo_image_options_init (EvoImageOptions *self) {
  self->view = EVO_VIEW_INIT;
  gtk_widget_init_template (GTK_WIDGET (self));
}
