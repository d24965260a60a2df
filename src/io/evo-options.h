/* The options that name a pattern, which mean the same in every command and in the window. */
#pragma once

#include "compute/evo-stencil.h"
#include "io/evo-scene.h"

/* As typed: NULL or FALSE where an option was not given. Zero it to start. */
typedef struct {
  char *modulus, *seed, *steps, *power, *chase, *columns, *curve, *erasures, *region;
  gboolean lights;
} EvoOptions;

void evo_options_clear (EvoOptions *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoOptions, evo_options_clear)

/* Parsing the context will fill `self`. */
void evo_options_add_to_group (EvoOptions *self, GOptionGroup *group);

gboolean evo_options_any_given (const EvoOptions *self);

/* Reads the options, and the seed's file, into a scene that holds the defaults, and validates it.
 */
gboolean evo_options_apply (const EvoOptions *self, EvoScene *scene, GError **error);

/* Leaves `count` as it is if the option was not given. `what` names it in the message. */
gboolean evo_options_parse_count (const char *text, const char *what, unsigned min, unsigned max,
                                  unsigned *count, GError **error);

gboolean evo_options_parse_modulus (const char *text, EvoCell *modulus, GError **error);

/* A name or a grid. Leaves `stencil` as it is if the option was not given. */
gboolean evo_options_parse_stencil (const char *text, EvoCell modulus, EvoStencil *stencil,
                                    GError **error);

/* Reads "AxB". `form` shows the user what is wanted, such as "--size WIDTHxHEIGHT". */
gboolean evo_options_parse_size (const char *text, const char *form, int max, int *first,
                                 int *second, GError **error);
