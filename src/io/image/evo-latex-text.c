#include "io/image/evo-latex-text.h"

#include <string.h>

/* From U+0391 and U+03B1. Capitals that look Latin have no command. */
static const char *const greek[][2] = {
    {"A", "\\alpha"},       {"B", "\\beta"},          {"\\Gamma", "\\gamma"},
    {"\\Delta", "\\delta"}, {"E", "\\varepsilon"},    {"Z", "\\zeta"},
    {"H", "\\eta"},         {"\\Theta", "\\theta"},   {"I", "\\iota"},
    {"K", "\\kappa"},       {"\\Lambda", "\\lambda"}, {"M", "\\mu"},
    {"N", "\\nu"},          {"\\Xi", "\\xi"},         {"O", "o"},
    {"\\Pi", "\\pi"},       {"P", "\\rho"},           {"", "\\varsigma"},
    {"\\Sigma", "\\sigma"}, {"T", "\\tau"},           {"\\Upsilon", "\\upsilon"},
    {"\\Phi", "\\varphi"},  {"X", "\\chi"},           {"\\Psi", "\\psi"},
    {"\\Omega", "\\omega"}};

static const struct {
  gunichar character;
  const char *formula;
} symbols[] = {{U'−', "-"},        {U'×', "\\times"}, {U'·', "\\cdot"}, {U'±', "\\pm"},
               {U'≤', "\\le"},     {U'≥', "\\ge"},    {U'≠', "\\ne"},   {U'≡', "\\equiv"},
               {U'≈', "\\approx"}, {U'→', "\\to"},    {U'←', "\\gets"}, {U'⇒', "\\Rightarrow"},
               {U'↦', "\\mapsto"}, {U'∞', "\\infty"}, {U'√', "\\surd"}, {U'∈', "\\in"},
               {U'∘', "\\circ"},   {U'∑', "\\sum"},   {U'′', "{}'"},    {U'°', "{}^\\circ"},
               {'<', "<"},         {'>', ">"},        {'|', "|"},       {'\\', "\\backslash"}};

/* What LaTeX sets by itself beyond ASCII, even in its default font encoding. */
static const char known[] =
    "¡¢£¤¥¦§¨©ª¬®¯´µ¶¸º¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõö÷øùúûüýÿ"
    "ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĲĳĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤť"
    "ŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽžǍǎǏǐǑǒǓǔȘșȚț‐‑‒–—―‖‘’“”†‡•…‰€℃№™↑↓⟨⟩";

/* A raised or lowered character decomposes into its plain form. */
static gboolean append_script (GString *out, gunichar character) {
  const gboolean is_low = (character >= 0x2080 && character <= 0x209c) ||
                          (character >= 0x1d62 && character <= 0x1d65),
                 is_high = character == U'¹' || character == U'²' || character == U'³' ||
                           (character >= 0x2070 && character <= 0x207f) ||
                           (character >= 0x2b0 && character <= 0x2b8) ||
                           (character >= 0x1d43 && character <= 0x1d5b);
  gunichar plain = 0;
  if (!is_low && !is_high)
    return FALSE;
  g_unichar_fully_decompose (character, TRUE, &plain, 1);
  plain = plain == U'−' ? '-' : plain;
  if (plain < 0x80)
    g_string_append_printf (out, "\\ensuremath{{}%c{%c}}", is_low ? '_' : '^', (char) plain);
  return plain < 0x80;
}

static const char *find_formula (gunichar character) {
  for (size_t i = 0; i < G_N_ELEMENTS (symbols); i++)
    if (symbols[i].character == character)
      return symbols[i].formula;
  const gunichar letter = (character - 0x391) % 0x20;
  return character >= 0x391 && character <= 0x3c9 && letter < G_N_ELEMENTS (greek)
             ? greek[letter][character >= 0x3b1]
             : NULL;
}

/* FALSE for a character that pdfLaTeX would stop at. */
static gboolean append (GString *out, gunichar character) {
  if (find_formula (character) != NULL)
    g_string_append_printf (out, "\\ensuremath{{%s}}", find_formula (character));
  else if (character == '\n')
    g_string_append (out, "\\strut\\\\{}");
  else if (g_unichar_isspace (character) || g_unichar_iscntrl (character))
    g_string_append_c (out, ' ');
  else if (character == '~' || character == '^')
    g_string_append (out, character == '~' ? "\\textasciitilde{}" : "\\textasciicircum{}");
  else if (character < 0x80 && strchr ("#$%&_{}", (int) character) != NULL)
    g_string_append_printf (out, "\\%c", (char) character);
  else if (character == '"') /* which babel may have made a command */
    g_string_append (out, "\\texttt{\\char34}");
  else if (character == '`' ||
           (character == '-' && g_str_has_suffix (out->str, "-"))) /* no ligature */
    g_string_append_printf (out, "{\\kern0pt}%c", (char) character);
  else if (character < 0x80 || g_utf8_strchr (known, -1, character) != NULL)
    g_string_append_unichar (out, character);
  else
    return append_script (out, character);
  return TRUE;
}

char *evo_latex_escape (const char *text) {
  g_autofree char *composed = g_utf8_normalize (text, -1, G_NORMALIZE_NFC);
  g_autoptr (GString) out = g_string_new (NULL);
  for (const char *at = composed; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (!append (out, g_utf8_get_char (at)))
      return NULL;
  return g_strdup (out->str);
}
