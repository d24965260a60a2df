/* Lays out a page: its column, its picture, and the few things that float on that. In a template
 * its children have the types "picture", "notices", "zoom", "bubble" and "column".
 *
 * The column stands beside the picture, or in a tall layout under it. "arranged" is emitted when
 * the picture's room is known, just before the picture is laid out. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_PAGE_LAYOUT (evo_page_layout_get_type ())
G_DECLARE_FINAL_TYPE (EvoPageLayout, evo_page_layout, EVO, PAGE_LAYOUT, GtkWidget)

/* A floating column lies over the picture, so the picture keeps its size as the column comes and
 * goes. */
typedef enum { EVO_COLUMN_DOCKED, EVO_COLUMN_FLOATING, EVO_COLUMN_HIDDEN } EvoColumnPlace;

void evo_page_layout_place_column (EvoPageLayout *self, EvoColumnPlace place);

/* Whether the picture's room is taller than it is wide. */
gboolean evo_page_layout_is_upright (EvoPageLayout *self);

/* Whether the picture's room is too small for two panes. */
gboolean evo_page_layout_is_cramped (EvoPageLayout *self);

/* How high a thing of this width must stand, in the middle of the bottom edge, to cover neither a
 * notice nor a column that is under the picture. */
int evo_page_layout_get_clearance (EvoPageLayout *self, int width);

/* Puts the bubble beside a part of the layout. */
void evo_page_layout_anchor_bubble (EvoPageLayout *self, GdkRectangle beside);
