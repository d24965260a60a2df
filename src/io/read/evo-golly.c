/* The two formats of Golly, the cellular automaton program: RLE and plaintext. */
#include "io/read/evo-reading.h"

#define LETTERS 24 /* A to X */

/* Takes off everything up to the end of the line "x = W, y = H, …". */
static const char *take_header (EvoText *text, uint64_t *width, uint64_t *height) {
  for (EvoText line; evo_text_next_content (text, &line);) {
    EvoText rest = line;
    if (evo_text_accept (&rest, "x") && evo_text_accept (&rest, "=") &&
        evo_text_accept_count (&rest, width) && evo_text_accept (&rest, ",") &&
        evo_text_accept (&rest, "y") && evo_text_accept (&rest, "=") &&
        evo_text_accept_count (&rest, height))
      return line.start;
    if (!evo_text_is_title (line))
      break;
  }
  return NULL;
}

gboolean evo_is_rle (EvoText text) {
  return take_header (&text, &(uint64_t){0}, &(uint64_t){0}) != NULL;
}

typedef struct {
  EvoReading *reading;
  EvoGrid *grid;
  uint64_t row, column;
  uint64_t count; /* a line may break anywhere, so a run is kept between characters */
  unsigned prefix;
} Decoder;

static int state_of (char c, unsigned prefix) {
  if (c >= 'A' && c <= 'X')
    return (int) prefix * LETTERS + c - 'A' + 1;
  if (prefix == 0 && (c == 'b' || c == '.' || c == 'o'))
    return c == 'o';
  return -1;
}

static gboolean decode (Decoder *self, const char *c) {
  if (g_ascii_isdigit (*c)) {
    self->count = MIN (self->count * 10 + (uint64_t) (*c - '0'), G_MAXUINT32);
    return TRUE;
  }
  if (*c >= 'p' && *c <= 'y' && self->prefix == 0) {
    self->prefix = (unsigned) (*c - 'p' + 1);
    return TRUE;
  }
  const uint64_t run = MAX (self->count, 1);
  const int state = state_of (*c, self->prefix);
  if (*c == '$' && self->prefix == 0) {
    self->row += run;
    self->column = 0;
  } else if (state < 0) {
    return evo_reading_refuse_text (self->reading, (EvoText){c, g_utf8_next_char (c)},
                                    _ ("“%s” is not a state of RLE"));
  } else if (self->row >= self->grid->rows || self->column + run > self->grid->columns) {
    return evo_reading_refuse (self->reading, c,
                               _ ("the cells run past x = %zu, y = %zu, which the header gives"),
                               self->grid->columns, self->grid->rows);
  }
  for (uint64_t i = 0; state >= 0 && i < run; i++)
    evo_grid_set (self->grid, self->row, self->column++,
                  (EvoCell) (state % self->reading->modulus));
  self->count = self->prefix = 0;
  return TRUE;
}

EvoGrid *evo_read_rle (EvoReading *self) {
  EvoText rest = self->text;
  uint64_t width = 0, height = 0;
  const char *header = take_header (&rest, &width, &height);
  g_autoptr (EvoGrid) grid = evo_reading_new_grid (self, header, height, width);
  if (grid == NULL)
    return NULL;
  Decoder decoder = {self, .grid = grid};
  for (EvoText line; evo_text_next_content (&rest, &line);)
    for (const char *c = line.start; c < line.end; c++) {
      if (*c == '!')
        return g_steal_pointer (&grid);
      if (!g_ascii_isspace (*c) && !decode (&decoder, c))
        return NULL;
    }
  evo_reading_refuse (self, self->text.end - 1,
                      _ ("the closing ! is missing, so the grid may be incomplete"));
  return NULL;
}

gboolean evo_is_plaintext (EvoText text) {
  return evo_text_accept (&text, "!");
}

static gboolean read_plain_row (EvoReading *self, EvoText line, EvoCell *row) {
  for (const char *c = line.start; c < line.end; c++) {
    if (!evo_text_has_only ((EvoText){c, c + 1}, ".Oo*Xx"))
      return evo_reading_refuse_text (self, (EvoText){c, line.end},
                                      _ ("“%s” is not a cell; use O for 1 and . for 0"));
    *row++ = *c != '.';
  }
  return TRUE;
}

/* A blank line is a row here, and a short row is padded. */
EvoGrid *evo_read_plaintext (EvoReading *self) {
  EvoText body = self->text, rest, line;
  evo_text_accept (&body, "");
  uint64_t rows = 0, columns = 0;
  for (rest = body; evo_text_next_line (&rest, &line);)
    if (!evo_is_plaintext (line)) {
      rows++;
      columns = MAX (columns, evo_text_length (evo_text_trim (line)));
    }
  g_autoptr (EvoGrid) grid = evo_grid_new_checked (rows, columns, self->error);
  rows = 0;
  for (rest = body; grid != NULL && evo_text_next_line (&rest, &line);)
    if (!evo_is_plaintext (line) &&
        !read_plain_row (self, evo_text_trim (line), grid->cells + rows++ * columns))
      return NULL;
  return g_steal_pointer (&grid);
}
