/* Geometry against closed forms, and against GEOS on seeded random shapes. */
#include "core/geometry/fan.h"
#include "core/geometry/gap.h"
#include "core/geometry/path.h"
#include "core/geometry/snap.h"
#include "tests/support/table.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

/* A curve of this many points is within 0.000002 in of the largest random base. */
#define CURVE_POINTS 2048
#define SAMPLES 24

static GEOSContextHandle_t geos;

static void geometry_free(GEOSGeometry *geometry)
{
    GEOSGeom_destroy_r(geos, geometry);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(GEOSGeometry, geometry_free)

static GEOSGeometry *geos_of(const BayVec *points, int count, bool closed)
{
    const unsigned size = (unsigned)count + (closed ? 1 : 0);
    GEOSCoordSequence *sequence = GEOSCoordSeq_create_r(geos, size, 2);
    for (unsigned i = 0; i < size; i++)
        GEOSCoordSeq_setXY_r(geos, sequence, i, points[i % (unsigned)count].x, points[i % (unsigned)count].y);
    if (closed)
        return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, sequence), NULL, 0);
    return count == 1 ? GEOSGeom_createPoint_r(geos, sequence) : GEOSGeom_createLineString_r(geos, sequence);
}

typedef struct {
    BayBase base;
    BayPose pose;
} Placed;

/* A point of the outline, for t from 0 to 1, worked out without the code under test. */
static BayVec outline_point(Placed placed, double t)
{
    BayVec local = {cos(2 * G_PI * t + G_PI_4), sin(2 * G_PI * t + G_PI_4)};
    if (placed.base.form == BAY_BASE_RECTANGLE)
        local = bay_scale(local, 1 / fmax(fabs(local.x), fabs(local.y)));
    local = bay_vec(local.x * placed.base.width / 2, local.y * placed.base.depth / 2);
    const double turn = placed.pose.facing * G_PI / 180;
    return bay_vec(placed.pose.at.x + local.x * cos(turn) - local.y * sin(turn),
                   placed.pose.at.y + local.x * sin(turn) + local.y * cos(turn));
}

static GEOSGeometry *geos_base(Placed placed)
{
    BayVec points[CURVE_POINTS];
    const int count = placed.base.form == BAY_BASE_RECTANGLE ? 4 : CURVE_POINTS;
    for (int i = 0; i < count; i++)
        points[i] = outline_point(placed, (double)i / count);
    return geos_of(points, count, true);
}

static double geos_gap(const GEOSGeometry *a, const GEOSGeometry *b)
{
    double distance = 0;
    if (GEOSIntersects_r(geos, a, b) != 1)
        g_assert_cmpint(GEOSDistanceIndexed_r(geos, a, b, &distance), ==, 1);
    return distance;
}

static double geos_gap_to_line(const GEOSGeometry *a, const BayVec *points, int count)
{
    g_autoptr(GEOSGeometry) line = geos_of(points, count, false);
    double distance = 0;
    g_assert_cmpint(GEOSDistance_r(geos, a, line, &distance), ==, 1);
    return distance;
}

static Placed random_base(GRand *rand, BayVec near, double spread)
{
    Placed placed = {.base.form = (BayBaseForm)g_rand_int_range(rand, 0, 3)};
    placed.base.width = g_rand_double_range(rand, 0.5, 3);
    placed.base.depth =
        placed.base.form == BAY_BASE_ROUND ? placed.base.width : g_rand_double_range(rand, 0.5, 3);
    placed.pose.at.x = near.x + g_rand_double_range(rand, -spread, spread);
    placed.pose.at.y = near.y + g_rand_double_range(rand, -spread, spread);
    placed.pose.facing =
        g_rand_boolean(rand) ? g_rand_double_range(rand, 0, 360) : 90 * g_rand_int_range(rand, 0, 4);
    return placed;
}

static BayShape shape_of(Placed placed)
{
    return bay_shape_of_base(placed.base, placed.pose);
}

static BayShape box(double width, double depth, double x, double y, double facing)
{
    return bay_shape_of_base((BayBase){BAY_BASE_RECTANGLE, width, depth}, (BayPose){{x, y}, facing});
}

static void gaps_match_geos(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    int touching = 0;
    for (int i = 0; i < 1500; i++) {
        const Placed a = random_base(rand, bay_vec(10, 10), 3);
        const Placed b = random_base(rand, bay_vec(10, 10), 3);
        const BayShape shapes[] = {shape_of(a), shape_of(b)};
        g_autoptr(GEOSGeometry) one = geos_base(a);
        g_autoptr(GEOSGeometry) two = geos_base(b);
        const BayGap gap = bay_gap(&shapes[0], &shapes[1]);
        g_assert_cmpfloat_with_epsilon(gap.distance, geos_gap(one, two), 1e-5);
        g_assert_cmpfloat_with_epsilon(gap.distance, bay_gap(&shapes[1], &shapes[0]).distance, 1e-7);
        g_assert_cmpfloat_with_epsilon(gap.distance, bay_distance(gap.from, gap.to), 1e-7);
        g_assert_cmpfloat(geos_gap_to_line(one, &gap.from, 1), <, 1e-5);
        g_assert_cmpfloat(geos_gap_to_line(two, &gap.to, 1), <, 1e-5);
        touching += gap.distance == 0;
    }
    g_assert_cmpint(touching, >, 100);
}

static void bands_follow_the_outline(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 30; i++) {
        const Placed placed = random_base(rand, bay_vec(10, 10), 3);
        const BayShape shape = shape_of(placed);
        g_autoptr(GEOSGeometry) base = geos_base(placed);
        BayVec points[4 * 7];
        g_assert_cmpint(bay_shape_band(&shape, 4, 6, points), ==, G_N_ELEMENTS(points));
        for (size_t k = 0; k < G_N_ELEMENTS(points); k++)
            g_assert_cmpfloat_with_epsilon(geos_gap_to_line(base, &points[k], 1), 4, 1e-5);
    }
}

static void overlap_needs_more_than_the_tolerance(void)
{
    const BayShape a = box(1, 1, 0, 0, 0);
    const BayShape flush = box(1, 1, 0.9995, 0, 0);
    const BayShape into = box(1, 1, 0.998, 0, 0);
    g_assert_false(bay_overlap(&a, &flush));
    g_assert_true(bay_overlap(&a, &into));
    g_assert_true(bay_within(4.001, 4));
    g_assert_false(bay_within(4.0011, 4));
}

static bool some_sampled_line_is_clear(Placed a, Placed b, const GEOSGeometry *blockers)
{
    for (int i = 0; i < SAMPLES * SAMPLES; i++) {
        const int row = i / SAMPLES;
        const BayVec ends[] = {outline_point(a, (double)row / SAMPLES),
                               outline_point(b, (double)(i % SAMPLES) / SAMPLES)};
        if (geos_gap_to_line(blockers, ends, 2) > BAY_TOLERANCE)
            return true;
    }
    return false;
}

/* A clear verdict must carry a line that GEOS finds clear; a blocked one must survive a search for one. */
static void sight_matches_geos(void)
{
    enum {
        PIECES = 5,
        CORNERS = 5
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(3);
    g_autoptr(BayBlockers) blockers = bay_blockers_new();
    int verdicts[2] = {0, 0};
    for (int trial = 0; trial < 500; trial++) {
        const Placed placed[] = {random_base(rand, bay_vec(5, 10), 1), random_base(rand, bay_vec(14, 10), 1)};
        BayVec corners[PIECES][CORNERS];
        GEOSGeometry *pieces[PIECES];
        bay_blockers_clear(blockers);
        for (int i = 0; i < PIECES; i++) {
            const BayVec centre = {g_rand_double_range(rand, 5, 14), g_rand_double_range(rand, 7.5, 12.5)};
            for (int k = 0; k < CORNERS; k++)
                corners[i][k] = bay_along(centre, bay_polar(trial + 2 * G_PI * k / CORNERS),
                                          g_rand_double_range(rand, 0.15, 1.2));
            pieces[i] = geos_of(corners[i], CORNERS, true);
            bay_blockers_add_outline(blockers, (BayOutline){corners[i], CORNERS, true}, 0,
                                     (BayBlockerTag){i, BAY_ALWAYS});
        }
        g_autoptr(GEOSGeometry) all =
            GEOSGeom_createCollection_r(geos, GEOS_GEOMETRYCOLLECTION, pieces, PIECES);
        const BayShape shapes[] = {shape_of(placed[0]), shape_of(placed[1])};
        BayVec line[2];
        const bool clear = bay_sight(blockers, &shapes[0], &shapes[1], line);
        g_assert_true(clear == bay_sight(blockers, &shapes[1], &shapes[0], NULL));
        verdicts[clear]++;
        if (!clear) {
            g_assert_false(some_sampled_line_is_clear(placed[0], placed[1], all));
            g_assert_cmpint(bay_sight_blocked_by(blockers, &shapes[0], &shapes[1]).count, >, 0);
            continue;
        }
        g_assert_cmpfloat(geos_gap_to_line(all, line, 2), >, BAY_TOLERANCE / 2 - 1e-6);
        for (int end = 0; end < 2; end++) {
            g_autoptr(GEOSGeometry) base = geos_base(placed[end]);
            g_assert_cmpfloat(geos_gap_to_line(base, &line[end], 1), <, 1e-5);
        }
    }
    g_assert_cmpint(verdicts[0], >, 50);
    g_assert_cmpint(verdicts[1], >, 50);
}

/* Two screens with a slit each, on a line between random points of the bases: rays would never find it. */
static void sight_finds_any_keyhole(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    g_autoptr(BayBlockers) blockers = bay_blockers_new();
    for (int trial = 0; trial < 600; trial++) {
        const Placed a = random_base(rand, bay_vec(5, 10), 1);
        const Placed b = random_base(rand, bay_vec(25, 10), 4);
        const BayVec from = outline_point(a, g_rand_double(rand));
        const BayVec to = outline_point(b, g_rand_double(rand));
        const double half_slit = trial % 2 == 0 ? 0.002 : 0.0004;
        bay_blockers_clear(blockers);
        for (int i = 0; i < 4; i++) {
            const BayVec slit = bay_lerp(from, to, i < 2 ? 0.35 : 0.65);
            const BayVec out = {0, i % 2 == 0 ? 1 : -1};
            bay_blockers_add_segment(blockers, bay_along(slit, out, half_slit), bay_along(slit, out, 30),
                                     (BayBlockerTag){i, BAY_ALWAYS});
        }
        const BayShape shapes[] = {shape_of(a), shape_of(b)};
        g_assert_true(bay_sight(blockers, &shapes[0], &shapes[1], NULL) == (2 * half_slit > BAY_TOLERANCE));
    }
}

static void hidden_share_is_an_area(void)
{
    g_autoptr(BayBlockers) blockers = bay_blockers_new();
    g_autoptr(GArray) wedges = g_array_new(FALSE, FALSE, sizeof(BayWedge));
    const BayShape target = box(2, 2, 10, 0, 0);
    BayOwners owners = {0};
    /* The ray from the origin past (5, 0.25) cuts the square at y = 0.5 in its middle: a quarter lies below.
     */
    bay_blockers_add_segment(blockers, bay_vec(5, 0.25), bay_vec(5, 9), (BayBlockerTag){7, BAY_ALWAYS});
    assert_close(bay_hidden_share(blockers, 9, bay_vec(0, 0), &target, wedges, &owners), 0.25);
    g_assert_cmpint(owners.count, ==, 1);
    g_assert_cmpint(owners.owner[0], ==, 7);
    /* A line across the square hides only what is beyond it. */
    bay_blockers_clear(blockers);
    bay_blockers_add_segment(blockers, bay_vec(10.8, -5), bay_vec(10.8, 5), (BayBlockerTag){0, BAY_ALWAYS});
    assert_close(bay_hidden_share(blockers, 9, bay_vec(0, 0), &target, wedges, &owners), 0.1);
}

static BayPlanner *planner_for(BayBase base, BayPose start, double reach)
{
    BayPlanner *planner = bay_planner_new();
    bay_planner_start(planner, base, start, reach, (BayBounds){{-50, -50}, {50, 50}});
    return planner;
}

static void path_rounds_a_disc(void)
{
    /* Centres 3 either side of a disc whose radius, with the base's, is 1.5: two tangents and a sixth of a
     * turn. */
    const double exact = 2 * sqrt(3 * 3 - 1.5 * 1.5) + 1.5 * G_PI / 3;
    for (int enough = 0; enough < 2; enough++) {
        g_autoptr(BayPlanner) planner = planner_for((BayBase){BAY_BASE_ROUND, 1, 1}, (BayPose){{-3, 0}, 0},
                                                    exact + (enough ? 0.02 : -0.02));
        bay_planner_add(planner, (BayObstacle){bay_shape_disc(bay_vec(0, 0), 1), BAY_SOLID, 0});
        BayPath path;
        g_assert_true(bay_planner_route(planner, bay_vec(3, 0), &path) == enough);
        if (enough)
            g_assert_cmpfloat_with_epsilon(bay_path_length(&path), exact + 0.005, 0.006);
    }
}

static void a_base_turns_to_pass_a_gap(void)
{
    for (int wide = 0; wide < 2; wide++) {
        const double half = wide ? 0.51 : 0.49;
        g_autoptr(BayPlanner) planner =
            planner_for((BayBase){BAY_BASE_RECTANGLE, 2, 1}, (BayPose){{0, 3}, 0}, 7);
        bay_planner_add(planner, (BayObstacle){box(20, 1, 10 + half, 0, 0), BAY_SOLID, 0});
        bay_planner_add(planner, (BayObstacle){box(20, 1, -10 - half, 0, 0), BAY_SOLID, 1});
        BayPath path;
        g_assert_true(bay_planner_route(planner, bay_vec(0, -3), &path) == wide);
    }
}

static void a_long_base_sticks_in_a_tight_bend(void)
{
    for (int round = 0; round < 2; round++) {
        const BayBase base = round ? (BayBase){BAY_BASE_ROUND, 1, 1} : (BayBase){BAY_BASE_RECTANGLE, 1, 3};
        g_autoptr(BayPlanner) planner = planner_for(base, (BayPose){{0.55, 4}, 0}, 9);
        /* A corridor 1.1 wide that turns a right angle at the origin. */
        bay_planner_add(planner, (BayObstacle){box(10, 30, -5, 0, 0), BAY_SOLID, 0});
        bay_planner_add(planner, (BayObstacle){box(30, 10, 0, -5, 0), BAY_SOLID, 1});
        bay_planner_add(planner, (BayObstacle){box(20, 20, 11.1, 11.1, 0), BAY_SOLID, 2});
        BayPath path;
        g_assert_true(bay_planner_route(planner, bay_vec(4, 0.55), &path) == round);
    }
}

static void paths_keep_clear_by_geos(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    int bent = 0;
    for (int trial = 0; trial < 150; trial++) {
        const Placed mover = random_base(rand, bay_vec(-7, 0), 1);
        const BayVec goal = {7, g_rand_double_range(rand, -2, 2)};
        g_autoptr(BayPlanner) planner = planner_for(mover.base, mover.pose, 20);
        Placed obstacles[3];
        for (int i = 0; i < 3; i++) {
            obstacles[i] = random_base(rand, bay_vec(0, 0), 1.8);
            bay_planner_add(planner, (BayObstacle){shape_of(obstacles[i]), BAY_SOLID, i});
        }
        BayPath path;
        g_assert_true(bay_planner_route(planner, goal, &path));
        bent += path.count > 2;
        for (int i = 0; i < 3; i++) {
            g_autoptr(GEOSGeometry) obstacle = geos_base(obstacles[i]);
            g_assert_cmpfloat(geos_gap_to_line(obstacle, path.points, path.count), >=,
                              fmin(mover.base.width, mover.base.depth) / 2 - BAY_TOLERANCE - 1e-5);
        }
    }
    g_assert_cmpint(bent, >, 100);
}

static void snapping_is_flush(void)
{
    const BayBase base = {BAY_BASE_RECTANGLE, 2, 1};
    const BaySnapTarget enemy = {box(2, 1, 10, 10, 180), true, true};
    BayPose pose = {{10.3, 11.3}, 10};
    g_assert_true(bay_snap(base, &pose, &enemy, 1, 0.3));
    assert_close(pose.at.x, 10.3);
    assert_close(pose.at.y, 11);
    assert_close(bay_facing_turn(pose.facing, 0), 0);

    pose = (BayPose){{10.3, 11.3}, 10};
    g_assert_true(bay_snap(base, &pose, &enemy, 1, 0));
    g_assert_true(bay_pose_same(pose, (BayPose){{10.3, 11.3}, 10}));
}

static void snapping_never_overlaps(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(6);
    for (int trial = 0; trial < 500; trial++) {
        const BaySnapTarget target = {shape_of(random_base(rand, bay_vec(10, 10), 0.1)), true, true};
        Placed mover = random_base(rand, bay_vec(10, 10), 0.3);
        g_assert_true(bay_snap(mover.base, &mover.pose, &target, 1, 0.3));
        const BayShape shape = shape_of(mover);
        g_assert_false(bay_overlap(&shape, &target.shape));
        g_assert_true(bay_gap_within(&shape, &target.shape, 0));
    }
}

static void arcs_take_any_part_of_the_target(void)
{
    const BayPose apex = {{0, 0}, 0};
    const BayShape corner_in = box(2, 2, 6.9, -5, 0);
    const BayShape outside = box(2, 2, 7.1, -5, 0);
    const BayShape behind = box(2, 2, 0, 5, 0);
    g_assert_true(bay_in_arc(apex, 90, &corner_in));
    g_assert_false(bay_in_arc(apex, 90, &outside));
    g_assert_false(bay_in_arc(apex, 180, &behind));
    g_assert_true(bay_in_arc(apex, 360, &behind));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    geos = GEOS_init_r();
    g_test_add_func("/gap/matches-geos", gaps_match_geos);
    g_test_add_func("/gap/bands", bands_follow_the_outline);
    g_test_add_func("/gap/tolerance", overlap_needs_more_than_the_tolerance);
    g_test_add_func("/gap/arcs", arcs_take_any_part_of_the_target);
    g_test_add_func("/sight/matches-geos", sight_matches_geos);
    g_test_add_func("/sight/keyhole", sight_finds_any_keyhole);
    g_test_add_func("/sight/hidden-share", hidden_share_is_an_area);
    g_test_add_func("/path/disc", path_rounds_a_disc);
    g_test_add_func("/path/gap", a_base_turns_to_pass_a_gap);
    g_test_add_func("/path/bend", a_long_base_sticks_in_a_tight_bend);
    g_test_add_func("/path/matches-geos", paths_keep_clear_by_geos);
    g_test_add_func("/snap/flush", snapping_is_flush);
    g_test_add_func("/snap/no-overlap", snapping_never_overlaps);
    const int status = g_test_run();
    GEOS_finish_r(geos);
    return status;
}
