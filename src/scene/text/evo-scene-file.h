/* Scenes as text, alone or inside a PNG or a web page. docs/formats.md describes the keys. Reading
 * and writing take time in proportion to a scene's cells. */
#pragma once

#include "scene/evo-scene.h"

/* A file of any version up to this one must open whole: tests/data/stored has a sample of each. */
#define EVO_SCENE_VERSION 2

#define EVO_SCENE_EXTENSION ".evolights"
#define EVO_MAX_CARRIED_SCENE (512 << 10) /* bytes, in a PNG */

/* Refuses only a scene that is too large to read back. */
char *evo_scene_to_text (const EvoScene *self, GError **error);

/* The text for a PNG to carry, with no idle field or names of vertices. NULL if that is too long,
 * or if the scene's image has `no_scene`. */
char *evo_scene_to_carried_text (const EvoScene *self);

/* A name for a file, without an extension: "evo-p3-n6". */
char *evo_scene_suggest_name (const EvoScene *self);

gboolean evo_scene_save (const EvoScene *self, const char *path, GError **error);

/* Whether the bytes are a text that starts like a scene, or a PNG or a page that carries one. */
gboolean evo_is_scene (GBytes *bytes);

/* The scenes of one file, of which only a web page has several. Zero it to start. */
typedef struct {
  char *title; /* or NULL */
  GPtrArray *scenes;
} EvoSceneList;

void evo_scene_list_add (EvoSceneList *self, const EvoScene *scene);
void evo_scene_list_clear (EvoSceneList *self);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoSceneList, evo_scene_list_clear)

/* Starts a refusal with the number of the scene that caused it, if there are several. Returns
 * FALSE. `error` must not be NULL. */
gboolean evo_scene_list_blame (const EvoSceneList *self, guint index, GError **error);

/* Each gives one valid scene or more. The messages of the second start with the file's name. There
 * "-" is standard input, and "class.html#3" is the third scene of a page. */
gboolean evo_scene_list_read (EvoSceneList *self, GBytes *bytes, GError **error);
gboolean evo_scene_list_read_file (EvoSceneList *self, const char *name, GError **error);

/* The first scene of such a list, or NULL. */
EvoScene *evo_scene_read_bytes (GBytes *bytes, GError **error);
EvoScene *evo_scene_read_file (const char *path, GError **error);
