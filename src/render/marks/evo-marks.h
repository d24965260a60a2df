/* Outlines round cells, whatever their shape and the zoom. */
#pragma once

#include "render/view/evo-view.h"

#include <cairo.h>

#define EVO_MAX_MARKS 40 /* the most cells that are marked one by one */

/* Adds the edge of a rectangle of cells to the path. If upright, it lies `outset` pixels out. */
void evo_marks_add_outline (cairo_t *cr, const EvoView *view, const EvoRect *rect, double outset);

/* Outlines the cells of a rectangle; if they are tiny, a small square around them. */
void evo_marks_draw_box (cairo_t *cr, const EvoView *view, const EvoRect *rect);

/* Shows in a corner of a cell the colour that it is about to get. */
void evo_marks_draw_preview (cairo_t *cr, const EvoView *view, const EvoPoint *cell, EvoCell value);

/* Adds the diamond |dx| + |dy| = reach to the path, in pixels along the grid's own axes. */
void evo_marks_add_diamond (cairo_t *cr, const EvoView *view, EvoPlace middle, double reach);

/* Covers a cell with a cross on a red square, to show a mistake. */
void evo_marks_draw_cross (cairo_t *cr, const EvoView *view, const EvoPoint *cell);
