#include "scene/handout/evo-paper.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-product.h"
#include "io/image/evo-vector-writer.h"
#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"
#include "report/evo-board-report.h"
#include "scene/evo-scene-build.h"
#include "scene/evo-settle.h"
#include "scene/evo-sides.h"
#include "scene/picture/evo-scene-figure.h"

#include <math.h>

#define DOTS_PER_POINT 2.5
#define MOST_WORKSHEET_SIDE 31
#define WORKSHEET_SCALE 48
#define LARGEST_CELL 54        /* points */
#define LEAST_LINED_CELL 20    /* pixels */
#define LEAST_NUMBERED_CELL 50 /* pixels */
#define LINE_SPACING 1.35

static double get_margin (const EvoSheet *sheet) {
  return 0.07 * MIN (sheet->width, sheet->height);
}

/* Writes at the top of a box, in up to a share of its height, and takes that from the box. */
static void write_text (const EvoSheet *sheet, EvoBox *box, const char *text, double size,
                        double share) {
  if (text == NULL || *text == '\0')
    return;
  EvoParagraph words = {text, size, box->right - box->left, LINE_SPACING * size, TRUE};
  while (evo_paragraph_count_lines (&words) * words.line_height >
             share * (box->bottom - box->top) &&
         words.size > 1) {
    words.size *= 0.9;
    words.line_height *= 0.9;
  }
  cairo_save (sheet->cr);
  cairo_translate (sheet->cr, box->left, box->top);
  evo_paragraph_draw (&words, sheet->cr);
  cairo_restore (sheet->cr);
  box->top += evo_paragraph_count_lines (&words) * words.line_height + 0.6 * words.size;
}

/* In the middle of the box. A worksheet's cells are not enlarged to fill it. */
static gboolean draw_figure (const EvoSheet *sheet, const EvoFigure *figure, EvoBox box,
                             gboolean of_worksheet, GError **error) {
  const double most_scale = of_worksheet ? (double) LARGEST_CELL / WORKSHEET_SCALE : INFINITY;
  int width = 0, height = 0;
  evo_figure_get_size (figure, &width, &height);
  const double scale =
      fmin (most_scale, fmin ((box.right - box.left) / width, (box.bottom - box.top) / height));
  cairo_save (sheet->cr);
  cairo_translate (sheet->cr, (box.left + box.right - scale * width) / 2,
                   (box.top + box.bottom - scale * height) / 2);
  cairo_scale (sheet->cr, scale, scale);
  cairo_rectangle (sheet->cr, 0, 0, width, height);
  cairo_clip (sheet->cr);
  evo_vector_draw_for_paper (figure, sheet->cr, sheet->progress);
  /* A worksheet's square grid fills its figure, so its outermost lines have been cut in half. */
  if (of_worksheet && figure->style.grid && !figure->view.camera.hexagonal &&
      figure->view.tiling == NULL) {
    cairo_reset_clip (sheet->cr);
    cairo_rectangle (sheet->cr, 0, 0, figure->view.width, figure->view.height);
    evo_draw_set_colour (sheet->cr, evo_colour_ink (figure->view.palette->colours[0]), 0.6);
    cairo_set_line_width (sheet->cr, 1 / scale);
    cairo_stroke (sheet->cr);
  }
  cairo_restore (sheet->cr);
  return evo_progress_check (sheet->progress, error);
}

static gboolean make_figure (const EvoSheet *sheet, const EvoScene *scene, EvoFigure *figure,
                             GError **error) {
  return evo_scene_make_figure (scene, figure, sheet->progress, error) &&
         evo_scene_lay_out_figure (scene, EVO_FORMAT_PDF, figure, error);
}

/* The window numbers large cells, and draws those of a board as tiles. A plain file would show no
 * cell that is empty, and no border between two of one colour. */
static void mark_large_cells (EvoFigure *figure, const EvoScene *scene) {
  const EvoView *view = &figure->view;
  if (evo_figure_is_chart (figure))
    return;
  const double pixels = evo_view_get_cell_pixels (view);
  if (view->screen.rounded && pixels >= LEAST_LINED_CELL)
    figure->style.grid = figure->style.empty_hexagons = TRUE;
  if (pixels >= LEAST_NUMBERED_CELL && view->ramp == NULL && view->tiling == NULL &&
      view->hints == NULL && scene->chart == NULL)
    figure->style.grid = figure->style.numbers = TRUE;
}

/* The words are beside the picture, as in the window; or above it, on upright paper. */
gboolean evo_slide_draw (const EvoSheet *sheet, const EvoScene *shown, GError **error) {
  const double margin = get_margin (sheet), unit = MIN (sheet->width, sheet->height) / 30;
  const gboolean has_words = shown->title != NULL || shown->note != NULL,
                 is_wide = sheet->width > sheet->height;
  EvoBox words = {margin, margin, is_wide ? 0.38 * sheet->width : sheet->width - margin,
                  is_wide ? sheet->height - margin : 0.35 * sheet->height},
         picture = {margin / 2, margin / 2, sheet->width - margin / 2, sheet->height - margin / 2};
  write_text (sheet, &words, shown->title, 1.8 * unit, 0.4);
  write_text (sheet, &words, shown->note, unit, 1);
  if (has_words && is_wide)
    picture.left = words.right + margin / 2;
  else if (has_words)
    picture.top = words.top;

  g_autoptr (EvoScene) scene = evo_scene_settle (shown, EVO_OUTLET_VECTOR);
  g_auto (EvoFigure) figure = EVO_FIGURE_INIT;
  scene->image = (EvoImage){.size = scene->image.size,
                            scene->image.shape,
                            scene->image.style,
                            .legend = scene->image.legend};
  evo_scene_set_size (scene, (int) (DOTS_PER_POINT * (picture.right - picture.left)),
                      (int) (DOTS_PER_POINT * (picture.bottom - picture.top)));
  if (!make_figure (sheet, scene, &figure, error))
    return FALSE;
  mark_large_cells (&figure, scene);
  if (scene->kind->draws_values && evo_scene_get_sides (shown) == EVO_SIDES_BOTH &&
      scene->beside == EVO_BESIDE_NOTHING) {
    scene->beside = EVO_BESIDE_LIGHTS; /* as the window's two panes */
    scene->image.style = figure.style;
    evo_figure_clear (&figure);
    if (!make_figure (sheet, scene, &figure, error))
      return FALSE;
  }
  return draw_figure (sheet, &figure, picture, FALSE, error);
}

/* The whole pattern, in plain cells. */
static EvoScene *strip_look (const EvoScene *shown) {
  EvoScene *scene = evo_scene_copy (shown);
  for (const EvoField *field = evo_shared_fields; field->name != NULL; field++)
    if (field->use != EVO_USE_PATTERN && !g_str_equal (field->name, "palette"))
      evo_field_clear (field, evo_scene_get_value (scene, field));
  evo_rect_clear (&scene->region);
  scene->chart = NULL;
  scene->lights = FALSE;
  scene->image.scale = WORKSHEET_SCALE;
  scene->image.shape = shown->image.shape;
  return scene;
}

static const EvoBoard *get_board (const EvoScene *scene) {
  return scene->kind->get_board != NULL ? scene->kind->get_board (scene) : NULL;
}

static char *pose (EvoScene *scene, GError **error) {
  if (scene->kind->pose != NULL)
    return scene->kind->pose (scene, error);
  g_auto (EvoRect) period = {0};
  const EvoBoard plane = {.wrap = evo_scene_get_period (scene, &period), .stencil = scene->stencil},
                 *board = get_board (scene);
  return evo_describe_clicking_task (board != NULL ? board : &plane, scene->modulus);
}

/* The cells of a cube or a graph are one long row, so there it is their tiles that must fit. */
static gboolean fits (const EvoScene *scene, const EvoPattern *pattern) {
  const EvoBoard *board = get_board (scene);
  g_autoptr (EvoTiling) tiling =
      board != NULL && evo_board_traits[board->kind].is_list && scene->kind->has_tiling (scene)
          ? evo_tiling_get (board)
          : NULL;
  const EvoRect *bounds = tiling != NULL ? &tiling->home : evo_pattern_get_bounds (pattern);
  return bounds != NULL && fmpz_cmp_ui (&bounds->width, MOST_WORKSHEET_SIDE) <= 0 &&
         fmpz_cmp_ui (&bounds->height, MOST_WORKSHEET_SIDE) <= 0;
}

/* Gives the scene the region that holds its clicks and their lights, and counts the lights. */
static gboolean frame_cells (const EvoSheet *sheet, EvoScene *scene, fmpz *lit, GError **error) {
  g_autoptr (EvoScene) lights = evo_scene_copy (scene);
  lights->lights = !scene->kind->is_lights;
  g_autoptr (EvoPattern) outline = scene->kind->holds_board ? NULL : evo_scene_outline (scene);
  g_autoptr (EvoPattern) cells = outline == NULL || fits (scene, outline)
                                     ? evo_scene_build (lights, sheet->progress, error)
                                     : NULL;
  if (*error != NULL)
    return FALSE;
  if (cells == NULL || !fits (scene, cells))
    return evo_refuse (
        error,
        _ ("a worksheet has room for %d cells a side, with the lights; choose an earlier "
           "step, fewer colours or a smaller board"),
        MOST_WORKSHEET_SIDE);
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (cells, evo_pattern_get_bounds (cells));
  fmpz_set_ui (lit, evo_row_count (grid->cells, grid->rows * grid->columns));
  if (!scene->kind->is_lights) {
    evo_rect_set (&scene->region, evo_pattern_get_bounds (cells));
    scene->image.style = (EvoFigureStyle){.numbers = TRUE, .grid = TRUE, .empty_hexagons = TRUE};
  }
  return TRUE;
}

static void blank (EvoFigure *figure) {
  g_autoptr (EvoPattern) cells = figure->view.pattern;
  figure->view.pattern = evo_multiple_new (cells, 0);
  figure->style.numbers = FALSE;
}

/* Makes the figure that a worksheet gives, and the one that it asks for. For a pattern these are
 * its clicks and its lights. For a puzzle they are its lights, and the clicks that solve it. */
static gboolean make_both (const EvoSheet *sheet, EvoScene *scene, gboolean with_answer,
                           EvoFigure *given, EvoFigure *sought, GError **error) {
  if (!make_figure (sheet, scene, given, error))
    return FALSE;
  scene->lights = !scene->kind->is_lights;
  if (scene->kind->is_lights)
    evo_figure_set (sought, given);
  else if (!make_figure (sheet, scene, sought, error))
    return FALSE;
  evo_pattern_set (&given->view.hints, NULL);
  if (!with_answer)
    evo_pattern_set (&sought->view.hints, NULL);
  if (!with_answer || scene->kind->is_lights)
    blank (sought);
  return TRUE;
}

static char *describe_answer (const EvoFigure *sought, gboolean is_puzzle, const fmpz *lit) {
  g_autofree char *count = evo_describe_lit (lit);
  if (!is_puzzle)
    return g_strdup_printf (_ ("%s in the end"), count);
  return g_strdup (sought->view.hints_are_weights
                       ? _ ("No clicks will do. Multiply each light by its mark and add them up: "
                            "no click changes that sum, and the goal has another.")
                       : _ ("Click each ring as often as it says"));
}

gboolean evo_worksheet_draw (const EvoSheet *sheet, const EvoScene *shown, gboolean with_answer,
                             GError **error) {
  g_autoptr (EvoScene) scene = strip_look (shown);
  g_autofree char *task = pose (scene, error);
  g_auto (EvoFigure) given = EVO_FIGURE_INIT, sought = EVO_FIGURE_INIT;
  g_auto (fmpz) lit = 0;
  if (task == NULL || !frame_cells (sheet, scene, &lit, error) ||
      !make_both (sheet, scene, with_answer, &given, &sought, error))
    return FALSE;

  const gboolean is_puzzle = scene->kind->is_lights;
  const double margin = get_margin (sheet), unit = MIN (sheet->width, sheet->height) / 50;
  g_autofree char *game = evo_describe_game (scene->modulus),
                  *answer = describe_answer (&sought, is_puzzle, &lit);
  EvoBox first = {margin, margin, sheet->width - margin, sheet->height - margin};
  write_text (sheet, &first,
              with_answer ? _ ("Answer") : _ ("Name: ______________________________"), unit, 0.1);
  write_text (sheet, &first, shown->title != NULL ? shown->title : game, 1.8 * unit, 0.1);
  write_text (sheet, &first, shown->note, unit, 0.15);
  write_text (sheet, &first, task, unit, 0.15);
  EvoBox second = first;
  if (sheet->width > sheet->height)
    second.left = (first.right = sheet->width / 2 - unit) + 2 * unit;
  else
    second.top = (first.bottom = (first.top + first.bottom - unit) / 2) + unit;
  const char *const names[] = {_ ("The clicks"), _ ("The lights")};
  write_text (sheet, &first, names[is_puzzle], 1.2 * unit, 0.2);
  write_text (sheet, &second, with_answer ? answer : names[!is_puzzle], 1.2 * unit, 0.2);
  return draw_figure (sheet, &given, first, TRUE, error) &&
         draw_figure (sheet, &sought, second, TRUE, error);
}
