#include "scene/kinds/quiet/evo-kind-quiet.h"

#include "compute/board/evo-row-chase.h"
#include "report/evo-check-report.h"
#include "scene/evo-board-type.h"
#include "scene/evo-field-types.h"
#include "scene/findings/evo-findings.h"

#define FIRST_SIDE 19

gboolean evo_scene_list_quiet (const EvoScene *scene, size_t most_perfect, EvoQuietList *list,
                               EvoProgress *progress) {
  const EvoQuietParameters *asked = evo_scene_as_quiet (scene);
  return evo_quiet_list_init (list, &asked->board, scene->modulus, asked->symmetric,
                              asked->perfect ? most_perfect : 0, progress);
}

gboolean evo_scene_lists_same_quiet (const EvoScene *scene, const EvoScene *other) {
  const EvoQuietParameters *one = evo_scene_as_quiet (scene), *two = evo_scene_as_quiet (other);
  return scene->modulus == other->modulus && evo_board_equal (&one->board, &two->board) &&
         one->symmetric == two->symmetric && one->perfect == two->perfect;
}

EvoBoard evo_scene_get_map_rules (const EvoScene *scene) {
  const EvoQuietParameters *quiet = evo_scene_as_quiet (scene);
  return quiet != NULL ? evo_board_with_size (&quiet->board, 0, 0) : (EvoBoard){0};
}

static const EvoBoard *get_board (const EvoScene *scene) {
  return &evo_scene_as_quiet (scene)->board;
}

static gboolean validate (const EvoScene *scene, GError **error) {
  const EvoQuietParameters *quiet = evo_scene_as_quiet (scene);
  const EvoRowChase chase = evo_row_chase_of (&quiet->board, scene->modulus);
  const gboolean plain = evo_board_is_plain (&quiet->board);
  const size_t rows = plain ? 1 : quiet->board.rows,
               columns = plain ? evo_row_chase_count_start (&chase) : quiet->board.columns;
  if (quiet->start != NULL && (quiet->start->rows != rows || quiet->start->columns != columns))
    return evo_refuse (error, _ ("on this board a quiet pattern is given by %zu × %zu cells"), rows,
                       columns);
  return evo_equations_check (&quiet->board, error);
}

static EvoPattern *build (const EvoScene *scene, EvoProgress *progress) {
  const EvoQuietParameters *quiet = evo_scene_as_quiet (scene);
  g_auto (EvoQuietList) list = {0};
  if (quiet->start == NULL && !evo_scene_list_quiet (scene, EVO_LISTED_PERFECT, &list, progress))
    return NULL;
  g_autoptr (EvoGrid) start = quiet->start != NULL
                                  ? evo_grid_ref (quiet->start)
                                  : evo_quiet_shape_start (&quiet->board, list.starts);
  return evo_quiet_expand (&quiet->board, scene->modulus, start->cells);
}

static EvoPattern *build_lights (const EvoScene *scene, EvoPattern *clicks) {
  g_autoptr (EvoGrid) grid = evo_grid_new_from_rect (clicks, evo_pattern_get_bounds (clicks));
  g_autoptr (EvoGrid) lights = evo_board_click (get_board (scene), grid, scene->modulus);
  return evo_grid_to_pattern (lights, scene->modulus);
}

static gboolean has_tiling (const EvoScene *scene) {
  return !evo_board_has_squares (get_board (scene));
}

static void add_overlays (const EvoScene *scene, EvoView *view, EvoProgress *progress) {
  const EvoBoard *board = get_board (scene);
  view->screen.rounded = TRUE;
  evo_board_set (&view->board, board);
  if (has_tiling (scene))
    view->tiling = evo_tiling_get (board);
}

static EvoWrap get_period (const EvoScene *scene, EvoRect *period) {
  const EvoBoard *board = get_board (scene);
  evo_rect_set_small (period, 0, 0, board->columns, board->rows);
  return board->wrap;
}

static char *describe_quiet_pattern (const EvoBoard *board) {
  return evo_board_has_squares (board)
             ? evo_describe_quiet_on (&(EvoRect){0, 0, (slong) board->columns, (slong) board->rows},
                                      board->wrap)
             : g_strdup (_ ("These clicks change no light on this board"));
}

static char *describe_board_check (const EvoBoardCheck *check, const EvoScene *scene,
                                   gboolean has_others) {
  const EvoQuietParameters *asked = evo_scene_as_quiet (scene);
  if (check->lit > 0)
    return g_strdup_printf (evo_ngettext ("These clicks are not quiet: they change %zu light",
                                          "These clicks are not quiet: they change %zu lights",
                                          check->lit),
                            (size_t) check->lit);
  if (!check->empty)
    return describe_quiet_pattern (&asked->board);
  if (has_others)
    return g_strdup (_ ("Nothing is clicked: choose a quiet pattern"));
  return g_strdup (asked->symmetric || asked->perfect
                       ? _ ("No quiet pattern of that kind was found on this board")
                       : _ ("On this board, any clicks at all change some light"));
}

static void find (EvoFindings *findings, EvoProgress *progress) {
  const EvoScene *scene = findings->scene;
  const EvoBoardCheck check = evo_check_on_board (findings->cells, get_board (scene));
  EvoReport *report = &findings->report;
  g_auto (EvoQuietList) others = {0};
  const gboolean has_others =
      check.empty && evo_scene_list_quiet (scene, 1, &others, progress) && others.starts->rows > 0;
  report->headline = describe_board_check (&check, scene, has_others);
  report->setting = evo_describe_game (scene->modulus);
  if (!check.empty && check.lit == 0)
    evo_text_add (&report->setting, " · ", _ ("such clicks are called quiet"));
  report->details = g_strdup (check.empty ? _ ("This is the empty pattern.")
                                          : evo_describe_quiet_pattern (check.quietness));
  if (check.symmetric && !check.empty)
    evo_text_add (&report->details, " ", _ ("It is symmetric."));
  if (check.lit == 0 && evo_board_has_origins (get_board (scene), scene->modulus) &&
      evo_findings_add_origin (findings) > 0)
    evo_text_add (&report->setting, " · ", _ ("grown from a smaller board’s"));
  report->method = g_strdup (evo_describe_checking_on_board ());
}

static gboolean filter_acts (const EvoScene *scene, EvoOutlet outlet, GError **why) {
  return evo_board_has_squares (get_board (scene)) ||
         evo_refuse (why, _ ("it is for a board of square cells"));
}

static void name_file (const EvoScene *scene, GString *name) {
  evo_board_name_file (get_board (scene), name);
}

/* These two clicks in the top row lead to a pattern with all the symmetry of the flips. */
static void begin (EvoScene *scene) {
  EvoGrid *start = evo_scene_as_quiet (scene)->start = evo_grid_new (1, FIRST_SIDE);
  start->cells[1] = start->cells[FIRST_SIDE - 2] = 1;
  evo_scene_as_quiet (scene)->board = (EvoBoard){.rows = FIRST_SIDE, .columns = FIRST_SIDE};
}

static void repair (EvoScene *scene, const EvoScene *before) {
  EvoQuietParameters *quiet = evo_scene_as_quiet (scene);
  if (!evo_board_has_squares (&quiet->board))
    quiet->symmetric = quiet->perfect = FALSE;
  if (before->kind == scene->kind && !evo_scene_lists_same_quiet (scene, before))
    evo_grid_replace (&quiet->start, NULL);
}

static const EvoField fields[] = {
    {"start", &evo_cells_type, offsetof (EvoQuietParameters, start), .key = "seed"},
    {"board", &evo_board_type, offsetof (EvoQuietParameters, board), .group = "Board"},
    {"symmetric", &evo_flag_type, offsetof (EvoQuietParameters, symmetric), .group = "Board",
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Symmetric"),
     .hint = N_ ("Only those that both flips keep"), .acts = filter_acts},
    {"perfect", &evo_flag_type, offsetof (EvoQuietParameters, perfect), .group = "Board",
     .control = EVO_CONTROL_SWITCH, .label = N_ ("Perfect"),
     .hint = N_ ("Only those with no empty line"), .acts = filter_acts},
    {NULL},
};

const EvoKind evo_kind_quiet = {
    .name = "quiet",
    .label = N_ ("Finite"),
    .hint = N_ ("The quiet patterns of a finite board"),
    .size = sizeof (EvoQuietParameters),
    .fields = fields,
    .page = EVO_PAGE_QUIET,
    .holds_board = TRUE,
    .build = build,
    .validate = validate,
    .build_lights = build_lights,
    .get_period = get_period,
    .add_overlays = add_overlays,
    .has_tiling = has_tiling,
    .name_file = name_file,
    .begin = begin,
    .repair = repair,
    .get_board = get_board,
    .find = find,
};
