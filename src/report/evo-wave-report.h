/* The waves that fit a board, and so account for its quiet patterns. */
#pragma once

#include "compute/curve/evo-board-waves.h"
#include "report/evo-json.h"
#include "report/evo-report.h"

char *evo_describe_board_waves (const EvoBoardWaves *why, const EvoQuiet *quiet);
char *evo_name_board_wave (const EvoBoardWave *wave, EvoCell p);
char *evo_describe_board_wave (const EvoBoardWave *wave, EvoCell p);

void evo_board_waves_write_text (const EvoBoardWaves *why, const EvoQuiet *quiet,
                                 EvoOutput *output);

/* The members "waves" and "beyond". */
void evo_board_waves_write_json (const EvoBoardWaves *why, EvoJson *json);

/* [A, B] */
void evo_wave_write_json (EvoWave wave, const char *key, EvoJson *json);
