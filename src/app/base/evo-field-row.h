/* A row that shows and edits one field of a scene, built from the field's description. Its property
 * "field" is the name. It hides itself while the scene lacks the field or the field is idle; but
 * with "explains" it stays, and gives the reason. It must be on a page. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_FIELD_ROW (evo_field_row_get_type ())
G_DECLARE_FINAL_TYPE (EvoFieldRow, evo_field_row, EVO, FIELD_ROW, AdwActionRow)
