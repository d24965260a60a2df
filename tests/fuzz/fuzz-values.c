/* What is typed into an option or a field. */
#include "fuzz.h"
#include "io/image/evo-latex-text.h"
#include "io/options/evo-board-name.h"
#include "io/palette/evo-gpl.h"
#include "scene/evo-field-types.h"
#include "render/colour/evo-colouring.h"
#include "io/options/evo-values.h"
#include "scene/evo-scene.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size) {
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_auto (fmpz) power = 0;
  g_auto (EvoRect) region = {0};
  g_auto (EvoCamera) camera = EVO_CAMERA_INIT;
  g_auto (EvoBoard) board = {0};
  g_auto (EvoColouring) colouring = {0};
  EvoCell modulus = 2;
  EvoDeal deal = {0};
  g_auto (EvoPoint) point = {0};
  GError *error = NULL;
  double real = 0;
  int width = 0, height = 0;
  succeeded (evo_number_parse (text, &power, &error), &error);
  succeeded (evo_read_hints_set_marks (&(EvoReadHints){0}, text, &error), &error);
  succeeded (evo_read_hints_set_form (&(EvoReadHints){0}, text, &error), &error);
  succeeded (evo_point_parse (text, &point, &error), &error);
  succeeded (evo_parse_real (text, "real", 0, 1e9, &real, &error), &error);
  succeeded (evo_parse_length (text, "length", 0.01, 1000, &real, &error), &error);
  succeeded (evo_stencil_from_string (text, &(EvoStencil){0}, &error), &error);
  succeeded (evo_parse_size (text, "size", 9999, &width, &height, &error), &error);
  succeeded (evo_parse_region (text, &region, &error), &error);
  succeeded (evo_parse_camera (text, &camera, &error), &error);
  succeeded (evo_board_parse (text, &board, &modulus, &error), &error);
  succeeded (evo_game_code_parse (text, &board, &modulus, &deal, &error), &error);
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  succeeded (evo_gpl_read_bytes (bytes, &colouring, &error), &error);
  succeeded (
      evo_paper_type.read (NULL, &(EvoPaper){0}, text, &(EvoFieldSource){.what = "page"}, &error),
      &error);
  g_free (evo_latex_escape (valid));
  if (succeeded (evo_colouring_parse (text, &colouring, &error), &error)) {
    g_autoptr (EvoPalette) palette = evo_colouring_make_palette (&colouring, 7, 0);
    g_assert_cmpuint (palette->count, ==, 7);
  }
  return 0;
}
