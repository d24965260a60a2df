#include "scene/evo-kinds.h"

#include "io/options/evo-values.h"

#define MOST_KINDS 32

/* A page opens on the first of its kinds, and offers them in this order. */
#define FOR_EACH_KIND(DO)                                                                          \
  DO (steps)                                                                                       \
  DO (power)                                                                                       \
  DO (layer)                                                                                       \
  DO (quiet)                                                                                       \
  DO (chase)                                                                                       \
  DO (columns)                                                                                     \
  DO (wave)                                                                                        \
  DO (curve)                                                                                       \
  DO (wave_sum)                                                                                    \
  DO (board)                                                                                       \
  DO (shadows)                                                                                     \
  DO (puzzle)

#define DECLARE(name) extern const EvoKind evo_kind_##name;
#define LIST(name) &evo_kind_##name,

FOR_EACH_KIND (DECLARE)
static const EvoKind *kinds[MOST_KINDS + 1] = {FOR_EACH_KIND (LIST)};

const EvoKind *evo_kinds_get (size_t index) {
  return kinds[index];
}

const EvoKind *evo_kinds_get_first_of_page (EvoPageId page) {
  size_t index = 0;
  while (kinds[index]->page != page)
    index++;
  return kinds[index];
}

const EvoKind *evo_kinds_find (const char *name, GError **error) {
  const char *names[MOST_KINDS + 1] = {NULL};
  unsigned index = 0;
  for (size_t i = 0; kinds[i] != NULL; i++)
    names[i] = kinds[i]->name;
  return evo_parse_choice (name, _ ("it"), names, &index, error) ? kinds[index] : NULL;
}

void evo_kinds_add (const EvoKind *kind) {
  size_t count = 0;
  while (kinds[count] != NULL)
    count++;
  g_assert (count < MOST_KINDS);
  kinds[count] = kind;
}
