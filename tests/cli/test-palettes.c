/* Palette files, and saved ones. */
#include "support/program.h"

#define SEA "palette=#000000,#ff8000,#0000ff\n"

static const char *palette_from (const char *option) {
  return output_of ("XDG_DATA_HOME=$PWD evolights-cli export --palette %s -o a.evolights && grep "
                    "^palette a.evolights",
                    option);
}

static void test_as_people_save_them (void) {
  static const char *const makers[] = {
      "printf 'GIMP Palette\\nName: Sea\\nColumns: 3\\n#\\n  0   0   0\\tBlack\\n255 128   "
      "0\\tOrange 2\\n  0   0 255\\n'",
      "printf '\\357\\273\\277GIMP Palette\\r\\n#Palette Name: "
      "Sea\\r\\n0\\t0\\t0\\t000000\\r\\n\\r\\n255\\t128\\t0\\r\\n0 0 255'",
      "printf 'GIMP Palette\\nChannels: RGBA\\n0 0 0 255 Noir\\n255 128 0 255 Orang\\351\\n0 0 255 "
      "255\\n'",
      "printf 'GIMP Palette\\n0 0 0\\n255 128 0\\n0 0 255\\n' | iconv -t UTF-16"};
  for (size_t i = 0; i < G_N_ELEMENTS (makers); i++) {
    output_of ("%s >sea.GPL", makers[i]);
    g_assert_cmpstr (palette_from ("sea.GPL"), ==, SEA);
  }
}

static void test_maps_and_hex (void) {
  static const char *const files[][2] = {
      {"sea.map", "0 0 0  The sea, 1 of 3\\r\\n256 128 0;dawn\\r\\n  0   0 255\\r\\n\\032"},
      {"SEA.MAP", "; The sea\\n0\\t0\\t0\\n255\\t128\\t000\\n\\n0\\t0\\t255"},
      {"sea.hex", "000000\\r\\nff8000\\r\\n0000ff\\r\\n"},
      {"sea.hex", "# The sea\\n#000000\\n#FF8000\\n#0000FF"},
      {"sea.gpl", "GIMP Palette\\n#facade\\n0 0 0\\n255 128 0\\n0 0 255"}};
  for (size_t i = 0; i < G_N_ELEMENTS (files); i++) {
    output_of ("printf '%s' >%s", files[i][1], files[i][0]);
    g_assert_cmpstr (palette_from (files[i][0]), ==, SEA);
  }
  g_assert_cmpstr (output_of ("evolights-cli export -p 3 --seed 0,1,2 --scale 1 --palette '%s' -o "
                              "a.png && convert a.png -depth 8 rgb:- | od -An -tx1",
                              data_path ("inputs/palettes/three.map")),
                   ==, " fa f8 f0 14 3c 8c e6 a0 14\n");
}

static void test_refusals (void) {
  static const char *const cases[][2] = {{"My colours\\n0 0 0\\n1 1 1", "line 1"},
                                         {"0 0 0\\n0 257 0", "line 2"},
                                         {"000000\\nff80000", "line 2"},
                                         {"GIMP Palette\\n0 0 0\\n0 256 0", "line 3"},
                                         {"GIMP Palette\\n0 0 0\\n0.5 0.5 1.0", "line 3"},
                                         {"GIMP Palette\\n0 0 0\\n1 2", "line 3"},
                                         {"GIMP Palette\\n0 0 0", "this has 1"},
                                         {"GIMP Gradient\\n1", "gradient"},
                                         {"JASC-PAL\\n0100", "JASC"}};
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("printf '%s' >bad.gpl", cases[i][0]);
    assert_refused ("export --palette bad.gpl -o a.png", cases[i][1]);
  }
  assert_refused ("export --palette missing.gpl -o a.png", "missing.gpl");
}

static void test_a_scene_carries_its_colours (void) {
  output_of ("mkdir -p evolights/palettes && cp '%s' 'evolights/palettes/Deep Sea.gpl'",
             data_path ("stored/1-palette.gpl"));
  g_assert_cmpstr (palette_from ("'deep sea'"), ==, SEA);
  output_of ("rm -r evolights && evolights-cli export --scene a.evolights -o a.png && "
             "evolights-cli export --palette black,ff8000,blue -o b.png");
  assert_same_pixels ("a.png", "b.png");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/palettes/as-people-save-them", test_as_people_save_them);
  g_test_add_func ("/palettes/maps-and-hex", test_maps_and_hex);
  g_test_add_func ("/palettes/refusals", test_refusals);
  g_test_add_func ("/palettes/a-scene-carries-its-colours", test_a_scene_carries_its_colours);
  return g_test_run ();
}
