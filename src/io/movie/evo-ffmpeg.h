/* ffmpeg, started without a shell and fed frames through a pipe. */
#pragma once

#include "compute/base/evo-parallel.h"
#include "io/file/evo-output.h"
#include "io/movie/evo-movie-format.h"
#include "render/colour/evo-colour.h"

typedef struct EvoFfmpeg EvoFfmpeg;

/* It writes to the output's file, which the caller finishes afterwards. Cancelling the progress
 * ends it. */
EvoFfmpeg *evo_ffmpeg_start (EvoMovieFormat format, EvoVideoMode mode, EvoOutput *output,
                             const EvoProgress *progress, GError **error);

/* Ends it, if it is still running. */
void evo_ffmpeg_free (EvoFfmpeg *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (EvoFfmpeg, evo_ffmpeg_free)

/* Each waits for ffmpeg. A video's sides are even, so an odd frame gains a line of `background`. */
gboolean evo_ffmpeg_write (EvoFfmpeg *self, const EvoColour *pixels, EvoColour background,
                           GError **error);
gboolean evo_ffmpeg_finish (EvoFfmpeg *self, GError **error);

/* Fails, and says how to get ffmpeg, unless it is installed. Every format but PNG needs it. */
gboolean evo_ffmpeg_check (GError **error);
