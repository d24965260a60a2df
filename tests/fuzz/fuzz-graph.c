/* Every form of graph. What is read survives being written and read again. */
#include "fuzz.h"
#include "io/graph/evo-graph-reader.h"
#include "io/graph/evo-graph6.h"
#include "io/reading/evo-binary.h"

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size) {
  if (evo_is_other_image ((EvoBlob){data, size}))
    return 0; /* GdkPixbuf parses those */
  GError *error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (data, size);
  const EvoReadHints hints = hints_for (size);
  g_autofree char *note = NULL;
  g_autoptr (EvoGraph) graph = evo_graph_read_bytes (bytes, &hints, NULL, &note, &error);
  check_note (note, graph != NULL);
  if (!succeeded (graph != NULL, &error))
    return 0;
  g_autofree char *written = evo_graph6_write (graph);
  g_autoptr (EvoGraph) again = evo_graph6_read (written, &error);
  g_assert_no_error (error);
  g_autofree char *rewritten = evo_graph6_write (again);
  g_assert_cmpstr (rewritten, ==, written);
  return 0;
}
