/* Edits of the Curve page. One that takes an EvoFq does nothing if the scene has since changed to
 * another finite field. */
#pragma once

#include "compute/curve/evo-waves.h"
#include "scene/document/evo-document.h"

void evo_edit_set_degree (EvoDocument *document, unsigned degree);

/* The point's wave replaces the last one, or if `superposed` is added to the sum. It gets the least
 * phase with which it does not vanish. A trivial point leaves no wave at all. */
void evo_edit_choose_point (EvoDocument *document, EvoFq *fq, EvoProjective point,
                            gboolean superposed);

/* Turns or flips the whole sum. */
void evo_edit_move_waves (EvoDocument *document, EvoFq *fq, const EvoSymmetry *symmetry);

void evo_edit_set_phase (EvoDocument *document, EvoFq *fq, size_t index, uint32_t phase);
void evo_edit_remove_wave (EvoDocument *document, EvoFq *fq, size_t index);
void evo_edit_sum_orbits (EvoDocument *document, EvoFq *fq, gboolean summed);

/* Starts the sum of all the waves, at its first term; or leaves it. */
void evo_edit_sum_all (EvoDocument *document, gboolean summed);

/* Leaves that sum for the waves that were chosen in an earlier scene, if the field is the same. */
void evo_edit_resume_waves (EvoDocument *document, const EvoScene *earlier);
