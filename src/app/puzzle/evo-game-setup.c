#include "app/puzzle/evo-game-setup.h"

#include "app/base/evo-theme.h"
#include "app/page/evo-page.h"
#include "app/widgets/evo-board-chooser.h"
#include "io/options/evo-board-name.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"

#define THUMBNAIL 72
#define GOAL_HERE (EVO_GOAL_ON_BUT_CENTRE + 1)

struct _EvoGameSetup {
  GtkBox parent;
  EvoBoardChooser *chooser;
  GtkWidget *own_position;
  AdwComboRow *difficulty;
  GtkDropDown *goal;
  GtkSwitch *paint_tool;
  GtkEditable *code;
  GtkLabel *problem;
  GtkBox *goal_row;

  EvoCanvas *goal_picture;
};

G_DEFINE_FINAL_TYPE (EvoGameSetup, evo_game_setup, GTK_TYPE_BOX)

static const EvoBoard *board_of (EvoGameSetup *self) {
  return &evo_scene_get_puzzle (evo_page_get_scene (self))->board;
}

static void deal_on (EvoGameSetup *self, const EvoBoard *board, EvoCell modulus) {
  evo_edit_deal (
      evo_page_stop_for_edit (self), board, modulus,
      evo_deal_at_random ((EvoDifficulty) adw_combo_row_get_selected (self->difficulty)));
}

void evo_game_setup_deal (EvoGameSetup *self) {
  deal_on (self, board_of (self), 0);
}

static void on_board_chosen (EvoGameSetup *self, const EvoBoardChoice *choice) {
  deal_on (self, choice->board, choice->modulus);
}

static void on_code_entered (EvoGameSetup *self) {
  g_auto (EvoBoard) board = {0};
  g_autoptr (GError) error = NULL;
  EvoCell modulus = 0;
  EvoDeal deal = {0};
  evo_board_set (&board, board_of (self));
  if (evo_game_code_parse (gtk_editable_get_text (self->code), &board, &modulus, &deal, &error))
    evo_edit_deal (evo_page_stop_for_edit (self), &board, modulus, deal);
  evo_ui_show_error (self->problem, error);
}

static void on_goal_chosen (EvoGameSetup *self) {
  const guint goal = gtk_drop_down_get_selected (self->goal);
  if (goal == GOAL_HERE)
    evo_edit_make_lights_the_goal (evo_page_stop_for_edit (self));
  else
    evo_edit_set_goal (evo_page_stop_for_edit (self), (EvoGoal) goal);
}

static void on_all_on (EvoGameSetup *self) {
  evo_edit_fill_lights (evo_page_stop_for_edit (self), EVO_GOAL_ON);
}

static void on_all_off (EvoGameSetup *self) {
  evo_edit_fill_lights (evo_page_stop_for_edit (self), EVO_GOAL_OFF);
}

void evo_game_setup_show (EvoGameSetup *self, const EvoScene *scene) {
  const EvoGame *game = &evo_scene_as_puzzle (scene)->game;
  const EvoPuzzle *puzzle = &game->puzzle;
  const gboolean is_dealt = puzzle->dealt != NULL;
  g_autofree char *code =
      is_dealt ? evo_game_code_write (&puzzle->board, puzzle->modulus, game->deal) : NULL;
  evo_board_chooser_show (self->chooser, &puzzle->board, puzzle->modulus);
  if (is_dealt)
    evo_ui_show (self->difficulty, self, "selected", game->deal.difficulty, NULL);
  gtk_editable_set_text (self->code, is_dealt ? code : "");
  evo_ui_show_text (self->problem, NULL);
}

void evo_game_setup_show_goal (EvoGameSetup *self, const EvoAnswer *answer, EvoTiling *tiling) {
  const EvoPuzzle *puzzle = &answer->solution->puzzle;
  g_autoptr (EvoPattern) goal = evo_grid_to_pattern (puzzle->goal, puzzle->modulus);
  g_autoptr (EvoPalette) palette =
      evo_theme_get_palette (&evo_page_get_scene (self)->colouring, puzzle->modulus, 0);
  evo_ui_show (self->goal, self, "selected",
               answer->has_usual_goal ? (guint) puzzle->board.goal : GOAL_HERE, NULL);
  evo_canvas_set_content (self->goal_picture, &(EvoView){goal, palette, .tiling = tiling});
}

void evo_game_setup_show_problem (EvoGameSetup *self, const GError *error) {
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    evo_ui_show_error (self->problem, error);
  else
    evo_ui_notify_error (GTK_WIDGET (self), error);
}

GtkSwitch *evo_game_setup_get_paint_switch (EvoGameSetup *self) {
  return self->paint_tool;
}

GtkWidget *evo_game_setup_get_own_position (EvoGameSetup *self) {
  return self->own_position;
}

/* With its switch out of sight, painting would look like a broken game. */
static void put_paint_down (EvoGameSetup *self) {
  gtk_switch_set_active (self->paint_tool, FALSE);
}

static void evo_game_setup_class_init (EvoGameSetupClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("puzzle/game-setup.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, chooser);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, own_position);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, difficulty);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, goal);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, paint_tool);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, code);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoGameSetup, goal_row);
  gtk_widget_class_bind_template_callback (widget_class, evo_game_setup_deal);
  gtk_widget_class_bind_template_callback (widget_class, on_board_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_code_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_goal_chosen);
  gtk_widget_class_bind_template_callback (widget_class, put_paint_down);
  gtk_widget_class_bind_template_callback (widget_class, on_all_on);
  gtk_widget_class_bind_template_callback (widget_class, on_all_off);
}

static void evo_game_setup_init (EvoGameSetup *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_ui_set_accessible_name (self->goal, _ ("The Goal"));
  evo_ui_show (self->difficulty, self, "selected", EVO_MEDIUM, NULL);
  self->goal_picture = evo_canvas_new_thumbnail (THUMBNAIL, THUMBNAIL);
  evo_ui_set_tip (GTK_WIDGET (self->goal_picture), _ ("The goal"));
  gtk_box_append (self->goal_row, GTK_WIDGET (self->goal_picture));
}
