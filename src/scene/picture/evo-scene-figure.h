/* From a scene to a figure, in two parts, so that a dialog can repeat the second. */
#pragma once

#include "io/image/evo-export.h"
#include "render/figure/evo-panels.h"
#include "scene/evo-scene.h"

gboolean evo_scene_has_panels (const EvoScene *scene);

/* Whether evo_scene_make_figure() has nothing long to compute. */
gboolean evo_scene_figure_is_quick (const EvoScene *self);

/* Computes the figure's subject: its cells, its chart or its panels. */
gboolean evo_scene_make_figure (const EvoScene *self, EvoFigure *figure, EvoProgress *progress,
                                GError **error);

/* The same with a panel for each of an array of EvoScene, labelled by its caption or else its
 * title. `whole` says how they are arranged. */
gboolean evo_scenes_make_panels (const GPtrArray *scenes, const EvoScene *whole, EvoFigure *figure,
                                 EvoProgress *progress, GError **error);

/* The pixels to a cell that leave room for its number or its lines. */
unsigned evo_lettering_get_least_scale (EvoFigureStyle style);

/* Gives a figure that was just made the scene's region, camera, size and style. Always quick.
 * Refuses what cannot be written in the format. */
gboolean evo_scene_lay_out_figure (const EvoScene *self, EvoImageFormat format, EvoFigure *figure,
                                   GError **error);
