/* Pointing at a hex map through the session, without a display. */
#include "core/rules/registry.h"
#include "tests/support/hexes.h"
#include "tests/support/random.h"
#include "ui/render/photo.h"
#include "ui/session.h"

#define SQUAD "kind='squad' assault='2' small-arms='1' range='4' cohesion='6'"
#define COMPANY "kind='infantry' steps='2' quality='5' range='1' fire='4' assault='5'"
#define BLUES(units) "<group id='blues'>" units "</group>"
#define REDS(units) "<group id='reds'>" units "</group>"

enum {
    ASSAULT,
    FIRE,
    MOVE
};

static BaySession *session_of(const char *game, const char *blue, const char *red, const char *rest)
{
    g_auto(Table) table = hex_table(game, blue, red, rest);
    return bay_session_new(&table.file, NULL);
}

/* Two squads in H8, with enemies two, three and five hexes up the column. */
static BaySession *column(const char *rest)
{
    return session_of("lhy", BLUES(UNIT(a1, H8, SQUAD) UNIT(a2, H8, SQUAD)),
                      REDS(UNIT(d1, H6, SQUAD) UNIT(d2, H5, SQUAD) UNIT(d3, H3, SQUAD)), rest);
}

static int hex(const BaySession *session, const char *label)
{
    return bay_hex_parse(&bay_session_scenario(session)->map, label);
}

static BayVec centre(const BaySession *session, const char *label)
{
    return bay_hex_centre(&bay_session_scenario(session)->map.grid, hex(session, label));
}

static void assert_hexes(const BaySession *session, const int *hexes, int count, const char *expected)
{
    g_autofree char *labels = bay_hex_labels(&bay_session_scenario(session)->map, hexes, count);
    g_assert_cmpstr(labels, ==, expected);
}

static void assert_legal(const BaySession *session, const char *expected)
{
    assert_hexes(session, (const void *)session->legal->data, (int)session->legal->len, expected);
}

static void assert_saves(const BaySession *session, const char *pattern)
{
    g_autofree char *xml = bay_file_to_xml(session->world, NULL);
    if (!g_pattern_match_simple(pattern, xml))
        g_error("no %s in %s", pattern, xml);
}

/* Foot assaults from up to 2 hexes, fires up to its range, and has 3 movement points. */
static void legal_hexes_follow_the_rules(void)
{
    g_autoptr(BaySession) session = column("");
    bay_session_select_only(session, 0);
    bay_session_take_order_tool(session, ASSAULT);
    assert_legal(session, "H6");
    bay_session_take_order_tool(session, FIRE);
    assert_legal(session, "H6 H5");

    g_autoptr(BaySession) alone =
        session_of("lhy", BLUES(UNIT(a1, H8, SQUAD)), REDS(UNIT(d1, T20, SQUAD)), "");
    bay_session_select_only(alone, 0);
    bay_session_take_order_tool(alone, MOVE);
    g_assert_cmpuint(alone->legal->len, ==, 6 + 12 + 18);
}

static void orders_are_given_by_clicks(void)
{
    g_autoptr(BaySession) session = column("");
    bay_session_select_only(session, 0);
    bay_session_take_order_tool(session, MOVE);
    bay_session_click_hex(session, hex(session, "H10"), true);
    bay_session_click_hex(session, hex(session, "I10"), false);
    assert_saves(session, "*<move by=\"a1\" path=\"H9 H10 I10\"/>*");
    g_assert_cmpint(session->tool, ==, BAY_TOOL_SELECT);

    bay_session_select_only(session, 1);
    bay_session_take_order_tool(session, FIRE);
    bay_session_click_hex(session, hex(session, "H6"), true);
    bay_session_click_hex(session, hex(session, "H5"), false);
    assert_saves(session, "*<fire by=\"a2\" on=\"H6 H5\"/>*");
}

static void a_refused_order_is_not_given(void)
{
    g_autoptr(BaySession) session = column("");
    bay_session_select_only(session, 0);
    bay_session_take_order_tool(session, ASSAULT);
    bay_session_click_hex(session, hex(session, "A1"), false);
    g_autofree char *why = bay_session_aim_text(session);
    g_assert_nonnull(g_strrstr(why, "A1"));
    g_assert_cmpint(bay_session_scenario(session)->n_orders, ==, 0);
    g_assert_cmpint(session->tool, ==, BAY_TOOL_ORDER);
}

static void a_drag_onto_the_enemy_is_an_assault(void)
{
    g_autoptr(BaySession) session = session_of("gts", BLUES(UNIT(a1, H9, COMPANY) UNIT(a2, H9, COMPANY)),
                                               REDS(UNIT(d1, H6, COMPANY)), "");
    bay_session_select_only(session, 0);
    bay_session_select_stack(session);
    bay_session_drag_to_hex(session, hex(session, "H8"));
    bay_session_drop(session);
    assert_saves(session, "*id=\"a1\"*hex=\"H8\"*id=\"a2\"*hex=\"H8\"*");
    bay_session_drag_to_hex(session, hex(session, "H7"));
    bay_session_drag_to_hex(session, hex(session, "H6"));
    bay_session_drop(session);
    assert_saves(session, "*id=\"a1\"*hex=\"H8\"*<assault by=\"a1 a2\" on=\"H6\" path=\"H7\"/>*");
}

static void hexes_are_measured_by_clicks_or_labels(void)
{
    g_autoptr(BaySession) session = column("<terrain>" HEXES("woods", "A4") "</terrain>");
    BayVerdict verdict;
    bay_session_set_page(session, BAY_PAGE_MEASURE);
    bay_session_click_hex(session, hex(session, "A1"), false);
    bay_session_point_at(session, hex(session, "G1"), BAY_NO_HEX);
    g_assert_true(bay_session_verdict(session, &verdict));
    g_assert_cmpfloat(verdict.gap.distance, ==, 6 * BAY_HEX_WIDTH);
    g_assert_cmpint(verdict.sight.kind, ==, BAY_SIGHT_CLEAR);

    g_assert_null(bay_session_type_hex(session, true, " a7 "));
    bay_session_point_at(session, hex(session, "B1"), BAY_NO_HEX);
    g_assert_true(bay_session_verdict(session, &verdict));
    g_autofree char *sight = bay_sight_text(bay_session_scenario(session), &verdict.sight);
    g_assert_cmpstr(sight, ==, "Blocked by woods in A4");
    g_autofree char *problem = bay_session_type_hex(session, true, "Z99");
    g_assert_nonnull(g_strrstr(problem, "T20"));
    cairo_surface_t *card = bay_session_card(session);
    g_assert_cmpint(cairo_surface_status(card), ==, CAIRO_STATUS_SUCCESS);
    cairo_surface_destroy(card);
}

static void a_stroke_is_one_edit(void)
{
    g_autoptr(BaySession) session = column("");
    const BayTerrainType *types = bay_session_scenario(session)->game->terrain_types;
    session->terrain_type = BAY_FIND(types, "woods");
    bay_session_set_tool(session, BAY_TOOL_PAINT);
    bay_session_daub(session, centre(session, "B2"), true);
    bay_session_daub(session, centre(session, "B3"), false);
    bay_session_daub(session, centre(session, "B2"), false);
    bay_session_paint(session);
    session->terrain_type = BAY_FIND(types, "wall");
    bay_session_daub(session, bay_lerp(centre(session, "B2"), centre(session, "B3"), 0.45), true);
    bay_session_paint(session);
    assert_saves(session, "*type=\"woods\" at=\"B2 B3\"*type=\"wall\" between=\"B2 B3\"*");
    session->terrain_type = BAY_NONE;
    bay_session_daub(session, centre(session, "B3"), true);
    bay_session_paint(session);
    assert_saves(session, "*type=\"woods\" at=\"B2\"*type=\"wall\"*");
    for (int i = 0; i < 3; i++)
        bay_session_undo(session);
    g_assert_cmpint(bay_session_scenario(session)->n_terrain, ==, 0);
}

static void every_counter_of_a_stack_can_be_picked(void)
{
    g_autoptr(BaySession) session =
        session_of("lhy", BLUES(UNIT(a1, H8, SQUAD) UNIT(a2, H8, SQUAD) UNIT(a3, H8, SQUAD)),
                   REDS(UNIT(d1, H8, SQUAD) UNIT(d2, H8, SQUAD) UNIT(d3, A1, SQUAD)), "");
    BayScene scene = bay_scene(session->world, session->picture);
    g_assert_cmpint(bay_stack_at(&scene, centre(session, "A1")), ==, BAY_NO_HEX);
    scene.fanned = bay_stack_at(&scene, centre(session, "H8"));
    g_assert_cmpint(scene.fanned, ==, hex(session, "H8"));
    g_autofree BayShape *counters = bay_lay_counters(&scene);
    for (int team = 0; team < 5; team++) {
        g_assert_cmpint(bay_counter_at(&scene, counters[team].centre), ==, team);
        g_assert_cmpint(bay_stack_at(&scene, counters[team].centre), ==, scene.fanned);
        for (int other = 0; other < team; other++)
            g_assert_false(bay_overlap(&counters[team], &counters[other]));
    }
}

/* Where a point of the map is in a picture: turned, then squashed, then seen at a slant. */
static BayVec in_picture(BayVec point, int marks)
{
    BayVec at = bay_scale(bay_rotate(point, 0.1), 22);
    at.y *= marks > 2 ? 0.8 : 1;
    return bay_add(bay_scale(at, 1 / (1 + (marks > 3 ? 0.012 * point.y : 0))), bay_vec(90, 30));
}

static void assert_dark_at(const BayPicture *picture, BayVec point, bool dark)
{
    cairo_surface_t *flat = bay_picture_surface(picture);
    const BayVec size = bay_sub(picture->covers.max, picture->covers.min);
    const ptrdiff_t x =
        (ptrdiff_t)((point.x - picture->covers.min.x) / size.x * cairo_image_surface_get_width(flat));
    const ptrdiff_t y =
        (ptrdiff_t)((point.y - picture->covers.min.y) / size.y * cairo_image_surface_get_height(flat));
    g_assert_true((cairo_image_surface_get_data(flat)[y * cairo_image_surface_get_stride(flat) + 4 * x + 1] <
                   128) == dark);
    cairo_surface_destroy(flat);
}

/* Pitfall 9. The picture has a dot at the centre of each hex, and all must come to lie under the grid's. */
static void a_picture_is_fitted_by_hex_centres(void)
{
    const BayHexGrid grid = bay_hex_map(8, 8).grid;
    const BayBounds whole = {{0, 0}, bay_hex_grid_size(&grid)};
    const int hexes[] = {bay_hex(0, 0), bay_hex(6, 0), bay_hex(0, 6), bay_hex(7, 7)};
    for (int count = 2; count <= 4; count++) {
        cairo_surface_t *photo = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 700, 700);
        cairo_t *cr = cairo_create(photo);
        cairo_set_source_rgb(cr, 1, 1, 1);
        cairo_paint(cr);
        cairo_set_source_rgb(cr, 0, 0, 0);
        BAY_HEX_FOREACH (each, &grid, whole) {
            const BayVec at = in_picture(bay_hex_centre(&grid, each.hex), count);
            cairo_arc(cr, at.x, at.y, 3, 0, 2 * G_PI);
            cairo_fill(cr);
        }
        cairo_destroy(cr);
        BayVec marks[4];
        for (int i = 0; i < 4; i++)
            marks[i] = in_picture(bay_hex_centre(&grid, hexes[i]), count);
        g_autofree char *problem = NULL;
        const BayPicture picture = bay_photo_fit_grid(photo, &grid, hexes, marks, count, &problem);
        g_assert_null(problem);
        BAY_HEX_FOREACH (each, &grid, whole) {
            assert_dark_at(&picture, bay_hex_centre(&grid, each.hex), true);
            assert_dark_at(&picture, bay_add(bay_hex_centre(&grid, each.hex), bay_vec(0.5, 0)), false);
        }
        g_bytes_unref(picture.data);
        const int mirrored[] = {hexes[0], hexes[2], hexes[1]};
        g_assert_null(bay_photo_fit_grid(photo, &grid, mirrored, marks, 3, &problem).data);
        g_assert_nonnull(problem);
        cairo_surface_destroy(photo);
    }
}

static void paint_session(const BaySession *session, cairo_t *cr)
{
    const BayView view = bay_view_fit(bay_view_close_up(bay_session_scenario(session)), 240, 200);
    BayShowing showing;
    bay_session_showing(session, &showing);
    bay_paint_scene(cr, &showing.scene, &view);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
}

static void point_somehow(BaySession *session, GRand *rand)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int team = g_rand_int_range(rand, 0, scenario->n_teams);
    const BayVec near =
        bay_along(session->picture->teams[team].pose.at, bay_polar(g_rand_double_range(rand, 0, 7)),
                  3 * g_rand_int_range(rand, 0, 3));
    int there = bay_hex_nearest(&scenario->map.grid, near);
    const int roll = g_rand_int_range(rand, 0, 16);
    if (roll < 3 && session->legal != NULL && session->legal->len > 0)
        there = g_array_index(session->legal, int, g_rand_int_range(rand, 0, (int)session->legal->len));
    if (roll < 4) {
        bay_session_click_hex(session, there, roll == 0);
    } else if (roll < 6) {
        bay_session_select_only(session, team);
    } else if (roll < 8 && bay_session_can_order(session)) {
        bay_session_take_order_tool(session, g_rand_int_range(rand, 0, 3));
    } else if (roll == 8 && bay_session_can_move(session)) {
        bay_session_drag_to_hex(session, there);
        bay_session_drop(session);
    } else if (roll == 9) {
        bay_session_set_page(session, (BayPage)(g_rand_int_range(rand, 0, 6) % 3));
    } else if (roll == 10 && bay_undo_can_undo(session->undo)) {
        bay_session_undo(session);
    } else if (roll == 11) {
        bay_session_seek(session, 0);
    } else if (roll == 12) {
        bay_session_skip_to(session, BAY_NONE);
    } else if (roll == 13) {
        bay_session_step(session);
    } else {
        bay_session_point_at(session, there, session->tool == BAY_TOOL_SELECT ? there : BAY_NO_HEX);
    }
}

static void any_pointing_paints_and_saves(void)
{
    const char *asked = g_getenv("BAY_TRIALS");
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 240, 200);
    cairo_t *cr = cairo_create(surface);
    for (guint32 seed = 1; seed <= (asked != NULL ? g_ascii_strtoull(asked, NULL, 10) : 8); seed++) {
        g_autofree char *xml = random_scenario((const char *[]){"lhy", "gts", "asl"}[seed % 3], seed);
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_auto(Table) table = table_from_xml(xml);
        g_random_set_seed(seed);
        g_test_message("seed %u", seed);
        g_autoptr(BaySession) session = bay_session_new(&table.file, NULL);
        const BayView whole = bay_view_fit(bay_scenario_table(bay_session_scenario(session)), 240, 200);
        bay_paint_ground(cr, bay_session_scenario(session), &whole);
        bay_session_set_own_choices(session, (int)seed / 2 % 2, true);
        for (int action = 0; action < 60; action++) {
            point_somehow(session, rand);
            paint_session(session, cr);
        }
        g_autofree char *saved = bay_file_to_xml(session->world, bay_play_history(session->play));
        g_auto(Table) again = table_from_xml(saved);
        g_autoptr(BaySession) reopened = bay_session_new(&again.file, NULL);
        g_assert_null(reopened->recorded);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
}

#define RIFLES "kind='squad' firepower='4' range='6' morale='7'"

static void fire_at_a_hex_passed_follows_the_move(void)
{
    g_autoptr(BaySession) session =
        session_of("asl", BLUES(UNIT(a1, H9, RIFLES)), REDS(UNIT(d1, H6, RIFLES)),
                   ORDERS("<move by='a1' path='H8 H7'/><assault by='a1' on='H6'/>"));
    bay_session_select_only(session, 1);
    bay_session_take_order_tool(session, BAY_FIND(bay_session_scenario(session)->game->orders, "fire"));
    bay_session_click_hex(session, hex(session, "H8"), false);
    assert_saves(session, "*<move by=\"a1\"*<fire by=\"d1\" on=\"H8\"/>*<assault by=\"a1\"*");
}

static void keys_select_teams_groups_and_shapes(void)
{
    g_autoptr(BaySession) session = column(TERRAIN(HEXES("woods", "C3") AREA(copse, woods, "1,1 2,1 2,2")));
    bay_session_select_next_team(session, -1);
    g_assert_cmpint(session->focus, ==, 4);
    bay_session_select_next_team(session, 1);
    g_assert_cmpint(session->focus, ==, 0);
    bay_session_select_group(session);
    g_assert_cmpint(bay_set_count(&session->selected), ==, 2);
    bay_session_select_next_piece(session, 1);
    g_assert_cmpstr(bay_session_scenario(session)->terrain[session->piece].id, ==, "copse");
    g_assert_cmpint(session->page, ==, BAY_PAGE_EDIT);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/pointing/legal-hexes", legal_hexes_follow_the_rules);
    g_test_add_func("/pointing/orders", orders_are_given_by_clicks);
    g_test_add_func("/pointing/reaction", fire_at_a_hex_passed_follows_the_move);
    g_test_add_func("/pointing/keys", keys_select_teams_groups_and_shapes);
    g_test_add_func("/pointing/refusal", a_refused_order_is_not_given);
    g_test_add_func("/pointing/drag", a_drag_onto_the_enemy_is_an_assault);
    g_test_add_func("/pointing/measuring", hexes_are_measured_by_clicks_or_labels);
    g_test_add_func("/pointing/painting", a_stroke_is_one_edit);
    g_test_add_func("/pointing/stacks", every_counter_of_a_stack_can_be_picked);
    g_test_add_func("/pointing/picture", a_picture_is_fitted_by_hex_centres);
    g_test_add_func("/pointing/anything", any_pointing_paints_and_saves);
    return g_test_run();
}
