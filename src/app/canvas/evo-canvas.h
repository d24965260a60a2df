/* Shows any pattern. Frames are made on other threads; until the next is ready, the last is shown
 * moved and scaled. Places and distances here are in logical pixels, as GTK gives them.
 *
 * Signals: "view-changed", soon after any change; "navigated", when the user takes the camera;
 * "camera-moved", after that or a dive has moved it; "frame-shown"; "selected", when the selection
 * changes; and "pointed", when the pointer or the cursor is on another place.
 * "decorate" (cairo_t *) lets others draw over each frame, in device pixels; they must be quick. */
#pragma once

#include "app/base/evo-ui.h"
#include "render/picture/evo-screen-picture.h"

#define EVO_TYPE_CANVAS (evo_canvas_get_type ())
G_DECLARE_FINAL_TYPE (EvoCanvas, evo_canvas, EVO, CANVAS, GtkWidget)

/* For a canvas among the controls. It has a border and no rulers, and the window does not wait for
 * its first frame. */
void evo_canvas_make_inset (EvoCanvas *self);

/* An inset canvas that takes no input, to put in a button. */
EvoCanvas *evo_canvas_new_thumbnail (int width, int height);

/* Shows what a view has, with the canvas's own size and camera. */
void evo_canvas_set_content (EvoCanvas *self, const EvoView *content);

/* Clicks or weights to draw as hints, in place of the content's own. NULL for none. */
void evo_canvas_set_preview (EvoCanvas *self, EvoPattern *hints, gboolean are_weights);

/* Draws the frames through a matrix, about the middle. NULL for none. */
void evo_canvas_set_twist (EvoCanvas *self, const cairo_matrix_t *twist);

/* Gives two canvases one camera and one cursor. */
void evo_canvas_pair (EvoCanvas *self, EvoCanvas *twin);

/* `home` is what evo_canvas_fit() shows, and `subject` is what is copied or exported as the whole
 * pattern. Where they are empty, the bounds serve. */
void evo_canvas_set_extents (EvoCanvas *self, const EvoRect *home, const EvoRect *subject);

/* NULL until the canvas has a pattern and a size. */
const EvoView *evo_canvas_get_view (EvoCanvas *self);

/* NULL until the canvas has been given content. */
EvoPattern *evo_canvas_get_pattern (EvoCanvas *self);

/* The frame on the screen. NULL before the first. */
const EvoScreenPicture *evo_canvas_get_frame (EvoCanvas *self);

/* For an animation, such as a dive: it emits "camera-moved", but not "navigated". */
void evo_canvas_set_camera (EvoCanvas *self, const EvoCamera *camera);

/* These two apply a scene's framing, and do not emit "camera-moved". The first shows all that the
 * camera showed in a view of this size, in device pixels. The second keeps a rectangle in sight, or
 * for NULL the home. */
void evo_canvas_aim_camera (EvoCanvas *self, const EvoCamera *camera, int width, int height);
void evo_canvas_aim_at_rect (EvoCanvas *self, const EvoRect *rect);

/* Stops keeping that rectangle in sight, and leaves the camera where it is. Call it before a change
 * of scale gives the rectangle's coordinates another meaning. */
void evo_canvas_let_go_of_rect (EvoCanvas *self);

/* Whether the camera is as evo_canvas_fit() left it. */
gboolean evo_canvas_shows_whole (EvoCanvas *self);

/* Whether any of the home is in sight. The canvas must have a view. */
gboolean evo_canvas_shows_some_of_home (EvoCanvas *self);

/* Keeps the whole pattern in sight, through changes of pattern and size, until the camera moves. */
void evo_canvas_fit (EvoCanvas *self);

void evo_canvas_pan (EvoCanvas *self, double dx, double dy);
void evo_canvas_zoom_at (EvoCanvas *self, int units, double x, double y);

/* Zooms about the pointer, or about the middle if the pointer is elsewhere. */
void evo_canvas_zoom (EvoCanvas *self, int units);

/* Zooms until a cell is one device pixel wide. */
void evo_canvas_zoom_to_pixels (EvoCanvas *self);

/* Brings a cell to the middle, large enough to read, and puts the cursor on it. */
void evo_canvas_go_to (EvoCanvas *self, const EvoPoint *cell);

void evo_canvas_get_cell_at (EvoCanvas *self, double x, double y, EvoPoint *cell);

/* The cursor outlines one cell. NULL means none. */
void evo_canvas_set_cursor (EvoCanvas *self, const EvoPoint *cell);

gboolean evo_canvas_has_pointer (EvoCanvas *self);

/* For a handler of "pointed": TRUE if the user moved the pointer or the cursor, and FALSE if the
 * picture moved under a pointer at rest. */
gboolean evo_canvas_user_points (EvoCanvas *self);

/* The cell under the pointer, or else under the cursor. FALSE if there is neither. */
gboolean evo_canvas_get_pointed_cell (EvoCanvas *self, EvoPoint *cell);

/* FALSE if there is no cursor. */
gboolean evo_canvas_get_cursor (EvoCanvas *self, EvoPoint *cell);

/* Empty for none. */
const EvoRect *evo_canvas_get_selection (EvoCanvas *self);
void evo_canvas_set_selection (EvoCanvas *self, const EvoRect *rect);

/* The whole pattern, or the selected part of it, with bounds. NULL if that is infinite, or if
 * nothing is selected. */
EvoPattern *evo_canvas_get_whole (EvoCanvas *self);
EvoPattern *evo_canvas_get_selected (EvoCanvas *self);
