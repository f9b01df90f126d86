#include "core/rules/epic/description.h"

#include <glib/gi18n.h>

/* In a list that is out of order, the end marker would overwrite an entry. */
#pragma GCC diagnostic error "-Woverride-init"

#define BIT(word) (UINT32_C(1) << (word))
#define ENGINES BIT(EPIC_WAR_ENGINE)
#define VEHICLES (BIT(EPIC_LIGHT_VEHICLE) | BIT(EPIC_ARMOURED_VEHICLE) | ENGINES)
/* The rulebook halves its centimetres to get inches. */
#define CM(length) ((length) / 2.0)

static const BayWord kinds[] = {
    [EPIC_INFANTRY] = {"infantry", N_("Infantry"), .symbol = BAY_SYMBOL_INFANTRY, .rides = true},
    [EPIC_LIGHT_VEHICLE] = {"light-vehicle", N_("Light vehicle"), .symbol = BAY_SYMBOL_TRANSPORT,
                            .carries = true, .rides = true},
    [EPIC_ARMOURED_VEHICLE] = {"armoured-vehicle", N_("Armoured vehicle"), .symbol = BAY_SYMBOL_ARMOUR,
                               .carries = true},
    [EPIC_WAR_ENGINE] = {"war-engine", N_("War engine"), .symbol = BAY_SYMBOL_ARMOUR, .carries = true},
    {NULL},
};

static const BayWord team_traits[] = {
    [BAY_LEADER] = {"leader", N_("leader"), .role = true},
    [EPIC_INSPIRING] = {"inspiring", N_("inspiring"), .symbol = BAY_SYMBOL_STAR, .role = true},
    [EPIC_FEARLESS] = {"fearless", N_("fearless"), .role = true},
    [EPIC_SCOUT] = {"scout", N_("scout")},
    [EPIC_COMMANDER] = {"commander", N_("commander"), .role = true},
    [EPIC_REINFORCED] = {"reinforced-armour", N_("reinforced armour")},
    [EPIC_INVULNERABLE] = {"invulnerable", N_("invulnerable save"), .role = true},
    [EPIC_STRIKES_FIRST] = {"first-strike", N_("first strike")},
    [EPIC_INFILTRATOR] = {"infiltrator", N_("infiltrator")},
    [EPIC_SKIMMER] = {"skimmer", N_("skimmer")},
    [EPIC_JUMP_PACKS] = {"jump-packs", N_("jump packs")},
    [EPIC_MOUNTED] = {"mounted", N_("mounted"), .symbol = BAY_SYMBOL_CAVALRY, .kinds = BIT(EPIC_INFANTRY)},
    [EPIC_WALKER] = {"walker", N_("walker"), .symbol = BAY_SYMBOL_WALKER, .kinds = VEHICLES},
    [EPIC_EXPENDABLE] = {"expendable", N_("expendable")},
    [EPIC_FODDER] = {"fodder", N_("fodder")},
    {NULL},
};

static const BayWord group_traits[] = {
    [EPIC_KNOW_NO_FEAR] = {"know-no-fear", N_("know no fear")},
    [EPIC_HIT_AND_RUN] = {"hit-and-run", N_("hit and run")},
    {NULL},
};

static const BayWord weapon_traits[] = {
    [EPIC_MACRO_WEAPON] = {"macro-weapon", N_("macro-weapon")},
    [EPIC_TITAN_KILLER] = {"titan-killer", N_("titan killer")},
    [EPIC_FIRST_STRIKE] = {"first-strike", N_("first strike")},
    [EPIC_SNIPER] = {"sniper", N_("sniper")},
    {NULL},
};

static const BayWord statuses[] = {
    [BAY_DESTROYED] = {"destroyed", N_("destroyed")},
    [BAY_CAPTURED] = {"captured", N_("captured")},
    [BAY_FLED] = {"fled", N_("fled")},
    [EPIC_BROKEN] = {"broken", N_("broken"), .symbol = BAY_SYMBOL_BROKEN, .of_group = true},
    [EPIC_MARCHED] = {"marched", N_("marched"), .of_group = true},
    [EPIC_OVERWATCH] = {"overwatch", N_("on overwatch"), .symbol = BAY_SYMBOL_WATCHING, .of_group = true},
    [EPIC_RETAINING] = {"retaining", N_("retaining the initiative"), .of_group = true},
    {NULL},
};

static const BayWord orders[] = {
    {"assault", N_("engages")},
    {NULL},
};

static const BayWord criticals[] = {
    [EPIC_CRITICAL_NOTHING] = {"nothing", N_("Nothing more")},
    [EPIC_CRITICAL_EXTRA] = {"extra-damage", N_("One more point")},
    [EPIC_CRITICAL_DESTROYS] = {"destroyed", N_("Destroyed")},
    [EPIC_CRITICAL_ASK] = {"ask", N_("Ask each time")},
    {NULL},
};

static const BayField team_fields[] = {
    [EPIC_SPEED] = {"speed", N_("Speed"), BAY_FIELD_RANGE, .fallback = CM(15)},
    [EPIC_ARMOUR] = {"armour", N_("Armour"), BAY_FIELD_SCORE, .min = 2, .max = 6},
    [EPIC_CC] = {"cc", N_("Close combat"), BAY_FIELD_SCORE, .min = 2, .max = 6},
    [EPIC_FF] = {"ff", N_("Firefight"), BAY_FIELD_SCORE, .min = 2, .max = 6},
    [EPIC_CAPACITY] = {"damage-capacity", N_("Damage capacity"), BAY_FIELD_WHOLE, .min = 1,
                       .max = EPIC_CAPACITY_MAX, .fallback = 1, .kinds = ENGINES},
    [EPIC_DAMAGE] = {"damage", N_("Damage taken"), BAY_FIELD_WHOLE, .min = 0, .max = EPIC_CAPACITY_MAX - 1,
                     .kinds = ENGINES},
    [EPIC_SHIELDS] = {"void-shields", N_("Void shields"), BAY_FIELD_WHOLE, .min = 0, .max = 20,
                      .kinds = ENGINES},
    [EPIC_CRITICAL] = {"critical", N_("Critical hit"), BAY_FIELD_WORD, .fallback = EPIC_CRITICAL_ASK,
                       .words = criticals, .kinds = ENGINES, .help = N_("As its datasheet says")},
    {NULL},
};

static const BayField group_fields[] = {
    [EPIC_INITIATIVE] = {"initiative", N_("Initiative"), BAY_FIELD_SCORE, .min = 1, .max = 6,
                         .help = N_("Empty: it has passed its action test")},
    [EPIC_MARKERS] = {"blast-markers", N_("Blast markers"), BAY_FIELD_WHOLE, .min = 0, .max = 999},
    {NULL},
};

static const BayWord ranges[] = {
    [EPIC_IN_CONTACT] = {"cc", N_("Close combat")},
    [EPIC_AT_RANGE] = {"ff", N_("Firefight")},
    {NULL},
};

static const BayWord amounts[] = {
    {"0", "0"},
    {"1", "1"},
    {"2", "2"},
    {"3", "3"},
    {"4", "4"},
    {"5", "5"},
    {"6", "6"},
    [EPIC_D3] = {"d3", N_("D3")},
    [EPIC_D3_PLUS_1] = {"d3+1", N_("D3+1")},
    [EPIC_D6] = {"d6", N_("D6")},
    {NULL},
};

static const BayField weapon_fields[] = {
    [EPIC_USED_IN] = {"used-in", N_("Used in"), BAY_FIELD_WORD, .words = ranges},
    [EPIC_EXTRA_ATTACKS] = {"extra-attacks", N_("Extra attacks"), BAY_FIELD_WORD, .words = amounts,
                            .help = N_("With none, its abilities go to the unit's own attack")},
    [EPIC_WEAPON_DAMAGE] = {"damage", N_("Titan killer damage"), BAY_FIELD_WORD, .fallback = 1,
                            .words = amounts},
    {NULL},
};

static const BayWord sights[] = {
    [EPIC_SIGHT_OPEN] = {"open", N_("does not block")},
    [EPIC_SIGHT_BLOCKS] = {"blocks", N_("blocks")},
    [EPIC_SIGHT_INTO] = {"into", N_("into, but not through")},
    {NULL},
};

static const BayWord goings[] = {
    [EPIC_OPEN] = {"open", N_("open")},
    [EPIC_DANGEROUS] = {"dangerous", N_("dangerous")},
    [EPIC_IMPASSABLE] = {"impassable", N_("impassable")},
    {NULL},
};

static const BayField terrain_fields[] = {
    [EPIC_SIGHT] = {"sight", N_("Sight"), BAY_FIELD_WORD, .words = sights},
    [EPIC_COVER] = {"cover", N_("Cover save"), BAY_FIELD_SCORE, .min = 2, .max = 6},
    [EPIC_GOING_ON_FOOT] = {"infantry", N_("For infantry"), BAY_FIELD_WORD, .words = goings},
    [EPIC_GOING_VEHICLES] = {"vehicles", N_("For vehicles"), BAY_FIELD_WORD, .words = goings},
    [EPIC_GOING_WAR_ENGINES] = {"war-engines", N_("For war engines"), BAY_FIELD_WORD, .words = goings},
    {NULL},
};

static const BayTerrainType terrain_types[] = {
    {"building", N_("the building"), BAY_LOOK_BUILDING, N_("Building"), .area = true,
     .values = {EPIC_SIGHT_INTO, 4, EPIC_OPEN, EPIC_IMPASSABLE, EPIC_IMPASSABLE}},
    {"ruins", N_("the ruins"), BAY_LOOK_RUINS, N_("Ruins"), .area = true,
     .values = {EPIC_SIGHT_INTO, 4, EPIC_OPEN, EPIC_DANGEROUS, EPIC_DANGEROUS}},
    {"fortification", N_("the fortification"), BAY_LOOK_WORKS, N_("Fortification"), .area = true,
     .values = {EPIC_SIGHT_INTO, 3, EPIC_OPEN, EPIC_IMPASSABLE, EPIC_IMPASSABLE}},
    {"woods", N_("the woods"), BAY_LOOK_WOODS, N_("Woods"), .area = true,
     .values = {EPIC_SIGHT_INTO, 5, EPIC_OPEN, EPIC_DANGEROUS, EPIC_DANGEROUS}},
    {"jungle", N_("the jungle"), BAY_LOOK_WOODS, N_("Jungle"), .area = true,
     .values = {EPIC_SIGHT_INTO, 4, EPIC_OPEN, EPIC_IMPASSABLE, EPIC_DANGEROUS}},
    {"scrub", N_("the scrub"), BAY_LOOK_SCRUB, N_("Scrub"), .area = true,
     .values = {EPIC_SIGHT_OPEN, 6, EPIC_OPEN, EPIC_OPEN, EPIC_OPEN}},
    {"marsh", N_("the marsh"), BAY_LOOK_MARSH, N_("Marsh"), .area = true,
     .values = {EPIC_SIGHT_OPEN, 6, EPIC_DANGEROUS, EPIC_DANGEROUS, EPIC_DANGEROUS}},
    {"river", N_("the river"), BAY_LOOK_RIVER, N_("River"), .area = true, .line = true,
     .values = {EPIC_SIGHT_OPEN, 6, EPIC_DANGEROUS, EPIC_IMPASSABLE, EPIC_OPEN}},
    {"hill", N_("the hill"), BAY_LOOK_HILL, N_("Hill"), .area = true, .raised = true,
     .values = {EPIC_SIGHT_BLOCKS, 0, EPIC_OPEN, EPIC_OPEN, EPIC_OPEN}},
    {"cliff", N_("the cliff"), BAY_LOOK_WALL, N_("Cliff"), .line = true,
     .values = {EPIC_SIGHT_OPEN, 0, EPIC_IMPASSABLE, EPIC_IMPASSABLE, EPIC_IMPASSABLE}},
    {"road", N_("the road"), BAY_LOOK_ROAD, N_("Road"), .area = true, .line = true,
     .values = {EPIC_SIGHT_OPEN, 0, EPIC_OPEN, EPIC_OPEN, EPIC_OPEN}},
    {NULL},
};

static const BayBand bands[] = {
    {"zone-of-control", N_("control"), CM(EPIC_ZONE), BAY_BAND_CLOSE},
    {"firefight", N_("firefight"), CM(EPIC_FIREFIGHT), BAY_BAND_FIRE},
    {"fast-counter-charge", N_("fast counter-charge"), CM(EPIC_FAST_STEP), BAY_BAND_EXTRA},
    {NULL},
};

static const BayCounter counters[] = {
    {"blast_markers", N_("Blast markers"), true, EPIC_SLOT_MARKERS, EPIC_MARKERS, BAY_SYMBOL_BLAST},
    {"damage", N_("Damage"), false, EPIC_SLOT_DAMAGE, EPIC_DAMAGE, BAY_SYMBOL_DAMAGE},
    {"void_shields", N_("Void shields"), false, EPIC_SLOT_SHIELDS, EPIC_SHIELDS, BAY_SYMBOL_SHIELD},
    {NULL},
};

static const BayWord results[] = {{"standard", N_("Standard")}, {"attrition", N_("Attrition")}, {NULL}};
static const BayWord markers[] = {
    {"next-round", N_("From the next round")}, {"this-round", N_("At once")}, {NULL}};
static const BayWord kills[] = {
    {"this-round", N_("This round's")}, {"carry-over", N_("Every round's")}, {NULL}};
static const BayWord stalls[] = {{"roll", N_("Roll as usual")}, {"rout", N_("The attacker breaks")}, {NULL}};
static const BayWord combined[] = {
    {"three-in-all", N_("Three in all")}, {"three-more", N_("Three besides its own")}, {NULL}};

static const BayField options[] = {
    [EPIC_OPTION_ATTRITION] =
        {"result", N_("Result rule"), BAY_FIELD_WORD, .words = results,
         .help = N_("Standard: the loser breaks. Attrition, a house rule: the loser takes blast markers, and "
                    "nobody wins if both sides break, or neither has after three rounds.")},
    [EPIC_OPTION_MARKERS_COUNT] =
        {"casualty-markers", N_("Attrition: markers for losses count in the roll"), BAY_FIELD_WORD,
         .words = markers,
         .help = N_("The house rule allocates them before the roll, and applies them after it.")},
    [EPIC_OPTION_KILLS_CARRY] = {"kills", N_("Attrition: kills that count in the roll"), BAY_FIELD_WORD,
                                 .words = kills,
                                 .help = N_("The house rule drops the sentence that carries kills over.")},
    [EPIC_OPTION_STALL_ROUTS] =
        {"stall", N_("Attrition: when the attack stalls"), BAY_FIELD_WORD, .words = stalls,
         .help =
             N_("To the letter a stall still breaks the attacker, which is what the house rule objects to.")},
    [EPIC_OPTION_THREE_MORE] = {"combined", N_("Formations that a commander leads"), BAY_FIELD_WORD,
                                .words = combined,
                                .help = N_(
                                    "The rules do not say whether the three include the commander's own.")},
    [EPIC_OPTION_SIGHT_INTO] = {"sight-into", N_("Sight into woods and buildings"), BAY_FIELD_RANGE,
                                .fallback = CM(10)},
    {NULL},
};

const BayGame bay_epic_game = {
    .id = "epic",
    .name = N_("Epic Armageddon"),
    .die = {6, 1},
    .says_unit = true,
    .group_label = N_("Formation"),
    .cm_per_inch = 2,
    .usual_units = BAY_CENTIMETRES,
    .default_base = "40x12mm",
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
    .links = (const BayLink[]){{NULL}},
    .counters = counters,
    .joint_orders = true,
    .weapon_range = BAY_NONE,
    .speed = EPIC_SPEED,
    .comparison = N_("Compare the Result Rules"),
    .compared = EPIC_OPTION_ATTRITION,
    .terrain_types = terrain_types,
    .bands = bands,
};
