/* Everything that decides a picture of cells, on the screen or in a file. */
#pragma once

#include "render/colour/evo-palette.h"
#include "render/view/evo-camera.h"
#include "render/view/evo-level.h"
#include "render/view/evo-tiling.h"

/* Only in the first style do colours stand for values. Tiles are for an evolution with the plus. */
typedef enum {
  EVO_STYLE_CELLS,
  EVO_STYLE_TILES,
  EVO_STYLE_QUILT,
  EVO_STYLE_RELIEF,
  EVO_STYLE_STARS,
  EVO_STYLES
} EvoStyle;

/* The settings of a style. */
typedef struct {
  double grain;   /* the weight of each finer level in a quilt or a relief, from 0 to 1 */
  double light;   /* where a relief is lit from, in degrees clockwise from the top */
  gboolean holes; /* whether a quilt's blank faces show the background */
} EvoFinish;

/* What only the screen adds to a picture. A file ignores all of it. */
typedef struct {
  gboolean marked;  /* whether a few non-zero cells get marks */
  gboolean rounded; /* whether large cells are drawn as tiles to click */

  /* The canvas sets these, and they are no part of the content. */
  gboolean is_still; /* whether it shows one step, as a file does, where two would be blended */
  gboolean high_contrast; /* whether a dark tile has an outline */
  double text_scale;      /* how much larger than usual the user's text is; 0 stands for 1 */
} EvoScreenExtras;

typedef struct {
  /* The cells, and how they look. */
  EvoPattern *pattern;
  EvoPalette *palette;
  EvoStyle style;
  EvoPalette *ramp; /* for a style: the background, and then its shades in order */
  EvoFinish finish;
  EvoPattern *lights; /* that the clicks leave, drawn shining over them; or NULL */
  gboolean glows;     /* whether the cells are themselves lights, which shine on the screen */
  gboolean average;   /* whether cells that are smaller than a pixel are averaged */
  gboolean smooth; /* whether a pixel that lies across an edge mixes the cells; see evo-smooth.h */
  gboolean diamonds; /* whether the diamonds of an earlier step's cells are outlined */
  /* If the cells are a table: static names, to be translated, of what runs across and down. A table
   * always has rulers, and its zeros are left blank. */
  const char *const *axis_names;

  /* The board that they lie on, and what else is on it. */
  EvoBoard board;    /* zeroed for the infinite grid */
  EvoTiling *tiling; /* if set, the cells are drawn as its tiles, and the camera is in its units */
  EvoPattern *lamps; /* lights to lay over the cells */
  EvoPattern *hints; /* clicks that are owed, or about to be made */
  gboolean hints_are_weights; /* of a puzzle's lights; they are no clicks, so they get no rings */

  /* The part that is in sight. */
  EvoCamera camera;
  int width, height;  /* in device pixels */
  double density;     /* device pixels to a logical one: it scales lines and lettering */
  gboolean is_moving; /* then a style is drawn at the view's own size, and not finer and shrunk */

  EvoScreenExtras screen;
} EvoView;

#define EVO_VIEW_INIT ((EvoView){.camera = EVO_CAMERA_INIT, .density = 1})

void evo_view_set (EvoView *self, const EvoView *other);
/* Takes what another view shows, and keeps its own size, density, and the aim of its camera. */
void evo_view_set_content (EvoView *self, const EvoView *other);
void evo_view_clear (EvoView *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoView, evo_view_clear)

/* The width of a cell in device pixels, held below EVO_FAR. */
double evo_view_get_cell_pixels (const EvoView *self);

/* Where the middle of a cell is, in device pixels from the top left corner. */
void evo_view_locate (const EvoView *self, const EvoPoint *cell, double *x, double *y);
void evo_view_locate_place (const EvoView *self, EvoPlace place, double *x, double *y);

/* The cell at (x, y), in device pixels from the top left corner. */
void evo_view_get_cell (const EvoView *self, double x, double y, EvoPoint *cell);

/* The cells of a pattern that are in sight, even in part, and within its bounds. */
void evo_view_get_sight (const EvoView *self, const EvoPattern *pattern, EvoRect *sight);

/* For estimates: a side counts as 2^32 − 1 at most. */
double evo_sight_count_cells (const EvoRect *sight);
/* About how many pixels they take up: at least 1. */
double evo_view_count_pixels (const EvoView *self, const EvoRect *sight);

/* As evo_level_choose(), or the average if the view asks for it and shows up to `most_cells`. */
EvoLevel evo_view_choose_level (const EvoView *self, uint64_t most_cells);

/* Changes its size, keeping all that it showed in sight, and in the same colours. */
void evo_view_resize (EvoView *self, int width, int height);

/* Call it on the camera of a view in this style and of this size, before that size changes. The
 * colours then stay as they are. */
void evo_style_hold_colours (EvoStyle style, EvoCamera *camera, int width, int height);

/* The zoom that the colours of a style depend on: log2 of the camera's `style_side` in
 * cells, or of the pattern's shorter side if that is less. So the whole pattern looks the same from
 * any distance. Two views of a pattern that agree in this have the same colours. */
double evo_view_get_style_span (const EvoView *self);
void evo_view_set_style_span (EvoView *self, double span);

typedef struct {
  double left, top, right, bottom;
} EvoBox;

/* The edges of a rectangle of cells in pixels; if it is turned, those of a box round it. Upright
 * edges that are far away are moved to just outside the view. */
EvoBox evo_view_locate_rect (const EvoView *self, const EvoRect *rect);

/* The four corners of a rectangle of cells in pixels, in order round it. */
void evo_view_locate_corners (const EvoView *self, const EvoRect *rect, EvoPlace corners[4]);

/* A side of an outline in the picture. A place is `depth − x·across − y·down` pixels inside it. */
typedef struct {
  double across, down, depth;
} EvoEdge;

/* Turns the EvoSides of one of the pattern's levels into EvoEdges. */
GArray *evo_view_locate_sides (const EvoView *self, const EvoPattern *level, const GArray *sides);

/* Cuts a zoom short, so that cells do not grow huge nor the whole pattern tiny. */
int evo_view_limit_zoom (const EvoView *self, int units);

/* Shows as much of a rectangle of cells as it can with no pixel outside that or outside the
 * pattern. NULL means the pattern's home. */
void evo_view_fill (EvoView *self, const EvoRect *cells);

/* Shows a rectangle of cells with a margin. NULL means the pattern's home, which is at the same
 * place for every step. */
void evo_view_fit (EvoView *self, const EvoRect *cells);
