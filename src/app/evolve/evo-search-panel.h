/* Searches for the patterns that leave some number of lights, with the colours of the page that it
 * is on. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_SEARCH_PANEL (evo_search_panel_get_type ())
G_DECLARE_FINAL_TYPE (EvoSearchPanel, evo_search_panel, EVO, SEARCH_PANEL, AdwExpanderRow)
