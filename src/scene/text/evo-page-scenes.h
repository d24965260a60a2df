/* The block in which a web page carries its scenes. docs/formats.md describes it. */
#pragma once

#include "compute/base/evo-base.h"

#define EVO_PAGE_EXTENSION ".html"
#define EVO_PAGE_TYPE "application/x-evolights" /* it stands near the start of the page */

/* `texts` are the collection's title, which may be empty, and then each scene's text. */
char *evo_page_scenes_write (char *const *texts);

/* Gives those texts back from a whole page. There is at least one scene. */
GStrv evo_page_scenes_read (const char *page, GError **error);
