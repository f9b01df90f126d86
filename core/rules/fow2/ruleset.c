#include "core/rules/fow2/ruleset.h"

#include "core/geometry/fan.h"
#include "core/rules/fow2/fow2.h"
#include "core/rules/fow2/rules.h"

#include <glib/gi18n.h>

static const BayStage stages[] = {
    [FOW_STAGE_LAUNCH] = {"launch", FOW_MESSAGE(SAY_STAGE_LAUNCH), fow_stage_launch},
    [FOW_STAGE_CHARGE] = {"charge", FOW_MESSAGE(SAY_STAGE_CHARGE), fow_stage_charge, N_("Charge")},
    [FOW_STAGE_FIRE] = {"defensive-fire", FOW_MESSAGE(SAY_STAGE_FIRE), fow_stage_fire, N_("Defensive fire")},
    [FOW_STAGE_FALL_BACK] = {"fall-back", FOW_MESSAGE(SAY_STAGE_FALL_BACK), fow_stage_fall_back},
    [FOW_STAGE_STRIKE] = {"strike", FOW_MESSAGE(SAY_STAGE_STRIKE), fow_stage_strike, N_("To hit")},
    [FOW_STAGE_ALLOCATE] = {"allocate", FOW_MESSAGE(SAY_STAGE_ALLOCATE), fow_stage_allocate, N_("Allocate")},
    [FOW_STAGE_SAVE] = {"save", FOW_MESSAGE(SAY_STAGE_SAVE), fow_stage_save},
    [FOW_STAGE_ADVANCE] = {"advance", FOW_MESSAGE(SAY_STAGE_ADVANCE), fow_stage_advance},
    [FOW_STAGE_MOTIVATION] = {"motivation", FOW_MESSAGE(SAY_STAGE_MOTIVATION), fow_stage_motivation,
                              N_("Motivation")},
    [FOW_STAGE_COUNTERATTACK] = {"counterattack", FOW_MESSAGE(SAY_STAGE_COUNTERATTACK),
                                 fow_stage_counterattack, N_("Counterattack")},
    [FOW_STAGE_BREAK_OFF] = {"break-off", FOW_MESSAGE(SAY_STAGE_BREAK_OFF), fow_stage_break_off,
                             N_("Break off")},
    [FOW_STAGE_CAPTURE] = {"capture", FOW_MESSAGE(SAY_STAGE_CAPTURE), fow_stage_capture},
    [FOW_STAGE_PIN] = {"pin", FOW_MESSAGE(SAY_STAGE_PIN), fow_stage_pin},
    [FOW_STAGE_BREAKTHROUGH] = {"breakthrough", FOW_MESSAGE(SAY_STAGE_BREAKTHROUGH), fow_stage_breakthrough},
    [FOW_STAGE_CONSOLIDATE] = {"consolidate", FOW_MESSAGE(SAY_STAGE_CONSOLIDATE), fow_stage_consolidate,
                               N_("Consolidate")},
    [FOW_STAGE_MORALE] = {"morale", FOW_MESSAGE(SAY_STAGE_MORALE), fow_stage_morale},
    {NULL},
};

static const BayWord purposes[] = {
    [FOW_ROLL_FIRE] = {"defensive-fire"},
    [FOW_ROLL_SAVE] = {"save"},
    [FOW_ROLL_FIREPOWER] = {"firepower"},
    [FOW_ROLL_STRIKE] = {"strike"},
    [FOW_ROLL_MOTIVATION] = {"motivation"},
    [FOW_ROLL_MORALE] = {"morale"},
    /* Infantry and guns never roll these. A script may name them all the same. */
    {"tank-terror"},
    {"bog"},
    {"disengage"},
    {"assault-save"},
    {NULL},
};

static const BayWord responses[] = {
    [FOW_DO_COUNTERATTACK] = {"counterattack", N_("Counterattack")},
    [FOW_DO_BREAK_OFF] = {"break-off", N_("Break off")},
    {NULL},
};

static const BayWord follow_ups[] = {
    [FOW_DO_CONSOLIDATE] = {"consolidate", N_("Consolidate")},
    [FOW_DO_BREAKTHROUGH] = {"breakthrough", N_("Break through")},
    {NULL},
};

static const BayWord advances[] = {
    [FOW_DO_ADVANCE] = {"advance", N_("Advance")},
    [FOW_DO_STAY] = {"stay", N_("Stay")},
    {NULL},
};

static const BayWord recce_choices[] = {{"fire", N_("Fire")}, {NULL}};

static const BayQuestionType questions[] = {
    [FOW_ASK_CHARGE_ORDER] = {"charge-order", N_("first to charge"), BAY_ASK_TEAM},
    [FOW_ASK_CHARGE] = {"charge", N_("charge"), BAY_ASK_MOVE, .judge = fow_judge_charge},
    [FOW_ASK_CLOSE_UP] = {"close-up", N_("closing up"), BAY_ASK_MOVE, .judge = fow_judge_close_up},
    [FOW_ASK_HOLD_FIRE] = {"hold-fire", N_("holding fire"), BAY_ASK_TEAM, .none = N_("Nobody else")},
    [FOW_ASK_ALLOCATE] = {"allocate", N_("allocating a hit"), BAY_ASK_TEAM, .judge = fow_judge_allocation},
    [FOW_ASK_ADVANCE] = {"advance", N_("into the gap"), BAY_ASK_WORD, .words = advances},
    [FOW_ASK_RESPONSE] = {"response", N_("response"), BAY_ASK_WORD, .words = responses},
    [FOW_ASK_BREAK_OFF] = {"break-off", N_("breaking off"), BAY_ASK_MOVE, .judge = fow_judge_break_off},
    [FOW_ASK_FOLLOW_UP] = {"follow-up", N_("after the win"), BAY_ASK_WORD, .words = follow_ups},
    [FOW_ASK_CONSOLIDATE] = {"consolidate", N_("consolidating"), BAY_ASK_MOVE,
                             .judge = fow_judge_consolidation},
    /* With one answer it is never asked. A script may name it all the same. */
    {"recce", N_("recce"), BAY_ASK_WORD, .words = recce_choices},
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(FowState) + sizeof(FowTeam) * (size_t)scenario->n_teams;
}

/* Platoons assault one at a time, so an order to several is an attack by each in turn. */
static GArray *list_attacks(const BayScenario *scenario)
{
    GArray *attacks = g_array_new(FALSE, FALSE, sizeof(FowAttack));
    for (int order = 0; order < scenario->n_orders; order++) {
        g_autoptr(GArray) by = bay_scenario_groups_in(scenario, scenario->orders[order].by);
        g_autoptr(GArray) on = bay_scenario_groups_in(scenario, scenario->orders[order].on);
        FowAttack attack = {.order = order};
        for (guint i = 0; i < on->len; i++)
            bay_set_add(&attack.on, g_array_index(on, int, i));
        for (guint i = 0; i < by->len; i++) {
            attack.group = g_array_index(by, int, i);
            g_array_append_val(attacks, attack);
        }
    }
    return attacks;
}

static void *workspace_new(const BayScenario *scenario)
{
    FowWorkspace *work = g_new(FowWorkspace, 1);
    work->attacks = list_attacks(scenario);
    work->blockers = bay_blockers_new();
    work->wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    work->planner = bay_planner_new();
    work->spots = g_array_new(FALSE, FALSE, sizeof(BaySpot));
    work->matching = bay_matching_new(scenario->n_teams);
    work->fired = g_new0(int, (gsize)scenario->n_teams);
    return work;
}

static void workspace_free(gpointer data)
{
    FowWorkspace *work = data;
    g_array_unref(work->attacks);
    bay_blockers_free(work->blockers);
    g_array_unref(work->wedges);
    bay_planner_free(work->planner);
    g_array_unref(work->spots);
    bay_matching_free(work->matching);
    g_free(work->fired);
    g_free(work);
}

const BayRuleset bay_fow2 = {
    .game = &bay_fow2_game,
    .revision = 1,
    .edition = N_("2nd edition, per the players' assault guide of 2007; not the official rules"),
    .rules = fow_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .range_rule = &fow_rules[FOW_RULE_RANGE],
    .sight_rule = &fow_rules[FOW_RULE_SIGHT],
    .concealment_rule = &fow_rules[FOW_RULE_CONCEALMENT],
    .state_size = state_size,
    .workspace_new = workspace_new,
    .workspace_free = workspace_free,
    .sight = fow_sight_report,
    .shadow = fow_shadow,
};
