#include "io/image/evo-svg-text.h"

/* XML has no way to write a control character. */
static char *escape (const char *text) {
  g_autoptr (GString) plain = g_string_new (NULL);
  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    const gunichar character = g_utf8_get_char (at);
    g_string_append_unichar (
        plain, g_unichar_iscntrl (character) || (character & 0xfffe) == 0xfffe ? ' ' : character);
  }
  return g_markup_escape_text (plain->str, -1);
}

static gboolean add_text (EvoTracer *tracer, cairo_t *cr, const EvoTracedText *text) {
  GString *elements = ((EvoSvgText *) tracer)->elements;
  g_autofree char *escaped = escape (text->text);
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  cairo_matrix_t m;
  cairo_get_matrix (cr, &m);
  cairo_matrix_translate (&m, text->x, text->y);
  cairo_matrix_scale (&m, text->size / 10, text->size / 10);
  const double entries[] = {m.xx, m.yx, m.xy, m.yy, m.x0, m.y0};
  for (size_t i = 0; i < G_N_ELEMENTS (entries); i++)
    g_string_append_printf (elements, "%s%s", i == 0 ? "<text y=\"3.6\" transform=\"matrix(" : " ",
                            g_ascii_formatd (digits, sizeof digits, "%.6g", entries[i]));
  g_string_append_printf (elements, ")\">%s</text>\n", escaped);
  return FALSE;
}

void evo_svg_text_attach (EvoSvgText *self, cairo_t *cr) {
  *self = (EvoSvgText){{.text = add_text}, g_string_new (NULL)};
  evo_tracer_attach (&self->parent, cr);
}
