/* Pictures other than PNG and Netpbm, through GdkPixbuf. */
#include "io/reading/evo-binary.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#define CHUNK 1024 /* fed at a time, so that the size is known before much is decoded */

gboolean evo_is_other_image (EvoBlob blob) {
  static const struct {
    const char *bytes;
    size_t length;
  } signatures[] = {{"\xff\xd8\xff", 3}, {"GIF87a", 6}, {"GIF89a", 6},
                    {"II*\0", 4},        {"MM\0*", 4},  {"RIFF", 4}};
  if (blob.length < 10)
    return FALSE;
  for (size_t i = 0; i < G_N_ELEMENTS (signatures); i++)
    if (memcmp (blob.bytes, signatures[i].bytes, signatures[i].length) == 0)
      return TRUE;
  return memcmp (blob.bytes, "BM", 2) == 0 && memcmp (blob.bytes + 6, "\0\0\0\0", 4) == 0;
}

/* A size of 0 stops the loader, before it allocates whatever the file asks for. */
static void check_size (GdkPixbufLoader *loader, int width, int height, GError **error) {
  if (*error != NULL || MAX (width, height) <= EVO_MAX_GRID_SIDE)
    return;
  g_autoptr (EvoGrid) refused = evo_grid_new_checked ((uint64_t) height, (uint64_t) width, error);
  gdk_pixbuf_loader_set_size (loader, 0, 0);
}

/* Upright, as a viewer shows it: a camera stores its pixels as the sensor lay. */
static GdkPixbuf *decode (const EvoReading *reading, EvoBlob blob) {
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new ();
  g_autoptr (GError) failure = NULL, too_large = NULL;
  g_signal_connect (loader, "size-prepared", G_CALLBACK (check_size), &too_large);
  for (size_t done = 0; done < blob.length && failure == NULL && too_large == NULL &&
                        !evo_progress_is_cancelled (reading->progress);
       done += CHUNK)
    gdk_pixbuf_loader_write (loader, blob.bytes + done, MIN (CHUNK, blob.length - done), &failure);
  gdk_pixbuf_loader_close (loader, failure == NULL ? &failure : NULL);

  GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf (loader);
  if (!evo_reading_may_go_on (reading))
    return NULL;
  if (too_large != NULL) {
    g_propagate_error (reading->error, g_steal_pointer (&too_large));
    return NULL;
  }
  if (pixbuf != NULL && failure == NULL)
    return gdk_pixbuf_apply_embedded_orientation (pixbuf);
  evo_refuse (reading->error, _ ("the picture cannot be read (%s); save it as a PNG"),
              failure != NULL ? failure->message : "?");
  return NULL;
}

EvoGrid *evo_read_other_image (EvoReading *reading, EvoBlob blob) {
  g_autoptr (GdkPixbuf) pixbuf = decode (reading, blob);
  if (pixbuf == NULL)
    return NULL;
  EvoGrid *grid = evo_grid_new ((size_t) gdk_pixbuf_get_height (pixbuf),
                                (size_t) gdk_pixbuf_get_width (pixbuf));
  const size_t channels = (size_t) gdk_pixbuf_get_n_channels (pixbuf);
  for (size_t r = 0; r < grid->rows; r++) {
    const uint8_t *pixel =
        gdk_pixbuf_read_pixels (pixbuf) + r * (size_t) gdk_pixbuf_get_rowstride (pixbuf);
    for (size_t c = 0; c < grid->columns; c++, pixel += channels)
      evo_grid_set (
          grid, r, c,
          evo_pixel_is_dark (pixel[0], pixel[1], pixel[2], channels == 4 ? pixel[3] : 0xff));
  }
  evo_reading_note_dark_pixels (reading);
  return grid;
}
