/* Integers of any size, as people type and read them.
 *
 * A zeroed fmpz is the number 0, so `g_auto (fmpz) n = 0;` needs no init, and neither does a
 * zeroed struct that holds some. */
#pragma once

#include "compute/base/evo-base.h"

#include <gmp.h>

#include <flint/flint.h>
#include <flint/fmpq.h>
#include <flint/fmpz.h>

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (fmpz, fmpz_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (fmpq, fmpq_clear)

#define EVO_FRACTION_ZERO ((fmpq){0, 1})

/* Reads sums of products of powers, such as 2*3^40-7, of up to EVO_MAX_DIGITS digits. */
gboolean evo_number_parse (const char *text, fmpz *number, GError **error);

/* The same, for a number that must lie in min..max. `what` names it in the message. */
gboolean evo_number_parse_small (const char *text, const char *what, int64_t min, int64_t max,
                                 int64_t *number, GError **error);

/* All the decimal digits, with an ASCII minus sign. */
char *evo_number_to_string (const fmpz *number);

/* For display: a true minus sign, and "1215…8801 (20 digits)" once it is long. */
char *evo_number_shorten (const fmpz *number);

/* The same, without the count of digits. */
char *evo_number_abbreviate (const fmpz *number);

/* A positive number whole, or once it is long its first two digits: "1.2·10¹⁹". */
char *evo_number_approximate (const fmpz *number);

/* In raised characters, such as "⁻¹⁹". */
char *evo_number_superscript (gssize exponent);

void evo_number_set_power (fmpz *power, unsigned base, unsigned exponent);

/* n, if the number is base^n for some n ≥ 1; otherwise 0. */
unsigned evo_number_get_exponent (const fmpz *number, unsigned base);

/* The nearest value from 0 to max. */
size_t evo_number_clamp (const fmpz *number, size_t max);

/* log2 of a positive fraction, also far outside the range of a double. */
double evo_fraction_log2 (const fmpq *fraction);

/* The nearest double, held within ±limit. */
double evo_fraction_to_double (const fmpq *fraction, double limit);

/* A finite double is a fraction, so this is exact. */
void evo_fraction_set_double (fmpq *fraction, double value);

/* The integer nearest to a fraction; halves go up. */
void evo_fraction_round (fmpz *nearest, const fmpq *fraction);
