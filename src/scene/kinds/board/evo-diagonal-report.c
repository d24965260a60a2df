#include "scene/kinds/board/evo-diagonal-report.h"

#include "compute/base/evo-prime.h"
#include "compute/live/evo-diagonal.h"

EvoCell evo_report_diagonal (EvoReport *report, const EvoBoardParameters *chase,
                             EvoPoint *stranded) {
  const EvoCell k = chase->board.modulus;
  const unsigned failing = evo_diagonal_predict (chase->diagonal, k);
  *stranded = evo_diagonal_find_end (chase->diagonal, chase->chased);
  const EvoCell light =
      chase->chased > 1 ? evo_sparse_grid_get (chase->board.lights, stranded->x, stranded->y) : 0;
  report->headline =
      light != 0
          ? g_strdup_printf (_ ("The chase fails at diagonal %u: one light cannot be put out"),
                             chase->chased)
          : g_strdup_printf (_ ("The chase has reached diagonal %u, and left no light behind"),
                             chase->chased);
  report->setting = evo_describe_game (k);
  if (evo_is_prime (k))
    evo_text_add (&report->setting, " · ", _ ("Lemma 4.6 says that it fails at diagonal %u"),
                  failing);
  report->details = g_strdup (_ ("Each click puts out the light to its left. A light at the top "
                                 "end of a diagonal would need a click outside the rectangle."));
  if (evo_is_prime (k))
    evo_text_add (
        &report->details, " ",
        _ ("The largest power of %u that divides %u is %u, and Lemma 4.6 adds 1 to that."), k,
        chase->diagonal, failing - 1);
  report->method = g_strdup (evo_describe_checking_on_board ());
  return light;
}
