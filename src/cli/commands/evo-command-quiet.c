#include "cli/base/evo-board-options.h"
#include "cli/base/evo-command.h"
#include "cli/base/evo-scene-output.h"
#include "compute/base/evo-prime.h"
#include "compute/board/evo-matrix.h"
#include "compute/quiet/evo-nullity.h"
#include "io/grid/evo-grid-writer.h"
#include "report/evo-basis-report.h"
#include "scene/charts/evo-charts.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"

#define DEFAULT_LIMIT 16
#define MOST_CELLS_UNASKED 10000000 /* in a basis that JSON holds whole without --limit */

typedef struct {
  EvoBoardOptions board;
  char *limit, *table, *power, *format, *path;
  gboolean symmetric, perfect, why, matrix, is_signed, json;
} Request;

static void request_clear (Request *self) {
  evo_board_options_clear (&self->board);
  char *const texts[] = {self->limit, self->table, self->power, self->format, self->path};
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++)
    g_free (texts[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

/* Prints or draws a chart that is itself cells. */
static gboolean write_chart (const Request *request, const EvoScene *scene, GError **error) {
  const EvoGridFormat *named = evo_command_find_format (request->format, request->json, error);
  if (named == NULL || !scene->chart->validate (scene, error))
    return FALSE;
  if (request->path != NULL)
    return evo_command_write_scene (scene, NULL, request->path, 0, error);
  g_auto (EvoView) view = EVO_VIEW_INIT;
  scene->chart->make_view (scene, &view, evo_console_show_progress (_ ("Computing")));
  if (!evo_console_end_progress (error))
    return FALSE;
  EvoGridFormat format = *named;
  format.is_signed = scene->is_signed;
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  return evo_grid_write (view.pattern, &format, output, NULL, error);
}

static gboolean write_table (const Request *request, EvoScene *scene, GError **error) {
  EvoBoard *board = &evo_scene_as_quiet (scene)->board;
  if (board->rows > 0)
    return evo_refuse (
        error, _ ("--table is of all rectangles, so it takes --wrap and --stencil, but no board"));
  if (!evo_parse_count (request->table,
                        evo_board_is_plain (board) ? "--table" : _ ("--table, with this move,"), 1,
                        (unsigned) evo_nullity_get_most (board), &scene->bound, error) ||
      !evo_prime_require (scene->modulus, _ ("the table of nullities"), error))
    return FALSE;
  board->rows = board->columns = scene->bound;
  scene->chart = &evo_chart_map;
  scene->image.legend = TRUE;
  return write_chart (request, scene, error);
}

static gboolean write_matrix (const Request *request, EvoScene *scene, GError **error) {
  scene->chart = &evo_chart_matrix;
  scene->is_signed = request->is_signed;
  return evo_parse_count (request->power, "--power", 1, EVO_MAX_MATRIX_POWER, &scene->bound,
                          error) &&
         write_chart (request, scene, error);
}

static gboolean write_patterns (const Request *request, EvoScene *scene, GError **error) {
  const EvoBoard *board = &evo_scene_as_quiet (scene)->board;
  unsigned limit = g_strcmp0 (request->limit, "all") == 0 ? G_MAXUINT : DEFAULT_LIMIT;
  if ((request->symmetric || request->perfect) && !evo_board_has_squares (board))
    return evo_refuse (error,
                       _ ("--symmetric and --perfect are for whole rectangles of square cells"));
  if (limit != G_MAXUINT &&
      !evo_parse_count (request->limit, "--limit", 0, G_MAXINT, &limit, error))
    return FALSE;
  if (request->path != NULL) {
    scene->chart = &evo_chart_sheet;
    return evo_command_write_scene (scene, NULL, request->path, 0, error);
  }
  if (request->why && !evo_board_waves_check (board, scene->modulus, error))
    return FALSE;
  g_auto (EvoQuietList) list = {0};
  g_auto (EvoBoardWaves) waves = {0};
  evo_scene_list_quiet (scene, MAX (limit, EVO_LISTED_PERFECT), &list,
                        evo_console_show_progress (_ ("Solving")));
  if (!evo_console_end_progress (error))
    return FALSE;
  const size_t whole = list.starts->rows;
  if (request->json && request->limit == NULL && !request->perfect &&
      (uint64_t) whole * evo_board_count_cells (board) <= MOST_CELLS_UNASKED)
    limit = (unsigned) whole;
  if (request->why)
    evo_board_waves_init (&waves, list.quiet, NULL);
  g_autoptr (EvoOutput) output = evo_console_open_output ();
  (request->json ? evo_quiet_write_json
                 : evo_quiet_write_text) (&list, limit, request->why ? &waves : NULL, output);
  return evo_output_finish (output, error);
}

static gboolean answer (Request *request, GError **error) {
  g_autoptr (EvoScene) scene = evo_scene_new (&evo_kind_quiet, 2);
  EvoQuietParameters *asked = evo_scene_as_quiet (scene);
  asked->symmetric = request->symmetric;
  asked->perfect = request->perfect;
  if (!evo_board_options_apply (&request->board, &asked->board, &scene->modulus, error))
    return FALSE;
  if (request->table != NULL)
    return write_table (request, scene, error);
  if (asked->board.rows == 0)
    return evo_refuse (error, _ ("give a board, such as --board 5x5; or --table N"));
  return evo_equations_check (&asked->board, error) &&
         (request->matrix ? write_matrix : write_patterns) (request, scene, error);
}

static const EvoOptionRule rules[] = {
    {"table", .not_with = "matrix why symmetric perfect"},
    {"matrix", .not_with = "why symmetric perfect"},
    {"why", .not_with = "symmetric perfect"},
    {"limit", "table matrix", .reason = N_ ("it counts the quiet patterns that are printed")},
    {"why perfect limit signed format", "output",
     .reason = N_ ("that option is for what is printed")},
    EVO_JSON_OR_OUTPUT,
    {"power signed", .only_with = "matrix"},
    {"format", .only_with = "matrix table"},
    {NULL},
};

static gboolean run (const EvoCommand *self, char **arguments, GError **error) {
  g_auto (Request) request = {0};
  const GOptionEntry own[] = {
      {"symmetric", 0, 0, G_OPTION_ARG_NONE, &request.symmetric,
       _ ("Only patterns that both flips leave as they are"), NULL},
      {"perfect", 0, 0, G_OPTION_ARG_NONE, &request.perfect,
       _ ("Only patterns with no empty line; counted among up to 2^24"), NULL},
      {"why", 0, 0, G_OPTION_ARG_NONE, &request.why,
       _ ("Also list the points of the curve that account for them"), NULL},
      {"limit", 0, 0, G_OPTION_ARG_FILENAME, &request.limit,
       _ ("How many patterns of the basis to print (default 16; as JSON, all)"), "N|all"},
      {"table", 0, 0, G_OPTION_ARG_FILENAME, &request.table,
       _ ("Or print the nullity of every rectangle up to NxN: 512, or 32 with --stencil"), "N"},
      {"matrix", 0, 0, G_OPTION_ARG_NONE, &request.matrix,
       _ ("Or print what each click adds, a row for each click"), NULL},
      {"power", 0, 0, G_OPTION_ARG_FILENAME, &request.power,
       _ ("Take this power of the matrix, up to 100"), "M"},
      {"signed", 0, 0, G_OPTION_ARG_NONE, &request.is_signed,
       _ ("Print its values as the nearest to 0"), NULL},
      EVO_FORMAT_OPTION (&request.format),
      EVO_JSON_OPTION (&request.json),
      EVO_OUTPUT_OPTION (&request.path,
                         _ ("Or draw the patterns, table or matrix, as .png, .svg or .pdf")),
      G_OPTION_ENTRY_NULL,
  };
  g_autofree GOptionEntry *entries = evo_board_options_list (&request.board, own);
  return evo_command_parse (self, arguments, entries, rules, NULL, error) &&
         answer (&request, error);
}

const EvoCommand evo_command_quiet = {"quiet", N_ ("Find the patterns that leave a board dark."),
                                      "  evolights-cli quiet --board 5x5 --why\n"
                                      "  evolights-cli quiet --board 9x9 -p 12 --json\n"
                                      "  evolights-cli quiet --board 6x6 --wrap both --limit 2\n"
                                      "  evolights-cli quiet --board 19x19 --perfect --limit 1\n"
                                      "  evolights-cli quiet --board hexagon:2 --matrix\n"
                                      "  evolights-cli quiet --table 20 -p 3 --wrap x",
                                      run};
