#include "app/learn/evo-note-card.h"

struct _EvoNoteCard {
  GtkBox parent;
  GtkLabel *card_collection, *card_title, *card_count, *card_note, *card_task;
  GtkImage *card_tick;
  GtkToggleButton *card_hide;
  GtkProgressBar *card_progress;
  GtkWidget *task_row, *way_row, *card_keep, *card_save, *card_close, *card_present, *card_return,
      *card_back, *card_next;

  EvoDocument *document;
  EvoTour *tour;
  char *closed_words[EVO_PAGE_COUNT]; /* of a scene whose card the user has closed, or NULL */
};

G_DEFINE_FINAL_TYPE (EvoNoteCard, evo_note_card, GTK_TYPE_BOX)

static const EvoScene *scene_of (EvoNoteCard *self) {
  return evo_document_get_scene (self->document, evo_document_get_page (self->document));
}

/* Its title and note as one text. NULL if it has neither. */
static char *join_words (const EvoScene *scene) {
  if (scene->title == NULL && scene->note == NULL)
    return NULL;
  return g_strconcat (scene->title != NULL ? scene->title : "", "\n", scene->note, NULL);
}

/* A label limits the lines of each paragraph alone, so many paragraphs could bury the controls. */
static void show_as_one_paragraph (GtkLabel *label, const char *text) {
  g_autofree char *copy = g_strdup (text);
  evo_ui_show_text (label, copy != NULL ? g_strdelimit (copy, "\r\n", ' ') : NULL);
}

static void show_words (EvoNoteCard *self, const char *title, const char *note) {
  show_as_one_paragraph (self->card_title, title != NULL ? title : _ ("Note"));
  show_as_one_paragraph (self->card_note, note);
}

static void show_task (EvoNoteCard *self, const char *task, gboolean done) {
  gtk_widget_set_visible (self->task_row, task != NULL);
  evo_ui_show_text (self->card_task, task);
  evo_ui_set_css_class (self->task_row, "done", done);
  gtk_image_set_from_icon_name (self->card_tick, done ? "object-select-symbolic" : NULL);
  evo_ui_set_tip (GTK_WIDGET (self->card_tick), done ? _ ("Done") : _ ("Not done yet"));
}

/* On another page, or with the note of a scene outside the tour, it offers only the way back. */
static void show_way (EvoNoteCard *self, const EvoTourPlace *place, gboolean is_elsewhere) {
  const size_t count = place->collection->count;
  const EvoEntry *entry = &place->collection->entries[place->index];
  g_autofree char *counted = g_strdup_printf (_ ("%zu of %zu"), place->index + 1, count),
                  *way_back = g_strdup_printf (_ ("Back to Scene %zu"), place->index + 1);
  const char *next = place->index + 1 < count ? _ ("Next") : _ ("Next Lesson");
  gtk_label_set_text (self->card_count, is_elsewhere ? "" : counted);
  gtk_button_set_label (GTK_BUTTON (self->card_return),
                        is_elsewhere ? way_back : _ ("Restore Scene"));
  gtk_widget_set_visible (self->card_back, !is_elsewhere);
  gtk_widget_set_visible (self->card_next, !is_elsewhere);
  gtk_progress_bar_set_fraction (self->card_progress, (double) (place->index + 1) / (double) count);
  gtk_widget_set_sensitive (self->card_back, evo_tour_can_move (self->tour, -1));
  gtk_button_set_label (GTK_BUTTON (self->card_next),
                        evo_tour_can_move (self->tour, 1) ? next : _ ("Finish"));
  evo_ui_set_css_class (self->card_next, "suggested-action",
                        !place->strayed && (entry->task == NULL || place->done));
}

static gboolean is_visiting (EvoNoteCard *self) {
  const EvoCollection *collection = evo_tour_get_place (self->tour)->collection;
  return collection != NULL && collection->has_guide;
}

static const char *explain_hidden_note (EvoNoteCard *self, gboolean is_its_page) {
  if (is_its_page)
    return _ ("The scene has changed, so its note is hidden.");
  return evo_document_is_lent (self->document, evo_document_get_page (self->document))
             ? _ ("The scene is on another tab. Your work on this one comes back when you leave.")
             : _ ("The scene is on another tab. This one is your own.");
}

/* `entry` is NULL unless its note is on show. A card that only leads back leaves the page as it is.
 */
static void suit_column (EvoNoteCard *self, const EvoEntry *entry, gboolean only_leads_back) {
  GtkWidget *card = GTK_WIDGET (self), *column = gtk_widget_get_ancestor (card, EVO_TYPE_COLUMN);
  const gboolean hides_headline =
      entry != NULL && (gtk_toggle_button_get_active (self->card_hide) ||
                        (entry->headline_waits && !evo_tour_get_place (self->tour)->done));
  evo_ui_set_css_class (card, "aside", only_leads_back);
  evo_ui_set_css_class (self->card_return, "suggested-action", !only_leads_back);
  if (column != NULL)
    evo_column_suit_card (
        EVO_COLUMN (column),
        (EvoCardNeeds){gtk_widget_get_visible (card) && !only_leads_back,
                       entry != NULL ? entry->controls : NULL, hides_headline,
                       entry != NULL &&
                           (entry->controls != NULL || evo_ui_is_switched_on (card, "present"))});
}

void evo_note_card_update (EvoNoteCard *self) {
  const EvoTourPlace *place = evo_tour_get_place (self->tour);
  const gboolean touring = place->collection != NULL;
  const EvoEntry *entry = touring ? &place->collection->entries[place->index] : NULL;
  const EvoScene *scene = scene_of (self);
  g_autofree char *words = join_words (scene);
  const EvoPageId page = evo_document_get_page (self->document);
  const gboolean has_words = words != NULL && g_strcmp0 (words, self->closed_words[page]) != 0;
  const gboolean is_its_page = touring && evo_scene_get_page (entry->scene) == page;
  gtk_widget_set_visible (GTK_WIDGET (self), touring || has_words);
  gtk_widget_set_visible (self->way_row, touring);
  gtk_widget_set_visible (self->card_present, touring);
  gtk_widget_set_visible (GTK_WIDGET (self->card_hide), touring && !place->strayed);
  evo_ui_show_text (self->card_collection, touring ? place->collection->title : NULL);
  suit_column (self, place->strayed ? NULL : entry,
               place->strayed && !is_its_page && words == NULL);
  gtk_widget_set_visible (self->card_keep, evo_document_is_lent (self->document, page));
  gtk_widget_set_visible (self->card_save,
                          place->edited && !evo_ui_is_switched_on (GTK_WIDGET (self), "present"));
  evo_ui_set_tip (self->card_close, is_visiting (self) ? _ ("Leave, and Go Back to Your Own Work")
                                                       : _ ("Close the Card"));
  gtk_widget_set_visible (self->card_return, touring && place->strayed);
  gtk_widget_set_visible (GTK_WIDGET (self->card_progress), !place->strayed);
  show_task (self, touring && !place->strayed ? entry->task : NULL, place->done);
  if (touring)
    show_way (self, place, place->strayed && (words != NULL || !is_its_page));
  else
    gtk_label_set_text (self->card_count, "");
  if (touring && (!place->strayed || words == NULL))
    show_words (self, entry->title,
                place->strayed ? explain_hidden_note (self, is_its_page) : entry->note);
  else
    show_words (self, scene->title, scene->note);
}

/* A scene that is opened again brings its card back. */
static void on_scene_changed (EvoNoteCard *self, EvoPageId page, gboolean reframed) {
  if (reframed)
    g_clear_pointer (&self->closed_words[page], g_free);
  evo_note_card_update (self);
}

static void on_close (EvoNoteCard *self) {
  const EvoPageId page = evo_document_get_page (self->document);
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  const gboolean was_visiting = is_visiting (self);
  g_free (self->closed_words[page]);
  self->closed_words[page] = join_words (scene_of (self));
  if (evo_tour_stop (self->tour, FALSE))
    evo_ui_notify (window, _ ("Back to your own work. What you changed is under Learn › Recent"));
  else if (was_visiting)
    evo_ui_notify (window, _ ("Back to your own work"));
}

static void on_keep (EvoNoteCard *self) {
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (self)));
  evo_tour_stop (self->tour, TRUE);
  evo_ui_notify (window, _ ("This scene is now yours. Your earlier work is under Learn › Recent"));
}

/* Turning to another page moves the focus, so it is given back to the button that had it. */
static void move (EvoNoteCard *self, GtkWidget *button, int direction) {
  const gboolean had_focus = gtk_widget_is_focus (button);
  evo_tour_move (self->tour, direction);
  if (had_focus)
    gtk_widget_grab_focus (gtk_widget_is_sensitive (button) ? button : self->card_next);
}

static void on_back (EvoNoteCard *self, GtkWidget *button) {
  move (self, button, -1);
}

static void on_next (EvoNoteCard *self, GtkWidget *button) {
  if (evo_tour_can_move (self->tour, 1))
    move (self, button, 1);
  else
    on_close (self);
}

/* A handler and not an "action-name": GTK 4.8 mishandles a focused button that has one when the
 * card moves to another page. */
static void on_present (GtkWidget *self) {
  gtk_widget_activate_action (self, "win.present", NULL);
}

static void on_save (GtkWidget *self) {
  gtk_widget_activate_action (self, "learn.save-scene", NULL);
}

static void on_return (EvoNoteCard *self) {
  const EvoTourPlace *place = evo_tour_get_place (self->tour);
  evo_tour_open (self->tour, place->collection, place->index);
}

GtkWidget *evo_note_card_new (EvoDocument *document, EvoTour *tour) {
  EvoNoteCard *self = g_object_new (EVO_TYPE_NOTE_CARD, NULL);
  self->document = g_object_ref (document);
  self->tour = g_object_ref (tour);
  g_signal_connect_object (document, "changed", G_CALLBACK (on_scene_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (tour, "changed", G_CALLBACK (evo_note_card_update), self,
                           G_CONNECT_SWAPPED);
  evo_note_card_update (self);
  return GTK_WIDGET (self);
}

void evo_note_card_show_on (EvoNoteCard *self, EvoPage *page) {
  evo_page_take_card (page, GTK_WIDGET (self), self->way_row);
  evo_note_card_update (self);
}

static void evo_note_card_finalize (GObject *object) {
  EvoNoteCard *self = EVO_NOTE_CARD (object);
  for (size_t page = 0; page < EVO_PAGE_COUNT; page++)
    g_free (self->closed_words[page]);
  g_object_unref (self->tour);
  g_object_unref (self->document);
  G_OBJECT_CLASS (evo_note_card_parent_class)->finalize (object);
}

static void evo_note_card_class_init (EvoNoteCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_note_card_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, EVO_RESOURCE ("learn/note-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_collection);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_hide);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_title);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_count);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_note);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_task);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_tick);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_progress);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, task_row);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, way_row);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_keep);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_close);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_present);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_return);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_back);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_next);
  gtk_widget_class_bind_template_child (widget_class, EvoNoteCard, card_save);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, evo_note_card_update);
  gtk_widget_class_bind_template_callback (widget_class, on_close);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_next);
  gtk_widget_class_bind_template_callback (widget_class, on_return);
  gtk_widget_class_bind_template_callback (widget_class, on_present);
}

static void evo_note_card_init (EvoNoteCard *self) {
  gtk_widget_init_template (GTK_WIDGET (self));
}
