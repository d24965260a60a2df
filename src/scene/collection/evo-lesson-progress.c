#include "scene/collection/evo-lesson-progress.h"

/* A lesson's folder begins with its number, which is not 0. */
static int get_number (const EvoCollection *lesson) {
  return lesson != NULL && lesson->name != NULL ? (int) g_ascii_strtoll (lesson->name, NULL, 10)
                                                : 0;
}

void evo_lesson_progress_record (EvoRecords *records, const EvoTourPlace *place) {
  const EvoCollection *lesson = place->collection;
  evo_records_set (records, "Window", "lesson", get_number (lesson));
  if (get_number (lesson) == 0)
    return;
  evo_records_set (records, "Place", lesson->name, (int) place->index);
  if (place->index + 1 == lesson->count)
    evo_records_set (records, "Finished", lesson->name, TRUE);
}

gboolean evo_lesson_is_finished (EvoRecords *records, const EvoCollection *lesson) {
  return evo_records_get (records, "Finished", lesson->name) != 0;
}

size_t evo_lesson_get_place (EvoRecords *records, const EvoCollection *lesson) {
  const size_t place = (size_t) evo_records_get (records, "Place", lesson->name);
  return place < lesson->count - !evo_lesson_is_open (records, lesson) ? place : 0;
}

gboolean evo_lessons_are_open (EvoRecords *records) {
  return evo_records_get (records, "Window", "lesson") != 0;
}

gboolean evo_lesson_is_open (EvoRecords *records, const EvoCollection *lesson) {
  return evo_records_get (records, "Window", "lesson") == get_number (lesson);
}
