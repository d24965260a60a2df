/* What is true of a scene, for its headline. Any pattern gets an answer: a finite one is clicked
 * whole, and an infinite one where the user is looking. A kind or a chart may say more, usually by
 * calling one of these and adding to the report. All this may take time. */
#pragma once

#include "compute/quiet/evo-quiet-check.h"
#include "report/evo-report.h"
#include "scene/evo-scene.h"

/* The caller zeroes it and sets the first four members; evo_findings_find() sets the rest. */
struct EvoFindings {
  EvoScene *scene;
  EvoPattern *cells;   /* the scene's clicks, or the cells of a chart that has its own */
  EvoRect window;      /* of an infinite pattern: a small part of it that is in sight */
  uint64_t most_cells; /* that may be counted one by one */

  EvoReport report;
  char *notation;          /* in Pango markup, or NULL */
  EvoCheck *check;         /* of a finite pattern; NULL if there was no way */
  GError *error;           /* and then this says why */
  gboolean could_count;    /* not counted cell by cell, but within the limit for that */
  gboolean lights_on_show; /* the lights that were counted are the scene's own cells */
  EvoWindowCheck in_window;
};

void evo_findings_find (EvoFindings *self, EvoProgress *progress);
void evo_findings_clear (EvoFindings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoFindings, evo_findings_clear)

/* What a kind gets if it has no find(). This and the other evo_findings functions below are also
 * for a kind's own find(). */
void evo_findings_find_plainly (EvoFindings *self, EvoProgress *progress);

/* The two steps that it takes for a finite pattern. The first counts the lights of `clicks`, which
 * are those of `scene`. The second words that; `subject`, such as "step 3", may be NULL. */
void evo_findings_count_lights (EvoFindings *self, const EvoScene *scene, EvoPattern *clicks,
                                EvoProgress *progress);
void evo_findings_report_lights (EvoFindings *self, const char *subject, EvoProgress *progress);

/* Says which seed the cells grew from, if that can be known, and returns in how many steps. */
unsigned evo_findings_add_origin (EvoFindings *self);

/* For an infinite pattern: counts the lights in `window`, and words that. `subject`, which may be
 * NULL, names the pattern under the headline. */
void evo_findings_look_in_window (EvoFindings *self, const char *subject, gboolean counts_shapes);

/* Sets `notation` from the markup for the kind's own pattern, which it frees, and adds any erasure
 * and the lights. `gloss` says what its letters mean. */
void evo_findings_take_notation (EvoFindings *self, char *markup, const char *gloss);

/* For `check`: sentences on which clicks were made, one a line; or NULL if that is plain. */
char *evo_describe_check_subject (const EvoScene *scene);
