#include "io/grid/evo-grid-choices.h"

#include "io/grid/evo-grid-reader.h"

/* Each trial reads the whole text, and may add further alternatives to try. */
#define MOST_TRIALS (3 * EVO_MAX_CHOICES)

static void choice_clear (void *data) {
  EvoGridChoice *choice = data;
  evo_grid_unref (choice->grid);
  g_free (choice->description);
}

static void add_if_new (GArray *choices, EvoGrid *grid, const char *description) {
  for (guint i = 0; i < choices->len; i++)
    if (evo_grid_equal (g_array_index (choices, EvoGridChoice, i).grid, grid))
      return;
  const EvoGridChoice choice = {evo_grid_ref (grid), g_strdup (description)};
  g_array_append_val (choices, choice);
}

/* Settling one doubt may uncover another, whose alternatives then join the end of the list. */
static void try_alternative (const EvoReading *first, guint index, GBytes *bytes, GArray *choices) {
  const EvoAlternative alternative = g_array_index (first->alternatives, EvoAlternative, index);
  g_auto (EvoReading) trial =
      evo_reading_begin (first->modulus, &alternative.hints, first->progress, NULL);
  g_autoptr (EvoGrid) grid = evo_grid_read (&trial, bytes, NULL);
  if (grid != NULL)
    add_if_new (choices, grid, alternative.description);
  for (guint i = 0; grid == NULL && i < trial.alternatives->len; i++) {
    const EvoAlternative *next = &g_array_index (trial.alternatives, EvoAlternative, i);
    *evo_reading_add_alternative (first, _ ("%s. %s"), alternative.description, next->description) =
        next->hints;
  }
}

/* A picture with more marks than there are colours has no reading at all. */
static void advise_more_colours (const EvoReading *reading) {
  const size_t marks = g_array_index (reading->alternatives, EvoAlternative, 0).hints.mark_count;
  if (marks <= reading->modulus || reading->error == NULL ||
      !g_error_matches (*reading->error, EVO_ERROR, EVO_ERROR_INVALID))
    return;
  g_autofree char *cause = (*reading->error)->message;
  (*reading->error)->message =
      g_strdup_printf (_ ("%s, or first choose %zu colours, one for each mark"), cause, marks);
}

EvoGrid *evo_grid_read_with_choices (GBytes *bytes, EvoCell modulus, EvoProgress *progress,
                                     char **note, GArray **choices, GError **error) {
  g_auto (EvoReading) reading = evo_reading_begin (modulus, NULL, progress, error);
  EvoGrid *grid = evo_grid_read (&reading, bytes, note);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (EvoGridChoice));
  g_array_set_clear_func (found, choice_clear);
  for (guint i = 0; i < MIN (reading.alternatives->len, MOST_TRIALS) &&
                    found->len < EVO_MAX_CHOICES && !evo_progress_is_cancelled (progress);
       i++)
    try_alternative (&reading, i, bytes, found);
  if (found->len > (grid != NULL ? 1 : 0))
    *choices = g_steal_pointer (&found);
  else if (reading.alternatives->len > 0)
    advise_more_colours (&reading);
  return grid;
}
