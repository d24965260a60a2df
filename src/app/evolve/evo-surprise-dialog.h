/* A grid of random evolutions, of which one is opened. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/collection/evo-tour.h"

#define EVO_TYPE_SURPRISE_DIALOG (evo_surprise_dialog_get_type ())
G_DECLARE_FINAL_TYPE (EvoSurpriseDialog, evo_surprise_dialog, EVO, SURPRISE_DIALOG, AdwWindow)

void evo_surprise_dialog_present (GtkWindow *parent, EvoTour *tour);
