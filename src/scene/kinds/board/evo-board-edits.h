/* Edits of the live board. Each takes its own reference to a pattern. */
#pragma once

#include "scene/document/evo-document.h"

/* `times` may be negative. A cell that is off the board is left alone. */
void evo_edit_click (EvoDocument *document, slong x, slong y, int times);
void evo_edit_paint (EvoDocument *document, slong x, slong y, int times);
void evo_edit_stamp (EvoDocument *document, EvoPattern *pattern);

/* These two start a new board with the pattern's modulus and stencil; 0 rows make it infinite.
 * Laying makes the pattern's clicks, and tracing leaves them for the user to make. */
void evo_edit_lay (EvoDocument *document, EvoPattern *pattern, size_t rows, size_t columns,
                   EvoWrap wrap);
void evo_edit_trace (EvoDocument *document, EvoPattern *pattern, size_t rows, size_t columns,
                     EvoWrap wrap);

/* Makes so many of the clicks that are owed. Within a gesture, these merge. */
void evo_edit_play (EvoDocument *document, size_t clicks);
void evo_edit_stop_tracing (EvoDocument *document);

void evo_edit_resize_board (EvoDocument *document, size_t rows, size_t columns, EvoWrap wrap);
void evo_edit_click_lights (EvoDocument *document);
void evo_edit_clear_board (EvoDocument *document);

/* As evo_scene_chase_diagonal(). */
void evo_edit_chase_diagonal (EvoDocument *document, unsigned side, unsigned most_diagonals);
