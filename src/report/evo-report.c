#include "report/evo-report.h"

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
