#include "scene/evo-scene.h"

#define USUAL_MARGIN (15 * EVO_MM)

EvoScene *evo_scene_new (const EvoKind *kind, EvoCell modulus) {
  EvoScene *self = g_new0 (EvoScene, 1);
  self->kind = kind;
  self->parameters = g_malloc0 (kind->size);
  self->modulus = modulus;
  return self;
}

EvoScene *evo_scene_copy (const EvoScene *self) {
  EvoScene *copy = evo_scene_new (self->kind, self->modulus);
  evo_scene_assign (copy, self);
  return copy;
}

EvoScene *evo_scene_ref (const EvoScene *self) {
  EvoScene *shared = (EvoScene *) self;
  evo_owners_add (&shared->owners);
  return shared;
}

void evo_scene_unref (EvoScene *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  EVO_FOR_EACH_FIELD (field, self)
    if (field->type->set != NULL)
      evo_field_clear (field, evo_scene_get_value (self, field));
  g_free (self->parameters);
  g_free (self);
}

void evo_scene_replace (EvoScene **slot, const EvoScene *scene) {
  G_GNUC_UNUSED g_autoptr (EvoScene) old = *slot;
  *slot = scene != NULL ? evo_scene_ref (scene) : NULL;
}

void evo_scene_assign (EvoScene *self, const EvoScene *other) {
  if (self->kind != other->kind)
    evo_scene_set_kind (self, other->kind);
  self->chart = other->chart;
  EVO_FOR_EACH_FIELD (field, self)
    evo_field_set (field, evo_scene_get_value (self, field), evo_scene_get_value (other, field));
}

gboolean evo_scene_equal_in (const EvoScene *self, const EvoScene *other, const EvoField *field) {
  return evo_field_equal (field, evo_scene_get_value (self, field),
                          evo_scene_get_value (other, field));
}

gboolean evo_scene_equal (const EvoScene *self, const EvoScene *other) {
  if (self->kind != other->kind || self->chart != other->chart)
    return FALSE;
  EVO_FOR_EACH_FIELD (field, self)
    if (!evo_scene_equal_in (self, other, field))
      return FALSE;
  return TRUE;
}

void evo_scene_set_kind (EvoScene *self, const EvoKind *kind) {
  /* `old` takes over the old parameters, and frees them on return. */
  g_autoptr (EvoScene) old = g_new (EvoScene, 1);
  *old = (EvoScene){.kind = self->kind, .parameters = self->parameters};
  self->kind = kind;
  self->parameters = g_malloc0 (kind->size);
  for (const EvoField *field = kind->fields; field->name != NULL; field++) {
    const EvoField *same = field->carried ? evo_scene_find_field (old, field->name) : NULL;
    if (same != NULL && same->carried && same->type == field->type)
      evo_field_set (field, evo_scene_get_value (self, field), evo_scene_get_value (old, same));
  }
}

const EvoField *evo_scene_next_field (const EvoScene *self, const EvoField *field) {
  const EvoField *next =
      field == &evo_shared_fields[evo_shared_field_count - 1] ? self->kind->fields : field + 1;
  return next->name != NULL ? next : NULL;
}

const EvoField *evo_scene_find_field (const EvoScene *self, const char *name) {
  EVO_FOR_EACH_FIELD (field, self)
    if (g_str_equal (field->name, name))
      return field;
  return NULL;
}

void *evo_scene_get_value (const EvoScene *self, const EvoField *field) {
  for (const EvoField *own = self->kind->fields; own->name != NULL; own++)
    if (own == field)
      return (char *) self->parameters + field->offset;
  return (char *) self + field->offset;
}

void *evo_scene_find_value (const EvoScene *self, const char *name) {
  const EvoField *field = evo_scene_find_field (self, name);
  return field != NULL ? evo_scene_get_value (self, field) : NULL;
}

gboolean evo_scene_has_default (const EvoScene *self, const EvoField *field) {
  g_autofree void *zeros = g_malloc0 (field->type->size);
  return evo_field_equal (field, evo_scene_get_value (self, field), zeros);
}

char *evo_scene_get_text (const EvoScene *self, const EvoField *field) {
  return field->type->write (field, evo_scene_get_value (self, field), FALSE);
}

gboolean evo_scene_set_text (EvoScene *self, const EvoField *field, const char *text,
                             GError **error) {
  return field->type->read (field, evo_scene_get_value (self, field), text,
                            &(EvoFieldSource){self, _ ("it"), NULL}, error);
}

void evo_scene_get_number (const EvoScene *self, const char *name, fmpz *number) {
  g_autofree char *text = evo_scene_get_text (self, evo_scene_find_field (self, name));
  fmpz_set_str (number, text, 10);
}

void evo_scene_set_number (EvoScene *self, const char *name, const fmpz *number) {
  g_autofree char *text = evo_number_to_string (number);
  evo_scene_set_text (self, evo_scene_find_field (self, name), text, NULL);
}

static void set_camera (EvoScene *self, const EvoCamera *camera) {
  evo_field_set (evo_scene_find_field (self, "view"), &self->camera, &camera);
}

void evo_scene_copy_framing (EvoScene *self, const EvoScene *other) {
  evo_rect_set (&self->region, &other->region);
  set_camera (self, other->camera);
  self->image.scale = other->image.scale;
  self->image.size = other->image.size;
}

gboolean evo_scene_equal_but_for_framing (const EvoScene *self, const EvoScene *other) {
  g_autoptr (EvoScene) reframed = evo_scene_copy (other);
  evo_scene_copy_framing (reframed, self);
  return evo_scene_equal (self, reframed);
}

void evo_scene_set_view (EvoScene *self, const EvoView *view) {
  if (view == NULL && self->camera == NULL)
    return;
  set_camera (self, view != NULL ? &view->camera : NULL);
  self->image.scale = 0;
  self->image.size = view != NULL ? (EvoImageSize){view->width, view->height} : (EvoImageSize){0};
}

void evo_scene_set_size (EvoScene *self, int width, int height) {
  const EvoImageSize old = self->image.size;
  if (self->camera != NULL) {
    evo_style_hold_colours (self->style, self->camera, old.width, old.height);
    evo_camera_resize (self->camera, old.width, old.height, width, height);
  }
  self->image.scale = 0;
  self->image.size = (EvoImageSize){width, height};
}

double evo_image_get_margin (const EvoImage *self) {
  return self->margin == 0 ? USUAL_MARGIN : MAX (self->margin, 0);
}

EvoImageSize evo_image_get_frame (const EvoImage *self) {
  const double margins = 2 * evo_image_get_margin (self);
  return MIN (self->page.width, self->page.height) > margins + 0.01
             ? (EvoImageSize){(int) (100 * (self->page.width - margins)),
                              (int) (100 * (self->page.height - margins))}
             : self->size;
}

uint64_t evo_scene_count_cells (const EvoScene *self) {
  uint64_t cells = 0;
  EVO_FOR_EACH_FIELD (field, self)
    if (field->type->count_cells != NULL)
      cells += field->type->count_cells (evo_scene_get_value (self, field));
  return cells;
}

EvoWrap evo_scene_get_period (const EvoScene *self, EvoRect *period) {
  return self->kind->get_period != NULL && !evo_chart_has_own_cells (self->chart)
             ? self->kind->get_period (self, period)
             : EVO_WRAP_NONE;
}

EvoPageId evo_scene_get_page (const EvoScene *self) {
  return self->chart != NULL && self->chart->kind != NULL ? self->chart->kind->page
                                                          : self->kind->page;
}

void evo_scene_get_moment (const EvoScene *self, fmpz *number) {
  if (self->kind->get_moment != NULL)
    self->kind->get_moment (self, number);
  else
    evo_scene_get_number (self, self->kind->swept_field, number);
}

char *evo_scene_name_moment (const EvoScene *self) {
  g_auto (fmpz) number = 0;
  evo_scene_get_moment (self, &number);
  g_autofree char *text = evo_number_abbreviate (&number);
  /* The "%s" is replaced by hand, so that a translation is never used as a printf format. */
  g_auto (GStrv) words =
      g_strsplit (self->kind->moment_name != NULL ? _ (self->kind->moment_name) : "%s", "%s", 2);
  return g_strjoinv (text, words);
}
