/* Replacing a file changes its contents and nothing else, and a failure changes nothing. */
#define _GNU_SOURCE /* NOLINT: for setresuid() */
#include "io/file/evo-output.h"
#include "io/file/evo-process-mark.h"
#include "support/program.h"

#include <errno.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#define STRANGER 65534 /* owns nothing here */
#define OWNER "12345"

static gboolean can_change_user (void) {
  if (geteuid () != 0)
    g_test_skip ("only root can act as another user");
  return geteuid () == 0;
}

/* Root may write anywhere, so it would meet no obstacle. */
static void become (uid_t user) {
  g_assert_no_errno (setresuid (user, user, 0));
}

static gboolean write_as (uid_t user, const char *name, const char *text, GError **error) {
  const char *path = scratch_path (name);
  become (user);
  EvoOutput *output = evo_output_new_file (path, error);
  const gboolean written =
      output != NULL && evo_output_print (output, "%s", text) && evo_output_finish (output, error);
  g_clear_pointer (&output, evo_output_free);
  become (0);
  return written;
}

static void replace (const char *name, const char *text) {
  g_autoptr (EvoOutput) output = evo_output_new_file (scratch_path (name), NULL);
  g_assert_true (evo_output_print (output, "%s", text) && evo_output_finish (output, NULL));
}

static void test_hard_links (void) {
  static const char *const texts[] = {"longer than the old text", "short", "", "again"};
  output_of ("printf 'the old text' >a && ln a b");
  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    replace ("a", texts[i]);
    g_assert_cmpstr (output_of ("test a -ef b && cat b"), ==, texts[i]);
    g_assert_cmpuint (count_scratch_files (), ==, 2);
  }
}

/* Whoever has the old file open goes on reading it whole. */
static void test_plain_file_is_renamed (void) {
  output_of ("printf old >a && chmod 640 a && touch -d 2001-01-01 a long-ago");
  const char *inode = output_of ("stat -c %%i a");
  replace ("a", "new");
  g_assert_cmpstr (output_of ("stat -c %%i a"), !=, inode);
  g_assert_cmpstr (output_of ("test a -nt long-ago && stat -c %%a a && cat a"), ==, "640\nnew");
}

static void test_owner (void) {
  static const uid_t writers[] = {0, STRANGER};
  static const char *const folder_modes[] = {"777", "1777"};
  if (!can_change_user ())
    return;
  for (size_t i = 0; i < 2 * G_N_ELEMENTS (writers); i++) {
    output_of ("chmod 755 . && rm -rf f && mkdir -m %s f && printf old >f/a && chmod 466 f/a && "
               "chown " OWNER ":" OWNER " f/a",
               folder_modes[i % 2]);
    g_assert_true (write_as (writers[i / 2], "f/a", "new", NULL));
    g_assert_cmpstr (output_of ("stat -c '%%u %%g %%a' f/a; ls -A f; cat f/a"), ==,
                     OWNER " " OWNER " 466\na\nnew");
  }
}

static void test_read_only_folder (void) {
  if (!can_change_user ())
    return;
  output_of ("chmod 755 . && mkdir f && printf old | tee f/open >f/locked && chown %d f/* && "
             "chmod 444 f/locked && chmod 555 f",
             STRANGER);
  g_assert_true (write_as (STRANGER, "f/open", "new", NULL));
  static const char *const refused[] = {"f/locked", "f/absent"};
  for (size_t i = 0; i < G_N_ELEMENTS (refused); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_false (write_as (STRANGER, refused[i], "new", &error));
    assert_contains (error->message, "Permission denied");
  }
  g_assert_cmpstr (output_of ("ls -A f; cat f/*"), ==, "locked\nopen\noldnew");
}

/* The draft is whole, and the room runs out while it is copied: first for the backup, and then in
 * the old file itself. */
static void test_failed_copy (void) {
  static const rlim_t rooms[] = {4, 1000};
  output_of ("printf precious >a && ln a b");
  signal (SIGXFSZ, SIG_IGN);
  for (size_t i = 0; i < G_N_ELEMENTS (rooms); i++) {
    g_autoptr (EvoOutput) output = evo_output_new_file (scratch_path ("a"), NULL);
    EvoDraft *draft = evo_output_steal_draft (output);
    g_assert_true (evo_output_print (output, "%99999s", "new") && evo_output_finish (output, NULL));
    struct rlimit usual;
    g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &usual));
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &(struct rlimit){rooms[i], usual.rlim_max}));
    const gboolean published = evo_drafts_publish (&draft, 1);
    const int failure = errno;
    g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &usual));
    evo_draft_free (draft);
    g_assert_false (published);
    g_assert_cmpint (failure, ==, EFBIG);
    g_assert_cmpstr (output_of ("ls -A; cat a b"), ==, "a\nb\npreciousprecious");
  }
}

/* The shell that makes these files has ended by the time of the export. A mark ends in the number
 * of its process, and what comes before names the machine. */
static void test_only_orphans_are_cleared (void) {
  g_autofree char *number = g_strdup_printf ("%d", (int) getpid ());
  const char *mark = evo_process_get_mark ();
  g_autofree char *here = g_strndup (mark, strlen (mark) - strlen (number)),
                  *elsewhere = g_strnfill (strlen (here), 'a');
  output_of ("touch .evolights-%s$$-ended .evolights-%s$$-remote .evolights-%s-running "
             ".evolights-%s1-init .evolights-notes",
             here, elsewhere, mark, here);
  replace ("a", "new");
  g_assert_cmpstr (output_of ("ls -A | sed 's/.*-//' | sort | xargs"), ==,
                   "a init notes remote running\n");
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/hard-links", test_hard_links);
  g_test_add_func ("/drafts/plain-file-is-renamed", test_plain_file_is_renamed);
  g_test_add_func ("/drafts/owner", test_owner);
  g_test_add_func ("/drafts/read-only-folder", test_read_only_folder);
  g_test_add_func ("/drafts/failed-copy", test_failed_copy);
  g_test_add_func ("/drafts/only-orphans-are-cleared", test_only_orphans_are_cleared);
  return g_test_run ();
}
