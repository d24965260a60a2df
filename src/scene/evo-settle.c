#include "scene/evo-settle.h"

static gboolean refuse_in_outlet (EvoOutlet outlet, GError **why) {
  if (outlet == EVO_OUTLET_PLAY)
    return evo_refuse (why, _ ("a movie of the play shows all the clicks as plain cells, beside "
                               "their lights; choose another kind of movie"));
  if (outlet == EVO_OUTLET_TIP)
    return evo_refuse (why, _ ("a zoom into a tip has its own camera, and sees one cell of the "
                               "seed; choose the plain zoom"));
  return evo_refuse (why, _ ("it is kept only in the scene, which needs a .evolights file or the "
                             "PNG of one scene"));
}

static gboolean chart_uses (const EvoChart *chart, const EvoField *field) {
  return field->of_any_chart || (chart->kind == NULL && field->use == EVO_USE_PATTERN) ||
         g_strv_contains (chart->fields, field->name);
}

gboolean evo_scene_field_acts (const EvoScene *self, const EvoField *field, EvoOutlet outlet,
                               GError **why) {
  if (field->hidden)
    return evo_refuse (why, _ ("it belongs to another kind of pattern"));
  if (field->idle_in & outlet)
    return refuse_in_outlet (outlet, why);
  /* Printed cells leave the chart out, and the window can turn from it to the cells. */
  if (self->chart != NULL && outlet & EVO_OUTLET_FIGURES && !chart_uses (self->chart, field))
    return evo_refuse (why, _ ("the chart “%s” does not depend on it; leave it out"),
                       self->chart->name);
  return field->acts == NULL || field->acts (self, outlet, why);
}

gboolean evo_scene_allows (const EvoScene *self, const char *name, EvoOutlet outlet, GError **why) {
  return evo_scene_field_acts (self, evo_scene_find_field (self, name), outlet, why);
}

gboolean evo_scene_uses (const EvoScene *self, const char *name, EvoOutlet outlet) {
  const EvoField *field = evo_scene_find_field (self, name);
  return field != NULL && !evo_scene_has_default (self, field) &&
         evo_scene_field_acts (self, field, outlet, NULL);
}

gboolean evo_scene_hides_kind (const EvoScene *self, EvoOutlet outlet) {
  if (self->chart == NULL || self->chart->kind == NULL || self->chart->kind == self->kind)
    return FALSE;
  for (const EvoField *field = self->kind->fields; field->name != NULL; field++)
    if (evo_scene_field_acts (self, field, outlet, NULL))
      return self->chart->kind->page != self->kind->page;
  return TRUE;
}

/* It leaves alone the fields whose use comes before `first_use`. All are judged on a copy, since
 * clearing one field could make another act. */
static void clear_idle (EvoScene *self, EvoOutlet outlet, EvoFieldUse first_use) {
  g_autoptr (EvoScene) before = evo_scene_copy (self);
  EVO_FOR_EACH_FIELD (field, self) {
    if (field->use < first_use || evo_scene_field_acts (before, field, outlet, NULL))
      continue;
    evo_field_clear (field, evo_scene_get_value (self, field));
    if (field->fallback != NULL)
      evo_scene_set_text (self, field, field->fallback, NULL);
  }
}

void evo_scene_clear_idle (EvoScene *self, EvoOutlet outlet) {
  clear_idle (self, outlet, EVO_USE_PATTERN);
}

EvoScene *evo_scene_settle (const EvoScene *self, EvoOutlet outlet) {
  EvoScene *settled = evo_scene_copy (self);
  clear_idle (settled, outlet,
              evo_scene_hides_kind (self, outlet) ? EVO_USE_PICTURE : EVO_USE_PATTERN);
  return settled;
}
