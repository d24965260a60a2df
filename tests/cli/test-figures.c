/* What we write is opened with other programs, and its cells are compared. */
#include "render/colour/evo-palette.h"
#include "support/image.h"
#include "support/program.h"

#include <math.h>
#include <string.h>

#define COLOURS "white,#ff0000,#00ff00,#0000ff,black"

static const uint32_t colours[] = {0xffffffff, 0xffff0000, 0xff00ff00, 0xff0000ff, 0xff000000};

static EvoGrid *evolve (int p, int steps) {
  g_autoptr (EvoGrid) seed = grid_from ("1,2/0,1");
  return slow_evolve (seed, p, steps);
}

static Image *read_rgb (const char *name) {
  output_of ("convert %s -background white -flatten -strip PNG24:rgb.png", name);
  return image_read (scratch_path ("rgb.png"));
}

static void assert_shows (const char *name, const EvoGrid *cells, size_t scale) {
  g_autoptr (Image) image = read_rgb (name);
  g_assert_true (image->width == cells->columns * scale && image->height == cells->rows * scale);
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    g_assert_cmphex (image->pixels[(i / cells->columns * scale + scale / 2) * image->width +
                                   i % cells->columns * scale + scale / 2],
                     ==, colours[cells->cells[i]]);
}

static void test_vector_cells (void) {
  g_autoptr (EvoGrid) cells = evolve (5, 2);
  output_of ("for f in svg pdf; do evolights-cli export -p 5 -n 2 --seed 1,2/0,1 --scale 4 "
             "--palette '" COLOURS "' -o a.$f; done");
  output_of ("rsvg-convert a.svg -o svg.png && pdftoppm -r 96 -png -singlefile a.pdf pdf");
  assert_shows ("svg.png", cells, 4);
  assert_shows ("pdf.png", cells, 4);
  g_assert_cmpstr (output_of ("grep -c '<path' a.svg; grep -c '<image' a.svg || true"), ==,
                   "4\n0\n");
}

static void test_embedded_image (void) {
  g_autoptr (EvoGrid) cells = evolve (3, 5);
  output_of ("for f in svg pdf; do evolights-cli export -p 3 -n 5 --seed 1,2/0,1 --scale 4 "
             "--palette '" COLOURS "' -o a.$f; done");
  g_assert_cmpstr (output_of ("grep -c '<image' a.svg"), ==, "1\n");
  output_of ("rsvg-convert -z 0.25 a.svg -o svg.png && pdftoppm -r 96 -png -singlefile a.pdf pdf");
  assert_shows ("svg.png", cells, 1); /* librsvg 2.54 smooths whatever it enlarges */
  assert_shows ("pdf.png", cells, 4);
}

/* Three near-black colours on white, at a size that fits no cell: any seam would be pale. */
static void test_no_seams (void) {
  g_autoptr (EvoGrid) cells = random_grid (20, 20, 3);
  for (size_t i = 0; i < 400; i++)
    cells->cells[i]++;
  g_autofree char *seed = grid_to_text (cells);
  for (int hex = 0; hex < 2; hex++) {
    output_of ("evolights-cli export -p 4 --seed %s --stencil %s --palette "
               "'white,#000,#000001,#000100' -o a.svg",
               seed, hex ? "hex" : "plus");
    output_of ("rsvg-convert -w 777 a.svg | convert - -gravity center -crop 25%%x80%%+0+0 +repage "
               "middle.png");
    g_autoptr (Image) image = read_rgb ("middle.png");
    size_t pale = 0;
    for (size_t i = 0; i < image->width * image->height; i++)
      pale += evo_colour_red (image->pixels[i]) > 24;
    g_assert_cmpuint (pale, <, image->width * image->height / 500); /* where corners meet */
  }
}

static void test_paper_and_transparency (void) {
  output_of ("for f in svg pdf png; do evolights-cli export -p 3 -n 2 --width 127mm --transparent "
             "-o a.$f; done");
  assert_contains (output_of ("pdfinfo a.pdf"), "360 x 360 pts");
  assert_contains (output_of ("head -2 a.svg"), "width=\"360pt\"");
  g_assert_cmpstr (
      output_of ("identify -units PixelsPerInch -format '%%w %%[fx:round(resolution.x)]' a.png"),
      ==, "1500 300");
  output_of ("rsvg-convert a.svg -o svg.png && evolights-cli export -p 3 -n 2 --transparent --grid "
             "-o lined.png");
  g_assert_cmpstr (output_of ("for f in a svg lined; do convert $f.png -format "
                              "'%%[fx:p{9,9}.a]%%[fx:p{w/2,h/2}.a]' info:; done"),
                   ==, "010101");
}

static void test_lettering (void) {
  output_of (
      "evolights-cli export -p 5 -n 1 --numbers --legend --caption 'a <b> & \"c\" ]]> Ω' -o a.pdf");
  const char *text = output_of ("pdftotext -layout a.pdf - | tr -s ' '");
  assert_contains (text, "a <b> & \"c\" ]]> Ω");
  assert_contains (text, "0 0 0 4 4 4 0 0 0");
  output_of ("evolights-cli export -p 5 -n 1 --caption '</svg><script>' -o a.svg && rsvg-convert "
             "a.svg -o a.png && ! grep -q '<script' a.svg");
  output_of ("evolights-cli export -p 3 -n 2 -o plain.png && evolights-cli export -p 3 -n 2 "
             "--diamonds -o lined.png");
  g_assert_cmpstr (output_of ("identify -format %%k plain.png"), ==, "3");
  g_assert_cmpint (number_in (output_of ("identify -format %%k lined.png")), >, 3);
}

static void test_every_subject (void) {
  static const char *const commands[] = {"quiet --board 5x5",
                                         "quiet --board cube",
                                         "quiet --table 30 -p 3",
                                         "curve -p 23",
                                         "hasse --to 500",
                                         "census -p 5 -n 9",
                                         "solve --board hexagon:3 --state all-on",
                                         "solve --state 1,0,0,0,0/0,0,0,0,0",
                                         "solve --board 80x80 --state all-on"};
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++) {
    output_of ("for f in svg pdf png; do evolights-cli %s -o a.$f || exit; done", commands[i]);
    output_of ("rsvg-convert a.svg -o svg.png && pdftoppm -r 96 -png -singlefile a.pdf pdf && "
               "evolights-cli export --scene a.png -o again.png");
    assert_same_pixels ("a.png", "again.png");
    g_assert_cmpstr (
        output_of ("identify -format '%%[fx:standard_deviation>0.02]' a.png svg.png pdf.png"), ==,
        "111");
  }
}

static void test_palettes (void) {
  static const char *const cases[][2] = {{"'#fff,ff0000,Navy'", "ffffff ff0000 000080"},
                                         {"night,2=#123456", "0d1021 4cc2ff 123456"},
                                         {"only=2", "ffffff ffffff ff6f91"},
                                         {"only=0", "ffffff 1c4fd8 1c4fd8"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("evolights-cli export -p 3 --palette %s -o a.png", cases[i][0]);
    g_autoptr (Image) image = image_read (scratch_path ("a.png"));
    g_autofree char *found =
        g_strdup_printf ("%06x %06x %06x", image->palette[0] & 0xffffff,
                         image->palette[1] & 0xffffff, image->palette[2] & 0xffffff);
    g_assert_cmpstr (found, ==, cases[i][1]);
  }
  output_of (
      "evolights-cli export -p 311 --seed 0,1,2,309,310 --palette black,red,yellow -o ramp.png");
  g_assert_cmpstr (output_of ("evolights-cli grid -p 311 --seed ramp.png"), ==, "0 1 2 309 310\n");
}

static double to_linear (unsigned channel) {
  return channel <= 10 ? channel / 255.0 / 12.92 : pow ((channel / 255.0 + 0.055) / 1.055, 2.4);
}

/* 80 cells go to 32 pixels, so each pixel covers 5×5 half cells. */
static void test_average (void) {
  g_autoptr (EvoGrid) cells = evolve (3, 3);
  output_of (
      "evolights-cli export -p 3 -n 3 --seed 1,2/0,1 --average --size 32x32 --palette '" COLOURS
      "' -o a.png");
  g_autoptr (Image) image = image_read (scratch_path ("a.png"));
  for (size_t i = 0; i < 32UL * 32; i++)
    for (int shift = 0; shift < 24; shift += 8) {
      double mean = 0;
      for (size_t half = 0; half < 25; half++)
        mean += to_linear (colours[evo_grid_get (cells, (i / 32 * 5 + half / 5) / 2,
                                                 (i % 32 * 5 + half % 5) / 2)] >>
                               shift &
                           0xff) /
                25;
      g_assert_cmpfloat_with_epsilon (to_linear (image->pixels[i] >> shift & 0xff), mean, 0.005);
    }
}

/* The lines are those of the manual. */
static void test_poster (void) {
  output_of (
      "sed -n '/^## Posters/,/^## [^P]/p' '%s'/docs/publishing.md | grep '^parallel \\|^vips "
      "' >lines && sh -e lines",
      EVO_SOURCE_DIR);
  output_of ("evolights-cli export -p 2 -n 10 --scale 1 --region -1024,-1024,2048,2048 -o "
             "whole.png && vips copy poster.v poster.png && test -f poster.dzi");
  assert_same_pixels ("whole.png", "poster.png");
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"export --palette '#12,red' -o a.png", "“#12” is not a colour"},
      {"export --palette only=4093 -o a.png", "from 0 to 4092"},
      {"export --palette 2=reed -o a.png", "“reed” is not a colour"},
      {"export --palette red -o a.png", "at least two"},
      {"export -n 9 --numbers -o a.svg", "40000"},
      {"export -n 20 --size 99x99 --average -o a.png", "average"},
      {"export -n 14 --scale 1 --legend -o a.png", "32767"},
      {"export --width 12 -o a.pdf", "12cm"},
      {"export --dpi nan -o a.pdf", "--dpi"},
      {"export --view 0,0,0 --size 9x9 -o a.png", "above 0"},
      {"export --show sheet -o a.png", "needs a board"},
      {"grid -p 257 --stencil box", "251"},
      {"census -p 4093 -n 9", "sections"},
      {"census --chase 1", "--region"}};
  assert_all_refused (cases, G_N_ELEMENTS (cases));
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_advice_helps (void) {
  /* A command, advice that would work, and advice that would not. */
  static const char *const cases[][3] = {
      {"export -n 30 --size 99x99 --average -o a.png", "leave out --average", "--size"},
      {"export -n 30 --size 4000x4000 --average -o a.png", "--region", "--size"},
      {"export -n 30 --size 99x99 --view 0,0,1/40 --average -o a.png", "--view", "--region"},
      {"export -n 9 --size 99x99 --stencil hex --average -o a.png", "--shape square", "10^10"},
      {"export -n 9 --region 0,0,500,500 --numbers -o a.svg", "smaller --region", "--size"},
      {"export --size 400000x400000 -o a.png", "--size 4000x4000", "--region"},
      {"export --width 100in --dpi 9000 -o a.png", "--dpi", "--size"},
      {"export --show hasse --size 40000x9 -o a.png", "--size 4000x4000", "--region"},
      {"check --chase 1 --region 0,0,2000000,1", "a million a side", "--size"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    const char *message = messages_of (cases[i][0], 2);
    assert_contains (message, cases[i][1]);
    g_assert_null (strstr (message, cases[i][2]));
  }
}

static void test_stand_ins_are_noted (void) {
  const char *note = messages_of ("export -p 7 -n 4 --width 12cm -o a.png", 0);
  assert_contains (note, "step 3 in place of step 4");
  assert_contains (note, "--scale 1");
  output_of ("evolights-cli export -p 7 -n 4 --width 12cm --scale 1 -o a.png");
  output_of ("evolights-cli export -p 7 -n 4 --width 12cm -o a.svg");
  output_of ("evolights-cli export -p 7 -n 4 --size 99x99 --average -o a.png");
  output_of ("evolights-cli export -p 7 -n 40 --size 99x99 --lights -o a.png");

  note = messages_of ("export -p 7 -n 40 --size 99x99 -o a.pdf", 0);
  assert_contains (note, "step 2 in place of step 40");
  g_assert_true (strstr (note, "--region") != NULL && strstr (note, "--scale") == NULL);
  assert_contains (messages_of ("export -p 4 --power 99 --size 50x50 -o a.png", 0), "a sample");
  assert_contains (messages_of ("quiet --board 509x509 -o a.png", 0), "a sample");
}

/* A cell is 3^22 pixels wide, or more. */
static void test_huge_cells (void) {
  output_of (
      "for f in png svg pdf; do evolights-cli export --scene '%s' -n 20 -o a.$f || exit; done",
      data_path ("stored/1-steps.evolights"));
  assert_contains (output_of ("pdftotext a.pdf -"), "Two\nlines");

  g_autoptr (EvoGrid) cells = grid_from ("1,2/3,4");
  output_of (
      "for f in png svg; do evolights-cli export -p 5 -n 0 --seed 1,2/3,4 --size 80x80 --view "
      "1/2,1/2,1/10000000000 --palette '" COLOURS
      "' -o b.$f || exit; done; rsvg-convert b.svg -o svg.png");
  assert_shows ("b.png", cells, 40);
  assert_shows ("svg.png", cells, 40);
  output_of ("evolights-cli export -p 3 -n 0 --scale 250000 --numbers --caption x -o c.svg");
}

static void test_embedded_transparency (void) {
  static const char *const scenes[] = {"-p 3 -n 6", "-p 311 -n 1", "-p 3 -n 6 --palette only=1",
                                       "-p 3 -n 6 --region=-728,-200,1457,401"};
  for (size_t i = 0; i < G_N_ELEMENTS (scenes); i++) {
    output_of ("for f in png svg pdf; do evolights-cli export %s --transparent --scale 1 -o a.$f "
               "|| exit; done; rsvg-convert a.svg -o svg.png",
               scenes[i]);
    output_of ("pdftocairo -png -transp -r 96 -singlefile a.pdf pdf");
    assert_same_pixels ("a.png", "svg.png");
    assert_same_pixels ("a.png", "pdf.png");
    g_assert_cmpstr (output_of ("convert svg.png pdf.png -format '%%[fx:p{9,9}.a]' info:"), ==,
                     "00");
  }
}

static void test_embedded_image_in_a_paper (void) {
  output_of ("evolights-cli export -p 3 -n 6 --caption x -o a.pdf");
  output_of ("printf '%%s' '\\documentclass{article}\\usepackage{graphicx}\\begin{document}"
             "\\includegraphics[width=5cm]{a.pdf}\\end{document}' >paper.tex && "
             "pdflatex -halt-on-error paper.tex");
  output_of ("pdfimages -png paper.pdf found && evolights-cli export -p 3 -n 6 --scale 1 -o a.png");
  assert_same_pixels ("a.png", "found-000.png");
}

/* Fontconfig complains of a missing configuration as soon as it is started. */
static void test_bare_image_needs_no_fonts (void) {
  output_of ("FONTCONFIG_FILE=$PWD/missing evolights-cli export -p 3 -n 3 --grid -o a.png");
  output_of ("FONTCONFIG_FILE=$PWD/missing evolights-cli export -p 3 -n 3 -o a.png");
  g_autoptr (Outcome) lettered =
      run_shell ("FONTCONFIG_FILE=$PWD/missing evolights-cli export --legend -o a.png");
  assert_contains (lettered->err, "Fontconfig");
}

static void test_far_columns (void) {
  output_of ("seq -f '%%g 1' 256 >columns.txt");
  assert_contains (messages_of ("export -p 4093 --columns columns.txt --region "
                                "10^100,0,10^100,10^100 --size 800x600 -o a.png",
                                0),
                   "a sample");
  g_assert_cmpint (number_in (output_of ("identify -format %%k a.png")), >, 1000);
  assert_refused (
      "export -p 4093 --columns columns.txt --region 0,0,10^100,10^96 --size 100000x10 -o b.png",
      "16384 columns");
}

static void test_census_and_stencils (void) {
  g_assert_cmpstr (json_of ("census -p 3 -n 2", "j['counts'], j['dimension'], j['growth']"), ==,
                   "['176', '69', '44'] 2.0 ['1', '13', '113']");
  g_assert_cmpstr (json_of ("census -p 4 --power 1", "j['counts'], j['dimension']"), ==,
                   "['4', '5', '0', '0'] None");
  g_assert_cmpstr (json_of ("check -p 5 -n 300 --stencil knight",
                            "j['lit'], j['five_light'], j['evolution']['step']"),
                   ==, "9 False 300");
  g_assert_cmpstr (output_of ("evolights-cli grid -p 3 --stencil 1,2,0 --lights"), ==,
                   "1 0 0 2 0 0 0\n");
  g_assert_cmpstr (output_of ("evolights-cli export --stencil hex --scale 2 -o a.png && "
                              "evolights-cli grid --seed a.png"),
                   ==, "0 1 1\n1 1 1\n1 1 0\n");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/vector-cells", test_vector_cells);
  g_test_add_func ("/figures/embedded-image", test_embedded_image);
  g_test_add_func ("/figures/no-seams", test_no_seams);
  g_test_add_func ("/figures/paper-and-transparency", test_paper_and_transparency);
  g_test_add_func ("/figures/lettering", test_lettering);
  g_test_add_func ("/figures/every-subject", test_every_subject);
  g_test_add_func ("/figures/palettes", test_palettes);
  g_test_add_func ("/figures/average", test_average);
  g_test_add_func ("/figures/poster", test_poster);
  g_test_add_func ("/figures/refusals", test_refusals);
  g_test_add_func ("/figures/embedded-image-in-a-paper", test_embedded_image_in_a_paper);
  g_test_add_func ("/figures/census-and-stencils", test_census_and_stencils);
  g_test_add_func ("/figures/advice-helps", test_advice_helps);
  g_test_add_func ("/figures/stand-ins-are-noted", test_stand_ins_are_noted);
  g_test_add_func ("/figures/huge-cells", test_huge_cells);
  g_test_add_func ("/figures/embedded-transparency", test_embedded_transparency);
  g_test_add_func ("/figures/bare-image-needs-no-fonts", test_bare_image_needs_no_fonts);
  g_test_add_func ("/figures/far-columns", test_far_columns);
  return g_test_run ();
}
