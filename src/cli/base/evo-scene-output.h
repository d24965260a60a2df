/* What -o writes. */
#pragma once

#include "scene/text/evo-scene-file.h"
#include "scene/text/evo-scene-options.h"

/* Writes a figure, a web page or the scene itself, as the extension says. "-" is a PNG on standard
 * output. Refuses a scene that is not valid, and any of the `options` that gave it, if there are
 * some, that would do nothing. `threads` may be 0 for all cores. */
gboolean evo_command_write_scene (const EvoScene *scene, const EvoSceneOptions *options,
                                  const char *path, unsigned threads, GError **error);

/* The same for a figure only, with no check of the options. With `panels`, an array of EvoScene,
 * the scene gives only the size, lettering and caption. */
gboolean evo_command_write_figure (const EvoScene *scene, GPtrArray *panels,
                                   const EvoSceneOptions *options, const char *path,
                                   unsigned threads, GError **error);

/* What a command's options ask to hand out. */
typedef struct {
  gboolean worksheet, slides;
} EvoHandoutFlags;

#define EVO_HANDOUT_OPTIONS(flags)                                                                 \
  {"worksheet",                                                                                    \
   0,                                                                                              \
   0,                                                                                              \
   G_OPTION_ARG_NONE,                                                                              \
   &(flags)->worksheet,                                                                            \
   _ ("In a .pdf, make a page to fill in, and a page with the answer"),                            \
   NULL},                                                                                          \
  {                                                                                                \
    "slides", 0, 0, G_OPTION_ARG_NONE, &(flags)->slides,                                           \
        _ ("In a .pdf, give each scene a page, with its title and note"), NULL                     \
  }

/* Whether a worksheet, slides or a web page is asked for, in place of a figure. */
gboolean evo_command_hands_out (EvoHandoutFlags flags, const char *path);

/* Writes the worksheet, slides or web page. `options` are those that gave the scenes, and any of
 * them that would do nothing in that form is refused. */
gboolean evo_command_hand_out (EvoHandoutFlags flags, const EvoSceneList *list,
                               const EvoSceneOptions *options, const char *path, GError **error);
gboolean evo_command_hand_out_scene (EvoHandoutFlags flags, const EvoScene *scene,
                                     const EvoSceneOptions *options, const char *path,
                                     GError **error);
