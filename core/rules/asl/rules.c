/* In the order of the guide. docs/asl-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/asl/rules.h"

#include <glib/gi18n.h>

const BayRule asl_rules[] = {
    [ASL_RULE_RANGE] = {"asl.range", N_("Counting range"),
                        N_("Range is the fewest hexes from one Location to the other. A hex may hold several "
                           "Locations: its ground, and each upper floor."),
                        .reading = N_("Floors add nothing to it."), .number = "A6.7"},
    [ASL_RULE_SIGHT] =
        {"asl.sight", N_("Line of sight (LOS)"),
         N_("A thread joins the two hex centres, and sight is always mutual. An obstacle outside the end "
            "hexes blocks if it shows on both sides of the thread; inherent terrain, if the thread touches "
            "its hex. Units on one level see over what is no taller. Otherwise the upper one must be above "
            "the obstacle, which still hides the blind hexes behind it, and a hill shows only its edge to "
            "those below. A wall or hedge blocks along its own level unless it borders an end hex. Seeing "
            "into a depression takes a level for each hex of range. Within a building, sight reaches the "
            "next hex on the same level, and the next floor by the stairs."),
         .number = "A6.1"},
    [ASL_RULE_SIGHT_HINDRANCE] =
        {"asl.sight.hindrance", N_("Hindrances"),
         N_("Each hex of grain, brush, marsh, orchard, crag or graveyard between two units on its level adds "
            "1, as does a standing AFV or a wreck that both see. Smoke adds 3, or 2 if dispersed, in the end "
            "hexes too; fire out of it takes 1 more. Of two hexes at one range only the worse counts. A "
            "total of 6 blocks sight."),
         .number = "A6.7"},
    [ASL_RULE_PHASE] = {"asl.phase", N_("The phase"),
                        N_("A scenario is one Player Turn, or part of one. The ATTACKER is the side that "
                           "first moves, or else the first to fire. Broken, pinned and TI units do not move, "
                           "nor do those that have Prep Fired."),
                        .reading = N_(
                            "Unless the phase is stated, entering from next door on foot is an advance, any "
                            "other movement is in the Movement Phase, and fire is of the phase that suits "
                            "the firer. An order to enter is followed to the end of the Close Combat Phase."),
                        .number = "A3"},
    [ASL_RULE_COST] =
        {"asl.cost", N_("Movement costs"),
         N_("Each Location entered costs MF or MP by its terrain. A MMC has 4 MF, 3 if Inexperienced and 2 "
            "more with a leader; a SMC has 6, a charge 8 and a horse 12, or 20 in a charge. A vehicle pays 1 "
            "MP to start or stop, a quarter of its MP to unload, 1 more for each vehicle or wreck in the hex "
            "(2 by road), and in reverse four times as much on tracks, twice in an armoured car and three "
            "times in a truck."),
         .reading =
             N_("A unit that has not moved may enter one hex whatever that costs, which leaves Infantry "
                "pinned and CX. Turning, portage, Double Time and the road bonus are not counted."),
         .number = "A4.13"},
    [ASL_RULE_BOG] = {"asl.bog", N_("Bog"),
                      N_("A vehicle that enters difficult ground bogs on a Final DR of 12 or more, before "
                         "any overrun. It adds 1 for normal ground pressure or 2 for high, 1 unless fully "
                         "tracked and 1 more for a truck, 2 for wire, 1 for climbing into woods, and 3 for "
                         "entering an obstacle at half its MP, or 4 a stone building."),
                      .reading = N_("Weather, towing, abrupt slopes and streams are not counted. In jungle "
                                    "and bamboo Bayonet asks you for the result."),
                      .number = "D8.21"},
    [ASL_RULE_ENTRY] = {"asl.entry", N_("Entering in the Movement Phase"),
                        N_("One Known enemy unit is enough to close a Location to moving Infantry. The "
                           "exceptions have rules of their own: berserk units, Human Waves and Banzai "
                           "Charges, Infantry overrun, and enemies who are disrupted or unarmed."),
                        .clauses = "2.1", .number = "A4.14"},
    [ASL_RULE_ENTRY_BYPASS] =
        {"asl.entry-bypass", N_("Infantry bypass"),
         N_("Infantry may not bypass a hex that holds a Known enemy. It may bypass concealed enemies, who "
            "stay so; but if it is stopped there, everybody in the Location is revealed. It may not choose "
            "to stop in bypass. Defenders who fire at it do so with TPBF, and it has no TEM from the "
            "obstacle until Final Fire."),
         .clauses = "2.1, 6.21", .number = "A12.151"},
    [ASL_RULE_DETECTION] =
        {"asl.detection", N_("Running into concealed units (HIP)"),
         N_("When Infantry or cavalry that is not charging moves into concealed or hidden enemies, the "
            "hidden are put on the map, and one real unit shows itself. The mover is revealed and goes back "
            "to its last Location, where its move ends and the MF count as spent. A stack of dummies is "
            "removed instead, on either side."),
         .clauses = "2.1", .number = "A12.15"},
    [ASL_RULE_MULTIPLE_CONCEALED] =
        {"asl.multiple-concealed", N_("Several concealed units"),
         N_("Random Selection picks which of several concealed units is shown. If that is only a SMC, a MMC "
            "may try to overrun it, and then any other real unit there must show itself."),
         .reading = N_("The DEFENDER never volunteers to show more than it must."), .clauses = "2.1",
         .number = "A12.15"},
    [ASL_RULE_HAZARDS] = {"asl.hazards", N_("Residual FP and mines"),
                          N_("A unit that is forced back counts as entering its last Location again, so that "
                             "Residual FP and mines there attack it."),
                          .reading = N_("They attack any unit on foot that moves in, too. An FFE is not "
                                        "played: lay Residual FP of its strength."),
                          .clauses = "2.1", .number = "A12.15"},
    [ASL_RULE_NIGHT] = {"asl.night", N_("Night"),
                        N_("With an NVR of 0, a unit that moves into concealed enemies is not forced back. "
                           "Both sides lose concealment. If the defender fires, with TPBF, the mover is "
                           "marked for Close Combat and may not leave; otherwise it may go on."),
                        .clauses = "2.1", .number = "E1.13"},
    [ASL_RULE_JUNGLE] = {"asl.jungle", N_("Hiding in jungle"),
                         N_("In jungle, kunai or bamboo, defenders who are all hidden and Stealthy, and are "
                            "not in a building or pillbox or manning a gun, need not force Infantry back, or "
                            "take a PAATC for a vehicle. They may stay hidden, or fire. They are put on the "
                            "map for Close Combat as usual, and may ambush."),
                         .clauses = "2.1", .number = "G.4"},
    [ASL_RULE_TANK_HUNTER] = {"asl.tank-hunter", N_("Hidden Tank-Hunter Heroes (THH)"),
                              N_("A hidden Tank-Hunter Hero whom Infantry finds in the Movement Phase is "
                                 "eliminated, and forces nobody back."),
                              .clauses = "2.1", .number = "G1.422"},
    [ASL_RULE_INFANTRY_OVERRUN] =
        {"asl.infantry-overrun", N_("Infantry overrun (OVR)"),
         N_("A MMC may move into a Location whose only Known enemy is one SMC, at twice the cost, after a "
            "task check that adds the defender's TEM and any hindrance in his hex. A leader may take the "
            "check for those with him; if he fails, none of them acts again that phase."),
         .reading = N_("A leader who is there always takes it."), .clauses = "2.1", .number = "A4.15"},
    [ASL_RULE_LONE_SMC] =
        {"asl.lone-smc", N_("The SMC who is overrun"),
         N_("A Good Order SMC who is overrun may fire and then fight at once. Unless pinned or TI, he may "
            "give ground instead, to an adjacent Location free of the enemy, which the ATTACKER picks."),
         .clauses = "2.1", .number = "A4.151"},
    [ASL_RULE_LONE_COMBAT] =
        {"asl.lone-combat", N_("Close Combat in the Movement Phase"),
         N_("An Infantry overrun, or an attempt to capture unarmed units, is fought at once. Winners may "
            "move on. If both sides survive they are in Melee, and others may still overrun the SMC."),
         .clauses = "2.1, 7.5", .number = "A4.152"},
    [ASL_RULE_BERSERK] = {"asl.berserk", N_("Berserk units"),
                          N_("A berserk unit charges into enemy Locations in the Movement Phase, vehicles or "
                             "not, and stops there. It does not advance. It has morale 10, takes no PAATC, "
                             "and is Reduced where another would break."),
                          .reading =
                              N_("You choose its target: Bayonet does not check that it is the nearest."),
                          .clauses = "2.1, 3.1", .number = "A15.43"},
    [ASL_RULE_BERSERK_OVERRUN] =
        {"asl.berserk-overrun", N_("Charging a lone SMC"),
         N_("A berserk MMC, or one in a Human Wave or Banzai Charge, overruns a lone SMC with no task check "
            "and no extra cost. The SMC may not give ground."),
         .clauses = "2.1", .number = "A15.432"},
    [ASL_RULE_WAVE] = {"asl.wave", N_("Human Wave and Banzai (HW)"),
                       N_("Units in a Human Wave, a Banzai Charge or a Cavalry Wave may move into enemy "
                          "Locations, vehicles or not. Infantry stops among an armed enemy, and while the "
                          "wave lasts has 8 MF and 1 more morale, and is not pinned."),
                       .reading =
                           N_("Bayonet does not check that the wave is properly formed, or its direction."),
                       .clauses = "2.1, 3.1", .number = "A25.23"},
    [ASL_RULE_BANZAI_START] =
        {"asl.banzai-start", N_("Starting a charge in an enemy hex"),
         N_("A unit may begin a Banzai Charge in an enemy's hex, if it is in another Location of it, but "
            "does not set the charge's direction. A unit of a Human Wave may not begin there at all."),
         .clauses = "2.1", .number = "G1.5"},
    [ASL_RULE_WAVE_ENTRENCHMENTS] =
        {"asl.wave-entrenchments", N_("A wave at entrenchments and wire"),
         N_("A unit of a wave must go on beneath wire or Panjis, and into an enemy's entrenchment, if it "
            "can. That is a further impulse, which may draw fire."),
         .reading = N_("Bayonet says so, and leaves the further impulse to you."), .clauses = "2.1",
         .number = "A25.232"},
    [ASL_RULE_WAVE_IGNORABLE] = {"asl.wave-ignorable", N_("Locations that a wave may pass by"),
                                 N_("Once one unit of a wave is in a Location with an armed, Known enemy who "
                                    "is not disrupted, the others may follow it but need not."),
                                 .clauses = "2.1", .number = "A25.233"},
    [ASL_RULE_WAVE_HARMLESS] =
        {"asl.wave-harmless", N_("A wave among disrupted or unarmed units"),
         N_("Disrupted and unarmed enemies do not stop a wave. Their own rules apply when the impulse ends."),
         .clauses = "2.1", .number = "A25.233"},
    [ASL_RULE_DARE_DEATH] =
        {"asl.dare-death", N_("Dare-Death squads"),
         N_("A Chinese leader with a berserk Dare-Death squad may go berserk and charge with it. A Chinese "
            "hero may go along without going berserk, but then may not advance."),
         .clauses = "2.1, 3.1", .number = "G18.6"},
    [ASL_RULE_ROUT] =
        {"asl.rout", N_("Routing into the enemy"),
         N_("A broken unit may not rout into a Known enemy's Location. If it routs into concealed units, "
            "Random Selection shows a real one. The router then surrenders to Good Order personnel if it is "
            "disrupted or encircled and not Japanese, and is otherwise eliminated."),
         .reading = N_("Interdiction, and the rest of the rout rules, are not checked."), .clauses = "2.2",
         .number = "A10.533"},
    [ASL_RULE_ADVANCE] = {"asl.advance", N_("Advancing"),
                          N_("In the Advance Phase, Infantry that is neither broken, pinned nor TI may enter "
                             "one adjacent Location, enemy or not, and draws no fire."),
                          .reading =
                              N_("An advance into difficult terrain does not make it CX: set that yourself."),
                          .clauses = "2.3", .number = "A4.7"},
    [ASL_RULE_FORTIFIED] =
        {"asl.fortified", N_("Fortified buildings (FBL)"),
         N_("In no phase may Infantry enter a fortified Location that an unpinned Good Order squad, or its "
            "equivalent, holds, unless it is breached. A gun's crew does not count. A unit that tries stays "
            "where it is and loses the rest of its phase, and concealment is lost as if it had gone in."),
         .reading =
             N_("Where all the garrison is Known the order is refused; otherwise the attempt is played."),
         .clauses = "2.4", .number = "B23.922"},
    [ASL_RULE_WIRE] =
        {"asl.wire", N_("Wire, Panjis and Banks"),
         N_("Infantry on wire, above Panjis or above a Bank adds 1 to its Close Combat attacks, and attacks "
            "on it take 1 off."),
         .reading =
             N_("A unit that enters wire or Panjis stays on top. The roll to get beneath is not played."),
         .clauses = "6.5", .number = "B26.31"},
    [ASL_RULE_ENTRY_VEHICLE] = {"asl.entry-vehicle", N_("Moving in with a vehicle"),
                                N_("Infantry may move into an enemy vehicle's Location only if it is "
                                   "berserk, or in a Human Wave or Banzai Charge."),
                                .clauses = "3.1", .number = "A4.14"},
    [ASL_RULE_STREET_REACTION] =
        {"asl.street-reaction", N_("Street Fighting in the enemy's move"),
         N_("When a vehicle enters a road hex that has buildings on both sides, Infantry in those buildings "
            "that has not fired may pass any PAATC, attack it at -1, and return. So may Infantry in an "
            "obstacle that it bypasses. The vehicle does not answer, but an Original 12 still hurts the "
            "attacker."),
         .reading = N_("Mines and Residual FP do not attack those who dart out."), .clauses = "3.2, 4.4",
         .number = "D7.211"},
    [ASL_RULE_PAATC] =
        {"asl.paatc", N_("PAATC"),
         N_("A MMC must pass a task check to advance on a manned, unconcealed AFV, at +1 if it is "
            "Inexperienced or a non-elite Italian or Minor, and with the help of any leader in its Location. "
            "One that passes goes in at once; one that fails is pinned. SMC, fanatic, berserk and Japanese "
            "units are exempt, and so is a unit that is there already."),
         .clauses = "3.3", .number = "A11.6"},
    [ASL_RULE_VEHICLE_PREP_FIRE] = {"asl.vehicle-prep-fire", N_("A vehicle's Prep Fire in its own hex"),
                                    N_("A stopped vehicle may Prep Fire at enemies in its own Location: its "
                                       "gun with Case E, and its MGs with TPBF."),
                                    .clauses = "4.1", .number = "C5.5"},
    [ASL_RULE_BOUNDING_FIRE] =
        {"asl.bounding-fire", N_("Bounding First Fire in its own hex"),
         N_(
             "In its Movement Phase a stopped vehicle may fire before or after it spends the MP to start. "
             "Its "
             "gun has Cases C and E, and its MGs halved TPBF. Starting lets the DEFENDER fire first; the "
             "vehicle is then no moving target, but it is not stopped."),
         .reading = N_("As in the guide, the MGs are halved only once after starting. They are halved again "
                       "once the vehicle has left its hex and not stopped."),
         .clauses = "4.1", .number = "C5.33"},
    [ASL_RULE_MOTION_FIRE] =
        {"asl.motion-fire", N_("Firing in Motion, or after stopping"),
         N_(
             "A vehicle that begins in Motion may fire at once, with Cases C and E and quartered TPBF. Or it "
             "may spend 1 MP to stop, which lets the DEFENDER fire first, and then has halved TPBF."),
         .clauses = "4.1", .number = "D2.42"},
    [ASL_RULE_GUN_DUEL] =
        {"asl.gun-duel", N_("Gun Duels"),
         N_(
             "A vehicle that fires before it spends any MP, even with MGs, is open to a Gun Duel. Each side "
             "adds up its own To Hit modifiers (Cases A to I, leadership and Acquisition) as if it fired a "
             "gun, and the lower fires first."),
         .reading = N_("Of several who answer together, the worst counts. If the sums are equal the lower DR "
                       "decides, and Bayonet asks you who that was; the default is the DEFENDER."),
         .clauses = "4.1", .number = "C2.2401"},
    [ASL_RULE_VEHICLE_ENTRY] =
        {"asl.vehicle-entry", N_("Driving in"),
         N_("A vehicle may enter a Location of enemy Infantry or cavalry as it would any other."),
         .reading = N_("It ends its move in Motion unless the order says to stop."), .clauses = "4.2",
         .number = "D2.1"},
    [ASL_RULE_VEHICLE_CONCEALMENT] =
        {"asl.vehicle-concealment", N_("Driving onto concealed units"),
         N_(
             "When a vehicle enters concealed enemies, other than by bypass or a road through woods, those "
             "who take PAATCs show themselves or take one together. It is against their lowest morale, or 7 "
             "for dummies, with their best leader's help, and at +1 if any would take its own so. Failure "
             "reveals and pins them."),
         .clauses = "4.2", .number = "A12.41"},
    [ASL_RULE_VEHICLE_BYPASS] =
        {"asl.vehicle-bypass", N_("A vehicle in bypass (VBM)"),
         N_(
             "A vehicle that bypasses concealed enemies reveals them only if it is still there at the end of "
             "the Movement Phase. They may meet it with Street Fighting."),
         .reading = N_("Rulebook 3.01 has the end of the vehicle's own move instead; that is an option. The "
                       "vehicle takes a hexside that leads on from the one that it came in by."),
         .clauses = "4.2", .number = "A12.42"},
    [ASL_RULE_UNLOADING_FORTIFIED] =
        {"asl.unloading-fortified", N_("Unloading at a fortified building"),
         N_(
             "Nobody gets off a bypassing AFV at a building that is known to be fortified. If it was not "
             "known, those who get off are forced back to the vehicle's last Location, or are eliminated if "
             "they cannot go there."),
         .reading = N_("It counts as known if any of its garrison is."), .clauses = "4.2",
         .number = "A12.151"},
    [ASL_RULE_OVERRUN] =
        {"asl.overrun", N_("Overrun (OVR)"),
         N_(
             "An overrun costs a quarter of the vehicle's MP, rounded up, on top of entering. Neither the "
             "vehicle nor anybody aboard may have fired, except in another overrun. It is rolled on the fire "
             "table, with the target's TEM (none against flame alone), smoke, and -1 in open ground even "
             "where there is TEM. An armour leader, or a leader aboard, directs it."),
         .clauses = "4.3, 4.4", .number = "D7.1"},
    [ASL_RULE_OVERRUN_CONCEALED] = {"asl.overrun-concealed", N_("Overrunning concealed units"),
                                    N_("Where every enemy is concealed, the vehicle may wait until it is in "
                                       "the hex, and their PAATC is taken, before it pays for the overrun."),
                                    .clauses = "4.3", .number = "D7.1"},
    [ASL_RULE_OVERRUN_LIMITS] =
        {"asl.overrun-limits", N_("What may not overrun"),
         N_(
             "There is no overrun in reverse, from bypass against the obstacle, against a pillbox, or in the "
             "hex where the vehicle began, unless it leaves and comes back."),
         .clauses = "4.3", .number = "D7.13"},
    [ASL_RULE_OVERRUN_FIREPOWER] =
        {
            "asl.overrun-firepower", N_("Overrun firepower (OVR FP)"),
            N_("The base is 1 for an unarmoured vehicle, 2 for a bulldozer or an AFV, and 4 for an AFV whose "
               "main armament is a working gun without IFE. MGs other than rear ones, IFE and exposed "
               "halftrack "
               "passengers add one and a half times their firepower; other passengers and riders three "
               "quarters, whatever defensive fire does to them; a flame-thrower its own. The total is halved "
               "if "
               "the vehicle is stopped by fire first, and against concealed units."),
            .clauses = "4.3", .number = "D7.11"},
    [ASL_RULE_OVERRUN_MALFUNCTION] = {"asl.overrun-malfunction", N_("An overrun's Original 12"),
                                      N_("An Original 12 breaks one of the weapons that took part, by Random "
                                         "Selection. If there is none, "
                                         "or there was nobody to attack, the vehicle is immobilised."),
                                      .clauses = "4.3", .number = "D7.17"},
    [ASL_RULE_OVERRUN_DEFENSIVE_FIRE] =
        {
            "asl.overrun-defensive-fire", N_("Fire before an overrun"),
            N_("Once declared, an overrun takes place. Fire from outside the hex comes first, and can only "
               "halve it. Fire from inside comes afterwards, as Reaction Fire."),
            .reading = N_("Defensive First Fire is a fire order that follows the enemy's move in the list."),
            .clauses = "4.4", .number = "D7.11"},
    [ASL_RULE_OVERRUN_PREVENTION] =
        {
            "asl.overrun-prevention", N_("Overrun Prevention (OVR)"),
            N_("A gun that is about to be overrun may fire once in its own hex first. The Original DR is "
               "also a "
               "morale check on its crew, and if that pins or breaks it the shot is void, though the gun may "
               "still malfunction. A gun that has fired already uses Intensive Fire and then may not fire "
               "again; it cannot if it has no Intensive Fire, or would have to turn in woods, a building or "
               "rubble."),
            .reading = N_("The shot strikes the vehicle's front."), .clauses = "4.4", .number = "C5.64"},
    [ASL_RULE_REACTION] = {"asl.reaction", N_("Reaction Fire"),
                           N_("Those who survive an overrun may answer it, in Close Combat or by fire."),
                           .reading = N_("Each unit reacts by itself, with the best weapon that it has."),
                           .clauses = "4.4", .number = "D7.2"},
    [ASL_RULE_REACTION_COMBAT] =
        {"asl.reaction-combat", N_("CC Reaction Fire"),
         N_(
             "Armed Infantry or cavalry that is not broken, pinned or in Melee may attack a vehicle that is "
             "moving in its Location, as in Close Combat, at -1 to its value if it has fired. It takes a "
             "PAATC first, unless exempt or tested already for that vehicle; one that fails may not choose "
             "to "
             "react. The vehicle and its escort do not answer."),
         .reading = N_("One SMC who is there goes with it."), .clauses = "4.4", .number = "D7.21"},
    [ASL_RULE_REACTION_FIRE] = {"asl.reaction-fire", N_("Non-CC Reaction Fire"),
                                N_("After an overrun, unbroken units that are not in Close Combat may use "
                                   "TPBF, ordnance, a flame-thrower or a thrown charge. A gun turns, without "
                                   "Cases A and E. All strike the vehicle's rear."),
                                .clauses = "4.4", .number = "D7.22"},
    [ASL_RULE_FPF] = {"asl.fpf", N_("Final Protective Fire (FPF)"),
                      N_("A unit that is marked Final Fire must answer an overrun, by fire or in Close "
                         "Combat, even if pinned or after a failed PAATC; but not one by an unarmoured "
                         "vehicle with nobody aboard. The Original DR is also a morale check on the unit. So "
                         "is that of any other fire that such a unit makes at a moving enemy."),
                      .clauses = "4.4", .number = "D7.212"},
    [ASL_RULE_REACTION_GUN_CREWS] =
        {
            "asl.reaction-gun-crews", N_("Gun crews that are overrun"),
            N_("The crew of a gun that is marked First Fire must answer an overrun with Intensive Fire, as "
               "Final Protective Fire. If the gun cannot, or is marked beyond that, the crew must attack by "
               "itself in the same way."),
            .clauses = "4.4", .number = "D7.23"},
    [ASL_RULE_OVERRUN_WEAPONS] =
        {"asl.overrun-weapons", N_("Overrunning weapons"),
         N_(
             "An overrun that scores a KIA may destroy weapons that nobody holds: a die on its column, at -1 "
             "for a fully tracked vehicle, destroys on a KIA and damages on a K. A fully tracked AFV that "
             "ends its move there rolls for guns and dropped weapons even without a KIA, and destroys them "
             "outright if nobody is there, unless they are entrenched."),
         .reading =
             N_("Every gun is taken to be unlimbered. A weapon that a unit carries is lost only with it."),
         .clauses = "4.5", .number = "A9.74"},
    [ASL_RULE_STAYING] =
        {"asl.staying", N_("Staying with an enemy AFV"),
         N_(
             "A vehicle may pass through an enemy AFV's hex. It may stop or end its move there only if it is "
             "out of that AFV's sight, or could destroy or shock it with an Original DR of 5 and ammunition "
             "that cannot run out. If not, it may not try ESB there either."),
         .reading = N_("The best facing that a shot in the hex can strike is taken. Two vehicles in bypass "
                       "are out of sight only on opposite hexsides. An overrun that may not stay is allowed "
                       "with a warning: order it onward. ESB is not played."),
         .clauses = "5.1", .number = "D2.6"},
    [ASL_RULE_BYPASS_HEXSIDE] = {"asl.bypass-hexside", N_("Two vehicles in bypass (VBM)"),
                                 N_("A vehicle may not bypass along a hexside that holds any other vehicle "
                                    "or a wreck. Enemies may bypass one hex on different hexsides."),
                                 .clauses = "5.2", .number = "D2.31"},
    [ASL_RULE_OVERRUN_VEHICLES] =
        {
            "asl.overrun-vehicles", N_("Overrunning vehicles"),
            N_("An AFV cannot be overrun, but its exposed crew, passengers and riders can. An overrun of a "
               "vehicle in Motion, or of those aboard, is at +2."),
            .clauses = "4.3, 5.3", .number = "D7.12"},
    [ASL_RULE_LANE] = {"asl.lane", N_("One-lane bridges and sunken lanes"),
                       N_("A vehicle on a one-lane bridge or in a sunken lane keeps other vehicles out, "
                          "except those of size +2. Infantry, cavalry and motorcycles may enter."),
                       .clauses = "5.4", .number = "B6.431"},
    [ASL_RULE_TARGET_LIMITS] =
        {
            "asl.target-limits", N_("Target limits (VBM freeze)"),
            N_("A unit with a Known enemy in its Location, even a disrupted one, may fire only there. The "
               "same holds for a mortar's Spotter, but an artillery Observer is free. An unarmed, unarmoured "
               "and empty vehicle "
               "does not count. The +1 for a wreck or an AFV does not protect against fire from the same "
               "Location."),
            .reading = N_("Spotting and observing are not played."), .clauses = "6.11", .number = "A7.212"},
    [ASL_RULE_BOW_WEAPONS] =
        {"asl.bow-weapons", N_("Bow weapons of an immobile vehicle"),
         N_(
             "After the phase in which it is immobilised, a vehicle may fire bow weapons in its own hex only "
             "as Defensive First Fire, at a unit that enters from within its covered arc. They fire no more "
             "often than the MF or MP that it spends to enter."),
         .reading = N_("With no multiple ROF, the only second shot is a gun's Intensive Fire."),
         .clauses = "6.11", .number = "D8.5"},
    [ASL_RULE_SNAP_SHOT] = {"asl.snap-shot", N_("Snap Shots"),
                            N_("No unit may take a Snap Shot at a unit that is entering its own hex."),
                            .clauses = "6.21", .number = "A8.15"},
    [ASL_RULE_POINT_BLANK] = {"asl.point-blank", N_("Fire at units that enter (TPBF)"),
                              N_("Armed, unbroken Infantry that is not in Melee must fire at an enemy MMC "
                                 "that moves into its Location. That cancels any Fire Lane from there."),
                              .clauses = "6.21", .number = "A8.312"},
    [ASL_RULE_FIREPOWER] =
        {"asl.firepower", N_("Firepower"),
         N_(
             "Firepower is tripled in the same Location, or from a floor above at those in a vehicle, and "
             "doubled when adjacent. It is halved, each time, for long range, Advancing Fire, Bounding Fire, "
             "Motion, Mounted Fire, being pinned, firing again, and a concealed target. Fractions are kept. "
             "A "
             "squad adds one MG, or fires two in place of its own weapons. A leader who fires a MG directs "
             "nobody, and a hero's -1 needs the target within his range. An armour leader directs no MG but "
             "the main armament."),
         .reading = N_("The units of one Location fire together, and each vehicle alone. Fire groups of "
                       "several Locations, multiple ROF and Residual FP are not played. Fire from above that "
                       "also has targets on foot is doubled against all of them."),
         .clauses = "6.21", .number = "A7.21"},
    [ASL_RULE_FIRE_MARKS] =
        {"asl.fire-marks", N_("Having fired"),
         N_(
             "A unit that has fired is marked. One marked First Fire may fire again at half strength, and "
             "one "
             "marked Final Fire only at a moving enemy next to it or with it. A marked gun, a tank's too, "
             "may "
             "use Intensive Fire once. A crew whose gun has fired has only the half strength of firing "
             "again, "
             "in defence. Berserk units do not Prep Fire."),
         .reading =
             N_("A vehicle has one mark for all its weapons, and no Intensive Fire in its Movement Phase."),
         .number = "A8.1"},
    [ASL_RULE_PINNED_FIRE] = {"asl.pinned-fire", N_("Firing while pinned"),
                              N_("A pinned unit may not use a flame-thrower, a Molotov or a demolition "
                                 "charge. Its gun fires at +2, and may neither turn nor use Intensive Fire."),
                              .number = "A7.81"},
    [ASL_RULE_FIRE_TABLE] =
        {"asl.fire-table", N_("The Infantry Fire Table (IFT)"),
         N_(
             "One DR is read on the highest column that the firepower reaches, with each target's own TEM. A "
             "moving target is at -1 unless it uses Assault Movement, and -1 more in the open. Motorcyclists "
             "are always at -1 instead; bicycles, and a flame-thrower that the target carries, each take 1 "
             "more off. Friends in Melee there are hit too. An emplacement gives a crew or half-squad +2. A "
             "KIA kills so many at random and breaks the rest; a K Reduces one, and all take the check."),
         .reading = N_("Where targets get different KIA results, the highest number is selected from all of "
                       "them. The TEM of pillboxes is not confirmed."),
         .number = "A7.3"},
    [ASL_RULE_FIRE_VEHICLES] =
        {"asl.fire-vehicles", N_("Fire at vehicles and crews"),
         N_(
             "An unarmoured vehicle is burnt by half its column's number or less, destroyed by less than the "
             "number, and immobilised by the number itself. An Original 2 earns a further die. An AFV's "
             "exposed crew is attacked at +2, and so, from its own hex, are all in an open-topped one that "
             "is "
             "buttoned up."),
         .reading = N_("Any harm to a crew stuns it, which stops the vehicle. MGs do not try to kill armour. "
                       "An open-topped AFV is exposed unless you mark it buttoned up, and Bayonet does not "
                       "then stop its gun from firing."),
         .number = "A7.308"},
    [ASL_RULE_COWERING] =
        {"asl.cowering", N_("Cowering"),
         N_(
             "Doubles drop a MMC's attack one column, or two if it is Inexperienced, unless a leader directs "
             "it. Berserk and fanatic units, and those marked “does not cower”, are exempt."),
         .number = "A7.9"},
    [ASL_RULE_MALFUNCTION] = {"asl.malfunction", N_("Breakdown"),
                              N_("A weapon whose breakdown number the Original DR reaches is out of action. "
                                 "Of several, Random Selection picks. The number is 2 lower for Intensive or "
                                 "repeated fire, and 1 lower in Inexperienced hands."),
                              .number = "A9.7"},
    [ASL_RULE_MORALE] =
        {"asl.morale", N_("Morale checks (MC, LLMC)"),
         N_(
             "A check is passed on the unit's morale or less, leaders first, and a leader helps the others. "
             "Exactly the morale pins. Failure breaks a unit, or Reduces one that is broken; an Original 12 "
             "does both. A 12 eliminates a unit that cannot break, but wounds a hero or a berserk leader at "
             "+1; a wounded hero who fails is eliminated. When a leader is lost, those of lower morale check "
             "again unaided, and when he breaks they check for pinning; but not in Close Combat, or if "
             "mounted or riding. A moving stack has only its own leaders, for help or loss. Cavalry and "
             "motorcyclists are never pinned."),
         .reading = N_("Units are not replaced for failing by more than their ELR. If you enter the ELR, the "
                       "log says when that is due."),
         .number = "A10.3"},
    [ASL_RULE_OWN_CHECK] =
        {"asl.own-check", N_("A DR that checks the firer"),
         N_(
             "Fire at a moving enemy by a unit that is marked Final Fire is also a morale check on it, with "
             "the Original DR. A leader checks first, and helps the others only if he passes cleanly. Random "
             "Selection picks which of several is Reduced by a 12, or feels the Heat of Battle."),
         .number = "A8.31"},
    [ASL_RULE_HEAT] = {"asl.heat-of-battle", N_("Heat of Battle (HoB)"),
                       N_("An Original 2 on a morale check earns a second DR, by nationality: 8 or less "
                          "makes a hero or hardens the unit, 9 to 11 sends it berserk, and 12 or more makes "
                          "it give up. Italians and Axis Minors who are not elite give up on 10 or more."),
                       .reading =
                           N_("Heroes and hardening are left to you. A unit that gives up is disrupted."),
                       .number = "A15.1"},
    [ASL_RULE_JAPANESE] = {"asl.japanese", N_("Japanese morale"),
                           N_("Japanese units have rules of their own for failing a morale check."),
                           .reading = N_("Those are not played: Bayonet asks whether the unit breaks, after "
                                         "a 12 too. By default a squad or a leader does not."),
                           .number = "G1.1"},
    [ASL_RULE_CASUALTY] = {"asl.casualty", N_("Casualty Reduction"),
                           N_("A squad becomes a half-squad, and a half-squad or crew is eliminated. A SMC "
                              "is wounded, and dies on a die of 5 or 6, at +1 if wounded already."),
                           .number = "A7.302"},
    [ASL_RULE_SELECTION] = {"asl.selection", N_("Random Selection"),
                            N_("Each candidate rolls a die. The highest is chosen, with any that tie."),
                            .number = "A.9"},
    [ASL_RULE_SURVIVAL] = {"asl.survival", N_("Surviving a wreck"),
                           N_("When fire destroys a vehicle and it does not burn, its crew and each "
                              "passenger or rider survive on a DR of its survival number or less. That is at "
                              "+1 for a shocked or stunned crew, and for a broken passenger."),
                           .reading = N_("If you have not entered the number, Bayonet asks you about "
                                         "passengers and riders. It makes no counter for a surviving crew."),
                           .number = "D5.6"},
    [ASL_RULE_FLAME_THROWER] =
        {
            "asl.flame-thrower", N_("Flame-throwers (FT)"),
            N_("A flame-thrower is not raised at short range, is halved in Motion, and may cower. It ignores "
               "TEM, but for a pillbox's from outside its arc. On foot it runs dry on a 10, or on an 8 in "
               "hands "
               "that are not elite. Against an AFV it needs less than 8 to burn it, or 8 to destroy it, "
               "whatever the armour: +1 for an exposed crew, +2 if open-topped, and +1 from the rear. In the "
               "same hex it always strikes the rear, even of a vehicle in bypass."),
            .reading = N_("It attacks either one AFV or all else that is there. A vehicle's pays no Case A."),
            .clauses = "6.31", .number = "A22.3"},
    [ASL_RULE_MOLOTOV] = {"asl.molotov", N_("Molotovs (MOL)"),
                          N_("A fire group checks once, and has a Molotov on a die of 3 or less; less than a "
                             "squad that fails does not fire. It adds 4 firepower, which is never halved, "
                             "and is at +2 against a truck in Motion or not stopped. It cannot cross a woods "
                             "or orchard hexside. A coloured 6 breaks the thrower."),
                          .reading =
                              N_("The first unit of the order that has one makes the check. A hexside "
                                 "between two woods hexes is taken to be woods, unless both have a road."),
                          .clauses = "6.31", .number = "A22.611"},
    [ASL_RULE_MOLOTOV_VEHICLES] = {"asl.molotov-vehicles", N_("Molotovs against armour"),
                                   N_("Against an AFV a Molotov has a To Kill number of 6, at +2 to the DR "
                                      "if that is in Motion or not "
                                      "stopped. In the same hex it always strikes the rear."),
                                   .reading = N_("It has a DR of its own."), .clauses = "6.31",
                                   .number = "A22.612"},
    [ASL_RULE_DEMOLITION] =
        {"asl.demolition", N_("Demolition charges (DC)"),
         N_(
             "A charge attacks with 30 firepower and the target's TEM, but no wall's if it is placed, and at "
             "+2 against a truck in Motion or not stopped. Placing it where there is an AFV takes a PAATC, "
             "and the berserk may only throw. A thrown one is at +2 and cannot go to a higher level; unless "
             "it is a dud it also attacks the thrower's Location at +3. Both are at +1 more as Advancing "
             "Fire. It may not be placed or thrown in its owner's Location, except by the Japanese or at a "
             "vehicle in bypass; placing it there costs 1 MF."),
         .reading = N_("A placed charge goes off at once: order any defensive fire first. It is a dud on a "
                       "12, or on 10 or more for a MMC that is not elite."),
         .clauses = "6.31", .number = "A23.61"},
    [ASL_RULE_DEMOLITION_JAPANESE] =
        {"asl.demolition-japanese", N_("Japanese charges (DC)"),
         N_(
             "A charge that the Japanese place in their own Location attacks only the enemy, and friends in "
             "Melee. An unbroken unit may set it off in hand in its Movement Phase, and is eliminated. From "
             "above a Bank or Panjis, against those beneath, that counts as thrown."),
         .clauses = "6.31", .number = "G1.612"},
    [ASL_RULE_DEMOLITION_VEHICLES] =
        {
            "asl.demolition-vehicles", N_("Charges against armour (DC)"),
            N_("A first DR says where the charge lies: 5 or less on top, up to 8 against the armour, and "
               "beyond "
               "that too far off. It is at +2 against a vehicle in Motion or not stopped. The To Kill number "
               "is "
               "16. In the same hex the charge is always at the rear. The charge also attacks exposed crews "
               "and "
               "enemy Infantry there; on a first DR of 12 or more, it does so at half strength, and spares "
               "those aboard."),
            .reading = N_("That attack has a DR of its own. Against an AFV only the To Kill DR can be a dud, "
                          "and it spares only the AFV."),
            .clauses = "6.31", .number = "C7.346"},
    [ASL_RULE_TO_HIT] =
        {"asl.to-hit", N_("To Hit, and Case E (TH)"),
         N_(
             "A shot hits on the To Hit number or less. In the firer's own hex it is at +2, or +4 in woods, "
             "a "
             "building or rubble unless in bypass, and +1 more if a wreck or a third AFV stands there; it "
             "takes nothing off for a moving target on foot, short range or Bore Sighting. A closed AFV that "
             "is buttoned up adds 1. A leader may direct a light anti-tank weapon. An Original 2 on a "
             "vehicle "
             "is critical."),
         .reading =
             N_("The Area Target Type, special ammunition, brief sightings and multiple ROF are not played."),
         .clauses = "6.41", .number = "C5.5"},
    [ASL_RULE_ACQUISITION] =
        {"asl.acquisition", N_("Acquisition"),
         N_(
             "A gun that has acquired its target takes 1 or 2 off its To Hit DR, in its own hex too. That "
             "does not hold against a concealed target, or on the move unless the gun is stabilised."),
         .reading = N_("You enter it on the weapon, for whatever that is ordered to fire at. Bayonet neither "
                       "raises it nor takes it away."),
         .clauses = "6.41", .number = "C6.5"},
    [ASL_RULE_UNDERBELLY] =
        {"asl.underbelly", N_("Underbelly shots"),
         N_(
             "Defensive First Fire at an AFV that is crossing a wall or leaving a gully pays no Case E, "
             "meets "
             "no wall, and comes before any overrun. What would be a turret hit strikes the belly, whose "
             "armour is as from above."),
         .reading =
             N_("You say so in the order: Bayonet does not check the ground, the range or the covered arc."),
         .clauses = "6.41", .number = "D4.3"},
    [ASL_RULE_CRITICAL] =
        {
            "asl.critical", N_("Shells among Infantry"),
            N_("One To Hit DR is judged against each unit by its own modifiers. It is critical at less than "
               "half the number, or on an Original 2 and a further die of half the number or less. Random "
               "Selection picks who suffers that: doubled firepower, its TEM reversed, and any modifiers for "
               "moving. A gun and its crew are destroyed outright."),
            .reading = N_("Other Direct Hits on guns, gunshields and a gun's size (C11) are not played."),
            .number = "C3.7"},
    [ASL_RULE_COVERED_ARC] =
        {"asl.covered-arc", N_("Turning in one's own hex"),
         N_(
             "A gun that fires in its own hex does not turn, except in Defensive First Fire, when it turns "
             "just enough to cover the hexside that the target came in by. Only then, and in bypass, is Case "
             "A added to Case E. A coaxial MG pays Case A as the gun does. Bounding First Fire at another "
             "hex "
             "pays none."),
         .reading = N_("A bow MG does not turn the vehicle to fire at another hex."), .clauses = "6.41",
         .number = "C5.51"},
    [ASL_RULE_BYPASS_FIRE] =
        {"asl.bypass-fire", N_("Firing from bypass (VBM)"),
         N_(
             "A vehicle in bypass that fires into the obstacle pays Case A even if its turret does not turn, "
             "and +1 more if it does. So does its coaxial MG; but a weapon that has acquired the target pays "
             "only for turning. Its bow weapons, and a gun without a turret, cannot fire there. Two vehicles "
             "in bypass may fire at each other only if they can see each other."),
         .reading = N_("They cannot on opposite hexsides."), .clauses = "6.41", .number = "D2.321"},
    [ASL_RULE_TARGET_FACING] =
        {"asl.target-facing", N_("Target facing"),
         N_(
             "In the same hex the coloured die of the To Hit DR gives the facing: 1 or 2 the rear, 3 or 4 "
             "the "
             "side, 5 or 6 the front. A vehicle in bypass is struck in the side, and one that is overrunning "
             "in the rear by Reaction Fire. The turret is hit if the coloured die is the lower."),
         .clauses = "6.41", .number = "D3.2"},
    [ASL_RULE_TO_KILL] =
        {"asl.to-kill", N_("To Kill (TK)"),
         N_(
             "The gun's number is doubled by a critical hit, gains 1 from the rear, changes with range, and "
             "loses the armour struck. Half of it or less burns the vehicle, and less than it destroys it. "
             "The number itself immobilises, or on the turret shocks. One more does the same for HE, and "
             "otherwise shocks a crew that fails a task check. An Original 12 is a dud."),
         .reading = N_("An immobilised crew stays aboard. A gun that is not on our table fires HE, unless "
                       "you enter its number. No source gives the armour from above for a weakest armour of "
                       "14 or more: it is taken as 4."),
         .number = "C7.1"},
    [ASL_RULE_COMBAT] =
        {
            "asl.combat", N_("Close Combat (CC)"),
            N_("Enemies in one Location fight in the Close Combat Phase. Broken units, and those on "
               "motorcycles "
               "without sidecars, defend but do not attack. Losing a leader there causes no check."),
            .reading = N_("The loss of a weapon to a coloured 1 (A11.13) is not played."), .clauses = "6.5",
            .number = "A11.1"},
    [ASL_RULE_COMBAT_HIDDEN] =
        {"asl.combat-hidden", N_("Hidden units in Close Combat (HIP)"),
         N_(
             "Hidden units that are with an enemy are put on the map, concealed, as the phase begins, and "
             "dummies are removed. A hidden Tank-Hunter Hero fights, but is eliminated as soon as he is not "
             "in Melee afterwards, even if he withdraws."),
         .clauses = "6.5", .number = "A11.19"},
    [ASL_RULE_AMBUSH] =
        {
            "asl.ambush", N_("Ambush"),
            N_("If any Infantry has advanced into woods, a building or concealed units, other than to join a "
               "Melee, or if a hidden unit appears, each side rolls a die. One that is 3 lower ambushes. It "
               "attacks first, at -1, is attacked at +1, stays concealed while it wipes out its targets, and "
               "may leave before or after. The victims are revealed."),
            .reading = N_("At night the ATTACKER need be only 2 lower: the Location is taken to be unlit."),
            .clauses = "6.5", .number = "A11.4"},
    [ASL_RULE_DECLARATION] =
        {
            "asl.declaration", N_("Declaring attacks"),
            N_("The ATTACKER declares all its attacks, and then the DEFENDER. A unit attacks once, and "
               "personnel attack it once; a vehicle may attack it as well. The ATTACKER rolls first, but "
               "losses "
               "come only after all have rolled."),
            .reading = N_("A SMC sits on its side's first MMC, and attacks and is attacked with it."),
            .number = "A11.12"},
    [ASL_RULE_COMBAT_CONCEALMENT] =
        {"asl.combat-concealment", N_("Concealment in Close Combat"),
         N_(
             "Attacks on concealed units are halved. A concealed unit may forgo its attack to stay so; it is "
             "then not held in Melee, and holds nobody."),
         .clauses = "6.5", .number = "A11.19"},
    [ASL_RULE_COMBAT_ODDS] =
        {"asl.combat-odds", N_("The odds"),
         N_(
             "Firepower is compared, a SMC's being 1, and rounded down to a column. A Final DR under the "
             "kill "
             "number eliminates all the targets; the number itself Reduces one at random. Attackers who are "
             "pinned or in sidecars are halved."),
         .reading = N_("Odds between 10-1 and 11-1 count as 10-1, unless the option says otherwise."),
         .number = "A11.11"},
    [ASL_RULE_COMBAT_MODIFIERS] =
        {
            "asl.combat-modifiers", N_("Close Combat modifiers"),
            N_("A leader who is not alone adds his modifier, and a hero -1. A unit that is CX, TI or "
               "overstacked attacks at +1 and is attacked at -1; a skier at +2 and -2. A broken target is at "
               "-2. A modifier that belongs to some of the targets applies only to them."),
            .number = "A11.14"},
    [ASL_RULE_CREST] = {"asl.crest", N_("Crest status"),
                        N_("Infantry in Crest status attacks at +2 and is attacked at -2, unless its enemies "
                           "have just come in over a protected hexside. It drops that status after the first "
                           "round. A vehicle's Crest status makes no difference."),
                        .reading =
                            N_("The protected hexsides are the one that the unit faces and the two beside "
                               "it. One enemy who came any other way is enough for the modifiers."),
                        .clauses = "6.5", .number = "B20.94"},
    [ASL_RULE_HAND_TO_HAND] =
        {"asl.hand-to-hand", N_("Hand-to-hand (HtH)"),
         N_(
             "Hand-to-hand raises every kill number by 2, for both sides. Japanese Infantry use it when they "
             "attack or ambush, unless ambushed or pinned, and at -1 if armed. Others may declare it only "
             "where the scenario allows. It is never used with vehicles or pillboxes."),
         .reading = N_("Gurkhas and Dare-Death squads may always declare it."), .number = "J2.31",
         .unconfirmed = true},
    [ASL_RULE_INFILTRATION] = {"asl.infiltration", N_("Infiltration"),
                               N_("After an Original 2 the attackers may leave the Location at once, and "
                                  "after an Original 12 their targets may. They suffer and make no attack "
                                  "that is still to be rolled. Pinned and eliminated units cannot."),
                               .reading = N_("Leader creation is left to you."), .number = "A11.22"},
    [ASL_RULE_CAPTURE] =
        {"asl.capture", N_("Capture"),
         N_(
             "An attempt to capture is at +1, or -1 against Inexperienced units. Less than the kill number "
             "takes all the targets, and the number itself one of them, or half a squad. It comes to nothing "
             "if no captor survives. Berserk units take no prisoners. A stopped, unarmed truck that is alone "
             "with enemy Infantry is captured without a roll."),
         .reading = N_("Prisoners and captured trucks leave the map."), .number = "A20.22"},
    [ASL_RULE_SEQUENTIAL] = {"asl.sequential", N_("Fighting in turn"),
                             N_("Where there is a vehicle the sides make one attack each in turn, and the "
                                "dead do not answer. The side without a vehicle begins, or the ATTACKER if "
                                "both have one. An ambush comes before that."),
                             .number = "A11.31"},
    [ASL_RULE_COMBAT_VEHICLE] =
        {"asl.combat-vehicle", N_("Infantry against vehicles, and back (CCV)"),
         N_(
             "One unit, with one SMC for +1, attacks with its value: 5 for a squad, 4 a crew, 3 a half-squad "
             "and 2 a SMC. Half or less burns the vehicle, less destroys it, and the value itself "
             "immobilises "
             "it. An Original 2 earns a further die. The vehicle answers on the odds table, against those "
             "values, with coaxial, rear and manned AA MGs, turret guns up to 15 mm, riders and exposed, "
             "unpinned halftrack passengers. Its coaxial MG is at +1 on a Narrow Street, and useless if it "
             "fires only ahead. In defence a SMC with a MMC counts 1, and a pinned unit 1 less. An armour "
             "leader directs the vehicle's attack, and its Original 12 breaks one of the MGs. Each unbroken, "
             "unpinned, armed MMC of its side that is not buttoned up, truck passengers too, is an escort: "
             "attacks on it are at +2 for a squad, and otherwise +1."),
         .reading = N_("A unit that lists a magnetic mine has one, and uses it up. A vehicle makes one "
                       "attack with all its MGs."),
         .clauses = "6.5", .number = "A11.5"},
    [ASL_RULE_COMBAT_PRC] = {"asl.combat-prc", N_("Those aboard, in Close Combat (PRC)"),
                             N_("Everybody aboard a vehicle that is destroyed in Close Combat is eliminated. "
                                "Riders may be attacked by themselves, at -1, and attack at +1."),
                             .clauses = "6.5, 7.11", .number = "A11.611"},
    [ASL_RULE_CREW_SMALL_ARMS] =
        {"asl.crew-small-arms", N_("Crew small arms"),
         N_(
             "Rolling an Original 12 against a vehicle costs the attacker a Casualty Reduction, if a crew is "
             "aboard and able to shoot. A shocked or stunned crew is not, and an unarmed truck has none."),
         .clauses = "6.5", .number = "A11.621"},
    [ASL_RULE_CLOSE_DEFENCE] =
        {
            "asl.close-defence", N_("The close defence weapon (sN)"),
            N_("A buttoned-up AFV that has been attacked, or whose escort has, or that ambushes, may fire 16 "
               "firepower at all unarmoured units in its Location, friends too. It works only on an Original "
               "DR "
               "within its usage number. That takes the side's turn."),
            .reading = N_("It is offered before the vehicle's MGs, and only once."), .clauses = "6.5",
            .number = "A11.622"},
    [ASL_RULE_STREET_FIGHTING] =
        {"asl.street-fighting", N_("Street Fighting"),
         N_(
             "Infantry in an obstacle that a vehicle is bypassing, or that advances from a building onto one "
             "in a road with buildings on both sides, attacks it at -1 and is attacked by it at +1, escort "
             "or "
             "not. A real ambush replaces that. From the road it may go back afterwards, unless it is "
             "broken, "
             "pinned or on wire."),
         .reading = N_("The sides still attack in turn."), .clauses = "6.573", .number = "A11.8"},
    [ASL_RULE_MELEE] = {"asl.melee", N_("Melee"),
                        N_("Unconcealed Infantry that is still with an unconcealed enemy after the round is "
                           "in Melee. It may neither fire nor move."),
                        .clauses = "6.59", .number = "A11.15"},
    [ASL_RULE_WITHDRAWAL] =
        {"asl.withdrawal", N_("Withdrawing from Melee"),
         N_(
             "A unit in Melee that is not pinned, berserk or disrupted may give up its attack to withdraw. "
             "Attacks on it are at -2, and +1 for each friend who stays. It goes where it could advance, but "
             "not to a Known enemy, and is eliminated if it meets a concealed one. One that is Reduced "
             "stays. "
             "Broken units other than guards must try, and are eliminated if they fail."),
         .number = "A11.2"},
    [ASL_RULE_MOUNTED_MELEE] =
        {
            "asl.mounted-melee", N_("Riders are not held"),
            N_("A Melee does not hold those who are on horses, bicycles or skis, though they hold enemy "
               "Infantry. When they next move they may ride out, or dismount and stay."),
            .clauses = "6.59", .number = "A11.71"},
    [ASL_RULE_MELEE_VEHICLES] = {"asl.melee-vehicles", N_("Vehicles in Melee"),
                                 N_("A vehicle is never held in Melee, and those aboard only if it is "
                                    "immobile. One that is stopped holds enemy Infantry, even if shocked or "
                                    "stunned, unless it is abandoned or is an empty, unarmed truck."),
                                 .clauses = "6.59", .number = "A11.7"},
    [ASL_RULE_MELEE_DISRUPTED] = {"asl.melee-disrupted", N_("Disrupted units in Melee"),
                                  N_("A disrupted unit may not withdraw. Unless captured, it is eliminated "
                                     "if it is in Melee when the Close Combat Phase ends."),
                                  .clauses = "6.59", .number = "A19.12"},
    [ASL_RULE_UNLOADING] =
        {"asl.unloading", N_("Unloading among the enemy"),
         N_(
             "In the Movement Phase passengers and riders may unload, and a crew may abandon its vehicle, in "
             "an enemy's Location, unless they added to an overrun that phase. Fire at them is at -1, and at "
             "-1 more in the open only if the vehicle is unarmoured."),
         .reading = N_("To see a crew get out, list it as a passenger. It never does so unless ordered, so "
                       "Hazardous Movement does not arise. Those who unload from bypass are in the obstacle "
                       "at once. Fire at the hex where a vehicle unloads waits until it has."),
         .clauses = "7.11", .number = "D6.5"},
    [ASL_RULE_BROKEN_PASSENGERS] =
        {
            "asl.broken-passengers", N_("Broken passengers"),
            N_("Broken passengers may rout beneath their stopped vehicle even with the enemy there, or stay "
               "aboard. If the crew is gone they cannot stay, and with the enemy there they are eliminated."),
            .clauses = "7.11", .number = "D6.1"},
    [ASL_RULE_BAILING_OUT] =
        {
            "asl.bailing-out", N_("Bailing out"),
            N_("Riders who are pinned or broken bail out, enemy or not, and so do broken cavalry and "
               "motorcyclists. Turning the turret throws riders off too, and so does driving into woods, a "
               "building or rubble. They take a morale check, and may not fire."),
            .clauses = "7.11", .number = "D6.24"},
    [ASL_RULE_CAVALRY] = {"asl.cavalry", N_("Cavalry"),
                          N_("Cavalry that is not charging may enter an enemy's Location only if all there "
                             "are unarmed, disrupted or concealed. Fire at cavalry is at -2."),
                          .clauses = "7.2", .number = "A13.35"},
    [ASL_RULE_CHARGE] = {"asl.charge", N_("The cavalry charge"),
                         N_("Charging cavalry may enter a Known enemy's Location, for 3 MF more. If it comes "
                            "through the fire it attacks with TPBF, and any Molotov, not halved for being "
                            "mounted. It may then stay, dismount or ride on, and is marked Prep Fire."),
                         .reading = N_("Bayonet does not check the gallop that a charge needs."),
                         .clauses = "7.2", .number = "A13.6"},
    [ASL_RULE_CAVALRY_FPF] = {"asl.cavalry-fpf", N_("Firing at cavalry that enters"),
                              N_("TPBF at cavalry is Final Protective Fire, and so is halved. A gun must use "
                                 "Overrun Prevention if it can."),
                              .clauses = "7.2", .number = "A13.351"},
    [ASL_RULE_MOTORCYCLES] =
        {
            "asl.motorcycles", N_("Motorcycles"),
            N_("Motorcycles may ride into or through an enemy's Location, concealed or not, but may not be "
               "dismounted with a Known enemy except in Melee. Sidecars may overrun as unarmoured vehicles, "
               "adding three quarters of their riders' firepower."),
            .clauses = "7.3", .number = "D15.43"},
    [ASL_RULE_BICYCLES] = {"asl.bicycles", N_("Bicycles"),
                           N_("Cyclists never overrun, and must keep out of any Location that has a Known "
                              "enemy. They meet concealed enemies as Infantry does."),
                           .clauses = "7.4", .number = "D15.83"},
    [ASL_RULE_UNARMED] = {"asl.unarmed", N_("Unarmed units"),
                          N_("An unarmed unit may not enter a Known enemy's Location, unless it is Japanese. "
                             "It fights with a firepower of 1."),
                          .clauses = "7.5", .number = "A20.5"},
    [ASL_RULE_UNARMED_LOCATION] =
        {
            "asl.unarmed-location", N_("Entering among unarmed units"),
            N_("Unarmed units stop nobody, unless they are Japanese. A unit that moves in may try to capture "
               "them at once, and is in Melee if it fails."),
            .clauses = "7.5", .number = "A20.54"},
    [ASL_RULE_DISRUPTED] = {"asl.disrupted", N_("Disrupted units"),
                            N_("Disrupted units do not stop an enemy's move, but do bar its rout."),
                            .clauses = "7.6", .number = "A19.12"},
    [ASL_RULE_BOATS] = {"asl.boats", N_("Boats"),
                        N_("A boat may enter or pass an enemy's water Location as if nobody were there, and "
                           "is not fired on for it."),
                        .clauses = "7.71", .number = "E5.3"},
    [ASL_RULE_BOAT_UNLOADING] = {"asl.boat-unloading", N_("Leaving a boat"),
                                 N_("Passengers may land in a Known enemy's hex only in the Advance Phase. "
                                    "Those who land on concealed enemies in the Movement Phase are forced "
                                    "back to the water line, and not into the boat."),
                                 .clauses = "7.71", .number = "E5.32"},
    [ASL_RULE_BOAT_COMBAT] =
        {"asl.boat-combat", N_("Close Combat in boats"),
         N_(
             "Passengers of a boat attack at +2 and are attacked at -2, and are not held in Melee. The boat "
             "cannot be attacked, but is lost or captured with the last of them."),
         .clauses = "7.71", .number = "E5.6"},
    [ASL_RULE_LANDING_CRAFT] = {"asl.landing-craft", N_("Landing craft (LC)"),
                                N_("A landing craft may unload in an enemy's hex. Neither it nor those "
                                   "aboard can be overrun, or take any part in Close Combat."),
                                .clauses = "7.71", .number = "G12.4"},
    [ASL_RULE_SWIMMING] =
        {
            "asl.swimming", N_("Swimmers"),
            N_("Swimmers are unarmed, and fight with a firepower of 1; swimming cavalry keeps its own. They "
               "may "
               "board an enemy's boat only if it is beached or paddled, and they capture all aboard."),
            .reading = N_("Boarding is left to you."), .clauses = "7.71", .number = "E6.2"},
    [ASL_RULE_WADING] = {"asl.wading", N_("Ocean"), N_("There is no Close Combat in an ocean Location."),
                         .clauses = "7.71", .number = "G13.495"},
    [ASL_RULE_GLIDERS] =
        {"asl.gliders", N_("Gliders"),
         N_(
             "A glider's passengers, other than a gun and its crew, are put on the map in the Advancing Fire "
             "Phase, and may fire. In Close Combat the glider is an immobile, unarmed truck."),
         .clauses = "7.8", .number = "E8.4"},
    [ASL_RULE_PARACHUTES] = {"asl.parachutes", N_("Landing among the enemy"),
                             N_("Infantry must fire, with TPBF, at paratroops who have landed in its "
                                "Location, as Final Fire. The survivors are marked for Close Combat."),
                             .clauses = "7.91", .number = "E9.43"},
    [ASL_RULE_PARACHUTES_ADVANCE] = {"asl.parachutes-advance", N_("Shedding parachutes"),
                                     N_("In the Advance Phase paratroops become ordinary units."),
                                     .reading =
                                         N_("German drops before 1942 differ: mark those units unarmed."),
                                     .clauses = "7.91", .number = "E9.6"},
    [ASL_RULE_OUTCOME] = {"asl.outcome", N_("The outcome"),
                          N_("An attack wins if it leaves no enemy in the Location, or for an overrun or "
                             "fire no unbroken one. It is lost if the attackers are wiped out, repulsed if "
                             "they are turned back or leave, and otherwise undecided, as a Melee is."),
                          .source = N_("Bayonet's own summary, for the odds")},
    {NULL},
};
