/* Each file is shown by another program, as its user would meet it, and compared at full size. */
#include "io/image/evo-latex-text.h"
#include "support/image.h"
#include "support/program.h"

#include <string.h>

#define PALETTE "--palette '#fafae6,#c80000,#00a000,#0000c8,#202020'"
#define SCALE 8
#define BLOCK 8 /* pixels a side, over which a video's errors are averaged */

static const uint32_t colours[] = {0xfffafae6, 0xffc80000, 0xff00a000, 0xff0000c8, 0xff202020};

static unsigned distance (uint32_t one, uint32_t other) {
  int most = 0;
  for (int shift = 0; shift < 24; shift += 8)
    most = MAX (most, ABS ((int) (one >> shift & 0xff) - (int) (other >> shift & 0xff)));
  return (unsigned) most;
}

static Image *read_colours (const char *name) {
  Image *image = image_read (scratch_path (name));
  for (size_t i = 0; image->bits <= 8 && i < image->width * image->height; i++)
    image->pixels[i] = image->palette[image->pixels[i]];
  return image;
}

/* Figures. At 72 dpi a pixel is a point, so each program can show a file at its own size. */

static const char *const formats[] = {"png", "svg", "pdf", "tex"};

/* The page is the picture's own box. */
static void typeset (void) {
  write_scratch_file ("paper.tex",
                      "\\documentclass{article}\\usepackage{tikz}\\hoffset-1in\\voffset-1in\n"
                      "\\begin{document}\\setbox0\\hbox{\\input{a}\\unskip}\n"
                      "\\pdfpagewidth\\wd0\\pdfpageheight\\ht0\\shipout\\box0\\end{document}\n");
  output_of ("TEXMFVAR=$PWD/fonts pdflatex -halt-on-error -interaction=batchmode paper >/dev/null "
             "2>&1 || grep -A3 '^!' paper.log >&2");
}

static Image *show_at (const char *command, const char *format, int dpi) {
  assert_draws ("evolights-cli %s " PALETTE " --dpi %d -o a.%s", command, dpi, format);
  if (g_str_equal (format, "png"))
    return read_colours ("a.png");
  if (g_str_equal (format, "tex"))
    typeset ();
  if (g_str_equal (format, "svg"))
    output_of ("rsvg-convert -d %d -p %d -b white a.svg -o shown.png", dpi, dpi);
  else
    output_of ("pdftoppm -r %d -png -singlefile %s.pdf shown", dpi,
               g_str_equal (format, "tex") ? "paper" : "a");
  return read_colours ("shown.png");
}

static Image *show (const char *command, const char *format) {
  return show_at (command, format, 72);
}

/* A viewer may round a page up, or smooth an edge; so each cell's outermost pixels are not judged.
 */
static void assert_shows_cells (const Image *image, const EvoGrid *cells, size_t scale) {
  const size_t rim = scale > 2 ? 1 : 0;
  g_assert_cmpuint (image->width - cells->columns * scale, <=, 1);
  g_assert_cmpuint (image->height, >=, cells->rows * scale);
  for (size_t y = 0; y < cells->rows * scale; y++)
    for (size_t x = 0; x < cells->columns * scale; x++)
      if (MIN (x % scale, y % scale) >= rim && MAX (x % scale, y % scale) < scale - rim &&
          distance (image->pixels[y * image->width + x],
                    colours[evo_grid_get (cells, y / scale, x / scale)]) > 1)
        g_error ("the pixel at (%zu, %zu) is %08x, and its cell is %u", x, y,
                 image->pixels[y * image->width + x], evo_grid_get (cells, y / scale, x / scale));
}

static void assert_all_show (const char *options, const EvoGrid *cells) {
  g_autofree char *command = g_strdup_printf ("export %s --scale %d", options, SCALE);
  for (size_t i = 0; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (Image) image = show (command, formats[i]);
    assert_shows_cells (image, cells, SCALE);
  }
}

static EvoGrid *multiply (const EvoGrid *one, const EvoGrid *other, EvoCell modulus) {
  EvoGrid *product = evo_grid_new (one->rows + other->rows - 1, one->columns + other->columns - 1);
  for (size_t i = 0; i < one->rows * one->columns; i++)
    for (size_t j = 0; j < other->rows * other->columns; j++) {
      const size_t row = i / one->columns + j / other->columns,
                   column = i % one->columns + j % other->columns;
      evo_grid_set (product, row, column,
                    (evo_grid_get (product, row, column) + one->cells[i] * other->cells[j]) %
                        modulus);
    }
  return product;
}

static void test_steps (void) {
  g_autoptr (EvoGrid) seed = grid_from ("1,2,0/0,1,3"), cells = slow_evolve (seed, 5, 2);
  assert_all_show ("-p 5 -n 2 --seed 1,2,0/0,1,3 --legend --caption 'Step 2'", cells);
}

static void test_lights (void) {
  g_autoptr (EvoGrid) seed = grid_from ("1,2/0,1"), clicks = slow_evolve (seed, 3, 2),
                      lights = slow_click (clicks, 3);
  assert_all_show ("-p 3 -n 2 --seed 1,2/0,1 --lights --grid", lights);
}

static void test_region_of_a_power (void) {
  g_autoptr (EvoGrid) one = grid_from ("1"), whole = slow_power (one, 4, 21),
                      part = evo_grid_new (17, 30);
  for (size_t i = 0; i < part->rows * part->columns; i++)
    part->cells[i] = cell_or_zero (whole, 21 - 3 + (long) (i / 30), 21 - 5 + (long) (i % 30));
  assert_all_show ("-p 4 --power 21 --region=-5,-3,30,17", part);
}

/* Two steps from one click make the move's power p² − 1. */
static void test_other_moves (void) {
  static const char *const moves[][2] = {
      {"knight", "0,1,0,1,0/1,0,0,0,1/0,0,1,0,0/1,0,0,0,1/0,1,0,1,0"},
      {"1,2,0/0,1,1/2,0,0", "1,2,0/0,1,1/2,0,0"}};
  for (size_t i = 0; i < G_N_ELEMENTS (moves); i++) {
    g_autoptr (EvoGrid) move = grid_from (moves[i][1]), cells = grid_from ("1");
    for (int times = 0; times < 8; times++) {
      g_autoptr (EvoGrid) before = cells;
      cells = multiply (before, move, 3);
    }
    g_autofree char *options = g_strdup_printf ("-p 3 -n 2 --stencil %s", moves[i][0]);
    assert_all_show (options, cells);
  }
}

static gboolean is_flat_around (const Image *image, size_t x, size_t y) {
  for (size_t i = 0; i < 25; i++)
    if (image->pixels[(y + i / 5 - 2) * image->width + x + i % 5 - 2] !=
        image->pixels[y * image->width + x])
      return FALSE;
  return TRUE;
}

/* Away from edges and letters, which each program smooths in its own way. Returns the share of the
 * pixels that were judged and differ. */
static double compare_away_from_edges (const Image *image, const Image *png) {
  g_assert_cmpuint (image->width - png->width, <=, 1);
  g_assert_cmpuint (image->height - png->height, <=, 1);
  size_t judged = 0, wrong = 0;
  for (size_t y = 2; y + 2 < png->height; y++)
    for (size_t x = 2; x + 2 < png->width; x++)
      if (is_flat_around (png, x, y)) {
        judged++;
        wrong +=
            distance (image->pixels[y * image->width + x], png->pixels[y * png->width + x]) > 8;
      }
  g_assert_cmpuint (judged, >, png->width * png->height / 8);
  return (double) wrong / (double) judged;
}

/* What is not a grid of squares must be as in the PNG. */
static void test_like_the_png (const void *command) {
  g_autoptr (Image) png = show (command, "png");
  for (size_t i = 1; i < G_N_ELEMENTS (formats); i++) {
    g_autoptr (Image) image = show (command, formats[i]);
    g_assert_cmpfloat (compare_away_from_edges (image, png), ==, 0);
  }
}

/* Past 300,000 cells, a file holds an image. */
static void test_embedded_cells (void) {
  g_autoptr (EvoGrid) seed = grid_from ("1,2/0,1"), cells = slow_evolve (seed, 3, 5);
  for (size_t i = 1; i <= 2; i++) {
    const size_t scale = i == 1 ? 1 : 4; /* librsvg 2.54 smooths whatever it enlarges */
    g_autofree char *command =
        g_strdup_printf ("export -p 3 -n 5 --seed 1,2/0,1 --scale %zu --legend", scale);
    g_autoptr (Image) image = show (command, formats[i]);
    assert_shows_cells (image, cells, scale);
  }
}

/* A style and an average are images at the figure's own size. pdftoppm would resample those. */
static void test_embedded_pixels (void) {
  static const char *const looks[] = {"-p 7 -n 2 --style quilt", "-p 3 -n 7 --average"};
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++) {
    assert_draws (
        "for f in png svg pdf; do evolights-cli export %s --size 400x300 -o a.$f || exit; done",
        looks[i]);
    output_of ("rsvg-convert a.svg -o svg.png && pdftocairo -png -r 96 -singlefile a.pdf pdf");
    assert_same_pixels ("a.png", "svg.png");
    assert_same_pixels ("a.png", "pdf.png");
  }
}

/* Each file is past 10 MB: one as an image, and one as the outlines of a single colour. */
static void test_huge_svg (void) {
  output_of ("for f in png svg; do evolights-cli export -p 4093 -n 1 --region 0,0,1900,1900 -o "
             "a.$f || exit; done");
  g_assert_cmpuint (number_in (output_of ("grep -c '<image' a.svg | tr -d '\\n'")), >, 1);
  output_of ("xmllint --noout a.svg && rsvg-convert -b white a.svg -o shown.png");
  g_autoptr (Image) png = read_colours ("a.png"), shown = read_colours ("shown.png");
  g_assert_cmpmem (shown->pixels, shown->width * shown->height * sizeof (uint32_t), png->pixels,
                   png->width * png->height * sizeof (uint32_t));

  g_autoptr (EvoGrid) cells = evo_grid_new (541, 541);
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    cells->cells[i] = i % 2;
  g_autofree char *text = grid_to_text (cells);
  write_scratch_file ("checks.txt", g_strdelimit (text, "/", '\n'));
  output_of ("evolights-cli export -p 5 -n 0 --seed checks.txt --size 1111x1111 " PALETTE
             " -o b.svg && test $(wc -c <b.svg) -gt 10000000 && xmllint --noout b.svg");
  output_of ("rsvg-convert -w 1623 -b white b.svg -o shown.png");
  g_autoptr (Image) outlines = read_colours ("shown.png");
  for (size_t i = 0; i < cells->rows * cells->columns; i++)
    g_assert_cmphex (outlines->pixels[(i / 541 * 3 + 1) * outlines->width + i % 541 * 3 + 1], ==,
                     colours[cells->cells[i]]);
}

/* It would be 323 inches wide on a screen. */
static void test_huge_page (void) {
  g_autoptr (EvoGrid) one = grid_from ("1"), cells = slow_evolve (one, 2, 4);
  output_of ("evolights-cli export -p 2 -n 4 --scale 1000 --palette '#fafae6,#c80000' -o wide.pdf");
  assert_contains (output_of ("pdfinfo wide.pdf"), "14400 x 14400 pts");
  write_scratch_file ("a.tex", "\\includegraphics[width=248bp]{wide.pdf}");
  typeset ();
  output_of ("pdftoppm -r 72 -png -singlefile paper.pdf shown");
  g_autoptr (Image) image = read_colours ("shown.png");
  assert_shows_cells (image, cells, 8);
  assert_refused ("export --width 201in -o wide.pdf", "200 a side");
}

/* A caption that pdfLaTeX cannot set must look as it does in the PDF, holes and all. */
/* At this width and resolution, a PNG is lettered in the size that TeX uses. */
static void test_any_caption (void) {
  static const char *const captions[] = {
      "Quiet ✓", "Þórður, Wałęsa and «Đorđe» add 888 bold dots to a good old board ∀ p",
      "Свет 熄灯游戏 שלום 🙂"};
  for (size_t i = 0; i < G_N_ELEMENTS (captions); i++) {
    g_autofree char *command =
        g_strdup_printf ("export --seed 0 --size 2400x8 --caption '%s'", captions[i]);
    g_autoptr (Image) png = show_at (command, "png", 432), tikz = show_at (command, "tex", 432);
    g_assert_cmpfloat (compare_away_from_edges (tikz, png), ==, 0);
    size_t ink = 0, missing = 0;
    for (size_t at = 0; at < png->width * png->height; at++)
      if (distance (png->pixels[at], colours[0]) > 200) {
        ink++;
        missing += distance (tikz->pixels[at / png->width * tikz->width + at % png->width],
                             colours[0]) < 50;
      }
    g_assert_cmpuint (missing, <, ink / 50);
  }
}

/* Every character that is left for LaTeX to set, in all of Unicode. */
static void test_every_character (void) {
  g_autoptr (GString) text = g_string_new ("\\vbox{");
  unsigned count = 0;
  for (gunichar character = 1; character <= 0x10ffff; character++) {
    char plain[8] = {0};
    g_unichar_to_utf8 (character, plain);
    g_autofree char *escaped = g_unichar_validate (character) ? evo_latex_escape (plain) : NULL;
    if (escaped != NULL)
      g_string_append_printf (text, "x%s\n", escaped);
    count += escaped != NULL;
  }
  g_assert_cmpuint (count, >, 400);
  write_scratch_file ("a.tex", g_string_append (text, "}")->str);
  typeset ();
  output_of ("! grep 'Missing character' paper.log");
}

/* Movies. */

/* Returns the number of frames, which are f/0.png and so on. */
static unsigned film (const char *options, const char *format) {
  assert_draws (
      "rm -rf f d; mkdir d; evolights-cli movie %s -o f/%%d.png && evolights-cli movie %s -o a.%s",
      options, options, format);
  if (g_str_equal (format, "gif"))
    output_of ("convert a.gif -coalesce PNG24:d/%%d.png");
  else
    output_of ("ffmpeg -v error -i a.%s -vsync passthrough -sws_flags accurate_rnd+full_chroma_int "
               "-start_number 0 d/%%d.png",
               format);
  g_assert_cmpstr (output_of ("ls d"), ==, output_of ("ls f"));
  return number_in (output_of ("ls f | wc -l | tr -d '\\n'"));
}

static Image *read_frame (const char *folder, unsigned number) {
  g_autofree char *name = g_strdup_printf ("%s/%u.png", folder, number);
  return read_colours (name);
}

static void test_gif (const void *options) {
  for (unsigned number = 0, count = film (options, "gif"); number < count; number++) {
    g_autoptr (Image) wanted = read_frame ("f", number), decoded = read_frame ("d", number);
    g_test_message ("frame %u", number);
    g_assert_cmpmem (decoded->pixels, decoded->width * decoded->height * sizeof (uint32_t),
                     wanted->pixels, wanted->width * wanted->height * sizeof (uint32_t));
  }
}

/* The mean colour of a block. */
static uint32_t average (const Image *image, size_t left, size_t top, size_t width, size_t height) {
  uint32_t mean = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    size_t sum = 0;
    for (size_t y = top; y < top + height; y++)
      for (size_t x = left; x < left + width; x++)
        sum += image->pixels[y * image->width + x] >> shift & 0xff;
    mean |= (uint32_t) (sum / (width * height)) << shift;
  }
  return mean;
}

static unsigned find_worst_block (const Image *decoded, const Image *wanted) {
  unsigned worst = 0;
  for (size_t y = 0; y + BLOCK <= wanted->height; y += BLOCK)
    for (size_t x = 0; x + BLOCK <= wanted->width; x += BLOCK)
      worst = MAX (worst, distance (average (decoded, x, y, BLOCK, BLOCK),
                                    average (wanted, x, y, BLOCK, BLOCK)));
  return worst;
}

/* The encoders lose detail, but a block in the wrong one of these colours is off by 100 or more. */
static void test_video (const void *options) {
  static const char *const videos[] = {"mp4", "webm"};
  for (size_t i = 0; i < G_N_ELEMENTS (videos); i++)
    for (unsigned number = 0, count = film (options, videos[i]); number < count; number++) {
      g_autoptr (Image) wanted = read_frame ("f", number), decoded = read_frame ("d", number);
      g_test_message ("frame %u", number);
      g_assert_cmpuint (find_worst_block (decoded, wanted), <, 48);
    }
}

static void test_odd_video (const void *format) {
  const unsigned count = film ("-p 3 --power 3 --size 321x201 " PALETTE, format);
  g_assert_cmpstr (output_of ("ffprobe -v error -show_entries stream=width,height,color_range,"
                              "color_space,color_transfer,color_primaries -of csv=p=0 a.%s",
                              (const char *) format),
                   ==, "322,202,tv,bt709,iec61966-2-1,bt709\n");
  for (unsigned number = 0; number < count; number++) {
    g_autoptr (Image) decoded = read_frame ("d", number);
    g_assert_cmpuint (distance (average (decoded, 321, 0, 1, 202), colours[0]), <=, 4);
    g_assert_cmpuint (distance (average (decoded, 0, 201, 322, 1), colours[0]), <=, 4);
  }
}

int main (int argc, char **argv) {
  static const char *const looks[][2] = {
      {"/rendered/turned", "export -p 5 -n 1 --seed 1,2 --turn --size 500x400"},
      {"/rendered/hexagons", "export -p 3 -n 2 --stencil hex --size 500x400"},
      {"/rendered/camera", "export -p 3 -n 30 --view 1/5,1/7,1/3^33 --size 400x300"},
      {"/rendered/page", "export -p 3 -n 2 --diamonds --page a5-landscape"},
      {"/rendered/chase", "export --chase 1 --region=-20,0,41,30 --scale 10"},
      {"/rendered/wave", "export -p 5 --curve 1,1 --region 0,0,20,12 --scale 16"},
  };
  static const char *const movies[][2] = {
      {"powers", "-p 3 --power 27 --size 480x270"},
      {"steps", "-p 5 -n 2 --seed 1,2/0,1 --palette night --size 321x201"},
      {"lights", "-p 2 --power 9 --lights --stencil knight --size 320x180"},
      {"loop", "-p 3 --kind zoom --frames 6 --size 160x90"},
  };
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/rendered/steps", test_steps);
  g_test_add_func ("/rendered/lights", test_lights);
  g_test_add_func ("/rendered/region-of-a-power", test_region_of_a_power);
  g_test_add_func ("/rendered/other-moves", test_other_moves);
  for (size_t i = 0; i < G_N_ELEMENTS (looks); i++)
    g_test_add_data_func (looks[i][0], looks[i][1], test_like_the_png);
  g_test_add_func ("/rendered/embedded-cells", test_embedded_cells);
  g_test_add_func ("/rendered/embedded-pixels", test_embedded_pixels);
  g_test_add_func ("/rendered/huge-svg", test_huge_svg);
  g_test_add_func ("/rendered/huge-page", test_huge_page);
  g_test_add_func ("/rendered/any-caption", test_any_caption);
  g_test_add_func ("/rendered/every-character", test_every_character);
  for (size_t i = 0; i < G_N_ELEMENTS (movies); i++) {
    g_autofree char *gif = g_strconcat ("/rendered/gif/", movies[i][0], NULL),
                    *video = g_strconcat ("/rendered/video/", movies[i][0], NULL);
    g_test_add_data_func (gif, movies[i][1], test_gif);
    g_test_add_data_func (video, movies[i][1], test_video);
  }
  g_test_add_data_func ("/rendered/odd-mp4", "mp4", test_odd_video);
  g_test_add_data_func ("/rendered/odd-webm", "webm", test_odd_video);
  return g_test_run ();
}
