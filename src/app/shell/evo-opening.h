/* The window's actions "open.…": a scene or a grid that is opened, pasted or dropped, and cells
 * sent from another page. They arrive in order. */
#pragma once

#include "app/base/evo-busy-bar.h"
#include "app/learn/evo-learning.h"
#include "app/page/evo-pages.h"

typedef struct EvoOpening EvoOpening;

EvoOpening *evo_opening_new (GtkWidget *window, const EvoPages *pages, EvoLearning *learning,
                             EvoBusyBar *busy);
void evo_opening_free (EvoOpening *self);
