/* The controls that the kinds of a page describe for themselves. They must end up on that page. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-kind.h"

/* Adds a button that chooses each kind that has a label. */
void evo_kind_controls_add_buttons (GtkBox *box, EvoPageId page);

/* Adds a row for each field that has a control. Only those of the scene on show are visible. */
void evo_kind_controls_add_rows (AdwPreferencesGroup *group, EvoPageId page);
