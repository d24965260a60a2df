/* One page of the window: a panel of controls beside a stage with a canvas on it.
 *
 * A kind of page gives its "panel", "tools" and "stage" as properties in its template. The page
 * adds the view controls and the status line, and can dive. */
#pragma once

#include "app/evo-dive.h"
#include "app/evo-status-bar.h"
#include "app/evo-view-controls.h"

#define EVO_TYPE_PAGE (evo_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (EvoPage, evo_page, EVO, PAGE, GtkBox)

struct _EvoPageClass {
  GtkBoxClass parent_class;
  /* A name for a file of what is shown, without an extension. */
  char *(*suggest_name) (EvoPage *self);
  /* Optional: gets ready to dive, and returns the pattern to dive into. By default, the canvas's.
   */
  EvoPattern *(*prepare_dive) (EvoPage *self);
};

/* The canvas that the status line, the controls and exports refer to. */
EvoCanvas *evo_page_get_canvas (EvoPage *self);
void evo_page_set_canvas (EvoPage *self, EvoCanvas *canvas);

EvoStatusBar *evo_page_get_status_bar (EvoPage *self);
EvoViewControls *evo_page_get_controls (EvoPage *self);
char *evo_page_suggest_name (EvoPage *self);

void evo_page_show_chrome (EvoPage *self, gboolean panel, gboolean toolbar);

/* The "diving" property is TRUE during a dive at cruising pace. */
void evo_page_dive (EvoPage *self, EvoDivePace pace);
void evo_page_stop_dive (EvoPage *self);
gboolean evo_page_is_diving (EvoPage *self);
