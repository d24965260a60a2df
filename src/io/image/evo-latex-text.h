/* Users' text, for LaTeX. */
#pragma once

#include <glib.h>

/* Prints as it reads, under pdfLaTeX with no packages. NULL if it has a character that cannot be
 * set so. A new line becomes \\, which needs a paragraph. */
char *evo_latex_escape (const char *text);
