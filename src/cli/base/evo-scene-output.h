/* What -o writes. */
#pragma once

#include "scene/text/evo-scene-options.h"

/* Writes a figure, or the scene itself, as the extension says. "-" is a PNG on standard output.
 * Refuses a scene that is not valid, and any of the `options` that gave it, if there are some, that
 * would do nothing. `threads` may be 0 for all cores. */
gboolean evo_command_write_scene (const EvoScene *scene, const EvoSceneOptions *options,
                                  const char *path, unsigned threads, GError **error);

/* The same for a figure only, with no check of the options. With `panels`, an array of EvoScene,
 * the scene gives only the size, lettering and caption. */
gboolean evo_command_write_figure (const EvoScene *scene, GPtrArray *panels,
                                   const EvoSceneOptions *options, const char *path,
                                   unsigned threads, GError **error);
