/* The sidebar of the Evolve page: the seed and the move, the look, and the ways to study it. */
#pragma once

#include "app/page/evo-page.h"

#define EVO_TYPE_EVOLVE_SIDEBAR (evo_evolve_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (EvoEvolveSidebar, evo_evolve_sidebar, EVO, EVOLVE_SIDEBAR, GtkBox)

/* Puts it on the page, which then owns it. */
EvoEvolveSidebar *evo_evolve_sidebar_new (EvoPage *page);

void evo_evolve_sidebar_show_scene (EvoEvolveSidebar *self, const EvoScene *scene);

/* Expands the sections that a newly opened scene uses. */
void evo_evolve_sidebar_open_sections (EvoEvolveSidebar *self, const EvoScene *scene);

/* Takes a census of the pattern. With NULL it draws the last census again, in the scene's colours.
 */
void evo_evolve_sidebar_show_census (EvoEvolveSidebar *self, EvoPattern *pattern);
