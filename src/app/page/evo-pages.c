#include "app/page/evo-pages.h"

EvoPage *evo_pages_get (const EvoPages *self, EvoPageId id) {
  AdwBin *slot = ADW_BIN (adw_view_stack_get_child_by_name (self->tabs, evo_page_names[id]));
  if (adw_bin_get_child (slot) == NULL) {
    EvoPage *page = g_object_new (self->types[id], NULL);
    evo_page_set_document (page, self->document, self->records);
    adw_bin_set_child (slot, GTK_WIDGET (page));
  }
  return EVO_PAGE (adw_bin_get_child (slot));
}
