/* What is said of a cell under the pointer, against plain multiplication. */
#include "compute/evolution/evo-erasure.h"
#include "scene/evo-scene-build.h"
#include "scene/findings/evo-cell-findings.h"
#include "scene/kinds/evolve/evo-kind-steps.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "support/scenes.h"

#include <flint/ulong_extras.h>

#define TRIES 40

typedef struct {
  EvoScene *scene;
  EvoPattern *clicks;
  EvoView view;
} Shown;

/* Takes the scene. */
static Shown show (EvoScene *scene) {
  Shown self = {scene, NULL, EVO_VIEW_INIT};
  self.view.width = self.view.height = 600;
  g_assert_true (evo_scene_make_view (scene, &self.clicks, &self.view, NULL));
  evo_view_fit (&self.view, NULL);
  return self;
}

static void shown_clear (Shown *self) {
  evo_scene_unref (self->scene);
  evo_pattern_unref (self->clicks);
  evo_view_clear (&self->view);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Shown, shown_clear)

static EvoCellFindings ask (const Shown *shown, EvoCellQuestion question, long x, long y) {
  EvoCellFindings findings = {evo_scene_ref (shown->scene), {x, y}, .question = question};
  evo_cell_findings_answer (&findings, &shown->view, shown->clicks);
  return findings;
}

static EvoScene *random_evolution (void) {
  EvoScene *scene = evo_scene_new (&evo_kind_steps, random_prime (5));
  evo_scene_as_steps (scene)->seed =
      random_grid (random_in (1, 3), random_in (1, 3), scene->modulus);
  evo_scene_as_steps (scene)->step = (unsigned) random_in (1, 2);
  return scene;
}

static void assert_sums_are_lights (EvoScene *scene) {
  scene->lights = TRUE;
  g_auto (Shown) shown = show (scene);
  const EvoRect *bounds = evo_pattern_get_bounds (shown.view.pattern);
  for (int i = 0; i < TRIES; i++) {
    g_auto (EvoCellFindings) findings =
        ask (&shown, EVO_ASK_SUM, bounds->x + random_in (0, (int) bounds->width - 1),
             bounds->y + random_in (0, (int) bounds->height - 1));
    g_assert_cmpuint (findings.sum % scene->modulus, ==, findings.value);
  }
}

static void test_sums_with_any_move (void) {
  for (int i = 0; i < TRIES; i++) {
    EvoScene *scene = random_evolution ();
    g_autoptr (EvoGrid) weights = random_grid (3, 5, scene->modulus);
    weights->cells[0] = 1;
    g_assert_true (evo_stencil_set_grid (&scene->stencil, weights, NULL));
    assert_sums_are_lights (scene);
  }
}

/* Merlin's moves are not symmetric, and on a narrow torus a click reaches one light twice. */
static void test_sums_on_boards (void) {
  static const EvoBoard boards[] = {{3, 3, .kind = EVO_BOARD_MERLIN},
                                    {2, 5, .wrap = EVO_WRAP_BOTH}};
  for (size_t i = 0; i < G_N_ELEMENTS (boards); i++) {
    EvoScene *scene = evo_scene_new (&evo_kind_quiet, 7);
    evo_scene_as_quiet (scene)->board = boards[i];
    evo_scene_as_quiet (scene)->start =
        random_grid ((int) boards[i].rows, (int) boards[i].columns, 7);
    assert_sums_are_lights (scene);
  }
}

static void test_copies (void) {
  unsigned answered = 0;
  for (int i = 0; i < TRIES; i++) {
    g_auto (Shown) shown = show (random_evolution ());
    const EvoStepsParameters *steps = evo_scene_as_steps (shown.scene);
    const EvoCell p = shown.scene->modulus;
    g_auto (EvoCellFindings) findings = ask (&shown, EVO_ASK_COPY, random_in (-1, 0), 0);
    if (findings.question != EVO_ASK_COPY)
      continue;
    g_autoptr (EvoGrid) earlier = slow_evolve (steps->seed, p, steps->step - findings.levels),
                        parent = evo_grid_new_single (findings.factor),
                        expected = slow_evolve (parent, p, findings.levels),
                        copy = whole_of (findings.copy);
    const long rim = (long) n_pow (p, steps->step - findings.levels) - 1;
    g_assert_cmpuint (cell_or_zero (earlier, findings.parent.y + rim, findings.parent.x + rim), ==,
                      findings.factor);
    g_assert_true (evo_rect_contains (evo_pattern_get_bounds (findings.copy), &findings.at));
    assert_same_grid (copy, expected);
    answered++;
  }
  g_assert_cmpuint (answered, >, TRIES / 2);
}

static void test_kept_cells_are_the_erasure (void) {
  for (int i = 0; i < TRIES; i++) {
    g_auto (Shown) shown = show (random_evolution ());
    const EvoRect *bounds = evo_pattern_get_bounds (shown.clicks);
    g_autoptr (EvoPattern) erased = evo_erasure_new (shown.clicks, 1, NULL);
    g_autoptr (EvoGrid) expected = whole_of (erased);
    size_t kept = 0;
    for (long cell = 0; cell < bounds->width * bounds->height; cell++) {
      g_auto (EvoCellFindings) findings =
          ask (&shown, EVO_ASK_ERASURE, bounds->x + cell % bounds->width,
               bounds->y + cell / bounds->width);
      if (findings.kept)
        g_assert_cmpuint (findings.value, ==, expected->cells[kept++]);
    }
    g_assert_cmpuint (kept, ==, expected->rows * expected->columns);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cell-findings/sums-with-any-move", test_sums_with_any_move);
  g_test_add_func ("/cell-findings/sums-on-boards", test_sums_on_boards);
  g_test_add_func ("/cell-findings/copies", test_copies);
  g_test_add_func ("/cell-findings/kept-cells-are-the-erasure", test_kept_cells_are_the_erasure);
  return g_test_run ();
}
