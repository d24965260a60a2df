/* Crops are declared with the patterns. */
#pragma once

#include "compute/pattern/evo-pattern.h"
