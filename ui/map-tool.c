/* Pointing at teams: selecting, dragging, turning, and clicking the answer to a question. */
#include "core/engine/odds-words.h"
#include "ui/map-view.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

#define DRAG_THRESHOLD_PIXELS 4
#define HANDLE_GRAB_PIXELS 11
#define PICK_PIXELS 3
#define SNAP_PIXELS 10
#define SNAP_INCHES_MAX 0.4
#define TURN_STEP 5

typedef enum {
    IDLE,
    MOVING,
    TURNING,
    BANDING,
} Mode;

typedef struct {
    BayMapView *view;
    Mode mode;
    bool dragged; /* beyond the threshold */
    BayVec press; /* pixels */
    BayPose grabbed;
    BaySet kept; /* selected before a rubber band */
    int pressed;
    guint32 time;
    bool twice; /* a counter has been clicked twice, which takes its whole stack */
} Tool;

static BayVec on_table(const Tool *tool, BayVec pixel)
{
    return bay_view_to_table(bay_map_view_get_view(tool->view), pixel);
}

static int team_at(const Tool *tool, BayVec pixel)
{
    const BaySession *session = bay_session_of(tool->view);
    const BayScenario *scenario = bay_session_scenario(session);
    const BayShape spot = bay_shape_disc(on_table(tool, pixel), 0);
    double least = PICK_PIXELS / bay_map_view_get_view(tool->view)->scale;
    int found = BAY_NONE;
    if (bay_on_hexes(scenario))
        return bay_map_counter_at(tool->view, pixel);
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape base = bay_team_shape(scenario, session->picture, team);
        const double gap = bay_gap_distance(&base, &spot);
        /* A passenger that is getting off lies on top of its vehicle. */
        if (team == session->focus && session->picture->teams[team].carrier != BAY_NONE &&
            bay_session_can_move(session) && gap <= 0)
            return team;
        const bool shown = bay_on_table(session->picture, team) ||
                           bay_world_is_wreck(session->world, session->picture, team);
        if (shown && gap <= least) {
            least = gap;
            found = team;
        }
    }
    return found;
}

static bool on_handle(const Tool *tool, BayVec pixel)
{
    const BaySession *session = bay_session_of(tool->view);
    if (!bay_session_can_move(session) || bay_on_hexes(bay_session_scenario(session)))
        return false;
    const BayShape base = bay_team_shape(bay_session_scenario(session), session->picture, session->focus);
    return bay_distance(pixel, bay_view_handle(bay_map_view_get_view(tool->view), &base)) <=
           HANDLE_GRAB_PIXELS;
}

static void press_team(Tool *tool, int team, bool adding)
{
    BaySession *session = bay_session_of(tool->view);
    BaySet teams = adding || bay_set_has(&session->selected, team) ? session->selected : (BaySet){0};
    if (adding && bay_set_has(&teams, team))
        bay_set_remove(&teams, team);
    else
        bay_set_add(&teams, team);
    /* A refused move stays in hand, to be adjusted. */
    if (adding || team != session->focus)
        bay_session_select(session, &teams, adding && session->focus != BAY_NONE ? session->focus : team);
    if (tool->twice && !adding && bay_session_question(session) == NULL)
        bay_session_select_stack(session);
    tool->mode = adding ? IDLE : MOVING;
}

static void drag_began(Tool *tool, double x, double y, GtkEventController *gesture)
{
    BaySession *session = bay_session_of(tool->view);
    const bool adding = (gtk_event_controller_get_current_event_state(gesture) & GDK_SHIFT_MASK) != 0;
    const BayQuestion *question = bay_session_question(session);
    gtk_widget_grab_focus(GTK_WIDGET(tool->view));
    const Tool last = *tool;
    int interval = 0;
    g_object_get(gtk_widget_get_settings(GTK_WIDGET(tool->view)), "gtk-double-click-time", &interval, NULL);
    *tool = (Tool){
        .view = tool->view, .press = {x, y}, .time = gtk_event_controller_get_current_event_time(gesture)};
    tool->pressed = team_at(tool, tool->press);
    tool->twice = tool->pressed == last.pressed && !last.dragged &&
                  tool->time - last.time <= (guint32)interval && bay_on_hexes(bay_session_scenario(session));
    if (bay_map_view_is_panning(tool->view) || bay_map_marker_press(tool->view, tool->press, tool->pressed) ||
        bay_map_hexes_press(tool->view, tool->press, tool->pressed, adding) ||
        bay_map_sketch_press(tool->view, tool->press,
                             tool->pressed != BAY_NONE || adding || on_handle(tool, tool->press)))
        return;

    if (bay_session_quiz(session) != NULL) {
        if (session->quiz_phase == BAY_QUIZ_ASKED && tool->pressed != BAY_NONE)
            bay_session_pick(session, tool->pressed);
    } else if (on_handle(tool, tool->press)) {
        tool->mode = TURNING;
    } else if (question != NULL && question->kind == BAY_ASK_TEAM && tool->pressed != BAY_NONE && !adding) {
        bay_session_choose(session, tool->pressed);
        return;
    } else if (tool->pressed != BAY_NONE) {
        if (session->playing && question == NULL)
            bay_session_seek(session, session->cursor);
        press_team(tool, tool->pressed, adding);
    } else {
        tool->mode = BANDING;
        tool->kept = adding ? session->selected : (BaySet){0};
    }
    if (session->focus != BAY_NONE)
        tool->grabbed = session->picture->teams[session->focus].pose;
}

static void select_in_band(const Tool *tool, BayVec pixel)
{
    BaySession *session = bay_session_of(tool->view);
    const BayBounds band = bay_bounds_join(bay_bounds_around(tool->press, 0), bay_bounds_around(pixel, 0));
    const BayBounds ground = {on_table(tool, band.min), on_table(tool, band.max)};
    BaySet teams = tool->kept;
    for (int team = 0; team < bay_session_scenario(session)->n_teams; team++) {
        if (bay_on_table(session->picture, team) &&
            bay_bounds_hold(ground, bay_bounds_around(session->picture->teams[team].pose.at, 0)))
            bay_set_add(&teams, team);
    }
    bay_map_view_set_rubber_band(tool->view, &band);
    bay_session_select(session, &teams, session->focus);
}

static void explain_why_fixed(BaySession *session)
{
    const BayQuestion *question = bay_session_question(session);
    if (question != NULL && question->kind == BAY_ASK_MOVE) {
        g_autofree char *text =
            g_strdup_printf(_("It is the turn of %s to move."),
                            bay_session_scenario(session)->teams[question->prompt.team].name);
        bay_session_select_only(session, question->prompt.team);
        bay_session_tell(session, text);
    } else if (!bay_session_at_start(session)) {
        bay_session_tell(session,
                         BAY_BY_NOUN(bay_session_scenario(session)->game,
                                     _("To move this team, go back to the start with “Set Up” or Home."),
                                     _("To move this unit, go back to the start with “Set Up” or Home.")));
    }
}

static void drag_updated(Tool *tool, double dx, double dy, GtkEventController *gesture)
{
    BaySession *session = bay_session_of(tool->view);
    const bool snapping = (gtk_event_controller_get_current_event_state(gesture) & GDK_ALT_MASK) == 0;
    const double scale = bay_map_view_get_view(tool->view)->scale;
    const BayVec pixel = bay_add(tool->press, bay_vec(dx, dy));
    tool->dragged |= bay_distance(pixel, tool->press) > DRAG_THRESHOLD_PIXELS;
    if (!tool->dragged || bay_map_marker_drag(tool->view, pixel) || bay_map_hexes_drag(tool->view, pixel) ||
        bay_map_sketch_drag(tool->view, pixel, snapping) || tool->mode == IDLE)
        return;
    /* Taking hold of a team that has just moved asks what if it had gone elsewhere. */
    if (tool->mode == MOVING && !bay_session_can_move(session) && bay_session_question(session) == NULL)
        bay_session_reopen_move(session, tool->pressed);
    if (tool->mode == BANDING) {
        select_in_band(tool, pixel);
    } else if (!bay_session_can_move(session)) {
        tool->mode = IDLE;
        explain_why_fixed(session);
    } else if (bay_on_hexes(bay_session_scenario(session))) {
        bay_session_drag(session, (BayPose){on_table(tool, pixel), 0}, 0);
    } else if (tool->mode == MOVING) {
        /* To a hundredth of the table's unit: a pointer is no finer, and the figures are shown in the form.
         */
        const double step = bay_from_units(0.01, bay_session_scenario(session)->units);
        const BayVec at = bay_along(tool->grabbed.at, bay_vec(dx, dy), 1 / scale);
        const BayPose pose = {{step * round(at.x / step), step * round(at.y / step)}, tool->grabbed.facing};
        bay_session_drag(session, pose, snapping ? fmin(SNAP_PIXELS / scale, SNAP_INCHES_MAX) : 0);
    } else {
        const double facing = bay_facing_of(bay_sub(tool->grabbed.at, on_table(tool, pixel)));
        bay_session_drag(
            session, (BayPose){tool->grabbed.at, snapping ? TURN_STEP * round(facing / TURN_STEP) : facing},
            0);
    }
}

static bool click_ground(const Tool *tool)
{
    BaySession *session = bay_session_of(tool->view);
    const int hex = bay_map_hex_at(tool->view, tool->press);
    if (bay_map_sketch_click(tool->view, tool->press))
        return true;
    if (hex != BAY_NO_HEX)
        bay_session_click_hex(session, hex, false);
    return hex != BAY_NO_HEX;
}

static void drag_ended(Tool *tool)
{
    BaySession *session = bay_session_of(tool->view);
    const Mode mode = tool->mode;
    const bool answering = bay_session_question(session) != NULL;
    tool->mode = IDLE;
    bay_map_view_set_rubber_band(tool->view, NULL);
    bay_map_marker_release(tool->view);
    bay_map_hexes_release(tool->view);
    bay_map_sketch_release(tool->view);
    if (mode == BANDING && !tool->dragged && bay_set_is_empty(&tool->kept) && click_ground(tool))
        return;
    if (mode == BANDING && !tool->dragged && !(answering && bay_session_can_move(session)))
        bay_session_select(session, &tool->kept, session->focus);
    else if (mode == MOVING && !tool->dragged && !tool->twice && bay_set_count(&session->selected) > 1)
        bay_session_select_only(session, tool->pressed);
    /* In play a turn is only part of a move, so it waits for the rest. */
    else if (tool->dragged && session->before_drag != NULL &&
             (mode == MOVING || (mode == TURNING && !answering)))
        bay_session_drop(session);
}

static void pointer_moved(const Tool *tool, double x, double y)
{
    if (tool->mode == IDLE)
        bay_map_hexes_point(tool->view, &(BayVec){x, y});
    if (tool->mode != IDLE || bay_session_of(tool->view)->tool != BAY_TOOL_SELECT)
        return;
    const int team = team_at(tool, bay_vec(x, y));
    const bool grabbable = on_handle(tool, bay_vec(x, y)) || team != BAY_NONE;
    gtk_widget_set_cursor_from_name(GTK_WIDGET(tool->view), grabbable ? "pointer" : NULL);
    bay_session_hover(bay_session_of(tool->view), team);
}

static void pointer_left(const Tool *tool)
{
    bay_map_hexes_point(tool->view, NULL);
    bay_session_hover(bay_session_of(tool->view), BAY_NONE);
}

static gboolean query_tooltip(const Tool *tool, int x, int y, G_GNUC_UNUSED gboolean keyboard,
                              GtkTooltip *tooltip)
{
    const int team = tool->mode == IDLE && bay_session_of(tool->view)->tool == BAY_TOOL_SELECT
                         ? team_at(tool, bay_vec(x, y))
                         : BAY_NONE;
    /* With another team in focus, pointing is measuring, and a tooltip would cover the tape. */
    const int focus = bay_session_of(tool->view)->focus;
    if (team == BAY_NONE || (focus != BAY_NONE && focus != team) ||
        bay_session_of(tool->view)->hex != BAY_NO_HEX)
        return FALSE;
    g_autofree char *text = bay_describe_team(bay_session_of(tool->view), team);
    const BayOutlook *outlook = bay_session_of(tool->view)->outlook;
    g_autofree char *chance =
        outlook->current ? bay_chance_text(outlook->shown->odds, outlook->shown->odds->lost[team], 0) : NULL;
    g_autofree char *risk = chance != NULL ? g_strdup_printf(_("Chance of being lost: %s"), chance) : NULL;
    g_autofree char *whole = g_strjoin("\n", text, risk, NULL);
    gtk_tooltip_set_text(tooltip, whole);
    return TRUE;
}

static bool nudge(BaySession *session, guint key, GdkModifierType modifiers)
{
    static const struct {
        guint key;
        BayVec shift;
        double turn;
    } nudges[] = {{GDK_KEY_Left, {-1, 0}},
                  {GDK_KEY_Right, {1, 0}},
                  {GDK_KEY_Up, {0, -1}},
                  {GDK_KEY_Down, {0, 1}},
                  {GDK_KEY_bracketleft, {0, 0}, -TURN_STEP},
                  {GDK_KEY_bracketright, {0, 0}, TURN_STEP},
                  {GDK_KEY_braceleft, {0, 0}, -45},
                  {GDK_KEY_braceright, {0, 0}, 45}};
    const bool fine = (modifiers & GDK_ALT_MASK) != 0;
    const double step = bay_from_units((modifiers & GDK_SHIFT_MASK) != 0 ? 1
                                       : fine                            ? 0.01
                                                                         : 0.1,
                                       bay_session_scenario(session)->units);
    for (size_t i = 0; i < G_N_ELEMENTS(nudges); i++) {
        if (nudges[i].key != key)
            continue;
        if (session->piece != BAY_NONE) {
            bay_session_move_piece(session, bay_scale(nudges[i].shift, step),
                                   nudges[i].turn / (fine ? TURN_STEP : 1));
            return true;
        }
        const BayPose now = session->picture->teams[session->focus].pose;
        BayPose pose = {bay_along(now.at, nudges[i].shift, step),
                        now.facing + nudges[i].turn / (fine ? TURN_STEP : 1)};
        /* Snapping from less than a step away catches a base that arrives, and lets go of one that leaves. */
        bay_session_drag(session, pose, nudges[i].turn == 0 && !fine ? fmin(step, 0.1) * 0.7 : 0);
        if (bay_session_question(session) == NULL)
            bay_session_drop(session);
        return true;
    }
    return false;
}

static gboolean key_pressed(Tool *tool, guint key, G_GNUC_UNUSED guint code, GdkModifierType modifiers)
{
    BaySession *session = bay_session_of(tool->view);
    const bool answering = bay_session_question(session) != NULL;
    const bool enter = key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
    if ((tool->mode == IDLE && bay_map_hexes_key(tool->view, key, modifiers)) ||
        bay_map_sketch_key(tool->view, key))
        return TRUE;
    if (key == GDK_KEY_Escape) {
        tool->mode = IDLE;
        bay_map_view_set_rubber_band(tool->view, NULL);
        if (session->before_drag != NULL)
            bay_session_cancel_drag(session);
        else if (session->reopened != BAY_NONE)
            bay_session_keep_line(session);
        else if (!answering && (session->focus != BAY_NONE || session->piece != BAY_NONE))
            bay_session_select_only(session, BAY_NONE);
        else
            return FALSE;
        return TRUE;
    }
    if (enter && tool->mode == IDLE && bay_session_can_continue(session)) {
        bay_session_continue(session);
        return TRUE;
    }
    if ((!bay_session_can_move(session) && session->piece == BAY_NONE) || (modifiers & GDK_CONTROL_MASK) != 0)
        return FALSE;
    const bool turns = session->piece != BAY_NONE || !bay_on_hexes(bay_session_scenario(session));
    if (turns && tool->mode == MOVING && (key == GDK_KEY_bracketleft || key == GDK_KEY_bracketright)) {
        tool->grabbed.facing += key == GDK_KEY_bracketleft ? -TURN_STEP : TURN_STEP;
        tool->dragged = true;
        bay_session_drag(session,
                         (BayPose){session->picture->teams[session->focus].pose.at, tool->grabbed.facing}, 0);
        return TRUE;
    }
    if (tool->mode == IDLE && answering && enter) {
        bay_session_drop(session);
        return TRUE;
    }
    return turns && tool->mode == IDLE && nudge(session, key, modifiers);
}

static void right_clicked(const Tool *tool, G_GNUC_UNUSED int presses, double x, double y)
{
    BaySession *session = bay_session_of(tool->view);
    const int team = team_at(tool, bay_vec(x, y));
    if (bay_map_sketch_right_click(tool->view, bay_vec(x, y)) || team == BAY_NONE || tool->mode != IDLE ||
        !bay_session_at_start(session))
        return;
    if (!bay_set_has(&session->selected, team))
        bay_session_select_only(session, team);
    gtk_widget_activate_action(GTK_WIDGET(tool->view), "win.facts", NULL);
}

void bay_map_tool_attach(BayMapView *view)
{
    Tool *tool = g_new0(Tool, 1);
    tool->view = view;
    g_object_set_data_full(G_OBJECT(view), "bay-tool", tool, g_free);

    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(drag_began), tool);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(drag_updated), tool);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(drag_ended), tool);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(drag));
    GtkGesture *right = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect_swapped(right, "released", G_CALLBACK(right_clicked), tool);
    gtk_widget_add_controller(GTK_WIDGET(view), GTK_EVENT_CONTROLLER(right));
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(pointer_moved), tool);
    g_signal_connect_swapped(motion, "leave", G_CALLBACK(pointer_left), tool);
    gtk_widget_add_controller(GTK_WIDGET(view), motion);
    GtkEventController *keys = gtk_event_controller_key_new();
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(key_pressed), tool);
    gtk_widget_add_controller(GTK_WIDGET(view), keys);
    gtk_widget_set_has_tooltip(GTK_WIDGET(view), TRUE);
    g_signal_connect_swapped(view, "query-tooltip", G_CALLBACK(query_tooltip), tool);
}
