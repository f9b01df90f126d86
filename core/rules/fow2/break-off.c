/* Breaking off, and the capture of those who do not get clear. Guide VIII.D.3 and VIII.E. */
#include "core/rules/fow2/fow2.h"

#define AWAY_DEGREES 45
#define SEARCH_STEPS 24
#define CAPTURE_COST 1000
#define FINE_STEPS 6
#define FINE_RINGS 2

typedef struct {
    const FowTable *table;
    int team;
    BaySpots spots;
    int nearest; /* the assaulting team that it runs from */
    BayVec away;
    bool free_direction;
} Retreat;

static Retreat plan_retreat(const FowTable *table, int team)
{
    const BayShape base = fow_shape(table, team);
    Retreat retreat = {table, team, fow_plan(table, team, fow_full_move(table, team), NULL),
                       fow_nearest(table, &base, &table->fight->assaulting).team};
    const BayShape enemy = fow_shape(table, retreat.nearest);
    retreat.away = bay_away(&enemy, &base);
    /* It may bend further only round something that stands between it and safety. */
    const double to_safety =
        fmin(fow_inches(table, FOW_CHARGE) - bay_gap(&enemy, &base).distance + 2 * BAY_TOLERANCE,
             retreat.spots.reach);
    retreat.free_direction =
        fow_option(table, FOW_OPTION_BREAK_OFF) != 0 ||
        (to_safety > 0 && bay_planner_line_blocked(table->work->planner,
                                                   bay_along(base.centre, retreat.away, to_safety)) != NULL);
    return retreat;
}

static double gap_at(BayShape *base, BayVec at, const BayShape *enemy)
{
    base->centre = at;
    return bay_gap(base, enemy).distance;
}

/* Leaves the base at its closest to the enemy along the path. The gap along one leg has a single dip. */
static double closest_approach(BayShape *base, const BayPath *path, const BayShape *enemy)
{
    BayVec closest = path->points[0];
    double least = gap_at(base, closest, enemy);
    for (int leg = 1; leg < path->count; leg++) {
        BayVec from = path->points[leg - 1];
        BayVec to = path->points[leg];
        const bool opening = gap_at(base, bay_lerp(from, to, 1e-4), enemy) > gap_at(base, from, enemy);
        for (int step = 0; step < SEARCH_STEPS && !opening; step++) {
            const BayVec early = bay_lerp(from, to, 1.0 / 3);
            const BayVec late = bay_lerp(from, to, 2.0 / 3);
            if (gap_at(base, early, enemy) <= gap_at(base, late, enemy))
                to = late;
            else
                from = early;
        }
        if (gap_at(base, from, enemy) < least) {
            least = gap_at(base, from, enemy);
            closest = from;
        }
    }
    base->centre = closest;
    return least;
}

static BayRemark check_keeps_clear(const Retreat *retreat, const BayMove *move, int enemy)
{
    const FowTable *table = retreat->table;
    const double limit = fow_inches(table, FOW_CHARGE);
    const BayShape shape = fow_shape(table, enemy);
    const BayShape end = bay_shape_of_base(retreat->spots.base, move->pose);
    BayShape passing = fow_shape(table, retreat->team);
    if (!bay_gap_within(&passing, &shape, limit + retreat->spots.reach + bay_shape_outer_radius(&end)))
        return BAY_NO_REMARK;
    const double before = bay_gap(&passing, &shape).distance;
    const double during = closest_approach(&passing, &move->path, &shape);
    const double after = bay_gap(&end, &shape).distance;

    if (bay_within(before, limit)) {
        if (!bay_within(before, fmin(during, after)))
            return FOW_SAY(SAY_CLOSES_ON, .team = retreat->team, .other = enemy);
    } else if ((bay_within(during, limit) && fow_sees_from(table, retreat->team, &passing, enemy)) ||
               (bay_within(after, limit) && fow_sees_from(table, retreat->team, &end, enemy))) {
        return FOW_SAY(SAY_ENTERS_ZONE, .team = retreat->team, .other = enemy, .limit = limit);
    }
    return BAY_NO_REMARK;
}

static bool is_away(const Retreat *retreat, BayVec end)
{
    const BayVec shift = bay_sub(end, retreat->spots.start.at);
    return retreat->free_direction ||
           bay_within(bay_length(shift) * cos(bay_radians(AWAY_DEGREES)), bay_dot(shift, retreat->away));
}

static BayRemark check_retreat(const Retreat *retreat, const BayMove *move)
{
    if (!is_away(retreat, move->pose.at))
        return FOW_SAY(SAY_NOT_AWAY, .team = retreat->team, .other = retreat->nearest);
    const BaySet enemies = fow_enemies_of(retreat->table, fow_side(retreat->table, retreat->team));
    BAY_SET_FOREACH (enemy, &enemies) {
        const BayRemark refusal = check_keeps_clear(retreat, move, enemy);
        if (refusal.message != NULL)
            return refusal;
    }
    return BAY_NO_REMARK;
}

static bool is_legal_retreat(const void *data, const BayMove *move)
{
    return check_retreat(data, move).message == NULL;
}

/* The nearest assaulting team that would capture a team standing there, or BAY_NONE. */
static FowNearest find_captor(const FowTable *table, int team, const BayShape *base)
{
    FowNearest captor = {BAY_NONE, INFINITY};
    BAY_SET_FOREACH (enemy, &table->fight->assaulting) {
        const BayShape shape = fow_shape(table, enemy);
        const double gap = bay_gap(base, &shape).distance;
        if (gap < captor.gap && bay_within(gap, fow_inches(table, FOW_CHARGE)) &&
            fow_sees_from(table, team, base, enemy))
            captor = (FowNearest){enemy, gap};
    }
    return captor;
}

/* Of the spots gathered. Says whether the team escapes; `move` is left alone if no spot is worth taking. */
static bool take_best_retreat(const Retreat *retreat, double capture_cost, BayMove *move)
{
    const BaySpots *spots = &retreat->spots;
    for (guint i = spots->spots->len; i-- > 0;) {
        BaySpot *spot = &g_array_index(spots->spots, BaySpot, i);
        const BayShape end = bay_shape_of_base(spots->base, spot->pose);
        if (!is_away(retreat, spot->pose.at))
            g_array_remove_index_fast(spots->spots, i);
        else
            spot->cost =
                (find_captor(retreat->table, retreat->team, &end).team != BAY_NONE ? capture_cost : 0) -
                bay_dot(bay_sub(spot->pose.at, spots->start.at), retreat->away);
    }
    bay_spots_best(spots, retreat->table->work->planner, 0.01, is_legal_retreat, retreat, move);
    const BayShape end = bay_shape_of_base(spots->base, move->pose);
    return find_captor(retreat->table, retreat->team, &end).team == BAY_NONE;
}

/* Escaping capture comes first; then going as far and as straight as it can. A gun that is safe stays put,
 * and so does anything a whole move clear of danger. */
static BayMove suggest_retreat(const Retreat *retreat)
{
    const FowTable *table = retreat->table;
    const BaySpots *spots = &retreat->spots;
    const BayShape base = fow_shape(table, retreat->team);
    BayMove move = bay_stay(table->state, retreat->team);
    const bool keeps_place =
        fow_kind(table, retreat->team) == FOW_GUN ||
        fow_gap(table, retreat->team, retreat->nearest) > fow_inches(table, FOW_CHARGE) + spots->reach;
    if (keeps_place && find_captor(table, retreat->team, &base).team == BAY_NONE)
        return move;

    bay_spots_add(spots, spots->start, 0);
    bay_spots_add_around(spots, retreat->away, spots->start.facing, BAY_SPOT_RINGS);
    if (take_best_retreat(retreat, CAPTURE_COST, &move))
        return move;

    /* Before giving a team up, look harder: in finer directions, and with its long side to the enemy. */
    g_array_set_size(spots->spots, 0);
    for (int step = 0; step < FINE_STEPS; step++) {
        const BayVec heading = bay_rotate(retreat->away, bay_radians(15.0 * step / FINE_STEPS));
        bay_spots_add_around(spots, heading, spots->start.facing, FINE_RINGS);
        bay_spots_add_around(
            spots, heading,
            bay_facing_of(retreat->away) + (spots->base.width >= spots->base.depth ? 180 : 90), FINE_RINGS);
    }
    take_best_retreat(retreat, INFINITY, &move);
    return move;
}

static void retreat_team(BayRun *run, int team)
{
    const FowTable table = fow_table(run->world, run->state);
    const Retreat retreat = plan_retreat(&table, team);
    if (retreat.spots.reach == 0) {
        bay_note(run, FOW_SAY(SAY_CANNOT_MOVE, .team = team));
        return;
    }
    const BayMove suggested = suggest_retreat(&retreat);
    const BayShape base = fow_shape(&table, team);
    const bool in_danger = find_captor(&table, team, &base).team != BAY_NONE;
    const bool trapped = in_danger && bay_pose_same(suggested.pose, retreat.spots.start);
    const BayRemark prompt =
        FOW_SAY(in_danger ? SAY_ASK_BREAK_OFF : SAY_ASK_FALL_BACK, .team = team, .other = retreat.nearest,
                .limit = fow_inches(&table, FOW_CHARGE), .cue = BAY_CUE_ZONE);
    const BayMove move = bay_choose_move(run, FOW_ASK_BREAK_OFF, prompt, retreat.spots.reach,
                                         &table.fight->assaulting, &suggested);
    if (!fow_move(run, FOW_SAY(SAY_BREAKS_OFF, .team = team, .limit = retreat.spots.reach), &move))
        bay_note(run, FOW_SAY(trapped ? SAY_NO_WAY_OUT : SAY_STAYS, .team = team));
    else if (!bay_spots_on_table(&retreat.spots, move.pose))
        fow_remove(run, FOW_SAY(SAY_LEAVES_TABLE, .team = team), BAY_DESTROYED);
}

int fow_stage_break_off(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    const FowState *fight = table.fight;
    BAY_SET_FOREACH (group, &fight->breaking)
        bay_note_zone(run, FOW_SAY(SAY_MUST_CLEAR, .group = group, .limit = fow_inches(&table, FOW_CHARGE)),
                      &fight->assaulting);

    /* The rear teams go first, to make room. */
    for (BaySet left = fow_teams_of_all(&table, &fight->breaking); !bay_set_is_empty(&left);) {
        FowNearest furthest = {BAY_NONE, -1};
        BAY_SET_FOREACH (team, &left) {
            const BayShape base = fow_shape(&table, team);
            const double gap = fow_nearest(&table, &base, &fight->assaulting).gap;
            if (gap > furthest.gap + BAY_EPSILON)
                furthest = (FowNearest){team, gap};
        }
        retreat_team(run, furthest.team);
        bay_set_remove(&left, furthest.team);
    }
    return FOW_STAGE_CAPTURE;
}

int fow_stage_capture(BayRun *run)
{
    const FowTable table = fow_table(run->world, run->state);
    FowState *fight = fow_fight(run);
    const double limit = fow_inches(&table, FOW_CHARGE);
    const BaySet teams = fow_teams_of_all(&table, &fight->breaking);
    bool captured = false;
    BAY_SET_FOREACH (team, &teams) {
        const BayShape base = fow_shape(&table, team);
        const FowNearest captor = find_captor(&table, team, &base);
        if (captor.team == BAY_NONE)
            continue;
        captured = true;
        fow_remove(run,
                   FOW_SAY(SAY_CAPTURED, .team = team, .other = captor.team, .length = captor.gap,
                           .limit = limit, .cue = BAY_CUE_TAPE),
                   BAY_CAPTURED);
    }
    if (!captured)
        bay_note_zone(run, FOW_SAY(SAY_NONE_CAPTURED, .limit = limit), &fight->assaulting);
    BAY_SET_FOREACH (group, &fight->breaking)
        bay_set_remove(&fight->fighting, group);
    return fow_check_win(run) ? FOW_STAGE_PIN : FOW_STAGE_COUNTERATTACK;
}

BayRemark fow_judge_break_off(const BayWorld *world, const BayState *state,
                              G_GNUC_UNUSED const BayQuestion *question, const BayAnswer *answer,
                              BayPath *path)
{
    const FowTable table = fow_table(world, state);
    const Retreat retreat = plan_retreat(&table, answer->team);
    const BayRemark refusal =
        fow_judge_path(&table, &retreat.spots, answer->team, answer->pose, SAY_NEAR_ENEMY, path);
    /* Running off the table is allowed, at a price. */
    if (refusal.message != NULL && refusal.message != FOW_MESSAGE(SAY_OFF_TABLE))
        return refusal;
    const BayMove move = {answer->pose, *path};
    return check_retreat(&retreat, &move);
}
