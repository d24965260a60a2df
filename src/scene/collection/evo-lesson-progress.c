#include "scene/collection/evo-lesson-progress.h"

/* A lesson's folder begins with its number, which is not 0. */
static int get_number (const EvoCollection *lesson) {
  return lesson != NULL && lesson->name != NULL ? (int) g_ascii_strtoll (lesson->name, NULL, 10)
                                                : 0;
}

static char *name_scene (const EvoCollection *lesson, size_t index) {
  return g_strconcat (lesson->name, "/", lesson->entries[index].name, NULL);
}

void evo_lesson_progress_record (EvoRecords *records, const EvoTourPlace *place) {
  const EvoCollection *lesson = place->collection;
  evo_records_set (records, "Window", "lesson", get_number (lesson));
  if (get_number (lesson) == 0)
    return;
  evo_records_set (records, "Place", lesson->name, (int) place->index);
  g_autofree char *scene = name_scene (lesson, place->index);
  if (place->done)
    evo_records_set (records, "Done", scene, TRUE);
}

static gboolean is_done (EvoRecords *records, const EvoCollection *lesson, size_t index) {
  g_autofree char *scene = name_scene (lesson, index);
  return lesson->entries[index].goal == NULL || evo_records_get (records, "Done", scene) != 0;
}

size_t evo_lesson_count_done (EvoRecords *records, const EvoCollection *lesson) {
  size_t done = 0;
  for (size_t i = 0; i < lesson->count; i++)
    done += is_done (records, lesson, i) ? 1 : 0;
  return done;
}

size_t evo_lesson_get_place (EvoRecords *records, const EvoCollection *lesson) {
  const size_t place = (size_t) evo_records_get (records, "Place", lesson->name);
  /* The last scene is a place to come back to only while the lesson is open. */
  if (place < lesson->count - !evo_lesson_is_open (records, lesson))
    return place;
  for (size_t i = 0; i < lesson->count; i++)
    if (!is_done (records, lesson, i))
      return i;
  return 0;
}

gboolean evo_lessons_are_open (EvoRecords *records) {
  return evo_records_get (records, "Window", "lesson") != 0;
}

gboolean evo_lesson_is_open (EvoRecords *records, const EvoCollection *lesson) {
  return evo_records_get (records, "Window", "lesson") == get_number (lesson);
}
