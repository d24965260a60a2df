/* The code of a game, such as 7x9-torus-p3-H0937: the board's name, a word for each rule, and then
 * the difficulty and number of the deal. */
#include "io/options/evo-board-name.h"

#include "compute/board/evo-equations.h"
#include "io/options/evo-values.h"

#include <string.h>

static const char levels[] = "EMH";
static const char *const wrap_words[] = {"flat", "ring", "tube", "torus"};
static const char *const goal_words[] = {"off", "on", "rim"};

static void describe_rules (const EvoBoard *board, EvoCell modulus, GString *code) {
  g_autofree char *name = evo_board_get_name (board);
  const EvoNamedStencil *stencil = evo_stencil_identify (&board->stencil);
  g_string_append (code, name);
  if (board->wrap != EVO_WRAP_NONE)
    g_string_append_printf (code, "-%s", wrap_words[board->wrap]);
  if (evo_board_is_rectangle (board) && !evo_stencil_is_plus (&board->stencil))
    g_string_append_printf (code, "-%s", stencil != NULL ? stencil->name : "own");
  if (board->piece != EVO_PIECE_NONE)
    g_string_append_printf (code, "-%s", evo_piece_names[board->piece]);
  if (board->mask != NULL)
    g_string_append (code, "-holes");
  if (board->goal != EVO_GOAL_OFF || evo_board_traits[board->kind].goal != EVO_GOAL_OFF)
    g_string_append_printf (code, "-%s", goal_words[board->goal]);
  if (modulus != 2)
    g_string_append_printf (code, "-p%u", modulus);
}

char *evo_game_code_write (const EvoBoard *board, EvoCell modulus, EvoDeal deal) {
  GString *code = g_string_new (NULL);
  for (size_t i = 0; i < EVO_TOYS; i++)
    if (modulus == evo_toys[i].modulus && evo_board_equal (board, &evo_toys[i].board))
      g_string_append (code, evo_toys[i].name);
  if (code->len == 0)
    describe_rules (board, modulus, code);
  g_string_append_printf (code, "-%c%04u", levels[deal.difficulty], deal.number);
  return g_string_free (code, FALSE);
}

static gboolean apply_word (const char *word, const EvoBoard *present, EvoBoard *board,
                            EvoCell *modulus) {
  const EvoNamedStencil *stencil = evo_stencil_find (word);
  const gboolean own =
      g_str_equal (word, "own") && evo_stencil_identify (&present->stencil) == NULL;
  for (size_t i = 0; i < G_N_ELEMENTS (goal_words); i++)
    if (g_str_equal (word, goal_words[i])) {
      board->goal = (EvoGoal) i;
      return TRUE;
    }
  if (*word == 'p' && g_ascii_isdigit (word[1]))
    return evo_parse_modulus (word + 1, modulus, NULL);
  if (!evo_board_is_rectangle (board))
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (wrap_words); i++)
    if (g_str_equal (word, wrap_words[i])) {
      board->wrap = (EvoWrap) i;
      return TRUE;
    }
  if (g_str_equal (word, "holes") && present->mask != NULL && present->rows == board->rows &&
      present->columns == board->columns) {
    evo_grid_replace (&board->mask, present->mask);
    return TRUE;
  }
  board->piece = evo_piece_find (word);
  board->stencil = own ? present->stencil : *(stencil != NULL ? &stencil->stencil : EVO_PLUS);
  return stencil != NULL || own || board->piece != EVO_PIECE_NONE;
}

static gboolean parse_deal (const char *word, EvoDeal *deal) {
  const char *level = *word != '\0' ? strchr (levels, g_ascii_toupper (*word)) : NULL;
  guint64 number = 0;
  if (level == NULL ||
      !g_ascii_string_to_unsigned (word + 1, 10, 0, EVO_DEAL_NUMBERS - 1, &number, NULL))
    return FALSE;
  *deal = (EvoDeal){(EvoDifficulty) (level - levels), (unsigned) number};
  return TRUE;
}

static char **split_code (const char *code) {
  g_autofree char *valid = g_utf8_make_valid (code, -1), *lower = g_ascii_strdown (valid, -1);
  char **words = g_regex_split_simple ("[\\s\\p{Pd}]+", g_strstrip (lower), 0, 0);
  if (g_strcmp0 (words[0], "xl25") == 0) { /* "knight" follows, as if it named a stencil */
    g_free (words[0]);
    words[0] = g_strdup ("xl25-knight");
  }
  return words;
}

gboolean evo_game_code_parse (const char *code, EvoBoard *board, EvoCell *modulus, EvoDeal *deal,
                              GError **error) {
  g_auto (GStrv) words = split_code (code);
  g_autofree char *quoted = evo_excerpt (code, -1);
  const guint count = g_strv_length (words);
  g_auto (EvoBoard) named = {0};
  EvoCell k = 2;
  gboolean valid = count >= 2 && parse_deal (words[count - 1], deal);
  if (valid && g_str_equal (words[0], "graph")) {
    if (board->graph == NULL)
      return evo_refuse (error, _ ("the code “%s” is for a graph; choose that graph first"),
                         quoted);
    evo_board_set_graph (&named, board->graph);
  } else if (valid && g_str_equal (words[0], "buttons")) {
    if (board->buttons == NULL)
      return evo_refuse (error, _ ("the code “%s” is for buttons and lamps; choose those first"),
                         quoted);
    evo_board_set_buttons (&named, board->buttons);
  } else {
    valid = valid && evo_board_parse (words[0], &named, &k, NULL);
  }
  for (guint i = 1; valid && i + 1 < count; i++)
    valid = apply_word (words[i], board, &named, &k);
  if (!valid && g_strv_contains ((const char *const *) words, "holes"))
    return evo_refuse (
        error, _ ("the code “%s” is for a board with holes; choose that board first"), quoted);
  if (!valid)
    return evo_refuse (error, _ ("“%s” is not the code of a game, such as classic-M4821"), quoted);
  if (!evo_equations_check (&named, error))
    return FALSE;
  if (!evo_deal_is_possible (&named, k))
    return evo_refuse (error,
                       _ ("“%s” deals no game, since no press changes a light; choose another "
                          "board or number of colours"),
                       quoted);
  evo_board_set (board, &named);
  *modulus = k;
  return TRUE;
}
