/* Scenes as one web page, which needs no other file. Its viewer is in data/web. */
#pragma once

#include "io/file/evo-output.h"
#include "scene/text/evo-scene-file.h"

/* Whether the viewer plays the scene. If not, the page has a picture of it. Finding that out may
 * take a moment. */
gboolean evo_web_page_plays (const EvoScene *scene);

/* Does not finish the output. */
gboolean evo_web_page_write (const EvoSceneList *list, EvoOutput *output, EvoProgress *progress,
                             GError **error);
