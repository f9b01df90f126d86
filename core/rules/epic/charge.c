/* The charge, and where units go if nobody says otherwise. */
#include "core/rules/epic/epic.h"

/* A unit that keeps its distance stops this far beyond what it avoids: 2.5 mm. */
#define CLEARANCE 0.1
#define CONTACTS_TRIED 4
#define APPROACH_STEPS 6
#define PRICE_ADRIFT 100
#define PRICE_NO_SHOT 20

MESSAGE(ask_tactic, CHARGE, N_("How does {group} go in? This sets the suggested moves."));
MESSAGE(ask_move, CHARGE,
        N_("Move {team} up to {length}. If it enters a zone of control, it must go on into contact."));
MESSAGE(ask_alight, TRANSPORT, N_("{team} may get off within {limit} of {other}, or stay aboard."));
MESSAGE(charges, CHARGE, N_("{team} charges {length}, into contact with {other}."));
MESSAGE(infiltrates, INFILTRATOR, N_("{team} infiltrates {length}, into contact with {other}."));
MESSAGE(advances, CHARGE, N_("{team} moves {length}."));
MESSAGE(stays_aboard, TRANSPORT, N_("{team} stays aboard {other}, and does not fight."));
MESSAGE(alights, TRANSPORT, N_("{team} gets off {other}."));

/* Each is tried in turn, until one leaves nobody behind. */
typedef enum {
    FRONT_FIRST,
    SLOWEST_FIRST,
    STAND_FAST,
    N_PLANS,
} Plan;

typedef struct {
    EpicCharge charge;
    const BaySet *moved; /* its formation's units that it has to stay near */
    BayVec heading;
    double wanted; /* gap */
} Search;

static double adrift(const Search *search, const BayShape *base)
{
    const BayLinks links = epic_links(search->charge.table);
    return bay_chain_shortfall(&links, search->charge.unit, base, search->moved);
}

static bool is_misplaced(const Search *search, const BayShape *base)
{
    return epic_judge_place(search->charge.table, search->charge.unit, base, &search->charge.targets)
               .message != NULL;
}

static double price_of_contact(const void *data, const BayShape *base, G_GNUC_UNUSED BayPose pose)
{
    return is_misplaced(data, base) || adrift(data, base) > 0 ? (double)INFINITY : 0;
}

static bool obeys_zones(const void *data, const BayMove *move)
{
    return epic_judge_zones(&((const Search *)data)->charge, move).message == NULL;
}

static bool find_contact(const Search *search, BayMove *move)
{
    const EpicCharge *charge = &search->charge;
    const EpicTable *table = charge->table;
    /* An enemy that nobody has touched yet comes first. */
    for (int pass = bay_set_is_empty(&charge->holders) ? 1 : 0; pass < 2; pass++) {
        BaySet left = pass == 0 ? charge->holders : charge->targets;
        bay_spots_clear(&charge->spots);
        for (int tried = 0; tried < CONTACTS_TRIED;) {
            const BayNearest next = epic_nearest(table, &charge->spots.shape, &left);
            if (!bay_within(next.gap, charge->spots.reach))
                break;
            bay_set_remove(&left, next.team);
            if (!epic_has_room(table, next.team, charge->unit))
                continue;
            const BayShape target = epic_shape(table, next.team);
            bay_spots_add_touching(&charge->spots, &target);
            tried++;
        }
        const BaySpotSearch wanted = {
            .tidiness = 1, .per_inch = 1, .price = price_of_contact, .accepts = obeys_zones, .data = search};
        if (bay_spots_best(&charge->spots, table->work->planner, &wanted, move))
            return true;
    }
    return false;
}

static double price_of_gap(const Search *search, double gap)
{
    return gap < search->wanted - CLEARANCE / 2 ? 1 + search->wanted - gap : 0.4 * (gap - search->wanted);
}

static double price_of_straying(const Search *search, BayVec at)
{
    return 0.5 * fabs(bay_cross(search->heading, bay_sub(at, search->charge.spots.start.at)));
}

/* Its stretches run straight out from the start. */
static double floor_of_range(const void *data, const BayStretch *stretch)
{
    const Search *search = data;
    const double gap = epic_nearest(search->charge.table, &stretch->swept, &search->charge.targets).gap;
    return price_of_straying(search, stretch->from) + price_of_gap(search, bay_max(gap, search->wanted));
}

static double price_of_range(const void *data, const BayShape *base, BayPose pose)
{
    const Search *search = data;
    const EpicCharge *charge = &search->charge;
    if (is_misplaced(search, base))
        return INFINITY;
    const BayNearest quarry = epic_quarry(charge->table, charge->unit, base, &charge->targets);
    const double shortfall = adrift(search, base);
    return (shortfall > 0 ? PRICE_ADRIFT * (1 + shortfall) : 0) +
           (quarry.team == BAY_NONE ? PRICE_NO_SHOT : 0) + price_of_straying(search, pose.at) +
           price_of_gap(search, epic_nearest(charge->table, base, &charge->targets).gap);
}

/* Outside the zones of control, and beyond the counter-charge of an enemy that would like contact. */
static bool find_range(Search *search, BayMove *move)
{
    EpicCharge *charge = &search->charge;
    const EpicTable *table = charge->table;
    const int enemy = epic_nearest(table, &charge->spots.shape, &charge->targets).team;
    const bool wary = epic_prefers_contact(table, enemy, charge->unit);
    search->wanted =
        bay_max(epic_zone(table, enemy), wary ? epic_counter_reach(table, enemy) : 0) + CLEARANCE;
    BaySet zones = charge->bystanders;
    bay_set_add_all(&zones, &charge->targets);
    const BaySpots spots = epic_plan(table, charge->unit, charge->spots.reach, &zones, NULL);

    BayShape base = spots.shape;
    double ahead = 0;
    for (int step = 0; step < APPROACH_STEPS; step++) {
        ahead =
            CLAMP(ahead + epic_nearest(table, &base, &charge->targets).gap - search->wanted, 0, spots.reach);
        base.centre = bay_along(spots.start.at, search->heading, ahead);
    }
    bay_spots_add(&spots, spots.start, 0);
    bay_spots_add(&spots, (BayPose){base.centre, spots.start.facing}, 0);
    bay_spots_add_around(&spots, search->heading, spots.start.facing, BAY_SPOT_RINGS);
    const bool found = bay_spots_best(
        &spots, table->work->planner,
        &(BaySpotSearch){.per_inch = 0.1, .floor = floor_of_range, .price = price_of_range, .data = search},
        move);
    /* The judge's planner, which may find a shorter way through a zone. */
    charge->spots = epic_plan(table, charge->unit, spots.reach, &charge->bystanders, NULL);
    return found &&
           epic_judge_path(table, &charge->spots, charge->unit, move->pose, &move->path).message == NULL &&
           obeys_zones(search, move);
}

static BayMove suggest(const EpicTable *table, int unit, const BaySet *moved, BayVec heading, int tactic,
                       Plan plan)
{
    const BaySet targets = epic_fighters(table, EPIC_DEFENDER);
    Search search = {epic_begin_charge(table, unit, &targets, epic_charge_reach(table, unit)), moved,
                     heading};
    const BayMove stay = bay_stay(table->state, unit);
    const BayNearest nearest = epic_nearest(table, &search.charge.spots.shape, &targets);
    const bool aboard = epic_is_aboard(table, unit);
    BayMove move = stay;
    BayShape at;
    if (nearest.team == BAY_NONE || (!aboard && bay_within(nearest.gap, 0)))
        return stay;
    const int bound_to = aboard ? BAY_NONE : epic_first_zone(&search.charge, &stay, &at);
    const bool wants_contact =
        tactic == EPIC_TACTIC_CONTACT ||
        (tactic == EPIC_TACTIC_BEST && epic_prefers_contact(table, unit, nearest.team));
    if (plan != STAND_FAST && search.charge.spots.reach > 0 &&
        ((wants_contact && find_contact(&search, &move)) || find_range(&search, &move)))
        return move;
    if (bound_to != BAY_NONE && (epic_find_contact(&search.charge, bound_to, &move) ||
                                 epic_find_lunge(&search.charge, bound_to, &move)))
        return move;
    return stay;
}

static void charge_with(BayRun *run, int unit, const BayMove *suggested)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet targets = epic_fighters(&table, EPIC_DEFENDER);
    const int carrier = run->state->teams[unit].carrier;
    const double reach = epic_charge_reach(&table, unit);
    /* The map shows the zones that are as wide as the nearest. */
    const EpicCharge charge = epic_begin_charge(&table, unit, &targets, reach);
    const int holder = epic_nearest(&table, &charge.spots.shape, &charge.holders).team;
    const double zone = holder != BAY_NONE ? epic_zone(&table, holder) : 0;
    BaySet zones = charge.holders;
    bay_set_add_all(&zones, &charge.bystanders);
    BAY_SET_FOREACH (enemy, &zones) {
        if (epic_zone(&table, enemy) != zone)
            bay_set_remove(&zones, enemy);
    }
    const BayRemark prompt =
        carrier != BAY_NONE
            ? SAY(ask_alight, .team = unit, .other = carrier, .limit = epic_cm(&table, EPIC_STEP))
            : SAY(ask_move, .team = unit, .length = reach, .limit = zone, .cue = BAY_CUE_ZONE);
    const BayMove move = bay_choose_move(run, EPIC_ASK_CHARGE, prompt, reach, &zones, suggested);
    const BayShape end = epic_shape_at(&table, unit, move.pose);
    const BayNearest nearest = epic_nearest(&table, &end, &targets);
    if (carrier != BAY_NONE) {
        if (!epic_move(run, SAY(alights, .team = unit, .other = carrier), &move))
            bay_note(run, SAY(stays_aboard, .team = unit, .other = carrier));
    } else if (!bay_within(nearest.gap, 0)) {
        epic_move(run, SAY(advances, .team = unit, .limit = reach), &move);
    } else if (epic_move(run,
                         BAY_REMARK(epic_trait(&table, unit, EPIC_INFILTRATOR) ? &infiltrates : &charges,
                                    .team = unit, .other = nearest.team, .limit = reach),
                         &move)) {
        epic_offer_barge(run, unit, &move);
    }
}

/* The nearest to the enemy, or the one that will fall furthest short. Passengers come last. */
static int next_to_charge(const EpicTable *table, const BaySet *left, const BaySet *targets, Plan plan)
{
    int next = BAY_NONE;
    double least = INFINITY;
    BAY_SET_FOREACH (unit, left) {
        const BayShape base = epic_shape(table, unit);
        const double gap = bay_min(epic_nearest(table, &base, targets).gap, BAY_REACH_MAX);
        const double rank = (plan == SLOWEST_FIRST ? epic_charge_reach(table, unit) - gap : gap) +
                            (epic_is_aboard(table, unit) ? 4 * BAY_REACH_MAX : 0);
        if (rank < least - BAY_EPSILON) {
            least = rank;
            next = unit;
        }
    }
    return next;
}

static void charge_formation(BayRun *run, int group, int tactic, Plan plan)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet targets = epic_fighters(&table, EPIC_DEFENDER);
    const BaySet units = epic_units_of(&table, group);
    const BayPair pair = bay_nearest_pair(run->world, run->state, &units, &targets);
    BaySet left = epic_members(&table, group);
    BaySet moved = {0};
    BayVec heading = {0, -1};
    if (pair.team != BAY_NONE) {
        const BayShape bases[] = {epic_shape(&table, pair.team), epic_shape(&table, pair.other)};
        heading = bay_away(&bases[0], &bases[1]);
    }
    while (!bay_set_is_empty(&left)) {
        const int unit = next_to_charge(&table, &left, &targets, plan);
        bay_set_remove(&left, unit);
        const BayMove suggested = suggest(&table, unit, &moved, heading, tactic, plan);
        charge_with(run, unit, &suggested);
        if (!epic_is_aboard(&table, unit))
            bay_set_add(&moved, unit);
    }
}

static Plan choose_plan(const BayRun *run, int group, int tactic)
{
    const EpicTable table = epic_table(run->world, run->state);
    Plan best = FRONT_FIRST;
    int fewest = G_MAXINT;
    for (Plan plan = FRONT_FIRST; plan < N_PLANS && fewest > 0; plan++) {
        BayRun rehearsal = bay_rehearsal(run, table.work->rehearsal);
        const EpicTable after = epic_table(run->world, rehearsal.state);
        charge_formation(&rehearsal, group, tactic, plan);
        const int strays = epic_count_strays(&after, group);
        if (strays < fewest) {
            fewest = strays;
            best = plan;
        }
    }
    return best;
}

int epic_stage_charge(BayRun *run)
{
    const EpicTable table = epic_table(run->world, run->state);
    const BaySet groups = epic_formations(&table, EPIC_ATTACKER, EPIC_FIGHTING);
    BAY_SET_FOREACH (group, &groups) {
        const int tactic = bay_choose_word(run, EPIC_ASK_TACTIC, table.fight->sides[EPIC_ATTACKER],
                                           SAY(ask_tactic, .group = group), EPIC_TACTIC_BEST);
        if (run->muted)
            break;
        charge_formation(run, group, tactic, choose_plan(run, group, tactic));
        /* A charge counts as a move even if nobody stirs. */
        epic_formation(run, group)->flags |= EPIC_MOVED;
    }
    return EPIC_STAGE_ARRIVAL;
}
