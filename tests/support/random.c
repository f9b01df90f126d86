#include "tests/support/random.h"

#include "core/geometry/gap.h"
#include "core/io/file.h"
#include "core/rules/registry.h"
#include "tests/support/table.h"

#define TABLE 30

typedef struct {
    GString *xml;
    GRand *rand;
    const BayGame *game;
    const BayScenario *catalogue;
    BayUnits units;
    GArray *bases;
    int *passengers;
} Maker;

static int pick(const Maker *maker, int count)
{
    return g_rand_int_range(maker->rand, 0, count);
}

static double between(const Maker *maker, double low, double high)
{
    return g_rand_double_range(maker->rand, low, high);
}

int count_names(GStrv names)
{
    const int count = (int)g_strv_length(names);
    g_strfreev(names);
    return count;
}

static const char *any_word(const Maker *maker, const BayWord *words)
{
    return words[pick(maker, count_names(BAY_NAMES(words)))].name;
}

static void add_terrain(const Maker *maker, int index)
{
    const BayTerrainType *type =
        &maker->game->terrain_types[pick(maker, count_names(BAY_NAMES(maker->game->terrain_types)))];
    const bool closed = type->area && (!type->line || pick(maker, 2) == 0);
    const BayVec centre = {between(maker, 6, 24), between(maker, 8, 22)};
    const int count = closed ? 4 + pick(maker, 3) : 2 + pick(maker, 2);
    const double turn = between(maker, 0, G_PI);
    g_string_append_printf(maker->xml, "<%s id='p%d' type='%s' points='", closed ? "area" : "line", index,
                           type->name);
    for (int i = 0; i < count; i++) {
        const BayVec point =
            bay_along(centre, bay_polar(turn + 2 * G_PI * i / count), between(maker, 1.8, closed ? 3.5 : 6));
        g_string_append_printf(maker->xml, "%sin,%sin ", bay_format_number(point.x).text,
                               bay_format_number(point.y).text);
    }
    g_string_append(maker->xml, "'/>\n");
}

static const BayProfile *any_profile(const Maker *maker)
{
    return &maker->catalogue->profiles[pick(maker, maker->catalogue->n_profiles)];
}

/* Every kind is as likely as any other, however many profiles it has, but the first is commonest. */
static const BayProfile *profile_of_any_kind(const Maker *maker)
{
    const int kind = pick(maker, 3) == 0 ? 0 : pick(maker, count_names(BAY_NAMES(maker->game->kinds)));
    for (;;) {
        const BayProfile *profile = any_profile(maker);
        if (profile->is.kind == kind)
            return profile;
    }
}

static void add_passenger(const Maker *maker)
{
    const BayProfile *profile = any_profile(maker);
    if (maker->game->kinds[profile->is.kind].rides)
        g_string_append_printf(maker->xml, "<team id='r%d' profile='%s' aboard='t%u'/>\n",
                               ++*maker->passengers, profile->id, maker->bases->len);
}

static void add_team(const Maker *maker, int side, const BayProfile *profile)
{
    static const char *const bases[] = {"medium", "medium", "medium", "small",
                                        "small",  "large",  "30mm",   "oval 50x30mm"};
    const char *text = pick(maker, 2) == 0 ? profile->is.base_text : bases[pick(maker, G_N_ELEMENTS(bases))];
    BayBase base;
    bay_parse_base(text, maker->units, &base);
    const BayPose pose = {{between(maker, 9, 21), 15 + (side == 0 ? 1 : -1) * between(maker, 0.5, 5)},
                          side * 180 + between(maker, -40, 40)};
    const BayShape shape = bay_shape_of_base(base, pose);
    for (guint i = 0; i < maker->bases->len; i++) {
        if (bay_gap_within(&shape, &g_array_index(maker->bases, BayShape, i), 0.01))
            return;
    }
    g_array_append_val(maker->bases, shape);
    g_string_append_printf(
        maker->xml, "<team id='t%u' profile='%s' base='%s' x='%sin' y='%sin' facing='%s' status='%s'/>\n",
        maker->bases->len, profile->id, text, bay_format_number(pose.at.x).text,
        bay_format_number(pose.at.y).text, bay_format_number(pose.facing).text,
        pick(maker, side == 0 ? 8 : 2) == 0 ? any_word(maker, maker->game->statuses) : "");
    if (maker->game->kinds[profile->is.kind].carries && pick(maker, 2) == 0)
        add_passenger(maker);
}

static void add_side(const Maker *maker, int side)
{
    g_string_append_printf(maker->xml, "<side id='s%d'>\n", side);
    for (int group = 0; group < 2; group++) {
        g_string_append_printf(maker->xml, "<group id='g%d%d'", side, group);
        for (const BayField *field = maker->game->group_fields; field->name != NULL; field++) {
            if (field->type == BAY_FIELD_WORD)
                g_string_append_printf(maker->xml, " %s='%s'", field->name, any_word(maker, field->words));
            else if (field->type == BAY_FIELD_SCORE && pick(maker, 2) == 0)
                g_string_append_printf(maker->xml, " %s='%d'", field->name, field->min + pick(maker, 2));
        }
        for (const BayCounter *counter = maker->game->counters; counter->name != NULL; counter++) {
            if (counter->of_group)
                g_string_append_printf(maker->xml, " %s='%d'", maker->game->group_fields[counter->field].name,
                                       pick(maker, 4) / 2);
        }
        for (const BayLink *link = maker->game->links; link->name != NULL; link++) {
            if (link->enemies && pick(maker, 4) == 0)
                g_string_append_printf(maker->xml, " %s='g%d0'", link->name, 1 - side);
        }
        if (pick(maker, 4) == 0)
            g_string_append_printf(maker->xml, " traits='%s'", any_word(maker, maker->game->group_traits));
        g_string_append(maker->xml, ">\n");
        const BayProfile *usual = profile_of_any_kind(maker);
        for (int teams = group == 0 ? 3 + pick(maker, 5) : pick(maker, 4); teams > 0; teams--)
            add_team(maker, side, pick(maker, 2) == 0 ? usual : profile_of_any_kind(maker));
        g_string_append(maker->xml, "</group>\n");
    }
    g_string_append(maker->xml, "</side>\n");
}

char *random_scenario(const char *game, guint32 seed)
{
    if (bay_is_hex_game(bay_registry_find(game)->game))
        return random_hex_scenario(bay_registry_find(game)->game, seed);
    g_autoptr(BayScenario) catalogue = bay_file_catalogue(bay_registry_find(game)->game);
    g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
    g_autoptr(GArray) bases = g_array_new(FALSE, FALSE, sizeof(BayShape));
    int passengers = 0;
    const Maker maker = {g_string_new(NULL),
                         rand,
                         bay_registry_find(game)->game,
                         catalogue,
                         seed % 4 == 0 ? BAY_CENTIMETRES : BAY_INCHES,
                         bases,
                         &passengers};

    g_string_printf(maker.xml,
                    "<scenario version='1' rules='%s'>\n<table width='%din' depth='%din' units='%s'/>\n",
                    game, TABLE, TABLE, bay_units_name(maker.units));
    for (const BayField *option = maker.game->options; option->name != NULL; option++) {
        if (option->type == BAY_FIELD_WORD && pick(&maker, 3) == 0)
            g_string_append_printf(maker.xml, "<option name='%s' value='%s'/>\n", option->name,
                                   any_word(&maker, option->words));
    }
    g_string_append(maker.xml, "<terrain>\n");
    for (int pieces = pick(&maker, 7); pieces > 0; pieces--)
        add_terrain(&maker, pieces);
    g_string_append(maker.xml, "</terrain>\n");
    add_side(&maker, 0);
    add_side(&maker, 1);
    g_string_append(maker.xml,
                    "<orders><assault by='g00' on='g10'/><assault by='g01'/></orders>\n</scenario>\n");
    return g_string_free(maker.xml, FALSE);
}

char *random_scenario_of_any_game(guint32 seed)
{
    g_auto(GStrv) games = bay_registry_ids();
    const guint count = g_strv_length(games);
    return random_scenario(games[seed % count], (seed + count - 1) / count);
}
