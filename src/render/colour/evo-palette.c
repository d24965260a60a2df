#include "render/colour/evo-palette.h"

#include "compute/base/evo-prime.h"
#include "compute/base/evo-simd.h"

#include <flint/ulong_extras.h>
#include <float.h>
#include <math.h>
#include <string.h>

#define VECTOR_COLOURS 16
#define MAX_PRIME_FACTORS 11 /* of a modulus */

/* The colour-blind list is Okabe and Ito's. */
const EvoScheme evo_schemes[] = {
    {"paper",
     N_ ("Paper"),
     0xffffff,
     {0x1c4fd8, 0xff6f91, 0x7fd4f5, 0x1b1f4b, 0x9b4de0, 0xffd98a},
     {0x1c4fd8, 0x7fd4f5, 0x8a5cf0, 0x2a1470, 0xc2258f, 0xff6f91, 0xffd9b0},
     .by_logarithm = FALSE},
    {"night",
     N_ ("Night"),
     0x0d1021,
     {0x4cc2ff, 0xff5c8a, 0xffd166, 0x5b4bdb, 0x2ee6a8, 0xf2f4ff},
     {0x4cc2ff, 0x3b5bdb, 0x4a1f8f, 0xc2299b, 0xff6b5e, 0xffd166, 0xfffbe0},
     .by_logarithm = FALSE},
    {"even",
     N_ ("Even steps"),
     0xfafaf7,
     {0},
     {0x35105c, 0x3a4f9b, 0x1f8a99, 0x3dbb78, 0xb4dc3c, 0xf7e733},
     .by_logarithm = FALSE},
    {"colorblind",
     N_ ("Colour-blind"),
     0xffffff,
     {0x0072b2, 0xe69f00, 0x111111, 0x56b4e9, 0xd55e00, 0xf0e442, 0x009e73, 0xcc79a7},
     {0x04204d, 0x2f62a8, 0x8c9096, 0xd0a740, 0xfbe554},
     .by_logarithm = FALSE},
    {"ember",
     N_ ("Ember"),
     0x120a0c,
     {0xff8c2b, 0x8f1d4e},
     {0x4a1252, 0xa8225a, 0xee5a2a, 0xfdb32f, 0xfff4c2},
     .by_logarithm = FALSE},
    {"ink", N_ ("Ink"), 0xffffff, {0}, {0x0a0a0a, 0xb8b8b8}, .by_logarithm = FALSE},
    {"log",
     N_ ("By logarithm"),
     0xffffff,
     {0},
     {0x241a52, 0x2a62b8, 0x62c3c9, 0xf4e3b2, 0xe8765c, 0x9c2a78, 0x241a52},
     .by_logarithm = TRUE},
    {"kilim",
     N_ ("Kilim"),
     0x0b0b14,
     {0xf0a030, 0x1a8a9a},
     {0x173a7a, 0x1a8a9a, 0xf3e3b0, 0xf0a030, 0xc2303c, 0x4a0f3a},
     .lowest = 0x0b1030},
    {"dusk",
     N_ ("Dusk"),
     0x0e0b26,
     {0xffd9a0, 0x8a2a86},
     {0x61197f, 0xb0357b, 0xf0655c, 0xfdb27c, 0xfff1bd},
     .lowest = 0x231156},
    {"nebula",
     N_ ("Nebula"),
     0x03030c,
     {0xffc24a, 0x5a1a8a},
     {0x5e1580, 0xb02f6e, 0xf0702a, 0xffc24a, 0xfffbe0},
     .lowest = 0x1c0d4a},
    {"glacier",
     N_ ("Glacier"),
     0x030a14,
     {0xa8ecf0, 0x1d5fa8},
     {0x1d5fa8, 0x27b3c4, 0xa8ecf0, 0xffffff},
     .lowest = 0x0b2150},
    {"gilt",
     N_ ("Gilt"),
     0x0c0f14,
     {0xe3b658, 0x16505a},
     {0x16505a, 0x6d7f58, 0xe3b658, 0xfff3cf},
     .lowest = 0x0d2630},
    {"porcelain",
     N_ ("Porcelain"),
     0xfbf8f0,
     {0x16307a, 0x9db8e0},
     {0x9db8e0, 0x3d68bd, 0x16307a, 0x0a1238},
     .lowest = 0xf1f0ea},
    {"valuation",
     N_ ("By divisibility"),
     0x0b0b14,
     {0},
     {0xffe9a8, 0xf0803c, 0xb02f6e, 0x3a2a8c},
     .by_valuation = TRUE},
};
const size_t evo_scheme_count = G_N_ELEMENTS (evo_schemes);

const EvoScheme *evo_scheme_find (const char *name, GError **error) {
  for (size_t i = 0; i < evo_scheme_count; i++)
    if (g_ascii_strcasecmp (name, evo_schemes[i].name) == 0)
      return &evo_schemes[i];
  g_autofree char *quoted = evo_excerpt (name, -1);
  g_autoptr (GString) names = g_string_new (evo_schemes[0].name);
  for (size_t i = 1; i < evo_scheme_count; i++)
    g_string_append_printf (names, ", %s", evo_schemes[i].name);
  evo_refuse (error, _ ("there is no palette “%s”; choose one of %s"), quoted, names->str);
  return NULL;
}

static size_t count_colours (const EvoColour *list) {
  size_t count = 0;
  while (list[count] != 0)
    count++;
  return count;
}

/* The length of the ramp in Oklab, up to each stop. */
static double *measure_stops (const EvoColour *ramp, size_t count) {
  double *along = g_new0 (double, count);
  for (size_t i = 1; i < count; i++)
    along[i] = along[i - 1] + evo_oklab_distance (evo_colour_to_oklab (ramp[i - 1]),
                                                  evo_colour_to_oklab (ramp[i]));
  return along;
}

double *evo_ramp_place_stops (const EvoColour *ramp, size_t count) {
  double *along = measure_stops (ramp, count);
  for (size_t i = 0; i < count; i++)
    along[i] /= MAX (along[count - 1], DBL_MIN);
  return along;
}

/* Spaces the colours equally along the ramp. `places` may be NULL. */
static void follow_stops (const EvoColour *ramp, const uint8_t *places, size_t stop_count,
                          EvoColour *colours, size_t count) {
  g_assert (stop_count >= 2);
  g_autofree EvoOklab *stops = g_new (EvoOklab, stop_count);
  g_autofree double *along = measure_stops (ramp, stop_count);
  const double length = places != NULL ? 100 : along[stop_count - 1];
  for (size_t i = 0; i < stop_count; i++) {
    stops[i] = evo_colour_to_oklab (ramp[i]);
    along[i] = places != NULL ? places[i] : along[i];
  }

  size_t leg = 0;
  for (size_t i = 0; i < count; i++) {
    const double distance = i == 0 ? 0 : length * (double) i / (double) (count - 1);
    while (leg + 2 < stop_count && distance > along[leg + 1])
      leg++;
    const double t =
        CLAMP ((distance - along[leg]) / MAX (along[leg + 1] - along[leg], DBL_MIN), 0, 1);
    const EvoOklab from = stops[leg], to = stops[leg + 1];
    colours[i] = evo_colour_from_oklab (
        (EvoOklab){from.lightness + t * (to.lightness - from.lightness),
                   from.a + t * (to.a - from.a), from.b + t * (to.b - from.b)});
  }
}

static void follow_ramp (const EvoColour *ramp, EvoColour *colours, size_t count) {
  follow_stops (ramp, NULL, count_colours (ramp), colours, count);
}

/* Deals the bits of `attempt` out to the lowest bits of blue, red and green. */
static EvoColour nudge (EvoColour colour, unsigned attempt) {
  static const unsigned channel_shift[] = {0, 16, 8};
  for (unsigned bit = 0; attempt >> bit != 0; bit++)
    colour ^= (attempt >> bit & 1) << (channel_shift[bit % 3] + bit / 3);
  return colour;
}

/* A ramp passes only some hundreds of 8-bit colours, so further values take ones just beside it. */
static void make_distinct (EvoColour *colours, size_t count) {
  g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);
  EvoColour last = 0;
  unsigned attempt = 0;
  for (size_t i = 0; i < count; i++) {
    attempt = colours[i] == last ? attempt + 1 : 0;
    last = colours[i];
    while (!g_hash_table_add (taken, GUINT_TO_POINTER (nudge (last, attempt))))
      attempt++;
    colours[i] = nudge (last, attempt);
  }
}

/* The loop's last stop is its first again, which is left out. */
static void follow_powers (EvoPalette *self) {
  g_autofree EvoColour *loop = g_new (EvoColour, self->count);
  follow_ramp (self->scheme->ramp, loop, self->count);
  make_distinct (loop, self->count - 1U);
  for (unsigned k = 0, power = 1; k + 1 < self->count; k++) {
    self->colours[self->log_base != 0 ? power : k + 1] = loop[k];
    power = power * self->log_base % self->count;
  }
}

static unsigned count_prime_factors (EvoCell number) {
  return number == 1 ? 0 : 1 + count_prime_factors (number / evo_prime_least_factor (number));
}

static void follow_valuations (EvoPalette *self) {
  EvoColour shades[MAX_PRIME_FACTORS];
  follow_ramp (self->scheme->ramp, shades, count_prime_factors (self->count));
  for (size_t value = 1; value < self->count; value++)
    self->colours[value] = shades[count_prime_factors ((EvoCell) n_gcd (self->count, value))];
  make_distinct (self->colours, self->count);
}

EvoPalette *evo_palette_new (const EvoScheme *scheme, EvoCell modulus) {
  return evo_palette_new_with_base (scheme, modulus, 0);
}

EvoPalette *evo_palette_new_with_base (const EvoScheme *scheme, EvoCell modulus, EvoCell log_base) {
  EvoPalette *self = g_malloc0 (sizeof *self + MAX (modulus, VECTOR_COLOURS) * sizeof (EvoColour));
  self->scheme = scheme;
  self->count = modulus;
  self->colours[0] = EVO_OPAQUE | scheme->zero;
  if (scheme->by_logarithm) {
    if (evo_is_prime (modulus))
      self->log_base = log_base != 0 ? log_base : evo_prime_get_generator (modulus);
    follow_powers (self);
  } else if (scheme->by_valuation) {
    follow_valuations (self);
  } else if (modulus - 1U <= count_colours (scheme->listed)) {
    for (size_t value = 1; value < modulus; value++)
      self->colours[value] = EVO_OPAQUE | scheme->listed[value - 1];
  } else {
    follow_ramp (scheme->ramp, self->colours + 1, modulus - 1U);
    make_distinct (self->colours, modulus);
  }
  return self;
}

EvoPalette *evo_palette_new_heat (const EvoScheme *scheme, EvoCell largest) {
  static const EvoColour on_light[] = {0xffe3a3, 0xff8c42, 0xd62f5e, 0x3b0f70, 0};
  static const EvoColour on_dark[] = {0x3a2a78, 0xb5367a, 0xfb8861, 0xfcfdbf, 0};
  EvoColour ramp[256];
  follow_ramp (evo_colour_is_dark (scheme->zero) ? on_dark : on_light, ramp, G_N_ELEMENTS (ramp));
  EvoPalette *self = evo_palette_new (scheme, MAX (largest, 1) + 1);
  self->log_base = 0;
  self->is_heat = TRUE;
  for (size_t value = 1; value < self->count; value++)
    self->colours[value] = ramp[llround (255 * log ((double) value) / log (MAX (largest, 2)))];
  make_distinct (self->colours, self->count);
  return self;
}

void evo_palette_follow_list (EvoPalette *self, const EvoColour *list, const uint8_t *places,
                              size_t length) {
  const EvoColour alone[] = {list[1], list[1]};
  self->log_base = 0;
  memcpy (self->colours, list, MIN (length, self->count) * sizeof *list);
  if (length >= self->count)
    return;
  follow_stops (length > 2 ? list + 1 : alone, length > 2 ? places : NULL, MAX (length - 1, 2),
                self->colours + 1, self->count - 1U);
  make_distinct (self->colours, self->count);
}

EvoPalette *evo_palette_ref (EvoPalette *self) {
  evo_owners_add (&self->owners);
  return self;
}

void evo_palette_unref (EvoPalette *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  g_free (self->recipe);
  g_free (self);
}

int evo_palette_get_number (const EvoPalette *self, EvoCell value) {
  return self->is_signed ? evo_cell_to_signed (value, self->count) : value;
}

double evo_palette_count_digits (const EvoPalette *self) {
  return self->is_signed ? floor (log10 (self->count >> 1)) + 2
                         : floor (log10 (self->count - 1)) + 1;
}

#if EVO_HAVE_AVX2
/* The palette sits in two registers, and bit 3 of a cell chooses between them. */
EVO_AVX2 static size_t apply_avx2 (const EvoPalette *self, const EvoCell *cells, size_t length,
                                   EvoColour *pixels) {
  if (self->count > VECTOR_COLOURS)
    return 0;
  const __m256 low = _mm256_castsi256_ps (evo_load (self->colours));
  const __m256 high = _mm256_castsi256_ps (evo_load (self->colours + 8));
  size_t i = 0;
  for (; i + 8 <= length; i += 8) {
    const __m256i values = _mm256_cvtepu16_epi32 (_mm_loadu_si128 ((const void *) (cells + i)));
    const __m256 colours = _mm256_blendv_ps (_mm256_permutevar8x32_ps (low, values),
                                             _mm256_permutevar8x32_ps (high, values),
                                             _mm256_castsi256_ps (_mm256_slli_epi32 (values, 28)));
    evo_store (pixels + i, _mm256_castps_si256 (colours));
  }
  return i;
}
#endif

void evo_palette_apply (const EvoPalette *self, const EvoCell *cells, size_t length,
                        EvoColour *pixels) {
  for (size_t i = EVO_VECTORISED (apply_avx2 (self, cells, length, pixels)); i < length; i++)
    pixels[i] = self->colours[cells[i]];
}
