#include "render/colour/evo-draw.h"
#include "render/marks/evo-label.h"
#include "support/support.h"

#include <pango/pangocairo.h>

#define WIDTH 400
#define HEIGHT 100

/* The alpha of each pixel. */
static GBytes *render (const char *text, double size) {
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (image);
  evo_label_draw (cr, text, WIDTH / 2.0, HEIGHT / 2.0, size);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  return g_bytes_new (cairo_image_surface_get_data (image), (size_t) WIDTH * HEIGHT);
}

static size_t sum_ink (const char *text, double size, int left, int right) {
  g_autoptr (GBytes) image = render (text, size);
  const uint8_t *alphas = g_bytes_get_data (image, NULL);
  size_t sum = 0;
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    sum += i % WIDTH >= left && i % WIDTH < right ? alphas[i] : 0;
  return sum;
}

static size_t ink_of (const char *text) {
  return sum_ink (text, 40, 0, WIDTH);
}

static gboolean has_font_for (const char *text) {
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_autoptr (PangoLayout) layout = pango_layout_new (context);
  g_object_unref (context);
  pango_layout_set_text (layout, text, -1);
  if (pango_layout_get_unknown_glyphs_count (layout) == 0)
    return TRUE;
  g_test_skip ("no font covers this script");
  return FALSE;
}

/* The first of each pair has far less ink, whereas boxes for missing glyphs would be alike. */
static void test_glyphs (const void *data) {
  const char *const *pair = data;
  if (has_font_for (pair[0]) && has_font_for (pair[1])) {
    g_assert_cmpuint (ink_of (pair[0]), >, 0);
    g_assert_cmpuint (3 * ink_of (pair[0]), <, 2 * ink_of (pair[1]));
  }
}

/* The letters with less ink come first, and so must lie on the right. */
static void test_right_to_left (void) {
  const char *text = "יייי    םםםם";
  if (has_font_for (text))
    g_assert_cmpuint (sum_ink (text, 40, 0, WIDTH / 2), >,
                      3 * sum_ink (text, 40, WIDTH / 2, WIDTH) / 2);
}

/* Joined, these letters are little more than a line; apart, each is a bowl. */
static void test_arabic_joins (void) {
  if (has_font_for ("س"))
    g_assert_cmpuint (ink_of ("سسسسس"), <, 5 * ink_of ("س") * 9 / 10);
}

static void test_no_markup (void) {
  g_assert_cmpuint (ink_of ("<i>x</i>"), >, 3 * ink_of ("x"));
  g_assert_cmpuint (ink_of ("&amp;"), >, 2 * ink_of ("&"));
}

/* The middle of the bar covers the whole image. */
static void test_huge (void) {
  g_assert_cmpuint (sum_ink ("|", 1e6, 0, WIDTH), ==, 255UL * WIDTH * HEIGHT);
}

static int count_lines (const char *text) {
  return evo_paragraph_count_lines (&(EvoParagraph){text, 14, 200, .line_height = 20});
}

static void test_lines (void) {
  g_autofree char *word = g_strnfill (100, 'm');
  g_assert_cmpint (count_lines ("a few words"), ==, 1);
  g_assert_cmpint (count_lines ("one\ntwo\r\nthree\n"), ==, 3);
  g_assert_cmpint (count_lines ("mmmmmmmmmm mmmmmmmmmm mmmmmmmmmm"), ==, 3);
  g_assert_cmpint (count_lines (word), >=, 5);
}

static void *render_sample (void *unused) {
  return render ("a(p) / 2√p − 17", 20);
}

static void test_threads_agree (void) {
  g_autoptr (GBytes) expected = render_sample (NULL);
  GThread *threads[4];
  for (size_t i = 0; i < G_N_ELEMENTS (threads); i++)
    threads[i] = g_thread_new ("label", render_sample, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (threads); i++) {
    g_autoptr (GBytes) found = g_thread_join (threads[i]);
    g_assert_true (g_bytes_equal (found, expected));
  }
}

int main (int argc, char **argv) {
  static const char *const signs[] = {"−", "√"}, *const chinese[] = {"一", "第"},
                           *const korean[] = {"그", "뷁"};
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/label/signs", signs, test_glyphs);
  g_test_add_data_func ("/label/chinese", chinese, test_glyphs);
  g_test_add_data_func ("/label/korean", korean, test_glyphs);
  g_test_add_func ("/label/right-to-left", test_right_to_left);
  g_test_add_func ("/label/arabic-joins", test_arabic_joins);
  g_test_add_func ("/label/no-markup", test_no_markup);
  g_test_add_func ("/label/huge", test_huge);
  g_test_add_func ("/label/lines", test_lines);
  g_test_add_func ("/label/threads-agree", test_threads_agree);
  return g_test_run ();
}
