/* The slider of a kind's swept field, such as the step or the power, with its Play button. It hides
 * itself for a kind that has none.
 *
 * It emits "changed" (fmpz *) for a value that the user chose, and "played" (fmpz *) for one that
 * Play has reached. Play holds back while a handler of "waits" returns TRUE. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_SWEEP_CONTROL (evo_sweep_control_get_type ())
G_DECLARE_FINAL_TYPE (EvoSweepControl, evo_sweep_control, EVO, SWEEP_CONTROL, GtkBox)

void evo_sweep_control_show (EvoSweepControl *self, const EvoScene *scene);

/* Fits the slider's stretch and the end of Play to a view of the scene, if they depend on the
 * zoom. */
void evo_sweep_control_fit (EvoSweepControl *self, const EvoScene *scene, const EvoView *view);

/* The last value that Play would reach. */
const fmpz *evo_sweep_control_get_end (EvoSweepControl *self);

/* Page Up and Page Down step, since a lecturer's clicker sends those, and Space plays. Returns
 * whether the key was one of these. */
gboolean evo_sweep_control_take_key (EvoSweepControl *self, guint key);
