/* The user's choice of colours, from which a palette is made for any modulus.
 *
 * As text it is a list, parted by commas, of: a scheme's name; colours for 0, 1, 2, …, of which all
 * but the first may end in @PERCENT; VALUE=COLOUR for one value; and only=VALUE. It is a plain
 * value, and a zeroed one chooses nothing. */
#pragma once

#include "render/colour/evo-palette.h"

typedef struct {
  const EvoScheme *scheme; /* NULL to follow the light or dark theme */
  GArray *listed;          /* of EvoColour. If they are too few, those after the first are a ramp */
  GArray *places;          /* of uint8_t: how far along it each of those is, in percent; or NULL */
  GArray *changed;         /* of EvoRecolouring */
  /* Every value but `only` looks like 0. Where that is 0 itself, the others all look like 1. */
  gboolean has_only;
  EvoCell only;
} EvoColouring;

typedef struct {
  EvoCell value;
  EvoColour colour;
} EvoRecolouring;

void evo_colouring_set (EvoColouring *self, const EvoColouring *other);
gboolean evo_colouring_equal (const EvoColouring *self, const EvoColouring *other);
void evo_colouring_clear (EvoColouring *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoColouring, evo_colouring_clear)

gboolean evo_colouring_parse (const char *text, EvoColouring *self, GError **error);

/* Without spaces. Empty if nothing is chosen. */
char *evo_colouring_to_string (const EvoColouring *self);

/* Whether it is more than a scheme. */
gboolean evo_colouring_is_custom (const EvoColouring *self);

void evo_colouring_change (EvoColouring *self, EvoCell value, EvoColour colour);

/* `log_base` is as for evo_palette_new_with_base(). */
EvoPalette *evo_colouring_make_palette (const EvoColouring *self, EvoCell modulus,
                                        EvoCell log_base);

/* Much the same colours as a list, to be edited or saved. For a modulus of 0, or one too large to
 * list, they are the stops of a ramp. The colouring must have a scheme. */
void evo_colouring_list (const EvoColouring *self, EvoCell modulus, EvoColouring *out);

/* For a colouring that is being read: the first adds the place of the next stop. The second checks,
 * at the end, that every stop has a place and that none lies before the one preceding it. */
void evo_colouring_add_place (EvoColouring *self, unsigned percent);
gboolean evo_colouring_has_valid_places (const EvoColouring *self);
