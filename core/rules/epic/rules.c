/* In the order of play. docs/epic-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/epic/rules.h"

#include <glib/gi18n.h>

const BayRule epic_rules[] = {
    [EPIC_RULE_RANGE] =
        {"epic.range", N_("Measuring"),
         N_("Distances run between the nearest points of two bases, and a distance exactly at a limit is "
            "within it. On an inch table every centimetre figure is halved: 5 cm plays as 2.5″."),
         .reading = N_("The rules measure between the models. Bayonet knows only bases, so give a vehicle a "
                       "base the size of its hull."),
         .source = N_("NetEA Tournament Pack 1.0, 1.9.2")},
    [EPIC_RULE_SIGHT] =
        {"epic.sight", N_("Line of fire"),
         N_("Hills, buildings and woods block a line of fire. It may run up to 10 cm inside the terrain in "
            "which one of the two units stands, but may not pass through any other. Among units, only war "
            "engines block it."),
         .reading =
             N_("A unit stands where its centre is. Units in contact always see each other. From a hill a "
                "unit sees over lower terrain; the rules go by the models' own height, so overrule Bayonet "
                "where that differs. Depth is tried along the shortest line and the lines between corners."),
         .source = N_("NetEA Tournament Pack 1.9.2")},
    [EPIC_RULE_COHERENCY] =
        {"epic.coherency", N_("Coherency"),
         N_("A formation is one chain with no gap over 5 cm. A scout may be 20 cm from the next unit, and a "
            "war engine 5 cm for each point of its damage capacity. After the formation has moved, units "
            "outside the chain are destroyed, at a blast marker each."),
         .reading =
             N_("The longer of two units' limits holds their link. The owner picks the part that survives. A "
                "counter-charge, withdrawal or consolidation in which no unit moves is not a move."),
         .source = N_("NetEA Tournament Pack 1.2.1, 1.7.4, 2.1, 3.1")},
    [EPIC_RULE_MOVE] =
        {"epic.move", N_("Moving"),
         N_("A unit may pass over friendly infantry, but over no other unit, and may not enter terrain that "
            "is impassable to it. Skimmers and jump packs pass over friends and terrain, but cannot stop in "
            "impassable terrain. Mounted infantry treat terrain as vehicles do."),
         .reading =
             N_("The extra 5 cm for a move wholly on a road is not applied; allow such a move as referee."),
         .source = N_("NetEA Tournament Pack 1.7, 1.8, 2.1")},
    [EPIC_RULE_DANGER] =
        {"epic.move.dangerous", N_("Dangerous terrain"),
         N_("A unit that moves in dangerous terrain is destroyed on a 1; a war engine takes a point of "
            "damage. That gives no blast marker and is no kill. A walker, or a unit that moves 5 cm or less, "
            "rolls a 1 again. Skimmers and jump packs test only if they start or stop in it."),
         .reading = N_("One test for each move, taken when the whole formation has moved."),
         .source = N_("NetEA Tournament Pack 1.8, 2.1")},
    [EPIC_RULE_TRANSPORT] =
        {"epic.transport", N_("Transports"),
         N_("Passengers count towards the size of their formation, but do not fight. After a charge or "
            "counter-charge they may get off within 5 cm of their vehicle, though not in a counter-charge if "
            "two enemies touch it. If it is destroyed they take their armour save or a 6+, unless the hit "
            "allowed no save, and the survivors stand where it was."),
         .reading = N_("Any part of the base within 5 cm is enough. Bayonet does not check how many a "
                       "vehicle can carry, and nobody gets aboard during an assault."),
         .source = N_("NetEA Tournament Pack 1.7.5 and its FAQ")},
    [EPIC_RULE_MARKERS] =
        {"epic.markers", N_("Blast markers and breaking"),
         N_("A formation breaks when its blast markers equal its units, a war engine counting as its damage "
            "capacity. The markers are then removed, and it counts as having one for each unit. Each marker "
            "given to a broken formation is a hit with no save, and what that destroys gives no more."),
         .reading = N_("Those hits fall on the units nearest the enemy. A loss that gives no marker can "
                       "still break a formation, by leaving it as many markers as units; but the kills of an "
                       "assault do so only with its result."),
         .source = N_("NetEA Tournament Pack 1.9.7, 1.13.2, 1.13.4, 3.2")},
    [EPIC_RULE_ACTION] = {"epic.action", N_("The action test"),
                          N_("To engage, a formation rolls its initiative or more on a die, at -1 if it has "
                             "a blast marker and -1 if it is retaining the initiative. If it fails it takes "
                             "a blast marker, and there is no assault. A broken formation cannot engage."),
                          .reading = N_("A formation with no initiative given has already passed."),
                          .source = N_("NetEA Tournament Pack 1.6.2")},
    [EPIC_RULE_TARGET] = {"epic.target", N_("The target"), N_("The attacker names one enemy formation."),
                          .reading = N_("An order that names none is against the nearest."),
                          .source = N_("NetEA Tournament Pack 1.12.2")},
    [EPIC_RULE_INTERMINGLED] =
        {"epic.intermingled", N_("Intermingled formations"),
         N_("The attacker may add to the target any formation with a unit within 5 cm of it. They fight as "
            "one, adding up their blast markers for one result roll. If they lose, all break; if they win, "
            "each takes markers for its own losses."),
         .reading = N_("Getting within 15 cm of any of them is enough; the FAQ leaves that to the players. "
                       "By default the formations named in the order are added, and no others."),
         .source = N_("NetEA Tournament Pack 1.12.10")},
    [EPIC_RULE_COMBINED] = {"epic.combined", N_("Combined assaults"),
                            N_("A commander can lead up to three formations in one assault, if each has a "
                               "unit within 5 cm of the commander's formation. They take one action test, at "
                               "-1 if any has a blast marker, and fight as one."),
                            .reading =
                                N_("The option “combined” says whether the three include the commander's "
                                   "own. By default the formations named in the order go in, and no others."),
                            .source = N_("NetEA Tournament Pack 2.1")},
    [EPIC_RULE_CHARGE] =
        {"epic.charge", N_("The charge"),
         N_("Each unit makes one move of up to its speed, in any direction. Two units at most may touch one "
            "enemy, or two for each point of a war engine's damage capacity."),
         .source = N_("NetEA Tournament Pack 1.12.3, 3.3.1")},
    [EPIC_RULE_ZONE] =
        {"epic.charge.zone", N_("Zones of control"),
         N_("A unit controls the ground within 5 cm, and a scout within 10 cm. A charging unit that enters a "
            "zone must make contact with the nearest enemy whose zone it has entered, or get as near as it "
            "can. A unit loses its zone once it is touched, and a war engine once as many touch it as its "
            "damage capacity. The zones of formations other than the target may not be entered."),
         .reading = N_("The nearest is judged where the path first enters a zone, to within 2.5 mm. A unit "
                       "that starts in a zone must make contact or leave it."),
         .source = N_("NetEA Tournament Pack 1.7.3, 1.12.3, 3.1 and their FAQ")},
    [EPIC_RULE_INFILTRATOR] = {"epic.charge.infiltrator", N_("Infiltrators"),
                               N_("An infiltrator charges at twice its speed, and ignores the target's zones "
                                  "of control. Its counter-charge is not doubled."),
                               .source = N_("NetEA Tournament Pack 2.1 and its FAQ")},
    [EPIC_RULE_BARGE] =
        {"epic.charge.barge", N_("Barging"),
         N_("A charging war engine may shove aside two ordinary units of the target for each point of its "
            "damage capacity. They end touching it, as near as they can be to where they were."),
         .reading = N_(
             "Once it has made contact it may go straight on, as far as brings the most units into contact."),
         .source = N_("NetEA Tournament Pack 3.3.1")},
    [EPIC_RULE_OVERWATCH] =
        {"epic.overwatch", N_("Overwatch"),
         N_("A formation on overwatch may shoot when the charge is over. The attacker takes a blast marker "
            "for coming under fire and one for each loss, and if that breaks it, it withdraws without "
            "fighting. These losses are not kills. A counter-charge draws no overwatch fire."),
         .reading = N_("Bayonet does not roll shooting: you say whether the formation fires, and which units "
                       "are lost. By default it holds its fire."),
         .source = N_("NetEA Tournament Pack 1.10, 1.12.3 and their FAQ")},
    [EPIC_RULE_REACH] = {"epic.charge.reach", N_("Getting within 15 cm"),
                         N_("Unless an attacker ends its charge within 15 cm of the target and with a line "
                            "of fire to it, there is no assault."),
                         .source = N_("NetEA Tournament Pack 1.12.3 and its FAQ")},
    [EPIC_RULE_COUNTER] =
        {"epic.counter-charge", N_("Counter-charges"),
         N_("A defender that is not in contact may move 5 cm, or 10 cm if its speed is 30 cm or more, "
            "straight at the nearest enemy that has room for it. Any other formation that is in contact with "
            "an enemy in the fight joins the assault."),
         .reading =
             N_("It may stop short, and may stray 30° from straight. Any speed below 30 cm gives 5 cm."),
         .source = N_("NetEA Tournament Pack 1.12.4 and its FAQ")},
    [EPIC_RULE_ATTACK] =
        {"epic.attack", N_("Attacks"),
         N_("Each unit rolls one die. In contact it needs its close combat value; otherwise it needs its "
            "firefight value, and an enemy within 15 cm and in its line of fire. Nothing modifies the roll, "
            "blast markers suppress nobody, and both sides roll before anyone is removed."),
         .source = N_("NetEA Tournament Pack 1.12.5 and its FAQ")},
    [EPIC_RULE_EXTRA] = {"epic.attack.extra", N_("Extra attacks"),
                         N_("A weapon with extra attacks adds dice, in close combat or in a firefight as the "
                            "weapon says. Its abilities go to those dice alone. A weapon without extra "
                            "attacks gives its abilities to the unit's own die."),
                         .source = N_("NetEA Tournament Pack 2.2 and its FAQ")},
    [EPIC_RULE_FIRST_STRIKE] =
        {"epic.attack.first-strike", N_("First strike"),
         N_("Both sides' first strikes are rolled, and their casualties removed, before any other attack. A "
            "unit that is then no longer in contact makes its other attacks as a firefight. First strike "
            "does nothing in supporting fire."),
         .source = N_("NetEA Tournament Pack 2.2 and its FAQ")},
    [EPIC_RULE_SKIMMER] = {"epic.attack.skimmer", N_("Skimmers"),
                           N_("A skimmer in contact may use its firefight value. Its opponent must then do "
                              "the same, unless it also touches an enemy that has not stood off."),
                           .source = N_("NetEA Tournament Pack 2.1 and its FAQ")},
    [EPIC_RULE_ENGINE] =
        {"epic.attack.war-engine", N_("A war engine's attacks"),
         N_("A war engine rolls a die for each point of its starting damage capacity, split as it likes. Its "
            "close combat dice hit only units that touch it, and its firefight dice only units that do not."),
         .source = N_("NetEA Tournament Pack 3.3.2")},
    [EPIC_RULE_ALLOCATE] =
        {"epic.allocate", N_("Allocating hits"),
         N_("The owner gives hits to the units nearest the enemy first, and each takes one before any takes "
            "two. Only units within 15 cm of an enemy and in its line of fire can be hit. A war engine takes "
            "as many as its damage capacity before the next unit takes one. Ordinary hits are given out and "
            "saved first, and then macro-weapon hits among the survivors."),
         .reading = N_("Gaps within 1 mm of each other are equal, and the owner chooses. Distances are to "
                       "the enemy as it stood when the dice were rolled. In a formation that mixes war "
                       "engines with other units, the hits are not aimed at one kind."),
         .source = N_("NetEA Tournament Pack 1.12.5, 2.2, 3.2 and their FAQ")},
    [EPIC_RULE_SNIPER] = {"epic.allocate.sniper", N_("Snipers"),
                          N_("The attacker picks who takes a hit from a sniper's assault weapon or small "
                             "arms, among the units in its range and line of fire. The save is at -1."),
                          .reading = N_("The -1 does not touch an invulnerable save."),
                          .source = N_("NetEA Tournament Pack 2.1 and its FAQ")},
    [EPIC_RULE_SHIELDS] = {"epic.allocate.void-shields", N_("Void shields"),
                           N_("Each void shield stops one point of damage from a firefight, and that gives "
                              "no blast marker. Close combat and hack-down hits pass through."),
                           .source = N_("NetEA Tournament Pack, Imperial void shields")},
    [EPIC_RULE_SAVE] =
        {"epic.save", N_("Saves"),
         N_("A unit must roll its armour value or more for each hit, and is destroyed if it fails any."),
         .source = N_("NetEA Tournament Pack 1.12.5")},
    [EPIC_RULE_COVER] = {"epic.save.cover", N_("Cover"),
                         N_("Infantry may use a cover save instead of their armour: 3+ in a fortification; "
                            "4+ in a building, ruins or jungle; 5+ in woods, or on overwatch in the open; 6+ "
                            "in scrub, marsh or a river. The charging side gets no cover saves."),
                         .reading = N_("A unit is in the terrain that holds its centre."),
                         .source = N_("NetEA Tournament Pack 1.8, 1.12.5 and their FAQ")},
    [EPIC_RULE_MACRO] =
        {"epic.save.macro-weapon", N_("Macro-weapons and titan killers"),
         N_("A macro-weapon hit allows no armour or cover save. A titan killer is a macro-weapon that also "
            "defeats reinforced armour, and may do several points of damage to a war engine."),
         .source = N_("NetEA Tournament Pack 2.2, 3.2")},
    [EPIC_RULE_REINFORCED] = {"epic.save.reinforced", N_("Reinforced armour"),
                              N_("A failed armour or cover save is rolled again, at the armour value. "
                                 "Against a macro-weapon the unit gets one plain armour save."),
                              .source = N_("NetEA Tournament Pack 2.1 and its FAQ")},
    [EPIC_RULE_INVULNERABLE] = {"epic.save.invulnerable", N_("Invulnerable saves"),
                                N_("The unit gets a further save of 6+ against each hit that it failed, or "
                                   "was not allowed, to save. It gets none against hack-down hits, blast "
                                   "markers, dangerous terrain or being caught withdrawing."),
                                .source = N_("NetEA Tournament Pack 2.1 and its FAQ")},
    [EPIC_RULE_DAMAGE] = {"epic.damage", N_("Damage to war engines"),
                          N_("A war engine is destroyed when its damage reaches its damage capacity. Each "
                             "point is one kill and one blast marker, and is a critical hit on a 6."),
                          .reading =
                              N_("A critical hit's effect is on each datasheet, so it is a stat of the unit; "
                                 "where it is not given you are asked, and the default is no effect. The "
                                 "points that a critical hit takes count as kills too."),
                          .source = N_("NetEA Tournament Pack 3.2, 3.3.3")},
    [EPIC_RULE_EXPENDABLE] = {"epic.expendable", N_("Expendable units"),
                              N_("The loss of an expendable unit gives no blast marker, but is a kill. The "
                                 "loss of fodder is neither, as long as its formation has other units."),
                              .reading =
                                  N_("A formation of nothing but such units takes its markers as usual."),
                              .source = N_("NetEA Tournament Pack 2.1, and its Ork datasheets")},
    [EPIC_RULE_STALL] = {"epic.stall", N_("Wiping out, and stalling"),
                         N_("If the defenders are all destroyed and an attacker is left, the attacker wins "
                            "at once. Otherwise, if every attacker that was within 15 cm with a line of fire "
                            "is destroyed, the attack has stalled and the defender wins at once."),
                         .source = N_("NetEA Tournament Pack 1.12.5")},
    [EPIC_RULE_SUPPORT] = {"epic.support", N_("Supporting fire"),
                           N_("Units of other formations, on both sides, roll their firefight dice if they "
                              "are within 15 cm of "
                              "an enemy that fought this round and have a line of fire to it. Broken "
                              "formations and those that "
                              "marched may not. The hits fall only on units that fought."),
                           .reading = N_("Every unit that can give supporting fire does."),
                           .source = N_("NetEA Tournament Pack 1.12.6 and its FAQ")},
    [EPIC_RULE_RESULT] =
        {"epic.result", N_("The result roll"),
         N_(
             "A side that is wiped out loses. Otherwise each side rolls two dice and keeps the higher. It "
             "adds 1 for each kill, 1 for having more units, 1 more for having over twice as many, 1 for "
             "having no blast markers, 1 if the enemy has more blast markers, and 1 for each inspiring unit. "
             "Supporting formations add nothing but their kills."),
         .source = N_("NetEA Tournament Pack 1.12.7, 2.1, 3.3.3")},
    [EPIC_RULE_TIE] = {"epic.result.tie", N_("Ties"),
                       N_("On a tie both sides counter-charge, the attacker first, and fight again. Kills "
                          "carry over. If nobody is in range, the result is rolled again."),
                       .reading = N_("Bayonet calls it undecided after 100 rounds."),
                       .source = N_("NetEA Tournament Pack 1.12.7 and its FAQ")},
    [EPIC_RULE_HACK_DOWN] = {"epic.hack-down", N_("Hack-down hits"),
                             N_("The loser takes a hit for each point by which it lost, with no save: first "
                                "on units in contact, then on the nearest, whatever the range or line of "
                                "fire. After a transport, its passengers take the next hits."),
                             .source = N_("NetEA Tournament Pack 1.12.7 and its FAQ")},
    [EPIC_RULE_FEARLESS] =
        {"epic.fearless", N_("Fearless units"),
         N_(
             "A fearless unit takes no hack-down hits and none from blast markers, and survives losing while "
             "broken. It need not withdraw; if it does, it is destroyed only within 5 cm of an enemy."),
         .reading = N_("Hits pass over it to the next unit."), .source = N_("NetEA Tournament Pack 2.1")},
    [EPIC_RULE_NO_FEAR] =
        {"epic.know-no-fear", N_("Know no fear"),
         N_(
             "Such a formation breaks at two blast markers for each unit, and once broken loses a unit for "
             "every two. In the result roll its markers are halved, rounding down, though one is enough to "
             "lose the bonus for having none. Hack-down hits are halved, rounding down."),
         .reading = N_("Where it fights beside other formations, each of its units takes two hack-down hits "
                       "to destroy."),
         .source = N_("NetEA Tournament Pack, They Shall Know No Fear")},
    [EPIC_RULE_LOSER] =
        {
            "epic.loser", N_("The loser breaks"),
            N_("Every losing formation breaks, and one that was broken when it was assaulted is destroyed. "
               "Each "
               "friendly formation that was placed to give supporting fire takes a blast marker."),
            .reading = N_("It was so placed if, in any round, it had a line of fire within 15 cm to an enemy "
                          "that fought, and was neither broken nor had marched."),
            .source = N_("NetEA Tournament Pack 1.12.8")},
    [EPIC_RULE_WITHDRAW] = {"epic.withdraw", N_("Withdrawing"),
                            N_("A formation that breaks makes up to two moves in any direction, ignoring "
                               "zones of control. Units that end within 15 cm of an enemy are destroyed; a "
                               "war engine takes a point of damage for each enemy that near."),
                            .reading = N_("The two moves are made as one, and coherency is checked at the "
                                          "end. A withdrawal draws no overwatch fire here."),
                            .source = N_("NetEA Tournament Pack 1.13.3, 3.2")},
    [EPIC_RULE_WINNER] =
        {"epic.winner", N_("The winner's blast markers"),
         N_(
             "Each winning formation takes a blast marker for each unit that it lost. That may break it, but "
             "it does not have to withdraw. One that was broken already takes none."),
         .source = N_("NetEA Tournament Pack 1.12.9")},
    [EPIC_RULE_CONSOLIDATE] = {"epic.consolidate", N_("Consolidating"),
                               N_("The winner's units may move 5 cm, but not into a zone of control. With "
                                  "hit and run they may use their whole speed."),
                               .reading = N_("By default they stay where they are."),
                               .source = N_("NetEA Tournament Pack 1.12.9")},
    [EPIC_RULE_ATTRITION] =
        {
            "epic.attrition.markers", N_("Attrition: blast markers"),
            N_("After each round a formation takes a blast marker for each loss in that round, and each "
               "formation on the side with the lower total takes the difference as well. There are no "
               "hack-down "
               "hits, and losing the roll breaks nobody by itself."),
            .reading = N_("This replaces 1.12.8 and the winner's markers of 1.12.9 too. The roll uses the "
                          "markers held when the round began, and that round's kills; the options "
                          "“casualty-markers” and “kills” change that."),
            .source = N_("The attrition house rule")},
    [EPIC_RULE_EXCESS] = {"epic.attrition.excess", N_("Attrition: breaking"),
                          N_("Markers beyond those needed to break a formation are hits with no save. Broken "
                             "formations withdraw, those of the round's loser first, and the rest fight on."),
                          .reading =
                              N_("The excess is worked out once. A formation that was broken already takes "
                                 "every marker as a hit, and withdraws, but is not destroyed. With know no "
                                 "fear it takes two markers to make a hit, and the margin is not halved."),
                          .source = N_("The attrition house rule")},
    [EPIC_RULE_NO_STALL] =
        {"epic.attrition.stall", N_("Attrition: stalls and wipe-outs"),
         N_(
             "When the attack stalls there is no supporting fire, and the result is rolled as usual. A side "
             "that is wiped out loses with no roll, and the other takes the markers for its losses."),
         .reading = N_(
             "The house rule mentions neither. If both sides are wiped out the defender wins. With the "
             "option “stall” set to “rout”, a stall ends the assault as in the standard rules."),
         .source = N_("The attrition house rule")},
    [EPIC_RULE_ROUNDS] =
        {"epic.attrition.rounds", N_("Attrition: winning, and further rounds"),
         N_(
             "If only one side has unbroken formations it wins, and may consolidate. If both have, they "
             "counter-charge, the round's winner first, and fight again, for three rounds at most."),
         .reading = N_("If neither has, nobody wins. After a tie the last decided round sets the order; with "
                       "none, the attacker goes first. The loser's supporters take their marker once, and "
                       "only if the assault has a loser."),
         .source = N_("The attrition house rule")},
    [EPIC_RULE_PUSH] = {"epic.attrition.push", N_("Attrition: after three rounds"),
                        N_("Both sides consolidate, the last round's loser first. Its units that are still "
                           "in an enemy zone of control are pushed to the edge."),
                        .reading = N_(
                            "A unit goes the shortest way to just outside every zone. If its way is blocked, "
                            "or the push breaks coherency, Bayonet says so and leaves it to the players."),
                        .source = N_("The attrition house rule")},
    {NULL},
};
