/* The choices of the Export dialog, from one time to the next. They are a convenience, so a file
 * that is missing, damaged or from a newer version is passed over. */
#pragma once

#include "app/base/evo-ui.h"

GKeyFile *evo_remembered_load (void);
/* For any thread. */
void evo_remembered_save (GKeyFile *file);

/* These copy between the file and some controls, whose template ids are the keys: rows of fields,
 * combo rows, spin buttons and toggle buttons. The list ends with NULL. */
void evo_remembered_show (GKeyFile *file, void *const *widgets);
void evo_remembered_note (GKeyFile *file, void *const *widgets);
void evo_remembered_forget (GKeyFile *file, void *control);
