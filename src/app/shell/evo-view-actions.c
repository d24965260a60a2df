#include "app/shell/evo-view-actions.h"

#include "app/canvas/evo-navigation.h"

static void zoom (GSimpleAction *action, GVariant *direction, void *pages) {
  evo_canvas_zoom (evo_pages_get_canvas (pages), g_variant_get_int32 (direction) * EVO_ZOOM_STEP);
}

static void fit (GSimpleAction *action, GVariant *unused, void *pages) {
  evo_canvas_fit (evo_pages_get_canvas (pages));
}

static void one_to_one (GSimpleAction *action, GVariant *unused, void *pages) {
  evo_canvas_zoom_to_pixels (evo_pages_get_canvas (pages));
}

static void ask_for_cell (GSimpleAction *action, GVariant *unused, void *pages) {
  evo_view_controls_ask_for_cell (evo_page_get_controls (evo_pages_get_shown (pages)));
}

static void go_to (GSimpleAction *action, GVariant *place, void *pages) {
  g_auto (EvoPoint) cell = {0};
  if (evo_point_parse (g_variant_get_string (place, NULL), &cell, NULL)) {
    evo_canvas_go_to (evo_pages_get_canvas (pages), &cell);
    gtk_widget_grab_focus (GTK_WIDGET (evo_pages_get_canvas (pages)));
  }
}

static void copy_cell (GSimpleAction *action, GVariant *unused, void *pages) {
  GtkWidget *canvas = GTK_WIDGET (evo_pages_get_canvas (pages));
  g_auto (EvoPoint) cell = {0};
  if (!evo_canvas_get_pointed_cell (EVO_CANVAS (canvas), &cell)) {
    evo_ui_notify (canvas, _ ("Point at a cell first"));
    return;
  }
  g_autofree char *text = evo_point_to_string (&cell);
  evo_ui_copy_text (canvas, text, _ ("Copied x and y, with every digit"));
}

static void zoom_to_cells (GSimpleAction *action, GVariant *unused, void *pages) {
  evo_page_dive (evo_pages_get_shown (pages), EVO_DIVE_ARRIVE);
}

static void set_diving (GSimpleAction *action, GVariant *diving, void *pages) {
  if (g_variant_get_boolean (diving))
    evo_page_dive (evo_pages_get_shown (pages), EVO_DIVE_CRUISE);
  else
    evo_page_stop_dive (evo_pages_get_shown (pages));
}

static void on_diving_changed (GSimpleAction *action, GParamSpec *spec, EvoPage *page) {
  g_simple_action_set_state (action, g_variant_new_boolean (evo_page_is_diving (page)));
}

void evo_view_actions_add (GtkApplicationWindow *window, EvoPages *pages) {
  static const GActionEntry entries[] = {
      {"zoom", zoom, .parameter_type = "i"},
      {"fit", .activate = fit},
      {"one-to-one", .activate = one_to_one},
      {"zoom-to-cells", .activate = zoom_to_cells},
      {"ask-for-cell", .activate = ask_for_cell},
      {"go-to", go_to, .parameter_type = "s"},
      {"copy-cell", .activate = copy_cell},
      {"dive", .state = "false", .change_state = set_diving},
      {"rulers", .state = "false"},
      {"selecting", .state = "false"}, /* whether a plain drag selects, rather than pans */
  };
  g_action_map_add_action_entries (G_ACTION_MAP (window), entries, G_N_ELEMENTS (entries), pages);
  g_signal_group_connect_object (pages->on_show, "notify::diving", G_CALLBACK (on_diving_changed),
                                 evo_ui_find_action (window, "dive"), G_CONNECT_SWAPPED);
}
