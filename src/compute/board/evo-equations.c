#include "compute/board/evo-equations.h"

#include "compute/board/evo-row-chase.h"
#include "compute/base/evo-row.h"

gboolean evo_equations_check (const EvoBoard *board, GError **error) {
  if (board->mask != NULL && evo_row_count (board->mask->cells, evo_board_count_cells (board)) == 0)
    return evo_refuse (error, _ ("this board has only holes; its mask needs a cell that is not 0"));
  if (board->layers > 0 && board->rows > EVO_MAX_GRID_SIDE)
    return evo_refuse (error, _ ("the layers of a box may have up to %d rows in all"),
                       EVO_MAX_GRID_SIDE);
  if (board->buttons != NULL && board->columns > EVO_MAX_GRID_SIDE)
    return evo_refuse (error, _ ("there may be up to %d buttons and lamps together"),
                       EVO_MAX_GRID_SIDE);
  if (!evo_board_is_plain (board))
    return evo_board_count_cells (board) <= EVO_MAX_MATRIX_CELLS ||
           evo_refuse (error,
                       _ ("this board needs a matrix of all its %zu × %zu cells, and the most is "
                          "%d cells; only a rectangle with the plus may be larger"),
                       board->rows, board->columns, EVO_MAX_MATRIX_CELLS);
  const EvoRowChase chase = evo_row_chase_of (board, 2);
  const size_t start = evo_row_chase_count_start (&chase);
  return start <= EVO_MAX_START ||
         evo_refuse (error,
                     _ ("chasing leaves %zu unknowns on this board (its shorter side, doubled if "
                        "the other is wrapped), and the most is %d"),
                     start, EVO_MAX_START);
}

/* Writes the equations "line `one` equals line `other`", the second read backward if `mirrored`. */
static void equate (const EvoRowChase *chase, ptrdiff_t one, ptrdiff_t other, gboolean mirrored,
                    EvoGrid *system, size_t block) {
  g_autoptr (EvoGrid) left = evo_row_chase_get_matrix (chase, one),
                      right = evo_row_chase_get_matrix (chase, other);
  const EvoCell k = chase->modulus;
  const size_t n = left->columns, width = chase->width;
  for (size_t i = 0; i < width; i++)
    evo_row_combine (system->cells + (block * width + i + 1) * system->columns - n, n,
                     evo_factor (1, k), left->cells + i * n, evo_factor ((EvoCell) (k - 1), k),
                     right->cells + (mirrored ? width - 1 - i : i) * n, k);
}

/* The line after the last must be the one before the first: 0, unless the ends are joined. */
static EvoGrid *equate_ends (const EvoRowChase *chase, gboolean symmetric, size_t spare_columns) {
  const ptrdiff_t length = (ptrdiff_t) chase->length;
  const size_t n = evo_row_chase_count_start (chase);
  EvoGrid *system = evo_grid_new (n + (symmetric ? 2 * chase->width : 0), spare_columns + n);
  size_t block = 0;
  equate (chase, length, chase->ends_joined ? 0 : -1, FALSE, system, block++);
  if (chase->ends_joined)
    equate (chase, length - 1, -1, FALSE, system, block++);
  if (symmetric) {
    /* Two neighbouring lines decide a pattern, so it is enough that a flip keeps those. */
    equate (chase, length - 1, 0, FALSE, system, block++);
    equate (chase, 0, 0, TRUE, system, block);
  }
  return system;
}

/* Puts what a click on cell j adds to cell i at out[i·light_stride + j·click_stride]. */
static void write_moves (const EvoBoard *board, EvoCell k, EvoCell *out, size_t light_stride,
                         size_t click_stride) {
  EvoReach move[EVO_MAX_MOVE];
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++) {
    const size_t count = evo_board_get_move (board, cell, move);
    for (size_t i = 0; i < count; i++) {
      EvoCell *entry = out + move[i].cell * light_stride + cell * click_stride;
      *entry = (EvoCell) ((*entry + move[i].amount) % k);
    }
  }
}

/* Leaves the first n rows for the moves. A lamp takes no click and a button has no light, so on a
 * board of buttons n more rows force each cell that is not an unknown to 0. */
static EvoGrid *begin_system (const EvoBoard *board, size_t spare_rows, size_t spare_columns,
                              gboolean (*is_unknown) (const EvoBoard *, size_t)) {
  const size_t n = evo_board_count_cells (board), fixed = board->buttons != NULL ? n : 0;
  EvoGrid *system = evo_grid_new (n + fixed + spare_rows, spare_columns + n);
  for (size_t cell = 0; cell < fixed; cell++)
    evo_grid_set (system, n + cell, spare_columns + cell, !is_unknown (board, cell));
  return system;
}

/* One equation ties each cell to its image in the top left quarter. */
static void write_flips (const EvoBoard *board, EvoCell k, EvoCell *out) {
  const size_t n = evo_board_count_cells (board);
  for (size_t cell = 0; cell < n; cell++, out += n) {
    const size_t r = cell / board->columns, c = cell % board->columns;
    const size_t image =
        MIN (r, board->rows - 1 - r) * board->columns + MIN (c, board->columns - 1 - c);
    if (image != cell) {
      out[cell] = 1;
      out[image] = (EvoCell) (k - 1);
    }
  }
}

EvoGrid *evo_equations_of_quiet (const EvoBoard *board, EvoCell modulus, gboolean symmetric) {
  if (evo_board_is_plain (board)) {
    const EvoRowChase chase = evo_row_chase_of (board, modulus);
    return equate_ends (&chase, symmetric, 0);
  }
  const size_t n = evo_board_count_cells (board);
  EvoGrid *system = begin_system (board, symmetric ? n : 0, 0, evo_board_has_button);
  write_moves (board, modulus, system->cells, n, 1);
  if (symmetric)
    write_flips (board, modulus, system->cells + (system->rows - n) * n);
  return system;
}

/* The plus is symmetric, so on a plain board these are the quiet patterns. */
EvoGrid *evo_equations_of_weights (const EvoBoard *board, EvoCell modulus) {
  if (evo_board_is_plain (board))
    return evo_equations_of_quiet (board, modulus, FALSE);
  const size_t n = evo_board_count_cells (board);
  EvoGrid *system = begin_system (board, 0, 0, evo_board_has_light);
  write_moves (board, modulus, system->cells, 1, n);
  return system;
}

EvoGrid *evo_equations_of_change (const EvoBoard *board, EvoCell modulus, const EvoGrid *change) {
  if (evo_board_is_plain (board)) {
    const EvoRowChase chase = evo_row_chase_of (board, modulus);
    EvoGrid *system = equate_ends (&chase, FALSE, 1);
    g_autofree EvoCell *ends = g_new0 (EvoCell, system->rows);
    evo_grid_unref (evo_row_chase_run_change (&chase, change, ends));
    for (size_t i = 0; i < system->rows; i++)
      evo_grid_set (system, i, 0, ends[i]);
    return system;
  }
  const size_t n = evo_board_count_cells (board);
  EvoGrid *system = begin_system (board, 0, 1, evo_board_has_button);
  write_moves (board, modulus, system->cells + 1, n + 1, 1);
  for (size_t i = 0; i < n; i++)
    evo_grid_set (system, i, 0, (EvoCell) ((modulus - change->cells[i]) % modulus));
  return system;
}

EvoGrid *evo_equations_expand (const EvoBoard *board, EvoCell modulus, const EvoGrid *change,
                               const EvoCell *start) {
  if (!evo_board_is_plain (board))
    return evo_grid_new_from_cells (board->rows, board->columns, start);
  const EvoRowChase chase = evo_row_chase_of (board, modulus);
  g_autofree EvoCell *ends = g_memdup2 (start, evo_row_chase_count_start (&chase) * sizeof *start);
  return evo_row_chase_run_change (&chase, change, ends);
}
