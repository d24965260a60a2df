/* Stands in for ffmpeg under Wine, which has none. It copies the frames to the movie. */
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <wchar.h>

int wmain (int argc, wchar_t **argv) {
  if (argc == 2)
    return 0; /* it lists no encoder */
  FILE *movie = _wfopen (argv[argc - 1] + wcslen (L"file:"), L"wb");
  _setmode (_fileno (stdin), _O_BINARY);
  for (int byte = 0; movie != NULL && (byte = getchar ()) != EOF;)
    putc (byte, movie);
  return movie == NULL || fclose (movie) != 0;
}
