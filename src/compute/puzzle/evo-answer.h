/* All that a player may ask about a position: its solutions, a hint, and the table for chasing. */
#pragma once

#include "compute/puzzle/evo-chase-table.h"

/* Zero it to start. */
typedef struct {
  EvoSolution *solution;
  gboolean verified;
  gboolean is_solved;      /* the lights are at the goal already */
  gboolean has_usual_goal; /* the goal is the one that its board brings */
  size_t hint;             /* a cell, if the solution has presses */
  GPtrArray *all;          /* of EvoGrid, or NULL if there are none or many */
  guint chosen;            /* which of those is being followed */
  EvoChaseTable *table;    /* or NULL */
  int table_row;           /* as evo_chase_table_find() */
  gboolean can_chase;      /* whether evo_chase_step() has something to press */
} EvoAnswer;

/* `earlier` is as for evo_solution_new(). The solution is NULL if it is cancelled. */
void evo_answer_init (EvoAnswer *self, const EvoPuzzle *puzzle, const EvoSolution *earlier,
                      EvoProgress *progress);
void evo_answer_clear (EvoAnswer *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoAnswer, evo_answer_clear)

/* Chooses one of the listed solutions. The index is clamped. */
void evo_answer_choose (EvoAnswer *self, unsigned index);
/* Chooses what is left of the solution that was chosen earlier in the same game, if any was. */
void evo_answer_choose_rest_of (EvoAnswer *self, const EvoAnswer *earlier);

/* The chosen solution, or NULL if there is none. */
EvoGrid *evo_answer_get_clicks (const EvoAnswer *self);

/* The cells to mark with rings: the witness if there is no solution, or else the whole solution or
 * its next press. NULL if the puzzle is solved. */
EvoPattern *evo_answer_show (const EvoAnswer *self, gboolean whole);
