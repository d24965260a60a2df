/* What the user has achieved, and where they were: whole numbers in one small file, which
 * docs/formats.md describes. It belongs to the main thread.
 *
 * A change is written on a worker, into the file as it is by then, so two windows lose nothing of
 * each other's. A file that is damaged, or from a newer version, is left alone.
 *
 * It emits "failed" (message) for the first change that cannot be written. */
#pragma once

#include "compute/base/evo-base.h"

#include <glib-object.h>

#define EVO_TYPE_RECORDS (evo_records_get_type ())
G_DECLARE_FINAL_TYPE (EvoRecords, evo_records, EVO, RECORDS, GObject)

/* It lasts until its changes are written, even if it is let go of before. */
EvoRecords *evo_records_new (const char *folder);

/* 0 if there is no such record. */
int evo_records_get (EvoRecords *self, const char *group, const char *key);
void evo_records_set (EvoRecords *self, const char *group, const char *key, int value);

/* Sets a record only if there is none yet, or the value is lower. */
void evo_records_lower (EvoRecords *self, const char *group, const char *key, int value);
