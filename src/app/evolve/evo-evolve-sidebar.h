/* The sidebar of the Evolve page: the seed and the move, the look, and the ways to study it. */
#pragma once

#include "app/page/evo-page.h"

#define EVO_TYPE_EVOLVE_SIDEBAR (evo_evolve_sidebar_get_type ())
G_DECLARE_FINAL_TYPE (EvoEvolveSidebar, evo_evolve_sidebar, EVO, EVOLVE_SIDEBAR, GtkBox)

/* Puts it on the page, which then owns it. */
EvoEvolveSidebar *evo_evolve_sidebar_new (EvoPage *page);

void evo_evolve_sidebar_show (EvoEvolveSidebar *self, const EvoScene *scene);

/* Expands the sections that a newly opened scene uses. */
void evo_evolve_sidebar_open_sections (EvoEvolveSidebar *self, const EvoScene *scene);

/* Gives the census its pattern; or NULL, if only the colours may be new. */
void evo_evolve_sidebar_count (EvoEvolveSidebar *self, EvoPattern *pattern);
