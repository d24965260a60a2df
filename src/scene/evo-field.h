/* A field is one value of a scene, described once. The description gives its option and help, its
 * key in a file, its place in a copied command, its row in the window, and how it is copied and
 * compared. */
#pragma once

#include "io/options/evo-read-options.h"
#include "scene/evo-codec.h"

#include <string.h>

#define EVO_FIELD_SEPARATOR ";"

typedef struct EvoScene EvoScene;
typedef struct EvoField EvoField;

/* Where the text of a value comes from. */
typedef struct {
  const EvoScene *scene;   /* with the fields that were read before this one */
  const char *what;        /* how a message names the value */
  EvoReadOptions *options; /* for an option, whose text may name a file; NULL for a key */
} EvoFieldSource;

/* A value of any type may be all zeros, and then it owns nothing. */
typedef struct {
  size_t size;
  /* These two are optional for a value that is just its bytes. */
  void (*set) (void *value, const void *other);
  gboolean (*equal) (const void *value, const void *other);

  gboolean (*read) (const EvoField *field, void *value, const char *text,
                    const EvoFieldSource *source, GError **error);
  /* May return NULL for an option, if none can give this value. */
  char *(*write) (const EvoField *field, const void *value, gboolean as_option);

  /* Optional: reads and writes a value that has several keys in a file, in place of read() and
   * write(). */
  void (*exchange) (EvoCodec *codec, void *value, const EvoScene *scene);
  /* Optional: about how many cells the value holds. */
  uint64_t (*count_cells) (const void *value);
} EvoFieldType;

/* Which commands offer a field's option. */
typedef enum {
  EVO_USE_PATTERN, /* all that take a pattern */
  EVO_USE_PICTURE, /* export, movie and the window */
  EVO_USE_FIGURE,  /* export */
  EVO_USE_MOVIE,   /* movie */
} EvoFieldUse;

/* What is made of a scene, which decides what its fields can do. */
typedef enum {
  EVO_OUTLET_CELLS = 1 << 0, /* they are printed or counted */
  EVO_OUTLET_CHECK = 1 << 1, /* they are clicked */
  EVO_OUTLET_SCENE = 1 << 2, /* the window, or a scene file */
  EVO_OUTLET_PNG = 1 << 3,
  EVO_OUTLET_VECTOR = 1 << 4, /* SVG, PDF or TikZ */
  EVO_OUTLET_PANEL = 1 << 5,  /* of a figure of several scenes */
  EVO_OUTLET_MOVIE = 1 << 6,  /* of any kind but the next two */
  EVO_OUTLET_TIP = 1 << 7,
  EVO_OUTLET_PLAY = 1 << 8,
} EvoOutlet;

#define EVO_OUTLET_FIGURES (EVO_OUTLET_PNG | EVO_OUTLET_VECTOR | EVO_OUTLET_PANEL)
#define EVO_OUTLET_MOVIES (EVO_OUTLET_MOVIE | EVO_OUTLET_TIP | EVO_OUTLET_PLAY)

/* The row by which the window edits a field. */
typedef enum {
  EVO_CONTROL_NONE,
  EVO_CONTROL_SWITCH,          /* for a flag */
  EVO_CONTROL_INVERTED_SWITCH, /* for a flag that leaves something out */
  EVO_CONTROL_CHOICE,
  EVO_CONTROL_NUMBER, /* for a count, a real or a length */
  EVO_CONTROL_SLIDER, /* for the grain or the light, from 0 to `most` */
  EVO_CONTROL_TEXT,
  EVO_CONTROL_COLOUR, /* for a number that is reduced by the modulus, and is then not 0 */
  EVO_CONTROL_GRID,
  EVO_CONTROL_ROWS, /* for a grid whose columns are fixed, and that has up to `most` rows */
} EvoControl;

/* A table of fields ends with an entry whose name is NULL. */
struct EvoField {
  const char *name; /* of its option, and unless `key` is set of its key */
  const EvoFieldType *type;
  size_t offset;
  const char *group, *key; /* the group is [Pattern] unless it is set */

  const char *help;     /* to be translated. Without it there is no option */
  const char *argument; /* "N", for the help */
  char letter;          /* of its short option, if it has one */
  EvoFieldUse use;

  double least, most;         /* of a count or a real; for a text, `most` is its bytes */
  const char *const *choices; /* ending with NULL */

  /* Optional, for kinds that share the option which chooses them: whether this text is for this
   * one. */
  gboolean (*claims) (const char *text);
  gboolean chooses_kind; /* giving its option makes the scene one of this kind */
  gboolean repeats;      /* its option may be given again; EVO_FIELD_SEPARATOR joins the texts */
  gboolean carried;      /* it is kept when the kind changes to one that has it too */
  gboolean hidden;       /* it has no effect on this kind, and is only there to be carried */
  /* The text of its default, if that is not zero. Such a field is always written. */
  const char *fallback;

  /* In the window. The texts are to be translated. A swept field has a slider, and needs no
   * control; its hint tells what Play does. */
  EvoControl control;
  gboolean is_detail; /* its row stands inside that of the grid before it */
  const char *label, *hint;
  const char *const *choice_labels;

  /* Where it acts; ask evo_scene_field_acts(), which weighs these three. */
  unsigned idle_in;      /* the outlets that have no use for it */
  gboolean of_any_chart; /* otherwise it acts only on the charts that list it */
  /* Optional: refuses a scene in which the field would do nothing. If the field has its default,
   * it says whether any other value could act. */
  gboolean (*acts) (const EvoScene *scene, EvoOutlet outlet, GError **why);
};

static inline void evo_field_set (const EvoField *self, void *value, const void *other) {
  if (self->type->set != NULL)
    self->type->set (value, other);
  else
    memmove (value, other, self->type->size);
}

static inline gboolean evo_field_equal (const EvoField *self, const void *value,
                                        const void *other) {
  return self->type->equal != NULL ? self->type->equal (value, other)
                                   : memcmp (value, other, self->type->size) == 0;
}

static inline void evo_field_clear (const EvoField *self, void *value) {
  g_autofree void *zeros = g_malloc0 (self->type->size);
  evo_field_set (self, value, zeros);
}
