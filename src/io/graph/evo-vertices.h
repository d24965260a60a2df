/* A graph as a file names it, vertex by vertex and edge by edge. */
#pragma once

#include "compute/board/evo-graph.h"
#include "io/reading/evo-reading.h"

typedef struct {
  EvoReading *reading;
  gboolean numbered;    /* every name must be a number, so that 4, 04 and 4.0 are one vertex */
  GHashTable *index_of; /* of each name, plus 1 */
  GPtrArray *names;
  GArray *arrows; /* for each vertex, a bit for every other that it points to */
  gboolean has_two_way_edge;
} EvoVertices;

EvoVertices evo_vertices_begin (EvoReading *reading);
void evo_vertices_clear (EvoVertices *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoVertices, evo_vertices_clear)

/* Adds the vertex if it is new. `at` is its place in the reading's text, for a message. */
gboolean evo_vertices_find_at (EvoVertices *self, EvoText name, const char *at, uint16_t *index);

/* The same for a name that is a part of that text. Inside quotes, "" stands for one, as in CSV. */
gboolean evo_vertices_find (EvoVertices *self, EvoText name, uint16_t *index);

void evo_vertices_join (EvoVertices *self, uint16_t one, uint16_t other);
void evo_vertices_point (EvoVertices *self, uint16_t from, uint16_t to);
gboolean evo_vertices_points (const EvoVertices *self, size_t from, size_t to);

/* Adds those of first, first + 1, … that are not there yet. */
void evo_vertices_add_range (EvoVertices *self, unsigned first, unsigned count);

/* In ascending order if all are numbers, and otherwise as they came. Refuses a graph with none. */
EvoGraph *evo_vertices_finish (EvoVertices *self);

/* A whole number from 0 up, perhaps written as NumPy does: 1.0e+01. */
gboolean evo_vertex_parse_number (EvoText name, uint64_t *number);
gboolean evo_vertex_is_number (EvoText name);

/* The forms of text that name vertices. Each reader returns NULL with the error set. */
gboolean evo_is_dot (EvoText text);
EvoGraph *evo_read_dot (EvoReading *self);
EvoGraph *evo_read_edge_list (EvoReading *self);
gboolean evo_has_arrows (EvoText text);
EvoGraph *evo_read_arrows (EvoReading *self);
