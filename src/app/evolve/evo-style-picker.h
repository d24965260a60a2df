/* The choice of a style, from thumbnails of the page's own pattern. It must be on a page. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_STYLE_PICKER (evo_style_picker_get_type ())
G_DECLARE_FINAL_TYPE (EvoStylePicker, evo_style_picker, EVO, STYLE_PICKER, GtkBox)
