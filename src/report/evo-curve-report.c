#include "report/evo-curve-report.h"

#include "report/evo-wave-report.h"

#include <flint/ulong_extras.h>

char *evo_name_field (const EvoFq *fq) {
  return fq->degree == 1 ? g_strdup_printf (_ ("with %u colours"), fq->p)
                         : g_strdup_printf (_ ("in a field of %u numbers"), fq->units + 1);
}

char *evo_describe_field (const EvoFq *fq) {
  g_autofree char *polynomial = NULL, *degree = evo_number_superscript (fq->degree);
  for (unsigned i = fq->degree + 1; i-- > 0;) {
    g_autofree char *factor = g_strdup_printf ("%u", fq->polynomial[i]),
                    *power = evo_fq_describe_power (i, G_MAXUINT32);
    if (fq->polynomial[i] != 0)
      evo_text_add (&polynomial, " + ", "%s%s", i > 0 && fq->polynomial[i] == 1 ? "" : factor,
                    i > 0 ? power : "");
  }
  return g_strdup_printf (
      _ ("The field’s %u%s numbers are 0 and the powers of t, where %s = 0 mod %u."), fq->p, degree,
      polynomial, fq->p);
}

char *evo_describe_group (const EvoGroup *group) {
  const EvoFq *fq = group->fq;
  g_autofree char *trace = evo_number_shorten (&(fmpz){group->trace}),
                  *node = evo_curve_describe_point (fq, evo_curve_get_node (fq->p));
  char *text = fq->degree == 1 ? g_strdup_printf (_ ("%u points, so aₚ = %s and cₚ = %u."),
                                                  group->size, trace, evo_group_get_hasse (group))
                               : g_strdup_printf (_ ("%u points."), group->size);
  if (evo_curve_is_singular (fq->p))
    evo_text_add (&text, " ",
                  _ ("The curve is singular: it crosses itself at the node %s. The other points "
                     "form the group Z/%u."),
                  node, group->factors[1]);
  else if (group->factors[0] == 1)
    evo_text_add (&text, " ", _ ("The group is Z/%u."), group->factors[1]);
  else
    evo_text_add (&text, " ", _ ("The group is Z/%u × Z/%u."), group->factors[0],
                  group->factors[1]);
  if (group->count == 0)
    evo_text_add (&text, " ",
                  _ ("All of its points are trivial, so none has a pattern; a field of higher "
                     "degree has some."));
  return text;
}

static unsigned get_period (const EvoFq *fq, EvoElement x) {
  return fq->units / (unsigned) n_gcd (fq->units, fq->logs[x]);
}

static char *describe_image (const EvoFq *fq, EvoProjective image) {
  if (image.z == 0)
    return g_strdup (_ ("the point at infinity"));
  g_autofree char *x = evo_fq_describe_element (fq, image.x),
                  *y = evo_fq_describe_element (fq, image.y);
  return g_strdup_printf ("(%s, %s)", x, y);
}

char *evo_describe_group_point (const EvoGroup *group, EvoProjective at, const char *separator) {
  const EvoFq *fq = group->fq;
  const unsigned order = evo_group_find_order (group, at);
  g_autofree char *image = describe_image (fq, evo_curve_to_weierstrass (fq, at)),
                  *isogenous = describe_image (fq, evo_curve_to_isogenous (fq, at));
  char *text = NULL;
  if (evo_curve_is_trivial (at)) {
    evo_text_add (&text, " ", _ ("A trivial point of order %u, which has no pattern."), order);
  } else {
    evo_text_add (&text, " ", order > 0 ? _ ("Order %u.") : _ ("The node, which has no order."),
                  order);
    evo_text_add (&text, " ", _ ("Period %u across and %u up."), get_period (fq, at.x),
                  get_period (fq, at.y));
  }
  evo_text_add (&text, separator, _ ("On v² + uv + v = u³ + u² it is %s."), image);
  evo_text_add (&text, separator, _ ("On the isogenous curve E′ it goes to %s."), isogenous);
  return text;
}

char *evo_describe_hasse_ways (EvoHasseWays ways) {
  const gboolean agree = ways.centre == ways.counted && ways.sum == ways.counted;
  char *markup =
      g_strdup_printf (agree ? _ ("<b><i>c</i><sub>%u</sub>, three ways: they agree.</b>")
                             : _ ("<b><i>c</i><sub>%u</sub>, three ways: they differ.</b>"),
                       ways.p);
  evo_text_add (&markup, " ", _ ("The centre of <i>g</i><sup>%u</sup> is <b>%u</b>."), ways.p - 1U,
                ways.centre);
  evo_text_add (&markup, " ", _ ("The multinomial sum Σ C(2<i>m</i>, <i>m</i>)² is <b>%u</b>."),
                ways.sum);
  evo_text_add (&markup, " ", _ ("With %u points, %u + 1 − %u is <b>%u</b> mod %u."), ways.points,
                ways.p, ways.points, ways.counted, ways.p);
  return markup;
}

static void write_waves_as_text (const EvoGroup *group, EvoOutput *output) {
  const EvoFq *fq = group->fq;
  g_autoptr (GArray) waves = evo_waves_list_all (group);
  g_autofree char *field = evo_describe_field (fq);
  evo_output_print (output, "%s\n%s\n", field, _ ("A,B of (t^A, t^B)\tperiod across\tperiod up"));
  for (guint i = 0; i < waves->len; i++) {
    const EvoWave wave = g_array_index (waves, EvoWave, i);
    evo_output_print (output, "%u,%u\t%u\t%u\n", wave.a, wave.b,
                      get_period (fq, fq->powers[wave.a]), get_period (fq, fq->powers[wave.b]));
  }
}

void evo_group_write_text (const EvoGroup *group, gboolean as_waves, EvoOutput *output) {
  g_autofree char *summary = evo_describe_group (group);
  evo_output_print (output, "%s\n", summary);
  if (as_waves) {
    write_waves_as_text (group, output);
    return;
  }
  for (const EvoGroupPoint *point = group->points; point < group->points + group->count; point++) {
    g_autofree char *facts = evo_describe_group_point (group, point->at, " ");
    evo_output_print (output, _ ("(%u, %u)\tOrbit %u. %s\n"), point->at.x, point->at.y,
                      point->orbit, facts);
  }
}

static void write_points (EvoJson *json, const EvoGroup *group) {
  evo_json_open (json, "points", '[');
  for (const EvoGroupPoint *point = group->points; point < group->points + group->count; point++) {
    const EvoProjective image = evo_curve_to_weierstrass (group->fq, point->at);
    evo_json_open (json, NULL, '{');
    evo_json_integer (json, "x", point->at.x);
    evo_json_integer (json, "y", point->at.y);
    evo_json_integer_or_null (json, "order", !evo_curve_is_singular (group->fq->p),
                              evo_group_find_order (group, point->at));
    evo_json_integer (json, "orbit", point->orbit);
    evo_json_integer (json, "u", image.x);
    evo_json_integer (json, "v", image.y);
    evo_json_integer (json, "period_x", get_period (group->fq, point->at.x));
    evo_json_integer (json, "period_y", get_period (group->fq, point->at.y));
    evo_json_close (json, '}');
  }
  evo_json_close (json, ']');
}

static void write_waves (EvoJson *json, const EvoGroup *group) {
  g_autoptr (GArray) waves = evo_waves_list_all (group);
  evo_json_integer (json, "count", group->size);
  evo_json_open (json, "polynomial", '[');
  for (unsigned i = 0; i <= group->fq->degree; i++)
    evo_json_integer (json, NULL, group->fq->polynomial[i]);
  evo_json_close (json, ']');
  evo_json_open (json, "waves", '[');
  for (guint i = 0; i < waves->len; i++)
    evo_wave_write_json (g_array_index (waves, EvoWave, i), NULL, json);
  evo_json_close (json, ']');
}

void evo_group_write_json (const EvoGroup *group, gboolean as_waves, EvoOutput *output) {
  const gboolean singular = evo_curve_is_singular (group->fq->p);
  g_autoptr (EvoGroup) over_prime = evo_group_new_without_factors (group->fq->p, 1);
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_integer (&json, "c_p", evo_group_get_hasse (over_prime));
  evo_json_integer (&json, "a_p", over_prime->trace);
  evo_json_boolean (&json, "singular", singular);
  evo_json_integer_or_null (&json, "order", !singular, group->size);
  if (singular) {
    evo_json_null (&json, "group");
  } else {
    evo_json_open (&json, "group", '[');
    for (size_t i = group->factors[0] == 1 ? 1 : 0; i < 2; i++)
      evo_json_integer (&json, NULL, group->factors[i]);
    evo_json_close (&json, ']');
  }
  if (group->fq->degree == 1)
    write_points (&json, group);
  if (as_waves)
    write_waves (&json, group);
  evo_json_close (&json, '}');
}

char *evo_describe_counts (const GArray *counts) {
  char *text = g_strdup (_ ("degree  listed  recurrence"));
  for (guint i = 0; i < counts->len; i++) {
    const EvoPointCount *count = &g_array_index (counts, EvoPointCount, i);
    g_autofree char *listed =
                        count->listed > 0 ? g_strdup_printf ("%u", count->listed) : g_strdup ("-"),
                    *found = evo_number_to_string (&count->by_recurrence);
    evo_text_add (&text, "\n", "%6u %7s  %s", i + 1, listed, found);
  }
  return text;
}

void evo_counts_write_json (const GArray *counts, EvoOutput *output) {
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_open (&json, "counts", '[');
  for (guint i = 0; i < counts->len; i++) {
    const EvoPointCount *count = &g_array_index (counts, EvoPointCount, i);
    evo_json_open (&json, NULL, '{');
    evo_json_integer (&json, "field", i + 1);
    evo_json_integer_or_null (&json, "listed", count->listed > 0, count->listed);
    evo_json_big (&json, "recurrence", &count->by_recurrence);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, ']');
  evo_json_close (&json, '}');
}
