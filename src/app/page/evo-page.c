#include "app/page/evo-page.h"

#include "app/base/evo-field-row.h"
#include "app/base/evo-play-button.h"
#include "app/base/evo-theme.h"
#include "app/page/evo-notices.h"
#include "compute/pattern/evo-pattern.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-settle.h"

#define FIELD_KEY "evo-field"
#define FEW_TILES 200

typedef struct {
  EvoPageLayout *layout;
  EvoColumn *column;
  AdwBin *picture, *notice;
  EvoHeadline *heading;
  EvoNotices *notices;
  GtkWidget *sides;
  EvoSweepControl *sweep;
  EvoPaneRow *study;
  GtkBox *study_pane;
  EvoViewControls *view_controls;
  EvoBubble *bubble;
  GtkOrientable *panes;

  EvoRecords *records;
  EvoDocument *document;
  EvoSceneActions *actions;
  GSList *sliders;
  gboolean reframed; /* since the scene was last shown */
  gboolean cramped;
  EvoCanvas *canvas, *selected;
  EvoDive *dive;
  gboolean cruising;
} EvoPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (EvoPage, evo_page, GTK_TYPE_BOX)

enum {
  PROP_CONTROLS = 1,
  PROP_MORE_CONTROLS,
  PROP_ROWS,
  PROP_STUDY,
  PROP_PICTURE,
  PROP_NOTICE,
  PROP_DIVING,
  N_PROPS
};
static GParamSpec *properties[N_PROPS];
static guint pointed_signal, scene_shown_signal;

static EvoPagePrivate *private_of (void *self) {
  return evo_page_get_instance_private (self);
}

EvoPage *evo_page_of (void *widget) {
  return EVO_PAGE (gtk_widget_get_ancestor (widget, EVO_TYPE_PAGE));
}

EvoDocument *evo_page_get_document (void *widget) {
  return private_of (evo_page_of (widget))->document;
}

EvoRecords *evo_page_get_records (void *widget) {
  return private_of (evo_page_of (widget))->records;
}

EvoPageId evo_page_get_id (void *widget) {
  return EVO_PAGE_GET_CLASS (evo_page_of (widget))->id;
}

const EvoScene *evo_page_get_scene (void *widget) {
  return evo_document_get_scene (evo_page_get_document (widget), evo_page_get_id (widget));
}

EvoSceneActions *evo_page_get_actions (void *widget) {
  return private_of (evo_page_of (widget))->actions;
}

EvoDocument *evo_page_stop_for_edit (void *widget) {
  evo_page_stop_moving (evo_page_of (widget));
  return evo_page_get_document (widget);
}

void evo_page_set (void *widget, const char *name, const void *value) {
  evo_edit_set (evo_page_stop_for_edit (widget), evo_page_get_id (widget), name, value);
}

void evo_page_set_colouring (void *widget, const EvoColouring *colouring) {
  evo_edit_set (evo_page_get_document (widget), evo_page_get_id (widget), "palette", colouring);
}

EvoScene *evo_page_copy_scene_as_shown (EvoPage *self) {
  EvoScene *scene = evo_theme_settle_scene (evo_page_get_scene (self));
  if (EVO_PAGE_GET_CLASS (self)->adjust_to_canvas != NULL)
    EVO_PAGE_GET_CLASS (self)->adjust_to_canvas (self, scene);
  return scene;
}

static void on_slid (EvoSlider *slider, EvoPage *self) {
  g_autofree char *text = evo_number_to_string (evo_slider_get_value (slider));
  evo_edit_set_text (evo_page_stop_for_edit (self), evo_page_get_id (self),
                     g_object_get_data (G_OBJECT (slider), FIELD_KEY), text);
}

void evo_page_bind_slider (EvoPage *self, const char *name, EvoSlider *slider) {
  private_of (self)->sliders = g_slist_prepend (private_of (self)->sliders, slider);
  g_object_set_data_full (G_OBJECT (slider), FIELD_KEY, g_strdup (name), g_free);
  g_signal_connect (slider, "changed", G_CALLBACK (on_slid), self);
}

static void on_watcher_rooted (GtkWidget *widget, GParamSpec *spec, GCallback show) {
  if (gtk_widget_get_root (widget) != NULL)
    g_signal_connect_object (evo_page_of (widget), "scene-shown", show, widget, G_CONNECT_SWAPPED);
}

void evo_page_watch (GtkWidget *widget, GCallback show) {
  g_signal_connect (widget, "notify::root", G_CALLBACK (on_watcher_rooted), (void *) show);
}

static void show_slider (void *slider, void *scene) {
  const char *name = g_object_get_data (slider, FIELD_KEY);
  g_auto (fmpz) value = 0;
  if (evo_scene_find_field (scene, name) == NULL)
    return;
  evo_scene_get_number (scene, name, &value);
  evo_slider_set_value (slider, &value);
}

/* A chart that has a headline of its own takes the place of the pattern. */
static void show_what_applies (EvoPagePrivate *priv, const EvoScene *scene) {
  const gboolean shows_chart = scene->chart != NULL && scene->chart->find != NULL;
  gtk_widget_set_visible (priv->sides, !shows_chart && !scene->kind->is_lights);
  gtk_widget_set_visible (GTK_WIDGET (priv->view_controls),
                          !shows_chart || evo_chart_has_own_cells (scene->chart));
  evo_view_controls_show_dive (priv->view_controls, !scene->kind->holds_board);
  evo_scene_actions_enable_toggle (priv->actions, "average",
                                   evo_scene_allows (scene, "average", EVO_OUTLET_SCENE, NULL));
}

static void set_swept (EvoPage *self, const fmpz *value) {
  g_autofree char *text = evo_number_to_string (value);
  const char *name = evo_page_get_scene (self)->kind->swept_field;
  if (name != NULL)
    evo_edit_set_text (private_of (self)->document, evo_page_get_id (self), name, text);
}

static void on_sweep_changed (EvoPage *self, const fmpz *value) {
  evo_page_stop_moving (self);
  set_swept (self, value);
}

static void on_sweep_played (EvoPage *self, const fmpz *value) {
  evo_page_stop_dive (self);
  set_swept (self, value);
}

/* Playing goes no faster than the picture and its headline. */
static gboolean is_behind (EvoPage *self) {
  const EvoPagePrivate *priv = private_of (self);
  return !evo_document_is_settled (priv->document) || evo_headline_is_busy (priv->heading) ||
         evo_worker_is_busy (evo_scene_viewer_get_worker (evo_scene_viewer_of (priv->canvas)));
}

void evo_page_show_controls (EvoPage *self) {
  EvoPagePrivate *priv = private_of (self);
  g_autoptr (EvoScene) scene = evo_scene_ref (evo_page_get_scene (self));
  show_what_applies (priv, scene);
  evo_scene_actions_show (priv->actions, scene);
  evo_field_rows_show (GTK_WIDGET (self), scene, EVO_OUTLET_SCENE);
  g_signal_emit (self, scene_shown_signal, 0, scene);
  if (evo_document_is_settled (priv->document)) {
    EVO_PAGE_GET_CLASS (self)->show_controls (self, scene);
    g_slist_foreach (priv->sliders, show_slider, scene);
    evo_sweep_control_show (priv->sweep, scene);
  }
}

static void show_scene (EvoPage *self) {
  EvoPagePrivate *priv = private_of (self);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  g_autoptr (EvoScene) scene = evo_scene_ref (evo_page_get_scene (self));
  const gboolean reframed = priv->reframed;
  priv->reframed = FALSE;
  if (reframed) {
    evo_page_stop_dive (self);
    evo_canvas_set_selection (evo_page_get_canvas (self), &(EvoRect){0});
  }
  evo_page_show_controls (self);
  EVO_PAGE_GET_CLASS (self)->show_scene (self, scene, reframed);
}

static void on_changed (EvoPage *self, EvoPageId page, gboolean reframed) {
  if (page != evo_page_get_id (self))
    return;
  private_of (self)->reframed |= reframed;
  show_scene (self);
}

static void on_refused (EvoPage *self, EvoPageId page, const GError *error) {
  if (page != evo_page_get_id (self) || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  show_scene (self);
  EVO_PAGE_GET_CLASS (self)->show_refusal (self, error);
}

static void evo_page_show_refusal (EvoPage *self, const GError *error) {
  evo_ui_notify_error (GTK_WIDGET (self), error);
}

static void stop_moving (void *self) {
  evo_page_stop_moving (self);
}

void evo_page_set_document (EvoPage *self, EvoDocument *document, EvoRecords *records) {
  EvoPagePrivate *priv = private_of (self);
  priv->records = g_object_ref (records);
  priv->document = g_object_ref (document);
  priv->actions = evo_scene_actions_new (document, evo_page_get_id (self), stop_moving, self);
  priv->reframed = TRUE;
  evo_scene_actions_insert (priv->actions, GTK_WIDGET (self));
  evo_scene_actions_show (priv->actions, evo_page_get_scene (self));
  g_signal_connect_object (document, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (document, "refused", G_CALLBACK (on_refused), self, G_CONNECT_SWAPPED);
  evo_theme_watch (G_CALLBACK (show_scene), self);
}

EvoCanvas *evo_page_get_canvas (EvoPage *self) {
  const EvoPagePrivate *priv = private_of (self);
  return priv->selected != NULL ? priv->selected : priv->canvas;
}

EvoPattern *evo_page_get_cells (EvoPage *self, gboolean as_grid) {
  EvoCanvas *canvas = evo_page_get_canvas (self);
  g_autoptr (EvoPattern) cells = evo_canvas_get_selected (canvas);
  if (cells == NULL)
    cells = evo_canvas_get_whole (canvas);
  g_auto (EvoRect) period = {0};
  if (cells == NULL && evo_canvas_get_pattern (canvas) != NULL &&
      evo_scene_get_period (evo_page_get_scene (self), &period) == EVO_WRAP_BOTH)
    cells = evo_crop_new (evo_canvas_get_pattern (canvas), &period);
  const EvoRect *bounds = cells != NULL ? evo_pattern_get_bounds (cells) : NULL;
  if (bounds == NULL)
    evo_ui_notify (GTK_WIDGET (self), _ ("Select some cells first, with Shift and a drag"));
  else if (as_grid && (fmpz_cmp_ui (&bounds->width, EVO_MAX_GRID_SIDE) > 0 ||
                       fmpz_cmp_ui (&bounds->height, EVO_MAX_GRID_SIDE) > 0))
    evo_ui_notify (GTK_WIDGET (self),
                   _ ("That is over %d cells a side; select a part with Shift and a drag"),
                   EVO_MAX_GRID_SIDE);
  else
    return g_steal_pointer (&cells);
  return NULL;
}

/* A board of a few tiles is in sight as a whole, and needs no zooming. */
static void fold_view_controls (const EvoPagePrivate *priv) {
  const EvoView *view = evo_canvas_get_view (priv->canvas);
  evo_view_controls_fold (priv->view_controls,
                          evo_page_layout_is_cramped (priv->layout) ||
                              (view != NULL && view->tiling != NULL &&
                               evo_board_count_cells (&view->tiling->board) <= FEW_TILES));
}

static void show_canvas_state (EvoPage *self) {
  const EvoPagePrivate *priv = private_of (self);
  EvoCanvas *canvas = evo_page_get_canvas (self);
  const EvoScreenPicture *frame = evo_canvas_get_frame (canvas);
  evo_notices_show (priv->notices, canvas);
  evo_headline_set_canvas (priv->heading, canvas);
  fold_view_controls (priv);
  if (frame != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    evo_theme_set_paper (frame->view.palette->colours[0]);
}

static void on_selected (EvoPage *self, EvoCanvas *canvas) {
  private_of (self)->selected =
      evo_rect_is_empty (evo_canvas_get_selection (canvas)) ? NULL : canvas;
  show_canvas_state (self);
}

static void on_pointed (EvoPage *self, EvoCanvas *canvas) {
  g_signal_emit (self, pointed_signal, 0, canvas);
}

static gboolean show_scene_once (GtkWidget *self, GdkFrameClock *clock, void *unused) {
  show_scene (EVO_PAGE (self));
  return G_SOURCE_REMOVE;
}

static void on_arranged (EvoPage *self) {
  EvoPagePrivate *priv = private_of (self);
  if (priv->cramped != evo_page_layout_is_cramped (priv->layout))
    gtk_widget_add_tick_callback (GTK_WIDGET (self), show_scene_once, NULL, NULL);
  priv->cramped = evo_page_layout_is_cramped (priv->layout);
  if (priv->panes != NULL)
    gtk_orientable_set_orientation (priv->panes, evo_page_layout_is_upright (priv->layout)
                                                     ? GTK_ORIENTATION_VERTICAL
                                                     : GTK_ORIENTATION_HORIZONTAL);
}

static void on_camera_moved (EvoPage *self, EvoCanvas *canvas) {
  evo_document_move_camera (private_of (self)->document, evo_page_get_id (self),
                            evo_canvas_shows_whole (canvas) ? NULL : evo_canvas_get_view (canvas));
}

static void on_view_changed (EvoPage *self, EvoCanvas *canvas) {
  const EvoPagePrivate *priv = private_of (self);
  const EvoScene *scene = evo_scene_viewer_get_scene (evo_scene_viewer_of (canvas));
  if (canvas != priv->canvas || scene == NULL)
    return;
  if (evo_canvas_get_view (canvas) != NULL)
    evo_sweep_control_fit (priv->sweep, scene, evo_canvas_get_view (canvas));
  if (!EVO_PAGE_GET_CLASS (self)->reports_itself || !scene->kind->holds_board)
    evo_headline_find (priv->heading, canvas);
}

static gboolean on_canvas_key (EvoPage *self, guint key, guint code, GdkModifierType held) {
  return (held & (GDK_CONTROL_MASK | GDK_ALT_MASK)) == 0 &&
         evo_sweep_control_take_key (private_of (self)->sweep, key);
}

void evo_page_add_canvas (EvoPage *self, EvoCanvas *canvas) {
  GtkEventController *keys = gtk_event_controller_key_new ();
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_canvas_key), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (GTK_WIDGET (canvas), keys);
  g_signal_connect_object (canvas, "view-changed", G_CALLBACK (on_view_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "selected", G_CALLBACK (on_selected), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "pointed", G_CALLBACK (on_pointed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "camera-moved", G_CALLBACK (on_camera_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (canvas, "frame-shown", G_CALLBACK (show_canvas_state), self,
                           G_CONNECT_SWAPPED);
  evo_bubble_watch (private_of (self)->bubble, canvas);
  if (private_of (self)->canvas == NULL)
    evo_page_use_canvas (self, canvas);
}

void evo_page_use_canvas (EvoPage *self, EvoCanvas *canvas) {
  EvoCanvas *selected = private_of (self)->selected;
  if (selected != NULL && selected != canvas && !gtk_widget_is_visible (GTK_WIDGET (selected)))
    evo_canvas_set_selection (selected, &(EvoRect){0});
  private_of (self)->canvas = canvas;
  show_canvas_state (self);
}

void evo_page_set_panes (EvoPage *self, GtkOrientable *panes) {
  private_of (self)->panes = panes;
}

EvoHeadline *evo_page_get_headline (void *widget) {
  return private_of (evo_page_of (widget))->heading;
}

EvoSweepControl *evo_page_get_sweep (EvoPage *self) {
  return private_of (self)->sweep;
}

EvoBubble *evo_page_get_bubble (EvoPage *self) {
  return private_of (self)->bubble;
}

EvoPageLayout *evo_page_get_layout (EvoPage *self) {
  return private_of (self)->layout;
}

EvoColumn *evo_page_get_column (void *widget) {
  return private_of (evo_page_of (widget))->column;
}

EvoViewControls *evo_page_get_controls (EvoPage *self) {
  return private_of (self)->view_controls;
}

/* After a layout, GTK 4.8 looks for what is under a pointer at rest only when it next flushes its
 * events. Until then a second click on Next would be lost. */
static gboolean find_pointer_again (GtkWidget *self, GdkFrameClock *clock, void *unused) {
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  return G_SOURCE_REMOVE;
}

void evo_page_take_card (EvoPage *self, GtkWidget *card, GtkWidget *footer) {
  evo_column_take_card (private_of (self)->column, card, footer);
  gtk_widget_add_tick_callback (GTK_WIDGET (self), find_pointer_again, NULL, NULL);
}

static void set_cruising (EvoPage *self, gboolean cruising) {
  if (private_of (self)->cruising == cruising)
    return;
  private_of (self)->cruising = cruising;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DIVING]);
}

void evo_page_stop_dive (EvoPage *self) {
  g_clear_pointer (&private_of (self)->dive, evo_dive_free);
  set_cruising (self, FALSE);
}

static void on_dive_ended (void *self) {
  evo_page_stop_dive (self);
}

void evo_page_dive (EvoPage *self, EvoDivePace pace) {
  EvoPagePrivate *priv = private_of (self);
  const EvoView *view = evo_canvas_get_view (priv->canvas);
  evo_page_stop_dive (self);
  if (view == NULL)
    return;
  EvoPattern *(*prepare) (EvoPage *) = EVO_PAGE_GET_CLASS (self)->prepare_dive;
  const gboolean cruising = pace == EVO_DIVE_CRUISE;
  g_autoptr (EvoPattern) deepest =
      cruising && prepare != NULL ? prepare (self) : evo_pattern_ref (view->pattern);
  priv->dive = evo_dive_new (priv->canvas, deepest, pace, on_dive_ended, self);
  set_cruising (self, cruising);
}

gboolean evo_page_is_diving (EvoPage *self) {
  return private_of (self)->cruising;
}

void evo_page_stop_moving (EvoPage *self) {
  evo_page_stop_dive (self);
  evo_play_buttons_pause (GTK_WIDGET (self));
}

static void evo_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec) {
  g_value_set_boolean (value, private_of (object)->cruising);
}

/* Moves the children of a box into the column. */
static void fill_column (const EvoPagePrivate *priv, GtkWidget *box, guint id) {
  while (gtk_widget_get_first_child (box) != NULL) {
    g_autoptr (GtkWidget) child = g_object_ref (gtk_widget_get_first_child (box));
    gtk_box_remove (GTK_BOX (box), child);
    if (id == PROP_ROWS)
      evo_column_add_row (priv->column, EVO_PANE_ROW (child), priv->study);
    else
      evo_column_add_control (priv->column, child,
                              id == PROP_CONTROLS ? GTK_WIDGET (priv->sweep) : NULL);
  }
}

static void evo_page_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *spec) {
  const EvoPagePrivate *priv = private_of (object);
  GtkWidget *widget = g_value_get_object (value);
  if (id == PROP_PICTURE || id == PROP_NOTICE)
    adw_bin_set_child (id == PROP_PICTURE ? priv->picture : priv->notice, widget);
  else if (id == PROP_STUDY)
    gtk_box_prepend (priv->study_pane, widget);
  else
    fill_column (priv, widget, id);
}

static void evo_page_map (GtkWidget *widget) {
  GTK_WIDGET_CLASS (evo_page_parent_class)->map (widget);
  show_scene (EVO_PAGE (widget));
  show_canvas_state (EVO_PAGE (widget));
}

static void evo_page_unmap (GtkWidget *widget) {
  evo_page_stop_moving (EVO_PAGE (widget));
  GTK_WIDGET_CLASS (evo_page_parent_class)->unmap (widget);
}

static void evo_page_finalize (GObject *object) {
  EvoPagePrivate *priv = private_of (object);
  g_slist_free (priv->sliders);
  evo_scene_actions_free (priv->actions);
  g_object_unref (priv->document);
  g_object_unref (priv->records);
  G_OBJECT_CLASS (evo_page_parent_class)->finalize (object);
}

static void evo_page_class_init (EvoPageClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS (class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  object_class->get_property = evo_page_get_property;
  object_class->set_property = evo_page_set_property;
  object_class->finalize = evo_page_finalize;
  widget_class->map = evo_page_map;
  widget_class->unmap = evo_page_unmap;
  class->show_refusal = evo_page_show_refusal;
  pointed_signal = evo_ui_add_signal_with (class, "pointed");
  scene_shown_signal = evo_ui_add_signal_with (class, "scene-shown");

  static const char *const slots[] = {
      [PROP_CONTROLS] = "controls", "more-controls", "rows", "study", "picture", "notice"};
  for (size_t id = PROP_CONTROLS; id <= PROP_NOTICE; id++)
    properties[id] = g_param_spec_object (slots[id], NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE);
  properties[PROP_DIVING] = g_param_spec_boolean ("diving", NULL, NULL, FALSE, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("page/page.ui"));
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, layout);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, column);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, picture);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, notice);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, heading);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, notices);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, sides);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, sweep);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, study);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, study_pane);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, view_controls);
  gtk_widget_class_bind_template_child_private (widget_class, EvoPage, bubble);
  gtk_widget_class_bind_template_callback (widget_class, on_arranged);
  gtk_widget_class_bind_template_callback (widget_class, on_sweep_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_sweep_played);
  gtk_widget_class_bind_template_callback (widget_class, is_behind);
}

static void evo_page_init (EvoPage *self) {
  const EvoPagePrivate *priv = private_of (self);
  /* GTK 4.8 finds a button's actions only in ancestors that had a group when the button joined
   * the window. */
  gtk_widget_insert_action_group (GTK_WIDGET (self), "set", NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_column_set_headline (priv->column, GTK_WIDGET (priv->heading),
                           evo_headline_get_echo (priv->heading));
  evo_column_add_control (priv->column, GTK_WIDGET (priv->sweep), NULL);
  evo_column_add_control (priv->column, priv->sides, NULL);
  evo_column_add_row (priv->column, priv->study, NULL);
  gtk_box_append (priv->study_pane, evo_headline_get_details (priv->heading));
}
