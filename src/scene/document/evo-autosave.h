/* Keeps a document in a folder, so that it outlasts the program however that ends.
 *
 * Each page has a scene file, and another that holds only its camera, so that looking round a large
 * board does not write it again. A file is written within a second of a change, and only if this
 * document changed it: a second window that did nothing overwrites nothing.
 *
 * A page's file is overwritten only after all that it would bury is in Recent: the scenes that the
 * document has replaced, and whatever another window has saved there. A visit is not saved as the
 * page, but what the user makes of its scenes is kept up to date in Recent.
 *
 * It emits "failed" (message) for each file that cannot be read, and once for those that cannot be
 * written. */
#pragma once

#include "scene/document/evo-document.h"

/* The version of the folder, which its file "version" holds; without that file it is 1. A folder of
 * any version up to this must open whole: tests/data/stored has a sample of each. A newer one is
 * left alone. */
#define EVO_STATE_VERSION 2

#define EVO_TYPE_AUTOSAVE (evo_autosave_get_type ())
G_DECLARE_FINAL_TYPE (EvoAutosave, evo_autosave, EVO, AUTOSAVE, GObject)

char *evo_autosave_get_usual_folder (void);

/* Turns the document to the page that was on show, and starts to restore its scenes. */
EvoAutosave *evo_autosave_new (EvoDocument *document, const char *folder);

/* This worker is busy until the scenes are restored. */
EvoWorker *evo_autosave_get_reader (EvoAutosave *self);

/* Saves as soon as it can, and emits "saved" when that has been tried. */
void evo_autosave_flush (EvoAutosave *self);

/* Takes the caller's reference. Saves as soon as the document's edits are all made, and keeps the
 * application alive until it has. */
void evo_autosave_finish (EvoAutosave *self);
