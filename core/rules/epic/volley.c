#include "core/rules/epic/volley.h"

MESSAGE(ask_contact, ATTACK, N_("{group} rolls {dice} in close combat, needing {needs}."));
MESSAGE(ask_firefight, ATTACK, N_("{group} rolls {dice} in the firefight, needing {needs}."));
MESSAGE(ask_extra, EXTRA, N_("{group} rolls {dice} for extra attacks ({weapon}), needing {needs}."));
MESSAGE(ask_support, SUPPORT, N_("{group} rolls {dice} of supporting fire, needing {needs}."));
MESSAGE(in_contact, ATTACK,
        BAY_PLURAL("{group} in close combat, needing {needs}: {n} hit.",
                   "{group} in close combat, needing {needs}: {n} hits."));
MESSAGE(in_firefight, ATTACK,
        BAY_PLURAL("{group} in the firefight, needing {needs}: {n} hit.",
                   "{group} in the firefight, needing {needs}: {n} hits."));
MESSAGE(extra, EXTRA,
        BAY_PLURAL("{group}, extra attacks ({weapon}), needing {needs}: {n} hit.",
                   "{group}, extra attacks ({weapon}), needing {needs}: {n} hits."));
MESSAGE(in_support, SUPPORT,
        BAY_PLURAL("{group} gives supporting fire, needing {needs}: {n} hit.",
                   "{group} gives supporting fire, needing {needs}: {n} hits."));
MESSAGE(ask_amount, EXTRA, N_("{team} rolls for its number of extra attacks ({weapon})."));
MESSAGE(amount_rolled, EXTRA, N_("{team} rolls {n} for its number of extra attacks ({weapon})."));

int epic_roll_amount(BayRun *run, int amount, BayRemark prompt, const BayMessage *result)
{
    if (amount < EPIC_D3)
        return amount;
    const int face = bay_roll_highest(run, run->scenario->teams[prompt.team].side,
                                      (BayRoll){EPIC_ROLL_AMOUNT, 1}, prompt, result);
    return amount == EPIC_D6 ? face : (face + 1) / 2 + (amount == EPIC_D3_PLUS_1 ? 1 : 0);
}

static void roll_batch(BayRun *run, const EpicBatch *batch)
{
    const bool support = epic_fight(run)->blows == EPIC_SUPPORT_BLOWS;
    const bool contact = batch->range == EPIC_IN_CONTACT;
    const BayMessage *words[] = {contact ? &ask_contact : &ask_firefight,
                                 contact ? &in_contact : &in_firefight};
    if (batch->weapon != BAY_NONE || support) {
        words[0] = batch->weapon != BAY_NONE ? &ask_extra : &ask_support;
        words[1] = batch->weapon != BAY_NONE ? &extra : &in_support;
    }
    const BayRemark prompt =
        BAY_REMARK(words[0], .group = batch->group, .team = batch->unit, .weapon = MAX(batch->weapon, 0),
                   .cue = contact ? BAY_CUE_STRIKE : BAY_CUE_FIRE);
    uint16_t *hits = &epic_hits(run)[batch->pool];
    for (int left = batch->dice; left > 0; left -= BAY_DICE_MAX) {
        const BayRoll roll = {support ? EPIC_ROLL_SUPPORT : EPIC_ROLL_ATTACK, MIN(left, BAY_DICE_MAX),
                              batch->needs};
        const int more = bay_roll_together(run, run->scenario->groups[batch->group].side, roll, prompt,
                                           words[1], &batch->units);
        *hits = (uint16_t)MIN(*hits + more, UINT16_MAX);
    }
}

void epic_volley_roll(EpicVolley *volley)
{
    for (int i = 0; i < volley->count; i++)
        roll_batch(volley->run, &volley->batches[i]);
    volley->count = 0;
}

static const char *weapon_name(const BayScenario *scenario, int unit, int weapon)
{
    return weapon != BAY_NONE ? bay_weapon_name(&scenario->teams[unit].is.weapons[weapon]) : NULL;
}

static void add_dice(EpicVolley *volley, const EpicTable *table, int unit, const EpicLine *line, int dice)
{
    const int needs = epic_stat(table, unit, line->range == EPIC_IN_CONTACT ? EPIC_CC : EPIC_FF);
    const int group = epic_group(table, unit);
    EpicBatch *batch = volley->batches;
    while (batch < volley->batches + volley->count &&
           (batch->group != group || batch->pool != line->pool || batch->needs != needs ||
            batch->range != line->range ||
            g_strcmp0(weapon_name(table->scenario, batch->unit, batch->weapon),
                      weapon_name(table->scenario, unit, line->weapon)) != 0))
        batch++;
    if (batch == volley->batches + EPIC_BATCHES_MAX) {
        epic_volley_roll(volley);
        batch = volley->batches;
    }
    if (batch == volley->batches + volley->count) {
        *batch = (EpicBatch){group,       line->pool,   needs,
                             line->range, line->weapon, line->weapon != BAY_NONE ? unit : BAY_NONE};
        volley->count++;
    }
    batch->dice += dice;
    bay_set_add(&batch->units, unit);
}

void epic_volley_add(EpicVolley *volley, int unit, const int own[2], uint32_t ranges, bool first)
{
    BayRun *run = volley->run;
    const EpicTable table = epic_table(run->world, run->state);
    const EpicProfile *profile = &table.work->profiles[unit];
    EpicUnit *state = epic_unit(run, unit);
    for (int i = 0; i < profile->n_lines; i++) {
        const EpicLine *line = &g_array_index(table.work->lines, EpicLine, profile->first_line + i);
        int dice = own[line->range];
        if ((first && !line->first) || !bay_has(ranges, (int)line->range) ||
            (line->weapon != BAY_NONE && bay_has(state->weapons_used, line->weapon)))
            continue;
        if (line->weapon != BAY_NONE) {
            state->weapons_used |= (uint16_t)bay_bit(line->weapon);
            dice = epic_roll_amount(run, line->amount, SAY(ask_amount, .team = unit, .weapon = line->weapon),
                                    &amount_rolled);
        } else {
            state->dice_used = (uint8_t)(state->dice_used + dice);
        }
        if (dice > 0)
            add_dice(volley, &table, unit, line, dice);
    }
}
