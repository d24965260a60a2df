/* The way of a camera through a zoom. */
#pragma once

#include "scene/evo-scene.h"

/* Start with EVO_FLIGHT_INIT. */
typedef struct {
  EvoCamera first, last;
  EvoCell p;
  /* The steps in one loop, or 0. In a loop, `last` is the fixed point, with a pixel of size 0. */
  unsigned period;
} EvoFlight;

#define EVO_FLIGHT_INIT ((EvoFlight){EVO_CAMERA_INIT, EVO_CAMERA_INIT, 0, 0})

void evo_flight_clear (EvoFlight *self);

/* From the whole of the view's pattern to the scene's camera or region, if it has one. */
void evo_flight_aim (EvoFlight *self, const EvoScene *scene, const EvoView *view);

/* Turns an aimed flight into a loop, and gives the scene enough steps for it. The loop goes into a
 * place that recurs; or into a tip, if that is asked for or no place is found. */
gboolean evo_flight_loop (EvoFlight *self, EvoScene *scene, gboolean into_tip, EvoImageSize size,
                          GError **error);

/* Of the whole way, or of one loop. */
double evo_flight_count_octaves (const EvoFlight *self);

/* `way` goes from 0 to 1; in a loop it may go on. */
void evo_flight_get_camera (const EvoFlight *self, double way, EvoCamera *camera);
