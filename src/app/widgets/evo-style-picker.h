/* The choice of a style, from thumbnails of the page's own pattern. It must be on a page. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/evo-scene.h"

#define EVO_TYPE_STYLE_PICKER (evo_style_picker_get_type ())
G_DECLARE_FINAL_TYPE (EvoStylePicker, evo_style_picker, EVO, STYLE_PICKER, GtkBox)

/* `in_brief` leaves out the tiles, unless they are chosen. */
void evo_style_picker_show (EvoStylePicker *self, const EvoScene *scene, gboolean in_brief);

const char *evo_style_get_title (EvoStyle style);
