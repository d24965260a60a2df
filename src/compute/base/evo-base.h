/* What every file needs: cells, the limits of the product, and errors. */
#pragma once

#include <glib.h>
#include <glib/gi18n.h>
#include <stdint.h>

/* ngettext() takes a count that has only 32 bits on Windows. The plural form of a large count
 * depends only on its last digits, so a smaller count with the same ones can stand for it. */
#define evo_ngettext(one, many, count) ngettext (one, many, evo_shorten_count (count))

static inline uint32_t evo_shorten_count (uint64_t count) {
  return (uint32_t) (count < 1000000 ? count : count % 1000000 + 1000000);
}

/* How often a cell is clicked, or the state of its light. Always below the modulus. */
typedef uint16_t EvoCell;

#define EVO_MAX_MODULUS 4093
#define EVO_MAX_STEPS 1000
#define EVO_MAX_GRID_SIDE 4096
#define EVO_MAX_DIGITS 10000 /* of a typed number; 4093^1000 has 3613 */

#define EVO_ERROR (evo_error_quark ())
GQuark evo_error_quark (void);

typedef enum {
  EVO_ERROR_INVALID, /* the user's input is at fault */
  EVO_ERROR_FAILED,  /* the system is: a full disk, say */
  EVO_ERROR_CANCELLED,
} EvoError;

/* Sets an EVO_ERROR_INVALID and returns FALSE, for a validator's `return evo_refuse (…)`. */
gboolean evo_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The start of a user's text as valid UTF-8 on one line, fit to quote in a message.
 * A negative length means up to the NUL. */
char *evo_excerpt (const char *text, gssize length);

/* The residue of any integer mod k, negative ones included. */
static inline EvoCell evo_cell_reduce (int value, EvoCell k) {
  return (EvoCell) ((value % k + k) % k);
}

/* The value from −⌊(k−1)/2⌋ to ⌊k/2⌋ that a cell stands for mod k. */
static inline int evo_cell_to_signed (EvoCell value, EvoCell k) {
  return value > k / 2 ? value - k : value;
}

/* The number that is printed for a value. */
static inline int evo_cell_get_label (EvoCell value, EvoCell modulus, gboolean is_signed) {
  return is_signed ? evo_cell_to_signed (value, modulus) : value;
}
