/* A JSON object or Python dictionary with a grid among its fields, such as a game's level. */
#include "io/grid/text/evo-forms.h"

/* Takes off a key, in quotes or bare, and its colon. */
static gboolean take_key (EvoText *text, EvoText *key) {
  EvoText rest = *text;
  const char *quote = evo_text_accept (&rest, "\"") ? "\"" : "'";
  const gboolean quoted = *quote == '"' || evo_text_accept (&rest, quote);
  evo_text_accept (&rest, "");
  *key = (EvoText){rest.start, rest.start};
  while (key->end < rest.end &&
         (quoted ? *key->end != *quote : g_ascii_isalnum (*key->end) || *key->end == '_'))
    key->end++;
  rest.start = key->end;
  if (evo_text_is_empty (*key) || (quoted && !evo_text_accept (&rest, quote)) ||
      !evo_text_accept (&rest, ":"))
    return FALSE;
  *text = rest;
  return TRUE;
}

static gboolean opens_object (EvoText text) {
  evo_text_accept (&text, "[");
  return evo_text_accept (&text, "{") && take_key (&text, &(EvoText){0});
}

static EvoText skip_comments (EvoText text) {
  text.start = evo_text_first_line (text).start;
  while (evo_text_accept (&text, "//"))
    evo_text_next_line (&text, &(EvoText){0});
  return text;
}

gboolean evo_is_object (EvoText text) {
  return opens_object (skip_comments (text));
}

/* Takes off one character, or a whole string. */
static char take_token (EvoText *text) {
  const char first = *text->start++;
  while ((first == '"' || first == '\'') && text->start < text->end) {
    const char c = *text->start++;
    if (c == first)
      break;
    text->start += c == '\\' && text->start < text->end;
  }
  return first;
}

typedef struct {
  EvoText key, list;
  gboolean is_nested;
} Field;

typedef struct {
  size_t counts[2]; /* of flat lists, and of nested ones */
  Field first[2][EVO_MAX_CHOICES], last[2];
} Survey;

/* Takes off the list that `text` starts with. */
static gboolean take_list (const EvoReading *self, EvoText *text, Field *field) {
  field->list.start = text->start;
  size_t depth = 0;
  do {
    const char c = take_token (text);
    depth = depth + (c == '[') - (c == ']');
    field->is_nested |= depth > 1;
    if (c == ']' && !evo_reading_may_go_on (self))
      return FALSE;
  } while (depth > 0 && !evo_text_is_empty (*text));
  field->list.end = text->start;
  return TRUE;
}

static gboolean survey_lists (const EvoReading *self, Survey *survey) {
  EvoText rest = skip_comments (self->text);
  while (!evo_text_is_empty (rest)) {
    const char c = take_token (&rest);
    Field field = {0};
    if ((c != '{' && c != ',') || !take_key (&rest, &field.key))
      continue;
    if (!evo_reading_may_go_on (self))
      return FALSE;
    evo_text_accept (&rest, "");
    if (evo_text_is_empty (rest) || *rest.start != '[' || opens_object (rest))
      continue;
    if (!take_list (self, &rest, &field))
      return FALSE;
    if (!evo_text_has_only (field.list, "[] \t\n")) {
      const size_t index = survey->counts[field.is_nested]++;
      if (index < EVO_MAX_CHOICES)
        survey->first[field.is_nested][index] = field;
      survey->last[field.is_nested] = field;
    }
  }
  return TRUE;
}

static void refuse_several (const EvoReading *self, const Survey *survey, gboolean nested) {
  if (!nested)
    evo_reading_add_form (self, EVO_GRID_FORM_LIST, _ ("Each list is a row"));
  for (size_t i = 0; i < MIN (survey->counts[nested], EVO_MAX_CHOICES); i++) {
    const EvoText key = survey->first[nested][i].key;
    g_autofree char *name = evo_excerpt (key.start, (gssize) evo_text_length (key));
    evo_reading_add_alternative (self, _ ("The field “%s” is the grid"), name)->object_list = i + 1;
  }
  evo_reading_refuse_text (
      self, survey->last[nested].key,
      _ ("the grid is ambiguous: “%s” is not the only list that may hold it; keep just one"));
  evo_reading_advise (self, _ ("give --read list if each list is a row"));
}

/* The grid is the only list of lists, or else the only list. */
EvoGrid *evo_read_object (EvoReading *self) {
  Survey survey = {0};
  if (!survey_lists (self, &survey))
    return NULL;
  const gboolean nested = survey.counts[1] > 0;
  const Field *field = &survey.last[nested];
  if (survey.counts[nested] == 0) {
    evo_reading_refuse (self, evo_text_first_line (self->text).start,
                        _ ("no field of this object is a list; write the grid as a list of rows"));
    return NULL;
  }
  if (self->hints->object_list > 0)
    return evo_read_lists (self, survey.first[nested][self->hints->object_list - 1].list);
  if (survey.counts[nested] > 1) {
    refuse_several (self, &survey, nested);
    return NULL;
  }
  g_autofree char *key = evo_excerpt (field->key.start, (gssize) evo_text_length (field->key));
  evo_reading_note (self, _ ("the field “%s” taken as the grid"), key);
  return evo_read_lists (self, field->list);
}
