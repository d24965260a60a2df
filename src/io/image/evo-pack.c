#include "io/image/evo-pack.h"

#include "compute/base/evo-simd.h"

#if EVO_HAVE_AVX2
/* Two vectors of words as one of bytes. The instruction works in halves, so they need sorting. */
EVO_AVX2 static inline __m256i narrow (__m256i first, __m256i second) {
  return _mm256_permute4x64_epi64 (_mm256_packus_epi16 (first, second), _MM_SHUFFLE (3, 1, 2, 0));
}

/* Joins neighbouring bytes of `bits` bits each, so that two vectors become one. */
EVO_AVX2 static inline __m256i join (__m256i first, __m256i second, unsigned bits) {
  const __m256i weights = _mm256_set1_epi16 ((short) (0x100 | 1U << bits));
  return narrow (_mm256_maddubs_epi16 (first, weights), _mm256_maddubs_epi16 (second, weights));
}

/* Each gives 32 bytes that hold 1, 2 or 4 cells each. */
EVO_AVX2 static inline __m256i singles (const EvoCell *cells) {
  return narrow (evo_load (cells), evo_load (cells + 16));
}

EVO_AVX2 static inline __m256i pairs (const EvoCell *cells, unsigned bits) {
  return join (singles (cells), singles (cells + 32), bits);
}

EVO_AVX2 static inline __m256i fours (const EvoCell *cells, unsigned bits) {
  return join (pairs (cells, bits), pairs (cells + 64, bits), 2 * bits);
}

EVO_AVX2 static size_t pack_avx2 (const EvoCell *cells, size_t length, unsigned bits,
                                  uint8_t *out) {
  const size_t batch = 256 / bits;
  size_t i = 0;
  for (; i + batch <= length; i += batch, out += 32) {
    if (bits == 1)
      evo_store (out, join (fours (cells + i, 1), fours (cells + i + 128, 1), 4));
    else if (bits == 2)
      evo_store (out, fours (cells + i, 2));
    else if (bits == 4)
      evo_store (out, pairs (cells + i, 4));
    else
      evo_store (out, singles (cells + i));
  }
  return i;
}
#endif

unsigned evo_pack_count_bits (const EvoPalette *palette) {
  for (unsigned bits = 1; bits <= 8; bits *= 2)
    if (palette->count <= 1U << bits)
      return bits;
  return EVO_RGB_BITS;
}

static void pack_rgb (const EvoPalette *palette, const EvoCell *cells, size_t length,
                      uint8_t *out) {
  for (size_t i = 0; i < length; i++) {
    const EvoColour colour = palette->colours[cells[i]];
    *out++ = evo_colour_red (colour);
    *out++ = evo_colour_green (colour);
    *out++ = evo_colour_blue (colour);
  }
}

void evo_pack_row (const EvoPalette *palette, unsigned bits, const EvoCell *cells, size_t length,
                   uint8_t *out) {
  if (bits == EVO_RGB_BITS) {
    pack_rgb (palette, cells, length, out);
    return;
  }
  size_t i = EVO_VECTORISED (pack_avx2 (cells, length, bits, out));
  for (out += i * bits / 8; i < length; out++) {
    unsigned byte = 0;
    for (unsigned used = 0; used < 8; used += bits, i++)
      byte = byte << bits | (i < length ? cells[i] : 0);
    *out = (uint8_t) byte;
  }
}

void evo_pack_pixels (const EvoColour *pixels, size_t length, gboolean with_alpha, uint8_t *out) {
  for (const EvoColour *pixel = pixels; pixel < pixels + length; pixel++) {
    const unsigned alpha = with_alpha ? *pixel >> 24 : 0xff;
    for (int shift = 16; shift >= 0; shift -= 8) {
      const unsigned channel = *pixel >> shift & 0xff;
      *out++ =
          (uint8_t) (alpha == 0xff || alpha == 0 ? channel : (channel * 0xff + alpha / 2) / alpha);
    }
    if (with_alpha)
      *out++ = (uint8_t) alpha;
  }
}
