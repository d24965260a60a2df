#include "app/widgets/evo-turn-row.h"

#include "app/page/evo-page.h"
#include "report/evo-report.h"
#include "scene/evo-settle.h"

struct _EvoTurnRow {
  AdwActionRow parent;
};

G_DEFINE_FINAL_TYPE (EvoTurnRow, evo_turn_row, ADW_TYPE_ACTION_ROW)

static void show (EvoTurnRow *self, const EvoScene *scene) {
  g_autoptr (GError) refusal = NULL;
  evo_scene_actions_enable_toggle (evo_page_get_actions (self), "turn",
                                   evo_scene_allows (scene, "turn", EVO_OUTLET_SCENE, &refusal));
  g_autofree char *reason = refusal != NULL ? evo_describe_error (refusal) : NULL;
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self),
                               reason != NULL ? reason : _ ("A diamond then fills a square"));
}

static void evo_turn_row_class_init (EvoTurnRowClass *class) {
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (class),
                                               EVO_RESOURCE ("widgets/turn-row.ui"));
}

static void evo_turn_row_init (EvoTurnRow *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_page_watch (GTK_WIDGET (self), G_CALLBACK (show));
}
