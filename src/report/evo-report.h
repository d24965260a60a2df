/* Findings become words here, for the window and the command line alike. Each string is a whole
 * sentence, so that it can be translated; a report only puts them one after another. */
#pragma once

#include "compute/base/evo-number.h"
#include "compute/base/evo-rect.h"
#include "compute/board/evo-board.h"
#include "compute/pattern/evo-grid.h"

/* What the window says of a scene, or of a cell. Zero it to start. */
typedef struct {
  char *headline;
  gboolean ticked; /* the findings are a success, such as five lights */
  char *setting;   /* the line under the headline, or NULL */
  char *details;   /* or NULL */
  char *method;    /* how it was checked, or NULL */
} EvoReport;

void evo_report_clear (EvoReport *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoReport, evo_report_clear)

/* Takes the text, and frees the headline that it had. */
void evo_report_take_headline (EvoReport *self, char *headline);

/* "Lights Out with 5 colours" */
char *evo_describe_game (EvoCell modulus);

/* "These clicks change no light on this 23×23 board", for a board of that size. */
char *evo_describe_quiet_on (const EvoRect *board, EvoWrap wrap);

/* Appends a sentence to a text, which may be NULL so far, after the separator. */
void evo_text_add (char **text, const char *separator, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* As evo_number_approximate(), with separators between the thousands of a long number. */
char *evo_describe_number (const fmpz *number);

/* "Five lights", "No light", "13 lights". */
char *evo_describe_lit (const fmpz *count);

/* An error's message, which is written to follow a colon, as a sentence of its own. */
char *evo_describe_error (const GError *error);

const char *evo_describe_checking_on_board (void);

/* For a screen reader: the size of a board, how many lights are on, and each row if they are few.
 * The rectangle is where the board lies in the pattern of its lights. */
char *evo_describe_rows (const EvoPattern *lights, const EvoRect *board);

/* As it is typed: "1,2/3,4". */
char *evo_describe_cells (const EvoGrid *grid);
