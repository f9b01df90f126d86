/* What is remembered from one run to the next, in bayonet/preferences.ini in the user's configuration folder.
 * It is a key file, and not GSettings, so that the program needs no installed schema. A value that is missing
 * or makes no sense counts as the usual one. Until it is loaded, nothing is remembered. */
#pragma once

#include "ui/session.h"

#include <gtk/gtk.h>

/* The first of each is the desktop's. */
extern const BayWord bay_styles[], bay_languages[];

void bay_preferences_load(void);
bool bay_preferences_save(GError **error);
void bay_preferences_unload(void);

/* An index among some words. */
int bay_preferred(const char *key, const BayWord *words);
void bay_prefer(const char *key, const BayWord *words, int index);
/* NULL unless one was remembered. */
const BayGame *bay_preferred_game(void);
void bay_prefer_game(const BayGame *game);

/* Its size, and whether it is maximised. */
void bay_recall_window(GtkWindow *window);
void bay_remember_window(GtkWindow *window);
/* The speed of play; and for each game, what is shown over the map. A lesson always begins with the usual
 * overlays, and does not change what is remembered. */
void bay_recall_view(BaySession *session);
void bay_remember_view(const BaySession *session);

/* preferences-dialog.c */
void bay_apply_style(void);
GtkWidget *bay_preferences_dialog_new(void);
