/* The lights that some clicks leave. */
#pragma once

#include "io/file/evo-output.h"
#include "report/evo-cell-names.h"
#include "report/evo-report.h"
#include "compute/analysis/evo-check.h"

void evo_check_write_text (const EvoCheck *check, EvoCell modulus, gboolean is_signed,
                           EvoOutput *output);
void evo_check_write_json (const EvoCheck *check, EvoCell modulus, EvoOutput *output);

/* A sentence on what was clicked, or NULL if that is not known. */
char *evo_describe_recognition (const EvoRecognition *found, EvoCellNamer *name_cell);

/* "This pattern is quiet and perfect." */
const char *evo_describe_quiet_pattern (EvoQuietness quietness);

/* How the check was made. */
char *evo_describe_method (const EvoCheck *check);
