#include "gui/driver.h"
#include "scene/kinds/board/evo-board-edits.h"
#include "scene/text/evo-scene-file.h"
#include "support/program.h"

/* Entries of the lists of sizes, and of subjects on Evolve. */
enum { BY_CELL, SCREEN_4K, PHONE, SLIDE, COLUMN, A4, A2, IN_PIXELS, ON_PAPER, OWN_PAGE };
enum { CLICKS, BOTH, LIGHTS, BESIDE, STRIP, STRIP_BESIDE, CENSUS, RULE, MY_SCENES };
enum { BOARD_LIGHTS = 1, BOARD_BESIDE };

static void export_to (const char *path) {
  driver_click ("save");
  driver_choose_file (path);
}

static Image *finish_export (const char *name) {
  export_to (scratch_path (name));
  WAIT_FOR (driver_top_window () == driver_window ());
  return image_read (scratch_path (name));
}

static void test_whole_pattern (void) {
  driver_open ("-p 2 -n 1 --seed 1,1,1/0,1,0");
  driver_enter ("modulus/field", "3");
  driver_enter ("steps/field", "3");
  driver_click ("export");
  driver_enter ("options/scale/scale", "3");
  assert_contains (driver_text ("summary"), "321 × 240 pixels");
  g_autoptr (Image) image = finish_export ("<b>one & two.png");
  g_autoptr (EvoGrid) seed = grid_from ("1,1,1/0,1,0");
  g_autoptr (EvoGrid) expected = slow_evolve (seed, 3, 3);
  assert_image_is_grid (image, expected, 3);
}

static void test_too_large (void) {
  driver_open ("-n 100");
  driver_keys ("ctrl+e");
  assert_contains (driver_text ("summary"), "4096 × 4096 pixels, step 11 of 100 shown");
  driver_set ("options/size", "selected", BY_CELL);
  assert_contains (driver_text ("problem"), "31 digits");
  g_assert_false (gtk_widget_is_sensitive (driver_find ("save")));
}

/* Another program does the pasting. */
static void test_clipboard (void) {
  driver_open ("-p 5 -n 1");
  driver_keys ("ctrl+e");
  driver_click ("copy");
  WAIT_FOR (driver_top_window () == driver_window ());
  driver_excuse_leaks ();
  driver_run ("sh -c 'xclip -selection clipboard -target image/png -out >%s'",
              scratch_path ("pasted.png"));
  g_autoptr (Image) image = image_read (scratch_path ("pasted.png"));
  g_autoptr (EvoGrid) seed = evo_grid_new_single (1);
  g_autoptr (EvoGrid) expected = slow_evolve (seed, 5, 1);
  assert_image_is_grid (image, expected, 64);
}

static void start_long_export (void) {
  driver_open ("");
  driver_begin_long_export (scratch_path ("large.png"));
  WAIT_FOR (gtk_progress_bar_get_fraction (driver_find ("busy/bar")) > 0);
  g_assert_cmpuint (count_scratch_files (), ==, 1);
}

static void test_cancel (void) {
  start_long_export ();
  driver_click ("busy/cancel");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("save")));
  WAIT_FOR (!evo_workers_are_running ());
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void test_close_in_mid_export (void) {
  start_long_export ();
  gtk_window_destroy (driver_window ());
  WAIT_FOR (!evo_workers_are_running ());
  g_assert_cmpuint (count_scratch_files (), ==, 0);
}

static void save_as (const char *name) {
  export_to (scratch_path (name));
  WAIT_FOR (driver_top_window () == driver_window ());
}

static void test_presets_are_remembered (void) {
  driver_open ("-p 5 -n 3 --style quilt --turn");
  driver_keys ("ctrl+e");
  driver_set ("options/size", "selected", PHONE);
  driver_click ("options/legend");
  save_as ("phone.png");
  g_assert_cmpstr (output_of ("convert phone.png -format '%%w %%h' info:"), ==, "1080 2400");
  g_assert_cmpstr (
      output_of ("convert phone.png -crop 1080x200+0+0 -format '%%[fx:mean>0.2]' info:"), ==, "1");
  driver_restart ();
  driver_keys ("ctrl+e");
  driver_expect ("summary", "1080 × 2400 pixels");
  driver_set ("options/size", "selected", A2);
  save_as ("poster");
  assert_contains (output_of ("pdfinfo poster.pdf"), "(A2)");
}

static void test_scene_keeps_its_paper (void) {
  driver_open ("");
  output_of ("evolights-cli export -p 3 -n 1 --page letter-landscape --dpi 100 -o a.evolights");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("a.evolights"));
  driver_keys ("ctrl+e");
  driver_expect ("summary", "27.9 × 21.6 cm");
  driver_set ("options/size", "selected", A4);
  driver_expect ("summary", "29.7 × 21.0 cm");
  driver_click ("options/landscape");
  driver_expect ("summary", "21.0 × 29.7 cm");
  driver_click ("options/landscape");
  driver_set ("options/size", "selected", OWN_PAGE);
  driver_click ("legend");
  driver_click ("as_png");
  save_as ("dialog.png");
  output_of ("evolights-cli export --scene a.evolights --legend -o command.png");
  g_assert_cmpstr (output_of ("identify -format '%%w %%h' dialog.png"), ==, "1100 850");
  assert_same_pixels ("dialog.png", "command.png");
}

static void answer_question (const char *part, const char *key) {
  WAIT_FOR (ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  assert_contains (adw_message_dialog_get_body (ADW_MESSAGE_DIALOG (driver_top_window ())), part);
  driver_keys (key);
  WAIT_FOR (!ADW_IS_MESSAGE_DIALOG (driver_top_window ()));
  driver_settle ();
}

static void press_save (void) {
  if (driver_top_window () == driver_window ())
    driver_keys ("ctrl+e");
  driver_click ("save");
}

static void ask_to_save_scene (void) {
  driver_act ("save.scene", NULL);
}

static void ask_to_save_cells (void) {
  driver_act ("save.cells", "csv");
}

static void test_names_get_their_extension (void) {
  static const struct {
    void (*ask) (void);
    const char *name, *content;
  } cases[] = {{ask_to_save_scene, "art 1.5.evolights", "[Evolights"},
               {ask_to_save_cells, "art 1.5.csv", "0,0,1,0,0"},
               {press_save, "art 1.5.png", "PNG"}};
  driver_open ("-p 3 -n 1");
  output_of ("touch 'art 1.5, too'"); /* or the chooser would complete the name by itself */
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    output_of ("printf mine >'%s'", cases[i].name);
    cases[i].ask ();
    driver_choose_file (scratch_path ("art 1.5"));
    answer_question (cases[i].name, "Escape");
    g_assert_cmpstr (output_of ("cat '%s'", cases[i].name), ==, "mine");
    cases[i].ask ();
    driver_choose_file (scratch_path ("art 1.5"));
    answer_question (cases[i].name, "alt+r");
    output_of ("grep -qF '%s' '%s'", cases[i].content, cases[i].name);
    g_assert_cmpuint (count_scratch_files (), ==, i + 2);
  }
  WAIT_FOR (driver_top_window () == driver_window ());
  ask_to_save_cells ();
  driver_choose_file (scratch_path ("art.dat"));
  output_of ("cmp art.dat 'art 1.5.csv'");
}

static void test_frames_are_not_replaced_unasked (void) {
  driver_open ("-p 3 -n 1");
  output_of ("for n in 0000 0007 9999; do printf mine >a-$n.png; done");
  driver_keys ("ctrl+shift+e");
  driver_enter ("seconds/seconds", "1");
  driver_set ("frame_size", "selected", 0);
  export_to (scratch_path ("a.png"));
  answer_question ("2 files, from “a-0000.png” to “a-0007.png”", "Return");
  g_assert_cmpstr (output_of ("cat a*"), ==, "mineminemine");
  export_to (scratch_path ("a.png"));
  answer_question ("2 files", "alt+r");
  WAIT_FOR (driver_top_window () == driver_window ());
  g_assert_cmpstr (output_of ("identify -format '%%w ' a-000[07].png; cat a-9999.png"), ==,
                   "640 640 mine");
}

static void test_stored_choices (void) {
  driver_open ("-p 3 -n 2");
  output_of ("mkdir -p ~/.local/state/evolights && cp '%s' ~/.local/state/evolights/export.ini",
             data_path ("stored/1-export.ini"));
  driver_keys ("ctrl+e");
  driver_expect ("summary", "8.5 × 8.5 cm at 600 dpi");
  g_assert_true (gtk_switch_get_active (driver_find ("numbers/numbers")));
  driver_keys ("Escape");
  driver_show ("-p 3 -n 6");
  driver_keys ("ctrl+e");
  g_assert_true (gtk_widget_is_sensitive (driver_find ("save")));
}

static void test_panels (void) {
  driver_run ("rm -rf '%s/evolights'", g_get_user_data_dir ());
  driver_open ("-p 3 -n 2");
  driver_keys ("ctrl+e");
  driver_set ("subject", "selected", MY_SCENES);
  driver_expect ("problem", "My Scenes is empty");
  driver_set ("subject", "selected", STRIP_BESIDE);
  driver_click ("as_svg");
  save_as ("strip");
  assert_contains (output_of ("grep '<text' strip.svg"), ">Step 2: lights<");
  driver_act ("learn.add-scene", NULL);
  driver_keys ("ctrl+e");
  driver_set ("subject", "selected", MY_SCENES);
  driver_click ("as_tikz");
  save_as ("mine");
  output_of ("grep -q tikzpicture mine.tex");
}

/* None of the five lights is cropped off. */
static void test_lights_of_a_traced_step (void) {
  driver_open ("");
  driver_keys ("alt+4");
  evo_edit_play (driver_document (), 22);
  driver_settle ();
  driver_keys ("ctrl+e");
  driver_set ("subject", "selected", BOARD_LIGHTS);
  save_as ("lights.png");
  g_assert_cmpstr (json_of ("census -p 3 --seed lights.png", "j['counts']"), ==,
                   "['44', '5', '0']");
}

/* Before the first click is made, the page has room for the five lights that are to come. */
static void test_worksheet_of_a_traced_step (void) {
  driver_open ("");
  driver_keys ("alt+4");
  driver_keys ("ctrl+e");
  driver_set ("subject", "selected", BOARD_LIGHTS);
  driver_enter ("options/scale/scale", "10");
  driver_expect ("summary", "70 × 70 pixels");
  driver_set ("subject", "selected", BOARD_BESIDE);
  driver_click ("numbers");
  driver_click ("as_svg");
  save_as ("sheet");
  g_assert_cmpstr (output_of ("grep -o '>0</text>' sheet.svg | wc -l | xargs printf"), ==, "98");
}

static void test_png_holds_nothing_unseen (void) {
  driver_open ("");
  output_of ("evolights-cli export -p 5 -n 1 --title Hush --note Secret -o own.png");
  driver_keys ("ctrl+o");
  driver_choose_file (scratch_path ("own.png"));
  g_assert_cmpstr (driver_scene ()->note, ==, "Secret");
  driver_enter ("modulus/field", "7");
  driver_keys ("ctrl+e");
  g_assert_true (gtk_switch_get_active (driver_find ("no-scene")));
  save_as ("with.png");
  g_autoptr (EvoScene) carried = evo_scene_read_file (scratch_path ("with.png"), NULL);
  g_assert_true (carried->modulus == 7 && carried->title == NULL && carried->note == NULL);
  output_of ("grep -qa 'Evolights scene' with.png && ! grep -qa 'Hush\\|Secret' with.png");

  driver_keys ("ctrl+e");
  driver_click ("with_scene");
  save_as ("without.png");
  output_of ("! grep -qa 'Evolights scene' without.png");
  assert_same_pixels ("with.png", "without.png");
  driver_restart ();
  driver_keys ("ctrl+e");
  g_assert_false (gtk_switch_get_active (driver_find ("no-scene")));
  driver_click ("as_pdf");
  g_assert_null (driver_lookup ("with_scene"));
}

static void test_rule_of_saved_cells (void) {
  static const char options[] = "--seed 1,0,0/0,1,0 -n 1 --stencil hex --wrap both";
  driver_open (options);
  driver_act ("save.cells", "rle");
  driver_choose_file (scratch_path ("cells"));
  output_of ("grep -q 'rule.*:T' cells.rle && evolights-cli grid %s --format rle | cmp - cells.rle",
             options);
}

/* GTK's own printer writes a file. */
static void test_print (void) {
  driver_open ("-p 3 -n 1");
  driver_keys ("ctrl+p");
  driver_expect ("summary", "21.0 × 29.7 cm");
  driver_enter ("caption", "On paper");
  driver_click ("print");
  driver_print_to (scratch_path ("printed.pdf"));
  assert_contains (output_of ("pdftotext printed.pdf -"), "On paper");
}

static void test_movie_of_the_board (void) {
  driver_open ("");
  driver_keys ("alt+4 ctrl+shift+e");
  driver_enter ("seconds/seconds", "2");
  driver_set ("frame_size", "selected", 0);
  driver_expect ("summary", "60 frames, 2.0 seconds");
  g_autoptr (Image) first = driver_photograph (driver_find ("preview"));
  driver_drag_slider ("position", 1.1);
  g_autoptr (Image) last = driver_photograph (driver_find ("preview"));
  g_assert_true (memcmp (first->pixels, last->pixels,
                         first->width * first->height * sizeof *first->pixels) != 0);
  save_as ("play");
  assert_contains (
      output_of ("ffprobe -v error -show_entries stream=width,nb_frames -of csv play.mp4"),
      "640,60");
}

static void test_the_program_itself (void) {
  output_of ("evolights -p 7 & await-window --pid $! --name Evolights "
             "windowfocus --sync && xdotool key ctrl+q && wait $!");
  g_autoptr (Outcome) refused = run_shell ("evolights -p 8");
  g_assert_cmpint (refused->status, ==, 2);
  assert_contains (refused->err, "7 and 11");
}

static void test_first_screen_has_its_lights (void) {
  driver_open ("-p 5 -n 3 --both");
  driver_keys ("ctrl+e");
  driver_set ("options/size", "selected", SLIDE);
  save_as ("dialog.png");
  output_of ("evolights-cli export --scene dialog.png -o a.evolights && grep -q '^both=true$' "
             "a.evolights");
  assert_draws ("evolights-cli export --scene dialog.png -o command.png");
  assert_same_pixels ("dialog.png", "command.png");
}

static void test_strip_in_a_style (void) {
  driver_open ("-p 3 -n 2 --style quilt");
  driver_keys ("ctrl+e");
  driver_set ("subject", "selected", STRIP);
  driver_expect ("summary", "in a style");
}

static EvoScene *save_and_read (const char *name) {
  save_as (name);
  return evo_scene_read_file (scratch_path (name), NULL);
}

/* The frame starts in the middle, and is dragged to the left. */
static void test_crop_is_dragged (void) {
  driver_open ("-p 7 -n 2 --style quilt --turn");
  driver_keys ("ctrl+e");
  driver_set ("options/size", "selected", PHONE);
  driver_click ("options/crop");
  driver_expect ("summary", "a later step would be finer");
  GtkWidget *framer = driver_find ("framer");
  const double x = gtk_widget_get_width (framer) / 2.0, y = gtk_widget_get_height (framer) / 2.0;
  driver_drag (driver_move (framer, x, y), driver_move (framer, x - 40, y));
  g_autoptr (EvoScene) cropped = save_and_read ("crop.png");
  g_assert_true (cropped->camera != NULL && cropped->image.size.height > cropped->image.size.width);
  g_assert_cmpfloat (fmpq_get_d (&cropped->camera->x), <, -0.1);
  g_assert_cmpfloat_with_epsilon (fmpq_get_d (&cropped->camera->x),
                                  fmpq_get_d (&cropped->camera->y), 0.02);
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  driver_start ();
  g_test_add_func ("/export/whole-pattern", test_whole_pattern);
  g_test_add_func ("/export/too-large", test_too_large);
  g_test_add_func ("/export/clipboard", test_clipboard);
  g_test_add_func ("/export/presets-are-remembered", test_presets_are_remembered);
  g_test_add_func ("/export/scene-keeps-its-paper", test_scene_keeps_its_paper);
  g_test_add_func ("/export/names-get-their-extension", test_names_get_their_extension);
  g_test_add_func ("/export/frames-are-not-replaced-unasked", test_frames_are_not_replaced_unasked);
  g_test_add_func ("/export/stored-choices", test_stored_choices);
  g_test_add_func ("/export/panels", test_panels);
  g_test_add_func ("/export/lights-of-a-traced-step", test_lights_of_a_traced_step);
  g_test_add_func ("/export/worksheet-of-a-traced-step", test_worksheet_of_a_traced_step);
  g_test_add_func ("/export/png-holds-nothing-unseen", test_png_holds_nothing_unseen);
  g_test_add_func ("/export/rule-of-saved-cells", test_rule_of_saved_cells);
  g_test_add_func ("/export/print", test_print);
  g_test_add_func ("/export/movie-of-the-board", test_movie_of_the_board);
  g_test_add_func ("/export/cancel", test_cancel);
  g_test_add_func ("/export/close-in-mid-export", test_close_in_mid_export);
  g_test_add_func ("/export/the-program-itself", test_the_program_itself);
  g_test_add_func ("/export/first-screen-has-its-lights", test_first_screen_has_its_lights);
  g_test_add_func ("/export/crop-is-dragged", test_crop_is_dragged);
  g_test_add_func ("/export/strip-in-a-style", test_strip_in_a_style);
  return g_test_run ();
}
