#include "scene/kinds/curve/evo-curve-edits.h"

#include "scene/kinds/curve/evo-kind-curve.h"

static gboolean set_degree (EvoScene *scene, const void *degree, EvoProgress *progress,
                            GError **error) {
  if (!evo_fq_check (scene->modulus, *(const unsigned *) degree, error))
    return FALSE;
  if (*(const unsigned *) degree != evo_scene_get_degree (scene))
    evo_scene_choose_field (scene, *(const unsigned *) degree);
  return TRUE;
}

void evo_edit_set_degree (EvoDocument *document, unsigned degree) {
  evo_document_edit (document, EVO_PAGE_CURVE,
                     &(EvoEdit){set_degree, EVO_EDIT_DATA (degree), .slow = TRUE, .reframes = TRUE,
                                .merge_key = "field", .supersedes = TRUE});
}

/* An edit of the chosen waves: what to do to them, and whichever arguments that takes. */
typedef struct Change Change;

struct Change {
  void (*make) (EvoScene *scene, GArray *waves, const Change *change);
  EvoFq *fq;
  EvoProjective point;
  const EvoSymmetry *symmetry;
  size_t index;
  uint32_t phase;
  gboolean flag; /* `superposed` for choose_point(), and `summed` for sum_orbits() */
};

/* A change to the sum of all the waves starts from just the last wave that was added. */
static gboolean apply (EvoScene *scene, const void *data, EvoProgress *progress, GError **error) {
  const Change *change = data;
  if (!evo_scene_is_over (scene, change->fq))
    return TRUE;
  g_autoptr (GArray) waves = evo_scene_list_chosen_waves (scene);
  if (scene->kind == &evo_kind_wave_sum && waves->len > 1)
    g_array_remove_range (waves, 0, waves->len - 1);
  change->make (scene, waves, change);
  return TRUE;
}

static void clear_change (void *change) {
  evo_fq_unref (((Change *) change)->fq);
}

static void submit (EvoDocument *document, Change change, const char *merge_key) {
  evo_fq_ref (change.fq);
  evo_document_edit (
      document, EVO_PAGE_CURVE,
      &(EvoEdit){apply, EVO_EDIT_DATA (change), clear_change, .merge_key = merge_key});
}

static void choose_point (EvoScene *scene, GArray *waves, const Change *change) {
  for (unsigned i = 0; i < EVO_TRIVIAL_POINTS; i++)
    if (evo_projective_equal (change->point, evo_curve_get_trivial (scene->modulus, i))) {
      if (!change->flag)
        evo_scene_choose_waves (scene, g_array_set_size (waves, 0), i);
      return;
    }
  EvoWave wave = evo_wave_of_point (change->fq, change->point);
  wave.phase = evo_wave_find_phase (wave, change->fq, evo_scene_sums_orbits (scene));
  if (!change->flag && waves->len > 0)
    g_array_set_size (waves, waves->len - 1);
  evo_scene_choose_waves (scene, g_array_append_val (waves, wave), 0);
}

void evo_edit_choose_point (EvoDocument *document, EvoFq *fq, EvoProjective point,
                            gboolean superposed) {
  submit (document, (Change){choose_point, fq, point, .flag = superposed}, "point");
}

static void move_waves (EvoScene *scene, GArray *waves, const Change *change) {
  for (guint i = 0; i < waves->len; i++)
    g_array_index (waves, EvoWave, i) =
        evo_wave_move (g_array_index (waves, EvoWave, i), change->symmetry, change->fq->units);
  if (waves->len > 0)
    evo_scene_choose_waves (scene, waves, 0);
}

void evo_edit_move_waves (EvoDocument *document, EvoFq *fq, const EvoSymmetry *symmetry) {
  submit (document, (Change){move_waves, fq, .symmetry = symmetry}, NULL);
}

static void set_phase (EvoScene *scene, GArray *waves, const Change *change) {
  if (change->index >= waves->len)
    return;
  g_array_index (waves, EvoWave, change->index).phase = change->phase;
  evo_scene_choose_waves (scene, waves, 0);
}

void evo_edit_set_phase (EvoDocument *document, EvoFq *fq, size_t index, uint32_t phase) {
  submit (document, (Change){set_phase, fq, .index = index, phase}, "phase");
}

static void remove_wave (EvoScene *scene, GArray *waves, const Change *change) {
  if (change->index < waves->len)
    evo_scene_choose_waves (scene, g_array_remove_index (waves, (guint) change->index), 0);
}

void evo_edit_remove_wave (EvoDocument *document, EvoFq *fq, size_t index) {
  submit (document, (Change){remove_wave, fq, .index = index}, NULL);
}

/* Over F_p nothing vanishes, and the phases are the user's coefficients. */
static void sum_orbits (EvoScene *scene, GArray *waves, const Change *change) {
  for (guint i = 0; change->fq->degree > 1 && i < waves->len; i++)
    g_array_index (waves, EvoWave, i).phase =
        evo_wave_find_phase (g_array_index (waves, EvoWave, i), change->fq, change->flag);
  if (waves->len > 0 || scene->kind == &evo_kind_wave_sum)
    evo_scene_choose_waves (scene, waves, 0);
  *(gboolean *) evo_scene_find_value (scene, "orbit") = change->flag;
}

void evo_edit_sum_orbits (EvoDocument *document, EvoFq *fq, gboolean summed) {
  submit (document, (Change){sum_orbits, fq, .flag = summed}, NULL);
}

static gboolean sum_all (EvoScene *scene, const void *summed, EvoProgress *progress,
                         GError **error) {
  const unsigned degree = evo_scene_get_degree (scene);
  if (*(const gboolean *) summed == (scene->kind == &evo_kind_wave_sum))
    return TRUE;
  evo_scene_set_kind (scene, *(const gboolean *) summed ? &evo_kind_wave_sum : &evo_kind_wave);
  EvoWaveParameters *own = scene->parameters;
  own->degree = degree;
  own->orbit = scene->kind == &evo_kind_wave;
  if (scene->kind == &evo_kind_wave)
    evo_scene_choose_field (scene, degree);
  else /* only the fields of 2 and 8 elements have no wave at all */
    own->terms = (EvoStart){TRUE, scene->modulus == 2 && (degree == 1 || degree == 3) ? 0 : 1};
  return TRUE;
}

void evo_edit_sum_all (EvoDocument *document, gboolean summed) {
  evo_document_edit (document, EVO_PAGE_CURVE,
                     &(EvoEdit){sum_all, EVO_EDIT_DATA (summed), .slow = TRUE, .reframes = TRUE,
                                .replaces = summed});
}

static gboolean resume_waves (EvoScene *scene, const void *data, EvoProgress *progress,
                              GError **error) {
  const EvoScene *earlier = *(EvoScene *const *) data;
  if (scene->kind != &evo_kind_wave_sum || scene->modulus != earlier->modulus ||
      evo_scene_get_degree (scene) != evo_scene_get_degree (earlier))
    return sum_all (scene, &(gboolean){FALSE}, progress, error);
  evo_scene_set_kind (scene, earlier->kind);
  for (const EvoField *field = earlier->kind->fields; field->name != NULL; field++)
    evo_field_set (field, evo_scene_get_value (scene, field), evo_scene_get_value (earlier, field));
  return TRUE;
}

static void clear_scene (void *scene) {
  evo_scene_unref (*(EvoScene **) scene);
}

void evo_edit_resume_waves (EvoDocument *document, const EvoScene *earlier) {
  EvoScene *kept = evo_scene_ref (earlier);
  evo_document_edit (
      document, EVO_PAGE_CURVE,
      &(EvoEdit){resume_waves, EVO_EDIT_DATA (kept), clear_scene, .slow = TRUE, .reframes = TRUE});
}
