#include "app/evolve/evo-rule-card.h"

#include "app/base/evo-theme.h"
#include "app/canvas/evo-navigation.h"
#include "app/page/evo-page.h"
#include "compute/puzzle/evo-puzzle.h"
#include "render/figure/evo-legend.h"
#include "report/evo-report.h"
#include "scene/evo-look.h"

#define SIDE 3

struct _EvoRuleCard {
  GtkBox parent;
  EvoCanvas *rule_board;
  GtkWidget *of_colours;
  GtkDrawingArea *key;
  EvoPalette *palette; /* of the big picture */
  EvoPuzzle game;
  EvoTiling *tiling;
};

G_DEFINE_FINAL_TYPE (EvoRuleCard, evo_rule_card, GTK_TYPE_BOX)

/* With each new number of colours, it starts from one click in the middle. */
static void show (EvoRuleCard *self, const EvoScene *scene) {
  const EvoBoard *board = &self->tiling->board;
  if (self->game.modulus != scene->modulus) {
    g_autoptr (EvoGrid) dark = evo_board_new_state (board, EVO_GOAL_OFF);
    evo_puzzle_begin (&self->game, board, scene->modulus, dark, NULL);
    evo_puzzle_press (&self->game, SIDE * SIDE / 2, 1);
  }
  g_autoptr (EvoPattern) lights = evo_grid_to_pattern (self->game.state, scene->modulus);
  g_autoptr (EvoPalette) palette = evo_theme_get_legend (&scene->colouring, scene->modulus, 0);
  g_autofree char *rows = evo_describe_rows (lights, evo_pattern_get_bounds (lights));
  /* It keeps its room, so that the styles stay under the pointer. */
  gtk_widget_set_opacity (self->of_colours,
                          !scene->lights && evo_scene_get_style (scene) == EVO_STYLE_CELLS);
  g_clear_pointer (&self->palette, evo_palette_unref);
  self->palette = evo_palette_ref (palette);
  gtk_widget_queue_draw (GTK_WIDGET (self->key));
  evo_canvas_set_content (self->rule_board, &(EvoView){lights, palette, .tiling = self->tiling});
  evo_ui_set_accessible_description (self->rule_board, rows);
}

static void draw_key (GtkDrawingArea *area, cairo_t *cr, int width, int height, void *data) {
  const EvoRuleCard *self = data;
  if (self->palette != NULL)
    evo_legend_draw (cr, self->palette, width, height);
}

static void on_press (const EvoPoint *at, int times, void *owner) {
  EvoRuleCard *self = owner;
  size_t cell = 0;
  if (!evo_board_find_cell (&self->game.board, at, &cell))
    return;
  evo_puzzle_press (&self->game, cell, times);
  show (self, evo_page_get_scene (self));
}

static void evo_rule_card_finalize (GObject *object) {
  evo_puzzle_clear (&EVO_RULE_CARD (object)->game);
  g_clear_pointer (&EVO_RULE_CARD (object)->palette, evo_palette_unref);
  evo_tiling_unref (EVO_RULE_CARD (object)->tiling);
  G_OBJECT_CLASS (evo_rule_card_parent_class)->finalize (object);
}

static void evo_rule_card_class_init (EvoRuleCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_rule_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("evolve/rule-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoRuleCard, rule_board);
  gtk_widget_class_bind_template_child (widget_class, EvoRuleCard, of_colours);
  gtk_widget_class_bind_template_child (widget_class, EvoRuleCard, key);
}

static void evo_rule_card_init (EvoRuleCard *self) {
  self->tiling = evo_tiling_get (&(EvoBoard){SIDE, SIDE, .stencil = *EVO_PLUS});
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->key, draw_key, self, NULL);
  evo_navigation_attach_fixed (self->rule_board, on_press, self);
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
