/* Verdicts, play and the shadow all take their blockers from bay_optics_add_piece(). */
#include "core/geometry/gap.h"
#include "core/table/optics-private.h"

#define MEMO_SIGHT 0x5167

typedef struct {
    BayBlockers *blockers;
    int piece;
} Walls;

static void add_wall(void *data, BayVec a, BayVec b)
{
    const Walls *walls = data;
    bay_blockers_add_segment(walls->blockers, a, b, (BayBlockerTag){walls->piece, BAY_ALWAYS});
}

void bay_optics_add_piece(const BayWorld *world, const BayOptics *optics, int piece, int level, bool occupied)
{
    const BayTerrain *terrain = &world->scenario->terrain[piece];
    const BayOpacity sight = bay_opacity(world, optics, piece);
    const bool seen_over = world->scenario->game->terrain_types[terrain->type].raised
                               ? level >= terrain->level
                               : level > terrain->level && !occupied;
    if (seen_over || (occupied && sight == BAY_SEEN_INTO))
        return;
    if (occupied && sight == BAY_OPAQUE && world->scenario->game->terrain_types[terrain->type].has_openings) {
        Walls walls = {optics->blockers, piece};
        bay_each_wall(terrain, 0, add_wall, &walls);
        return;
    }
    BayBlockerTag tag = {piece, BAY_ALWAYS};
    if (sight == BAY_HAZY)
        tag.beyond = optics->haze;
    else if (sight == BAY_SHORT_SIGHT && occupied)
        tag.beyond = optics->inside;
    bay_blockers_add_outline(optics->blockers, terrain->outline, terrain->width, tag);
}

BayShape bay_optics_out_to_the_edge(const BayWorld *world, const BayOptics *optics, const BayShape *base)
{
    const BayBounds bounds = bay_shape_bounds(base);
    const BayShape inner = bay_shape_resized(base, -EDGE_REACH);
    BAY_TERRAIN_FOREACH (near, world, bounds) {
        const int piece = near.item;
        const BayOutline outline = world->scenario->terrain[piece].outline;
        if (bay_opacity(world, optics, piece) == BAY_SHORT_SIGHT && may_block(world, optics, piece, bounds) &&
            bay_outline_contains(outline, base->centre) && bay_within(bay_outline_gap(outline, base), 0) &&
            bay_outline_gap(outline, &inner) > 0)
            return bay_shape_resized(base, EDGE_REACH);
    }
    return *base;
}

void bay_gather_blockers(const BayWorld *world, const BayOptics *optics, BayShape bases[2], int levels[2])
{
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
    levels[0] = bay_level_at(world, bases[0].centre);
    levels[1] = bay_level_at(world, bases[1].centre);
    bay_blockers_clear(optics->blockers);
    const BayVec along = bay_unit(bay_sub(bases[1].centre, bases[0].centre));
    const double width =
        bay_max(bay_shape_outer_radius(&bases[0]), bay_shape_outer_radius(&bases[1])) + 4 * EDGE_REACH;
    BAY_TERRAIN_FOREACH (near, world, bay_bounds_grow(bounds, 2 * EDGE_REACH)) {
        const int piece = near.item;
        if (!is_beside_line(&world->scenario->terrain[piece].bounds, bases[0].centre, along, width) &&
            may_block(world, optics, piece, bounds))
            bay_optics_add_piece(world, optics, piece, MAX(levels[0], levels[1]),
                                 occupies(world, piece, &bases[0]) || occupies(world, piece, &bases[1]));
    }
    bases[0] = bay_optics_out_to_the_edge(world, optics, &bases[0]);
    bases[1] = bay_optics_out_to_the_edge(world, optics, &bases[1]);
}

int bay_gather_bodies(const BayWorld *world, const BayState *state, const BayOptics *optics,
                      const BayShape bases[2], const BaySet *bodies, int team, int other)
{
    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
    int count = 0;
    BAY_SET_FOREACH (body, bodies) {
        if (body == team || body == other ||
            !bay_bounds_meet(bounds, bay_bounds_around(state->teams[body].pose.at,
                                                       world->standings[body].outer + BAY_TOLERANCE)))
            continue;
        const BayShape base = bay_world_shape(world, state, body);
        if (!bay_bounds_meet(bounds, bay_bounds_grow(bay_shape_bounds(&base), BAY_TOLERANCE)))
            continue;
        bay_blockers_add_shape(optics->blockers, &base, (BayBlockerTag){0, BAY_ALWAYS});
        count++;
    }
    return count;
}

static bool is_open_between(const BayWorld *world, const BayOptics *optics, const BayShape *base,
                            const BayShape *other)
{
    const BayBounds bounds =
        bay_bounds_grow(bay_bounds_join(bay_shape_bounds(base), bay_shape_bounds(other)), 2 * EDGE_REACH);
    BAY_TERRAIN_FOREACH (near, world, bounds) {
        if (may_block(world, optics, near.item, bounds) &&
            (bay_opacity(world, optics, near.item) != BAY_HAZY || !bay_gap_within(base, other, optics->haze)))
            return false;
    }
    return true;
}

bool bay_bases_see(const BayWorld *world, const BayOptics *optics, const BayShape *base,
                   const BayShape *other)
{
    if (is_open_between(world, optics, base, other))
        return true;
    BayMemo *memo = world->memo;
    const uint64_t key = memo != NULL ? bay_digest_shape(bay_digest_shape(MEMO_SIGHT, base), other) : 0;
    bool sees = false;
    if (bay_memo_recall(memo, key, &sees))
        return sees;
    BayShape bases[2] = {*base, *other};
    int levels[2];
    bay_gather_blockers(world, optics, bases, levels);
    sees = bay_find_line(world, optics, bases, NULL);
    bay_memo_keep(memo, key, &sees, sizeof sees);
    return sees;
}

static BayOwners blame(const BayWorld *world, const BayOptics *optics, const BayShape bases[2])
{
    if (!bay_sight(optics->blockers, &bases[0], &bases[1], NULL))
        return bay_sight_blocked_by(optics->blockers, &bases[0], &bases[1]);
    const Thickets thickets = bay_thickets_of(world, optics, bases);
    BayOwners owners = {0};
    for (int i = 0; i < thickets.count; i++)
        bay_owners_add(&owners, thickets.pieces[i]);
    return owners;
}

BaySightReport bay_line_of_sight(const BayWorld *world, const BayState *state, const BayOptics *optics,
                                 int from, int to)
{
    BayShape bases[2] = {bay_world_shape(world, state, from), bay_world_shape(world, state, to)};
    const BayGap gap = bay_gap(&bases[0], &bases[1]);
    BaySightReport report = {.line = {gap.from, gap.to}};
    int levels[2];
    bay_gather_blockers(world, optics, bases, levels);
    const bool clear = bay_find_line(world, optics, bases, report.line);
    const BayRuling *ruling = bay_state_ruling(state, from, to);
    report.ruled = ruling != NULL;
    if (ruling != NULL ? !ruling->seen : !clear) {
        report.kind = BAY_SIGHT_BLOCKED;
        report.share = 1;
        if (ruling == NULL)
            report.because = blame(world, optics, bases);
    }
    return report;
}
