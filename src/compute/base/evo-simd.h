/* The choice between vector and portable code, made at run time.
 *
 * Most loops are plain C that the compiler turns into vector code. EVO_DEFINE_VECTORISED() defines
 * a function, such as `static void paint`, that runs `body` with all that it calls in its file. On
 * x86 that is compiled twice, with AVX2 and without. Every 64-bit ARM has NEON, so once is enough.
 *
 * Where that is slower, a routine is written for AVX2 alone. It is marked EVO_AVX2, sits under `#if
 * EVO_HAVE_AVX2`, and returns how many items it handled. The portable loop does the rest, so it is
 * also the definition of the result. */
#pragma once

#include "compute/base/evo-base.h"

#include <stdatomic.h>

#if defined(__x86_64__) || defined(__i386__)
#include <immintrin.h>

#define EVO_HAVE_AVX2 1
#define EVO_AVX2 __attribute__ ((target ("avx2")))
#define EVO_VECTORISED(call) (evo_simd_is_enabled () ? (call) : 0)
/* NOLINTBEGIN(bugprone-macro-parentheses): the lists bring their own. */
#define EVO_DEFINE_VECTORISED(name, body, parameters, arguments)                                   \
  EVO_AVX2 __attribute__ ((flatten)) static void body##_for_avx2 parameters {                      \
    body arguments;                                                                                \
  }                                                                                                \
  __attribute__ ((flatten)) static void body##_for_any parameters {                                \
    body arguments;                                                                                \
  }                                                                                                \
  name parameters {                                                                                \
    (evo_simd_is_enabled () ? body##_for_avx2 : body##_for_any) arguments;                         \
  }
/* NOLINTEND(bugprone-macro-parentheses) */

EVO_AVX2 static inline __m256i evo_load (const void *from) {
  return _mm256_loadu_si256 (from);
}
EVO_AVX2 static inline void evo_store (void *to, __m256i lanes) {
  _mm256_storeu_si256 (to, lanes);
}
#else
#define EVO_HAVE_AVX2 0
#define EVO_VECTORISED(call) 0
#define EVO_DEFINE_VECTORISED(name, body, parameters, arguments)                                   \
  __attribute__ ((flatten)) name parameters {                                                      \
    body arguments;                                                                                \
  }
#endif

#define EVO_LANES 16 /* cells in a vector */

extern atomic_bool evo_simd_enabled;

/* TRUE where the processor has AVX2, unless EVOLIGHTS_PORTABLE is set in the environment. */
static inline gboolean evo_simd_is_enabled (void) {
  return atomic_load_explicit (&evo_simd_enabled, memory_order_relaxed);
}
