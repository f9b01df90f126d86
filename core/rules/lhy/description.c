#include "core/rules/lhy/description.h"

#include "core/hexmap/sight.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define BIT(word) (UINT32_C(1) << (word))
#define VEHICLES (BIT(LHY_AFV) | BIT(LHY_VEHICLE))
#define FOOT (BIT(LHY_AFV) - 1)

static const BayWord kinds[] = {
    [LHY_SQUAD] = {"squad", N_("Squad"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [LHY_SECTION] = {"section", N_("Section"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [LHY_MG] = {"mg", N_("MG section"), .symbol = BAY_SYMBOL_MACHINE_GUN, .rides = true},
    [LHY_LEADER] = {"leader", N_("Leader"), .symbol = BAY_SYMBOL_OFFICER, .rides = true},
    [LHY_LATW] = {"latw", N_("Light anti-tank weapon"), .symbol = BAY_SYMBOL_ANTI_TANK, .rides = true},
    [LHY_FLAMETHROWER] = {"flamethrower", N_("Flamethrower"), .symbol = BAY_SYMBOL_FLAME, .rides = true},
    [LHY_GUN] = {"gun", N_("Towed gun"), .symbol = BAY_SYMBOL_GUN},
    [LHY_FORTIFICATION] = {"fortification", N_("Fortified position"), .symbol = BAY_SYMBOL_FORT},
    [LHY_AFV] = {"afv", N_("AFV"), .symbol = BAY_SYMBOL_ARMOUR, .carries = true},
    [LHY_VEHICLE] = {"vehicle", N_("Other vehicle"), .symbol = BAY_SYMBOL_TRANSPORT, .carries = true},
    {NULL},
};

static const BayWord team_traits[] = {
    [BAY_LEADER] = {"leader", N_("leader"), .role = true, .kinds = BIT(LHY_LEADER)},
    [LHY_PANZERFAUST] = {"panzerfaust", N_("Panzerfaust"), .role = true,
                         .kinds = BIT(LHY_SQUAD) | BIT(LHY_MG)},
    [LHY_OPEN_TOPPED] = {"open-topped", N_("open-topped"), .kinds = VEHICLES},
    {NULL},
};

static const BayWord statuses[] = {
    [BAY_DESTROYED] = {"destroyed", N_("destroyed")},
    [BAY_CAPTURED] = {"captured", N_("captured")},
    [BAY_FLED] = {"fled", N_("fled")},
    [LHY_DISRUPTED] = {"disrupted", N_("disrupted"), .symbol = BAY_SYMBOL_BROKEN, .kinds = FOOT},
    [LHY_REGROUPING] = {"regrouping", N_("regrouping"), .symbol = BAY_SYMBOL_PINNED},
    [LHY_MOTION] = {"motion", N_("in motion"), .symbol = BAY_SYMBOL_BOGGED, .kinds = VEHICLES},
    [LHY_SHOCKED] = {"shocked", N_("shocked"), .symbol = BAY_SYMBOL_BAILED, .kinds = VEHICLES},
    [LHY_CONCEALED] = {"concealed", N_("concealed"), .symbol = BAY_SYMBOL_DUG_IN},
    [LHY_HEROIC] = {"heroic", N_("heroic"), .symbol = BAY_SYMBOL_STAR, .kinds = FOOT},
    [LHY_PAUSING] = {"pausing", N_("assault arrow"), .symbol = BAY_SYMBOL_WATCHING, .in_play = true},
    [LHY_ENCIRCLED] = {"encircled", N_("encircled"), .symbol = BAY_SYMBOL_BAILED, .in_play = true},
    {NULL},
};

static const BayWord orders[] = {
    [LHY_ORDER_ASSAULT] = {"assault", N_("assaults")},
    [LHY_ORDER_FIRE] = {"fire", N_("fires at"), .aimed = true, .splits = true},
    [LHY_ORDER_MOVE] = {"move", N_("moves to"), .travels = true},
    {NULL},
};

static const BayWord order_traits[] = {
    [BAY_ALLOWED] = {"allowed", N_("Allowed by the referee")},
    [LHY_NEW_CYCLE] = {"new-cycle", N_("Begins a new activation cycle")},
    [LHY_ENFILADE] = {"enfilade", N_("Enfilade"), .aimed = true},
    {NULL},
};

static const BayWord no_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};
static const BayWord editions[] = {{"guide", N_("The guide's edition")}, {"3.1", N_("Version 3.1")}, {NULL}};
static const BayWord edges[] = {{"away", N_("Away from the enemy")},
                                {"top", N_("Top")},
                                {"bottom", N_("Bottom")},
                                {"left", N_("Left")},
                                {"right", N_("Right")},
                                {NULL}};
static const BayWord nationalities[] = {
    {"other", N_("Other")}, {"russian", N_("Russian")}, {"japanese", N_("Japanese")}, {NULL}};
static const BayWord closures[] = {
    {"none", N_("Nobody")}, {"vehicles", N_("Vehicles")}, {"all", N_("Everybody")}, {NULL}};

static const BayField team_fields[] = {
    [LHY_STAT_ASSAULT] = {"assault", N_("Assault"), BAY_FIELD_WHOLE, 0, 9, 0},
    [LHY_STAT_SMALL_ARMS] = {"small-arms", N_("Small arms"), BAY_FIELD_WHOLE, -4, 9, 0},
    [LHY_STAT_RANGE] = {"range", N_("Range"), BAY_FIELD_WHOLE, 0, 99, 0},
    [LHY_STAT_COHESION] = {"cohesion", N_("Cohesion"), BAY_FIELD_WHOLE, 1, 10, 6, .kinds = FOOT},
    [LHY_STAT_ANTI_TANK] = {"anti-tank", N_("Anti-tank"), BAY_FIELD_WHOLE, 0, 99, 0, .kinds = VEHICLES,
                            .unknown = true, .help = N_("It decides an assault between AFVs alone.")},
    [LHY_STAT_DISRUPTED_ASSAULT] = {"disrupted-assault", N_("Assault, disrupted"), BAY_FIELD_WHOLE, 0, 9, 0,
                                    .kinds = FOOT, .unknown = true,
                                    .help = N_("From the counter's disrupted side.")},
    [LHY_STAT_DISRUPTED_COHESION] = {"disrupted-cohesion", N_("Cohesion, disrupted"), BAY_FIELD_WHOLE, 0, 10,
                                     0, .kinds = FOOT,
                                     .help = N_("Unless given, the same as in good order.")},
    [LHY_STAT_SECTION_ASSAULT] = {"section-assault", N_("Assault, as a section"), BAY_FIELD_WHOLE, 0, 9, 1,
                                  .kinds = BIT(LHY_SQUAD)},
    {NULL},
};

static const BayField group_fields[] = {
    [LHY_GROUP_COMPANY] = {"company", N_("Company"), BAY_FIELD_WHOLE, 1, 99, 1},
    {NULL},
};

static const BayField side_fields[] = {
    [LHY_SIDE_EDGE] = {"edge", N_("Friendly edge"), BAY_FIELD_WORD, .words = edges},
    [LHY_SIDE_NATIONALITY] = {"nationality", N_("Nationality"), BAY_FIELD_WORD, .words = nationalities,
                              .help = N_("Russians and Japanese take a casualty in place of disruption.")},
    {NULL},
};

static const BayField terrain_fields[] = {
    [LHY_TERRAIN_FIRE] = {"fire", N_("Fire modifier"), BAY_FIELD_WHOLE, -9, 9, 0},
    [LHY_TERRAIN_ASSAULT] = {"assault", N_("Defender's bonus"), BAY_FIELD_WHOLE, -9, 9, 0},
    [LHY_TERRAIN_SIGHT] = {"sight", N_("Sight"), BAY_FIELD_WORD, .words = bay_hex_opacities},
    [LHY_TERRAIN_HEIGHT] = {"height", N_("Height in levels"), BAY_FIELD_WHOLE, 0, 9, 0},
    [LHY_TERRAIN_COVER] = {"cover", N_("Gives cover"), BAY_FIELD_WORD, .words = no_yes},
    [LHY_TERRAIN_URBAN] = {"urban", N_("Urban"), BAY_FIELD_WORD, .words = no_yes},
    [LHY_TERRAIN_SLOW] = {"slow", N_("Limits retreats to 3"), BAY_FIELD_WORD, .words = no_yes},
    [LHY_TERRAIN_COST] = {"cost", N_("Extra movement points"), BAY_FIELD_WHOLE, 0, 9, 0, .unknown = true},
    [LHY_TERRAIN_CLOSED] = {"closed", N_("Closed to"), BAY_FIELD_WORD, .words = closures, .unknown = true},
    {NULL},
};

static const BayTerrainType terrain_types[] = {
    [LHY_WOODS] = {"woods", N_("woods"), BAY_LOOK_WOODS, N_("Woods"), .hex = true, .area = true,
                   .values = {[LHY_TERRAIN_FIRE] = -1,
                              [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                              [LHY_TERRAIN_HEIGHT] = 1,
                              [LHY_TERRAIN_COVER] = 1}},
    [LHY_JUNGLE] = {"jungle", N_("jungle"), BAY_LOOK_WOODS, N_("Jungle"), .hex = true, .area = true,
                    .values = {[LHY_TERRAIN_FIRE] = -1,
                               [LHY_TERRAIN_SLOW] = 1,
                               [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                               [LHY_TERRAIN_HEIGHT] = 1,
                               [LHY_TERRAIN_COVER] = 1}},
    [LHY_HILL] = {"hill", N_("hill"), BAY_LOOK_HILL, N_("Hill"), .hex = true, .area = true, .raised = true,
                  .overlay = true, .values = {[LHY_TERRAIN_FIRE] = -1}},
    [LHY_HUT] = {"hut", N_("hut"), BAY_LOOK_HUT, N_("Hut"), .hex = true, .area = true,
                 .values = {[LHY_TERRAIN_FIRE] = -1,
                            [LHY_TERRAIN_ASSAULT] = 1,
                            [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                            [LHY_TERRAIN_HEIGHT] = 1,
                            [LHY_TERRAIN_COVER] = 1}},
    [LHY_WOODEN_BUILDING] = {"wooden-building", N_("wooden building"), BAY_LOOK_BUILDING,
                             N_("Wooden building"), .hex = true, .area = true,
                             .values = {[LHY_TERRAIN_FIRE] = -2,
                                        [LHY_TERRAIN_ASSAULT] = 1,
                                        [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                                        [LHY_TERRAIN_HEIGHT] = 1,
                                        [LHY_TERRAIN_COVER] = 1}},
    [LHY_STONE_BUILDING] = {"stone-building", N_("stone building"), BAY_LOOK_STONE, N_("Stone building"),
                            .hex = true, .area = true,
                            .values = {[LHY_TERRAIN_FIRE] = -3,
                                       [LHY_TERRAIN_ASSAULT] = 1,
                                       [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                                       [LHY_TERRAIN_HEIGHT] = 1,
                                       [LHY_TERRAIN_COVER] = 1}},
    [LHY_URBAN_BUILDING] = {"urban-building", N_("urban building"), BAY_LOOK_TOWN, N_("Urban building"),
                            .hex = true, .area = true,
                            .values = {[LHY_TERRAIN_FIRE] = -3,
                                       [LHY_TERRAIN_ASSAULT] = 2,
                                       [LHY_TERRAIN_URBAN] = 1,
                                       [LHY_TERRAIN_SLOW] = 1,
                                       [LHY_TERRAIN_SIGHT] = BAY_HEX_BLOCKS,
                                       [LHY_TERRAIN_HEIGHT] = 1,
                                       [LHY_TERRAIN_COVER] = 1}},
    [LHY_URBAN_ROAD] = {"urban-road", N_("urban road"), BAY_LOOK_ROAD, N_("Urban road"), .hex = true,
                        .overlay = true, .values = {[LHY_TERRAIN_ASSAULT] = 2, [LHY_TERRAIN_URBAN] = 1}},
    [LHY_IMPROVED_POSITION] =
        {"improved-position", N_("improved position"), BAY_LOOK_WORKS, N_("Improved position"), .hex = true,
         .overlay = true,
         .values = {[LHY_TERRAIN_FIRE] = -2, [LHY_TERRAIN_ASSAULT] = 1, [LHY_TERRAIN_COVER] = 1}},
    [LHY_MARSH] = {"marsh", N_("marsh"), BAY_LOOK_MARSH, N_("Marsh"), .hex = true, .area = true,
                   .values = {[LHY_TERRAIN_SLOW] = 1}},
    [LHY_RIVER] = {"river", N_("river"), BAY_LOOK_RIVER, N_("River"), .hex = true, .area = true,
                   .values = {[LHY_TERRAIN_SLOW] = 1}},
    [LHY_ROAD] = {"road", N_("road"), BAY_LOOK_ROAD, N_("Road"), .hex = true, .overlay = true, .line = true},
    [LHY_SUNKEN_ROAD] = {"sunken-road", N_("sunken road"), BAY_LOOK_ROAD, N_("Sunken road"), .hex = true,
                         .overlay = true, .values = {[LHY_TERRAIN_SLOW] = 1}},
    [LHY_SMOKE] = {"smoke", N_("smoke"), BAY_LOOK_SMOKE, N_("Smoke"), .hex = true, .overlay = true,
                   .values = {[LHY_TERRAIN_SIGHT] = BAY_HEX_HINDERS}},
    [LHY_MORTAR_IMPACT] = {"mortar-impact", N_("mortar impact"), BAY_LOOK_SHELLING, N_("Mortar impact"),
                           .hex = true, .overlay = true, .values = {[LHY_TERRAIN_SIGHT] = BAY_HEX_HINDERS}},
    [LHY_WALL] = {"wall", N_("wall"), BAY_LOOK_WALL, N_("Wall"), .hexside = true,
                  .values = {[LHY_TERRAIN_FIRE] = -1, [LHY_TERRAIN_ASSAULT] = 1, [LHY_TERRAIN_COVER] = 1}},
    [LHY_TREE_LINE] = {"tree-line", N_("tree line"), BAY_LOOK_HEDGE, N_("Tree line"), .hex = true,
                       .hexside = true, .values = {[LHY_TERRAIN_FIRE] = -1}},
    {NULL},
};

static const BayField options[] = {
    [LHY_OPTION_EDITION] =
        {"edition", N_("Edition"), BAY_FIELD_WORD, .words = editions,
         .help = N_("Version 3.1 has no combined force assault, and other modifiers against vehicles.")},
    [LHY_OPTION_NIGHT] = {"night", N_("Night"), BAY_FIELD_WORD, .words = no_yes,
                          .help = N_("No retreat is longer than 3 hexes.")},
    [LHY_OPTION_BLIND_HEXES] = {"blind-hexes", N_("Blind hexes behind a lower obstacle"), BAY_FIELD_WHOLE, 0,
                                9, 0, .unknown = true,
                                .section = N_("Not in our sources: enter them from your charts")},
    [LHY_OPTION_RANGE_1] = {"range-1", N_("Range from which fire is at -1"), BAY_FIELD_WHOLE, 0, 99, 0,
                            .unknown = true},
    [LHY_OPTION_RANGE_2] = {"range-2", N_("Range from which fire is at -2"), BAY_FIELD_WHOLE, 0, 99, 0,
                            .unknown = true},
    [LHY_OPTION_RANGE_3] = {"range-3", N_("Range from which fire is at -3"), BAY_FIELD_WHOLE, 0, 99, 0,
                            .unknown = true},
    [LHY_OPTION_DESTROY_SECTION] = {"destroy-section", N_("Destroying a vehicle: a section"), BAY_FIELD_WHOLE,
                                    -9, 9, 0, .unknown = true},
    [LHY_OPTION_DESTROY_MG] = {"destroy-mg", N_("Destroying a vehicle: an MG section"), BAY_FIELD_WHOLE, -9,
                               9, 0, .unknown = true},
    [LHY_OPTION_DESTROY_FLAMETHROWER] = {"destroy-flamethrower", N_("Destroying a vehicle: a flamethrower"),
                                         BAY_FIELD_WHOLE, -9, 9, 0, .unknown = true},
    [LHY_OPTION_DESTROY_OTHER] = {"destroy-other", N_("Destroying a vehicle: a gun or vehicle"),
                                  BAY_FIELD_WHOLE, -9, 9, 0, .unknown = true},
    [LHY_OPTION_DESTROY_SHOCKED] = {"destroy-shocked", N_("Destroying a shocked vehicle"), BAY_FIELD_WHOLE,
                                    -9, 9, 0, .unknown = true},
    [LHY_OPTION_DESTROY_OPEN] = {"destroy-open", N_("Destroying an open vehicle"), BAY_FIELD_WHOLE, -9, 9, 0,
                                 .unknown = true},
    [LHY_OPTION_FOOT_POINTS] = {"foot-points", N_("Foot, activated"), BAY_FIELD_WHOLE, 1, 20, 3,
                                .section = N_("Movement points")},
    [LHY_OPTION_FOOT_REACTING] = {"foot-reacting", N_("Foot, reacting"), BAY_FIELD_WHOLE, 1, 20, 2},
    [LHY_OPTION_VEHICLE_POINTS] = {"vehicle-points", N_("Vehicle, activated"), BAY_FIELD_WHOLE, 1, 20, 5},
    [LHY_OPTION_VEHICLE_REACTING] = {"vehicle-reacting", N_("Vehicle, reacting"), BAY_FIELD_WHOLE, 1, 20, 4},
    [LHY_OPTION_FIRE_MOST] = {"fire-most", N_("Highest marker"), BAY_FIELD_WHOLE, -9, 9, 3,
                              .section = N_("Small-arms fire")},
    [LHY_OPTION_FIRE_LEAST] = {"fire-least", N_("Lowest marker"), BAY_FIELD_WHOLE, -9, 9, -4},
    [LHY_OPTION_FIRE_SUPPRESSED] = {"fire-suppressed", N_("For every two markers on the firer"),
                                    BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_FIRE_REACTION] = {"fire-reaction", N_("Reaction at a mover within 2 hexes"), BAY_FIELD_WHOLE,
                                  -9, 9, 1},
    [LHY_OPTION_FIRE_ENFILADE] = {"fire-enfilade", N_("Enfilade"), BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_FIRE_SPLIT] = {"fire-split", N_("Split fire"), BAY_FIELD_WHOLE, -9, 9, -2},
    [LHY_OPTION_FIRE_REGROUPING] = {"fire-regrouping", N_("Firer regrouping"), BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_FIRE_CONCEALED] = {"fire-concealed", N_("Target concealed"), BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_FIRE_DISRUPTED] = {"fire-disrupted", N_("All targets disrupted"), BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_FIRE_VEHICLE] = {"fire-vehicle", N_("Target in the open with its vehicle"), BAY_FIELD_WHOLE,
                                 -9, 9, -1},
    [LHY_OPTION_FIRE_HINDRANCE] = {"fire-hindrance", N_("Each hindrance"), BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_FIRE_CROWDED] = {"fire-crowded", N_("For every two steps over 4"), BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_FIRE_FULL_RANGE] = {"fire-full-range", N_("At full range, unless bands are entered"),
                                    BAY_FIELD_WHOLE, -9, 9, -3},
    [LHY_OPTION_FIRE_FORTIFIED] = {"fire-fortified", N_("Target in a fortified position"), BAY_FIELD_WHOLE,
                                   -9, 9, -2},
    [LHY_OPTION_FIRE_LEADER] = {"fire-leader", N_("A leader of higher cohesion is there"), BAY_FIELD_WHOLE,
                                -9, 9, -1},
    [LHY_OPTION_FIRE_CASUALTY] = {"fire-casualty", N_("Total that is a casualty"), BAY_FIELD_WHOLE, 1, 20,
                                  10},
    [LHY_OPTION_ASSAULT_STEPS] = {"assault-steps", N_("Steps of foot that count"), BAY_FIELD_WHOLE, 1, 6, 4,
                                  .section = N_("Assault values")},
    [LHY_OPTION_ASSAULT_COHESION] = {"assault-cohesion", N_("Most for better cohesion"), BAY_FIELD_WHOLE, 0,
                                     9, 3},
    [LHY_OPTION_ASSAULT_ENCIRCLEMENT] = {"assault-encirclement", N_("Encirclement"), BAY_FIELD_WHOLE, -9, 9,
                                         2},
    [LHY_OPTION_ASSAULT_REGROUPING] = {"assault-regrouping", N_("Defenders regrouping"), BAY_FIELD_WHOLE, -9,
                                       9, 1},
    [LHY_OPTION_ASSAULT_LATW] = {"assault-latw", N_("LATW against works"), BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_ASSAULT_FLAMETHROWER] = {"assault-flamethrower", N_("Flamethrower against works"),
                                         BAY_FIELD_WHOLE, -9, 9, 2},
    [LHY_OPTION_ASSAULT_HEROIC] = {"assault-heroic", N_("Heroic against a fortified position"),
                                   BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_ASSAULT_COMPANIES] = {"assault-companies", N_("Different companies"), BAY_FIELD_WHOLE, -9, 9,
                                      -1},
    [LHY_OPTION_ASSAULT_UPHILL] = {"assault-uphill", N_("Attacked from below"), BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_ASSAULT_CONCEALED] = {"assault-concealed", N_("Concealed defender"), BAY_FIELD_WHOLE, -9, 9,
                                      1},
    [LHY_OPTION_ASSAULT_MOTION] = {"assault-motion", N_("Vehicle in motion"), BAY_FIELD_WHOLE, -9, 9, -1},
    [LHY_OPTION_ASSAULT_LIMIT] = {"assault-limit", N_("Largest final modifier"), BAY_FIELD_WHOLE, 0, 9, 4},
    [LHY_OPTION_TOTAL_ROUT] = {"total-rout", N_("The defender is routed from"), BAY_FIELD_WHOLE, -20, 30, 14,
                               .section = N_("Assault Resolution Table")},
    [LHY_OPTION_TOTAL_HEAVY] = {"total-heavy", N_("The defender is disrupted from"), BAY_FIELD_WHOLE, -20, 30,
                                10},
    [LHY_OPTION_TOTAL_WIN] = {"total-win", N_("The defender retreats from"), BAY_FIELD_WHOLE, -20, 30, 6},
    [LHY_OPTION_TOTAL_HOLD] = {"total-hold", N_("The attacker only retreats from"), BAY_FIELD_WHOLE, -20, 30,
                               2},
    [LHY_OPTION_TOTAL_REPEL] = {"total-repel", N_("The attacker is not routed from"), BAY_FIELD_WHOLE, -20,
                                30, -1},
    [LHY_OPTION_DESTROY_NEEDS] = {"destroy-needs", N_("Total that succeeds"), BAY_FIELD_WHOLE, 1, 20, 10,
                                  .section = N_("Vehicle destruction")},
    [LHY_OPTION_DESTROY_LIMIT] = {"destroy-limit", N_("Largest modifier"), BAY_FIELD_WHOLE, 0, 20, 8},
    [LHY_OPTION_DESTROY_SQUAD] = {"destroy-squad", N_("Any squad"), BAY_FIELD_WHOLE, -9, 9, 2},
    [LHY_OPTION_DESTROY_PANZERFAUST] = {"destroy-panzerfaust", N_("Panzerfaust, in the guide's edition"),
                                        BAY_FIELD_WHOLE, -9, 9, 2},
    [LHY_OPTION_DESTROY_PANZERFAUST_31] = {"destroy-panzerfaust-31", N_("Panzerfaust, in version 3.1"),
                                           BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_DESTROY_ELITE] = {"destroy-elite", N_("Squad of assault value 3, in version 3.1"),
                                  BAY_FIELD_WHOLE, -9, 9, 1},
    [LHY_OPTION_DESTROY_LATW] = {"destroy-latw", N_("LATW section"), BAY_FIELD_WHOLE, -9, 9, 2},
    [LHY_OPTION_DESTROY_UNSUPPORTED] = {"destroy-unsupported", N_("Unsupported, in or next to cover"),
                                        BAY_FIELD_WHOLE, -9, 9, 3},
    [LHY_OPTION_DESTROY_MOTION] = {"destroy-motion", N_("Vehicle in motion"), BAY_FIELD_WHOLE, -9, 9, -1},
    {NULL},
};

G_STATIC_ASSERT(G_N_ELEMENTS(options) <= BAY_OPTIONS_MAX);

static const BayCounter counters[] = {
    {"steps", N_("Steps"), false, LHY_STEPS, BAY_NONE},
    {"fire-markers", N_("Fire markers"), false, LHY_MARKERS, BAY_NONE},
    {"best-marker", N_("Highest fire marker"), false, LHY_BEST_MARKER, BAY_NONE, .offset = LHY_MARKER_OFFSET},
    {NULL},
};

static const BayBand bands[] = {
    {"adjacent", N_("adjacent"), 1, BAY_BAND_CLOSE},
    {"assault", N_("assault on foot"), 2, BAY_BAND_MOVE},
    {"vehicle-assault", N_("assault by an AFV"), 3, BAY_BAND_EXTRA, BIT(LHY_AFV)},
    {NULL},
};

static const BayWord no_words[] = {{NULL}};

const BayGame bay_lhy_game = {
    .id = "lhy",
    .name = N_("The Last Hundred Yards"),
    .die = {10, 1},
    .says_unit = true,
    .group_label = N_("Platoon"),
    .usual_units = BAY_HEXES,
    .default_base = "0.64x0.64",
    .kinds = kinds,
    .team_traits = team_traits,
    .group_traits = no_words,
    .weapon_traits = no_words,
    .statuses = statuses,
    .orders = orders,
    .team_fields = team_fields,
    .group_fields = group_fields,
    .weapon_fields = (const BayField[]){{NULL}},
    .terrain_fields = terrain_fields,
    .options = options,
    .side_fields = side_fields,
    .order_traits = order_traits,
    .order_advice = N_(
        "The other side fires only if you order it. A reaction is an order that follows what it reacts to."),
    .links = (const BayLink[]){{NULL}},
    .counters = counters,
    .joint_orders = true,
    .weapon_range = BAY_NONE,
    .speed = LHY_STAT_RANGE,
    .comparison = N_("Compare the Editions"),
    .compared = LHY_OPTION_EDITION,
    .terrain_types = terrain_types,
    .bands = bands,
};
