/* How far the user has come in the lessons, as kept in the records. */
#pragma once

#include "scene/collection/evo-tour.h"
#include "scene/document/evo-records.h"

/* Call it whenever a tour's place is new. A lesson is finished once its last scene is reached. */
void evo_lesson_progress_record (EvoRecords *records, const EvoTourPlace *place);

gboolean evo_lesson_is_finished (EvoRecords *records, const EvoCollection *lesson);

/* The scene at which it was left. It is 0 if that was the last, unless the lesson is still open. */
size_t evo_lesson_get_place (EvoRecords *records, const EvoCollection *lesson);

/* Whether any lesson was left open; and whether this one was. */
gboolean evo_lessons_are_open (EvoRecords *records);
gboolean evo_lesson_is_open (EvoRecords *records, const EvoCollection *lesson);
