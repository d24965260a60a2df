/* Counting with any move h, for a prime p.
 *
 * The sections of a pattern are its parts on the p² cosets of pZ², each shrunk by p. Since
 * h^p = h(x^p, y^p), the cells of f·h^(pm+d) are those of s·h^m, over the sections s of f·h^d. Up
 * to a shift and a factor only finitely many sections ever appear. This is the method of Ekhad,
 * Sloane and Zeilberger for odd-rule automata. */
#pragma once

#include "compute/analysis/evo-tally.h"
#include "compute/pattern/evo-stencil.h"

/* Both refuse, within about a second, a count that has too many sections or too large ones. */

/* The recursion for the steps of a seed, which is reduced. */
EvoTally *evo_tally_sections (const EvoGrid *seed, EvoCell p, const EvoStencil *move,
                              EvoProgress *progress, GError **error);

/* Adds to counts[c], for c from 1 to p − 1, the cells of seed·h^m that have that value. */
gboolean evo_sections_count_power (const EvoGrid *seed, EvoCell p, const EvoStencil *move,
                                   const fmpz *m, fmpz *counts, EvoProgress *progress,
                                   GError **error);
