/* What the commands of evolights-cli share. Each command has a file of its own. */
#pragma once

#include "cli/base/evo-console.h"
#include "io/grid/evo-grid-format.h"
#include "io/options/evo-values.h"
#include "scene/evo-scene-build.h"
#include "scene/text/evo-program.h"

typedef struct EvoCommand EvoCommand;

/* Says which options of a command go together. Each list has long names, parted by spaces. */
typedef struct {
  const char *options;
  const char *not_with;  /* any of these would leave them nothing to do */
  const char *only_with; /* they need one of these */
  const char *reason;    /* to be translated; optional */
} EvoOptionRule;

struct EvoCommand {
  const char *name;
  const char *summary; /* to be translated */
  const char *examples;
  gboolean (*run) (const EvoCommand *self, char **arguments, GError **error);
};

#define EVO_JSON_OR_OUTPUT                                                                         \
  { "json", "output", .reason = N_ ("a picture is written in place of the data") }

/* As evo_program_parse(), and refuses options that break the rules. `rules` may be NULL, and
 * otherwise ends with a rule that has no options. If the thread's capture asks for a list of the
 * options, this writes that list and returns FALSE with no error. */
gboolean evo_command_parse (const EvoCommand *self, char **arguments, const GOptionEntry *entries,
                            const EvoOptionRule *rules, EvoSceneOptions *options, GError **error);

/* Parses as above, and gives the valid scene that the options name. The caller then checks them
 * with evo_scene_options_check(), once it knows the outlet. */
EvoScene *evo_command_parse_scene (const EvoCommand *self, char **arguments,
                                   const GOptionEntry *entries, const EvoOptionRule *rules,
                                   EvoSceneOptions *options, GError **error);

/* Builds the cells of a scene, and refuses an infinite pattern. */
EvoPattern *evo_command_build_pattern (const EvoScene *scene, GError **error);

/* Tells the user all that the readers have assumed so far. */
void evo_command_note_reading (EvoReadOptions *reading);
void evo_command_note_scene_options (const EvoSceneOptions *options);

/* Adds "; ADVICE" to the message of a refusal, and returns FALSE. */
gboolean evo_command_advise (GError **error, const char *advice);

#define EVO_JSON_OPTION(flag)                                                                      \
  { "json", 0, 0, G_OPTION_ARG_NONE, flag, _ ("Print JSON"), NULL }
#define EVO_OUTPUT_OPTION(path, help)                                                              \
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, path, help, "FILE" }
#define EVO_THREADS_OPTION(text)                                                                   \
  { "threads", 0, 0, G_OPTION_ARG_FILENAME, text, _ ("Threads to use (default one a core)"), "N" }

#define EVO_FORMAT_OPTION(name)                                                                    \
  {                                                                                                \
    "format", 0, 0, G_OPTION_ARG_FILENAME, (name),                                                 \
        _ ("text (the default), csv, json, latex, clicks, rle, npy or polynomial"), "F"            \
  }

/* The format that --format and --json ask for. */
const EvoGridFormat *evo_command_find_format (const char *name, gboolean json, GError **error);
