#include "app/shell/evo-application.h"
#include "io/file/evo-system.h"
#include "io/image/evo-export.h"
#include "scene/evo-field-types.h"
#include "scene/text/evo-page-scenes.h"
#include "scene/text/evo-program.h"
#include "scene/text/evo-scene-options.h"

typedef struct {
  EvoScene *scene;
  gboolean has_pattern, version;
  char *page; /* a web page that is named alone, and so is opened with all of its scenes */
} Request;

static void request_clear (Request *self) {
  evo_scene_replace (&self->scene, NULL);
  g_free (self->page);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Request, request_clear)

static gboolean parse (char **arguments, Request *request, GError **error) {
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PICTURE);
  g_auto (GStrv) files = NULL;
  const GOptionEntry entries[] = {
      {"version", 0, 0, G_OPTION_ARG_NONE, &request->version, _ ("Print the version"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &files, NULL, _ ("[SCENE]")},
      G_OPTION_ENTRY_NULL,
  };
  const EvoUsage usage = {
      "evolights", _ ("Explore the fractals inside the Lights Out puzzle."),
      .examples = "  evolights -p 5 -n 4\n  evolights -p 3 -n 40 --region 3^40-6,0,7,2"};
  if (!evo_program_parse (&usage, arguments, entries, options, error))
    return FALSE;
  if (files != NULL && (files[1] != NULL || evo_scene_options_get (options, "scene") != NULL))
    return evo_refuse (error, _ ("give one scene; see evolights --help"));
  if (files != NULL)
    evo_scene_options_set (options, "scene", files[0]);
  request->scene = evo_scene_options_apply (options, error);
  if (request->scene == NULL ||
      !evo_scene_options_check (options, request->scene, EVO_OUTLET_SCENE, error))
    return FALSE;

  if (files != NULL && g_strv_length (arguments) == 2 &&
      evo_path_has_extension (files[0], EVO_PAGE_EXTENSION)) {
    request->page = g_strdup (files[0]);
    return TRUE;
  }

  /* If a palette is the only option, it colours the scene that was last on show. */
  request->has_pattern = evo_scene_options_name_pattern (options);
  EVO_FOR_EACH_FIELD (field, request->scene)
    request->has_pattern |=
        field->type != &evo_palette_type && evo_scene_options_get (options, field->name) != NULL;
  const GPtrArray *notes = evo_scene_options_get_notes (options);
  for (guint i = 0; notes != NULL && i < notes->len; i++)
    g_printerr ("evolights: %s\n", (const char *) notes->pdata[i]);
  return TRUE;
}

static void open_page (GtkApplication *application, const char *path) {
  if (path != NULL)
    gtk_widget_activate_action (GTK_WIDGET (gtk_application_get_active_window (application)),
                                "open.path", "^ay", path);
}

int main (int argc, char **argv) {
  g_auto (GStrv) arguments = evo_program_start (argv);
  g_auto (Request) request = {0};
  g_autoptr (GError) error = NULL;
  if (!parse (arguments, &request, &error)) {
    evo_system_complain (error->message);
    return evo_program_exit_status (error);
  }
  if (request.version) {
    g_print ("evolights %s\n", EVO_VERSION);
    return EXIT_SUCCESS;
  }
  g_autoptr (EvoApplication) application = evo_application_new (request.scene, request.has_pattern);
  g_signal_connect_after (application, "activate", evo_application_quit_on_signals, NULL);
  g_signal_connect_after (application, "activate", G_CALLBACK (open_page), request.page);
  return g_application_run (G_APPLICATION (application), 1, argv);
}
