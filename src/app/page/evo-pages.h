/* All the pages of a window. Each is built when it is first needed, so that the window opens
 * sooner. */
#pragma once

#include "app/page/evo-page.h"

typedef struct {
  EvoDocument *document;
  EvoRecords *records;
  AdwViewStack *tabs; /* holds an AdwBin for each page, by the page's name */
  GType types[EVO_PAGE_COUNT];
  GSignalGroup *on_show; /* connect to this to hear whichever page is on show */
} EvoPages;

EvoPage *evo_pages_get (const EvoPages *self, EvoPageId id);

static inline EvoPage *evo_pages_get_shown (const EvoPages *self) {
  return evo_pages_get (self, evo_document_get_page (self->document));
}

static inline EvoCanvas *evo_pages_get_canvas (const EvoPages *self) {
  return evo_page_get_canvas (evo_pages_get_shown (self));
}
