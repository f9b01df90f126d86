/* Gaps against GEOS, and sight on the crowded table. */
#include "core/geometry/gap.h"
#include "core/rules/fow2/fow2.h"
#include "tests/bench/bench.h"

#define GEOS_USE_ONLY_R_API
#include <geos_c.h>

#define BASES 512
#define RUNS 7

static GEOSGeometry *geos_box(GEOSContextHandle_t geos, const BayShape *box)
{
    GEOSCoordSequence *ring = GEOSCoordSeq_create_r(geos, 5, 2);
    for (int i = 0; i <= 4; i++)
        GEOSCoordSeq_setXY_r(geos, ring, (unsigned)i, bay_shape_corner(box, i % 4).x,
                             bay_shape_corner(box, i % 4).y);
    return GEOSGeom_createPolygon_r(geos, GEOSGeom_createLinearRing_r(geos, ring), NULL, 0);
}

static void time_gaps(void)
{
    GEOSContextHandle_t geos = GEOS_init_r();
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    static BayShape boxes[BASES];
    static GEOSGeometry *polygons[BASES];
    for (int i = 0; i < BASES; i++) {
        const BayPose pose = {{g_rand_double_range(rand, 0, 24), g_rand_double_range(rand, 0, 24)},
                              g_rand_double_range(rand, 0, 360)};
        boxes[i] = bay_shape_of_base((BayBase){BAY_BASE_RECTANGLE, 1.97, 1.26}, pose);
        polygons[i] = geos_box(geos, &boxes[i]);
    }
    double ours = INFINITY;
    double theirs = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double sums[2] = {0, 0};
        const double start = seconds_now();
        for (int pair = 0; pair < BASES * BASES; pair++)
            sums[0] += bay_gap_distance(&boxes[pair / BASES], &boxes[pair % BASES]);
        const double between = seconds_now();
        for (int pair = 0; pair < BASES * BASES; pair++) {
            double distance = 0;
            GEOSDistance_r(geos, polygons[pair / BASES], polygons[pair % BASES], &distance);
            sums[1] += distance;
        }
        theirs = fmin(theirs, seconds_now() - between);
        ours = fmin(ours, between - start);
        g_assert_cmpfloat_with_epsilon(sums[0], sums[1], 1e-3);
    }
    report("Gap between two rectangular bases", 1e9 * ours / (BASES * BASES), "ns");
    report("GEOSDistance", 1e9 * theirs / (BASES * BASES), "ns");
    report_at_least("Gap, against GEOSDistance", theirs / ours, 20, "times");
    for (int i = 0; i < BASES; i++)
        GEOSGeom_destroy_r(geos, polygons[i]);
    GEOS_finish_r(geos);
}

static void time_sight(void)
{
    g_autofree char *xml = crowded_table(1);
    g_auto(Table) table = table_from_xml(xml);
    const BayWorld *world = table.world;
    const int teams = world->scenario->n_teams;
    const int pairs = teams * (teams - 1) / 2;
    const FowTable view = fow_table(world, world->start);
    int seen = 0;
    double start = seconds_now();
    for (int from = 0; from < teams; from++) {
        for (int to = 0; to < from; to++)
            seen += fow_sees(&view, from, to);
    }
    report_at_most("Exact sight, mean of every pair of teams", 1e6 * (seconds_now() - start) / pairs, 20,
                   "us");
    report("Pairs that see each other", 100.0 * seen / pairs, "%");
    start = seconds_now();
    for (int from = 0; from < teams; from++) {
        for (int to = 0; to < from; to++)
            seen -= world->rules->sight(world, world->start, from, to).kind != BAY_SIGHT_BLOCKED;
    }
    g_assert_cmpint(seen, ==, 0);
    report("The same with concealment, or what blocks it", 1e6 * (seconds_now() - start) / pairs, "us");
}

int main(void)
{
    time_gaps();
    time_sight();
    return verdict();
}
