#include "render/colour/evo-colour.h"

#include <math.h>

double evo_channel_to_linear (uint8_t channel) {
  const double c = channel / 255.0;
  return c <= 0.04045 ? c / 12.92 : pow ((c + 0.055) / 1.055, 2.4);
}

uint8_t evo_channel_from_linear (double light) {
  const double c = light <= 0.0031308 ? 12.92 * light : 1.055 * pow (light, 1 / 2.4) - 0.055;
  return (uint8_t) llround (255 * CLAMP (c, 0, 1));
}

EvoOklab evo_colour_to_oklab (EvoColour colour) {
  const double r = evo_channel_to_linear (evo_colour_red (colour)),
               g = evo_channel_to_linear (evo_colour_green (colour)),
               b = evo_channel_to_linear (evo_colour_blue (colour));
  const double l = cbrt (0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
  const double m = cbrt (0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
  const double s = cbrt (0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
  return (EvoOklab){0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
                    1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
                    0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

static double cube (double x) {
  return x * x * x;
}

EvoColour evo_colour_from_oklab (EvoOklab lab) {
  const double l = cube (lab.lightness + 0.3963377774 * lab.a + 0.2158037573 * lab.b);
  const double m = cube (lab.lightness - 0.1055613458 * lab.a - 0.0638541728 * lab.b);
  const double s = cube (lab.lightness - 0.0894841775 * lab.a - 1.2914855480 * lab.b);
  return evo_colour_from_rgb (
      evo_channel_from_linear (4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
      evo_channel_from_linear (-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
      evo_channel_from_linear (-0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s));
}

double evo_oklab_distance (EvoOklab one, EvoOklab other) {
  return hypot (one.lightness - other.lightness, hypot (one.a - other.a, one.b - other.b));
}

gboolean evo_colour_is_dark (EvoColour colour) {
  const int luma = 299 * evo_colour_red (colour) + 587 * evo_colour_green (colour) +
                   114 * evo_colour_blue (colour);
  return luma <= 135000;
}

EvoColour evo_colour_ink (EvoColour background) {
  return evo_colour_is_dark (background) ? 0xffffffff : 0xff16161d;
}
