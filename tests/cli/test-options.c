/* An option acts, or is refused; and it does not silently drop another.
 *
 * The options are those that each command's --help lists, so a new one fails here until it has a
 * sample value, as a new kind or command does until it has a line to start from. */
#include "cli/commands/evo-commands.h"
#include "scene/charts/evo-charts.h"
#include "scene/evo-kinds.h"
#include "support/program.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <unistd.h>

/* Most lines try only one pair of options in so many, and each line tries other pairs. */
#define PAIR_STRIDE 23

#define SCENE(kind, keys)                                                                          \
  "[Evolights]\nversion=1\n[Pattern]\nkind=" kind "\ncolors=3\n[Board]\n" keys "\n[End]\n"

typedef struct {
  const char *name, *value;
  const char *setting; /* without which this small a pattern could not show its effect */
} Sample;

/* A choice among the fields needs none: all its values are tried. */
static const Sample samples[] = {
    {"colors", .value = "11"},
    {"steps", .value = "1"},
    {"seed", .value = "1,2/0,3"},
    {"power", .value = "2"},
    {"layer", .value = "3"},
    {"leave", .value = "0,1,0/1,2,1/1,2,1/0,1,0"},
    {"lit", .value = "7"},
    {"within", .value = "3"},
    {"chase", .value = "2"},
    {"columns", .value = "1,2/0,1"},
    {"curve", .value = "3,6"},
    {"field", .value = "2"},
    {"wave", .value = "1,3"},
    {"terms", .value = "1"},
    {"stencil", .value = "0,1,0/2,1,1/0,3,1"},
    {"stencil", .value = "hex"},
    {"erase", .value = "1"},
    {"region", .value = "0,0,3,2"},
    {"scene", "other.evolights", ""},
    {"marks", .value = "XO"},
    {"read", .value = "headed"},
    {"format", .value = "csv"},
    {"palette", .value = "night"},
    {"grain", "0.2", .setting = "--style quilt"},
    {"light", "100", .setting = "--style relief"},
    {"holes", .setting = "--style quilt"},
    {"equal", .setting = "--from 1"},
    {"tex", .setting = "--caption a_b"},
    {"toward", .value = "3/7,2/9"},
    {"view", "1/7,1/5,1/30", .setting = "--size 64x48"},
    {"size", .value = "80x40"},
    {"average", .setting = "--size 2x2"},
    {"scale", .value = "3"},
    {"dpi", .value = "12"},
    {"width", .value = "1cm"},
    {"page", "2x2in", .setting = "--dpi 50"},
    {"margin", "0", .setting = "--page 2x2in --dpi 50"},
    {"title", .value = "T"},
    {"note", .value = "N"},
    {"caption", .value = "C"},
    {"bound", .value = "3"},
    {"from", .value = "1"},
    {"across", .value = "1"},
    {"show", .value = "rule"},
    {"output", .value = "out/o.png"},
    {"fps", .value = "20"},
    {"frames", .value = "3"},
    {"loops", "3", .setting = "--frames 2"},
    {"seconds", .value = "0.2"},
    {"hold", .value = "0.04"},
    {"board", .value = "4x4"},
    {"graph", .value = "graph.txt"},
    {"moves", .value = "1,1,0/0,1,1/1,0,2/1,1,0"},
    {"mask", .value = "1,1,1,1/1,0,1,1/1,1,1,1/1,1,1,1"},
    {"limit", .value = "1"},
    {"table", .value = "4"},
    {"state", .value = "all-on"},
    {"goal", .value = "all-on"},
    {"game", .value = "4x4-M0001"},
    {"length", .value = "5"},
    {"to", .value = "50"},
};

/* An option may change nothing by a coincidence of the numbers, as --signed does mod 2. So before
 * it is blamed, it is tried with other moduli, and with these in place of the line's own values. */
static const char *const variations[][2] = {
    {"", ""},
    {"--board", "--board 5x5"},
    {"--board", "--board 6x6"},
    {"--board", "--board 2x4"},
    {"--board", "--board 5x7"},
    {"--region", "--region -26,-26,53,53"},
    {"--region", "--region -3,1,40,40"},
    {"--seed", "--seed 3,1,4/1,0,6"},
    {"--seed", "--steps 2"},
    {"--leave", "--steps 2"},
    {"--steps", "--seed 3,1,4/1,0,6"},
    {"--steps", "--steps 3"},
    {"--steps", "--steps 1"},
    {"--power", "--power 7"},
    {"--power", "--power 3"},
    {"--matrix", "--power 4"},
    {"--frames", "--frames 4"},
    {"--seconds", "--seconds 0.3"},
    {"--table", "--table 11"},
    {"--erase", "--seed 4"},
    {"--size 2x2", "--steps 4 --size 400x200"},
    {"--from", "--size 900x700"},
    {"--scale", "--scale 60"},
    {"--size", "--size 300x240"},
    {"--size", "--size 40x30"},
};

/* Options that ask for what holds anyway, in the lines that match. */
static const struct {
  const char *option, *line;
} satisfied[] = {
    {"--tile", "--wrap both"},     /* whose bounds are one period */
    {"--prove", ""},               /* few solutions are always all tried */
    {"--erase", "--curve|--wave"}, /* which gives a wave back, as the paper proves */
    {"--shape hexagon", ""},       /* which is the default, but for a PNG with --scale */
    {"--shape square", "--scale"}, /* where that is */
    {"--stencil hex", "^census.*-o .*--lights"}, /* the chart gives shares, and all lights are 1 */
    {"--average", "^figure.*--lights"},          /* so few are drawn as dots */
    {"--smooth", "--columns|(quiet|board).evolights"}, /* whose cells are large, or whole pixels */
    {"--kind steps", " -n |--wave all"}, /* the default for such a pattern, as are the next two */
    {"--kind power", "--power|--layer"},
    {"--kind play", "board.evolights"},
    {"--equal",
     "--style|--region|--power|--layer|--wave"}, /* whose panels have one size by default */
    {"--holes", "--curve|--wave|--columns"},     /* which have no blank parts */
    {"--orbit", "^check"},                       /* no wave leaves a light */
    {"", "(--curve|--wave|--chase|--columns|quiet.evolights).*--lights"}, /* so nothing shows */
    {"--both", "--curve|--wave|--chase|--columns|quiet.evolights"},       /* which leave no light */
    {"--marks",
     "--(seed|leave|stencil|columns|state|mask|moves|graph|goal) |^figure"}, /* they have only
                                                                                numbers */
    {"--scene", " -p |--colors|--chase"}, /* the other options override it, as documented */
};

/* A pattern of each kind, by its options or else by a scene. */
static const char *const patterns[][2] = {
    {"steps", "-p 5 -n 2"},
    {"steps", "-p 5 -n 1 --seed 1,2,0/0,3,1 --wrap both"},
    {"power", "-p 5 --power 24"},
    {"layer", "-p 5 --layer 12"},
    {"shadows", "-p 5 -n 1 --leave 0,1,0/1,3,1/2,3,2/0,2,0"},
    {"chase", "--chase 1"},
    {"columns", "-p 5 --columns 1,0/0,3/2,2"},
    {"curve", "-p 7 --curve 3,6"},
    {"wave", "-p 3 --field 3 --wave 2,7,1"},
    {"wave-sum", "-p 3 --field 2 --wave all"},
    {"quiet", "--scene quiet.evolights"},
    {"board", "--scene board.evolights"},
    {"puzzle", "--scene puzzle.evolights"},
};

/* Each pattern is put after each of these. */
static const char *const pattern_lines[] = {
    "grid",
    "grid --region -2,-1,7,5",
    "check",
    "check --region -2,-1,7,5",
    "census",
    "census --region -2,-1,7,5 -o out/o.svg",
    "export --scale 2 -o out/o.png",
    "export --size 64x48 -o out/o.png",
    "export --size 64x48 -o out/o.svg",
    "export -o out/o.evolights",
    "movie --size 64x48 -o out/o.png --seconds 0.1",
    "movie --size 64x48 -o out/o.png --kind zoom --frames 2 --region 0,0,5,4",
    "movie --size 64x48 -o out/o.png --kind tip --frames 2",
    "movie --size 96x48 -o out/o.png --kind play --seconds 0.1",
};

static const char *const other_lines[] = {
    "export -p 5 -n 1 --size 200x200 -o out/o.tex",
    "export -p 5 -n 2 --size 200x100 --beside lights -o out/o.png",
    "figure -p 5 -n 2 1,3 2/1 --size 200x100 -o out/o.png",
    "figure other.evolights puzzle.evolights --size 200x100 -o out/o.png",
    "quiet",
    "quiet --board 4x4",
    "quiet --board 4x4 -p 3 --matrix",
    "quiet --board 4x4 -o out/o.svg",
    "quiet --table 4",
    "solve",
    "solve --board 4x4 --state 1,1,0,0/1,0,0,0/0,0,0,0/0,0,0,0",
    "solve --game 4x4-M0002",
    "solve --board 3x3 --positions",
    "diagonal --length 4",
    "search --within 5",
    "curve -p 7",
    "hasse --to 30",
};

typedef struct {
  gboolean refused;
  char *data;     /* a digest of what was printed and drawn */
  char *scenes;   /* and of the scenes in the PNGs */
  char *messages; /* on standard error */
} Result;

static void result_free (void *data) {
  Result *self = data;
  g_free (self->data);
  g_free (self->scenes);
  g_free (self->messages);
  g_free (self);
}

static GHashTable *results;
static GHashTable *seen_to_act; /* of "COMMAND OPTION" */

static void digest_png (const guint8 *bytes, size_t length, GChecksum *data, GChecksum *scenes) {
  for (size_t at = 8, size = 0; at < length; at += size + 12) {
    size = (size_t) bytes[at + 1] << 16 | (size_t) bytes[at + 2] << 8 | bytes[at + 3];
    g_checksum_update (memcmp (bytes + at + 4, "iTXt", 4) == 0 ? scenes : data, bytes + at,
                       (gssize) size + 8);
  }
}

/* Cairo numbers the parts of an SVG by a counter that runs on through the process. */
static void digest_svg (const char *text, GChecksum *data) {
  for (; *text != '\0'; text++) {
    if (strncmp (text, "surface", 7) == 0 || strncmp (text, "image", 5) == 0 ||
        strncmp (text, "source-", 7) == 0)
      text += strspn (text, G_CSET_a_2_z G_CSET_DIGITS "-");
    g_checksum_update (data, (const guchar *) text, 1);
  }
}

static int compare_names (const void *one, const void *other) {
  return strcmp (*(char *const *) one, *(char *const *) other);
}

static void digest_and_remove_files (Result *result) {
  g_autoptr (GChecksum) data = g_checksum_new (G_CHECKSUM_MD5),
                        scenes = g_checksum_new (G_CHECKSUM_MD5);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GDir) folder = g_dir_open ("out", 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name (folder)) != NULL;)
    g_ptr_array_add (paths, g_build_filename ("out", name, NULL));
  g_ptr_array_sort (paths, compare_names);
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    g_autofree char *bytes = NULL;
    size_t length = 0;
    g_assert_true (g_file_get_contents (path, &bytes, &length, NULL));
    if (g_str_has_suffix (path, ".png"))
      digest_png ((const guint8 *) bytes, length, data, scenes);
    else if (g_str_has_suffix (path, ".svg"))
      digest_svg (bytes, data);
    else
      g_checksum_update (data, (const guchar *) bytes, (gssize) length);
    g_assert_no_errno (g_remove (path));
  }
  result->data = g_strdup (g_checksum_get_string (data));
  result->scenes = g_strdup (g_checksum_get_string (scenes));
}

/* Returns a copy of the descriptor as it was. */
static int redirect (int descriptor, const char *path) {
  const int saved = dup (descriptor), file = g_open (path, O_WRONLY | O_CREAT | O_TRUNC, 0600);
  g_assert_cmpint (dup2 (file, descriptor), ==, descriptor);
  close (file);
  return saved;
}

static void restore (int descriptor, int saved) {
  g_assert_no_errno (fflush (NULL));
  g_assert_cmpint (dup2 (saved, descriptor), ==, descriptor);
  close (saved);
}

/* There are thousands of runs, so they are made in this process. */
static const Result *run (const char *line, const char *one, const char *other) {
  g_autofree char *joined = g_strjoin (" ", line, one, other, NULL);
  g_auto (GStrv) words = NULL;
  g_assert_true (g_shell_parse_argv (joined, NULL, &words, NULL));
  g_autofree char *whole = g_strjoinv (" ", words);
  Result *result = g_hash_table_lookup (results, whole);
  if (result != NULL)
    return result;
  result = g_new0 (Result, 1);
  g_autoptr (GError) error = NULL;
  g_assert_no_errno (fflush (NULL));
  const int out = redirect (STDOUT_FILENO, "out/printed"), err = redirect (STDERR_FILENO, "said");
  result->refused = !evo_commands_run (words, &error);
  restore (STDOUT_FILENO, out);
  restore (STDERR_FILENO, err);
  if (result->refused && !g_error_matches (error, EVO_ERROR, EVO_ERROR_INVALID))
    g_error ("%s: %s", whole, error->message);
  result->messages = read_text ("said");
  digest_and_remove_files (result);
  g_hash_table_insert (results, g_steal_pointer (&whole), result);
  return result;
}

typedef struct {
  char *name, *words;
  const char *setting;
} Trial;

static void trial_clear (void *data) {
  g_free (((Trial *) data)->name);
  g_free (((Trial *) data)->words);
}

static void add_trial (GArray *trials, const char *name, const char *value, const char *setting) {
  const Trial trial = {g_strconcat ("--", name, NULL),
                       g_strconcat ("--", name, value != NULL ? " " : NULL, value, NULL),
                       setting != NULL ? setting : ""};
  g_array_append_val (trials, trial);
}

static const EvoField *find_in (const EvoField *fields, const char *name) {
  while (fields->name != NULL && (fields->help == NULL || !g_str_equal (fields->name, name)))
    fields++;
  return fields->name != NULL ? fields : NULL;
}

static void add_trials (GArray *trials, const char *name, gboolean has_value) {
  const guint before = trials->len;
  const EvoField *field = find_in (evo_shared_fields, name);
  for (size_t i = 0; field == NULL && evo_kinds_get (i) != NULL; i++)
    field = find_in (evo_kinds_get (i)->fields, name);
  for (size_t i = 1; field != NULL && field->choices != NULL && field->choices[i] != NULL; i++)
    add_trial (trials, name, field->choices[i], NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (samples); i++)
    if (g_str_equal (samples[i].name, name))
      add_trial (trials, name, samples[i].value, samples[i].setting);
  if (trials->len == before && !has_value)
    add_trial (trials, name, NULL, NULL);
  if (trials->len == before && !g_str_equal (name, "threads")) /* which changes only the speed */
    g_error ("--%s needs a sample value", name);
}

static GArray *list_trials (const char *command) {
  GArray *trials = g_array_new (FALSE, FALSE, sizeof (Trial));
  g_array_set_clear_func (trials, trial_clear);
  g_autoptr (GRegex) option =
      g_regex_new ("^  (?:-., )?--([a-z-]+)(=?)", G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_regex_match (option, output_of ("evolights-cli %s --help", command), 0, &match);
  for (; g_match_info_matches (match); g_match_info_next (match, NULL)) {
    g_autofree char *name = g_match_info_fetch (match, 1), *sign = g_match_info_fetch (match, 2);
    if (!g_str_equal (name, "help"))
      add_trials (trials, name, *sign != '\0');
  }
  return trials;
}

static gboolean has_option (const char *line, const char *name) {
  static const char *const letters[][2] = {
      {"--colors", " -p "}, {"--steps", " -n "}, {"--output", " -o "}};
  g_autofree char *spaced = g_strconcat (" ", line, " ", NULL),
                  *word = g_strconcat (name, " ", NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (letters); i++)
    if (g_str_equal (name, letters[i][0]) && strstr (spaced, letters[i][1]) != NULL)
      return TRUE;
  return strstr (spaced, word) != NULL;
}

static gboolean is_kept_for_the_window (const Trial *trial) {
  return g_strv_contains ((const char *[]){"--title", "--note", "--both", "--no-scene", NULL},
                          trial->name);
}

static gboolean is_satisfied (const char *line, const Trial *trial) {
  for (size_t i = 0; i < G_N_ELEMENTS (satisfied); i++)
    if (g_str_has_prefix (trial->words, satisfied[i].option) &&
        g_regex_match_simple (satisfied[i].line, line, 0, 0))
      return TRUE;
  return FALSE;
}

static gboolean differ (const Trial *trial, const Result *with, const Result *without) {
  return !g_str_equal (with->data, without->data) ||
         (is_kept_for_the_window (trial) && !g_str_equal (with->scenes, without->scenes));
}

static gboolean acts_with_other_numbers (const char *line, const Trial *trial) {
  static const char *const moduli[] = {"", "-p 7", "-p 5", "-p 3", "-p 2"};
  for (size_t i = 0; i < G_N_ELEMENTS (variations); i++)
    for (size_t j = 0; j < G_N_ELEMENTS (moduli) && has_option (line, variations[i][0]); j++) {
      g_autofree char *varied = g_strjoin (" ", line, variations[i][1], moduli[j], NULL);
      const Result *with = run (varied, trial->words, ""), *without = run (varied, "", "");
      if (!with->refused && !without->refused && differ (trial, with, without))
        return TRUE;
    }
  return FALSE;
}

/* `with` is the result of the line, the other option and the trial. */
static void expect_effect (const char *line, const char *other, const Trial *trial,
                           const Result *with) {
  if (with->refused)
    return;
  const Result *without = run (line, other, "");
  if (without->refused || differ (trial, with, without)) {
    g_hash_table_add (seen_to_act, g_strdup (trial->name));
    return;
  }
  g_autofree char *rest = g_strjoin (" ", line, other, NULL);
  /* Only an average may merely say that it was not needed, which depends on the numbers. */
  const gboolean says_so = g_str_equal (trial->name, "--average") &&
                           strstr (with->messages, "--average changed nothing") != NULL;
  if (!says_so && !is_satisfied (rest, trial) && !acts_with_other_numbers (rest, trial)) {
    g_test_message ("%s does nothing in: %s", trial->words, rest);
    g_test_fail ();
  }
}

/* By a hash, so that a new option does not change which of the other pairs are tried. */
static gboolean is_chosen (const char *line, const Trial *one, const Trial *other,
                           unsigned stride) {
  g_autofree char *all = g_strconcat (one->words, line, other->words, NULL);
  return g_str_hash (all) % stride == 0;
}

static void try_line (const char *start, const GArray *trials, unsigned stride) {
  for (guint i = 0; i < trials->len; i++) {
    const Trial *one = &g_array_index (trials, Trial, i);
    if (has_option (start, one->name))
      continue;
    g_autofree char *line = g_strjoin (" ", start, one->setting, NULL);
    expect_effect (line, "", one, run (line, one->words, ""));
    for (guint j = 0; j < trials->len && !run (start, "", "")->refused; j++) {
      const Trial *other = &g_array_index (trials, Trial, j);
      if (*other->setting != '\0' || (j >= i && *one->setting == '\0') ||
          g_str_equal (other->name, one->name) || has_option (line, other->name) ||
          !is_chosen (start, one, other, stride))
        continue;
      const Result *both = run (line, one->words, other->words);
      expect_effect (line, other->words, one, both);
      if (*one->setting == '\0')
        expect_effect (line, one->words, other, both);
    }
  }
}

static gboolean is_of (const char *line, const char *command) {
  return g_str_has_prefix (line, command) && strchr (" ", line[strlen (command)]) != NULL;
}

static void try_patterns (const char *start, const GArray *trials) {
  for (size_t i = 0; i < G_N_ELEMENTS (patterns); i++) {
    g_autofree char *line = g_strjoin (" ", start, patterns[i][1], NULL);
    try_line (line, trials, i == 0 && strstr (start, "--size") == NULL ? 1 : PAIR_STRIDE);
  }
}

static void try_charts (const GArray *trials) {
  for (const EvoChart *const *chart = evo_charts; *chart != NULL; chart++) {
    const EvoKind *kind = (*chart)->kind != NULL ? (*chart)->kind : evo_kinds_get (0);
    size_t i = 0;
    while (!g_str_equal (patterns[i][0], kind->name))
      i++;
    g_autofree char *line = g_strdup_printf (
        "export --size 200x200 -o out/o.png --show %s %s%s", (*chart)->name,
        kind->holds_board || (*chart)->kind == NULL ? patterns[i][1] : "--scene other.evolights",
        g_strv_contains ((*chart)->fields, "bound") ? " --bound 5" : "");
    g_assert_false (run (line, "", "")->refused);
    try_line (line, trials, G_MAXUINT);
  }
}

static void test_command (const void *command) {
  g_autofree char *home = g_get_current_dir ();
  output_of ("mkdir out && printf 'a b\\nb c\\nc d\\nd e\\n' >graph.txt && "
             "evolights-cli export -p 7 -n 1 --seed 1,5 -o other.evolights && "
             "evolights-cli solve --game 4x4-p3-H0001 -o puzzle.evolights");
  write_scratch_file ("quiet.evolights", SCENE ("quiet", "board=4x4"));
  write_scratch_file ("board.evolights",
                      SCENE ("board", "rows=3\ncolumns=4\nclicks=0,0:1,2/0,2\noverlaid=true"));
  g_autoptr (GArray) trials = list_trials (command);
  results = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, result_free);
  seen_to_act = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_assert_no_errno (g_chdir (scratch_path (".")));
  for (size_t i = 0; i < G_N_ELEMENTS (pattern_lines); i++)
    if (is_of (pattern_lines[i], command))
      try_patterns (pattern_lines[i], trials);
  for (size_t i = 0; i < G_N_ELEMENTS (other_lines); i++)
    if (is_of (other_lines[i], command))
      try_line (other_lines[i], trials, strstr (other_lines[i], "--size") != NULL ? 5 : 1);
  if (g_str_equal (command, "export"))
    try_charts (trials);
  g_assert_no_errno (g_chdir (home));
  g_test_message ("%u runs; %u options acted", g_hash_table_size (results),
                  g_hash_table_size (seen_to_act));
  g_assert_cmpuint (g_hash_table_size (seen_to_act), >, 0);
  g_clear_pointer (&results, g_hash_table_unref);
  g_clear_pointer (&seen_to_act, g_hash_table_unref);
}

/* What a stored scene holds is not dropped unsaid either; and what is idle in it does no harm. */
static void test_stored_fields (void) {
  static const char *const refused[][2] = {
      {"grid --scene wrapped.evolights --power 2", "add --wrap none"},
      {"grid --scene layer.evolights --wrap both", "--wrap goes only with --steps"},
      {"grid --scene power.evolights --wrap x", "--wrap goes only with --steps"},
      {"export --scene power.evolights --diamonds -o a.png", "--diamonds would do nothing"},
      {"figure wrapped.evolights layer.evolights --legend -o a.png", "--legend would do nothing"},
  };
  static const char *const same[][2] = {
      {"--scene wrapped.evolights -n 2", "-p 3 --seed 1,2/0,1 -n 2 --wrap both"},
      {"--scene wrapped.evolights --power 2 --wrap none", "-p 3 --seed 1,2/0,1 --power 2"},
      {"--scene shapes.evolights --chase 1", "--chase 1 --by-shape"},
      {"--scene paper.evolights --scale 2", "-n 2 --width 1cm --scale 2"},
      {"--scene idle.evolights", "-n 2 --style quilt"},
  };
  output_of (
      "e='evolights-cli export'; $e -p 3 --seed 1,2/0,1 -n 1 --wrap both -o wrapped.evolights "
      "&& $e -p 5 --layer 4 -o layer.evolights && $e --power 3 -o power.evolights && $e "
      "--chase 1 --by-shape -o shapes.evolights && $e -n 2 --width 1cm --dpi 99 -o "
      "paper.evolights && $e -n 2 --numbers --average -o a.evolights && $e --scene "
      "a.evolights --style quilt -o idle.evolights");
  assert_all_refused (refused, G_N_ELEMENTS (refused));
  for (size_t i = 0; i < G_N_ELEMENTS (same); i++) {
    assert_draws ("evolights-cli export %s -o a.png && evolights-cli export %s -o b.png",
                  same[i][0], same[i][1]);
    assert_same_pixels ("a.png", "b.png");
  }
}

static const char *const commands[] = {"grid",   "export", "figure", "movie", "check",
                                       "census", "search", "quiet",  "solve", "diagonal",
                                       "curve",  "hasse",  NULL};

static void test_nothing_escapes (void) {
  g_autofree char *listed = g_strjoinv (" ", (char **) commands);
  g_assert_cmpstr (output_of ("printf %%s \"$(evolights-cli --help | sed -n '/^Commands/,/^$/s/^  "
                              "\\([a-z]*\\) .*/\\1/p' | xargs)\""),
                   ==, listed);
  for (size_t k = 0; evo_kinds_get (k) != NULL; k++) {
    size_t i = 0;
    while (i < G_N_ELEMENTS (patterns) && !g_str_equal (patterns[i][0], evo_kinds_get (k)->name))
      i++;
    g_assert_cmpuint (i, <, G_N_ELEMENTS (patterns));
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/options/nothing-escapes", test_nothing_escapes);
  g_test_add_func ("/options/stored-fields", test_stored_fields);
  for (const char *const *command = commands; *command != NULL; command++) {
    g_autofree char *path = g_strconcat ("/options/", *command, NULL);
    g_test_add_data_func (path, *command, test_command);
  }
  return g_test_run ();
}
