#include "io/file/evo-process-mark.h"

#include "io/file/evo-system.h"

#include <string.h>
#include <unistd.h>

#define MACHINE_LETTERS 12

/* A process's number means something only on its machine, and in its container's namespace. */
static void *make_mark (void *unused) {
  g_autofree char *container = g_file_read_link ("/proc/self/ns/pid", NULL),
                  *machine = g_strconcat (g_get_host_name (), container, NULL),
                  *sum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, machine, -1);
  return g_strdup_printf ("%.*s%d", MACHINE_LETTERS, sum, (int) getpid ());
}

const char *evo_process_get_mark (void) {
  static GOnce once = G_ONCE_INIT;
  return g_once (&once, make_mark, NULL);
}

gboolean evo_process_has_ended (const char *text) {
  if (strncmp (text, evo_process_get_mark (), MACHINE_LETTERS) != 0)
    return FALSE;
  char *end = NULL;
  const gint64 number = g_ascii_strtoll (text + MACHINE_LETTERS, &end, 10);
  return number > 0 && number <= G_MAXINT && *end == '-' && evo_process_is_gone ((int) number);
}
