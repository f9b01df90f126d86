#include "core/rules/fow2/ruleset.h"

#include "core/geometry/fan.h"
#include "core/rules/fow2/fow2.h"
#include "core/rules/fow2/lists.h"
#include "core/rules/fow2/rules.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

static const BayStage stages[] = {
    [FOW_STAGE_LAUNCH] = {"launch", N_("The beginning"), FOW_MESSAGE(SAY_STAGE_LAUNCH), fow_stage_launch,
                          .opens = true},
    [FOW_STAGE_CHARGE] = {"charge", N_("Charge"), FOW_MESSAGE(SAY_STAGE_CHARGE), fow_stage_charge,
                          N_("Charge")},
    [FOW_STAGE_FIRE] = {"defensive-fire", N_("Defensive fire"), FOW_MESSAGE(SAY_STAGE_FIRE), fow_stage_fire,
                        N_("Defensive fire")},
    [FOW_STAGE_FALL_BACK] = {"fall-back", N_("Falling back"), FOW_MESSAGE(SAY_STAGE_FALL_BACK),
                             fow_stage_fall_back},
    [FOW_STAGE_STRIKE] = {"strike", N_("Rolling to hit"), FOW_MESSAGE(SAY_STAGE_STRIKE), fow_stage_strike,
                          N_("To hit"), .either_side = true},
    [FOW_STAGE_ALLOCATE] = {"allocate", N_("Allocating hits"), FOW_MESSAGE(SAY_STAGE_ALLOCATE),
                            fow_stage_allocate, N_("Allocate"), .either_side = true},
    [FOW_STAGE_SAVE] = {"save", N_("Saves"), FOW_MESSAGE(SAY_STAGE_SAVE), fow_stage_save,
                        .either_side = true},
    [FOW_STAGE_ADVANCE] = {"advance", N_("Pushing into the gaps"), FOW_MESSAGE(SAY_STAGE_ADVANCE),
                           fow_stage_advance, .either_side = true},
    [FOW_STAGE_MOTIVATION] = {"motivation", N_("Motivation test"), FOW_MESSAGE(SAY_STAGE_MOTIVATION),
                              fow_stage_motivation, N_("Motivation"), .either_side = true},
    [FOW_STAGE_COUNTERATTACK] = {"counterattack", N_("Counterattack"), FOW_MESSAGE(SAY_STAGE_COUNTERATTACK),
                                 fow_stage_counterattack, N_("Counterattack"), .either_side = true},
    [FOW_STAGE_BREAK_OFF] = {"break-off", N_("Breaking off"), FOW_MESSAGE(SAY_STAGE_BREAK_OFF),
                             fow_stage_break_off, N_("Break off"), .either_side = true},
    [FOW_STAGE_CAPTURE] = {"capture", N_("Capture"), FOW_MESSAGE(SAY_STAGE_CAPTURE), fow_stage_capture,
                           .either_side = true},
    [FOW_STAGE_PIN] = {"pin", N_("Pinning down"), FOW_MESSAGE(SAY_STAGE_PIN), fow_stage_pin,
                       .either_side = true},
    [FOW_STAGE_BREAKTHROUGH] = {"breakthrough", N_("Breakthrough"), FOW_MESSAGE(SAY_STAGE_BREAKTHROUGH),
                                fow_stage_breakthrough, .opens = true},
    [FOW_STAGE_CONSOLIDATE] = {"consolidate", N_("Consolidation"), FOW_MESSAGE(SAY_STAGE_CONSOLIDATE),
                               fow_stage_consolidate, N_("Consolidate"), .either_side = true},
    [FOW_STAGE_MORALE] = {"morale", N_("Morale"), FOW_MESSAGE(SAY_STAGE_MORALE), fow_stage_morale},
    {NULL},
};

static const BayWord purposes[] = {
    [FOW_ROLL_FIRE] = {"defensive-fire"},
    [FOW_ROLL_SAVE] = {"save"},
    [FOW_ROLL_FIREPOWER] = {"firepower"},
    [FOW_ROLL_STRIKE] = {"strike"},
    [FOW_ROLL_MOTIVATION] = {"motivation"},
    [FOW_ROLL_MORALE] = {"morale"},
    [FOW_ROLL_TERROR] = {"tank-terror"},
    [FOW_ROLL_BOG] = {"bog"},
    [FOW_ROLL_DISENGAGE] = {"disengage"},
    [FOW_ROLL_ASSAULT_SAVE] = {"assault-save"},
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

static const BayWord recce_choices[] = {
    [FOW_DO_FIRE] = {"fire", N_("Fire")},
    [FOW_DO_DISENGAGE] = {"disengage", N_("Disengage")},
    {NULL},
};

static const BayWord weapon_choices[] = {
    [FOW_DO_MOST_DICE] = {"most-dice", N_("Most dice")},
    [FOW_DO_ANTI_TANK] = {"anti-tank", N_("Anti-tank")},
    {NULL},
};

static const BayWord aa_choices[] = {
    [FOW_DO_FIRE_AA] = {"fire", N_("Fire it")},
    [FOW_DO_HOLD_AA] = {"hold", N_("Hatches shut")},
    {NULL},
};

static const BayWord dismounts[] = {
    [FOW_DO_STAY_ABOARD] = {"stay", N_("Stay aboard")},
    [FOW_DO_DISMOUNT] = {"dismount", N_("Dismount")},
    {NULL},
};

static const BayWord pinned_or_not[] = {{"no", N_("Not pinned")}, {"yes", N_("Pinned")}, {NULL}};

static const BayQuestionType questions[] = {
    [FOW_ASK_CHARGE_ORDER] = {"charge-order", N_("first to charge"), BAY_ASK_TEAM},
    [FOW_ASK_CHARGE] = {"charge", N_("charge"), BAY_ASK_MOVE, .judge = fow_judge_charge},
    [FOW_ASK_CLOSE_UP] = {"close-up", N_("closing up"), BAY_ASK_MOVE, .judge = fow_judge_close_up},
    [FOW_ASK_HOLD_FIRE] = {"hold-fire", N_("holding fire"), BAY_ASK_TEAM, .none = N_("Nobody else")},
    [FOW_ASK_ALLOCATE] = {"allocate", N_("allocating a hit"), BAY_ASK_TEAM, .judge = fow_judge_allocation},
    [FOW_ASK_ADVANCE] = {"advance", N_("into the gap"), BAY_ASK_WORD, .words = advances},
    [FOW_ASK_RESPONSE] = {"response", N_("response"), BAY_ASK_WORD, .words = responses},
    [FOW_ASK_BREAK_OFF] = {"break-off", N_("breaking off"), BAY_ASK_MOVE, .judge = fow_judge_retreat},
    [FOW_ASK_FOLLOW_UP] = {"follow-up", N_("after the win"), BAY_ASK_WORD, .words = follow_ups},
    [FOW_ASK_CONSOLIDATE] = {"consolidate", N_("consolidating"), BAY_ASK_MOVE,
                             .judge = fow_judge_consolidation},
    [FOW_ASK_RECCE] = {"recce", N_("recce"), BAY_ASK_WORD, .words = recce_choices},
    [FOW_ASK_DISENGAGE] = {"disengage", N_("disengaging"), BAY_ASK_MOVE, .judge = fow_judge_retreat},
    [FOW_ASK_JOIN] = {"join", N_("joining the platoon of"), BAY_ASK_TEAM},
    [FOW_ASK_WEAPON] = {"weapon", N_("weapon"), BAY_ASK_WORD, .words = weapon_choices},
    [FOW_ASK_AA] = {"aa-gun", N_("AA gun"), BAY_ASK_WORD, .words = aa_choices},
    [FOW_ASK_SLIT] = {"slit", N_("at the firing slit"), BAY_ASK_TEAM, .none = N_("Nobody")},
    [FOW_ASK_DISMOUNT] = {"dismount", N_("passengers"), BAY_ASK_WORD, .words = dismounts},
    [FOW_ASK_PINNED] = {"pinned", N_("pinned by the fire"), BAY_ASK_WORD, .words = pinned_or_not},
    {NULL},
};

static size_t state_size(const BayScenario *scenario)
{
    return sizeof(FowState) + sizeof(FowTeam) * (size_t)scenario->n_teams;
}

static BaySet list_lone_groups(const BayScenario *scenario)
{
    BaySet lone = {0};
    for (int team = 0; team < scenario->n_teams; team++)
        bay_set_add(&lone, scenario->teams[team].group);
    for (int team = 0; team < scenario->n_teams; team++) {
        if (!bay_has(scenario->teams[team].is.traits, FOW_INDEPENDENT))
            bay_set_remove(&lone, scenario->teams[team].group);
    }
    return lone;
}

/* Platoons assault one at a time, so an order to several is an attack by each in turn. Independent teams that
 * are named along with a platoon go with it. */
static GArray *list_attacks(const BayScenario *scenario, const BaySet *lone)
{
    GArray *attacks = g_array_new(FALSE, FALSE, sizeof(FowAttack));
    for (int order = 0; order < scenario->n_orders; order++) {
        g_autoptr(GArray) by = bay_scenario_groups_in(scenario, scenario->orders[order].by);
        g_autoptr(GArray) on = bay_scenario_groups_in(scenario, scenario->orders[order].on);
        FowAttack attack = {.order = order,
                            .stage = scenario->orders[order].stage,
                            .defender_strikes = scenario->orders[order].defender_strikes};
        for (guint i = 0; i < on->len; i++)
            bay_set_add(&attack.on, g_array_index(on, int, i));
        for (guint i = 0; i < by->len; i++) {
            if (bay_set_has(lone, g_array_index(by, int, i)))
                bay_set_add(&attack.with, g_array_index(by, int, i));
        }
        const bool has_platoon = bay_set_count(&attack.with) < (int)by->len;
        for (guint i = 0; i < by->len; i++) {
            attack.group = g_array_index(by, int, i);
            if (has_platoon && bay_set_has(lone, attack.group))
                continue;
            g_array_append_val(attacks, attack);
            attack.stage = FOW_STAGE_LAUNCH;
        }
    }
    return attacks;
}

static void list_targets_of_shooting(const BayScenario *scenario, FowWorkspace *work)
{
    work->team_shot_at = g_new0(BaySet, (gsize)scenario->n_teams);
    work->group_shot_at = g_new0(BaySet, (gsize)scenario->n_groups);
    for (int team = 0; team < scenario->n_teams; team++) {
        work->team_shot_at[team] = bay_team_linked(scenario, team, FOW_SHOT_AT);
        bay_set_add_all(&work->group_shot_at[scenario->teams[team].group], &work->team_shot_at[team]);
    }
}

static void *workspace_new(const BayScenario *scenario)
{
    static const BayOpacity opacities[] = {[FOW_SIGHT_OPEN] = BAY_TRANSPARENT,
                                           [FOW_SIGHT_BLOCKS] = BAY_OPAQUE,
                                           [FOW_SIGHT_DEPTH] = BAY_SHORT_SIGHT,
                                           [FOW_SIGHT_HAZE] = BAY_HAZY};
    FowWorkspace *work = g_new0(FowWorkspace, 1);
    for (int team = 0; team < scenario->n_teams; team++) {
        if (fow_is_vehicle(&(FowTable){scenario}, team))
            bay_set_add(&work->vehicles, team);
    }
    work->lone = list_lone_groups(scenario);
    work->attacks = list_attacks(scenario, &work->lone);
    list_targets_of_shooting(scenario, work);
    work->optics = (BayOptics){FOW_SIGHT, opacities, scenario->options[FOW_OPTION_WOODS_SIGHT].number,
                               scenario->options[FOW_OPTION_SMOKE_SIGHT].number, bay_blockers_new()};
    work->wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    work->planner = bay_planner_new();
    work->spots = bay_spot_list_new();
    work->matching = bay_matching_new(scenario->n_teams);
    work->ties = g_new0(BayTie, (gsize)scenario->n_teams);
    work->rehearsal = bay_state_new(scenario, state_size(scenario));
    return work;
}

static void workspace_free(gpointer data)
{
    FowWorkspace *work = data;
    g_array_unref(work->attacks);
    bay_blockers_free(work->optics.blockers);
    g_array_unref(work->wedges);
    bay_planner_free(work->planner);
    bay_spot_list_free(work->spots);
    bay_matching_free(work->matching);
    g_free(work->team_shot_at);
    g_free(work->group_shot_at);
    g_free(work->ties);
    g_free(work->rehearsal);
    g_free(work);
}

const BayRuleset bay_fow2 = {
    .game = &bay_fow2_game,
    .revision = 3,
    .edition = N_("2nd edition, per the players' assault guide of 2007; not the official rules"),
    .policy = N_(
        "Both sides make the default choices from here on: they fire all the dice that they can, give hits "
        "to their least valuable teams, counterattack whenever they may, and consolidate after a win."),
    .rules = fow_rules,
    .stages = stages,
    .purposes = purposes,
    .questions = questions,
    .arguments = fow_arguments,
    .quizzes = fow_quizzes,
    .range_rule = &fow_rules[FOW_RULE_RANGE],
    .sight_rule = &fow_rules[FOW_RULE_SIGHT],
    .concealment_rule = &fow_rules[FOW_RULE_CONCEALMENT],
    .tie_rule = &fow_rules[FOW_RULE_COMMAND],
    .tie_label = N_("Command distance"),
    .tie_words = {[BAY_TIE_HEAD] = N_("Leader"),
                  [BAY_TIE_HELD] = N_("In command"),
                  [BAY_TIE_BROKEN] = N_("Out of command")},
    .state_size = state_size,
    .workspace_new = workspace_new,
    .workspace_free = workspace_free,
    .start = fow_start,
    .forget = fow_forget,
    .distinct_rounds = 1,
    .importer = &fow_importer,
    .sight = fow_sight_report,
    .shadow = fow_shadow,
    .findings = fow_findings,
    .ties = fow_ties,
    .arc = fow_arc,
    .is_wreck = fow_is_wreck,
};
