/* One hex from close by, with its occupants, and what each side may do there now. */
#include "core/engine/words.h"
#include "ui/panels.h"

#include <glib/gi18n.h>

#define VERDICTS_HEIGHT 170
#define PICTURE_WIDTH 270
#define PICTURE_HEIGHT 226

typedef struct {
    GtkWidget *title, *picture, *phase, *verdicts, *scroller;
    int hex, phase_option;
    bool filling;
} Location;

static Location *location_of(gpointer panel)
{
    return g_object_get_data(panel, "bay-location");
}

static int contested_hex(const BayBoard *board)
{
    for (int team = 0; team < board->scenario->n_teams; team++) {
        if (bay_in_play(board->state, team) &&
            bay_enemy_holds(board, bay_board_hex(board, team), bay_board_side(board, team)))
            return bay_board_hex(board, team);
    }
    return BAY_NO_HEX;
}

/* The last that play has spoken of. */
static int hex_in_play(const BaySession *session, const BayBoard *board)
{
    for (int i = session->cursor - 1; i >= 0; i--) {
        const BayRemark *remark = &bay_session_event(session, i)->remark;
        if (remark->hex != BAY_NO_HEX)
            return remark->hex;
        if (remark->other != BAY_NONE || remark->team != BAY_NONE)
            return bay_board_hex(board, remark->other != BAY_NONE ? remark->other : remark->team);
    }
    return BAY_NO_HEX;
}

/* The hex being aimed at, or picked; or else where the action is. */
static int hex_of_interest(const BaySession *session)
{
    const BayBoard board = bay_board_of(session->world, session->picture);
    const BayScenario *scenario = board.scenario;
    if (session->planner != NULL && session->over != BAY_NO_HEX)
        return session->over;
    if (!bay_session_at_start(session))
        return hex_in_play(session, &board);
    if (session->focus != BAY_NONE || session->hex != BAY_NO_HEX)
        return session->focus != BAY_NONE ? bay_board_hex(&board, session->focus) : session->hex;
    for (int i = 0; i < scenario->n_orders; i++) {
        const BayOrder *order = &scenario->orders[i];
        const BaySet teams = bay_order_teams(&board, order);
        const int first = bay_set_next(&teams, 0);
        if (!scenario->game->orders[order->kind].travels && first != BAY_NONE)
            return bay_order_target(&board, order, 0, bay_board_side(&board, first),
                                    bay_board_hex(&board, first));
    }
    return contested_hex(&board);
}

static void draw(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer panel)
{
    const BaySession *session = bay_session_of(panel);
    BayScene scene = bay_scene(session->world, session->picture);
    scene.selected = session->selected;
    scene.close_up = location_of(panel)->hex;
    if (scene.close_up != BAY_NO_HEX)
        bay_paint_close_up(cr, &scene, width, height);
}

static void picture_clicked(GtkWidget *panel, G_GNUC_UNUSED int presses, double x, double y)
{
    BaySession *session = bay_session_of(panel);
    const Location *location = location_of(panel);
    BayScene scene = bay_scene(session->world, session->picture);
    scene.close_up = location->hex;
    if (location->hex == BAY_NO_HEX)
        return;
    const BayView view = bay_close_up_view(&scene, gtk_widget_get_width(location->picture),
                                           gtk_widget_get_height(location->picture));
    const int team = bay_counter_at(&scene, bay_view_to_table(&view, bay_vec(x, y)));
    if (team != BAY_NONE)
        bay_session_select_only(session, team);
}

static void ask_survey(BayRun *run, const void *hex, BayArgument *argument)
{
    run->world->rules->survey(run, *(const int *)hex, argument);
}

static void list_verdicts(const Location *location, const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const BaySet nobody = {0};
    g_autoptr(BayArgument) survey =
        bay_settle(session->world, session->picture, &nobody, BAY_NONE, ask_survey, &location->hex);
    for (int side = 0; side < scenario->n_sides; side++) {
        bool headed = false;
        for (guint i = 0; i < survey->claims->len; i++) {
            const BayClaim *claim = &g_array_index(survey->claims, BayClaim, i);
            if (claim->remark.team == BAY_NONE || scenario->teams[claim->remark.team].side != side)
                continue;
            if (!headed)
                bay_append(location->verdicts, bay_text(bay_side_name(&scenario->sides[side]), "heading"));
            headed = true;
            g_autofree char *text = bay_remark_text(scenario, &claim->remark, NULL);
            bay_append(location->verdicts,
                       bay_text_with_why(text, claim->yes ? "yes" : "no", claim->remark.message->rule));
        }
    }
    if (survey->claims->len == 0)
        bay_append(location->verdicts, bay_text(_("No enemy is in this hex or next to it."), "aside"));
}

static void session_changed(GtkWidget *panel, guint what)
{
    Location *location = location_of(panel);
    const BaySession *session = bay_session_of(panel);
    const BayScenario *scenario = bay_session_scenario(session);
    const int found = hex_of_interest(session);
    const int hex = found != BAY_NO_HEX ? bay_hex_ground(found) : BAY_NO_HEX;
    const bool surveyed =
        bay_session_at_start(session) && hex != BAY_NO_HEX && bay_session_quiz(session) == NULL;
    if (hex == location->hex && what == BAY_CHANGED_PICTURE)
        return;
    location->hex = hex;
    g_autofree char *title = hex != BAY_NO_HEX
                                 ? g_strdup_printf(_("Inside %s"), bay_hex_label(&scenario->map, hex).text)
                                 : g_strdup(_("Click a counter"));
    gtk_label_set_text(GTK_LABEL(location->title), title);
    gtk_widget_queue_draw(location->picture);
    gtk_widget_set_visible(location->scroller, surveyed);
    gtk_widget_set_sensitive(location->phase, bay_session_at_start(session));
    location->filling = true;
    gtk_drop_down_set_selected(GTK_DROP_DOWN(location->phase),
                               (guint)scenario->options[location->phase_option].number);
    location->filling = false;
    bay_box_clear(location->verdicts);
    if (surveyed)
        list_verdicts(location, session);
}

static void phase_chosen(GtkWidget *panel)
{
    const Location *location = location_of(panel);
    BaySession *session = bay_session_of(panel);
    const BayScenario *scenario = bay_session_scenario(session);
    const BayWord *phase = &scenario->game->options[location->phase_option]
                                .words[gtk_drop_down_get_selected(GTK_DROP_DOWN(location->phase))];
    g_autofree char *problem = NULL;
    if (!location->filling)
        bay_session_edit(session,
                         bay_edit_set_option(scenario, location->phase_option, phase->name, &problem));
}

GtkWidget *bay_location_panel_new(BaySession *session)
{
    const BayGame *game = bay_session_scenario(session)->game;
    GtkWidget *panel = bay_named(bay_box(GTK_ORIENTATION_VERTICAL, 6, "location"), "location");
    Location *location = g_new0(Location, 1);
    location->phase_option = BAY_FIND(game->options, "phase");
    const BayField *phase = &game->options[location->phase_option];
    g_object_set_data_full(G_OBJECT(panel), "bay-location", location, g_free);
    location->hex = BAY_NO_HEX;
    location->title = bay_text("", "heading");
    location->phase = bay_named(bay_drop_down(bay_word_labels(phase->words)), "phase");
    location->picture =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PICTURE_WIDTH, "content-height", PICTURE_HEIGHT,
                     "name", "close-up", "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    location->verdicts = bay_box(GTK_ORIENTATION_VERTICAL, 3, "caption");
    location->scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", location->verdicts, "hscrollbar-policy",
                     GTK_POLICY_NEVER, "propagate-natural-height", TRUE, "max-content-height",
                     VERDICTS_HEIGHT, "overlay-scrolling", FALSE, NULL);
    GtkGesture *click = gtk_gesture_click_new();
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(picture_clicked), panel);
    gtk_widget_add_controller(location->picture, GTK_EVENT_CONTROLLER(click));
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(location->picture), draw, panel, NULL);
    gtk_widget_set_tooltip_text(location->phase, _(phase->help));
    bay_set_accessible_name(location->phase, _(phase->label));
    bay_set_accessible_name(location->picture, _("The hex from close by"));
    g_signal_connect_swapped(location->phase, "notify::selected", G_CALLBACK(phase_chosen), panel);

    GtkWidget *top = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(top, gtk_label_new(_(phase->label)));
    bay_append(top, location->phase);
    GtkWidget *head = bay_box(GTK_ORIENTATION_HORIZONTAL, 8, NULL);
    bay_append(head, location->title);
    bay_append(head, bay_action_button(_("Find a Rule…"), "win.rules", "small-link"));
    bay_append(panel, top);
    bay_append(panel, head);
    bay_append(panel, location->picture);
    bay_append(panel, location->scroller);
    bay_follow(panel, session, session_changed);
    return panel;
}
