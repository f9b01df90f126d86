#include "core/hexmap/sight.h"

#include <glib/gi18n.h>

#define SKIRTED_MAX 64

const BayWord bay_hex_opacities[] = {[BAY_HEX_OPEN] = {"open", N_("Open")},
                                     [BAY_HEX_HINDERS] = {"hinders", N_("Hinders")},
                                     [BAY_HEX_SCREENS] = {"screens", N_("A second hex blocks")},
                                     [BAY_HEX_BLOCKS] = {"blocks", N_("Blocks")},
                                     {NULL}};

typedef struct {
    int count;
    BayHexObstacle items[BAY_HEX_OBSTACLES_MAX];
} Obstacles;

typedef struct {
    const BayScenario *scenario;
    const BayHexOptics *optics;
    int from, to;
    int low, high;                       /* the levels of the ends */
    int low_end;                         /* on a level, the same one whichever way the thread is drawn */
    Obstacles found[BAY_HEX_BLOCKS + 1]; /* by opacity */
    int counts[BAY_HEX_BLOCKS + 1];
    Obstacles at_ends; /* hexsides */
    bool at_from, at_to;
    bool may_be_blind;
} Thread;

typedef struct {
    BayHexOpacity opacity;
    BayHexObstacle obstacle;
    bool may_be_blind;
} Effect;

static void add(Obstacles *list, BayHexObstacle obstacle)
{
    if (list->count < BAY_HEX_OBSTACLES_MAX)
        list->items[list->count++] = obstacle;
}

static void record(Thread *thread, Effect effect)
{
    add(&thread->found[effect.opacity], effect.obstacle);
    thread->counts[effect.opacity]++;
    thread->may_be_blind |= effect.may_be_blind;
}

static BayHexOpacity opacity_of(const Thread *thread, int piece)
{
    const BayHexOpacity opacity =
        (BayHexOpacity)thread->scenario->terrain[piece].values[thread->optics->field].number;
    return opacity == BAY_HEX_SCREENS && thread->optics->unscreened ? BAY_HEX_OPEN : opacity;
}

/* Of something whose top is at a level. Ground that only comes up to the higher end can be seen across. */
static Effect by_height(const Thread *thread, BayHexObstacle obstacle, int top, bool is_ground)
{
    if (top <= thread->low)
        return (Effect){BAY_HEX_OPEN, obstacle};
    const int behind = bay_hex_range(&thread->scenario->map.grid, obstacle.hex, thread->low_end);
    if (top >= thread->high + (is_ground ? 1 : 0) || behind <= thread->optics->blind)
        return (Effect){BAY_HEX_BLOCKS, obstacle};
    return (Effect){BAY_HEX_OPEN, obstacle, true};
}

static Effect effect_of_piece(const Thread *thread, int piece, int hex, int level)
{
    const BayHexObstacle obstacle = {piece, hex, BAY_NO_HEX};
    const int height = thread->optics->height;
    if (height == BAY_NONE || opacity_of(thread, piece) != BAY_HEX_BLOCKS)
        return (Effect){opacity_of(thread, piece), obstacle};
    return by_height(thread, obstacle, level + (int)thread->scenario->terrain[piece].values[height].number,
                     false);
}

static Effect worse(Effect a, Effect b)
{
    Effect effect = b.opacity > a.opacity ? b : a;
    effect.may_be_blind = a.may_be_blind || b.may_be_blind;
    return effect;
}

static Effect effect_of_hex(const Thread *thread, int hex)
{
    const BayScenario *scenario = thread->scenario;
    Effect effect = {BAY_HEX_OPEN};
    if (hex == BAY_NO_HEX)
        return effect;
    const int level = bay_hex_level(scenario, hex);
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const BayTerrain *piece = &scenario->terrain[feature->piece];
        if (feature->side != BAY_NONE)
            continue;
        if (piece->form != BAY_DRAWN || !thread->optics->artwork)
            effect = worse(effect, effect_of_piece(thread, feature->piece, hex, level));
        if (thread->optics->height != BAY_NONE && piece->level == level &&
            bay_terrain_sets_level(scenario, piece))
            effect = worse(effect,
                           by_height(thread, (BayHexObstacle){feature->piece, hex, BAY_NO_HEX}, level, true));
    }
    return effect;
}

static void pass_between(Thread *thread, Effect a, Effect b)
{
    const BayHexOpacity lesser = MIN(a.opacity, b.opacity);
    add(&thread->found[lesser], a.obstacle);
    record(thread, (Effect){lesser, b.obstacle,
                            (a.may_be_blind || a.opacity == BAY_HEX_BLOCKS) &&
                                (b.may_be_blind || b.opacity == BAY_HEX_BLOCKS)});
}

/* Its piece is BAY_NONE if nothing on the hexside blocks. */
static BayHexObstacle barrier(const Thread *thread, int hex, int other)
{
    const int side = bay_hex_side_to(&thread->scenario->map.grid, hex, other);
    if (side < 0)
        return (BayHexObstacle){BAY_NONE};
    BAY_FEATURE_FOREACH (feature, thread->scenario, hex) {
        if (feature->side == side && opacity_of(thread, feature->piece) == BAY_HEX_BLOCKS)
            return (BayHexObstacle){feature->piece, hex, other};
    }
    return (BayHexObstacle){BAY_NONE};
}

static bool borders(BayHexObstacle hexside, int hex)
{
    return hexside.hex == hex || hexside.other == hex;
}

/* Two hexsides that join, and lie on the two sides of the thread; or one that it crosses, twice. */
static void cross(Thread *thread, BayHexObstacle a, BayHexObstacle b)
{
    if (a.piece == BAY_NONE || b.piece == BAY_NONE)
        return;
    const bool at_from = borders(a, thread->from) || borders(b, thread->from);
    const bool at_to = borders(a, thread->to) || borders(b, thread->to);
    if (!at_from && !at_to)
        record(thread, (Effect){BAY_HEX_BLOCKS, a});
    /* One crest that both ends stand at hides neither from the other. */
    if (at_from == at_to)
        return;
    add(&thread->at_ends, a);
    thread->at_from |= at_from;
    thread->at_to |= at_to;
}

static void pass_hexsides(Thread *thread, const BayHexLine *line)
{
    const int *beside = line->beside;
    if (line->passage == BAY_THROUGH_SIDE) {
        const BayHexObstacle side = barrier(thread, line->from, line->to);
        cross(thread, side, side);
    } else if (line->passage == BAY_THROUGH_CORNER) {
        const BayHexObstacle side = barrier(thread, line->from, line->to);
        cross(thread, side, barrier(thread, line->from, beside[0]));
        cross(thread, side, barrier(thread, line->to, beside[0]));
    } else {
        const bool joined = barrier(thread, beside[0], beside[1]).piece != BAY_NONE;
        const int ends[] = {line->from, line->to};
        for (int i = 0; i < 4; i++) {
            if (joined || i / 2 == i % 2)
                cross(thread, barrier(thread, ends[i / 2], beside[0]),
                      barrier(thread, ends[i % 2], beside[1]));
        }
    }
}

static Effect effect_of_area(const Thread *thread, int piece, BayVec where)
{
    return effect_of_piece(thread, piece, bay_hex_nearest(&thread->scenario->map.grid, where),
                           thread->scenario->terrain[piece].level);
}

/* Sight does not leak along the joint between two areas. */
static void pass_joints(Thread *thread, int far_end, const int *skirted, int count)
{
    const BayScenario *scenario = thread->scenario;
    for (int i = 0; i < count * count; i++) {
        const int a = skirted[i / count];
        const int b = skirted[i % count];
        const BayOutline flanks[] = {scenario->terrain[a].outline, scenario->terrain[b].outline};
        BayVec where;
        if (a != b && bay_hex_line_flanked(&scenario->map.grid, thread->low_end, far_end, flanks, &where))
            pass_between(thread, effect_of_area(thread, a, where), effect_of_area(thread, b, where));
    }
}

/* From the lower end, since the part of an area that is nearest to it is what hides it. */
static void pass_artwork(Thread *thread, const BayVec ends[2])
{
    const BayScenario *scenario = thread->scenario;
    const BayHexGrid *grid = &scenario->map.grid;
    const BayBounds span =
        bay_bounds_join(bay_bounds_around(ends[0], BAY_TOLERANCE), bay_bounds_around(ends[1], BAY_TOLERANCE));
    const int far_end = thread->low_end == thread->from ? thread->to : thread->from;
    int skirted[SKIRTED_MAX];
    int n_skirted = 0;
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        BayVec where;
        if (!piece->outline.closed || opacity_of(thread, i) == BAY_HEX_OPEN ||
            !bay_bounds_meet(piece->bounds, span))
            continue;
        if (bay_hex_line_cuts(grid, thread->low_end, far_end, piece->outline, &where))
            record(thread, effect_of_area(thread, i, where));
        else if (n_skirted < SKIRTED_MAX &&
                 bay_hex_line_skirts(grid, thread->low_end, far_end, piece->outline))
            skirted[n_skirted++] = i;
    }
    pass_joints(thread, far_end, skirted, n_skirted);
}

static void blame(BaySightReport *report, const Obstacles *list)
{
    for (int i = 0; i < list->count && report->n_obstacles < BAY_HEX_OBSTACLES_MAX; i++) {
        report->obstacles[report->n_obstacles++] = list->items[i];
        bay_owners_add(&report->because, list->items[i].piece);
    }
}

BaySightReport bay_hex_sight(const BayScenario *scenario, const BayHexOptics *optics, int from, int to)
{
    const BayHexGrid *grid = &scenario->map.grid;
    const int levels[] = {bay_hex_level(scenario, from), bay_hex_level(scenario, to)};
    const bool from_is_low = levels[0] != levels[1] ? levels[0] < levels[1] : from < to;
    Thread thread = {scenario,
                     optics,
                     from,
                     to,
                     MIN(levels[0], levels[1]),
                     MAX(levels[0], levels[1]),
                     from_is_low ? from : to};
    BaySightReport report = {.line = {bay_hex_centre(grid, from), bay_hex_centre(grid, to)}};
    BAY_HEX_LINE_FOREACH (line, grid, from, to) {
        pass_hexsides(&thread, &line);
        if (line.passage == BAY_ALONG_SIDE)
            pass_between(&thread, effect_of_hex(&thread, line.beside[0]),
                         effect_of_hex(&thread, line.beside[1]));
        if (line.to != to)
            record(&thread, effect_of_hex(&thread, line.to));
        if (thread.found[BAY_HEX_BLOCKS].count == BAY_HEX_OBSTACLES_MAX)
            break;
    }
    if (optics->artwork && from != to)
        pass_artwork(&thread, report.line);

    blame(&report, &thread.found[BAY_HEX_BLOCKS]);
    if (thread.counts[BAY_HEX_SCREENS] > 1)
        blame(&report, &thread.found[BAY_HEX_SCREENS]);
    if (thread.at_from && thread.at_to)
        blame(&report, &thread.at_ends);
    if (report.n_obstacles > 0) {
        report.kind = BAY_SIGHT_BLOCKED;
        return report;
    }
    blame(&report, &thread.found[BAY_HEX_HINDERS]);
    report.hindrance = thread.counts[BAY_HEX_HINDERS];
    report.kind = report.hindrance > 0 ? BAY_SIGHT_CONCEALED : BAY_SIGHT_CLEAR;
    report.caveat = thread.may_be_blind ? optics->blind_caveat : NULL;
    return report;
}

BaySightReport bay_sight_as_ruled(BaySightReport report, const BayRuling *ruling)
{
    if (ruling == NULL)
        return report;
    if (ruling->seen == 0 || report.kind == BAY_SIGHT_BLOCKED)
        report = (BaySightReport){ruling->seen != 0 ? BAY_SIGHT_CLEAR : BAY_SIGHT_BLOCKED,
                                  {report.line[0], report.line[1]}};
    report.ruled = true;
    report.caveat = NULL;
    return report;
}

BaySightReport bay_hex_team_sight(const BayWorld *world, const BayState *state, int from, int to)
{
    return bay_sight_as_ruled(world->rules->hex_sight(world, bay_team_hex(world->scenario, state, from),
                                                      bay_team_hex(world->scenario, state, to)),
                              bay_state_ruling(state, from, to));
}

BaySightReport bay_sight_of_hex(const BayBoard *board, int team, int hex)
{
    const BayRuling *ruling = NULL;
    for (int i = 0; i < board->state->n_rulings; i++) {
        const BayRuling *each = &board->state->rulings[i];
        const int other = each->team == team ? each->other : each->team;
        if ((each->team == team || each->other == team) && bay_board_hex(board, other) == hex)
            ruling = each;
    }
    return bay_sight_as_ruled(board->world->rules->hex_sight(board->world, bay_board_hex(board, team), hex),
                              ruling);
}

bool bay_sees_hex(const BayBoard *board, int team, int hex)
{
    return bay_sight_of_hex(board, team, hex).kind != BAY_SIGHT_BLOCKED;
}

BayShadow *bay_hex_shadow(const BayWorld *world, const BayShape *viewer)
{
    const BayHexGrid *grid = &world->scenario->map.grid;
    const int from = bay_hex_of_pose(&world->scenario->map, viewer->centre);
    const BayRuleset *rules = world->rules;
    BayShadow *shadow = bay_shadow_new(viewer);
    const BayLight light = bay_shadow_add_darkness(shadow);
    BAY_HEX_FOREACH (each, grid, bay_scenario_table(world->scenario)) {
        if ((rules->hex_glance != NULL ? rules->hex_glance : rules->hex_sight)(world, from, each.hex).kind ==
            BAY_SIGHT_BLOCKED)
            continue;
        BayVec corners[6];
        const int count = G_N_ELEMENTS(corners);
        bay_hex_corners(grid, each.hex, corners);
        g_array_append_vals(light.points, corners, (guint)count);
        g_array_append_val(light.counts, count);
    }
    return shadow;
}
