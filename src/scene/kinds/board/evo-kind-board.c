#include "scene/kinds/board/evo-kind-board.h"

#include "compute/evolution/evo-evolution.h"
#include "compute/live/evo-board-summary.h"
#include "compute/live/evo-diagonal.h"
#include "compute/pattern/evo-nonzero-cells.h"
#include "io/options/evo-board-name.h"
#include "report/evo-board-report.h"
#include "scene/evo-field-types.h"
#include "scene/evo-live.h"
#include "scene/kinds/board/evo-live-board-type.h"

#define FIRST_MODULUS 3
#define MOST_LIVE_CELLS 10000
#define MOST_LIVE_SIDE 128

static EvoLiveBoard *board_of (const EvoScene *scene) {
  return &evo_scene_as_board (scene)->board;
}

const EvoLiveBoard *evo_scene_get_live_board (const EvoScene *scene) {
  static const EvoLiveBoard empty = {.modulus = 2};
  return scene->kind == &evo_kind_board ? board_of (scene) : &empty;
}

/* Overlaid lights reach past the clicks' edge, so the pattern is given room for them. */
static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  return evo_live_board_show (board_of (scene), board_of (scene)->clicks,
                              evo_scene_as_board (scene)->overlaid);
}

static EvoPattern *build_lights (const EvoScene *scene, EvoPattern *clicks) {
  return evo_live_board_show (board_of (scene), board_of (scene)->lights, TRUE);
}

static void get_extent (const EvoScene *scene, EvoRect *extent) {
  const EvoLiveBoard *board = board_of (scene);
  const gboolean with_lights = scene->lights || evo_scene_as_board (scene)->overlaid;
  const EvoSparseGrid *const layers[] = {board->clicks, with_lights ? board->lights : NULL};
  g_auto (EvoRect) part = {0};
  evo_sparse_grid_get_extent (board->owed, extent);
  if (with_lights && !evo_rect_is_empty (extent)) /* room for the lights that are still to come */
    evo_stencil_grow (&board->shape.stencil, &(fmpz){1}, extent);
  for (size_t i = 0; i < G_N_ELEMENTS (layers); i++) {
    evo_sparse_grid_get_extent (layers[i], &part);
    evo_rect_include (extent, &part);
  }
  if (evo_rect_is_empty (extent))
    evo_rect_set_small (extent, 0, 0, 1, 1);
}

static EvoWrap get_period (const EvoScene *scene, EvoRect *period) {
  evo_live_board_get_board (board_of (scene), period);
  return board_of (scene)->shape.wrap;
}

/* The lights are marked when they are as few as those of one click. */
static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  const EvoLiveBoard *board = board_of (scene);
  const gboolean overlaid = evo_scene_as_board (scene)->overlaid && !scene->lights;
  EvoTerm terms[EVO_MAX_TERMS];
  view->screen.rounded = TRUE;
  evo_board_set (&view->board, &board->shape);
  view->screen.marked = (scene->lights || overlaid) &&
                        evo_sparse_grid_count (board->lights) ==
                            evo_stencil_list (&board->shape.stencil, board->modulus, terms);
  if (overlaid)
    view->lamps = build_lights (scene, NULL);
  if (!scene->lights && board->owed != NULL)
    view->hints = evo_live_board_show (board, board->owed, FALSE);
}

static int64_t count_clicks_reaching (const EvoLiveBoard *board, const EvoPoint *light) {
  EvoTerm terms[EVO_MAX_TERMS];
  const size_t reach = evo_stencil_list (&board->shape.stencil, board->modulus, terms);
  int64_t count = 0;
  for (size_t i = 0; i < reach && evo_live_board_has_cell (board, light); i++)
    count +=
        evo_sparse_grid_get (board->clicks, light->x - terms[i].dx, light->y - terms[i].dy) != 0;
  return count;
}

static int64_t measure (const EvoScene *scene, const char *name, const EvoPoint *cell) {
  const EvoLiveBoard *board = board_of (scene);
  if (g_str_equal (name, "clicked"))
    return (int64_t) evo_sparse_grid_count (board->clicks);
  if (g_str_equal (name, "owed"))
    return (int64_t) evo_sparse_grid_count (board->owed);
  if (g_str_equal (name, "pointed-clicks") && cell != NULL)
    return count_clicks_reaching (board, cell);
  if (g_str_equal (name, "painted") && cell != NULL && evo_live_board_has_cell (board, cell))
    return evo_sparse_grid_get (board->painted, cell->x, cell->y);
  if (!g_str_equal (name, "lit"))
    return -1;
  g_auto (EvoBoardSummary) summary = {0};
  evo_board_summary_init (&summary, board);
  return (int64_t) (summary.lit - summary.ghosts);
}

static gboolean add_to_clicks (const EvoPatch *patch, void *data) {
  EvoLiveBoard *board = data;
  evo_sparse_grid_add (&board->clicks, patch, 1, board->modulus);
  return TRUE;
}

/* The clicks that are made and those that are still owed add up to the pattern that is traced. */
static EvoSparseGrid *find_traced (const EvoLiveBoard *board) {
  EvoLiveBoard sum = {board->modulus, .clicks = evo_sparse_grid_ref (board->clicks)};
  evo_sparse_grid_foreach (board->owed, add_to_clicks, &sum);
  return sum.clicks;
}

static gboolean is_same_game (const EvoScene *scene, const EvoScene *start) {
  const EvoLiveBoard *one = board_of (scene), *two = board_of (start);
  g_autoptr (EvoSparseGrid) traced = find_traced (one), wanted = find_traced (two);
  return one->shape.rows == two->shape.rows && one->shape.columns == two->shape.columns &&
         one->shape.wrap == two->shape.wrap && evo_sparse_grid_equal (one->painted, two->painted) &&
         (!two->tracing || evo_sparse_grid_equal (traced, wanted));
}

static void begin (EvoScene *scene) {
  scene->modulus = board_of (scene)->modulus = FIRST_MODULUS;
  g_autoptr (EvoPattern) five_lights = evo_evolution_new_single (FIRST_MODULUS, 1, 1);
  evo_live_board_trace (board_of (scene), five_lights);
}

static void enter (EvoScene *scene) {
  scene->style = EVO_STYLE_CELLS;
  scene->both = scene->lights = FALSE;
}

void evo_scene_chase_diagonal (EvoScene *scene, unsigned side, unsigned most_diagonals) {
  EvoBoardParameters *self = evo_scene_as_board (scene);
  self->diagonal = side;
  self->chased = most_diagonals;
  g_autoptr (EvoPattern) clicks = evo_diagonal_chase (side, scene->modulus, &self->chased);
  scene->stencil = *EVO_PLUS;
  evo_live_board_set (&self->board, &(EvoLiveBoard){.modulus = scene->modulus});
  evo_live_board_stamp (&self->board, clicks);
}

/* A diagonal chase is done again for a new modulus. Any other change to the board ends it. */
static void repair (EvoScene *scene, const EvoScene *before) {
  EvoBoardParameters *self = evo_scene_as_board (scene);
  const EvoBoardParameters *old = evo_scene_as_board (before);
  EvoLiveBoard *board = &self->board;
  if (self->diagonal > 0 && board->modulus != scene->modulus) {
    evo_scene_chase_diagonal (scene, self->diagonal, G_MAXUINT);
    return;
  }
  EvoBoard shape = board->shape;
  shape.stencil = scene->stencil;
  if (board->modulus != scene->modulus || !evo_board_equal (&board->shape, &shape))
    evo_live_board_reshape (board, scene->modulus, shape);
  if (self->diagonal > 0 && old != NULL && self->diagonal == old->diagonal &&
      self->chased == old->chased && !evo_live_board_equal (board, &old->board))
    self->diagonal = self->chased = 0;
}

static gboolean describe_layer (const char *key, EvoSparseGrid *layer, EvoCell modulus,
                                EvoJson *json) {
  g_autoptr (EvoPattern) pattern = evo_sparse_grid_to_pattern (layer, modulus);
  g_autoptr (GArray) cells = evo_nonzero_cells_list (pattern, MOST_LIVE_CELLS);
  evo_json_open (json, key, '[');
  for (guint i = 0; cells != NULL && i < cells->len; i++) {
    const EvoNonzeroCell *cell = &g_array_index (cells, EvoNonzeroCell, i);
    evo_json_integers (json, NULL, (int64_t[]){cell->at.x, cell->at.y, cell->value}, 3);
  }
  evo_json_close (json, ']');
  return cells != NULL;
}

static gboolean describe_live (const EvoScene *scene, EvoJson *json) {
  const EvoLiveBoard *board = board_of (scene);
  g_auto (EvoRect) extent = {0}, painted = {0};
  get_extent (scene, &extent);
  evo_sparse_grid_get_extent (board->painted, &painted);
  evo_rect_include (&extent, &painted);
  evo_json_text (json, "type", "board");
  evo_live_describe_move (scene, json);
  evo_json_integer (json, "rows", (int64_t) board->shape.rows);
  evo_json_integer (json, "columns", (int64_t) board->shape.columns);
  evo_json_text (json, "wrap", evo_wrap_names[board->shape.wrap]);
  return MAX (MAX (extent.width, extent.height),
              (slong) MAX (board->shape.rows, board->shape.columns)) <= MOST_LIVE_SIDE &&
         describe_layer ("clicks", board->clicks, board->modulus, json) &&
         describe_layer ("painted", board->painted, board->modulus, json) &&
         describe_layer ("owed", board->owed, board->modulus, json);
}

static char *pose (EvoScene *scene, GError **error) {
  EvoLiveBoard *board = board_of (scene);
  evo_live_board_play (board, G_MAXSIZE);
  evo_live_board_stop_tracing (board);
  evo_scene_as_board (scene)->overlaid = FALSE;
  if (board->painted == NULL && board->clicks != NULL)
    return evo_describe_clicking_task (&board->shape, scene->modulus);
  evo_refuse (error,
              _ ("a worksheet needs a board that has clicks or rings, and no painted light"));
  return NULL;
}

static const EvoField fields[] = {
    {"board", &evo_live_board_type, offsetof (EvoBoardParameters, board), .group = "Board"},
    {"overlaid", &evo_flag_type, offsetof (EvoBoardParameters, overlaid), .group = "Board",
     .control = EVO_CONTROL_SWITCH, .label = N_ ("One Pane"),
     .hint = N_ ("Both lays the lights over the clicks")},
    {"one-pane", &evo_flag_type, offsetof (EvoBoardParameters, one_pane), .group = "Board"},
    {"diagonal", &evo_count_type, offsetof (EvoBoardParameters, diagonal), "Board",
     .most = EVO_MAX_DIAGONAL},
    {"chased", &evo_count_type, offsetof (EvoBoardParameters, chased), "Board",
     .most = EVO_MAX_DIAGONAL + 1},
    {NULL},
};

const EvoKind evo_kind_board = {
    .name = "board",
    .size = sizeof (EvoBoardParameters),
    .fields = fields,
    .page = EVO_PAGE_BOARD,
    .holds_board = TRUE,
    .uses_stencil = TRUE,
    .draws_values = TRUE,
    .build = build,
    .describe_live = describe_live,
    .pose = pose,
    .build_lights = build_lights,
    .get_extent = get_extent,
    .get_period = get_period,
    .add_overlays = add_overlays,
    .begin = begin,
    .enter = enter,
    .repair = repair,
    .repairs_slowly = TRUE,
    .measure = measure,
    .is_same_game = is_same_game,
};
