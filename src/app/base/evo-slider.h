/* A whole number of any size, set by a slider or by typing.
 *
 * The slider covers a stretch of the values, which the owner may move; the field takes any.
 * "changed" is emitted for the user's changes alone. */
#pragma once

#include "app/base/evo-ui.h"
#include "compute/base/evo-number.h"

#define EVO_TYPE_SLIDER (evo_slider_get_type ())
G_DECLARE_FINAL_TYPE (EvoSlider, evo_slider, EVO, SLIDER, GtkBox)

void evo_slider_set_title (EvoSlider *self, const char *title);

/* Puts a small button after the title. */
void evo_slider_add_to_title (EvoSlider *self, GtkWidget *widget);

void evo_slider_set_limits (EvoSlider *self, unsigned min, const fmpz *max);

/* The stretch low..low + span, evenly spaced. A long one gets buttons for single steps. */
void evo_slider_set_stretch (EvoSlider *self, const fmpz *low, const fmpz *span);

/* Ticks in the stretch, to which the knob snaps. A value that the knob cannot reach gets none. */
void evo_slider_set_marks (EvoSlider *self, const fmpz *values, size_t count);

/* Where the knob is along the stretch, from 0 to 1. */
double evo_slider_get_place (EvoSlider *self);

/* Makes it a slider for the modulus, with more room for small values. If `needs_prime` names
 * something ("evolution", to be translated) it stops only on primes, and says why it refuses
 * another number. */
void evo_slider_set_moduli (EvoSlider *self, const char *needs_prime);

/* Whether the value was last set by moving the knob. */
gboolean evo_slider_was_slid (EvoSlider *self);

/* Whether a button or a finger is down on the track. "released" is emitted when it comes up. */
gboolean evo_slider_is_held (EvoSlider *self);

const fmpz *evo_slider_get_value (EvoSlider *self);
void evo_slider_set_value (EvoSlider *self, const fmpz *value);

/* The same value as a machine word. One that is too large is read as G_MAXINT. */
unsigned evo_slider_get_small (EvoSlider *self);
void evo_slider_set_small (EvoSlider *self, unsigned value);

/* Moves to the next value up or down, and emits "changed". */
void evo_slider_step (EvoSlider *self, int direction);
