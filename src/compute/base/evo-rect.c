#include "compute/base/evo-rect.h"

void evo_point_clear (EvoPoint *self) {
  fmpz_zero (&self->x);
  fmpz_zero (&self->y);
}

void evo_point_set (EvoPoint *self, const EvoPoint *other) {
  fmpz_set (&self->x, &other->x);
  fmpz_set (&self->y, &other->y);
}

gboolean evo_point_equal (const EvoPoint *self, const EvoPoint *other) {
  return fmpz_equal (&self->x, &other->x) && fmpz_equal (&self->y, &other->y);
}

gboolean evo_point_parse (const char *text, EvoPoint *self, GError **error) {
  g_autofree char *bare = g_strdelimit (g_strdup (text), "()", ' ');
  g_auto (GStrv) parts = g_strsplit (bare, ",", -1);
  if (g_strv_length (parts) != 2)
    return evo_refuse (error, _ ("give x and y with a comma between them, such as 12, -40"));
  return evo_number_parse (g_strstrip (parts[0]), &self->x, error) &&
         evo_number_parse (g_strstrip (parts[1]), &self->y, error);
}

char *evo_point_to_string (const EvoPoint *self) {
  g_autofree char *x = evo_number_to_string (&self->x), *y = evo_number_to_string (&self->y);
  return g_strconcat (x, ",", y, NULL);
}

char *evo_point_describe (const EvoPoint *self) {
  g_autofree char *x = evo_number_abbreviate (&self->x), *y = evo_number_abbreviate (&self->y);
  return g_strdup_printf ("(x, y) = (%s, %s)", x, y);
}

void evo_rect_clear (EvoRect *self) {
  evo_rect_set_small (self, 0, 0, 0, 0);
}

void evo_rect_set (EvoRect *self, const EvoRect *other) {
  fmpz_set (&self->x, &other->x);
  fmpz_set (&self->y, &other->y);
  fmpz_set (&self->width, &other->width);
  fmpz_set (&self->height, &other->height);
}

void evo_rect_set_small (EvoRect *self, slong x, slong y, size_t width, size_t height) {
  fmpz_set_si (&self->x, x);
  fmpz_set_si (&self->y, y);
  fmpz_set_ui (&self->width, width);
  fmpz_set_ui (&self->height, height);
}

void evo_rect_get_corner (const EvoRect *self, EvoPoint *top_left) {
  fmpz_set (&top_left->x, &self->x);
  fmpz_set (&top_left->y, &self->y);
}

gboolean evo_rect_equal (const EvoRect *self, const EvoRect *other) {
  return fmpz_equal (&self->x, &other->x) && fmpz_equal (&self->y, &other->y) &&
         fmpz_equal (&self->width, &other->width) && fmpz_equal (&self->height, &other->height);
}

gboolean evo_rect_is_empty (const EvoRect *self) {
  return fmpz_sgn (&self->width) <= 0 || fmpz_sgn (&self->height) <= 0;
}

static gboolean span_contains (const fmpz *start, const fmpz *length, const fmpz *place) {
  g_auto (fmpz) offset = 0;
  fmpz_sub (&offset, place, start);
  return fmpz_sgn (&offset) >= 0 && fmpz_cmp (&offset, length) < 0;
}

gboolean evo_rect_contains (const EvoRect *self, const EvoPoint *point) {
  return span_contains (&self->x, &self->width, &point->x) &&
         span_contains (&self->y, &self->height, &point->y);
}

void evo_rect_grow (EvoRect *self, unsigned margin) {
  evo_rect_grow_by (self, margin, margin);
}

void evo_rect_grow_by (EvoRect *self, size_t across, size_t down) {
  fmpz_sub_ui (&self->x, &self->x, across);
  fmpz_sub_ui (&self->y, &self->y, down);
  fmpz_add_ui (&self->width, &self->width, 2 * across);
  fmpz_add_ui (&self->height, &self->height, 2 * down);
}

static void intersect_span (fmpz *start, fmpz *length, const fmpz *other_start,
                            const fmpz *other_length) {
  g_auto (fmpz) end = 0, other_end = 0;
  fmpz_add (&end, start, length);
  fmpz_add (&other_end, other_start, other_length);
  if (fmpz_cmp (other_start, start) > 0)
    fmpz_set (start, other_start);
  fmpz_sub (length, fmpz_cmp (&end, &other_end) < 0 ? &end : &other_end, start);
  if (fmpz_sgn (length) < 0)
    fmpz_zero (length);
}

void evo_rect_intersect (EvoRect *self, const EvoRect *other) {
  intersect_span (&self->x, &self->width, &other->x, &other->width);
  intersect_span (&self->y, &self->height, &other->y, &other->height);
}

static void include_span (fmpz *start, fmpz *length, const fmpz *other_start,
                          const fmpz *other_length) {
  g_auto (fmpz) end = 0, other_end = 0;
  fmpz_add (&end, start, length);
  fmpz_add (&other_end, other_start, other_length);
  if (fmpz_cmp (other_start, start) < 0)
    fmpz_set (start, other_start);
  fmpz_sub (length, fmpz_cmp (&end, &other_end) > 0 ? &end : &other_end, start);
}

void evo_rect_include (EvoRect *self, const EvoRect *other) {
  if (evo_rect_is_empty (self)) {
    evo_rect_set (self, other);
  } else if (!evo_rect_is_empty (other)) {
    include_span (&self->x, &self->width, &other->x, &other->width);
    include_span (&self->y, &self->height, &other->y, &other->height);
  }
}

gboolean evo_rect_is_within (const EvoRect *self, uint64_t cells) {
  g_auto (fmpz) area = 0;
  fmpz_mul (&area, &self->width, &self->height);
  return fmpz_cmp_ui (&area, cells) <= 0;
}

void evo_window_clear (EvoWindow *self) {
  fmpz_zero (&self->x);
  fmpz_zero (&self->y);
}

void evo_window_set_part (EvoWindow *self, const EvoWindow *whole, slong left, slong top,
                          size_t width, size_t height) {
  fmpz_add_si (&self->x, &whole->x, left);
  fmpz_add_si (&self->y, &whole->y, top);
  self->width = width;
  self->height = height;
}

void evo_window_set_rect (EvoWindow *self, const EvoRect *rect) {
  g_assert (fmpz_abs_fits_ui (&rect->width) && fmpz_abs_fits_ui (&rect->height));
  fmpz_set (&self->x, &rect->x);
  fmpz_set (&self->y, &rect->y);
  self->width = fmpz_get_ui (&rect->width);
  self->height = fmpz_get_ui (&rect->height);
}

static void span_between (fmpz *start, fmpz *length, const fmpz *one, const fmpz *other) {
  fmpz_sub (length, one, other);
  fmpz_set (start, fmpz_sgn (length) < 0 ? one : other);
  fmpz_abs (length, length);
  fmpz_add_ui (length, length, 1);
}

void evo_rect_set_corners (EvoRect *self, const EvoPoint *one, const EvoPoint *other) {
  span_between (&self->x, &self->width, &one->x, &other->x);
  span_between (&self->y, &self->height, &one->y, &other->y);
}
