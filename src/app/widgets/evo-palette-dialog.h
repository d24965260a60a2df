/* Shows a page's scene in every palette, and keeps, imports and exports the user's own. */
#pragma once

#include "app/page/evo-page.h"

#define EVO_TYPE_PALETTE_DIALOG (evo_palette_dialog_get_type ())
G_DECLARE_FINAL_TYPE (EvoPaletteDialog, evo_palette_dialog, EVO, PALETTE_DIALOG, AdwWindow)

GtkWindow *evo_palette_dialog_present (EvoPage *page);
