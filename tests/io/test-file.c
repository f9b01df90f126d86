#include "core/rules/registry.h"
#include "tests/fuzz/fuzz-scenario.h"
#include "tests/support/random.h"
#include "tests/support/table.h"

#include <libxml/relaxng.h>
#include <string.h>

#define FIXTURE "tests/io/format-1/fow2.xml"
#define LHY "tests/io/format-1/lhy.xml"
#define ASL "tests/io/format-1/asl.xml"
#define GTS "tests/io/format-1/gts.xml"
#define BOARDS "tests/io/format-1/boards.xml"
#define MODULE "tests/io/format-1/module.xml"
#define LESSON "tests/io/format-1/lesson.xml"

static char *read_source(const char *path)
{
    char *text = NULL;
    g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, path, NULL), &text, NULL, NULL));
    return text;
}

static char *errors_in(const char *data, size_t size)
{
    g_autoptr(GBytes) bytes = g_bytes_new_static(data, size);
    g_autoptr(GError) error = NULL;
    g_auto(BayFile) file = {0};
    return bay_file_parse(bytes, "f", &file, &error) ? NULL : g_strdup(error->message);
}

static void assert_refused(const char *xml, const char *pattern)
{
    g_autofree char *errors = errors_in(xml, strlen(xml));
    if (errors == NULL || !g_pattern_match_simple(pattern, errors))
        g_test_fail_printf("expected %s, got %s", pattern, errors);
}

static void assert_fits_the_schema(const char *xml)
{
    xmlRelaxNGParserCtxt *parser =
        xmlRelaxNGNewParserCtxt(g_test_get_filename(G_TEST_DIST, "resources/schema/scenario.rng", NULL));
    xmlRelaxNG *schema = xmlRelaxNGParse(parser);
    xmlRelaxNGValidCtxt *validator = xmlRelaxNGNewValidCtxt(schema);
    xmlDoc *document = xmlReadDoc((const xmlChar *)xml, NULL, NULL, 0);
    g_assert_cmpint(xmlRelaxNGValidateDoc(validator, document), ==, 0);
    xmlFreeDoc(document);
    xmlRelaxNGFreeValidCtxt(validator);
    xmlRelaxNGFree(schema);
    xmlRelaxNGFreeParserCtxt(parser);
}

static void every_feature_is_written_back(void)
{
    g_autofree char *xml = read_source("tests/io/every-feature.xml");
    g_auto(Table) table = table_from_xml(xml);
    g_autofree char *written = bay_file_to_xml(table.world, NULL);
    g_assert_cmpstr(written, ==, xml);
    g_assert_cmpstr(table.file.scenario->teams[0].name, ==, "<b>A&B</b> 100%s");
    g_assert_cmpstr(table.file.scenario->teams[0].label, ==, "<b>A&B</b> 100%s");
    assert_fits_the_schema(xml);
}

static void saved_games_fit_the_schema(void)
{
    for (guint32 seed = 1; seed <= 16; seed++) {
        g_autofree char *xml = random_scenario_of_any_game(seed);
        g_auto(Table) table = table_from_xml(xml);
        g_autoptr(BayPolicy) policy = bay_policy_new(seed);
        bay_play_rule(table.play, 0, (BayRuling){0, 1, seed % 2 == 0});
        bay_play_continue(table.play, bay_policy_source, policy);
        g_autofree char *saved = bay_file_to_xml(table.world, bay_play_history(table.play));
        assert_fits_the_schema(saved);
    }
}

/* Counters stack, and an order may be to fire or to move. */
static void assert_fights_on_hexes(Table *table)
{
    const BayScenario *scenario = table->file.scenario;
    bool assaults = false;
    for (int i = 0; i < scenario->n_orders; i++)
        assaults |= scenario->orders[i].kind == 0 ||
                    g_str_equal(scenario->game->orders[scenario->orders[i].kind].name, "overrun");
    for (int a = 0; a < scenario->n_teams; a++) {
        for (int b = 0; b < a; b++)
            g_assert_false(scenario->teams[a].side != scenario->teams[b].side &&
                           bay_on_table(table->world->start, a) && bay_on_table(table->world->start, b) &&
                           bay_measure(table->world, table->world->start, a, b).overlap);
    }
    table_play(table, "");
    const GArray *events = bay_play_events(table->play);
    g_assert_cmpuint(events->len, >, 0);
    g_assert_null(bay_play_question(table->play));
    g_assert_true((bay_play_state(table->play)->n_concluded > 0) == assaults);
    for (guint i = 0; i < events->len; i++)
        g_assert_cmpint(g_array_index(events, BayEvent, i).result.outcome, !=, BAY_NO_ASSAULT);
}

static void assert_opens_and_fights(const char *xml)
{
    g_auto(Table) table = table_from_xml(xml);
    const BayScenario *scenario = table.file.scenario;
    assert_fits_the_schema(xml);
    if (bay_on_hexes(scenario)) {
        assert_fights_on_hexes(&table);
        return;
    }
    for (int a = 0; a < scenario->n_teams; a++) {
        for (int b = 0; b < a; b++)
            g_assert_false(bay_on_table(table.world->start, a) && bay_on_table(table.world->start, b) &&
                           bay_measure(table.world, table.world->start, a, b).overlap);
    }
    table_play(&table, g_strcmp0(scenario->game->id, "fow2") == 0 ? "strike=6*" : "");
    g_assert_cmpint(bay_play_state(table.play)->n_concluded, ==, scenario->n_orders);
    const GArray *events = bay_play_events(table.play);
    for (guint i = 0; i < events->len; i++)
        g_assert_cmpint(g_array_index(events, BayEvent, i).result.outcome, !=, BAY_NO_ASSAULT);
    g_assert_cmpstr(outcome(&table), ==, "attacker-wins");
}

static void bundled_scenarios_play(void)
{
    g_autoptr(GDir) folder =
        g_dir_open(g_test_get_filename(G_TEST_DIST, "resources/scenarios", NULL), 0, NULL);
    int found = 0;
    for (const char *name = g_dir_read_name(folder); name != NULL; name = g_dir_read_name(folder), found++) {
        g_autofree char *path = g_build_filename("resources/scenarios", name, NULL);
        g_autofree char *xml = read_source(path);
        assert_opens_and_fights(xml);
    }
    g_assert_cmpint(found, >=, 3);
    g_autofree char *example = read_source("tests/io/over-the-wall.xml");
    assert_opens_and_fights(example);
}

/* Each scenario's note promises something. */
static void bundled_scenarios_show_their_rules(void)
{
    const struct {
        const char *file, *script;
        BayEventType type;
        const char *rule;
    } promises[] = {
        {"fow2-05-over-the-foxholes", "defensive-fire=6*", BAY_EVENT_NOTE, "fall-back.armour"},
        {"fow2-06-the-stalk", "", BAY_EVENT_NOTE, "defensive-fire.sneaking-up"},
        {"fow2-07-sabres", "", BAY_EVENT_STATUS, "capture.cavalry"},
        {"fow2-08-the-screen", "recce=disengage", BAY_EVENT_NOTE, "recce.again"},
        {"fow2-09-the-pillbox", "strike=1,6", BAY_EVENT_NOTE, "defensive-fire.bunkers"},
        {"fow2-10-the-farmhouse", "strike=6*", BAY_EVENT_MOVE, "advance"},
        {"fow2-11-the-breakthrough", "strike=6* follow-up=breakthrough", BAY_EVENT_NOTE, "breakthrough"},
        {"asl-01-the-stone-house", "", BAY_EVENT_ROLL, "ambush"},
        {"asl-02-caught-in-the-open", "", BAY_EVENT_ROLL, "to-hit"},
        {"asl-03-the-gun-pit", "to-hit=3,4", BAY_EVENT_NOTE, "reaction-gun-crews"},
        {"asl-04-street-fighting", "", BAY_EVENT_MOVE, "street-fighting"},
        {"asl-05-banzai", "", BAY_EVENT_NOTE, "hand-to-hand"},
        {"asl-06-who-is-upstairs", "", BAY_EVENT_MOVE, "advance"},
        {"epic-02-into-the-ruins", "", BAY_EVENT_MOVE, "transport"},
        {"epic-02-into-the-ruins", "", BAY_EVENT_ROLL, "support"},
        {"epic-03-pull-it-down", "", BAY_EVENT_NOTE, "combined"},
        {"epic-03-pull-it-down", "attack=6*", BAY_EVENT_CHANGE, "allocate.void-shields"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(promises); i++) {
        g_autofree char *path = g_strdup_printf("resources/scenarios/%s.xml", promises[i].file);
        g_autofree char *xml = read_source(path);
        g_auto(Table) table = table_from_xml(xml);
        table_play(&table, promises[i].script);
        if (count(&table, promises[i].type, promises[i].rule, NULL) == 0)
            g_test_fail_printf("%s does not show %s", path, promises[i].rule);
    }
}

static void profiles(void)
{
    g_auto(Table) table = table_from_xml(
        "<scenario version='1' rules='fow2'><table width='90' depth='60' units='cm'/><profile id='rifle' "
        "name='Mine'/><side id='s'><group id='g'>"
        "<team id='a' profile='rifle' x='1' y='1'/><team id='b' profile='hmg' traits='leader' x='9' y='1'/>"
        "<team id='c' profile='hmg' traits='light' base='1in' x='19' y='1'><weapon range='5' "
        "rof='1'/></team></group></side></scenario>");
    const BayTeam *teams = table.file.scenario->teams;
    g_autofree char *added = bay_words_to_text(table.file.scenario->game->team_traits, teams[1].is.traits);
    g_autofree char *replaced = bay_words_to_text(table.file.scenario->game->team_traits, teams[2].is.traits);
    g_assert_cmpstr(teams[0].name, ==, "Mine");
    g_assert_cmpstr(added, ==, "leader man-packed");
    g_assert_cmpstr(replaced, ==, "light");
    /* The catalogue's 24in is the rulebook's 60 cm. */
    assert_close(teams[1].is.weapons[0].values[0].number * 2.54, 60);
    assert_close(teams[2].is.weapons[0].values[0].number * 2.54, 5);
    g_autofree char *saved = bay_file_to_xml(table.world, NULL);
    g_assert_nonnull(strstr(saved, "<profile id=\"hmg\""));
    g_assert_null(strstr(saved, "<profile id=\"smg\""));
}

static void what_people_type(void)
{
    const char *typed =
        "<?xml version='1.0' encoding='%s'?>\r\n<Scenario Version=' 1 ' RULES=' FoW2 ' title='Größe'>\r\n"
        "<table width='48 IN' depth='4,8e1' units=' In '/><terrain><line id='w' type='WALL' points=' 1, 2  "
        "3in,4 '/></terrain>"
        "<side id='s' color='#ABC'><group id='g' skill=' Veteran'><team id='a' kind='Tank' armor='6/4/1' "
        "x='2,5' y='3\"' status=' Dug-In  BOGGED '>"
        "<weapon range='16' rof='1' firepower='4'/></team></group></side></Scenario>";
    const char *const encodings[] = {"UTF-8", "UTF-16", "ISO-8859-1", "windows-1252"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        g_autoptr(GString) text = g_string_new(i == 0 ? "\xef\xbb\xbf" : "");
        g_string_replace(g_string_append(text, typed), "%s", encodings[i], 1);
        gsize size = 0;
        char *data = g_convert(text->str, -1, encodings[i], "UTF-8", NULL, &size, NULL);
        g_autoptr(GBytes) bytes = g_bytes_new_take(data, size);
        g_autoptr(GError) error = NULL;
        g_auto(BayFile) file = {0};
        bay_file_parse(bytes, "f", &file, &error);
        g_assert_no_error(error);
        g_assert_cmpstr(file.scenario->title, ==, "Größe");
        g_assert_cmpstr(file.scenario->sides[0].colour, ==, "#aabbcc");
        assert_close(file.scenario->depth, 48);
        assert_close(file.scenario->teams[0].pose.at.x, 2.5);
        assert_close(file.scenario->terrain[0].outline.points[1].x, 3);
    }
}

#define HEAD "<scenario version='1' rules='fow2'>\n<table width='48' depth='48'/>\n"
#define WITH(line) HEAD line "\n</scenario>"
#define WITH_TEAM(attributes) WITH("<side id='s'><group id='g'><team " attributes "/></group></side>")

static void errors_name_the_line_and_the_cure(void)
{
    const char *const cases[][2] = {
        {"", "f:1: *empty*"},
        {"<army/>", "f:1: *<scenario>*"},
        {HEAD "<side id='s'>", "f:3: *not well-formed*"},
        {"<scenario version='2' rules='fow2'><future/></scenario>", "f:1: *version 2*newer one"},
        {"<scenario version='1' rules='chess'><board/></scenario>", "f:1: *chess*Valid: fow2*"},
        {"<scenario version='1' rules='fow2'/>", "f:1: *no table*"},
        {"<!DOCTYPE scenario [<!ENTITY x SYSTEM 'other.xml'>]>\n<scenario>&x;</scenario>", "f:1: *DOCTYPE*"},
        {WITH("<terain/>"), "f:3: *<terain>*did you mean \"terrain\"*"},
        {WITH("words"), "f:2: *stray text*"},
        {WITH("<table width='1' depth='1'/>"), "f:3: *second <table>*"},
        {WITH("<option name='close-up' value='enemie'/>"), "f:3: *did you mean \"enemy\"*"},
        {WITH("<terrain><area id='a' type='woods' points='0,0 4,4 4,0 0,4'/></terrain>"),
         "f:3: *crosses itself*"},
        {WITH("<terrain><area id='a' type='wall' points='0,0 4,4 4,0'/></terrain>"), "f:3: *<line>*"},
        {WITH("<terrain><line id='a' type='wall' points='0,0 4;4'/></terrain>"), "f:3: *point 2*"},
        {WITH("<terrain><area id='a' type='building' points='0,0 4,4 4,0'><opening x='9' "
              "y='9'/></area></terrain>"),
         "f:3: *nearest wall*"},
        {WITH("<orders><assault by='nobody'/></orders>"), "f:3: by=\"nobody\"*"},
        {WITH("<side id='s'><group id='g'/></side><orders><assault by='g' on='g'/></orders>"),
         "f:3: *own side*"},
        {WITH("<history><step roll='strike' dice='7'/></history>"), "f:3: dice=\"7\"*"},
        {WITH("<history><step after='1' roll='strike' dice='1'/></history>"), "f:3: after=\"1\"*"},
        {WITH_TEAM("id='a' x='1' y='1'\nfaceing='0'\n"), "f:3: *\"faceing\"*did you mean \"facing\"*"},
        {WITH_TEAM("id='a' x='NaN' y='1'"), "f:3: x=\"NaN\"*"},
        {WITH_TEAM("id='a' x='1' y='1' facing='inf'"), "f:3: facing=\"inf\"*"},
        {WITH_TEAM("id='a' x='49' y='1'"), "f:3: *off the table*48*"},
        {WITH_TEAM("id='a' x='1'"), "f:3: *\"y\"*"},
        {WITH_TEAM("id='g' x='1' y='1'"), "f:3: *already used on line 3*"},
        {WITH_TEAM("id='a' x='1' y='1' profile='rifel'"), "f:3: *did you mean \"rifle\"*"},
        {WITH_TEAM("id='a' x='1' y='1' status='pined'"), "f:3: *did you mean \"pinned\"*"},
        {WITH_TEAM("id='a' aboard='lorry'"), "f:3: aboard=\"lorry\"*not known*"},
        {WITH_TEAM("id='a' aboard='a'"), "f:3: aboard=\"a\"*vehicle of its own side*"},
        {WITH_TEAM("id='a' kind='tank' aboard='a'"), "f:3: aboard=\"a\"*tank cannot be carried*"},
        {WITH_TEAM("id='a' x='1' y='1' shot-at='g'"), "f:3: shot-at=\"g\"*name an enemy*"},
        {WITH_TEAM("id='a' x='1' y='1' shot-at='h'"), "f:3: shot-at=\"h\"*not known*"},
        {WITH_TEAM("id='a' x='1' y='1' joined='g'"), "f:3: joined=\"g\"*independent*"},
        {WITH_TEAM("id='a' x='1' y='1' traits='independent' joined='g'"),
         "f:3: joined=\"g\"*other than its own*"},
        {WITH_TEAM("id='a' x='1' y='1' armour='6/4'"), "f:3: armour=\"6/4\"*3 whole numbers*"},
        {WITH_TEAM("id='a' x='1' y='1' base='50x32'"), "f:3: *50x32mm*"},
        {WITH_TEAM("id='a' x='1' y='1' kind='%s%n'"), "f:3: kind=\"%s%n\"*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    assert_refused(HEAD "<side id='s' colour='red'/>\r<bogus/>\r\n<option name='x' value='1'/></scenario>",
                   "f:3: colour*\nf:4: *bogus*\nf:5: name*");
}

#define ON_MAP(attributes, line)                                                                             \
    "<scenario version='1' rules='lhy'>\n<hexmap " attributes "/>\n" line "\n</scenario>"
#define ON_HEXES(line) ON_MAP("columns='10' rows='13'", line)
#define ORDERED(order)                                                                                       \
    ON_HEXES("<side id='s'><group id='g'><team id='a' hex='A1'/></group></side><orders>" order "</orders>")

static void errors_on_a_hex_map(void)
{
    const char *const cases[][2] = {
        {"<scenario version='1' rules='gts'><table width='9' depth='9'/></scenario>",
         "f:1: *played on hexes*"},
        {"<scenario version='1' rules='epic'><hexmap columns='9' rows='9'/></scenario>",
         "f:1: *not on hexes*"},
        {WITH("<terrain><hexes type='woods' at='A1'/></terrain>"), "f:3: *<hexes>*"},
        {ON_MAP("columns='0' rows='5'", ""), "f:2: columns=\"0\"*1 to 1000"},
        {ON_MAP("columns='99999999999' rows='5'", ""), "f:2: columns=*1 to 1000"},
        /* The hexes of a map that is wrong are not judged. */
        {ON_MAP("columns='600' rows='600'", TERRAIN("<hexes type='woods' at='Z99'/>")),
         "f:2: *limit of 250000"},
        {ON_MAP("columns='5' rows='5' top='pointy'", ""), "f:2: *did you mean \"point\"*"},
        {ON_MAP("columns='5' rows='5' prefix='a-b'", ""), "f:2: prefix=*letters and digits"},
        {ON_MAP("columns='5' rows='5' first-column='0'", ""), "f:2: first-column=*"},
        {ON_HEXES(TERRAIN("<hexes type='woods' at='A1 K1'/>")), "f:3: at=\"K1\"*A1 to J13"},
        {ON_HEXES(TERRAIN("<hexes type='woods' at=','/>")), "f:3: at=\",\"*A1 to J13"},
        {ON_HEXES(TERRAIN("<hexes type='wall' at='A1'/>")), "f:3: *<hexside>"},
        {ON_HEXES(TERRAIN("<hexside type='woods' between='A1 A2'/>")), "f:3: *<hexes>"},
        {ON_HEXES(TERRAIN("<hexside type='wall' between='A1 A3'/>")), "f:3: between=\"A1 A3\"*not next*"},
        {ON_HEXES(TERRAIN("<hexside type='wall' between='A1 A2 A3'/>")), "f:3: *in pairs"},
        {ON_HEXES(TERRAIN("<line id='l' type='road' width='2in' points='1,1 2,2'/>")), "f:3: *hex widths*"},
        {ON_HEXES("<side id='s'><group id='g'><team id='a' x='1' y='1'/></group></side>"), "f:3: *\"hex\"*"},
        {ON_HEXES("<side id='s'><group id='g'><team id='a' hex='0101'/></group></side>"),
         "f:3: hex=\"0101\"*A1 to J13"},
        {ON_HEXES("<history><step roll='assault' dice='0'/></history>"), "f:3: dice=\"0\"*1 to 10*"},
        {ON_HEXES("<history><step question='retreat' hex='A14' facing='0'/></history>"), "f:3: hex=\"A14\"*"},
        {ORDERED("<move by='a' path='A2 A4'/>"), "f:3: path=\"A2 A4\"*not next*"},
        {ORDERED("<move by='a' on='A2'/>"), "f:3: *\"path\"*"},
        {ORDERED("<fire by='a'/>"), "f:3: *\"on\"*"},
        {ORDERED("<fire by='a' on='A2 A3 A4'/>"), "f:3: *one target, or two"},
        {ORDERED("<assault by='a' on='A2 A3'/>"), "f:3: *one target"},
        {ORDERED("<assault by='a' on='nobody'/>"), "f:3: on=\"nobody\"*A1 to J13*"},
        {ORDERED("<assault by='a' on='g'/>"), "f:3: *own side*"},
        {ORDERED("<assault by='a' traits='enfilade'/>"), "f:3: traits=\"enfilade\"*<assault>*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_refused(cases[i][0], cases[i][1]);
    g_autoptr(GString) far = g_string_new(ORDERED("<move by='a' path='@'/>"));
    for (int i = 0; i < BAY_PATH_MAX; i++)
        g_string_replace(far, "@", "A2 A1 @", 1);
    g_string_replace(far, "@", "", 1);
    assert_refused(far->str, "f:3: a path has at most *");
    g_autoptr(GString) covered = g_string_new(ON_MAP("columns='500' rows='500'", TERRAIN("")));
    for (int i = 0; i < 17; i++) {
        g_autofree char *area =
            g_strdup_printf("<terrain><area id='a%d' type='woods' points='0,0 500,0 500,500'/>", i);
        g_string_replace(covered, "<terrain>", area, 1);
    }
    assert_refused(covered->str, "f:*limit of 4000000*");
}

static void hexes_as_people_type_them(void)
{
    g_auto(Table) table =
        table_from_xml(ON_MAP("columns=' 10' rows='13' labels='a1' top=' Point '",
                              "<terrain><Hexes type='Woods' at=' c5, D4,e4 '/></terrain><side id='s'><group "
                              "id='g'><team id='a' hex=' b 2'/></group></side>"));
    g_autofree char *saved = bay_file_to_xml(table.world, NULL);
    g_assert_true(g_pattern_match_simple("*labels=\"A1\" top=\"point\"*at=\"C5 D4 E4\"*hex=\"B2\"*", saved));
}

static void limits_are_refused_with_their_figures(void)
{
    g_autoptr(GString) teams = g_string_new(HEAD "<side id='s'><group id='g'>");
    g_autoptr(GString) points = g_string_new(HEAD "<terrain><line id='l' type='wall' points='");
    g_autoptr(GString) deep = g_string_new(HEAD);
    for (int i = 0; i <= BAY_TEAMS_MAX; i++)
        g_string_append_printf(teams, "<team id='t%d' x='1' y='1'/>", i);
    for (int i = 0; i <= BAY_TERRAIN_POINTS_MAX; i++)
        g_string_append_printf(points, "%d,%d ", i % 7, i % 5);
    for (int i = 0; i < 64; i++)
        g_string_append(deep, "<side>");
    assert_refused(g_string_append(teams, "</group></side></scenario>")->str, "*limit of 2000*");
    assert_refused(g_string_append(points, "'/></terrain></scenario>")->str, "*limit of 100000*");
    g_autoptr(GString) hexes =
        g_string_new("<scenario version='1' rules='gts'><terrain><hexes type='woods' at='");
    for (int i = 0; i <= BAY_HEX_FEATURES_MAX; i++)
        g_string_append(hexes, "A1 ");
    assert_refused(g_string_append(hexes, "'/></terrain></scenario>")->str, "*limit of 4000000*");
    assert_refused(deep->str, "*64 deep*");
    const size_t size = ((size_t)BAY_FILE_MEGABYTES_MAX << 20) + 1;
    g_autofree char *huge = g_malloc0(size);
    g_autofree char *errors = errors_in(huge, size);
    g_assert_nonnull(strstr(errors, "64 MB"));
}

/* Whatever is done to a saved game, it is refused by line, or it opens, plays to the end and saves. */
static void damage(const char *saved, const char *const *values, int n_values)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int opened = 0;
    for (int trial = 0; trial < 400; trial++) {
        g_auto(GStrv) parts = g_strsplit(saved, "\"", -1);
        const int index = 1 + 2 * g_rand_int_range(rand, 2, (int)g_strv_length(parts) / 2);
        g_free(parts[index]);
        parts[index] = g_strdup(values[g_rand_int_range(rand, 0, n_values)]);
        g_autofree char *damaged = g_strjoinv("\"", parts);
        g_autofree char *errors = errors_in(damaged, strlen(damaged));
        if (errors != NULL) {
            g_assert_true(g_regex_match_simple("^f:[1-9][0-9]*: ", errors, 0, 0));
            continue;
        }
        g_auto(Table) loaded = table_from_xml(damaged);
        int agreed = 0;
        bay_play_free(loaded.play);
        loaded.play = bay_play_open(loaded.world, loaded.file.history, &agreed);
        table_play(&loaded, "");
        g_autofree char *again = bay_file_to_xml(loaded.world, bay_play_history(loaded.play));
        g_autofree char *more_errors = errors_in(again, strlen(again));
        g_assert_cmpstr(more_errors, ==, NULL);
        opened++;
    }
    g_assert_cmpint(opened, >, 40);
}

static void damaged_files(void)
{
    static const char *const values[] = {"",       "0",       "-1",      "1e7", "0.001",    "a1",
                                         "d1",     "us1",     "none",    "yes", "allocate", "charge",
                                         "strike", "referee", "1,1 1,1", "6 6"};
    g_autofree char *example = read_source("tests/io/over-the-wall.xml");
    g_auto(Table) table = table_from_xml(example);
    table_play(&table, "defensive-fire=6 strike=6,6");
    g_autofree char *saved = bay_file_to_xml(table.world, bay_play_history(table.play));
    damage(saved, values, G_N_ELEMENTS(values));
}

static void damaged_hex_files(gconstpointer path)
{
    static const char *const values[] = {"",      "0",   "-1", "1",       "9",     "10",
                                         "B0",    "K12", "E4", "E4 E5",   "20.01", "29.08",
                                         "24.04", "g2",  "a1", "retreat", "yes"};
    g_autofree char *saved = read_source(path);
    damage(saved, values, G_N_ELEMENTS(values));
}

/* The fuzzer's own target, which stops the program at whatever it finds. */
static void mutated_files(gconstpointer path)
{
    g_autofree char *original = read_source(path);
    g_auto(GStrv) lines = g_strsplit(original, "\n", -1);
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    int opened = 0;
    for (int trial = 0; trial < 400; trial++) {
        g_autoptr(GString) text = g_string_new(original);
        const int at = g_rand_int_range(rand, 0, (int)text->len - 8);
        const char *line = lines[g_rand_int_range(rand, 0, (int)g_strv_length(lines))];
        if (trial % 4 == 0)
            g_string_erase(text, at, g_rand_int_range(rand, 1, 8));
        else if (trial % 4 == 1)
            g_string_replace(text, line, "", 1);
        else if (trial % 4 == 2)
            g_string_insert(text, strchr(text->str + at, '\n') - text->str, line);
        else
            text->str[at] = (char)g_rand_int_range(rand, 1, 128);
        g_autofree char *errors = errors_in(text->str, text->len);
        g_assert_true(errors == NULL || g_regex_match_simple("^f:[1-9][0-9]*: ", errors, 0, 0));
        opened += errors == NULL;
        LLVMFuzzerTestOneInput((const uint8_t *)text->str, text->len);
    }
    g_assert_cmpint(opened, >, 40);
}

static void add_matches(GHashTable *names, const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    for (g_regex_match(regex, text, 0, &match); g_match_info_matches(match); g_match_info_next(match, NULL))
        g_hash_table_add(names, g_match_info_fetch(match, 1));
}

/* The reader lists what is valid wherever it meets something unknown, so it can be asked at every element. */
static void ask_the_reader(GHashTable *names, const char *xml)
{
    for (const char *end = strstr(xml, "<scenario"); (end = strchr(end + 1, '>')) != NULL;) {
        const char *tag = g_strrstr_len(xml, end - xml, "<");
        g_autoptr(GString) text = g_string_new(xml);
        if (tag[1] == '/')
            continue;
        g_string_insert(text, end - xml - (end[-1] == '/'), " qqqqqq='1'");
        g_autofree char *errors = errors_in(text->str, text->len);
        g_assert_nonnull(errors);
        if (strstr(errors, "Valid:") != NULL)
            add_matches(names, " ([a-z-]+)", strstr(errors, "Valid:"));
    }
}

static void assert_within(GHashTable *some, GHashTable *all, const char *complaint)
{
    GHashTableIter each;
    gpointer name = NULL;
    for (g_hash_table_iter_init(&each, some); g_hash_table_iter_next(&each, &name, NULL);) {
        if (!g_hash_table_contains(all, name)) {
            g_test_message("%s: %s", complaint, (const char *)name);
            g_test_fail();
        }
    }
}

static void the_schema_keeps_in_step(void)
{
    g_autofree char *common = read_source("resources/schema/common.rng");
    g_autofree char *hexmap = read_source("resources/schema/hexmap.rng");
    g_autofree char *schema = g_strconcat(common, hexmap, NULL);
    g_auto(GStrv) games = bay_registry_ids();
    for (int i = 0; games[i] != NULL; i++) {
        g_autofree char *path = g_strdup_printf("resources/schema/%s.rng", games[i]);
        g_autofree char *own = read_source(path);
        g_autofree char *so_far = schema;
        schema = g_strconcat(so_far, own, NULL);
    }
    static const char *const fixtures[] = {FIXTURE, LESSON, "tests/io/format-1/epic.xml", LHY, GTS, ASL,
                                           BOARDS,  MODULE};
    g_autoptr(GHashTable) declared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) read = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) used = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(fixtures); i++) {
        g_autofree char *fixture = read_source(fixtures[i]);
        assert_fits_the_schema(fixture);
        add_matches(used, " ([a-z-]+)=\"", fixture);
        add_matches(used, "<([a-z-]+)", fixture);
        ask_the_reader(read, fixture);
    }
    add_matches(declared, "<attribute name=\"([a-z-]+)\"", schema);
    assert_within(read, declared, "not in the schema");
    assert_within(declared, read, "not known to the reader");
    add_matches(declared, "<element name=\"([a-z-]+)\"", schema);
    assert_within(declared, used, "not in the fixture");
}

static void a_cut_file_is_refused_by_line(void)
{
    g_autofree char *xml = read_source(FIXTURE);
    xml[strlen(xml) * 2 / 3] = '\0';
    assert_refused(xml, "f:??*: *");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/file/round-trip", every_feature_is_written_back);
    g_test_add_func("/file/schema", saved_games_fit_the_schema);
    g_test_add_func("/file/bundled", bundled_scenarios_play);
    g_test_add_func("/file/bundled-promises", bundled_scenarios_show_their_rules);
    g_test_add_func("/file/profiles", profiles);
    g_test_add_func("/file/lenient", what_people_type);
    g_test_add_func("/file/errors", errors_name_the_line_and_the_cure);
    g_test_add_func("/file/hex-errors", errors_on_a_hex_map);
    g_test_add_func("/file/lenient-hexes", hexes_as_people_type_them);
    g_test_add_func("/file/limits", limits_are_refused_with_their_figures);
    g_test_add_func("/file/damaged", damaged_files);
    g_test_add_data_func("/file/damaged-lhy", LHY, damaged_hex_files);
    g_test_add_data_func("/file/damaged-gts", GTS, damaged_hex_files);
    g_test_add_data_func("/file/damaged-asl", ASL, damaged_hex_files);
    g_test_add_data_func("/file/mutated", FIXTURE, mutated_files);
    g_test_add_data_func("/file/mutated-lesson", LESSON, mutated_files);
    g_test_add_data_func("/file/mutated-lhy", LHY, mutated_files);
    g_test_add_data_func("/file/mutated-gts", GTS, mutated_files);
    g_test_add_data_func("/file/mutated-asl", ASL, mutated_files);
    g_test_add_data_func("/file/mutated-boards", BOARDS, mutated_files);
    g_test_add_func("/file/schema-in-step", the_schema_keeps_in_step);
    g_test_add_func("/file/cut", a_cut_file_is_refused_by_line);
    return g_test_run();
}
