/* The types of field that any kind may use, each with the C type of its value. */
#pragma once

#include "scene/evo-field.h"

extern const EvoFieldType evo_flag_type;     /* gboolean */
extern const EvoFieldType evo_count_type;    /* unsigned */
extern const EvoFieldType evo_choice_type;   /* an enum, which indexes the field's choices */
extern const EvoFieldType evo_modulus_type;  /* EvoCell */
extern const EvoFieldType evo_integer_type;  /* fmpz */
extern const EvoFieldType evo_start_type;    /* EvoStart */
extern const EvoFieldType evo_real_type;     /* double */
extern const EvoFieldType evo_optional_type; /* EvoOptional */
extern const EvoFieldType evo_length_type;   /* double, in inches */
extern const EvoFieldType evo_text_type;     /* char *: UTF-8, or NULL for none */
extern const EvoFieldType evo_region_type;   /* EvoRect */
extern const EvoFieldType evo_stencil_type;  /* EvoStencil */
extern const EvoFieldType evo_palette_type;  /* EvoColouring */
extern const EvoFieldType evo_camera_type;   /* EvoCamera *, or NULL */
extern const EvoFieldType evo_spot_type;     /* EvoSpot *, or NULL */
extern const EvoFieldType evo_size_type;     /* EvoImageSize */

/* EvoPaper. As text it is a name such as a4, which may end in -landscape; or a size such as
 * 30x40cm. */
extern const EvoFieldType evo_paper_type;

/* A double, in inches. 0 asks for the default margin, so no margin at all is stored as −1. */
extern const EvoFieldType evo_margin_type;

/* EvoGrid *, or NULL. The values of a seed outlast a change of modulus, so a file keeps them as
 * they are. Those of other cells are reduced. */
extern const EvoFieldType evo_seed_type, evo_cells_type;

/* A new reference to a seed. NULL stands for a single 1. */
EvoGrid *evo_seed_get_grid (EvoGrid *seed);

/* Reads a length such as 12cm as inches in min..max. `what` names it in a message. */
gboolean evo_parse_length (const char *text, const char *what, double min, double max,
                           double *inches, GError **error);
