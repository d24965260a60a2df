/* Boards by name, and the codes of games. */
#pragma once

#include "compute/puzzle/evo-deal.h"

typedef struct {
  const char *name;
  const char *title; /* to be translated */
  EvoCell modulus;
  EvoBoard board;
} EvoToy;

/* The puzzles that were sold. The first is the classic one. */
#define EVO_TOYS 7
extern const EvoToy evo_toys[EVO_TOYS];

extern const char *const evo_wrap_names[]; /* it ends with NULL */

/* Its name, or else its rows. */
char *evo_stencil_to_string (const EvoStencil *stencil);
/* Reads that back. The weights are not reduced, and the text never names a file. */
gboolean evo_stencil_from_string (const char *text, EvoStencil *stencil, GError **error);

/* Reads ROWSxCOLUMNS, LAYERSxROWSxCOLUMNS, a toy's name, or rhombus:N, hexagon:N or triangle:N.
 * Only a toy sets the modulus. */
gboolean evo_board_parse (const char *text, EvoBoard *board, EvoCell *modulus, GError **error);

/* A name for evo_board_parse(), without the rules and holes of a rectangle; or else "graph" or
 * "buttons". */
char *evo_board_get_name (const EvoBoard *board);

/* Such as "classic-M4821" or "7x9-torus-p3-H0937". */
char *evo_game_code_write (const EvoBoard *board, EvoCell modulus, EvoDeal deal);

/* A code cannot hold a graph, buttons, holes, or a stencil without a name. For such a one `board`
 * must hold it already. */
gboolean evo_game_code_parse (const char *code, EvoBoard *board, EvoCell *modulus, EvoDeal *deal,
                              GError **error);
