#include "scene/kinds/quiet/evo-quiet-edits.h"

#include "scene/charts/evo-charts.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

typedef struct {
  EvoBoard board;
  EvoCell modulus;
} BoardChoice;

static gboolean choose_quiet_board (EvoScene *scene, const void *data, EvoProgress *progress,
                                    GError **error) {
  const BoardChoice *choice = data;
  const EvoBoard shown = evo_scene_get_map_rules (scene),
                 rules = evo_board_with_size (&choice->board, 0, 0);
  const gboolean keeps_chart = scene->chart == &evo_chart_map &&
                               evo_board_is_rectangle (&choice->board) &&
                               !evo_board_equal (&shown, &rules);
  if (scene->kind != &evo_kind_quiet)
    evo_scene_set_kind (scene, &evo_kind_quiet);
  evo_board_set (&evo_scene_as_quiet (scene)->board, &choice->board);
  scene->modulus = choice->modulus != 0 ? choice->modulus : scene->modulus;
  scene->erasures = 0;
  if (keeps_chart)
    return TRUE;
  scene->chart = NULL;
  scene->bound = 0;
  return TRUE;
}

static void clear_choice (void *choice) {
  evo_board_clear (&((BoardChoice *) choice)->board);
}

void evo_edit_choose_quiet_board (EvoDocument *document, const EvoBoard *board, EvoCell modulus) {
  BoardChoice choice = {.modulus = modulus};
  evo_board_set (&choice.board, board);
  evo_document_edit (document, EVO_PAGE_QUIET,
                     &(EvoEdit){choose_quiet_board, EVO_EDIT_DATA (choice), clear_choice,
                                .reframes = TRUE, .merge_key = "board"});
}

typedef struct {
  EvoQuiet *quiet;
  EvoBoardWave wave;
} WaveChoice;

static gboolean show_board_wave (EvoScene *scene, const void *data, EvoProgress *progress,
                                 GError **error) {
  const WaveChoice *choice = data;
  EvoQuietParameters *own = evo_scene_as_quiet (scene);
  if (own == NULL || scene->modulus != choice->quiet->modulus ||
      !evo_board_equal (&own->board, &choice->quiet->board))
    return TRUE;
  g_autoptr (EvoGrid) start = evo_board_wave_get_start (&choice->wave, &own->board, scene->modulus);
  evo_grid_replace (&own->start, start);
  scene->chart = NULL;
  return TRUE;
}

static void clear_wave_choice (void *choice) {
  evo_quiet_unref (((WaveChoice *) choice)->quiet);
}

void evo_edit_show_board_wave (EvoDocument *document, EvoQuiet *quiet, EvoBoardWave wave) {
  const WaveChoice choice = {evo_quiet_ref (quiet), wave};
  evo_document_edit (
      document, EVO_PAGE_QUIET,
      &(EvoEdit){show_board_wave, EVO_EDIT_DATA (choice), clear_wave_choice, .slow = TRUE});
}
