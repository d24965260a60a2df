/* The colours that follow the light or dark theme. For the main thread. */
#pragma once

#include "scene/evo-scene.h"

#include <gdk/gdk.h>

/* The colouring's own scheme, or until one is chosen the theme's. */
const EvoScheme *evo_theme_get_scheme (const EvoColouring *colouring);

/* A copy of the scene with its scheme made explicit (its own, its style's or the theme's), so that
 * it looks the same in any theme. */
EvoScene *evo_theme_settle_scene (const EvoScene *scene);

/* The scene's colours as a list, to be edited or saved. */
void evo_theme_list_colours (const EvoScene *scene, EvoColouring *list);

/* Both return a new reference. The palette for a legend has every colour, even while one value is
 * shown alone. */
EvoPalette *evo_theme_get_palette (const EvoColouring *colouring, EvoCell modulus,
                                   EvoCell log_base);
EvoPalette *evo_theme_get_legend (const EvoColouring *colouring, EvoCell modulus, EvoCell log_base);

GdkRGBA evo_colour_to_rgba (EvoColour colour);
EvoColour evo_colour_from_rgba (const GdkRGBA *rgba);

/* For text that is drawn on the window's background. */
EvoColour evo_theme_get_ink (void);

/* Makes @evo_paper and @evo_ink in the style sheet suit a picture with this background. */
void evo_theme_set_paper (EvoColour paper);

/* Calls `handler` with the object whenever the theme changes, for as long as the object lives. */
void evo_theme_watch (GCallback handler, void *object);
