#include "io/file/evo-system.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

#define MACHINE_LETTERS 12

static sem_t started, arrivals;
static atomic_bool any_arrived;
static void (*on_arrival) (void);

static void count_arrival (int number) {
  const int saved = errno;
  any_arrived = TRUE;
  sem_post (&arrivals);
  errno = saved;
}

static void *await_arrivals (void *unused) {
  sem_post (&started);
  for (;;)
    if (sem_wait (&arrivals) == 0)
      on_arrival ();
  return NULL;
}

void evo_signals_catch (void (*stop) (void)) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
  const struct sigaction caught = {.sa_handler = count_arrival, .sa_flags = SA_RESTART};
  pthread_t thread;
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
  signal (SIGCHLD, SIG_DFL); /* where it is ignored, nobody can learn how a child ended */
  on_arrival = stop;
  sem_init (&started, 0, 0);
  sem_init (&arrivals, 0, 0);
  if (pthread_create (&thread, NULL, await_arrivals, NULL) != 0)
    return; /* with nobody to hear them, the signals had better keep their usual effect */
  pthread_detach (thread);
  sem_wait (&started); /* LeakSanitizer faults a quick command that ends while a thread starts */
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++) {
    struct sigaction before;
    if (sigaction (numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      sigaction (numbers[i], &caught, NULL);
  }
}

gboolean evo_signals_have_arrived (void) {
  return any_arrived;
}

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
  return number > 0 && number <= G_MAXINT && *end == '-' && kill ((pid_t) number, 0) != 0 &&
         errno == ESRCH;
}

const char *evo_process_lend_file (GSubprocessLauncher *launcher, int fd) {
  g_subprocess_launcher_take_stdout_fd (launcher, dup (fd));
  return "/dev/stdout";
}
