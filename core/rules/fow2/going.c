/* How far a team moves over the ground, and bogging down in it. */
#include "core/rules/fow2/fow2.h"

#define ROAD_STEP 0.25

/* In the rulebook's inches. */
static FowSpeeds vehicle_speeds(const FowTable *table, int team)
{
    static const struct {
        int trait;
        FowSpeeds speeds;
    } classes[] = {
        {FOW_WAGON, {6, 6, 4}},  {FOW_CAVALRY_WAGON, {10, 8, 4}}, {FOW_WHEELED, {16, 8, 4}},
        {FOW_JEEP, {16, 12, 4}}, {FOW_HALF_TRACKED, {16, 12, 4}}, {FOW_VERY_SLOW, {6, 6, 6}},
        {FOW_SLOW, {8, 8, 8}},   {FOW_LIGHT, {16, 16, 8}},        {FOW_TRACKED, {12, 12, 8}},
    };
    /* With no word on it, a tank has tracks and a transport has wheels. */
    const int usual = fow_kind(table, team) == FOW_TANK ? FOW_TRACKED : FOW_WHEELED;
    FowSpeeds speeds = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(classes); i++) {
        if (fow_trait(table, team, classes[i].trait))
            return classes[i].speeds;
        if (classes[i].trait == usual)
            speeds = classes[i].speeds;
    }
    return speeds;
}

static double walking_speed(const FowTable *table, int team)
{
    if (fow_kind(table, team) == FOW_CAVALRY)
        return 10;
    if (fow_on_foot(table, team))
        return 6;
    return fow_trait(table, team, FOW_LIGHT) ? 4 : 2;
}

/* On the table's scale. A `move` stat stands for the move across country. */
FowSpeeds fow_speeds(const FowTable *table, int team)
{
    const BayValue *given = &table->scenario->teams[team].is.values[FOW_MOVE];
    if (fow_trait(table, team, FOW_IMMOBILE) || fow_kind(table, team) == FOW_BUNKER ||
        fow_is_stalled(table, team))
        return (FowSpeeds){0};
    if (!fow_is_vehicle(table, team)) {
        const double move =
            given->text != NULL ? given->number : fow_inches(table, walking_speed(table, team));
        return (FowSpeeds){move, move, move};
    }
    const FowSpeeds usual = vehicle_speeds(table, team);
    const double move = given->text != NULL ? given->number : fow_inches(table, usual.cross_country);
    const bool faster_on_road = usual.road > usual.cross_country && move > 0;
    return (FowSpeeds){faster_on_road ? bay_max(fow_inches(table, usual.road), move) : move, move,
                       bay_min(fow_inches(table, usual.rough), move)};
}

bool fow_can_move(const FowTable *table, int team)
{
    return fow_speeds(table, team).cross_country > 0;
}

static bool is_on_road(const FowTable *table, BayVec point)
{
    const BayShape dot = bay_shape_disc(point, 2 * BAY_TOLERANCE);
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(point, 0)) {
        const int piece = near.item;
        if (fow_terrain_type(table, piece)->look == BAY_LOOK_ROAD &&
            bay_bounds_hold(table->scenario->terrain[piece].bounds, bay_bounds_around(point, 0)) &&
            fow_is_in(table, piece, &dot))
            return true;
    }
    return false;
}

static bool keeps_to_road(const FowTable *table, const BayPath *path)
{
    const double length = bay_path_length(path);
    /* From the far end, which is the likelier to be off it. */
    for (int step = (int)ceil(length / ROAD_STEP); step >= 0; step--) {
        if (!is_on_road(table, bay_path_point(path, step * ROAD_STEP)))
            return false;
    }
    return true;
}

bool fow_can_bog_in(const FowTable *table, int team, int piece)
{
    const int going = fow_terrain_value(table, piece, FOW_GOING);
    return fow_is_vehicle(table, team) &&
           (going == FOW_GOING_DIFFICULT || going == FOW_GOING_VERY_DIFFICULT ||
            (going == FOW_GOING_OPENINGS && fow_is_fully_armoured_tank(table, team)));
}

/* How far along its path a move enters a piece, or INFINITY. */
static double find_entry(const FowTable *table, int team, const BayMove *move, int piece)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    const BayShape start = fow_shape(table, team);
    const BayShape end = bay_shape_of_base(table->scenario->teams[team].is.base, move->pose);
    const double radius = bay_shape_inner_radius(&start);
    double clear = 0;
    double inside = bay_path_length(&move->path);
    if (bay_terrain_overlaps(&table->scenario->terrain[piece], &start))
        return 0;
    if (!bay_terrain_is_brushed(terrain, &move->path, radius))
        return bay_terrain_overlaps(&table->scenario->terrain[piece], &end) ? inside : (double)INFINITY;
    while (inside - clear > BAY_TOLERANCE) {
        const double middle = (clear + inside) / 2;
        const BayPath part = bay_path_cut(&move->path, middle);
        *(bay_terrain_is_brushed(terrain, &part, radius) ? &inside : &clear) = middle;
    }
    return inside;
}

typedef struct {
    int piece; /* or BAY_NONE */
    double at;
} Rough;

#define BEFORE_ALL_ROUGH ((Rough){BAY_NONE, -1})

static BayBounds ground_crossed(const FowTable *table, int team, const BayPath *path)
{
    return bay_bounds_grow(bay_outline_bounds((BayOutline){path->points, path->count}),
                           table->world->standings[team].outer + BAY_TOLERANCE);
}

/* A road clears a way through woods and streams, but not through what is built across it. */
static bool road_is_no_help(const FowTable *table, const BayMove *move, int piece)
{
    return fow_terrain_type(table, piece)->attracts || !keeps_to_road(table, &move->path);
}

static Rough next_rough(const FowTable *table, int team, const BayMove *move, Rough last)
{
    Rough next = {BAY_NONE, INFINITY};
    if (!fow_is_vehicle(table, team))
        return next;
    BAY_TERRAIN_FOREACH (near, table->world, ground_crossed(table, team, &move->path)) {
        const int piece = near.item;
        if (!fow_can_bog_in(table, team, piece))
            continue;
        const double at = find_entry(table, team, move, piece);
        if (at < next.at && (at > last.at || (at == last.at && piece > last.piece)) &&
            road_is_no_help(table, move, piece))
            next = (Rough){piece, at};
    }
    return next;
}

bool fow_risks_bogging(const FowTable *table, int team, const BayMove *move)
{
    if (!fow_is_vehicle(table, team) || bay_pose_same(move->pose, table->state->teams[team].pose))
        return false;
    const BayShape start = fow_shape(table, team);
    BayShape end = start;
    end.centre = move->pose.at;
    end.right = bay_perp(bay_facing_vector(move->pose.facing));
    BAY_TERRAIN_FOREACH (near, table->world, ground_crossed(table, team, &move->path)) {
        const int piece = near.item;
        if (fow_can_bog_in(table, team, piece) &&
            (bay_terrain_overlaps(&table->scenario->terrain[piece], &start) ||
             bay_terrain_overlaps(&table->scenario->terrain[piece], &end) ||
             bay_terrain_is_brushed(&table->scenario->terrain[piece], &move->path,
                                    bay_shape_inner_radius(&start))) &&
            road_is_no_help(table, move, piece))
            return true;
    }
    return false;
}

double fow_full_move(const FowTable *table, int team)
{
    const FowSpeeds speeds = fow_speeds(table, team);
    return speeds.road > speeds.cross_country && is_on_road(table, table->state->teams[team].pose.at)
               ? speeds.road
               : speeds.cross_country;
}

double fow_allowance(const FowTable *table, int team, const BayMove *move)
{
    const FowSpeeds speeds = fow_speeds(table, team);
    if (fow_risks_bogging(table, team, move))
        return speeds.rough;
    return speeds.road > speeds.cross_country && keeps_to_road(table, &move->path) ? speeds.road
                                                                                   : speeds.cross_country;
}

bool fow_risks_bogging_straight(const FowTable *table, int team, BayPose pose)
{
    return fow_is_vehicle(table, team) &&
           fow_risks_bogging(table, team,
                             &(BayMove){pose, bay_path_straight(table->state->teams[team].pose.at, pose.at)});
}

static bool passes_bog_check(BayRun *run, int team, int piece)
{
    const FowTable table = fow_table(run->world, run->state);
    const bool difficult = fow_terrain_value(&table, piece, FOW_GOING) == FOW_GOING_DIFFICULT;
    const BayRoll check = {FOW_ROLL_BOG, .needs = difficult ? 2 : fow_skill_score(&table, team)};
    return bay_test(run, fow_side(&table, team), check, FOW_SAY(SAY_ASK_BOG, .team = team, .terrain = piece),
                    FOW_MESSAGE(SAY_GETS_THROUGH), FOW_MESSAGE(SAY_STICKS));
}

bool fow_move(BayRun *run, BayRemark remark, const BayMove *move)
{
    const FowTable table = fow_table(run->world, run->state);
    const int team = remark.team;
    if (bay_pose_same(move->pose, run->state->teams[team].pose))
        return false;
    for (Rough rough = next_rough(&table, team, move, BEFORE_ALL_ROUGH);
         rough.piece != BAY_NONE && !run->rehearsal; rough = next_rough(&table, team, move, rough)) {
        if (passes_bog_check(run, team, rough.piece))
            continue;
        fow_plan(&table, team, bay_path_length(&move->path), NULL);
        const BayMove part = fow_stop_short(&table, team, &move->path, rough.at, rough.piece);
        bay_move(run, FOW_SAY(SAY_STOPS_SHORT, .team = team, .terrain = rough.piece, .limit = remark.limit),
                 &part);
        bay_set_status(run, FOW_SAY(SAY_BOGS_DOWN, .team = team), FOW_BOGGED, true);
        return true;
    }
    bay_move(run, remark, move);
    bay_set_status(run, FOW_SAY(SAY_LEAVES_FOXHOLES, .team = team), FOW_DUG_IN, false);
    return true;
}
