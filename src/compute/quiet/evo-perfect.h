/* Perfect patterns: the quiet ones with no row or column of zeros. They do not form a subspace. */
#pragma once

#include "compute/quiet/evo-quiet.h"

#define EVO_MAX_PERFECT_BITS 24

/* How many there are; or −1 if there are over 2^EVO_MAX_PERFECT_BITS quiet patterns, or if
 * cancelled. */
int64_t evo_perfect_count (const EvoQuiet *quiet, EvoProgress *progress);

/* The starts of perfect patterns: all if the quiet patterns are few, or else up to `enough` random
 * ones. */
EvoGrid *evo_perfect_find (const EvoQuiet *quiet, size_t enough, EvoProgress *progress);

/* The quiet patterns of a board that are listed for the user. Zero it to start. */
typedef struct {
  EvoQuiet *quiet;
  EvoGrid *starts;       /* a row for each: the basis, or else the perfect ones */
  GArray *group;         /* its invariant factors */
  int64_t perfect_count; /* if those were asked for; −1 if they could not be counted */
} EvoQuietList;

/* Lists the basis if `most_perfect` is 0, and otherwise perfect patterns. It may take seconds.
 * FALSE if cancelled. */
gboolean evo_quiet_list_init (EvoQuietList *self, const EvoBoard *board, EvoCell modulus,
                              gboolean symmetric, size_t most_perfect, EvoProgress *progress);
void evo_quiet_list_clear (EvoQuietList *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoQuietList, evo_quiet_list_clear)
