/* What blocks sight. Verdicts, play and the shadow all take their blockers from add_piece(). */
#include "core/rules/fow2/fow2.h"

/* Enough to put the side of a base that touches a wood's outline from within out in the open. */
#define EDGE_REACH (3 * BAY_TOLERANCE)
/* A heap of pieces has overlaps without number; past this many the shadow leaves them out. */
#define OVERLAPS_MAX 400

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

/* Going by the centre keeps a team that only brushes the far edge of a wood from being seen through it. */
static bool occupies(const FowTable *table, int piece, const BayShape *base)
{
    return fow_holds_point(&table->scenario->terrain[piece], base->centre);
}

static bool may_block(const FowTable *table, int piece, BayBounds bounds)
{
    return fow_terrain_value(table, piece, FOW_SIGHT) != FOW_SIGHT_OPEN &&
           bay_bounds_meet(bay_bounds_grow(table->scenario->terrain[piece].bounds, 2 * EDGE_REACH), bounds);
}

static int level_at(const FowTable *table, BayVec point)
{
    int level = 0;
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_around(point, 0)) {
        const BayTerrain *piece = &table->scenario->terrain[near.item];
        if (fow_terrain_type(table, near.item)->raised && piece->level > level &&
            bay_outline_contains(piece->outline, point))
            level = piece->level;
    }
    return level;
}

static bool is_beside_line(const BayBounds *bounds, BayVec origin, BayVec along, double width)
{
    const BayVec half = bay_scale(bay_sub(bounds->max, bounds->min), 0.5);
    return fabs(bay_cross(along, bay_sub(bay_add(bounds->min, half), origin))) >
           width + fabs(along.y) * half.x + fabs(along.x) * half.y;
}

/* A base that touches a wood's outline from within is on the edge, just as one that crosses it is. */
static BayShape out_to_the_edge(const FowTable *table, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    const BayShape inner = bay_shape_resized(base, -EDGE_REACH);
    BAY_TERRAIN_FOREACH (near, table->world, bounds) {
        const int piece = near.item;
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
    const BayVec along = bay_unit(bay_sub(bases[1].centre, bases[0].centre));
    const double width =
        bay_max(bay_shape_outer_radius(&bases[0]), bay_shape_outer_radius(&bases[1])) + 4 * EDGE_REACH;
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_grow(bounds, 2 * EDGE_REACH)) {
        const int piece = near.item;
        if (!is_beside_line(&table->scenario->terrain[piece].bounds, bases[0].centre, along, width) &&
            may_block(table, piece, bounds))
            add_piece(table, piece, MAX(levels[0], levels[1]),
                      occupies(table, piece, &bases[0]) || occupies(table, piece, &bases[1]));
    }
    bases[0] = out_to_the_edge(table, &bases[0]);
    bases[1] = out_to_the_edge(table, &bases[1]);
}

static bool is_open_between(const FowTable *table, const BayShape *base, const BayShape *other)
{
    const BayBounds bounds =
        bay_bounds_grow(bay_bounds_join(bay_shape_bounds(base), bay_shape_bounds(other)), 2 * EDGE_REACH);
    BAY_TERRAIN_FOREACH (near, table->world, bounds) {
        if (may_block(table, near.item, bounds) &&
            (fow_terrain_value(table, near.item, FOW_SIGHT) != FOW_SIGHT_HAZE ||
             !bay_gap_within(base, other, fow_option(table, FOW_OPTION_SMOKE_SIGHT))))
            return false;
    }
    return true;
}

bool fow_bases_see(const FowTable *table, const BayShape *base, const BayShape *other)
{
    if (is_open_between(table, base, other))
        return true;
    BayMemo *memo = table->world->memo;
    const uint64_t key = memo != NULL ? bay_digest_shape(bay_digest_shape(FOW_MEMO_SIGHT, base), other) : 0;
    bool sees = false;
    if (bay_memo_recall(memo, key, &sees))
        return sees;
    BayShape bases[2] = {*base, *other};
    int levels[2];
    fow_gather_blockers(table, bases, levels);
    sees = bay_sight(table->work->blockers, &bases[0], &bases[1], NULL);
    bay_memo_keep(memo, key, &sees, sizeof sees);
    return sees;
}

bool fow_sees_from(const FowTable *table, int team, const BayShape *shape, int other)
{
    const BayRuling *ruling = bay_state_ruling(table->state, team, other);
    const BayShape target = fow_shape(table, other);
    return ruling != NULL ? ruling->seen != 0 : fow_bases_see(table, shape, &target);
}

bool fow_sees(const FowTable *table, int team, int other)
{
    const BayShape shape = fow_shape(table, team);
    return fow_sees_from(table, team, &shape, other);
}

/* Walls off the part of a target that lies beyond either edge of a field of fire. */
static void hide_beyond_arc(BayBlockers *blockers, BayPose apex, double arc, const BayShape *target)
{
    const BayShape cover = bay_shape_resized(target, 0.01);
    BayVec whole[BAY_POLYGON_MAX];
    BayVec part[BAY_POLYGON_MAX + 1];
    for (int side = -1; side <= 1; side += 2) {
        const double edge = apex.facing + side * arc / 2;
        const BayVec outwards = bay_facing_vector(edge + side * 90);
        if (!bay_in_arc((BayPose){apex.at, edge}, 0, target))
            continue;
        const int count = bay_convex_clip(whole, bay_shape_polygon(&cover, whole),
                                          bay_along(apex.at, outwards, 2 * BAY_TOLERANCE), outwards, part);
        for (int i = 0; i < count; i++)
            bay_blockers_add_segment(blockers, part[i], part[(i + 1) % count],
                                     (BayBlockerTag){0, BAY_ALWAYS});
    }
}

bool fow_has_shot(const FowTable *table, int team, int target, double arc, const BaySet *in_the_way)
{
    BayBlockers *blockers = table->work->blockers;
    const BayRuling *ruling = bay_state_ruling(table->state, team, target);
    if (ruling != NULL && !ruling->seen)
        return false;
    BayShape bases[2] = {fow_shape(table, team), fow_shape(table, target)};
    int levels[2];
    fow_gather_blockers(table, bases, levels);
    if (ruling != NULL)
        bay_blockers_clear(blockers);
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
    for (int friend = in_the_way != NULL ? bay_set_next(in_the_way, 0) : BAY_NONE; friend != BAY_NONE;
         friend = bay_set_next(in_the_way, friend + 1)) {
        if (!bay_bounds_meet(bounds,
                             bay_bounds_around(table->state->teams[friend].pose.at,
                                               table->world->standings[friend].outer + BAY_TOLERANCE)))
            continue;
        const BayShape base = fow_shape(table, friend);
        if (friend != team &&
            bay_bounds_meet(bounds, bay_bounds_grow(bay_shape_bounds(&base), BAY_TOLERANCE)))
            bay_blockers_add_shape(blockers, &base, (BayBlockerTag){0, BAY_ALWAYS});
    }
    if (arc < 360 && blockers->edges.count > 0)
        hide_beyond_arc(blockers, table->state->teams[team].pose, arc, &bases[1]);
    return bay_sight(blockers, &bases[0], &bases[1], NULL);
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

/* Where a team could stand: in all of these pieces, and in no other that matters to sight. */
typedef struct {
    int count;
    int pieces[BAY_LAYER_AREAS_MAX];
} Footing;

static void add_layer(const FowTable *table, BayShadow *shadow, const BayShape *viewer,
                      const Footing *footing)
{
    const BayScenario *scenario = table->scenario;
    BayOutline areas[BAY_LAYER_AREAS_MAX];
    int level = level_at(table, viewer->centre);
    for (int i = 0; i < footing->count; i++) {
        areas[i] = scenario->terrain[footing->pieces[i]].outline;
        if (fow_terrain_type(table, footing->pieces[i])->raised)
            level = MAX(level, scenario->terrain[footing->pieces[i]].level);
    }
    const BayBounds area =
        footing->count > 0 ? scenario->terrain[footing->pieces[0]].bounds : bay_scenario_table(scenario);
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(viewer), area);
    bay_blockers_clear(table->work->blockers);
    const BayVec along = bay_unit(bay_sub(bay_lerp(area.min, area.max, 0.5), viewer->centre));
    const double width =
        bay_max(bay_shape_outer_radius(viewer), bay_distance(area.min, area.max) / 2) + 4 * EDGE_REACH;
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_grow(bounds, 2 * EDGE_REACH)) {
        const int piece = near.item;
        if (is_beside_line(&scenario->terrain[piece].bounds, viewer->centre, along, width) ||
            !may_block(table, piece, bounds))
            continue;
        bool occupied = occupies(table, piece, viewer);
        for (int i = 0; i < footing->count; i++)
            occupied |= footing->pieces[i] == piece;
        add_piece(table, piece, level, occupied);
    }
    bay_shadow_add_layer(shadow, areas, footing->count, table->work->blockers);
}

static bool can_join(const FowTable *table, const Footing *footing, int piece)
{
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    bool joins = footing->count < BAY_LAYER_AREAS_MAX && terrain->outline.closed &&
                 (fow_terrain_type(table, piece)->raised ||
                  fow_terrain_value(table, piece, FOW_SIGHT) != FOW_SIGHT_OPEN);
    for (int i = 0; i < footing->count && joins; i++) {
        const BayTerrain *other = &table->scenario->terrain[footing->pieces[i]];
        joins = bay_bounds_meet(terrain->bounds, other->bounds) &&
                bay_outlines_overlap(terrain->outline, other->outline);
    }
    return joins;
}

/* One layer for open ground, then one for each piece, then for each overlap of two, and so on. */
BayShadow *fow_shadow(const BayWorld *world, const BayShape *viewer)
{
    const FowTable table = fow_table(world, world->start);
    const BayShape base = out_to_the_edge(&table, viewer);
    BayShadow *shadow = bay_shadow_new(&base);
    g_autoptr(GArray) footings = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Footing)), 1);
    for (guint i = 0; i < footings->len; i++) {
        const Footing footing = g_array_index(footings, Footing, i);
        add_layer(&table, shadow, viewer, &footing);
        const int last = footing.count > 0 ? footing.pieces[footing.count - 1] : BAY_NONE;
        BAY_TERRAIN_FOREACH (near, world,
                             last != BAY_NONE ? world->scenario->terrain[last].bounds
                                              : bay_scenario_table(world->scenario)) {
            const int piece = near.item;
            if (piece <= last ||
                (footing.count > 0 && (int)footings->len >= world->scenario->n_terrain + OVERLAPS_MAX) ||
                !can_join(&table, &footing, piece))
                continue;
            Footing deeper = footing;
            deeper.pieces[deeper.count++] = piece;
            g_array_append_val(footings, deeper);
        }
    }
    return shadow;
}
