/* Holds one child, and may be as narrow as a phone however much room the child asks for. Its
 * property "narrow" changes before the child is laid out, so that the child can make itself fit. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_BREAKPOINT (evo_breakpoint_get_type ())
G_DECLARE_FINAL_TYPE (EvoBreakpoint, evo_breakpoint, EVO, BREAKPOINT, GtkWidget)

gboolean evo_breakpoint_is_narrow (EvoBreakpoint *self);
