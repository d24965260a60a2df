/* What the readers of the forms share: the text, and how to note and refuse. */
#pragma once

#include "compute/pattern/evo-grid.h"
#include "io/reading/evo-read-hints.h"
#include "io/reading/evo-text.h"

#define EVO_MAX_CHOICES 12

/* If a text can be read in several ways, the reader lists them, and the window lets the user
 * choose. */
typedef struct {
  EvoReadHints hints;
  char *description; /* such as "Each digit is a cell" */
} EvoAlternative;

typedef struct {
  char *buffer;      /* holds the text; NULL in a trial, which only borrows it */
  EvoText text;      /* clean UTF-8, in which every line ends in \n and comments are still there */
  gboolean is_typed; /* on the command line, where 1/2 is two rows and not a fraction */
  EvoCell modulus;
  const EvoReadHints *hints;
  const char *unit; /* "line", or "row" where one line holds them all */
  EvoProgress *progress;
  GError **error;
  GString *notes;       /* NULL while nothing has been assumed */
  GArray *alternatives; /* of EvoAlternative, the likeliest first */
} EvoReading;

/* The reading has no text yet. All but the modulus may be NULL. Without hints, no message advises
 * an option of the command line. */
EvoReading evo_reading_begin (EvoCell modulus, const EvoReadHints *hints, EvoProgress *progress,
                              GError **error);

/* A fresh reading of the same text, to try an interpretation on. */
EvoReading evo_reading_begin_trial (const EvoReading *self, GError **error);

void evo_reading_clear (EvoReading *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoReading, evo_reading_clear)

gboolean evo_reading_decode (EvoReading *self, GBytes *bytes);

/* Replaces each byte of a part of the text, so that everything else stays on its line. */
void evo_reading_overwrite (EvoReading *self, EvoText part, char filler);

static inline gboolean evo_reading_is_guessing (const EvoReading *self) {
  return self->hints->grid_form == EVO_GRID_FORM_GUESS;
}

/* FALSE, with the error set, once cancelled. */
static inline gboolean evo_reading_may_go_on (const EvoReading *self) {
  return evo_progress_check (self->progress, self->error);
}

/* Counted from 1. It takes time, so it is for messages only. */
size_t evo_reading_line_of (const EvoReading *self, const char *at);

/* Records an assumption, as a clause such as "x is lit". */
void evo_reading_note (EvoReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Takes over the notes and the alternatives of a trial. */
void evo_reading_adopt (EvoReading *self, const EvoReading *trial);

/* Adds "(ADVICE)" to the last note, if the user can give the option that it names. */
void evo_reading_advise_in_note (const EvoReading *self, const char *advice);

/* Notes that these lines were passed over, unless all are blank or comments. */
void evo_reading_note_titles (EvoReading *self, EvoText titles);

/* Notes that the top left cell, which was at this place, is now at (0, 0), unless it was there. */
void evo_reading_note_corner (EvoReading *self, const EvoPoint *corner);

/* Sets "line N: …" for the line that holds `at`, and returns FALSE. */
gboolean evo_reading_refuse (const EvoReading *self, const char *at, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* The same, where `format` has one %s, for an excerpt of the text. */
gboolean evo_reading_refuse_text (const EvoReading *self, EvoText text, const char *format);

/* As evo_value_parse(), but it refuses a text that is no value. */
gboolean evo_reading_read_value (const EvoReading *self, EvoText text, EvoCell *value);

/* Adds ", or ADVICE" to the refusal just made, if the user can give the option that it names.
 * Returns FALSE. */
gboolean evo_reading_advise (const EvoReading *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Each records another way to read the text, which need not succeed. The first returns a copy of
 * this reading's hints, to be changed before the next one is added. */
EvoReadHints *evo_reading_add_alternative (const EvoReading *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
void evo_reading_add_form (const EvoReading *self, EvoGridForm form, const char *description);

/* Refuses #N/A and the like, which would otherwise pass for comments. */
gboolean evo_reading_check_spreadsheet_errors (const EvoReading *self, EvoText part);

/* Both refuse a size that is empty or too large. */
EvoGrid *evo_reading_new_grid (const EvoReading *self, const char *at, uint64_t rows,
                               uint64_t columns);
EvoGrid *evo_grid_new_checked (uint64_t rows, uint64_t columns, GError **error);
