/* Scenes as text, alone or inside a PNG. docs/formats.md describes the keys. Reading and writing
 * take time in proportion to a scene's cells. */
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

/* Whether it is meant as a scene: a text that starts like one, or a PNG that carries one. */
gboolean evo_is_scene (GBytes *bytes);

/* Each gives a valid scene, or NULL. */
EvoScene *evo_scene_read_bytes (GBytes *bytes, GError **error);

/* Its messages start with the file's name. "-" is standard input. */
EvoScene *evo_scene_read_file (const char *path, GError **error);
