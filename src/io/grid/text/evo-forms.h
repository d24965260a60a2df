/* The forms of text that hold a grid. Each reader returns NULL with the error set. */
#pragma once

#include "compute/pattern/evo-stencil.h"
#include "io/reading/evo-reading.h"

#define EVO_INLINE_CHARACTERS EVO_DIGITS "+-,/"

/* Forms with a syntax of their own. Each is known by the head of the text. */
gboolean evo_is_brackets (EvoText text);
gboolean evo_is_clicks (EvoText text);
gboolean evo_is_latex (EvoText text);
gboolean evo_is_life (EvoText text);
gboolean evo_is_object (EvoText text);
gboolean evo_is_plaintext (EvoText text);
gboolean evo_is_polynomial (EvoText text);
gboolean evo_is_rle (EvoText text);

EvoGrid *evo_read_brackets (EvoReading *self);
EvoGrid *evo_read_clicks (EvoReading *self);
EvoGrid *evo_read_latex (EvoReading *self);
EvoGrid *evo_read_life (EvoReading *self);
EvoGrid *evo_read_object (EvoReading *self);
EvoGrid *evo_read_plaintext (EvoReading *self);
EvoGrid *evo_read_polynomial (EvoReading *self);
EvoGrid *evo_read_rle (EvoReading *self);

/* The lists in a part of the text. */
EvoGrid *evo_read_lists (EvoReading *self, EvoText part);

/* Rows of numbers or marks, with whatever frames them: a size, labels, or a sign at each end. */
EvoGrid *evo_read_rows (EvoReading *self);

/* Exactly the syntax of 1,2,0/0,1,1. */
EvoGrid *evo_read_inline (EvoReading *self);

/* A picture in which each character is a cell and each line a row, so that short rows are padded.
 * Lines that start with `comment` are passed over. */
EvoGrid *evo_read_padded_picture (EvoReading *self, EvoText part, char comment);

/* Golly's rule that multiplies by the move mod 2, for the header of an RLE file. NULL if the move
 * reaches past the eight neighbours. */
char *evo_golly_rule_from_move (const EvoStencil *move);
