/* The primes among the moduli. */
#pragma once

#include "compute/base/evo-base.h"

gboolean evo_is_prime (unsigned number);

/* `number` is at least 2. */
EvoCell evo_prime_least_factor (EvoCell number);

/* The next prime above or below a number, or 0 if there is none up to EVO_MAX_MODULUS. */
unsigned evo_prime_after (unsigned number);
unsigned evo_prime_before (unsigned number);

/* The nearest prime up to EVO_MAX_MODULUS; of two that are equally near, the smaller. */
unsigned evo_prime_nearest (double number);

/* Refuses a composite modulus, naming the nearest primes. `what` is the subject of the message,
 * such as "Evolution". */
gboolean evo_prime_require (unsigned modulus, const char *what, GError **error);

/* A primitive root mod p. */
EvoCell evo_prime_get_generator (EvoCell p);
