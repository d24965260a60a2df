/* What a bounded pattern of clicks does: how many lights it leaves, and where. */
#pragma once

#include "compute/analysis/evo-recognition.h"
#include "compute/pattern/evo-grid.h"

#define EVO_MAX_CHECKED_CELLS 20000000000 /* enough for step 16 of p = 2 */
#define EVO_LISTED_LIGHTS 100

typedef enum {
  EVO_CHECK_CELLS,    /* the clicks were multiplied by g, cell by cell */
  EVO_CHECK_IDENTITY, /* derived from g^p = g(x^p, y^p) and the check of a small pattern */
} EvoCheckMethod;

/* What some clicks do on their own board. */
typedef enum {
  EVO_NOT_QUIET,
  EVO_QUIET, /* and whether they are perfect is not known, or has no meaning */
  EVO_QUIET_NOT_PERFECT,
  EVO_QUIET_AND_PERFECT,
} EvoQuietness;

static inline EvoQuietness evo_quietness_of (gboolean quiet, gboolean perfect) {
  if (!quiet)
    return EVO_NOT_QUIET;
  return perfect ? EVO_QUIET_AND_PERFECT : EVO_QUIET_NOT_PERFECT;
}

typedef struct {
  EvoCheckMethod method;
  EvoWrap wrap;             /* of the clicks */
  fmpz counted;             /* how many cells of clicks were multiplied */
  gboolean quiet, perfect;  /* on the bounds as a board */
  gboolean perfect_unknown; /* the identity decides `perfect` only for the plus, on the plane */
  fmpz lit;                 /* on the infinite grid, or its cylinder or torus */
  GArray *lights;           /* the first EVO_LISTED_LIGHTS EvoNonzeroCells, row by row */
  EvoRecognition recognition;
} EvoCheck;

void evo_check_free (EvoCheck *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoCheck, evo_check_free)

/* Whether the pattern is bounded, with at most `most_cells` cells and sides short enough to
 * stream. */
gboolean evo_check_can_count (const EvoPattern *clicks, uint64_t most_cells);

/* The three checks return NULL if cancelled. This one clicks every cell, on all cores. */
EvoCheck *evo_check_cells (EvoPattern *clicks, EvoProgress *progress);

/* Checks step `steps` ≥ 1 by the identity. The seed must pass evo_check_can_count(). */
EvoCheck *evo_check_evolution (EvoPattern *seed, unsigned steps, EvoProgress *progress);

/* Checks seed·g^m by the identity. NULL unless m + 1 is a small multiple of a power of p, and that
 * power exceeds the seed's sides. */
EvoCheck *evo_check_power (EvoGrid *seed, EvoCell p, const EvoStencil *stencil, const fmpz *m,
                           EvoProgress *progress);

/* Sets `recognition` from the lights, if those are all listed. */
void evo_check_recognise (EvoCheck *self, EvoCell modulus, const EvoStencil *stencil);

static inline EvoQuietness evo_check_get_quietness (const EvoCheck *self) {
  return self->perfect_unknown ? EVO_QUIET : evo_quietness_of (self->quiet, self->perfect);
}
