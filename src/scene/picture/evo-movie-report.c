#include "scene/picture/evo-movie-report.h"

#include "report/evo-view-report.h"

char *evo_describe_movie_plan (const EvoMoviePlan *plan) {
  return g_strdup_printf (
      evo_ngettext ("%u frame, %.1f seconds", "%u frames, %.1f seconds", plan->frames),
      plan->frames, (double) plan->frames / plan->fps);
}

char *evo_describe_saved_movie (const EvoMovieReport *report, const char *name,
                                EvoMovieFormat format) {
  if (report->strays > 0)
    return g_strdup_printf (_ ("Saved the frames; older ones remain, from %s on"),
                            report->first_stray);
  if (report->unaveraged > 0)
    return g_strdup_printf (_ ("Saved; %u of %u frames could not be averaged"), report->unaveraged,
                            report->frames);
  if (report->stand_ins > 0)
    return g_strdup_printf (_ ("Saved; %u of %u frames show an earlier step or a sample"),
                            report->stand_ins, report->frames);
  return g_strdup_printf (format == EVO_MOVIE_PNG ? _ ("Saved the frames of %s") : _ ("Saved %s"),
                          name);
}

static char *note_stand_ins (const EvoMovieReport *report, const EvoMoviePlan *plan) {
  g_autofree char *last = evo_level_describe (report->last_level, report->last_pattern);
  return g_strdup_printf (
      plan->kind == EVO_MOVIE_OF_ZOOM
          ? _ ("an earlier step or a sample stands in for the cells in %u of %u frames (in the "
               "last of them: %s); to show those cells, give a --size with a pixel for each")
          : _ ("an earlier step or a sample stands in for the cells in %u of %u frames (in the "
               "last of them: %s); to show those cells, give each a pixel with a larger --size, or "
               "a closer --region or --view"),
      report->stand_ins, report->frames, last);
}

GStrv evo_list_movie_notes (const EvoMovieReport *report, const EvoMoviePlan *plan) {
  GStrv notes = g_new0 (char *, 4), next = notes;
  if (report->stand_ins > 0)
    *next++ = note_stand_ins (report, plan);
  if (report->unaveraged > 0)
    *next++ = g_strdup_printf (_ ("--average had no effect on %u of %u frames: a frame can average "
                                  "up to 1.2·10^9 cells, and only squares"),
                               report->unaveraged, report->frames);
  if (report->strays > 0)
    *next = g_strdup_printf (
        evo_ngettext ("%u older file, %s, is named like these frames but is not one "
                      "of them; remove it before you join them",
                      "%u older files, from %s on, are named like these frames but "
                      "are not among them; remove those before you join the frames",
                      report->strays),
        report->strays, report->first_stray);
  return notes;
}
