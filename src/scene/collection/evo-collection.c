#include "scene/collection/evo-collection.h"

#include "scene/text/evo-scene-file.h"

#define GUIDE "guide.ini"
#define HEAD "Collection"
#define ORDER "Order"
#define ORDER_VERSION 1

static int compare_names (const void *one, const void *other) {
  return strcmp (*(char *const *) one, *(char *const *) other);
}

static GStrv list (GFile *folder, GFileType type, const char *suffix) {
  g_autoptr (GFileEnumerator) children =
      g_file_enumerate_children (folder, "standard::name,standard::type", 0, NULL, NULL);
  GPtrArray *names = g_ptr_array_new ();
  GFileInfo *child = NULL;
  while (children != NULL && g_file_enumerator_iterate (children, &child, NULL, NULL, NULL) &&
         child != NULL) {
    const char *name = g_file_info_get_name (child);
    if (g_file_info_get_file_type (child) == type && name[0] != '.' &&
        g_str_has_suffix (name, suffix))
      g_ptr_array_add (names, g_strdup (name));
  }
  g_ptr_array_sort (names, compare_names);
  g_ptr_array_add (names, NULL);
  return (GStrv) g_ptr_array_free (names, FALSE);
}

static GBytes *load (GFile *folder, const char *name, GError **error) {
  g_autoptr (GFile) file = g_file_get_child (folder, name);
  return g_file_load_bytes (file, NULL, NULL, error);
}

/* A key file holds UTF-8, and a file's name may be any bytes. */
static char *escape_name (const char *name) {
  return g_uri_escape_string (name, " ", TRUE);
}

GBytes *evo_collection_write_order (char *const *names) {
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GPtrArray) escaped = g_ptr_array_new_with_free_func (g_free);
  for (char *const *name = names; *name != NULL; name++)
    g_ptr_array_add (escaped, escape_name (*name));
  g_key_file_set_integer (file, ORDER, "version", ORDER_VERSION);
  g_key_file_set_string_list (file, ORDER, "files", (const char **) escaped->pdata, escaped->len);
  gsize length = 0;
  char *text = g_key_file_to_data (file, &length, NULL);
  return g_bytes_new_take (text, length);
}

GStrv evo_collection_read_order (GFile *folder) {
  g_autoptr (GBytes) bytes = load (folder, EVO_ORDER_FILE, NULL);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  if (bytes == NULL || !g_key_file_load_from_bytes (file, bytes, 0, NULL) ||
      g_key_file_get_integer (file, ORDER, "version", NULL) != ORDER_VERSION)
    return NULL;
  GStrv names = g_key_file_get_string_list (file, ORDER, "files", NULL, NULL);
  for (char **name = names; name != NULL && *name != NULL; name++) {
    char *plain = g_uri_unescape_string (*name, NULL);
    if (plain != NULL) {
      g_free (*name);
      *name = plain;
    }
  }
  return names;
}

GStrv evo_collection_list (GFile *folder) {
  g_auto (GStrv) order = evo_collection_read_order (folder);
  GStrv names = list (folder, G_FILE_TYPE_REGULAR, EVO_SCENE_EXTENSION);
  char **unplaced = names;
  for (char **wanted = order; wanted != NULL && *wanted != NULL; wanted++) {
    size_t index = 0;
    while (unplaced[index] != NULL && !g_str_equal (unplaced[index], *wanted))
      index++;
    char *name = unplaced[index];
    if (name != NULL) {
      memmove (unplaced + 1, unplaced, index * sizeof *unplaced);
      *unplaced++ = name;
    }
  }
  return names;
}

static void read_entry (EvoEntry *entry, GFile *folder, const char *name, size_t index) {
  g_autoptr (GError) error = NULL;
  entry->name = g_strdup (name);
  entry->bytes = load (folder, name, &error);
  entry->scene = entry->bytes != NULL ? evo_scene_read_bytes (entry->bytes, &error) : NULL;
  if (entry->scene == NULL) {
    entry->title = g_filename_display_name (name);
    entry->note = g_strdup_printf (_ ("Cannot be opened: %s"), error->message);
    return;
  }
  const char *title = entry->scene->title;
  entry->title = title != NULL && *title != '\0' ? g_strdup (title)
                                                 : g_strdup_printf (_ ("Scene %zu"), index + 1);
  entry->note = g_strdup (entry->scene->note);
}

EvoCollection *evo_collection_read_own (GFile *folder) {
  g_auto (GStrv) names = evo_collection_list (folder);
  const size_t count = g_strv_length (names);
  EvoCollection *self = g_malloc0 (sizeof *self + count * sizeof (EvoEntry));
  self->count = count;
  for (size_t i = 0; i < count; i++)
    read_entry (&self->entries[i], folder, names[i], i);
  return self;
}

/* Takes the text, which may be NULL. */
static char *translate (char *english) {
  g_autofree char *taken = english;
  return taken != NULL ? g_strdup (_ (taken)) : NULL;
}

static void apply_guide (EvoEntry *entry, GKeyFile *guide) {
  if (entry->scene == NULL)
    g_error ("%s: %s", entry->name, entry->note);
  g_clear_pointer (&entry->scene->title, g_free);
  g_clear_pointer (&entry->scene->note, g_free);
  entry->title = translate (entry->title);
  entry->note = translate (entry->note);
  entry->section = translate (g_key_file_get_string (guide, entry->name, "section", NULL));
  entry->task = translate (g_key_file_get_string (guide, entry->name, "task", NULL));
  entry->goal = g_key_file_get_string_list (guide, entry->name, "goal", NULL, NULL);
  entry->lesson = g_key_file_get_integer (guide, entry->name, "lesson", NULL);
  entry->headline_waits = g_key_file_get_boolean (guide, entry->name, "headline-waits", NULL);
  entry->controls = g_key_file_get_string_list (guide, entry->name, "controls", NULL, NULL);
  entry->free_fields = g_key_file_get_string_list (guide, entry->name, "free", NULL, NULL);
  entry->fixed_fields = g_key_file_get_string_list (guide, entry->name, "fixed", NULL, NULL);
}

EvoCollection *evo_collection_read_guided (GFile *folder) {
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = load (folder, GUIDE, &error);
  g_autoptr (GKeyFile) guide = g_key_file_new ();
  if (bytes == NULL || !g_key_file_load_from_bytes (guide, bytes, 0, &error))
    g_error ("%s: %s", GUIDE, error->message);
  g_autofree char *cover = g_key_file_get_string (guide, HEAD, "cover", NULL);
  EvoCollection *self = evo_collection_read_own (folder);
  self->has_guide = TRUE;
  self->title = translate (g_key_file_get_string (guide, HEAD, "title", NULL));
  self->summary = translate (g_key_file_get_string (guide, HEAD, "summary", NULL));
  for (size_t i = 0; i < self->count; i++) {
    apply_guide (&self->entries[i], guide);
    if (g_strcmp0 (self->entries[i].name, cover) == 0)
      self->cover = i;
  }
  return self;
}

EvoCollection *evo_collection_read_series (GFile *folder) {
  g_auto (GStrv) names = list (folder, G_FILE_TYPE_DIRECTORY, "");
  EvoCollection *first = NULL, *last = NULL, **end = &first;
  for (char **name = names; *name != NULL; name++) {
    g_autoptr (GFile) part = g_file_get_child (folder, *name);
    *end = evo_collection_read_guided (part);
    (*end)->name = g_strdup (*name);
    (*end)->prequel = last;
    last = *end;
    end = &last->sequel;
  }
  return first;
}

EvoCollection *evo_collection_ref (EvoCollection *self) {
  evo_owners_add (&self->owners);
  return self;
}

static void clear_entry (EvoEntry *entry) {
  g_free (entry->name);
  g_clear_pointer (&entry->bytes, g_bytes_unref);
  evo_scene_replace (&entry->scene, NULL);
  g_free (entry->title);
  g_free (entry->note);
  g_free (entry->section);
  g_free (entry->task);
  g_strfreev (entry->goal);
  g_strfreev (entry->controls);
  g_strfreev (entry->free_fields);
  g_strfreev (entry->fixed_fields);
}

void evo_collection_unref (EvoCollection *self) {
  while (self != NULL && evo_owners_remove (&self->owners)) {
    EvoCollection *sequel = self->sequel;
    if (sequel != NULL)
      sequel->prequel = NULL;
    for (size_t i = 0; i < self->count; i++)
      clear_entry (&self->entries[i]);
    g_free (self->name);
    g_free (self->title);
    g_free (self->summary);
    g_free (self);
    self = sequel;
  }
}

static gboolean lists (GStrv names, const char *name) {
  return names != NULL && g_strv_contains ((const char *const *) names, name);
}

static gboolean only_changes_the_look (const EvoField *field) {
  static const char *const names[] = {"lights",   "region",   "overlaid",  "one-pane", "help",
                                      "by-shape", "solution", "played-by", NULL};
  return field->use != EVO_USE_PATTERN || field->hidden || g_strv_contains (names, field->name);
}

static gboolean is_same_game (const EvoField *field, const EvoScene *scene, const EvoScene *start) {
  return field == scene->kind->fields && scene->kind->is_same_game != NULL &&
         scene->kind->is_same_game (scene, start);
}

static gboolean survives (const EvoEntry *self, const EvoField *field, const EvoScene *scene) {
  return lists (self->free_fields, field->name) ||
         (only_changes_the_look (field) && !lists (self->fixed_fields, field->name)) ||
         (lists (self->free_fields, "clicks") && is_same_game (field, scene, self->scene));
}

gboolean evo_entry_is_true_of (const EvoEntry *self, const EvoScene *scene) {
  if (scene->kind != self->scene->kind ||
      (scene->chart != self->scene->chart && !lists (self->free_fields, "show")))
    return FALSE;
  EVO_FOR_EACH_FIELD (field, scene)
    if (!survives (self, field, scene) && !evo_scene_equal_in (scene, self->scene, field))
      return FALSE;
  return TRUE;
}
