/* A row of thumbnails of quiet patterns, with a coefficient each. Using them edits the scene.
 * Only the thumbnails in sight exist, so there may be thousands. */
#pragma once

#include "app/base/evo-ui.h"
#include "compute/quiet/evo-perfect.h"
#include "render/view/evo-tiling.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_BASIS_STRIP (evo_basis_strip_get_type ())
G_DECLARE_FINAL_TYPE (EvoBasisStrip, evo_basis_strip, EVO, BASIS_STRIP, GtkBox)

/* NULL for none. The patterns can be mixed only if they are the basis. */
void evo_basis_strip_set_list (EvoBasisStrip *self, const EvoQuietList *list, EvoTiling *tiling);

/* The list must be this scene's. */
void evo_basis_strip_show (EvoBasisStrip *self, const EvoScene *scene);

void evo_basis_strip_choose_at_random (EvoBasisStrip *self);
