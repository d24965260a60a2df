#include "render/view/evo-tiling.h"

#include "compute/board/evo-cube.h"
#include "render/view/evo-hex.h"

#include <math.h>
#include <pthread.h>

#define FACE_PITCH 3.3
#define LAYER_GAP 0.8
#define BUTTON_PITCH 1.2
#define WIRE_LENGTH 1.2
#define TILE_REACH 0.62

/* For a graph. */
#define ROUNDS 30
#define PAIRS_A_ROUND 1000000
#define LAST_BOLDNESS 0.05
#define EDGE_LENGTH 2.2
#define CLEARANCE 1.3
#define PARTING_ROUNDS 12

/* Finds each vertex's distance from `source`, by a breadth-first search. Another component counts
 * as just beyond the farthest vertex. */
static void measure_from (const EvoGraph *graph, size_t source, uint16_t *distance) {
  g_autofree size_t *queue = g_new (size_t, graph->count);
  for (size_t i = 0; i < graph->count; i++)
    distance[i] = UINT16_MAX;
  distance[source] = 0;
  queue[0] = source;
  size_t count = 1;
  for (size_t next = 0; next < count && count < graph->count; next++)
    EVO_FOR_NEIGHBOURS (other, graph, queue[next])
      if (distance[other] == UINT16_MAX) {
        distance[other] = (uint16_t) (distance[queue[next]] + 1);
        queue[count++] = other;
      }
  const uint16_t beyond = (uint16_t) (distance[queue[count - 1]] + 1);
  for (size_t i = 0; i < graph->count; i++)
    distance[i] = MIN (distance[i], beyond);
}

/* Moves two places by `share` of what would put them `wanted` apart. */
static void relax (EvoPlace *one, EvoPlace *other, double wanted, double share) {
  const double dx = other->x - one->x + 1e-9, dy = other->y - one->y;
  const double pull = share * (1 - wanted / sqrt (dx * dx + dy * dy)) / 2;
  *one = (EvoPlace){one->x + pull * dx, one->y + pull * dy};
  *other = (EvoPlace){other->x - pull * dx, other->y - pull * dy};
}

static void reduce_stress (const EvoGraph *graph, EvoPlace *places, GRand *random) {
  const size_t n = graph->count;
  if (n < 2)
    return;
  g_autofree uint16_t *distances = g_new0 (uint16_t, n * n);
  double farthest = 1;
  for (size_t i = 0; i < n; i++)
    measure_from (graph, i, distances + i * n);
  for (size_t i = 0; i < n * n; i++)
    farthest = MAX (farthest, distances[i]);

  for (int round = 0; round < ROUNDS; round++) {
    const double first = farthest * farthest,
                 boldness = first * pow (LAST_BOLDNESS / first, round / (ROUNDS - 1.0));
    for (size_t tried = 0; tried < MIN (2 * n * n, PAIRS_A_ROUND); tried++) {
      const size_t pair = g_rand_int (random) % (n * n);
      const double distance = distances[pair];
      if (distance > 0)
        relax (&places[pair / n], &places[pair % n], EDGE_LENGTH * distance,
               MIN (boldness / (distance * distance), 1));
    }
  }
}

/* A dense graph is drawn into a ball, which must first grow until it has room for the discs. */
static void make_room (EvoPlace *places, size_t count) {
  EvoPlace middle = {0};
  double spread = 0;
  for (size_t i = 0; i < count; i++)
    middle = (EvoPlace){middle.x + places[i].x / (double) count,
                        middle.y + places[i].y / (double) count};
  for (size_t i = 0; i < count; i++)
    spread += hypot (places[i].x - middle.x, places[i].y - middle.y) / (double) count;
  const double growth = MAX (0.7 * sqrt ((double) count) / MAX (spread, 0.1), 1);
  for (size_t i = 0; i < count; i++)
    places[i] = (EvoPlace){(places[i].x - middle.x) * growth, (places[i].y - middle.y) * growth};

  for (int round = 0; round < PARTING_ROUNDS; round++)
    for (size_t i = 0; i < count; i++)
      for (size_t j = 0; j < i; j++) {
        const double dx = places[i].x - places[j].x, dy = places[i].y - places[j].y;
        if (dx * dx + dy * dy < CLEARANCE * CLEARANCE)
          relax (&places[i], &places[j], CLEARANCE, 1);
      }
}

/* Leaves room for a disc of width 1 on each vertex. The same graph always gets the same places.
 * Stress is reduced by stochastic descent (Zheng, Pawar and Goodman): pair after pair is moved
 * toward its distance in the graph, less and less boldly. Then discs that overlap are parted. */
static void place_vertices (const EvoGraph *graph, EvoPlace *places) {
  g_autoptr (GRand) random = g_rand_new_with_seed (0);
  for (size_t i = 0; i < graph->count; i++) {
    places[i].x = g_rand_double (random);
    places[i].y = g_rand_double (random);
  }
  g_autoptr (EvoGraph) undirected = evo_graph_new (graph->count);
  for (size_t from = 0; from < graph->count; from++)
    EVO_FOR_NEIGHBOURS (to, graph, from)
      evo_graph_join (undirected, from, to);
  reduce_stress (undirected, places, random);
  make_room (places, graph->count);
}

/* The layers stand in rows, with room above each for its name. */
static EvoPlace place_in_box (const EvoBoard *box, size_t row, size_t column) {
  const size_t rows = box->rows / box->layers, layer = row / rows;
  const double width = (double) box->columns + LAYER_GAP, height = (double) rows + LAYER_GAP;
  const size_t across = (size_t) ceil (sqrt (1.4 * (double) box->layers * height / width)),
               shelf = layer / across;
  return (EvoPlace){(double) (layer % across) * width + (double) column,
                    (double) shelf * height + (double) (row % rows)};
}

/* The lamps are above the buttons, each in centred rows. */
static EvoPlace place_among_buttons (const EvoBoard *board, size_t cell) {
  const size_t lamps = board->buttons->columns,
               across = MAX (EVO_MOST_WIRED, (size_t) ceil (1.3 * sqrt ((double) board->columns)));
  const gboolean is_lamp = cell < lamps;
  const size_t index = is_lamp ? cell : cell - lamps,
               count = is_lamp ? lamps : board->buttons->rows;
  const size_t row = index / across, in_row = MIN (across, count - row * across);
  const double top = is_lamp ? 0 : (double) evo_count_parts (lamps, across) + WIRE_LENGTH;
  return (EvoPlace){BUTTON_PITCH * ((double) (index % across) - (double) in_row / 2),
                    BUTTON_PITCH * (top + (double) row)};
}

static EvoPlace place_of (const EvoTiling *self, size_t cell) {
  const size_t row = cell / self->board.columns, column = cell % self->board.columns;
  if (self->board.kind == EVO_BOARD_BOX)
    return place_in_box (&self->board, row, column);
  if (self->board.kind == EVO_BOARD_BUTTONS)
    return place_among_buttons (&self->board, cell);
  if (self->board.kind == EVO_BOARD_CUBE) {
    const EvoCubeFace *face = &evo_cube_faces[cell / 9];
    const size_t row_of_face = cell % 9 / 3;
    return (EvoPlace){face->net_column * FACE_PITCH + (double) (cell % 3),
                      face->net_row * FACE_PITCH + (double) row_of_face};
  }
  if (self->shape == EVO_TILE_HEXAGON)
    return (EvoPlace){(double) column + (double) row / 2, (double) row * EVO_HEX_ROW};
  return (EvoPlace){(double) column, (double) row};
}

/* Moves the tiles to the middle of a rectangle that starts at (0, 0). */
static void centre (EvoTiling *self) {
  const size_t count = evo_board_count_cells (&self->board);
  EvoPlace least = {INFINITY, INFINITY}, most = {-INFINITY, -INFINITY};
  for (size_t i = 0; i < count; i++)
    if (evo_board_has_cell (&self->board, i)) {
      least = (EvoPlace){MIN (least.x, self->places[i].x), MIN (least.y, self->places[i].y)};
      most = (EvoPlace){MAX (most.x, self->places[i].x), MAX (most.y, self->places[i].y)};
    }
  if (self->board.kind == EVO_BOARD_BOX)
    least.y -= LAYER_GAP / 2;
  const EvoPlace span = {ceil (most.x - least.x), ceil (most.y - least.y)};
  evo_rect_set_small (&self->home, 0, 0, (size_t) span.x + 1, (size_t) span.y + 1);
  for (size_t i = 0; i < count; i++) {
    self->places[i].x += (span.x - least.x - most.x) / 2;
    self->places[i].y += (span.y - least.y - most.y) / 2;
  }
}

static EvoTiling *lay_out (const EvoBoard *board) {
  const size_t count = evo_board_count_cells (board);
  EvoTiling *self = g_malloc0 (sizeof *self + count * sizeof (EvoPlace));
  evo_board_set (&self->board, board);
  if (board->kind == EVO_BOARD_GRAPH) {
    self->shape = EVO_TILE_DISC;
    place_vertices (board->graph, self->places);
  } else {
    self->shape = evo_stencil_is_hex (&board->stencil) ? EVO_TILE_HEXAGON : EVO_TILE_SQUARE;
    for (size_t i = 0; i < count; i++)
      self->places[i] = place_of (self, i);
  }
  centre (self);
  return self;
}

/* The lock is not held while it is laid out, so a slow graph holds up no other thread. */
EvoTiling *evo_tiling_get (const EvoBoard *board) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static EvoTiling *last;
  EvoTiling *self = NULL;
  pthread_mutex_lock (&lock);
  if (last != NULL && evo_board_equal (&last->board, board))
    evo_tiling_set (&self, last);
  pthread_mutex_unlock (&lock);
  if (self != NULL)
    return self;
  self = lay_out (board);
  pthread_mutex_lock (&lock);
  evo_tiling_set (&last, self);
  pthread_mutex_unlock (&lock);
  return self;
}

void evo_tiling_set (EvoTiling **slot, EvoTiling *tiling) {
  G_GNUC_UNUSED g_autoptr (EvoTiling) old = *slot;
  if (tiling != NULL)
    evo_owners_add (&tiling->owners);
  *slot = tiling;
}

void evo_tiling_unref (EvoTiling *self) {
  if (!evo_owners_remove (&self->owners))
    return;
  evo_board_clear (&self->board);
  g_free (self);
}

EvoPoint evo_tiling_pick (const EvoTiling *self, EvoPlace place) {
  EvoPoint nearest = {-1, -1};
  double least = self->shape == EVO_TILE_SQUARE ? 0.5 : TILE_REACH;
  for (size_t i = 0; i < evo_board_count_cells (&self->board); i++) {
    const double dx = fabs (self->places[i].x - place.x), dy = fabs (self->places[i].y - place.y);
    const double distance =
        self->shape == EVO_TILE_SQUARE ? MAX (dx, dy) : sqrt (dx * dx + dy * dy);
    if (distance <= least && evo_board_has_cell (&self->board, i)) {
      least = distance;
      nearest = evo_board_get_point (&self->board, i);
    }
  }
  return nearest;
}

/* Going aside costs more than going ahead. */
EvoPoint evo_tiling_step (const EvoTiling *self, const EvoPoint *from, int dx, int dy) {
  size_t start = 0;
  if (!evo_board_find_cell (&self->board, from, &start)) {
    for (start = 0; !evo_board_has_cell (&self->board, start);)
      start++;
    return evo_board_get_point (&self->board, start);
  }
  size_t best = start;
  double least = INFINITY;
  for (size_t i = 0; i < evo_board_count_cells (&self->board); i++) {
    const double x = self->places[i].x - self->places[start].x,
                 y = self->places[i].y - self->places[start].y;
    const double ahead = x * dx + y * dy, cost = ahead + 2 * fabs (x * dy - y * dx);
    if (ahead > 0.1 && cost < least && evo_board_has_cell (&self->board, i)) {
      least = cost;
      best = i;
    }
  }
  return evo_board_get_point (&self->board, best);
}
