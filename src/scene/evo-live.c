#include "scene/evo-live.h"

#include "report/evo-board-report.h"
#include "scene/evo-field-types.h"

#include <flint/ulong_extras.h>
#include <math.h>

#define MOST_ADDITIONS 1e9 /* about two seconds in a browser */
#define MOST_SUMMED_REACH 16
#define MOST_SEED_CELLS ((size_t) 512 * 512)

/* For each prime power p^k in the modulus, the viewer multiplies by the move up to p^k times. A
 * cell is then a sum over a square that reaches p^(k−1) times as far as the move does. */
gboolean evo_live_allows (const EvoStencil *stencil, EvoCell modulus) {
  EvoTerm terms[EVO_MAX_TERMS];
  const double count = (double) evo_stencil_list (stencil, modulus, terms),
               reach = (double) evo_stencil_reach (stencil);
  n_factor_t factors;
  n_factor_init (&factors);
  n_factor (&factors, modulus, TRUE);
  for (int i = 0; i < factors.num; i++) {
    const double p = (double) factors.p[i], part = pow (p, factors.exp[i]);
    if (count * pow (2 * reach, 2) * pow (part, 3) / 3 > MOST_ADDITIONS ||
        reach * part / p > MOST_SUMMED_REACH)
      return FALSE;
  }
  return TRUE;
}

void evo_live_describe_move (const EvoScene *scene, EvoJson *json) {
  const EvoStencil *stencil = &scene->stencil;
  EvoTerm terms[EVO_MAX_TERMS];
  g_auto (EvoRect) period = {0};
  g_autofree char *rule = evo_describe_move (
      &(EvoBoard){.wrap = evo_scene_get_period (scene, &period), .stencil = *stencil});
  evo_json_text (json, "rule", rule);
  evo_json_boolean (json, "hexagonal",
                    evo_stencil_is_hex (stencil) && scene->image.shape != EVO_CELLS_SQUARE);
  evo_json_open (json, "move", '[');
  for (size_t i = 0, count = evo_stencil_list (stencil, EVO_MAX_MODULUS, terms); i < count; i++)
    evo_json_integers (json, NULL, (int64_t[]){terms[i].dx, terms[i].dy, terms[i].weight}, 3);
  evo_json_close (json, ']');
}

gboolean evo_live_describe_fractal (const EvoScene *scene, const fmpz *most, EvoJson *json) {
  g_autoptr (EvoGrid) seed = evo_seed_get_grid (*(EvoGrid **) evo_scene_find_value (scene, "seed"));
  g_auto (EvoRect) period = {0};
  g_auto (fmpz) number = 0;
  evo_scene_get_moment (scene, &number);
  if (!evo_live_allows (&scene->stencil, scene->modulus) ||
      seed->rows * seed->columns > MOST_SEED_CELLS || fmpz_cmp (&number, most) > 0 ||
      evo_scene_get_period (scene, &period) != EVO_WRAP_NONE)
    return FALSE;
  evo_json_text (json, "type", scene->kind->name);
  evo_json_cells (json, "seed", seed);
  evo_live_describe_move (scene, json);
  evo_json_big (json, "number", &number);
  evo_json_big (json, "most", most);
  return TRUE;
}
