/* Figures for a paper: panels, pages, TikZ, and text that stays text. */
#include "support/program.h"

#define AWKWARD "50% of {a_b} & #1 $x^2$ ~ \\input <y> ?`"

/* The size of each patch of one colour, from the left. */
static const char *patches_of (const char *image, const char *colour) {
  return output_of ("convert %s -fill black +opaque '%s' -define connected-components:verbose=true "
                    "-connected-components 8 null: | grep -v -e '(0,0,0)' -e 'gray(0)' -e Objects "
                    "| awk '{ print $2 }' | sort -t+ -k2n | cut -d+ -f1 | xargs",
                    image, colour);
}

static void test_one_cell_size (void) {
  output_of ("evolights-cli export -p 2 -n 2 --from 0 --scale 7 --palette white,red -o a.png");
  g_assert_cmpstr (patches_of ("a.png", "red"), ==, "7x7 21x21 49x49 7x7\n");
  output_of ("mkdir f && evolights-cli export --seed 1,1,1 -o f/1.evolights && evolights-cli "
             "export --seed 1/1 -o f/2.evolights && evolights-cli figure f 1,1/1,1 --across 3 "
             "--scale 10 --palette white,red -o b.png");
  g_assert_cmpstr (patches_of ("b.png", "red"), ==, "30x10 10x20 20x20\n");
  output_of (
      "evolights-cli export -p 3 -n 1 --beside lights --scale 5 --palette white,red,blue -o c.png");
  g_assert_cmpstr (patches_of ("c.png", "red"), ==, "5x5 5x5 5x5 5x5 5x5 5x5 5x5 5x5 5x5\n");
}

/* Nine of the 14 lights are past the board's edge, which takes a strip off each. */
static void test_board_has_its_edge (void) {
  output_of ("evolights-cli export -p 3 -n 1 --seed 1,0,2/2,1,2 --beside lights --scale 10 "
             "--palette white,red,red -o a.png");
  g_assert_cmpstr (
      patches_of ("a.png", "red"), ==,
      "108x78 8x10 8x10 10x10 10x8 10x8 10x10 10x10 10x8 10x10 10x10 10x8 10x8 8x10 8x10\n");
  output_of ("printf "
             "'[Evolights]\\nversion=1\\n[Pattern]\\nkind=board\\n[Board]\\nrows=2\\ncolumns="
             "2\\nclicks=0,0:1\\n[End]\\n' >b.evolights && evolights-cli export --scene "
             "b.evolights --lights --scale 10 --palette white,red -o b.png");
  g_assert_cmpstr (patches_of ("b.png", "red"), ==, "20x20\n");
}

/* Each light is far smaller than a pixel here. */
static void test_few_lights_are_dots (void) {
  output_of (
      "evolights-cli export -p 5 -n 9 --beside lights --size 900x500 --palette "
      "white,blue,2=blue,3=blue,4=blue -o a.png 2>notes && convert a.png -crop 450x500+450+0 "
      "+repage b.png");
  g_auto (GStrv) dots = g_strsplit (patches_of ("b.png", "blue"), " ", -1);
  g_assert_cmpuint (g_strv_length (dots), ==, 5);
  for (char **dot = dots; *dot != NULL; dot++)
    g_assert_cmpint (g_ascii_strtoll (*dot, NULL, 10), >=, 5);
}

static void test_fill_leaves_no_border (void) {
  output_of ("evolights-cli export -p 101 -n 1 --size 300x600 --fill --palette white,black,black "
             "-o a.png");
  g_assert_cmpstr (
      output_of (
          "convert a.png -crop 30x30 -format '%%[fx:mean<0.2]\\n' info: | sort | uniq -c | xargs"),
      ==, "200 1\n");
}

static const char *typeset (const char *command) {
  return output_of ("evolights-cli %s -o a.tex >/dev/null && printf '%%s' "
                    "'\\documentclass{article}\\usepackage{tikz}\\pagestyle{empty}\\begin{document}"
                    "\\noindent\\input{a}\\end{document}' >paper.tex && "
                    "{ TEXMFVAR=$PWD/fonts pdflatex -halt-on-error -interaction=batchmode paper "
                    ">/dev/null 2>&1 || grep -A3 "
                    "'^!' paper.log >&2; } && pdftotext -layout paper.pdf -",
                    command);
}

static void test_tikz (void) {
  const char *words =
      typeset ("export -p 3 -n 1 --numbers --grid --legend --caption '" AWKWARD " g² − α'");
  assert_contains (words, "50% of {a b} & #1 $x");
  assert_contains (words, "\\input <y> ?");
  assert_contains (words, "α");
  g_assert_cmpstr (output_of ("pdffonts paper.pdf | awk 'NR > 2 && $1 !~ /[+](CM|SFRM)|none/'"), ==,
                   "");
  assert_contains (
      typeset ("export -p 3 -n 1 --seed 1,0,2/2,1,2 --from 0 --beside lights --numbers"),
      "Step 1: lights");
  assert_contains (typeset ("export -p 5 -n 3 --show census"), "per cent");
  assert_contains (typeset ("curve -p 11"), "(0:1:0)");
  typeset ("solve --board cube --state all-on");
  assert_refused ("export -p 3 -n 5 -o b.tex", "12500 cells");
}

static void test_tikz_is_the_figure (void) {
  static const char *const looks[] = {"-p 5 --seed 1,2", "-p 3 -n 2 --turn --diamonds",
                                      "-p 3 --stencil hex",
                                      "-p 3 -n 3 --view 1/5,1/7,1/300 --size 200x150"};
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++) {
    g_autofree char *command = g_strdup_printf ("export %s --palette night --width 8cm", looks[i]);
    typeset (command);
    output_of ("evolights-cli %s -o a.pdf && pdftoppm -png -singlefile a.pdf one && "
               "pdftoppm -png -singlefile paper.pdf two",
               command);
    g_assert_cmpfloat (thumbnail_difference ("one.png", "two.png -trim +repage"), <, 0.02);
  }
}

static void test_svg_has_text (void) {
  output_of (
      "evolights-cli export -p 3 -n 4 --caption '%s' -o a.svg && rsvg-convert a.svg -o a.png",
      AWKWARD);
  g_assert_cmpstr (output_of ("/usr/bin/python3 -c 'import xml.etree.ElementTree as t; "
                              "print(\"\".join(t.parse(\"a.svg\").getroot().itertext()).strip())'"),
                   ==, AWKWARD "\n");
}

/* The size of the page in points, and of what is on it in millimetres. */
static void test_pages (void) {
  static const char *const cases[][3] = {
      {"--page a4", "595.276 x 841.89", "180 180"},
      {"--page A4-landscape --margin 1cm", "841.89 x 595.276", "190 190"},
      {"--page letter --width 10cm", "612 x 792", "100 100"},
      {"--page 20x10cm --margin 0 --caption Below", "566.929 x 283.465", " 100"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("evolights-cli export -p 3 -n 2 --palette night %s -o a.pdf", cases[i][0]);
    assert_contains (output_of ("pdfinfo a.pdf"), cases[i][1]);
    assert_contains (
        output_of ("pdftoppm -r 254 -png -singlefile a.pdf a && convert a.png -bordercolor white "
                   "-border 1 -trim -format '%%[fx:round(w/10)] %%[fx:round(h/10)]' info:"),
        cases[i][2]);
  }
}

static void test_refusals (void) {
  assert_refused ("export --page b7 -o a.pdf", "a0 to a6");
  assert_refused ("export --margin 1cm -o a.pdf", "--page");
  assert_refused ("export --page a4 --margin 11cm -o a.pdf", "no room");
  assert_refused ("export --page a4 --width 30cm -o a.pdf", "does not fit");
  assert_refused ("export -n 2 --from 3 -o a.png", "between 0 and the last");
  assert_refused ("export -n 90 --from 0 -o a.png", "64 panels");
  assert_refused ("export -p 7 --curve 3,6 --from 0 -o a.png", "evolution or a power");
  assert_refused ("export -n 9 --from 8 --scale 900 -o a.png", "pixels");
  assert_refused ("figure -o a.png", "name some scenes");
  assert_refused ("figure . -o a.png", "no .evolights");
  assert_refused ("figure missing.evolights -o a.png", "missing.evolights");
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_equal_sizes (void) {
  static const char *const options[] = {"-n 2 --from 1 --equal", "-n 4 --from 1"};
  for (size_t i = 0; i < G_N_ELEMENTS (options); i++) {
    assert_draws ("evolights-cli export -p 3 %s --across 4 --size 1600x500 --palette white,red,red "
                  "-o a.png && "
                  "convert a.png -fill white +opaque red -morphology erode square:3 b.png",
                  options[i]);
    g_auto (GStrv) sizes = g_strsplit (patches_of ("b.png", "red"), " ", -1);
    g_assert_cmpint (g_ascii_strtoll (sizes[0], NULL, 10), >, 200);
  }
}

static void test_figure_has_lights_beside (void) {
  output_of (
      "e() { evolights-cli \"$@\" -p 3 --beside lights --scale 10; }; s=0,2,0/1,1,1/1,1,1/0,2,0; "
      "e figure $s -o a.png && e export --seed $s -o b.png");
  assert_same_pixels ("a.png", "b.png");
}

static void test_labels_in_tex (void) {
  const char *words =
      typeset ("export -p 3 -n 1 --tex --width 3cm --caption 'The $\\alpha$ of it'");
  assert_contains (words, "The α of it");
  g_assert_cmpstr (output_of ("pdftotext -bbox paper.pdf - | awk -F'\"' '/>The</ { print ($8 - $4 "
                              "> 8 && $8 - $4 < 11) }'"),
                   ==, "1\n");
  assert_refused ("export --tex --caption a -o a.png", ".tex");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/panels/one-cell-size", test_one_cell_size);
  g_test_add_func ("/panels/board-has-its-edge", test_board_has_its_edge);
  g_test_add_func ("/panels/few-lights-are-dots", test_few_lights_are_dots);
  g_test_add_func ("/panels/fill-leaves-no-border", test_fill_leaves_no_border);
  g_test_add_func ("/panels/tikz", test_tikz);
  g_test_add_func ("/panels/tikz-is-the-figure", test_tikz_is_the_figure);
  g_test_add_func ("/panels/svg-has-text", test_svg_has_text);
  g_test_add_func ("/panels/pages", test_pages);
  g_test_add_func ("/panels/refusals", test_refusals);
  g_test_add_func ("/panels/equal-sizes", test_equal_sizes);
  g_test_add_func ("/panels/figure-has-lights-beside", test_figure_has_lights_beside);
  g_test_add_func ("/panels/labels-in-tex", test_labels_in_tex);
  return g_test_run ();
}
