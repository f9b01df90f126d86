/* Each quick way to an answer, against the slow one. */
#include "core/engine/spots.h"
#include "core/geometry/gap.h"
#include "core/geometry/index.h"
#include "core/geometry/sight.h"
#include "tests/support/crowd.h"
#include "tests/support/table.h"

static BayVec random_point(GRand *rand, BayVec near, double spread)
{
    const double x = g_rand_double_range(rand, -spread, spread);
    return bay_add(near, bay_vec(x, g_rand_double_range(rand, -spread, spread)));
}

static BayBase random_base(GRand *rand)
{
    BayBase base = {(BayBaseForm)g_rand_int_range(rand, 0, 3)};
    base.width = g_rand_double_range(rand, 0.5, 3);
    base.depth = base.form == BAY_BASE_ROUND ? base.width : g_rand_double_range(rand, 0.5, 3);
    return base;
}

static BayPose random_pose(GRand *rand, BayVec near, double spread)
{
    const double facing =
        g_rand_boolean(rand) ? g_rand_double_range(rand, 0, 360) : 90 * g_rand_int_range(rand, 0, 4);
    return (BayPose){random_point(rand, near, spread), facing};
}

static BayShape random_shape(GRand *rand, BayVec near, double spread)
{
    const BayBase base = random_base(rand);
    return bay_shape_of_base(base, random_pose(rand, near, spread));
}

static void the_distance_alone_is_the_same(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int trial = 0; trial < 5000; trial++) {
        const BayShape a = random_shape(rand, bay_vec(0, 0), 3);
        const BayShape b = random_shape(rand, bay_vec(0, 0), 3);
        const BayGap gap = bay_gap(&a, &b);
        g_assert_cmpfloat(bay_gap_distance(&a, &b), ==, gap.distance);
        g_assert_cmpfloat_with_epsilon(bay_distance(gap.from, gap.to), gap.distance, 1e-5);
        g_assert_true(bay_gap_within(&a, &b, 1) == bay_within(gap.distance, 1));
    }
}

static void no_step_comes_closer(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int trial = 0; trial < 1000; trial++) {
        const BayShape start = random_shape(rand, bay_vec(0, 0), 4);
        const BayShape other = random_shape(rand, bay_vec(0, 0), 2);
        const BayVec shift = trial % 4 == 0 ? bay_vec(6, 0) : random_point(rand, bay_vec(0, 0), 8);
        BayShape moved = start;
        moved.centre = bay_along(start.centre, shift, bay_closest_approach(&start, shift, &other));
        const double least = bay_gap_distance(&moved, &other);
        for (int step = 0; step <= 50; step++) {
            moved.centre = bay_along(start.centre, shift, step / 50.0);
            g_assert_cmpfloat(bay_gap_distance(&moved, &other), >=, least - 1e-6);
        }
    }
}

static void the_index_misses_nothing(void)
{
    enum {
        BOXES = 150
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    BayBounds boxes[BOXES];
    for (int i = 0; i < BOXES; i++)
        boxes[i] = bay_bounds_around(random_point(rand, bay_vec(20, 20), 30), i % 7);
    BayIndex *index = bay_index_new((BayBounds){{0, 0}, {40, 40}}, boxes, sizeof *boxes, BOXES);
    int given = 0;
    for (int trial = 0; trial < 500; trial++) {
        const BayBounds wanted = bay_bounds_around(random_point(rand, bay_vec(20, 20), 25), trial % 4);
        int next = 0;
        for (BayIndexWalk walk = bay_index_walk(index, wanted); next <= BOXES; next++) {
            const int item = bay_index_step(&walk) ? walk.item : BOXES;
            g_assert_cmpint(item, >=, next);
            for (; next < item; next++)
                g_assert_false(bay_bounds_meet(boxes[next], wanted));
            given++;
        }
    }
    g_assert_cmpint(given, <, 500 * BOXES / 10);
    bay_index_free(index);
}

/* Near and far, with walls, posts and pieces that cut into the bases. */
static void the_sieve_agrees_with_every_tangent(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(BayBlockers) blockers = bay_blockers_new();
    const char *asked = g_getenv("BAY_TRIALS");
    const guint64 trials = asked != NULL ? 100 * g_ascii_strtoull(asked, NULL, 10) : 30000;
    guint64 seen = 0;
    guint64 found_only_quickly = 0;
    for (guint64 trial = 0; trial < trials; trial++) {
        const double apart = 3 + (double)(trial % 3) * 4;
        const BayShape a = random_shape(rand, bay_vec(0, 0), 1);
        const BayShape b = random_shape(rand, bay_vec(apart, 0), 1);
        bay_blockers_clear(blockers);
        for (int i = 0; i < 6; i++) {
            const BayVec at = random_point(rand, bay_vec(g_rand_double_range(rand, 0, apart), 0), 2);
            const BayShape piece = i == 0
                                       ? bay_shape_disc(at, 0.5)
                                       : bay_shape_strip(at, random_point(rand, at, 2.5), i == 1 ? 0.5 : 0);
            bay_blockers_add_shape(blockers, &piece, (BayBlockerTag){i, BAY_ALWAYS});
        }
        blockers->exhaustive = true;
        const bool slowly = bay_sight(blockers, &a, &b, NULL);
        blockers->exhaustive = false;
        const bool quickly = bay_sight(blockers, &a, &b, NULL);
        g_assert_true(quickly || !slowly);
        found_only_quickly += quickly != slowly;
        g_assert_true(!slowly || bay_may_see(blockers, &a, &b));
        seen += slowly;
    }
    /* The tangents can miss a sliver where a post stands on the tip of an oval. */
    g_assert_cmpuint(found_only_quickly, <=, trials / 400000);
    g_assert_cmpuint(seen, >, trials / 10);
    g_assert_cmpuint(seen, <, trials * 9 / 10);
}

/* Here most of the terrain is hidden behind the rest, and is left out of the shadow. */
static void a_crowded_shadow_agrees_with_the_verdict(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    g_autofree char *xml = crowded_table(1);
    g_auto(Table) table = table_from_xml(xml);
    table.file.scenario->teams[0].is.base = (BayBase){BAY_BASE_ROUND, 1e-4, 1e-4};
    g_autoptr(BayWorld) world = bay_world_new(table.world->rules, table.file.scenario);
    g_autoptr(BayState) state = bay_state_copy(world->start);
    int hidden = 0;
    for (int viewer = 1; viewer < 200; viewer += 17) {
        const BayShape base = bay_team_shape(world->scenario, state, viewer);
        g_autoptr(BayShadow) shadow = world->rules->shadow(world, &base);
        for (int i = 0; i < 300; i++) {
            const BayVec at = state->teams[0].pose.at =
                random_point(rand, bay_vec(i % 2 == 0 ? 24 : 48, 24), 24);
            const bool blocked = world->rules->sight(world, state, viewer, 0).kind == BAY_SIGHT_BLOCKED;
            bool agrees = bay_shadow_hides(shadow, at) == blocked;
            for (int k = 0; k < 8 && !agrees; k++)
                agrees = bay_shadow_hides(shadow, bay_along(at, bay_polar(k * G_PI_4), 0.03)) == blocked;
            if (!agrees)
                g_test_fail_printf("from team %d, the shadow and the verdict differ at %.3f, %.3f", viewer,
                                   at.x, at.y);
            hidden += blocked;
        }
    }
    g_assert_cmpint(hidden, >, 1500);
}

static double gap_to_goal(const void *goal, const BayShape *base, G_GNUC_UNUSED BayPose pose)
{
    return bay_gap_distance(base, goal);
}

static double least_gap_to_goal(const void *goal, const BayStretch *stretch)
{
    return bay_gap_distance(&stretch->swept, goal);
}

static void plan_among(BayPlanner *planner, const BaySpots *spots, const BayShape *others, int count)
{
    bay_planner_start(planner, spots->base, spots->start, spots->reach, spots->table);
    for (int i = 0; i < count; i++)
        bay_planner_add(planner, (BayObstacle){others[i], i % 2 == 0 ? BAY_SOLID : BAY_NO_STOPPING, i});
}

/* The slow way tries every spot, each with a planner that has mapped nothing yet. */
static void the_search_finds_the_cheapest_spot(void)
{
    enum {
        OTHERS = 5
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    g_autoptr(BayPlanner) planner = bay_planner_new();
    BaySpots spots = {.reach = 4, .table = {{-20, -20}, {20, 20}}, .list = bay_spot_list_new()};
    for (int trial = 0; trial < 25; trial++) {
        spots.base = random_base(rand);
        spots.start = random_pose(rand, bay_vec(0, 0), 1);
        spots.shape = bay_shape_of_base(spots.base, spots.start);
        BayShape others[OTHERS];
        for (int i = 0; i < OTHERS; i++)
            others[i] = random_shape(rand, bay_vec(3, 0), 3);
        const BayShape goal = random_shape(rand, bay_vec(6, 0), 2);
        double least = INFINITY;
        for (int spot = 0; spot < 24 * BAY_SPOT_RINGS; spot++) {
            const int ring = spot / 24 + 1;
            BayMove move = {
                {bay_along(spots.start.at, bay_polar(G_PI * spot / 12), spots.reach * ring / BAY_SPOT_RINGS),
                 spots.start.facing}};
            const BayShape base = bay_shape_of_base(spots.base, move.pose);
            plan_among(planner, &spots, others, OTHERS);
            if (bay_planner_stop_blocked(planner, move.pose) == NULL &&
                bay_planner_route(planner, move.pose.at, &move.path))
                least = fmin(least, bay_gap_distance(&base, &goal) + 0.1 * bay_path_length(&move.path));
        }
        plan_among(planner, &spots, others, OTHERS);
        bay_spots_clear(&spots);
        bay_spots_add_around(&spots, bay_vec(1, 0), spots.start.facing, BAY_SPOT_RINGS);
        BayMove best;
        g_assert_true(bay_spots_best(
            &spots, planner, &(BaySpotSearch){0, 0.1, least_gap_to_goal, gap_to_goal, NULL, &goal}, &best));
        const BayShape base = bay_shape_of_base(spots.base, best.pose);
        g_assert_cmpfloat_with_epsilon(bay_gap_distance(&base, &goal) + 0.1 * bay_path_length(&best.path),
                                       least, 1e-5);
    }
    bay_spot_list_free(spots.list);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/short-cuts/distance", the_distance_alone_is_the_same);
    g_test_add_func("/short-cuts/closest-approach", no_step_comes_closer);
    g_test_add_func("/short-cuts/index", the_index_misses_nothing);
    g_test_add_func("/short-cuts/sieve", the_sieve_agrees_with_every_tangent);
    g_test_add_func("/short-cuts/shadow", a_crowded_shadow_agrees_with_the_verdict);
    g_test_add_func("/short-cuts/spots", the_search_finds_the_cheapest_spot);
    return g_test_run();
}
