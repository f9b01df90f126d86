#include "core/rules/fow2/description.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define BIT(word) (UINT32_C(1) << (word))
#define VEHICLES (BIT(FOW_TANK) | BIT(FOW_TRANSPORT))
#define CHARGERS (BIT(FOW_INFANTRY) | BIT(FOW_CAVALRY) | BIT(FOW_TANK))
#define DIGGERS (BIT(FOW_INFANTRY) | BIT(FOW_GUN))
#define MOVERS (CHARGERS | BIT(FOW_TRANSPORT) | BIT(FOW_GUN))

static const BayWord kinds[] = {
    [FOW_INFANTRY] = {"infantry", N_("Infantry"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [FOW_CAVALRY] = {"cavalry", N_("Cavalry"), .symbol = BAY_SYMBOL_CAVALRY},
    [FOW_GUN] = {"gun", N_("Gun"), .symbol = BAY_SYMBOL_GUN, .rides = true},
    [FOW_TANK] = {"tank", N_("Tank"), .symbol = BAY_SYMBOL_ARMOUR, .carries = true},
    [FOW_TRANSPORT] = {"transport", N_("Transport"), .symbol = BAY_SYMBOL_TRANSPORT, .carries = true},
    [FOW_BUNKER] = {"bunker", N_("Bunker"), .symbol = BAY_SYMBOL_FORT},
    {NULL},
};

static const BayWord team_traits[] = {
    [BAY_LEADER] = {"leader", N_("leader"), .role = true},
    [FOW_MAN_PACKED] = {"man-packed", N_("man-packed"), .symbol = BAY_SYMBOL_MACHINE_GUN,
                        .kinds = BIT(FOW_GUN)},
    [FOW_INDEPENDENT] = {"independent", N_("independent"), .role = true},
    [FOW_LIGHT] = {"light", N_("light"), .kinds = BIT(FOW_GUN) | BIT(FOW_TANK)},
    [FOW_IMMOBILE] = {"immobile", N_("immobile"), .kinds = BIT(FOW_GUN) | VEHICLES},
    [FOW_TURNTABLE] = {"turntable", N_("turntable"), .kinds = BIT(FOW_GUN)},
    [FOW_COMMANDER] = {"company-commander", N_("company commander"), .role = true, .kinds = MOVERS},
    [FOW_PIONEER] = {"pioneer", N_("pioneers"), .kinds = BIT(FOW_INFANTRY)},
    [FOW_TURRET] = {"turret", N_("turret"), .kinds = BIT(FOW_BUNKER)},
    [FOW_TRACKED] = {"tracked", N_("tracked"), .symbol = BAY_SYMBOL_TRACKS, .kinds = BIT(FOW_TRANSPORT)},
    [FOW_SLOW] = {"slow", N_("slow"), .symbol = BAY_SYMBOL_TRACKS, .kinds = BIT(FOW_TANK)},
    [FOW_VERY_SLOW] = {"very-slow", N_("very slow"), .symbol = BAY_SYMBOL_TRACKS, .kinds = BIT(FOW_TANK)},
    [FOW_HALF_TRACKED] = {"half-tracked", N_("half-tracked"), .symbol = BAY_SYMBOL_HALF_TRACKS,
                          .kinds = VEHICLES},
    [FOW_JEEP] = {"jeep", N_("jeep"), .symbol = BAY_SYMBOL_WHEELS, .kinds = VEHICLES},
    [FOW_WHEELED] = {"wheeled", N_("wheeled"), .symbol = BAY_SYMBOL_WHEELS, .kinds = VEHICLES},
    [FOW_CAVALRY_WAGON] = {"cavalry-wagon", N_("cavalry wagon"), .symbol = BAY_SYMBOL_WHEELS,
                           .kinds = VEHICLES},
    [FOW_WAGON] = {"wagon", N_("wagon"), .symbol = BAY_SYMBOL_WHEELS, .kinds = VEHICLES},
    {NULL},
};

static const BayWord group_traits[] = {
    [FOW_RECCE] = {"recce", N_("recce")},
    {NULL},
};

static const BayWord weapon_traits[] = {
    [FOW_MAIN_GUN] = {"main-gun", N_("main gun")},
    [FOW_MG] = {"mg", N_("machine-gun")},
    [FOW_FLAME] = {"flame-thrower", N_("flame-thrower")},
    [FOW_AA] = {"aa", N_("anti-aircraft")},
    [FOW_HULL] = {"hull", N_("hull-mounted")},
    {NULL},
};

static const BayWord statuses[] = {
    [BAY_DESTROYED] = {"destroyed", N_("destroyed")},
    [BAY_CAPTURED] = {"captured", N_("captured")},
    [BAY_FLED] = {"fled", N_("fled")},
    [FOW_PINNED] = {"pinned", N_("pinned"), .symbol = BAY_SYMBOL_PINNED, .of_group = true},
    [FOW_BAILED] = {"bailed", N_("bailed"), .symbol = BAY_SYMBOL_BAILED, .kinds = VEHICLES},
    [FOW_BOGGED] = {"bogged", N_("bogged"), .symbol = BAY_SYMBOL_BOGGED, .kinds = VEHICLES},
    [FOW_DUG_IN] = {"dug-in", N_("dug in"), .symbol = BAY_SYMBOL_DUG_IN, .kinds = DIGGERS},
    [FOW_MOVED] = {"moved", N_("moved"), .kinds = MOVERS},
    [FOW_DOUBLED] = {"doubled", N_("moved at the double"), .kinds = MOVERS},
    [FOW_DIGGING_IN] = {"digging-in", N_("digging in"), .kinds = DIGGERS},
    [FOW_SHOT] = {"shot", N_("shot, target not noted"), .kinds = CHARGERS},
    [FOW_FULL_ROF] = {"full-rof", N_("fired at full ROF"), .kinds = CHARGERS},
    [FOW_FIRED_AT_AIRCRAFT] = {"fired-at-aircraft", N_("fired at aircraft"),
                               .kinds = CHARGERS | BIT(FOW_TRANSPORT)},
    [FOW_FIRED_AA] = {"fired-aa", N_("fired its AA gun"), .kinds = VEHICLES},
    [FOW_KILLED_BY_SHOOTING] = {"killed-by-shooting", N_("killed by this turn's shooting"),
                                .implies = BIT(BAY_DESTROYED)},
    [FOW_DISENGAGED] = {"disengaged", N_("disengaged"), .of_group = true},
    [FOW_LEADERLESS] = {"leaderless", N_("leaderless"), .of_group = true},
    {NULL},
};

static const BayLink links[] = {
    [FOW_SHOT_AT] = {"shot-at", N_("Shot at"), .enemies = true},
    [FOW_JOINED] = {"joined", N_("Joined"), .traits = BIT(FOW_INDEPENDENT)},
    {NULL},
};

static const BayWord orders[] = {
    {"assault", N_("assaults")},
    {NULL},
};

static const BayField team_fields[] = {
    [FOW_MOVE] = {"move", N_("Move"), BAY_FIELD_RANGE, .kinds = MOVERS, .help = N_("Empty: as for its kind")},
    [FOW_TANK_ASSAULT] = {"tank-assault", N_("Tank Assault"), BAY_FIELD_WHOLE, .min = 0, .max = 9,
                          .fallback = 2},
    [FOW_ARMOUR] = {"armour", N_("Armour"), BAY_FIELD_LIST, .min = 3, .max = 3, .kinds = VEHICLES,
                    .help = N_("Front/side/top")},
    [FOW_SLITS] = {"slits", N_("Firing slits"), BAY_FIELD_WHOLE, .min = 1, .max = 9, .fallback = 1,
                   .kinds = BIT(FOW_BUNKER)},
    {NULL},
};

static const BayWord skills[] = {
    [FOW_CONSCRIPT] = {"conscript", N_("Conscript")},
    [FOW_TRAINED] = {"trained", N_("Trained")},
    [FOW_VETERAN] = {"veteran", N_("Veteran")},
    {NULL},
};

static const BayWord motivations[] = {
    [FOW_RELUCTANT] = {"reluctant", N_("Reluctant")},
    [FOW_CONFIDENT] = {"confident", N_("Confident")},
    [FOW_FEARLESS] = {"fearless", N_("Fearless")},
    {NULL},
};

static const BayField group_fields[] = {
    [FOW_MOTIVATION] = {"motivation", N_("Motivation"), BAY_FIELD_WORD, .fallback = FOW_CONFIDENT,
                        .words = motivations},
    [FOW_SKILL] = {"skill", N_("Skill"), BAY_FIELD_WORD, .fallback = FOW_TRAINED, .words = skills},
    [FOW_HITS_TO_PIN] = {"hits-to-pin", N_("Hits to pin"), BAY_FIELD_WHOLE, .min = 1, .max = 99,
                         .fallback = 5},
    [FOW_EARLIER_LOSSES] = {"earlier-losses", N_("Earlier losses"), BAY_FIELD_WHOLE, .min = 0, .max = 99,
                            .help = N_("Teams lost before now that are not shown on the table")},
    {NULL},
};

static const BayField weapon_fields[] = {
    [FOW_RANGE] = {"range", N_("Range"), BAY_FIELD_RANGE, .required = true},
    [FOW_ROF] = {"rof", N_("ROF"), BAY_FIELD_WHOLE, .min = 1, .max = 20, .required = true},
    [FOW_PINNED_ROF] = {"pinned-rof", N_("ROF when pinned"), BAY_FIELD_WHOLE, .min = 0, .max = 20,
                        .fallback = 1},
    [FOW_ANTI_TANK] = {"anti-tank", N_("Anti-tank"), BAY_FIELD_WHOLE, .min = 0, .max = 30},
    [FOW_FIREPOWER] = {"firepower", N_("Firepower"), BAY_FIELD_SCORE, .min = 1, .max = 6, .fallback = 6},
    [FOW_ARC] = {"arc", N_("Field of fire"), BAY_FIELD_WHOLE, .min = 1, .max = 360},
    {NULL},
};

static const BayWord sights[] = {
    [FOW_SIGHT_OPEN] = {"open", N_("does not block")},
    [FOW_SIGHT_BLOCKS] = {"blocks", N_("blocks")},
    [FOW_SIGHT_DEPTH] = {"as-woods", N_("as woods")},
    [FOW_SIGHT_HAZE] = {"as-smoke", N_("as smoke")},
    {NULL},
};

static const BayWord covers[] = {
    [FOW_COVER_NONE] = {"none", N_("none")},
    [FOW_COVER_LOW] = {"low", N_("conceals infantry and guns")},
    [FOW_COVER_CONCEALS] = {"conceals", N_("conceals")},
    [FOW_COVER_BULLETPROOF] = {"bulletproof", N_("conceals, and is bulletproof")},
    {NULL},
};

static const BayWord goings[] = {
    [FOW_GOING_OPEN] = {"open", N_("open")},
    [FOW_GOING_DIFFICULT] = {"difficult", N_("Difficult")},
    [FOW_GOING_VERY_DIFFICULT] = {"very-difficult", N_("Very Difficult")},
    [FOW_GOING_OPENINGS] = {"by-openings", N_("through openings")},
    [FOW_GOING_IMPASSABLE] = {"impassable", N_("impassable")},
    {NULL},
};

static const BayField terrain_fields[] = {
    [FOW_SIGHT] = {"sight", N_("Sight"), BAY_FIELD_WORD, .words = sights},
    [FOW_COVER] = {"cover", N_("Cover"), BAY_FIELD_WORD, .words = covers},
    [FOW_GOING] = {"going", N_("Going"), BAY_FIELD_WORD, .words = goings},
    {NULL},
};

/* Club rulings, not checked against the rulebook; a scenario can change any of them. */
static const BayTerrainType terrain_types[] = {
    {"building", N_("the building"), BAY_LOOK_BUILDING, N_("Building"), .area = true, .has_openings = true,
     .attracts = true, .values = {FOW_SIGHT_BLOCKS, FOW_COVER_BULLETPROOF, FOW_GOING_OPENINGS}},
    {"woods", N_("the woods"), BAY_LOOK_WOODS, N_("Woods"), .area = true,
     .values = {FOW_SIGHT_DEPTH, FOW_COVER_CONCEALS, FOW_GOING_DIFFICULT}},
    {"crops", N_("the crops"), BAY_LOOK_CROPS, N_("Crops"), .area = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_LOW, FOW_GOING_OPEN}},
    {"hill", N_("the hill"), BAY_LOOK_HILL, N_("Hill"), .area = true, .raised = true,
     .values = {FOW_SIGHT_BLOCKS, FOW_COVER_CONCEALS, FOW_GOING_OPEN}},
    {"wall", N_("the wall"), BAY_LOOK_WALL, N_("Wall"), .line = true, .attracts = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_BULLETPROOF, FOW_GOING_VERY_DIFFICULT}},
    {"hedge", N_("the hedge"), BAY_LOOK_HEDGE, N_("Hedge"), .line = true, .attracts = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_CONCEALS, FOW_GOING_DIFFICULT}},
    {"road", N_("the road"), BAY_LOOK_ROAD, N_("Road"), .area = true, .line = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_NONE, FOW_GOING_OPEN}},
    {"rough", N_("the rough ground"), BAY_LOOK_ROUGH, N_("Rough ground"), .area = true, .line = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_NONE, FOW_GOING_DIFFICULT}},
    {"stream", N_("the stream"), BAY_LOOK_STREAM, N_("Stream"), .area = true, .line = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_NONE, FOW_GOING_DIFFICULT}},
    {"river", N_("the river"), BAY_LOOK_RIVER, N_("River"), .area = true, .line = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_NONE, FOW_GOING_IMPASSABLE}},
    {"smoke", N_("the smoke"), BAY_LOOK_SMOKE, N_("Smoke"), .area = true, .line = true,
     .values = {FOW_SIGHT_HAZE, FOW_COVER_CONCEALS, FOW_GOING_OPEN}},
    {"wreck", N_("the wreck"), BAY_LOOK_WRECK, N_("Wreck"), .area = true, .attracts = true,
     .values = {FOW_SIGHT_OPEN, FOW_COVER_BULLETPROOF, FOW_GOING_IMPASSABLE}},
    {NULL},
};

static const BayBand bands[] = {
    {"fight", N_("fight"), FOW_FIGHT, BAY_BAND_CLOSE},
    {"charge", N_("charge"), FOW_CHARGE, BAY_BAND_MOVE},
    {"defensive-fire", N_("defensive fire"), FOW_DEFENSIVE_FIRE, BAY_BAND_FIRE},
    {"infantry-move", N_("infantry move"), 6, BAY_BAND_EXTRA},
    {"cavalry-charge", N_("cavalry charge"), FOW_CAVALRY_CHARGE, BAY_BAND_EXTRA, BIT(FOW_CAVALRY)},
    {NULL},
};

static const BayWord close_up[] = {
    {"friends", N_("Behind friends")}, {"enemy", N_("Towards the enemy")}, {NULL}};
static const BayWord no_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};
static const BayWord break_off[] = {{"away", N_("Straight away")}, {"any", N_("Any direction")}, {NULL}};
static const BayWord covering[] = {{"stay-out", N_("Stay out")}, {"join", N_("Join in")}, {NULL}};
static const BayWord priority[] = {
    {"one-each", N_("One each first")}, {"first-class", N_("First class only")}, {NULL}};
static const BayWord tank_capture[] = {{"captured", N_("Captured")}, {"spared", N_("Spared")}, {NULL}};
static const BayWord unarmoured[] = {{"alone", N_("Alone")}, {"platoon", N_("With the platoon")}, {NULL}};
static const BayWord morale[] = {{"always", N_("Always")}, {"after-losses", N_("After new losses")}, {NULL}};

static const BayField options[] = {
    [FOW_OPTION_CLOSE_UP] = {"close-up", N_("Spare chargers close up"), BAY_FIELD_WORD, .words = close_up,
                             .help = N_("Where teams go that have no enemy of their own to contact.")},
    [FOW_OPTION_HIT_PRIORITY] = {"hit-priority", N_("Hits on transports and helpless vehicles"),
                                 BAY_FIELD_WORD, .words = priority,
                                 .help =
                                     N_("Whether they take a hit before a fighting team takes its second.")},
    [FOW_OPTION_TANK_CAPTURE] = {"tank-capture", N_("Tanks that choose to leave, ending within 4″"),
                                 BAY_FIELD_WORD, .words = tank_capture,
                                 .help = N_("The guide lets them stop past 2″, yet captures all within 4″.")},
    [FOW_OPTION_UNARMOURED] = {"unarmoured-tanks", N_("Unarmoured tanks break off"), BAY_FIELD_WORD,
                               .words = unarmoured,
                               .help = N_("In the 3rd edition, one within 4″ takes its platoon with it.")},
    [FOW_OPTION_TANKS_BUNKERS] = {"tanks-assault-bunkers", N_("Tanks may assault bunkers"), BAY_FIELD_WORD,
                                  .words = no_yes,
                                  .help = N_("The guide does not bar it; the 3rd edition does.")},
    [FOW_OPTION_WIN_SIGHT] = {"win-needs-sight", N_("Only enemies in sight prevent a win"), BAY_FIELD_WORD,
                              .words = no_yes,
                              .help = N_("The guide's check for a win does not mention sight.")},
    [FOW_OPTION_BREAK_OFF] = {"break-off-direction", N_("Breaking off"), BAY_FIELD_WORD, .words = break_off,
                              .help = N_("The guide says “directly away”; we allow 45°.")},
    [FOW_OPTION_COVERING_TEAMS] =
        {"covering-teams", N_("Covering teams in a counterattack"), BAY_FIELD_WORD, .words = covering,
         .help = N_("Teams that fired at full ROF or at aircraft, and so did not charge.")},
    [FOW_OPTION_PINNED_PENALTY] = {"pinned-penalty", N_("Pinned ROF 1 weapons take +1 to hit"),
                                   BAY_FIELD_WORD, .words = no_yes,
                                   .help = N_("No source confirms this for the 2nd edition.")},
    [FOW_OPTION_MORALE] = {"morale-test", N_("Platoons below half test morale"), BAY_FIELD_WORD,
                           .words = morale,
                           .help =
                               N_("The guide says always; the 3rd edition, only after a loss in this step.")},
    [FOW_OPTION_WOODS_SIGHT] = {"woods-sight", N_("Sight inside woods"), BAY_FIELD_RANGE, .fallback = 6,
                                .help = N_("Unconfirmed.")},
    [FOW_OPTION_SMOKE_SIGHT] = {"smoke-sight", N_("Sight through smoke"), BAY_FIELD_RANGE, .fallback = 16,
                                .help = N_("Unconfirmed.")},
    [FOW_OPTION_CREST] = {"crest-depth", N_("Concealed this far behind a crest"), BAY_FIELD_RANGE,
                          .fallback = 2, .help = N_("A club ruling.")},
    {NULL},
};

const BayGame bay_fow2_game = {
    .id = "fow2",
    .name = N_("Flames of War, 2nd edition"),
    .group_label = N_("Platoon"),
    .die = {6, 1},
    .cm_per_inch = 2.5,
    .default_base = "medium",
    .kinds = kinds,
    .team_traits = team_traits,
    .group_traits = group_traits,
    .weapon_traits = weapon_traits,
    .statuses = statuses,
    .orders = orders,
    .team_fields = team_fields,
    .group_fields = group_fields,
    .weapon_fields = weapon_fields,
    .terrain_fields = terrain_fields,
    .options = options,
    .links = links,
    .counters = (const BayCounter[]){{NULL}},
    .has_leaders = true,
    .weapon_range = FOW_RANGE,
    .speed = BAY_NONE,
    .terrain_types = terrain_types,
    .bands = bands,
};
