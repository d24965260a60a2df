/* The formats in which a grid is written. The reader takes each of them back. */
#pragma once

#include "compute/pattern/evo-stencil.h"
#include "io/file/evo-output.h"

/* How the cells are clicked, for a format that says so. Zeroed, it says nothing. */
typedef struct {
  gboolean has_move;
  EvoStencil move;
  EvoWrap wrap;
} EvoGridPlay;

typedef struct {
  const EvoRect *bounds;
  size_t rows, columns;
  EvoCell modulus;
  gboolean is_signed;
  const EvoGridPlay *play;
} EvoGridShape;

/* The non-zero cells lie in rows top..bottom−1 and columns left..right−1. If there are none, top
 * and left are SIZE_MAX, and the others 0. */
typedef struct {
  size_t top, left, bottom, right;
} EvoGridExtent;

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  const char *extension;
  /* Optional. May refuse the grid, before it has written anything. */
  gboolean (*start) (const EvoGridShape *shape, EvoOutput *output, GError **error);
  /* Runs on any thread, for the rows in any order. */
  void (*row) (const EvoGridShape *shape, size_t row, const EvoCell *cells, GString *out);
  /* Optional. */
  void (*end) (const EvoGridShape *shape, const EvoGridExtent *used, EvoOutput *output);
  const char *joiner; /* optional: it is dropped from the start of the very first term */
  gboolean has_no_signs;
  gboolean is_signed; /* set it in a copy, to write each value as the nearest to 0 */
  EvoGridPlay play;   /* likewise */
} EvoGridFormat;

/* The first is plain text. */
extern const EvoGridFormat evo_grid_formats[];
extern const size_t evo_grid_format_count;

const EvoGridFormat *evo_grid_format_find (const char *name, GError **error);
