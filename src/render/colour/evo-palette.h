/* A colour for each value of a cell. A scheme gives no two values the same, so an image is also
 * the data. */
#pragma once

#include "compute/base/evo-parallel.h"
#include "render/colour/evo-colour.h"

#define EVO_MAX_LISTED_COLOURS 8

/* The recipe for a palette of any size. Both lists end at their first 0. */
typedef struct {
  const char *name;
  const char *title; /* to be translated */
  EvoColour zero;
  EvoColour listed[EVO_MAX_LISTED_COLOURS + 1]; /* for 1, 2, …, if there are enough of them */
  EvoColour ramp[EVO_MAX_LISTED_COLOURS + 1];   /* otherwise, even steps along this path */
  /* The ramp is a loop, and mod a prime it follows the powers of a generator. */
  gboolean by_logarithm;
  /* A further stop before the ramp, or 0. Only styles use it: a cell would look too like `zero`. */
  EvoColour lowest;
  /* The ramp counts the prime factors that a value shares with the modulus. */
  gboolean by_valuation;
} EvoScheme;

extern const EvoScheme evo_schemes[];
extern const size_t evo_scheme_count;

#define EVO_SCHEME_LIGHT (&evo_schemes[0])
#define EVO_SCHEME_DARK (&evo_schemes[1])

const EvoScheme *evo_scheme_find (const char *name, GError **error);

/* Immutable. */
typedef struct {
  EvoOwners owners;
  const EvoScheme *scheme;
  char *recipe; /* the text of the colouring that it was made from, if any */
  EvoCell count;
  gboolean is_signed;  /* its values are labelled as the nearest to 0 */
  gboolean is_heat;    /* its colours follow the logarithm of a count */
  EvoCell log_base;    /* the generator of a scheme by logarithm, or 0 */
  EvoColour colours[]; /* at least 16, for the vector code to load */
} EvoPalette;

EvoPalette *evo_palette_new (const EvoScheme *scheme, EvoCell modulus);

/* `log_base` is the generator for a scheme by logarithm; 0 lets it choose one. */
EvoPalette *evo_palette_new_with_base (const EvoScheme *scheme, EvoCell modulus, EvoCell log_base);

/* For counts from 0 to `largest`, of which the small ones matter most. */
EvoPalette *evo_palette_new_heat (const EvoScheme *scheme, EvoCell largest);
/* Gives a palette that is not yet shared the colours of a list, as EvoColouring describes. */
void evo_palette_follow_list (EvoPalette *self, const EvoColour *list, const uint8_t *places,
                              size_t length);

/* Where the stops of a ramp stand unless they are placed: from 0 to 1, by its length in Oklab. */
double *evo_ramp_place_stops (const EvoColour *ramp, size_t count);

EvoPalette *evo_palette_ref (EvoPalette *self);
void evo_palette_unref (EvoPalette *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoPalette, evo_palette_unref)

/* The number that labels a value, and the most characters that a label has. */
int evo_palette_get_number (const EvoPalette *self, EvoCell value);
double evo_palette_count_digits (const EvoPalette *self);

void evo_palette_apply (const EvoPalette *self, const EvoCell *cells, size_t length,
                        EvoColour *pixels);
