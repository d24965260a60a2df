/* The choices for an image, which edit a scene of their own. It emits "changed"; or
 * "subject-changed", if the figure must be made again. */
#pragma once

#include "app/canvas/evo-canvas.h"
#include "scene/picture/evo-export-job.h"

#define EVO_TYPE_IMAGE_OPTIONS (evo_image_options_get_type ())
G_DECLARE_FINAL_TYPE (EvoImageOptions, evo_image_options, EVO, IMAGE_OPTIONS, GtkBox)

/* The canvas shows the scene. Its view and selection are taken as they are now. The choices that
 * the scene makes itself win over those that are remembered. */
void evo_image_options_start (EvoImageOptions *self, const EvoScene *scene, EvoCanvas *canvas,
                              GKeyFile *remembered);
void evo_image_options_choose_page (EvoImageOptions *self);

/* Offers sizes that suit the figure, which is not yet laid out. */
void evo_image_options_suit (EvoImageOptions *self, const EvoFigure *figure);

void evo_image_options_fill_job (EvoImageOptions *self, EvoExportJob *job);
void evo_image_options_remember (EvoImageOptions *self, GKeyFile *remembered);
