/* Random scenarios for the games on a hex map. */
#include "core/io/file.h"
#include "tests/support/random.h"

#define SIDE 9

typedef struct {
    GString *xml;
    GRand *rand;
    const BayGame *game;
    const BayScenario *catalogue;
    BayHexMap map;
    int target; /* the hex that the fight is about */
    int n_teams;
    bool overruns; /* the second stack does, and has a vehicle */
} Maker;

static int pick(const Maker *maker, int count)
{
    return g_rand_int_range(maker->rand, 0, count);
}

static const char *any_word(const Maker *maker, const BayWord *words)
{
    return words[pick(maker, count_names(BAY_NAMES(words)))].name;
}

static int any_hex(const Maker *maker)
{
    const int column = pick(maker, SIDE);
    return bay_hex(column, pick(maker, SIDE));
}

static int hex_at_range(const Maker *maker, int from, int range)
{
    for (;;) {
        const int hex = any_hex(maker);
        if (bay_hex_range(&maker->map.grid, from, hex) == range)
            return hex;
    }
}

static void add_word_fields(const Maker *maker, const BayField *fields, const char *before,
                            const char *between, const char *after)
{
    for (const BayField *field = fields; field->name != NULL; field++) {
        if (field->type == BAY_FIELD_WORD && pick(maker, 3) == 0)
            g_string_append_printf(maker->xml, "%s%s%s%s%s", before, field->name, between,
                                   any_word(maker, field->words), after);
    }
}

static void add_terrain(const Maker *maker, int index)
{
    const BayTerrainType *type =
        &maker->game->terrain_types[pick(maker, count_names(BAY_NAMES(maker->game->terrain_types)))];
    const int hex = pick(maker, 8) == 0 ? maker->target : any_hex(maker);
    const BayVec centre = bay_scale(bay_hex_centre(&maker->map.grid, hex), 1 / BAY_HEX_WIDTH);
    const int pair[] = {hex, hex_at_range(maker, hex, 1)};
    g_autofree char *labels = bay_hex_labels(&maker->map, pair, 2);
    if (type->hexside) {
        g_string_append_printf(maker->xml, "<hexside type='%s' between='%s'/>\n", type->name, labels);
    } else if (type->area && pick(maker, 4) == 0) {
        g_string_append_printf(maker->xml, "<area id='p%d' type='%s' points='", index, type->name);
        for (int corner = 0; corner < 4; corner++) {
            const BayVec point = bay_along(centre, bay_polar(index + corner * G_PI_2),
                                           g_rand_double_range(maker->rand, 0.2, 1));
            g_string_append_printf(maker->xml, "%s,%s ", bay_format_number(point.x).text,
                                   bay_format_number(point.y).text);
        }
        g_string_append(maker->xml, "'/>\n");
    } else {
        g_string_append_printf(maker->xml, "<hexes type='%s' at='%s' level='%d'/>\n", type->name, labels,
                               type->raised ? 1 + pick(maker, 2) : pick(maker, 6) / 5);
    }
}

/* The game has many ways of carrying out an order, and many states for a unit to be in. */
static bool has_manners(const Maker *maker)
{
    return BAY_FIND(maker->game->orders, "overrun") != BAY_NONE;
}

static const char *any_manner(const Maker *maker)
{
    return pick(maker, 3) == 0 ? any_word(maker, maker->game->order_traits) : "";
}

/* The second stack goes in first, in any manner, and is fired at. */
static void add_mannered_orders(const Maker *maker, const char *target, const char *way)
{
    const char *manners[4];
    for (size_t i = 0; i < G_N_ELEMENTS(manners); i++)
        manners[i] = any_manner(maker);
    g_string_append_printf(maker->xml,
                           "<orders>\n<fire by='g02' on='%s' traits='%s'/>\n<%s by='g01' on='%s' path='%s' "
                           "traits='%s'/>\n<fire by='g11 g12' on='%s' traits='%s'/>\n"
                           "<assault by='g00' on='%s' traits='%s'/>\n</orders>\n",
                           target, manners[0], maker->overruns ? "overrun" : "assault", target, way,
                           manners[1], way, manners[2], target, manners[3]);
}

static void add_stack(Maker *maker, int side, int index, int hex)
{
    const BayScenario *catalogue = maker->catalogue;
    g_string_append_printf(maker->xml, "<group id='g%d%d'>\n", side, index);
    for (int teams = 1 + pick(maker, 3); teams > 0; teams--) {
        const bool usual = teams == 1 && pick(maker, 5) > 0;
        const BayProfile *profile = &catalogue->profiles[pick(maker, usual ? 3 : catalogue->n_profiles)];
        while (maker->overruns && side == 0 && index == 1 && !maker->game->kinds[profile->is.kind].carries)
            profile = &catalogue->profiles[pick(maker, catalogue->n_profiles)];
        g_string_append_printf(maker->xml, "<team id='t%d' profile='%s' hex='%s' status='%s'",
                               ++maker->n_teams, profile->id, bay_hex_label(&maker->map, hex).text,
                               pick(maker, side == 0 ? 10 : 4) == 0 ? any_word(maker, maker->game->statuses)
                                                                    : "");
        if (has_manners(maker) && pick(maker, 4) == 0)
            add_word_fields(maker, maker->game->team_fields, " ", "='", "'");
        g_string_append(maker->xml, "/>\n");
        if (maker->game->kinds[profile->is.kind].carries && pick(maker, 3) == 0)
            g_string_append_printf(maker->xml, "<team id='r%d' profile='%s' aboard='t%d'/>\n", maker->n_teams,
                                   catalogue->profiles[0].id, maker->n_teams);
    }
    g_string_append(maker->xml, "</group>\n");
}

static void add_side(Maker *maker, int side, const int hexes[3])
{
    g_string_append_printf(maker->xml, "<side id='s%d'", side);
    add_word_fields(maker, bay_side_fields(maker->game), " ", "='", "'");
    for (const BayCounter *counter = maker->game->counters; counter->name != NULL; counter++) {
        if (counter->of_side)
            g_string_append_printf(maker->xml, " %s='%d'", maker->game->side_fields[counter->field].name,
                                   pick(maker, 3));
    }
    g_string_append(maker->xml, ">\n");
    for (int stack = 0; stack < 3; stack++)
        add_stack(maker, side, stack, hexes[stack]);
    g_string_append(maker->xml, "</side>\n");
}

/* The first stack is next to the target, and the second a step further off. */
static void add_forces(Maker *maker)
{
    const BayHexMap *map = &maker->map;
    const int near = hex_at_range(maker, maker->target, 1);
    const int way = hex_at_range(maker, maker->target, 1);
    int far = maker->target;
    while (bay_hex_range(&map->grid, far, maker->target) != 2)
        far = hex_at_range(maker, way, 1);
    const int ours[] = {near, far, hex_at_range(maker, maker->target, 3)};
    int theirs[] = {maker->target, near, far};
    for (int i = 1; i < 3; i++) {
        while (theirs[i] == near || theirs[i] == far || theirs[i] == ours[2])
            theirs[i] = hex_at_range(maker, maker->target, i);
    }
    add_side(maker, 0, ours);
    add_side(maker, 1, theirs);
    const BayFigure target = bay_hex_label(map, maker->target);
    if (has_manners(maker)) {
        add_mannered_orders(maker, target.text, bay_hex_label(map, way).text);
        return;
    }
    g_string_append_printf(maker->xml,
                           "<orders>\n<fire by='g02' on='%s'/>\n<assault by='g00' on='%s'/>\n"
                           "<assault by='g01' on='%s' path='%s'/>\n<fire by='g12' on='g01'/>\n<move by='g11' "
                           "path='%s'/>\n</orders>\n",
                           target.text, target.text, target.text, bay_hex_label(map, way).text, target.text);
}

char *random_hex_scenario(const BayGame *game, guint32 seed)
{
    g_autoptr(BayScenario) catalogue = bay_file_catalogue(game);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    Maker maker = {g_string_new(NULL), rand, game, catalogue, bay_hex_map(SIDE, SIDE)};
    maker.map.grid.pointed = pick(&maker, 2) == 0;
    maker.map.grid.odd_shifted = pick(&maker, 2) == 0;
    maker.map.labels = (BayLabels)pick(&maker, 3);
    const int column = 2 + pick(&maker, SIDE - 4);
    maker.target = bay_hex(column, 2 + pick(&maker, SIDE - 4));
    g_string_printf(maker.xml,
                    "<scenario version='1' rules='%s'>\n<hexmap columns='%d' rows='%d' labels='%s' top='%s' "
                    "shifted='%s'/>\n",
                    game->id, SIDE, SIDE, bay_label_styles[maker.map.labels].name,
                    bay_hex_tops[maker.map.grid.pointed].name,
                    bay_hex_shifts[maker.map.grid.odd_shifted].name);
    maker.overruns = has_manners(&maker) && pick(&maker, 2) == 0;
    if (!has_manners(&maker) || pick(&maker, 3) == 0)
        add_word_fields(&maker, game->options, "<option name='", "' value='", "'/>\n");
    g_string_append(maker.xml, "<terrain>\n");
    for (int pieces = pick(&maker, 16); pieces > 0; pieces--)
        add_terrain(&maker, pieces);
    g_string_append(maker.xml, "</terrain>\n");
    add_forces(&maker);
    g_string_append(maker.xml, "</scenario>\n");
    return g_string_free(maker.xml, FALSE);
}
