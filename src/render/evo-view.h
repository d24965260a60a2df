/* Everything that decides a picture on the screen. */
#pragma once

#include "render/evo-camera.h"
#include "render/evo-palette.h"

typedef struct {
  EvoPattern *pattern;
  EvoPalette *palette;
  EvoCamera camera;
  int width, height; /* in device pixels */
  int density;       /* device pixels to a logical one: it scales lines and lettering */
  gboolean marked;   /* whether a few non-zero cells get marks */
} EvoView;

#define EVO_VIEW_INIT ((EvoView){.camera = EVO_CAMERA_INIT, .density = 1})

void evo_view_set (EvoView *self, const EvoView *other);
void evo_view_clear (EvoView *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoView, evo_view_clear)

/* The width of a cell in device pixels, held below EVO_FAR. */
double evo_view_get_cell_pixels (const EvoView *self);

/* Where the middle of a cell is, in device pixels from the top left corner. */
void evo_view_locate (const EvoView *self, const EvoPoint *cell, double *x, double *y);

/* Shows the whole of a bounded pattern with a margin, at the same place for every step. */
void evo_view_fit (EvoView *self);
