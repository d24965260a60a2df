/* The one sentence that says what is true of a page's scene. The rest of the report is in a
 * second widget. */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "scene/findings/evo-findings.h"

#define EVO_TYPE_HEADLINE (evo_headline_get_type ())
G_DECLARE_FINAL_TYPE (EvoHeadline, evo_headline, EVO, HEADLINE, GtkBox)

/* For a page that makes its own reports. The second fades the sentence until the next report. */
void evo_headline_show (EvoHeadline *self, const EvoReport *report);
void evo_headline_set_stale (EvoHeadline *self);

/* Finds out, in the background, what is true of the scene that the canvas shows, and says that. It
 * does nothing if that cannot have changed. If the plus leaves just five lights, each gets a
 * button, which emits "light-chosen" (EvoPoint *). */
void evo_headline_find (EvoHeadline *self, EvoCanvas *canvas);

/* What was found for the scene on the canvas; or NULL, until it has been. */
const EvoFindings *evo_headline_get_findings (EvoHeadline *self);

/* Whether it is at work on an infinite pattern, a chart, or a count that the user asked for. */
gboolean evo_headline_is_busy (EvoHeadline *self);

/* Shows the size and the zoom of the canvas's frame among the details. */
void evo_headline_set_canvas (EvoHeadline *self, EvoCanvas *canvas);

/* The rest of the report and the size of the pattern, for the page to place. */
GtkWidget *evo_headline_get_details (EvoHeadline *self);

/* A small label that repeats the sentence. */
GtkWidget *evo_headline_get_echo (EvoHeadline *self);
