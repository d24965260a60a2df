/* The edits that place lights on the Board. */
#pragma once

#include "scene/document/evo-document.h"

/* These two change the lights whose shadows are shown. The places are small, and in step 0. */
void evo_edit_add_light (EvoDocument *document, EvoPoint at, int amount);
void evo_edit_move_light (EvoDocument *document, EvoPoint from, EvoPoint to);

/* Makes the Board show the shadows of a pattern of lights. */
void evo_edit_cast_shadows (EvoDocument *document, EvoPattern *lights);
