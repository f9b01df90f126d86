/* Forms that edit the scenario. A row stands for one attribute of the file, so it takes what the reader takes
 * and refuses the rest in the reader's words. Rows follow the session; a form is made again only when it
 * needs other rows. */
#pragma once

#include "ui/widgets.h"

GtkWidget *bay_form_new(BaySession *session);
/* The rows that follow are about this element. */
void bay_form_begin(GtkWidget *form, BayPlace place, const char *heading);
/* `usual` is shown while nothing is given, and may be NULL. */
GtkWidget *bay_form_entry(GtkWidget *form, const char *attribute, const char *label, const char *usual);
/* A choice of `names`, with their labels; or with `usual`, none of them. Takes over the builders. */
GtkWidget *bay_form_choice(GtkWidget *form, const char *attribute, const char *label, GStrvBuilder *names,
                           GStrvBuilder *labels, const char *usual);
GtkWidget *bay_form_word(GtkWidget *form, const char *attribute, const char *label, const BayWord *words,
                         const char *usual);
/* Any number of the words. */
void bay_form_words(GtkWidget *form, const char *attribute, const char *label, const BayWord *words);
/* Those that suit a kind of team or have been given; with BAY_NONE, all. `now` has what they are taken to be.
 */
void bay_form_fields(GtkWidget *form, const BayField *fields, int kind, const BayValue *now);
/* All that a team or a profile says of itself, with its weapons. */
void bay_form_traits(GtkWidget *form, BayPlace place, const BayTraits *is);
/* Fills the rows in, once they are all there. */
GtkWidget *bay_form_end(GtkWidget *form);
/* Says something of a team or a profile that changes whenever its form needs other rows. */
char *bay_form_shape(const char *id, const BayTraits *is);

/* hex-forms.c */
/* The map's size and numbering. */
void bay_form_map(GtkWidget *form);
/* The scenario's terrain table, for each type that a hex has in it or on its sides. */
void bay_form_hex(GtkWidget *form, int hex);

/* A bin whose child is made again, when the main loop is next idle, each time the subject changes. */
typedef char *(*BaySubjectFunc)(GtkWidget *holder);
typedef GtkWidget *(*BayBuildFunc)(GtkWidget *holder);
GtkWidget *bay_form_holder_new(BaySession *session, BaySubjectFunc subject, BayBuildFunc build,
                               gpointer data);
gpointer bay_form_holder_data(GtkWidget *holder);
void bay_form_holder_check(GtkWidget *holder);
