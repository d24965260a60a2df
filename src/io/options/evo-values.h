/* The values of options, and of the keys of a scene, as they are typed. `what` names one in a
 * message. Those that take a NULL text leave the value as it is. */
#pragma once

#include "compute/evolution/evo-recurrence.h"
#include "compute/pattern/evo-stencil.h"
#include "io/options/evo-read-options.h"
#include "render/view/evo-camera.h"

gboolean evo_parse_count (const char *text, const char *what, unsigned min, unsigned max,
                          unsigned *count, GError **error);
gboolean evo_parse_modulus (const char *text, EvoCell *modulus, GError **error);

/* Sets `choice` to the index of the text among `names`, which end with NULL. Case is ignored. */
gboolean evo_parse_choice (const char *text, const char *what, const char *const *names,
                           unsigned *choice, GError **error);

/* A name, a grid whose middle is the clicked cell, or a polynomial whose constant term is. */
gboolean evo_parse_stencil (const char *text, EvoCell modulus, EvoReadOptions *reading,
                            EvoStencil *stencil, GError **error);

/* For the functions below, the text must not be NULL. */

/* With a point or a comma, whatever the locale. */
gboolean evo_parse_real (const char *text, const char *what, double min, double max, double *number,
                         GError **error);

/* Reads "AxB". `form` shows the user what is wanted, such as "--size WIDTHxHEIGHT". */
gboolean evo_parse_size (const char *text, const char *form, int max, int *first, int *second,
                         GError **error);

/* "X,Y,W,H" */
gboolean evo_parse_region (const char *text, EvoRect *region, GError **error);
char *evo_write_region (const EvoRect *region);

/* "X,Y,PIXEL": the middle of the view and the width of a pixel, as fractions such as -7/2^10.
 * A fourth number may follow, which is the camera's `style_side`. */
gboolean evo_parse_camera (const char *text, EvoCamera *camera, GError **error);
char *evo_write_camera (const EvoCamera *camera);

/* "X,Y", in the same fractions. */
gboolean evo_parse_spot (const char *text, const char *what, EvoSpot *spot, GError **error);
char *evo_write_spot (const EvoSpot *spot);
