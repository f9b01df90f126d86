/* What blocks sight. Verdicts, play and the shadow all take their blockers from add_piece(). */
#include "core/rules/fow2/fow2.h"

/* Enough to put the side of a base that touches a wood's outline from within out in the open. */
#define EDGE_REACH (3 * BAY_TOLERANCE)

typedef struct {
    BayBlockers *blockers;
    int piece;
} Walls;

static void add_wall(void *data, BayVec a, BayVec b)
{
    const Walls *walls = data;
    bay_blockers_add_segment(walls->blockers, a, b, (BayBlockerTag){walls->piece, BAY_ALWAYS});
}

/* `level` is that of the higher of the two teams; `occupied` says that one of them is in the piece. */
static void add_piece(const FowTable *table, int piece, int level, bool occupied)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    const int sight = fow_terrain_value(table, piece, FOW_SIGHT);
    const bool seen_over = fow_terrain_type(table, piece)->raised ? level >= terrain->level
                                                                  : level > terrain->level && !occupied;
    if (seen_over)
        return;
    if (occupied && sight == FOW_SIGHT_BLOCKS && fow_terrain_type(table, piece)->has_openings) {
        Walls walls = {table->work->blockers, piece};
        fow_each_wall(terrain, 0, add_wall, &walls);
        return;
    }
    BayBlockerTag tag = {piece, BAY_ALWAYS};
    if (sight == FOW_SIGHT_HAZE)
        tag.beyond = fow_option(table, FOW_OPTION_SMOKE_SIGHT);
    else if (sight == FOW_SIGHT_DEPTH && occupied)
        tag.beyond = fow_option(table, FOW_OPTION_WOODS_SIGHT);
    bay_blockers_add_outline(table->work->blockers, terrain->outline, terrain->width, tag);
}

static bool may_block(const FowTable *table, int piece, BayBounds bounds)
{
    return fow_terrain_value(table, piece, FOW_SIGHT) != FOW_SIGHT_OPEN &&
           bay_bounds_meet(bay_bounds_grow(table->scenario->terrain[piece].bounds, 2 * EDGE_REACH), bounds);
}

static int level_at(const FowTable *table, BayVec point)
{
    const int ground = bay_scenario_ground_at(table->scenario, point);
    return ground != BAY_NONE ? table->scenario->terrain[ground].level : 0;
}

/* A base that touches a wood's outline from within is on the edge, just as one that crosses it is. */
static BayShape out_to_the_edge(const FowTable *table, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    const BayShape inner = bay_shape_resized(base, -EDGE_REACH);
    for (int piece = 0; piece < table->scenario->n_terrain; piece++) {
        const BayOutline outline = table->scenario->terrain[piece].outline;
        if (fow_terrain_value(table, piece, FOW_SIGHT) == FOW_SIGHT_DEPTH &&
            may_block(table, piece, bounds) && bay_outline_contains(outline, base->centre) &&
            bay_within(bay_outline_gap(outline, base), 0) && bay_outline_gap(outline, &inner) > 0)
            return bay_shape_resized(base, EDGE_REACH);
    }
    return *base;
}

void fow_gather_blockers(const FowTable *table, BayShape bases[2], int levels[2])
{
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
    levels[0] = level_at(table, bases[0].centre);
    levels[1] = level_at(table, bases[1].centre);
    bay_blockers_clear(table->work->blockers);
    for (int piece = 0; piece < table->scenario->n_terrain; piece++) {
        if (may_block(table, piece, bounds))
            add_piece(table, piece, MAX(levels[0], levels[1]),
                      fow_is_in(table, piece, &bases[0]) || fow_is_in(table, piece, &bases[1]));
    }
    bases[0] = out_to_the_edge(table, &bases[0]);
    bases[1] = out_to_the_edge(table, &bases[1]);
}

static bool sees(const FowTable *table, int team, const BayShape *shape, int other, const BaySet *in_the_way)
{
    const BayRuling *ruling = bay_state_ruling(table->state, team, other);
    if (ruling != NULL && !ruling->seen)
        return false;
    BayShape bases[2] = {*shape, fow_shape(table, other)};
    int levels[2];
    fow_gather_blockers(table, bases, levels);
    if (ruling != NULL)
        bay_blockers_clear(table->work->blockers);
    if (in_the_way != NULL) {
        const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
        BAY_SET_FOREACH (blocker, in_the_way) {
            const BayShape base = fow_shape(table, blocker);
            if (blocker != team &&
                bay_bounds_meet(bounds, bay_bounds_grow(bay_shape_bounds(&base), BAY_TOLERANCE)))
                bay_blockers_add_shape(table->work->blockers, &base, (BayBlockerTag){0, BAY_ALWAYS});
        }
    }
    return bay_sight(table->work->blockers, &bases[0], &bases[1], NULL);
}

bool fow_sees_from(const FowTable *table, int team, const BayShape *shape, int other)
{
    return sees(table, team, shape, other, NULL);
}

bool fow_sees_past(const FowTable *table, int team, int other, const BaySet *in_the_way)
{
    const BayShape shape = fow_shape(table, team);
    return sees(table, team, &shape, other, in_the_way);
}

bool fow_sees(const FowTable *table, int team, int other)
{
    return fow_sees_past(table, team, other, NULL);
}

/* Whether the two see each other, with the proof. */
static BaySightReport line_of_sight(const FowTable *table, int from, int to)
{
    BayShape bases[2] = {fow_shape(table, from), fow_shape(table, to)};
    const BayGap gap = bay_gap(&bases[0], &bases[1]);
    BaySightReport report = {.line = {gap.from, gap.to}};
    int levels[2];
    fow_gather_blockers(table, bases, levels);
    const bool clear = bay_sight(table->work->blockers, &bases[0], &bases[1], report.line);
    const BayRuling *ruling = bay_state_ruling(table->state, from, to);
    report.ruled = ruling != NULL;
    if (ruling != NULL ? !ruling->seen : !clear) {
        report.kind = BAY_SIGHT_BLOCKED;
        report.share = 1;
        if (ruling == NULL)
            report.because = bay_sight_blocked_by(table->work->blockers, &bases[0], &bases[1]);
    }
    return report;
}

int fow_blocked_by(const FowTable *table, int team, int other)
{
    const BaySightReport report = line_of_sight(table, team, other);
    return report.because.count > 0 ? report.because.owner[0] : BAY_NONE;
}

BaySightReport fow_sight_report(const BayWorld *world, const BayState *state, int from, int to)
{
    const FowTable table = fow_table(world, state);
    BaySightReport report = line_of_sight(&table, from, to);
    if (report.kind != BAY_SIGHT_BLOCKED)
        fow_conceal(&table, from, to, &report);
    return report;
}

/* What the viewer sees of a team standing at `level` in the piece `inside`, or with BAY_NONE anywhere. */
static void add_layer(const FowTable *table, BayShadow *shadow, const BayShape *viewer, int inside, int level)
{
    const BayScenario *scenario = table->scenario;
    const BayBounds area =
        inside != BAY_NONE ? scenario->terrain[inside].bounds : bay_scenario_table(scenario);
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(viewer), area);
    const int higher = MAX(level, level_at(table, viewer->centre));
    bay_blockers_clear(table->work->blockers);
    for (int piece = 0; piece < scenario->n_terrain; piece++) {
        if (may_block(table, piece, bounds))
            add_piece(table, piece, higher, piece == inside || fow_is_in(table, piece, viewer));
    }
    bay_shadow_add_layer(shadow,
                         inside != BAY_NONE ? scenario->terrain[inside].outline : (BayOutline){NULL, 0, true},
                         table->work->blockers);
}

BayShadow *fow_shadow(const BayWorld *world, const BayShape *viewer)
{
    const FowTable table = fow_table(world, world->start);
    const BayScenario *scenario = world->scenario;
    const BayShape base = out_to_the_edge(&table, viewer);
    BayShadow *shadow = bay_shadow_new(&base);
    add_layer(&table, shadow, viewer, BAY_NONE, 0);

    for (int level = 1; level <= BAY_LEVEL_MAX; level++) {
        for (int piece = 0; piece < scenario->n_terrain; piece++) {
            if (fow_terrain_type(&table, piece)->raised && scenario->terrain[piece].level == level)
                add_layer(&table, shadow, viewer, piece, level);
        }
    }
    for (int piece = 0; piece < scenario->n_terrain; piece++) {
        const BayTerrain *terrain = &scenario->terrain[piece];
        const int sight = fow_terrain_value(&table, piece, FOW_SIGHT);
        if (terrain->outline.closed && !fow_terrain_type(&table, piece)->raised && sight != FOW_SIGHT_OPEN)
            add_layer(&table, shadow, viewer, piece,
                      level_at(&table, bay_lerp(terrain->bounds.min, terrain->bounds.max, 0.5)));
    }
    return shadow;
}
