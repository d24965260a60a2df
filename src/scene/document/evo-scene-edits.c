#include "scene/document/evo-scene-edits.h"

#include "scene/evo-field-types.h"

#define SMALL_CELLS 65536 /* copied in microseconds */

static void clear_scene (void *scene) {
  evo_scene_unref (*(EvoScene **) scene);
}

static gboolean open_scene (EvoScene *scene, const void *opened, EvoProgress *progress,
                            GError **error) {
  evo_scene_assign (scene, *(EvoScene *const *) opened);
  return TRUE;
}

/* A chart that depends on the modulus alone may come with a kind that its page cannot show. */
static void give_kind_of_page (EvoScene *scene) {
  const EvoKind *kind = scene->chart != NULL ? scene->chart->kind : NULL;
  if (kind == NULL || kind->page == scene->kind->page)
    return;
  g_autoptr (EvoScene) before = evo_scene_copy (scene);
  evo_scene_set_kind (scene, kind);
  kind->begin (scene);
  scene->modulus = before->modulus;
  scene->erasures = 0;
  kind->repair (scene, before);
}

static void submit_whole (EvoDocument *document, const EvoScene *scene, gboolean visits) {
  EvoScene *opened = evo_scene_copy (scene);
  const EvoPageId page = evo_scene_get_page (scene);
  give_kind_of_page (opened);
  evo_document_edit (document, page,
                     &(EvoEdit){open_scene, EVO_EDIT_DATA (opened), clear_scene, .reframes = TRUE,
                                .is_whole = TRUE, .replaces = TRUE, .visits = visits});
  evo_document_turn_to (document, page);
}

void evo_edit_open (EvoDocument *document, const EvoScene *scene) {
  submit_whole (document, scene, FALSE);
}

void evo_edit_visit (EvoDocument *document, const EvoScene *scene) {
  submit_whole (document, scene, TRUE);
}

/* A field's new value, stored in a spare scene of the same kind. `holder` comes first, so that
 * clear_scene() can release it. */
typedef struct {
  EvoScene *holder;
  const EvoField *field;
} Setting;

static gboolean set_field (EvoScene *scene, const void *data, EvoProgress *progress,
                           GError **error) {
  const Setting *setting = data;
  const EvoField *own = evo_scene_find_field (scene, setting->field->name);
  if (own != NULL && own->type == setting->field->type) /* the kind may have changed meanwhile */
    evo_field_set (own, evo_scene_get_value (scene, own),
                   evo_scene_get_value (setting->holder, setting->field));
  return TRUE;
}

static gboolean changes_rules (const EvoScene *scene, const EvoField *field) {
  return scene->kind->repairs_slowly &&
         (field->type == &evo_modulus_type || field->type == &evo_stencil_type);
}

/* All NULL if the scene has no such field: a control may emit a change as it is hidden, after the
 * scene has become one of another kind. */
static Setting begin_setting (EvoDocument *document, EvoPageId page, const char *name) {
  const EvoScene *scene = evo_document_get_scene (document, page);
  const EvoField *field = evo_scene_find_field (scene, name);
  return (Setting){field != NULL ? evo_scene_new (scene->kind, scene->modulus) : NULL, field};
}

static void submit_setting (EvoDocument *document, EvoPageId page, Setting setting) {
  evo_document_edit (document, page,
                     &(EvoEdit){set_field, EVO_EDIT_DATA (setting), clear_scene,
                                .slow = changes_rules (setting.holder, setting.field),
                                .merge_key = setting.field->name, .supersedes = TRUE});
}

void evo_edit_set (EvoDocument *document, EvoPageId page, const char *name, const void *value) {
  const Setting setting = begin_setting (document, page, name);
  if (setting.field == NULL)
    return;
  evo_field_set (setting.field, evo_scene_get_value (setting.holder, setting.field), value);
  submit_setting (document, page, setting);
}

void evo_edit_set_text (EvoDocument *document, EvoPageId page, const char *name, const char *text) {
  const Setting setting = begin_setting (document, page, name);
  if (setting.field == NULL)
    return;
  if (!evo_scene_set_text (setting.holder, setting.field, text, NULL))
    g_error ("“%s” is no value for %s", text, name);
  submit_setting (document, page, setting);
}

/* `data` is the last scene of the new kind, whose parameters are taken. The carried fields and the
 * shared ones stay as they are. */
static gboolean set_kind (EvoScene *scene, const void *data, EvoProgress *progress,
                          GError **error) {
  const EvoScene *last = *(EvoScene *const *) data;
  if (scene->kind == last->kind)
    return TRUE;
  g_autoptr (EvoScene) before = evo_scene_copy (scene);
  evo_scene_set_kind (scene, last->kind);
  scene->chart = NULL;
  scene->erasures = 0;
  for (const EvoField *field = last->kind->fields; field->name != NULL; field++)
    if (!field->carried || evo_scene_find_field (before, field->name) == NULL)
      evo_field_set (field, evo_scene_get_value (scene, field), evo_scene_get_value (last, field));
  if (last->modulus != scene->modulus && last->kind->repair != NULL)
    last->kind->repair (scene, last);
  if (scene->kind->enter != NULL)
    scene->kind->enter (scene);
  return TRUE;
}

void evo_edit_set_kind (EvoDocument *document, const EvoKind *kind) {
  const EvoScene *shown = evo_document_get_scene (document, kind->page);
  if (shown->kind == kind && evo_document_is_settled (document))
    return;
  EvoScene *last =
      shown->kind == kind ? evo_scene_ref (shown) : evo_document_recall_kind (document, kind);
  evo_document_edit (document, kind->page,
                     &(EvoEdit){set_kind, EVO_EDIT_DATA (last), clear_scene, .reframes = TRUE});
}

static gboolean set_sides (EvoScene *scene, const void *sides, EvoProgress *progress,
                           GError **error) {
  evo_scene_set_sides (scene, *(const EvoSides *) sides);
  return TRUE;
}

void evo_edit_set_sides (EvoDocument *document, EvoPageId page, EvoSides sides) {
  evo_document_edit (document, page, &(EvoEdit){set_sides, EVO_EDIT_DATA (sides)});
}

static gboolean set_chart (EvoScene *scene, const void *chart, EvoProgress *progress,
                           GError **error) {
  scene->chart = *(const EvoChart *const *) chart;
  scene->bound = 0;
  return TRUE;
}

/* A chart that has its own cells also has its own coordinates, so the camera starts afresh. */
void evo_edit_set_chart (EvoDocument *document, EvoPageId page, const EvoChart *chart) {
  const EvoChart *old = evo_document_get_scene (document, page)->chart;
  const gboolean reframes = evo_chart_has_own_cells (chart) || evo_chart_has_own_cells (old);
  evo_document_edit (
      document, page,
      &(EvoEdit){set_chart, .data = &chart, sizeof (const EvoChart *), .reframes = reframes});
}

EvoGrid *evo_scene_get_grid (const EvoScene *scene, const char *name) {
  const EvoField *field = evo_scene_find_field (scene, name);
  if (field == NULL)
    return NULL;
  void *value = evo_scene_get_value (scene, field);
  return field->type == &evo_stencil_type ? evo_stencil_to_grid (value)
                                          : evo_seed_get_grid (*(EvoGrid **) value);
}

typedef struct {
  const char *name;
  EvoGridChange change;
} GridEdit;

static gboolean change_grid (EvoScene *scene, const void *data, EvoProgress *progress,
                             GError **error) {
  const GridEdit *edit = data;
  const EvoField *field = evo_scene_find_field (scene, edit->name);
  if (field == NULL)
    return TRUE;
  g_autoptr (EvoGrid) old = evo_scene_get_grid (scene, edit->name);
  g_autoptr (EvoGrid) grid = evo_grid_change (old, &edit->change, scene->modulus);
  if (field->type == &evo_stencil_type)
    return evo_stencil_set_grid (evo_scene_get_value (scene, field), grid, error);
  evo_grid_replace (evo_scene_get_value (scene, field), grid);
  return TRUE;
}

void evo_edit_grid (EvoDocument *document, EvoPageId page, const char *name, EvoGridChange change) {
  const EvoScene *scene = evo_document_get_scene (document, page);
  const EvoField *field = evo_scene_find_field (scene, name);
  g_autoptr (EvoGrid) grid = evo_scene_get_grid (scene, name);
  if (grid == NULL)
    return;
  const GridEdit edit = {field->name, change};
  const gboolean is_large =
      MAX (grid->rows * grid->columns, change.rows * change.columns) > SMALL_CELLS;
  evo_document_edit (document, page,
                     &(EvoEdit){change_grid, EVO_EDIT_DATA (edit),
                                .slow = is_large || changes_rules (scene, field)});
}
