#include "report/evo-puzzle-report.h"

#include "report/evo-cell-names.h"
#include "io/grid/evo-grid-writer.h"
#include "report/evo-json.h"

static char *describe_solution (const EvoSolution *solution) {
  if (solution->clicks == NULL)
    return g_strdup_printf (_ ("Multiply each light by its weight, and add them up mod %u. No "
                               "press changes that sum; but it is %u now, and %u in the goal."),
                            solution->puzzle.modulus,
                            evo_solution_weigh (solution, solution->puzzle.state),
                            evo_solution_weigh (solution, solution->puzzle.goal));
  const size_t presses = solution->fewest.presses;
  g_autofree char *count = evo_number_approximate (&solution->quiet->count);
  if (fmpz_is_one (&solution->quiet->count))
    return g_strdup_printf (evo_ngettext ("There is one solution, of %zu press.",
                                          "There is one solution, of %zu presses.", presses),
                            presses);
  if (solution->fewest.minimal)
    return g_strdup_printf (
        evo_ngettext ("There are %s solutions. The shortest takes %zu press: proved.",
                      "There are %s solutions. The shortest takes %zu presses: proved.", presses),
        count, presses);
  return g_strdup_printf (_ ("There are %s solutions, too many to try. The best found takes %zu "
                             "presses: not proved to be the fewest."),
                          count, presses);
}

const char *evo_describe_chase_table (const EvoChaseTable *table) {
  if (table == NULL)
    return _ ("This board is too wide for a table, so the top row is clicked as the solver says.");
  if (table->tops->rows == 0)
    return _ ("On this board no click in the top row changes the bottom row that chasing leaves.");
  return table->complete
             ? _ ("Find the bottom row that chasing leaves, and click the top row beside it.")
             : _ ("Add up bottom rows to get the one that chasing leaves, and click the top rows "
                  "beside them.");
}

/* Takes ownership of the grid. */
static void print_grid (EvoOutput *output, const char *title, EvoGrid *taken) {
  g_autoptr (EvoGrid) grid = taken;
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, EVO_MAX_MODULUS);
  evo_output_print (output, "\n%s\n", title);
  evo_grid_append (pattern, &evo_grid_formats[0], output, NULL, NULL);
}

static void print_table (const EvoChaseTable *table, EvoOutput *output) {
  evo_output_print (output, "\n%s\n", evo_describe_chase_table (table));
  for (size_t r = 0; r < table->tops->rows; r++) {
    for (size_t c = 0; c < table->tops->columns; c++)
      evo_output_print (output, "%u ", evo_grid_get (table->bottoms, r, c));
    evo_output_print (output, " → ");
    for (size_t c = 0; c < table->tops->columns; c++)
      evo_output_print (output, " %u", evo_grid_get (table->tops, r, c));
    evo_output_print (output, "\n");
  }
}

void evo_solved_write_text (const EvoSolved *solved, EvoOutput *output) {
  const EvoSolution *solution = solved->solution;
  const EvoBoard *board = &solution->puzzle.board;
  g_autofree char *words = describe_solution (solution);
  if (solution->clicks == NULL)
    evo_output_print (output, "%s ", _ ("This cannot be solved."));
  evo_output_print (output, "%s\n", words);
  evo_board_write_order (board, output);
  if (solved->with_state)
    print_grid (output, _ ("Lights:"), evo_board_cut_lights (board, solution->puzzle.state));
  if (solution->clicks == NULL)
    print_grid (output, _ ("Weights:"), evo_board_cut_lights (board, solution->witness));
  else if (solved->all == NULL)
    print_grid (output, _ ("Presses:"), evo_board_cut_clicks (board, solution->clicks));
  for (guint i = 0; solved->all != NULL && i < solved->all->len; i++) {
    g_autofree char *title = g_strdup_printf (_ ("Presses, %zu in all:"),
                                              (size_t) evo_count_presses (solved->all->pdata[i]));
    print_grid (output, title, evo_board_cut_clicks (board, solved->all->pdata[i]));
  }
  if (solved->table != NULL)
    print_table (solved->table, output);
  evo_output_print (output, "\n%s\n", evo_describe_checking_on_board ());
}

static void write_cut (EvoJson *json, const char *key,
                       EvoGrid *(*cut) (const EvoBoard *, EvoGrid *), const EvoBoard *board,
                       EvoGrid *grid) {
  g_autoptr (EvoGrid) part = grid != NULL ? cut (board, grid) : NULL;
  evo_json_cells (json, key, part);
}

void evo_solved_write_json (const EvoSolved *solved, EvoOutput *output) {
  const EvoSolution *solution = solved->solution;
  const EvoBoard *board = &solution->puzzle.board;
  const gboolean solvable = solution->clicks != NULL;
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_boolean (&json, "solvable", solvable);
  write_cut (&json, "clicks", evo_board_cut_clicks, board, solution->clicks);
  evo_json_integer_or_null (&json, "presses", solvable, (int64_t) solution->fewest.presses);
  evo_json_boolean (&json, "minimal", solution->fewest.minimal);
  evo_json_big (&json, "solutions", solvable ? &solution->quiet->count : &(fmpz){0});
  write_cut (&json, "witness", evo_board_cut_lights, board, solution->witness);
  if (solved->with_state)
    write_cut (&json, "state", evo_board_cut_lights, board, solution->puzzle.state);
  if (solved->all != NULL) {
    evo_json_open (&json, "all", '[');
    for (guint i = 0; i < solved->all->len; i++)
      write_cut (&json, NULL, evo_board_cut_clicks, board, solved->all->pdata[i]);
    evo_json_close (&json, ']');
  }
  if (solved->table != NULL) {
    evo_json_open (&json, "chase", '{');
    evo_json_cells (&json, "bottoms", solved->table->bottoms);
    evo_json_cells (&json, "tops", solved->table->tops);
    evo_json_boolean (&json, "complete", solved->table->complete);
    evo_json_close (&json, '}');
  }
  evo_json_close (&json, '}');
}

void evo_positions_write_text (const GArray *counts, EvoOutput *output) {
  uint64_t total = 0;
  evo_output_print (output, "%s\n", _ ("presses\tpositions"));
  for (guint presses = 0; presses < counts->len; presses++) {
    total += g_array_index (counts, uint64_t, presses);
    evo_output_print (output, "%u\t%zu\n", presses,
                      (size_t) g_array_index (counts, uint64_t, presses));
  }
  evo_output_print (
      output,
      _ ("The fewest presses were found for each of the %zu positions that can be solved.\n"),
      (size_t) total);
}

void evo_positions_write_json (const GArray *counts, EvoOutput *output) {
  EvoJson json = {.output = output};
  evo_json_open (&json, NULL, '{');
  evo_json_open (&json, "positions", '[');
  for (guint presses = 0; presses < counts->len; presses++)
    evo_json_integer (&json, NULL, (int64_t) g_array_index (counts, uint64_t, presses));
  evo_json_close (&json, ']');
  evo_json_close (&json, '}');
}
