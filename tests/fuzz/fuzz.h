/* libFuzzer targets, one for each reader. `./dev fuzz` runs them. Besides not crashing, a reader
 * must either give a sound value or refuse with a message that can be shown. */
#pragma once

#include "compute/evo-base.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

static inline gboolean succeeded (gboolean result, GError **error) {
  g_assert_true (result == (*error == NULL));
  g_assert_true (result || g_utf8_validate ((*error)->message, -1, NULL));
  g_clear_error (error);
  return result;
}
