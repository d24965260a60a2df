#include "app/evo-application.h"
#include "app/evo-look.h"
#include "io/evo-options.h"
#include "io/evo-program.h"

typedef struct {
  EvoScene scene;
  gboolean has_scene, version;
  const EvoScheme *scheme;
} Request;

static gboolean parse (char **arguments, Request *request, GError **error) {
  g_auto (EvoOptions) options = {0};
  g_autofree char *palette = NULL, *palettes = evo_scheme_list_names ();
  const GOptionEntry entries[] = {
      {"palette", 0, 0, G_OPTION_ARG_FILENAME, &palette, palettes, "P"},
      {"version", 0, 0, G_OPTION_ARG_NONE, &request->version, _ ("Print the version"), NULL},
      G_OPTION_ENTRY_NULL,
  };
  const EvoUsage usage = {"evolights", _ ("Explore the fractals inside the Lights Out puzzle."),
                          "  evolights -p 5 -n 4\n  evolights -p 3 -n 40 --region 3^40-6,0,7,2"};
  if (!evo_program_parse (&usage, arguments, entries, &options, error) ||
      !evo_options_apply (&options, &request->scene, error))
    return FALSE;
  request->has_scene = evo_options_any_given (&options);
  if (palette != NULL) {
    request->scheme = evo_scheme_find (palette, error);
    if (request->scheme == NULL)
      return FALSE;
  }
  return TRUE;
}

static void use_scheme (GApplication *application, const Request *request) {
  evo_look_set_scheme (evo_look_get (), request->scheme);
}

int main (int argc, char **argv) {
  evo_program_init ();
  Request request = {.scene = EVO_SCENE_INIT};
  g_autoptr (GError) error = NULL;
  if (!parse (argv, &request, &error)) {
    g_printerr ("evolights: %s\n", error->message);
    return evo_program_exit_status (error);
  }
  if (request.version) {
    g_print ("evolights %s\n", EVO_VERSION);
    return EXIT_SUCCESS;
  }

  g_autoptr (EvoApplication) application =
      evo_application_new (request.has_scene ? &request.scene : NULL);
  evo_scene_clear (&request.scene);
  g_signal_connect (application, "startup", G_CALLBACK (use_scheme), &request);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
