/* In the order of play. docs/lhy-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/lhy/rules.h"

#include <glib/gi18n.h>

const BayRule lhy_rules[] = {
    [LHY_RULE_RANGE] = {"lhy.range", N_("Counting range"),
                        N_("Range is counted in hexes, leaving out the hex that it is counted from. A hex is "
                           "50 yards across."),
                        .source = N_("Series Rules 3.1, p. 3")},
    [LHY_RULE_SIGHT] =
        {"lhy.sight", N_("Line of sight"),
         N_("Sight runs from centre to centre, and the two end hexes never block it. Woods block it, and so "
            "does ground that is higher than both ends. Along a hexside there must be an obstacle on both "
            "sides."),
         .reading = N_("Woods, jungle and buildings stand one level high, and fill their hex unless they are "
                       "drawn as areas; a drawn one blocks where it shows on both sides of the line. A hex "
                       "touched at a corner does not count, and a flank off the map is open. The table of "
                       "blind hexes was not found: none is applied unless you enter a number."),
         .source = N_("Series Rules 3.1, 4.2"), .unconfirmed = true},
    [LHY_RULE_HINDRANCE] = {"lhy.hindrance", N_("Hindrances"),
                            N_("Each hex of smoke or mortar impact between the two ends takes 1 from fire."),
                            .reading = N_("The -1 is the booklet's. Which terrain hinders is our reading."),
                            .source = N_("Basic Training p. 8; a player's aid"), .unconfirmed = true},
    [LHY_RULE_ACTIVATION] =
        {"lhy.activation", N_("Actions and reactions"),
         N_("The side that gives the first order is the active one for the turn, and its first orders in a "
            "cycle are actions. Every order from the first enemy one on is a reaction, for which the unit "
            "must have seen an enemy act in this cycle. A unit acts once in a turn. All fire is resolved "
            "after the last cycle, and then all assaults."),
         .reading = N_("The orders make one activation cycle, unless one of them is marked as beginning "
                       "another. Bayonet does not check which platoon was activated."),
         .source = N_("The guide, 21.9.1; Series Rules 3.1, 5.0")},
    [LHY_RULE_MOVE] =
        {"lhy.move", N_("Manoeuvre"),
         N_("A unit on foot has 3 movement points when activated and 2 when reacting, and may always go 2 "
            "hexes or 1. A vehicle has 5 or 4. Only an assault enters a hex that the enemy alone holds."),
         .reading = N_("A hex costs 1 point, and whatever extra you enter for its terrain: the costs were "
                       "not found. Nor was the attempt to withdraw, which is taken to succeed. Moving does "
                       "not put a vehicle in motion: give it that status."),
         .source = N_("Series Rules 3.1, 10.1"), .unconfirmed = true},
    [LHY_RULE_STACKING] =
        {"lhy.stacking", N_("Stacking"),
         N_("In a hex each side may have 3 squads, with 2 sections counting as one; 2 MG sections, 2 "
            "vehicles, 2 leaders, 2 LATW and 2 flamethrowers; 1 towed gun and 1 fortified position."),
         .source = N_("Series Rules 3.1, 2.3")},
    [LHY_RULE_FIRE] =
        {"lhy.fire", N_("Fire markers"),
         N_("Firing puts a marker on the enemy's units on foot in a hex that is in range and in sight. It "
            "holds the firer's small-arms value with every modifier, is at most +3, and is not placed below "
            "-4. A unit that leaves the hex takes the marker along."),
         .reading = N_("A disrupted or shocked unit does not fire. An order with two targets is split fire, "
                       "and enfilade is yours to declare."),
         .source = N_("Series Rules 3.1, 11.3; Basic Training pp. 7-8")},
    [LHY_RULE_FIRE_MODIFIERS] =
        {"lhy.fire.modifiers", N_("Fire modifiers"),
         N_("-1 for every two markers on the firer, rounded up; +1 for a reaction at a unit that has moved "
            "to within 2 hexes; +1 for enfilade; -2 for split fire; -1 each for a regrouping firer, "
            "concealed targets, disrupted targets, and targets in the open with their own vehicle; +1 for "
            "every two steps over 4 in the hex, rounded up."),
         .reading = N_("Concealment and disruption count only if every target has them. Vehicles do not make "
                       "a hex crowded, and riders have moved if their vehicle has."),
         .source = N_("Series Rules 3.1, 11.3.3; Basic Training p. 8")},
    [LHY_RULE_FIRE_TERRAIN] =
        {"lhy.fire.terrain", N_("Terrain against fire"),
         N_("Only the best counts: -1 for a hut, wall, woods, jungle, tree line or hill; -2 for a wooden "
            "building, an improved position or a fortified one; -3 for a stone or urban building. Riders in "
            "the hex cancel it."),
         .reading = N_("A hill counts against fire from a lower level, and a hexside where the fire enters "
                       "the target's hex across it. The modifiers of marsh, river, sunken road and urban "
                       "road were not found, and are 0 until you enter them."),
         .source = N_("The guide; a player's aid; Series Rules 3.1, 11.3")},
    [LHY_RULE_FIRE_RANGE] = {"lhy.fire.range", N_("Fire at a distance"),
                             N_("Range takes from 0 to 3 off fire."),
                             .reading =
                                 N_("The bands were not found. Until you enter them, only a shot at the "
                                    "unit's full range is changed, by the -3 of the rulebook's example."),
                             .source = N_("Series Rules 3.1, 11.3.2"), .unconfirmed = true},
    [LHY_RULE_ASSAULT] = {"lhy.assault", N_("Who may assault"),
                          N_("Infantry may assault, and so may AFVs without riders, unless disrupted, "
                             "regrouping or shocked. MG sections may not. A leader, LATW or flamethrower "
                             "needs a combat unit with it, or one that is there already."),
                          .source = N_("Series Rules 3.1, 10.5.1; Basic Training p. 9")},
    [LHY_RULE_ASSAULT_ADJACENT] = {"lhy.assault.adjacent", N_("From the next hex"),
                                   N_("Units next to the hex enter it at once."),
                                   .source = N_("The guide, 21.9.1; Series Rules 3.1, 10.5.2.1")},
    [LHY_RULE_ASSAULT_PAUSE] =
        {"lhy.assault.pause", N_("From further off"),
         N_("Units on foot may assault from 2 hexes and AFVs from 3, closing at every step. They pause next "
            "to the hex under an arrow, the enemy may react, and they enter when the cycle ends. Nobody may "
            "assault them while they pause."),
         .source = N_("The guide, 21.9.1; Series Rules 3.1, 10.5.2.2")},
    [LHY_RULE_ASSAULT_COMBINED] =
        {"lhy.assault.combined", N_("Combined force assault"),
         N_("Infantry and an AFV that begin in one hex, within 2 of the target, enter it without pausing."),
         .reading = N_("This is in the guide's edition only. In version 3.1 they pause like any others."),
         .source = N_("The guide, 21.9.2")},
    [LHY_RULE_ASSAULT_DEFENDERS] =
        {"lhy.assault.defenders", N_("Facing an assault"),
         N_("Defenders under an arrow may not assault. They may fire only at adjacent hexes, and not at all "
            "once enemy infantry is in their hex. A regrouping unit, too, may fire only at an adjacent hex."),
         .source = N_("Series Rules 3.1, 10.5.3, 14.3.6")},
    [LHY_RULE_REINFORCE] = {"lhy.reinforce", N_("Reinforcing"),
                            N_("Either side may move more units into a hex that is being assaulted. All that "
                               "enter one hex in a turn make one assault."),
                            .reading = N_("Joining the attackers is an assault, so a unit that is not next "
                                          "to the hex needs an assault order, and pauses."),
                            .source = N_("The guide, 21.9.1; Series Rules 3.1, 10.5.2.3, 10.5.3")},
    [LHY_RULE_FEINT] =
        {"lhy.feint", N_("Feint"),
         N_("When the cycle ends, some or all of the pausing units may call the assault off, unless they are "
            "heroic. All must if mortar fire has fallen on the hex. Those on foot withdraw, or stay if one "
            "die is at or under their best cohesion. Vehicles stay or reverse."),
         .reading =
             N_("A unit that withdraws goes back to the hex that it came from: the distance was not found."),
         .source = N_("Series Rules 3.1, 10.5.2.3"), .unconfirmed = true},
    [LHY_RULE_ENCIRCLEMENT] = {"lhy.encirclement", N_("Encirclement"),
                               N_("The attacker has +2 if his combat units enter by two hexsides that are "
                                  "not next to each other, in one cycle. Version 3.1 calls it envelopment."),
                               .source = N_("The guide, 21.9.1; Series Rules 3.1, 14.2h")},
    [LHY_RULE_FIRE_RESOLUTION] =
        {"lhy.fire.resolution", N_("Resolving fire"),
         N_("A die is rolled for each marker on a side's units in a hex, and the highest total stands. It is "
            "1 less if an undisrupted leader with higher cohesion than the victim is there. A total above "
            "the victim's cohesion disrupts it. It is a casualty instead at 10 or more, or if the victim is "
            "disrupted, heroic, Russian or Japanese. If it is harmed, the others on foot take cohesion "
            "checks, unless Russian or Japanese."),
         .source = N_("Series Rules 3.1, 13.1")},
    [LHY_RULE_FIRE_VICTIM] = {"lhy.fire.victim", N_("Who is hit"),
                              N_("The victim has the best cohesion in the first of these that there is: "
                                 "combat units in good order and in view, concealed ones, disrupted ones, "
                                 "the rest. Ties go to assault value, then to small arms, then to chance."),
                              .source = N_("Series Rules 3.1, 13.1")},
    [LHY_RULE_VALUE] = {"lhy.value", N_("Total assault value"),
                        N_("Each side adds the assault values of up to 4 steps of combat units on foot, one "
                           "leader, one LATW or flamethrower, and one vehicle, which is worth 1 less in "
                           "motion. Other units add nothing, but share the result."),
                        .reading = N_("A side counts its best units. What a disrupted counter is worth was "
                                      "not found, and is 0 until you enter it. A towed gun or a fortified "
                                      "position is one step on foot. A shocked vehicle keeps its value."),
                        .source = N_("The guide; Series Rules 3.1, 14.0"), .unconfirmed = true},
    [LHY_RULE_VALUE_MODIFIERS] =
        {"lhy.value.modifiers", N_("Assault modifiers"),
         N_("The side with the better best cohesion among combat units adds the difference, up to 3. The "
            "attacker adds 1 against regrouping defenders; 1 for an undisrupted LATW or 2 for a flamethrower "
            "against an urban building, gun or fortified position; 1 for heroes against a fortified "
            "position; and -1 for mixed companies. The defender adds 1 for a rural building, improved "
            "position or crossed wall if he has a unit on foot; 2 for an urban hex; 1 if attacked from "
            "below; and 1 for a concealed combat unit."),
         .reading = N_("One attacker crossing the wall, one combat unit from below, or one regrouping combat "
                       "unit is enough. Huts and wooden and stone buildings are rural."),
         .source = N_("Series Rules 3.1, 14.2; Basic Training p. 10")},
    [LHY_RULE_NO_ROLL] = {"lhy.no-roll", N_("Assaults without a roll"),
                          N_("Guns, other vehicles and shocked AFVs that are alone against a working AFV are "
                             "destroyed, and so are LATW alone against a combat unit in good order. If "
                             "neither side has a combat unit, the lower cohesion retreats; if both have only "
                             "AFVs, the lower anti-tank value does. Chance settles a tie."),
                          .source = N_("Series Rules 3.1, 14.1")},
    [LHY_RULE_RESULT] =
        {"lhy.result", N_("The Assault Resolution Table"),
         N_("The attacker rolls one die and adds his total less the defender's, limited to 4 either way. On "
            "6 or more the defender loses, and otherwise the attacker. The loser retreats. On 2 to 9 each of "
            "his units on foot takes a cohesion check. On 10 to 13, or -1 to 1, each is disrupted and then "
            "checks, or takes a casualty if it was disrupted. On 14 or more, or -2 or less, each takes a "
            "casualty "
            "and is disrupted, and the retreat is 4 hexes."),
         .reading = N_("This is the training booklet's table, which leaves out some detail, the Japanese "
                       "exceptions among it. Leaders are units on foot like any other. A side that fire has "
                       "cleared from the hex loses without a roll."),
         .source = N_("Basic Training p. 10; Series Rules 3.1, 14.1, 14.3.1"), .unconfirmed = true},
    [LHY_RULE_URBAN] = {"lhy.urban", N_("Street fighting"),
                        N_("In an urban hex, a natural 6 or 7 on the row 6 to 9 costs each side's "
                           "best-cohesion combat unit a casualty, without disrupting it. A natural 4 or 5 on "
                           "the row 2 to 5 costs only the attacker's."),
                        .reading = N_("An urban road is an urban hex too. Of units with equal cohesion, the "
                                      "first listed takes the casualty."),
                        .source = N_("Series Rules 3.1, 14.3.1")},
    [LHY_RULE_VEHICLE_DESTRUCTION] =
        {"lhy.vehicle-destruction", N_("Vehicle destruction attempt"),
         N_("Before any retreat, a side with an undisrupted combat unit or LATW in the hex may try once to "
            "destroy one enemy vehicle; a routed side may not. It needs a total of 10, with at most +8: +2 "
            "for a squad, +2 for a Panzerfaust, +2 for a LATW, +3 if the vehicle is unsupported in or next "
            "to cover, -1 if it is in motion. In version 3.1 a Panzerfaust is +1, and a squad of assault "
            "value 3 is +1."),
         .reading = N_("Exactly 10 succeeds. Unsupported means with no friendly infantry in the hex. Each "
                       "item counts once. Cover is woods, jungle, a building or an improved position. The "
                       "rows for other units were not found, and are 0 until you enter them. The LATW's +2 "
                       "is known only from the guide's edition, and the +1 for assault value 3 only from "
                       "version 3.1. Both sides' attempts are simultaneous."),
         .source = N_("The guide, 21.9.3; Series Rules 3.1, 14.3.2"), .unconfirmed = true},
    [LHY_RULE_RETREAT] =
        {"lhy.retreat", N_("Retreat"),
         N_("A unit on foot retreats 2 to 4 hexes, or 1 into cover, to a vehicle or over a wall; at most 3 "
            "at night or through river, marsh, jungle, urban building or sunken road. Each step is toward "
            "its own edge and clear of enemy combat units if it can be; else toward the edge; else along it "
            "or an obstacle; and last through an enemy hex. It cannot end with the enemy or in mortar "
            "impact. A vehicle has 4 points, in any direction. Nobody retreats from an enemy who has been "
            "wiped out."),
         .reading = N_("You choose the hex, and Bayonet takes the safest way that the preferences allow. The "
                       "length is the number of hexes entered. The winners count as enemy units, so every "
                       "first step is next to one. A sideways step counts as toward the edge, but not twice "
                       "running. A unit with no hex to end in leaves the map if it has come to the edge, "
                       "rather than go through the enemy, and is otherwise eliminated. The losers go "
                       "together, so a vehicle that is retreating too gives no shelter."),
         .source = N_("Series Rules 3.1, 14.3.3")},
    [LHY_RULE_RETREAT_CHECKS] =
        {"lhy.retreat.checks", N_("Retreating past the enemy"),
         N_(
             "Passing next to an enemy combat unit in good order costs an undisrupted unit one more cohesion "
             "check, unless that enemy is in an assault or under mortar impact, or the hex is urban or holds "
             "a friendly combat unit in good order. Going through an enemy hex costs one too."),
         .reading = N_("A friend that is in the same retreat does not spare a unit the check."),
         .source = N_("Series Rules 3.1, 14.3.3")},
    [LHY_RULE_RETREAT_ELIMINATED] = {"lhy.retreat.eliminated", N_("Units that cannot retreat"),
                                     N_("Towed guns, fortified positions and shocked vehicles are eliminated "
                                        "instead. Riders dismount first."),
                                     .source = N_("Series Rules 3.1, 14.3.3")},
    [LHY_RULE_COHESION] =
        {
            "lhy.cohesion", N_("Cohesion check"),
            N_("One die for each unit. Above its cohesion it is disrupted, or takes a casualty if it was "
               "disrupted already. Russians and Japanese take a casualty in place of disruption."),
            .reading = N_("A disrupted counter has the same cohesion unless you enter another: the counters' "
                          "disrupted sides were not found."),
            .source = N_("Series Rules 3.1, 13.3.1"), .unconfirmed = true},
    [LHY_RULE_CASUALTY] = {"lhy.casualty", N_("Casualty"),
                           N_("A squad becomes one disrupted section. Any other unit is removed."),
                           .source = N_("Series Rules 3.1, 13.3.3")},
    [LHY_RULE_LEADER_LOSS] =
        {"lhy.leader-loss", N_("Leader loss"),
         N_(
             "After an assault that was rolled, each leader and flamethrower in it rolls a die, and is lost "
             "on 1 or 10. A leader comes back 7 game minutes later, or a Russian one 5."),
         .source = N_("Series Rules 3.1, 14.3.5, 13.3.4.1")},
    [LHY_RULE_REGROUP] = {"lhy.regroup", N_("Regrouping"),
                          N_("After a total of 2 to 9, every undisrupted unit of both sides is regrouping. "
                             "It may then only fire at an adjacent hex, recover or withdraw. Disruption "
                             "removes the marker. Any assault ends concealment."),
                          .reading = N_("Any move of a regrouping unit is taken to be a withdrawal, except "
                                        "one into an assault, which is refused."),
                          .source = N_("The guide, 21.9.1; Series Rules 3.1, 14.3.6, 4.3.1.3")},
    [LHY_RULE_ADVANCE] = {"lhy.advance", N_("Advance"),
                          N_("After a rout the winner may advance one hex, once in a turn. Entering an enemy "
                             "hex begins a new assault at once."),
                          .reading = N_("Only a unit that could assault may advance."),
                          .source = N_("Series Rules 3.1, 14.3.4")},
    {NULL},
};
