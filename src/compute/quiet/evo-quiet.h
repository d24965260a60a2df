/* The quiet patterns of a board: the clicks that leave all of its lights off. */
#pragma once

#include "compute/board/evo-equations.h"

/* Immutable. A pattern is kept as its start, a row of `basis`, and expanded when it is wanted. */
typedef struct {
  EvoOwners owners;
  EvoBoard board;
  EvoCell modulus;
  gboolean symmetric;
  EvoGrid *basis; /* generators, for a composite modulus; it may have no rows */
  fmpz count;     /* of all patterns, the empty one included */
} EvoQuiet;

/* For a board that passes evo_equations_check(). With `symmetric`, only the patterns that flipping
 * its grid either way leaves as they are. It may take seconds; NULL if cancelled. */
EvoQuiet *evo_quiet_new (const EvoBoard *board, EvoCell modulus, gboolean symmetric,
                         EvoProgress *progress);

/* The same for the transposed matrix: the weights w such that no click changes Σ w·light. */
EvoQuiet *evo_quiet_new_weights (const EvoBoard *board, EvoCell modulus, EvoProgress *progress);

EvoQuiet *evo_quiet_new_from_basis (const EvoBoard *board, EvoCell modulus, EvoGrid *basis);
EvoQuiet *evo_quiet_ref (EvoQuiet *self);
void evo_quiet_unref (EvoQuiet *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoQuiet, evo_quiet_unref)

/* The clicks that follow from a start, with the stencil of the board. */
EvoPattern *evo_quiet_expand (const EvoBoard *board, EvoCell modulus, const EvoCell *start);

/* The pattern of one row of starts, such as the basis. */
EvoPattern *evo_quiet_get_pattern (const EvoQuiet *self, const EvoGrid *starts, size_t row);

/* The first `count` patterns of the basis, each as one row of all its cells. */
EvoGrid *evo_quiet_expand_basis (const EvoQuiet *self, size_t count);

/* Σ coefficient·row, as a grid of one start. */
EvoGrid *evo_quiet_mix (const EvoQuiet *self, const EvoGrid *starts, const EvoCell *coefficients);

/* The inverse of evo_quiet_mix() on the basis. What the basis cannot give of `start` is ignored. */
void evo_quiet_unmix (const EvoQuiet *self, const EvoCell *start, EvoCell *coefficients);

/* Coefficients for the basis that give any pattern but the empty one, with equal chance. */
void evo_quiet_choose (const EvoQuiet *self, GRand *random, EvoCell *coefficients);

/* Goes on to the next coefficients, so that from zeros every pattern comes once. */
void evo_quiet_count_up (const EvoQuiet *self, EvoCell *coefficients);

/* The invariant factors of their group, as an ascending array of EvoCell: each divides the next. */
GArray *evo_quiet_find_group (const EvoQuiet *self);

/* The first row of `starts`, or zeros if it has none, as one row or as the whole board. */
EvoGrid *evo_quiet_shape_start (const EvoBoard *board, const EvoGrid *starts);
