#include "app/page/evo-scene-actions.h"

#include "app/base/evo-ui.h"
#include "scene/charts/evo-charts.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-field-types.h"
#include "scene/evo-kinds.h"
#include "scene/evo-look.h"

struct EvoSceneActions {
  EvoDocument *document;
  EvoPageId page;
  void (*before_edit) (void *owner);
  void *owner;
  GSimpleActionGroup *setters, *toggles;
};

static void edit_field (EvoSceneActions *self, GAction *action, const char *text) {
  const EvoField *field = evo_scene_find_field (evo_document_get_scene (self->document, self->page),
                                                g_action_get_name (action));
  if (field == NULL)
    return;
  if (field->use == EVO_USE_PATTERN)
    self->before_edit (self->owner);
  evo_edit_set_text (self->document, self->page, field->name, text);
}

static void on_set (GAction *action, GVariant *text, EvoSceneActions *self) {
  edit_field (self, action, g_variant_get_string (text, NULL));
}

static void on_toggle (GAction *action, GVariant *on, EvoSceneActions *self) {
  edit_field (self, action, g_variant_get_boolean (on) ? "true" : "false");
}

static void on_set_kind (GAction *action, GVariant *name, EvoSceneActions *self) {
  self->before_edit (self->owner);
  evo_edit_set_kind (self->document, evo_kinds_find (g_variant_get_string (name, NULL), NULL));
}

static void on_set_sides (GAction *action, GVariant *name, EvoSceneActions *self) {
  self->before_edit (self->owner);
  for (EvoSides sides = 0; sides < EVO_SIDES_COUNT; sides++)
    if (g_str_equal (g_variant_get_string (name, NULL), evo_sides_names[sides]))
      evo_edit_set_sides (self->document, self->page, sides);
}

static void on_toggle_chart (GAction *action, GVariant *on, EvoSceneActions *self) {
  const EvoChart *chart = NULL;
  if (g_variant_get_boolean (on))
    evo_charts_find (g_action_get_name (action), "", &chart, NULL);
  self->before_edit (self->owner);
  evo_edit_set_chart (self->document, self->page, chart);
}

static void add (EvoSceneActions *self, GSimpleActionGroup *group, const char *name,
                 void (*change) (GAction *, GVariant *, EvoSceneActions *)) {
  g_autoptr (GSimpleAction) action =
      group == self->setters
          ? g_simple_action_new_stateful (name, G_VARIANT_TYPE_STRING, g_variant_new_string (""))
          : g_simple_action_new_stateful (name, NULL, g_variant_new_boolean (FALSE));
  g_signal_connect (action, "change-state", G_CALLBACK (change), self);
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (action));
}

static void add_fields (EvoSceneActions *self, const EvoField *fields) {
  for (const EvoField *field = fields; field->name != NULL; field++) {
    if (field->use > EVO_USE_PICTURE)
      continue;
    if (field->type == &evo_flag_type || field->type == &evo_choice_type ||
        field->control == EVO_CONTROL_NUMBER || field->control == EVO_CONTROL_SLIDER ||
        field->control == EVO_CONTROL_COLOUR)
      add (self, self->setters, field->name, on_set);
    if (field->type == &evo_flag_type)
      add (self, self->toggles, field->name, on_toggle);
  }
}

EvoSceneActions *evo_scene_actions_new (EvoDocument *document, EvoPageId page,
                                        void (*before_edit) (void *owner), void *owner) {
  EvoSceneActions *self = g_new (EvoSceneActions, 1);
  *self = (EvoSceneActions){document,
                            page,
                            before_edit,
                            owner,
                            g_simple_action_group_new (),
                            g_simple_action_group_new ()};
  add (self, self->setters, "kind", on_set_kind);
  add (self, self->setters, "sides", on_set_sides);
  add_fields (self, evo_shared_fields);
  for (size_t i = 0; evo_kinds_get (i) != NULL; i++)
    if (evo_kinds_get (i)->page == page)
      add_fields (self, evo_kinds_get (i)->fields);
  for (const EvoChart *const *chart = evo_charts; *chart != NULL; chart++)
    add (self, self->toggles, (*chart)->name, on_toggle_chart);
  return self;
}

void evo_scene_actions_free (EvoSceneActions *self) {
  g_object_unref (self->setters);
  g_object_unref (self->toggles);
  g_free (self);
}

void evo_scene_actions_insert (const EvoSceneActions *self, GtkWidget *widget) {
  gtk_widget_insert_action_group (widget, "set", G_ACTION_GROUP (self->setters));
  gtk_widget_insert_action_group (widget, "toggle", G_ACTION_GROUP (self->toggles));
}

void evo_scene_actions_show (EvoSceneActions *self, const EvoScene *scene) {
  g_simple_action_set_state (evo_ui_find_action (self->setters, "kind"),
                             g_variant_new_string (scene->kind->name));
  g_simple_action_set_state (evo_ui_find_action (self->setters, "sides"),
                             g_variant_new_string (evo_sides_names[evo_scene_get_sides (scene)]));
  for (const EvoChart *const *chart = evo_charts; *chart != NULL; chart++)
    g_simple_action_set_state (evo_ui_find_action (self->toggles, (*chart)->name),
                               g_variant_new_boolean (scene->chart == *chart));
  EVO_FOR_EACH_FIELD (field, scene) {
    if (field->use > EVO_USE_PICTURE)
      continue;
    if (evo_ui_find_action (self->setters, field->name) != NULL)
      g_simple_action_set_state (evo_ui_find_action (self->setters, field->name),
                                 g_variant_new_take_string (evo_scene_get_text (scene, field)));
    if (field->type == &evo_flag_type)
      g_simple_action_set_state (evo_ui_find_action (self->toggles, field->name),
                                 g_variant_new_boolean (!evo_scene_has_default (scene, field)));
  }
  g_simple_action_set_state (evo_ui_find_action (self->setters, "style"),
                             g_variant_new_string (evo_style_names[evo_scene_get_style (scene)]));
}

void evo_scene_actions_enable_toggle (EvoSceneActions *self, const char *name, gboolean enabled) {
  g_simple_action_set_enabled (evo_ui_find_action (self->toggles, name), enabled);
}
