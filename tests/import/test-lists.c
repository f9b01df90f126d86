/* BattleScribe's and New Recruit's rosters and catalogues. */
#include "core/geometry/gap.h"
#include "tests/support/foreign.h"

#include <string.h>

#define ROSTER(game, selections)                                                                             \
    "<roster name='R' gameSystemName='" game "'><forces><force><selections>" selections                      \
    "</selections></force></forces></roster>"
#define PICK(name, number, inside) "<selection name='" name "' number='" #number "'>" inside "</selection>"
#define WRAP(tag, inside) "<" tag ">" inside "</" tag ">"
#define BELOW(selections) WRAP("selections", selections)
#define RULE(name) "<rules><rule name='" name "'/></rules>"
#define STAT(name, value) "<characteristic name='" name "'>" value "</characteristic>"
#define SHEET(name, type, stats)                                                                             \
    "<profiles><profile name='" name "' typeName='" type                                                     \
    "'>" WRAP("characteristics", stats) "</profile></profiles>"
#define UNIT(name, type, more)                                                                               \
    SHEET(name, "Unit",                                                                                      \
          STAT("Type", type) more STAT("Speed", "15cm") STAT("Armour", "4+") STAT("CC", "5+")                \
              STAT("FF", "6+"))
#define BLADE(notes)                                                                                         \
    STAT("Weapons", "Blade") STAT("Range", "(contact)") STAT("Notes", notes) STAT("Unit Notes", "")
#define CLAW                                                                                                 \
    SHEET("Claw", "Weapon",                                                                                  \
          STAT("Range", "(contact)") STAT("Firepower", "Assault Weapon") STAT("Notes", "+2A"))
#define GUNNED(name, type, mobility, notes)                                                                  \
    SHEET(name, type,                                                                                        \
          STAT("Mobility", mobility) STAT("Range", "24\"") STAT("ROF", "2") STAT("Anti-tank", "7")           \
              STAT("Firepower", "4+") STAT("Notes", notes))
#define RIFLES GUNNED("Rifles", "Infantry Team", "Infantry", "")
#define EPIC(selections) ROSTER("Epic Armageddon", selections)
#define FOW(selections) ROSTER("Flames of War", selections)

#define assert_note(import, pattern) g_assert_true(has_note((import)->notes, (pattern)))

static GBytes *fixture(const char *name)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "tests", "import", name, NULL));
    GBytes *bytes = bay_file_read(file, NULL);
    g_assert_nonnull(bytes);
    return bytes;
}

/* Unrefs them. */
static BayImport *import_of(GBytes *bytes)
{
    g_autoptr(GBytes) owned = bytes;
    return imported(owned);
}

static BayImport *loaded(GFile *file)
{
    g_autoptr(GError) error = NULL;
    BayImport *import = bay_import_load(file, "f", &(BayProgress){0}, &error);
    g_assert_no_error(error);
    return import;
}

/* The file that it makes on a table of its own, on one line and without quotation marks. */
static char *written(BayImport *import)
{
    g_autoptr(GPtrArray) imports = g_ptr_array_new();
    g_ptr_array_add(imports, import);
    g_auto(Table) table = reopened(bay_import_lists(imports, NULL));
    g_autofree char *xml = bay_file_to_xml(table.world, NULL);
    g_autoptr(GRegex) clutter = g_regex_new("\\n *|\"| label=\"[^\"]*\"", 0, 0, NULL);
    return g_regex_replace_literal(clutter, xml, -1, 0, "", 0, NULL);
}

static void assert_holds(BayImport *import, const char *const *parts)
{
    g_autofree char *text = written(import);
    for (; *parts != NULL; parts++) {
        if (strstr(text, *parts) == NULL)
            g_error("no “%s” in %s", *parts, text);
    }
}

#define HOLDS(import, ...) assert_holds((import), (const char *const[]){__VA_ARGS__, NULL})

/* "Platoon: 1 Rifles*, 2 Rifles; ...". A star marks a leader. */
static void assert_groups(const BayImport *import, const char *expected)
{
    const BayScenario *army = import->army;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0, run = 1; i < army->n_teams; i++, run++) {
        const BayTeam *each = &army->teams[i];
        const bool last = i + 1 == army->n_teams || each[1].group != each->group;
        if (i == army->groups[each->group].first_team)
            g_string_append_printf(text, "%s: ", army->groups[each->group].name);
        if (!last && each[1].profile == each->profile && each[1].own.traits == each->own.traits)
            continue;
        g_string_append_printf(text, "%d %s%s%s", run, each->is.name,
                               bay_has(each->own.traits, BAY_LEADER) ? "*" : "", last ? "; " : ", ");
        run = 0;
    }
    g_assert_cmpstr(g_strchomp(text->str), ==, expected);
}

static void an_epic_roster_gives_formations(void)
{
    g_autoptr(BayImport) import = import_of(fixture("epic.ros"));
    g_assert_cmpstr(import->title, ==, "The <b>Levy</b> & 100%s");
    assert_groups(import, "Levy Company: 1 Levy + Preacher, 5 Levy, 1 Captain, 2 Wagon; Tank Company: 4 Mule "
                          "Tank, 1 Mule Hunter; Strider: 1 Strider; Outriders: 3 Outrider;");
    HOLDS(import, "rules=epic", "name=Levy kind=infantry base=40x12mm speed=15cm cc=6+ ff=5+/>",
          "traits=inspiring fearless speed=15cm cc=6+ ff=5+><weapon name=Hammer used-in=cc extra-attacks=1 "
          "traits=macro-weapon/></",
          "traits=commander speed=15cm armour=5+ cc=4+ ff=5+><weapon name=Sabre used-in=cc extra-attacks=1 "
          "traits=first-strike/></",
          "name=Wagon kind=armoured-vehicle base=18x26mm speed=30cm armour=5+ cc=6+ ff=6+/>",
          "traits=reinforced-armour speed=20cm armour=4+ cc=6+ ff=3+><weapon name=Cannon used-in=ff "
          "extra-attacks=1 traits=macro-weapon/></",
          "kind=war-engine base=60mm traits=fearless walker speed=20cm armour=4+ cc=3+ ff=3+ "
          "damage-capacity=6 void-shields=4 critical=ask><weapon name=Claw used-in=cc extra-attacks=3 "
          "damage=d3 traits=titan-killer/></",
          "kind=light-vehicle base=20mm traits=scout skimmer speed=35cm armour=4+ cc=6+/>",
          "name=Outriders traits=know-no-fear>", "name=Tank Company>");
    assert_note(import, "guessed: Base sizes*");
    assert_note(import, "guessed: How many* [2x Wagon; Hunter Command Tank, 4x Mule Tank]");
    assert_note(import, "guessed: *character* [Levy + Preacher (Levy Company)]");
    assert_note(import, "skipped: Firefight “five” cannot be read* [Outrider]");
    assert_note(import, "skipped: *special rules. [Transport]");
    assert_note(import, "skipped: *critical hit* [Strider]");
    assert_note(import, "skipped: *aircraft* [Kite]");
    assert_note(import, "skipped: *nothing to put on the table.* [Air Wing]");
}

static void an_old_flames_of_war_roster_gives_platoons(void)
{
    g_autoptr(BayImport) import = import_of(fixture("fow.ros"));
    assert_groups(
        import,
        "Company HQ: 1 Rifle Team*, 1 Rifle Team; Rifle Platoon: 6 Rifle Team, 1 Launcher Team, 1 Rifle "
        "Team*; Weapons Platoon: 1 HMG*, 1 HMG, 1 Mortar; Tank Platoon: 1 Cruiser*, 2 Cruiser, 1 Lorry;");
    HOLDS(import, "rules=fow2",
          "kind=infantry base=medium><weapon name=Rifle Team range=16in rof=1 anti-tank=2 firepower=6/></",
          "tank-assault=4><weapon name=Launcher Team range=8in rof=1 anti-tank=10 firepower=5+/></",
          "kind=gun base=medium traits=man-packed><weapon name=HMG range=24in rof=6 pinned-rof=2 anti-tank=2 "
          "firepower=6/></",
          "name=Mortar kind=gun base=medium traits=man-packed/>",
          "kind=tank base=27x58mm traits=light armour=4/2/1><weapon name=Cruiser range=24in rof=2 "
          "anti-tank=7 firepower=4 traits=main-gun/><weapon name=Co-ax MG ",
          "traits=mg hull/><weapon name=.50 cal AA MG range=16in rof=3 anti-tank=4 firepower=5+ traits=mg "
          "aa/></",
          "name=Lorry kind=transport base=22x60mm traits=wheeled/>", "company-commander",
          "name=Rifle Platoon motivation=fearless skill=veteran>",
          "name=Weapons Platoon motivation=reluctant skill=conscript>",
          "name=Tank Platoon motivation=fearless skill=veteran traits=recce>");
    assert_note(import, "guessed: A machine-gun* [Cruiser]");
    assert_note(import, "guessed: No command team* [Company HQ; Weapons Platoon; Tank Platoon]");
    assert_note(import, "skipped: *bombardment* [Mortar]");
    assert_note(import, "skipped: *special rules. [Smoke bombardment; Stabiliser]");
    assert_note(import, "skipped: Aircraft* [Fighter]");
}

static void a_catalogue_gives_profiles(void)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "tests", "import", "levy.cat", NULL));
    g_autoptr(BayImport) import = loaded(file);
    g_assert_cmpint(import->army->n_profiles, ==, 3);
    g_assert_cmpint(import->army->n_teams, ==, 0);
    HOLDS(import, "name=Levy kind=infantry base=40x12mm speed=15cm cc=6+ ff=5+/>",
          "name=Levy (2) kind=infantry base=40x12mm speed=15cm armour=6+ cc=6+ ff=5+/>",
          "name=Bunker kind=armoured-vehicle base=18x26mm speed=0cm armour=3+ ff=6+/>");
    assert_note(import, "guessed: *same name* [Levy]");
    assert_note(import, "skipped: Options* [Levy]");
    g_assert_false(has_note(import->notes, "*same folder*"));

    g_autoptr(BayImport) alone = import_of(fixture("levy.cat"));
    g_assert_cmpint(alone->army->n_profiles, ==, 2);
    assert_note(alone, "guessed: *does not name its game*Epic*");
    assert_note(alone, "skipped: *same folder* [Works]");
}

static void a_name_is_shared_out_among_profiles_in_any_order(void)
{
#define LANCER UNIT("Iron Mule Lancer", "AV", "")
#define BATTLE UNIT("Iron Mule Battle Tank", "AV", "")
#define BREAKER UNIT("Iron Mule Breaker", "AV", "")
    g_autoptr(BayImport) first =
        import_of(bytes_of(EPIC(PICK("Lancer Command Tank, 9x Iron Mule", 1, LANCER BATTLE))));
    assert_groups(first, "Lancer Command Tank, 9x Iron Mule: 1 Iron Mule Lancer, 9 Iron Mule Battle Tank;");
    g_autoptr(BayImport) second =
        import_of(bytes_of(EPIC(PICK("6x Iron Mule, 3x Breakers", 2, BREAKER BATTLE))));
    assert_groups(second, "6x Iron Mule, 3x Breakers: 6 Iron Mule Breaker, 12 Iron Mule Battle Tank;");
}

/* A list, a part of the file that it makes, and a note or NULL. */
static const char *const loose_lists[][3] = {
    {FOW(PICK("A", many, RIFLES)), "<team id=a.1 ", "guessed: How many* cannot be read* [A]"},
    {EPIC(PICK("A", 1, UNIT("U", "Light Infantry", ""))), "kind=infantry",
     "guessed: The type “Light Infantry”*"},
    {EPIC(
         PICK("A", 1, UNIT("U", "AV", STAT("Unit Notes", "Transport (two of Levy, Scouts, Monks), Walker")))),
     "traits=walker speed", "skipped: *sentences* [U]"},
    {EPIC(PICK("A", 1, UNIT("U", "AV", STAT("Unit Notes", "May carry one of: Levy, Scouts. Skimmer")))),
     "traits=skimmer speed", NULL},
    {EPIC(PICK("A", 1, UNIT("U", "WE", STAT("Notes", "DC: 4, Void Shields (2), Fearless")))),
     "traits=fearless speed=15cm armour=4+ cc=5+ ff=6+ damage-capacity=4 void-shields=2", NULL},
    {EPIC(PICK("A", 1, UNIT("U", "WE", STAT("Notes", "D3+3 shields")))), "ff=6+ critical",
     "skipped: * [D3+3 shields]"},
    {EPIC(PICK("A", 1, UNIT("U", "INF", BLADE("Extra Attacks (+2D6)")))), "used-in=cc/>",
     "skipped: *“2D6” cannot be read*"},
    {EPIC(PICK("A", 1, UNIT("U", "INF", BLADE("+D3+1A, Venom")))), "extra-attacks=d3+1/>",
     "skipped: *special rules. [Venom]"},
    {EPIC(PICK("A", 1, UNIT("U", "INF", BLADE("+1 Extra Attack")))), "extra-attacks=1/>", NULL},
    {EPIC(PICK("A", 1, UNIT("U", "INF", STAT("Wounds", "2")) RULE("Stubborn"))), "ff=6+/>",
     "skipped: These fields* [wounds]"},
    {EPIC(PICK("A", 1, UNIT("U", "INF", "") RULE("Stubborn"))), "ff=6+/>",
     "skipped: These rules* [Stubborn]"},
    {EPIC(PICK("A", 1, BELOW(PICK("B", 1, UNIT("U", "INF", "")) PICK("C", 1, CLAW)))), "ff=6+/>",
     "skipped: *who carries* [Claw]"},
    {EPIC(PICK("A", 3, UNIT("U", "INF", "") BELOW(PICK("C", 1, CLAW)))), "extra-attacks=2/></",
     "guessed: *share evenly* [C]"},
    {EPIC(PICK("A", 1, UNIT("U", "INF", "") UNIT("U", "AV", ""))), "kind=infantry",
     "guessed: *first is taken. [U]"},
    {FOW(PICK("A", 1, GUNNED("T", "Tank Team", "Fully-tracked", "Hull flame-thrower"))),
     "traits=main-gun/></", "skipped: * [Hull flame-thrower]"},
    {FOW(PICK("A", 1, GUNNED("T", "Tank Team", "Fully-tracked", "Hull-mounted MG"))),
     "traits=main-gun/><weapon name=Hull-mounted MG", NULL},
    {FOW(PICK("A", 1, GUNNED("T", "Tank Team", "Half-tracked", "Very slow"))), "traits=half-tracked>",
     "skipped: “Very slow”* [T]"},
    {FOW(PICK("A", 1, GUNNED("G", "Anti-tank Gun", "Medium", "Optional turntable"))),
     "kind=gun base=32x50mm>", "skipped: * [Optional turntable]"},
    {FOW(PICK("A", 1, GUNNED("I", "Infantry Team", "Infantry", "May take Tank Assault 5"))), "base=medium>",
     "skipped: * [May take Tank Assault 5]"},
    {FOW(PICK("A", 1, RIFLES RULE("Veteran") RULE("Trained"))), "skill=veteran",
     "guessed: Skill is given more than once*"},
    {FOW(PICK("A", 1, RIFLES) PICK("Air", 1, SHEET("P", "Aircraft", "") RULE("Fearless"))), "name=A>",
     "guessed: Motivation is not given*"},
    {FOW(PICK("A", 1, RIFLES BELOW(PICK("Sticky bombs", 1, "")))), "name=A>",
     "skipped: These rules* [Sticky bombs]"},
};

static void loose_wording_is_read_or_reported(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(loose_lists); i++) {
        g_autoptr(BayImport) import = import_of(bytes_of(loose_lists[i][0]));
        HOLDS(import, loose_lists[i][1]);
        if (loose_lists[i][2] != NULL && !has_note(import->notes, loose_lists[i][2]))
            g_test_fail_printf("no note %s", loose_lists[i][2]);
    }
}

static void neither_a_lorry_nor_the_second_in_command_leads(void)
{
    g_autoptr(BayImport) import = import_of(bytes_of(
        FOW(PICK("A", 1,
                 BELOW(PICK("L", 1, GUNNED("Lorry", "Transport Team", "Wheeled", "")) PICK("R", 1, RIFLES)))
                PICK("B", 1, BELOW(PICK("2iC Command", 1, RIFLES) PICK("Company Command", 1, RIFLES))))));
    assert_groups(import, "A: 1 Lorry, 1 Rifles*; B: 1 Rifles, 1 Rifles*;");
}

static void zipped_equals_plain(void)
{
    static const char *const names[] = {"epic.ros", "fow.ros", "levy.cat", "levy.gst"};
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        g_autoptr(BayImport) plain = import_of(fixture(names[i]));
        g_autoptr(BayImport) zipped =
            import_of(ZIP({"readme.txt", bytes_of("x")}, {names[i], fixture(names[i])}));
        g_autofree char *expected = written(plain);
        g_autofree char *actual = written(zipped);
        g_assert_cmpstr(actual, ==, expected);
    }
}

static void assert_laid_out(const BayScenario *scenario)
{
    for (int i = 0; i < scenario->n_teams; i++) {
        const BayTeam *each = &scenario->teams[i];
        const BayShape shape = bay_shape_of_base(each->is.base, each->pose);
        g_assert_true(bay_bounds_hold(bay_scenario_table(scenario), bay_shape_bounds(&shape)));
        g_assert_cmpint(each->pose.at.y < scenario->depth / 2, ==, each->side);
        assert_close(each->pose.facing, 180.0 * each->side);
        g_assert_cmpint(bay_scenario_find_team(scenario, each->id), ==, i);
        g_assert_cmpint(bay_scenario_find_group(scenario, scenario->groups[each->group].id), ==, each->group);
        for (int k = 0; k < i; k++) {
            const BayShape other = bay_shape_of_base(scenario->teams[k].is.base, scenario->teams[k].pose);
            g_assert_false(bay_overlap(&shape, &other));
        }
    }
}

static void rosters_are_laid_out_on_opposite_sides(gconstpointer name)
{
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, import_of(fixture(name)));
    g_ptr_array_add(imports, import_of(fixture(name)));
    const BayScenario *army = ((const BayImport *)imports->pdata[0])->army;
    g_auto(Table) two = reopened(bay_import_lists(imports, NULL));
    g_auto(Table) four = reopened(bay_import_lists_onto(two.file.scenario, 1, imports, NULL));
    g_assert_cmpint(two.file.scenario->n_teams, ==, 2L * army->n_teams);
    g_assert_cmpint(two.file.scenario->teams[army->n_teams - 1].side, ==, 0);
    g_assert_cmpint(two.file.scenario->teams[army->n_teams].side, ==, 1);
    g_assert_cmpint(four.file.scenario->n_groups, ==, 4L * army->n_groups);
    g_assert_cmpint(four.file.scenario->n_profiles, ==, army->n_profiles);
    assert_laid_out(two.file.scenario);
    assert_laid_out(four.file.scenario);
}

static void other_games_are_refused_by_name(void)
{
    static const char *const cases[][2] = {
        {"<roster gameSystemName='Sky Pirates'/>", "f: *Sky Pirates*"},
        {ROSTER("Sky Pirates", PICK("A", 1, RIFLES)), "f: *Sky Pirates*"},
        {ROSTER("Epic Sea Battles", PICK("A", 1, SHEET("S", "Ship", STAT("Speed", "4")))),
         "f: *Epic Sea Battles*"},
        {ROSTER("", PICK("A", 1, SHEET("S", "Robot", STAT("Mobility", "4")))), "f: *another game*"},
        {ROSTER("Flames of War V4", PICK("A", 1, RIFLES)), "f: *4th edition*"},
        {FOW(PICK("A", 1, RIFLES SHEET("W", "Weapon", STAT("Halted ROF", "2")))), "f: *4th edition*"},
        {"<html/>", "f: this is not *"},
        {"Dear diary", "f: this is not *"},
        {EPIC(""), "f: *no profiles*"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GBytes) list = bytes_of(cases[i][0]);
        assert_not_imported(list, cases[i][1]);
    }
}

static void a_truncated_file_is_refused(void)
{
    g_autoptr(GBytes) plain = fixture("epic.ros");
    g_autoptr(GBytes) zipped = ZIP({"a.ros", fixture("fow.ros")});
    for (size_t length = 0; length + 1 < g_bytes_get_size(plain); length += 37) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(plain, 0, length);
        assert_not_imported(part, "f:*");
    }
    for (size_t length = 0; length < g_bytes_get_size(zipped); length += 7) {
        g_autoptr(GBytes) part = g_bytes_new_from_bytes(zipped, 0, length);
        assert_not_imported(part, "f:*");
    }
}

static void teams_have_a_limit(void)
{
    G_STATIC_ASSERT(BAY_TEAMS_MAX == 2000);
    g_autoptr(GBytes) over = bytes_of(FOW(PICK("A", 2000, RIFLES) PICK("B", 1, RIFLES)));
    g_autoptr(GBytes) absurd = bytes_of(FOW(PICK("999x A", 99999, RIFLES)));
    assert_not_imported(over, "f: *limit of 2000*");
    assert_not_imported(absurd, "f: *limit of 2000*");
    g_autoptr(GPtrArray) imports = import_list();
    g_ptr_array_add(imports, import_of(bytes_of(FOW(PICK("A", 2000, RIFLES)))));
    g_autoptr(BayScenario) full = bay_import_lists(imports, NULL);
    g_assert_cmpint(full->n_teams, ==, BAY_TEAMS_MAX);
    g_autoptr(GError) error = NULL;
    g_assert_null(bay_import_lists_onto(full, 1, imports, &error));
    g_assert_nonnull(strstr(error->message, "2000"));
}

static void it_can_be_cancelled(void)
{
    g_autoptr(GBytes) list = fixture("epic.ros");
    g_autoptr(GError) error = NULL;
    g_assert_null(bay_import_parse(list, "f", NULL, &(BayProgress){.cancelled = true}, &error));
    g_assert_error(error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void real_lists_of_other_games_are_refused(void)
{
    static const char *const cases[][2] = {{"battlescribe/fow-fighting-first.cat", "f: *4th edition*"},
                                           {"battlescribe/Flames_of_War_v4.gst", "f: *4th edition*"},
                                           {"battlescribe/newrecruit-aos4.rosz", "f: *Age of Sigmar*"}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GFile) file = sample(cases[i][0]);
        if (file == NULL)
            return;
        g_autoptr(GBytes) bytes = bay_file_read(file, NULL);
        assert_not_imported(bytes, cases[i][1]);
    }
}

static void a_real_flames_of_war_catalogue(void)
{
    g_autoptr(GFile) file = sample("battlescribe/fow-2015-us-rifle.cat");
    if (file == NULL)
        return;
    g_autoptr(BayImport) import = loaded(file);
    HOLDS(import, "tank-assault=4><weapon name=Bazooka Team range=8in rof=1 anti-tank=10 firepower=5/>",
          "name=M1917 HMG range=24in rof=6 pinned-rof=2 ", "traits=light armour=2/0/0><weapon name=M18 ");
    assert_note(import, "guessed: *slip in the list. [M15 *");
    assert_note(import, "skipped: Aircraft* [P38 *");
    assert_note(import, "skipped: Rules that* [Portee*");
}

static void a_real_epic_catalogue(void)
{
    g_autoptr(GFile) file = sample("battlescribe/epic-steel-legion.cat");
    if (file == NULL)
        return;
    g_autoptr(BayImport) import = loaded(file);
    HOLDS(import, "speed=15cm armour=4+ cc=2+ ff=3+ damage-capacity=8 void-shields=6",
          "name=Power Lances used-in=cc extra-attacks=1 traits=first-strike/>");
    assert_note(import, "skipped: A character* [Commissar]");
    assert_note(import, "skipped: Sniper* [Snipers]");
    g_assert_false(has_note(import->notes, "skipped: Rules that*Reinforced Armour*"));
}

static void a_roster_has_its_own_names_and_rules(void)
{
    g_autoptr(BayImport) import = import_of(
        bytes_of("<roster gameSystemName='Flames of War'>" RULE("Fearless Veteran") "<forces><force>" BELOW(
            "<selection name='Rifle Platoon' customName='The Saints' number='1'>" RIFLES
            "</selection>") "</force></forces></roster>"));
    assert_holds(import, (const char *[]){"name=The Saints", "motivation=fearless", "skill=veteran", NULL});
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/lists/epic-roster", an_epic_roster_gives_formations);
    g_test_add_func("/lists/fow-roster", an_old_flames_of_war_roster_gives_platoons);
    g_test_add_func("/lists/catalogue", a_catalogue_gives_profiles);
    g_test_add_func("/lists/counts-in-names", a_name_is_shared_out_among_profiles_in_any_order);
    g_test_add_func("/lists/loose-wording", loose_wording_is_read_or_reported);
    g_test_add_func("/lists/leaders", neither_a_lorry_nor_the_second_in_command_leads);
    g_test_add_func("/lists/own-names", a_roster_has_its_own_names_and_rules);
    g_test_add_func("/lists/zipped", zipped_equals_plain);
    g_test_add_data_func("/lists/layout/epic", "epic.ros", rosters_are_laid_out_on_opposite_sides);
    g_test_add_data_func("/lists/layout/fow", "fow.ros", rosters_are_laid_out_on_opposite_sides);
    g_test_add_func("/lists/other-games", other_games_are_refused_by_name);
    g_test_add_func("/lists/truncated", a_truncated_file_is_refused);
    g_test_add_func("/lists/team-limit", teams_have_a_limit);
    g_test_add_func("/lists/cancelled", it_can_be_cancelled);
    g_test_add_func("/lists/samples/refused", real_lists_of_other_games_are_refused);
    g_test_add_func("/lists/samples/fow", a_real_flames_of_war_catalogue);
    g_test_add_func("/lists/samples/epic", a_real_epic_catalogue);
    return g_test_run();
}
