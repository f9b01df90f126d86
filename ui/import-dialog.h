/* What the pages of the import dialog share. Private to import-dialog.c and import-pages.c. */
#pragma once

#include "ui/errand.h"
#include "ui/render/import-maps.h"
#include "ui/window.h"

#define BAY_TYPE_IMPORTING (bay_importing_get_type())
G_DECLARE_FINAL_TYPE(BayImporting, bay_importing, BAY, IMPORTING, GObject)

/* The dialog owns it. While there is an errand, all from `waiting` on is that thread's. */
struct _BayImporting {
    GObject parent_instance;
    BayWindow *window;
    GtkWidget *dialog, *page, *foot, *bar;
    GtkFileChooserNative *chooser;
    BayErrand *errand;
    guint timer;
    int side; /* of the open table, to which lists are added; BAY_NONE for a new one */
    BayProgress progress;
    atomic_int stage, n_stages; /* `progress` is that of one of these */

    GPtrArray *waiting;    /* GFile: to be read */
    GPtrArray *imports;    /* BayImport */
    GPtrArray *thumbnails; /* GdkPixbuf or NULL, for each offer of each in turn */
    BayMapWishes wishes;
    BayImportNotes *notes;
    BayScenario *made;
    GError *error;
};

/* Each of these clears the dialog, and fills it anew. `problem` may be NULL. */
void bay_importing_show_choices(BayImporting *self, const char *problem);
void bay_importing_show_result(BayImporting *self, const char *problem);

/* For the pages. */
void bay_importing_clear(BayImporting *self, const char *title, const char *problem);
/* The main one answers to Enter. */
GtkWidget *bay_importing_add_button(BayImporting *self, const char *label, const char *name, bool main,
                                    GCallback clicked);
void bay_importing_add_files(BayImporting *self);
void bay_importing_make_map(BayImporting *self);
void bay_importing_finish(BayImporting *self);
