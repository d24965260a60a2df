/* The rows of the Evolve page, and their panes. The widget itself is what goes under Study. */
#pragma once

#include "app/page/evo-page.h"

#define EVO_TYPE_EVOLVE_PANES (evo_evolve_panes_get_type ())
G_DECLARE_FINAL_TYPE (EvoEvolvePanes, evo_evolve_panes, EVO, EVOLVE_PANES, AdwPreferencesGroup)

/* Makes a slider edit the page's erasures. While it is in sight, pointing explains erasure. */
void evo_evolve_bind_erasures (EvoPage *page, EvoSlider *slider);

/* Puts it on the page, which then owns it. */
EvoEvolvePanes *evo_evolve_panes_new (EvoPage *page);

void evo_evolve_panes_show_scene (EvoEvolvePanes *self, const EvoScene *scene);

/* Expands the sections that a newly opened scene uses. */
void evo_evolve_panes_open_sections (EvoEvolvePanes *self, const EvoScene *scene);

/* Takes a census of the pattern. With NULL it draws the last census again, in the scene's colours.
 */
void evo_evolve_panes_show_census (EvoEvolvePanes *self, EvoPattern *pattern);
