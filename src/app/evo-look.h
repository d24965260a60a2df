/* What all canvases share: the palette, for which it emits "changed", and the boolean properties
 * "rulers" and "selecting". */
#pragma once

#include "app/evo-ui.h"
#include "render/evo-palette.h"

#define EVO_TYPE_LOOK (evo_look_get_type ())
G_DECLARE_FINAL_TYPE (EvoLook, evo_look, EVO, LOOK, GObject)

EvoLook *evo_look_get (void);

/* Until one is chosen, the scheme follows the light or dark theme. */
const EvoScheme *evo_look_get_scheme (EvoLook *self);
void evo_look_set_scheme (EvoLook *self, const EvoScheme *scheme);

/* Returns a new reference. */
EvoPalette *evo_look_get_palette (EvoLook *self, EvoCell modulus, EvoCell log_base);

gboolean evo_look_has_rulers (EvoLook *self);

/* Whether a plain drag selects, rather than pans. */
gboolean evo_look_is_selecting (EvoLook *self);
