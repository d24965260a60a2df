/* Web pages, worksheets and slides. tests/web tries the pages in a browser. */
#include "support/program.h"

static void make_scenes (void) {
  output_of (
      "evolights-cli export -p 3 -n 1 --title 'Three <b>' --note 'A note' -o a.evolights && "
      "evolights-cli export -p 5 -n 2 --style quilt --size 200x200 --title Quilt -o b.evolights && "
      "evolights-cli solve --game classic-M4821 -o c.evolights");
}

static void test_page_gives_its_scenes_back (void) {
  make_scenes ();
  output_of ("evolights-cli figure a.evolights b.evolights c.evolights --title Class -o class.html "
             "2>notes");
  for (int i = 0; i < 3; i++)
    output_of ("evolights-cli export --scene 'class.html#%d' -o back.evolights && cmp "
               "back.evolights %c.evolights",
               i + 1, 'a' + i);
  assert_contains (messages_of ("grid --scene class.html", 0),
                   "has 3 scenes, and this is the first");
  output_of ("evolights-cli figure class.html -o again.html 2>notes && cmp class.html again.html");
  output_of ("evolights-cli figure class.html -o one.png 2>notes && evolights-cli figure "
             "a.evolights b.evolights c.evolights -o two.png 2>notes");
  assert_same_pixels ("one.png", "two.png");

  /* As an editor may save it. */
  output_of ("sed 's/$/\\r/' class.html | iconv -t UTF-16 >saved.html && "
             "evolights-cli figure saved.html -o again.html 2>notes && cmp class.html again.html");
  output_of ("head -c 300 class.html >short.html; sed 's/evolights\">1/evolights\">2/' class.html "
             ">newer.html");
  static const char *const refusals[][2] = {{"grid --scene short.html", "cut short"},
                                            {"grid --scene newer.html", "newer Evolights"},
                                            {"grid --scene 'class.html#4'", "no scene 4"}};
  assert_all_refused (refusals, G_N_ELEMENTS (refusals));
}

static void test_stored_page (void) {
  output_of ("evolights-cli export --scene '%s#2' -o b.evolights",
             data_path ("stored/1-page.html"));
  assert_contains (output_of ("cat b.evolights"), "title=Power é");
  g_assert_cmpstr (output_of ("evolights-cli grid --scene b.evolights"), ==,
                   output_of ("evolights-cli grid -p 4 --power 3"));
}

static void test_what_is_live (void) {
  static const struct {
    const char *options;
    gboolean is_live;
  } cases[] = {{"-p 499 -n 1000 --both --palette night", TRUE},
               {"-p 12 --power 10^1000", TRUE},
               {"-p 3 -n 2 --stencil hex --lights", TRUE},
               {"-p 3 -n 2 --stencil hex --shape square", TRUE},
               {"-p 3 -n 1 --numbers", FALSE},
               {"-p 601 -n 1 --size 90x90", FALSE},
               {"-p 3 -n 2 --turn", FALSE},
               {"-p 3 -n 2 --erase 1", FALSE},
               {"-p 3 -n 1 --seed 1,2 --wrap x", FALSE},
               {"-p 7 --curve 3,6", FALSE},
               {"-p 3 -n 2 --show census", FALSE}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *notes = output_of ("evolights-cli export %s -o a.html 2>&1", cases[i].options);
    g_assert_cmpint (strstr (notes, "is a picture") == NULL, ==, cases[i].is_live);
    g_autofree char *page = read_text (scratch_path ("a.html"));
    g_assert_cmpint (strstr (page, "\"picture\": \"") == NULL, ==, cases[i].is_live);
    g_assert_true (!cases[i].is_live || strlen (page) < 100000);
  }
}

static const char *digits_on_page (const char *file, int page) {
  return output_of (
      "pdftotext -layout -f %d -l %d %s - | grep -E '^[ 0-9]*[0-9][ 0-9]*$' | tr -d ' \\n'", page,
      page, file);
}

static void test_worksheet (void) {
  output_of ("evolights-cli export -p 3 -n 1 --seed 1,2 --worksheet --page letter -o w.pdf");
  assert_contains (output_of ("pdfinfo w.pdf | tr -s ' '"), "Pages: 2\n");
  assert_contains (output_of ("pdfinfo w.pdf"), "(letter)");
  const char *clicks = output_of (
                 "evolights-cli grid -p 3 -n 1 --seed 1,2 --region -3,-3,10,7 | tr -d ' \\n'"),
             *lights =
                 output_of ("evolights-cli grid -p 3 -n 1 --seed 1,2 --lights | tr -d ' \\n'");
  g_autofree char *both = g_strconcat (clicks, lights, NULL);
  g_assert_cmpstr (digits_on_page ("w.pdf", 1), ==, clicks);
  g_assert_cmpstr (digits_on_page ("w.pdf", 2), ==, both);

  make_scenes ();
  output_of ("evolights-cli figure c.evolights '%s/data/lessons/1-five-lights/04-trace.evolights' "
             "--worksheet -o w.pdf",
             EVO_SOURCE_DIR);
  g_assert_cmpstr (digits_on_page ("w.pdf", 1), ==, "");
  g_assert_cmpuint (strlen (digits_on_page ("w.pdf", 3)), ==,
                    number_in (json_of ("solve --game classic-M4821", "j['presses']")));
  assert_contains (output_of ("pdftotext -f 4 w.pdf -"), "Five lights in the end");
}

/* The share of the lower half of a question's page that has ink on it. */
static double measure_empty_grid (const char *options) {
  return g_ascii_strtod (
      output_of ("evolights-cli export -p 3 -n 1 %s --worksheet -o w.pdf && "
                 "pdftoppm -l 1 -r 100 -y 780 -H 280 -x 300 -W 220 -singlefile -png w.pdf grid && "
                 "convert grid.png -colorspace gray -threshold 90%% -format '%%[fx:1-mean]' info:",
                 options),
      NULL);
}

static void test_worksheet_of_hexagons (void) {
  const char *clicks =
      output_of ("evolights-cli grid -p 3 -n 1 --stencil hex --region -3,-3,7,7 | tr -d ' \\n'");
  g_assert_cmpfloat (measure_empty_grid ("--stencil hex"), >, measure_empty_grid ("") / 2);
  output_of ("evolights-cli export -p 3 -n 1 --stencil hex --worksheet -o w.pdf");
  g_assert_cmpstr (digits_on_page ("w.pdf", 1), ==, clicks);
  g_assert_cmpfloat (measure_empty_grid ("--stencil hex --shape square"), ==,
                     measure_empty_grid (""));
}

static const char *worksheet_words (const char *command) {
  return output_of (
      "evolights-cli %s -o a.evolights && evolights-cli figure a.evolights --worksheet -o w.pdf && "
      "pdftotext -l 1 w.pdf - | tr '\\n' ' '",
      command);
}

static void test_rule_is_the_boards_own (void) {
  static const char *const cases[][2] = {
      {"export -p 3 -n 1 --seed 1,2 --wrap x", "The left edge is joined to the right."},
      {"quiet --board 3x4 --wrap y", "The top edge is joined to the bottom."},
      {"solve --board 4x4 --wrap both --state all-on",
       "The left edge is joined to the right, and the top to the bottom."}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_contains (worksheet_words (cases[i][0]), cases[i][1]);
  assert_contains (output_of ("evolights-cli figure a.evolights -o a.html && cat a.html"),
                   cases[2][1]);
  assert_contains (worksheet_words ("quiet --board hexagon:3"), "six neighbours");
  assert_contains (worksheet_words ("quiet --board cube"), "in the solid");
  g_assert_null (strstr (worksheet_words ("export -p 3 -n 1"), "joined"));
}

/* The cells of a cube or a graph are kept in one long row, but are not drawn in one. */
static void test_worksheet_of_a_cube (void) {
  assert_contains (worksheet_words ("solve --game cube-M12"), "The board: Cube.");
  /* Each ring of the answer has a 1, and so has the rule. */
  g_assert_cmpuint (strlen (output_of ("pdftotext -f 2 w.pdf - | tr -cd 1")), ==,
                    number_in (json_of ("solve --game cube-M12", "j['presses'] + 1")));
}

static void test_any_command_makes_a_page (void) {
  output_of ("evolights-cli solve --game classic-M4821 --unsolved -o a.html && "
             "evolights-cli solve --game classic-M4821 --unsolved -o a.evolights && "
             "evolights-cli export --scene a.evolights -o b.html && cmp a.html b.html");
  assert_contains (messages_of ("curve -p 7 -o c.html", 0), "is a picture");
  assert_contains (messages_of ("figure a.html c.html -o d.html", 0), "1 of the 2 scenes");
}

static void test_slides (void) {
  make_scenes ();
  output_of ("evolights-cli figure a.evolights b.evolights c.evolights --slides -o s.pdf");
  assert_contains (output_of ("pdfinfo s.pdf | tr -s ' '"), "Pages: 3\n");
  assert_contains (output_of ("pdftotext -l 1 -W 370 -H 540 s.pdf - | tr -s '\\n'"),
                   "Three <b>\nA note");
  output_of ("evolights-cli export -p 3 -n 1 --slides -o s.pdf");
  g_assert_cmpstr (output_of ("pdftotext s.pdf - | tr -cd 2"), ==, "222222222");
  output_of ("evolights-cli export -p 5 -n 2 --slides --page 9x9in -o s.pdf && pdftoppm -r 40 -png "
             "-singlefile s.pdf slide && "
             "evolights-cli export -p 5 -n 2 -o cells.png");
  g_assert_cmpfloat (thumbnail_difference ("slide.png -fuzz 5% -trim +repage", "cells.png"), <,
                     0.03);
}

static void test_slide_of_a_board (void) {
  output_of ("evolights-cli figure '%s/data/gallery/213-example-2-7.evolights' --slides -o s.pdf",
             EVO_SOURCE_DIR);
  /* To the right of the words: step 1 of the seed 2 has four 2s, and its five lights are 2s. */
  g_assert_cmpstr (output_of ("pdftotext -x 380 -W 600 -H 540 s.pdf - | tr -cd 2"), ==,
                   "222222222");
}

/* The gallery has every kind of scene and every chart. */
static void test_slides_of_the_gallery (void) {
  output_of ("evolights-cli figure '%s/data/gallery' --slides --page 3x2in -o s.pdf",
             EVO_SOURCE_DIR);
  g_assert_cmpstr (output_of ("pdfinfo s.pdf | sed -n 's/^Pages: *//p'"), ==,
                   output_of ("ls '%s'/data/gallery/*.evolights | wc -l", EVO_SOURCE_DIR));
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"export -p 5 -n 3 --worksheet -o a.pdf", "room for 31 cells"},
      {"export -p 3 -n 1000 --worksheet -o a.pdf", "room for 31 cells"},
      {"export --chase 1 --worksheet -o a.pdf", "room for 31 cells"},
      {"export --worksheet -o a.png", "ends in .pdf"},
      {"export --worksheet --slides -o a.pdf", "not both"},
      {"export --worksheet --style quilt -o a.pdf", "--style would do nothing"},
      {"figure 1 1,1 --note Homework -o a.html", "each scene's own note"},
      {"export --no-scene -o a.html", "always carries"},
      {"export --style quilt --size 9000x10 -o a.html", "8192 pixels"},
      {"figure 1 1,1 -p 17 -n 1 --worksheet -o a.pdf", "scene 1: a worksheet"},
  };
  assert_all_refused (cases, G_N_ELEMENTS (cases));
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/handouts/page-gives-its-scenes-back", test_page_gives_its_scenes_back);
  g_test_add_func ("/handouts/stored-page", test_stored_page);
  g_test_add_func ("/handouts/what-is-live", test_what_is_live);
  g_test_add_func ("/handouts/worksheet", test_worksheet);
  g_test_add_func ("/handouts/worksheet-of-hexagons", test_worksheet_of_hexagons);
  g_test_add_func ("/handouts/rule-is-the-boards-own", test_rule_is_the_boards_own);
  g_test_add_func ("/handouts/worksheet-of-a-cube", test_worksheet_of_a_cube);
  g_test_add_func ("/handouts/any-command-makes-a-page", test_any_command_makes_a_page);
  g_test_add_func ("/handouts/slides", test_slides);
  g_test_add_func ("/handouts/slide-of-a-board", test_slide_of_a_board);
  g_test_add_func ("/handouts/slides-of-the-gallery", test_slides_of_the_gallery);
  g_test_add_func ("/handouts/refusals", test_refusals);
  return g_test_run ();
}
