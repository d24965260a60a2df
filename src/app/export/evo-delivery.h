/* Writes an order to a file, the clipboard or a printer, as a worker's job, and tells the user. */
#pragma once

#include "app/base/evo-ui.h"
#include "scene/picture/evo-order.h"

/* With neither a path nor a print job, it is for the clipboard. */
typedef struct {
  EvoOrder order; /* with its subject, but not yet prepared */
  char *path;
  gboolean may_replace_frames;
  GObject *print_job;
  GKeyFile *remembered; /* to be saved */

  GStrv frames_in_the_way; /* if there are any, nothing was written */
  GBytes *bytes;
  int pdf; /* a descriptor, or −1 */
  gboolean left_scene_out;
} EvoDelivery;

void evo_delivery_write (void *delivery, EvoProgress *progress);
void evo_delivery_free (void *delivery);

/* On the main thread, if it was written without an error. */
void evo_delivery_finish (EvoDelivery *self, GtkWindow *dialog);
