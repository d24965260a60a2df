#include "scene/document/evo-history.h"

#define MAX_CELLS 200000000

static void forget (EvoHistory *self, EvoHistoryEntry *entry) {
  self->cells -= entry->cells;
  evo_scene_unref (entry->scene);
  g_free (entry);
}

void evo_history_forget_last (EvoHistory *self) {
  forget (self, g_queue_pop_tail (&self->done));
}

void evo_history_forget_undone (EvoHistory *self) {
  while (!g_queue_is_empty (&self->undone))
    forget (self, g_queue_pop_tail (&self->undone));
}

void evo_history_clear (EvoHistory *self) {
  evo_history_forget_undone (self);
  while (!g_queue_is_empty (&self->done))
    evo_history_forget_last (self);
}

void evo_history_add (EvoHistory *self, EvoHistoryEntry entry) {
  g_queue_push_tail (&self->done, g_memdup2 (&entry, sizeof entry));
  self->cells += entry.cells;
  while (self->cells > MAX_CELLS && self->done.length > 1)
    forget (self, g_queue_pop_head (&self->done));
}

static void end_visit (EvoHistory *self, GQueue *entries, EvoPageId page, gboolean keeps) {
  for (GList *link = entries->head, *next = NULL; link != NULL; link = next) {
    EvoHistoryEntry *entry = link->data;
    next = link->next;
    if (entry->page != page || !entry->of_visit)
      continue;
    entry->of_visit = entry->lends = entry->is_final = FALSE;
    if (!keeps) {
      g_queue_delete_link (entries, link);
      forget (self, entry);
    }
  }
}

void evo_history_forget_visit (EvoHistory *self, EvoPageId page) {
  end_visit (self, &self->done, page, FALSE);
  end_visit (self, &self->undone, page, FALSE);
}

void evo_history_keep_visit (EvoHistory *self, EvoPageId page) {
  end_visit (self, &self->done, page, TRUE);
  end_visit (self, &self->undone, page, TRUE);
}

static EvoHistoryEntry *move_newest (GQueue *from, GQueue *to) {
  EvoHistoryEntry *entry = g_queue_pop_tail (from);
  if (entry != NULL)
    g_queue_push_tail (to, entry);
  return entry;
}

gboolean evo_history_can_undo (const EvoHistory *self) {
  return self->done.tail != NULL && !((EvoHistoryEntry *) self->done.tail->data)->is_final;
}

EvoHistoryEntry *evo_history_undo (EvoHistory *self) {
  return move_newest (&self->done, &self->undone);
}

EvoHistoryEntry *evo_history_redo (EvoHistory *self) {
  return move_newest (&self->undone, &self->done);
}

EvoHistoryEntry *evo_history_find_first (EvoHistory *self, EvoPageId page) {
  for (const GList *link = self->done.head; link != NULL; link = link->next)
    if (((EvoHistoryEntry *) link->data)->page == page)
      return link->data;
  return NULL;
}
