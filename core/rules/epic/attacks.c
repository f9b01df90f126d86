/* Who attacks, at which range, and who gives supporting fire. */
#include "core/rules/epic/volley.h"

MESSAGE(first_strikes, FIRST_STRIKE,
        N_("First strikes are rolled, and their casualties removed, before any other attack."));
MESSAGE(ask_skimmer, SKIMMER, N_("{team} is a skimmer in contact with {other}. How does it fight?"));
MESSAGE(stands_off, SKIMMER, N_("{team} stays in the air, and keeps to a firefight."));
MESSAGE(ask_split, ENGINE,
        BAY_PLURAL("{team} has {n} die. How many go to close combat? The rest go to the firefight.",
                   "{team} has {n} dice. How many go to close combat? The rest go to the firefight."));
MESSAGE(out_of_range, ATTACK,
        N_("{team} does not attack: it is {length} from {other}, outside {limit} by {margin}."));
MESSAGE(no_line, ATTACK, N_("{team} does not attack: it has no line of fire to an enemy within {limit}."));
MESSAGE(no_target, SUPPORT,
        N_("{group} gives no supporting fire: no enemy that fought is left within {limit} and in its line of "
           "fire."));
MESSAGE(no_value, ATTACK, N_("{team} has no value to attack with at this range."));

BaySet epic_engaged(const EpicTable *table, int role)
{
    BaySet units = epic_fighters(table, role);
    BAY_SET_FOREACH (unit, &units) {
        if ((table->units[unit].flags & EPIC_ENGAGED) == 0)
            bay_set_remove(&units, unit);
    }
    return units;
}

BayNearest epic_stance(const EpicTable *table, int unit, const BaySet *enemies, EpicRange *range)
{
    const BayShape base = epic_shape(table, unit);
    const BayNearest quarry = epic_quarry(table, unit, &base, enemies);
    *range = EPIC_AT_RANGE;
    if (!bay_within(quarry.gap, 0) || (table->units[unit].flags & EPIC_STANDS_OFF) != 0)
        return quarry;
    *range = EPIC_IN_CONTACT;
    if ((table->units[quarry.team].flags & EPIC_STANDS_OFF) == 0)
        return quarry;
    BAY_SET_FOREACH (enemy, enemies) {
        if ((table->units[enemy].flags & EPIC_STANDS_OFF) == 0 && epic_is_within(table, &base, enemy, 0))
            return (BayNearest){enemy, 0};
    }
    *range = EPIC_AT_RANGE;
    return quarry;
}

BayRemark epic_why_no_attack(const EpicTable *table, int unit, const BaySet *enemies)
{
    const BayShape base = epic_shape(table, unit);
    const BayNearest nearest = epic_nearest(table, &base, enemies);
    const double limit = epic_cm(table, EPIC_FIREFIGHT);
    if (nearest.team != BAY_NONE && !bay_within(nearest.gap, limit))
        return SAY(out_of_range, .team = unit, .other = nearest.team, .length = nearest.gap, .limit = limit,
                   .cue = BAY_CUE_TAPE);
    return BAY_REMARK(epic_quarry(table, unit, &base, enemies).team == BAY_NONE ? &no_line : &no_value,
                      .team = unit, .limit = limit);
}

static void offer_standing_off(BayRun *run, const BaySet *units, const BaySet *enemies)
{
    const EpicTable table = epic_table(run->world, run->state);
    BAY_SET_FOREACH (unit, units) {
        EpicRange range = EPIC_AT_RANGE;
        const int enemy = epic_trait(&table, unit, EPIC_SKIMMER)
                              ? epic_stance(&table, unit, enemies, &range).team
                              : BAY_NONE;
        if (range != EPIC_IN_CONTACT ||
            bay_choose_word(run, EPIC_ASK_SKIMMER, epic_side(&table, unit),
                            SAY(ask_skimmer, .team = unit, .other = enemy),
                            epic_prefers_contact(&table, unit, enemy) ? EPIC_IN_CONTACT : EPIC_AT_RANGE) ==
                EPIC_IN_CONTACT)
            continue;
        epic_unit(run, unit)->flags |= EPIC_STANDS_OFF;
        bay_note(run, SAY(stands_off, .team = unit));
    }
}

static bool strikes_first(const EpicTable *table, int unit, uint32_t ranges, bool own_dice)
{
    const EpicProfile *profile = &table->work->profiles[unit];
    for (int i = 0; i < profile->n_lines; i++) {
        const EpicLine *line = &g_array_index(table->work->lines, EpicLine, profile->first_line + i);
        if (line->first && bay_has(ranges, (int)line->range) && (!own_dice || line->weapon == BAY_NONE))
            return true;
    }
    return false;
}

/* The ranges at which it has an enemy, a bit for each. Only a war engine can have both. */
static uint32_t ranges_of(const EpicTable *table, int unit, const BaySet *enemies)
{
    EpicRange range = EPIC_AT_RANGE;
    if (epic_stance(table, unit, enemies, &range).team == BAY_NONE)
        return 0;
    if (range == EPIC_AT_RANGE || epic_kind(table, unit) != EPIC_WAR_ENGINE)
        return bay_bit((int)range);
    const BayShape base = epic_shape(table, unit);
    const BaySet held = epic_held_by(table, unit, enemies);
    BaySet others = *enemies;
    bay_set_remove_all(&others, &held);
    return bay_bit(EPIC_IN_CONTACT) |
           (epic_quarry(table, unit, &base, &others).team != BAY_NONE ? bay_bit(EPIC_AT_RANGE) : 0);
}

BaySet epic_held_by(const EpicTable *table, int engine, const BaySet *enemies)
{
    const BayShape base = epic_shape(table, engine);
    BaySet held = epic_touching(table, &base, enemies);
    BAY_SET_FOREACH (enemy, &held) {
        if (((table->units[engine].flags | table->units[enemy].flags) & EPIC_STANDS_OFF) != 0)
            bay_set_remove(&held, enemy);
    }
    return held;
}

static int split_dice(BayRun *run, int unit, int dice)
{
    const EpicTable table = epic_table(run->world, run->state);
    const int close = epic_stat(&table, unit, EPIC_CC);
    const int firefight = epic_stat(&table, unit, EPIC_FF);
    BaySet options = {0};
    for (int count = 0; count <= dice; count++)
        bay_set_add(&options, count);
    return bay_choose(run, EPIC_ASK_SPLIT, epic_side(&table, unit), SAY(ask_split, .team = unit, .n = dice),
                      &options, close != 0 && (firefight == 0 || close < firefight) ? dice : 0);
}

static void gather_dice(EpicVolley *volley, const BaySet *units, const BaySet *enemies, bool first)
{
    BayRun *run = volley->run;
    const EpicTable table = epic_table(run->world, run->state);
    BAY_SET_FOREACH (unit, units) {
        const uint32_t ranges = ranges_of(&table, unit, enemies);
        const int dice = !first || strikes_first(&table, unit, ranges, true)
                             ? epic_size(&table, unit) - table.units[unit].dice_used
                             : 0;
        int own[2] = {dice, dice};
        if (ranges == 0) {
            if (!first && bay_recording(run) && !bay_set_is_empty(enemies))
                bay_note(run, epic_why_no_attack(&table, unit, enemies));
            continue;
        }
        if (dice > 0 && bay_has(ranges, EPIC_IN_CONTACT) && bay_has(ranges, EPIC_AT_RANGE)) {
            own[EPIC_IN_CONTACT] = split_dice(run, unit, dice);
            own[EPIC_AT_RANGE] = dice - own[EPIC_IN_CONTACT];
        }
        epic_unit(run, unit)->flags |= EPIC_ENGAGED;
        epic_volley_add(volley, unit, own, ranges, first);
    }
    epic_volley_roll(volley);
}

static bool any_strikes_first(const EpicTable *table, const BaySet *units, const BaySet *enemies)
{
    for (int unit = bay_set_next(units, 0); table->work->strikes_first && unit != BAY_NONE;
         unit = bay_set_next(units, unit + 1)) {
        if (strikes_first(table, unit, ranges_of(table, unit, enemies), false))
            return true;
    }
    return false;
}

static void note_who_is_present(BayRun *run)
{
    for (int unit = 0; unit < run->scenario->n_teams; unit++) {
        EpicUnit *state = epic_unit(run, unit);
        state->flags = (uint8_t)(bay_on_table(run->state, unit) ? state->flags | EPIC_PRESENT
                                                                : state->flags & ~EPIC_PRESENT);
    }
}

int epic_stage_attack(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicFight *fight = epic_fight(run);
    const BaySet units[] = {epic_fighters(&table, EPIC_ATTACKER), epic_fighters(&table, EPIC_DEFENDER)};
    bool first = false;
    for (int role = 0; role < 2 && fight->blows == EPIC_BEFORE_BLOWS; role++)
        offer_standing_off(run, &units[role], &units[1 - role]);
    for (int role = 0; role < 2 && fight->blows == EPIC_BEFORE_BLOWS; role++)
        first |= any_strikes_first(&table, &units[role], &units[1 - role]);
    if (first)
        bay_note(run, SAY(first_strikes, .n = 0));
    fight->blows = first ? EPIC_FIRST_BLOWS : EPIC_MAIN_BLOWS;
    fight->fought = true;
    note_who_is_present(run);
    EpicVolley volley;
    volley.run = run;
    volley.count = 0;
    for (int role = 0; role < 2; role++)
        gather_dice(&volley, &units[role], &units[1 - role], first);
    return epic_after_blows(run);
}

BaySet epic_supporters(const EpicTable *table, int role, const BaySet *enemies)
{
    BaySet supporters = {0};
    for (int group = 0; group < table->scenario->n_groups; group++) {
        if (table->scenario->groups[group].side != table->fight->sides[role] ||
            (table->formations[group].flags & EPIC_INVOLVED) != 0 || epic_status(table, group, EPIC_BROKEN) ||
            epic_status(table, group, EPIC_MARCHED))
            continue;
        const BaySet units = epic_units_of(table, group);
        BAY_SET_FOREACH (unit, &units) {
            const BayShape base = epic_shape(table, unit);
            if (epic_quarry(table, unit, &base, enemies).team != BAY_NONE)
                bay_set_add(&supporters, unit);
        }
    }
    return supporters;
}

static void note_idle_supporters(BayRun *run, int role, const BaySet *supporters)
{
    const EpicTable table = epic_table(run->world, run->state);
    BaySet idle = epic_formations(&table, role, EPIC_SUPPORTS);
    BAY_SET_FOREACH (unit, supporters)
        bay_set_remove(&idle, epic_group(&table, unit));
    BAY_SET_FOREACH (group, &idle) {
        if ((table.formations[group].flags & EPIC_INVOLVED) == 0)
            bay_note(run, SAY(no_target, .group = group, .limit = epic_cm(&table, EPIC_FIREFIGHT)));
    }
}

int epic_stage_support(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    EpicVolley volley;
    volley.run = run;
    volley.count = 0;
    epic_fight(run)->blows = EPIC_SUPPORT_BLOWS;
    note_who_is_present(run);
    for (int role = 0; role < 2; role++) {
        const BaySet enemies = epic_engaged(&table, 1 - role);
        const BaySet supporters = epic_supporters(&table, role, &enemies);
        BAY_SET_FOREACH (unit, &supporters) {
            epic_unit(run, unit)->flags |= EPIC_ENGAGED;
            epic_volley_add(&volley, unit, (const int[]){0, epic_size(&table, unit)}, bay_bit(EPIC_AT_RANGE),
                            false);
        }
        epic_volley_roll(&volley);
        note_idle_supporters(run, role, &supporters);
    }
    return epic_after_blows(run);
}
