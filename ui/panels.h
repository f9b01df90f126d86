/* The parts of the window round the map. Each follows one session for life, and is built from its game's
 * description. */
#pragma once

#include "ui/widgets.h"

GtkWidget *bay_forces_panel_new(BaySession *session);
void bay_forces_panel_show_facts(GtkWidget *panel);
GtkWidget *bay_overlay_bar_new(BaySession *session);
GtkWidget *bay_orders_panel_new(BaySession *session);
/* For a hex map. */
GtkWidget *bay_hex_orders_panel_new(BaySession *session);
void bay_add_order_bar(GtkOverlay *overlay, BaySession *session);
/* The menu of how the next order is to be carried out. */
GtkWidget *bay_manner_button_new(BaySession *session);
/* For a game with a survey: one hex from close by, and what may be done there. */
GtkWidget *bay_location_panel_new(BaySession *session);
GtkWidget *bay_hex_palette_new(BaySession *session);
/* Entries for the two ends of a measurement. */
GtkWidget *bay_hex_ends_new(BaySession *session);

GtkWidget *bay_odds_panel_new(BaySession *session);
GtkWidget *bay_page_bar_new(BaySession *session);
/* What the tool in hand does. It lies at the foot of the column, so that no button moves when it comes. */
GtkWidget *bay_tool_hint_new(BaySession *session);
GtkWidget *bay_edit_panel_new(BaySession *session);
GtkWidget *bay_palette_button_new(BaySession *session);
/* Takes over a small table, and shows some of its ground. */
GtkWidget *bay_terrain_picture_new(BayScenario *table, BayBounds ground);
GtkWidget *bay_measure_panel_new(BaySession *session);
GtkWidget *bay_verdict_panel_new(BaySession *session);
GtkWidget *bay_log_panel_new(BaySession *session);
GtkWidget *bay_question_panel_new(BaySession *session);
GtkWidget *bay_lesson_panel_new(BaySession *session);
GtkWidget *bay_annotation_tools_new(BaySession *session);
GtkWidget *bay_tree_panel_new(BaySession *session);
/* Of the quiz as it stands now. */
GtkWidget *bay_quiz_card_new(BaySession *session);
GtkWidget *bay_export_dialog_new(BaySession *session);
/* As if this file had been chosen in it. */
void bay_export_dialog_start(GtkWidget *dialog, GFile *target);
/* Opens the print dialog for a handout. */
void bay_print_handout(BaySession *session, GtkWindow *parent);
GtkWidget *bay_timeline_new(BaySession *session);
/* The menu of who chooses, who rolls and how fast. */
GtkWidget *bay_play_settings_new(BaySession *session);
GtkWidget *bay_options_dialog_new(BaySession *session);
/* For a game that has a comparison, and a scenario that has an order. */
GtkWidget *bay_compare_dialog_new(BaySession *session);
/* The button that opens what has happened to the selected teams and their group this turn. */
GtkWidget *bay_facts_button_new(BaySession *session);
GtkWidget *bay_catalogue_dialog_new(BaySession *session);
GtkWidget *bay_rules_dialog_new(const BayRuleset *rules);
GtkWidget *bay_shortcuts_dialog_new(void);

/* An order for the nearest two enemy groups, preferring the selected team's. False if there are none. */
bool bay_propose_order(const BaySession *session, int *by, int *on);
/* Its name, statuses and weapons, on several lines. */
char *bay_describe_team(const BaySession *session, int team);
