/* One page of the window: a column of controls beside a picture. It shows one scene of the
 * document, and keeps none of its own: a control edits the document, and the page is then shown the
 * result.
 *
 * A kind of page gives its parts as properties, usually in its template. "controls" and
 * "more-controls" are boxes of what goes above and below the swept field's slider and the choice of
 * sides. "rows" is a box of EvoPaneRows, and "study" goes in the last row's pane. Then there are
 * the "picture", and perhaps a "notice". Its buttons may use the actions of evo-scene-actions.h.
 *
 * It emits "pointed" (EvoCanvas *) when any of its canvases does. */
#pragma once

#include "app/base/evo-column.h"
#include "app/base/evo-slider.h"
#include "app/canvas/evo-dive.h"
#include "app/canvas/evo-scene-viewer.h"
#include "app/canvas/evo-view-controls.h"
#include "app/page/evo-bubble.h"
#include "app/page/evo-headline.h"
#include "app/page/evo-page-layout.h"
#include "app/page/evo-scene-actions.h"
#include "app/page/evo-sweep-control.h"
#include "scene/document/evo-document.h"
#include "scene/document/evo-records.h"

#define EVO_TYPE_PAGE (evo_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (EvoPage, evo_page, EVO, PAGE, GtkBox)

struct _EvoPageClass {
  GtkBoxClass parent_class;
  EvoPageId id;
  gboolean reports_itself; /* for a board it fills the headline, in place of the findings */
  /* Both are called only while the page is on the screen. show_controls() also waits until no edit
   * is pending, or it would pull back a control that the user is moving. If `reframed`, the canvas
   * is to be aimed afresh. */
  void (*show_controls) (EvoPage *self, const EvoScene *scene);
  void (*show_scene) (EvoPage *self, const EvoScene *scene, gboolean reframed);

  /* The rest are optional. */

  /* By default it is a toast. */
  void (*show_refusal) (EvoPage *self, const GError *error);
  /* Gets ready to dive, and returns the pattern to dive into. By default, the canvas's. */
  EvoPattern *(*prepare_dive) (EvoPage *self);
  /* Uses a grid that was opened or pasted. If it was sent from a page, `stencil` and `wrap` are
   * what it had there; otherwise the stencil is NULL. */
  void (*take_grid) (EvoPage *self, EvoGrid *grid, EvoCell modulus, const EvoStencil *stencil,
                     EvoWrap wrap);
  /* Changes a copy of the page's scene to match what the canvas in use shows. */
  void (*adjust_to_canvas) (EvoPage *self, EvoScene *scene);
};

void evo_page_set_document (EvoPage *self, EvoDocument *document, EvoRecords *records);

/* Makes its controls show the scene. Only controls that were added late need this call. */
void evo_page_show_controls (EvoPage *self);

/* Each of these takes the page, or any widget on it. */

EvoPage *evo_page_of (void *widget);
EvoDocument *evo_page_get_document (void *widget);
EvoRecords *evo_page_get_records (void *widget);
EvoPageId evo_page_get_id (void *widget);
const EvoScene *evo_page_get_scene (void *widget);

/* Call it for an edit by the user. It stops a dive or playing, and returns the document to edit. */
EvoDocument *evo_page_stop_for_edit (void *widget);

/* Stops a dive or playing, and sets a field as evo_edit_set() does. */
void evo_page_set (void *widget, const char *name, const void *value);

/* Sets the colours, and does not stop a dive or playing. */
void evo_page_set_colouring (void *widget, const EvoColouring *colouring);

/* Makes a slider show and edit a field that is a number, in any scene that has it. */
void evo_page_bind_slider (EvoPage *self, const char *name, EvoSlider *slider);

EvoSceneActions *evo_page_get_actions (void *widget);

/* Calls `show` (widget, scene) for each scene shown by the page that the widget is put on. */
void evo_page_watch (GtkWidget *widget, GCallback show);

/* A copy of its scene, with the colours and the side that the canvas in use has. */
EvoScene *evo_page_copy_scene_as_shown (EvoPage *self);

/* The canvas that the controls, copying and exports refer to. */
EvoCanvas *evo_page_get_canvas (EvoPage *self);

/* The selected cells, or else the whole pattern or one period of it; with `as_grid`, no more than a
 * grid can hold. If those will not do, it says so and returns NULL. */
EvoPattern *evo_page_get_cells (EvoPage *self, gboolean as_grid);

/* The first canvas added is the one in use, except while another has a selection. Moving the camera
 * of any is recorded in the document. */
void evo_page_add_canvas (EvoPage *self, EvoCanvas *canvas);

/* For a page that shows one of its canvases at a time. */
void evo_page_use_canvas (EvoPage *self, EvoCanvas *canvas);

/* The children of `panes` then stand side by side or one above the other, as there is room. */
void evo_page_set_panes (EvoPage *self, GtkOrientable *panes);

EvoHeadline *evo_page_get_headline (void *widget);
EvoSweepControl *evo_page_get_sweep (EvoPage *self);
EvoBubble *evo_page_get_bubble (EvoPage *self);
EvoPageLayout *evo_page_get_layout (EvoPage *self);
EvoColumn *evo_page_get_column (void *widget);
EvoViewControls *evo_page_get_controls (EvoPage *self);

/* As evo_column_take_card(). */
void evo_page_take_card (EvoPage *self, GtkWidget *card, GtkWidget *footer);

/* The "diving" property is TRUE during a dive at cruising pace. */
void evo_page_dive (EvoPage *self, EvoDivePace pace);
void evo_page_stop_dive (EvoPage *self);
gboolean evo_page_is_diving (EvoPage *self);

/* Ends a dive, and pauses whatever is playing. */
void evo_page_stop_moving (EvoPage *self);
