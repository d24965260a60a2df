#include "compute/curve/evo-board-waves.h"

#include "compute/base/evo-prime.h"
#include "compute/board/evo-row-chase.h"
#include "compute/base/evo-row.h"

#include <flint/ulong_extras.h>

/* A side as a ring of roots·repeats cells, where `repeats` is the power of p. A wave fits it if
 * a^roots = 1, and each such a is a root of multiplicity `repeats`. */
typedef struct {
  ulong roots;
  unsigned repeats;
} Side;

/* A line of n cells is half of a ring of 2(n + 1), where each click has a negative mirror image. */
static Side measure_side (size_t cells, gboolean is_ring, EvoCell p) {
  Side side = {is_ring ? cells : 2 * (cells + 1), 1};
  for (; side.roots % p == 0; side.roots /= p)
    side.repeats *= p;
  return side;
}

static gboolean fits (Side side, uint32_t log, const EvoFq *fq) {
  return log * side.roots % fq->units == 0;
}

static gboolean is_sign (uint32_t log, const EvoFq *fq) {
  return 2 * log % fq->units == 0;
}

/* The length of the local ring of g, x^columns − 1 and y^rows − 1 at the point. Where a is ±1, the
 * curve touches the line of constant b. */
static unsigned weigh_on_torus (Side across, Side down, EvoWave wave, const EvoFq *fq) {
  const gboolean flat_a = is_sign (wave.a, fq), flat_b = is_sign (wave.b, fq);
  if (flat_a && flat_b)
    return 2 * MIN (across.repeats, down.repeats) - (across.repeats == down.repeats);
  return MIN (across.repeats * (flat_b ? 2 : 1), down.repeats * (flat_a ? 2 : 1));
}

/* The multiplicity of a + 1/a as an eigenvalue of the line. */
static unsigned weigh_on_line (Side side, uint32_t log, const EvoFq *fq) {
  return is_sign (log, fq) ? (side.repeats - 1) / 2 : side.repeats;
}

static unsigned weigh_on_rectangle (Side across, Side down, EvoWave wave, const EvoFq *fq) {
  if (2 * wave.a > fq->units || 2 * wave.b > fq->units)
    return 0;
  return MIN (weigh_on_line (across, wave.a, fq), weigh_on_line (down, wave.b, fq));
}

/* Whether the roots of unity that fit the board, in this field, do not all lie in a smaller one. */
static gboolean brings_new_roots (Side across, Side down, EvoCell p, unsigned degree) {
  const ulong units = evo_fq_count_units (p, degree);
  for (unsigned less = 1; less < degree; less++)
    if (evo_fq_count_units (p, less) % n_gcd (units, across.roots) == 0 &&
        evo_fq_count_units (p, less) % n_gcd (units, down.roots) == 0)
      return FALSE;
  return TRUE;
}

static void search_field (EvoBoardWaves *self, const EvoBoard *board, EvoCell p, unsigned degree) {
  const gboolean is_torus = board->wrap == EVO_WRAP_BOTH;
  const Side across = measure_side (board->columns, is_torus, p),
             down = measure_side (board->rows, is_torus, p);
  if (!brings_new_roots (across, down, p, degree))
    return;
  g_autoptr (EvoGroup) group = evo_group_new_without_factors (p, degree);
  g_autoptr (GArray) all = evo_waves_list_all (group);
  const EvoFq *fq = group->fq;
  for (guint i = 0; i < all->len; i++) {
    const EvoWave wave = g_array_index (all, EvoWave, i);
    if (!fits (across, wave.a, fq) || !fits (down, wave.b, fq) ||
        evo_fq_find_subfield (fq, wave.a, wave.b) < degree)
      continue;
    const EvoBoardWave found = {
        degree, wave, (is_torus ? weigh_on_torus : weigh_on_rectangle) (across, down, wave, fq)};
    if (found.weight > 0)
      g_array_append_val (self->waves, found);
    self->beyond -= found.weight;
  }
}

gboolean evo_board_waves_check (const EvoBoard *board, EvoCell modulus, GError **error) {
  if (!evo_board_is_plain (board) || (board->wrap != EVO_WRAP_NONE && board->wrap != EVO_WRAP_BOTH))
    return evo_refuse (error, _ ("the curve explains only a rectangle or a torus, with the plus"));
  return evo_prime_require (modulus, _ ("the curve"), error);
}

gboolean evo_board_waves_init (EvoBoardWaves *self, const EvoQuiet *quiet, EvoProgress *progress) {
  const unsigned most = evo_fq_fit_degree (quiet->modulus, EVO_MAX_FIELD_SIZE);
  *self = (EvoBoardWaves){g_array_new (FALSE, FALSE, sizeof (EvoBoardWave)), quiet->basis->rows};
  for (unsigned degree = 1;
       degree <= most && self->beyond > 0 && !evo_progress_is_cancelled (progress); degree++)
    search_field (self, &quiet->board, quiet->modulus, degree);
  return !evo_progress_is_cancelled (progress);
}

void evo_board_waves_clear (EvoBoardWaves *self) {
  g_clear_pointer (&self->waves, g_array_unref);
}

/* The wave along one side, at cell i. On a ring it is a^i. On a line it is the standing wave
 * a^i − a^(−i), which is 0 just past both ends; or i·a^i, where a is ±1 and that would vanish. */
static EvoElement get_factor (const EvoFq *fq, uint32_t log, size_t i, gboolean is_ring) {
  const EvoElement power = fq->powers[log * i % fq->units];
  if (is_ring)
    return power;
  return is_sign (log, fq) ? evo_fq_multiply (fq, (EvoElement) (i % fq->p), power)
                           : evo_fq_subtract (fq, power, evo_fq_divide (fq, 1, power));
}

static EvoCell get_cell (const EvoFq *fq, EvoWave wave, const EvoBoard *board, size_t x, size_t y) {
  const gboolean is_torus = board->wrap == EVO_WRAP_BOTH;
  const EvoElement across = get_factor (fq, wave.a, is_torus ? x : x + 1, is_torus),
                   up = get_factor (fq, wave.b, board->rows - y, is_torus);
  return evo_fq_trace (
      fq, evo_fq_multiply (fq, fq->powers[wave.phase], evo_fq_multiply (fq, across, up)));
}

EvoGrid *evo_board_wave_get_start (const EvoBoardWave *self, const EvoBoard *board, EvoCell p) {
  const EvoRowChase chase = evo_row_chase_of (board, p);
  g_autoptr (EvoFq) fq = evo_fq_get (p, self->degree);
  EvoGrid *start = evo_grid_new (1, evo_row_chase_count_start (&chase));
  for (EvoWave wave = self->wave; evo_row_count (start->cells, start->columns) == 0; wave.phase++)
    for (size_t i = 0; i < start->columns; i++) {
      const size_t place = i % chase.width, line = i < chase.width ? 0 : chase.length - 1;
      start->cells[i] = chase.transposed ? get_cell (fq, wave, board, line, place)
                                         : get_cell (fq, wave, board, place, line);
    }
  return start;
}
