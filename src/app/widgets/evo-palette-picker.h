/* The row for the palette. Its pane has the choice, the legend, and a few switches for the look. */
#pragma once

#include "app/base/evo-pane-row.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_PALETTE_PICKER (evo_palette_picker_get_type ())
G_DECLARE_FINAL_TYPE (EvoPalettePicker, evo_palette_picker, EVO, PALETTE_PICKER, EvoPaneRow)

/* The legend has the values of `pattern`, or for NULL those of the scene. */
void evo_palette_picker_show (EvoPalettePicker *self, const EvoScene *scene,
                              const EvoPattern *pattern);
