/* The buttons in the corner of a canvas: zoom, fit and dive, and a popover with the rest.
 * They work through the window's actions. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_VIEW_CONTROLS (evo_view_controls_get_type ())
G_DECLARE_FINAL_TYPE (EvoViewControls, evo_view_controls, EVO, VIEW_CONTROLS, GtkBox)

void evo_view_controls_ask_for_cell (EvoViewControls *self);
void evo_view_controls_show_dive (EvoViewControls *self, gboolean shown);

/* Puts all the buttons in the popover, where there is little room. */
void evo_view_controls_fold (EvoViewControls *self, gboolean folded);
