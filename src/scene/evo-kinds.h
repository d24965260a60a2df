/* The list of kinds. */
#pragma once

#include "scene/evo-scene.h"

/* NULL past the last. The first is that of a scene which names none. */
const EvoKind *evo_kinds_get (size_t index);

/* The kind that a page of the window opens on. */
const EvoKind *evo_kinds_get_first_of_page (EvoPageId page);

const EvoKind *evo_kinds_find (const char *name, GError **error);

/* Lists one more, for a program that brings its own. Call it before any thread starts. */
void evo_kinds_add (const EvoKind *kind);
