/* How far the user has come in the lessons, as kept in the records. */
#pragma once

#include "scene/collection/evo-tour.h"
#include "scene/document/evo-records.h"

/* Call it whenever a tour's place is new. */
void evo_lesson_progress_record (EvoRecords *records, const EvoTourPlace *place);

/* How many of its scenes have had their task done. It is finished when all have. */
size_t evo_lesson_count_done (EvoRecords *records, const EvoCollection *lesson);

/* The scene at which it was left. If it was closed at the last, the first that is not done,
 * or else 0. */
size_t evo_lesson_get_place (EvoRecords *records, const EvoCollection *lesson);

/* Whether any lesson was left open; and whether this one was. */
gboolean evo_lessons_are_open (EvoRecords *records);
gboolean evo_lesson_is_open (EvoRecords *records, const EvoCollection *lesson);
