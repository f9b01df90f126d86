#include "core/rules/asl/description.h"

#include "core/rules/asl/terrain.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define BIT(word) (UINT32_C(1) << (word))
#define FOOT (BIT(ASL_KIND_DUMMY) - 1)
#define VEHICLE BIT(ASL_KIND_VEHICLE)
#define CRAFT (VEHICLE | BIT(ASL_KIND_BOAT) | BIT(ASL_KIND_LANDING_CRAFT))
#define GOING (BIT(ASL_ORDER_ASSAULT) | BIT(ASL_ORDER_MOVE) | BIT(ASL_ORDER_OVERRUN))

static const BayWord kinds[] = {
    [ASL_KIND_SQUAD] = {"squad", N_("Squad"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [ASL_KIND_HALF_SQUAD] = {"half-squad", N_("Half-squad"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [ASL_KIND_CREW] = {"crew", N_("Crew"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [ASL_KIND_LEADER] = {"leader", N_("Leader"), .symbol = BAY_SYMBOL_OFFICER, .rides = true},
    [ASL_KIND_HERO] = {"hero", N_("Hero"), .symbol = BAY_SYMBOL_OFFICER, .rides = true},
    [ASL_KIND_DUMMY] = {"dummy", N_("Dummy"), .symbol = BAY_SYMBOL_NONE},
    [ASL_KIND_GUN] = {"gun", N_("Gun"), .symbol = BAY_SYMBOL_GUN, .rides = true},
    [ASL_KIND_WEAPON] = {"weapon", N_("Dropped weapon"), .symbol = BAY_SYMBOL_MACHINE_GUN},
    [ASL_KIND_VEHICLE] = {"vehicle", N_("Vehicle"), .symbol = BAY_SYMBOL_TRANSPORT, .carries = true},
    [ASL_KIND_BOAT] = {"boat", N_("Boat"), .symbol = BAY_SYMBOL_TRANSPORT, .carries = true},
    [ASL_KIND_LANDING_CRAFT] = {"landing-craft", N_("Landing craft"), .symbol = BAY_SYMBOL_TRANSPORT,
                                .carries = true},
    [ASL_KIND_GLIDER] = {"glider", N_("Glider"), .symbol = BAY_SYMBOL_TRANSPORT, .carries = true},
    {NULL},
};

static const BayWord team_traits[] = {
    [BAY_LEADER] = {"leader", N_("leader"), .role = true, .kinds = BIT(ASL_KIND_LEADER)},
    [ASL_AFV] = {"afv", N_("AFV"), .kinds = VEHICLE, .symbol = BAY_SYMBOL_ARMOUR},
    [ASL_TRACKED] = {"tracked", N_("fully tracked"), .kinds = VEHICLE},
    [ASL_HALFTRACK] = {"halftrack", N_("halftrack"), .kinds = VEHICLE},
    [ASL_OPEN_TOPPED] = {"open-topped", N_("open-topped or partly armoured"), .kinds = VEHICLE},
    [ASL_BULLDOZER] = {"bulldozer", N_("bulldozer"), .kinds = VEHICLE},
    [ASL_AMPHIBIOUS] = {"amphibious", N_("amphibious"), .kinds = VEHICLE},
    [ASL_INEXPERIENCED] = {"inexperienced", N_("Inexperienced"), .kinds = FOOT},
    [ASL_ELITE] = {"elite", N_("elite"), .kinds = FOOT},
    [ASL_LAX] = {"lax", N_("Lax"), .kinds = FOOT},
    [ASL_STEALTHY] = {"stealthy", N_("Stealthy"), .kinds = FOOT},
    [ASL_STEADY] = {"steady", N_("does not cower"), .kinds = FOOT},
    [ASL_ASSAULT_ENGINEER] = {"assault-engineer", N_("Assault Engineer"), .kinds = FOOT},
    [ASL_TANK_HUNTER] = {"tank-hunter", N_("Tank-Hunter Hero"), .kinds = BIT(ASL_KIND_HERO)},
    [ASL_DARE_DEATH] = {"dare-death", N_("Dare-Death"), .kinds = FOOT},
    [ASL_GURKHA] = {"gurkha", N_("Gurkha"), .kinds = FOOT},
    [ASL_GUARD] = {"guard", N_("guarding prisoners"), .kinds = FOOT, .role = true},
    [ASL_PADDLED] = {"paddled", N_("paddled or beached"), .kinds = BIT(ASL_KIND_BOAT)},
    [ASL_TURNED] = {"turned", N_("may not change its covered arc"), .kinds = BIT(ASL_KIND_GUN)},
    [ASL_LOW_PRESSURE] = {"low-ground-pressure", N_("low ground pressure"), .kinds = VEHICLE},
    [ASL_HIGH_PRESSURE] = {"high-ground-pressure", N_("high ground pressure"), .kinds = VEHICLE},
    {NULL},
};

static const BayWord statuses[] = {
    [BAY_DESTROYED] = {"destroyed", N_("destroyed")},
    [BAY_CAPTURED] = {"captured", N_("captured")},
    [BAY_FLED] = {"fled", N_("fled")},
    [ASL_BROKEN] = {"broken", N_("broken"), .symbol = BAY_SYMBOL_BROKEN, .kinds = FOOT},
    [ASL_DISRUPTED] = {"disrupted", N_("disrupted"), .symbol = BAY_SYMBOL_BROKEN, .kinds = FOOT,
                       .implies = BIT(ASL_BROKEN)},
    [ASL_BERSERK] = {"berserk", N_("berserk"), .symbol = BAY_SYMBOL_BAILED, .kinds = FOOT},
    [ASL_PINNED] = {"pinned", N_("pinned"), .symbol = BAY_SYMBOL_PINNED},
    [ASL_MELEE] = {"melee", N_("in Melee"), .symbol = BAY_SYMBOL_BAILED, .kinds = FOOT},
    [ASL_CC] = {"cc", N_("CC"), .symbol = BAY_SYMBOL_BAILED, .kinds = FOOT},
    [ASL_HIDDEN] = {"hidden", N_("hidden"), .symbol = BAY_SYMBOL_DUG_IN, .implies = BIT(ASL_CONCEALED)},
    [ASL_CONCEALED] = {"concealed", N_("concealed"), .symbol = BAY_SYMBOL_DUG_IN},
    [ASL_UNARMED] = {"unarmed", N_("unarmed"), .symbol = BAY_SYMBOL_WATCHING, .kinds = FOOT},
    [ASL_REDUCED] = {"reduced", N_("half-squad"), .symbol = BAY_SYMBOL_WATCHING,
                     .kinds = BIT(ASL_KIND_SQUAD)},
    [ASL_WOUNDED] = {"wounded", N_("wounded"), .symbol = BAY_SYMBOL_BAILED,
                     .kinds = BIT(ASL_KIND_LEADER) | BIT(ASL_KIND_HERO)},
    [ASL_FANATIC] = {"fanatic", N_("fanatic"), .symbol = BAY_SYMBOL_STAR, .kinds = FOOT},
    [ASL_CX] = {"cx", N_("CX"), .symbol = BAY_SYMBOL_WATCHING, .kinds = FOOT},
    [ASL_TI] = {"ti", N_("TI"), .symbol = BAY_SYMBOL_WATCHING, .kinds = FOOT},
    [ASL_ENCIRCLED] = {"encircled", N_("encircled"), .symbol = BAY_SYMBOL_PINNED, .kinds = FOOT},
    [ASL_IMMOBILE] = {"immobile", N_("immobile"), .symbol = BAY_SYMBOL_BAILED, .kinds = VEHICLE},
    [ASL_NEWLY_IMMOBILE] = {"newly-immobile", N_("immobilised this phase"), .kinds = VEHICLE,
                            .implies = BIT(ASL_IMMOBILE)},
    [ASL_SHOCKED] = {"shocked", N_("shocked"), .symbol = BAY_SYMBOL_BROKEN, .kinds = VEHICLE},
    [ASL_STUNNED] = {"stunned", N_("stunned"), .symbol = BAY_SYMBOL_BROKEN, .kinds = VEHICLE},
    [ASL_ABANDONED] = {"abandoned", N_("abandoned"), .symbol = BAY_SYMBOL_WATCHING, .kinds = VEHICLE},
    [ASL_MOTION] = {"motion", N_("in Motion"), .symbol = BAY_SYMBOL_BOGGED, .kinds = VEHICLE},
    [ASL_NON_STOPPED] = {"non-stopped", N_("not stopped"), .symbol = BAY_SYMBOL_BOGGED, .kinds = VEHICLE},
    [ASL_CREW_EXPOSED] = {"crew-exposed", N_("crew exposed"), .symbol = BAY_SYMBOL_WATCHING,
                          .kinds = VEHICLE},
    [ASL_MALFUNCTIONED] = {"malfunctioned", N_("malfunctioned"), .symbol = BAY_SYMBOL_BAILED,
                           .kinds = BIT(ASL_KIND_GUN) | BIT(ASL_KIND_WEAPON)},
    [ASL_BURNING] = {"burning", N_("burning"), .in_play = true},
    [ASL_BUTTONED_UP] = {"buttoned-up", N_("buttoned up"), .symbol = BAY_SYMBOL_WATCHING, .kinds = VEHICLE},
    {NULL},
};

static const BayWord weapon_traits[] = {
    [ASL_IS_MAIN_GUN] = {"main-gun", N_("main armament")},
    [ASL_IS_MG] = {"mg", N_("machine gun")},
    [ASL_IS_BOW_MG] = {"bow-mg", N_("bow MG")},
    [ASL_IS_COAXIAL_MG] = {"coaxial-mg", N_("coaxial MG")},
    [ASL_IS_REAR_MG] = {"rear-mg", N_("rear MG")},
    [ASL_IS_AA_MG] = {"aa-mg", N_("AA MG")},
    [ASL_IS_FLAME_THROWER] = {"flame-thrower", N_("flame-thrower")},
    [ASL_IS_DEMOLITION_CHARGE] = {"demolition-charge", N_("demolition charge")},
    [ASL_IS_MOLOTOV] = {"molotov", N_("Molotov")},
    [ASL_IS_ATMM] = {"atmm", N_("magnetic mine")},
    [ASL_IS_CLOSE_DEFENCE] = {"close-defence", N_("close defence weapon (sN)")},
    [ASL_IS_HEAT] = {"heat", N_("fires HEAT")},
    [ASL_IS_ATR] = {"atr", N_("anti-tank rifle")},
    [ASL_IS_MORTAR] = {"mortar", N_("mortar")},
    [ASL_IS_FAST_TURRET] = {"fast-turret", N_("fast turret")},
    [ASL_IS_SLOW_TURRET] = {"slow-turret", N_("slow turret")},
    [ASL_IS_STABILISED] = {"stabilised", N_("stabilised")},
    [ASL_IS_VCA_ONLY] = {"vca-only", N_("fires only ahead")},
    [ASL_IS_NO_INTENSIVE_FIRE] = {"no-intensive-fire", N_("no Intensive Fire")},
    [ASL_IS_DEPLETABLE] = {"depletable", N_("its ammunition can run out")},
    [ASL_IS_MALFUNCTIONED] = {"malfunctioned", N_("malfunctioned")},
    {NULL},
};

static const BayWord orders[] = {
    [ASL_ORDER_ASSAULT] = {"assault", N_("enters"), .title = N_("Enter…")},
    [ASL_ORDER_FIRE] = {"fire", N_("fires at"), .aimed = true},
    [ASL_ORDER_MOVE] = {"move", N_("moves to"), .travels = true},
    [ASL_ORDER_OVERRUN] = {"overrun", N_("overruns"), .title = N_("Overrun…")},
    {NULL},
};

static const BayWord order_traits[] = {
    [BAY_ALLOWED] = {"allowed", N_("Allowed by the referee")},
    [ASL_BY_BYPASS] = {"bypass", N_("By bypass"), .kinds = GOING},
    [ASL_BY_ASSAULT_MOVE] = {"assault-move", N_("Assault Movement"), .kinds = GOING},
    [ASL_BY_WAVE] = {"wave", N_("Human Wave or Banzai"), .kinds = GOING},
    [ASL_BY_CHARGE] = {"charge", N_("Cavalry charge"), .kinds = GOING},
    [ASL_BY_REVERSE] = {"reverse", N_("In reverse"), .kinds = GOING},
    [ASL_BY_UNLOAD] = {"unload", N_("Unload at the end"), .kinds = GOING},
    [ASL_BY_BAIL_OUT] = {"bail-out", N_("Turn the turret, and throw riders off"), .kinds = GOING},
    [ASL_BY_ABANDON] = {"abandon", N_("Abandon it at the end"), .kinds = GOING},
    [ASL_BY_DISMOUNT] = {"dismount", N_("Dismount at the end"), .kinds = GOING},
    [ASL_BY_STREET_FIGHTING] = {"street-fighting", N_("Street Fighting"), .kinds = BIT(ASL_ORDER_ASSAULT)},
    [ASL_BY_HAND_TO_HAND] = {"hand-to-hand", N_("Hand-to-hand"), .kinds = BIT(ASL_ORDER_ASSAULT)},
    [ASL_BY_CAPTURE] = {"capture", N_("Try to capture"), .kinds = BIT(ASL_ORDER_ASSAULT)},
    [ASL_BY_START] = {"start", N_("Start first"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_STOP] = {"stop", N_("Stop: before firing, or at the end")},
    [ASL_BY_SMALL_ARMS] = {"small-arms", N_("Small arms and MGs only"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_MAIN_GUN] = {"main-gun", N_("Main armament only"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_FLAME_THROWER] = {"flame-thrower", N_("Flame-thrower only"),
                              .kinds = BIT(ASL_ORDER_FIRE) | BIT(ASL_ORDER_OVERRUN)},
    [ASL_BY_PLACE] = {"place", N_("Place the demolition charge"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_THROW] = {"throw", N_("Throw the demolition charge"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_DETONATE] = {"detonate", N_("Set the charge off in hand"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_MOLOTOV] = {"molotov", N_("With a Molotov"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_SNAP_SHOT] = {"snap-shot", N_("Snap Shot"), .kinds = BIT(ASL_ORDER_FIRE)},
    [ASL_BY_UNDERBELLY] = {"underbelly", N_("At the underbelly"), .kinds = BIT(ASL_ORDER_FIRE)},
    {NULL},
};

static const BayWord fire_marks[] = {{"none", N_("Not yet")},
                                     {"prep", N_("Prep Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {"first", N_("First Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {"final", N_("Final Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {"intensive", N_("Intensive Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {"no-fire", N_("No Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {"bounding", N_("Bounding Fire"), .symbol = BAY_SYMBOL_WATCHING},
                                     {NULL}};
static const BayWord positions[] = {{"ground", N_("On the ground")},
                                    {"entrenched", N_("Entrenched"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"emplaced", N_("Emplaced"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"pillbox", N_("In a pillbox"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"crest", N_("Crest status"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"wire", N_("On wire"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"panji", N_("Above Panjis"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"bank", N_("Above a Bank"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"rider", N_("Rider"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"swimming", N_("Swimming"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"wading", N_("Wading"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"water-line", N_("Water line"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {"parachute", N_("Parachute"), .symbol = BAY_SYMBOL_DUG_IN},
                                    {NULL}};
static const BayWord mounts[] = {{"foot", N_("Foot")},
                                 {"horse", N_("Horses"), .symbol = BAY_SYMBOL_BOGGED},
                                 {"bicycle", N_("Bicycles"), .symbol = BAY_SYMBOL_BOGGED},
                                 {"motorcycle", N_("Motorcycles"), .symbol = BAY_SYMBOL_BOGGED},
                                 {"sidecar", N_("Sidecars"), .symbol = BAY_SYMBOL_BOGGED},
                                 {"skis", N_("Skis"), .symbol = BAY_SYMBOL_BOGGED},
                                 {NULL}};
static const BayWord hexsides[] = {
    {"none", N_("No hexside")}, {"1", N_("Hexside 1 (top)")}, {"2", N_("Hexside 2")}, {"3", N_("Hexside 3")},
    {"4", N_("Hexside 4")},     {"5", N_("Hexside 5")},       {"6", N_("Hexside 6")}, {NULL}};
static const BayWord barrels[] = {
    {"plain", N_("Plain")}, {"short", N_("Short (*)")}, {"l", N_("L")}, {"ll", N_("LL")}, {NULL}};
static const BayWord nationalities[] = {{"other", N_("Other")},
                                        {"american", N_("American")},
                                        {"british", N_("British")},
                                        {"chinese", N_("Chinese")},
                                        {"finnish", N_("Finnish")},
                                        {"french", N_("French")},
                                        {"german", N_("German")},
                                        {"italian", N_("Italian")},
                                        {"japanese", N_("Japanese")},
                                        {"partisan", N_("Partisan")},
                                        {"romanian", N_("Romanian")},
                                        {"russian", N_("Russian")},
                                        {"allied-minor", N_("Allied Minor")},
                                        {"axis-minor", N_("Axis Minor")},
                                        {NULL}};
static const BayWord colours[] = {{"black", N_("Black")}, {"red", N_("Red")}, {NULL}};
static const BayWord phases[] = {{"by-order", N_("Left to the orders")},
                                 {"prep-fire", N_("Prep Fire")},
                                 {"movement", N_("Movement")},
                                 {"defensive-fire", N_("Defensive Fire")},
                                 {"advancing-fire", N_("Advancing Fire")},
                                 {"rout", N_("Rout")},
                                 {"advance", N_("Advance")},
                                 {"close-combat", N_("Close Combat")},
                                 {NULL}};
static const BayWord declarations[] = {
    {"together", N_("All on all")}, {"apart", N_("Unit against unit")}, {"on-one", N_("All on one")}, {NULL}};
static const BayWord nights[] = {
    {"no", N_("No")}, {"yes", N_("Yes")}, {"nvr-0", N_("Yes, and the ATTACKER's NVR is 0")}, {NULL}};
static const BayWord no_yes[] = {{"no", N_("No")}, {"yes", N_("Yes")}, {NULL}};
static const BayWord reveals[] = {
    {"phase", N_("The phase, as in the guide")}, {"move", N_("Its own move, as in rulebook 3.01")}, {NULL}};

static const BayField team_fields[] = {
    [ASL_STAT_FIREPOWER] = {"firepower", N_("Firepower"), BAY_FIELD_WHOLE, 0, 36, 0, .kinds = FOOT},
    [ASL_STAT_RANGE] = {"range", N_("Range"), BAY_FIELD_WHOLE, 0, 99, 0, .kinds = FOOT},
    [ASL_STAT_MORALE] = {"morale", N_("Morale"), BAY_FIELD_WHOLE, 1, 12, 7,
                         .help = N_("Of a vehicle, its crew's.")},
    [ASL_STAT_BROKEN_MORALE] = {"broken-morale", N_("Morale, broken"), BAY_FIELD_WHOLE, 0, 12, 0,
                                .kinds = FOOT, .help = N_("Unless given, the same as in Good Order.")},
    [ASL_STAT_LEADERSHIP] = {"leadership", N_("Leadership"), BAY_FIELD_WHOLE, -3, 3, 0,
                             .kinds = BIT(ASL_KIND_LEADER) | VEHICLE,
                             .help = N_("Of a vehicle, its armour leader's.")},
    [ASL_STAT_HALF_FIREPOWER] = {"half-firepower", N_("Firepower as a half-squad"), BAY_FIELD_WHOLE, 0, 9, 0,
                                 .kinds = BIT(ASL_KIND_SQUAD),
                                 .help = N_("Unless given, half the squad's, rounded down.")},
    [ASL_STAT_HALF_MORALE] = {"half-morale", N_("Morale as a half-squad"), BAY_FIELD_WHOLE, 0, 12, 0,
                              .kinds = BIT(ASL_KIND_SQUAD), .help = N_("Unless given, the squad's.")},
    [ASL_STAT_ARMOUR] = {"armour", N_("Armour"), BAY_FIELD_LIST, 2, 4, .kinds = VEHICLE,
                         .help = N_("Front/side, such as 8/4; then the turret's, if they differ.")},
    [ASL_STAT_MOVEMENT] = {"movement", N_("Movement"), BAY_FIELD_WHOLE, 0, 99, 0, .kinds = CRAFT | FOOT,
                           .help = N_("In MP. Personnel need it only on cycles.")},
    [ASL_STAT_SIZE] = {"size", N_("Target size"), BAY_FIELD_WHOLE, -2, 2, 0,
                       .kinds = CRAFT | BIT(ASL_KIND_GUN),
                       .help = N_("The To Hit modifier: +2 for very small.")},
    [ASL_STAT_TURRET] = {"turret", N_("Turret facing"), BAY_FIELD_WHOLE, 0, 359, 0, .kinds = VEHICLE,
                         .help = N_("In degrees clockwise from the top. Unless given, the vehicle's.")},
    [ASL_STAT_FIRED] = {"fired", N_("Has fired"), BAY_FIELD_WORD, .words = fire_marks},
    [ASL_STAT_POSITION] = {"position", N_("Position"), BAY_FIELD_WORD, .words = positions},
    [ASL_STAT_MOUNT] = {"mount", N_("Mounted on"), BAY_FIELD_WORD, .words = mounts, .kinds = FOOT},
    [ASL_STAT_BYPASS] = {"bypass", N_("Bypassing along"), BAY_FIELD_WORD, .words = hexsides},
    [ASL_STAT_SURVIVAL] = {"survival", N_("Crew Survival number"), BAY_FIELD_WHOLE, 0, 12, 0,
                           .kinds = VEHICLE,
                           .help = N_("From the wreck side. Unless given, Bayonet asks who survives.")},
    {NULL},
};

static const BayField weapon_fields[] = {
    [ASL_WEAPON_FIREPOWER] = {"firepower", N_("Firepower"), BAY_FIELD_WHOLE, 0, 36, 0,
                              .help = N_("Of a main armament, its IFE.")},
    [ASL_WEAPON_RANGE] = {"range", N_("Range"), BAY_FIELD_WHOLE, 0, 999, 0},
    [ASL_WEAPON_CALIBRE] = {"calibre", N_("Calibre, mm"), BAY_FIELD_WHOLE, 0, 420, 0},
    [ASL_WEAPON_BARREL] = {"barrel", N_("Barrel"), BAY_FIELD_WORD, .words = barrels},
    [ASL_WEAPON_TO_KILL] = {"to-kill", N_("Basic To Kill number"), BAY_FIELD_WHOLE, 0, 99, 0,
                            .help = N_("For a gun that is not on our table, and for HEAT.")},
    [ASL_WEAPON_TO_HIT] =
        {"to-hit", N_("Basic To Hit number"), BAY_FIELD_WHOLE, 0, 12, 0,
         .help = N_("For a light anti-tank weapon: from its own table, at the range of the shot.")},
    [ASL_WEAPON_BREAKDOWN] = {"breakdown", N_("Breakdown number"), BAY_FIELD_WHOLE, 2, 12, 12,
                              .help = N_("Unless given, 12; or 10 for a flame-thrower on foot.")},
    [ASL_WEAPON_USAGE] = {"usage", N_("Usage number"), BAY_FIELD_WHOLE, 0, 12, 0,
                          .help = N_("Of a close defence weapon.")},
    [ASL_WEAPON_ACQUISITION] = {"acquisition", N_("Acquisition"), BAY_FIELD_WHOLE, -2, 0, 0,
                                .help = N_("What a gun has earned against the target of its order. Of a "
                                           "coaxial MG, -1 if it last fired at that target.")},
    {NULL},
};

static const BayField side_fields[] = {
    [ASL_SIDE_NATIONALITY] = {"nationality", N_("Nationality"), BAY_FIELD_WORD, .words = nationalities},
    [ASL_SIDE_TO_HIT] = {"to-hit", N_("To Hit numbers"), BAY_FIELD_WORD, .words = colours},
    [ASL_SIDE_ELR] = {"elr", N_("ELR"), BAY_FIELD_WHOLE, 0, 5, 0, .unknown = true},
    {NULL},
};

static const BayField options[] = {
    [ASL_OPTION_PHASE] = {"phase", N_("Phase"), BAY_FIELD_WORD, .words = phases,
                          .help = N_("Left to the orders, entering is an advance, a move or an overrun is in "
                                     "the Movement Phase, and fire is Prep Fire.")},
    [ASL_OPTION_DECLARE] = {"declare", N_("The ATTACKER's usual declaration"), BAY_FIELD_WORD,
                            .words = declarations,
                            .help = N_(
                                "How the ATTACKER divides its attacks in Close Combat, unless you choose.")},
    [ASL_OPTION_NIGHT] = {"night", N_("Night"), BAY_FIELD_WORD, .words = nights},
    [ASL_OPTION_HAND_TO_HAND] = {"hand-to-hand", N_("Anybody may declare hand-to-hand"), BAY_FIELD_WORD,
                                 .words = no_yes, .help = N_("As in Deluxe ASL and Red Barricades.")},
    [ASL_OPTION_BYPASS_REVEALS] = {"bypass-reveals", N_("A vehicle in bypass reveals units at the end of"),
                                   BAY_FIELD_WORD, .words = reveals,
                                   .section = N_("Where the sources differ, or are silent")},
    [ASL_OPTION_OVER_TEN] = {"over-ten", N_("Odds just over 10-1 count as >10-1"), BAY_FIELD_WORD,
                             .words = no_yes},
    {NULL},
};

static const BayCounter counters[] = {
    {"fired", N_("Has fired"), false, ASL_MARK, ASL_STAT_FIRED, .words = fire_marks},
    {"position", N_("Position"), false, ASL_POSITION, ASL_STAT_POSITION, .words = positions},
    {"mount", N_("Mounted on"), false, ASL_MOUNT, ASL_STAT_MOUNT, .words = mounts},
    {"bypass", N_("Bypassing along"), false, ASL_BYPASS, ASL_STAT_BYPASS, .words = hexsides},
    {"turret-turns", N_("Hexspines that the turret has turned"), false, ASL_TURN, BAY_NONE},
    {NULL},
};

static const BayBand bands[] = {{"adjacent", N_("adjacent"), 1, BAY_BAND_CLOSE}, {NULL}};

const BayGame bay_asl_game = {
    .id = "asl",
    .name = N_("Advanced Squad Leader"),
    .die = {6, 1},
    .says_unit = true,
    .group_label = N_("Force"),
    .usual_units = BAY_HEXES,
    .default_base = "0.64x0.64",
    .kinds = kinds,
    .team_traits = team_traits,
    .group_traits = (const BayWord[]){{NULL}},
    .weapon_traits = weapon_traits,
    .statuses = statuses,
    .orders = orders,
    .team_fields = team_fields,
    .group_fields = (const BayField[]){{NULL}},
    .weapon_fields = weapon_fields,
    .terrain_fields = asl_terrain_fields,
    .options = options,
    .side_fields = side_fields,
    .order_traits = order_traits,
    .order_advice = N_("Infantry goes in from next door: order a move up to the enemy, and then Enter. The "
                       "defenders shoot only if you order it, at any hex of the move."),
    .links = (const BayLink[]){{NULL}},
    .counters = counters,
    .joint_orders = true,
    .has_floors = true,
    .coloured_die = true,
    .shares_hexes = true,
    .weapon_range = BAY_NONE,
    .speed = ASL_STAT_RANGE,
    .comparison = N_("Compare the Declarations"),
    .compared = ASL_OPTION_DECLARE,
    .terrain_types = asl_terrain_types,
    .bands = bands,
};
