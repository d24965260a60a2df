#include "io/file/evo-system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <unistd.h>

const char evo_file_forbidden_characters[] = "";

static int arrivals[2]; /* a pipe, since a signal handler may write to one */
static atomic_bool is_listening, any_arrived;
static void (*on_arrival) (void);

GStrv evo_system_start (char **argv) {
  return g_strdupv (argv);
}

void evo_system_complain (const char *message) {
  g_printerr ("evolights: %s\n", message);
}

static void count_arrival (int number) {
  const int saved = errno;
  any_arrived = TRUE;
  G_GNUC_UNUSED const ssize_t written = write (arrivals[1], "", 1); /* a full pipe has enough */
  errno = saved;
}

static void *await_arrivals (void *unused) {
  is_listening = TRUE;
  for (char byte = 0;;)
    if (read (arrivals[0], &byte, 1) == 1)
      on_arrival ();
  return NULL;
}

/* A standard stream that is closed must stay so, and not become this pipe. */
static int move_past_standard_streams (int fd) {
  const int moved = fcntl (fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
  close (fd);
  return moved;
}

void evo_signals_catch (void (*stop) (void)) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};
  const struct sigaction caught = {.sa_handler = count_arrival, .sa_flags = SA_RESTART};
  pthread_t thread;
  signal (SIGPIPE, SIG_IGN);
  signal (SIGXFSZ, SIG_IGN);
  signal (SIGCHLD, SIG_DFL); /* where it is ignored, nobody can learn how a child ended */
  on_arrival = stop;
  if (pipe (arrivals) != 0)
    return;
  arrivals[0] = move_past_standard_streams (arrivals[0]);
  arrivals[1] = move_past_standard_streams (arrivals[1]);
  if (arrivals[0] < 0 || !g_unix_set_fd_nonblocking (arrivals[1], TRUE, NULL) ||
      pthread_create (&thread, NULL, await_arrivals, NULL) != 0)
    return; /* with nobody to hear them, the signals had better keep their usual effect */
  pthread_detach (thread);
  while (!is_listening) /* LeakSanitizer faults a quick command that ends while a thread starts */
    g_thread_yield ();
  for (size_t i = 0; i < G_N_ELEMENTS (numbers); i++) {
    struct sigaction before;
    if (sigaction (numbers[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
      sigaction (numbers[i], &caught, NULL);
  }
}

gboolean evo_signals_have_arrived (void) {
  return any_arrived;
}

gboolean evo_process_is_gone (int number) {
  return kill (number, 0) != 0 && errno == ESRCH;
}

int evo_file_create_temporary (char *template, int mode) {
  return g_mkstemp_full (template, O_WRONLY | O_CLOEXEC, mode);
}

/* Without the file's name, the program cannot bring it back once it is removed. */
char *evo_process_lend_file (GSubprocessLauncher *launcher, int fd) {
  const int copy = dup (fd);
  if (copy < 0)
    return NULL;
  g_subprocess_launcher_take_stdout_fd (launcher, copy);
  return g_strdup ("/dev/stdout");
}

const char *evo_system_advise_on_ffmpeg (void) {
#ifdef __APPLE__
  return _ ("install it with “brew install ffmpeg”");
#else
  return _ ("install your system’s package “ffmpeg”");
#endif
}
