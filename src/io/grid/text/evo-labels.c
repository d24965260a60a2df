/* Numbers that count up may also be cells, so more evidence is needed: an empty corner, a heading
 * that leaves a column out, or numbers past the modulus where no other is. */
#include "io/grid/text/evo-labels.h"

#define SHORT_NAME 3
#define LEAST_RUN 3 /* 0, 1 and 1, 2 are too common to mean anything */

/* Lists the reading without these labels, and the one in which they are cells, the likelier first.
 */
static void add_alternatives (const EvoTable *table, EvoGridForm labels, gboolean are_likely) {
  const char *description =
      labels == EVO_GRID_FORM_HEADED       ? _ ("The first line is labels, not cells")
      : labels == EVO_GRID_FORM_ROW_LABELS ? _ ("The first column is labels, not cells")
                                           : _ ("The first line and column are labels, not cells");
  if (are_likely)
    evo_reading_add_form (table->reading, labels, description);
  evo_reading_add_form (table->reading,
                        table->separator == '&' ? EVO_GRID_FORM_LATEX : EVO_GRID_FORM_NUMBERS,
                        _ ("Every number is a cell"));
  if (!are_likely)
    evo_reading_add_form (table->reading, labels, description);
}

static gboolean refuse_labels (const EvoTable *table, EvoText line, gboolean has_heading) {
  add_alternatives (table, has_heading ? EVO_GRID_FORM_LABELLED : EVO_GRID_FORM_ROW_LABELS, TRUE);
  evo_reading_refuse (
      table->reading, line.start,
      has_heading
          ? _ ("this line seems to label the columns, and the first column the rows; save the grid "
               "without column and row labels")
          : _ ("the first column seems to label the rows; save the grid without row labels"));
  return evo_reading_advise (table->reading,
                             _ ("give --read %s (or --read numbers if they are cells)"),
                             has_heading ? "labelled" : "row-labels");
}

gboolean evo_labels_check_text (const EvoTable *table, EvoText titles) {
  static EvoTextShape word_and_values = {
      .pattern = "[^,;\\s]++(?: [A-Za-z]\\w*+)*+[\\s,;\"]++-?\\d[-\\d.\\s,;\"]*+$"};
  EvoText first, second;
  if (!evo_reading_is_guessing (table->reading))
    return TRUE;
  /* Labels that are words make each row look like a title. */
  if (table->rows == 0 && evo_text_next_content (&titles, &first) &&
      evo_text_next_content (&titles, &second) &&
      evo_text_has_shape (evo_text_trim (second), &word_and_values))
    return refuse_labels (
        table, first, !evo_text_is_title (first) || !evo_text_has_shape (first, &word_and_values));
  if (table->rows < 2)
    return TRUE;
  /* pandas prints the numbers of the columns with nothing in the corner. */
  const EvoTableRow *top = evo_table_get_row (table, 0), *next = evo_table_get_row (table, 1);
  const gboolean lacks_corner = top->length > 1 && top->length + 1 == next->length &&
                                g_str_has_prefix (top->text.start, "  ") &&
                                *next->text.start != ' ';
  return !lacks_corner || refuse_labels (table, top->text, TRUE);
}

typedef enum { FIRST_ROW, FIRST_COLUMN } Margin;

static size_t margin_length (const EvoTable *table, Margin margin) {
  return margin == FIRST_ROW ? table->columns : table->rows;
}

static EvoField margin_get (const EvoTable *table, Margin margin, size_t place) {
  return margin == FIRST_ROW ? evo_table_get (table, 0, place) : evo_table_get (table, place, 0);
}

/* Whether it goes 0, 1, 2, … or 1, 2, 3, …, from the corner (0) or from the place after it (1). */
static gboolean counts_up (const EvoTable *table, Margin margin, size_t from) {
  for (size_t i = from + 1; i < margin_length (table, margin); i++)
    if (margin_get (table, margin, i) != margin_get (table, margin, i - 1) + 1)
      return FALSE;
  return margin_length (table, margin) > 1 && margin_get (table, margin, from) <= 1;
}

static gboolean has_numbers_on_both_sides (const EvoTable *table) {
  if (table->rows < 2 || !counts_up (table, FIRST_ROW, 1))
    return FALSE;
  const gboolean rows_count = counts_up (table, FIRST_COLUMN, 1),
                 is_large = MIN (table->rows, table->columns) >= LEAST_RUN;
  if (evo_table_get (table, 0, 0) != EVO_FIELD_EMPTY)
    return rows_count && is_large &&
           MAX (table->rows, table->columns) - 1 > table->reading->modulus &&
           evo_table_find_largest (table, 1, 1) < table->reading->modulus;
  if (evo_table_get (table, 0, 1) == 0)
    return rows_count || table->columns >= LEAST_RUN;
  return rows_count && is_large;
}

/* Whether a heading has no name for the first column, or calls it an index. */
static gboolean sets_first_column_apart (const EvoTable *table, EvoText heading) {
  static const char *const index_names[] = {"row", "index", "id", "no", "no.", "Unnamed: 0", NULL};
  EvoText rest = heading, first = {0}, name;
  for (size_t c = 0; c < table->left; c++)
    evo_text_next_field (&rest, table->separator, &name);
  size_t count = 0;
  gboolean all_words = TRUE, all_short = TRUE;
  for (; !evo_text_is_empty_row (rest) && evo_text_next_field (&rest, table->separator, &name);
       count++) {
    first = count == 0 ? name : first;
    all_words &= evo_text_is_title (name);
    all_short &= evo_text_length (name) <= SHORT_NAME;
  }
  if (count > 0 && evo_text_is_empty (first))
    return TRUE;
  if (!counts_up (table, FIRST_COLUMN, 0))
    return FALSE;
  if (count == table->columns)
    return evo_text_is_one_of (first, index_names);
  return count + 1 == table->columns && all_words &&
         (*heading.start == ' ' || (all_short && count > 1));
}

/* Whether the first row starts with the number of an item, as "1. 1 0 1" and "1 101" do. */
static gboolean starts_with_item_number (const EvoTable *table) {
  const EvoCell modulus = table->reading->modulus;
  EvoText row = evo_table_get_row (table, 0)->text, first = {0}, second;
  for (size_t c = 0; c <= table->left; c++)
    evo_text_next_field (&row, table->separator, &first);
  if (table->separator == '&' || evo_text_is_empty (first) ||
      !evo_text_next_field (&row, table->separator, &second))
    return FALSE;
  if (first.end[-1] == '.')
    return !evo_text_has_any (second, ".");
  return modulus <= 10 && evo_text_length (second) > 1 &&
         evo_text_has_digits_below (second, modulus) && table->columns == 2 &&
         counts_up (table, FIRST_COLUMN, 0);
}

typedef enum { CELLS, PERHAPS_LABELS, LABELS } Verdict;

/* A margin that counts up is labels if it alone is past the modulus. It is worth a note if it goes
 * past all other numbers, or starts from 0 in a CSV file, as pandas has it. */
static Verdict judge_margin (const EvoTable *table, Margin margin) {
  const size_t length = margin_length (table, margin);
  if (length < LEAST_RUN || table->rows < 2 || !counts_up (table, margin, 0))
    return CELLS;
  const unsigned others =
      evo_table_find_largest (table, margin == FIRST_ROW, margin == FIRST_COLUMN);
  if (length > table->reading->modulus && others < table->reading->modulus &&
      MIN (table->rows, table->columns) >= LEAST_RUN)
    return LABELS;
  const gboolean is_csv = table->separator != ' ' && table->separator != '&';
  return others < margin_get (table, margin, length - 1) ||
                 (is_csv && margin_get (table, margin, 0) == 0)
             ? PERHAPS_LABELS
             : CELLS;
}

static void judge_first_row (EvoTable *table) {
  EvoReading *reading = table->reading;
  const Verdict verdict = judge_margin (table, FIRST_ROW);
  if (verdict == CELLS)
    return;
  const size_t line = evo_reading_line_of (reading, evo_table_get_row (table, 0)->text.start);
  if (verdict == LABELS) {
    evo_reading_note (reading, _ ("line %zu taken as the numbers of the columns"), line);
    table->top++;
    table->rows--;
    return;
  }
  evo_reading_note (reading, _ ("line %zu taken as cells"), line);
  evo_reading_advise_in_note (reading, _ ("--read headed drops it"));
  add_alternatives (table, EVO_GRID_FORM_HEADED, FALSE);
}

gboolean evo_labels_check_numbers (EvoTable *table, EvoText heading) {
  EvoReading *reading = table->reading;
  if (!evo_reading_is_guessing (reading) || table->kind != EVO_TABLE_OF_NUMBERS ||
      table->rows == 0 || table->columns < 2)
    return TRUE;
  const EvoText first_row = evo_table_get_row (table, 0)->text;
  const Verdict verdict = judge_margin (table, FIRST_COLUMN);
  if (heading.start != NULL && (verdict == LABELS || sets_first_column_apart (table, heading)))
    return refuse_labels (table, heading, TRUE);
  if (has_numbers_on_both_sides (table))
    return refuse_labels (table, first_row, TRUE);
  if (verdict == LABELS || starts_with_item_number (table))
    return refuse_labels (table, first_row, FALSE);
  if (verdict == PERHAPS_LABELS) {
    evo_reading_note (reading, _ ("the first column taken as cells"));
    evo_reading_advise_in_note (reading, _ ("--read row-labels drops it"));
    add_alternatives (table, EVO_GRID_FORM_ROW_LABELS, FALSE);
  }
  judge_first_row (table);
  return TRUE;
}

gboolean evo_labels_erase (EvoReading *reading, gboolean is_latex) {
  const EvoGridForm form = reading->hints->grid_form;
  EvoText rest = reading->text, line, label;
  while (form != EVO_GRID_FORM_ROW_LABELS && evo_text_next_content (&rest, &line))
    if (is_latex ? evo_text_has_any (line, "&") : !evo_text_is_empty_row (line)) {
      evo_reading_overwrite (reading,
                             (EvoText){is_latex ? line.start : reading->text.start, line.end}, ' ');
      break;
    }
  if (form == EVO_GRID_FORM_HEADED)
    return TRUE;
  const char separator = (char) (is_latex ? '&' : evo_table_find_separator (evo_text_head (rest)));
  while (evo_text_next_content (&rest, &line)) {
    EvoText cells = line;
    if (evo_text_next_field (&cells, separator, &label) && cells.start <= cells.end)
      evo_reading_overwrite (reading, (EvoText){line.start, cells.start}, ' ');
    else if (!is_latex)
      return evo_reading_refuse_text (reading, line, _ ("“%s” is not a label and cells"));
    if (!evo_reading_may_go_on (reading))
      return FALSE;
  }
  return TRUE;
}
