/* Places on the infinite grid. x runs right and y runs down. A zeroed value is valid. */
#pragma once

#include "compute/base/evo-number.h"

typedef struct {
  fmpz x, y;
} EvoPoint;

/* A rectangle of any size. (x, y) is its top left cell. */
typedef struct {
  fmpz x, y, width, height;
} EvoRect;

/* A rectangle that is small enough to hold in memory, anywhere on the grid. */
typedef struct {
  fmpz x, y;
  size_t width, height;
} EvoWindow;

void evo_point_clear (EvoPoint *self);
void evo_point_set (EvoPoint *self, const EvoPoint *other);
gboolean evo_point_equal (const EvoPoint *self, const EvoPoint *other);

/* Reads "12, -40" or "(3^40-7, 0)". */
gboolean evo_point_parse (const char *text, EvoPoint *self, GError **error);

/* "12,-40", with every digit. */
char *evo_point_to_string (const EvoPoint *self);

/* "(x, y) = (12, −40)", with long numbers shortened. */
char *evo_point_describe (const EvoPoint *self);

void evo_rect_clear (EvoRect *self);
void evo_rect_set (EvoRect *self, const EvoRect *other);
void evo_rect_set_small (EvoRect *self, slong x, slong y, size_t width, size_t height);
/* The smallest rectangle that holds both cells. */
void evo_rect_set_corners (EvoRect *self, const EvoPoint *one, const EvoPoint *other);
void evo_rect_get_corner (const EvoRect *self, EvoPoint *top_left);
gboolean evo_rect_equal (const EvoRect *self, const EvoRect *other);
gboolean evo_rect_is_empty (const EvoRect *self);
gboolean evo_rect_contains (const EvoRect *self, const EvoPoint *point);
void evo_rect_grow (EvoRect *self, unsigned margin);
void evo_rect_grow_by (EvoRect *self, size_t across, size_t down); /* on each side */
void evo_rect_intersect (EvoRect *self, const EvoRect *other);

/* Grows `self` to hold `other` too. Either may be empty. */
void evo_rect_include (EvoRect *self, const EvoRect *other);

/* Whether the rectangle's area is at most `cells`. */
gboolean evo_rect_is_within (const EvoRect *self, uint64_t cells);

void evo_window_clear (EvoWindow *self);

/* The part of `whole` that starts `left` columns and `top` rows in; either may be negative. */
void evo_window_set_part (EvoWindow *self, const EvoWindow *whole, slong left, slong top,
                          size_t width, size_t height);

/* The sides of the rectangle must fit a machine word. */
void evo_window_set_rect (EvoWindow *self, const EvoRect *rect);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoPoint, evo_point_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoRect, evo_rect_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (EvoWindow, evo_window_clear)
