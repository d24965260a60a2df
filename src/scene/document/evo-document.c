#include "scene/document/evo-document.h"

#include "scene/document/evo-history.h"
#include "scene/evo-kinds.h"

/* What a quick edit is taken to cost the history: the scene itself, and at most so many cells. */
#define CELLS_OF_A_SCENE 2000
#define MOST_CELLS_OF_A_QUICK_EDIT 65536

const char *const evo_page_names[] = {"evolve", "quiet", "curve", "board", "puzzle", NULL};

/* An edit that is not yet made. It is shared with the worker, which may outlast its withdrawal. */
typedef struct {
  EvoEdit edit;
  EvoPageId page;
  guint gesture;
  gboolean of_visit;  /* it makes its page a lent one */
  gboolean is_final;  /* it goes on to a visit's next scene, whose words would not suit the last */
  gboolean continues; /* once withdrawn: the newest entry of the history was undone with it */
} Pending;

/* Zeroed between visits. */
typedef struct {
  gboolean is_on;
  EvoPageId page_before;
  EvoScene *own[EVO_PAGE_COUNT];    /* the user's scene of each lent page, and NULL for the rest */
  EvoScene *opened[EVO_PAGE_COUNT]; /* what the visit last put there */
} Visit;

struct _EvoDocument {
  GObject parent;
  EvoScene *scenes[EVO_PAGE_COUNT], *first_scenes[EVO_PAGE_COUNT];
  Visit visit;
  EvoPageId page;
  EvoHistory history;

  GQueue pending;   /* the worker is making the first of these */
  GQueue withdrawn; /* undone while waiting; redone after all that the history has */
  EvoWorker *worker;
  guint gesture;
  Pending *last_made; /* made the newest history entry, and later edits may merge; or NULL */

  EvoScene *before_run; /* the scene before the run of edits that have `last_made`'s key */

  /* From an EvoKind or an EvoScheme to the last scene that had it. Lent pages use the second. */
  GHashTable *last_scenes, *last_scenes_of_visit;
};

G_DEFINE_FINAL_TYPE (EvoDocument, evo_document, G_TYPE_OBJECT)

enum { PROP_PAGE = 1, PROP_CAN_UNDO, PROP_CAN_REDO, N_PROPS };
enum { CHANGED, CAMERA_MOVED, REFUSED, REPLACED, N_SIGNALS };
static GParamSpec *properties[N_PROPS];
static guint signals[N_SIGNALS];

static void pending_clear (void *data) {
  const EvoEdit *edit = &((Pending *) data)->edit;
  if (edit->clear != NULL)
    edit->clear ((void *) edit->data);
  g_free ((void *) edit->data);
}

static void pending_unref (void *pending) {
  g_rc_box_release_full (pending, pending_clear);
}

static gboolean has_same_key (const Pending *earlier, const Pending *later) {
  return earlier != NULL && later->edit.merge_key != NULL && earlier->page == later->page &&
         g_strcmp0 (earlier->edit.merge_key, later->edit.merge_key) == 0;
}

static gboolean merges (const Pending *earlier, const Pending *later) {
  return has_same_key (earlier, later) && earlier->gesture == later->gesture;
}

const EvoScene *evo_document_get_scene (EvoDocument *self, EvoPageId page) {
  return self->scenes[page];
}

EvoPageId evo_document_get_page (EvoDocument *self) {
  return self->page;
}

void evo_document_turn_to (EvoDocument *self, EvoPageId page) {
  if (page == self->page)
    return;
  self->page = page;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
}

static void notify_history (EvoDocument *self) {
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_UNDO]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CAN_REDO]);
}

gboolean evo_document_is_lent (EvoDocument *self, EvoPageId page) {
  return self->visit.own[page] != NULL;
}

const EvoScene *evo_document_get_own_scene (EvoDocument *self, EvoPageId page) {
  return evo_document_is_lent (self, page) ? self->visit.own[page] : self->scenes[page];
}

EvoPageId evo_document_get_own_page (EvoDocument *self) {
  return evo_document_is_lent (self, self->page) ? self->visit.page_before : self->page;
}

const EvoScene *evo_document_get_visit_work (EvoDocument *self, EvoPageId page) {
  const EvoScene *scene = self->scenes[page], *opened = self->visit.opened[page];
  const gboolean is_as_opened = opened != NULL && evo_scene_equal_but_for_framing (scene, opened);
  return evo_document_is_lent (self, page) && !is_as_opened ? scene : NULL;
}

static GHashTable *get_last_scenes (EvoDocument *self, EvoPageId page) {
  return evo_document_is_lent (self, page) ? self->last_scenes_of_visit : self->last_scenes;
}

/* Unless the scene brings its own framing, the camera stays where the user has it now. */
static void show (EvoDocument *self, EvoPageId page, const EvoScene *scene, gboolean reframes) {
  g_autoptr (EvoScene) old = self->scenes[page];
  GHashTable *last_scenes = get_last_scenes (self, page);
  self->scenes[page] = evo_scene_copy (scene);
  if (!reframes)
    evo_scene_copy_framing (self->scenes[page], old);
  if (old->kind != scene->kind)
    g_hash_table_insert (last_scenes, (void *) old->kind, evo_scene_ref (old));
  if (old->colouring.scheme != scene->colouring.scheme) {
    EvoScene *colours = evo_scene_new (evo_kinds_get (0), 2);
    evo_colouring_set (&colours->colouring, &old->colouring);
    g_hash_table_insert (last_scenes, (void *) old->colouring.scheme, colours);
  }
  g_signal_emit (self, signals[CHANGED], 0, page, reframes);
}

/* Announces that `old`, which may be NULL, gives way to `next`. The scene with which a page starts
 * is nobody's work. */
static gboolean put_away (EvoDocument *self, EvoPageId page, const EvoScene *old,
                          const EvoScene *next) {
  if (old == NULL || evo_scene_equal (old, next) || evo_scene_equal (old, self->first_scenes[page]))
    return FALSE;
  g_signal_emit (self, signals[REPLACED], 0, page, old);
  return TRUE;
}

/* The page stops being lent, and the user's own scene does not come back. */
static void take_out_of_visit (EvoDocument *self, EvoPageId page, const EvoScene *next) {
  put_away (self, page, self->visit.own[page], next);
  evo_scene_replace (&self->visit.own[page], NULL);
  evo_history_keep_visit (&self->history, page);
}

/* Looks after the scene that an edit is about to replace. */
static void make_way (EvoDocument *self, const Pending *pending, const EvoScene *next) {
  const EvoPageId page = pending->page;
  if (evo_document_is_lent (self, page))
    put_away (self, page, evo_document_get_visit_work (self, page), next);
  else if (pending->of_visit)
    self->visit.own[page] = evo_scene_ref (self->scenes[page]);
  else
    put_away (self, page, self->scenes[page], next);
  if (!pending->of_visit)
    take_out_of_visit (self, page, next);
  else if (pending->edit.visits)
    evo_scene_replace (&self->visit.opened[page], next);
}

static const EvoScene *get_scene_before (EvoDocument *self, const Pending *pending) {
  return pending->edit.supersedes && has_same_key (self->last_made, pending)
             ? self->before_run
             : self->scenes[pending->page];
}

/* Whether a gesture has come back to where it began. */
static gboolean is_round_trip (EvoDocument *self, const EvoScene *scene) {
  const EvoHistoryEntry *entry = g_queue_peek_tail (&self->history.done);
  return evo_scene_equal_but_for_framing (scene, entry->scene);
}

static void record (EvoDocument *self, Pending *pending, const EvoScene *scene) {
  const EvoScene *old = self->scenes[pending->page];
  const gboolean is_large = pending->edit.slow || pending->edit.reframes,
                 merged = merges (self->last_made, pending);
  const uint64_t cells = evo_scene_count_cells (old);
  const gboolean was_lent = evo_document_is_lent (self, pending->page);
  evo_history_forget_undone (&self->history);
  if (pending->edit.replaces)
    make_way (self, pending, scene);
  const gboolean is_lent = evo_document_is_lent (self, pending->page);
  if (!has_same_key (self->last_made, pending))
    evo_scene_replace (&self->before_run, old);
  g_clear_pointer (&self->last_made, pending_unref);
  if (merged && is_round_trip (self, scene)) {
    evo_history_forget_last (&self->history);
    return;
  }
  if (!merged)
    evo_history_add (
        &self->history,
        (EvoHistoryEntry){pending->page, evo_scene_ref (old), pending->edit.reframes,
                          CELLS_OF_A_SCENE +
                              (is_large ? cells : MIN (cells, MOST_CELLS_OF_A_QUICK_EDIT)),
                          is_lent, is_lent && !was_lent, is_lent && pending->is_final});
  self->last_made = g_rc_box_acquire (pending);
}

/* `scene` is NULL if the edit was refused. */
static void conclude (EvoDocument *self, Pending *pending, EvoScene *scene, const GError *error) {
  if (scene == NULL)
    g_signal_emit (self, signals[REFUSED], 0, pending->page, error);
  else if (!pending->edit.reframes)
    evo_scene_copy_framing (scene, self->scenes[pending->page]);
  /* A scene that is opened enters the history even if it changes nothing, where it decides whose
   * the page is: the first on a page, which evo_document_restore() would otherwise replace, and any
   * that lends a page to a visit or takes it back. */
  const gboolean claims_page =
      pending->edit.is_whole && (evo_history_find_first (&self->history, pending->page) == NULL ||
                                 pending->of_visit != evo_document_is_lent (self, pending->page));
  if (scene == NULL || (!claims_page && evo_scene_equal (scene, self->scenes[pending->page]))) {
    g_signal_emit (self, signals[CHANGED], 0, pending->page,
                   scene != NULL && pending->edit.reframes);
    return;
  }
  record (self, pending, scene);
  show (self, pending->page, scene, pending->edit.reframes);
}

typedef struct {
  Pending *pending;
  EvoScene *before, *after;
  GError *error;
} Job;

static void make_edit (void *data, EvoProgress *progress) {
  Job *job = data;
  job->after = evo_edit_apply (&job->pending->edit, job->before, progress, &job->error);
}

static void job_free (void *data) {
  Job *job = data;
  pending_unref (job->pending);
  evo_scene_unref (job->before);
  evo_scene_replace (&job->after, NULL);
  g_clear_error (&job->error);
  g_free (job);
}

static Job *job_new (EvoDocument *self, Pending *pending) {
  return g_memdup2 (&(Job){g_rc_box_acquire (pending),
                           .before = evo_scene_ref (get_scene_before (self, pending))},
                    sizeof (Job));
}

/* A quick edit that has waited goes to the worker too, since the scene may have grown meanwhile. */
static void start_next (EvoDocument *self) {
  if (!evo_worker_is_busy (self->worker) && !g_queue_is_empty (&self->pending))
    evo_worker_submit (self->worker, job_new (self, g_queue_peek_head (&self->pending)));
  notify_history (self);
}

static void on_edit_made (void *data, void *owner) {
  const Job *job = data;
  EvoDocument *self = owner;
  pending_unref (g_queue_pop_head (&self->pending));
  conclude (self, job->pending, job->after, job->error);
  start_next (self);
}

static void enqueue (EvoDocument *self, Pending *pending) {
  if (pending->edit.supersedes && self->pending.length > 1 &&
      merges (g_queue_peek_tail (&self->pending), pending))
    pending_unref (g_queue_pop_tail (&self->pending));
  g_queue_push_tail (&self->pending, pending);
  start_next (self);
}

void evo_document_edit (EvoDocument *self, EvoPageId page, const EvoEdit *edit) {
  Pending *pending = g_rc_box_new (Pending);
  const gboolean is_final = edit->visits && self->visit.is_on;
  if (edit->visits && !self->visit.is_on)
    self->visit = (Visit){TRUE, .page_before = self->page};
  const gboolean of_visit = edit->is_whole ? edit->visits : edit->replaces && self->visit.is_on;
  *pending = (Pending){*edit, page, self->gesture, .of_visit = of_visit, is_final};
  pending->edit.data = g_memdup2 (edit->data, edit->size);
  g_queue_clear_full (&self->withdrawn, pending_unref);
  if (edit->slow || !g_queue_is_empty (&self->pending)) {
    enqueue (self, pending);
    return;
  }
  Job *job = job_new (self, pending);
  make_edit (job, NULL);
  conclude (self, pending, job->after, job->error);
  job_free (job);
  pending_unref (pending);
  notify_history (self);
}

void evo_document_begin_gesture (EvoDocument *self) {
  self->gesture++;
}

static void swap_with_history (EvoDocument *self, EvoHistoryEntry *entry) {
  g_autoptr (EvoScene) other = entry->scene;
  entry->scene = evo_scene_ref (self->scenes[entry->page]);
  g_clear_pointer (&self->last_made, pending_unref);
  if (entry->lends)
    evo_scene_replace (&self->visit.own[entry->page],
                       evo_document_is_lent (self, entry->page) ? NULL : entry->scene);
  show (self, entry->page, other, entry->reframes);
  evo_document_turn_to (self, entry->page);
}

/* It emits "changed", because the controls may already show what the edit would have done. */
static Pending *withdraw_newest (EvoDocument *self) {
  Pending *pending = g_queue_pop_tail (&self->pending);
  evo_history_forget_undone (&self->history);
  g_queue_push_tail (&self->withdrawn, pending);
  if (g_queue_is_empty (&self->pending))
    evo_worker_cancel (self->worker);
  g_signal_emit (self, signals[CHANGED], 0, pending->page, FALSE);
  return pending;
}

/* Returns whether the history holds the start of the same gesture. */
static gboolean withdraw_gesture (EvoDocument *self) {
  Pending *first = withdraw_newest (self);
  while (merges (g_queue_peek_tail (&self->pending), first))
    first = withdraw_newest (self);
  evo_document_turn_to (self, first->page);
  first->continues = g_queue_is_empty (&self->pending) && merges (self->last_made, first);
  return first->continues;
}

void evo_document_undo (EvoDocument *self) {
  gboolean from_history = evo_history_can_undo (&self->history);
  if (!g_queue_is_empty (&self->pending))
    from_history = withdraw_gesture (self);
  if (from_history)
    swap_with_history (self, evo_history_undo (&self->history));
  notify_history (self);
}

/* Redo is off while an edit waits, since making that edit will discard what was undone. */
static gboolean can_redo_history (const EvoDocument *self) {
  return self->history.undone.length > 0 && self->pending.length == 0;
}

static void resume_gesture (EvoDocument *self) {
  for (gboolean more = TRUE; more;) {
    Pending *pending = g_queue_pop_tail (&self->withdrawn);
    more = merges (g_queue_peek_tail (&self->withdrawn), pending);
    evo_document_turn_to (self, pending->page);
    enqueue (self, pending);
  }
}

void evo_document_redo (EvoDocument *self) {
  const Pending *next = g_queue_peek_tail (&self->withdrawn);
  const gboolean from_history = can_redo_history (self);
  if (from_history)
    swap_with_history (self, evo_history_redo (&self->history));
  if (next != NULL && g_queue_is_empty (&self->history.undone) &&
      (!from_history || next->continues))
    resume_gesture (self);
  notify_history (self);
}

EvoWorker *evo_document_get_worker (EvoDocument *self) {
  return self->worker;
}

gboolean evo_document_is_settled (EvoDocument *self) {
  return g_queue_is_empty (&self->pending);
}

void evo_document_withdraw_edits (EvoDocument *self) {
  while (!g_queue_is_empty (&self->pending))
    withdraw_newest (self);
  notify_history (self);
}

void evo_document_move_camera (EvoDocument *self, EvoPageId page, const EvoView *view) {
  g_autoptr (EvoScene) old = self->scenes[page];
  EvoScene *scene = self->scenes[page] = evo_scene_copy (old);
  evo_rect_clear (&scene->region);
  evo_scene_set_view (scene, view);
  g_signal_emit (self, signals[CAMERA_MOVED], 0);
}

/* Drops the waiting edits that would change a lent page, unless it is the one to be kept. */
static void drop_edits_of_visit (EvoDocument *self, EvoPageId kept) {
  const Pending *running = g_queue_peek_head (&self->pending);
  gboolean is_lent[EVO_PAGE_COUNT], drops_running = FALSE;
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++)
    is_lent[page] = evo_document_is_lent (self, page);
  for (GList *link = self->pending.head, *next = NULL; link != NULL; link = next) {
    Pending *pending = link->data;
    next = link->next;
    if (pending->edit.replaces)
      is_lent[pending->page] = pending->of_visit;
    pending->of_visit = FALSE;
    if (is_lent[pending->page] && pending->page != kept) {
      drops_running |= pending == running;
      g_queue_delete_link (&self->pending, link);
      pending_unref (pending);
    }
  }
  g_queue_clear_full (&self->withdrawn, pending_unref);
  if (drops_running)
    evo_worker_cancel (self->worker);
}

static gboolean give_back (EvoDocument *self, EvoPageId page) {
  evo_history_forget_visit (&self->history, page);
  if (!evo_document_is_lent (self, page))
    return FALSE;
  const EvoScene *own = self->visit.own[page];
  const gboolean had_work = put_away (self, page, evo_document_get_visit_work (self, page), own);
  evo_scene_replace (&self->scenes[page], own);
  evo_scene_replace (&self->visit.own[page], NULL);
  g_signal_emit (self, signals[CHANGED], 0, page, TRUE);
  return had_work;
}

gboolean evo_document_end_visit (EvoDocument *self, gboolean keeps_shown) {
  if (!self->visit.is_on)
    return FALSE;
  self->visit.is_on = FALSE;
  drop_edits_of_visit (self, keeps_shown ? self->page : EVO_PAGE_COUNT);
  g_clear_pointer (&self->last_made, pending_unref);
  if (keeps_shown)
    take_out_of_visit (self, self->page, self->scenes[self->page]);
  const EvoPageId own_page = evo_document_get_own_page (self);
  gboolean had_work = FALSE;
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    had_work |= give_back (self, page);
    evo_scene_replace (&self->visit.opened[page], NULL);
  }
  g_hash_table_remove_all (self->last_scenes_of_visit);
  evo_document_turn_to (self, own_page);
  start_next (self);
  return had_work;
}

void evo_document_restore (EvoDocument *self, const EvoScene *scene) {
  const EvoPageId page = evo_scene_get_page (scene);
  EvoHistoryEntry *first = evo_history_find_first (&self->history, page);
  if (first == NULL) {
    show (self, page, scene, TRUE);
    return;
  }
  evo_scene_replace (&first->scene, scene);
  first->reframes = TRUE;
  g_clear_pointer (&self->last_made, pending_unref);
  if (first->lends)
    evo_scene_replace (&self->visit.own[page], scene);
  else
    put_away (self, page, scene, evo_document_get_own_scene (self, page));
}

EvoScene *evo_document_recall_kind (EvoDocument *self, const EvoKind *kind) {
  const EvoScene *last = g_hash_table_lookup (get_last_scenes (self, kind->page), kind);
  if (last != NULL)
    return evo_scene_ref (last);
  EvoScene *first = evo_scene_new (kind, 2);
  if (kind->begin != NULL)
    kind->begin (first);
  return first;
}

void evo_document_recall_colouring (EvoDocument *self, const EvoScheme *scheme,
                                    EvoColouring *colouring) {
  const EvoScene *last = g_hash_table_lookup (get_last_scenes (self, self->page), scheme);
  evo_colouring_set (colouring,
                     last != NULL ? &last->colouring : &(EvoColouring){.scheme = scheme});
}

static void evo_document_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec) {
  const EvoDocument *self = EVO_DOCUMENT (object);
  if (id == PROP_PAGE)
    g_value_set_uint (value, self->page);
  else if (id == PROP_CAN_UNDO)
    g_value_set_boolean (value, evo_history_can_undo (&self->history) || self->pending.length > 0);
  else
    g_value_set_boolean (value, can_redo_history (self) || self->withdrawn.length > 0);
}

static void evo_document_finalize (GObject *object) {
  EvoDocument *self = EVO_DOCUMENT (object);
  evo_worker_free (self->worker);
  g_queue_clear_full (&self->pending, pending_unref);
  g_queue_clear_full (&self->withdrawn, pending_unref);
  g_clear_pointer (&self->last_made, pending_unref);
  evo_scene_replace (&self->before_run, NULL);
  evo_history_clear (&self->history);
  g_hash_table_unref (self->last_scenes);
  g_hash_table_unref (self->last_scenes_of_visit);
  for (size_t page = 0; page < EVO_PAGE_COUNT; page++) {
    evo_scene_unref (self->scenes[page]);
    evo_scene_unref (self->first_scenes[page]);
    evo_scene_replace (&self->visit.own[page], NULL);
    evo_scene_replace (&self->visit.opened[page], NULL);
  }
  G_OBJECT_CLASS (evo_document_parent_class)->finalize (object);
}

static void evo_document_class_init (EvoDocumentClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  object_class->get_property = evo_document_get_property;
  object_class->finalize = evo_document_finalize;
  properties[PROP_PAGE] =
      g_param_spec_uint ("page", NULL, NULL, 0, EVO_PAGE_COUNT - 1, 0, G_PARAM_READABLE);
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, G_PARAM_READABLE);
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  signals[CHANGED] = g_signal_new ("changed", EVO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_BOOLEAN);
  signals[CAMERA_MOVED] = g_signal_new ("camera-moved", EVO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                        NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[REFUSED] = g_signal_new ("refused", EVO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_ERROR);
  signals[REPLACED] = g_signal_new ("replaced", EVO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                    NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_POINTER);
}

static void evo_document_init (EvoDocument *self) {
  static const EvoWorkerKind editing = {make_edit, on_edit_made, .free = job_free};
  self->worker = evo_worker_new (&editing, self);
  self->last_scenes = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) evo_scene_unref);
  self->last_scenes_of_visit = g_hash_table_new_similar (self->last_scenes);
  for (EvoPageId page = 0; page < EVO_PAGE_COUNT; page++) {
    self->scenes[page] = evo_document_recall_kind (self, evo_kinds_get_first_of_page (page));
    self->first_scenes[page] = evo_scene_ref (self->scenes[page]);
  }
}

EvoDocument *evo_document_new (void) {
  return g_object_new (EVO_TYPE_DOCUMENT, NULL);
}
