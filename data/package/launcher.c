/* The one file that runs on any Linux. It holds the programs and their libraries as an archive,
 * unpacks that into the user's cache the first time, and starts a program from there.
 *
 * It is linked statically, and so uses no GLib. ARCHIVE is the archive's path, and NAME tells it
 * from that of any other build. */
#define _GNU_SOURCE /* NOLINT: for asprintf() */

#include <archive.h>
#include <err.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

__asm__(".section .rodata\n"
        "packed: .incbin \"" ARCHIVE "\"\n"
        "packed_end:\n"
        ".previous");
extern const char packed[], packed_end[];

/* Nothing is freed, since the program is about to be replaced. */
static char *join (const char *start, const char *end) {
  char *joined = NULL;
  if (asprintf (&joined, "%s%s", start, end) < 0)
    err (EXIT_FAILURE, NULL);
  return joined;
}

/* Programs will be run from it, so nobody else may be able to write there. */
static int make_own_folder (const char *path) {
  struct stat status;
  mkdir (path, 0700);
  return lstat (path, &status) == 0 && S_ISDIR (status.st_mode) && status.st_uid == geteuid () &&
         (status.st_mode & (S_IWGRP | S_IWOTH)) == 0;
}

static const char *find_cache (void) {
  const char *home = getenv ("HOME"), *cache = getenv ("XDG_CACHE_HOME");
  char spare[64];
  if (cache == NULL || *cache != '/')
    cache = join (home != NULL && *home == '/' ? home : "/nonexistent", "/.cache");
  mkdir (cache, 0700);
  const char *usual = join (cache, "/evolights-program");
  if (make_own_folder (usual))
    return usual;
  snprintf (spare, sizeof spare, "/tmp/evolights-program-%u", geteuid ());
  if (!make_own_folder (spare))
    errx (EXIT_FAILURE, "cannot unpack itself; set XDG_CACHE_HOME to a folder of your own");
  return join (spare, "");
}

static int remove_entry (const char *path, const struct stat *status, int type, struct FTW *place) {
  return remove (path);
}

/* Returns NULL, or the reason why it failed. */
static const char *extract_here (void) {
  struct archive *reader = archive_read_new (), *writer = archive_write_disk_new ();
  struct archive_entry *entry = NULL;
  archive_read_support_filter_zstd (reader);
  archive_read_support_format_tar (reader);
  int status = archive_read_open_memory (reader, packed, (size_t) (packed_end - packed));
  while (status == ARCHIVE_OK && (status = archive_read_next_header (reader, &entry)) == ARCHIVE_OK)
    status = archive_read_extract2 (reader, entry, writer);
  if (status != ARCHIVE_EOF)
    return archive_errno (reader) > 0 ? strerror (archive_errno (reader)) : "the file is damaged";
  return archive_write_close (writer) == ARCHIVE_OK ? NULL : strerror (archive_errno (writer));
}

/* The folder gets its name only once it is whole. Another copy may have been quicker. */
static void unpack (const char *folder) {
  char *draft = join (folder, ".XXXXXX"), *started_in = get_current_dir_name ();
  if (mkdtemp (draft) == NULL || chdir (draft) != 0)
    err (EXIT_FAILURE, "cannot unpack itself in %s", draft);
  const char *failure = extract_here ();
  if (started_in == NULL || chdir (started_in) != 0)
    failure = strerror (errno);
  if (failure != NULL || rename (draft, folder) != 0)
    nftw (draft, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
  if (failure != NULL)
    errx (EXIT_FAILURE, "cannot unpack itself in %s: %s", folder, failure);
}

static void point_libraries_at (const char *folder) {
  static const char *const places[][2] = {
      {"FONTCONFIG_FILE", "/share/fonts/fonts.conf"},
      {"GDK_PIXBUF_MODULE_FILE", "/lib/loaders.cache"},
      {"GIO_MODULE_DIR", "/lib/gio"},
      {"GSETTINGS_SCHEMA_DIR", "/share/glib-2.0/schemas"},
      {"LD_ORIGIN_PATH", "/bin"}, /* for where there is no /proc */
      {"TEXTDOMAINDIR", "/share/locale"},
      {"XKB_CONFIG_ROOT", "/share/X11/xkb"},
      {"XLOCALEDIR", "/share/X11/locale"}};
  for (size_t i = 0; i < sizeof places / sizeof *places; i++)
    setenv (places[i][0], join (folder, places[i][1]), 1);
  const char *others = getenv ("XDG_DATA_DIRS");
  setenv ("XDG_DATA_DIRS",
          join (join (folder, "/share:"), others != NULL ? others : "/usr/local/share:/usr/share"),
          1);
  /* The system's graphics drivers may not go with the libraries here, and the pictures need none.
   */
  setenv ("GSK_RENDERER", "cairo", 0);
  setenv ("GDK_DISABLE", "gl,vulkan", 0);
}

int main (int argc, char **argv) {
  const char *folder = join (find_cache (), "/" NAME);
  const int says_cli = argc > 1 && strcmp (argv[1], "cli") == 0,
            is_linked_as_cli = strcmp (program_invocation_short_name, "evolights-cli") == 0;
  if (access (folder, F_OK) != 0)
    unpack (folder);
  point_libraries_at (folder);
  if (argc == 2 && strcmp (argv[1], "--licences") == 0)
    return puts (join (folder, "/licences")) == EOF;
  if (argc == 2 && strcmp (argv[1], "--help") == 0 && !is_linked_as_cli) {
    puts ("For the command line, give \"cli\" as the first argument, as in \"cli --help\".\n"
          "--licences names the folder that has the licences of the libraries in this file.\n");
    fflush (stdout);
  }
  argv += says_cli;
  argv[0] = join (folder, says_cli || is_linked_as_cli ? "/bin/evolights-cli" : "/bin/evolights");
  execv (argv[0], argv);
  err (EXIT_FAILURE, "cannot run %s", argv[0]);
}
