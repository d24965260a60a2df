/* What the tests share: slow and obvious mathematics, reference tables, and scratch files. */
#pragma once

#include "compute/curve/evo-curve.h"
#include "compute/evolution/evo-substitution.h"
#include "compute/pattern/evo-grid.h"

/* Rows parted by `/` and cells by `,`. Independent of the product's reader. */
EvoGrid *grid_from (const char *text);
char *grid_to_text (const EvoGrid *grid);

#define assert_grid(grid, expected)                                                                \
  G_STMT_START {                                                                                   \
    g_autofree char *cells_ = grid_to_text (grid);                                                 \
    g_assert_cmpstr (cells_, ==, expected);                                                        \
  }                                                                                                \
  G_STMT_END

void assert_same_grid (const EvoGrid *actual, const EvoGrid *expected);

void assert_contains (const char *text, const char *part);

/* A seeded number from min to max, both included. */
int random_in (int min, int max);
/* A prime from 2 to max. */
EvoCell random_prime (int max);
EvoGrid *random_grid (int rows, int columns, EvoCell modulus);

/* 0 outside the grid. */
EvoCell cell_or_zero (const EvoGrid *grid, long row, long column);

long count_nonzero (const EvoGrid *grid);

/* Counts up in base `modulus`, so that a loop from all zeros meets every combination of values.
 * FALSE once the cells are all 0 again. */
gboolean next_combination (EvoCell *cells, size_t count, EvoCell modulus);

/* grid·g, one cell larger on every side. */
EvoGrid *slow_click (const EvoGrid *grid, EvoCell modulus);

/* grid·g^times. */
EvoGrid *slow_power (EvoGrid *grid, EvoCell modulus, unsigned times);

/* Moves neighbouring cells so far apart, with zeros between them. */
EvoGrid *slow_spread (const EvoGrid *grid, size_t apart);

/* Spreads the cells p apart and multiplies by g, p−1 times; and that for each step. */
EvoGrid *slow_evolve (EvoGrid *seed, EvoCell p, unsigned steps);

/* The label of tile (r, s), from the definition. The pattern's cell (0, 0) is at row and column
 * `origin` of the grid. */
EvoLabel slow_label (const EvoGrid *grid, long origin, long r, long s);

/* Sets each row below `from_row` to the clicks that put out the lights of the row above it. */
void slow_chase_down (EvoGrid *clicks, long from_row, EvoCell modulus);

/* The point whose pattern is the turned or flipped one, by swapping and inverting a and b. */
EvoProjective slow_move_point (const EvoSymmetry *self, const EvoFq *fq, EvoProjective point);

/* A random quiet pattern that is not all 0, found by chasing random top rows. */
EvoGrid *random_quiet_grid (EvoCell p);

/* Whether the clicks leave no light on a board of their own size. */
gboolean slow_is_quiet (const EvoGrid *grid, EvoCell modulus);

/* The same for a window on a larger pattern. Its outermost lights depend on clicks outside it, so
 * they are ignored. */
gboolean slow_is_quiet_inside (const EvoGrid *window, EvoCell modulus);

/* Whether some row or column is all 0. */
gboolean has_zero_line (const EvoGrid *grid);

/* Cut down to the cells that are not 0, of which there must be one. */
EvoGrid *trim_grid (const EvoGrid *grid);

EvoGrid *whole_of (const EvoPattern *pattern);
EvoGrid *window_of (const EvoPattern *pattern, long x, long y, size_t width, size_t height);

/* The share of 2×2 blocks with a non-zero determinant: 0 for blank, flat or checkered cells. */
double detail_of (const EvoGrid *grid, EvoCell p);

/* The path of a file in tests/data. It lasts until the test ends. */
const char *data_path (const char *name);
char *read_text (const char *path);

/* The file tests/data/FOLDER/NAME, whose name goes into the test's log. */
GBytes *read_sample (const char *folder, const char *name);

/* The rows of a table in tests/data, each a GStrv, without comments or the heading. */
GPtrArray *read_table (const char *name);

/* Fails the test unless the text is a decimal number and nothing else. */
unsigned number_in (const char *text);

/* A path in a folder that is the current test's own. */
const char *scratch_path (const char *name);
void write_scratch_file (const char *name, const char *text);
unsigned count_scratch_files (void);
