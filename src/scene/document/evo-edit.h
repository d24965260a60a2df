/* An edit is a change to a scene, as a function. So it can wait its turn, and then applies to the
 * scene as it is by then. */
#pragma once

#include "scene/evo-scene.h"

typedef struct {
  /* Changes a copy of the page's scene, perhaps on another thread. It may refuse. */
  gboolean (*apply) (EvoScene *scene, const void *data, EvoProgress *progress, GError **error);
  const void *data;
  size_t size;          /* of the data, which the document copies */
  GDestroyNotify clear; /* optional: releases what that copy holds */

  gboolean slow;     /* it may take long enough to be felt, and so runs on a worker */
  gboolean reframes; /* the camera starts afresh */
  gboolean is_whole; /* it gives a whole scene, which is taken as it is */
  gboolean replaces; /* it puts something from elsewhere in the place of the user's work */
  gboolean visits;   /* it opens a scene of a lesson or the gallery; see evo-document.h */

  /* A static string, or NULL. Successive edits with the same key, within one gesture, are undone as
   * one. */
  const char *merge_key;
  /* The edit applies to the scene as it was before the run of edits with its key, and replaces one
   * of them that is still waiting. So no cells are lost when a slider takes the modulus through 2
   * on its way from 6 to 7. */
  gboolean supersedes;
} EvoEdit;

/* For an initialiser: the data of an edit, as a compound literal or a variable. */
#define EVO_EDIT_DATA(...) .data = &(__VA_ARGS__), .size = sizeof (__VA_ARGS__)

/* The scene that an edit makes of another, with the rest brought into line and validated.
 * NULL if it is refused or cancelled. */
EvoScene *evo_edit_apply (const EvoEdit *self, const EvoScene *before, EvoProgress *progress,
                          GError **error);
