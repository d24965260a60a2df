#include "app/evo-look.h"

enum { PROP_RULERS = 1, PROP_SELECTING, N_PROPS };

struct _EvoLook {
  GObject parent;
  const EvoScheme *chosen;
  EvoPalette *last_palette;
  gboolean switches[N_PROPS];
};

G_DEFINE_FINAL_TYPE (EvoLook, evo_look, G_TYPE_OBJECT)

static guint changed_signal;

static void emit_changed (EvoLook *self) {
  g_signal_emit (self, changed_signal, 0);
}

static void evo_look_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean (value, EVO_LOOK (object)->switches[id]);
}

static void evo_look_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *spec) {
  EVO_LOOK (object)->switches[id] = g_value_get_boolean (value);
}

static void evo_look_class_init (EvoLookClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  object_class->get_property = evo_look_get_property;
  object_class->set_property = evo_look_set_property;
  g_object_class_install_property (
      object_class, PROP_RULERS,
      g_param_spec_boolean ("rulers", NULL, NULL, FALSE, G_PARAM_READWRITE));
  g_object_class_install_property (
      object_class, PROP_SELECTING,
      g_param_spec_boolean ("selecting", NULL, NULL, FALSE, G_PARAM_READWRITE));
  changed_signal = evo_ui_add_signal (class, "changed");
}

static void evo_look_init (EvoLook *self) {
  g_signal_connect_swapped (adw_style_manager_get_default (), "notify::dark",
                            G_CALLBACK (emit_changed), self);
}

EvoLook *evo_look_get (void) {
  static EvoLook *look;
  if (look == NULL)
    look = g_object_new (EVO_TYPE_LOOK, NULL);
  return look;
}

const EvoScheme *evo_look_get_scheme (EvoLook *self) {
  if (self->chosen != NULL)
    return self->chosen;
  return adw_style_manager_get_dark (adw_style_manager_get_default ()) ? EVO_SCHEME_DARK
                                                                       : EVO_SCHEME_LIGHT;
}

void evo_look_set_scheme (EvoLook *self, const EvoScheme *scheme) {
  self->chosen = scheme;
  emit_changed (self);
}

EvoPalette *evo_look_get_palette (EvoLook *self, EvoCell modulus, EvoCell log_base) {
  const EvoScheme *scheme = evo_look_get_scheme (self);
  const EvoPalette *last = self->last_palette;
  if (last == NULL || last->scheme != scheme || last->count != modulus ||
      (scheme->by_logarithm && last->log_base != log_base)) {
    g_clear_pointer (&self->last_palette, evo_palette_unref);
    self->last_palette = evo_palette_new_with_base (scheme, modulus, log_base);
  }
  return evo_palette_ref (self->last_palette);
}

gboolean evo_look_has_rulers (EvoLook *self) {
  return self->switches[PROP_RULERS];
}

gboolean evo_look_is_selecting (EvoLook *self) {
  return self->switches[PROP_SELECTING];
}
