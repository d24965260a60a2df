#include "scene/handout/evo-handout.h"

#include "io/image/evo-export.h"
#include "io/image/evo-vector-writer.h"
#include "render/colour/evo-draw.h"
#include "scene/handout/evo-paper.h"
#include "scene/handout/evo-web-page.h"

#define MOST_SCENES 200
#define A4 ((EvoPaper){210 * EVO_MM, 297 * EVO_MM})
#define WIDE_SCREEN ((EvoPaper){13.333, 7.5})

unsigned evo_handout_count_pages (const EvoHandout *self) {
  return self->list.scenes->len * (self->form == EVO_HANDOUT_WORKSHEET ? 2 : 1);
}

cairo_surface_t *evo_handout_record_page (const EvoHandout *self, unsigned index,
                                          EvoProgress *progress, GError **error) {
  const gboolean is_slide = self->form == EVO_HANDOUT_SLIDES;
  const EvoPaper usual = is_slide ? WIDE_SCREEN : A4,
                 paper = self->paper.width > 0 ? self->paper : usual;
  const cairo_rectangle_t size = {0, 0, paper.width * EVO_POINTS_PER_INCH,
                                  paper.height * EVO_POINTS_PER_INCH};
  const gboolean is_answer = index >= self->list.scenes->len;
  const guint place = is_answer ? index - self->list.scenes->len : index;
  const EvoScene *scene = self->list.scenes->pdata[place];
  g_autoptr (cairo_surface_t) page =
      cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, &size);
  g_autoptr (cairo_t) cr = cairo_create (page);
  const EvoSheet sheet = {cr, size.width, size.height, progress};
  if (is_slide ? evo_slide_draw (&sheet, scene, error)
               : evo_worksheet_draw (&sheet, scene, is_answer, error))
    return g_steal_pointer (&page);
  evo_scene_list_blame (&self->list, place, error);
  return NULL;
}

static gboolean write_pages (const EvoHandout *self, EvoOutput *output, EvoProgress *progress,
                             GError **error) {
  const unsigned count = evo_handout_count_pages (self);
  g_autoptr (GPtrArray) pages =
      g_ptr_array_new_with_free_func ((GDestroyNotify) cairo_surface_destroy);
  g_auto (EvoStages) stages = evo_stages_begin (progress, count + 1);
  for (unsigned i = 0; i < count && evo_stages_next (&stages, 1); i++) {
    cairo_surface_t *page = evo_handout_record_page (self, i, progress, error);
    if (page == NULL)
      return FALSE;
    g_ptr_array_add (pages, page);
  }
  const cairo_status_t status = evo_stages_next (&stages, 1)
                                    ? evo_pdf_write_pages (pages, output, progress)
                                    : CAIRO_STATUS_SUCCESS;
  return evo_progress_check (progress, error) && evo_export_check_status (status, output, error);
}

gboolean evo_handout_save (const EvoHandout *self, const char *path, EvoProgress *progress,
                           GError **error) {
  if (self->list.scenes->len > MOST_SCENES)
    return evo_refuse (error, _ ("up to %d scenes can be handed out in one file"), MOST_SCENES);
  g_autoptr (EvoOutput) output = evo_output_new_file (path, error);
  return output != NULL &&
         (self->form == EVO_HANDOUT_WEB_PAGE
              ? evo_web_page_write (&self->list, output, progress, error)
              : write_pages (self, output, progress, error)) &&
         evo_output_finish (output, error);
}
