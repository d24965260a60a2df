/* Edits the colours of a page as a gradient, whose stops have handles. A handle is dragged to move
 * its stop, and clicked to change its colour; the picture follows at once. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_GRADIENT_EDITOR (evo_gradient_editor_get_type ())
G_DECLARE_FINAL_TYPE (EvoGradientEditor, evo_gradient_editor, EVO, GRADIENT_EDITOR, GtkBox)

void evo_gradient_editor_show (EvoGradientEditor *self, const EvoScene *scene);
