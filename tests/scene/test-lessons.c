/* The lessons and the gallery tell the truth: tests/data/claims.tsv has what they say. */
#include "compute/curve/evo-group.h"
#include "scene/charts/evo-charts.h"
#include "scene/collection/evo-tour.h"
#include "scene/document/evo-scene-edits.h"
#include "scene/evo-scene-build.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/kinds/board/evo-kind-board.h"
#include "scene/kinds/curve/evo-curve-edits.h"
#include "scene/kinds/curve/evo-kind-curve.h"
#include "scene/kinds/evolve/evo-evolve-edits.h"
#include "scene/kinds/puzzle/evo-kind-puzzle.h"
#include "scene/kinds/puzzle/evo-puzzle-edits.h"
#include "scene/kinds/quiet/evo-kind-quiet.h"
#include "scene/kinds/shadows/evo-shadow-edits.h"
#include "scene/measures.h"
#include "scene/text/evo-scene-file.h"

enum { SCENE, WORDS, EDITS, MEASURE, RESULT };

/* Goes on, so that one run names every fault. */
#define report_fault(...) (g_test_message (__VA_ARGS__), g_test_fail ())

/* What a user may do to each thing that a guide can call free. Changes are parted by `|`. One that
 * does not suit a scene does nothing, or hides its note. */
static const char *const free_changes[][2] = {
    {"steps", "steps=0|steps=1|steps=2|steps=3|steps=4|steps=5|steps=6|steps=41"},
    {"colors", "colors=2|colors=3|colors=4|colors=5|colors=7|colors=11|colors=23"},
    {"power", "power=0|power=1|power=2|power=9|power=16|power=100"},
    {"layer", "layer=0|layer=1|layer=40"},
    {"erase", "erase=1|erase=2"},
    {"seed", "seed=0|seed=1|seed=2,1/0,1|seed=2,2,2,1/0,1,1,0/1,2,2,1"},
    {"columns", "columns=1,1|columns=1,2/4,0/3,3"},
    {"clicks",
     "click=0,0|click=1,1 click=2,1|click=3,3|click-lights|clear|play|stop|wrap|trace=1,1"},
    {"diagonal", "diagonal=1|diagonal=8|diagonal=9"},
    {"chased", "chased=1"},
    {"start", "basis=0|basis=1"},
    {"curve", "choose=0|choose=3|choose=6|choose=9|choose=trivial"},
    {"wave", "choose=0|choose=17|superpose=5"},
    {"orbit", "orbit=false"},
    {"terms", "terms=0|terms=9|terms=16"},
    {"show", "show=cells|show=points|show=clock|show=hasse"},
};

/* These are free unless a guide calls them fixed. */
static const char look_changes[] =
    "lights=true|both=true|both=false|style=cells|style=quilt|turn=true|turn=false|average=true|"
    "average=false|diamonds=false|signed=true|signed=false|palette=ink|shape=square|bound=3|"
    "help=none|help=hint|solution=200";

typedef struct {
  EvoDocument *document;
  EvoTour *tour;
} Visit;

static void visit_clear (Visit *visit) {
  g_object_unref (visit->tour);
  g_object_unref (visit->document);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Visit, visit_clear)

static EvoCollection *read_folder (const char *name) {
  g_autoptr (GFile) folder = g_file_new_build_filename (
      EVO_SOURCE_DIR, g_str_equal (name, "gallery") ? "data" : "data/lessons", name, NULL);
  return evo_collection_read_guided (folder);
}

static Visit visit_entry (EvoCollection *collection, size_t index) {
  Visit visit = {.document = evo_document_new ()};
  visit.tour = evo_tour_new (visit.document);
  evo_tour_open (visit.tour, collection, index);
  return visit;
}

static const EvoScene *scene_of (const Visit *visit) {
  return evo_document_get_scene (visit->document, evo_document_get_page (visit->document));
}

static const EvoTourPlace *place_of (const Visit *visit) {
  wait_for_workers ();
  return evo_tour_get_place (visit->tour);
}

/* Points at a cell: of the lights on a live board, and otherwise of whatever the scene shows. */
static void point (const Visit *visit, const EvoPoint *cell) {
  g_autoptr (EvoScene) scene = evo_scene_copy (scene_of (visit));
  g_autoptr (EvoPattern) clicks = NULL;
  g_auto (EvoView) view = EVO_VIEW_INIT;
  scene->lights |= evo_scene_get_page (scene) == EVO_PAGE_BOARD;
  evo_scene_make_view (scene, &clicks, &view, NULL);
  evo_tour_see_pointing (visit->tour, view.pattern, cell);
}

/* A click beside the board does nothing. */
static void click (const Visit *visit, const EvoPoint *at) {
  size_t cell = 0;
  if (scene_of (visit)->kind != &evo_kind_puzzle)
    evo_edit_click (visit->document, at->x, at->y, 1);
  else if (evo_board_find_cell (&evo_scene_get_puzzle (scene_of (visit))->board, at, &cell))
    evo_edit_press (visit->document, cell, 1);
}

static void evolve (const Visit *visit) {
  const EvoScene *scene = scene_of (visit);
  g_autoptr (EvoPattern) clicks = evo_scene_build_clicks (scene, NULL);
  g_autoptr (EvoGrid) seed = whole_of (clicks);
  evo_edit_take_seed (visit->document, seed, scene->modulus, &scene->stencil, EVO_WRAP_NONE);
}

static void clear (const Visit *visit) {
  if (scene_of (visit)->kind == &evo_kind_puzzle)
    evo_edit_restart (visit->document);
  else
    evo_edit_clear_board (visit->document);
}

/* Chooses the point of that number, counting round and round, or else a trivial one. */
static void choose_point (const Visit *visit, const char *which, gboolean superposed) {
  const EvoScene *scene = scene_of (visit);
  g_autoptr (EvoGroup) group = evo_group_new (scene->modulus, evo_scene_get_degree (scene));
  evo_edit_choose_point (visit->document, group->fq,
                         g_str_equal (which, "trivial") || group->count == 0
                             ? evo_curve_get_trivial (scene->modulus, 2)
                             : group->points[number_in (which) % group->count].at,
                         superposed);
}

static void choose_from_basis (const Visit *visit, size_t index) {
  g_auto (EvoQuietList) list = {0};
  evo_scene_list_quiet (scene_of (visit), 0, &list, NULL);
  if (index >= list.starts->rows)
    return;
  g_autoptr (EvoGrid) start = evo_grid_cut (list.starts, index, 0, 1, list.starts->columns);
  evo_edit_set (visit->document, EVO_PAGE_QUIET, "start", &start);
}

static void show_chart (const Visit *visit, const char *name) {
  const EvoChart *chart = NULL;
  g_assert_true (evo_charts_find (name, "show", &chart, NULL));
  evo_edit_set_chart (visit->document, evo_document_get_page (visit->document), chart);
}

/* The edits of the Board page, which do nothing on another. FALSE if the name is not one of them.
 */
static gboolean edit_board (const Visit *visit, const char *name, const char *value) {
  static const char *const names[] = {"click-lights", "play",     "stop",   "wrap",
                                      "trace",        "diagonal", "chased", NULL};
  const EvoScene *scene = scene_of (visit);
  const EvoBoardParameters *live = evo_scene_as_board (scene);
  if (live == NULL || !g_strv_contains (names, name))
    return g_strv_contains (names, name);
  if (g_str_equal (name, "click-lights")) {
    evo_edit_click_lights (visit->document);
  } else if (g_str_equal (name, "play")) {
    evo_edit_play (visit->document, 1000);
  } else if (g_str_equal (name, "stop")) {
    evo_edit_stop_tracing (visit->document);
  } else if (g_str_equal (name, "wrap")) {
    evo_edit_resize_board (visit->document, live->board.shape.rows, live->board.shape.columns,
                           live->board.shape.rows > 0 ? EVO_WRAP_BOTH : EVO_WRAP_NONE);
  } else if (g_str_equal (name, "diagonal")) {
    evo_edit_chase_diagonal (visit->document, number_in (value), G_MAXUINT);
  } else if (g_str_equal (name, "chased")) {
    evo_edit_chase_diagonal (visit->document, MAX (live->diagonal, 1), number_in (value));
  } else {
    g_autoptr (EvoGrid) grid = grid_from (value);
    g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (grid, scene->modulus);
    evo_edit_trace (visit->document, pattern, live->board.shape.rows, live->board.shape.columns,
                    EVO_WRAP_NONE);
  }
  return TRUE;
}

/* A copy of step 1 for each of its own clicks, three cells apart, about the middle of 19×19. */
static void lay_big_clicks (const Visit *visit) {
  g_autoptr (EvoGrid) one = grid_from ("1"), step = slow_evolve (one, 3, 1);
  g_autoptr (EvoPattern) pattern = evo_grid_to_pattern (step, 3);
  for (slong cell = 0; cell < 25; cell++) {
    g_autoptr (EvoPattern) copy =
        evo_shift_new (pattern, &(EvoPoint){1 + 3 * (cell % 5), 1 + 3 * (cell / 5)});
    for (EvoCell time = 0; time < step->cells[cell]; time++)
      evo_edit_stamp (visit->document, copy);
  }
}

static void make_edit (const Visit *visit, const char *name, const char *value) {
  g_auto (EvoPoint) cell = {0};
  if (edit_board (visit, name, value))
    return;
  if (g_str_equal (name, "click") && evo_point_parse (value, &cell, NULL))
    click (visit, &cell);
  else if (g_str_equal (name, "point") && evo_point_parse (value, &cell, NULL))
    point (visit, &cell);
  else if (g_str_equal (name, "place") && evo_point_parse (value, &cell, NULL))
    evo_edit_add_light (visit->document, cell, 1);
  else if (g_str_equal (name, "clear"))
    clear (visit);
  else if (g_str_equal (name, "choose") || g_str_equal (name, "superpose"))
    choose_point (visit, value, g_str_equal (name, "superpose"));
  else if (g_str_equal (name, "basis"))
    choose_from_basis (visit, number_in (value));
  else if (g_str_equal (name, "show"))
    show_chart (visit, value);
  else if (g_str_equal (name, "evolve"))
    evolve (visit);
  else if (g_str_equal (name, "degree"))
    evo_edit_set_degree (visit->document, number_in (value));
  else if (g_str_equal (name, "big-clicks"))
    lay_big_clicks (visit);
  else if (g_str_equal (name, "dive"))
    evo_tour_see_dive (visit->tour);
  else if (evo_scene_find_field (scene_of (visit), name) != NULL)
    evo_edit_set_text (visit->document, evo_document_get_page (visit->document), name, value);
  else
    g_error ("there is no edit “%s”", name);
}

/* The range is "LEAST..MOST" or "LEAST..". */
static gboolean is_in_range (const EvoScene *scene, const char *name, const char *range) {
  g_auto (GStrv) ends = g_strsplit (range, "..", 2);
  g_autofree char *text = evo_scene_get_text (scene, evo_scene_find_field (scene, name));
  return number_in (text) >= number_in (ends[0]) &&
         (*ends[1] == '\0' || number_in (text) <= number_in (ends[1]));
}

static GStrv split_edits (const char *list) {
  return g_strsplit (g_str_equal (list, "-") ? "" : list, " ", -1);
}

/* `list` is edits parted by spaces, or "-". One that gives a range changes nothing, and the result
 * is FALSE if the field lies outside it. With `for_task`, the task must not be done before the last
 * edit. */
static gboolean make_edits (const Visit *visit, const char *list, gboolean for_task) {
  g_auto (GStrv) edits = split_edits (list);
  for (char **edit = edits; *edit != NULL; edit++) {
    g_auto (GStrv) parts = g_strsplit (*edit, "=", 2);
    const gboolean done = place_of (visit)->done;
    g_assert_false (for_task && done);
    if (strstr (*edit, "..") == NULL)
      make_edit (visit, parts[0], parts[1]);
    else if (!is_in_range (scene_of (visit), parts[0], parts[1]))
      return FALSE;
  }
  wait_for_workers ();
  return TRUE;
}

static GStrv list_changes_of (const char *free_field) {
  for (size_t i = 0; i < G_N_ELEMENTS (free_changes); i++)
    if (g_str_equal (free_field, free_changes[i][0]))
      return g_strsplit (free_changes[i][1], "|", -1);
  g_error ("there are no changes to try for “%s”", free_field);
}

static void add_pairs (GPtrArray *list, GStrv firsts, GStrv seconds) {
  for (char **first = firsts; *first != NULL; first++)
    for (char **second = seconds; *second != NULL; second++)
      g_ptr_array_add (list, g_strjoin (" ", *first, *second, NULL));
}

/* Lists of edits: none, a change of each free field, of each two, and perhaps of the look. */
static GPtrArray *list_changes (const EvoEntry *entry, gboolean with_look) {
  GPtrArray *list = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (list, g_strdup ("-"));
  for (char **field = entry->free_fields; field != NULL && *field != NULL; field++) {
    g_auto (GStrv) changes = list_changes_of (*field);
    for (char **change = changes; *change != NULL; change++)
      g_ptr_array_add (list, g_strdup (*change));
    for (char **later = field + 1; *later != NULL; later++) {
      g_auto (GStrv) later_changes = list_changes_of (*later);
      add_pairs (list, changes, later_changes);
    }
  }
  g_auto (GStrv) looks = g_strsplit (with_look ? look_changes : "", "|", -1);
  for (char **look = looks; *look != NULL; look++) {
    g_autofree char *name = g_strndup (*look, strcspn (*look, "="));
    if (evo_scene_find_field (entry->scene, name) != NULL)
      g_ptr_array_add (list, g_strdup (*look));
  }
  return list;
}

/* The scene that a claim speaks of once the user has made a change. NULL if the note is hidden by
 * then, or the claim does not reach so far. */
static EvoScene *find_claimed_scene (EvoCollection *collection, size_t index, const char *change,
                                     const char *edits) {
  g_auto (Visit) visit = visit_entry (collection, index);
  g_auto (GStrv) steps = split_edits (change);
  for (char **step = steps; *step != NULL; step++)
    if (!make_edits (&visit, *step, FALSE) || place_of (&visit)->strayed)
      return NULL;
  return make_edits (&visit, edits, FALSE) && !place_of (&visit)->strayed
             ? evo_scene_ref (scene_of (&visit))
             : NULL;
}

/* Tries a claim after each change that leaves its note in sight. Returns a line for each change
 * that makes it false, and so an empty text if it always holds. */
static char *refute_claim (EvoCollection *collection, size_t index, const char *const *claim) {
  g_autoptr (GPtrArray) changes =
      list_changes (&collection->entries[index], measure_sees_look (claim[MEASURE]));
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func ((GDestroyNotify) evo_scene_unref);
  GString *faults = g_string_new (NULL);
  gboolean measured = FALSE;
  for (guint i = 0; i < changes->len; i++) {
    const char *change = changes->pdata[i];
    g_autoptr (EvoScene) scene = find_claimed_scene (collection, index, change, claim[EDITS]);
    if (scene == NULL ||
        g_ptr_array_find_with_equal_func (seen, scene, (GEqualFunc) evo_scene_equal, NULL))
      continue;
    g_ptr_array_add (seen, evo_scene_ref (scene));
    g_autofree char *result = measure_scene (scene, claim[MEASURE]);
    measured |= result != NULL;
    if (result != NULL && !g_str_equal (result, claim[RESULT]))
      g_string_append_printf (faults, "after %s it is %s\n", change, result);
  }
  if (!measured)
    g_string_append (faults, "it is never measured with the note in sight\n");
  return g_string_free (faults, FALSE);
}

static void check_claim (EvoCollection *collection, size_t index, char **claim) {
  g_autofree char *faults = refute_claim (collection, index, (const char *const *) claim);
  if (*faults != '\0')
    report_fault ("%s, “%s”:\n%s", claim[SCENE], claim[WORDS], faults);
}

static void check_claim_of_other_scene (char **claim) {
  g_autoptr (EvoScene) other = scene_from (claim[EDITS] + 1);
  g_autofree char *result = measure_scene (other, claim[MEASURE]);
  if (g_strcmp0 (result, claim[RESULT]) != 0)
    report_fault ("%s, “%s”: %s", claim[SCENE], claim[WORDS], result != NULL ? result : "nothing");
}

static void check_task (EvoCollection *collection, size_t index, char **claim) {
  g_auto (Visit) visit = visit_entry (collection, index);
  /* Turning away and back makes the tour look at the untouched scene, which must not pass. */
  const EvoPageId page = evo_document_get_page (visit.document);
  evo_document_turn_to (visit.document, (page + 1) % EVO_PAGE_COUNT);
  evo_document_turn_to (visit.document, page);
  make_edits (&visit, claim[EDITS], TRUE);
  if (!place_of (&visit)->done || place_of (&visit)->strayed)
    report_fault ("%s is not done after %s", claim[SCENE], claim[EDITS]);
}

/* In digits or as a word. Step 0 is also called the seed. */
static gboolean names_number (const char *words, const char *digits) {
  static const char *const names[] = {"seed", "one",   "two",   "three", "four", "five",
                                      "six",  "seven", "eight", "nine",  "ten",  "eleven"};
  const unsigned value = number_in (digits);
  g_autofree char *pattern = g_strdup_printf ("\\b(%s|%s)\\b", digits,
                                              value < G_N_ELEMENTS (names) ? names[value] : digits);
  return g_regex_match_simple (pattern, words, G_REGEX_CASELESS, 0);
}

/* A claim could hide from the changes by setting a free field back, or by giving it a range. So it
 * may only use numbers that its words name. */
static gboolean hides_from_changes (const EvoEntry *entry, const char *const *claim) {
  g_auto (GStrv) edits = split_edits (claim[EDITS]);
  for (char **edit = edits; *edit != NULL && entry->free_fields != NULL; edit++) {
    g_auto (GStrv) parts = g_strsplit_set (*edit, "=.,", -1);
    if (!g_strv_contains ((const char *const *) entry->free_fields, parts[0]))
      continue;
    for (char **part = parts + 1; *part != NULL; part++)
      if (g_ascii_isdigit (**part) && !names_number (claim[WORDS], *part))
        return TRUE;
  }
  return FALSE;
}

/* A title may start with a place in the paper, such as "Figure 6: ", which claims nothing. */
static char *join_words (const EvoEntry *entry) {
  g_autoptr (GRegex) place = g_regex_new ("^[A-Z][a-z]+ [0-9.]+: ", 0, 0, NULL);
  g_autofree char *title = g_regex_replace_literal (place, entry->title, -1, 0, "", 0, NULL);
  return g_strjoin (" ", entry->note, entry->task != NULL ? entry->task : "", title, NULL);
}

/* No number may be in a title or a note, and no task in a lesson, without a claim that quotes
 * it. */
static void check_entry (EvoCollection *collection, size_t index, const char *folder,
                         GPtrArray *claims) {
  const EvoEntry *entry = &collection->entries[index];
  g_autofree char *name = g_strconcat (folder, "/", entry->name, NULL), *words = join_words (entry),
                  *unquoted = g_strdup (words);
  gboolean note_checked = FALSE, task_checked = FALSE;
  *strrchr (name, '.') = '\0';
  for (guint i = 0; i < claims->len; i++) {
    char **claim = claims->pdata[i];
    if (!g_str_equal (claim[SCENE], name))
      continue;
    const gboolean is_task = g_str_equal (claim[MEASURE], "done");
    assert_contains (words, claim[WORDS]);
    memset (unquoted + (strstr (words, claim[WORDS]) - words), ' ', strlen (claim[WORDS]));
    if (is_task)
      check_task (collection, index, claim);
    else if (claim[EDITS][0] == '!')
      check_claim_of_other_scene (claim);
    else if (hides_from_changes (entry, (const char *const *) claim))
      report_fault ("%s, “%s” does not name all of %s", name, claim[WORDS], claim[EDITS]);
    else
      check_claim (collection, index, claim);
    *(is_task ? &task_checked : &note_checked) = TRUE;
  }
  if (!note_checked || task_checked != (entry->task != NULL) ||
      strpbrk (unquoted, "0123456789") != NULL)
    report_fault ("%s has unchecked words: %s", name, unquoted);
}

static void test_claims (const void *folder) {
  g_autoptr (GPtrArray) claims = read_table ("claims.tsv");
  g_autoptr (EvoCollection) collection = read_folder (folder);
  g_assert_cmpuint (collection->count, >=, 5);
  for (size_t i = 0; i < collection->count; i++)
    check_entry (collection, i, folder, claims);
}

/* A claim about a scene that was renamed or removed would never be checked. */
static void test_claims_name_scenes (void) {
  g_autoptr (GPtrArray) claims = read_table ("claims.tsv");
  for (guint i = 0; i < claims->len; i++) {
    const char *name = ((char **) claims->pdata[i])[SCENE];
    g_autofree char *path = g_strconcat (
        EVO_SOURCE_DIR, g_str_has_prefix (name, "gallery/") ? "/data/" : "/data/lessons/", name,
        EVO_SCENE_EXTENSION, NULL);
    if (!g_file_test (path, G_FILE_TEST_EXISTS))
      report_fault ("there is no scene %s", name);
  }
}

static void assert_names_fields (GStrv names, const EvoScene *scene) {
  for (; names != NULL && *names != NULL; names++)
    if (!g_str_equal (*names, "clicks") && !g_str_equal (*names, "show"))
      g_assert_nonnull (evo_scene_find_field (scene, *names));
}

static void test_guide (const void *folder) {
  g_autoptr (EvoCollection) collection = read_folder (folder);
  for (const EvoEntry *entry = collection->entries; entry < collection->entries + collection->count;
       entry++) {
    g_autofree char *words = g_strjoin (" ", entry->title, entry->note, entry->task, NULL);
    if (g_regex_match_simple ("\\b(press|stencil|color|sidebar|the paper|mod\\b)", words,
                              G_REGEX_CASELESS, 0))
      report_fault ("%s has a word that the window does not use", entry->name);
    g_assert_true (entry->scene->title == NULL && entry->scene->note == NULL);
    g_assert_true ((entry->task == NULL) == (entry->goal == NULL));
    g_assert_true ((entry->task == NULL) == (entry->controls == NULL));
    assert_names_fields (entry->free_fields, entry->scene);
    assert_names_fields (entry->fixed_fields, entry->scene);
  }
}

/* Resources are listed by hand, so a new file could be left out of the program. */
static void test_all_are_resources (const void *folder) {
  g_autofree char *list = read_text (EVO_SOURCE_DIR "/ui/evolights.gresource.xml");
  g_autoptr (EvoCollection) collection = read_folder (folder);
  for (size_t i = 0; i < collection->count; i++) {
    g_autofree char *end = g_strconcat (folder, "/", collection->entries[i].name, "</file>", NULL);
    assert_contains (list, end);
  }
}

static size_t find_entry (const EvoCollection *collection, const char *part) {
  size_t index = 0;
  while (strstr (collection->entries[index].name, part) == NULL)
    g_assert_cmpuint (++index, <, collection->count);
  return index;
}

/* Each of these is true of its scene as that opens. */
static void test_false_claims_are_found (void) {
  static const char *const cases[][RESULT + 2] = {
      {"figure-6", "3 stays the rarest", "-", "rarest", "3", "after steps=5 it is 1"},
      {"figure-6", "these clicks", "-", "drawn clicks", "true", "after lights=true it is false"},
      {"diagonal", "seven cells are lit", "-", "lit", "7", "after clear it is 0"},
      {"example-3-9a", "four turns and flips", "-", "orbit", "4", "it is 8"},
  };
  g_autoptr (EvoCollection) gallery = read_folder ("gallery");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *faults =
        refute_claim (gallery, find_entry (gallery, cases[i][SCENE]), cases[i]);
    assert_contains (faults, cases[i][RESULT + 1]);
    g_assert_null (strstr (faults, "after - "));
  }
  const EvoEntry *figure = &gallery->entries[find_entry (gallery, "figure-6")];
  g_assert_true (hides_from_changes (
      figure, (const char *const[]){"figure-6", "3 stays the rarest", "steps=4", "rarest", "3"}));
}

static void test_straying (void) {
  static const struct {
    const char *scene, *edits;
    gboolean strays;
  } cases[] = {
      {"figure-6", "colors=7", TRUE},     {"figure-6", "steps=2 lights=true palette=ember", FALSE},
      {"figure-6", "erase=1", TRUE},      {"figure-6", "stencil=box", TRUE},
      {"meander", "palette=ember", TRUE}, {"example-2-7", "click=0,0", TRUE},
      {"diagonal", "click=9,9", FALSE},   {"diagonal", "colors=5", TRUE},
      {"play", "click=0,0", FALSE},       {"play", "colors=3", TRUE},
      {"classic-1", "evolve", TRUE},
  };
  g_autoptr (EvoCollection) gallery = read_folder ("gallery");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (Visit) visit = visit_entry (gallery, find_entry (gallery, cases[i].scene));
    make_edits (&visit, cases[i].edits, FALSE);
    g_assert_cmpint (place_of (&visit)->strayed, ==, cases[i].strays);
    evo_tour_open (visit.tour, gallery, place_of (&visit)->index);
    g_assert_false (place_of (&visit)->strayed);
  }
}

static void test_near_misses (void) {
  static const char *const cases[][3] = {
      {"1-five-lights", "cancel", "point=0,0"},
      {"1-five-lights", "cancel", "point=3,3"},
      {"1-five-lights", "trace", "click=3,3"},
      {"1-five-lights", "steps", "colors=5 steps=4"},
      {"2-why-it-repeats", "copies", "point=8,8"},
      {"3-quiet-patterns", "map", "point=3,3"},
      {"5-deeper-into-the-curve", "turn", "curve=5,4"},
      {"5-deeper-into-the-curve", "centre", "point=1,0"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (EvoCollection) lesson = read_folder (cases[i][0]);
    g_auto (Visit) visit = visit_entry (lesson, find_entry (lesson, cases[i][1]));
    make_edits (&visit, cases[i][2], TRUE);
    g_assert_false (place_of (&visit)->done);
  }
}

static void test_series (void) {
  g_autoptr (GFile) folder = g_file_new_for_path (EVO_SOURCE_DIR "/data/lessons");
  g_autoptr (EvoCollection) first = evo_collection_read_series (folder);
  g_auto (Visit) visit = visit_entry (first, 0);
  g_assert_false (evo_tour_can_move (visit.tour, -1));
  for (const EvoCollection *lesson = first; lesson != NULL; lesson = lesson->sequel)
    for (size_t i = 0; i < lesson->count; i++) {
      g_assert_true (place_of (&visit)->collection == lesson && place_of (&visit)->index == i);
      assert_same_scene (scene_of (&visit), lesson->entries[i].scene);
      g_assert_cmpint (evo_tour_can_move (visit.tour, 1), ==,
                       i + 1 < lesson->count || lesson->sequel != NULL);
      evo_tour_move (visit.tour, 1);
    }
  g_assert_cmpstr (place_of (&visit)->collection->title, ==, "Why five");
}

static void add_folder (const char *name) {
  const struct {
    const char *title;
    GTestDataFunc run;
  } tests[] = {
      {"claims", test_claims}, {"guide", test_guide}, {"resources", test_all_are_resources}};
  for (size_t i = 0; i < G_N_ELEMENTS (tests); i++) {
    g_autofree char *path = g_strconcat ("/lessons/", name, "/", tests[i].title, NULL);
    g_test_add_data_func (path, g_intern_string (name), tests[i].run);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_autoptr (GDir) lessons = g_dir_open (EVO_SOURCE_DIR "/data/lessons", 0, NULL);
  for (const char *name = g_dir_read_name (lessons); name != NULL; name = g_dir_read_name (lessons))
    add_folder (name);
  add_folder ("gallery");
  g_test_add_func ("/lessons/claims-name-scenes", test_claims_name_scenes);
  g_test_add_func ("/lessons/false-claims-are-found", test_false_claims_are_found);
  g_test_add_func ("/lessons/straying", test_straying);
  g_test_add_func ("/lessons/near-misses", test_near_misses);
  g_test_add_func ("/lessons/series", test_series);
  return g_test_run ();
}
