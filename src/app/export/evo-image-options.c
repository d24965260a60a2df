#include "app/export/evo-image-options.h"

#include "app/export/evo-remembered.h"
#include "app/export/evo-subjects.h"
#include "render/figure/evo-panels.h"

#define DEFAULT_SIDE 4096
#define EASY_CELLS 300000000 /* up to so many, the size first offered is by the cell */
#define NUMBERED_CELL_PIXELS 32
#define LINED_CELL_PIXELS 8
#define USUAL_PANELS 4
#define CM (1 / 2.54)

/* The entries of the list of sizes. Those between the first and the last two are presets. */
typedef enum { BY_CELL, SCREEN_4K, PHONE, SLIDE, COLUMN, A4, A2, IN_PIXELS, ON_PAPER } Size;

static const EvoImage presets[] = {
    [SCREEN_4K] = {.size = {3840, 2160}},
    [PHONE] = {.size = {1080, 2400}},
    [SLIDE] = {.size = {1920, 1080}},
    [COLUMN] = {.dpi = 600, .inches = 8.5 * CM},
    [A4] = {.page = {210 * EVO_MM, 297 * EVO_MM}},
    [A2] = {.page = {420 * EVO_MM, 594 * EVO_MM}},
    [ON_PAPER] = {0},
};

struct _EvoImageOptions {
  GtkBox parent;
  AdwComboRow *subject, *size;
  GtkToggleButton *as_png, *as_svg, *as_pdf, *as_tikz, *whole, *fill, *current_view;
  GtkSpinButton *count, *across, *scale, *width, *height, *centimetres, *margin, *dpi;
  GtkCheckButton *numbers, *lines, *legend, *transparent;
  GtkSwitch *with_scene;
  GtkEditable *caption;
  GtkWidget *count_row, *across_row, *area, *scale_row, *width_row, *height_row, *centimetres_row,
      *margin_row, *dpi_row, *scene_row;

  EvoScene *scene;
  EvoView view;
  EvoRect selection;
  gboolean is_tile; /* the selection is only one period of the pattern */
  GArray *subjects;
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
                   (self)->transparent, (self)->with_scene, NULL})

static gboolean is_on (GtkToggleButton *button) {
  return gtk_toggle_button_get_active (button);
}

static const EvoSubject *subject_of (EvoImageOptions *self) {
  return &g_array_index (self->subjects, EvoSubject, adw_combo_row_get_selected (self->subject));
}

static Size size_of (EvoImageOptions *self) {
  return (Size) adw_combo_row_get_selected (self->size);
}

static EvoImage read_size (EvoImageOptions *self) {
  const double margin = gtk_spin_button_get_value (self->margin) * CM;
  EvoImage image = presets[size_of (self)];
  if (size_of (self) == BY_CELL)
    image.scale = (unsigned) gtk_spin_button_get_value_as_int (self->scale);
  if (size_of (self) == IN_PIXELS)
    image.size = (EvoImageSize){gtk_spin_button_get_value_as_int (self->width),
                                gtk_spin_button_get_value_as_int (self->height)};
  if (size_of (self) == ON_PAPER)
    image = (EvoImage){.dpi = gtk_spin_button_get_value (self->dpi),
                       gtk_spin_button_get_value (self->centimetres) * CM};
  if (image.page.width > 0)
    image.margin = margin > 0 ? margin : -1;
  return image;
}

/* In pixels, or for a page in hundredths of an inch. Empty if the pattern decides its shape. */
static EvoImageSize get_frame (EvoImage image) {
  const double margins = 2 * MAX (image.margin, 0);
  return image.page.width > margins ? (EvoImageSize){(int) (100 * (image.page.width - margins)),
                                                     (int) (100 * (image.page.height - margins))}
                                    : image.size;
}

static void read_area (EvoImageOptions *self, EvoScene *scene, EvoImageSize frame) {
  g_auto (EvoView) view = EVO_VIEW_INIT;
  evo_view_set (&view, &self->view);
  if (is_on (self->fill) && frame.width > 0)
    evo_export_fill (&view, frame.width, frame.height);
  if (!is_on (self->current_view) && !(is_on (self->fill) && frame.width > 0))
    evo_rect_set (&scene->region, &self->selection);
  else if (size_of (self) == BY_CELL && evo_camera_is_upright (&view.camera))
    evo_view_get_sight (&view, view.pattern, &scene->region);
  else
    evo_scene_set_view (scene, &view);
}

static EvoScene *read_subject (EvoImageOptions *self) {
  const EvoSubject *subject = subject_of (self);
  EvoScene *scene = evo_scene_copy (self->scene);
  if (scene->chart != subject->chart)
    scene->bound = 0;
  scene->chart = subject->chart;
  scene->lights = subject->lights;
  scene->beside = subject->beside ? EVO_BESIDE_LIGHTS : EVO_BESIDE_NOTHING;
  scene->from.given = subject->is_strip;
  fmpz_zero (&scene->from.number);
  if (subject->is_strip) {
    evo_scene_get_moment (scene, &scene->from.number);
    fmpz_sub_ui (&scene->from.number, &scene->from.number,
                 (ulong) gtk_spin_button_get_value_as_int (self->count) - 1);
  }
  scene->across = gtk_widget_get_visible (self->across_row)
                      ? (unsigned) gtk_spin_button_get_value_as_int (self->across)
                      : 0;
  evo_scene_set_view (scene, NULL);
  if (!evo_subject_has_panels (subject) || subject->is_strip)
    evo_rect_clear (&scene->region);
  return scene;
}

void evo_image_options_fill_order (EvoImageOptions *self, EvoOrder *order) {
  GtkToggleButton *const formats[] = {self->as_png, self->as_svg, self->as_pdf, self->as_tikz};
  EvoScene *scene = order->scene = read_subject (self);
  const EvoImage wanted = read_size (self);
  EvoImage *image = &scene->image;
  const EvoCellShape shape = image->shape;
  *image = wanted;
  image->shape = shape == EVO_CELLS_DEFAULT && evo_stencil_is_hex (&scene->stencil)
                     ? EVO_CELLS_HEXAGON
                     : shape;
  if (self->has_area)
    read_area (self, scene, get_frame (wanted));
  if (wanted.size.width > 0)
    evo_scene_set_size (scene, wanted.size.width, wanted.size.height);
  image->style = (EvoFigureStyle){gtk_check_button_get_active (self->numbers),
                                  gtk_check_button_get_active (self->lines),
                                  gtk_check_button_get_active (self->transparent)};
  image->no_scene = !gtk_switch_get_active (self->with_scene);
  image->legend = gtk_check_button_get_active (self->legend);
  evo_scene_set_text (scene, evo_scene_find_field (scene, "caption"),
                      gtk_editable_get_text (self->caption), NULL);
  for (EvoImageFormat format = 0; format < EVO_IMAGE_FORMATS; format++)
    if (is_on (formats[format]))
      order->format = format;
  if (self->has_area)
    order->seen_span = evo_view_get_style_span (&self->view);
  order->of_my_scenes = subject_of (self)->of_my_scenes;
  order->keeps_height = presets[size_of (self)].size.width > 0;
}

static void on_changed (EvoImageOptions *self) {
  const Size size = size_of (self);
  gtk_widget_set_visible (self->scale_row, size == BY_CELL);
  gtk_widget_set_visible (self->width_row, size == IN_PIXELS);
  gtk_widget_set_visible (self->height_row, size == IN_PIXELS);
  gtk_widget_set_visible (self->centimetres_row, size == ON_PAPER);
  gtk_widget_set_visible (self->dpi_row, size == ON_PAPER);
  gtk_widget_set_visible (self->margin_row, presets[size].page.width > 0);
  gtk_widget_set_visible (self->scene_row,
                          is_on (self->as_png) && !subject_of (self)->of_my_scenes);
  gtk_widget_set_visible (GTK_WIDGET (self->fill), get_frame (read_size (self)).width > 0);
  if (is_on (self->fill) && !gtk_widget_get_visible (GTK_WIDGET (self->fill)))
    gtk_toggle_button_set_active (self->whole, TRUE);
  g_signal_emit (self, changed_signal, 0);
}

static void suggest_size (EvoImageOptions *self, Size size) {
  evo_ui_show (self->size, self, "selected", size, NULL);
}

/* A preset brings the format that it is meant for, and a wallpaper fills its screen. */
static void on_size_chosen (EvoImageOptions *self) {
  const EvoImage preset = presets[size_of (self)];
  self->is_chosen = size_of (self) != BY_CELL;
  if (preset.size.width > 0)
    gtk_toggle_button_set_active (self->as_png, TRUE);
  if ((size_of (self) == SCREEN_4K || size_of (self) == PHONE) && is_on (self->whole) &&
      evo_rect_is_empty (&self->selection))
    gtk_toggle_button_set_active (self->fill, TRUE);
  if (preset.page.width > 0 || (preset.inches > 0 && is_on (self->as_png)))
    gtk_toggle_button_set_active (self->as_pdf, TRUE);
  on_changed (self);
}

static void make_room_for_lettering (EvoImageOptions *self) {
  const int for_lines = gtk_check_button_get_active (self->lines) ? LINED_CELL_PIXELS : 1,
            least = gtk_check_button_get_active (self->numbers) ? NUMBERED_CELL_PIXELS : for_lines;
  gtk_spin_button_set_value (self->scale, MAX (gtk_spin_button_get_value (self->scale), least));
}

static void on_lettering_toggled (EvoImageOptions *self) {
  make_room_for_lettering (self);
  on_changed (self);
}

/* Suggests a size with the shape of the chosen area. */
static void on_area_changed (EvoImageOptions *self) {
  const double side =
      self->chart_width > 0 ? self->chart_width * MAX (self->shape, 1) : DEFAULT_SIDE;
  const gboolean as_seen = is_on (self->current_view);
  if (!self->is_chosen || size_of (self) != IN_PIXELS) {
    gtk_spin_button_set_value (self->width,
                               as_seen ? self->view.width : round (side / MAX (self->shape, 1)));
    gtk_spin_button_set_value (self->height,
                               as_seen ? self->view.height : round (side * MIN (self->shape, 1)));
  }
  on_changed (self);
}

/* Turns off remembered numbers and lines where the figure has no cells, or too many for them. */
static void suit_lettering (EvoImageOptions *self, const EvoFigure *figure, const EvoRect *whole) {
  const gboolean has_cells =
      figure->view.ramp == NULL && (figure->chart == NULL || figure->chart->samples_cells != NULL);
  GtkCheckButton *const buttons[] = {self->numbers, self->lines};
  const uint64_t limits[] = {EVO_MAX_NUMBERED_CELLS, EVO_MAX_OUTLINED_CELLS};
  for (size_t i = 0; i < G_N_ELEMENTS (buttons); i++) {
    gtk_widget_set_sensitive (GTK_WIDGET (buttons[i]), has_cells);
    if (!has_cells || (whole != NULL && !evo_rect_is_within (whole, limits[i])))
      gtk_check_button_set_active (buttons[i], FALSE);
  }
  make_room_for_lettering (self);
}

void evo_image_options_suit (EvoImageOptions *self, const EvoFigure *figure) {
  const gboolean chart = evo_figure_is_chart (figure);
  self->has_area = !chart && self->view.pattern != NULL && figure->view.tiling == NULL &&
                   figure->view.is_map == self->view.is_map;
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
  if (whole != NULL && (self->scene->image.scale == 0 || !self->is_chosen))
    gtk_spin_button_set_value (self->scale,
                               evo_export_choose_scale (&view, selected ? whole : NULL));
  suit_lettering (self, figure, whole);
  on_area_changed (self);
}

static void show_panel_rows (EvoImageOptions *self) {
  gtk_widget_set_visible (self->count_row, subject_of (self)->is_strip);
  gtk_widget_set_visible (self->across_row,
                          (subject_of (self)->is_strip && !subject_of (self)->beside) ||
                              subject_of (self)->of_my_scenes);
}

static void on_subject_chosen (EvoImageOptions *self) {
  self->has_area = FALSE;
  show_panel_rows (self);
  g_signal_emit (self, subject_changed_signal, 0);
}

static void show_own_size (EvoImageOptions *self, const EvoImage *image) {
  const gboolean has_pixels = image->size.width > 0 && self->scene->camera == NULL;
  if (image->dpi > 0)
    gtk_spin_button_set_value (self->dpi, image->dpi);
  if (image->margin != 0)
    gtk_spin_button_set_value (self->margin, MAX (image->margin, 0) / CM);
  if (image->page.width > 0) {
    adw_combo_row_set_selected (self->size, image->page.height < presets[A2].page.width ? A4 : A2);
  } else if (image->inches > 0) {
    gtk_spin_button_set_value (self->centimetres, image->inches / CM);
    suggest_size (self, ON_PAPER);
  } else if (image->scale > 0) {
    gtk_spin_button_set_value (self->scale, image->scale);
    suggest_size (self, BY_CELL);
  } else if (has_pixels) {
    gtk_spin_button_set_value (self->width, image->size.width);
    gtk_spin_button_set_value (self->height, image->size.height);
    suggest_size (self, IN_PIXELS);
  }
  self->is_chosen |= image->inches > 0 || image->scale > 0 || has_pixels;
}

static void show_own_lettering (EvoImageOptions *self, const EvoScene *scene) {
  GtkCheckButton *const buttons[] = {self->numbers, self->lines, self->transparent, self->legend};
  const gboolean wanted[] = {scene->image.style.numbers, scene->image.style.grid,
                             scene->image.style.transparent, scene->image.legend};
  for (size_t i = 0; i < G_N_ELEMENTS (buttons); i++)
    if (wanted[i])
      evo_ui_show (buttons[i], self, "active", TRUE, NULL);
  evo_ui_show (self->caption, self, "text", scene->caption != NULL ? scene->caption : "", NULL);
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
  evo_ui_show_number (self->across, self, scene->across > 0 ? scene->across : USUAL_PANELS, 1,
                      EVO_MAX_PANELS);
  show_panel_rows (self);
}

void evo_image_options_start (EvoImageOptions *self, const EvoScene *scene, EvoCanvas *canvas,
                              GKeyFile *remembered) {
  const EvoRect *selection = evo_canvas_get_selection (canvas);
  g_autoptr (GtkStringList) titles = gtk_string_list_new (NULL);
  self->scene = evo_scene_ref (scene);
  self->subjects = evo_subjects_list (scene);
  if (evo_canvas_get_view (canvas) != NULL)
    evo_view_set (&self->view, evo_canvas_get_view (canvas));
  evo_rect_set (&self->selection, evo_rect_is_empty (selection) ? &scene->region : selection);
  self->is_tile = evo_rect_is_empty (&self->selection) && !scene->kind->holds_board &&
                  !self->view.camera.turned &&
                  evo_scene_get_period (scene, &self->selection) == EVO_WRAP_BOTH;
  for (guint i = 0; i < self->subjects->len; i++)
    gtk_string_list_append (titles, g_array_index (self->subjects, EvoSubject, i).title);
  evo_ui_show (self->subject, self, "model", titles, "selected",
               evo_subjects_find (self->subjects, scene), NULL);
  evo_remembered_show (remembered, REMEMBERED (self));
  show_own_size (self, &scene->image);
  show_own_lettering (self, scene);
  if (scene->image.no_scene)
    gtk_switch_set_active (self->with_scene, FALSE);
  show_panels (self, scene);
}

void evo_image_options_choose_page (EvoImageOptions *self) {
  if (presets[size_of (self)].page.width == 0)
    adw_combo_row_set_selected (self->size, A4);
}

/* A size that was only suggested may not suit the next pattern. */
void evo_image_options_remember (EvoImageOptions *self, GKeyFile *remembered) {
  evo_remembered_note (remembered, REMEMBERED (self));
  if (!self->is_chosen)
    evo_remembered_forget (remembered, self->size);
}

static void evo_image_options_finalize (GObject *object) {
  EvoImageOptions *self = EVO_IMAGE_OPTIONS (object);
  evo_scene_replace (&self->scene, NULL);
  g_clear_pointer (&self->subjects, g_array_unref);
  evo_view_clear (&self->view);
  evo_rect_clear (&self->selection);
  G_OBJECT_CLASS (evo_image_options_parent_class)->finalize (object);
}

static void evo_image_options_class_init (EvoImageOptionsClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_image_options_finalize;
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
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, across);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, scale);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, width);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, height);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, centimetres);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, margin);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, dpi);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, numbers);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, lines);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, legend);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, transparent);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, caption);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, with_scene);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, scene_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, count_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, across_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, area);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, scale_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, width_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, height_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, centimetres_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, margin_row);
  gtk_widget_class_bind_template_child (widget_class, EvoImageOptions, dpi_row);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_lettering_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_area_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_size_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_subject_chosen);
}

static void evo_image_options_init (EvoImageOptions *self) {
  self->view = EVO_VIEW_INIT;
  gtk_widget_init_template (GTK_WIDGET (self));
}
