/* Prints the seconds that C takes for a 4K window of step 1000, from the options to a new array. */
#include "library/evolights.h"

#include <glib.h>

int main (int argc, char **argv) {
  enum { WIDTH = 3840, HEIGHT = 2160 };
  for (int run = 0; run < 15; run++) {
    const gint64 start = g_get_monotonic_time ();
    EvolightsCall *call = evolights_call_new ();
    EvolightsPattern *pattern = NULL;
    g_autofree uint16_t *cells = g_new (uint16_t, (size_t) WIDTH * HEIGHT);
    evolights_pattern_new (call, (const char *[]){"-p", argv[1], "-n", "1000", NULL}, &pattern);
    if (evolights_pattern_get_cells (call, pattern, argv[2], "0", WIDTH, HEIGHT, cells) !=
        EVOLIGHTS_DONE)
      g_error ("%s", evolights_call_get_message (call));
    evolights_pattern_free (pattern);
    evolights_call_free (call);
    g_print ("%f\n", (double) (g_get_monotonic_time () - start) / G_USEC_PER_SEC);
  }
  return 0;
}
