/* Small pieces that the panels share. All text given to them is plain, never markup. */
#pragma once

#include "ui/naming.h"
#include "ui/session.h"

#include <adwaita.h>

/* Left-aligned and wrapping. `style` may be NULL. */
GtkWidget *bay_text(const char *text, const char *style);
/* The same at a set width, for a popover or a dialog, which takes its size from what is in it. */
GtkWidget *bay_paragraph(const char *text, const char *style, int characters);
GtkWidget *bay_box(GtkOrientation orientation, int spacing, const char *style);
void bay_box_clear(GtkWidget *box);
void bay_append(GtkWidget *box, GtkWidget *child);

/* Shows a list's strings without cutting them short. */
GtkListItemFactory *bay_whole_labels(void);
/* Tab then leaves the list, and does not go through its rows. */
void bay_make_one_tab_stop(GtkWidget *list);
/* A list of the words' labels, for a drop-down. */
GtkStringList *bay_word_labels(const BayWord *words);

/* One that shortens a long choice instead of widening its column. Takes over the list. */
GtkWidget *bay_drop_down(GtkStringList *labels);
/* A box for lines (BayLine). It keeps the widgets that it has, so that it can follow a drag. */
GtkWidget *bay_lines_new(void);
void bay_show_lines(GtkWidget *box, const GArray *lines);

/* A button whose callback gets `data` first, and can find `number` with bay_number_of(). */
GtkWidget *bay_button(const char *label, const char *style, GCallback clicked, gpointer data, int number);
GtkWidget *bay_icon_button(const char *icon, const char *name, GCallback clicked, gpointer data, int number);
/* A named button for one of the window's actions. `style` may be NULL. */
GtkWidget *bay_action_button(const char *label, const char *action, const char *style);
/* Returns the widget. */
GtkWidget *bay_named(GtkWidget *widget, const char *name);
void bay_set_class(GtkWidget *widget, const char *style, bool on);
void bay_set_number(gpointer object, int number);
int bay_number_of(gpointer object);

/* An event in words, with its dice. */
GtkWidget *bay_event_line(const BayWorld *world, const BayEvent *event, const char *style);

/* "Why?": opens the rules added to it, each once. */
GtkWidget *bay_why_button(void);
void bay_why_add(GtkWidget *button, const BayRule *rule);
void bay_why_clear(GtkWidget *button);
GtkWidget *bay_text_with_why(const char *text, const char *style, const BayRule *rule);

/* It replaces the last one, to which `shown` is a weak pointer. */
void bay_toast(AdwToastOverlay *overlay, AdwToast **shown, const char *text);

/* A modal window that Escape closes. Its content is a column that begins with the title bar. With a size of
 * -1 it fits what is put there. */
GtkWidget *bay_dialog_new(const char *title, int width, int height);

/* Keeps the session alive as long as the widget, calls `changed(widget, BayChange)` on each change, and once
 * now. */
typedef void (*BayChangedFunc)(GtkWidget *widget, guint what);
void bay_follow(GtkWidget *widget, BaySession *session, BayChangedFunc changed);
BaySession *bay_session_of(gpointer widget);
