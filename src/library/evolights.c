#include <gmodule.h>

#define EVOLIGHTS_API G_MODULE_EXPORT
#include "library/evolights.h"

#include "cli/base/evo-command.h"
#include "cli/commands/evo-commands.h"
#include "io/options/evo-values.h"

#define MOST_SIDE 1000000
#define CELLS_IN_A_BAND (1 << 20)

struct EvolightsCall {
  EvoCapture capture;
  GError *error;
};

struct EvolightsPattern {
  EvoPattern *cells;
  char *bounds;
};

const char *evolights_get_version (void) {
  return EVO_VERSION;
}

EvolightsCall *evolights_call_new (void) {
  EvolightsCall *call = g_new0 (EvolightsCall, 1);
  call->capture.output = g_string_new (NULL);
  call->capture.notes = g_string_new (NULL);
  return call;
}

void evolights_call_free (EvolightsCall *call) {
  if (call == NULL)
    return;
  g_string_free (call->capture.output, TRUE);
  g_string_free (call->capture.notes, TRUE);
  g_clear_error (&call->error);
  g_free (call);
}

void evolights_call_cancel (EvolightsCall *call) {
  if (call != NULL)
    evo_progress_cancel (&call->capture.progress);
}

double evolights_call_get_progress (const EvolightsCall *call) {
  return call != NULL ? evo_progress_get_fraction (&call->capture.progress) : 0;
}

const char *evolights_call_get_message (const EvolightsCall *call) {
  return call != NULL && call->error != NULL ? call->error->message : "";
}

const char *evolights_call_get_notes (const EvolightsCall *call) {
  return call != NULL ? call->capture.notes->str : "";
}

const char *evolights_call_get_output (const EvolightsCall *call, size_t *length) {
  if (length != NULL)
    *length = call != NULL ? call->capture.output->len : 0;
  return call != NULL ? call->capture.output->str : "";
}

/* Forgets the last results. FALSE if the work is not to be done. */
static gboolean begin (EvolightsCall *call, gboolean has_arguments) {
  if (call == NULL)
    return FALSE;
  g_string_truncate (call->capture.output, 0);
  g_string_truncate (call->capture.notes, 0);
  g_clear_error (&call->error);
  evo_progress_report (&call->capture.progress, 0, 1);
  evo_console_capture (&call->capture);
  if (!has_arguments)
    evo_refuse (&call->error, _ ("an argument is NULL"));
  return has_arguments && evo_progress_check (&call->capture.progress, &call->error);
}

static void on_thread_end (void *unused) {
  flint_cleanup ();
}

/* FLINT keeps numbers and primes for each thread, and would leak them when that thread ends. */
static EvolightsStatus end (EvolightsCall *call) {
  static GPrivate has_used_flint = G_PRIVATE_INIT (on_thread_end);
  if (call == NULL)
    return EVOLIGHTS_INVALID;
  evo_console_capture (NULL);
  g_private_set (&has_used_flint, GINT_TO_POINTER (TRUE));
  if (call->error == NULL)
    return EVOLIGHTS_DONE;
  g_string_truncate (call->capture.output, 0);
  return evo_progress_is_cancelled (&call->capture.progress)
             ? EVOLIGHTS_CANCELLED
             : (EvolightsStatus) evo_program_exit_status (call->error);
}

EvolightsStatus evolights_run (EvolightsCall *call, const char *const *arguments) {
  if (begin (call, arguments != NULL))
    evo_commands_run ((char **) arguments, &call->error);
  return end (call);
}

EvolightsStatus evolights_list_options (EvolightsCall *call, const char *command) {
  if (begin (call, command != NULL) && evo_commands_find (command, &call->error) != NULL) {
    call->capture.lists_options = TRUE;
    evo_commands_run ((char *[]){(char *) command, NULL}, &call->error);
    call->capture.lists_options = FALSE;
  }
  return end (call);
}

static EvolightsPattern *build_pattern (const char *const *words, GError **error) {
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add (builder, evo_command_grid.name);
  g_strv_builder_addv (builder, (const char **) words);
  g_auto (GStrv) arguments = g_strv_builder_end (builder);
  g_autoptr (EvoSceneOptions) options = evo_scene_options_new (EVO_USE_PATTERN);
  g_autoptr (EvoScene) scene = evo_command_parse_scene (
      &evo_command_grid, arguments, (GOptionEntry[]){G_OPTION_ENTRY_NULL}, NULL, options, error);
  if (scene == NULL || !evo_scene_options_check (options, scene, EVO_OUTLET_CELLS, error))
    return NULL;
  EvoPattern *cells = evo_scene_build (scene, evo_console_show_progress (NULL), error);
  if (cells == NULL)
    return NULL;
  const EvoRect *bounds = evo_pattern_get_bounds (cells);
  return g_memdup2 (&(EvolightsPattern){cells, bounds != NULL ? evo_write_region (bounds) : NULL},
                    sizeof (EvolightsPattern));
}

EvolightsStatus evolights_pattern_new (EvolightsCall *call, const char *const *options,
                                       EvolightsPattern **pattern) {
  EvolightsPattern *made = begin (call, options != NULL && pattern != NULL)
                               ? build_pattern (options, &call->error)
                               : NULL;
  if (pattern != NULL)
    *pattern = made;
  return end (call);
}

void evolights_pattern_free (EvolightsPattern *pattern) {
  if (pattern == NULL)
    return;
  evo_pattern_unref (pattern->cells);
  g_free (pattern->bounds);
  g_free (pattern);
  flint_cleanup ();
}

unsigned evolights_pattern_get_modulus (const EvolightsPattern *pattern) {
  return pattern != NULL ? evo_pattern_get_modulus (pattern->cells) : 0;
}

const char *evolights_pattern_get_bounds (const EvolightsPattern *pattern) {
  return pattern != NULL ? pattern->bounds : NULL;
}

typedef struct {
  const EvoPattern *pattern;
  EvoWindow window;
  EvoCell *cells;
  size_t band_rows;
} Filling;

static void fill_band (size_t band, void *scratch, void *data) {
  const Filling *self = data;
  const size_t first = band * self->band_rows;
  g_auto (fmpz) top = 0;
  fmpz_add_ui (&top, &self->window.y, first);
  evo_pattern_fill (self->pattern,
                    &(EvoWindow){self->window.x, top, self->window.width,
                                 MIN (self->band_rows, self->window.height - first)},
                    self->cells + first * self->window.width, self->window.width);
}

static void fill (const EvoPattern *pattern, const char *x, const char *y, size_t width,
                  size_t height, EvoCell *cells, GError **error) {
  g_auto (EvoPoint) corner = {0};
  if (MAX (width, height) > MOST_SIDE) {
    evo_refuse (error, _ ("a window of cells may be up to a million a side"));
    return;
  }
  if (!evo_number_parse (x, &corner.x, error) || !evo_number_parse (y, &corner.y, error) ||
      MIN (width, height) == 0)
    return;
  Filling filling = {
      pattern, {corner.x, corner.y, width, height}, .band_rows = MAX (CELLS_IN_A_BAND / width, 1)};
  filling.cells = cells;
  evo_job_run (&(EvoJob){evo_count_parts (height, filling.band_rows), fill_band, .data = &filling,
                         .progress = evo_console_show_progress (NULL)});
  evo_console_end_progress (error);
}

EvolightsStatus evolights_pattern_get_cells (EvolightsCall *call, const EvolightsPattern *pattern,
                                             const char *x, const char *y, size_t width,
                                             size_t height, uint16_t *cells) {
  if (begin (call, pattern != NULL && x != NULL && y != NULL && cells != NULL))
    fill (pattern->cells, x, y, width, height, cells, &call->error);
  return end (call);
}
