#include "io/file/evo-input.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#define CHUNK_BYTES ((size_t) 1 << 22) /* handled between two looks for a cancellation */

/* GIO's message repeats the file's whole path before its last colon, and the cause follows. */
static void refuse_with_cause (const GError *failure, GError **error) {
  const char *colon = g_strrstr (failure->message, ": ");
  evo_refuse (error, "%s", colon != NULL ? colon + 2 : failure->message);
}

/* Reads standard input if there is no stream. Returns 0 at the end, and −1 with the error set. */
static gssize read_chunk (GInputStream *stream, char *buffer, GError **error) {
  if (stream == NULL) {
    const size_t got = fread (buffer, 1, CHUNK_BYTES, stdin);
    if (!ferror (stdin))
      return (gssize) got;
    evo_refuse (error, "%s", g_strerror (errno));
    return -1;
  }
  g_autoptr (GError) failure = NULL;
  const gssize got = g_input_stream_read (stream, buffer, CHUNK_BYTES, NULL, &failure);
  if (got < 0)
    refuse_with_cause (failure, error);
  return got;
}

static gboolean check_size (uint64_t size, GError **error) {
  return size <= EVO_MAX_INPUT_BYTES ||
         evo_refuse (error, _ ("it is larger than %zu MB, which is the most that is read"),
                     EVO_MAX_INPUT_BYTES >> 20);
}

static GBytes *read_stream (GInputStream *stream, EvoProgress *progress, GError **error) {
  g_autofree char *buffer = NULL;
  size_t length = 0, capacity = 0;
  for (gssize got = 1; got > 0; length += (size_t) got) {
    if (!check_size (length, error) || !evo_progress_check (progress, error))
      return NULL;
    if (length + CHUNK_BYTES >= capacity) {
      capacity = MIN (2 * length, EVO_MAX_INPUT_BYTES) + CHUNK_BYTES + 1;
      char *larger = g_try_realloc (buffer, capacity);
      if (larger == NULL) {
        evo_refuse (error, "%s", g_strerror (ENOMEM));
        return NULL;
      }
      buffer = larger;
    }
    got = read_chunk (stream, buffer + length, error);
    if (got < 0)
      return NULL;
  }
  buffer[length] = '\0';
  return g_bytes_new_take (g_realloc (g_steal_pointer (&buffer), length + 1), length);
}

static GBytes *read_file (GFile *file, EvoProgress *progress, GError **error) {
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &failure);
  if (stream == NULL) {
    refuse_with_cause (failure, error);
    return NULL;
  }
  g_autoptr (GFileInfo) info =
      g_file_input_stream_query_info (stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
  if (info != NULL &&
      !check_size (g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_STANDARD_SIZE), error))
    return NULL;
  return read_stream (G_INPUT_STREAM (stream), progress, error);
}

GBytes *evo_input_read (const char *path, EvoProgress *progress, GError **error) {
  if (g_str_equal (path, "-"))
    return read_stream (NULL, progress, error);
  /* Unlike g_file_new_for_path(), this loads no module and does not call on the session's bus. */
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);
  return read_file (file, progress, error);
}

/* NULL unless it is a PNG in a regular file. */
static GBytes *map_png (const char *path) {
  g_autoptr (GMappedFile) file =
      g_file_test (path, G_FILE_TEST_IS_REGULAR) ? g_mapped_file_new (path, FALSE, NULL) : NULL;
  const gboolean is_png = file != NULL && g_mapped_file_get_length (file) > 4 &&
                          memcmp (g_mapped_file_get_contents (file), "\x89PNG", 4) == 0;
  return is_png ? g_mapped_file_get_bytes (file) : NULL;
}

GBytes *evo_input_read_or_map (const char *path, EvoProgress *progress, GError **error) {
  GBytes *png = map_png (path);
  return png != NULL ? png : evo_input_read (path, progress, error);
}

GBytes *evo_input_read_or_map_file (GFile *file, EvoProgress *progress, GError **error) {
  GBytes *png = g_file_is_native (file) ? map_png (g_file_peek_path (file)) : NULL;
  return png != NULL ? png : read_file (file, progress, error);
}

static gboolean is_utf16 (const char *data, size_t size) {
  return size >= 2 && (memcmp (data, "\xff\xfe", 2) == 0 || memcmp (data, "\xfe\xff", 2) == 0);
}

gboolean evo_input_is_binary (const void *data, size_t size) {
  return size > 0 && !is_utf16 (data, size) && memchr (data, '\0', size) != NULL;
}

/* The ASCII character that replaces `c`; or 0 to drop it, or −1 to keep it. */
static int plain_form (gunichar c) {
  if (c == 0xfeff || c == 0x200b || c == 0x200e || c == 0xfe0f || c == 0x1a || c == '\f')
    return 0;
  if (c == 0x2212 || c == 0x2013 || c == 0x2010 || c == 0x2011)
    return '-';
  if (c == 0x201c || c == 0x201d)
    return '"';
  if (c == 0x2028 || c == 0x2029 || c == 0x85)
    return '\n';
  if (c >= 0xff01 && c <= 0xff5e) /* full-width forms */
    return (int) (c - 0xff01 + '!');
  return g_unichar_isspace (c) ? ' ' : -1;
}

/* Moves one character, and returns what follows it. */
static const char *move_plainly (const char *in, const char *end, gboolean verbatim, char **out) {
  if (*in == '\r') {
    *(*out)++ = '\n';
    return in + (in + 1 < end && in[1] == '\n' ? 2 : 1);
  }
  const gboolean stays = *in == '\n' || *in == '\t' || (*in & 0xc0) == 0x80 ||
                         (verbatim && g_utf8_get_char (in) != 0xfeff);
  const int plain = stays ? -1 : plain_form (g_utf8_get_char (in));
  const char *next = plain < 0 ? in + 1 : g_utf8_next_char (in); /* before `in` is written over */
  if (plain != 0)
    *(*out)++ = (char) (plain < 0 ? *in : plain);
  return next;
}

/* Nothing gets longer, so `out` may be `in`. */
static size_t make_plain (const char *in, size_t length, gboolean verbatim,
                          const EvoProgress *progress, char *out) {
  const char *end = in + length, *start = out;
  while (in < end && !evo_progress_is_cancelled (progress))
    for (const char *stop = in + MIN ((size_t) (end - in), CHUNK_BYTES); in < stop;) {
      if (*in >= ' ' && *in <= '~') /* nearly always */
        *out++ = *in++;
      else
        in = move_plainly (in, end, verbatim, &out);
    }
  *out = '\0';
  return (size_t) (out - start);
}

static char *decode (GBytes *bytes, gboolean verbatim, EvoProgress *progress, size_t *length,
                     GError **error) {
  size_t size = 0;
  const char *data = g_bytes_get_size (bytes) > 0 ? g_bytes_get_data (bytes, &size) : "";
  g_autofree char *text = NULL;
  if (g_utf8_validate_len (data, size, NULL))
    text = g_try_malloc (size + 1);
  else if (!evo_input_is_binary (data, size))
    data = text = g_convert (data, (gssize) size, "UTF-8",
                             is_utf16 (data, size) ? "UTF-16" : "WINDOWS-1252", NULL, &size, NULL);
  if (text == NULL || memchr (data, '\0', size) != NULL) {
    evo_refuse (error,
                _ ("it is not text in UTF-8, in Windows-1252, or in UTF-16 with a byte order "
                   "mark; save it as UTF-8, or from a spreadsheet as CSV"));
    return NULL;
  }
  *length = make_plain (data, size, verbatim, progress, text);
  return evo_progress_check (progress, error) ? g_steal_pointer (&text) : NULL;
}

char *evo_input_decode (GBytes *bytes, EvoProgress *progress, size_t *length, GError **error) {
  return decode (bytes, FALSE, progress, length, error);
}

char *evo_input_decode_verbatim (GBytes *bytes, size_t *length, GError **error) {
  return decode (bytes, TRUE, NULL, length, error);
}

char *evo_input_get_name (const char *path) {
  return g_filename_display_name (g_str_equal (path, "-") ? _ ("standard input") : path);
}

void evo_input_introduce (const char *name, char **note, GError **error) {
  g_prefix_error (error, "%s: ", name);
  if (note != NULL && *note != NULL) {
    g_autofree char *bare = *note;
    *note = g_strdup_printf ("%s: %s", name, bare);
  }
}

void evo_input_blame (const char *path, GError **error) {
  g_autofree char *name = evo_input_get_name (path);
  evo_input_introduce (name, NULL, error);
}
