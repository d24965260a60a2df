/* The document is all that the window shows: a scene for each page, and one history of the edits
 * to them. It has no widgets, and belongs to the main thread.
 *
 * A lesson or the gallery is a visit. It begins with an edit that `visits`, and from then on a page
 * whose scene is replaced is only lent: the user's own scene waits, and comes back when the visit
 * ends. Opening a file takes its page out of the visit again.
 *
 * Signals:
 *   "changed" (page, reframed)  a page has another scene. If `reframed`, the canvas should look
 *                               where that scene says; otherwise it stays where it is.
 *   "camera-moved"              only the framing of some scene is new.
 *   "refused" (page, GError)    an edit came to nothing, and the page has the scene that it had.
 *   "replaced" (page, scene)    work of the user's has given way to another scene, and should be
 *                               kept somewhere.
 * Properties: "page", which is on show; "can-undo" and "can-redo". */
#pragma once

#include "scene/document/evo-edit.h"
#include "scene/document/evo-worker.h"

#define EVO_TYPE_DOCUMENT (evo_document_get_type ())
G_DECLARE_FINAL_TYPE (EvoDocument, evo_document, EVO, DOCUMENT, GObject)

/* Each page starts with the first scene of its first kind. */
EvoDocument *evo_document_new (void);

/* The scene lasts until the next change, unless a reference is taken. */
const EvoScene *evo_document_get_scene (EvoDocument *self, EvoPageId page);

/* As actions and the saved state name the pages. */
extern const char *const evo_page_names[EVO_PAGE_COUNT + 1];

EvoPageId evo_document_get_page (EvoDocument *self);
void evo_document_turn_to (EvoDocument *self, EvoPageId page);

/* The only way to change a scene. Edits apply in order and none is dropped: a quick one at once,
 * unless it must wait for a slow one. One that is refused or changes nothing leaves the history
 * alone, but "changed" follows it all the same, so that the controls show the truth again. */
void evo_document_edit (EvoDocument *self, EvoPageId page, const EvoEdit *edit);

/* Keeps later edits from merging with earlier ones. The window calls it for each press of a button
 * or a key. */
void evo_document_begin_gesture (EvoDocument *self);

/* Both turn to the page that they change. Undoing an edit that is still waiting withdraws it. */
void evo_document_undo (EvoDocument *self);
void evo_document_redo (EvoDocument *self);

/* Whether no edit is waiting, so that the scenes are all that the user has asked for. */
gboolean evo_document_is_settled (EvoDocument *self);
/* This worker is busy while edits are waiting. */
EvoWorker *evo_document_get_worker (EvoDocument *self);
void evo_document_withdraw_edits (EvoDocument *self);

/* Records where the user has moved the camera, or for NULL that it shows the whole. That is kept in
 * the scene, but is no entry in the history. */
void evo_document_move_camera (EvoDocument *self, EvoPageId page, const EvoView *view);

/* Gives each lent page back as the user left it, and turns to the page that they were on. With
 * `keeps_shown`, the page on show stays, and its scene becomes their own. Returns whether anything
 * that they did in the visit was put away. */
gboolean evo_document_end_visit (EvoDocument *self, gboolean keeps_shown);
gboolean evo_document_is_lent (EvoDocument *self, EvoPageId page);

/* The scene and the page that would be on show if the visit ended now. */
const EvoScene *evo_document_get_own_scene (EvoDocument *self, EvoPageId page);
EvoPageId evo_document_get_own_page (EvoDocument *self);

/* The scene of a lent page, if the user has changed it. Otherwise NULL. */
const EvoScene *evo_document_get_visit_work (EvoDocument *self, EvoPageId page);

/* Puts a saved scene at the start of its page's history. So it is shown if the page has not been
 * edited, and otherwise it is "replaced", and undoing leads back to it. */
void evo_document_restore (EvoDocument *self, const EvoScene *scene);

/* A new reference to the last scene that was of a kind, or else the first of that kind. */
EvoScene *evo_document_recall_kind (EvoDocument *self, const EvoKind *kind);

/* The last colouring that had this scheme, with the changes that the user made to it. */
void evo_document_recall_colouring (EvoDocument *self, const EvoScheme *scheme,
                                    EvoColouring *colouring);
