/* The edits that any page may make. */
#pragma once

#include "compute/pattern/evo-grid-change.h"
#include "scene/document/evo-document.h"
#include "scene/evo-sides.h"

/* Each puts a valid scene on its page, and turns to that page. The second begins a visit, or goes
 * on with one. */
void evo_edit_open (EvoDocument *document, const EvoScene *scene);
void evo_edit_visit (EvoDocument *document, const EvoScene *scene);

/* Sets one field of the page's scene to a copy of `*value`. Within a gesture, these merge. */
void evo_edit_set (EvoDocument *document, EvoPageId page, const char *name, const void *value);

/* The same, from the text that a file would have. */
void evo_edit_set_text (EvoDocument *document, EvoPageId page, const char *name, const char *text);

/* Changes to another kind of the same page, as that was when it was last shown. */
void evo_edit_set_kind (EvoDocument *document, const EvoKind *kind);

void evo_edit_set_sides (EvoDocument *document, EvoPageId page, EvoSides sides);

/* NULL for the cells. */
void evo_edit_set_chart (EvoDocument *document, EvoPageId page, const EvoChart *chart);

/* Edits the grid in a field, which may be the stencil. */
void evo_edit_grid (EvoDocument *document, EvoPageId page, const char *name, EvoGridChange change);

/* A new reference to that grid, or NULL if the scene has no such field. */
EvoGrid *evo_scene_get_grid (const EvoScene *scene, const char *name);
