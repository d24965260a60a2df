/* A scene says what is shown: which pattern or board, in which colours, and from where. It is the
 * fields that all kinds share, and the parameters of one kind.
 *
 * A scene may be changed until it is shared, and never after; then any thread may read it. To edit
 * one, copy it, which is cheap. */
#pragma once

#include "compute/evolution/evo-recurrence.h"
#include "render/colour/evo-colouring.h"
#include "scene/evo-chart.h"

#define EVO_MAX_CHARTED_PRIME 100000
#define EVO_MAX_FRAMES 100000
#define EVO_MM (1 / 25.4) /* in inches */

/* How the cells of the hex stencil are drawn. The default is hexagons, except in a PNG at a given
 * scale. */
typedef enum { EVO_CELLS_DEFAULT, EVO_CELLS_SQUARE, EVO_CELLS_HEXAGON } EvoCellShape;

typedef struct {
  int width, height;
} EvoImageSize;

/* In inches. All 0 for none. */
typedef struct {
  double width, height;
} EvoPaper;

/* How a scene is exported. A member that is 0 gets a suitable default. */
typedef struct {
  unsigned scale;
  EvoImageSize size; /* if the scene has a camera, the size of that camera's view */
  EvoCellShape shape;
  EvoFigureStyle style;
  gboolean legend;
  double dpi;
  double inches; /* the width on paper */
  EvoPaper page;
  double margin;     /* of the page; see evo_margin_type */
  gboolean no_scene; /* a PNG does not carry its scene */
  gboolean tex;      /* in TikZ, the caption and the labels are TeX */
} EvoImage;

typedef enum {
  EVO_MOVIE_DEFAULT,
  /* A frame for each value of the kind's swept field, up to the scene's. The two differ in pace. */
  EVO_MOVIE_OF_STEPS,
  EVO_MOVIE_OF_POWER,
  /* From the whole pattern to the scene's camera or region. With neither, it goes on until the
   * picture is the same again, so the movie loops. */
  EVO_MOVIE_OF_ZOOM,
  EVO_MOVIE_OF_TIP,  /* such a loop, into a tip of the pattern */
  EVO_MOVIE_OF_PLAY, /* the clicks, made one by one beside their lights */
} EvoMovieKind;

/* How a scene is filmed. A member that is 0 gets a suitable default. */
typedef struct {
  EvoMovieKind kind;
  unsigned fps;
  unsigned frames; /* of a zoom, or of each of its loops */
  unsigned loops;
  double seconds; /* of it all */
  double hold;    /* in seconds, on each collapse and at the end */
  gboolean labelled;
} EvoMovie;

typedef struct {
  gboolean given;
  fmpz number;
} EvoStart;

/* A real number for which 0 is a value, and not the default. */
typedef struct {
  gboolean given;
  double value;
} EvoOptional;

typedef enum { EVO_BESIDE_NOTHING, EVO_BESIDE_LIGHTS } EvoBeside;

struct EvoScene {
  EvoOwners owners;
  const EvoKind *kind;
  void *parameters;
  const EvoChart *chart; /* NULL for the cells */

  EvoCell modulus;
  EvoStencil stencil;
  /* These three are applied to the kind's pattern, in this order. */
  unsigned erasures;
  gboolean lights;
  EvoRect region; /* empty for the whole pattern */

  gboolean is_signed; /* values are printed and labelled as the nearest to 0 */
  unsigned bound;     /* how far a chart goes; 0 for its default */
  EvoColouring colouring;
  EvoStyle style; /* like many fields, it may be idle; see evo-settle.h */
  EvoOptional grain, light;
  gboolean holes;
  gboolean turned;
  gboolean average, smooth, diamonds;
  gboolean both;     /* the lights are drawn over the clicks */
  EvoCamera *camera; /* NULL to show the region */
  EvoImage image;
  EvoMovie movie;
  EvoSpot *toward; /* where a loop is to go, or NULL */
  /* For a figure of several panels. */
  EvoBeside beside;
  EvoStart from; /* the first step or power, of a movie too */
  unsigned across;
  gboolean equal;
  char *caption, *title, *note;
};

extern const EvoField evo_shared_fields[];
extern const size_t evo_shared_field_count;

/* Every other field is zeroed. */
EvoScene *evo_scene_new (const EvoKind *kind, EvoCell modulus);
EvoScene *evo_scene_copy (const EvoScene *self);
EvoScene *evo_scene_ref (const EvoScene *self);
void evo_scene_unref (EvoScene *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoScene, evo_scene_unref)

/* Makes `*slot` a reference to the scene, and lets go of what it held. Either may be NULL. */
void evo_scene_replace (EvoScene **slot, const EvoScene *scene);

/* Makes `self` a copy of `other`. */
void evo_scene_assign (EvoScene *self, const EvoScene *other);
gboolean evo_scene_equal (const EvoScene *self, const EvoScene *other);

/* Compares one field, which both scenes must have. */
gboolean evo_scene_equal_in (const EvoScene *self, const EvoScene *other, const EvoField *field);

/* Zeroes the parameters for the new kind, except the fields that both kinds mark as `carried`. */
void evo_scene_set_kind (EvoScene *self, const EvoKind *kind);

/* The scene's parameters, or NULL if it is of another kind. */
static inline void *evo_scene_as (const EvoScene *self, const EvoKind *kind) {
  return self->kind == kind ? self->parameters : NULL;
}

/* Visits the shared fields, and then those of the scene's kind. */
#define EVO_FOR_EACH_FIELD(field, scene)                                                           \
  for (const EvoField *(field) = evo_shared_fields; (field) != NULL;                               \
       (field) = evo_scene_next_field (scene, field))

const EvoField *evo_scene_next_field (const EvoScene *self, const EvoField *field);

/* The field of that name, and the address of its value. NULL if the scene has no such field. */
const EvoField *evo_scene_find_field (const EvoScene *self, const char *name);
void *evo_scene_find_value (const EvoScene *self, const char *name);

/* The address of a field's value. The field must be one of this scene's. */
void *evo_scene_get_value (const EvoScene *self, const EvoField *field);

/* Whether the value is that of a zeroed scene. It takes no account of the field's `fallback`. */
gboolean evo_scene_has_default (const EvoScene *self, const EvoField *field);

/* A field's value as the text of a scene file. Not for a type that has several keys. */
char *evo_scene_get_text (const EvoScene *self, const EvoField *field);
gboolean evo_scene_set_text (EvoScene *self, const EvoField *field, const char *text,
                             GError **error);

/* The scene must have the named field, and its text must be a whole number. A number that is set
 * must lie in the field's range. */
void evo_scene_get_number (const EvoScene *self, const char *name, fmpz *number);
void evo_scene_set_number (EvoScene *self, const char *name, const fmpz *number);

/* The framing is where it is seen from: the region, the camera, and the image's size or scale. */
void evo_scene_copy_framing (EvoScene *self, const EvoScene *other);
gboolean evo_scene_equal_but_for_framing (const EvoScene *self, const EvoScene *other);

/* Takes the camera and the size of a view; or, for NULL, forgets them. */
void evo_scene_set_view (EvoScene *self, const EvoView *view);

/* Resizes the scene's image. A camera keeps showing the same cells. */
void evo_scene_set_size (EvoScene *self, int width, int height);

/* The room that the image is given: in pixels, or on a page in hundredths of an inch. Empty if the
 * pattern decides its shape. */
EvoImageSize evo_image_get_frame (const EvoImage *self);
double evo_image_get_margin (const EvoImage *self); /* of its page, in inches */

/* About how many cells it holds in memory. */
uint64_t evo_scene_count_cells (const EvoScene *self);

/* EVO_WRAP_NONE, unless what it shows repeats or has its edges joined. */
EvoWrap evo_scene_get_period (const EvoScene *self, EvoRect *period);

/* The number that is printed for a value. */
static inline int evo_scene_get_label (const EvoScene *self, EvoCell value) {
  return evo_cell_get_label (value, self->modulus, self->is_signed);
}

/* The page of the window that shows it. */
EvoPageId evo_scene_get_page (const EvoScene *self);

/* The value of its swept field, which it must have; and that in words, as "Step 3". */
void evo_scene_get_moment (const EvoScene *self, fmpz *number);
char *evo_scene_name_moment (const EvoScene *self);
