#include "support/image.h"
#include "support/program.h"

static void test_json (void) {
  static const char *const cases[][3] = {
      {"2x3", "j",
       "{'count': '4', 'nullity': 2, 'group': [2, 2], 'basis': [[[1, 1, 1], [0, 1, 0]], [[0, 1, "
       "0], [1, 1, 1]]], 'complete': True}"},
      {"5x5", "j['count'], j['basis'][0][0], j['basis'][1][0]",
       "4 [1, 0, 1, 0, 1] [0, 1, 1, 1, 0]"},
      {"3x3", "j", "{'count': '1', 'nullity': 0, 'group': [], 'basis': [], 'complete': True}"},
      {"9x9 -p 12", "j['count'], j['nullity']", "36864 None"},
      {"2x3 --wrap both", "j['nullity']", "4"},
      {"10x10 --wrap both --limit 3", "j['nullity'], len(j['basis'])", "16 3"},
      {"30x30", "j['nullity'], len(j['basis']), j['complete']", "20 20 True"},
      {"30x30 --limit 19", "len(j['basis']), j['complete']", "19 False"},
      {"30x30 --limit 20", "j['complete']", "True"},
      {"383x383", "j['nullity'] * 383**2 > 10**7, len(j['basis']), j['complete']", "True 16 False"},
      {"5x5 --perfect", "len(j['basis']) == int(j['count']), j['complete']", "True True"},
      {"19x19 --perfect --limit 1", "j['complete']", "False"},
      {"65x65 --limit all", "len(j['basis'])", "42"},
      {"1983x1983 --limit 0", "j['nullity'], int(j['count']) == 2**1280", "1280 True"},
  };
  assert_json_answers ("quiet --board ", cases, G_N_ELEMENTS (cases));
}

static void test_text (void) {
  g_assert_cmpstr (output_of ("evolights-cli quiet --table 4"), ==,
                   "0 1 0 0\n1 0 2 0\n0 2 0 0\n0 0 0 4\n");
  assert_contains (output_of ("evolights-cli quiet --board 3x3"),
                   "nearest board that has some is 2x3");
  assert_contains (output_of ("evolights-cli quiet --board 4x4 --limit 1"), "and 3 more");
  assert_contains (output_of ("evolights-cli quiet --board 4x4"),
                   "a sum of multiples of the following");
  g_assert_cmpstr (output_of ("evolights-cli quiet --board 4x4 --limit 0"), ==,
                   "16 quiet patterns, the empty one included: the nullity is 4.\n");
}

static void test_chases (void) {
  g_assert_cmpstr (output_of ("evolights-cli grid -p 3 --chase 2 --region -2,-1,5,4"), ==,
                   "0 0 0 0 0\n0 0 2 0 0\n0 1 1 1 0\n2 1 1 1 2\n");
  g_assert_cmpstr (output_of ("evolights-cli grid -p 6 --columns 1,0/0,0 --region -1,0,4,3"), ==,
                   "5 1 0 5\n4 0 0 0\n5 1 0 5\n");
  output_of ("evolights-cli export --chase 1 --scale 1 -o a.png");
  g_autoptr (Image) image = image_read (scratch_path ("a.png"));
  g_assert_true (image->width == 255 && image->height == 128 && image->pixels[127] == 1);
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"quiet", "--board"},
      {"quiet --board 5", "ROWSxCOLUMNS"},
      {"quiet --board 5000x5", "4096"},
      {"quiet --board hexagon:40", "5184"},
      {"quiet --board cube --symmetric", "rectangles"},
      {"quiet --board 3000x3000 --wrap both", "6000 unknowns"},
      {"quiet --board 5x5 --wrap z", "both"},
      {"quiet --board 5x5 --limit -1", "--limit"},
      {"quiet --table 9 -p 4", "3 and 5"},
      {"quiet --table 9999", "512"},
      {"quiet --table 9 --board 3x3", "no board"},
      {"grid --chase 1", "--region"},
      {"check --columns 1,0", "--region"},
      {"grid -p 4 --chase 1 --region 0,0,1,1", "3 and 5"},
      {"grid --columns 1,0,1 --region 0,0,1,1", "1 × 3"},
      {"grid --chase 1 --seed 1", "--seed goes only"},
  };
  assert_all_refused (cases, G_N_ELEMENTS (cases));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/quiet-command/json", test_json);
  g_test_add_func ("/quiet-command/text", test_text);
  g_test_add_func ("/quiet-command/chases", test_chases);
  g_test_add_func ("/quiet-command/refusals", test_refusals);
  return g_test_run ();
}
