/* Lays a pattern on the live board: chooses it, and plays or traces it.
 *
 * Signals: "stamp-changed"; and "laid", when the board was cleared for a pattern.
 */
#pragma once

#include "app/base/evo-pane-row.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_LAY_PANEL (evo_lay_panel_get_type ())
G_DECLARE_FINAL_TYPE (EvoLayPanel, evo_lay_panel, EVO, LAY_PANEL, EvoPaneRow)

void evo_lay_panel_show (EvoLayPanel *self, const EvoScene *scene);

/* Trace and Play, for the page to put among its controls. */
GtkWidget *evo_lay_panel_get_buttons (EvoLayPanel *self);

/* Whether a step of the fractal is small enough to lay; and choosing that step to trace. */
gboolean evo_lay_panel_has_step (EvoLayPanel *self, unsigned step);
void evo_lay_panel_trace_step (EvoLayPanel *self, unsigned step);

/* Chooses this grid as the pattern. */
void evo_lay_panel_set_grid (EvoLayPanel *self, EvoGrid *grid);

/* The chosen pattern, with its middle on a cell. NULL if there is none: no evolution exists for a
 * composite modulus. */
EvoPattern *evo_lay_panel_place (EvoLayPanel *self, const EvoPoint *middle);
