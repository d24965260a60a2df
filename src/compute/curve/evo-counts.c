#include "compute/curve/evo-counts.h"

#include "compute/curve/evo-group.h"

#define LEAST_DEGREES 6

static void clear_count (void *count) {
  fmpz_clear (&((EvoPointCount *) count)->by_recurrence);
}

/* The count is q + 1 − s_k, where s_0 = 2, s_1 = a_p and s_k = a_p·s_(k−1) − p·s_(k−2).
 * With a node, the last term falls away. */
GArray *evo_counts_list (EvoCell p, EvoProgress *progress) {
  const unsigned listed = evo_fq_fit_degree (p, EVO_MAX_FIELD_SIZE);
  g_autoptr (EvoGroup) first = evo_group_new_without_factors (p, 1);
  g_autoptr (GArray) counts = g_array_new (FALSE, FALSE, sizeof (EvoPointCount));
  g_auto (fmpz) before = 2, trace = first->trace;
  g_array_set_clear_func (counts, clear_count);
  for (unsigned degree = 1; degree <= MAX (listed, LEAST_DEGREES); degree++) {
    if (evo_progress_is_cancelled (progress))
      return NULL;
    g_autoptr (EvoGroup) group =
        degree <= listed ? evo_group_new_without_factors (p, degree) : NULL;
    EvoPointCount count = {group != NULL ? group->size : 0, 0};
    evo_number_set_power (&count.by_recurrence, p, degree);
    fmpz_add_ui (&count.by_recurrence, &count.by_recurrence, 1);
    fmpz_sub (&count.by_recurrence, &count.by_recurrence, &trace);
    g_array_append_val (counts, count);

    fmpz_mul_si (&before, &before, evo_curve_is_singular (p) ? 0 : -(slong) p);
    fmpz_addmul (&before, &trace, &(fmpz){first->trace});
    fmpz_swap (&before, &trace);
  }
  return g_steal_pointer (&counts);
}
