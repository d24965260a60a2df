#include "app/export/evo-remembered.h"

#include "app/base/evo-field-row.h"

#include <math.h>

#define GROUP "Export"
#define VERSION 1

static char *get_path (void) {
  return g_build_filename (g_get_user_state_dir (), "evolights", "export.ini", NULL);
}

GKeyFile *evo_remembered_load (void) {
  g_autofree char *path = get_path ();
  GKeyFile *file = g_key_file_new ();
  if (g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL) &&
      g_key_file_get_integer (file, GROUP, "version", NULL) != VERSION)
    g_key_file_remove_group (file, GROUP, NULL);
  g_key_file_set_integer (file, GROUP, "version", VERSION);
  return file;
}

void evo_remembered_save (GKeyFile *file) {
  g_autofree char *path = get_path (), *folder = g_path_get_dirname (path);
  if (g_mkdir_with_parents (folder, 0700) == 0)
    g_key_file_save_to_file (file, path, NULL);
}

static void *get_control (void *widget) {
  return EVO_IS_FIELD_ROW (widget) ? evo_field_row_get_control (widget) : widget;
}

void evo_remembered_show (GKeyFile *file, void *const *widgets) {
  for (; *widgets != NULL; widgets++) {
    void *control = get_control (*widgets);
    g_autoptr (GError) missing = NULL;
    const double value =
        g_key_file_get_double (file, GROUP, gtk_buildable_get_buildable_id (*widgets), &missing);
    if (missing != NULL || !isfinite (value) || value < 0)
      continue;
    if (GTK_IS_SPIN_BUTTON (control))
      gtk_spin_button_set_value (control, value);
    else if (!ADW_IS_COMBO_ROW (control) && (value > 0 || !GTK_IS_TOGGLE_BUTTON (control)))
      g_object_set (control, "active", value > 0, NULL);
    else if (ADW_IS_COMBO_ROW (control) &&
             value < g_list_model_get_n_items (adw_combo_row_get_model (control)))
      adw_combo_row_set_selected (control, (guint) value);
  }
}

void evo_remembered_note (GKeyFile *file, void *const *widgets) {
  for (; *widgets != NULL; widgets++) {
    const char *key = gtk_buildable_get_buildable_id (*widgets);
    void *control = get_control (*widgets);
    int choice = 0;
    if (GTK_IS_SPIN_BUTTON (control)) {
      g_key_file_set_double (file, GROUP, key, gtk_spin_button_get_value (control));
    } else {
      g_object_get (control, ADW_IS_COMBO_ROW (control) ? "selected" : "active", &choice, NULL);
      g_key_file_set_integer (file, GROUP, key, choice);
    }
  }
}

void evo_remembered_forget (GKeyFile *file, void *control) {
  g_key_file_remove_key (file, GROUP, gtk_buildable_get_buildable_id (control), NULL);
}
