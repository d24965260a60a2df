/* Runs the rest of its command line, and exits as that does. Wine now and then kills what is left
 * of a program that has ended with several threads, and a shell would then see that signal in place
 * of the program's exit code. */
#include <shlwapi.h>
#include <windows.h>

int main (void) {
  STARTUPINFOW start = {.cb = sizeof start};
  PROCESS_INFORMATION child;
  DWORD status = 1;
  if (CreateProcessW (NULL, PathGetArgsW (GetCommandLineW ()), NULL, NULL, TRUE, 0, NULL, NULL,
                      &start, &child)) {
    WaitForSingleObject (child.hProcess, INFINITE);
    GetExitCodeProcess (child.hProcess, &status);
  }
  return (int) status;
}
