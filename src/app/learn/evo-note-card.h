/* The card that tells of the scene on show: a tour's place, with its task and the way on, or else
 * the title and note that the scene itself has. It hides itself when it has nothing to say. */
#pragma once

#include "app/page/evo-page.h"
#include "scene/collection/evo-tour.h"

#define EVO_TYPE_NOTE_CARD (evo_note_card_get_type ())
G_DECLARE_FINAL_TYPE (EvoNoteCard, evo_note_card, EVO, NOTE_CARD, GtkBox)

GtkWidget *evo_note_card_new (EvoDocument *document, EvoTour *tour);

/* Moves it to the page that is on show. */
void evo_note_card_show_on (EvoNoteCard *self, EvoPage *page);

/* It follows the document and the tour by itself. Call this when presenting starts or stops. */
void evo_note_card_update (EvoNoteCard *self);
