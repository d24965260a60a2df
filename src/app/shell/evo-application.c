#include "app/shell/evo-application.h"

#include "app/base/evo-breakpoint.h"
#include "app/base/evo-busy-bar.h"
#include "app/base/evo-field-row.h"
#include "app/base/evo-slider.h"
#include "app/board/evo-big-clicks.h"
#include "app/board/evo-board-stage.h"
#include "app/canvas/evo-lens.h"
#include "app/canvas/evo-view-facts.h"
#include "app/curve/evo-hasse-view.h"
#include "app/curve/evo-point-counts.h"
#include "app/curve/evo-point-picker.h"
#include "app/curve/evo-superposition.h"
#include "app/evolve/evo-census-panel.h"
#include "app/board/evo-light-placer.h"
#include "app/evolve/evo-rule-card.h"
#include "app/evolve/evo-search-panel.h"
#include "app/widgets/evo-style-picker.h"
#include "app/page/evo-notices.h"
#include "app/page/evo-page.h"
#include "app/puzzle/evo-game-setup.h"
#include "app/puzzle/evo-level-list.h"
#include "app/puzzle/evo-puzzle-stage.h"
#include "app/quiet/evo-nullity-map.h"
#include "app/quiet/evo-quiet-search.h"
#include "app/quiet/evo-why-row.h"
#include "app/shell/evo-main-window.h"
#include "app/widgets/evo-board-chooser.h"
#include "app/widgets/evo-grid-editor.h"
#include "app/widgets/evo-mask-editor.h"
#include "app/widgets/evo-palette-picker.h"
#include "app/widgets/evo-stencil-editor.h"
#include "io/file/evo-system.h"

struct _EvoApplication {
  AdwApplication parent;
  EvoScene *scene;
  gboolean has_pattern;
};

G_DEFINE_FINAL_TYPE (EvoApplication, evo_application, ADW_TYPE_APPLICATION)

static void set_theme (GSimpleAction *action, GVariant *state, void *self) {
  const char *theme = g_variant_get_string (state, NULL);
  AdwColorScheme scheme = ADW_COLOR_SCHEME_DEFAULT;
  if (g_str_equal (theme, "light"))
    scheme = ADW_COLOR_SCHEME_FORCE_LIGHT;
  else if (g_str_equal (theme, "dark"))
    scheme = ADW_COLOR_SCHEME_FORCE_DARK;
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  g_simple_action_set_state (action, state);
}

static void about (GSimpleAction *action, GVariant *unused, void *self) {
  adw_show_about_window (
      gtk_application_get_active_window (self), "application-name", "Evolights", "application-icon",
      EVO_APP_ID, "version", EVO_VERSION, "license-type", GTK_LICENSE_MIT_X11, "comments",
      _ ("Explore the fractals inside the Lights Out puzzle.\n\nThe mathematics is from “Lights "
         "Out Puzzle in p Colors: Evolution of Quiet Patterns”, by Wisdom Boinde, Igor Minevich "
         "and Dipesh Poudel (arXiv:2510.23677)."),
      NULL);
}

static void quit (GSimpleAction *action, GVariant *unused, void *self) {
  for (const GList *link = gtk_application_get_windows (self); link != NULL; link = link->next)
    if (EVO_IS_MAIN_WINDOW (link->data)) {
      gtk_window_close (link->data);
      return;
    }
}

/* Closes every window without asking. The application ends once cancelled work has removed its
 * temporary files. */
static gboolean quit_now (void *unused) {
  GtkApplication *self = GTK_APPLICATION (g_application_get_default ());
  while (gtk_application_get_windows (self) != NULL) {
    GtkWindow *window = gtk_application_get_windows (self)->data;
    if (EVO_IS_MAIN_WINDOW (window))
      evo_document_withdraw_edits (evo_main_window_get_document (EVO_MAIN_WINDOW (window)));
    gtk_window_destroy (window);
  }
  return G_SOURCE_REMOVE;
}

static void quit_soon (void) {
  g_idle_add_full (G_PRIORITY_HIGH, quit_now, NULL, NULL);
}

void evo_application_quit_on_signals (void) {
  evo_signals_catch (quit_soon);
}

static const struct {
  const char *action, *keys[4];
} shortcuts[] = {
    {"app.quit", {"<Control>q", "<Control>w"}},
    {"win.zoom(1)", {"<Control>plus", "<Control>equal", "<Control>KP_Add"}},
    {"win.zoom(-1)", {"<Control>minus", "<Control>KP_Subtract"}},
    {"win.fit", {"<Control>0", "<Control>KP_0", "<Control>KP_Insert"}},
    {"win.one-to-one", {"<Control>1", "<Control>KP_1"}},
    {"win.ask-for-cell", {"<Control>g"}},
    {"win.copy-cell", {"<Control><Shift>c"}},
    {"win.dive", {"<Control>d"}},
    {"win.export", {"<Control>e"}},
    {"win.print", {"<Control>p"}},
    {"win.movie", {"<Control><Shift>e"}},
    {"learn.gallery", {"<Control>l"}},
    {"save.scene", {"<Control>s"}},
    {"save.copy-command", {"<Control><Alt>c"}},
    {"win.undo", {"<Control>z"}},
    {"win.redo", {"<Control><Shift>z", "<Control>y"}},
    {"win.rulers", {"<Control>r"}},
    {"win.page::evolve", {"<Alt>1"}},
    {"win.page::quiet", {"<Alt>2"}},
    {"win.page::curve", {"<Alt>3"}},
    {"win.page::board", {"<Alt>4"}},
    {"win.page::puzzle", {"<Alt>5"}},
    {"open.file", {"<Control>o"}},
    {"open.on-board", {"<Control>b"}},
    {"open.as-seed", {"<Control>m"}},
    {"win.show-help-overlay", {"<Control>question"}},
    {"help.show", {"F1"}},
    {"win.panel", {"F9"}},
    {"win.present", {"F11"}},
    {"win.stop-presenting", {"Escape"}},
};

static void evo_application_startup (GApplication *application) {
  static const GActionEntry actions[] = {
      {"theme", .parameter_type = "s", .state = "'system'", .change_state = set_theme},
      {"about", .activate = about},
      {"quit", .activate = quit},
  };
  G_APPLICATION_CLASS (evo_application_parent_class)->startup (application);
  g_action_map_add_action_entries (G_ACTION_MAP (application), actions, G_N_ELEMENTS (actions),
                                   application);
  for (size_t i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (application), shortcuts[i].action,
                                           shortcuts[i].keys);
  gtk_window_set_default_icon_name (EVO_APP_ID);

  /* Templates name these types, so they must exist first. */
  const GType widgets[] = {EVO_TYPE_BASIS_STRIP,    EVO_TYPE_CENSUS_PANEL,   EVO_TYPE_SEARCH_PANEL,
                           EVO_TYPE_LIGHT_PLACER,   EVO_TYPE_STENCIL_EDITOR, EVO_TYPE_BOARD_CHOOSER,
                           EVO_TYPE_GAME_SETUP,     EVO_TYPE_PUZZLE_STAGE,   EVO_TYPE_BOARD_STAGE,
                           EVO_TYPE_BUSY_BAR,       EVO_TYPE_CANVAS,         EVO_TYPE_GRID_EDITOR,
                           EVO_TYPE_HASSE_VIEW,     EVO_TYPE_LAY_PANEL,      EVO_TYPE_NULLITY_MAP,
                           EVO_TYPE_PALETTE_PICKER, EVO_TYPE_POINT_PICKER,   EVO_TYPE_QUIET_SEARCH,
                           EVO_TYPE_SLIDER,         EVO_TYPE_VIEW_FACTS,     EVO_TYPE_SUPERPOSITION,
                           EVO_TYPE_HEADLINE,       EVO_TYPE_BREAKPOINT,     EVO_TYPE_PAGE_LAYOUT,
                           EVO_TYPE_NOTICES,        EVO_TYPE_BUBBLE,         EVO_TYPE_VIEW_CONTROLS,
                           EVO_TYPE_STYLE_PICKER,   EVO_TYPE_POINT_COUNTS,   EVO_TYPE_WHY_ROW,
                           EVO_TYPE_MASK_EDITOR,    EVO_TYPE_FIELD_ROW,      EVO_TYPE_SWEEP_CONTROL,
                           EVO_TYPE_COLUMN,         EVO_TYPE_PANE_ROW,       EVO_TYPE_LENS,
                           EVO_TYPE_RULE_CARD,      EVO_TYPE_BIG_CLICKS,     EVO_TYPE_LEVEL_LIST};
  for (size_t i = 0; i < G_N_ELEMENTS (widgets); i++)
    g_type_ensure (widgets[i]);
}

/* Starting up changes the icon theme, and GTK announces that from an idle callback. A window that
 * was shown before then would load every icon twice. */
static void evo_application_activate (GApplication *application) {
  const EvoApplication *self = EVO_APPLICATION (application);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
  gtk_window_present (GTK_WINDOW (evo_main_window_new (GTK_APPLICATION (application),
                                                       self->has_pattern ? self->scene : NULL,
                                                       &self->scene->colouring)));
}

static void evo_application_finalize (GObject *object) {
  evo_scene_unref (EVO_APPLICATION (object)->scene);
  G_OBJECT_CLASS (evo_application_parent_class)->finalize (object);
}

static void evo_application_class_init (EvoApplicationClass *class) {
  G_OBJECT_CLASS (class)->finalize = evo_application_finalize;
  G_APPLICATION_CLASS (class)->startup = evo_application_startup;
  G_APPLICATION_CLASS (class)->activate = evo_application_activate;
}

static void evo_application_init (EvoApplication *self) {}

EvoApplication *evo_application_new (const EvoScene *scene, gboolean has_pattern) {
  EvoApplication *self = g_object_new (EVO_TYPE_APPLICATION, "application-id", EVO_APP_ID, "flags",
                                       G_APPLICATION_NON_UNIQUE, NULL);
  self->has_pattern = has_pattern;
  self->scene = evo_scene_ref (scene);
  return self;
}
