/* Lights can be made exactly when their shadows add up to 0 in the last row of the square and the
 * next. So the search meets in the middle: it lists what the first few lights, in reading order,
 * cast on those rows, and looks there for the negative of what the others cast. The rows are hashed
 * by a linear map to one word, and each match is then divided out. */
#include "compute/backwards/evo-search.h"

#include "compute/backwards/evo-origin.h"
#include "compute/base/evo-prime.h"
#include "compute/quiet/evo-half-plane.h"
#include "compute/backwards/evo-shadow.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define MOST_LISTED 3e6
#define MOST_TRIED 4e8
#define MOST_IN_A_HALF (EVO_MAX_SOUGHT_LIGHTS / 2)

/* A light with its value: cell·(p − 1) + value − 1. */
typedef uint16_t Term;

typedef struct {
  uint64_t sum;
  Term terms[MOST_IN_A_HALF];
  uint32_t next; /* in its bucket, counting from 1 */
} Half;

typedef struct {
  EvoSearch asked;
  unsigned listed_lights;
  size_t term_count;
  /* A word has as many residues as fit with a spare bit each. */
  unsigned spare_bit;
  uint64_t ones;
  uint64_t *hashes; /* of each term */
  GArray *halves;
  uint32_t *buckets;
  unsigned bucket_bits;
  GTree *found; /* its keys are the classes */
} Searching;

/* The ways to light so many of the square's cells. */
static double count_ways (EvoSearch self, unsigned lights) {
  double ways = 1;
  for (unsigned i = 0; i < lights; i++)
    ways *= fmax ((double) self.side * self.side - i, 0) * (self.p - 1) / (i + 1);
  return ways;
}

/* The first light is in the top row, and has the value 1. */
static double count_listed (EvoSearch self, unsigned lights) {
  return self.side * count_ways (self, lights - 1);
}

/* How many of the lights to list. 0 if every choice is too much work. */
static unsigned choose_split (EvoSearch self) {
  unsigned best = 0;
  double least = MOST_TRIED;
  for (unsigned listed = 1; listed <= MIN (self.lit, MOST_IN_A_HALF); listed++) {
    const double work = 4 * count_listed (self, listed) + count_ways (self, self.lit - listed);
    if (count_listed (self, listed) <= MOST_LISTED && work <= least) {
      least = work;
      best = listed;
    }
  }
  return self.side * self.side * (self.p - 1U) <= G_MAXUINT16 ? best : 0;
}

gboolean evo_search_check (EvoSearch self, GError **error) {
  if (!evo_prime_require (self.p, _ ("the search"), error))
    return FALSE;
  if (choose_split (self) > 0)
    return TRUE;
  while (self.side > 1 && choose_split (self) == 0)
    self.side--;
  return evo_refuse (error,
                     _ ("that would take too long; for %u lights and %u colours, the square may be "
                        "up to %u cells wide"),
                     self.lit, self.p, self.side);
}

static uint64_t add (const Searching *self, uint64_t one, uint64_t other) {
  const uint64_t sum = one + other,
                 carries = (sum + self->ones * ((1U << self->spare_bit) - self->asked.p)) >>
                               self->spare_bit &
                           self->ones;
  return sum - carries * self->asked.p;
}

static uint64_t multiply (const Searching *self, uint64_t word, unsigned times) {
  uint64_t product = 0;
  for (; times > 0; times /= 2, word = add (self, word, word))
    product = times % 2 == 1 ? add (self, product, word) : product;
  return product;
}

static void hash_terms (Searching *self) {
  const size_t side = self->asked.side, width = 3 * side;
  const EvoCell p = self->asked.p;
  g_autoptr (GRand) random = g_rand_new_with_seed (p);
  g_autofree uint64_t *weights = g_new0 (uint64_t, 2 * width);
  g_autoptr (EvoPattern) shadow = evo_half_plane_new (p, 1);
  self->spare_bit = g_bit_storage (p - 1U);
  for (unsigned shift = 0; shift + self->spare_bit < 64; shift += self->spare_bit + 1) {
    self->ones |= (uint64_t) 1 << shift;
    for (size_t k = 0; k < 2 * width; k++)
      weights[k] |= (uint64_t) g_rand_int_range (random, 0, p) << shift;
  }
  self->hashes = g_new0 (uint64_t, self->term_count);
  for (size_t cell = 0; cell < side * side; cell++) {
    g_autoptr (EvoGrid) rows =
        evo_grid_new_from_window (shadow, &(EvoWindow){-(slong) (side + cell % side),
                                                       (slong) (side - cell / side) - 2, width, 2});
    uint64_t hash = 0;
    for (size_t k = 0; k < 2 * width; k++)
      hash = add (self, hash, multiply (self, weights[k], rows->cells[k]));
    for (unsigned value = 1; value < p; value++)
      self->hashes[cell * (p - 1U) + value - 1] = multiply (self, hash, value);
  }
}

static uint32_t *find_bucket (const Searching *self, uint64_t sum) {
  return &self->buckets[sum * UINT64_C (0x9e3779b97f4a7c15) >> (64 - self->bucket_bits)];
}

/* The first term of the next cell. */
static size_t skip_cell (const Searching *self, size_t term) {
  g_assert (self->asked.p > 1);
  return (term / (self->asked.p - 1U) + 1) * (self->asked.p - 1U);
}

static void list_halves (Searching *self, Half half,
                         unsigned count) { /* NOLINT(misc-no-recursion) */
  if (count == self->listed_lights) {
    half.sum = multiply (self, half.sum, self->asked.p - 1U);
    half.next = *find_bucket (self, half.sum);
    g_array_append_val (self->halves, half);
    *find_bucket (self, half.sum) = self->halves->len;
    return;
  }
  const uint64_t sum = half.sum;
  for (size_t term = skip_cell (self, half.terms[count - 1]); term < self->term_count; term++) {
    half.terms[count] = (Term) term;
    half.sum = add (self, sum, self->hashes[term]);
    list_halves (self, half, count + 1);
  }
}

static int compare_grids (const EvoGrid *one, const EvoGrid *other) {
  const size_t area = one->rows * one->columns, other_area = other->rows * other->columns;
  if (area != other_area || one->columns != other->columns)
    return area < other_area || (area == other_area && one->columns < other->columns) ? -1 : 1;
  size_t k = 0;
  while (k + 1 < area && one->cells[k] == other->cells[k])
    k++;
  return other->cells[k] - one->cells[k];
}

/* Of all turns and flips of the clicks, each scaled to start with 1, the first in the order of
 * compare_grids(). */
static EvoGrid *choose_of_class (const EvoGrid *clicks, EvoCell p) {
  g_autoptr (EvoGrid) turned = evo_grid_copy (clicks);
  EvoGrid *first = NULL;
  for (int i = 0; i < 8; i++) {
    g_autoptr (EvoGrid) last = turned;
    turned = evo_grid_turn (last, i == 4 ? EVO_TURN_FLIP_ACROSS : EVO_TURN_CLOCKWISE);
    const EvoCell *lead = turned->cells;
    while (*lead == 0)
      lead++;
    g_autoptr (EvoGrid) scaled =
        evo_grid_add (turned, turned, (EvoCell) (n_invmod (*lead, p) - 1), p);
    if (first == NULL || compare_grids (scaled, first) < 0)
      evo_grid_replace (&first, scaled);
  }
  return first;
}

/* Lights that miss the left column are found again, moved there. */
static void try_match (const Searching *self, const Half *half, const Term *others,
                       GPtrArray *found) {
  const EvoCell p = self->asked.p;
  const size_t side = self->asked.side;
  g_autoptr (EvoGrid) lights = evo_grid_new (side, side);
  for (unsigned i = 0; i < self->asked.lit; i++) {
    const Term term = i < self->listed_lights ? half->terms[i] : others[i - self->listed_lights];
    lights->cells[term / (p - 1U)] = (EvoCell) (term % (p - 1U) + 1);
  }
  g_autoptr (EvoGrid) clicks =
      evo_grid_find_extent (lights, p).x == 0 ? evo_divide_lights (lights, p) : NULL;
  if (clicks == NULL || evo_origin_count_steps (lights, p) > 0)
    return;
  g_autoptr (EvoGrid) trimmed = evo_grid_trim (clicks, p);
  g_ptr_array_add (found, choose_of_class (trimmed, p));
}

static void try_others (const Searching *self, Term *terms, unsigned count, uint64_t sum,
                        GPtrArray *found) { /* NOLINT(misc-no-recursion) */
  const gboolean is_last = self->listed_lights + count + 1 == self->asked.lit;
  if (self->listed_lights + count == self->asked.lit) {
    for (uint32_t index = *find_bucket (self, sum); index > 0;) {
      const Half *half = &g_array_index (self->halves, Half, index - 1);
      if (half->sum == sum && skip_cell (self, half->terms[self->listed_lights - 1]) <= terms[0])
        try_match (self, half, terms, found);
      index = half->next;
    }
    return;
  }
  if (!is_last && evo_job_is_cancelled ())
    return;
  for (size_t term = skip_cell (self, terms[count - 1]); term < self->term_count; term++) {
    const uint64_t next = add (self, sum, self->hashes[term]);
    terms[count] = (Term) term;
    if (!is_last || *find_bucket (self, next) > 0)
      try_others (self, terms, count + 1, next, found);
  }
}

/* The parts go from the last term back, so that the longest do not come first. */
static void search_part (size_t part, void *scratch, void *data) {
  const Searching *self = data;
  Term terms[EVO_MAX_SOUGHT_LIGHTS] = {(Term) (self->term_count - 1 - part)};
  *(GPtrArray **) scratch = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_grid_unref);
  try_others (self, terms, 1, self->hashes[terms[0]], *(GPtrArray **) scratch);
}

static int compare_classes (const void *one, const void *other, void *unused) {
  return compare_grids (one, other);
}

static gboolean keep_part (size_t part, void *scratch, void *data) {
  const GPtrArray *found = *(GPtrArray **) scratch;
  for (guint i = 0; i < found->len; i++)
    g_tree_insert (((Searching *) data)->found, evo_grid_ref (found->pdata[i]), NULL);
  return TRUE;
}

static void release_part (void *scratch) {
  g_clear_pointer ((GPtrArray **) scratch, g_ptr_array_unref);
}

GPtrArray *evo_search_run (EvoSearch asked, EvoProgress *progress) {
  const unsigned listed = MIN (choose_split (asked), MAX (asked.lit, 2) - 1);
  g_autoptr (GArray) halves = g_array_new (FALSE, FALSE, sizeof (Half));
  g_autoptr (GTree) found =
      g_tree_new_full (compare_classes, NULL, (GDestroyNotify) evo_grid_unref, NULL);
  Searching self = {asked,
                    listed,
                    (size_t) asked.side * asked.side * (asked.p - 1U),
                    .halves = halves,
                    .bucket_bits = g_bit_storage ((guint32) count_listed (asked, listed)) + 2,
                    found};
  G_GNUC_UNUSED g_autofree uint32_t *buckets = self.buckets =
      g_new0 (uint32_t, (size_t) 1 << self.bucket_bits);
  hash_terms (&self);
  g_autofree uint64_t *hashes = self.hashes;
  for (size_t x = 0; x < asked.side && !evo_progress_is_cancelled (progress); x++)
    list_halves (&self, (Half){hashes[x * (asked.p - 1U)], .terms = {(Term) (x * (asked.p - 1U))}},
                 1);
  /* A single light has nothing to cancel with. */
  if (!evo_job_run (&(EvoJob){asked.lit > 1 ? self.term_count : 0, search_part, keep_part,
                              release_part, &self, sizeof (GPtrArray *), .progress = progress}))
    return NULL;
  GPtrArray *classes = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_grid_unref);
  for (GTreeNode *node = g_tree_node_first (found); node != NULL; node = g_tree_node_next (node))
    g_ptr_array_add (classes, evo_grid_ref (g_tree_node_key (node)));
  return classes;
}
