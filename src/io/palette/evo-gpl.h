/* Palette files with a colour a line: GIMP's .gpl, which is also written, Fractint's .map and
 * Lospec's .hex. Their colours are a list, as in EvoColouring. */
#pragma once

#include "render/colour/evo-colouring.h"

#define EVO_GPL_EXTENSION ".gpl"

/* By its extension. The readers go by the contents. */
gboolean evo_path_is_palette (const char *path);

gboolean evo_gpl_read_bytes (GBytes *bytes, EvoColouring *colouring, GError **error);
gboolean evo_gpl_read_file (const char *path, EvoColouring *colouring, GError **error);

/* The colouring must have a list. */
gboolean evo_gpl_save (const char *path, const char *name, const EvoColouring *colouring,
                       GError **error);
