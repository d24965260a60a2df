#include "app/export/evo-delivery.h"

#include "app/export/evo-printing.h"
#include "app/export/evo-remembered.h"
#include "io/movie/evo-frame-files.h"
#include "scene/picture/evo-movie-report.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* A printer's PDF is unlinked at once, so that not even a crash leaves it behind. */
static EvoOutput *open_output (EvoDelivery *self) {
  g_autofree char *name = NULL;
  if (self->path != NULL)
    return evo_output_new_file (self->path, &self->order.error);
  if (self->print_job == NULL)
    return evo_output_new_memory ();
  self->pdf = g_file_open_tmp (NULL, &name, &self->order.error);
  if (self->pdf < 0)
    return NULL;
  g_unlink (name);
  return evo_output_new_descriptor (dup (self->pdf), name);
}

static void write_movie (EvoDelivery *self, EvoProgress *progress) {
  EvoOrder *order = &self->order;
  if (order->movie_format == EVO_MOVIE_PNG && !self->may_replace_frames) {
    g_auto (GStrv) existing = evo_frame_files_list_existing (
        self->path, evo_movie_frames_get_plan (order->frames)->frames);
    if (existing[0] != NULL) {
      self->frames_in_the_way = g_steal_pointer (&existing);
      return;
    }
  }
  evo_movie_write (order->frames, self->path, 0, &order->report, progress, &order->error);
}

void evo_delivery_write (void *delivery, EvoProgress *progress) {
  EvoDelivery *self = delivery;
  EvoOrder *order = &self->order;
  evo_remembered_save (self->remembered);
  if (!evo_order_prepare (order))
    return;
  if (order->is_movie) {
    write_movie (self, progress);
    return;
  }
  g_autoptr (EvoOutput) output = open_output (self);
  if (output != NULL && evo_order_write_image (order, output, &self->left_scene_out, progress) &&
      self->path == NULL && self->print_job == NULL)
    self->bytes = evo_output_steal_bytes (output);
}

void evo_delivery_free (void *delivery) {
  EvoDelivery *self = delivery;
  evo_order_clear (&self->order);
  g_free (self->path);
  g_strfreev (self->frames_in_the_way);
  g_clear_object (&self->print_job);
  g_key_file_unref (self->remembered);
  g_clear_pointer (&self->bytes, g_bytes_unref);
  if (self->pdf >= 0)
    close (self->pdf);
  g_free (self);
}

static void copy (const EvoDelivery *self, GtkWidget *dialog) {
  static const char *const types[] = {"image/png", "image/svg+xml", "application/pdf",
                                      "text/plain;charset=utf-8"};
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_for_bytes (types[self->order.format], self->bytes);
  gdk_clipboard_set_content (gtk_widget_get_clipboard (dialog), content);
  evo_ui_notify (dialog, self->order.format == EVO_FORMAT_TIKZ ? _ ("Copied the TikZ code")
                                                               : _ ("Copied the image"));
}

void evo_delivery_finish (EvoDelivery *self, GtkWindow *dialog) {
  g_autofree char *name = self->path != NULL ? g_filename_display_basename (self->path) : NULL;
  if (self->order.is_movie) {
    g_autofree char *notice =
        evo_describe_saved_movie (&self->order.report, name, self->order.movie_format);
    evo_ui_notify (GTK_WIDGET (dialog), "%s", notice);
  } else if (name != NULL) {
    evo_ui_notify (GTK_WIDGET (dialog),
                   self->left_scene_out ? _ ("Exported %s, without its scene: that is over 512 KB")
                                        : _ ("Exported %s"),
                   name);
  } else if (self->print_job != NULL) {
    evo_printing_send (self->print_job, dup (self->pdf),
                       GTK_WIDGET (gtk_window_get_transient_for (dialog)));
  } else {
    copy (self, GTK_WIDGET (dialog));
  }
}
