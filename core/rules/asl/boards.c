/* The terrain codes of VASL boards. */
#include "core/rules/asl/terrain.h"

#include <glib/gi18n.h>

#define AREA(code, type, ...)                                                                                \
    {                                                                                                        \
        code, code, type, BAY_CODE_AREA, __VA_ARGS__                                                         \
    }
#define HOUSE(code, type, ...)                                                                               \
    {                                                                                                        \
        code, code, ASL_##type##_BUILDING, BAY_CODE_BUILDING, __VA_ARGS__                                    \
    }
#define SIDE(code, type, ...)                                                                                \
    {                                                                                                        \
        code, code, type, BAY_CODE_HEXSIDE, __VA_ARGS__                                                      \
    }

static const BayBoardCode codes[] = {
    {0, 1, BAY_NONE},
    {8, 11, ASL_WATER, BAY_CODE_WATER, NULL, N_("water below its banks")},
    {13, 13, ASL_WATER, BAY_CODE_WATER, NULL, N_("canal")},
    {14, 14, ASL_MARSH, BAY_CODE_WATER},
    {15, 15, ASL_SHELLHOLES, BAY_CODE_SCATTERED},
    {24, 24, ASL_GRAIN, BAY_CODE_STRIPED},
    AREA(25, ASL_BRUSH),
    {26, 26, ASL_CRAG, BAY_CODE_SCATTERED},
    {27, 27, ASL_CRAG, BAY_CODE_SCATTERED, NULL, N_("debris")},
    AREA(28, ASL_GRAVEYARD),
    HOUSE(29, WOODEN, NULL, N_("lumberyard")),
    {30, 30, ASL_GULLY, BAY_CODE_DEPRESSION},
    {31, 33, ASL_GULLY, BAY_CODE_DEPRESSION, NULL, N_("stream")},
    {34, 34, ASL_WATER, BAY_CODE_WATER, NULL, N_("flooded stream")},
    HOUSE(40, STONE),
    HOUSE(41, STONE, "floors=1"),
    HOUSE(42, STONE, "floors=2"),
    HOUSE(43, STONE, "floors=3"),
    HOUSE(44, STONE, "floors=4"),
    HOUSE(45, STONE, "height=1.5", N_("factory")),
    HOUSE(46, STONE, "height=2.5", N_("factory")),
    HOUSE(47, STONE, "height=1.5", N_("factory")),
    HOUSE(48, STONE, "height=2.5", N_("factory")),
    HOUSE(49, STONE, "floors=1", N_("marketplace")),
    HOUSE(50, WOODEN),
    HOUSE(51, WOODEN, "floors=1"),
    HOUSE(52, WOODEN, "floors=2"),
    HOUSE(53, WOODEN, "floors=3"),
    HOUSE(54, WOODEN, "floors=4"),
    HOUSE(55, WOODEN, "height=1.5", N_("factory")),
    HOUSE(56, WOODEN, "height=2.5", N_("factory")),
    HOUSE(57, WOODEN, "height=1.5", N_("factory")),
    HOUSE(58, WOODEN, "height=2.5", N_("factory")),
    HOUSE(59, WOODEN, "floors=1", N_("marketplace")),
    AREA(60, ASL_WOODS),
    {61, 62, ASL_WOODS, BAY_CODE_AREA, "height=2", N_("forest or pine woods")},
    AREA(63, ASL_ORCHARD),
    AREA(64, ASL_ORCHARD, "sight=bare"),
    {65, 66, ASL_ROAD, BAY_CODE_WAY},
    {67, 67, ASL_ROAD, BAY_CODE_WAY, NULL, N_("elevated road")},
    {68, 68, ASL_SUNKEN_LANE, BAY_CODE_DEPRESSION},
    AREA(69, BAY_NONE, NULL, N_("runway")),
    AREA(70, BAY_NONE, NULL, N_("path")),
    SIDE(72, ASL_WALL),
    SIDE(73, ASL_HEDGE),
    SIDE(74, ASL_BOCAGE),
    SIDE(75, ASL_CLIFF),
    AREA(76, ASL_STONE_BUILDING, NULL, N_("rowhouse wall")),
    AREA(77, ASL_STONE_BUILDING, "height=1.5", N_("rowhouse wall")),
    AREA(78, ASL_STONE_BUILDING, "height=2.5", N_("rowhouse wall")),
    {79, 80, ASL_STONE_BUILDING, BAY_CODE_AREA, "height=3.5", N_("rowhouse wall")},
    SIDE(81, ASL_WALL, NULL, N_("roadblock")),
    {82, 87, ASL_ONE_LANE_BRIDGE, BAY_CODE_SCATTERED, NULL, N_("bridge")},
    AREA(90, ASL_STONE_RUBBLE),
    AREA(91, ASL_WOODEN_RUBBLE),
    {104, 104, ASL_GULLY, BAY_CODE_DEPRESSION, NULL, N_("wadi")},
    AREA(105, BAY_NONE, NULL, N_("hillock")),
    SIDE(116, ASL_WALL, NULL, N_("cactus hedge")),
    AREA(118, ASL_ORCHARD, NULL, N_("olive grove")),
    AREA(119, ASL_BRUSH, "inherent=yes", N_("vineyard")),
    HOUSE(125, STONE, NULL, N_("temple")),
    AREA(126, ASL_JUNGLE, "tem=1 inherent=no"),
    AREA(127, ASL_JUNGLE),
    AREA(128, ASL_BAMBOO),
    AREA(129, ASL_ORCHARD, NULL, N_("palm trees")),
    HOUSE(130, WOODEN, "sight=hinders hindrance=1", N_("huts")),
    AREA(132, ASL_KUNAI),
    AREA(133, ASL_JUNGLE, "inherent=no", N_("swamp")),
    {140, 141, ASL_OCEAN, BAY_CODE_WATER, NULL, N_("water below its banks")},
    {153, 155, BAY_NONE, BAY_CODE_AREA, NULL, N_("railway")},
    {156, 156, ASL_SUNKEN_LANE, BAY_CODE_DEPRESSION, NULL, N_("sunken railway")},
    AREA(175, ASL_WOODS, "sight=hinders hindrance=2", N_("light woods")),
    AREA(190, ASL_STONE_RUBBLE),
    AREA(194, ASL_WOODEN_RUBBLE),
    {0, BAY_NONE},
};

const BayImporter asl_importer = {"Advanced Squad Leader|\\bV?ASL\\b", codes, ASL_HILL, ASL_STAIRWELL};
