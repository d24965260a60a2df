#include "app/canvas/evo-lens.h"

#include "compute/analysis/evo-detail.h"

#define CELLS 33     /* a side */
#define REACH 24     /* of the search, in the cells that the frame shows */
#define SETTLE_MS 50 /* so that a moving slider has the cores for its frames */

struct _EvoLens {
  AdwBin parent;
  EvoCanvas *canvas;
  EvoWorker *scout;
  EvoPattern *pattern;
  EvoPalette *palette;
};

G_DEFINE_FINAL_TYPE (EvoLens, evo_lens, ADW_TYPE_BIN)

typedef struct {
  EvoView view;
  unsigned coarser;
  EvoRect found;
} Search;

/* The search is seeded by the step, so that each step has a place of its own, and keeps it. */
static void find_detail (void *job, EvoProgress *progress) {
  Search *search = job;
  EvoPattern *pattern = search->view.pattern;
  g_autoptr (EvoPattern) shown = evo_pattern_coarser (pattern, search->coarser);
  g_autoptr (GRand) random = g_rand_new_with_seed (evo_pattern_get_depth (pattern));
  g_auto (EvoPoint) cell = {0};
  evo_camera_get_cell (&search->view.camera, shown, 0, 0, &cell);
  evo_detail_find (pattern, search->coarser, REACH, random, &cell);
  evo_rect_set_corners (&search->found, &cell, &cell);
  evo_rect_grow (&search->found, CELLS / 2);
}

static void on_found (void *job, void *owner) {
  const Search *search = job;
  EvoLens *self = owner;
  evo_canvas_set_content (self->canvas, &(EvoView){search->view.pattern, search->view.palette,
                                                   .camera = search->view.camera});
  evo_canvas_aim_at_rect (self->canvas, &search->found);
}

static void search_free (void *job) {
  Search *search = job;
  evo_view_clear (&search->view);
  evo_rect_clear (&search->found);
  g_free (search);
}

void evo_lens_show (EvoLens *self, const EvoScreenPicture *frame) {
  if (frame->view.pattern == self->pattern && frame->view.palette == self->palette)
    return;
  G_GNUC_UNUSED g_autoptr (EvoPalette) old = self->palette;
  Search *search = g_new (Search, 1);
  self->palette = evo_palette_ref (frame->view.palette);
  evo_pattern_set (&self->pattern, frame->view.pattern);
  *search = (Search){EVO_VIEW_INIT, .coarser = frame->level.coarser};
  evo_view_set (&search->view, &frame->view);
  evo_worker_submit (self->scout, search);
}

static void evo_lens_dispose (GObject *object) {
  EvoLens *self = EVO_LENS (object);
  g_clear_pointer (&self->scout, evo_worker_free);
  g_clear_pointer (&self->palette, evo_palette_unref);
  evo_pattern_set (&self->pattern, NULL);
  G_OBJECT_CLASS (evo_lens_parent_class)->dispose (object);
}

static void evo_lens_class_init (EvoLensClass *class) {
  G_OBJECT_CLASS (class)->dispose = evo_lens_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (class), "lens");
}

static void evo_lens_init (EvoLens *self) {
  static const EvoWorkerKind scouting = {find_detail, on_found, search_free, .delay_ms = SETTLE_MS};
  self->scout = evo_ui_new_worker (&scouting, self);
  self->canvas = evo_canvas_new_thumbnail (-1, -1);
  evo_ui_set_tip (GTK_WIDGET (self->canvas), _ ("A few of its cells, close up"));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->canvas));
}
