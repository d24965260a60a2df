/* Edits of the puzzle: new games, and moves. */
#pragma once

#include "compute/puzzle/evo-answer.h"
#include "compute/puzzle/evo-deal.h"
#include "scene/document/evo-document.h"

/* A modulus of 0 keeps the present one. */
void evo_edit_deal (EvoDocument *document, const EvoBoard *board, EvoCell modulus, EvoDeal deal);

/* Makes a grid the lights. A rectangle takes its size; any other board refuses one that does not
 * fit it. */
void evo_edit_take_lights (EvoDocument *document, EvoGrid *grid);

/* `times` may be negative. Painting changes one light, and makes that position the start. */
void evo_edit_press (EvoDocument *document, size_t cell, int times);
void evo_edit_paint_light (EvoDocument *document, size_t cell, int times);
void evo_edit_fill_lights (EvoDocument *document, EvoGoal state);
void evo_edit_restart (EvoDocument *document);

void evo_edit_set_goal (EvoDocument *document, EvoGoal goal);
void evo_edit_make_lights_the_goal (EvoDocument *document);

/* Each makes the next few presses. The answer must be to the present position, or nothing happens.
 * Within a gesture, these merge. */
void evo_edit_follow_solution (EvoDocument *document, const EvoAnswer *answer);
void evo_edit_chase_lights (EvoDocument *document, const EvoAnswer *answer);
