/* Why one cell is as it is, for whoever points at it. */
#pragma once

#include "report/evo-report.h"
#include "scene/evo-scene.h"

typedef enum {
  EVO_ASK_VALUE,
  EVO_ASK_SUM,     /* of the clicks that reach its light */
  EVO_ASK_RULE,    /* that its kind has for it, and that sum too */
  EVO_ASK_COPY,    /* which copy of an earlier step it lies in */
  EVO_ASK_ERASURE, /* whether erasing keeps it */
  EVO_ASK_CHART,   /* what it stands for, in a chart that has its own cells */
} EvoCellQuestion;

/* A cell whose click reaches a light. */
typedef struct {
  EvoPoint at;
  EvoCell clicks, weight;
} EvoSummand;

/* Zero it, and set `scene`, `at` and `question`. */
typedef struct {
  EvoScene *scene;
  EvoPoint at;
  EvoCellQuestion question; /* falls back to the value, where it has no answer */

  EvoCell value; /* in the view */

  GArray *summands; /* of EvoSummand, for a sum or a rule */
  EvoCell painted;  /* what the user has added to the light */
  uint64_t sum;     /* of all those, not reduced */

  char *rule;

  EvoPattern *copy; /* `factor` times step `levels` of one cell, in its place */
  unsigned levels;
  EvoPoint parent; /* the cell that it grew from, so many steps earlier */
  EvoCell factor;

  gboolean kept;
} EvoCellFindings;

/* The most useful question about a cell of this scene. It is never EVO_ASK_ERASURE. */
EvoCellQuestion evo_cell_question_choose (const EvoScene *scene);

/* The view and the clicks must be the scene's. EVO_ASK_COPY is about the diamonds that the view
 * outlines. */
void evo_cell_findings_answer (EvoCellFindings *self, const EvoView *view, EvoPattern *clicks);

/* The headline answers the question, and the setting names the cell. */
void evo_report_cell (EvoReport *report, const EvoCellFindings *findings, const EvoView *view);

void evo_cell_findings_clear (EvoCellFindings *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoCellFindings, evo_cell_findings_clear)
