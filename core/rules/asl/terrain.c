#include "core/rules/asl/terrain.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

static const BayWord no_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};

const BayField asl_terrain_fields[] = {
    [ASL_TERRAIN_TEM] = {"tem", N_("TEM"), BAY_FIELD_WHOLE, -9, 9, 0},
    [ASL_TERRAIN_FIREPOWER] = {"firepower", N_("Firepower"), BAY_FIELD_WHOLE, 0, 36, 0},
    [ASL_TERRAIN_FLOORS] = {"floors", N_("Upper floors"), BAY_FIELD_WHOLE, 0, 9, 0},
    [ASL_TERRAIN_BREACHED] = {"breached", N_("Breached"), BAY_FIELD_WORD, .words = no_yes},
    {NULL},
};

const BayTerrainType asl_terrain_types[] = {
    [ASL_WOODS] = {"woods", N_("woods"), BAY_LOOK_WOODS, N_("Woods"), .hex = true, .area = true,
                   .values = {1}},
    [ASL_ORCHARD] = {"orchard", N_("orchard"), BAY_LOOK_ORCHARD, N_("Orchard"), .hex = true, .area = true,
                     .values = {0}},
    [ASL_GRAIN] = {"grain", N_("grain"), BAY_LOOK_CROPS, N_("Grain"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_BRUSH] = {"brush", N_("brush"), BAY_LOOK_SCRUB, N_("Brush"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_MARSH] = {"marsh", N_("marsh"), BAY_LOOK_MARSH, N_("Marsh"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_CRAG] = {"crag", N_("crag"), BAY_LOOK_ROUGH, N_("Crag"), .hex = true, .area = true, .values = {1}},
    [ASL_GRAVEYARD] = {"graveyard", N_("graveyard"), BAY_LOOK_ROUGH, N_("Graveyard"), .hex = true,
                       .area = true, .values = {1}},
    [ASL_SHELLHOLES] = {"shellholes", N_("shellholes"), BAY_LOOK_ROUGH, N_("Shellholes"), .hex = true,
                        .overlay = true, .values = {1}},
    [ASL_WOODEN_BUILDING] = {"wooden-building", N_("wooden building"), BAY_LOOK_BUILDING,
                             N_("Wooden building"), .hex = true, .area = true, .values = {2}},
    [ASL_STONE_BUILDING] = {"stone-building", N_("stone building"), BAY_LOOK_STONE, N_("Stone building"),
                            .hex = true, .area = true, .values = {3}},
    [ASL_WOODEN_RUBBLE] = {"wooden-rubble", N_("wooden rubble"), BAY_LOOK_RUINS, N_("Wooden rubble"),
                           .hex = true, .area = true, .values = {2}},
    [ASL_STONE_RUBBLE] = {"stone-rubble", N_("stone rubble"), BAY_LOOK_RUINS, N_("Stone rubble"), .hex = true,
                          .area = true, .values = {3}},
    [ASL_JUNGLE] = {"jungle", N_("jungle"), BAY_LOOK_WOODS, N_("Jungle"), .hex = true, .area = true,
                    .values = {0}},
    [ASL_KUNAI] = {"kunai", N_("kunai"), BAY_LOOK_CROPS, N_("Kunai"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_BAMBOO] = {"bamboo", N_("bamboo"), BAY_LOOK_WOODS, N_("Bamboo"), .hex = true, .area = true,
                    .values = {0}},
    [ASL_WATER] = {"water", N_("water"), BAY_LOOK_RIVER, N_("Water"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_OCEAN] = {"ocean", N_("ocean"), BAY_LOOK_RIVER, N_("Ocean"), .hex = true, .area = true,
                   .values = {0}},
    [ASL_HILL] = {"hill", N_("hill"), BAY_LOOK_HILL, N_("Hill"), .hex = true, .area = true, .raised = true,
                  .overlay = true, .values = {0}},
    [ASL_ROAD] = {"road", N_("road"), BAY_LOOK_ROAD, N_("Road"), .hex = true, .overlay = true, .values = {0}},
    [ASL_NARROW_STREET] = {"narrow-street", N_("narrow street"), BAY_LOOK_ROAD, N_("Narrow street"),
                           .hex = true, .overlay = true, .values = {0}},
    [ASL_SUNKEN_LANE] = {"sunken-lane", N_("sunken lane"), BAY_LOOK_ROAD, N_("Sunken lane"), .hex = true,
                         .overlay = true, .values = {0}},
    [ASL_ONE_LANE_BRIDGE] = {"one-lane-bridge", N_("one lane bridge"), BAY_LOOK_ROAD, N_("One lane bridge"),
                             .hex = true, .overlay = true, .values = {0}},
    [ASL_FORTIFIED] = {"fortified", N_("fortified"), BAY_LOOK_WORKS, N_("Fortified"), .hex = true,
                       .overlay = true, .values = {1}},
    [ASL_WIRE] = {"wire", N_("wire"), BAY_LOOK_WORKS, N_("Wire"), .hex = true, .overlay = true,
                  .values = {0}},
    [ASL_PANJI] = {"panji", N_("panji"), BAY_LOOK_WORKS, N_("Panji"), .hex = true, .overlay = true,
                   .values = {0}},
    [ASL_MINEFIELD] = {"minefield", N_("minefield"), BAY_LOOK_SHELLING, N_("Minefield"), .hex = true,
                       .overlay = true, .values = {0}},
    [ASL_RESIDUAL_FIRE] = {"residual-fire", N_("residual fire"), BAY_LOOK_SHELLING, N_("Residual fire"),
                           .hex = true, .overlay = true, .values = {0}},
    [ASL_WRECK] = {"wreck", N_("wreck"), BAY_LOOK_WRECK, N_("Wreck"), .hex = true, .overlay = true,
                   .values = {0}},
    [ASL_SMOKE] = {"smoke", N_("smoke"), BAY_LOOK_SMOKE, N_("Smoke"), .hex = true, .overlay = true,
                   .values = {0}},
    [ASL_DISPERSED_SMOKE] = {"dispersed-smoke", N_("dispersed smoke"), BAY_LOOK_SMOKE, N_("Dispersed smoke"),
                             .hex = true, .overlay = true, .values = {0}},
    [ASL_WALL] = {"wall", N_("wall"), BAY_LOOK_WALL, N_("Wall"), .hexside = true, .values = {2}},
    [ASL_HEDGE] = {"hedge", N_("hedge"), BAY_LOOK_HEDGE, N_("Hedge"), .hexside = true, .values = {1}},
    [ASL_BOCAGE] = {"bocage", N_("bocage"), BAY_LOOK_HEDGE, N_("Bocage"), .hexside = true, .values = {2}},
    {NULL},
};

int asl_piece(const BayScenario *scenario, int location, int type)
{
    return bay_hex_piece(scenario, location, BAY_NONE, type);
}

bool asl_in_building(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_WOODEN_BUILDING) ||
           asl_lies_in(scenario, location, ASL_STONE_BUILDING);
}

bool asl_in_rubble(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_WOODEN_RUBBLE) ||
           asl_lies_in(scenario, location, ASL_STONE_RUBBLE);
}

bool asl_is_open_ground(const BayScenario *scenario, int location)
{
    bool open = true;
    for (int type = 0; type < ASL_HILL; type++)
        open &= type == ASL_SHELLHOLES || !asl_lies_in(scenario, location, type);
    return open;
}

bool asl_location_exists(const BayScenario *scenario, int location)
{
    return bay_hex_floor(location) == 0 || asl_in_building(scenario, location);
}

int asl_level(const BayScenario *scenario, int location)
{
    return bay_hex_level(scenario, location) + bay_hex_floor(location);
}

BayModifier asl_terrain_cover(const BayScenario *scenario, int location)
{
    BayModifier cover = {0};
    BAY_FEATURE_FOREACH (feature, scenario, location) {
        const int tem = (int)scenario->terrain[feature->piece].values[ASL_TERRAIN_TEM].number;
        if (feature->side == BAY_NONE && tem > cover.value)
            cover = (BayModifier){tem, asl_terrain_types[scenario->terrain[feature->piece].type].label};
    }
    return cover;
}

BayModifier asl_hexside_cover(G_GNUC_UNUSED const BayScenario *scenario, G_GNUC_UNUSED int from,
                              G_GNUC_UNUSED int location)
{
    return (BayModifier){0};
}

int asl_smoke_in(const BayScenario *scenario, int location)
{
    return asl_lies_in(scenario, location, ASL_SMOKE)
               ? 3
               : 2 * asl_lies_in(scenario, location, ASL_DISPERSED_SMOKE);
}

AslCost asl_step_cost(const BayScenario *scenario, int from, int to, G_GNUC_UNUSED AslGait gait,
                      G_GNUC_UNUSED int allotment, G_GNUC_UNUSED bool bypass)
{
    return (AslCost){asl_is_open_ground(scenario, to) ? 2 : 4,
                     bay_hex_range(&scenario->map.grid, from, to) > 1};
}

bool asl_can_be_bypassed(const BayScenario *scenario, int location)
{
    return asl_in_building(scenario, location) || asl_lies_in(scenario, location, ASL_WOODS);
}
