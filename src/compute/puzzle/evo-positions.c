/* A solvable position is a set of clicks modulo the quiet patterns. Reducing by their Howell form
 * gives it one canonical set, where each button that leads a row is pressed less often than that
 * row's leading entry. Those clicks are the digits of the position's number, and their sum bounds
 * its fewest presses. The bounds become exact by trying more presses of each leading button in
 * turn. */
#include "compute/puzzle/evo-positions.h"

#include "compute/base/evo-row.h"
#include "compute/board/evo-matrix.h"
#include "compute/board/evo-nullspace.h"

typedef struct {
  EvoCell k;
  size_t length, count;
  size_t split;                          /* how many values the low digits have */
  size_t buttons[EVO_MAX_POSITION_BITS]; /* that of each digit, the lowest first */
  EvoCell radices[EVO_MAX_POSITION_BITS];
  /* For a digit whose radix is below k: what to add to all the digits when it reaches the radix. */
  EvoCell carries[EVO_MAX_POSITION_BITS][EVO_MAX_POSITION_BITS];
  gboolean has_carries;
} Numbering;

/* Minus a quiet pattern, as digits. It is 0 on every button that leads another row with 1. */
static void negate_row (const Numbering *self, const EvoGrid *quiet, size_t row, EvoCell *digits) {
  for (size_t i = 0; i < self->length; i++)
    digits[i] = (EvoCell) ((self->k - evo_grid_get (quiet, row, self->buttons[i])) % self->k);
}

/* FALSE if there are too many. */
static gboolean number_positions (Numbering *self, const EvoGrid *quiet) {
  for (size_t button = 0, row = 0; button < quiet->columns; button++) {
    const gboolean leads = row < quiet->rows && evo_grid_get (quiet, row, button) != 0;
    const EvoCell radix = leads ? evo_grid_get (quiet, row++, button) : self->k;
    self->count *= radix;
    if (self->count > 1U << EVO_MAX_POSITION_BITS)
      return FALSE;
    if (radix > 1) {
      self->buttons[self->length] = button;
      self->radices[self->length++] = radix;
    }
  }
  for (size_t row = 0; row < quiet->rows; row++)
    for (size_t i = 0; i < self->length; i++)
      if (self->buttons[i] == evo_nullspace_find_lead (quiet, row)) {
        negate_row (self, quiet, row, self->carries[i]);
        self->has_carries = TRUE;
      }
  for (size_t i = 0; i < self->length; i++)
    if (self->has_carries || self->split * self->split < self->count)
      self->split *= self->radices[i];
  return TRUE;
}

static uint32_t add (const Numbering *self, size_t position, const EvoCell *step) {
  EvoCell digits[EVO_MAX_POSITION_BITS];
  size_t sum = 0, unit = 1;
  for (size_t i = 0; i < self->length; position /= self->radices[i++])
    digits[i] = (EvoCell) ((position % self->radices[i] + step[i]) % self->k);
  for (size_t i = 0; i < self->length; unit *= self->radices[i++]) {
    if (digits[i] >= self->radices[i])
      evo_row_add (digits, self->length, evo_factor (digits[i] / self->radices[i], self->k),
                   self->carries[i], self->k);
    sum += digits[i] * unit;
  }
  return (uint32_t) sum;
}

/* Lowers presses[position + step] to presses[position] + 1 wherever that is fewer. Without carries,
 * the low and the high digits add separately, so two small tables replace add(). */
static void try_button (const Numbering *self, const EvoCell *step, uint16_t *presses,
                        EvoProgress *progress) {
  const size_t split = self->split;
  g_autofree uint32_t *low = g_new0 (uint32_t, split),
                      *high = g_new0 (uint32_t, self->count / split);
  for (size_t i = 0; i < split && !evo_progress_is_cancelled (progress); i++)
    low[i] = (uint32_t) (add (self, i, step) % split);
  for (size_t i = 0; i < self->count / split; i++)
    high[i] = (uint32_t) (add (self, i * split, step) / split * split);

  for (size_t first = 0;
       first < self->count && evo_progress_continue (progress, first, self->count); first += split)
    for (size_t i = 0; i < split; i++)
      for (size_t at = first + i, next = high[first / split] + low[i];
           presses[next] > presses[at] + 1; at = next, next = high[at / split] + low[at % split])
        presses[next] = (uint16_t) (presses[at] + 1);
}

static uint16_t *sum_digits (const Numbering *self) {
  uint16_t *sums = g_new0 (uint16_t, self->count);
  for (size_t i = 0, unit = 1; i < self->length; unit *= self->radices[i++])
    for (size_t position = unit; position < unit * self->radices[i]; position++)
      sums[position] = (uint16_t) (sums[position - unit] + 1);
  return sums;
}

static uint16_t *find_fewest (const Numbering *self, const EvoGrid *quiet, EvoProgress *progress) {
  uint16_t *presses = sum_digits (self);
  g_auto (EvoStages) stages = evo_stages_begin (progress, (double) quiet->rows);
  for (size_t row = 0; row < quiet->rows && evo_stages_next (&stages, 1); row++) {
    EvoCell step[EVO_MAX_POSITION_BITS] = {0};
    const size_t lead = evo_nullspace_find_lead (quiet, row);
    if (evo_grid_get (quiet, row, lead) == 1)
      negate_row (self, quiet, row, step);
    for (size_t i = 0; i < self->length; i++)
      step[i] = self->buttons[i] == lead ? 1 : step[i];
    try_button (self, step, presses, progress);
  }
  return presses;
}

static GArray *refuse (GError **error) {
  evo_refuse (error,
              _ ("up to 2^%d positions are counted, and this board has more that can be solved"),
              EVO_MAX_POSITION_BITS);
  return NULL;
}

GArray *evo_positions_count (const EvoBoard *board, EvoCell modulus, EvoProgress *progress,
                             GError **error) {
  /* Two lines decide a quiet pattern of a plain board, so each other cell doubles the positions. */
  if (evo_board_is_plain (board) &&
      evo_board_count_cells (board) > 2 * MIN (board->rows, board->columns) + EVO_MAX_POSITION_BITS)
    return refuse (error);
  g_auto (EvoStages) stages = evo_stages_begin (progress, 10);
  evo_stages_next (&stages, 1);
  /* The equations need a column for each button. A flip and then a turn transpose the matrix. */
  g_autoptr (EvoGrid) moves = evo_matrix_new (board, modulus, 1, NULL),
                      flipped = evo_grid_turn (moves, EVO_TURN_FLIP_DOWN),
                      system = evo_grid_turn (flipped, EVO_TURN_CLOCKWISE),
                      quiet = evo_nullspace_find (system, modulus, progress);
  Numbering numbering = {.k = modulus, .count = 1, .split = 1};
  if (!evo_progress_check (progress, error))
    return NULL;
  if (!number_positions (&numbering, quiet))
    return refuse (error);
  evo_stages_next (&stages, 9);
  g_autofree uint16_t *presses = find_fewest (&numbering, quiet, progress);
  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (uint64_t));
  for (size_t position = 0; position < numbering.count; position++) {
    if (presses[position] >= counts->len)
      g_array_set_size (counts, presses[position] + 1U);
    g_array_index (counts, uint64_t, presses[position])++;
  }
  return evo_progress_check (progress, error) ? g_steal_pointer (&counts) : NULL;
}
