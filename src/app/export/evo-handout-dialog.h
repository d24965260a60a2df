/* The dialog that makes a web page, worksheets or slides, and shows which words go into them. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/text/evo-scene-file.h"

#define EVO_TYPE_HANDOUT_DIALOG (evo_handout_dialog_get_type ())
G_DECLARE_FINAL_TYPE (EvoHandoutDialog, evo_handout_dialog, EVO, HANDOUT_DIALOG, AdwWindow)

/* The list must have a scene. If it has no title and just one, the user may write that one's words.
 */
void evo_handout_dialog_present (GtkWindow *parent, const EvoSceneList *list);
