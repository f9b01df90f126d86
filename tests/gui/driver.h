/* The real window, driven from outside by xdotool, so that events come through the X server as a user's do.
 */
#pragma once

#include "ui/window.h"

/* Opens a window on a file under the source folder, or with NULL on the start page. */
BayWindow *driver_open(const char *path);
void driver_close(BayWindow *window);

/* Runs xdotool with these arguments, and the window's main loop until it is done and drawn. */
void xdo(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same with the main loop stopped, for letting go of a button. After a layout GTK asks the server which
 * buttons are down, and if it hears of the release that way first, it cancels the click. */
void xdo_at_once(const char *arguments);
/* Runs the main loop until the condition holds, and fails if it never does. */
void wait_for(bool (*condition)(const BaySession *session), const BaySession *session, const char *what);
#define wait_until(condition, session) wait_for(condition, session, G_STRLOC ": " #condition)

/* A widget on the screen, by its name or by a pattern for a label's text; NULL if there is none. */
GtkWidget *find_named(gpointer root, const char *name);
GtkWidget *find_label(gpointer root, const char *pattern);
/* The newest window or dialog, with a reference. */
GtkWindow *last_opened(void);
/* The same, once it has been given the keyboard. */
GtkWindow *focus_last_opened(void);
/* Opens a menu button by pointer, and waits for its popover, which the server maps in its own time. */
void open_menu(GtkWidget *button);
void close_menu(GtkWidget *button);
void click_widget(GtkWidget *widget);

/* These take points of the table, in inches. */
void point_on(BayMapView *map, BayVec point);
void point_at(BayWindow *window, double x, double y);
void click_at(BayWindow *window, double x, double y);
/* Presses and moves, without letting go. */
void hold(BayWindow *window, BayVec from, BayVec to);
void drag(BayWindow *window, BayVec from, BayVec to);

/* window-odds.c */
void drag_compare_and_choose_by_the_odds(void);

/* window-epic.c */
void play_and_compare_epic(void);

/* window-hexes.c */
void play_a_hex_assault(void);
void paint_and_measure_a_hex_map(void);
void enter_a_location(void);

/* window-import.c */
void import_boards_and_a_module(void);
void an_import_changes_nothing_until_it_is_finished(void);

/* window-keys.c */
void set_up_and_present_by_keyboard(void);

/* window-teaching.c */
void take_a_lesson(void);
void write_a_lesson(void);
void the_projector_follows_or_stays(void);
void a_clicker_runs_the_presenter(void);
void exports_ignore_the_zoom_and_can_be_cancelled(void);
