/* Section 6.5 of the guide, and Close Combat itself. */
#include "tests/rules/asl/cases.h"

#define FP(value) "firepower='" #value "'"
#define TWO BLUE(SQUAD(a1, E5, "") SQUAD(a2, E5, ""))
#define SQUAD_AND_HALF RED(SQUAD(d1, E4, "") HALF(d2, E4, ""))
#define LOCKED(more) BLUE(SQUAD(a1, E4, "status='melee " more "'"))
#define HELD D1("status='melee'")
#define COAXIAL(power) WEAPON("traits='coaxial-mg' firepower='" #power "'")
#define HALFTRACK "kind='vehicle' traits='afv halftrack open-topped' armour='1/1' "
#define LAUNCHER RED(WITH(d1, E4, AFV, WEAPON("traits='close-defence' usage='8'")))

static void the_broken_only_defend(void)
{
    expect(A1(""), D1("status='broken'"), "", "", "close-combat=1-1:-2");
    expect(A1(""), RED(SQUAD(d1, E4, "") LEADER(d2, E4, "")), "", "close-combat=1,3 selection=1,6 wound=6",
           "d2:destroyed morale=");
    expect(A1(""), D1("mount='motorcycle'"), "", "", "close-combat=1-1:+0");
    expect(A1(""), D1("mount='sidecar'"), "", "", "close-combat=1-1:+0,1-2:+0");
    /* A SMC who is overrun in Melee makes no attack. */
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E4, "status='melee'")), RED(LEADER(d1, E4, "status='melee'")),
           ORDERS("<move by='a1' path='E4'/>"), "", "close-combat=4-1:+0");
}

static void the_hidden_appear(void)
{
    expect(A1(""), RED(SQUAD(d1, E4, "status='hidden'") DUMMY(d2, E4)), "", "decline=yes",
           "d1:!hidden d1:concealed d2:destroyed ambush=:+0,:-2");
    expect(BLUE(SQUAD(a1, E4, "")), D1("status='hidden'"), "", "", "ambush=:+0,:-2");
    expect(A1(""), RED(HERO(d1, E4, "traits='tank-hunter' status='hidden'")), "",
           "ambush=1,6 close-combat=5,6,1,2", "d1:destroyed");
    expect(A1(""), RED(HERO(d1, E4, "traits='tank-hunter' status='hidden'")), "", "ambush=1,4",
           "d1:melee d1:!destroyed");
    expect(A1(""), RED(HERO(d1, E4, "traits='tank-hunter' status='hidden'")), "",
           "ambush=6,1 red:withdraw=E3", "d1:destroyed close-combat=");
}

static void three_lower_strikes_first(void)
{
    expect(A1(""), D1(""), "", "", "ambush=");
    expect(A1(""), D1(""), IN_E4("woods"), "ambush=1,3", "close-combat=1-1:+0,1-1:+0");
    expect(A1(""), D1(""), IN_E4("woods"), "ambush=1,4", "close-combat=1-1:-1,1-1:+1");
    expect(A1(""), D1(""), IN_E4("woods"), "ambush=4,1 close-combat=2,3", "a1:destroyed close-combat=1-1:-1");
    expect(A1(""), D1(""), OPTION("night", "yes") IN_E4("woods"), "ambush=1,3", "close-combat=1-1:-1,1-1:+1");
    expect(BLUE(SQUAD(a1, E4, "")), D1(""), IN_E4("woods"), "", "ambush=");
    expect(BLUE(SQUAD(a1, E4, "") HALF(a2, E5, "")), D1(""), IN_E4("woods"), "", "ambush=:+0,:+0");
    expect(BLUE(SQUAD(a1, E4, "status='melee'") HALF(a2, E5, "")), HELD, IN_E4("woods"), "", "ambush=");
    expect(BLUE(SQUAD(a1, E5, "status='cx' traits='inexperienced'") LEADER(a2, E5, "")),
           D1("status='pinned' traits='stealthy'"), IN_E4("jungle"), "", "ambush=:+2,:+0");
    expect(A1(""), D_TANK(""), IN_E4("woods"), "", "ambush=:+0,:+3");
    expect(A1("status='concealed'"), D1("status='concealed'"), "", "ambush=1,4 close-combat=2,3",
           "d1:destroyed a1:concealed");
    expect(A1("status='concealed'"), D1(""), "", "ambush=1,4", "a1:!concealed");
    expect(A1(""), D1(""), IN_E4("woods"), "ambush=1,4 withdraw=E5", "a1@E5 close-combat=");
}

static void dividing_the_attacks(void)
{
    expect(TWO, SQUAD_AND_HALF, "", "", "close-combat=1-1:+0,1-2:+0");
    expect(TWO, SQUAD_AND_HALF, OPTION("declare", "apart"), "", "close-combat=1-1:+0,2-1:+0,1-2:+0");
    expect(TWO, SQUAD_AND_HALF, OPTION("declare", "on-one"), "", "close-combat=4-1:+0,1-2:+0");
    expect(TWO, SQUAD_AND_HALF, "", "blue:declare=by-unit join=a2", "close-combat=2-1:+0,1-2:+0");
    expect(A1(""), D1(""), "", "close-combat=1,3,1,3", "a1:destroyed d1:destroyed outcome=defender-wins");
    expect(BLUE(SQUAD(a1, E5, FP(6))), RED(SQUAD(d1, E4, "") LEADER(d2, E4, "")), OPTION("declare", "on-one"),
           "", "asks= close-combat=1-1:+0,1-2:-1");
}

static void the_concealed_may_lie_low(void)
{
    expect(A1(""), D1("status='concealed'"), "", "ambush=2,4 decline=yes",
           "close-combat=1-2:+0 d1:concealed a1:!melee d1:!melee");
    expect(A1(""), D1("status='concealed'"), "", "ambush=2,4", "d1:!concealed d1:melee");
}

static void columns_and_kill_numbers(void)
{
    expect(A1(FP(7)), D1(""), "", "close-combat=2,3", "close-combat=3-2:+0,1-2:+0 d1:destroyed");
    expect(A1(FP(7)), D1(""), "", "close-combat=2,4", "d1:reduced");
    expect(A1(FP(7)), D1(""), "", "close-combat=3,4", "d1:!reduced");
    expect(A1(FP(11)), D1(FP(2)), "", "", "close-combat=4-1:+0,1-6:+0");
    expect(A1(""), D1(FP(15)), "", "", "close-combat=1-4:+0,3-1:+0");
    expect(A1(FP(21)), D1(FP(2)), "", "", "close-combat=10-1:+0,<1-8:+0");
    expect(A1(FP(21)), D1(FP(2)), OPTION("over-ten", "yes"), "", "close-combat=>10-1:+0,<1-8:+0");
    expect(A1(""), D1("status='pinned'"), "", "", "close-combat=1-1:+0,1-2:+0");
}

static void each_target_has_its_own(void)
{
    expect(BLUE(SQUAD(a1, E5, "status='cx'") LEADER(a2, E5, "") HERO(a3, E5, "")), D1(""), "", "",
           "close-combat=3-2:-1,1-2:-1");
    expect(A1(FP(8)), RED(SQUAD(d1, E4, "") SQUAD(d2, E4, "status='ti'")), "", "close-combat=2,3",
           "d1:reduced d2:destroyed");
    expect(A1(""), RED(SQUAD(d1, E4, "") SQUAD(d2, E4, "") SQUAD(d3, E4, "") HALF(d4, E4, "")), "", "",
           "close-combat=1-4:-1,3-1:+1");
    expect(A1("mount='skis'"), D1(""), "", "", "close-combat=1-1:+2,1-1:-2");
}

static void crest_status_is_dropped(void)
{
    expect(A1(""), D1("position='crest'"), "", "", "close-combat=1-1:-2,1-1:+2 d1.position=ground");
    expect(A1(""), D_TANK("position='crest'"), "", "", "close-combat=5:+0,1-2:+0");
    expect(A1(""), D1("position='crest' facing='120'"), "", "", "close-combat=1-1:+0,1-1:+0");
    expect(A1(""), D1("position='crest' facing='60'"), "", "", "close-combat=1-1:-2,1-1:+2");
}

static void wire_panjis_and_banks(void)
{
    expect(A1(""), D1(""), IN_E4("wire"), "", "a1.position=wire close-combat=1-1:+1,1-1:-1");
    expect(A1(""), D1("position='bank'"), "", "", "close-combat=1-1:-1,1-1:+1");
}

static void the_red_numbers(void)
{
    expect(JAPANESE A1(""), D1(""), "", "close-combat=3,4,3,4",
           "close-combat=1-1:-1,1-1:+0 d1:destroyed a1:reduced");
    expect(A1(""), JAPANESE D1(""), "", "close-combat=3,4", "d1:!reduced");
    expect(JAPANESE A1(""), D1(""), IN_E4("woods"), "ambush=5,1", "-hand-to-hand");
    expect(A1(""), JAPANESE D1(""), IN_E4("woods"), "ambush=5,1", "+hand-to-hand");
    expect(A1(""), D1(""), ENTER("hand-to-hand"), "close-combat=3,4", "d1:!reduced");
    expect(A1(""), D1(""), OPTION("hand-to-hand", "yes") ENTER("hand-to-hand"), "close-combat=3,4",
           "d1:reduced");
    expect(JAPANESE A1(""), D1("position='pillbox'"), "", "", "-hand-to-hand");
}

static void a_two_or_a_twelve(void)
{
    expect(A1(""), D1(""), "", "close-combat=1,1 withdraw=E3", "a1@E3 close-combat=1-1:+0");
    expect(A1(""), D1(""), "", "close-combat=6,6 withdraw=E3",
           "d1@E3 close-combat=1-1:+0 outcome=attacker-wins");
    expect(A1(""), D1("status='pinned'"), "", "close-combat=6,6 withdraw=E3", "d1@E4");
    expect(A1(""), D1(""), "", "close-combat=1,2,1,1 withdraw=E3", "d1:destroyed d1@E4");
}

static void taking_prisoners(void)
{
    expect(A1(""), D1(""), ENTER("capture"), "close-combat=1,2", "close-combat=1-1:+1,1-1:+0 d1:captured");
    expect(A1(""), D1("traits='inexperienced'"), ENTER("capture"), "close-combat=2,4", "d1:reduced");
    expect(A1(""), D1(""), ENTER("capture"), "close-combat=1,2,1,2", "a1:destroyed d1:!captured");
    expect(A1(""), RED(TRUCK(d1, E4, "")), "", "",
           "d1:captured close-combat= a1:!melee outcome=attacker-wins");
    expect(A1("status='berserk'"), D1(""), ENTER("capture"), "close-combat=1,2", "d1:destroyed");
}

static void the_dead_do_not_answer(void)
{
    expect(A1(""), D_TANK(""), "", "close-combat=1,3", "d1:destroyed close-combat=5:+0");
    expect(BLUE(SQUAD(a1, E5, "") SQUAD(a2, E5, "")), D_TANK(""), "", "", "close-combat=5:+0,1-4:+0,5:+0");
    expect(BLUE(TANK(a1, E4, "")), D1(""), "", "", "close-combat=5:+0,1-2:+0");
    /* Each tank attacks the one squad, and so does an escort. */
    expect(A1(""), RED(TANK(d1, E4, "") TANK(d2, E4, "")), "", "", "close-combat=5:+0,1-2:+0,1-2:+0");
    expect(A1(""), RED(TANK(d1, E4, "") SQUAD(d2, E4, "")), "", "", "close-combat=5:+2,1-2:+0,1-1:+0");
}

static void values_and_modifiers(void)
{
    expect(BLUE(HALF(a1, E5, "traits='inexperienced'")), RED(TRUCK(d1, E4, "status='motion'")), "", "",
           "close-combat=2:-2");
    expect(BLUE(SQUAD(a1, E5, "traits='assault-engineer'") HERO(a2, E5, "")),
           D_TANK("status='motion crew-exposed'"), "", "", "close-combat=7:+0,1-4:+0");
    expect(BLUE(WITH(a1, E5, "profile='c'", WEAPON("traits='atmm'"))),
           RED(TANK(d1, E4, "status='immobile'") SQUAD(d2, E4, "status='pinned'") HALF(d3, E4, "")), "", "",
           "close-combat=4:-3,1-1:+0,2-1:+0");
    expect(A1(""), D_TANK(""), "", "close-combat=2,3", "d1:immobile");
    expect(A1(""), D_TANK("status='motion'"), "", "close-combat=1,1 further=1", "d1:burning");
    expect(BLUE(LEADER(a1, E5, "")), D_TANK("status='motion'"), "", "close-combat=1,1 further=3",
           "d1:immobile");
    expect(A1(""),
           RED(WITH(d1, E4, AFV,
                    WEAPON("traits='coaxial-mg vca-only' firepower='4'")
                        WEAPON("traits='aa-mg' firepower='4'"))),
           "", "", "close-combat=5:+0");
    expect(A1(""),
           RED(WITH(d1, E4, AFV "status='crew-exposed'",
                    WEAPON("traits='rear-mg' firepower='2'") WEAPON("traits='aa-mg' firepower='4'")
                        WEAPON("traits='main-gun fast-turret' calibre='15' firepower='4'"))),
           "", "", "close-combat=5:-1,2-1:+0");
    expect(A1(""), D_TANK(""), IN_E4("narrow-street"), "", "close-combat=5:+0,1-2:+1");
    /* 6 against 5 and 1, and 4 against 5 less 1. */
    expect(BLUE(SQUAD(a1, E5, "") LEADER(a2, E5, "")), RED(WITH(d1, E4, AFV, COAXIAL(6))), "", "",
           "close-combat=6:-1,1-1:+0");
    expect(BLUE(SQUAD(a1, E4, "status='pinned'")), D_TANK(""), "", "", "close-combat=4:+0,1-1:+0");
    expect(A1(""), D_TANK("leadership='-2'"), "", "", "close-combat=5:+0,1-2:-2 -malfunction");
    expect(A1(""), D_TANK(""), "", "close-combat=5,6,6,6", "+malfunction");
    /* Unarmoured -3, no MG -1, and a squad as escort +2. */
    expect(A1(""), RED(TRUCK(d1, E4, "") ABOARD(d2, d1, "")), "", "", "close-combat=5:-2,1-1:+2");
    expect(A1(""), RED(UNIT(d1, E4, HALFTRACK) ABOARD(d2, d1, "")), "", "", "close-combat=5:-1,1-2:+0");
    expect(A1(""), RED(UNIT(d1, E4, HALFTRACK) ABOARD(d2, d1, "status='pinned'")), "", "",
           "close-combat=5:-3");
}

static void nobody_gets_out(void)
{
    expect(A1(""), RED(TRUCK(d1, E4, "") ABOARD(d2, d1, "")), "", "close-combat=2,4",
           "d1:destroyed d2:destroyed");
    expect(A1(""), RED(TANK(d1, E4, "") ABOARD(d2, d1, "position='rider'")), "", "target=d2",
           "close-combat=1-1:-1,3-2:+1");
}

static void an_original_twelve(void)
{
    expect(A1(""), D_TANK(""), "", "close-combat=6,6", "a1:reduced");
    expect(A1(""), D_TANK("status='shocked'"), "", "close-combat=6,6", "a1:!reduced");
    expect(A1(""), RED(TRUCK(d1, E4, "status='motion'")), "", "close-combat=6,6", "a1:!reduced");
}

static void only_in_answer(void)
{
    expect(A1(""), LAUNCHER, "", "fire=1,2", "fire=16:+0 a1:destroyed");
    expect(A1(""), LAUNCHER, "", "fire=4,5", "morale=");
    expect(A1("status='concealed'"), LAUNCHER, "", "ambush=6,1 decline=yes", "fire=");
    expect(A1(""), RED(WITH(d1, E4, AFV "status='crew-exposed'", WEAPON("traits='close-defence' usage='8'"))),
           "", "", "fire=");
    /* The second squad attacks between the weapon and the MG, which then has 5 against 10. */
    expect(TWO, RED(WITH(d1, E4, AFV, COAXIAL(5) WEAPON("traits='close-defence' usage='8'"))), "", "",
           "close-combat=5:+0,5:+0,1-2:+0 fire=16:+0");
}

static void one_off_and_one_on(void)
{
    expect(BLUE(SQUAD(a1, D3, "")), D_TANK(""), STREET, "",
           "allowed=street-fighting paatc=7:+0 ambush= close-combat=5:-1,1-2:+1 a1@D3");
    expect(BLUE(SQUAD(a1, D3, "")), D_TANK(""), STREET, "return=no", "a1@E4 a1:melee");
    expect(A1(""), D_TANK(""), STREET ENTER("street-fighting"), "", "refused=street-fighting");
    expect(A1(""), D_TANK("bypass='1'"), IN_E4("woods"), "", "ambush=:+0,:+3 close-combat=5:-1,1-2:+1");
    expect(BLUE(SQUAD(a1, E4, "")), D_TANK("bypass='1'"), IN_E4("woods"), "",
           "ambush= close-combat=5:-1,1-2:+1");
    expect(BLUE(SQUAD(a1, D3, "") SQUAD(a2, D3, "")), D_TANK(""), STREET, "",
           "close-combat=5:-1,1-4:+1,5:-1");
    expect(BLUE(SQUAD(a1, D3, "")), RED(TANK(d1, E4, "") SQUAD(d2, E4, "")), STREET, "",
           "close-combat=5:+1,1-2:+1,1-1:+0");
}

static void survivors_are_held(void)
{
    expect(A1(""), D1(""), "", "", "a1:melee d1:melee outcome=undecided");
    expect(A1(""), D1(""), "", "close-combat=1,3", "a1:!melee");
    expect(LOCKED(""), HELD, MOVE("E5", ""), "", "refused=melee");
    expect(LOCKED(""), HELD, FIRE(""), "", "refused=phase");
}

static void leaving_a_melee(void)
{
    expect(LOCKED(""), HELD, "", "blue:withdraw=E5",
           "a1@E5 close-combat=1-1:-2 a1:!melee d1:!melee outcome=repulsed");
    expect(BLUE(SQUAD(a1, E4, "status='melee broken'") HALF(a2, E4, "status='melee'")), HELD, "", "",
           "close-combat=1-2:+0,1-2:-3 a1:!melee");
    expect(LOCKED(""), RED(SQUAD(d1, E4, "status='melee'") SQUAD(d2, E5, "status='concealed'")), "",
           "blue:withdraw=E5", "a1:destroyed");
    expect(LOCKED("berserk"), HELD, "", "blue:withdraw=E5", "a1@E4");
    expect(LOCKED("broken"), HELD, "", "blue:withdraw=stay", "a1:destroyed");
    expect(LOCKED(""), HELD, "", "blue:withdraw=E5 close-combat=3,4", "a1:reduced a1@E4 a1:melee");
    expect(BLUE(SQUAD(a1, E4, "status='melee broken' traits='guard'")), HELD, "", "", "a1:!destroyed a1@E4");
}

static void riders_are_not_held(void)
{
    expect(A1(""), D1("mount='horse'"), "", "", "a1:melee d1:!melee +mounted-melee");
    expect(BLUE(SQUAD(a1, E4, "mount='bicycle'")), HELD, MOVE("E4", "dismount"), "", "a1.mount=foot");
    expect(BLUE(SQUAD(a1, E4, "mount='horse'")), HELD, MOVE("E5", ""), "", "a1@E5");
}

static void a_stopped_vehicle_holds(void)
{
    expect(A1(""), D_TANK(""), "", "", "a1:melee d1:!melee");
    expect(A1(""), D_TANK("status='motion'"), "", "", "a1:!melee");
    expect(A1(""), D_TANK("status='stunned'"), "", "", "a1:melee");
    expect(A1(""), D_TANK("status='abandoned'"), "", "", "a1:!melee");
    expect(A1(""), RED(TANK(d1, E4, "status='immobile'") ABOARD(d2, d1, "position='rider'")), "", "",
           "d2:melee");
    expect(A1(""), RED(TANK(d1, E4, "") ABOARD(d2, d1, "position='rider'")), "", "", "d2:!melee");
}

static void the_disrupted_are_lost(void)
{
    expect(A1(""), D1("status='disrupted'"), "", "", "d1:destroyed a1:!melee");
    expect(A1(""), RED(LEADER(d1, E4, "") SQUAD(d2, E4, "status='disrupted'")), MOVE("E4", ""), "",
           "+lone-combat d2:!destroyed");
}

static void each_assault_has_one(void)
{
    expect(A1(""), D1(""), "", "close-combat=1,3", "outcome=attacker-wins");
    expect(A1(""), D1(""), "", "close-combat=5,6,1,3", "outcome=defender-wins");
    expect(A1(""), D1(""), FIRE(""), "fire=3,5 morale=4,4", "outcome=attacker-wins");
    expect(A1(""), D1(""), FIRE(""), "", "outcome=undecided");
}

static void some_nations_add_one(void)
{
    expect("nationality='italian'>" A1(""), D_TANK(""), "", "", "paatc=7:+1");
    expect("nationality='italian'>" A1("traits='elite'"), D_TANK(""), "", "", "paatc=7:+0");
    expect("nationality='allied-minor'>" A1("traits='inexperienced'"), D_TANK(""), "", "", "paatc=7:+1");
}

const RuleCase combat_cases[] = {
    CASE("combat", the_broken_only_defend),
    CASE("combat-hidden", the_hidden_appear),
    CASE("ambush", three_lower_strikes_first),
    CASE("declaration", dividing_the_attacks),
    CASE("combat-concealment", the_concealed_may_lie_low),
    CASE("combat-odds", columns_and_kill_numbers),
    CASE("combat-modifiers", each_target_has_its_own),
    CASE("crest", crest_status_is_dropped),
    CASE("wire", wire_panjis_and_banks),
    CASE("hand-to-hand", the_red_numbers),
    CASE("infiltration", a_two_or_a_twelve),
    CASE("capture", taking_prisoners),
    CASE("paatc", some_nations_add_one),
    CASE("sequential", the_dead_do_not_answer),
    CASE("combat-vehicle", values_and_modifiers),
    CASE("combat-prc", nobody_gets_out),
    CASE("crew-small-arms", an_original_twelve),
    CASE("close-defence", only_in_answer),
    CASE("street-fighting", one_off_and_one_on),
    CASE("melee", survivors_are_held),
    CASE("withdrawal", leaving_a_melee),
    CASE("mounted-melee", riders_are_not_held),
    CASE("melee-vehicles", a_stopped_vehicle_holds),
    CASE("melee-disrupted", the_disrupted_are_lost),
    CASE("outcome", each_assault_has_one),
    {NULL},
};
