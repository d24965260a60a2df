/* A row of the column that leads to a pane of its own. Its property "pane" is the widget to show
 * there. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_PANE_ROW (evo_pane_row_get_type ())
G_DECLARE_DERIVABLE_TYPE (EvoPaneRow, evo_pane_row, EVO, PANE_ROW, AdwActionRow)

struct _EvoPaneRowClass {
  AdwActionRowClass parent_class;
};

/* The widget that holds the pane. The column takes it when it takes the row. */
GtkWidget *evo_pane_row_get_holder (EvoPaneRow *self);

/* A few words at the end of the row, which say what is chosen now. */
void evo_pane_row_set_value (void *self, const char *value);
