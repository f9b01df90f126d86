/* Sections 4.1, 4.2 and 5 of the guide: vehicles among the enemy. */
#include "tests/rules/asl/cases.h"

#define WITHIN(more) BLUE(TANK(a1, E4, more))
#define AND_REPLY(traits)                                                                                    \
    ORDERS("<fire by='A' on='E4' traits='small-arms " traits "'/><fire by='D' on='E4'/>")

static void case_e_and_triple_firepower(void)
{
    /* Case E and buttoned up; 8 tripled. */
    expect(WITHIN(""), D1(""), FIRE(""), "", "+vehicle-prep-fire to-hit=8:+3 fire=24:+0 a1.fired=prep");
}

static void before_or_after_starting(void)
{
    /* Cases B and C are 4 for a turret, E is 2, and buttoned up 1. */
    expect(WITHIN(""), D1(""), MOVING FIRE(""), "", "to-hit=8:+7 fire=12:+0 a1.fired=bounding");
    /* The lower die of 5 and 6 is doubled. */
    expect(WITHIN(""), D1(""), FIRE("start"), "reaction=hold", "to-hit=8:+12 fire=12:+0 a1:non-stopped");
    expect(WITHIN(""), D1(""), FIRE("start small-arms"), "", "close-combat=5:+2");
    /* It is no moving target: Case E alone. */
    expect(WITHIN(""), RED(GUN(d1, E4, "") CREW(d2, E4, "")), AND_REPLY("start"), "", "to-hit=10:+2");
}

static void in_motion_or_after_stopping(void)
{
    expect(WITHIN("status='motion'"), D1(""), FIRE("small-arms"), "", "+motion-fire fire=6:+0");
    expect(WITHIN("status='motion'"), D1(""), FIRE("stop"), "reaction=hold",
           "to-hit=8:+7 fire=12:+0 a1:!motion");
}

static void the_lower_modifier_fires_first(void)
{
    /* Cases B, C, E and I are 7, against the gun's Case E. */
    expect(WITHIN(""), RED(GUN(d1, E4, "") CREW(d2, E4, "")), MOVING AND_REPLY(""), "to-hit=1,2 to-kill=1,2",
           "+gun-duel asks= a1:destroyed fire=");
    /* An armour leader makes it 4. A pinned crew makes the gun's 4, or 5 if it is CX too. */
    expect(WITHIN("leadership='-3'"), RED(GUN(d1, E4, "") CREW(d2, E4, "status='pinned cx'")),
           MOVING AND_REPLY(""), "fire=1,2", "asks= d2:destroyed to-hit=");
    expect(WITHIN("leadership='-3'"), RED(GUN(d1, E4, "") CREW(d2, E4, "status='pinned'")),
           MOVING AND_REPLY(""), "gun-duel=no fire=1,2", "asks=gun-duel d2:destroyed to-hit=");
}

static void a_vehicle_drives_in(void)
{
    expect(A_TANK(""), D1(""), MOVE("E4 E3", ""), "reaction=hold",
           "allowed=vehicle-entry a1@E3 a1:motion fire=");
    expect(A_TANK(""), D1(""), MOVE("E4", "stop"), "reaction=hold", "a1@E4 a1:!motion a1:!non-stopped");
}

static void difficult_ground_may_bog_it(void)
{
    expect(A_TANK(""), D1(""), IN_E4("woods") OVERRUN(""), "bog=4,4 reaction=hold",
           "bog=11:+4 a1:immobile overrun=8:+1");
    expect(A_TANK(""), D1(""), IN_E4("stone-building") MOVE("E4", ""), "bog=3,3", "bog=11:+5 a1:!immobile");
    expect(BLUE(TRUCK(a1, E5, "traits='high-ground-pressure'")), D1(""), IN_E4("woods") MOVE("E4", ""), "",
           "bog=11:+4");
    expect(A_TANK(""), D1(""), IN_E4("jungle") MOVE("E4", ""), "bogs=yes", "bog= a1:immobile");
    expect(A_TANK(""), D1(""), OVERRUN(""), "", "-bog");
}

static void one_paatc_for_all(void)
{
    expect(A_TANK(""),
           RED(SQUAD(d1, E4, "status='concealed'") SQUAD(d2, E4, "status='concealed' morale='6'")
                   LEADER(d3, E4, "status='concealed'")),
           MOVE("E4", ""), "", "paatc=6:-1 d1:concealed");
    expect(A_TANK(""), D1("status='concealed' traits='inexperienced'"), MOVE("E4", ""), "paatc=3,4",
           "paatc=7:+1 d1:!concealed d1:pinned");
    expect(A_TANK(""), RED(DUMMY(d1, E4) SQUAD(d2, E4, "status='concealed' morale='8'")), MOVE("E4", ""), "",
           "paatc=7:+0");
    expect(A_TANK(""), D1("status='concealed'"), MOVE("E4", ""), "show=show reaction=hold",
           "paatc= d1:!concealed d1:!pinned");
    expect(A_TANK(""), JAPANESE D1("status='concealed'"), MOVE("E4", ""), "", "paatc= d1:concealed");
    expect(A_TANK(""), D1("status='concealed'"),
           TERRAIN(HEXES("woods", "E4") HEXES("road", "E3 E4 E5")) MOVE("E4", ""), "", "paatc= d1:concealed");
}

#define ROUND_AND_ON IN_E4("woods") ORDERS("<move by='A' path='E4' traits='bypass'/><move by='A' path='E3'/>")

static void bypass_reveals_only_at_the_end(void)
{
    expect(A_TANK(""), D1("status='concealed'"), IN_E4("woods") MOVE("E4", "bypass"), "",
           "paatc= d1:!concealed");
    expect(A_TANK(""), D1("status='concealed'"), ROUND_AND_ON, "", "a1@E3 d1:concealed");
    expect(A_TANK(""), D1("status='concealed'"), OPTION("bypass-reveals", "move") ROUND_AND_ON, "",
           "d1:!concealed");
    /* Not stopped, and Street Fighting. */
    expect(A_TANK(""), D1(""), IN_E4("woods") MOVE("E4", "bypass"), "", "close-combat=5:+1");
}

#define FORT TERRAIN(HEXES("stone-building", "E4") HEXES("fortified", "E4")) MOVE("E4", "bypass unload")

static void nobody_unloads_at_a_fort(void)
{
    expect(BLUE(TANK(a1, E5, "") ABOARD(a2, a1, "position='rider'")), D1(""), FORT, "",
           "refused=unloading-fortified");
    expect(BLUE(TANK(a1, E5, "") ABOARD(a2, a1, "position='rider'")), D1("status='concealed'"), FORT, "",
           "a1@E4 a2@E5");
    expect(BLUE(TANK(a1, E4, "bypass='1'") ABOARD(a2, a1, "position='rider'")), D1(""), FORT, "",
           "refused=unloading-fortified");
}

static void only_if_a_five_could_kill(void)
{
    /* 14 and 1 from the rear and 1 for range, less 11, is 5 on the turret. */
    expect(A_TANK(""), D_TANK("armour='14/11'"), MOVE("E4", ""), "", "a1@E4 +staying");
    expect(A_TANK(""), D_TANK("armour='18/14'"), MOVE("E4", ""), "", "refused=staying");
    expect(A_TANK(""), D_TANK("armour='18/14'"), MOVE("E4 E3", ""), "", "a1@E3");
    expect(A_TANK(""), D_TANK("armour='18/14' status='concealed'"), MOVE("E4", ""), "", "refused=staying");
    expect(BLUE(WITH(a1, E5, AFV, WEAPON("traits='main-gun depletable' calibre='75'"))), D_TANK(""),
           MOVE("E4", ""), "", "refused=staying");
    expect(BLUE(TRUCK(a1, E5, "")), D_TANK("bypass='2'"), IN_E4("woods") MOVE("E4", "bypass"), "", "a1@E4");
    expect(A_TANK(""), RED(TANK(d1, E4, "armour='18/14'") SQUAD(d2, E4, "")), OVERRUN("stop"), "",
           "refused=staying");
}

static void one_vehicle_to_a_hexside(void)
{
    expect(A_TANK(""), D_TANK("bypass='5'"), IN_E4("woods") MOVE("E4", "bypass"), "", "a1.bypass=3");
    expect(A_TANK(""), RED(TANK(d1, E4, "bypass='5'") TANK(d2, E4, "bypass='3' status='destroyed'")),
           IN_E4("woods") MOVE("E4", "bypass"), "", "refused=bypass-hexside");
}

#define LANE(type) TERRAIN(HEXES(type, "E3 E4 E5"))

static void a_vehicle_blocks_a_lane(void)
{
    expect(A_TANK(""), RED(TRUCK(d1, E4, "")), LANE("sunken-lane") MOVE("E4", ""), "", "refused=lane");
    expect(A_TANK(""), RED(TRUCK(d1, E4, "")), LANE("one-lane-bridge") MOVE("E4", ""), "", "refused=lane");
    expect(A_TANK("size='2'"), RED(TRUCK(d1, E4, "")), LANE("sunken-lane") MOVE("E4", ""), "", "a1@E4");
    expect(A1(""), RED(TRUCK(d1, E4, "")), LANE("sunken-lane"), "", "a1@E4");
}

const RuleCase vehicle_cases[] = {
    CASE("vehicle-prep-fire", case_e_and_triple_firepower),
    CASE("bounding-fire", before_or_after_starting),
    CASE("motion-fire", in_motion_or_after_stopping),
    CASE("gun-duel", the_lower_modifier_fires_first),
    CASE("vehicle-entry", a_vehicle_drives_in),
    CASE("bog", difficult_ground_may_bog_it),
    CASE("vehicle-concealment", one_paatc_for_all),
    CASE("vehicle-bypass", bypass_reveals_only_at_the_end),
    CASE("unloading-fortified", nobody_unloads_at_a_fort),
    CASE("staying", only_if_a_five_could_kill),
    CASE("bypass-hexside", one_vehicle_to_a_hexside),
    CASE("lane", a_vehicle_blocks_a_lane),
    {NULL},
};
