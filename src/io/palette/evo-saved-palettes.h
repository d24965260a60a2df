/* The user's own palettes: a GIMP palette for each name, in $XDG_DATA_HOME/evolights/palettes. */
#pragma once

#include "io/palette/evo-gpl.h"

/* Sorted. */
GStrv evo_saved_palettes_list (void);

gboolean evo_saved_palette_read (const char *name, EvoColouring *colouring, GError **error);

/* It replaces one of the same name. Refuses a name that --palette would take for something else. */
gboolean evo_saved_palette_write (const char *name, const EvoColouring *colouring, GError **error);

/* The file is kept, as NAME.gpl~. */
gboolean evo_saved_palette_remove (const char *name, GError **error);

/* What --palette takes: the text of a colouring, a saved palette's name, or a file's path. */
gboolean evo_palette_option_parse (const char *text, EvoColouring *colouring, GError **error);
