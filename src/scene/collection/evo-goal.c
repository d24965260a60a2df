#include "scene/collection/evo-goal.h"

void evo_moment_clear (EvoMoment *self) {
  evo_scene_replace (&self->scene, NULL);
  evo_pattern_set (&self->pointed_pattern, NULL);
  evo_point_clear (&self->pointed_cell);
}

static char *write_count (uint64_t count) {
  return g_strdup_printf ("%" G_GUINT64_FORMAT, count);
}

/* NULL if there is no such thing to measure. */
static char *measure (const char *name, const EvoMoment *moment) {
  const EvoScene *scene = moment->scene;
  const EvoField *field = evo_scene_find_field (scene, name);
  if (g_str_equal (name, "kind")) /* the pattern's, and not the movie's */
    return g_strdup (scene->kind->name);
  if (field != NULL)
    return field->type->write != NULL ? evo_scene_get_text (scene, field) : NULL;
  if (g_str_equal (name, "diving"))
    return g_strdup (moment->diving ? "true" : "false");
  if (g_str_equal (name, "pointed") && moment->pointed_pattern != NULL)
    return evo_point_to_string (&moment->pointed_cell);
  if (g_str_equal (name, "pointed-value") && moment->pointed_pattern != NULL)
    return write_count (evo_pattern_get_cell (moment->pointed_pattern, &moment->pointed_cell));
  const EvoPoint *cell = moment->pointed_pattern != NULL ? &moment->pointed_cell : NULL;
  const int64_t count =
      scene->kind->measure != NULL ? scene->kind->measure (scene, name, cell) : -1;
  return count >= 0 ? write_count ((uint64_t) count) : NULL;
}

static gboolean holds (const char *condition, const EvoMoment *moment) {
  g_auto (GStrv) words = g_strsplit (condition, " ", 3);
  g_autofree char *actual = g_strv_length (words) == 3 ? measure (words[0], moment) : NULL;
  if (actual == NULL)
    return FALSE;
  if (g_str_equal (words[1], ">="))
    return g_ascii_strtod (actual, NULL) >= g_ascii_strtod (words[2], NULL);
  /* It holds if its operator is the one that is true of the two texts. */
  return g_str_equal (words[1], g_str_equal (actual, words[2]) ? "=" : "!=");
}

gboolean evo_goal_is_met (char *const *conditions, const EvoMoment *moment) {
  for (; *conditions != NULL; conditions++)
    if (!holds (*conditions, moment))
      return FALSE;
  return TRUE;
}
