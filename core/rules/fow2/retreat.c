/* The move away from an assault, for teams that break off or disengage. Guide VIII.D.3, VIII.F and III.K.1.
 */
#include "core/rules/fow2/fow2.h"

#define AWAY_DEGREES 45

#define FINE_STEPS 6
#define FINE_RINGS 2
#define MAP_STEPS 24

/* In inches of retreat: what a player would give to avoid each. */
#define CAPTURE_COST 1000
#define STRAY_COST 100
#define BOG_COST 20

typedef struct {
    const FowTable *table;
    int team;
    bool disengaging;
    bool at_will; /* a tank that may go any way */
    BaySpots spots;
    int nearest; /* the assaulting team that it runs from */
    BayVec away;
    BayVec also_away; /* from a stalled vehicle, if that is nearer */
    bool free_direction;
    BaySet enemies;
    BaySet chain;
    BaySet near_enemies; /* that it could come within 4" of */
} Retreat;

static BayVec away_from_nearest_foe(const FowTable *table, const BayShape *base)
{
    const BaySet fighters = fow_fighters(table, true);
    BaySet foes = table->fight->assaulting;
    BAY_SET_FOREACH (team, &fighters) {
        if (fow_is_stalled(table, team))
            bay_set_add(&foes, team);
    }
    const BayShape foe = fow_shape(table, fow_nearest(table, base, &foes).team);
    return bay_away(&foe, base);
}

static BayVec middle_at_the_start(const FowTable *table, const BaySet *teams)
{
    BayVec sum = {0, 0};
    BAY_SET_FOREACH (team, teams)
        sum = bay_add(sum, table->fight->teams[team].origin.at);
    return bay_scale(sum, 1.0 / bay_set_count(teams));
}

/* One way for all the tanks, so that they keep together: back towards their own side of the fight. */
static BayVec line_of_retreat(const FowTable *table, BayVec otherwise)
{
    const BayVec line = bay_sub(middle_at_the_start(table, &table->fight->breaking),
                                middle_at_the_start(table, &table->fight->assaulting));
    return bay_length(line) > 0.5 ? bay_unit(line) : otherwise;
}

static Retreat plan_retreat(const FowTable *table, int team, int question)
{
    const BayShape base = fow_shape(table, team);
    Retreat retreat = {table,
                       team,
                       question == FOW_ASK_DISENGAGE,
                       .spots = fow_plan(table, team, fow_full_move(table, team), NULL),
                       .nearest = fow_nearest(table, &base, &table->fight->assaulting).team,
                       .enemies = fow_enemies_of(table, fow_side(table, team)),
                       .chain = fow_chain_for(table, team)};
    BAY_SET_FOREACH (other, &retreat.enemies) {
        if (!fow_is_well_beyond(table, base.centre, table->world->standings[team].outer, other,
                                retreat.spots.reach + fow_inches(table, FOW_CHARGE)))
            bay_set_add(&retreat.near_enemies, other);
    }
    const BayShape enemy = fow_shape(table, retreat.nearest);
    retreat.away = bay_away(&enemy, &base);
    retreat.also_away = away_from_nearest_foe(table, &base);
    retreat.at_will = !retreat.disengaging && fow_leaves_at_will(table, team);
    if (retreat.at_will)
        retreat.away = line_of_retreat(table, retreat.away);
    /* It may bend further only round something that stands between it and safety. */
    const double to_safety =
        bay_min(fow_inches(table, FOW_CHARGE) - bay_gap_distance(&enemy, &base) + 2 * BAY_TOLERANCE,
                retreat.spots.reach);
    retreat.free_direction =
        retreat.at_will || fow_option(table, FOW_OPTION_BREAK_OFF) != 0 ||
        (to_safety > 0 && bay_planner_line_blocked(table->work->planner,
                                                   bay_along(base.centre, retreat.away, to_safety)) != NULL);
    return retreat;
}

static BayShape shape_at(const Retreat *retreat, BayPose pose)
{
    return bay_shape_of_base(retreat->spots.base, pose);
}

static bool is_safe_on(const Retreat *retreat, const BayShape *base)
{
    if (retreat->disengaging)
        return !bay_within(fow_nearest(retreat->table, base, &retreat->near_enemies).gap,
                           fow_inches(retreat->table, FOW_CHARGE));
    return fow_escapes_capture(retreat->table, retreat->team, base);
}

static bool is_safe(const Retreat *retreat, BayPose pose)
{
    const BayShape base = shape_at(retreat, pose);
    return is_safe_on(retreat, &base);
}

static BayTie tie_at(const Retreat *retreat, BayPose pose)
{
    const BayShape base = shape_at(retreat, pose);
    return fow_tie(retreat->table, retreat->team, &base, &retreat->chain);
}

/* Leaves the base at its closest to the enemy along the path. `least` is the gap at the start. */
static double closest_approach(BayShape *base, const BayPath *path, const BayShape *enemy, double least)
{
    BayVec closest = path->points[0];
    for (int leg = 1; leg < path->count; leg++) {
        const BayVec shift = bay_sub(path->points[leg], path->points[leg - 1]);
        base->centre = path->points[leg - 1];
        const double share = bay_closest_approach(base, shift, enemy);
        base->centre = bay_along(base->centre, shift, share);
        const double gap = share > 0 ? bay_gap_distance(base, enemy) : least;
        if (gap < least) {
            least = gap;
            closest = base->centre;
        }
    }
    base->centre = closest;
    return least;
}

static bool passes_well_clear(const Retreat *retreat, const BayPath *path, int enemy)
{
    const FowTable *table = retreat->table;
    for (int leg = 1; leg < path->count; leg++) {
        const BayVec nearest =
            bay_segment_nearest(path->points[leg - 1], path->points[leg], table->state->teams[enemy].pose.at);
        if (!fow_is_well_beyond(table, nearest, table->world->standings[retreat->team].outer, enemy,
                                fow_inches(table, FOW_CHARGE)))
            return false;
    }
    return true;
}

static BayRemark check_keeps_clear(const Retreat *retreat, const BayMove *move, const BayShape *end,
                                   int enemy)
{
    const FowTable *table = retreat->table;
    const double limit = fow_inches(table, FOW_CHARGE);
    const BayShape shape = fow_shape(table, enemy);
    BayShape passing = retreat->spots.shape;
    const double before = bay_gap_distance(&passing, &shape);
    const double during = closest_approach(&passing, &move->path, &shape, before);
    const double after = bay_gap_distance(end, &shape);

    if (bay_within(before, limit)) {
        if (!bay_within(before, bay_min(during, after)))
            return FOW_SAY(SAY_CLOSES_ON, .team = retreat->team, .other = enemy);
    } else if ((bay_within(during, limit) && fow_sees_from(table, retreat->team, &passing, enemy)) ||
               (bay_within(after, limit) && fow_sees_from(table, retreat->team, end, enemy))) {
        return FOW_SAY(SAY_ENTERS_ZONE, .team = retreat->team, .other = enemy, .limit = limit);
    }
    return BAY_NO_REMARK;
}

static bool is_away(const Retreat *retreat, BayVec end)
{
    const BayVec shift = bay_sub(end, retreat->spots.start.at);
    return retreat->free_direction ||
           bay_within(bay_length(shift) * cos(bay_radians(AWAY_DEGREES)),
                      bay_max(bay_dot(shift, retreat->away), bay_dot(shift, retreat->also_away)));
}

/* All but its direction and its command. */
static BayRemark check_retreat(const Retreat *retreat, const BayMove *move)
{
    const FowTable *table = retreat->table;
    const int team = retreat->team;
    if (bay_pose_same(move->pose, retreat->spots.start))
        return BAY_NO_REMARK;
    const double allowance = fow_allowance(table, team, move);
    if (!bay_within(bay_path_length(&move->path), allowance))
        return FOW_SAY(SAY_TOO_LONG_HERE, .team = team, .length = bay_path_length(&move->path),
                       .limit = allowance);
    if (retreat->disengaging)
        return BAY_NO_REMARK;
    const BayShape end = shape_at(retreat, move->pose);
    if (retreat->at_will) {
        const int hunter = fow_find_tank_hunter(table, team, &end);
        return hunter == BAY_NONE ? BAY_NO_REMARK
                                  : FOW_SAY(SAY_TANK_TOO_NEAR, .team = team, .other = hunter,
                                            .limit = fow_inches(table, FOW_FIGHT));
    }
    BAY_SET_FOREACH (enemy, &retreat->near_enemies) {
        if (passes_well_clear(retreat, &move->path, enemy))
            continue;
        const BayRemark refusal = check_keeps_clear(retreat, move, &end, enemy);
        if (refusal.message != NULL)
            return refusal;
    }
    return BAY_NO_REMARK;
}

static bool is_legal_retreat(const Retreat *retreat, const BayMove *move)
{
    return check_retreat(retreat, move).message == NULL;
}

typedef struct {
    const Retreat *retreat;
    double capture_cost;
} Escape;

static double gain_at(const Retreat *retreat, BayVec at)
{
    return bay_dot(bay_sub(at, retreat->spots.start.at), retreat->away);
}

static bool escape_heads_away(const void *data, BayVec at)
{
    return is_away(((const Escape *)data)->retreat, at);
}

static bool escape_closes_on_enemy(const void *data, BayVec at)
{
    const Retreat *retreat = ((const Escape *)data)->retreat;
    const BayPose start = retreat->spots.start;
    return check_retreat(retreat, &(BayMove){{at, start.facing}, bay_path_straight(start.at, at)}).message ==
           FOW_MESSAGE(SAY_CLOSES_ON);
}

static double escape_floor(const void *data, const BayStretch *stretch)
{
    const Retreat *retreat = ((const Escape *)data)->retreat;
    const double stray = fow_strays_by(retreat->table, retreat->team, &stretch->swept, &retreat->chain);
    return (stray > 0 ? STRAY_COST + 2 * stray : 0) -
           bay_max(gain_at(retreat, stretch->from), gain_at(retreat, stretch->to));
}

static bool escape_is_legal(const void *data, const BayMove *move)
{
    return is_legal_retreat(((const Escape *)data)->retreat, move);
}

static double escape_price(const void *data, const BayShape *base, BayPose pose)
{
    const Escape *escape = data;
    const Retreat *retreat = escape->retreat;
    if (!is_away(retreat, pose.at))
        return INFINITY;
    return escape_floor(data, &(BayStretch){pose.at, pose.at, *base}) +
           (is_safe_on(retreat, base) ? 0 : escape->capture_cost) +
           (fow_risks_bogging_straight(retreat->table, retreat->team, pose) ? BOG_COST : 0);
}

/* All that can rule a spot out, which friends never do except by standing on it. */
static uint64_t digest_dangers(const Retreat *retreat, double capture_cost)
{
    const FowTable *table = retreat->table;
    const double own[] = {retreat->away.x, retreat->away.y, retreat->also_away.x, retreat->also_away.y,
                          capture_cost};
    const int flags =
        (retreat->disengaging ? 1 : 0) + (retreat->at_will ? 2 : 0) + (retreat->free_direction ? 4 : 0);
    uint64_t key = bay_digest_words(
        bay_digest(FOW_MEMO_RETREAT, (uint64_t)retreat->team * 8 + (uint64_t)flags), own, sizeof own);
    BaySet others = retreat->near_enemies;
    bay_set_add_all(&others, &table->fight->assaulting);
    bay_set_add(&others, retreat->team);
    BAY_SET_FOREACH (team, &table->work->vehicles) {
        if (!bay_in_play(table->state, team))
            bay_set_add(&others, team);
    }
    BAY_SET_FOREACH (team, &others)
        key = bay_digest_words(key + (uint64_t)team, &table->state->teams[team], sizeof(BayTeamState));
    return bay_digest_set(fow_digest_rulings(table, key), &table->fight->assaulting);
}

/* Of the spots gathered. Says whether the team escapes; `move` is left alone if no spot is worth taking. */
static bool take_best_retreat(const Retreat *retreat, double capture_cost, BayMove *move)
{
    const Escape escape = {retreat, capture_cost};
    BayMemo *memo = retreat->table->world->memo;
    const BaySpotSearch search = {0,
                                  0.01,
                                  escape_floor,
                                  escape_price,
                                  escape_is_legal,
                                  &escape,
                                  escape_heads_away,
                                  escape_closes_on_enemy,
                                  memo,
                                  memo != NULL ? digest_dangers(retreat, capture_cost) : 0};
    bay_spots_best(&retreat->spots, retreat->table->work->planner, &search, move);
    return is_safe(retreat, move->pose);
}

/* The outermost rings of each allowance, since any of them may be the one that counts. */
static void add_spots(const Retreat *retreat, BayVec heading, double facing, int rings)
{
    const FowSpeeds speeds = fow_speeds(retreat->table, retreat->team);
    const double slower[] = {speeds.cross_country, speeds.rough};
    BaySpots spots = retreat->spots;
    bay_spots_add_around(&spots, heading, facing, rings);
    for (size_t i = 0; i < G_N_ELEMENTS(slower); i++) {
        if (slower[i] >= spots.reach)
            continue;
        spots.reach = slower[i];
        bay_spots_add_around(&spots, heading, facing, FINE_RINGS);
    }
}

/* Escaping capture comes first, then command, then firm ground, then going as far and as straight as it can.
 */
static BayMove search_retreat(const Retreat *retreat, bool only_if_safe)
{
    const BaySpots *spots = &retreat->spots;
    BayMove move = bay_stay(retreat->table->state, retreat->team);
    bay_spots_clear(spots);
    bay_spots_add(spots, spots->start, 0);
    add_spots(retreat, retreat->away, spots->start.facing, BAY_SPOT_RINGS);
    if (take_best_retreat(retreat, only_if_safe ? (double)INFINITY : CAPTURE_COST, &move))
        return move;

    /* Before giving a team up, look harder: in finer directions, and with its long side to the enemy. */
    bay_spots_clear(spots);
    for (int step = 0; step < FINE_STEPS; step++) {
        const BayVec heading = bay_rotate(retreat->away, bay_radians(15.0 * step / FINE_STEPS));
        const int rings = fow_is_vehicle(retreat->table, retreat->team) ? BAY_SPOT_RINGS : FINE_RINGS;
        add_spots(retreat, heading, spots->start.facing, rings);
        add_spots(retreat, heading,
                  bay_facing_of(retreat->away) + (spots->base.width >= spots->base.depth ? 180 : 90), rings);
    }
    take_best_retreat(retreat, INFINITY, &move);
    return move;
}

/* A gun that is safe stays put, and so does anything a whole move clear of danger. */
static BayMove suggest_retreat(const Retreat *retreat, bool only_if_safe)
{
    const FowTable *table = retreat->table;
    const bool keeps_place =
        fow_kind(table, retreat->team) == FOW_GUN || fow_gap(table, retreat->team, retreat->nearest) >
                                                         fow_inches(table, FOW_CHARGE) + retreat->spots.reach;
    return keeps_place && is_safe(retreat, retreat->spots.start) ? bay_stay(table->state, retreat->team)
                                                                 : search_retreat(retreat, only_if_safe);
}

static int prompt_for(const Retreat *retreat, bool in_danger)
{
    if (retreat->disengaging)
        return SAY_ASK_SLIP_AWAY;
    if (retreat->at_will)
        return SAY_ASK_TANK_BREAK_OFF;
    return in_danger ? SAY_ASK_BREAK_OFF : SAY_ASK_FALL_BACK;
}

/* With `may_wait`, a team that cannot escape lets its friends go first, to make room, and false is returned.
 */
static bool retreat_team(BayRun *run, int team, int question, bool may_wait)
{
    const FowTable table = fow_table(run->world, run->state);
    if (!fow_can_move(&table, team)) {
        bay_note(run,
                 FOW_SAY(fow_is_stalled(&table, team) ? SAY_STAYS_STALLED : SAY_CANNOT_MOVE, .team = team));
        return true;
    }
    const Retreat retreat = plan_retreat(&table, team, question);
    const BayMove suggested = suggest_retreat(&retreat, may_wait);
    if (may_wait && !is_safe(&retreat, suggested.pose))
        return false;
    const bool in_danger = !is_safe(&retreat, retreat.spots.start);
    const bool trapped = in_danger && bay_pose_same(suggested.pose, retreat.spots.start);
    const BayRemark prompt =
        FOW_SAY(prompt_for(&retreat, in_danger), .team = team, .other = retreat.nearest,
                .limit = retreat.disengaging ? fow_inches(&table, FOW_CHARGE) : fow_capture_reach(&table),
                .cue = BAY_CUE_ZONE);
    const BayMove move =
        bay_choose_move(run, question, prompt, retreat.spots.reach,
                        retreat.disengaging ? &retreat.enemies : &table.fight->assaulting, &suggested);
    int message = retreat.at_will ? SAY_TANK_BREAKS_OFF : SAY_BREAKS_OFF;
    message = retreat.disengaging ? SAY_SLIPS : message;
    if (!fow_move(run, FOW_SAY(message, .team = team, .limit = fow_allowance(&table, team, &move)), &move))
        bay_note(run, FOW_SAY(trapped ? SAY_NO_WAY_OUT : SAY_STAYS, .team = team));
    else if (!bay_spots_on_table(&retreat.spots, run->state->teams[team].pose))
        fow_remove(run, FOW_SAY(SAY_LEAVES_TABLE, .team = team), BAY_DESTROYED);
    return true;
}

void fow_retreat(BayRun *run, const BaySet *teams, int question)
{
    const FowTable table = fow_table(run->world, run->state);
    BaySet waiting = {0};
    for (BaySet others = *teams; !bay_set_is_empty(&others);) {
        const int group = fow_platoon_of(&table, bay_set_next(&others, 0));
        const BayVec leader = fow_leader_position(&table, group);
        BaySet left = {0};
        BAY_SET_FOREACH (team, &others) {
            if (fow_platoon_of(&table, team) == group)
                bay_set_add(&left, team);
        }
        bay_set_remove_all(&others, &left);
        while (!bay_set_is_empty(&left)) {
            const int team = fow_take_next_in_chain(&table, &left, leader);
            if (!retreat_team(run, team, question,
                              !bay_set_is_empty(&left) || !bay_set_is_empty(&others) ||
                                  !bay_set_is_empty(&waiting)))
                bay_set_add(&waiting, team);
        }
    }
    /* Of those that waited, the rear ones go first. */
    while (!bay_set_is_empty(&waiting)) {
        FowNearest furthest = {BAY_NONE, -1};
        BAY_SET_FOREACH (team, &waiting) {
            const BayShape base = fow_shape(&table, team);
            const double gap = fow_nearest(&table, &base, &table.fight->assaulting).gap;
            if (gap > furthest.gap + BAY_EPSILON)
                furthest = (FowNearest){team, gap};
        }
        retreat_team(run, furthest.team, question, false);
        bay_set_remove(&waiting, furthest.team);
    }
}

void fow_map_retreat(const FowTable *table, int team, BayArgument *argument)
{
    const Retreat retreat = plan_retreat(table, team, FOW_ASK_BREAK_OFF);
    const BayPose start = retreat.spots.start;
    argument->step = retreat.spots.reach / MAP_STEPS;
    for (int column = -MAP_STEPS; column <= MAP_STEPS; column++) {
        for (int row = -MAP_STEPS; row <= MAP_STEPS; row++) {
            BayMove move = {{bay_along(start.at, bay_vec(column, row), argument->step), start.facing}};
            if ((column == 0 && row == 0) || !is_away(&retreat, move.pose.at) ||
                fow_judge_path(table, &retreat.spots, team, move.pose, SAY_NEAR_ENEMY, &move.path).message !=
                    NULL ||
                !is_legal_retreat(&retreat, &move))
                continue;
            const BayFoothold foothold = {move.pose.at, is_safe(&retreat, move.pose)};
            g_array_append_val(argument->footholds, foothold);
        }
    }
}

/* Direction and command are judged against the best that the team could do within its 45 degrees. */
static BayRemark check_choice(const Retreat *retreat, BayPose pose, BayPose suggested)
{
    const BayTie tie = tie_at(retreat, pose);
    if (bay_pose_same(pose, retreat->spots.start) || bay_pose_same(pose, suggested))
        return BAY_NO_REMARK;
    if (is_away(retreat, pose.at) &&
        (tie.kind != BAY_TIE_BROKEN || !bay_spots_on_table(&retreat->spots, pose)))
        return BAY_NO_REMARK;
    const BayPose best = search_retreat(retreat, false).pose;
    const bool could_keep_command = tie_at(retreat, best).kind != BAY_TIE_BROKEN;
    if (!is_away(retreat, pose.at) && (could_keep_command || tie.kind != BAY_TIE_HELD))
        return FOW_SAY(SAY_NOT_AWAY, .team = retreat->team, .other = retreat->nearest);
    if (tie.kind == BAY_TIE_BROKEN && could_keep_command &&
        (is_safe(retreat, best) || !is_safe(retreat, pose)))
        return FOW_SAY(SAY_LEAVES_COMMAND, .team = retreat->team, .other = tie.to, .length = tie.gap,
                       .limit = tie.limit);
    return BAY_NO_REMARK;
}

BayRemark fow_judge_retreat(const BayWorld *world, const BayState *state, const BayQuestion *question,
                            const BayAnswer *answer, BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const Retreat retreat = plan_retreat(&table, answer->team, question->id);
    BayRemark refusal =
        fow_judge_path(&table, &retreat.spots, answer->team, answer->pose, SAY_NEAR_ENEMY, path);
    /* Running off the table is allowed, at a price. */
    if (refusal.message != NULL && refusal.message != FOW_MESSAGE(SAY_OFF_TABLE))
        return refusal;
    refusal = check_choice(&retreat, answer->pose, question->suggested_move.pose);
    if (refusal.message != NULL)
        return refusal;
    BayMove move = {answer->pose, *path};
    refusal = check_retreat(&retreat, &move);
    /* The way round rough ground may be barred where the way through it is not. */
    if (refusal.message != NULL && bay_planner_route_through(table.work->planner, move.pose.at, &move.path) &&
        is_legal_retreat(&retreat, &move)) {
        *path = move.path;
        return BAY_NO_REMARK;
    }
    return refusal;
}
