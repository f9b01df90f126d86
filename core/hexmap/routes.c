/* Shortest ways, breadth first, for orders given by pointing. */
#include "core/hexmap/board.h"

struct BayRoutes {
    GArray *steps;     /* Step, in the order found */
    GHashTable *found; /* a hex to its place in `steps` */
};

typedef struct {
    int hex;
    int before; /* its place in `steps` */
    int length;
} Step;

static void add_step(BayRoutes *routes, Step step)
{
    const int entry[] = {step.hex, (int)routes->steps->len};
    if (step.hex == BAY_NO_HEX || g_hash_table_contains(routes->found, &step.hex))
        return;
    g_hash_table_add(routes->found, g_memdup2(entry, sizeof entry));
    g_array_append_val(routes->steps, step);
}

BayRoutes *bay_routes_new(const BayBoard *board, int start, int side, int reach)
{
    BayRoutes *routes = g_new(BayRoutes, 1);
    *routes = (BayRoutes){g_array_new(FALSE, FALSE, sizeof(Step)),
                          g_hash_table_new_full(g_int_hash, g_int_equal, g_free, NULL)};
    add_step(routes, (Step){start, BAY_NONE, 0});
    for (guint i = 0; i < routes->steps->len; i++) {
        const Step here = g_array_index(routes->steps, Step, i);
        if (here.length == reach)
            continue;
        const int floor = bay_hex_floor(here.hex);
        const bool held = i > 0 && bay_enemy_holds(board, here.hex, side);
        for (int way = 0; way < 6 && !held; way++) {
            const int next = bay_hex_on_floor(bay_hex_neighbour(board->grid, here.hex, way), floor);
            if (bay_hex_within_floors(board->scenario, next) == next)
                add_step(routes, (Step){next, (int)i, here.length + 1});
        }
        if (floor > 0)
            add_step(routes, (Step){bay_hex_on_floor(here.hex, floor - 1), (int)i, here.length + 1});
        if (floor < bay_hex_top_floor(board->scenario, here.hex))
            add_step(routes, (Step){bay_hex_on_floor(here.hex, floor + 1), (int)i, here.length + 1});
    }
    return routes;
}

bool bay_routes_extend(const BayRoutes *routes, int hex, BayWay *way)
{
    const int *entry = g_hash_table_lookup(routes->found, &hex);
    const Step *step = entry != NULL ? &g_array_index(routes->steps, Step, entry[1]) : NULL;
    if (step == NULL || way->count - 1 + step->length > BAY_HEX_PATH_MAX)
        return false;
    const int last = way->count - 1;
    way->count += step->length;
    for (; step->length > 0; step = &g_array_index(routes->steps, Step, step->before))
        way->hexes[last + step->length] = step->hex;
    return true;
}

void bay_routes_free(BayRoutes *routes)
{
    g_array_unref(routes->steps);
    g_hash_table_unref(routes->found);
    g_free(routes);
}
