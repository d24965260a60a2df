/* The column at the side of a page: a few controls, over a list of EvoPaneRows. A row slides its
 * pane in, with a way back.
 *
 * A control is known by its id in a template. With the style class "introduction" it gives way to a
 * card, and with "on-request" it is shown only when a card asks for it. */
#pragma once

#include "app/base/evo-pane-row.h"

#define EVO_TYPE_COLUMN (evo_column_get_type ())
G_DECLARE_FINAL_TYPE (EvoColumn, evo_column, EVO, COLUMN, GtkBox)

/* The headline stands above the controls, or below them while a card is shown. While an open pane
 * hides the headline, `echo` is shown under that pane. */
void evo_column_set_headline (EvoColumn *self, GtkWidget *headline, GtkWidget *echo);

/* The new control or row goes above `next`, or last if `next` is NULL. */
void evo_column_add_control (EvoColumn *self, GtkWidget *control, GtkWidget *next);
void evo_column_add_row (EvoColumn *self, EvoPaneRow *row, EvoPaneRow *next);

/* Moves a lesson's card and its footer here from whichever column had them. The card stands above
 * the controls, and its footer stays in sight below everything. The caller keeps its references. */
void evo_column_take_card (EvoColumn *self, GtkWidget *card, GtkWidget *footer);

/* What the card needs. Zero it for no card. */
typedef struct {
  gboolean is_shown;
  GStrv controls; /* the only ones to show, or NULL for all the usual */
  gboolean hides_headline, hides_rows;
} EvoCardNeeds;

void evo_column_suit_card (EvoColumn *self, EvoCardNeeds needs);

/* Whether the card, if any, leaves room for a control. The signal "suited" follows each change. */
gboolean evo_column_wants (const EvoColumn *self, GtkWidget *control);

/* Closes the pane that is open, if any. */
void evo_column_go_back (EvoColumn *self);
