/* A scene as a command for the shell. */
#pragma once

#include "scene/evo-scene.h"

/* An `evolights-cli export` that is accepted, and draws the scene. Where options cannot say it all,
 * the command carries the scene's text. NULL if that is too long. It takes as long as making the
 * scene's figure does. */
char *evo_scene_to_command (const EvoScene *self);
