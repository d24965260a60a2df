/* The options that name a board, which `quiet` and `solve` share. */
#pragma once

#include "compute/board/evo-board.h"
#include "io/options/evo-read-options.h"

/* As typed. Zero it to start. */
typedef struct {
  char *board, *graph, *moves, *mask, *wrap, *stencil, *modulus;
  EvoReadOptions reading;
  gboolean has_other_grids; /* that the command reads, such as a state */
} EvoBoardOptions;

void evo_board_options_clear (EvoBoardOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoBoardOptions, evo_board_options_clear)

/* A new array of these options and then the others, for evo_command_parse(). */
GOptionEntry *evo_board_options_list (EvoBoardOptions *self, const GOptionEntry *others);

/* If no option names one, the board is a rectangle that has no size yet.
 * Notes what was assumed about the files. */
gboolean evo_board_options_apply (EvoBoardOptions *self, EvoBoard *board, EvoCell *modulus,
                                  GError **error);
