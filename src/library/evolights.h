/* libevolights: the fractals inside the Lights Out puzzle, exact at any depth.
 *
 * It speaks the language of evolights-cli. Options are an array of strings that ends with NULL, and
 * a number that may be huge is decimal text. It checks its arguments, and never prints or exits.
 * Any thread may call it. A pattern may be shared among threads, and a call may not. */
#ifndef EVOLIGHTS_H
#define EVOLIGHTS_H

#include <stddef.h>
#include <stdint.h>

#ifndef EVOLIGHTS_API
#define EVOLIGHTS_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* The first three are the command line's exit statuses. */
typedef enum {
  EVOLIGHTS_DONE = 0,
  EVOLIGHTS_FAILED = 1,  /* the system is at fault: a full disk, say */
  EVOLIGHTS_INVALID = 2, /* the arguments are at fault */
  EVOLIGHTS_CANCELLED = 3,
} EvolightsStatus;

EVOLIGHTS_API const char *evolights_get_version (void);

/* Holds the results of a function below, until it is given to the next. */
typedef struct EvolightsCall EvolightsCall;

EVOLIGHTS_API EvolightsCall *evolights_call_new (void);
EVOLIGHTS_API void evolights_call_free (EvolightsCall *call);

/* Another thread, or a signal handler, may use these two. A cancelled call stays so. The progress
 * goes from 0 to 1, and is 0 while it is not known. */
EVOLIGHTS_API void evolights_call_cancel (EvolightsCall *call);
EVOLIGHTS_API double evolights_call_get_progress (const EvolightsCall *call);

/* Why it was not done; and what was assumed, a line for each note. Both are UTF-8, and may be
 * empty. */
EVOLIGHTS_API const char *evolights_call_get_message (const EvolightsCall *call);
EVOLIGHTS_API const char *evolights_call_get_notes (const EvolightsCall *call);

/* What the command would have printed, and then a NUL that is not counted. `length` may be NULL. */
EVOLIGHTS_API const char *evolights_call_get_output (const EvolightsCall *call, size_t *length);

/* Runs any command, such as {"check", "-p", "3", "-n", "40", "--json", NULL}. */
EVOLIGHTS_API EvolightsStatus evolights_run (EvolightsCall *call, const char *const *arguments);

/* For bindings. The output has a line for each of a command's options, of four parts with tabs
 * between: its name, its letter if it has one, a word for its value unless it is a flag, and its
 * help. */
EVOLIGHTS_API EvolightsStatus evolights_list_options (EvolightsCall *call, const char *command);

/* A value for every cell of the grid, computed when it is asked for. */
typedef struct EvolightsPattern EvolightsPattern;

/* Takes the options that name a pattern, such as {"-p", "3", "-n", "40", NULL}. */
EVOLIGHTS_API EvolightsStatus evolights_pattern_new (EvolightsCall *call,
                                                     const char *const *options,
                                                     EvolightsPattern **pattern);
EVOLIGHTS_API void evolights_pattern_free (EvolightsPattern *pattern);

EVOLIGHTS_API unsigned evolights_pattern_get_modulus (const EvolightsPattern *pattern);

/* As "X,Y,WIDTH,HEIGHT". NULL if the pattern is infinite. */
EVOLIGHTS_API const char *evolights_pattern_get_bounds (const EvolightsPattern *pattern);

/* Puts cell (x + i, y + j) in cells[j * width + i]. x and y may be such as "3^40-6". Each side may
 * be up to a million. */
EVOLIGHTS_API EvolightsStatus evolights_pattern_get_cells (EvolightsCall *call,
                                                           const EvolightsPattern *pattern,
                                                           const char *x, const char *y,
                                                           size_t width, size_t height,
                                                           uint16_t *cells);

#ifdef __cplusplus
}
#endif

#endif
