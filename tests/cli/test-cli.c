/* The built program, run as a script would run it, with no display. */
#include "tests/import/made.h"

#include <cairo.h>
#include <gio/gio.h>
#include <json-glib/json-glib.h>
#include <math.h>
#include <stdbool.h>
#include <string.h>

#define AWKWARD "<b>A&B</b> 100%s"

typedef struct {
    int status;
    char *out, *err;
    JsonNode *json;
} Result;

static void result_clear(Result *result)
{
    g_free(result->out);
    g_free(result->err);
    g_clear_pointer(&result->json, json_node_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Result, result_clear)

static const char *folder(void)
{
    const char *path = g_test_get_filename(G_TEST_BUILT, "tests", "cli-data", NULL);
    g_assert_cmpint(g_mkdir_with_parents(path, 0700), ==, 0);
    return path;
}

/* Runs in the test's own folder. WALL, ALL and EPIC in the arguments stand for sample files. */
static Result run_in(const char *locale, const char *arguments)
{
    g_autofree char *line = g_strconcat("bayonet ", arguments, NULL);
    g_auto(GStrv) argv = g_strsplit(g_strchomp(line), " ", -1);
    for (int i = 0; argv[i] != NULL; i++) {
        const bool wall = strcmp(argv[i], "WALL") == 0;
        if (strcmp(argv[i], "EPIC") == 0) {
            g_free(argv[i]);
            argv[i] = g_test_build_filename(G_TEST_DIST, "resources", "scenarios",
                                            "epic-01-one-stand-lost.xml", NULL);
        }
        if (i > 0 && !wall && strcmp(argv[i], "ALL") != 0)
            continue;
        g_free(argv[i]);
        argv[i] = i == 0 ? g_test_build_filename(G_TEST_BUILT, "app", "bayonet", NULL)
                         : g_test_build_filename(G_TEST_DIST, "tests", "io",
                                                 wall ? "over-the-wall.xml" : "every-feature.xml", NULL);
    }
    g_auto(GStrv) environment = g_environ_setenv(
        g_environ_unsetenv(g_environ_unsetenv(g_get_environ(), "DISPLAY"), "WAYLAND_DISPLAY"), "LC_ALL",
        locale, TRUE);
    Result result = {0};
    int wait_status = 0;
    g_autoptr(GError) error = NULL;
    g_assert_true(g_spawn_sync(folder(), argv, environment, G_SPAWN_DEFAULT, NULL, NULL, &result.out,
                               &result.err, &wait_status, NULL));
    if (!g_spawn_check_wait_status(wait_status, &error))
        result.status = error->domain == G_SPAWN_EXIT_ERROR ? error->code : -1;
    if (strstr(arguments, "--json") != NULL && *result.out != '\0') {
        result.json = json_from_string(result.out, NULL);
        g_assert_nonnull(result.json);
    }
    return result;
}

static Result run(const char *arguments)
{
    return run_in("C", arguments);
}

/* The first match of a JSONPath, as JSON. Valid until the next call. */
static const char *at(const Result *result, const char *path)
{
    static char text[512];
    g_autoptr(JsonNode) matches = json_path_query(path, result->json, NULL);
    g_assert_cmpuint(json_array_get_length(json_node_get_array(matches)), >, 0);
    g_autofree char *found = json_to_string(json_array_get_element(json_node_get_array(matches), 0), FALSE);
    g_strlcpy(text, found, sizeof text);
    return text;
}

static JsonArray *array_of(const Result *result, const char *member)
{
    return json_object_get_array_member(json_node_get_object(result->json), member);
}

static void check(void)
{
    g_auto(Result) good = run("check WALL ALL --json");
    g_assert_cmpint(good.status, ==, 0);
    g_assert_cmpstr(at(&good, "$.valid"), ==, "true");
    g_autofree char *path = g_build_filename(folder(), "bad.xml", NULL);
    g_assert_true(g_file_set_contents(
        path, "<scenario version='1' rules='fow2'>\n<table width='x' depth='9'/>\n<sid/></scenario>", -1,
        NULL));
    g_auto(Result) bad = run("check bad.xml WALL missing.xml --json");
    g_assert_cmpint(bad.status, ==, 1);
    g_assert_true(g_pattern_match_simple("bad.xml:2: *\nbad.xml:3: *\nmissing.xml: *", bad.err));
    g_assert_cmpstr(at(&bad, "$.files[0].errors[1].line"), ==, "3");
    g_assert_cmpstr(at(&bad, "$.files[1].valid"), ==, "true");
}

static void measure_teams(void)
{
    g_auto(Result) pair = run("measure WALL a2 d2 --json");
    /* Centres 4" apart, less one base's depth of 32 mm. */
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&pair, "$.pairs[0].distance"), NULL), 4 - 32 / 25.4,
                                   1e-6);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&pair, "$.pairs[0].bands[1].margin"), NULL), 32 / 25.4,
                                   1e-6);
    g_assert_cmpstr(at(&pair, "$.pairs[0].bands[0].within"), ==, "false");
    g_assert_cmpstr(at(&pair, "$.pairs[0].sight"), ==, "\"concealed\"");
    g_assert_cmpstr(at(&pair, "$.pairs[0].sight_back"), ==, "\"clear\"");
    g_assert_cmpstr(at(&pair, "$.pairs[0].because"), ==, "[\"wall\"]");
    g_assert_nonnull(strstr(pair.out, "\"limit\": 4.0000"));
    g_auto(Result) hidden = run("measure WALL a2 d5 --json");
    g_assert_cmpstr(at(&hidden, "$.pairs[0].sight_line"), ==, "null");
    g_assert_cmpstr(at(&hidden, "$.pairs[0].because"), ==, "[\"farm\"]");

    g_auto(Result) from_one = run("measure WALL d2 --json");
    g_auto(Result) all = run("measure WALL --json");
    g_assert_cmpuint(json_array_get_length(array_of(&from_one, "pairs")), ==, 12);
    g_assert_cmpuint(json_array_get_length(array_of(&all, "pairs")), ==, 13 * 12 / 2);
    g_auto(Result) metric = run("measure ALL a1 d1");
    g_assert_true(g_pattern_match_simple(AWKWARD " [a1] to Gun [d1]: *cm\n*Within 10 cm*", metric.out));
}

static void play(void)
{
    g_auto(Result) repulsed = run("play WALL --json --seed 7 --dice defensive-fire=6* --dice save=6*");
    g_assert_cmpstr(at(&repulsed, "$.outcome"), ==, "\"repulsed\"");
    g_assert_cmpstr(at(&repulsed, "$.seed"), ==, "7");
    g_assert_cmpstr(at(&repulsed, "$.assaults[0].on"), ==, "[\"ger1\"]");
    g_assert_cmpstr(at(&repulsed, "$.groups.us1.status"), ==, "[\"pinned\"]");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&repulsed, "$.teams.a1.y"), NULL), 13.4, 1e-6);
    JsonArray *events = array_of(&repulsed, "events");
    for (guint i = 0; i < json_array_get_length(events); i++) {
        JsonObject *event = json_array_get_object_element(events, i);
        g_assert_true(json_object_has_member(event, "type") && json_object_has_member(event, "text"));
        g_assert_true(g_str_has_prefix(json_object_get_string_member(event, "rule"), "fow2."));
    }
    g_auto(Result) won = run("play WALL --json --dice defensive-fire=1* --dice strike=1* --choose "
                             "ger:response=break-off --option break-off-direction=any");
    g_assert_cmpstr(at(&won, "$.outcome"), ==, "\"attacker-wins\"");
    g_auto(Result) awkward = run("play ALL --json --seed 1");
    g_assert_nonnull(strstr(at(&awkward, "$.events[1].text"), AWKWARD));
}

static void the_same_in_every_locale(void)
{
    g_auto(Result) plain = run("play WALL --json --seed 5");
    g_auto(Result) german = run_in("de_DE.UTF-8", "play WALL --json --seed 5");
    g_auto(Result) other_seed = run("play WALL --json --seed 6");
    g_assert_cmpstr(plain.out, ==, german.out);
    g_assert_cmpstr(plain.out, !=, other_seed.out);

    g_auto(Result) written = run_in("de_DE.UTF-8", "play WALL --seed 5 -o out.xml");
    g_assert_cmpint(written.status, ==, 0);
    g_auto(Result) replayed = run("play out.xml --json");
    g_assert_cmpstr(replayed.out, ==, plain.out);
    g_assert_cmpstr(replayed.err, ==, "");
    g_auto(Result) fresh = run("play out.xml --json --fresh --seed 6");
    g_assert_cmpstr(fresh.out, ==, other_seed.out);
}

static guint32 pixel_at(const char *name, double x_inches, double y_inches)
{
    g_autofree char *path = g_build_filename(folder(), name, NULL);
    cairo_surface_t *picture = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_image_surface_get_width(picture), ==, 720);
    g_assert_cmpint(cairo_image_surface_get_height(picture), ==, 480);
    const guint32 *pixels = (const void *)cairo_image_surface_get_data(picture);
    const guint32 pixel = pixels[720 * (int)(y_inches * 20) + (int)(x_inches * 20)] & 0xffffff;
    cairo_surface_destroy(picture);
    return pixel;
}

static void render(void)
{
    g_auto(Result) start = run("render WALL -o start.png --width 720 --json");
    g_auto(Result) charged = run("render WALL -o charged.png --width 720 --step 7");
    g_auto(Result) selected = run("render WALL -o selected.png --width 720 --select a2");
    g_assert_cmpint(start.status + charged.status + selected.status, ==, 0);
    g_assert_cmpstr(at(&start, "$.height"), ==, "480");
    /* A corner of a2's base is in its side's colour: at the start, and then at the wall. */
    g_assert_cmphex(pixel_at("start.png", 11.6, 13.4), ==, 0x1f62a8);
    g_assert_cmphex(pixel_at("charged.png", 11.6, 13.4), !=, 0x1f62a8);
    g_assert_cmphex(pixel_at("charged.png", 11.6, 11), ==, 0x1f62a8);
    /* The shadow darkens the ground behind the farm, and leaves open ground alone. */
    g_assert_cmphex(pixel_at("selected.png", 30, 2.5) & 0xff00, <,
                    (pixel_at("start.png", 30, 2.5) & 0xff00) - 0x2000);
    g_assert_cmphex(pixel_at("selected.png", 4, 8), ==, pixel_at("start.png", 4, 8));
}

static void render_each_format(void)
{
    static const char *const cases[][3] = {{"out.SVG", "--step end --caption", "<?xml"},
                                           {"out.gif", "--width 160", "GIF89a"},
                                           {"out.pdf", "--paper letter", "%PDF-"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *line = g_strdup_printf("render WALL --json -o %s %s", cases[i][0], cases[i][1]);
        g_auto(Result) result = run(line);
        g_autofree char *path = g_build_filename(folder(), cases[i][0], NULL);
        g_autofree char *contents = NULL;
        gsize size = 0;
        g_assert_cmpint(result.status, ==, 0);
        g_assert_true(g_file_get_contents(path, &contents, &size, NULL) &&
                      g_str_has_prefix(contents, cases[i][2]));
        g_assert_cmpuint(g_ascii_strtoull(at(&result, "$.bytes"), NULL, 10), ==, size);
    }
}

static void exit_statuses(void)
{
    const struct {
        const char *arguments;
        int status;
        const char *said;
    } cases[] = {
        {"frobnicate", 2, "*check*measure*"},
        {"play", 2, "Usage*"},
        {"play WALL --bogus", 2, "*--bogus*"},
        {"play WALL --seed x", 2, "*--seed*"},
        {"play WALL --dice strik=4", 2, "*did you mean \"strike\"*motivation*"},
        {"play WALL --dice strike=7", 2, "*1, 2, 3, 4, 5, 6*"},
        {"play WALL --dice strike=12", 2, "*1, 2, 3, 4, 5, 6*"},
        {"play WALL --choose respons=break-off", 2, "*did you mean \"response\"*"},
        {"play WALL --choose response=run", 2, "*counterattack, break-off*"},
        {"play WALL --choose uk:response=break-off", 2, "*us, ger*"},
        {"play WALL --choose allocate=zz", 2, "*a0, a1*"},
        {"play WALL --option closeup=enemy", 2, "*did you mean \"close-up\"*"},
        {"play WALL -o no/such/folder.xml", 1, "no/such/folder.xml: *"},
        {"play missing.xml", 1, "missing.xml: *"},
        {"measure WALL a9", 1, "*no team \"a9\"*"},
        {"render WALL", 2, "*-o*"},
        {"render WALL -o x.jpg", 2, "*.png, .svg, .gif or .pdf*"},
        {"render WALL -o x.gif --step 3", 2, "*--step is only for PNG, SVG*"},
        {"render WALL -o x.gif --width 5000", 2, "*1920*"},
        {"render WALL -o x.pdf --paper a3", 2, "*a4 or letter*"},
        {"render WALL -o x.png --frame all", 2, "*table or action*"},
        {"render WALL -o no/such/folder.svg", 1, "no/such/folder.svg: *"},
        {"render WALL -o x.png --step 9999", 2, "*--step*"},
        {"render WALL -o x.png --width 30000", 2, "*100 megapixels*"},
        {"", 2, "*no display*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Result) result = run(cases[i].arguments);
        if (result.status != cases[i].status || !g_pattern_match_simple(cases[i].said, result.err) ||
            *result.out != '\0')
            g_test_fail_printf("\"%s\" gave %d: %s", cases[i].arguments, result.status, result.err);
    }
}

/* To bring a page up to date: bayonet rules fow2 > docs/flames-of-war-rules.md */
static void the_manual_is_the_rule_table(void)
{
    static const char *const pages[][2] = {{"rules fow2", "flames-of-war-rules.md"},
                                           {"rules epic", "epic-rules.md"},
                                           {"rules lhy", "lhy-rules.md"},
                                           {"rules gts", "gts-rules.md"},
                                           {"rules asl", "asl-rules.md"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        g_autofree char *page = NULL;
        g_assert_true(g_file_get_contents(g_test_get_filename(G_TEST_DIST, "docs", pages[i][1], NULL), &page,
                                          NULL, NULL));
        g_auto(Result) text = run(pages[i][0]);
        g_assert_cmpstr(text.out, ==, page);
    }
    g_auto(Result) json = run("rules fow2 --json");
    g_assert_cmpstr(at(&json, "$.rules[0].id"), ==, "\"fow2.launch.reach\"");
    g_assert_cmpstr(at(&json, "$.rules[0].pages"), ==, "\"94-95\"");
    g_auto(Result) unknown = run("rules fow3");
    g_assert_cmpint(unknown.status, ==, 2);
    g_assert_nonnull(strstr(unknown.err, "fow2"));
}

static void epic_counts_markers_and_rounds(void)
{
    /* One kill; 5 + 3 against 3 + 2; and two more rounds that are ties. */
    g_auto(Result) game = run("play EPIC --json --option result=attrition --dice attack=4,1* --dice "
                              "result=5,1,3,1,1,1,3,1,1,1,3,1");
    g_assert_cmpstr(at(&game, "$.outcome"), ==, "\"undecided\"");
    g_assert_cmpstr(at(&game, "$.groups.company.blast_markers"), ==, "4");
    g_assert_cmpstr(at(&game, "$.assaults[0].rounds"), ==, "3");
    g_assert_cmpstr(at(&game, "$.events[*].total"), ==, "8");
    g_assert_cmpstr(at(&game, "$.events[*].field"), ==, "\"blast_markers\"");
    g_assert_cmpstr(at(&game, "$.events[*].value"), ==, "1");
    g_auto(Result) chances = run("odds EPIC --json --dice attack=1* --dice result=6,6,1");
    g_assert_cmpstr(at(&chances, "$.method"), ==, "\"exact\"");
    /* Both add 2, so only a six ties the attacker's six. */
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&chances, "$.rounds[1]"), NULL), 5.0 / 6, 1e-8);
}

static void odds(void)
{
    static const char duel[] =
        "<scenario version='1' rules='fow2'><table width='24' depth='24'/>"
        "<side id='blue'><group id='A'><team id='a' profile='rifle' x='10' y='20'/></group></side>"
        "<side id='red'><group id='D'><team id='d' profile='rifle' x='10' y='16' "
        "facing='180'/></group></side>"
        "<orders><assault by='A' on='D'/></orders></scenario>";
    g_autofree char *path = g_build_filename(folder(), "duel.xml", NULL);
    g_assert_true(g_file_set_contents(path, duel, -1, NULL));
    /* tests/engine/test-odds.c works these out. */
    g_auto(Result) exact = run("odds duel.xml --json");
    g_assert_cmpstr(at(&exact, "$.method"), ==, "\"exact\"");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&exact, "$.outcomes['attacker-wins'].p"), NULL),
                                   14.0 / 27, 2e-9);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&exact, "$.teams.a.lost"), NULL), 13.0 / 27, 2e-9);
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&exact, "$.sides.red.losses[1]"), NULL), 14.0 / 27,
                                   2e-9);
    g_auto(Result) text = run("odds duel.xml --dice defensive-fire=1 --choose response=break-off");
    g_assert_nonnull(strstr(text.out, "100.0%  The attacker wins"));
    g_assert_nonnull(strstr(text.out, "50.0%  Rifle team (d) is lost"));
    g_assert_nonnull(strstr(text.out, "response=break-off"));

    g_auto(Result) one = run("odds WALL --json --trials 400 --threads 1");
    g_auto(Result) three = run_in("de_DE.UTF-8", "odds WALL --json --trials 400 --threads 3");
    g_assert_cmpstr(one.out, ==, three.out);
    g_assert_cmpstr(at(&one, "$.method"), ==, "\"sampled\"");
    g_assert_cmpstr(at(&one, "$.trials"), ==, "400");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&one, "$.outcomes['attacker-wins'].error"), NULL), 0.049,
                                   0.001);
    g_auto(Result) other = run("odds WALL --json --trials 400 --seed 2");
    g_assert_cmpstr(one.out, !=, other.out);

    /* A file's history is played first. */
    g_auto(Result) played = run("play duel.xml -o won.xml --dice defensive-fire=1 --dice strike=6");
    g_assert_cmpint(played.status, ==, 0);
    g_auto(Result) over = run("odds won.xml");
    g_assert_nonnull(strstr(over.out, "100.0%  The attacker wins"));
    g_auto(Result) fresh = run("odds won.xml --fresh --json");
    g_assert_cmpstr(fresh.out, ==, exact.out);
    static const char *const wrong[] = {"odds WALL --trials 0", "odds WALL --trials many",
                                        "odds WALL --threads 65", "odds WALL --dice luck=6", "odds"};
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++) {
        g_auto(Result) refused = run(wrong[i]);
        g_assert_cmpint(refused.status, ==, 2);
    }
}

static void write_hex_files(void)
{
    static const char *const files[][2] = {
        {"hill.xml", "<scenario version='1' rules='lhy'><hexmap columns='7' rows='9'/><terrain>"
                     "<hexes type='woods' at='B1 B2'/><hexes id='screen' type='smoke' at='A5 A6'/></terrain>"
                     "<side id='s'><group id='g'><team id='G2' hex='E4' assault='3'/></group></side>"
                     "<side id='t'><group id='h'><team id='d' hex='E5' assault='2'/></group></side>"
                     "<orders><assault by='G2' on='E5'/></orders></scenario>"},
        {"field.xml", "<scenario version='1' rules='gts'><hexmap columns='7' rows='9' labels='01.01'/>"
                      "<side id='s' command-points='2'><group id='g'><team id='a' hex='04.04' quality='6' "
                      "fire='4' assault='5'/></group></side>"
                      "<side id='t'><group id='h'><team id='d' hex='04.05' quality='5' fire='4' "
                      "cohesion-hits='1'/></group></side>"
                      "<orders><assault by='a' on='04.05'/></orders></scenario>"}};
    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        g_autofree char *path = g_build_filename(folder(), files[i][0], NULL);
        g_assert_true(g_file_set_contents(path, files[i][1], -1, NULL));
    }
}

static void measure_hexes(void)
{
    static const char *const cases[][3] = {{"A1 F2", "distance", "5.0"},
                                           {"A1 F2", "touches", "[\"C1\",\"D2\"]"},
                                           {"A1 F2", "crosses", "[\"B1\",\"C2\",\"D1\",\"E2\"]"},
                                           {"a2 c2", "along", "[[\"B1\",\"B2\"]]"},
                                           {"A2 C2", "sight", "\"blocked\""},
                                           {"A2 C2", "because", "[\"B1\",\"B2\"]"},
                                           {"A1 C1", "along", "[[\"B1\"]]"},
                                           {"A4 A8", "sight_back", "\"concealed\""},
                                           {"A4 A8", "hindrance", "2"},
                                           {"A4 A8", "because", "[\"screen\"]"},
                                           {"G2 d", "from_hex", "\"E4\""},
                                           {"hex:G2 d", "from_hex", "\"G2\""},
                                           {"d E5", "contact", "true"}};
    write_hex_files();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *arguments = g_strconcat("measure hill.xml --json ", cases[i][0], NULL);
        g_autofree char *path = g_strconcat("$.pairs[0].", cases[i][1], NULL);
        g_auto(Result) pair = run(arguments);
        g_assert_cmpstr(at(&pair, "$.units"), ==, "\"hex\"");
        g_assert_cmpstr(at(&pair, path), ==, cases[i][2]);
    }
    g_auto(Result) all = run("measure hill.xml A1 --json");
    g_assert_cmpuint(json_array_get_length(array_of(&all, "pairs")), ==, 7 * 9 - 1);
    g_auto(Result) text = run("measure hill.xml A2 C2");
    g_assert_true(
        g_pattern_match_simple("A2 to C2: 2 hexes\n*Blocked by woods in B1, woods in B2\n*", text.out));
}

static void play_on_hexes(void)
{
    write_hex_files();
    g_auto(Result) won = run("play hill.xml --json --seed 1 --dice assault=6 --dice cohesion=1* --choose "
                             "retreat=E7 -o hill-won.xml");
    g_assert_cmpstr(at(&won, "$.outcome"), ==, "\"attacker-wins\"");
    g_assert_cmpstr(at(&won, "$.assaults[0].on"), ==, "[\"E5\"]");
    g_assert_cmpstr(at(&won, "$.events[*].path"), ==, "[\"E4\",\"E5\"]");
    g_assert_cmpstr(at(&won, "$.teams.d.hex"), ==, "\"E7\"");
    g_auto(Result) again = run_in("de_DE.UTF-8", "play hill-won.xml --json");
    g_assert_cmpstr(again.out, ==, won.out);
    g_auto(Result) cowed = run("play field.xml --json --dice bravery=7");
    g_assert_cmpstr(at(&cowed, "$.outcome"), ==, "\"no-assault\"");
    g_assert_cmpstr(at(&cowed, "$.events[*].compare"), ==, "\"<=\"");
    g_assert_cmpstr(at(&cowed, "$.teams.d.cohesion_hits"), ==, "1");
    g_assert_cmpstr(at(&cowed, "$.sides.t.command_points"), ==, "0");
    g_auto(Result) chances = run("odds hill.xml --json");
    g_assert_cmpstr(at(&chances, "$.method"), ==, "\"exact\"");
    g_assert_cmpfloat_with_epsilon(g_ascii_strtod(at(&chances, "$.outcomes['attacker-wins'].p"), NULL), 0.6,
                                   1e-9);
}

static void wrong_hexes_and_faces(void)
{
    static const struct {
        const char *arguments;
        int status;
        const char *error;
    } cases[] = {
        {"measure hill.xml H1", 1, "hill.xml: *\"H1\"*A1 to G9*"},
        {"measure field.xml a A1", 1, "field.xml: *\"A1\"*01.01 to 07.09*"},
        {"measure WALL A1", 1, "*\"A1\"*"},
        {"play hill.xml --dice assault=11", 2, "*\"11\"*1, 2, *9, 10, *"},
        {"play field.xml --dice bravery=10", 2, "*\"10\"*0, 1, *8, 9, with*"},
        {"odds hill.xml --choose retreat=Z9", 2, "*\"Z9\"*A1 to G9*"},
        {"odds field.xml --option soft-pink=C", 2, "*soft-pink*9 results*"},
    };
    write_hex_files();
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Result) refused = run(cases[i].arguments);
        g_assert_cmpint(refused.status, ==, cases[i].status);
        if (!g_pattern_match_simple(cases[i].error, refused.err))
            g_test_fail_printf("%s: %s", cases[i].arguments, refused.err);
    }
}

static void put_file(const char *name, GBytes *taken)
{
    g_autoptr(GBytes) bytes = taken;
    g_autofree char *path = g_build_filename(folder(), name, NULL);
    g_assert_true(
        g_file_set_contents(path, g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes), NULL));
}

static void import(void)
{
    put_file("bd01", made_board("01", BLOTS({"E2", -20, -20, 20, 20, 60}, {"G2", -9, -9, 9, 9, 250})));
    put_file("bd02", made_board("02", NULL));
    put_file("a.vmod", made_module(HEX_GRID("dx='40' dy='46' x0='20'", ""), 400, 300));
    put_file("cut.vmod", bytes_of("PK\3\4"));
    g_auto(Result) boards = run("import bd01 bd02 --across 2 --flip 1 -o boards.xml --json");
    g_assert_cmpstr(at(&boards, "$.source"), ==, "\"board\"");
    g_assert_cmpstr(at(&boards, "$.columns"), ==, "17");
    g_assert_cmpstr(at(&boards, "$.skipped[0].what[0]"), ==, "\"1G2\"");
    g_auto(Result) module = run("import a.vmod --rules gts --board field -o module.xml --json");
    g_assert_cmpstr(at(&module, "$.rules"), ==, "\"gts\"");

    static const struct {
        const char *arguments;
        int status;
        const char *error;
    } cases[] = {
        {"import cut.vmod -o boards.xml", 1, "cut.vmod: *cut short*"},
        {"import bd01 a.vmod -o boards.xml", 1, "a.vmod: *bd01*"},
        {"import missing -o boards.xml", 1, "missing: *"},
        {"import bd01", 2, "*-o OUT.xml*"},
        {"import bd01 --flip 2 -o boards.xml", 2, "--flip 2: *1 to 1*"},
        {"import bd01 --rules gts -o boards.xml", 2, "--rules gts: *"},
        {"import a.vmod -o boards.xml", 2, "a.vmod: *--rules*lhy*"},
        {"import a.vmod --rules lhy --board Chart -o boards.xml", 2, "a.vmod: *--board:\n  Field*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Result) refused = run(cases[i].arguments);
        g_assert_cmpint(refused.status, ==, cases[i].status);
        if (!g_pattern_match_simple(cases[i].error, refused.err))
            g_test_fail_printf("%s: %s", cases[i].arguments, refused.err);
    }

    /* It needs its sources no longer, and no refusal has touched it. */
    put_file("bd01", bytes_of(""));
    g_auto(Result) sight = run("measure boards.xml 1E1 1E3");
    g_assert_true(g_regex_match_simple("blocked", sight.out, G_REGEX_CASELESS, 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cli/check", check);
    g_test_add_func("/cli/measure", measure_teams);
    g_test_add_func("/cli/play", play);
    g_test_add_func("/cli/locale-and-replay", the_same_in_every_locale);
    g_test_add_func("/cli/odds", odds);
    g_test_add_func("/cli/epic", epic_counts_markers_and_rounds);
    g_test_add_func("/cli/measure-hexes", measure_hexes);
    g_test_add_func("/cli/play-hexes", play_on_hexes);
    g_test_add_func("/cli/wrong-hexes", wrong_hexes_and_faces);
    g_test_add_func("/cli/render", render);
    g_test_add_func("/cli/render-formats", render_each_format);
    g_test_add_func("/cli/import", import);
    g_test_add_func("/cli/rules", the_manual_is_the_rule_table);
    g_test_add_func("/cli/exit-statuses", exit_statuses);
    return g_test_run();
}
