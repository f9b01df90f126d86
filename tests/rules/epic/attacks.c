/* Rolling to hit, and giving the hits out. */
#include "tests/rules/epic/cases.h"

#define D1 RED(R(d1, 50, 50, ""))
#define HITS(table) who(table, BAY_EVENT_HIT, "allocate")
/* A column whose gaps to blue's front row are 8, 11, 14 and 17. */
#define COLUMN(more) R(d1, 50, 50, more) R(d2, 50, 47, more) R(d3, 50, 44, more) R(d4, 50, 41, more)
#define GUNNER(id, x, y, weapon) TEAM(id, x, y, "", WEAPON(weapon))

/* Case 10, for the dice: neither markers nor cover change them. */
static void contact_or_firefight_unmodified(void)
{
    g_auto(Table) table = epic_played(FORMATION(A, "blast-markers='2'",
                                                B(a1, 50, 52, "") B(a2, 50, 67, "") B(a3, 55, 67.5, "")
                                                    B(a4, 50, 60, "ff='none'")),
                                      D1, TERRAIN(BOX(r, ruins, 45, 45, 55, 51)) FIGHT, "");
    assert_rolls(&table, "attack", "1x4 1x5 1x4");
}

static void both_roll_before_either_dies(void)
{
    g_auto(Table) table = epic_played(BLUE(B(a1, 50, 60, "")), D1, FIGHT, "attack=5,5");
    assert_lost(&table, "a1 d1");
}

static void by_the_weapons_own_range(void)
{
    static const char *const weapons =
        WEAPON("used-in='cc' extra-attacks='2'") WEAPON("used-in='ff' extra-attacks='d3'");
    g_autofree char *close = g_strconcat("<group id='A'><team id='a1' profile='t' x='50' y='52'>", weapons,
                                         "</team></group>", NULL);
    g_autofree char *far = g_strconcat("<group id='A'><team id='a1' profile='t' x='50' y='60'>", weapons,
                                       "</team></group>", NULL);
    g_auto(Table) touching = epic_played(close, D1, FIGHT, "");
    g_auto(Table) apart = epic_played(far, D1, FIGHT, "amount=5");
    assert_rolls(&touching, "attack", "1x4 2x4 1x4");
    assert_rolls(&apart, "attack", "1x5 3x5 1x5");
}

static void the_dead_do_not_strike_back(void)
{
    g_auto(Table) table = epic_played(BLUE(B(a1, 50, 52, "traits='first-strike'")),
                                      RED(R(d1, 50, 50, "") R(d2, 50, 47, "")), FIGHT, "attack=4");
    assert_rolls(&table, "attack", "1x4 1x5");
    g_auto(Table) both = epic_played(BLUE(B(a1, 50, 52, "traits='first-strike'")),
                                     RED(R(d1, 50, 50, "traits='first-strike'")), FIGHT, "attack=4,4");
    assert_lost(&both, "a1 d1");
}

/* Case 5. */
static void freed_by_a_first_strike_it_shoots(void)
{
    g_auto(Table) table = epic_played(BLUE(GUNNER(a1, 50, 52, "extra-attacks='1' traits='first-strike'")),
                                      RED(R(d1, 50, 50, "") R(d2, 50, 47, "ff='6'")), FIGHT, "attack=4");
    assert_rolls(&table, "attack", "1x4 1x5 1x6");
}

static void a_skimmer_forces_a_firefight(void)
{
    static const char *const skimmer = RED(R(d1, 50, 50, TANK "traits='skimmer' cc='6' ff='3'"));
    g_auto(Table) table = epic_played(BLUE(B(a1, 50, 52, "")), skimmer, FIGHT, "");
    g_auto(Table) lands = epic_played(BLUE(B(a1, 50, 52, "")), skimmer, FIGHT, "skimmer=close-combat");
    g_auto(Table) held = epic_played(
        BLUE(B(a1, 50, 52, "")),
        RED(R(d1, 47.9, 50, TANK "traits='skimmer' cc='6' ff='3'") R(d2, 52.1, 50, "cc='2'")), FIGHT, "");
    assert_rolls(&table, "attack", "1x5 1x3");
    assert_rolls(&lands, "attack", "1x4 1x6");
    assert_rolls(&held, "attack", "1x4 1x3 1x2");
}

static void its_dice_are_split_and_kept_apart(void)
{
    static const char *const engine = BLUE(B(a1, 50, 52, ENGINE(4)));
    g_auto(Table) split = epic_played(engine, RED(COLUMN("")), FIGHT, "split=3 attack=6,6,6,6,1");
    g_auto(Table) fire = epic_played(engine, RED(COLUMN("")), FIGHT, "split=0 attack=6,6,1");
    g_assert_true(g_str_has_prefix(rolls(&split, "attack"), "3x4 1x5"));
    g_assert_cmpstr(HITS(&split), ==, "d1 d1 d1 d2");
    g_assert_cmpstr(HITS(&fire), ==, "d2 d3");
}

static void nearest_first_and_one_each(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE6("")), RED(COLUMN("armour='2'")), FIGHT, "attack=6,6,6,6,6,1 save=6*");
    g_assert_cmpstr(HITS(&table), ==, "d1 d2 d3 d1 d2");
    assert_rolls(&table, "save", "2x2 2x2 1x2");
}

static void the_owner_picks_among_equals(void)
{
    g_auto(Table) table = epic_new(BLUE(BLUE3("")), RED(RED6("") R(d7, 50, 30, "")), FIGHT);
    g_assert_cmpint(table_play_until(&table, "attack=6,1", "allocate")->side, ==, 1);
    g_assert_cmpstr(judge_team(&table, "d3"), ==, "legal");
    g_assert_cmpstr(judge_team(&table, "d4"), ==, "allocate");
    g_assert_cmpstr(judge_team(&table, "d7"), ==, "allocate");
}

static void close_combat_hits_reach_further_back(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 47.9, 52, "") B(a2, 52.1, 52, "")), RED(COLUMN("")), FIGHT, "attack=4,4,1");
    g_assert_cmpstr(HITS(&table), ==, "d1 d2");
}

static void a_war_engine_soaks_its_capacity(void)
{
    g_auto(Table) table =
        epic_played(BLUE(BLUE6("")), RED(R(d1, 50, 50, ENGINE(3) "armour='2'") R(d2, 56, 48, "")), FIGHT,
                    "attack=6,6,6,6,6,1 save=6*");
    g_assert_cmpstr(HITS(&table), ==, "d1 d1 d1 d2 d1");
}

/* Case 6. */
static void macro_hits_come_after_and_still_count(void)
{
    g_auto(Table) table =
        epic_played(BLUE(GUNNER(a1, 50, 60, "used-in='ff' traits='macro-weapon'") B(a2, 50, 63, "")),
                    RED(COLUMN("")), FIGHT, "attack=5,5,5,1");
    g_assert_cmpstr(HITS(&table), ==, "d1 a1");
    g_assert_cmpstr(who(&table, BAY_EVENT_HIT, "save.macro-weapon"), ==, "d2");
}

static void the_sniper_picks_at_minus_one(void)
{
    g_auto(Table) table =
        epic_new(BLUE(GUNNER(a1, 50, 60, "used-in='ff' traits='sniper'")), RED(COLUMN("armour='4'")), FIGHT);
    g_assert_cmpint(table_play_until(&table, "attack=5,1", "snipe")->side, ==, 0);
    g_assert_cmpstr(judge_team(&table, "d4"), !=, "legal");
    answer_team(&table, "d3", BAY_BY_PLAYER);
    table_play(&table, "save=4");
    assert_rolls(&table, "save", "1x5");
    g_assert_cmpstr(who(&table, BAY_EVENT_STATUS, "save"), ==, "d3");
}

static void shields_stop_only_the_firefight(void)
{
    static const char *const titan = RED(R(d1, 50, 50, ENGINE(6) "void-shields='2' traits='fearless'"));
    g_auto(Table) fire = epic_played(BLUE(BLUE3("")), titan, FIGHT, "attack=5,5,5,1");
    g_auto(Table) close = epic_played(BLUE(B(a1, 50, 52, "")), titan, FIGHT, "attack=4,1");
    g_assert_cmpint(counter_of(&fire, "d1", "void_shields"), ==, 0);
    g_assert_cmpint(counter_of(&fire, "d1", "damage"), ==, 1);
    assert_rolls(&fire, "result", "+2 +2");
    g_assert_cmpint(counter_of(&close, "d1", "void_shields"), ==, 2);
    g_assert_cmpint(counter_of(&close, "d1", "damage"), ==, 1);
}

#define HELPERS(id, x, y, more) FORMATION(id, more, B(id##1, x, y, "traits='first-strike inspiring'"))

/* Case 9 as well. */
static void both_sides_but_not_the_broken_or_marched(void)
{
    g_auto(Table) table =
        epic_played(BLUE(B(a1, 50, 60, "")) HELPERS(B, 60, 55, "") HELPERS(C, 40, 55, "status='marched'")
                        HELPERS(F, 40, 58, "status='broken'") HELPERS(G, 50, 68, ""),
                    D1 FORMATION(E, "", R(e1, 62, 62, "ff='3'")), FIGHT, "");
    assert_rolls(&table, "support", "1x5 1x3");
    assert_rolls(&table, "result", "+1 +1");
}

static void only_on_those_that_fought(void)
{
    /* The supporter is nearest to d4, which was out of the attacker's range. */
    g_auto(Table) table = epic_played(BLUE(B(a1, 50, 60, "")) FORMATION(B, "", B(b1, 60, 39, "")),
                                      RED(COLUMN("")), FIGHT, "support=5");
    g_assert_cmpstr(HITS(&table), ==, "d3");
    assert_rolls(&table, "result", "+2 +3");
}

const RuleCase attack_cases[] = {
    CASE("attack", contact_or_firefight_unmodified),
    CASE("attack", both_roll_before_either_dies),
    CASE("attack.extra", by_the_weapons_own_range),
    CASE("attack.first-strike", the_dead_do_not_strike_back),
    CASE("attack.first-strike", freed_by_a_first_strike_it_shoots),
    CASE("attack.skimmer", a_skimmer_forces_a_firefight),
    CASE("attack.war-engine", its_dice_are_split_and_kept_apart),
    CASE("allocate", nearest_first_and_one_each),
    CASE("allocate", the_owner_picks_among_equals),
    CASE("allocate", close_combat_hits_reach_further_back),
    CASE("allocate", a_war_engine_soaks_its_capacity),
    CASE("allocate", macro_hits_come_after_and_still_count),
    CASE("allocate.sniper", the_sniper_picks_at_minus_one),
    CASE("allocate.void-shields", shields_stop_only_the_firefight),
    CASE("support", both_sides_but_not_the_broken_or_marched),
    CASE("support", only_on_those_that_fought),
    {NULL},
};
