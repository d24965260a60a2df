#include "io/file/evo-system.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <io.h>
#include <stdatomic.h>
#include <stdio.h>
#include <windows.h>

#define LONGEST_PATH 32768

const char evo_file_forbidden_characters[] = "<>:\"|?*";

static atomic_bool any_arrived;
static void (*on_arrival) (void);
static UINT old_code_page;

/* GLib's own handlers would convert to the console's old code page. */
static void print_output (const char *text) {
  fputs (text, stdout);
}

static void print_message (const char *text) {
  fputs (text, stderr);
  fflush (stderr);
}

static void restore_console (void) {
  SetConsoleOutputCP (old_code_page);
}

/* The console is to take UTF-8, and the codes that erase a line of progress. */
static void prepare_console (void) {
  HANDLE messages = GetStdHandle (STD_ERROR_HANDLE);
  DWORD mode = 0;
  old_code_page = GetConsoleOutputCP ();
  if (SetConsoleOutputCP (CP_UTF8))
    atexit (restore_console);
  if (GetConsoleMode (messages, &mode))
    SetConsoleMode (messages, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

/* Sets a variable to a path within the installation, for a library that does not open files by
 * GLib. */
static void point_at_own_file (const char *variable, const char *name) {
  g_autofree char *installed = g_win32_get_package_installation_directory_of_module (NULL),
                  *path = g_build_filename (installed, name, NULL),
                  *local_path = g_win32_locale_filename_from_utf8 (path);
  if (local_path != NULL)
    _putenv_s (variable, local_path);
}

/* Fontconfig and cairo draw as they do on Linux, and need no graphics driver. With no bus named,
 * GLib would start one. A thread of GIO's is running already, and Wine 8's getenv() takes no lock,
 * so there, very rarely, that thread crashes while these variables are set. */
GStrv evo_system_start (char **argv) {
  point_at_own_file ("TEXTDOMAINDIR", "share\\locale");
  point_at_own_file ("FONTCONFIG_FILE", "etc\\fonts\\fonts.conf");
  g_setenv ("PANGOCAIRO_BACKEND", "fc", FALSE);
  g_setenv ("GSK_RENDERER", "cairo", FALSE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", FALSE);
  for (FILE *const *stream = (FILE *const[]){stdin, stdout, stderr, NULL}; *stream != NULL;
       stream++)
    _setmode (_fileno (*stream), _O_BINARY);
  g_set_print_handler (print_output);
  g_set_printerr_handler (print_message);
  prepare_console ();
  return g_win32_get_command_line ();
}

void evo_system_complain (const char *message) {
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (message, -1, NULL, NULL, NULL);
  MessageBoxW (NULL, wide, L"Evolights", MB_ICONERROR);
}

/* Windows calls it on a new thread, for Ctrl+C, Ctrl+Break or a closed console. */
static BOOL WINAPI on_console_event (DWORD event) {
  any_arrived = TRUE;
  restore_console ();
  on_arrival ();
  return TRUE;
}

void evo_signals_catch (void (*stop) (void)) {
  on_arrival = stop;
  SetConsoleCtrlHandler (on_console_event, TRUE);
}

gboolean evo_signals_have_arrived (void) {
  return any_arrived;
}

gboolean evo_process_is_gone (int number) {
  HANDLE process = OpenProcess (SYNCHRONIZE, FALSE, (DWORD) number);
  if (process == NULL)
    return GetLastError () == ERROR_INVALID_PARAMETER;
  const gboolean has_ended = WaitForSingleObject (process, 0) == WAIT_OBJECT_0;
  CloseHandle (process);
  return has_ended;
}

/* The C library opens a file so that it cannot be removed, so it is opened again. */
int evo_file_create_temporary (char *template, int mode) {
  const int fd = g_mkstemp_full (template, O_WRONLY, mode);
  if (fd < 0)
    return fd;
  _close (fd);
  g_autofree gunichar2 *wide = g_utf8_to_utf16 (template, -1, NULL, NULL, NULL);
  HANDLE file =
      CreateFileW (wide, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                   NULL, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, NULL);
  const gboolean is_open = file != INVALID_HANDLE_VALUE;
  const int again = is_open ? _open_osfhandle ((intptr_t) file, _O_WRONLY | _O_BINARY) : -1;
  if (again >= 0)
    return again;
  if (is_open)
    CloseHandle (file);
  DeleteFileW (wide);
  errno = is_open ? EMFILE : EACCES;
  return -1;
}

/* No name stands for an inherited file here, so the program gets the file's own. */
char *evo_process_lend_file (GSubprocessLauncher *launcher, int fd) {
  g_autofree WCHAR *path = g_new0 (WCHAR, LONGEST_PATH);
  const DWORD length = GetFinalPathNameByHandleW ((HANDLE) _get_osfhandle (fd), path, LONGEST_PATH,
                                                  FILE_NAME_NORMALIZED);
  char *name =
      length > 0 && length < LONGEST_PATH ? g_utf16_to_utf8 (path, -1, NULL, NULL, NULL) : NULL;
  if (name == NULL)
    errno = ENOENT;
  return name;
}

const char *evo_system_advise_on_ffmpeg (void) {
  return _ ("run “winget install ffmpeg” in a terminal, and then start Evolights again");
}
