#include "compute/base/evo-row.h"

#include "compute/base/evo-simd.h"

#include <string.h>

/* r − m if r ≥ m, or else r: in that case the unsigned difference wraps round and loses the MIN. */
static inline EvoCell lower (EvoCell r, unsigned m) {
  const EvoCell less = (EvoCell) (r - m);
  return MIN (r, less);
}

/* r mod k, for r < 4k. */
static inline EvoCell reduce (unsigned r, EvoCell k) {
  return lower (lower ((EvoCell) r, 2U * k), k);
}

/* ⌊u·a/k⌋ or one less, since u.quotient is within 1 of u·2^16/k and a < 2^16. So u·a − estimate·k
 * is below 2k, and can be computed in 16 bits. */
static inline EvoCell estimate (EvoFactor u, EvoCell a) {
  return (EvoCell) (((uint32_t) u.quotient * a) >> 16);
}

/* Runs a statement for each i below `length`, a vector at a time. The last vector is moved back to
 * end with the row, so a few cells are computed twice, and only a short row is done cell by cell.
 */
/* NOLINTBEGIN(bugprone-macro-parentheses): a statement cannot have them. */
#define FOR_EACH_CELL(i, length, statement)                                                        \
  for (size_t i = 0; (length) < EVO_LANES && (i) < (length); (i)++)                                \
    statement;                                                                                     \
  for (size_t done = 0; (length) >= EVO_LANES && done < (length); done += EVO_LANES)               \
    for (size_t lane = 0, i = MIN (done, (length) -EVO_LANES); lane < EVO_LANES; lane++, (i)++)    \
  statement

/* NOLINTEND(bugprone-macro-parentheses) */

static inline EvoCell times (EvoFactor u, EvoCell a, EvoCell k) {
  return (EvoCell) (u.value * a - estimate (u, a) * k);
}

static void combine (EvoCell *restrict out, size_t length, EvoFactor u, const EvoCell *restrict a,
                     EvoFactor v, const EvoCell *restrict b, EvoCell k) {
  FOR_EACH_CELL (i, length,
                 out[i] =
                     reduce ((EvoCell) (u.value * a[i] + v.value * b[i] -
                                        (EvoCell) (estimate (u, a[i]) + estimate (v, b[i])) * k),
                             k));
}

EVO_DEFINE_VECTORISED (void evo_row_combine, combine,
                       (EvoCell * out, size_t length, EvoFactor u, const EvoCell *a, EvoFactor v,
                        const EvoCell *b, EvoCell k),
                       (out, length, u, a, v, b, k))

/* The last vector overlaps the one before, so it is worked out before any is written. */
static void add (EvoCell *restrict sum, size_t length, EvoFactor u, const EvoCell *restrict a,
                 EvoCell k) {
  if (length < EVO_LANES) {
    for (size_t i = 0; i < length; i++)
      sum[i] = reduce (sum[i] + times (u, a[i], k), k);
    return;
  }
  const size_t last = length - EVO_LANES;
  EvoCell end[EVO_LANES];
  for (size_t i = 0; i < EVO_LANES; i++)
    end[i] = reduce (sum[last + i] + times (u, a[last + i], k), k);
  for (size_t done = 0; done < last; done += EVO_LANES)
    for (size_t lane = 0, i = done; lane < EVO_LANES; lane++, i++)
      sum[i] = reduce (sum[i] + times (u, a[i], k), k);
  memcpy (sum + last, end, sizeof end);
}

EVO_DEFINE_VECTORISED (void evo_row_add, add,
                       (EvoCell * sum, size_t length, EvoFactor u, const EvoCell *a, EvoCell k),
                       (sum, length, u, a, k))

static inline EvoCell four_cells (const EvoCell *above, const EvoCell *row, EvoCell k) {
  return reduce ((unsigned) (above[0] + row[-1] + row[0] + row[1]), k);
}

static void click (EvoCell *restrict out, size_t length, const EvoCell *restrict above,
                   const EvoCell *restrict row, const EvoCell *restrict below, EvoCell k) {
  FOR_EACH_CELL (i, length,
                 out[i] = lower ((EvoCell) (four_cells (above + i, row + i, k) + below[i]), k));
}

EVO_DEFINE_VECTORISED (void evo_row_click, click,
                       (EvoCell * out, size_t length, const EvoCell *above, const EvoCell *row,
                        const EvoCell *below, EvoCell k),
                       (out, length, above, row, below, k))

static void chase (EvoCell *restrict out, size_t length, const EvoCell *restrict above,
                   const EvoCell *restrict row, EvoCell k) {
  FOR_EACH_CELL (i, length, out[i] = lower ((EvoCell) (k - four_cells (above + i, row + i, k)), k));
}

EVO_DEFINE_VECTORISED (void evo_row_chase, chase,
                       (EvoCell * out, size_t length, const EvoCell *above, const EvoCell *row,
                        EvoCell k),
                       (out, length, above, row, k))

/* In pieces whose counts fit 16 bits, so that the compiler can add many cells at once. */
static void count_cells (const EvoCell *row, size_t length, size_t *count) {
  const size_t piece = 1 << 15;
  for (size_t start = 0; start < length; start += piece) {
    uint16_t part = 0;
    for (size_t i = start; i < MIN (start + piece, length); i++)
      part = (uint16_t) (part + (row[i] != 0));
    *count += part;
  }
}

EVO_DEFINE_VECTORISED (static void add_count, count_cells,
                       (const EvoCell *row, size_t length, size_t *count), (row, length, count))

size_t evo_row_count (const EvoCell *row, size_t length) {
  size_t count = 0;
  add_count (row, length, &count);
  return count;
}

/* In pieces whose sums fit 32 bits, so that the compiler can add many cells at once. */
uint64_t evo_row_sum (const EvoCell *row, size_t length) {
  const size_t piece = 1 << 16;
  uint64_t sum = 0;
  for (size_t start = 0; start < length; start += piece) {
    uint32_t part = 0;
    for (size_t i = start; i < MIN (start + piece, length); i++)
      part += row[i];
    sum += part;
  }
  return sum;
}

void evo_row_repeat (EvoCell *out, size_t length, const EvoCell *cycle, size_t period,
                     size_t start) {
  const size_t first = MIN (period - start, length);
  memcpy (out, cycle + start, first * sizeof *out);
  memcpy (out + first, cycle, MIN (start, length - first) * sizeof *out);
  for (size_t done = period; done < length; done *= 2)
    memcpy (out + done, out, MIN (done, length - done) * sizeof *out);
}
