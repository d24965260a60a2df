#include "app/quiet/evo-basis-strip.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-canvas.h"
#include "app/page/evo-page.h"
#include "compute/backwards/evo-origin.h"

#define PICTURE 64    /* logical pixels */
#define SLOT_WIDTH 78 /* with its frame and margin */

typedef struct {
  GtkWidget *box, *button;
  EvoCanvas *picture;
  GtkSpinButton *coefficient;
  GtkLabel *origin;
  EvoWorker *tracer; /* finds the pattern's origin */
  size_t shown;      /* which pattern, or SIZE_MAX */
} Slot;

struct _EvoBasisStrip {
  GtkBox parent;
  GtkBox *slots;
  GtkWidget *bar;
  GtkToggleButton *mix;
  GtkAdjustment *room, *first;

  GArray *pool;
  EvoQuiet *quiet;
  EvoGrid *starts;
  EvoTiling *tiling;
  EvoPalette *palette;
  EvoCell *coefficients; /* of the pattern in the scene */
  guint resize_source;
};

G_DEFINE_FINAL_TYPE (EvoBasisStrip, evo_basis_strip, GTK_TYPE_BOX)

static size_t count_of (EvoBasisStrip *self) {
  return self->starts != NULL ? self->starts->rows : 0;
}

static gboolean is_basis (EvoBasisStrip *self) {
  return self->starts == self->quiet->basis;
}

typedef struct {
  EvoPattern *pattern;
  unsigned steps;
} Tracing;

static void trace (void *job, EvoProgress *progress) {
  g_auto (EvoOrigin) origin = {0};
  evo_origin_find (&origin, ((Tracing *) job)->pattern, NULL);
  ((Tracing *) job)->steps = origin.steps;
}

static void on_traced (void *job, void *label) {
  const unsigned steps = ((Tracing *) job)->steps;
  g_autofree char *words =
      steps > 0 ? g_strdup_printf (_ ("Step %u"), steps) : g_strdup (_ ("New"));
  gtk_label_set_text (label, words);
  gtk_widget_set_tooltip_text (
      label, steps > 0 ? _ ("It is an evolution of a smaller board’s quiet pattern")
                       : _ ("It is no evolution of a smaller board’s quiet pattern"));
}

static void tracing_free (void *job) {
  evo_pattern_unref (((Tracing *) job)->pattern);
  g_free (job);
}

static void show_origin (EvoBasisStrip *self, Slot *slot, EvoPattern *pattern) {
  const gboolean has_origin = evo_board_has_origins (&self->quiet->board, self->quiet->modulus);
  evo_worker_cancel (slot->tracer);
  g_object_set (slot->origin, "label", "", "visible", has_origin, NULL);
  if (has_origin)
    evo_worker_submit (slot->tracer, g_memdup2 (&(Tracing){.pattern = evo_pattern_ref (pattern)},
                                                sizeof (Tracing)));
}

static void clear_slot (void *slot) {
  evo_worker_free (((Slot *) slot)->tracer);
}

static void show_slot (EvoBasisStrip *self, Slot *slot, size_t index) {
  gtk_widget_set_visible (slot->box, index < count_of (self));
  if (index >= count_of (self))
    return;
  if (slot->shown != index) {
    g_autoptr (EvoPattern) pattern = evo_quiet_get_pattern (self->quiet, self->starts, index);
    g_autofree char *name = g_strdup_printf (_ ("Pattern %zu of %zu"), index + 1, count_of (self));
    evo_canvas_set_content (slot->picture,
                            &(EvoView){pattern, self->palette, .tiling = self->tiling});
    evo_ui_set_tip (slot->button, name);
    show_origin (self, slot, pattern);
    slot->shown = index;
  }
  gtk_widget_set_visible (GTK_WIDGET (slot->coefficient),
                          is_basis (self) && gtk_toggle_button_get_active (self->mix));
  evo_ui_show_number (slot->coefficient, self, self->coefficients[index], 0,
                      self->quiet->modulus - 1);
  evo_ui_set_css_class (slot->button, "used", self->coefficients[index] != 0);
}

static void show_slots (EvoBasisStrip *self) {
  for (guint i = 0; self->pool != NULL && i < self->pool->len; i++)
    show_slot (self, &g_array_index (self->pool, Slot, i),
               (size_t) (gtk_adjustment_get_value (self->first) + 0.5) + i);
}

static void choose (EvoBasisStrip *self, size_t index) {
  for (size_t i = 0; i < count_of (self); i++)
    self->coefficients[i] = i == index;
}

static void edit_start (EvoBasisStrip *self) {
  g_autoptr (EvoGrid) mixture = evo_quiet_mix (self->quiet, self->starts, self->coefficients);
  g_autoptr (EvoGrid) start = evo_quiet_shape_start (&self->quiet->board, mixture);
  evo_page_set (self, "start", &start);
}

static void on_slot_used (EvoBasisStrip *self, GtkWidget *widget) {
  for (guint i = 0; i < self->pool->len; i++) {
    const Slot *slot = &g_array_index (self->pool, Slot, i);
    if (widget == slot->button)
      choose (self, slot->shown);
    else if (widget == GTK_WIDGET (slot->coefficient))
      self->coefficients[slot->shown] =
          (EvoCell) gtk_spin_button_get_value_as_int (slot->coefficient);
  }
  edit_start (self);
}

static void add_slot (EvoBasisStrip *self) {
  static const EvoWorkerKind tracing = {trace, on_traced, .free = tracing_free};
  GtkLabel *origin = g_object_new (GTK_TYPE_LABEL, "name", "origin", "css-classes",
                                   (const char *[]){"caption", "dim-label", NULL}, NULL);
  const Slot slot = {gtk_box_new (GTK_ORIENTATION_VERTICAL, 4),
                     gtk_button_new (),
                     evo_canvas_new_thumbnail (PICTURE, PICTURE),
                     GTK_SPIN_BUTTON (gtk_spin_button_new_with_range (0, 1, 1)),
                     origin,
                     evo_ui_new_worker (&tracing, origin),
                     SIZE_MAX};
  g_object_set (slot.coefficient, "wrap", TRUE, "width-chars", 1, "max-width-chars", 1, "xalign",
                0.5F, "tooltip-text", _ ("Its coefficient in the mixture"), NULL);
  gtk_widget_add_css_class (slot.box, "slot");
  gtk_button_set_child (GTK_BUTTON (slot.button), GTK_WIDGET (slot.picture));
  gtk_box_append (GTK_BOX (slot.box), slot.button);
  gtk_box_append (GTK_BOX (slot.box), GTK_WIDGET (origin));
  gtk_box_append (GTK_BOX (slot.box), GTK_WIDGET (slot.coefficient));
  gtk_box_append (self->slots, slot.box);
  g_signal_connect_swapped (slot.button, "clicked", G_CALLBACK (on_slot_used), self);
  g_signal_connect_swapped (slot.coefficient, "value-changed", G_CALLBACK (on_slot_used), self);
  g_array_append_val (self->pool, slot);
}

static void fit_slots (void *data) {
  EvoBasisStrip *self = data;
  const guint whole = MAX ((guint) gtk_adjustment_get_page_size (self->room) / SLOT_WIDTH, 1);
  self->resize_source = 0;
  while (self->pool->len <= whole)
    add_slot (self);
  gtk_adjustment_configure (self->first, gtk_adjustment_get_value (self->first), 0,
                            (double) MAX (count_of (self), whole), 1, whole, whole);
  gtk_widget_set_opacity (self->bar, count_of (self) > whole ? 1 : 0);
  show_slots (self);
}

/* Called during GTK's layout, when no widget may be added, so the slots wait for an idle moment. */
static void on_resized (EvoBasisStrip *self) {
  if (self->resize_source == 0 && self->pool != NULL)
    self->resize_source = g_idle_add_once (fit_slots, self);
}

static gboolean on_scroll (EvoBasisStrip *self, double dx, double dy) {
  gtk_adjustment_set_value (self->first, gtk_adjustment_get_value (self->first) + dx + dy);
  return GDK_EVENT_STOP;
}

static void forget_patterns (EvoBasisStrip *self) {
  g_clear_pointer (&self->quiet, evo_quiet_unref);
  g_clear_pointer (&self->starts, evo_grid_unref);
  g_clear_pointer (&self->coefficients, g_free);
  evo_tiling_set (&self->tiling, NULL);
}

static void forget_pictures (EvoBasisStrip *self) {
  for (guint i = 0; i < self->pool->len; i++)
    g_array_index (self->pool, Slot, i).shown = SIZE_MAX;
}

void evo_basis_strip_set_list (EvoBasisStrip *self, const EvoQuietList *list, EvoTiling *tiling) {
  forget_patterns (self);
  forget_pictures (self);
  evo_tiling_set (&self->tiling, tiling);
  if (list != NULL && list->starts->rows > 0) {
    self->quiet = evo_quiet_ref (list->quiet);
    self->starts = evo_grid_ref (list->starts);
    self->coefficients = g_new0 (EvoCell, list->starts->rows);
  }
  gtk_widget_set_visible (GTK_WIDGET (self), count_of (self) > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->mix), count_of (self) > 0 && is_basis (self));
  evo_ui_show (self->first, self, "value", 0.0, NULL);
  on_resized (self);
}

void evo_basis_strip_choose_at_random (EvoBasisStrip *self) {
  g_autoptr (GRand) random = g_rand_new_with_seed (g_random_int ());
  const gint32 index = g_rand_int_range (random, 0, (gint32) count_of (self));
  if (is_basis (self)) {
    evo_quiet_choose (self->quiet, random, self->coefficients);
  } else {
    choose (self, (size_t) index);
    gtk_adjustment_clamp_page (self->first, index, index + 1);
  }
  edit_start (self);
}

static void find_coefficients (EvoBasisStrip *self, const EvoGrid *start) {
  const size_t length = self->starts->columns;
  if (is_basis (self))
    evo_quiet_unmix (self->quiet, start->cells, self->coefficients);
  else
    for (size_t i = 0; i < count_of (self); i++)
      self->coefficients[i] =
          memcmp (self->starts->cells + i * length, start->cells, length * sizeof (EvoCell)) == 0;
}

void evo_basis_strip_show (EvoBasisStrip *self, const EvoScene *scene) {
  const EvoGrid *start = *(EvoGrid **) evo_scene_find_value (scene, "start");
  g_autoptr (EvoPalette) old = self->palette;
  self->palette = evo_theme_get_palette (&scene->colouring, scene->modulus, 0);
  if (self->palette != old)
    forget_pictures (self);
  if (start != NULL && self->quiet != NULL)
    find_coefficients (self, start);
  else
    choose (self, 0);
  show_slots (self);
}

static void evo_basis_strip_dispose (GObject *object) {
  EvoBasisStrip *self = EVO_BASIS_STRIP (object);
  g_clear_handle_id (&self->resize_source, g_source_remove);
  g_clear_pointer (&self->pool, g_array_unref);
  g_clear_pointer (&self->palette, evo_palette_unref);
  forget_patterns (self);
  G_OBJECT_CLASS (evo_basis_strip_parent_class)->dispose (object);
}

static void evo_basis_strip_class_init (EvoBasisStripClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->dispose = evo_basis_strip_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("quiet/basis-strip.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoBasisStrip, slots);
  gtk_widget_class_bind_template_child (widget_class, EvoBasisStrip, bar);
  gtk_widget_class_bind_template_child (widget_class, EvoBasisStrip, mix);
  gtk_widget_class_bind_template_child (widget_class, EvoBasisStrip, room);
  gtk_widget_class_bind_template_child (widget_class, EvoBasisStrip, first);
  gtk_widget_class_bind_template_callback (widget_class, show_slots);
  gtk_widget_class_bind_template_callback (widget_class, on_resized);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
}

static void evo_basis_strip_init (EvoBasisStrip *self) {
  self->pool = g_array_new (FALSE, FALSE, sizeof (Slot));
  g_array_set_clear_func (self->pool, clear_slot);
  gtk_widget_init_template (GTK_WIDGET (self));
}
