/* The rule of the game, beside a small board on which to try it. It has the colours of the page
 * that it is on. */
#pragma once

#include "app/base/evo-ui.h"

#define EVO_TYPE_RULE_CARD (evo_rule_card_get_type ())
G_DECLARE_FINAL_TYPE (EvoRuleCard, evo_rule_card, EVO, RULE_CARD, GtkBox)
