/* Exports what a canvas shows, its selection or its whole pattern, to a file or the clipboard. */
#pragma once

#include "app/evo-canvas.h"

#define EVO_TYPE_EXPORT_DIALOG (evo_export_dialog_get_type ())
G_DECLARE_FINAL_TYPE (EvoExportDialog, evo_export_dialog, EVO, EXPORT_DIALOG, AdwWindow)

/* `name` is suggested for the file, and has no extension. */
void evo_export_dialog_present (GtkWindow *parent, EvoCanvas *canvas, const char *name);
