#include "scene/kinds/puzzle/evo-game-report.h"

#include "report/evo-cell-names.h"

static char *describe_win (size_t clicks, EvoPlayedBy played_by) {
  if (played_by == EVO_PLAYED_BY_PROGRAM)
    return g_strdup_printf (evo_ngettext ("Evolights solved it in %zu click",
                                          "Evolights solved it in %zu clicks", clicks),
                            clicks);
  if (played_by == EVO_PLAYED_BY_BOTH)
    return g_strdup_printf (evo_ngettext ("You and Evolights solved it in %zu click",
                                          "You and Evolights solved it in %zu clicks", clicks),
                            clicks);
  return g_strdup_printf (evo_ngettext ("Solved in %zu click!", "Solved in %zu clicks!", clicks),
                          clicks);
}

static char *describe_aim (const EvoAnswer *answer, EvoPlayedBy played_by) {
  const EvoPuzzle *puzzle = &answer->solution->puzzle;
  const char *const aims[] = {_ ("Click cells until all the lights are off"),
                              _ ("Click cells until all the lights are on"),
                              _ ("Click cells until all but the middle light are on")};
  if (answer->solution->clicks == NULL)
    return g_strdup (_ ("This cannot be solved"));
  if (answer->is_solved && answer->solution->from_start.presses == 0)
    return g_strdup (_ ("The lights are at the goal"));
  if (answer->is_solved)
    return describe_win (puzzle->moves, played_by);
  if (puzzle->board.buttons != NULL && answer->has_usual_goal && puzzle->board.goal == EVO_GOAL_OFF)
    return g_strdup (_ ("Click the square buttons until all the round lamps are off"));
  return g_strdup (answer->has_usual_goal ? aims[puzzle->board.goal]
                                          : _ ("Click cells until the lights match the goal"));
}

static char *describe_score (const EvoAnswer *answer) {
  const EvoSolution *solution = answer->solution;
  const size_t clicks = solution->puzzle.moves, best = solution->from_start.presses;
  const gboolean minimal = solution->from_start.minimal;
  if (solution->clicks == NULL)
    return g_strdup (_ ("Add up the marked lights, each times its mark, counting round the "
                        "colours: no click changes that"));
  if (!answer->is_solved)
    return g_strdup_printf (minimal ? _ ("Clicks: %zu · fewest from the start: %zu")
                                    : _ ("Clicks: %zu · best found from the start: %zu"),
                            clicks, best);
  if (best == 0)
    return evo_describe_game (solution->puzzle.modulus);
  if (minimal && best == clicks)
    return g_strdup (_ ("It cannot be done in fewer"));
  return g_strdup_printf (minimal ? _ ("The fewest is %zu") : _ ("The best that was found is %zu"),
                          best);
}

static char *describe_ways (const EvoSolution *solution) {
  if (solution->clicks == NULL)
    return g_strdup_printf (_ ("With %u colours that sum is %u now, and %u in the goal."),
                            solution->puzzle.modulus,
                            evo_solution_weigh (solution, solution->puzzle.state),
                            evo_solution_weigh (solution, solution->puzzle.goal));
  g_autofree char *count = evo_describe_number (&solution->quiet->count);
  return g_strdup_printf (solution->fewest.minimal
                              ? _ ("Solutions from here: %s. Clicks in the shortest: %zu, proved.")
                              : _ ("Solutions from here: %s, too many to try. Clicks in the best "
                                   "found: %zu, not proved to be the fewest."),
                          count, (size_t) solution->fewest.presses);
}

void evo_report_game (EvoReport *report, const EvoAnswer *answer, EvoPlayedBy played_by) {
  *report =
      (EvoReport){describe_aim (answer, played_by), answer->is_solved, describe_score (answer),
                  answer->is_solved ? NULL : describe_ways (answer->solution),
                  g_strdup (answer->verified ? evo_describe_checking_on_board ()
                                             : _ ("This answer failed its check."))};
}

char *evo_describe_chosen_solution (const EvoAnswer *answer) {
  const size_t presses = evo_count_presses (evo_answer_get_clicks (answer));
  return g_strdup_printf (evo_ngettext ("%u of %u: %zu click", "%u of %u: %zu clicks", presses),
                          answer->chosen + 1, answer->all->len, presses);
}

char *evo_describe_puzzle_cell (const EvoPuzzle *puzzle, size_t cell, const EvoAnswer *answer,
                                gboolean with_hint) {
  g_autofree char *place = evo_name_board_cell (&puzzle->board, cell);
  char *text = g_strdup_printf (_ ("%s: light %u."), place, puzzle->state->cells[cell]);
  if (answer != NULL && answer->is_solved) {
    evo_text_add (&text, " ", _ ("Solved."));
  } else if (answer != NULL && with_hint && answer->solution->clicks != NULL) {
    g_autofree char *hint = evo_name_board_cell (&puzzle->board, answer->hint);
    evo_text_add (&text, " ", _ ("Click %s."), hint);
  }
  return text;
}
