/* In the order of play. docs/gts-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/gts/rules.h"

#include <glib/gi18n.h>

const BayRule gts_rules[] = {
    [GTS_RULE_RANGE] =
        {"gts.range", N_("Counting range"),
         N_("Range is counted in hexes. A barrage, or an adjacent enemy, cuts a unit's range to 1. Night "
            "cuts it to 3, or in The Devil's Cauldron to 2; fog and rain to 2, and mist to 3. Night and "
            "weather do not shorten the range of green mortars or artillery."),
         .source = N_("The players' VASSAL module")},
    [GTS_RULE_SIGHT] =
        {"gts.sight", N_("Line of sight"),
         N_("Sight runs between centres, for 8 hexes, or 13 from a hill or observation post. The end hexes "
            "never block, and along a hexside both flanks must. Woods, villages, towns, cities, fortified "
            "hexes and barrages block. On Crete one orchard or scrub hex is ignored, and a second blocks. A "
            "crest or ridge blocks unless it is a side of an end hex; one at each end blocks too."),
         .reading = N_("Which terrain blocks is not confirmed. Sight is mutual, so a hill at either end "
                       "gives the longer reach. A hex touched at a corner does not count, a flank off the "
                       "map is open, and a drawn area fills the hexes whose centres it holds. How height "
                       "bears on sight was not found: a hill neither blocks nor sees over anything."),
         .source = N_("The players' VASSAL module; a rules summary"), .unconfirmed = true},
    [GTS_RULE_QUALITY] = {"gts.quality", N_("Troop quality checks"),
                          N_("One die, read from 0 to 9, at or under the quality. A 0 always passes, and a 9 "
                             "always fails. Modifiers change the rating, never the die."),
                          .source = N_("A rules summary; the guide's series")},
    [GTS_RULE_COMMAND_POINT] = {"gts.command-point", N_("Command points"),
                                N_("A unit in command may pay one command point to pass a check without "
                                   "rolling. It may not for bravery or for opportunity fire."),
                                .reading = N_("Whether a point may buy the company bonus in the second "
                                              "edition was not found. It may not, unless you say so."),
                                .source = N_("The guide; a rules summary")},
    [GTS_RULE_STATUS] =
        {"gts.status", N_("Status effects"),
         N_("One cohesion hit is -1 to fire and assault; two are -2, and -1 to quality. Suppression allows "
            "no fire rating and no moving, and is -2 to assault and -1 to quality. A step loss is -1 to all "
            "three, unless the counter has a reduced side. Column is -1 to fire and assault and +2 to "
            "defence. An entrenchment is +1 to fire and assault, +2 to quality and -2 to defence; an "
            "improved position +1 to quality and -1 to defence, unless the unit is entrenched. Being out of "
            "command is -1 to quality. Night, weather, short supply and delay lower the ratings too. All add "
            "together."),
         .reading = N_(
             "One source has the first cohesion hit lowering only fire. The module's figures are followed, "
             "and can be changed. An improved position is terrain, and serves whoever is in its hex."),
         .source = N_("The players' VASSAL module")},
    [GTS_RULE_BARRAGE] =
        {"gts.barrage", N_("Barrages"),
         N_("A light barrage is -1 to fire, assault and quality, and a heavy one -2. Either cuts range to 1 "
            "and blocks sight across the hex. A unit under a heavy one cannot assault."),
         .reading = N_("A barrage is terrain: paint it on its hex. Fire does not lay one. One source gives a "
                       "barraged unit no fire zone at all, which is an option."),
         .source = N_("The players' VASSAL module")},
    [GTS_RULE_STACKING] =
        {"gts.stacking", N_("Stacks"),
         N_("A hex holds 8 steps, and one more unit in column. An overstacked hex cannot assault. Fire at a "
            "hex is -1 with no steps in it, +1 with 4 or 5, +2 with 6 or 7, and +3 with more."),
         .reading = N_("How the target is chosen in a stack was not found: the firer chooses for each roll."),
         .source = N_("The players' VASSAL module"), .unconfirmed = true},
    [GTS_RULE_MOVE] = {"gts.move", N_("Moving"),
                       N_("A unit moves hex by hex, and never into the enemy. A suppressed unit stops."),
                       .reading = N_("Movement costs were not found, so a path is as long as you make it. A "
                                     "unit that moves leaves its entrenchment behind."),
                       .source = N_("The guide"), .unconfirmed = true},
    [GTS_RULE_FIRE_ZONE] = {"gts.fire-zone", N_("Fire zones"),
                            N_("A unit's fire zone is every hex within its range and its sight. A suppressed "
                               "unit has none, nor has one without a fire rating, though a rating of 0 is "
                               "one. Artillery's reaches 3 hexes, and a green mortar has none."),
                            .reading = N_("Night and weather shorten every zone, even artillery's."),
                            .source = N_("The players' VASSAL module; the players' questions and answers"),
                            .unconfirmed = true},
    [GTS_RULE_OPPORTUNITY_FIRE] =
        {"gts.opportunity-fire", N_("Opportunity fire"),
         N_("When a unit leaves a hex of a fire zone, the unit whose zone it is may fire at it, after a "
            "quality check that no command point can buy. It is +2 if the move is to another hex of the "
            "zone, and -1 if it is out. There is no company bonus, and an entrenchment's -2 does not count."),
         .reading = N_("Zone to zone means the firer's own zone, unless you choose otherwise. The shot is "
                       "taken in the hex that is being left, and the zone is as it stands then: a firer that "
                       "the mover is next to has a zone of one hex. There is no limit on shots in a turn."),
         .source = N_("The guide; the players' VASSAL module"), .unconfirmed = true},
    [GTS_RULE_FIRE] =
        {"gts.fire", N_("Firing"),
         N_("The final rating is the fire or assault rating, with the firer's status, the target's defence "
            "and status, its terrain, the steps in its hex and the range. It is kept from 0 to 9. A 9, or a "
            "die above it, misses. Range is -1 for each hex after the first; against armour it is -1, or -2 "
            "at full range. Indirect fire and assaults have no range modifier. Green mortars fire "
            "indirectly, and so does artillery beyond 3 hexes."),
         .reading = N_("Spotting was not found, so mortars and artillery too must see their target unless "
                       "the referee allows it."),
         .source = N_("The players' VASSAL module"), .unconfirmed = true},
    [GTS_RULE_FIRE_TERRAIN] =
        {"gts.fire.terrain", N_("Terrain"),
         N_("Orchard, scrub and village are -1; woods, bocage and town -2; city -3; fortified -4; beach and "
            "marsh +1. The Greatest Day has other values, and ridges. A hill adds -1, or -2 for armour, "
            "except against indirect fire; rubble -1; a raised road +2; a sunken one -2, or -3 for a "
            "vehicle. Woods do not protect from green, yellow, orange, brown or black weapons, except armour "
            "in The Greatest Day. A unit in column has no protection from its ground, a hill or a ridge."),
         .reading = N_("What terrain an attacker counts when it is fired on was not found. It is none, "
                       "unless you choose."),
         .source = N_("The players' VASSAL module")},
    [GTS_RULE_COMPANY] = {"gts.company", N_("Company bonus"),
                          N_("A firer with two steps that passes a quality check adds 2. In an assault one "
                             "check covers both of its rolls. It is never taken for opportunity fire."),
                          .source = N_("The guide")},
    [GTS_RULE_RESULTS] =
        {"gts.results", N_("The results table"),
         N_("The face rolled picks the result, in the row for the weapon's colour, against an armoured "
            "target or an unarmoured one. An entrenched target, or one in rubble, uses the armoured rows. "
            "Orange, brown and black use the yellow row within 3 hexes."),
         .reading =
             N_("The rows were not compared with a printed chart. Each can be changed in the options."),
         .source = N_("The players' VASSAL module"), .unconfirmed = true},
    [GTS_RULE_SUPPRESSION] =
        {"gts.suppression", N_("Suppression"),
         N_("S? is a quality check, and suppression if it fails. S is suppression, which the owner may try "
            "to swap for a cohesion hit by passing a check."),
         .reading = N_("A failed S? may be swapped like any S, and a second S is a cohesion hit. Whether a "
                       "unit with two hits may swap was not found: it may not, unless you say so."),
         .source = N_("The guide's series"), .unconfirmed = true},
    [GTS_RULE_COHESION] =
        {"gts.cohesion", N_("Cohesion hits"),
         N_("C is a cohesion hit. A unit holds two, and each further one is a step lost."),
         .reading = N_("Whether the two stay after that was not found. They do, unless you say otherwise."),
         .source = N_("The guide's series")},
    [GTS_RULE_STEPS] =
        {"gts.steps", N_("Step losses"),
         N_("1 is a step lost, which eliminates a unit of one step or none. E eliminates any unit."),
         .source = N_("The guide's series")},
    [GTS_RULE_ASSAULT] =
        {"gts.assault", N_("Who may assault"),
         N_("Attackers are next to the hex, and share one hex. A unit may not assault if it is suppressed, "
            "entrenched, in an improved position, delayed, heavily barraged or of no steps; if it is a green "
            "mortar or artillery; or if it has no assault rating or no ordinary movement rating."),
         .reading = N_("That they share a hex comes from the first edition. An improved position holds back "
                       "only a unit that began in it."),
         .source = N_("The guide; the players' VASSAL module"), .unconfirmed = true},
    [GTS_RULE_BRAVERY] = {"gts.bravery", N_("The bravery check"),
                          N_("Each attacker checks its quality, plus the defender's defence with its "
                             "terrain, less its own defence. No command point can buy it. One that fails "
                             "drops out, and one that passes is enough to go on."),
                          .reading = N_("Against a stack it is the best-protected defender that counts. The "
                                        "attacker's own terrain does not."),
                          .source = N_("The guide")},
    [GTS_RULE_ASSAULT_OPPORTUNITY] = {"gts.assault.opportunity", N_("Fire at the assault"),
                                      N_("The assaulted units, and no others, may try opportunity fire at "
                                         "the attackers. It is not repeated in the second round."),
                                      .reading =
                                          N_("The guide gives no modifier. It is +2, as from zone to zone."),
                                      .source = N_("The guide; a play report")},
    [GTS_RULE_RETREAT] = {"gts.retreat", N_("Holding or retreating"),
                          N_("The defenders hold, or retreat and draw opportunity fire at +2. A suppressed "
                             "unit cannot retreat."),
                          .reading =
                              N_("What a retreat requires was not found. It is one hex and needs no check, "
                                 "unless you say otherwise; and there is no second chance after the first "
                                 "round. A stack decides as one, and a unit that the fire suppresses stays."),
                          .source = N_("The guide"), .unconfirmed = true},
    [GTS_RULE_ASSAULT_FIRE] =
        {"gts.assault-fire", N_("Assault fire"),
         N_("Each defender rolls twice, with its fire rating and its assault rating, or both times with a "
            "red assault rating. Then each attacker does. An attacker that is suppressed drops out at once, "
            "and the assault ends when none is left."),
         .reading = N_("The defenders' results count before the attackers fire. With simultaneous fire, "
                       "which is an option, the attackers fire as they were when the round began, and a "
                       "suppressed one is a target until it ends. A suppressed defender has no fire rating, "
                       "and so rolls once unless its assault rating is red."),
         .source = N_("The guide")},
    [GTS_RULE_ROUNDS] = {"gts.rounds", N_("Two rounds"),
                         N_("After a first round of assault fire the attacker may withdraw, fire again or "
                            "charge. The second round is the last."),
                         .source = N_("The guide")},
    [GTS_RULE_CHARGE] =
        {"gts.charge", N_("The charge"),
         N_("Each defender takes a quality check, which a command point can buy, and is eliminated if it "
            "fails. Those that pass fire at +2, with no reply. Then the assault is over."),
         .reading = N_("The guide has the attackers testing, but the rest of its paragraph and a play report "
                       "show that it is the defenders. Their fire is the usual two rolls."),
         .source = N_("The guide; a play report")},
    [GTS_RULE_OUTCOME] = {"gts.outcome", N_("The outcome"),
                          N_("The attacker wins if no defender is left in the hex, and moves into it. "
                             "Otherwise the defender wins."),
                          .reading = N_("Moving in is not confirmed, and is an option; it draws no fire. An "
                                        "assault that opportunity fire stops is repulsed."),
                          .source = N_("The guide"), .unconfirmed = true},
    {NULL},
};
