#include "scene/collection/evo-tour.h"

#include "scene/collection/evo-goal.h"
#include "scene/document/evo-scene-edits.h"

struct _EvoTour {
  GObject parent;
  EvoDocument *document;
  EvoTourPlace place;
  EvoWorker *worker;
};

G_DEFINE_FINAL_TYPE (EvoTour, evo_tour, G_TYPE_OBJECT)

enum { OPENING, CHANGED, N_SIGNALS };
static guint signals[N_SIGNALS];

typedef struct {
  EvoTourPlace place;
  EvoMoment moment;
} Check;

/* Edits leave the title and the note alone, so those tell whether a user's scene is still on
 * show. */
static gboolean is_same_own_scene (const EvoScene *scene, const EvoScene *opened) {
  return evo_scene_get_page (scene) == evo_scene_get_page (opened) &&
         g_strcmp0 (scene->title, opened->title) == 0 && g_strcmp0 (scene->note, opened->note) == 0;
}

/* A task may lead to another page, and doing it is not straying. */
static void make_check (void *job, EvoProgress *progress) {
  Check *check = job;
  EvoTourPlace *place = &check->place;
  const EvoEntry *entry = &place->collection->entries[place->index];
  const EvoScene *scene = check->moment.scene;
  if (!place->collection->has_guide) {
    place->strayed = !is_same_own_scene (scene, entry->scene);
    place->edited = !place->strayed && !evo_scene_equal (scene, entry->scene);
    return;
  }
  const gboolean stayed = evo_entry_is_true_of (entry, scene),
                 leads_away = entry->goal != NULL && g_str_has_prefix (entry->goal[0], "kind ");
  place->done = entry->goal != NULL && (stayed || leads_away) &&
                evo_goal_is_met (entry->goal, &check->moment);
  place->strayed = !stayed && !place->done;
}

static void on_checked (void *job, void *owner) {
  const EvoTourPlace *found = &((Check *) job)->place;
  EvoTour *self = owner;
  if (found->strayed == self->place.strayed && found->edited == self->place.edited &&
      (self->place.done || !found->done))
    return;
  self->place.edited = found->edited;
  self->place.strayed = found->strayed;
  self->place.done |= found->done;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void check_free (void *job) {
  Check *check = job;
  evo_collection_unref (check->place.collection);
  evo_moment_clear (&check->moment);
  g_free (check);
}

/* Takes what the moment holds. Nothing is checked while edits wait, since one of them may be
 * opening the entry's scene. */
static void start_check (EvoTour *self, EvoMoment moment) {
  if (self->place.collection == NULL || !evo_document_is_settled (self->document)) {
    evo_moment_clear (&moment);
    return;
  }
  moment.scene = evo_scene_ref (
      evo_document_get_scene (self->document, evo_document_get_page (self->document)));
  evo_collection_ref (self->place.collection);
  evo_worker_submit (self->worker, g_memdup2 (&(Check){self->place, moment}, sizeof (Check)));
}

static void on_document_changed (EvoTour *self) {
  start_check (self, (EvoMoment){0});
}

static gboolean has_open_task (const EvoTour *self) {
  return self->place.collection != NULL && !self->place.done &&
         self->place.collection->entries[self->place.index].goal != NULL;
}

void evo_tour_see_pointing (EvoTour *self, EvoPattern *pattern, const EvoPoint *cell) {
  if (!has_open_task (self))
    return;
  EvoMoment moment = {.pointed_pattern = evo_pattern_ref (pattern)};
  evo_point_set (&moment.pointed_cell, cell);
  start_check (self, moment);
}

void evo_tour_see_dive (EvoTour *self) {
  if (has_open_task (self))
    start_check (self, (EvoMoment){.diving = TRUE});
}

const EvoTourPlace *evo_tour_get_place (EvoTour *self) {
  return &self->place;
}

static void set_place (EvoTour *self, EvoTourPlace place) {
  G_GNUC_UNUSED g_autoptr (EvoCollection) old = self->place.collection;
  evo_worker_cancel (self->worker);
  if (place.collection != NULL)
    evo_collection_ref (place.collection);
  self->place = place;
  g_signal_emit (self, signals[CHANGED], 0);
}

void evo_tour_open (EvoTour *self, EvoCollection *collection, size_t index) {
  g_return_if_fail (index < collection->count && collection->entries[index].scene != NULL);
  g_signal_emit (self, signals[OPENING], 0);
  if (collection->has_guide) {
    evo_edit_visit (self->document, collection->entries[index].scene);
  } else {
    evo_document_end_visit (self->document, FALSE);
    evo_edit_open (self->document, collection->entries[index].scene);
  }
  set_place (self, (EvoTourPlace){collection, .index = index});
}

gboolean evo_tour_stop (EvoTour *self, gboolean keeps_shown) {
  g_signal_emit (self, signals[OPENING], 0);
  set_place (self, (EvoTourPlace){0});
  return evo_document_end_visit (self->document, keeps_shown);
}

void evo_tour_open_alone (EvoTour *self, const EvoScene *scene) {
  evo_tour_stop (self, FALSE);
  evo_edit_open (self->document, scene);
}

/* Its collection is NULL if there is none. */
static EvoTourPlace find_neighbour (const EvoTour *self, int direction) {
  EvoCollection *collection = self->place.collection;
  if (collection == NULL)
    return (EvoTourPlace){0};
  for (gssize i = (gssize) self->place.index + direction; i >= 0 && i < (gssize) collection->count;
       i += direction)
    if (collection->entries[i].scene != NULL)
      return (EvoTourPlace){collection, .index = (size_t) i};
  if (direction < 0 && collection->prequel != NULL)
    return (EvoTourPlace){collection->prequel, .index = collection->prequel->count - 1};
  return (EvoTourPlace){.collection = direction > 0 ? collection->sequel : NULL};
}

gboolean evo_tour_can_move (EvoTour *self, int direction) {
  return find_neighbour (self, direction).collection != NULL;
}

void evo_tour_move (EvoTour *self, int direction) {
  const EvoTourPlace next = find_neighbour (self, direction);
  if (next.collection != NULL)
    evo_tour_open (self, next.collection, next.index);
}

void evo_tour_follow_own (EvoTour *self, EvoCollection *collection) {
  if (self->place.collection == NULL || self->place.collection->has_guide)
    return;
  const char *shown = self->place.collection->entries[self->place.index].name;
  EvoTourPlace place = {0};
  const gboolean is_same = g_strcmp0 (collection->title, self->place.collection->title) == 0;
  for (size_t i = 0; is_same && i < collection->count; i++)
    if (collection->entries[i].scene != NULL && g_str_equal (collection->entries[i].name, shown))
      place = (EvoTourPlace){collection, i, .strayed = self->place.strayed};
  set_place (self, place);
  on_document_changed (self);
}

static void evo_tour_finalize (GObject *object) {
  EvoTour *self = EVO_TOUR (object);
  evo_worker_free (self->worker);
  g_clear_pointer (&self->place.collection, evo_collection_unref);
  g_object_unref (self->document);
  G_OBJECT_CLASS (evo_tour_parent_class)->finalize (object);
}

static void evo_tour_class_init (EvoTourClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_tour_finalize;
  signals[OPENING] = g_signal_new ("opening", EVO_TYPE_TOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", EVO_TYPE_TOUR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
}

/* Every check is made, so that a moment that meets the goal counts however soon the next comes. */
static void evo_tour_init (EvoTour *self) {
  static const EvoWorkerKind checking = {make_check, on_checked, check_free, .keeps_all = TRUE};
  self->worker = evo_worker_new (&checking, self);
}

EvoTour *evo_tour_new (EvoDocument *document) {
  EvoTour *self = g_object_new (EVO_TYPE_TOUR, NULL);
  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "notify::page", G_CALLBACK (on_document_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
