/* A unit's ratings as they now stand, its range and fire zone, and what terrain gives it. */
#include "core/engine/words.h"
#include "core/rules/gts/gts.h"

/* A 9 always fails. */
#define NEEDS_MAX 8

GtsCondition gts_condition(const BayBoard *board, int unit)
{
    const uint8_t *counters = board->state->teams[unit].counters;
    return (GtsCondition){counters[GTS_STEPS], counters[GTS_HITS], bay_board_is(board, unit, GTS_SUPPRESSED),
                          bay_board_is(board, unit, GTS_STEP_LOSS)};
}

bool gts_has_rating(const BayBoard *board, int unit, int stat)
{
    return bay_board_stat(board, unit, stat)->text != NULL;
}

static int stat_of(const BayBoard *board, int unit, int stat)
{
    return (int)bay_board_stat(board, unit, stat)->number;
}

int gts_colour(const BayBoard *board, int unit, int stat)
{
    return stat_of(board, unit, stat == GTS_STAT_FIRE ? GTS_STAT_FIRE_COLOUR : GTS_STAT_ASSAULT_COLOUR);
}

bool gts_is_indirect(int colour, int range)
{
    return colour == GTS_GREEN || (colour >= GTS_ORANGE && range > GTS_DIRECT_RANGE);
}

bool gts_is_mortar_or_artillery(const BayBoard *board, int unit)
{
    return gts_is_indirect(gts_colour(board, unit, GTS_STAT_FIRE), G_MAXINT);
}

static int reduced_stat(int stat)
{
    static const int reduced[] = {[GTS_STAT_QUALITY] = GTS_STAT_REDUCED_QUALITY,
                                  [GTS_STAT_DEFENCE] = GTS_STAT_REDUCED_DEFENCE,
                                  [GTS_STAT_FIRE] = GTS_STAT_REDUCED_FIRE,
                                  [GTS_STAT_ASSAULT] = GTS_STAT_REDUCED_ASSAULT};
    return reduced[stat];
}

static int printed(const BayBoard *board, int unit, GtsCondition condition, int stat)
{
    const bool flipped = condition.reduced != 0 && gts_has_rating(board, unit, reduced_stat(stat));
    return stat_of(board, unit, flipped ? reduced_stat(stat) : stat);
}

static void add(const BayBoard *board, BayRoll *roll, int times, int option, const char *why)
{
    bay_roll_add_bonus(roll, times * bay_board_option(board, option), why);
}

static int delay_of(const BayBoard *board, int unit)
{
    return bay_board_is(board, unit, GTS_DELAY_2) ? 2 : bay_board_is(board, unit, GTS_DELAY_1);
}

static int supply_of(const BayBoard *board, int unit)
{
    return (int)board->scenario->sides[bay_board_side(board, unit)].values[GTS_SIDE_SUPPLY].number;
}

static void add_to_quality(const BayBoard *board, BayRoll *roll, int unit, GtsCondition condition)
{
    add(board, roll, condition.suppressed, GTS_OPTION_SUPPRESSED_QUALITY, N_("suppressed"));
    add(board, roll, bay_board_is(board, unit, GTS_ENTRENCHED), GTS_OPTION_ENTRENCHED_QUALITY,
        N_("entrenched"));
    add(board, roll, bay_board_is(board, unit, GTS_OUT_OF_COMMAND), GTS_OPTION_COMMAND_QUALITY,
        N_("out of command"));
    add(board, roll, supply_of(board, unit), GTS_OPTION_SUPPLY_QUALITY, N_("supply"));
}

static void add_to_fire(const BayBoard *board, BayRoll *roll, int unit, GtsCondition condition, int stat)
{
    const int weather = bay_board_option(board, GTS_OPTION_WEATHER);
    add(board, roll, stat == GTS_STAT_ASSAULT && condition.suppressed != 0, GTS_OPTION_SUPPRESSED_ASSAULT,
        N_("suppressed"));
    add(board, roll, bay_board_is(board, unit, GTS_COLUMN), GTS_OPTION_COLUMN_FIRE, N_("in column"));
    add(board, roll, bay_board_is(board, unit, GTS_ENTRENCHED), GTS_OPTION_ENTRENCHED_FIRE, N_("entrenched"));
    add(board, roll, delay_of(board, unit), GTS_OPTION_DELAY_FIRE, N_("delay"));
    add(board, roll, bay_board_option(board, GTS_OPTION_NIGHT), GTS_OPTION_NIGHT_FIRE, N_("night"));
    if (weather != GTS_WEATHER_CLEAR)
        add(board, roll, 1, GTS_OPTION_FOG_FIRE + weather - GTS_WEATHER_FOG, N_("weather"));
    add(board, roll, stat == GTS_STAT_FIRE && supply_of(board, unit) > 1, GTS_OPTION_SUPPLY_FIRE,
        N_("supply"));
}

/* A type that lies twice in a hex counts once. A heavy barrage replaces a light one, and an entrenchment an
 * improved position. */
static bool counts(const BayBoard *board, int unit, int hex, const BayHexFeature *feature)
{
    const BayScenario *scenario = board->scenario;
    const int type = scenario->terrain[feature->piece].type;
    return bay_hex_piece(scenario, hex, feature->side, type) == feature->piece &&
           (type != GTS_IMPROVED_POSITION || !bay_board_is(board, unit, GTS_ENTRENCHED)) &&
           (type != GTS_LIGHT_BARRAGE ||
            bay_hex_piece(scenario, hex, BAY_NONE, GTS_HEAVY_BARRAGE) == BAY_NONE);
}

BayRoll gts_rating(const BayBoard *board, int unit, GtsCondition condition, int stat)
{
    const bool quality = stat == GTS_STAT_QUALITY;
    const int column = quality ? 2 : stat == GTS_STAT_ASSAULT;
    static const char *const names[] = {N_("fire"), N_("assault"), N_("quality")};
    const int hex = bay_board_hex(board, unit);
    BayRoll roll = {.at_most = true, .base = {printed(board, unit, condition, stat), names[column]}};
    if (condition.hits > 0)
        add(board, &roll, 1, (condition.hits > 1 ? GTS_OPTION_HITS_FIRE : GTS_OPTION_HIT_FIRE) + column,
            N_("cohesion"));
    add(board, &roll, condition.reduced != 0 && !gts_has_rating(board, unit, reduced_stat(stat)),
        GTS_OPTION_STEP_LOSS, N_("step loss"));
    if (quality)
        add_to_quality(board, &roll, unit, condition);
    else
        add_to_fire(board, &roll, unit, condition, stat);
    BAY_FEATURE_FOREACH (feature, board->scenario, hex) {
        const int value =
            bay_feature_value(board, feature, quality ? GTS_TERRAIN_QUALITY : GTS_TERRAIN_RATINGS);
        if (value != 0 && feature->side == BAY_NONE && counts(board, unit, hex, feature))
            bay_roll_add_bonus(&roll, value, bay_terrain_name(board->scenario, feature->piece));
    }
    return roll;
}

void gts_settle(BayRoll *roll, int purpose)
{
    roll->purpose = purpose;
    roll->needs = CLAMP(roll->base.value + roll->bonus, 0, NEEDS_MAX);
}

void gts_add_defence(const BayBoard *board, BayRoll *roll, int unit, int sign, bool opportunity)
{
    const bool own = sign < 0;
    bay_roll_add_bonus(roll, sign * printed(board, unit, gts_condition(board, unit), GTS_STAT_DEFENCE),
                       own ? N_("its own defence") : N_("enemy's defence"));
    add(board, roll, sign * bay_board_is(board, unit, GTS_COLUMN), GTS_OPTION_COLUMN_DEFENCE,
        own ? N_("in column") : N_("enemy in column"));
    add(board, roll, sign * (bay_board_is(board, unit, GTS_ENTRENCHED) && !opportunity),
        GTS_OPTION_ENTRENCHED_DEFENCE, own ? N_("entrenched") : N_("enemy entrenched"));
    add(board, roll, sign * delay_of(board, unit), GTS_OPTION_DELAY_DEFENCE,
        own ? N_("delay") : N_("enemy delayed"));
}

static int terrain_value(const BayBoard *board, const BayHexFeature *feature, int unit, int colour, int range)
{
    const int type = board->scenario->terrain[feature->piece].type;
    const bool greatest_day = bay_board_option(board, GTS_OPTION_GAME) == GTS_GREATEST_DAY;
    const bool hard = type == GTS_SUNKEN_ROAD ? board->scenario->teams[unit].is.kind == GTS_VEHICLE
                                              : bay_board_has(board, unit, GTS_ARMOURED);
    const bool bursts = colour == GTS_GREEN || colour == GTS_YELLOW || colour >= GTS_ORANGE;
    const int value = bay_feature_value(board, feature,
                                        (greatest_day ? GTS_TERRAIN_GD_DEFENCE : GTS_TERRAIN_DEFENCE) + hard);
    if ((type == GTS_WOODS && bursts && !(hard && greatest_day)) ||
        (type == GTS_HILL && gts_is_indirect(colour, range)))
        return 0;
    const bool shelters_a_column =
        type == GTS_SUNKEN_ROAD || type == GTS_RUBBLE || type == GTS_IMPROVED_POSITION;
    return bay_board_is(board, unit, GTS_COLUMN) && !shelters_a_column ? MAX(value, 0) : value;
}

static bool lies_between(const BayBoard *board, int hex, int side, int from)
{
    const int beyond = bay_hex_neighbour(board->grid, hex, side);
    BayHexLine line = bay_hex_line(board->grid, hex, from);
    return bay_hex_line_on(&line) &&
           (line.passage == BAY_ALONG_SIDE ? beyond == line.beside[0] || beyond == line.beside[1]
                                           : beyond == line.to);
}

/* A hex has one kind of ground, and one hexside counts. What lies on the ground adds to it. */
void gts_add_terrain(const BayBoard *board, BayRoll *roll, int unit, int hex, int from, int colour)
{
    const BayScenario *scenario = board->scenario;
    const int range = bay_hex_range(board->grid, from, hex);
    BayModifier best[2] = {{0}, {0}};
    BAY_FEATURE_FOREACH (feature, scenario, hex) {
        const bool hexside = feature->side != BAY_NONE;
        const BayModifier own = {terrain_value(board, feature, unit, colour, range),
                                 bay_terrain_name(scenario, feature->piece)};
        if (!counts(board, unit, hex, feature) || (hexside && !lies_between(board, hex, feature->side, from)))
            continue;
        if (scenario->game->terrain_types[scenario->terrain[feature->piece].type].overlay)
            bay_roll_add_bonus(roll, own.value, own.why);
        else if (best[hexside].why == NULL || own.value < best[hexside].value)
            best[hexside] = own;
    }
    bay_roll_add_bonus(roll, best[0].value, best[0].why);
    bay_roll_add_bonus(roll, best[1].value, best[1].why);
}

bool gts_is_under(const BayBoard *board, int unit, int terrain)
{
    return bay_hex_piece(board->scenario, bay_board_hex(board, unit), BAY_NONE, terrain) != BAY_NONE;
}

int gts_steps_in(const BayBoard *board, int hex, int side)
{
    const BaySet units = bay_friends_in(board, hex, side);
    int steps = 0;
    BAY_SET_FOREACH (unit, &units)
        steps += gts_condition(board, unit).steps;
    return steps;
}

bool gts_would_overstack(const BayBoard *board, const BaySet *units, int hex)
{
    BaySet all = bay_friends_in(board, hex, bay_board_side(board, bay_set_next(units, 0)));
    int steps = 0;
    int in_column = 0;
    bay_set_add_all(&all, units);
    BAY_SET_FOREACH (unit, &all) {
        steps += gts_condition(board, unit).steps;
        if (bay_board_is(board, unit, GTS_COLUMN))
            in_column = MAX(in_column, gts_condition(board, unit).steps);
    }
    return steps - in_column > bay_board_option(board, GTS_OPTION_STACKING);
}

static bool is_barraged(const BayBoard *board, int unit)
{
    return gts_is_under(board, unit, GTS_LIGHT_BARRAGE) || gts_is_under(board, unit, GTS_HEAVY_BARRAGE);
}

static int visibility(const BayBoard *board)
{
    static const int in_weather[] = {[GTS_WEATHER_CLEAR] = G_MAXINT,
                                     [GTS_WEATHER_FOG] = 2,
                                     [GTS_WEATHER_MIST] = 3,
                                     [GTS_WEATHER_RAIN] = 2};
    const int by_day = in_weather[bay_board_option(board, GTS_OPTION_WEATHER)];
    const int by_night = bay_board_option(board, GTS_OPTION_GAME) == GTS_DEVILS_CAULDRON ? 2 : 3;
    return bay_board_option(board, GTS_OPTION_NIGHT) != 0 ? MIN(by_day, by_night) : by_day;
}

int gts_range(const BayBoard *board, int unit)
{
    const int hex = bay_board_hex(board, unit);
    const int limit = gts_is_mortar_or_artillery(board, unit) ? G_MAXINT : visibility(board);
    const int range = MIN(stat_of(board, unit, GTS_STAT_RANGE), limit);
    if (range > 1 && is_barraged(board, unit))
        return 1;
    for (int other = 0; other < board->scenario->n_teams && range > 1; other++) {
        if (bay_board_side(board, other) != bay_board_side(board, unit) && bay_in_play(board->state, other) &&
            bay_board_range(board, other, hex) <= 1)
            return 1;
    }
    return range;
}

int gts_zone(const BayWorld *world, const BayState *state, int unit)
{
    const BayBoard board = bay_board_of(world, state);
    const int colour = gts_colour(&board, unit, GTS_STAT_FIRE);
    if (!bay_in_play(state, unit) || !gts_has_rating(&board, unit, GTS_STAT_FIRE) ||
        bay_board_is(&board, unit, GTS_SUPPRESSED) ||
        (colour == GTS_GREEN && bay_board_option(&board, GTS_OPTION_MORTAR_ZONE) == 0) ||
        (is_barraged(&board, unit) && bay_board_option(&board, GTS_OPTION_BARRAGE_ZONE) == 0))
        return 0;
    const int range = MIN(gts_range(&board, unit), visibility(&board));
    return colour >= GTS_ORANGE ? MIN(range, GTS_DIRECT_RANGE) : range;
}

bool gts_covers(const BayBoard *board, int unit, int hex)
{
    const int range = bay_board_range(board, unit, hex);
    return range <= stat_of(board, unit, GTS_STAT_RANGE) &&
           MAX(range, 1) <= gts_zone(board->world, board->state, unit) && bay_sees_hex(board, unit, hex);
}

BayFace gts_face(const BayWorld *world, const BayState *state, int unit)
{
    static const uint32_t boxes[] = {[GTS_PINK] = 0xf7b2cf,   [GTS_WHITE] = 0xffffff, [GTS_YELLOW] = 0xffe14d,
                                     [GTS_BLUE] = 0x8ec5ff,   [GTS_GREEN] = 0x8fdc8f, [GTS_PURPLE] = 0xc9a3ef,
                                     [GTS_ORANGE] = 0xffa94d, [GTS_BROWN] = 0x865e3c, [GTS_BLACK] = 0x111111};
    static const int stats[BAY_FIGURES_MAX] = {GTS_STAT_FIRE, GTS_STAT_ASSAULT, GTS_STAT_DEFENCE,
                                               GTS_STAT_QUALITY};
    const BayBoard board = bay_board_of(world, state);
    const GtsCondition condition = gts_condition(&board, unit);
    BayFace face = {BAY_FIGURES_MAX, .steps = condition.steps};
    for (int i = 0; i < BAY_FIGURES_MAX; i++) {
        const bool weapon = stats[i] == GTS_STAT_FIRE || stats[i] == GTS_STAT_ASSAULT;
        const bool absent = weapon && !gts_has_rating(&board, unit, stats[i]);
        const int value = printed(&board, unit, condition, stats[i]);
        const BayFigure figure =
            stats[i] == GTS_STAT_DEFENCE ? bay_format_signed(value) : bay_format_number(value);
        g_strlcpy(face.figures[i].text, absent ? "–" : figure.text, sizeof face.figures[i].text);
        face.figures[i].rgb = weapon && !absent ? boxes[gts_colour(&board, unit, stats[i])] : 0;
        face.figures[i].red = stats[i] == GTS_STAT_ASSAULT && bay_board_has(&board, unit, GTS_RED_ASSAULT);
    }
    return face;
}
