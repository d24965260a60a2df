/* A collection is a folder of scene files, in the order that its EVO_ORDER_FILE gives, and then
 * in the order of their names. Immutable.
 *
 * Those that come with the program have a guide beside the scenes, which docs/learning.md
 * describes. Their words are translated, and are kept out of the scenes: they are true only of a
 * scene as it came, and so must not be edited or saved with it. */
#pragma once

#include "scene/evo-scene.h"

#include <gio/gio.h>

#define EVO_ORDER_FILE "order.ini"

typedef struct {
  char *name;      /* of its file */
  GBytes *bytes;   /* of its file; NULL if that cannot be read */
  EvoScene *scene; /* NULL if the file is no scene, and then the note says why */
  char *title;
  char *note; /* or NULL */

  /* From the guide. Any may be NULL. */
  char *section; /* the heading of a section that starts here */
  char *task;
  GStrv goal;
  GStrv controls;                  /* the only ones that the page shows with it */
  int lesson;                      /* that the gallery opens in its place, from 1; or 0 */
  gboolean headline_waits;         /* until the task is done */
  GStrv free_fields, fixed_fields; /* see evo_entry_is_true_of() */
} EvoEntry;

typedef struct EvoCollection EvoCollection;

struct EvoCollection {
  EvoOwners owners;
  gboolean has_guide;
  char *name;             /* of its folder, if it is in a series; or NULL */
  char *title, *summary;  /* from the guide, or the name that the user gave it; or NULL */
  size_t cover;           /* the entry that stands for it in a list */
  EvoCollection *sequel;  /* in a series, or NULL */
  EvoCollection *prequel; /* not owned; NULL too once the start of the series is freed */
  size_t count;
  EvoEntry entries[];
};

/* The names of the scene files in a folder, in order. One that is missing has none. */
GStrv evo_collection_list (GFile *folder);

/* The names in the folder's EVO_ORDER_FILE, of which some may be gone. NULL if it has no such file
 * that this version can read. */
GStrv evo_collection_read_order (GFile *folder);
GBytes *evo_collection_write_order (char *const *names);

/* Both take time in proportion to the scenes' cells. The second is for a user's scenes, which keep
 * their words. */
EvoCollection *evo_collection_read_guided (GFile *folder);
EvoCollection *evo_collection_read_own (GFile *folder);

/* Reads each folder within one as a guided collection, and returns the first. */
EvoCollection *evo_collection_read_series (GFile *folder);

EvoCollection *evo_collection_ref (EvoCollection *self);
void evo_collection_unref (EvoCollection *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoCollection, evo_collection_unref)

/* Whether a guided entry's note is still true of an edited scene. A change to the look keeps it
 * true, unless the field is in `fixed_fields`. Any other change makes it false, unless the field is
 * in `free_fields`. */
gboolean evo_entry_is_true_of (const EvoEntry *self, const EvoScene *scene);
