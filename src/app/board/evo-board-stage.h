/* The live board on the screen: its clicks and its lights, side by side or overlaid, with the
 * tools that change them. */
#pragma once

#include "app/board/evo-lay-panel.h"
#include "app/canvas/evo-canvas.h"

#define EVO_TYPE_BOARD_STAGE (evo_board_stage_get_type ())
G_DECLARE_FINAL_TYPE (EvoBoardStage, evo_board_stage, EVO, BOARD_STAGE, GtkBox)

typedef enum { EVO_TOOL_CLICK, EVO_TOOL_PAINT, EVO_TOOL_STAMP } EvoTool;

/* The stamp comes from `lay`. "stamped" is emitted after each use of it. "traced" (EvoRecognition
 * *) is emitted for each scene: with NULL, unless a step of the fractal has been traced to its end.
 */
void evo_board_stage_attach (EvoBoardStage *self, EvoLayPanel *lay);

void evo_board_stage_show (EvoBoardStage *self, const EvoScene *scene, gboolean reframed);
void evo_board_stage_set_tool (EvoBoardStage *self, EvoTool tool);

EvoCanvas *evo_board_stage_get_clicks (EvoBoardStage *self);
EvoCanvas *evo_board_stage_get_lights (EvoBoardStage *self);
