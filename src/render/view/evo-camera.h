/* Where a view looks, and how closely.
 *
 * The camera measures in cells of the seed, so a further step adds detail without moving the
 * picture. It is exact: zooming out and in again about one point returns to the same cells, at any
 * depth. Offsets (dx, dy) are device pixels from the middle of the view. */
#pragma once

#include "compute/pattern/evo-pattern.h"

#define EVO_OCTAVE 256 /* zoom units that double the size of things */
#define EVO_MAX_STYLE_SIDE 1000000

typedef struct {
  fmpq x, y; /* the middle of the view */
  fmpq unit; /* the width of a pixel at zoom 0 */
  int zoom;
  gboolean hexagonal; /* whether it sees the cells as hexagons, as in evo-hex.h */
  /* Whether it sees cell (x, y) at (x + y, y − x): turned by 45°, and √2 times as large, so that a
   * diamond fills the square that it stood in. Never with hexagons. */
  gboolean turned;
  /* A style weighs its levels by how large each is in the picture. This is the side, in
   * pixels, of the picture that it does so for; 0 means the view's shorter side. Once it is set, a
   * margin or another shape changes no colour. */
  int style_side;
} EvoCamera;

/* Looks at (0, 0), with one cell of the seed to a pixel. */
#define EVO_CAMERA_INIT ((EvoCamera){{0, 1}, {0, 1}, {1, 1}, 0, FALSE, FALSE, 0})

void evo_camera_clear (EvoCamera *self);
void evo_camera_set (EvoCamera *self, const EvoCamera *other);
/* Takes another's place and zoom, and goes on seeing the cells in its own way. */
void evo_camera_aim (EvoCamera *self, const EvoCamera *other);
/* Whether they look at one place with one size of pixel, however each came by its zoom. */
gboolean evo_camera_equal (const EvoCamera *self, const EvoCamera *other);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoCamera, evo_camera_clear)

/* Whether it sees rows across and columns down. */
static inline gboolean evo_camera_is_upright (const EvoCamera *self) {
  return !self->hexagonal && !self->turned;
}

/* Turns an offset on the grid into one in the picture, and back. */
void evo_camera_slant (const EvoCamera *self, double *dx, double *dy);
void evo_camera_unslant (const EvoCamera *self, double *dx, double *dy);

/* Moves the picture by (dx, dy). */
void evo_camera_pan (EvoCamera *self, double dx, double dy);

/* Zooms in, or out if `units` is negative, keeping (dx, dy) where it is. */
void evo_camera_zoom (EvoCamera *self, int units, double dx, double dy);

/* Makes a rectangle of the pattern's cells as large as fits width×height pixels, and centres it. */
void evo_camera_fit (EvoCamera *self, const EvoPattern *pattern, const EvoRect *rect, int width,
                     int height);

/* The width and height that a rectangle of cells takes in the picture, in cells. */
void evo_camera_measure_rect (const EvoCamera *self, const EvoPattern *pattern, const EvoRect *rect,
                              fmpq *width, fmpq *height);

/* The width of a pixel, in cells of the seed. */
void evo_camera_get_pixel (const EvoCamera *self, fmpq *pixel);

/* For a view that changes its size, and is to keep all that it showed in sight. */
void evo_camera_resize (EvoCamera *self, int old_width, int old_height, int width, int height);

/* For a view of this size. */
void evo_camera_set_style_side (EvoCamera *self, double pixels, int width, int height);

void evo_camera_set_cell_pixels (EvoCamera *self, const EvoPattern *pattern, double pixels);

/* Moves the picture so that the middle of a cell is at (dx, dy). */
void evo_camera_place (EvoCamera *self, const EvoPattern *pattern, const EvoPoint *cell, double dx,
                       double dy);

/* log2 of the width of a cell in pixels. */
double evo_camera_get_cell_log2 (const EvoCamera *self, const EvoPattern *pattern);

/* The camera in cells of the pattern: the middle of the view, and the width of a pixel. */
void evo_camera_measure (const EvoCamera *self, const EvoPattern *pattern, fmpq *x, fmpq *y,
                         fmpq *pixel);

void evo_camera_get_cell (const EvoCamera *self, const EvoPattern *pattern, double dx, double dy,
                          EvoPoint *cell);

/* The cells that a view of this size shows, in whole or in part. */
void evo_camera_get_rect (const EvoCamera *self, const EvoPattern *pattern, int width, int height,
                          EvoRect *rect);

/* Where the middle of a cell is. One beyond EVO_FAR pixels is drawn in along the same line,
 * because cairo's coordinates wrap round at 2^23. */
#define EVO_FAR 1e6
void evo_camera_locate (const EvoCamera *self, const EvoPattern *pattern, const EvoPoint *cell,
                        double *dx, double *dy);

/* How a picture taken by `earlier` appears now: log2 of its scale, and where its middle is. */
double evo_camera_compare (const EvoCamera *self, const EvoCamera *earlier, double *dx, double *dy);
