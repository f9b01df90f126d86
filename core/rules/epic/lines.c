/* The ways in which each unit attacks, and the pools that its hits go into. Worked out once. */
#include "core/rules/epic/epic.h"

int epic_count_lines(const BayScenario *scenario)
{
    int count = 0;
    for (int unit = 0; unit < scenario->n_teams; unit++)
        count += 2 + scenario->teams[unit].is.n_weapons;
    return count;
}

static double mean_of(int amount)
{
    static const double dice[] = {2, 3, 3.5};
    return amount < EPIC_D3 ? amount : dice[amount - EPIC_D3];
}

static int find_pool(GArray *pools, EpicPool pool)
{
    for (guint i = 0; i < pools->len; i++) {
        const EpicPool *known = &g_array_index(pools, EpicPool, i);
        if (known->side == pool.side && known->source == pool.source && known->range == pool.range &&
            known->power == pool.power && known->damage == pool.damage && known->aimed == pool.aimed)
            return (int)i;
    }
    g_array_append_val(pools, pool);
    return (int)pools->len - 1;
}

static void add_line(const BayScenario *scenario, EpicWorkspace *work, int unit, EpicLine line,
                     const BayWeapon *weapon, bool shielded)
{
    const BayTeam *team = &scenario->teams[unit];
    const uint32_t traits = weapon != NULL ? weapon->traits : 0;
    const bool engine = team->is.kind == EPIC_WAR_ENGINE;
    const int needs = (int)team->is.values[line.range == EPIC_IN_CONTACT ? EPIC_CC : EPIC_FF].number;
    EpicPool pool = {team->side, BAY_NONE, EPIC_IN_CONTACT, EPIC_ORDINARY, 1, bay_has(traits, EPIC_SNIPER)};
    if (needs == 0)
        return;
    pool.source = engine || pool.aimed ? unit : BAY_NONE;
    /* Where the range makes no difference to a hit, one pool lets the odds merge more states. */
    pool.range = engine || shielded ? line.range : EPIC_IN_CONTACT;
    if (weapon != NULL && bay_has(traits, EPIC_TITAN_KILLER)) {
        pool.power = EPIC_KILLER;
        pool.damage = MAX((int)weapon->values[EPIC_WEAPON_DAMAGE].number, 1);
    } else if (bay_has(traits, EPIC_MACRO_WEAPON)) {
        pool.power = EPIC_MACRO;
    }
    line.first = bay_has(traits, EPIC_FIRST_STRIKE) || bay_has(team->is.traits, EPIC_STRIKES_FIRST);
    line.pool = find_pool(work->pools, pool);
    g_array_append_val(work->lines, line);
    work->strikes_first |= line.first;
    EpicProfile *profile = &work->profiles[unit];
    profile->n_lines++;
    profile->threat[line.range] += (line.weapon == BAY_NONE ? profile->size : mean_of(line.amount)) *
                                   (7 - needs) / 6.0 * (pool.power == EPIC_ORDINARY ? 1 : 1.5);
}

static void list_lines_of(const BayScenario *scenario, EpicWorkspace *work, int unit, bool shielded)
{
    const BayTraits *is = &scenario->teams[unit].is;
    for (EpicRange range = EPIC_IN_CONTACT; range <= EPIC_AT_RANGE; range++) {
        const BayWeapon *own = NULL;
        for (int i = is->n_weapons - 1; i >= 0; i--) {
            const BayWeapon *weapon = &is->weapons[i];
            if ((EpicRange)weapon->values[EPIC_USED_IN].number == range &&
                weapon->values[EPIC_EXTRA_ATTACKS].number == 0 && weapon->traits != 0)
                own = weapon;
        }
        add_line(scenario, work, unit, (EpicLine){BAY_NONE, 0, range}, own, shielded);
    }
    for (int i = 0; i < is->n_weapons; i++) {
        const BayWeapon *weapon = &is->weapons[i];
        const EpicLine line = {i, (int)weapon->values[EPIC_EXTRA_ATTACKS].number,
                               (EpicRange)weapon->values[EPIC_USED_IN].number};
        if (line.amount > 0)
            add_line(scenario, work, unit, line, weapon, shielded);
    }
}

/* For the default choice of who takes a hit: what would be lost, times the chance of losing it. */
static double worth_of(const BayTraits *is, const EpicProfile *profile)
{
    const int armour = (int)is->values[EPIC_ARMOUR].number;
    const double fails = armour > 0 ? (armour - 1) / 6.0 : 1;
    const double value = 1 + bay_max(profile->threat[EPIC_IN_CONTACT], profile->threat[EPIC_AT_RANGE]) +
                         (bay_has(is->traits, EPIC_INSPIRING) ? 2 : 0) -
                         (bay_has(is->traits, EPIC_EXPENDABLE) || bay_has(is->traits, EPIC_FODDER) ? 0.9 : 0);
    return value * (bay_has(is->traits, EPIC_REINFORCED) ? fails * fails : fails);
}

void epic_list_lines(const BayScenario *scenario, EpicWorkspace *work)
{
    bool shielded = false;
    for (int unit = 0; unit < scenario->n_teams; unit++)
        shielded |= scenario->teams[unit].is.values[EPIC_SHIELDS].number > 0;
    for (int unit = 0; unit < scenario->n_teams; unit++) {
        const BayTraits *is = &scenario->teams[unit].is;
        EpicProfile *profile = &work->profiles[unit];
        profile->first_line = (int)work->lines->len;
        profile->size = is->kind == EPIC_WAR_ENGINE ? (int)is->values[EPIC_CAPACITY].number : 1;
        profile->coherency =
            MAX(bay_has(is->traits, EPIC_SCOUT) ? EPIC_SCOUT_COHERENCY : 0, EPIC_COHERENCY * profile->size);
        if (is->kind == EPIC_WAR_ENGINE)
            bay_set_add(&work->engines, unit);
        list_lines_of(scenario, work, unit, shielded);
        profile->worth = worth_of(is, profile);
    }
}
