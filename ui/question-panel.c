/* The card under the log: what the user must decide now, or how it all ended. */
#include "core/engine/odds-words.h"
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

static void chosen(BaySession *session, GtkWidget *button)
{
    bay_session_choose(session, bay_number_of(button));
}

static void delegated(BaySession *session, GtkWidget *button)
{
    bay_session_answer_for_me(session, bay_number_of(button) != 0);
}

static void dice_entered(BaySession *session, GtkEditable *entry)
{
    g_autoptr(GError) error = NULL;
    GtkWidget *problem = gtk_widget_get_next_sibling(GTK_WIDGET(entry));
    g_autofree char *typed = g_strdup(gtk_editable_get_text(entry));
    if (bay_session_type_dice(session, typed, &error))
        return;
    gtk_label_set_text(GTK_LABEL(problem), error->message);
    gtk_widget_set_css_classes(problem, (const char *[]){"no", NULL});
}

static GtkWidget *add_dice_entry(GtkWidget *card, BaySession *session, const BayQuestion *question)
{
    GtkWidget *entry = bay_named(gtk_entry_new(), "dice");
    const char *hint =
        question->roll.count == 1 ? _("A face, “passed” or “failed”") : _("Faces, or a result: “2 hits”");
    hint = question->roll.highest ? _("The faces, 1 to 6") : hint;
    const BayDie die = bay_session_scenario(session)->game->die;
    g_autofree char *face =
        g_strdup_printf(_("The face of the die, %d to %d"), die.lowest, bay_top_face(die));
    gtk_entry_set_placeholder_text(GTK_ENTRY(entry),
                                   question->roll.paired ? _("Both faces, the coloured die first")
                                   : question->roll.contest || question->roll.tabled ? face
                                                                                     : hint);
    /* Ctrl+Z takes back the last roll, not a keystroke. */
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    gtk_shortcut_controller_add_shortcut(GTK_SHORTCUT_CONTROLLER(keys),
                                         gtk_shortcut_new(gtk_keyval_trigger_new(GDK_KEY_z, GDK_CONTROL_MASK),
                                                          gtk_named_action_new("win.undo")));
    gtk_widget_add_controller(entry, keys);
    bay_set_accessible_name(entry, _("Your dice"));
    g_signal_connect_object(entry, "activate", G_CALLBACK(dice_entered), session, G_CONNECT_SWAPPED);
    bay_append(card, entry);
    bay_append(card, bay_text(question->roll.scores
                                  ? _("Press Enter. Extra faces go to the next rolls of this kind, and “4 "
                                      "hits in all” answers them all.")
                                  : _("Press Enter. Extra faces go to the next rolls of this kind."),
                              "aside"));
    return entry;
}

static void show_option_odds(GtkLabel *label, const BaySession *session)
{
    const BayQuestion *question = bay_session_question(session);
    const BayOdds *odds =
        question != NULL ? bay_outlook_option(session->outlook, bay_number_of(label)) : NULL;
    g_autofree char *text =
        odds != NULL ? bay_option_text(bay_session_scenario(session), odds, question->side,
                                       session->outlook->shown->position->checkpoint->n_concluded > 0)
                     : NULL;
    g_autofree char *method = odds != NULL ? bay_method_text(odds) : NULL;
    g_autofree char *tooltip =
        odds != NULL
            ? g_strdup_printf(
                  _("For this side, if it chooses this: its chance, and the teams lost on average. %s"),
                  method)
            : NULL;
    gtk_label_set_text(label, text != NULL ? text : "…");
    gtk_widget_set_tooltip_text(GTK_WIDGET(label), tooltip);
}

static void add_option(GtkWidget *options, BaySession *session, const BayQuestion *question, int choice)
{
    GtkWidget *button = bay_button(NULL, "option", G_CALLBACK(chosen), session, choice);
    GtkWidget *lines = bay_box(GTK_ORIENTATION_VERTICAL, 0, NULL);
    bay_append(lines,
               g_object_new(GTK_TYPE_LABEL, "label", bay_choice_label(session->world, question->id, choice),
                            "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 12, NULL));
    if (bay_session_reckons_options(session, question)) {
        GtkWidget *odds = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                                       12, "name", "option-odds", NULL);
        gtk_widget_add_css_class(odds, "option-odds");
        bay_set_number(odds, choice);
        g_signal_connect_object(session, "odds", G_CALLBACK(show_option_odds), odds, G_CONNECT_SWAPPED);
        show_option_odds(GTK_LABEL(odds), session);
        bay_append(lines, odds);
    }
    gtk_button_set_child(GTK_BUTTON(button), lines);
    if (choice == question->suggested)
        gtk_widget_add_css_class(button, "default-option");
    gtk_flow_box_append(GTK_FLOW_BOX(options),
                        bay_named(button, bay_choice_name(session->world, question->id, choice)));
    gtk_widget_set_focusable(gtk_widget_get_parent(button), FALSE);
}

static void add_options(GtkWidget *card, BaySession *session, const BayQuestion *question)
{
    GtkWidget *options = g_object_new(GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous",
                                      TRUE, "min-children-per-line", 2, "max-children-per-line", 2,
                                      "row-spacing", 4, "column-spacing", 4, NULL);
    BAY_SET_FOREACH (choice, &question->options)
        add_option(options, session, question, choice);
    if (session->world->rules->questions[question->id].none != NULL)
        add_option(options, session, question, BAY_NONE);
    bay_append(card,
               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", options, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "vscrollbar-policy",
                            bay_set_count(&question->options) > 6 ? GTK_POLICY_AUTOMATIC : GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "max-content-height", 150, "overlay-scrolling",
                            FALSE, NULL));
}

static void add_refusal(GtkWidget *card, BaySession *session)
{
    const BayRemark *refusal = &session->refusal.refusal;
    g_autofree char *text = bay_remark_text(bay_session_scenario(session), refusal, NULL);
    GtkWidget *box = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 6, "refusal"), "refusal");
    bay_append(box, bay_text_with_why(text, NULL, refusal->message->rule));
    if (session->refusal.overrulable)
        bay_append(box, bay_named(bay_button(_("Referee: Allow It Anyway"), NULL,
                                             G_CALLBACK(bay_session_allow_anyway), session, 0),
                                  "allow"));
    bay_append(card, box);
}

static BayAnswer staying(const BaySession *session, const BayQuestion *question)
{
    BayAnswer answer = bay_question_default(question);
    answer.by = BAY_BY_PLAYER;
    answer.pose = bay_play_state(session->play)->teams[answer.team].pose;
    return answer;
}

static bool may_stay(const BaySession *session, const BayQuestion *question)
{
    const BayAnswer answer = staying(session, question);
    return bay_play_judge(session->play, &answer).legal;
}

static void stay(BaySession *session)
{
    const BayAnswer answer = staying(session, bay_session_question(session));
    bay_session_answer(session, &answer);
}

static void show_question(GtkWidget *card, BaySession *session, const BayQuestion *question)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const bool is_roll = question->kind == BAY_ASK_ROLL;
    g_autofree char *title = g_strdup_printf(is_roll ? _("%s to roll") : _("%s to decide"),
                                             bay_side_name(&scenario->sides[question->side]));
    g_autofree char *prompt = bay_remark_text(scenario, &question->prompt, &question->roll);
    if (session->reopened != BAY_NONE) {
        GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 4, NULL);
        bay_append(row, bay_text(_("What if…? Another answer makes a new line."), "aside"));
        bay_append(row, bay_named(bay_button(_("Cancel"), "small-link", G_CALLBACK(bay_session_keep_line),
                                             session, 0),
                                  "keep-line"));
        bay_append(card, row);
    }
    bay_append(card, bay_text_with_why(title, "heading", question->prompt.message->rule));
    bay_append(card, bay_text(prompt, NULL));

    GtkWidget *entry = is_roll ? add_dice_entry(card, session, question) : NULL;
    if (question->kind == BAY_ASK_MOVE && bay_on_hexes(scenario)) {
        bay_append(
            card,
            bay_text(_("Click a green hex, or use the arrows and Enter. The dashed one is a suggestion."),
                     "aside"));
        if (may_stay(session, question))
            bay_append(card, bay_named(bay_button(_("Stay Where It Is"), NULL, G_CALLBACK(stay), session, 0),
                                       "leave"));
    } else if (question->kind == BAY_ASK_MOVE) {
        const bool aboard = bay_play_state(session->play)->teams[question->prompt.team].carrier != BAY_NONE;
        if (!bay_pose_same(question->suggested_move.pose,
                           bay_play_state(session->play)->teams[question->prompt.team].pose))
            bay_append(card, bay_text(_("The green outline is a suggestion."), "aside"));
        bay_append(card, bay_text(_("The arrows and [ ] move it too, and Enter leaves it there."), "aside"));
        bay_append(card, bay_named(bay_button(aboard ? _("Stay Aboard") : _("Leave It Here"), NULL,
                                              G_CALLBACK(bay_session_drop), session, 0),
                                   "leave"));
    } else if (!is_roll) {
        add_options(card, session, question);
    } else if (question->roll.scores) {
        GtkWidget *lost = bay_button(_("The Selected Teams Were Lost"), NULL,
                                     G_CALLBACK(bay_session_tell_losses), session, 0);
        gtk_widget_set_tooltip_text(lost,
                                    _("When nobody remembers the dice, give the result of this whole stage"));
        bay_append(card, bay_named(lost, "lost"));
    }
    if (session->refused)
        add_refusal(card, session);

    GtkWidget *buttons = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    GtkWidget *once = bay_button(is_roll ? _("Roll for Me") : _("Choose for Me"), "suggested-action",
                                 G_CALLBACK(delegated), session, 0);
    gtk_widget_set_hexpand(once, TRUE);
    bay_append(buttons, bay_named(once, "for-me"));
    if (question->kind == BAY_ASK_MOVE || question->kind == BAY_ASK_TEAM) {
        GtkWidget *all = bay_button(_("And the Rest"), NULL, G_CALLBACK(delegated), session, 1);
        gtk_widget_set_tooltip_text(all,
                                    _("Make this choice for me, and the rest of this side's in this stage"));
        bay_append(buttons, bay_named(all, "whole-stage"));
    }
    bay_append(card, buttons);

    gtk_widget_set_visible(card, TRUE);
    if (question->kind == BAY_ASK_MOVE)
        gtk_widget_activate_action(card, "win.focus-map", NULL);
    else
        gtk_widget_grab_focus(entry != NULL ? entry : once);
}

static bool is_reduced(const BaySession *session, int team)
{
    const BayWorld *world = session->world;
    return world->rules->face != NULL && bay_in_play(session->picture, team) &&
           world->rules->face(world, session->picture, team).steps <
               world->rules->face(world, world->start, team).steps;
}

static void add_losses(GtkWidget *card, const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    for (int side = 0; side < scenario->n_sides; side++) {
        int lost = 0;
        int fled = 0;
        int reduced = 0;
        for (int team = 0; team < scenario->n_teams; team++) {
            if (scenario->teams[team].side != side || !bay_in_play(session->world->start, team))
                continue;
            lost += !bay_in_play(session->picture, team);
            reduced += is_reduced(session, team);
            fled += bay_has(session->picture->teams[team].status, BAY_FLED);
        }
        g_autofree char *text = g_strdup_printf(
            BAY_BY_NOUN(scenario->game, ngettext("%s lost %d team.", "%s lost %d teams.", (gulong)lost),
                        ngettext("%s lost %d unit.", "%s lost %d units.", (gulong)lost)),
            bay_side_name(&scenario->sides[side]), lost);
        g_autofree char *why = g_strdup_printf(
            ngettext("%d of them fled afterwards.", "%d of them fled afterwards.", (gulong)fled), fled);
        g_autofree char *steps = g_strdup_printf(
            ngettext("%d survivor lost a step.", "%d survivors lost a step.", (gulong)reduced), reduced);
        g_autofree char *whole = g_strjoin(" ", text, fled > 0 ? why : reduced > 0 ? steps : NULL, NULL);
        bay_append(card, bay_text(whole, NULL));
    }
}

static void show_result(GtkWidget *card, const BaySession *session)
{
    const GArray *events = bay_session_events(session);
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (!event->concludes)
            continue;
        g_autofree char *text = bay_event_text(session->world, event);
        if (session->picture->n_concluded == 1)
            bay_append(card, bay_named(bay_text(_(bay_outcomes[event->result.outcome].label), "title-4"),
                                       "outcome"));
        bay_append(card, bay_text(text, session->picture->n_concluded == 1 ? NULL : "heading"));
    }
    if (session->picture->n_concluded > 1 || session->picture->outcome != BAY_NO_ASSAULT)
        add_losses(card, session);
}

static bool has_been_played(const BaySession *session)
{
    const BayHistory *history = bay_play_history(session->play);
    return history->current != 0 &&
           bay_history_step(history, history->current)->answer.kind != BAY_ASK_RULING;
}

static void session_changed(GtkWidget *card, guint what)
{
    BaySession *session = bay_session_of(card);
    const BayQuestion *question = bay_session_question(session);
    if ((what & (BAY_CHANGED_CURSOR | BAY_CHANGED_TOOL | BAY_CHANGED_LESSON)) == 0)
        return;
    bay_box_clear(card);
    if (session->recorded != NULL) {
        bay_append(card, bay_text(_("A recorded game"), "heading"));
        bay_append(card, bay_text(_("The position or the rules have changed since it was saved, and no "
                                    "longer give all of it. It is shown as it was recorded."),
                                  NULL));
        bay_append(card, bay_button(_("Replay From Here"), NULL, G_CALLBACK(bay_session_replay_recorded),
                                    session, 0));
    } else if (bay_session_quiz(session) != NULL) {
        if (session->page != BAY_PAGE_LESSON)
            bay_append(card, bay_quiz_card_new(session));
    } else if (question != NULL) {
        show_question(card, session, question);
    } else if (bay_session_at_end(session)) {
        show_result(card, session);
    } else if (!session->playing && session->page == BAY_PAGE_PLAY &&
               (bay_session_at_start(session) ? has_been_played(session) : session->cursor < session->seen)) {
        bay_append(card, bay_text(bay_session_at_start(session)
                                      ? _("This assault has been played. “Assault!” repeats its dice and "
                                          "choices, as far as they still fit.")
                                      : _("Playing on repeats the dice and choices already made."),
                                  NULL));
        GtkWidget *row = bay_box(GTK_ORIENTATION_HORIZONTAL, 6, NULL);
        GtkWidget *again = bay_action_button(_("Try Again With New Dice"), "win.try-again", NULL);
        gtk_widget_set_hexpand(again, TRUE);
        bay_append(row, again);
        if (bay_session_can_reopen(session))
            bay_append(row, bay_action_button(_("What If…"), "win.what-if", NULL));
        bay_append(card, row);
    }
    gtk_widget_set_visible(card, gtk_widget_get_first_child(card) != NULL);
}

GtkWidget *bay_question_panel_new(BaySession *session)
{
    GtkWidget *card = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 6, "question"), "question");
    bay_follow(card, session, session_changed);
    return card;
}
