#include "io/evo-grid-reader.h"

EvoGrid *evo_grid_read_argument (const char *argument, EvoCell modulus, GError **error) {
  g_auto (GStrv) rows = g_strsplit (argument, "/", -1);
  g_autoptr (EvoGrid) grid = NULL;
  g_auto (fmpz) value = 0;
  for (guint r = 0; rows[r] != NULL; r++) {
    g_auto (GStrv) cells = g_strsplit (rows[r], ",", -1);
    if (grid == NULL)
      grid = evo_grid_new (g_strv_length (rows), g_strv_length (cells));
    if (g_strv_length (cells) != grid->columns || grid->columns == 0) {
      evo_refuse (error, _("row %u has %u cells, but row 1 has %zu"), r + 1, g_strv_length (cells),
                            grid->columns);
      return NULL;
    }
    for (size_t c = 0; c < grid->columns; c++) {
      if (!evo_number_parse (cells[c], &value, error))
        return NULL;
      evo_grid_set (grid, r, c, (EvoCell) fmpz_fdiv_ui (&value, modulus));
    }
  }
  if (grid == NULL)
    evo_refuse (error, _("the seed has no cells"));
  return g_steal_pointer (&grid);
}
