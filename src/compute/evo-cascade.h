/* The recursion behind evolutions and powers: a seed taken through stages f ↦ f(x^s, y^s)·K. */
#pragma once

#include "compute/evo-pattern.h"

/* K is a diamond that reaches less than s from its centre, and is symmetric about both axes. */
typedef struct {
  const EvoCell *triangle; /* its upper half, as in evo-kernel.h */
  ptrdiff_t stride;        /* s */
} EvoStage;

typedef struct {
  const EvoPattern *seed;
  const EvoStage *stages; /* the last to be applied comes first */
  size_t count;
} EvoCascade;

/* As for a pattern. */
void evo_cascade_fill (EvoCascade self, const EvoWindow *at, EvoCell *out, size_t stride);
void evo_cascade_sample (EvoCascade self, EvoLines columns, EvoLines rows, EvoCell *out,
                         size_t stride);
