/* Well-known formats that we do not read. GIO names the binary ones. Those that start as text are
 * listed here: a banner looks like a comment or a title, and the numbers below it would then pass
 * for cells or edges. */
#include "io/file/evo-input.h"
#include "io/reading/evo-binary.h"

#define SNIFFED_BYTES 8192

/* Each pattern must match from the first byte. */
static struct {
  EvoTextShape shape;
  const char *name;
} formats[] = {
    {{.pattern = "%PDF-"}, N_ ("a PDF document")},
    {{.pattern = "%!PS"}, N_ ("a PostScript document")},
    {{.pattern = "\\{\\\\rtf"}, N_ ("an RTF document")},
    {{.pattern = "MATLAB \\d\\.\\d MAT-file"}, N_ ("a MATLAB .mat file")},
    {{.pattern = "%%?MatrixMarket"}, N_ ("a Matrix Market file")},
    {{.pattern = "(#[^\\n]*\\n)+# (type: sparse|ndims:)"},
     N_ ("a sparse or many-dimensional Octave matrix")},
    {{.pattern = "\\[M2\\]"}, N_ ("a Golly macrocell file")},
    {{.pattern = "([^\\n]*\\n)?```\\w*\\r?\\n."}, N_ ("a block of Markdown, with its ``` lines")},
    {{.pattern = "#MCell"}, N_ ("an MCell pattern")},
    {{.pattern = "P7\\s.*ENDHDR"}, N_ ("a Netpbm PAM image")},
    {{.pattern = "/\\* XPM|#define \\w*width "}, N_ ("an XPM or XBM image")},
    {{.pattern = "GIMP Palette"}, N_ ("a GIMP palette")},
    {{.pattern = "\\[Evolights\\]"}, N_ ("an Evolights scene")},
    {{.pattern = "(<.*)?<graphml"}, N_ ("a GraphML file")},
    {{.pattern = "(<.*)?<gexf"}, N_ ("a GEXF file")},
    {{.pattern = "(<.*)?<svg"}, N_ ("an SVG drawing")},
    {{.pattern = "(?i)<(\\?xml|!doctype|html|table)"}, N_ ("an XML or HTML document")},
    {{.pattern = "((Creator|Version|#)[^\\n]*\\n)*graph\\s*\\[\\s*[a-z]"}, N_ ("a GML file")},
    {{.pattern = "(?i)((%|\\*network)[^\\n]*\\n)*\\*vertices"}, N_ ("a Pajek file")},
    {{.pattern = "(c[^\\n]*\\n)*p \\w+ \\d+ \\d+\\s+[ace] "}, N_ ("a DIMACS file")},
    {{.pattern = "(#[^\\n]*\\n)*LEDA\\.GRAPH"}, N_ ("a LEDA file")},
    {{.pattern = "\\{.*\"nodes\"\\s*:"}, N_ ("a graph in JSON")},
};

/* Such as "it is a PDF document", or NULL. */
static char *describe_format (const uint8_t *start, size_t length) {
  /* None of the formats starts with a digit, as most grids do. */
  for (size_t i = 0; i < G_N_ELEMENTS (formats) && !g_ascii_isdigit (*start); i++)
    if (evo_text_has_shape ((EvoText){(const char *) start, (const char *) start + length},
                            &formats[i].shape))
      return g_strdup_printf (_ ("it is %s"), _ (formats[i].name));
  if (!evo_input_is_binary (start, length))
    return NULL;
  g_autofree char *type = g_content_type_guess (NULL, start, length, NULL);
  if (g_content_type_is_unknown (type))
    return NULL;
  g_autofree char *name = g_content_type_get_description (type);
  if (g_content_type_is_mime_type (type, "application/zip"))
    return g_strdup_printf (_ ("it is not text (%s, such as .xlsx, .ods or .npz)"), name);
  return g_strdup_printf (_ ("it is not text (%s)"), name);
}

gboolean evo_foreign_check (EvoBlob blob, EvoWanted wanted, GError **error) {
  g_autofree char *format =
      blob.length > 0 ? describe_format (blob.bytes, MIN (blob.length, SNIFFED_BYTES)) : NULL;
  return format == NULL ||
         evo_refuse (
             error,
             wanted == EVO_WANT_GRID
                 ? _ ("%s, and no grid is read from that; give plain text, CSV, .npy or PNG")
                 : _ ("%s, and no graph is read from that; give an edge list, graph6 or DOT"),
             format);
}
