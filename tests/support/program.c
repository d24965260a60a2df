#include "support/program.h"

#include <sys/wait.h>

G_GNUC_PRINTF (1, 0) static Outcome *run_formatted (const char *format, va_list arguments) {
  g_autofree char *line = g_strdup_vprintf (format, arguments);
  const char *other = g_getenv ("EVOLIGHTS_TRIED"); /* a folder with another system's programs */
  g_autofree char *path =
      g_strconcat (other != NULL ? other : EVO_BUILD_DIR, ":", g_getenv ("PATH"), NULL);
  g_auto (GStrv) environment = g_environ_setenv (g_get_environ (), "PATH", path, TRUE);
  char shell[] = "/bin/sh", flag[] = "-c";
  g_test_message ("%s", line);

  Outcome *self = g_new0 (Outcome, 1);
  g_autoptr (GError) error = NULL;
  g_spawn_sync (scratch_path ("."), (char *[]){shell, flag, line, NULL}, environment,
                G_SPAWN_DEFAULT, NULL, NULL, &self->out, &self->err, &self->status, &error);
  g_assert_no_error (error);
  g_assert_true (WIFEXITED (self->status));
  self->status = WEXITSTATUS (self->status);
  return self;
}

Outcome *run_shell (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  Outcome *self = run_formatted (format, arguments);
  va_end (arguments);
  return self;
}

void outcome_free (Outcome *self) {
  g_free (self->out);
  g_free (self->err);
  g_free (self);
}

const char *output_of (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  Outcome *self = run_formatted (format, arguments);
  va_end (arguments);
  g_test_queue_destroy ((GDestroyNotify) outcome_free, self);
  g_assert_cmpstr (self->err, ==, "");
  g_assert_cmpint (self->status, ==, 0);
  return self->out;
}

void assert_draws (const char *format, ...) {
  va_list arguments;
  va_start (arguments, format);
  g_autoptr (Outcome) self = run_formatted (format, arguments);
  va_end (arguments);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (self->err), "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    if (strstr (*line, "are not the values of cells") == NULL)
      assert_contains (*line, "; to show those cells, ");
  g_assert_cmpint (self->status, ==, 0);
}

void assert_refused (const char *arguments, const char *cause) {
  g_autoptr (Outcome) outcome = run_shell ("evolights-cli %s", arguments);
  assert_contains (outcome->err, cause);
  g_assert_cmpint (outcome->status, ==, 2);
  g_assert_cmpstr (outcome->out, ==, "");
}

void assert_all_refused (const char *const cases[][2], size_t count) {
  for (size_t i = 0; i < count; i++)
    assert_refused (cases[i][0], cases[i][1]);
}

void assert_fails (const char *line, const char *cause) {
  g_autoptr (Outcome) outcome = run_shell ("%s", line);
  assert_contains (outcome->err, cause);
  g_assert_cmpint (outcome->status, ==, 1);
}

const char *messages_of (const char *arguments, int status) {
  Outcome *outcome = run_shell ("evolights-cli %s", arguments);
  g_test_queue_destroy ((GDestroyNotify) outcome_free, outcome);
  g_assert_cmpint (outcome->status, ==, status);
  return outcome->err;
}

void assert_same_pixels (const char *one, const char *other) {
  g_assert_cmpstr (output_of ("compare -metric AE %s %s null: 2>&1 || true", one, other), ==, "0");
}

double thumbnail_difference (const char *one, const char *other) {
  const char *text = output_of ("convert \\( %s -resize 40x40! \\) \\( %s -resize 40x40! \\) "
                                "-metric MAE -compare -format '%%[distortion]' info:",
                                one, other);
  char *end = NULL;
  const double difference = g_ascii_strtod (text, &end);
  g_assert_true (end != text && *end == '\0');
  return difference;
}

const char *json_of (const char *arguments, const char *expression) {
  g_autofree char *code =
      g_strdup_printf ("import json, sys; j = json.load(sys.stdin); print(%s, end='')", expression);
  g_autofree char *quoted = g_shell_quote (code);
  return output_of ("evolights-cli %s --json | /usr/bin/python3 -c %s", arguments, quoted);
}

void assert_json_answers (const char *prefix, const char *const cases[][3], size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_autofree char *arguments = g_strconcat (prefix, cases[i][0], NULL);
    g_assert_cmpstr (json_of (arguments, cases[i][1]), ==, cases[i][2]);
  }
}
