/* What the facts about a line of sight mean. */
#include "core/rules/asl/sight-trace.h"

#include <glib/gi18n.h>

/* B.10. */
#define HINDRANCE_THAT_BLOCKS 6
/* An obstacle hides one more hex for every so many that it is from the upper end (A6.41). */
#define BLIND_STEP 5

static const char *const blind_hex = N_("The lower end is in a blind hex behind it.");
static const char *const too_hindered = N_("Hindrances that add up to +6 block sight.");
static const char *const plateau = N_("A hill is seen from below only at its edge.");
static const char *const too_deep =
    N_("Seeing into a depression takes a level of height for each hex of range.");
static const char *const indoors = N_("Within a building, sight reaches only the next hex on the same level, "
                                      "and the next floor by the stairs.");
static const char *const smoke_at_end =
    N_("Fire out of smoke takes +1 more (A24.8), which here would block it. Sight is kept mutual.");
static const char *const own_bocage = N_("A unit behind its own bocage is taken to have Wall Advantage. "
                                         "Without it, it sees only the next hex (B9.521).");

static const char *const approximated =
    N_("The line meets terrain on the board that Bayonet only approximates, so check it by eye.");

/* Of the three kinds that add up in one hex. */
enum {
    TERRAIN,
    WRECK,
    SMOKE,
    N_KINDS
};

typedef struct {
    int hex;
    BayHexObstacle kinds[N_KINDS];
} Hindrance;

typedef struct {
    const AslTrace *trace;
    int high, low, range;
    bool sloping;       /* by one level in each hex, which counts as level (B.5) */
    int sunken_steps;   /* how many of the last junctions lie down in the lower end's depression */
    GArray *hindrances; /* Hindrance, one a hex */
    BaySightReport report;
} Judge;

typedef enum {
    PASSES,
    BLINDS,
    BLOCKS,
} Bar;

/* Of what is on one side of the thread. */
typedef struct {
    Bar bar;
    BayHexObstacle is; /* what blocks; or else what hinders, and by how much */
    const char *reason;
} Effect;

static const AslThing *thing_in(const Judge *judge, const AslFlank *flank, int index)
{
    return &g_array_index(judge->trace->things, AslThing, flank->first + index);
}

static int from_upper(const Judge *judge, int hex)
{
    return bay_hex_range(judge->trace->grid, judge->trace->upper.location, hex);
}

static int from_lower(const Judge *judge, int hex)
{
    return bay_hex_range(judge->trace->grid, judge->trace->lower.location, hex);
}

static void blame(BaySightReport *report, BayHexObstacle obstacle)
{
    for (int i = 0; i < report->n_obstacles; i++) {
        const BayHexObstacle *known = &report->obstacles[i];
        if ((known->piece == obstacle.piece || obstacle.what != NULL) && known->hex == obstacle.hex &&
            known->other == obstacle.other && known->what == obstacle.what)
            return;
    }
    if (report->n_obstacles == BAY_HEX_OBSTACLES_MAX)
        return;
    report->obstacles[report->n_obstacles++] = obstacle;
    if (obstacle.piece != BAY_NONE)
        bay_owners_add(&report->because, obstacle.piece);
}

/* A reason is given only if it holds for all that blocks. */
static void block(Judge *judge, BayHexObstacle obstacle, const char *reason)
{
    BaySightReport *report = &judge->report;
    report->reason = report->kind != BAY_SIGHT_BLOCKED || report->reason == reason ? reason : NULL;
    report->kind = BAY_SIGHT_BLOCKED;
    obstacle.hindrance = 0;
    blame(report, obstacle);
}

/* A6.4 to A6.43, of something whose top is at a whole level. A crest line hides one hex fewer (B10.23). */
static int blind_hexes(const Judge *judge, int top, int hex)
{
    return 2 * top + from_upper(judge, hex) / BLIND_STEP - judge->high - judge->low + 1;
}

/* Whether the thread runs along the level on which something stands in a hex. */
static bool skims(const Judge *judge, int base, int hex)
{
    if (judge->sloping)
        return base == judge->high - from_upper(judge, hex);
    return judge->high == judge->low &&
           base == judge->low + (judge->trace->upper.depression != BAY_NONE ? 1 : 0);
}

/* Of an obstacle in a hex, which hides at least so many behind it. */
static Bar by_height(const Judge *judge, const AslThing *thing, int hex, int least)
{
    const int halves = 2 * thing->base + thing->height;
    if (thing->height < 2)
        return thing->height == 1 && skims(judge, thing->base, hex) ? BLOCKS : PASSES;
    if (judge->high == judge->low)
        return halves > 2 * judge->low ? BLOCKS : PASSES;
    if (halves >= 2 * judge->high)
        return BLOCKS;
    const int blind = MAX(blind_hexes(judge, halves / 2, hex), least);
    return halves / 2 > judge->low && from_lower(judge, hex) <= blind ? BLINDS : PASSES;
}

static bool is_sunken_hex(const Judge *judge, int hex)
{
    const GArray *junctions = judge->trace->junctions;
    for (int i = 1; i <= judge->sunken_steps; i++) {
        if (g_array_index(junctions, AslJunction, (int)junctions->len - i).from == hex)
            return true;
    }
    return false;
}

static Effect effect_of_ground(const Judge *judge, const AslFlank *flank)
{
    const BayHexObstacle hill = {flank->hill, flank->hex, BAY_NO_HEX, N_("higher ground")};
    if (flank->hex == BAY_NO_HEX || flank->ground <= judge->low || is_sunken_hex(judge, flank->hex))
        return (Effect){PASSES};
    if (flank->ground > judge->high)
        return (Effect){BLOCKS, hill};
    if (flank->ground < judge->high)
        return from_lower(judge, flank->hex) < blind_hexes(judge, flank->ground, flank->hex)
                   ? (Effect){BLINDS, hill, blind_hex}
                   : (Effect){PASSES};
    /* The upper end's own hill may run on into a lower hex next to it (B10.2). */
    if (from_upper(judge, flank->hex) == 1 && flank->level < judge->high)
        return (Effect){PASSES};
    return (Effect){BLOCKS, hill, plateau};
}

/* Sight does not leave or enter a building by way of its next hex (B23.25). */
static bool is_next_room(const Judge *judge, const AslThing *thing)
{
    return thing->is.piece != BAY_NONE &&
           ((thing->is.piece == judge->trace->upper.building && from_upper(judge, thing->is.hex) == 1) ||
            (thing->is.piece == judge->trace->lower.building && from_lower(judge, thing->is.hex) == 1));
}

/* B14.2. */
static bool bare_trees_hinder(const Judge *judge, const AslThing *thing)
{
    return judge->low <= thing->base && judge->high > thing->base &&
           (judge->high == thing->base + 1 || from_lower(judge, thing->is.hex) == 1);
}

static Effect effect_of_thing(const Judge *judge, const AslThing *thing)
{
    const bool level = skims(judge, thing->base, thing->is.hex);
    const Bar bar = by_height(judge, thing, thing->is.hex, 1);
    const Effect barring = {bar, thing->is, bar == BLINDS ? blind_hex : NULL};
    Effect hindering = {PASSES, thing->is};
    hindering.is.hindrance = thing->hindrance;
    switch (thing->opacity) {
    case ASL_OPACITY_BLOCKS:
        return bar == PASSES && is_next_room(judge, thing) ? (Effect){BLOCKS, thing->is, indoors} : barring;
    case ASL_OPACITY_IN_LEAF:
        return level ? hindering : barring;
    case ASL_OPACITY_HINDERS:
        return level ? hindering : (Effect){PASSES};
    case ASL_OPACITY_BARE:
        return level || bare_trees_hinder(judge, thing) ? hindering : (Effect){PASSES};
    case ASL_OPACITY_WRECK:
        return level && !judge->sloping ? hindering : (Effect){PASSES};
    case ASL_OPACITY_SMOKE:
        return level || bar != PASSES ? hindering : (Effect){PASSES};
    default:
        return (Effect){PASSES};
    }
}

static Hindrance *hindrance_in(const Judge *judge, int hex)
{
    GArray *all = judge->hindrances;
    for (guint i = all->len; i-- > 0;) {
        if (g_array_index(all, Hindrance, i).hex == hex)
            return &g_array_index(all, Hindrance, i);
    }
    const Hindrance fresh = {hex};
    g_array_append_val(all, fresh);
    return &g_array_index(all, Hindrance, all->len - 1);
}

static void hinder(const Judge *judge, int kind, BayHexObstacle obstacle)
{
    if (obstacle.hindrance == 0)
        return;
    BayHexObstacle *worst = &hindrance_in(judge, obstacle.hex)->kinds[kind];
    if (obstacle.hindrance > worst->hindrance)
        *worst = obstacle;
}

/* Smoke in one hex adds up, to a limit (A24.2). */
static void thicken(BayHexObstacle *smoke, BayHexObstacle more)
{
    more.hindrance = MIN(smoke->hindrance + more.hindrance, ASL_SMOKE_MAX);
    if (more.hindrance > smoke->hindrance)
        *smoke = more;
}

static Effect worse(Effect a, Effect b)
{
    return b.bar > a.bar || (b.bar == a.bar && b.is.hindrance > a.is.hindrance) ? b : a;
}

/* Takes in what is inherent, for which one side of the thread is enough. Returns the worst of the rest. */
static Effect pass_flank(Judge *judge, const AslFlank *flank)
{
    Effect worst = effect_of_ground(judge, flank);
    BayHexObstacle smoke = {0};
    for (int i = 0; i < flank->count; i++) {
        const AslThing *thing = thing_in(judge, flank, i);
        const Effect effect = effect_of_thing(judge, thing);
        if (thing->opacity == ASL_OPACITY_SMOKE)
            thicken(&smoke, effect.is);
        else if (!thing->inherent)
            worst = worse(worst, effect);
        else if (effect.bar != PASSES)
            block(judge, effect.is, effect.reason);
        else
            hinder(judge, thing->opacity == ASL_OPACITY_WRECK ? WRECK : TERRAIN, effect.is);
    }
    hinder(judge, SMOKE, smoke);
    return worst;
}

/* What is not inherent must show on both sides of the thread (A6.1), so the lesser counts. */
static void pass_stretch(Judge *judge, const AslStretch *stretch)
{
    Effect effects[2];
    for (int i = 0; i < 2; i++)
        effects[i] = pass_flank(judge, &stretch->flanks[i]);
    for (int i = 0; i < 2; i++) {
        Effect own = effects[i];
        const Effect other = effects[1 - i];
        if (own.bar != PASSES && other.bar != PASSES) {
            block(judge, own.is, own.reason);
        } else if (own.bar == PASSES) {
            own.is.hindrance =
                other.bar != PASSES ? own.is.hindrance : MIN(own.is.hindrance, other.is.hindrance);
            hinder(judge, TERRAIN, own.is);
        }
    }
}

static bool is_end(const Judge *judge, int hex)
{
    return hex == judge->trace->upper.hex.hex || hex == judge->trace->lower.hex.hex;
}

static bool borders_an_end(const Judge *judge, const AslThing *wall)
{
    return is_end(judge, wall->is.hex) || is_end(judge, wall->is.other);
}

/* One that is a whole level tall is like a house in the hex beyond it, or beside it (B9.52, B9.531). */
static Bar bar_of_wall(const Judge *judge, const AslJunction *junction, int edge)
{
    const AslThing *wall = &junction->walls[edge];
    const bool along = junction->passage == BAY_ALONG_SIDE;
    if (wall->opacity != ASL_OPACITY_BLOCKS || (wall->height < 2 && judge->high != judge->low))
        return PASSES;
    if (along && edge == ASL_EDGE_MIDDLE)
        return by_height(judge, wall, wall->is.hex, 1);
    return by_height(judge, wall, along && edge < ASL_EDGE_TO ? wall->is.other : junction->to, 0);
}

/* B9.1 and B9.2. */
static void pass_walls(Judge *judge, const AslJunction *junction)
{
    const AslThing *spine = &junction->walls[ASL_EDGE_MIDDLE];
    const bool own_spine = junction->passage == BAY_ALONG_SIDE && spine->opacity == ASL_OPACITY_BLOCKS &&
                           spine->height < 2 &&
                           (is_end(judge, junction->from) || is_end(judge, junction->to));
    Bar bars[ASL_N_EDGES];
    int count = 0;
    for (int edge = 0; edge < ASL_N_EDGES; edge++) {
        const AslThing *wall = &junction->walls[edge];
        bars[edge] = own_spine && edge == ASL_EDGE_MIDDLE ? PASSES : bar_of_wall(judge, junction, edge);
        if (bars[edge] != PASSES && borders_an_end(judge, wall)) {
            bars[edge] = PASSES;
            if (wall->height >= 2 && judge->range > 1)
                judge->report.caveat = own_bocage;
        }
        count += bars[edge] != PASSES;
    }
    /* Past the far corner of such a wall, it takes both of the others. */
    for (int edge = 0; edge < ASL_N_EDGES && count >= (own_spine ? 2 : 1); edge++) {
        if (bars[edge] != PASSES)
            block(judge, junction->walls[edge].is, bars[edge] == BLINDS ? blind_hex : NULL);
    }
}

static void pass_junction(Judge *judge, const AslJunction *junction)
{
    pass_walls(judge, junction);
    /* The foot of a cliff is hidden from all but its brink (B11.21). */
    if (junction->cliff && judge->high > judge->low && junction->to == judge->trace->lower.hex.hex &&
        judge->range > 1 && junction->from_level > judge->low)
        block(judge, (BayHexObstacle){BAY_NONE, junction->from, junction->to, N_("cliff")}, blind_hex);
}

/* A6.3. */
static void look_into_depressions(Judge *judge)
{
    const AslTrace *trace = judge->trace;
    const int steps = (int)trace->junctions->len;
    while (judge->sunken_steps < steps &&
           g_array_index(trace->junctions, AslJunction, steps - 1 - judge->sunken_steps).sunken)
        judge->sunken_steps++;
    if (trace->lower.depression == BAY_NONE || judge->sunken_steps == steps || judge->range == 1)
        return;
    const int brink = g_array_index(trace->junctions, AslJunction, steps - 1 - judge->sunken_steps).to;
    if (judge->high - judge->low < from_upper(judge, brink))
        block(judge, (BayHexObstacle){trace->lower.depression, trace->lower.hex.hex, BAY_NO_HEX}, too_deep);
}

/* The upper end too may be in one, and then sees out only to the next hex, or along it. */
static void look_out_of_depression(Judge *judge)
{
    const AslTrace *trace = judge->trace;
    if (trace->upper.depression != BAY_NONE && judge->sunken_steps < (int)trace->junctions->len &&
        judge->range > 1)
        block(judge, (BayHexObstacle){trace->upper.depression, trace->upper.hex.hex, BAY_NO_HEX}, too_deep);
}

/* B23.25 and B23.26. */
static void look_indoors(Judge *judge)
{
    const AslTrace *trace = judge->trace;
    const int floors = judge->high - judge->low;
    if (trace->upper.building != BAY_NONE && trace->upper.building == trace->lower.building && floors > 0 &&
        (judge->range == 1 || (judge->range == 0 && (floors > 1 || !trace->stairs))))
        block(judge, (BayHexObstacle){trace->upper.building, trace->upper.hex.hex, BAY_NO_HEX}, indoors);
}

/* Returns whether the end itself is in smoke. From above it, the thread still goes down through it. */
static bool pass_end(const Judge *judge, const AslEnd *end)
{
    BayHexObstacle smoke = {0};
    bool within = false;
    for (int i = 0; i < end->hex.count; i++) {
        const AslThing *thing = thing_in(judge, &end->hex, i);
        const int halves = 2 * thing->base + MAX(thing->height, 1);
        BayHexObstacle more = thing->is;
        more.hindrance = thing->hindrance;
        if (thing->opacity != ASL_OPACITY_SMOKE || halves <= 2 * judge->low)
            continue;
        thicken(&smoke, more);
        within |= halves > 2 * end->level;
    }
    hinder(judge, SMOKE, smoke);
    return within;
}

static bool is_steady_slope(const Judge *judge)
{
    const AslTrace *trace = judge->trace;
    bool steady = judge->range > 1 && judge->high - judge->low == judge->range &&
                  judge->high == trace->upper.hex.level && judge->low == trace->lower.hex.level;
    for (guint i = 0; steady && i < trace->stretches->len; i++) {
        const AslFlank *flanks = g_array_index(trace->stretches, AslStretch, i).flanks;
        const bool one_sided = flanks[0].hex == BAY_NO_HEX || flanks[1].hex == BAY_NO_HEX;
        steady = one_sided ||
                 MIN(flanks[0].level, flanks[1].level) == judge->high - from_upper(judge, flanks[0].hex) ||
                 MAX(flanks[0].level, flanks[1].level) == judge->high - from_upper(judge, flanks[0].hex);
    }
    return steady;
}

static int total_of(const Hindrance *hindrance)
{
    int total = 0;
    for (int kind = 0; kind < N_KINDS; kind++)
        total += hindrance->kinds[kind].hindrance;
    return total;
}

/* Of two hexes at one range only the worse counts (A6.7). */
static void add_up_hindrances(Judge *judge)
{
    BaySightReport *report = &judge->report;
    g_autofree Hindrance *worst = g_new0(Hindrance, (gsize)judge->range + 1);
    for (guint i = 0; i < judge->hindrances->len; i++) {
        const Hindrance *each = &g_array_index(judge->hindrances, Hindrance, i);
        const int range = MIN(from_upper(judge, each->hex), judge->range);
        if (total_of(each) > total_of(&worst[range]))
            worst[range] = *each;
    }
    for (int range = 0; range <= judge->range; range++) {
        report->hindrance += total_of(&worst[range]);
        for (int kind = 0; kind < N_KINDS; kind++) {
            if (worst[range].kinds[kind].hindrance > 0)
                blame(report, worst[range].kinds[kind]);
        }
    }
    report->kind = report->hindrance > 0 ? BAY_SIGHT_CONCEALED : BAY_SIGHT_CLEAR;
    if (report->hindrance >= HINDRANCE_THAT_BLOCKS) {
        report->kind = BAY_SIGHT_BLOCKED;
        report->reason = too_hindered;
    }
}

static bool flank_bars(const Judge *judge, const AslFlank *flank)
{
    bool bars = effect_of_ground(judge, flank).bar != PASSES;
    for (int i = 0; i < flank->count && !bars; i++)
        bars = effect_of_thing(judge, thing_in(judge, flank, i)).bar != PASSES;
    return bars;
}

static int range_of(const AslTrace *trace)
{
    return bay_hex_range(trace->grid, trace->upper.location, trace->lower.location);
}

/* A steady slope and a depression are known only from the whole line. */
bool asl_stretch_blocks(const AslTrace *trace, const AslStretch *stretch)
{
    for (int i = 0; i < 2; i++) {
        if (stretch->flanks[i].count == 0 && stretch->flanks[i].ground <= trace->lower.level)
            return false;
    }
    const Judge judge = {trace, trace->upper.level, trace->lower.level, range_of(trace)};
    return trace->lower.depression == BAY_NONE && judge.high - judge.low != judge.range &&
           flank_bars(&judge, &stretch->flanks[0]) && flank_bars(&judge, &stretch->flanks[1]);
}

static void judge_whole_line(Judge *judge)
{
    const AslTrace *trace = judge->trace;
    judge->sloping = is_steady_slope(judge);
    look_into_depressions(judge);
    look_out_of_depression(judge);
    look_indoors(judge);
    if (judge->report.kind == BAY_SIGHT_BLOCKED)
        return;
    for (guint i = 0; i < trace->stretches->len; i++)
        pass_stretch(judge, &g_array_index(trace->stretches, AslStretch, i));
    for (guint i = 0; i < trace->junctions->len; i++)
        pass_junction(judge, &g_array_index(trace->junctions, AslJunction, i));
    const bool upper_in_smoke = pass_end(judge, &trace->upper);
    const bool lower_in_smoke = pass_end(judge, &trace->lower);
    if (judge->report.kind != BAY_SIGHT_BLOCKED)
        add_up_hindrances(judge);
    if (judge->report.kind == BAY_SIGHT_BLOCKED)
        judge->report.caveat = NULL;
    else if ((upper_in_smoke || lower_in_smoke) && judge->report.hindrance + 1 == HINDRANCE_THAT_BLOCKS)
        judge->report.caveat = smoke_at_end;
}

BaySightReport asl_judge_trace(const AslTrace *trace)
{
    g_autoptr(GArray) hindrances = g_array_new(FALSE, FALSE, sizeof(Hindrance));
    Judge judge = {trace, trace->upper.level, trace->lower.level, range_of(trace), .hindrances = hindrances};
    if (trace->cut_short)
        pass_stretch(&judge, &g_array_index(trace->stretches, AslStretch, trace->stretches->len - 1));
    else
        judge_whole_line(&judge);
    if (trace->doubtful)
        judge.report.caveat = approximated;
    return judge.report;
}
