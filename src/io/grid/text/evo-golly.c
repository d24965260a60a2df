/* The formats of Golly, the cellular automaton program: RLE, plaintext, and Life 1.05 and 1.06. */
#include "io/grid/text/evo-forms.h"

#define LETTERS 24 /* A to X */
#define NEIGHBOURS 9
#define PLUS_BITS 0272
#define MAP_BYTES 64  /* a bit for each state of the nine cells */
#define MAP_LENGTH 86 /* in base 64, without padding */

/* A move is held as nine bits, one for each neighbour whose click reaches a cell. They are in the
 * order of Golly's MAP rules: row by row, with the top left in the highest bit.
 *
 * These are the moves whose rule only counts neighbours. Golly's hexagons lean the other way from
 * ours, so the hex move is not among them. */
static const struct {
  unsigned bits; /* in octal, a digit for each row */
  const char *rule;
} counting_rules[] = {
    {PLUS_BITS, "B13/S024V"}, {0252, "B13/S13V"},    {0777, "B1357/S02468"},
    {0757, "B1357/S1357"},    {0673, "B135/S0246H"}, {0653, "B135/S135H"},
};

static char *write_map (unsigned bits) {
  uint8_t table[MAP_BYTES] = {0};
  for (unsigned state = 0; state < 8 * MAP_BYTES; state++)
    table[state / 8] |= (uint8_t) (__builtin_parity (state & bits) << (7 - state % 8));
  g_autofree char *text = g_base64_encode (table, sizeof table);
  return g_strdup_printf ("MAP%.*s", MAP_LENGTH, text);
}

char *evo_golly_rule_from_move (const EvoStencil *move) {
  EvoTerm terms[EVO_MAX_TERMS];
  unsigned bits = 0;
  for (size_t i = evo_stencil_list (move, 2, terms); i > 0; i--) {
    const EvoTerm term = terms[i - 1];
    if (ABS (term.dx) > 1 || ABS (term.dy) > 1)
      return NULL;
    /* A click that lights the cell below it comes from above, so the move is turned round. */
    bits |= 1U << (3 * (term.dy + 1) + term.dx + 1);
  }
  for (size_t i = 0; i < G_N_ELEMENTS (counting_rules); i++)
    if (counting_rules[i].bits == bits)
      return g_strdup (counting_rules[i].rule);
  return write_map (bits);
}

/* The states with one live cell decide a move, and the others must agree with it. */
static gboolean read_map (const char *rule, unsigned *bits) {
  g_autofree char *padded = g_strconcat (rule + strlen ("MAP"), "==", NULL);
  gsize length = 0;
  g_autofree uint8_t *table = g_base64_decode (padded, &length);
  for (unsigned state = 1; state / 8 < length && state < 8 * MAP_BYTES; state *= 2)
    if ((table[state / 8] >> (7 - state % 8) & 1) != 0)
      *bits |= state;
  g_autofree char *expected = write_map (*bits);
  return g_str_has_prefix (rule, expected);
}

/* Older programs write 024/13V or S024/B13V for B13/S024V, and some write b13s024v. */
static gboolean read_counts (const char *rule, unsigned *bits) {
  g_autoptr (GRegex) forms = g_regex_new ("^(?:B(\\d*)[/_]?S(\\d*)|S?(\\d*)/B?(\\d*))([VH]?)$",
                                          G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT, NULL);
  g_autofree char *upper = g_ascii_strup (rule, -1);
  g_autofree char *usual =
      g_regex_replace (forms, upper, -1, 0, "B\\1\\4/S\\2\\3\\5", G_REGEX_MATCH_DEFAULT, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (counting_rules); i++)
    if (g_strcmp0 (usual, counting_rules[i].rule) == 0)
      *bits = counting_rules[i].bits;
  return *bits != 0;
}

/* Says nothing of the plus, which is assumed, nor of a rule such as Life's, which is no move. */
static void note_move (EvoReading *self, const char *rule) {
  unsigned bits = 0;
  if (!(g_str_has_prefix (rule, "MAP") ? read_map : read_counts) (rule, &bits) || bits == PLUS_BITS)
    return;
  EvoStencil move = {.rows = 3, .columns = 3};
  char rows[] = "0,0,0/0,0,0/0,0,0";
  for (size_t i = 0; i < NEIGHBOURS; i++) {
    move.weights[i] = bits >> i & 1;
    rows[2 * i] = "01"[move.weights[i]];
  }
  const EvoNamedStencil *named = evo_stencil_identify (&move);
  const char *name = named != NULL ? named->name : rows;
  g_autofree char *option = g_strconcat ("--stencil ", name, NULL);
  evo_reading_note (self, _ ("its rule asks for the move %s"), name);
  evo_reading_advise_in_note (self, option);
}

/* What follows the colon of a rule, such as T5,3. A side of 0 is endless. */
static void note_edges (EvoReading *self, EvoText edges, const EvoGrid *grid) {
  EvoText rest = edges;
  uint64_t width = 0, height = 0;
  const gboolean is_torus = (evo_text_accept (&rest, "T") || evo_text_accept (&rest, "t")) &&
                            evo_text_accept_count (&rest, &width);
  if (!evo_text_accept (&rest, ",") || !evo_text_accept_count (&rest, &height))
    height = width;
  if (!is_torus || !evo_text_is_empty (rest) || width + height == 0) {
    g_autofree char *quoted = evo_excerpt (edges.start, (gssize) evo_text_length (edges));
    evo_reading_note (self, _ ("the bounded grid “%s” of its rule passed over"), quoted);
    return;
  }
  const char *option = "--wrap both";
  if (width > 0 && height > 0) {
    evo_reading_note (self, _ ("its rule asks for a torus of %llu×%llu"),
                      (unsigned long long) height, (unsigned long long) width);
  } else {
    option = width > 0 ? "--wrap x" : "--wrap y";
    evo_reading_note (self, _ ("its rule asks for a cylinder, %llu cells round"),
                      (unsigned long long) MAX (width, height));
  }
  if ((width == 0 || width == grid->columns) && (height == 0 || height == grid->rows))
    evo_reading_advise_in_note (self, option);
}

/* Only the cells are read, so a note says what else the rule asks for. */
static void note_rule (EvoReading *self, EvoText rule, const EvoGrid *grid) {
  rule = evo_text_trim (rule);
  g_autofree char *move = g_strndup (rule.start, evo_text_length (rule));
  const size_t length = strcspn (move, ":");
  move[length] = '\0';
  note_move (self, g_strchomp (move));
  if (length < evo_text_length (rule))
    note_edges (self, (EvoText){rule.start + length + 1, rule.end}, grid);
}

typedef struct {
  const char *start;
  uint64_t width, height;
  EvoText rule; /* empty if there is none */
} Header;

/* Takes off everything up to the end of the line "x = W, y = H, rule = …". */
static gboolean take_header (EvoText *text, Header *header) {
  for (EvoText line; evo_text_next_content (text, &line);) {
    EvoText rest = line;
    if (evo_text_accept (&rest, "x") && evo_text_accept (&rest, "=") &&
        evo_text_accept_count (&rest, &header->width) && evo_text_accept (&rest, ",") &&
        evo_text_accept (&rest, "y") && evo_text_accept (&rest, "=") &&
        evo_text_accept_count (&rest, &header->height)) {
      const char *equals = memchr (rest.start, '=', evo_text_length (rest));
      header->start = line.start;
      header->rule = (EvoText){equals != NULL ? equals + 1 : rest.end, rest.end};
      return TRUE;
    }
    if (!evo_text_is_title (line))
      break;
  }
  return FALSE;
}

gboolean evo_is_rle (EvoText text) {
  return take_header (&text, &(Header){0});
}

typedef struct {
  EvoReading *reading;
  EvoGrid *grid;          /* NULL to find the size alone */
  uint64_t rows, columns; /* that the cells so far reach */
  uint64_t row, column;
  uint64_t count; /* a line may break anywhere, so a run is kept between characters */
  unsigned prefix;
} Decoder;

static int state_of (char c, unsigned prefix) {
  if (c >= 'A' && c <= 'X')
    return (int) prefix * LETTERS + c - 'A' + 1;
  if (prefix == 0 && (c == 'b' || c == '.' || c == 'o'))
    return c == 'o';
  return -1;
}

static gboolean decode (Decoder *self, const char *c) {
  if (g_ascii_isdigit (*c)) {
    self->count = MIN (self->count * 10 + (uint64_t) (*c - '0'), G_MAXUINT32);
    return TRUE;
  }
  if (*c >= 'p' && *c <= 'y' && self->prefix == 0) {
    self->prefix = (unsigned) (*c - 'p' + 1);
    return TRUE;
  }
  const uint64_t run = MAX (self->count, 1);
  const int state = state_of (*c, self->prefix);
  const gboolean ends_row = *c == '$' && self->prefix == 0;
  self->count = self->prefix = 0;
  if (ends_row) {
    self->row += run;
    self->column = 0;
    return evo_reading_may_go_on (self->reading);
  }
  if (state < 0)
    return evo_reading_refuse_text (self->reading, (EvoText){c, g_utf8_next_char (c)},
                                    _ ("“%s” is not a state of RLE"));
  self->column += run;
  self->rows = self->row + 1;
  self->columns = MAX (self->columns, self->column);
  if (self->grid == NULL)
    return TRUE;
  if (self->rows > self->grid->rows || self->columns > self->grid->columns)
    return evo_reading_refuse (self->reading, c,
                               _ ("the cells run past x = %zu, y = %zu, which the header gives"),
                               self->grid->columns, self->grid->rows);
  for (uint64_t column = self->column - run; column < self->column; column++)
    evo_grid_set (self->grid, self->row, column, (EvoCell) (state % self->reading->modulus));
  return TRUE;
}

/* The format allows any remarks after the !, but another pattern is no remark. */
static gboolean decode_all (Decoder *self, EvoText rest) {
  Header second = {0};
  for (EvoText line; evo_text_next_content (&rest, &line);)
    for (const char *c = line.start; c < line.end; c++) {
      if (*c == '!')
        return !take_header (&rest, &second) ||
               evo_reading_refuse (self->reading, second.start,
                                   _ ("a second grid starts here; keep just one"));
      if (!g_ascii_isspace (*c) && !decode (self, c))
        return FALSE;
    }
  return evo_reading_refuse (self->reading, self->reading->text.end - 1,
                             _ ("the closing ! is missing, so the grid may be incomplete"));
}

EvoGrid *evo_read_rle (EvoReading *self) {
  EvoText rest = self->text;
  Header header = {0};
  if (!take_header (&rest, &header)) {
    evo_reading_refuse (self, evo_text_first_line (self->text).start,
                        _ ("RLE starts with a header such as x = 3, y = 2"));
    return NULL;
  }
  /* Golly takes no notice of the size, so some programs write 0 for it. */
  Decoder size = {self, .rows = header.height, .columns = header.width};
  if (header.width == 0 && header.height == 0 && !decode_all (&size, rest))
    return NULL;
  g_autoptr (EvoGrid) grid = evo_reading_new_grid (self, header.start, size.rows, size.columns);
  if (grid == NULL || !decode_all (&(Decoder){self, .grid = grid}, rest))
    return NULL;
  evo_reading_note_titles (self, (EvoText){self->text.start, header.start});
  note_rule (self, header.rule, grid);
  return g_steal_pointer (&grid);
}

gboolean evo_is_plaintext (EvoText text) {
  return evo_text_accept (&text, "!");
}

EvoGrid *evo_read_plaintext (EvoReading *self) {
  EvoText body = self->text;
  evo_text_accept (&body, "");
  return evo_read_padded_picture (self, body, '!');
}

static gboolean has_life_banner (EvoText text, const char *version) {
  return evo_text_accept (&text, "#Life") && evo_text_accept (&text, version);
}

gboolean evo_is_life (EvoText text) {
  return has_life_banner (text, "1.05") || has_life_banner (text, "1.06");
}

static gboolean take_coordinate (EvoText *line, int64_t *coordinate) {
  const gboolean negative = evo_text_accept (line, "-");
  uint64_t distance = 0;
  const gboolean valid = evo_text_accept_count (line, &distance) && distance <= G_MAXINT32;
  *coordinate = negative ? -(int64_t) distance : (int64_t) distance;
  return valid;
}

static gboolean read_place (EvoText text, int64_t *x, int64_t *y) {
  return take_coordinate (&text, x) && take_coordinate (&text, y) &&
         evo_text_has_only (text, " \t");
}

/* Life's cells may be anywhere, so they are read twice: for the box round them, and into a grid. */
typedef struct {
  int64_t left, top, right, bottom;
  EvoGrid *grid;
  EvoText rule;
} Plane;

static void put_cell (Plane *self, int64_t x, int64_t y, gboolean is_live) {
  self->left = MIN (self->left, x);
  self->top = MIN (self->top, y);
  self->right = MAX (self->right, x);
  self->bottom = MAX (self->bottom, y);
  if (self->grid != NULL && is_live)
    evo_grid_set (self->grid, (size_t) (y - self->top), (size_t) (x - self->left), 1);
}

/* Life 1.06 has a live cell a line. */
static gboolean read_live_cells (const EvoReading *self, Plane *plane) {
  EvoText rest = self->text;
  for (EvoText line; evo_text_next_content (&rest, &line);) {
    int64_t x = 0, y = 0;
    if (!read_place (line, &x, &y))
      return evo_reading_refuse_text (self, line, _ ("“%s” is not the x and y of a live cell"));
    put_cell (plane, x, y, TRUE);
    if (!evo_reading_may_go_on (self))
      return FALSE;
  }
  return TRUE;
}

/* Life 1.05 has blocks of rows, each under a line "#P X Y" that places its corner. */
static gboolean read_blocks (const EvoReading *self, Plane *plane) {
  EvoText rest = self->text;
  int64_t x = 0, y = 0;
  for (EvoText line; evo_text_next_line (&rest, &line);) {
    EvoText row = evo_text_trim (line);
    if (evo_text_accept (&row, "#P")) {
      x = y = 0;
      if (!evo_text_is_empty (row) && !read_place (row, &x, &y))
        return evo_reading_refuse_text (self, line,
                                        _ ("“%s” is not #P and the x and y of a block"));
    } else if (evo_text_accept (&row, "#R")) {
      plane->rule = row;
    } else if (!evo_text_is_empty (row) && *row.start != '#') {
      if (!evo_text_has_only (row, ".*Oo"))
        return evo_reading_refuse_text (self, line, _ ("“%s” is not a row of . and *"));
      for (const char *c = row.start; c < row.end; c++)
        put_cell (plane, x + (c - row.start), y, *c != '.');
      y++;
    }
    if (!evo_reading_may_go_on (self))
      return FALSE;
  }
  return TRUE;
}

EvoGrid *evo_read_life (EvoReading *self) {
  gboolean (*const read) (const EvoReading *, Plane *) =
      has_life_banner (self->text, "1.05") ? read_blocks : read_live_cells;
  Plane plane = {G_MAXINT32, G_MAXINT32, -G_MAXINT32, -G_MAXINT32, .rule = evo_text_of ("")};
  if (!read (self, &plane))
    return NULL;
  g_autoptr (EvoGrid) grid = plane.grid =
      evo_grid_new_checked ((uint64_t) MAX (plane.bottom - plane.top + 1, 0),
                            (uint64_t) MAX (plane.right - plane.left + 1, 0), self->error);
  if (grid == NULL || !read (self, &plane))
    return NULL;
  g_auto (EvoPoint) corner = {0};
  fmpz_set_si (&corner.x, plane.left);
  fmpz_set_si (&corner.y, plane.top);
  evo_reading_note_corner (self, &corner);
  note_rule (self, plane.rule, grid);
  return g_steal_pointer (&grid);
}
