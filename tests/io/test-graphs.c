/* Graphviz's language, against Graphviz itself; and the names and columns of edge lists. */
#include "io/graph/evo-graph-reader.h"
#include "support/program.h"

#include <string.h>

#define PROGRAMS 300
#define PICK(...) pick ((const char *const[]){__VA_ARGS__, NULL})

static const char *pick (const char *const *choices) {
  return choices[random_in (0, (int) g_strv_length ((char **) choices) - 1)];
}

static EvoGraph *read_graph (const char *text, GError **error) {
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  return evo_graph_read_bytes (bytes, NULL, NULL, NULL, error);
}

/* Such as "a:b,c b:a c:a", in the order of the vertices. */
static char *list_neighbours (const char *text) {
  g_autoptr (GError) error = NULL;
  g_autoptr (EvoGraph) graph = read_graph (text, &error);
  g_assert_no_error (error);
  GString *list = g_string_new (NULL);
  for (size_t one = 0; one < graph->count; one++) {
    g_string_append_printf (list, "%s%s:", one > 0 ? " " : "", graph->names[one]);
    const size_t first = evo_graph_next_neighbour (graph, one, 0);
    EVO_FOR_NEIGHBOURS (other, graph, one)
      g_string_append_printf (list, "%s%s", other > first ? "," : "", graph->names[other]);
  }
  return g_string_free (list, FALSE);
}

static void assert_all_read (const char *const cases[][2], size_t count) {
  for (size_t i = 0; i < count; i++) {
    g_autofree char *list = list_neighbours (cases[i][0]);
    g_assert_cmpstr (list, ==, cases[i][1]);
  }
}

static void add_token (GString *out, const char *token) {
  g_string_append (out, token);
  g_string_append (out,
                   PICK (" ", " ", " ", "\n", "\t", " /* } -- */ ", " // a -- \"\n", "\n# {\n"));
}

static void add_vertex (GString *out) {
  add_token (out, PICK ("a", "b", "c", "d", "e", "f", "g", "A", "_x1", "été", "1", "-2", ".5", "3.",
                        "\"a\"", "\"ab\"", "ab", "\"a\" + \"b\"", "\"a\\\nb\"", "\"a b\"",
                        "\"a\nb\"", "\"a\\nb\"", "\"say \\\"a\\\"\"", "\"a\\\\\"", "\"node\"",
                        "nodes", "\"}\"", "\"a -- b\"", "\"/*\"", "<<b>h</b>>", "\"\""));
  if (random_in (0, 7) == 0)
    add_token (out, PICK (":n", ":port:sw", ": \"a\""));
}

static void add_statements (GString *out, const char *joint, int depth);

static void add_end (GString *out, const char *joint, int depth) {
  if (depth > 0 && random_in (0, 2) == 0) {
    add_token (out,
               PICK ("{", "{", "subgraph {", "subgraph s {", "SubGraph \"s\"{", "subgraph t {"));
    add_statements (out, joint, depth - 1);
    add_token (out, "}");
    return;
  }
  for (add_vertex (out); random_in (0, 3) == 0; add_vertex (out))
    add_token (out, ",");
}

static void add_statements (GString *out, const char *joint, int depth) {
  for (int count = random_in (0, 4); count > 0; count--) {
    if (random_in (0, 5) == 0) {
      add_token (out, PICK ("rank = same", "label=\"a -- b\"", "node [shape=box]", "EDGE []",
                            "graph [label=<<i>]</i>>][nodesep=.5]"));
    } else {
      for (add_end (out, joint, depth); random_in (0, 1) == 0; add_end (out, joint, depth))
        add_token (out, joint);
      add_token (out, PICK ("", "", "", "[label=\"]\", weight=2; len=1.5]", "[a=b c=d] []"));
    }
    add_token (out, PICK ("", ";"));
  }
}

static char *random_program (void) {
  GString *out = g_string_new (NULL);
  const gboolean directed = random_in (0, 1);
  add_token (out, PICK ("", "strict"));
  add_token (out, directed ? PICK ("digraph", "DiGraph") : "graph");
  add_token (out, PICK ("{", "G {", "\"my graph\" {"));
  add_token (out, "first;"); /* so that there is a vertex, and they are not sorted as numbers */
  for (int i = 0; i < 2; i++)
    add_statements (out, directed ? "->" : "--", 2);
  add_token (out, "}");
  return g_string_free (out, FALSE);
}

/* Prints each graph as list_neighbours() does, and then a bar. */
#define GVPR_PROGRAM                                                                               \
  "BEG_G { node_t one, other; string gap, comma; gap = \"\";"                                      \
  "  for (one = fstnode ($G); one; one = nxtnode (one)) {"                                         \
  "    printf (\"%s%s:\", gap, one.name); gap = \" \"; comma = \"\";"                              \
  "    for (other = fstnode ($G); other; other = nxtnode (other))"                                 \
  "      if (one != other && isEdge (one, other, \"\")) {"                                         \
  "        printf (\"%s%s\", comma, other.name); comma = \",\"; } }"                               \
  "  printf (\"|\"); }"

static void test_against_graphviz (void) {
  g_auto (GStrv) programs = g_new0 (char *, PROGRAMS + 1);
  for (int i = 0; i < PROGRAMS; i++)
    programs[i] = random_program ();
  g_autofree char *all = g_strjoinv ("\n", programs);
  write_scratch_file ("all.dot", all);
  g_auto (GStrv) answers = g_strsplit (output_of ("gvpr '%s' all.dot", GVPR_PROGRAM), "|", -1);
  g_assert_cmpuint (g_strv_length (answers), ==, PROGRAMS + 1);
  for (int i = 0; i < PROGRAMS; i++) {
    g_autofree char *list = list_neighbours (programs[i]);
    if (!g_str_equal (list, answers[i]))
      g_test_message ("%s", programs[i]);
    g_assert_cmpstr (list, ==, answers[i]);
  }
}

static void test_groups (void) {
  static const char *const cases[][2] = {
      {"graph{a--subgraph{b c}}", "a:b,c b:a c:a"},
      {"digraph { {a b} -> {c -> d} }", "a:c,d b:c,d c:d d:"},
      {"graph { subgraph s {a} subgraph s {b} -- c }", "a:c b:c c:a,b"},
      {"graph { { subgraph s {a} } subgraph s {b} -- c }", "a: b:c c:b"},
      {"graph{1--2--10;-1}", "1:2 2:1,10 10:2 -1:"},
  };
  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void test_refusals (void) {
  static const char *const cases[][2] = {
      {"graph {\n a -- 2b }", "line 2: in DOT, “2b” is a name only if it is in quotes"},
      {"graph { v.1 -- v.2 }", "“v.1” is a name only"},
      {"graph { a -- node }", "“node” is a name only"},
      {"graph { a -- }", "cannot read “}”"},
      {"graph { a, -- b }", "cannot read “-- b }”"},
      {"graph { a -- \"b }", "cannot read"},
      {"graph { a -- subgraph s }", "cannot read"},
      {"graph { a [label=\"b] }", "incomplete"},
      {"graph { a -- { b }", "incomplete"},
      {"graph { a }\ngraph { b }", "line 2: a second graph"},
  };
  for (size_t i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GError) error = NULL;
    g_assert_null (read_graph (cases[i][0], &error));
    assert_contains (error->message, cases[i][1]);
  }
  g_autoptr (GError) error = NULL;
  g_autofree char *braces = g_strnfill (1000000, '{'), *deep = g_strconcat ("graph", braces, NULL);
  g_assert_null (read_graph (deep, &error));
  assert_contains (error->message, "nested");
}

static void test_names (void) {
  static const char *const cases[][2] = {
      {"Zo\u00e9 a\nZoe\u0301 b\n", "Zo\u00e9:a,b a:Zo\u00e9 b:Zo\u00e9"},
      {"Zoe\u0301 -> a\nZo\u00e9 -> b\n", "Zo\u00e9:a,b a: b:"},
      {"graph { Zo\u00e9 -- a; \"Zoe\u0301\" -- b }", "Zo\u00e9:a,b a:Zo\u00e9 b:Zo\u00e9"},
      {"\"x\r\ny\",a\r\nb,\"x\r\ny\"\r\n", "x\ny:a,b a:x\ny b:x\ny"},
      {"source,target,weight\n\"x\n\ny\",\"a\nb\",2\n", "x\n\ny:a\nb a\nb:x\n\ny"},
      {"\"x\ny\" -> a # remark\na -> b\n", "x\ny:a a:b b:"},
      {"\"C#\",\"5%\" # a \"remark\n\"5%\",C\n", "C#:5% 5%:C#,C C:5%"},
      {"O'Neil,b\nb,d'\u00c9on\n", "O'Neil:b b:O'Neil,d'\u00c9on d'\u00c9on:b"},
      {"[('a', 'b'), ('b', \"O'Neil\")]", "a:b b:a,O'Neil O'Neil:b"},
      {"\"a \"\"x\"\"\",b\n", "a \"x\":b b:a \"x\""},
      {"source,target,weight\n\"a \"\"x\"\"\",b,1\n", "a \"x\":b b:a \"x\""},
  };
  assert_all_read (cases, G_N_ELEMENTS (cases));
}

static void test_columns_in_any_order (void) {
  static const char *const cases[][2] = {
      {"Source,Target,Type\na,b,Directed\n", "a:b b:"},
      {"Target,Source,Type\na,b,Directed\n", "a: b:a"},
      {"source,weight,target\na,7,b\nb,7,c\n", "a:b b:a,c c:b"},
      {",target,type,source\n0,2,Directed,1\n1,3,Undirected,2\n", "1:2 2:3 3:2"},
  };
  assert_all_read (cases, G_N_ELEMENTS (cases));
}

int main (int argc, char **argv) {
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/graphs/dot/against-graphviz", test_against_graphviz);
  g_test_add_func ("/graphs/dot/groups", test_groups);
  g_test_add_func ("/graphs/dot/refusals", test_refusals);
  g_test_add_func ("/graphs/names", test_names);
  g_test_add_func ("/graphs/columns-in-any-order", test_columns_in_any_order);
  return g_test_run ();
}
