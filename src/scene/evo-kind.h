/* A kind of scene: an evolution, a power, a puzzle. The rest of the program knows it only through
 * this table, which gives it its options, file, controls, headline, exports and movies. Its
 * functions take a scene of that kind, which is valid except for validate(), begin(), enter() and
 * repair(). */
#pragma once

#include "compute/analysis/evo-check.h"
#include "compute/board/evo-board.h"
#include "render/view/evo-view.h"
#include "scene/evo-field.h"

#include <cairo.h>

/* The pages of the window. The document holds one scene for each. */
typedef enum {
  EVO_PAGE_EVOLVE,
  EVO_PAGE_QUIET,
  EVO_PAGE_CURVE,
  EVO_PAGE_BOARD,
  EVO_PAGE_PUZZLE,
  EVO_PAGE_COUNT
} EvoPageId;

typedef struct EvoFindings EvoFindings;
typedef struct EvoJson EvoJson;
typedef struct EvoSweep EvoSweep;

typedef struct {
  const char *name;
  const char *label, *hint; /* of the button that chooses it; to be translated */
  const char *file_name;    /* how a suggested name starts, if not with `name` */
  size_t size;              /* of the struct of its parameters, which starts out zeroed */
  const EvoField *fields;
  EvoPageId page;
  /* It holds a board, whose cells depend on the modulus and the moves. So options cannot change
   * those, and it is neither erased nor made into a movie. */
  gboolean holds_board;
  gboolean uses_stencil;   /* its clicks depend on the scene's stencil, and not only their lights */
  gboolean is_lights;      /* its cells are lights already, so it has no second side */
  gboolean draws_values;   /* add_overlays() may write values on its cells, even with no tiling */
  gboolean evolves;        /* its pattern is an evolution, which has tiles */
  gboolean has_levels;     /* for a prime, its pattern has coarser ones */
  gboolean may_be_endless; /* whether its clicks are finitely many is a finding of `check` */
  const char *needs_prime; /* if set, the modulus stops only on primes; it names the kind */
  gboolean collapses;      /* a movie pauses where the swept field is a power of a prime modulus */
  const char *swept_field; /* the number that its slider sets and a movie counts up to, or NULL */
  const char *moment_name; /* names a value of that field: "Step %s"; to be translated */
  const char *sweep_name, *strip_name; /* of its movie and its panels; to be translated */

  /* Its pattern, to which the shared `erasures`, `lights` and `region` are then applied. NULL only
   * if cancelled. */
  EvoPattern *(*build) (const EvoScene *scene, EvoProgress *progress);

  /* All the rest are optional. */

  /* Always quick. */
  gboolean (*validate) (const EvoScene *scene, GError **error);
  /* Whether build() takes time for this scene. If it ever does, outline() gives a quick pattern
   * with the same bounds and scale. */
  gboolean (*builds_slowly) (const EvoScene *scene);
  EvoPattern *(*outline) (const EvoScene *scene);

  /* These two take the place of evo_erasure_new() and evo_lights_new(). */
  EvoPattern *(*erase) (const EvoScene *scene, GError **error);
  EvoPattern *(*build_lights) (const EvoScene *scene, EvoPattern *clicks);
  /* Builds the clicks from those of the scene whose swept field is one less. NULL if build() should
   * be used instead. */
  EvoPattern *(*build_next) (const EvoScene *scene, EvoPattern *previous);
  /* Checks clicks that are too many to count. NULL if no identity applies. */
  EvoCheck *(*check_by_identity) (const EvoScene *scene, EvoProgress *progress);

  /* Of an infinite pattern that is 0 but for a part: that part, or else an empty rectangle. */
  void (*get_extent) (const EvoScene *scene, EvoRect *extent);
  /* The ways in which the cells of a rectangle repeat, or in which its edges are joined. */
  EvoWrap (*get_period) (const EvoScene *scene, EvoRect *period);
  /* The value of the swept field, for a kind in which that field may be left unset. */
  void (*get_moment) (const EvoScene *scene, fmpz *number);
  /* Adds what is drawn besides the cells, such as tiles or hints. */
  void (*add_overlays) (const EvoScene *scene, EvoView *view, EvoProgress *progress);
  /* Whether add_overlays() gives it tiles of their own shapes and places, which cannot be turned.
   */
  gboolean (*has_tiling) (const EvoScene *scene);
  /* Refuses a figure whose view would take too long to draw. */
  gboolean (*check_view) (const EvoScene *scene, const EvoView *view, GError **error);
  /* For a zoom that loops. Gives the scene so many levels, and finds the cell of the seed about
   * which each level is the last one enlarged by the modulus. FALSE if there is none. */
  gboolean (*prepare_loop) (EvoScene *scene, unsigned levels, EvoPoint *tip);
  /* Completes the name for a file, which has the kind and the modulus so far. */
  void (*name_file) (const EvoScene *scene, GString *name);

  /* The board whose moves its clicks make, if they are not just the stencil's. A kind that has
   * this has has_tiling() too. */
  const EvoBoard *(*get_board) (const EvoScene *scene);

  /* Finds what is true of the scene, in place of evo_findings_find_plainly(). */
  void (*find) (EvoFindings *findings, EvoProgress *progress);
  /* A sentence for `check`, if clicking the whole pattern may not be what the user expects. */
  char *(*explain_check) (const EvoScene *scene);
  /* The rule that gives a cell its value, as a sentence; or NULL if there is no one rule. */
  char *(*explain_cell) (const EvoScene *scene, const EvoPoint *cell, EvoCell value);
  /* For a kind that is played on: a count that a lesson's goal names, or "painted" for what the
   * user has added to a light. `cell` is the one pointed at, or NULL. −1 if there is no such count.
   */
  int64_t (*measure) (const EvoScene *scene, const char *name, const EvoPoint *cell);
  /* Whether the first field of `scene` differs from that of `start` only by the user's clicks. */
  gboolean (*is_same_game) (const EvoScene *scene, const EvoScene *start);

  /* Writes the members that a web page's viewer needs to play the scene; data/web/viewer.js has
   * their types. FALSE if the viewer cannot play it, and then the page shows a picture. */
  gboolean (*describe_live) (const EvoScene *scene, EvoJson *json);
  /* For a worksheet of a kind that holds a board. Turns the scene into its answer, and returns the
   * task in words; or refuses. */
  char *(*pose) (EvoScene *scene, GError **error);

  /* Changes what evo_sweep_init() has set. `view` shows the scene, or is NULL. */
  void (*fit_sweep) (const EvoScene *scene, const EvoView *view, EvoSweep *sweep);
  /* Draws a small diagram beside the slider, whose knob is at `place`, from 0 to 1. */
  void (*draw_sweep) (cairo_t *cr, double place, EvoColour ink, double width, double height);

  /* Turns a zeroed scene into the one that the window first shows for this kind. */
  void (*begin) (EvoScene *scene);
  /* Adjusts a scene that the user has just changed to this kind. */
  void (*enter) (EvoScene *scene);
  /* After an edit that made `scene` of `before`, brings the other parameters into line: a new prime
   * needs a new point of the curve. It may take time only if the modulus or stencil has changed. */
  void (*repair) (EvoScene *scene, const EvoScene *before);
  gboolean repairs_slowly; /* so it runs in a worker after such a change */
} EvoKind;
