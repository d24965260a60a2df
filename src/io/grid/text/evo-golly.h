/* The rules of Golly, the cellular automaton program. evo-forms.h has the readers of its files. */
#pragma once

#include "compute/pattern/evo-stencil.h"

/* The rule that multiplies by the move mod 2. NULL if the move reaches past the eight neighbours.
 */
char *evo_golly_rule_from_move (const EvoStencil *move);
