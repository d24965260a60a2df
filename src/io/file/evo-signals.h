#pragma once

#include "io/file/evo-system.h"
