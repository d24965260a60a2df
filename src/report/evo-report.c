#include "report/evo-report.h"

#include "compute/base/evo-row.h"
#include "compute/pattern/evo-grid.h"

#define MOST_SPOKEN_CELLS 169

void evo_report_clear (EvoReport *self) {
  g_free (self->headline);
  g_free (self->setting);
  g_free (self->details);
  g_free (self->method);
  *self = (EvoReport){0};
}

void evo_report_take_headline (EvoReport *self, char *headline) {
  g_free (self->headline);
  self->headline = headline;
}

char *evo_describe_game (EvoCell modulus) {
  return g_strdup_printf (_ ("Lights Out with %u colours"), modulus);
}

char *evo_describe_quiet_on (const EvoRect *board, EvoWrap wrap) {
  g_autofree char *rows = evo_number_approximate (&board->height),
                  *columns = evo_number_approximate (&board->width);
  if (wrap == EVO_WRAP_NONE)
    return g_strdup_printf (_ ("These clicks change no light on this %s×%s board"), rows, columns);
  return g_strdup_printf (wrap == EVO_WRAP_BOTH
                              ? _ ("These clicks change no light on this %s×%s torus")
                              : _ ("These clicks change no light on this %s×%s cylinder"),
                          rows, columns);
}

void evo_text_add (char **text, const char *separator, const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *sentence = g_strdup_vprintf (format, arguments), *so_far = *text;
  va_end (arguments);
  *text = so_far != NULL ? g_strconcat (so_far, separator, sentence, NULL) : g_strdup (sentence);
}

char *evo_describe_lit (const fmpz *count) {
  if (fmpz_cmp_ui (count, 1) <= 0)
    return g_strdup (fmpz_is_zero (count) ? _ ("No light") : _ ("One light"));
  g_autofree char *number = evo_number_shorten (count);
  return fmpz_equal_ui (count, 5) ? g_strdup (_ ("Five lights"))
                                  : g_strdup_printf (_ ("%s lights"), number);
}

char *evo_describe_error (const GError *error) {
  GString *sentence = g_string_new (NULL);
  g_string_append_unichar (sentence, g_unichar_totitle (g_utf8_get_char (error->message)));
  g_string_append_printf (sentence, "%s.", g_utf8_next_char (error->message));
  return g_string_free (sentence, FALSE);
}

const char *evo_describe_checking_on_board (void) {
  return _ ("Checked by making each click on the board.");
}

char *evo_describe_number (const fmpz *number) {
  g_autofree char *digits = evo_number_approximate (number);
  GString *text = g_string_new (digits);
  const size_t length = strspn (digits, G_CSET_DIGITS);
  for (size_t end = length; length >= 5 && end > 3; end -= 3)
    g_string_insert (text, (gssize) end - 3, C_ ("between thousands", ","));
  return g_string_free (text, FALSE);
}

char *evo_describe_rows (const EvoPattern *lights, const EvoRect *board) {
  g_autofree char *rows = evo_describe_number (&board->height),
                  *columns = evo_describe_number (&board->width);
  char *text = g_strdup_printf (_ ("A board of %s by %s cells."), rows, columns);
  if (!evo_rect_is_within (board, MOST_SPOKEN_CELLS))
    return text;
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (lights, board);
  const size_t lit = evo_row_count (grid->cells, grid->rows * grid->columns);
  evo_text_add (&text, " ", evo_ngettext ("%zu light is on.", "%zu lights are on.", lit), lit);
  for (size_t r = 0; r < grid->rows; r++) {
    g_autofree char *values = NULL;
    for (size_t c = 0; c < grid->columns; c++)
      evo_text_add (&values, ", ", "%u", evo_grid_get (grid, r, c));
    evo_text_add (&text, " ", _ ("Row %zu: %s."), r, values);
  }
  return text;
}

char *evo_describe_cells (const EvoGrid *grid) {
  GString *text = g_string_new (NULL);
  for (size_t k = 0; k < grid->rows * grid->columns; k++)
    g_string_append_printf (text, "%s%u",
                            k == 0                   ? ""
                            : k % grid->columns == 0 ? "/"
                                                     : ",",
                            grid->cells[k]);
  return g_string_free (text, FALSE);
}
