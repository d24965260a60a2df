/* Cells that are not a whole number of pixels wide. With hard edges some would get a pixel more
 * than others, which makes a moiré. So a pixel that lies across an edge mixes the cells by their
 * areas, in linear light, and every other pixel keeps its cell's colour. */
#pragma once

#include "render/view/evo-view.h"

/* Whether the view asks for that, and has small upright cells that need it. */
gboolean evo_smooth_suits (const EvoView *view, EvoLevel level);

/* FALSE if cancelled. */
gboolean evo_smooth_paint (const EvoView *view, EvoLevel level, unsigned threads, EvoColour *pixels,
                           EvoProgress *progress);
