#include "scene/findings/evo-cell-findings.h"

#include "compute/base/evo-prime.h"
#include "compute/evolution/evo-erasure.h"
#include "compute/evolution/evo-evolution.h"
#include "compute/pattern/evo-pattern.h"
#include "render/marks/evo-diamonds.h"
#include "report/evo-cell-names.h"
#include "scene/evo-settle.h"

#define MOST_WRITTEN_SUMMANDS 9

EvoCellQuestion evo_cell_question_choose (const EvoScene *scene) {
  if (evo_chart_has_own_cells (scene->chart))
    return scene->chart->explain_cell != NULL ? EVO_ASK_CHART : EVO_ASK_VALUE;
  if (scene->kind->is_lights)
    return EVO_ASK_VALUE;
  if (scene->lights)
    return EVO_ASK_SUM;
  if (scene->kind->explain_cell != NULL)
    return EVO_ASK_RULE;
  if (evo_scene_uses (scene, "diamonds", EVO_OUTLET_SCENE))
    return EVO_ASK_COPY;
  const gboolean *overlaid = evo_scene_find_value (scene, "overlaid");
  return (overlaid != NULL ? *overlaid : scene->both) ? EVO_ASK_SUM : EVO_ASK_VALUE;
}

/* Takes ownership of `at`. */
static void add_summand (EvoCellFindings *self, const EvoPattern *clicks, EvoPoint at,
                         EvoCell weight) {
  const EvoSummand summand = {at, evo_pattern_get_cell (clicks, &at), weight};
  self->sum += (uint64_t) summand.clicks * weight;
  g_array_append_val (self->summands, summand);
}

/* A move need not be symmetric, so every cell is asked whether it reaches this one. */
static void add_up_on_board (EvoCellFindings *self, const EvoPattern *clicks,
                             const EvoBoard *board) {
  g_autofree EvoReach *move = g_new (EvoReach, EVO_MAX_MOVE);
  size_t light = 0;
  if (!evo_board_find_cell (board, &self->at, &light))
    return;
  for (size_t cell = 0; cell < evo_board_count_cells (board); cell++)
    for (size_t i = evo_board_get_move (board, cell, move); i > 0; i--)
      if (move[i - 1].cell == light)
        add_summand (self, clicks, evo_board_get_point (board, cell),
                     move[i - 1].amount % self->scene->modulus);
}

static void add_up_on_grid (EvoCellFindings *self, const EvoPattern *clicks) {
  g_auto (EvoRect) period = {0};
  const gboolean is_joined =
      self->scene->kind->holds_board || evo_pattern_get_wrap (clicks) != EVO_WRAP_NONE;
  const EvoWrap wrap = is_joined ? evo_scene_get_period (self->scene, &period) : EVO_WRAP_NONE;
  EvoTerm terms[EVO_MAX_TERMS];
  for (size_t i = evo_stencil_list (evo_pattern_get_stencil (clicks), self->scene->modulus, terms);
       i > 0; i--) {
    EvoPoint from = {0};
    fmpz_sub_si (&from.x, &self->at.x, terms[i - 1].dx);
    fmpz_sub_si (&from.y, &self->at.y, terms[i - 1].dy);
    if (wrap & EVO_WRAP_X)
      fmpz_mod (&from.x, &from.x, &period.width);
    if (wrap & EVO_WRAP_Y)
      fmpz_mod (&from.y, &from.y, &period.height);
    add_summand (self, clicks, from, terms[i - 1].weight);
  }
}

static void clear_summand (void *summand) {
  evo_point_clear (&((EvoSummand *) summand)->at);
}

static gboolean find_sum (EvoCellFindings *self, const EvoPattern *clicks) {
  const EvoKind *kind = self->scene->kind;
  const EvoBoard *board = kind->get_board != NULL ? kind->get_board (self->scene) : NULL;
  self->summands = g_array_new (FALSE, FALSE, sizeof (EvoSummand));
  g_array_set_clear_func (self->summands, clear_summand);
  if (board != NULL && (board->wrap != EVO_WRAP_NONE || !evo_board_is_plain (board)))
    add_up_on_board (self, clicks, board);
  else
    add_up_on_grid (self, clicks);
  const int64_t painted =
      kind->measure != NULL ? kind->measure (self->scene, "painted", &self->at) : 0;
  self->painted = (EvoCell) MAX (painted, 0);
  self->sum += self->painted;
  return self->summands->len > 0;
}

static gboolean find_rule (EvoCellFindings *self, const EvoPattern *clicks) {
  self->rule = self->scene->kind->explain_cell (self->scene, &self->at, self->value);
  if (self->rule == NULL)
    self->question = EVO_ASK_SUM;
  return find_sum (self, clicks);
}

/* Neighbouring copies overlap, so the one with the nearest middle is taken. */
static void find_nearest_parent (const fmpz *line, const fmpz *spacing, fmpz *parent) {
  g_auto (fmpq) place = EVO_FRACTION_ZERO;
  fmpq_set_fmpz_frac (&place, line, spacing);
  evo_fraction_round (parent, &place);
}

static gboolean find_copy (EvoCellFindings *self, const EvoView *view) {
  g_auto (fmpz) spacing = 0;
  g_auto (EvoRect) parent = {0};
  self->levels = evo_diamonds_count_levels (view);
  if (self->levels == 0 || !evo_pattern_is_evolved (view->pattern))
    return FALSE;
  evo_number_set_power (&spacing, self->scene->modulus, self->levels);
  find_nearest_parent (&self->at.x, &spacing, &self->parent.x);
  find_nearest_parent (&self->at.y, &spacing, &self->parent.y);
  evo_rect_set_corners (&parent, &self->parent, &self->parent);
  g_autoptr (EvoPattern) earlier = evo_pattern_coarser (view->pattern, self->levels),
                         alone = evo_crop_new (earlier, &parent);
  self->factor = evo_pattern_get_cell (earlier, &self->parent);
  self->copy = evo_evolution_new (alone, self->levels);
  return evo_rect_contains (evo_pattern_get_bounds (earlier), &self->parent);
}

/* Erasing keeps the lines p, 2p, …, which are counted from 1 at `first`, the edge of the bounds. */
static gboolean is_line_kept (const fmpz *line, const fmpz *first, EvoCell p) {
  return (fmpz_fdiv_ui (line, p) + p + 1 - fmpz_fdiv_ui (first, p)) % p == 0;
}

static gboolean find_erasure (EvoCellFindings *self, EvoPattern *clicks) {
  const EvoRect *bounds = evo_pattern_get_bounds (clicks);
  g_autoptr (EvoPattern) erased =
      evo_is_prime (self->scene->modulus) ? evo_erasure_new (clicks, 1, NULL) : NULL;
  if (erased == NULL || bounds == NULL || !evo_rect_contains (bounds, &self->at))
    return FALSE;
  self->kept = is_line_kept (&self->at.x, &bounds->x, self->scene->modulus) &&
               is_line_kept (&self->at.y, &bounds->y, self->scene->modulus);
  return TRUE;
}

static gboolean find_answer (EvoCellFindings *self, const EvoView *view, EvoPattern *clicks) {
  switch (self->question) {
  case EVO_ASK_SUM:
    return find_sum (self, clicks);
  case EVO_ASK_RULE:
    return find_rule (self, clicks);
  case EVO_ASK_COPY:
    return find_copy (self, view);
  case EVO_ASK_ERASURE:
    return find_erasure (self, clicks);
  default:
    return TRUE;
  }
}

void evo_cell_findings_answer (EvoCellFindings *self, const EvoView *view, EvoPattern *clicks) {
  self->value = evo_pattern_get_cell (view->pattern, &self->at);
  if (!find_answer (self, view, clicks))
    self->question = EVO_ASK_VALUE;
}

void evo_cell_findings_clear (EvoCellFindings *self) {
  evo_scene_replace (&self->scene, NULL);
  evo_point_clear (&self->at);
  evo_point_clear (&self->parent);
  evo_pattern_set (&self->copy, NULL);
  g_clear_pointer (&self->rule, g_free);
  g_clear_pointer (&self->summands, g_array_unref);
}

/* "2 + 2 + 2", or NULL if no click reaches the light. */
static char *write_summands (const EvoCellFindings *findings) {
  char *text = NULL;
  guint written = 0;
  for (guint i = 0; i < findings->summands->len && written <= MOST_WRITTEN_SUMMANDS; i++) {
    const EvoSummand *summand = &g_array_index (findings->summands, EvoSummand, i);
    if (summand->clicks == 0)
      continue;
    if (written++ == MOST_WRITTEN_SUMMANDS)
      evo_text_add (&text, " + ", "…");
    else if (summand->weight == 1)
      evo_text_add (&text, " + ", "%u", summand->clicks);
    else
      evo_text_add (&text, " + ", "%u·%u", summand->weight, summand->clicks);
  }
  if (findings->painted != 0)
    evo_text_add (&text, " + ", _ ("%u painted"), findings->painted);
  return text;
}

static char *describe_sum (const EvoCellFindings *findings) {
  g_autofree char *summands = write_summands (findings),
                  *total = g_strdup_printf ("%" G_GUINT64_FORMAT, findings->sum);
  if (summands == NULL)
    return g_strdup (_ ("No click reaches this light"));
  g_autofree char *sum =
      g_str_equal (summands, total) ? g_strdup (total) : g_strconcat (summands, " = ", total, NULL);
  return g_strdup_printf (_ ("Clicks that reach this light: %s"), sum);
}

static char *describe_light (const EvoCellFindings *findings) {
  const unsigned modulus = findings->scene->modulus, light = (unsigned) (findings->sum % modulus);
  if (light == findings->sum)
    return g_strdup (light == 0 ? _ ("So it is off.") : _ ("So it is on."));
  return g_strdup_printf (light == 0 ? _ ("With %u colours that is %u, so it is off.")
                                     : _ ("With %u colours that is %u, so it is on."),
                          modulus, light);
}

static char *name_steps_from_origin (const EvoPoint *at) {
  g_auto (fmpz) j = 0;
  fmpz_neg (&j, &at->y);
  g_autofree char *across = evo_number_shorten (&at->x), *up = evo_number_shorten (&j);
  return g_strdup_printf (_ ("%s across and %s up from the origin"), across, up);
}

static char *describe_value (const EvoCellFindings *findings, const char *name) {
  const unsigned value = findings->value;
  const int label = evo_scene_get_label (findings->scene, findings->value);
  if (findings->scene->lights || evo_chart_has_own_cells (findings->scene->chart) ||
      evo_scene_uses (findings->scene, "by-shape", EVO_OUTLET_SCENE) || label < 0)
    return g_strdup_printf (_ ("%s holds %s%d"), name, label < 0 ? "−" : "", ABS (label));
  if (value == 0)
    return g_strdup_printf (_ ("%s takes no click"), name);
  return g_strdup_printf (evo_ngettext ("%s takes %u click", "%s takes %u clicks", value), name,
                          value);
}

static void report_copy (EvoReport *report, const EvoCellFindings *findings, const EvoView *view) {
  const unsigned step = evo_pattern_get_depth (view->pattern);
  g_autofree char *parent = evo_name_cell (&findings->parent);
  report->headline = findings->factor == 0 ? g_strdup (_ ("No copy has its middle here"))
                                           : g_strdup_printf (_ ("This copy is %u × step %u"),
                                                              findings->factor, findings->levels);
  report->details = g_strdup_printf (
      _ ("It grew from the cell of step %u that holds %u, at %s. Where copies overlap, they add."),
      step - findings->levels, findings->factor, parent);
}

static char *name_cell (const EvoPoint *at, const EvoView *view) {
  size_t tile = 0;
  if (view->tiling != NULL && evo_board_find_cell (&view->tiling->board, at, &tile))
    return evo_name_board_cell (&view->tiling->board, tile);
  return (evo_board_is_finite (&view->board) ? evo_name_cell_by_row : evo_name_cell) (at);
}

static gboolean is_off_board (const EvoPoint *at, const EvoView *view) {
  const EvoRect board = evo_board_get_rect (&view->board);
  return evo_board_is_finite (&view->board) && !evo_rect_contains (&board, at);
}

void evo_report_cell (EvoReport *report, const EvoCellFindings *findings, const EvoView *view) {
  const unsigned modulus = findings->scene->modulus;
  g_autofree char *name = name_cell (&findings->at, view);
  switch (findings->question) {
  case EVO_ASK_CHART:
    report->headline = findings->scene->chart->explain_cell (&findings->at, findings->value);
    return;
  case EVO_ASK_COPY:
    report_copy (report, findings, view);
    return;
  case EVO_ASK_VALUE:
    report->setting = describe_value (findings, name);
    return;
  case EVO_ASK_SUM:
    report->headline = describe_sum (findings);
    report->details = describe_light (findings);
    break;
  case EVO_ASK_RULE: {
    g_autofree char *sum = describe_sum (findings), *light = describe_light (findings);
    report->headline = g_strdup (findings->rule);
    report->details = g_strconcat (sum, "\n", light, NULL);
    report->setting = name_steps_from_origin (&findings->at);
    return;
  }
  case EVO_ASK_ERASURE:
    report->headline =
        g_strdup (findings->kept ? _ ("Erasing keeps this cell") : _ ("Erasing drops this cell"));
    report->details =
        g_strdup_printf (_ ("It keeps rows and columns %u, %u, …"), modulus, 2 * modulus);
    break;
  }
  report->setting =
      g_strdup_printf (is_off_board (&findings->at, view) ? _ ("%s, off the board") : "%s", name);
}
