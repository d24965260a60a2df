/* The edits that can be undone, and those that can be redone. The oldest are forgotten when they
 * hold too many cells. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  EvoPageId page;
  EvoScene *scene;   /* what the page would go back to: by undoing, or once undone by redoing */
  gboolean reframes; /* whether the camera goes back with it */
  uint64_t cells;    /* about how many that scene shares with no other */
  gboolean of_visit; /* the page was lent to a visit after this edit */
  gboolean lends;    /* and it was not before */
  gboolean is_final; /* it cannot be undone while the visit lasts */
} EvoHistoryEntry;

/* Zero it to start. Both queues have their newest entry at the tail. */
typedef struct {
  GQueue done, undone;
  uint64_t cells;
} EvoHistory;

void evo_history_clear (EvoHistory *self);

/* Takes the entry's reference to its scene. */
void evo_history_add (EvoHistory *self, EvoHistoryEntry entry);
void evo_history_forget_last (EvoHistory *self);
void evo_history_forget_undone (EvoHistory *self);

/* Removes the entries of a visit to a page; or makes them ordinary entries. */
void evo_history_forget_visit (EvoHistory *self, EvoPageId page);
void evo_history_keep_visit (EvoHistory *self, EvoPageId page);

/* Each moves an entry to the other queue and returns it, or returns NULL. */
EvoHistoryEntry *evo_history_undo (EvoHistory *self);
EvoHistoryEntry *evo_history_redo (EvoHistory *self);

gboolean evo_history_can_undo (const EvoHistory *self);

/* The oldest entry of a page that is not undone, or NULL. */
EvoHistoryEntry *evo_history_find_first (EvoHistory *self, EvoPageId page);
