#include "render/evo-caption.h"

#include "render/evo-draw.h"

#define FONT 14.0
#define LINE_HEIGHT 20.0
#define LINE_CHARACTERS 66

/* At a line end, or at the last space that fits. */
static GPtrArray *break_lines (const char *text) {
  GPtrArray *lines = g_ptr_array_new_with_free_func (g_free);
  while (*text != '\0') {
    const char *end = text, *space = NULL;
    for (int count = 0; *end != '\0' && *end != '\n' && count < LINE_CHARACTERS;
         count++, end = g_utf8_next_char (end))
      space = *end == ' ' ? end : space;
    if (*end != '\0' && !g_ascii_isspace (*end) && space != NULL)
      end = space;
    g_ptr_array_add (lines, g_strdelimit (g_strndup (text, (gsize) (end - text)), "\t\r", ' '));
    text = end + (g_ascii_isspace (*end) ? 1 : 0);
  }
  return lines;
}

double evo_caption_get_height (const char *text) {
  g_autoptr (GPtrArray) lines = break_lines (text);
  return lines->len * LINE_HEIGHT;
}

void evo_caption_draw (cairo_t *cr, const char *text, double width) {
  g_autoptr (GPtrArray) lines = break_lines (text);
  evo_draw_set_font (cr, FONT);
  for (guint i = 0; i < lines->len; i++) {
    cairo_text_extents_t extents;
    cairo_text_extents (cr, lines->pdata[i], &extents);
    cairo_save (cr);
    cairo_scale (cr, width / MAX (extents.x_advance, width), 1);
    evo_draw_centred_text (cr, lines->pdata[i], 0, (i + 0.5) * LINE_HEIGHT);
    cairo_restore (cr);
  }
}
