#pragma once

#include "ui/map-view.h"

#define BAY_TYPE_WINDOW (bay_window_get_type())
G_DECLARE_FINAL_TYPE(BayWindow, bay_window, BAY, WINDOW, AdwApplicationWindow)

BayWindow *bay_window_new(GtkApplication *application);
/* These replace what is open without asking. A file that cannot be read gets a dialog, and changes nothing.
 */
void bay_window_open(BayWindow *self, GFile *file);
void bay_window_show_start(BayWindow *self);
/* Takes over the session. */
void bay_window_show_session(BayWindow *self, BaySession *session);

/* NULL on the start page. */
BaySession *bay_window_get_session(const BayWindow *self);
/* The one last opened, or picked on the start page. A new table is for it unless the user says otherwise. */
const BayGame *bay_window_get_game(const BayWindow *self);
BayMapView *bay_window_get_map(const BayWindow *self);
bool bay_window_has_recovery_copy(const BayWindow *self);
void bay_window_show_facts(BayWindow *self);
void bay_window_toast(BayWindow *self, const char *text);
/* Opens the presenter over this window, or `apart` from it. */
void bay_window_present(BayWindow *self, bool apart);
/* Or NULL. */
GtkWindow *bay_window_get_presenter(const BayWindow *self);

/* window-files.c: opening, saving, and not losing changes. */
void bay_window_install_file_actions(GtkWidgetClass *klass);
void bay_window_watch_files(BayWindow *self);
void bay_window_show_error(BayWindow *self, const char *heading, const char *details);
void bay_window_remember(GFile *file);
/* The file, with the suffix added to a name typed without it. */
GFile *bay_with_suffix(GFile *file, const char *suffix);
char *bay_file_name_for(const BayScenario *scenario, const char *suffix);

/* Takes over the scenario, and shows it once the changes to what is open are saved or given up. */
void bay_window_take_import(BayWindow *self, BayScenario *scenario);
/* Opens a scenario or a photo, or imports other programs' files, as dropping them does. A list of GFile. */
void bay_window_take_files(BayWindow *self, GListModel *files);
void bay_window_take_file(BayWindow *self, GFile *file);

/* import-dialog.c */
void bay_window_import(BayWindow *window, GListModel *files);
void bay_window_choose_import(BayWindow *window);

/* Asks about work that a crash left unsaved, if there is any. */
void bay_window_offer_recovery(BayWindow *self);

/* new-table.c and photo-dialog.c: other ways to begin. They replace what is open without asking. */
void bay_window_new_scenario(BayWindow *self);
void bay_window_quick_check(BayWindow *self);
void bay_window_open_photo(BayWindow *self, GFile *file);

/* window-actions.c: editing, playback and the view. */
void bay_window_install_actions(GtkWidgetClass *klass);
void bay_window_update_actions(BayWindow *self);
void bay_window_add_keys(GtkWidgetClass *klass, const char *action, const char *keys);
/* Gives the presenter the keys that it shares. They call back with the action's name. */
void bay_window_share_keys(GtkWidgetClass *klass, GtkShortcutFunc pressed);
