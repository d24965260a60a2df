/* A row that shows and edits one field of a scene, built from the field's description. Its property
 * "field" is the name. It hides itself while the scene lacks the field, or the field would do
 * nothing. In the second case a row with "explains" stays, and gives the reason.
 *
 * It emits "changed" for what the user does, and activates "set.NAME" if it is on a page. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_FIELD_ROW (evo_field_row_get_type ())
G_DECLARE_FINAL_TYPE (EvoFieldRow, evo_field_row, EVO, FIELD_ROW, AdwActionRow)

/* Shows the scene in every such row within the widget. A number that has been left to its default
 * cannot be shown, so its row is hidden and keeps its last value. */
void evo_field_rows_show (GtkWidget *widget, const EvoScene *scene, EvoOutlet outlet);

/* The rest is only for the fields that all kinds share. */

/* Gives a scene the value that the row has, even if it is hidden. */
void evo_field_row_apply (EvoFieldRow *self, EvoScene *scene);

/* Its switch, spin button or entry. A length is in centimetres there. */
void *evo_field_row_get_control (EvoFieldRow *self);
