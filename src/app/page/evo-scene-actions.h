/* Actions for the fields of a page's scene, so that a button needs no code:
 *
 *   set.NAME('TEXT')  gives a flag, a choice or a number that value; set.kind('NAME') changes the
 *                     kind, and set.sides('both') is Clicks | Both | Lights;
 *   toggle.NAME       turns a flag, or the chart of that name, on or off.
 *
 * Activating one edits the document. Its state changes only when a scene is shown. */
#pragma once

#include "scene/document/evo-document.h"

#include <gtk/gtk.h>

typedef struct EvoSceneActions EvoSceneActions;

/* `before_edit` is called with the owner when the user is about to change the pattern. */
EvoSceneActions *evo_scene_actions_new (EvoDocument *document, EvoPageId page,
                                        void (*before_edit) (void *owner), void *owner);
void evo_scene_actions_free (EvoSceneActions *self);

void evo_scene_actions_insert (const EvoSceneActions *self, GtkWidget *widget);
void evo_scene_actions_show (EvoSceneActions *self, const EvoScene *scene);
void evo_scene_actions_enable_toggle (EvoSceneActions *self, const char *name, gboolean enabled);
