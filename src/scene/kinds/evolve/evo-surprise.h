/* Evolutions at random, in looks that suit them. */
#pragma once

#include "scene/evo-scene.h"

EvoScene *evo_surprise_new (GRand *random);
