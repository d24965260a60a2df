/* Lists of clicks: (row, column) pairs, counted from 0. */
#include "io/grid/text/evo-forms.h"
#include "io/grid/text/evo-marks.h"

/* A first line "# ROWSxCOLUMNS". */
static gboolean read_size (EvoText text, uint64_t *rows, uint64_t *columns) {
  EvoText line = {0};
  text = evo_text_trim (text);
  return evo_text_next_line (&text, &line) && evo_text_accept (&line, "#") &&
         evo_text_accept_count (&line, rows) &&
         (evo_text_accept (&line, "x") || evo_text_accept (&line, "×")) &&
         evo_text_accept_count (&line, columns) && evo_text_is_empty (evo_text_trim (line));
}

/* A size alone is a list of no clicks. */
gboolean evo_is_clicks (EvoText text) {
  EvoText rest = evo_text_skip_titles (text), line;
  if (evo_text_next_content (&rest, &line))
    return evo_text_accept (&line, "(");
  return !evo_is_picture (text, &(EvoReadHints){0}) &&
         read_size (text, &(uint64_t){0}, &(uint64_t){0});
}

typedef struct {
  uint64_t rows, columns; /* the most allowed */
  uint64_t used_rows, used_columns;
  EvoGrid *grid; /* NULL while measuring */
} Pass;

static gboolean read_pairs (EvoReading *self, EvoText line, Pass *pass) {
  while (evo_text_accept (&line, "") && !evo_text_is_empty (line)) {
    if (evo_text_accept (&line, ",") || evo_text_accept (&line, ";"))
      continue;
    if (self->hints->grid_form == EVO_GRID_FORM_CLICKS &&
        (evo_text_accept (&line, "[") || evo_text_accept (&line, "]")))
      continue;
    if (!evo_reading_may_go_on (self))
      return FALSE;
    const char *start = line.start;
    uint64_t row = 0, column = 0;
    if (!evo_text_accept (&line, "(") || !evo_text_accept_count (&line, &row) ||
        !evo_text_accept (&line, ",") || !evo_text_accept_count (&line, &column) ||
        !evo_text_accept (&line, ")"))
      return evo_reading_refuse_text (
          self, (EvoText){start, line.end},
          _ ("“%s” is not a click; write (row, column), counted from 0"));
    if (row >= pass->rows || column >= pass->columns) {
      g_autofree char *format = g_strdup_printf (
          _ ("the click %%s is off a board of %u × %u; rows and columns count from 0"),
          (unsigned) pass->rows, (unsigned) pass->columns);
      return evo_reading_refuse_text (self, (EvoText){start, line.start}, format);
    }
    pass->used_rows = MAX (pass->used_rows, row + 1);
    pass->used_columns = MAX (pass->used_columns, column + 1);
    if (pass->grid != NULL)
      evo_grid_set (pass->grid, row, column,
                    (EvoCell) ((evo_grid_get (pass->grid, row, column) + 1) % self->modulus));
  }
  return TRUE;
}

static gboolean read_all (EvoReading *self, Pass *pass) {
  EvoText rest = evo_text_skip_titles (self->text);
  for (EvoText line; evo_text_next_content (&rest, &line);)
    if (!read_pairs (self, line, pass))
      return FALSE;
  return TRUE;
}

/* A line such as "Clicks: (0, 1) (2, 2)" starts like a title, but its clicks must not be lost. */
static gboolean pass_titles (EvoReading *self) {
  const EvoText titles = {self->text.start, evo_text_skip_titles (self->text).start};
  static EvoTextShape holds_click = {.pattern = ".*?\\(\\s*\\d+\\s*,"};
  EvoText rest = titles;
  for (EvoText line; evo_text_next_content (&rest, &line);)
    if (evo_text_has_shape (line, &holds_click))
      return evo_reading_refuse_text (
          self, line, _ ("“%s” has both text and clicks; remove the text, or start it with #"));
  evo_reading_note_titles (self, titles);
  return TRUE;
}

EvoGrid *evo_read_clicks (EvoReading *self) {
  Pass pass = {0};
  if (!pass_titles (self))
    return NULL;
  if (!read_size (self->text, &pass.rows, &pass.columns)) {
    pass.rows = pass.columns = EVO_MAX_GRID_SIDE;
    if (!read_all (self, &pass))
      return NULL;
    pass.rows = pass.used_rows;
    pass.columns = pass.used_columns;
    evo_reading_note (self,
                      _ ("read as clicks at (row, column), on the smallest board that has them"));
  }
  g_autoptr (EvoGrid) grid = evo_reading_new_grid (self, self->text.start, pass.rows, pass.columns);
  pass.grid = grid;
  return grid != NULL && read_all (self, &pass) ? g_steal_pointer (&grid) : NULL;
}
