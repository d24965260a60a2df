#include "support/support.h"

#include "compute/base/evo-prime.h"
#include "compute/base/evo-row.h"

unsigned number_in (const char *text) {
  guint64 number = 0;
  g_assert_true (g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &number, NULL));
  return (unsigned) number;
}

EvoGrid *grid_from (const char *text) {
  g_auto (GStrv) rows = g_strsplit (text, "/", -1);
  g_auto (GStrv) cells = g_strsplit_set (text, "/,", -1);
  EvoGrid *grid = evo_grid_new (g_strv_length (rows), g_strv_length (cells) / g_strv_length (rows));
  for (size_t i = 0; cells[i] != NULL; i++)
    grid->cells[i] = (EvoCell) number_in (cells[i]);
  return grid;
}

char *grid_to_text (const EvoGrid *grid) {
  GString *text = g_string_new (NULL);
  for (size_t i = 0; i < grid->rows * grid->columns; i++) {
    if (i > 0)
      g_string_append_c (text, i % grid->columns == 0 ? '/' : ',');
    g_string_append_printf (text, "%u", grid->cells[i]);
  }
  return g_string_free (text, FALSE);
}

void assert_same_grid (const EvoGrid *actual, const EvoGrid *expected) {
  g_assert_cmpuint (actual->rows, ==, expected->rows);
  g_assert_cmpuint (actual->columns, ==, expected->columns);
  for (size_t i = 0; i < actual->rows * actual->columns; i++)
    if (actual->cells[i] != expected->cells[i])
      g_error ("row %zu, column %zu holds %u, not %u", i / actual->columns, i % actual->columns,
               actual->cells[i], expected->cells[i]);
}

void assert_contains (const char *text, const char *part) {
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” is not in “%s”", part, text != NULL ? text : "");
}

int random_in (int min, int max) {
  return g_test_rand_int_range (min, max + 1);
}

EvoCell random_prime (int max) {
  return (EvoCell) evo_prime_before (random_in (3, max + 1));
}

EvoGrid *random_grid (int rows, int columns, EvoCell modulus) {
  EvoGrid *grid = evo_grid_new (rows, columns);
  for (int i = 0; i < rows * columns; i++)
    grid->cells[i] = (EvoCell) random_in (0, modulus - 1);
  return grid;
}

EvoCell cell_or_zero (const EvoGrid *grid, long row, long column) {
  if (row < 0 || column < 0 || row >= (long) grid->rows || column >= (long) grid->columns)
    return 0;
  return evo_grid_get (grid, row, column);
}

long count_nonzero (const EvoGrid *grid) {
  long count = 0;
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    count += grid->cells[i] != 0;
  return count;
}

gboolean next_combination (EvoCell *cells, size_t count, EvoCell modulus) {
  for (size_t i = 0; i < count; i++) {
    if (++cells[i] < modulus)
      return TRUE;
    cells[i] = 0;
  }
  return FALSE;
}

EvoGrid *slow_click (const EvoGrid *grid, EvoCell modulus) {
  EvoGrid *lights = evo_grid_new (grid->rows + 2, grid->columns + 2);
  for (long r = -1; r <= (long) grid->rows; r++)
    for (long c = -1; c <= (long) grid->columns; c++) {
      const int sum = cell_or_zero (grid, r, c) + cell_or_zero (grid, r - 1, c) +
                      cell_or_zero (grid, r + 1, c) + cell_or_zero (grid, r, c - 1) +
                      cell_or_zero (grid, r, c + 1);
      evo_grid_set (lights, r + 1, c + 1, sum % modulus);
    }
  return lights;
}

EvoGrid *slow_power (EvoGrid *grid, EvoCell modulus, unsigned times) {
  EvoGrid *product = evo_grid_ref (grid);
  for (unsigned round = 0; round < times; round++) {
    g_autoptr (EvoGrid) clicks = product;
    product = slow_click (clicks, modulus);
  }
  return product;
}

EvoGrid *slow_spread (const EvoGrid *grid, size_t apart) {
  EvoGrid *wide = evo_grid_new ((grid->rows - 1) * apart + 1, (grid->columns - 1) * apart + 1);
  for (size_t r = 0; r < grid->rows; r++)
    for (size_t c = 0; c < grid->columns; c++)
      evo_grid_set (wide, r * apart, c * apart, evo_grid_get (grid, r, c));
  return wide;
}

EvoGrid *slow_evolve (EvoGrid *seed, EvoCell p, unsigned steps) {
  if (steps == 0)
    return evo_grid_ref (seed);
  g_autoptr (EvoGrid) last = slow_evolve (seed, p, steps - 1), wide = slow_spread (last, p);
  return slow_power (wide, p, p - 1);
}

void slow_chase_down (EvoGrid *clicks, long from_row, EvoCell modulus) {
  for (long r = from_row + 1; r < (long) clicks->rows; r++)
    for (long c = 0; c < (long) clicks->columns; c++) {
      const int lit = cell_or_zero (clicks, r - 2, c) + cell_or_zero (clicks, r - 1, c - 1) +
                      cell_or_zero (clicks, r - 1, c) + cell_or_zero (clicks, r - 1, c + 1);
      evo_grid_set (clicks, r, c, (4 * modulus - lit) % modulus);
    }
}

EvoGrid *random_quiet_grid (EvoCell p) {
  for (;;) {
    g_autoptr (EvoGrid) grid = random_grid (random_in (1, 7), random_in (1, 5), p);
    slow_chase_down (grid, 0, p);
    if (slow_is_quiet (grid, p) && evo_row_count (grid->cells, grid->columns) > 0)
      return g_steal_pointer (&grid);
  }
}

gboolean slow_is_quiet (const EvoGrid *grid, EvoCell modulus) {
  g_autoptr (EvoGrid) lights = slow_click (grid, modulus);
  for (size_t i = 0; i < grid->rows * grid->columns; i++)
    if (evo_grid_get (lights, i / grid->columns + 1, i % grid->columns + 1) != 0)
      return FALSE;
  return TRUE;
}

gboolean slow_is_quiet_inside (const EvoGrid *window, EvoCell modulus) {
  g_autoptr (EvoGrid) lights = slow_click (window, modulus),
                      inside = evo_grid_cut (lights, 2, 2, window->rows - 2, window->columns - 2);
  return count_nonzero (inside) == 0;
}

EvoGrid *trim_grid (const EvoGrid *grid) {
  size_t top = SIZE_MAX, left = SIZE_MAX, bottom = 0, right = 0;
  for (size_t row = 0; row < grid->rows; row++)
    for (size_t column = 0; column < grid->columns; column++)
      if (evo_grid_get (grid, row, column) != 0) {
        top = MIN (top, row);
        left = MIN (left, column);
        bottom = row;
        right = MAX (right, column);
      }
  g_assert_cmpuint (top, !=, SIZE_MAX);
  return evo_grid_cut (grid, top, left, bottom - top + 1, right - left + 1);
}

gboolean has_zero_line (const EvoGrid *grid) {
  g_autofree EvoCell *used = g_new0 (EvoCell, grid->rows + grid->columns);
  for (size_t r = 0; r < grid->rows; r++)
    for (size_t c = 0; c < grid->columns; c++) {
      used[r] |= evo_grid_get (grid, r, c);
      used[grid->rows + c] |= evo_grid_get (grid, r, c);
    }
  return evo_row_count (used, grid->rows + grid->columns) < grid->rows + grid->columns;
}

EvoGrid *whole_of (const EvoPattern *pattern) {
  return evo_grid_new_from_rect (pattern, evo_pattern_get_bounds (pattern));
}

EvoGrid *window_of (const EvoPattern *pattern, long x, long y, size_t width, size_t height) {
  g_auto (EvoRect) rect = {0};
  evo_rect_set_small (&rect, x, y, width, height);
  return evo_grid_new_from_rect (pattern, &rect);
}

double detail_of (const EvoGrid *grid, EvoCell p) {
  double count = 0;
  for (size_t r = 1; r < grid->rows; r++)
    for (size_t c = 1; c < grid->columns; c++)
      count += evo_grid_get (grid, r - 1, c - 1) * evo_grid_get (grid, r, c) % p !=
               evo_grid_get (grid, r - 1, c) * evo_grid_get (grid, r, c - 1) % p;
  return count / (double) ((grid->rows - 1) * (grid->columns - 1));
}

const char *data_path (const char *name) {
  char *path = g_build_filename (EVO_SOURCE_DIR, "tests", "data", name, NULL);
  g_test_queue_free (path);
  return path;
}

char *read_text (const char *path) {
  g_autoptr (GError) error = NULL;
  char *text = NULL;
  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return text;
}

GBytes *read_sample (const char *folder, const char *name) {
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autoptr (GError) error = NULL;
  char *contents = NULL;
  size_t length = 0;
  g_test_message ("%s", path);
  g_file_get_contents (data_path (path), &contents, &length, &error);
  g_assert_no_error (error);
  return g_bytes_new_take (contents, length);
}

GPtrArray *read_table (const char *name) {
  g_autofree char *text = read_text (data_path (name));
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '#' && **line != '\0')
      g_ptr_array_add (rows, g_strsplit (*line, "\t", -1));
  g_ptr_array_remove_index (rows, 0);
  g_assert_cmpuint (rows->len, >, 0);
  return rows;
}

static char *scratch_folder;

static void remove_tree (const char *path) {
  g_autoptr (GDir) folder =
      g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);
  for (const char *name = NULL; folder != NULL && (name = g_dir_read_name (folder)) != NULL;) {
    g_autofree char *inner = g_build_filename (path, name, NULL);
    remove_tree (inner);
  }
  g_assert_no_errno (remove (path));
}

static void remove_scratch_folder (void *unused) {
  remove_tree (scratch_folder);
  g_clear_pointer (&scratch_folder, g_free);
}

const char *scratch_path (const char *name) {
  if (scratch_folder == NULL) {
    scratch_folder = g_dir_make_tmp ("evolights-XXXXXX", NULL);
    g_test_queue_destroy (remove_scratch_folder, NULL);
  }
  char *path = g_build_filename (scratch_folder, name, NULL);
  g_test_queue_free (path);
  return path;
}

void write_scratch_file (const char *name, const char *text) {
  g_autoptr (GError) error = NULL;
  g_file_set_contents (scratch_path (name), text, -1, &error);
  g_assert_no_error (error);
}

unsigned count_scratch_files (void) {
  g_autoptr (GDir) folder = g_dir_open (scratch_path ("."), 0, NULL);
  unsigned count = 0;
  while (g_dir_read_name (folder) != NULL)
    count++;
  return count;
}

EvoLabel slow_label (const EvoGrid *grid, long origin, long r, long s) {
  const long odd = (r + s) & 1, v = s + odd, other_v = s + 1 - odd;
  return (EvoLabel){
      cell_or_zero (grid, origin + (r - v) / 2, origin + (r + v) / 2),
      cell_or_zero (grid, origin + (r + 1 - other_v) / 2, origin + (r + 1 + other_v) / 2)};
}

/* The matrix is orthogonal, so it acts on the exponents of (a, b) as it does on (i, j). */
EvoProjective slow_move_point (const EvoSymmetry *self, const EvoFq *fq, EvoProjective point) {
  EvoElement moved[2];
  for (size_t r = 0; r < 2; r++) {
    const EvoElement from = self->matrix[r][0] != 0 ? point.x : point.y;
    moved[r] = self->matrix[r][0] + self->matrix[r][1] > 0 ? from : evo_fq_divide (fq, 1, from);
  }
  return (EvoProjective){moved[0], moved[1], 1};
}
