/* A way through a collection: it opens the scenes in a document, and watches what becomes of them.
 * A tour of a lesson or the gallery is a visit; the user's own scenes are simply opened. It belongs
 * to the main thread.
 *
 * Signals: "opening", just before it replaces a scene; and "changed", when its place is new. */
#pragma once

#include "scene/collection/evo-collection.h"
#include "scene/document/evo-document.h"

#define EVO_TYPE_TOUR (evo_tour_get_type ())
G_DECLARE_FINAL_TYPE (EvoTour, evo_tour, EVO, TOUR, GObject)

typedef struct {
  EvoCollection *collection; /* NULL between tours */
  size_t index;
  gboolean strayed; /* the entry's note is not true of the scene on show */
  gboolean done;    /* its task has been done since it was opened */
  gboolean edited;  /* the user's own scene is on show, and has changed */
} EvoTourPlace;

EvoTour *evo_tour_new (EvoDocument *document);

const EvoTourPlace *evo_tour_get_place (EvoTour *self);

/* The entry must have a scene. */
void evo_tour_open (EvoTour *self, EvoCollection *collection, size_t index);

/* Ends any visit too, and answers as evo_document_end_visit() does. */
gboolean evo_tour_stop (EvoTour *self, gboolean keeps_shown);

/* Stops the tour, and opens a scene of no collection. */
void evo_tour_open_alone (EvoTour *self, const EvoScene *scene);

/* `direction` is 1 or −1. They pass over entries that have no scene, and go on through a series.
 * At either end nothing happens. */
gboolean evo_tour_can_move (EvoTour *self, int direction);
void evo_tour_move (EvoTour *self, int direction);

/* Moves a tour of the user's scenes to a newly read collection of them. The tour stops if its scene
 * is no longer there. */
void evo_tour_follow_own (EvoTour *self, EvoCollection *collection);

/* These report actions that a task may ask for, but that do not change the document. */
void evo_tour_see_pointing (EvoTour *self, EvoPattern *pattern, const EvoPoint *cell);
void evo_tour_see_dive (EvoTour *self);
