/* What the system may do to a command, and input past each limit of docs/formats.md. */
#include "support/program.h"

static void test_failures_lose_nothing (void) {
  static const char *const cases[][2] = {
      {"ulimit -f 64; evolights-cli export -p 3 -n 7 -o old.png", "too large"},
      {"ulimit -f 8; evolights-cli export -p 3 -n 5 -o new.svg", "too large"},
      {"ulimit -f 8; evolights-cli export -p 3 -n 5 -o new.pdf", "too large"},
      {"evolights-cli export -o missing/new.png", "No such file"},
      {"evolights-cli export -o old.png/new.evolights", "Not a directory"},
      {"evolights-cli export -o /proc/new.png", "cannot write /proc/new.png"},
  };
  output_of ("printf precious >old.png");
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    assert_fails (cases[i][0], cases[i][1]);
    g_assert_cmpstr (output_of ("cat old.png"), ==, "precious");
    g_assert_cmpuint (count_scratch_files (), ==, 1);
  }
}

static void test_full_disk (void) {
  static const char *const commands[] = {
      "grid",       "export -o -",       "check",
      "census",     "quiet --board 5x5", "solve --state 1,0/0,0 --json",
      "curve -p 7", "hasse --to 9"};
  for (size_t i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *line = g_strdup_printf ("evolights-cli %s >/dev/full", commands[i]);
    assert_fails (line, "No space left");
  }
}

static void test_closed_pipe (void) {
  assert_fails ("mkfifo pipe; evolights-cli grid -n 14 >pipe & head -c 1 pipe; wait $!",
                "Broken pipe");
}

static void test_links_are_followed (void) {
  output_of ("mkdir far && ln -s far/middle.png link.png && ln -s ../end.png far/middle.png");
  for (int exists = 0; exists < 2; exists++) {
    output_of ("evolights-cli export -p 5 -n 0 --seed %d -o link.png", 2 + exists);
    output_of ("test -L link.png && test -L far/middle.png");
    g_assert_cmpstr (output_of ("evolights-cli grid -p 5 --seed end.png"), ==,
                     exists ? "3\n" : "2\n");
  }
  assert_fails ("ln -s loop.png loop.png; evolights-cli export -o loop.png", "links");
}

/* A refusal must come before any heavy work, so memory and time are limited. The time is the
 * processor's, so a busy machine changes nothing. A sanitizer needs far more of both. */
#if defined __SANITIZE_ADDRESS__ || defined __SANITIZE_THREAD__
#define TIGHT_LIMITS ""
#else
#define TIGHT_LIMITS "ulimit -v 1000000; ulimit -t 1; "
#endif

static void test_past_each_limit (void) {
  static const char *const cases[][2] = {
      {"grid -p 4099", "4093"},
      {"grid -n 1001", "1000"},
      {"grid --region 10^10001,0,1,1", "10000 digits"},
      {"grid --seed wide.txt", "4096"},
      {"grid --seed tall.txt", "4096"},
      {"grid --seed huge.rle", "4096"},
      {"grid --seed '1+x^999999999'", "4096"},
      {"grid --seed sparse.txt", "450"},
      {"grid --scene sparse.txt", "450"},
      {"grid -p 3 --power 10^1001 --region 0,0,1,1", "1000"},
      {"grid -p 64 --power 1025", "1024"},
      {"grid -p 257 --stencil box --region 0,0,1,1", "251"},
      {"grid --stencil 1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1", "15"},
      {"grid -n 20", "--region"},
      {"grid -p 3 --columns long.txt --region 0,0,1,1", "256"},
      {"check -p 3 --power 2^200", "too"},
      {"census -p 4093 -n 9", "sections"},
      {"quiet --board 4097x4097", "4096"},
      {"quiet --board 3000x3000 --wrap both", "4096"},
      {"quiet --board 73x73 --stencil knight", "5184"},
      {"quiet --graph large.edges", "4096"},
      {"quiet --table 513", "512"},
      {"solve --board 40x40 --state all-on --chase-table", "32"},
      {"hasse --to 20000001", "20000000"},
      {"export -n 20 -o a.png", "2097151"},
      {"export --size 400000x400000 -o a.png", "400000"},
      {"export -n 14 --scale 2 --legend -o a.png", "32767"},
      {"export -n 8 --numbers -o a.svg", "40000"},
      {"export --caption \"$(cat wide.txt)\" -o a.svg", "2000"},
      {"export -n 30 --size 99x99 --average -o a.png", "averag"},
      {"export --threads 257 -o a.png", "256"},
      {"movie --kind zoom --frames 100001 -o a.gif", "100000"},
      {"movie --size 8193x9 -o a.gif", "8192"},
  };
  output_of (
      "seq -s ' ' 4097 >wide.txt; seq -f '%%g 1' 4097 >tall.txt; seq -f '%%g 1' 257 >long.txt; seq "
      "-f '0 %%g' 4096 >large.edges; "
      "echo 'x = 999999999, y = 999999999\n999999999o!' >huge.rle; truncate -s 2G sparse.txt");
  const guint inputs = count_scratch_files ();
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (Outcome) outcome = run_shell (TIGHT_LIMITS "evolights-cli %s", cases[i][0]);
    assert_contains (outcome->err, cases[i][1]);
    g_assert_cmpint (outcome->status, ==, 2);
    g_assert_cmpuint (count_scratch_files (), ==, inputs);
  }
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hardship/failures-lose-nothing", test_failures_lose_nothing);
  g_test_add_func ("/hardship/full-disk", test_full_disk);
  g_test_add_func ("/hardship/closed-pipe", test_closed_pipe);
  g_test_add_func ("/hardship/links-are-followed", test_links_are_followed);
  g_test_add_func ("/hardship/past-each-limit", test_past_each_limit);
  return g_test_run ();
}
