#include "scene/findings/evo-findings.h"

#include "compute/analysis/evo-census.h"
#include "compute/evolution/evo-erasure.h"
#include "compute/evolution/evo-evolution.h"
#include "report/evo-check-report.h"
#include "scene/evo-look.h"
#include "scene/evo-scene-build.h"

#define LARGEST_QUICK_CENSUS 31 /* a prime whose deepest step is counted within half a second */

void evo_findings_count_lights (EvoFindings *self, const EvoScene *scene, EvoPattern *clicks,
                                EvoProgress *progress) {
  g_autoptr (EvoScene) whole = evo_scene_copy (scene);
  whole->lights = FALSE;
  evo_rect_clear (&whole->region);
  self->check = evo_scene_check (whole, clicks, self->most_cells, progress, &self->error);
  self->could_count = (self->check == NULL || self->check->method != EVO_CHECK_CELLS) &&
                      evo_check_can_count (clicks, EVO_MAX_CHECKED_CELLS);
}

/* How many clicks the cells stand for. NULL if counting them would take long, or if they are
 * fewer than two. */
static char *count_clicks (const EvoFindings *findings, EvoProgress *progress) {
  const EvoCell modulus = evo_pattern_get_modulus (findings->cells);
  if (modulus > LARGEST_QUICK_CENSUS && modulus <= EVO_MAX_CENSUS_PRIME &&
      evo_pattern_get_depth (findings->cells) > 2)
    return NULL;
  g_autoptr (EvoCensus) census =
      evo_census_new_quickly (findings->cells, findings->most_cells, progress);
  g_auto (fmpz) clicks = 0;
  for (EvoCell value = 1; census != NULL && value < modulus; value++)
    fmpz_addmul_ui (&clicks, &census->counts[value], value);
  return fmpz_cmp_ui (&clicks, 1) > 0 ? evo_describe_number (&clicks) : NULL;
}

/* The lights outside the board are on show too, and would seem to contradict a bare "no light". */
static char *describe_quietness (const EvoFindings *findings) {
  char *text =
      evo_describe_quiet_on (evo_pattern_get_bounds (findings->cells), findings->check->wrap);
  g_autofree char *count = evo_describe_number (&findings->check->lit);
  if (!fmpz_is_zero (&findings->check->lit))
    evo_text_add (&text, ", ", _ ("and leave %s on outside it"), count);
  return text;
}

static char *describe_outcome (const EvoFindings *findings, EvoProgress *progress) {
  const fmpz *lit = &findings->check->lit;
  if (fmpz_is_zero (lit) && findings->check->wrap == EVO_WRAP_NONE)
    return g_strdup (_ ("No light stays on"));
  if (findings->check->quiet)
    return describe_quietness (findings);
  if (fmpz_is_one (lit))
    return g_strdup (_ ("These clicks leave one light on"));
  g_autofree char *count = evo_describe_number (lit), *clicks = count_clicks (findings, progress);
  if (fmpz_equal_ui (lit, 5))
    return clicks != NULL ? g_strdup_printf (_ ("%s clicks, and only five lights stay on"), clicks)
                          : g_strdup (_ ("All these clicks, and only five lights stay on"));
  return clicks != NULL ? g_strdup_printf (_ ("%s clicks, and %s lights stay on"), clicks, count)
                        : g_strdup_printf (_ ("After these clicks, %s lights stay on"), count);
}

static void name_erasure (char **setting, const EvoScene *scene) {
  if (scene->erasures > 0)
    evo_text_add (setting, " · ",
                  evo_ngettext ("erased %u time", "erased %u times", scene->erasures),
                  scene->erasures);
}

static char *describe_setting (const EvoFindings *findings, const char *subject) {
  const EvoScene *scene = findings->scene;
  const EvoCheck *check = findings->check;
  char *text = evo_describe_game (scene->modulus);
  if (subject != NULL)
    evo_text_add (&text, " · ", "%s", subject);
  if (check != NULL && check->wrap != EVO_WRAP_NONE && !check->quiet)
    evo_text_add (&text, " · ", "%s",
                  check->wrap == EVO_WRAP_BOTH ? _ ("on a torus") : _ ("on a cylinder"));
  name_erasure (&text, scene);
  if (evo_scene_get_style (scene) != EVO_STYLE_CELLS) {
    evo_text_add (&text, " · ", _ ("these colours do not count clicks"));
  } else if (check != NULL) {
    evo_text_add (&text, " · ", "%s",
                  check->method == EVO_CHECK_CELLS ? _ ("counted cell by cell")
                                                   : _ ("derived from step 1"));
  }
  return text;
}

static void check_erasure (EvoFindings *self, EvoProgress *progress) {
  const EvoScene *scene = self->scene;
  if (scene->erasures == 0 || !evo_stencil_is_plus (&scene->stencil) ||
      evo_scene_find_field (scene, "seed") == NULL)
    return;
  g_autoptr (EvoPattern) seed = evo_scene_get_seed_pattern (scene);
  const int centre = evo_evolution_centre (scene->modulus);
  if (!evo_erasure_verify (seed, progress))
    return;
  evo_text_add (&self->report.details, "\n",
                _ ("Era(Evo(Q)) = %d·Q, checked cell by cell on this seed."), centre);
  if (centre == 0)
    evo_text_add (&self->report.details, "\n",
                  _ ("The centre c is 0 for p = %u, so erasing an evolution leaves nothing."),
                  scene->modulus);
}

void evo_findings_report_lights (EvoFindings *self, const char *subject, EvoProgress *progress) {
  const EvoCheck *check = self->check;
  EvoReport *report = &self->report;
  report->setting = describe_setting (self, subject);
  if (check != NULL) {
    report->headline = describe_outcome (self, progress);
    report->ticked = fmpz_equal_ui (&check->lit, 5);
    report->method = evo_describe_method (check);
  } else {
    report->headline = g_strdup (_ ("There are too many cells here to count the lights"));
    report->details = evo_describe_error (self->error);
  }
  if (check != NULL && !evo_stencil_is_plus (&self->scene->stencil) &&
      evo_recognition_is_exact (&check->recognition)) {
    g_autofree char *exponent = evo_number_superscript (check->recognition.step);
    evo_text_add (&report->details, "\n", _ ("They are the move itself, spread %u%s apart."),
                  self->scene->modulus, exponent);
  }
  check_erasure (self, progress);
  if (!self->lights_on_show)
    evo_findings_add_origin (self);
}

unsigned evo_findings_add_origin (EvoFindings *self) {
  g_auto (EvoOrigin) origin = {0};
  evo_origin_find (&origin, self->cells, self->check);
  g_autofree char *words = evo_describe_origin (&origin);
  if (words != NULL)
    evo_text_add (&self->report.details, "\n", "%s", words);
  return origin.steps;
}

void evo_findings_look_in_window (EvoFindings *self, const char *subject, gboolean counts_shapes) {
  EvoWindowCheck *check = &self->in_window;
  EvoReport *report = &self->report;
  evo_window_check_init (check, self->cells, &self->window, counts_shapes);
  const unsigned lit = (unsigned) check->lit;
  g_autofree char *place = evo_name_cell (&check->first_light);
  report->headline =
      lit == 0 ? g_strdup (_ ("These clicks go on for ever, and change no light"))
               : g_strdup_printf (
                     evo_ngettext ("These clicks go on for ever, and leave %u light on",
                                   "These clicks go on for ever, and leave %u lights on", lit),
                     lit);
  report->setting = evo_describe_game (self->scene->modulus);
  evo_text_add (&report->setting, " · ", "%s",
                subject != NULL ? subject : _ ("counted in the middle of the view"));
  name_erasure (&report->setting, self->scene);
  if (lit > 0)
    report->details =
        g_strdup_printf (lit == 1 ? _ ("It is at %s.") : _ ("The first is at %s."), place);
  report->method = g_strdup_printf (_ ("Counted in the %zu × %zu cells at the middle of the view."),
                                    check->rows, check->columns);
}

void evo_findings_find_plainly (EvoFindings *self, EvoProgress *progress) {
  if (evo_pattern_get_bounds (self->cells) == NULL) {
    evo_findings_look_in_window (self, NULL, FALSE);
    return;
  }
  evo_findings_count_lights (self, self->scene, self->cells, progress);
  evo_findings_report_lights (self, NULL, progress);
}

void evo_findings_take_notation (EvoFindings *self, char *markup, const char *gloss) {
  const EvoScene *scene = self->scene;
  g_autofree char *own = markup,
                  *clicks = scene->erasures > 0
                                ? g_strdup_printf ("Era<sub>%u</sub><sup>(%u)</sup> %s",
                                                   scene->modulus, scene->erasures, own)
                                : g_strdup (own);
  g_autofree char *words =
      g_markup_printf_escaped ("%s %s", gloss, scene->erasures > 0 ? _ ("Era erases it.") : "");
  self->notation = g_strdup_printf (scene->lights ? _ ("The lights of %s") : "%s", clicks);
  evo_text_add (&self->notation, "\n", "<span size='80%%' weight='normal'>%s</span>", words);
}

void evo_findings_find (EvoFindings *self, EvoProgress *progress) {
  const EvoScene *scene = self->scene;
  if (scene->chart != NULL && scene->chart->find != NULL)
    scene->chart->find (self, progress);
  else if (scene->kind->find != NULL)
    scene->kind->find (self, progress);
  else
    evo_findings_find_plainly (self, progress);
}

void evo_findings_clear (EvoFindings *self) {
  evo_scene_replace (&self->scene, NULL);
  evo_pattern_set (&self->cells, NULL);
  evo_rect_clear (&self->window);
  evo_report_clear (&self->report);
  g_clear_pointer (&self->notation, g_free);
  g_clear_pointer (&self->check, evo_check_free);
  g_clear_error (&self->error);
  evo_window_check_clear (&self->in_window);
}

static gboolean region_cuts_pattern (const EvoScene *scene) {
  if (evo_rect_is_empty (&scene->region))
    return FALSE;
  if (scene->kind->holds_board || scene->lights)
    return TRUE;
  g_autoptr (EvoPattern) outline = evo_scene_outline (scene);
  const EvoRect *bounds = evo_pattern_get_bounds (outline);
  if (bounds == NULL)
    return TRUE;
  g_auto (EvoRect) inside = {0};
  evo_rect_set (&inside, bounds);
  evo_rect_intersect (&inside, &scene->region);
  return !evo_rect_equal (&inside, bounds);
}

static void add_region (char **text, const EvoRect *region) {
  g_autofree char *width = evo_number_shorten (&region->width),
                  *height = evo_number_shorten (&region->height);
  evo_text_add (text, "\n",
                _ ("Only the clicks in the region, %s wide and %s high, were made. Lights along "
                   "its edge may come from the cut, and not from the whole pattern."),
                width, height);
}

char *evo_describe_check_subject (const EvoScene *scene) {
  char *text = NULL;
  if (scene->lights)
    evo_text_add (&text, "\n", _ ("The pattern's lights were clicked, in place of the pattern."));
  if (region_cuts_pattern (scene))
    add_region (&text, &scene->region);
  return text == NULL && scene->erasures == 0 && scene->kind->explain_check != NULL
             ? scene->kind->explain_check (scene)
             : text;
}
