/* The plot of the curve's points, under its equation. It emits "picked" (EvoProjective *) when the
 * user points one out; the owner decides what follows. */
#pragma once

#include "app/base/evo-ui.h"
#include "render/chart/evo-curve-plot.h"

#define EVO_TYPE_POINT_PICKER (evo_point_picker_get_type ())
G_DECLARE_FINAL_TYPE (EvoPointPicker, evo_point_picker, EVO, POINT_PICKER, GtkBox)

/* It takes the clock, which may be NULL. A point of that field must be shown next. */
void evo_point_picker_set_group (EvoPointPicker *self, EvoGroup *group, EvoClock *clock);

/* It takes `summed`, the points whose waves are added up. An arrow leads from `previous` to
 * `chosen`, and `sum` is written below the plot. */
void evo_point_picker_show (EvoPointPicker *self, GArray *summed, gboolean shows_clock,
                            EvoProjective previous, EvoProjective chosen, const char *sum);

/* `turning` may be NULL. */
void evo_point_picker_set_progress (EvoPointPicker *self, double progress,
                                    const EvoSymmetry *turning);

/* Its group is NULL until one is shown. */
EvoCurvePlot evo_point_picker_get_plot (EvoPointPicker *self);
