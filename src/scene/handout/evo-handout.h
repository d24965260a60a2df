/* Scenes to give to others: as a web page, as worksheets or as slides. */
#pragma once

#include "io/file/evo-output.h"
#include "scene/text/evo-scene-file.h"

typedef enum { EVO_HANDOUT_WEB_PAGE, EVO_HANDOUT_WORKSHEET, EVO_HANDOUT_SLIDES } EvoHandoutForm;

typedef struct {
  EvoHandoutForm form;
  EvoSceneList list;
  EvoPaper paper; /* if it is 0, worksheets are on A4, and slides are 16:9 */
} EvoHandout;

/* Of worksheets or slides. All the questions come before all the answers. */
unsigned evo_handout_count_pages (const EvoHandout *self);

/* One of those pages, recorded in points. Here and below, `error` must not be NULL. */
cairo_surface_t *evo_handout_record_page (const EvoHandout *self, unsigned index,
                                          EvoProgress *progress, GError **error);

/* Nothing is written there if it is refused. */
gboolean evo_handout_save (const EvoHandout *self, const char *path, EvoProgress *progress,
                           GError **error);
