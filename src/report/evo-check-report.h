/* The lights that some clicks leave. */
#pragma once

#include "compute/backwards/evo-origin.h"
#include "io/file/evo-output.h"
#include "report/evo-cell-names.h"
#include "report/evo-report.h"
#include "compute/analysis/evo-check.h"

void evo_check_write_text (const EvoCheck *check, EvoCell modulus, gboolean is_signed,
                           EvoOutput *output);
/* `finite` is NULL unless the clicks were chased from their lights. */
void evo_check_write_json (const EvoCheck *check, const EvoOrigin *origin, const gboolean *finite,
                           EvoCell modulus, EvoOutput *output);

/* A sentence on what was clicked, or NULL if that is not known. */
char *evo_describe_recognition (const EvoRecognition *found, EvoCellNamer *name_cell);

/* "This pattern is quiet and perfect." */
const char *evo_describe_quiet_pattern (EvoQuietness quietness);

/* How the check was made. */
char *evo_describe_method (const EvoCheck *check);

/* "The clicks are step 2 of the seed 1,2/3,4.", or that they are no evolution. NULL if unknown. */
char *evo_describe_origin (const EvoOrigin *origin);

/* The start of the text: how many lights there are, and the first of them. */
void evo_check_write_lights (const EvoCheck *check, EvoCell modulus, gboolean is_signed,
                             EvoOutput *output);
