/* Orders on a hex map that are given by pointing, and the hexes that may be picked. */
#include "core/engine/words.h"
#include "ui/session.h"

#include <glib/gi18n.h>

bool bay_session_can_order(const BaySession *self)
{
    return bay_on_hexes(self->world->scenario) && self->focus != BAY_NONE && bay_session_at_start(self) &&
           !self->playing && bay_session_quiz(self) == NULL && bay_in_play(self->picture, self->focus);
}

void bay_session_take_order_tool(BaySession *self, int kind)
{
    bay_session_cancel_drag(self);
    self->order_kind = kind;
    self->page = BAY_PAGE_PLAY;
    self->fanned = BAY_NO_HEX;
    bay_session_set_tool(self, BAY_TOOL_ORDER);
}

static BayOrderPlanner *planner_for(const BaySession *self, int kind)
{
    const BayTeam *teams = self->world->scenario->teams;
    BaySet friends = {0};
    BAY_SET_FOREACH (team, &self->selected) {
        if (teams[team].side == teams[self->focus].side)
            bay_set_add(&friends, team);
    }
    const BayGame *game = self->world->scenario->game;
    uint32_t traits = 0;
    for (int trait = 0; game->order_traits[trait].name != NULL; trait++)
        traits |= bay_order_takes(game->orders, kind, &game->order_traits[trait])
                      ? self->order_traits & bay_bit(trait)
                      : 0;
    BayOrderPlanner *planner = bay_order_planner_new(
        self->world, self->before_drag != NULL ? self->before_drag : self->picture, &friends, kind);
    bay_order_planner_set_manner(planner, traits, self->order_floor - 1);
    return planner;
}

void bay_session_set_manner(BaySession *self, uint32_t traits, int floor)
{
    self->order_traits = traits;
    self->order_floor = floor;
    bay_session_changed(self, BAY_CHANGED_SELECTION);
}

void bay_session_aim(BaySession *self, int hex)
{
    if (self->planner == NULL)
        self->planner = planner_for(self, 0);
    self->over = hex;
    self->proposed = hex != BAY_NO_HEX && bay_propose(self->planner, hex, &self->proposal);
}

char *bay_session_aim_text(const BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    const BayIntent *intent = &self->proposal.intent;
    if (self->planner == NULL || self->over == BAY_NO_HEX)
        return NULL;
    if (!self->proposed || (!intent->legal && intent->left_out.message == NULL))
        return g_strdup_printf(_("There is no way to %s."), bay_hex_label(&scenario->map, self->over).text);
    g_autofree char *refusal =
        intent->left_out.message != NULL ? bay_remark_text(scenario, &intent->left_out, NULL) : NULL;
    if (!intent->legal)
        return g_steal_pointer(&refusal);
    g_autofree char *forecast = bay_intent_text(scenario, intent);
    return g_strjoin(" ", forecast, refusal, NULL);
}

void bay_session_give_order(BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    g_autofree char *text = bay_session_aim_text(self);
    const bool legal = self->proposed && self->proposal.intent.legal;
    if (legal || (self->proposed && self->proposal.intent.overrulable)) {
        BayScenario *edited = bay_edit_put_order(scenario, scenario->n_orders, &self->proposal.order);
        for (int i = scenario->n_orders; i > scenario->n_orders - self->proposal.order.followers; i--) {
            g_autoptr(BayScenario) later = edited;
            edited = bay_edit_delay_order(later, i - 1);
        }
        self->tool = BAY_TOOL_SELECT;
        self->selected = (BaySet){0};
        self->focus = BAY_NONE;
        self->order_traits = 0;
        self->order_floor = 0;
        bay_session_edit(self, edited);
    }
    bay_session_cancel_drag(self);
    if (!legal && text != NULL)
        bay_session_tell(self, text);
}

static GArray *legal_answers(const BaySession *self, const BayQuestion *question)
{
    const BayScenario *scenario = self->world->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    const BayState *state = bay_play_state(self->play);
    const int reach = (int)lround(question->reach / BAY_HEX_WIDTH);
    GArray *legal = g_array_new(FALSE, FALSE, sizeof(int));
    BAY_HEX_FOREACH (
        each, grid, bay_hex_surroundings(grid, bay_team_hex(scenario, state, question->prompt.team), reach)) {
        BayAnswer answer = bay_question_default(question);
        answer.by = BAY_BY_PLAYER;
        answer.pose = bay_hex_pose(&scenario->map, each.hex, answer.pose.facing);
        if (bay_play_judge(self->play, &answer).legal)
            g_array_append_val(legal, each.hex);
    }
    return legal;
}

void bay_session_update_orders(BaySession *self, BayChange what)
{
    const bool ordering = self->tool == BAY_TOOL_ORDER;
    const BayQuestion *question = bay_session_question(self);
    if (!bay_on_hexes(self->world->scenario) || what == BAY_CHANGED_PICTURE)
        return;
    if (!ordering || (what & (BAY_CHANGED_SELECTION | BAY_CHANGED_SCENARIO | BAY_CHANGED_LINE)) != 0) {
        g_clear_pointer(&self->planner, bay_order_planner_free);
        self->proposed = false;
    }
    g_clear_pointer(&self->legal, g_array_unref);
    if (ordering) {
        self->planner = self->planner != NULL ? self->planner : planner_for(self, self->order_kind);
        self->legal = bay_legal_hexes(self->planner);
        bay_session_aim(self, self->over);
    } else if (question != NULL && question->kind == BAY_ASK_MOVE) {
        self->legal = legal_answers(self, question);
    }
}
