/* What game is played: its board, goal and position, or else its code. */
#pragma once

#include "app/base/evo-ui.h"
#include "compute/puzzle/evo-answer.h"
#include "render/view/evo-tiling.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_GAME_SETUP (evo_game_setup_get_type ())
G_DECLARE_FINAL_TYPE (EvoGameSetup, evo_game_setup, EVO, GAME_SETUP, GtkBox)

void evo_game_setup_show (EvoGameSetup *self, const EvoScene *scene);

/* The tiling is NULL for a large board. */
void evo_game_setup_show_goal (EvoGameSetup *self, const EvoAnswer *answer, EvoTiling *tiling);

void evo_game_setup_show_problem (EvoGameSetup *self, const GError *error);

/* A new game on the same board. */
void evo_game_setup_deal (EvoGameSetup *self);

/* Whether a click is to change just one light. */
GtkSwitch *evo_game_setup_get_paint_switch (EvoGameSetup *self);

/* The controls for painting a position and choosing a goal, which have a pane of their own. */
GtkWidget *evo_game_setup_get_own_position (EvoGameSetup *self);
