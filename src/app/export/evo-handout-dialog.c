#include "app/export/evo-handout-dialog.h"

#include "app/base/evo-busy-bar.h"
#include "app/base/evo-dialogs.h"
#include "app/base/evo-save-as.h"
#include "app/export/evo-printing.h"
#include "render/colour/evo-draw.h"
#include "scene/handout/evo-handout.h"
#include "scene/handout/evo-web-page.h"
#include "scene/text/evo-page-scenes.h"

#define WIDTH 560
#define HEIGHT 560

struct _EvoHandoutDialog {
  AdwWindow parent;
  GtkToggleButton *as_worksheet, *as_slides;
  GtkLabel *explanation, *problem;
  AdwPreferencesGroup *words;
  GtkEditable *own_title, *own_note;
  GtkWidget *body, *print, *save;
  EvoBusyBar *busy;

  EvoSceneList list;
  GPtrArray *tags; /* of GtkLabel, for each scene */
  gboolean *suits; /* for each scene, whether a web page plays it, or a worksheet has room for it */
  EvoWorker *checker, *writer;
};

G_DEFINE_FINAL_TYPE (EvoHandoutDialog, evo_handout_dialog, ADW_TYPE_WINDOW)

typedef struct {
  EvoHandout handout;
  GError *error;
  gboolean *suits;  /* what a check found */
  GError *left_out; /* and why the first scene that has no worksheet has none */
  char *path;       /* to save to */
  EvoPrinting *printing;
  unsigned index; /* of the page to print */
  cairo_surface_t *page;
} Task;

static void task_free (void *data) {
  Task *task = data;
  if (task->printing != NULL)
    evo_printing_finish (task->printing, NULL);
  evo_scene_list_clear (&task->handout.list);
  g_clear_error (&task->error);
  g_clear_error (&task->left_out);
  g_free (task->suits);
  g_free (task->path);
  g_clear_pointer (&task->page, cairo_surface_destroy);
  g_free (task);
}

static EvoHandoutForm get_form (EvoHandoutDialog *self) {
  if (gtk_toggle_button_get_active (self->as_worksheet))
    return EVO_HANDOUT_WORKSHEET;
  return gtk_toggle_button_get_active (self->as_slides) ? EVO_HANDOUT_SLIDES : EVO_HANDOUT_WEB_PAGE;
}

static void take_words (char **words, GtkEditable *entry, GError **error) {
  const char *text = gtk_editable_get_text (entry);
  g_free (*words);
  *words = *text != '\0' ? g_strdup (text) : NULL;
  if (strlen (text) > EVO_MAX_CAPTION_BYTES && *error == NULL)
    evo_refuse (error, _ ("a title or a note may have up to %d bytes"), EVO_MAX_CAPTION_BYTES);
}

/* NULL for a single scene that is in no collection. */
static const char *name_collection (const EvoSceneList *list) {
  return list->title == NULL && list->scenes->len > 1 ? _ ("My Scenes") : list->title;
}

static Task *new_task (EvoHandoutDialog *self, gboolean is_check) {
  Task *task = g_new0 (Task, 1);
  task->handout = (EvoHandout){get_form (self), .list.title = g_strdup (self->list.title)};
  for (guint i = 0; i < self->list.scenes->len; i++) {
    g_autoptr (EvoScene) scene = evo_scene_copy (self->list.scenes->pdata[i]);
    if (gtk_widget_get_visible (GTK_WIDGET (self->own_title))) {
      take_words (&scene->title, self->own_title, &task->error);
      take_words (&scene->note, self->own_note, &task->error);
    }
    if (is_check || task->handout.form != EVO_HANDOUT_WORKSHEET || self->suits[i])
      evo_scene_list_add (&task->handout.list, scene);
  }
  if (task->handout.form == EVO_HANDOUT_WORKSHEET) {
    GtkPaperSize *usual = gtk_paper_size_new (NULL);
    task->handout.paper = (EvoPaper){gtk_paper_size_get_width (usual, GTK_UNIT_INCH),
                                     gtk_paper_size_get_height (usual, GTK_UNIT_INCH)};
    gtk_paper_size_free (usual);
  }
  return task;
}

static void offer_buttons (EvoHandoutDialog *self, gboolean possible) {
  gtk_widget_set_sensitive (self->save, possible);
  gtk_widget_set_sensitive (self->print, possible);
}

/* A worksheet is small, so each is tried at once. They are refused only if none can be made. */
static void check (void *data, EvoProgress *progress) {
  Task *task = data;
  const GPtrArray *scenes = task->handout.list.scenes;
  gboolean has_any = task->handout.form != EVO_HANDOUT_WORKSHEET;
  task->suits = g_new0 (gboolean, scenes->len);
  for (guint i = 0; i < scenes->len && task->handout.form != EVO_HANDOUT_SLIDES; i++) {
    g_autoptr (GError) refusal = NULL;
    g_autoptr (cairo_surface_t) page =
        task->handout.form == EVO_HANDOUT_WORKSHEET
            ? evo_handout_record_page (&task->handout, i, progress, &refusal)
            : NULL;
    task->suits[i] = page != NULL || (refusal == NULL && evo_web_page_plays (scenes->pdata[i]));
    has_any |= task->suits[i];
    if (task->left_out == NULL)
      task->left_out = g_steal_pointer (&refusal);
  }
  if (!has_any && task->error == NULL)
    task->error = g_steal_pointer (&task->left_out);
}

static void on_checked (void *data, void *owner) {
  static const char *const tags[][2] = {[EVO_HANDOUT_WEB_PAGE] = {N_ ("Picture"), N_ ("Live")},
                                        [EVO_HANDOUT_WORKSHEET] = {N_ ("Scene Left Out")},
                                        [EVO_HANDOUT_SLIDES] = {NULL}};
  Task *task = data;
  EvoHandoutDialog *self = owner;
  g_free (self->suits);
  self->suits = g_steal_pointer (&task->suits);
  for (guint i = 0; i < self->tags->len; i++) {
    const char *tag = tags[task->handout.form][self->suits[i]];
    evo_ui_show_text (self->tags->pdata[i], tag != NULL ? _ (tag) : NULL);
  }
  evo_ui_show_error (self->problem, task->error != NULL ? task->error : task->left_out);
  offer_buttons (self, task->error == NULL);
}

static void refresh (EvoHandoutDialog *self) {
  static const char *const explanations[] = {
      N_ ("One file that opens in any browser, with no network. A live scene can be zoomed or "
          "clicked, and any other is a picture. Evolights opens the file too."),
      N_ ("A PDF with a pattern to click or a puzzle to solve, and an empty grid. The answers are "
          "on pages of their own, at the end. A scene that is too large to fill in is left out."),
      N_ ("A PDF with a page for each scene, with its title and its note.")};
  gtk_label_set_text (self->explanation, _ (explanations[get_form (self)]));
  gtk_widget_set_visible (self->print, get_form (self) != EVO_HANDOUT_WEB_PAGE);
  gtk_widget_set_sensitive (self->body, TRUE);
  offer_buttons (self, FALSE);
  evo_worker_submit (self->checker, new_task (self, TRUE));
}

static void write_out (void *data, EvoProgress *progress) {
  Task *task = data;
  if (task->error == NULL && task->printing != NULL)
    task->page = evo_handout_record_page (&task->handout, task->index, progress, &task->error);
  else if (task->error == NULL)
    evo_handout_save (&task->handout, task->path, progress, &task->error);
}

static void on_written (void *data, void *owner) {
  Task *task = data;
  EvoHandoutDialog *self = owner;
  g_autofree char *name = task->path != NULL ? g_filename_display_basename (task->path) : NULL;
  gtk_widget_set_sensitive (self->body, TRUE);
  offer_buttons (self, TRUE);
  evo_ui_show_error (self->problem, task->error);
  if (task->printing != NULL) {
    evo_printing_finish (g_steal_pointer (&task->printing), task->page);
  } else if (task->error == NULL) {
    evo_ui_notify (owner, _ ("Exported %s"), name);
    evo_ui_close_soon (owner);
  }
}

static void start_writing (EvoHandoutDialog *self, Task *task) {
  evo_worker_cancel (self->checker);
  evo_worker_submit (self->writer, task);
  gtk_widget_set_sensitive (self->body, FALSE);
  offer_buttons (self, FALSE);
}

static void on_file_chosen (GtkWidget *dialog, const char *path) {
  Task *task = new_task (EVO_HANDOUT_DIALOG (dialog), FALSE);
  task->path = g_strdup (path);
  start_writing (EVO_HANDOUT_DIALOG (dialog), task);
}

static void on_save (EvoHandoutDialog *self) {
  static const char *const endings[] = {EVO_PAGE_EXTENSION, "-worksheet.pdf", "-slides.pdf"};
  const char *collection = name_collection (&self->list);
  g_autofree char *stem = collection != NULL
                              ? g_strdelimit (g_strdup (collection), "/\\:*?\"<>|", '-')
                              : evo_scene_suggest_name (self->list.scenes->pdata[0]),
                  *name = g_strconcat (stem, endings[get_form (self)], NULL);
  evo_ui_save_as (GTK_WIDGET (self), _ ("Save the Handout"), name, NULL, on_file_chosen);
}

static void on_page_wanted (GtkWindow *dialog, EvoPrinting *printing, unsigned index,
                            EvoPaper paper) {
  Task *task = new_task (EVO_HANDOUT_DIALOG (dialog), FALSE);
  task->printing = printing;
  task->index = index;
  task->handout.paper = paper;
  start_writing (EVO_HANDOUT_DIALOG (dialog), task);
}

static void on_print (EvoHandoutDialog *self) {
  Task *task = new_task (self, FALSE);
  const unsigned pages = evo_handout_count_pages (&task->handout);
  task_free (task);
  evo_printing_ask (GTK_WINDOW (self), pages,
                    get_form (self) == EVO_HANDOUT_SLIDES ? GTK_PAGE_ORIENTATION_LANDSCAPE
                                                          : GTK_PAGE_ORIENTATION_PORTRAIT,
                    on_page_wanted);
}

static GtkWidget *new_tag (EvoHandoutDialog *self) {
  GtkWidget *tag = g_object_new (GTK_TYPE_LABEL, "name", "tag", "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class (tag, "dim-label");
  g_ptr_array_add (self->tags, tag);
  return tag;
}

static void list_words (EvoHandoutDialog *self) {
  for (guint i = 0; i < self->list.scenes->len; i++) {
    const EvoScene *scene = self->list.scenes->pdata[i];
    g_autofree char *title = g_markup_escape_text (
                        scene->title != NULL ? scene->title : _ ("No title"), -1),
                    *note = g_markup_escape_text (scene->note != NULL ? scene->note : "", -1);
    AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", note, NULL);
    adw_action_row_add_suffix (row, new_tag (self));
    adw_preferences_group_add (self->words, GTK_WIDGET (row));
  }
}

void evo_handout_dialog_present (GtkWindow *parent, const EvoSceneList *list) {
  EvoHandoutDialog *self = evo_ui_new_dialog (EVO_TYPE_HANDOUT_DIALOG, parent, WIDTH, HEIGHT);
  const EvoScene *first = list->scenes->pdata[0];
  self->list = (EvoSceneList){g_strdup (list->title), g_ptr_array_ref (list->scenes)};
  if (name_collection (list) != NULL) {
    g_autofree char *title = g_strdup_printf (_ ("Hand Out “%s”"), name_collection (list));
    gtk_window_set_title (GTK_WINDOW (self), title);
    list_words (self);
  } else {
    g_object_set (self->own_title, "visible", TRUE, "text",
                  first->title != NULL ? first->title : "", NULL);
    g_object_set (self->own_note, "visible", TRUE, "text", first->note != NULL ? first->note : "",
                  NULL);
    adw_preferences_group_set_header_suffix (self->words, new_tag (self));
  }
  refresh (self);
  gtk_window_present (GTK_WINDOW (self));
}

static gboolean evo_handout_dialog_close_request (GtkWindow *window) {
  return evo_worker_is_busy (EVO_HANDOUT_DIALOG (window)->writer) &&
         evo_ui_ask_before_closing (window);
}

static void evo_handout_dialog_unmap (GtkWidget *widget) {
  evo_worker_cancel (EVO_HANDOUT_DIALOG (widget)->checker);
  evo_worker_cancel (EVO_HANDOUT_DIALOG (widget)->writer);
  GTK_WIDGET_CLASS (evo_handout_dialog_parent_class)->unmap (widget);
}

static void evo_handout_dialog_finalize (GObject *object) {
  EvoHandoutDialog *self = EVO_HANDOUT_DIALOG (object);
  evo_worker_free (self->checker);
  evo_worker_free (self->writer);
  evo_scene_list_clear (&self->list);
  g_ptr_array_unref (self->tags);
  g_free (self->suits);
  G_OBJECT_CLASS (evo_handout_dialog_parent_class)->finalize (object);
}

static void evo_handout_dialog_class_init (EvoHandoutDialogClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);
  G_OBJECT_CLASS (class)->finalize = evo_handout_dialog_finalize;
  GTK_WINDOW_CLASS (class)->close_request = evo_handout_dialog_close_request;
  widget_class->unmap = evo_handout_dialog_unmap;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               EVO_RESOURCE ("export/handout-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, as_worksheet);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, as_slides);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, words);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, own_title);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, own_note);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, body);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, print);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, save);
  gtk_widget_class_bind_template_child (widget_class, EvoHandoutDialog, busy);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void evo_handout_dialog_init (EvoHandoutDialog *self) {
  static const EvoWorkerKind checking = {check, on_checked, .free = task_free},
                             writing = {write_out, on_written, task_free, .saves = TRUE};
  self->tags = g_ptr_array_new ();
  self->checker = evo_worker_new (&checking, self);
  self->writer = evo_worker_new (&writing, self);
  gtk_widget_init_template (GTK_WIDGET (self));
  evo_busy_bar_watch (self->busy, self->writer);
  g_signal_connect_swapped (self->busy, "cancelled", G_CALLBACK (refresh), self);
}
