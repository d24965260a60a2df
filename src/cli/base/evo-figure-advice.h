/* What to change when a figure is refused, or cannot show its cells. Each change is tried on a copy
 * of the scene, and advised only if it works. */
#pragma once

#include "scene/picture/evo-export-job.h"

/* For a job whose layout was refused. */
char *evo_figure_advise_on_refusal (const EvoExportJob *job);

/* A note that the job's figure shows an earlier step or a sample, and what would show the cells.
 * NULL if it shows them. */
char *evo_figure_note_stand_in (const EvoExportJob *job);
