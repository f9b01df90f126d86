/* In the order of play. docs/flames-of-war-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/fow2/rules.h"

#include <glib/gi18n.h>

const BayRule fow_rules[] = {
    [FOW_RULE_LAUNCH] =
        {"fow2.launch.reach", N_("Who may launch an assault"),
         N_("A platoon may launch an assault if one of its teams that is able to charge starts within "
            "4″ (10 cm) of the enemy named in the order, measured straight between the bases."),
         .reading =
             N_("One such team is enough. The order names who must be in reach; teams still charge the "
                "nearest enemy."),
         .clauses = "I.A", .pages = "94-95"},
    [FOW_RULE_LAUNCH_BARRED] =
        {"fow2.launch.barred", N_("Pinned, doubling or digging"),
         N_("A pinned platoon cannot launch an assault, and a team that moved at the double or is "
            "digging in does not join its charge."),
         .reading = N_("The guide leaves these out; we read them in."), .clauses = "I.A", .pages = "94-95",
         .unconfirmed = true},
    [FOW_RULE_CAVALRY] =
        {"fow2.launch.cavalry", N_("Cavalry"),
         N_("Cavalry launch, charge, break through and consolidate up to 8″ (20 cm), where others "
            "have 4″."),
         .reading = N_("In all else they fight as infantry, but cannot enter buildings. The 4″ for being "
                       "assaulted and for winning does not grow."),
         .clauses = "I.A, II.B, II.C, X.C, XI.A", .pages = "94-95"},
    [FOW_RULE_CONTACT] =
        {"fow2.launch.contact", N_("An assault needs contact"),
         N_("Some team must be able to end its charge touching an enemy. If none can, there is no "
            "assault and nobody moves."),
         .reading =
             N_("If every vehicle that could make contact bogs down on the way, there is no assault, and "
                "they stay where they stuck."),
         .clauses = "I.B", .pages = "94-95"},
    [FOW_RULE_TERROR] =
        {"fow2.launch.tank-terror", N_("Tank terror"),
         N_("Infantry test motivation before they assault a platoon that has an armoured tank, or "
            "make a charge that ends within 2″ (5 cm) of one."),
         .reading =
             N_("Assaulting a platoon means being ordered against it or touching it, not merely ending "
                "within 4″. The attacker tests once, before it moves, and failure cancels the assault. "
                "Open-topped tanks count; transports, and bailed or bogged tanks, do not. If a move made "
                "by hand is what brings a team near a tank, the test is taken then."),
         .clauses = "I.C", .pages = "94-95", .unconfirmed = true},
    [FOW_RULE_TOO_SUCCESSFUL] =
        {"fow2.launch.too-successful", N_("Shooting was too successful"),
         N_("If the only enemies in reach were killed by this turn's shooting, or by an earlier "
            "assault in this step, the platoon assaults as though they were still there."),
         .reading =
             N_("It charges the places where they stood, under the usual limits and tests. Platoons then "
                "within 4″ are assaulted as usual."),
         .clauses = "I.D, XIV", .pages = "94-95"},
    [FOW_RULE_INFANTRY] = {"fow2.launch.infantry", N_("Infantry assault anything"),
                           N_("Infantry may charge and hit any kind of team, vehicles and bunkers included."),
                           .clauses = "I.E.1", .pages = "94-95"},
    [FOW_RULE_TANKS] =
        {"fow2.launch.tanks", N_("Tanks do not assault vehicles"),
         N_("An armoured tank may not charge or hit a tank or a transport."),
         .reading =
             N_("Against a mixed platoon it charges and hits only infantry, cavalry and guns. It leaves "
                "bunkers alone too, as in the 3rd edition, unless the option tanks-assault-bunkers is on."),
         .clauses = "I.E.2", .pages = "94-95"},
    [FOW_RULE_UNARMOURED] =
        {"fow2.launch.unarmoured", N_("Unarmoured tanks"),
         N_("A tank team without armour never assaults. If it is assaulted it breaks off as soon as "
            "it can."),
         .reading = N_("It fires defensively and takes the hits first. The rest of its platoon may fight on, "
                       "unless the option unarmoured-tanks takes the 3rd edition's way."),
         .clauses = "I.E.3", .pages = "94-95"},
    [FOW_RULE_STALLED] =
        {"fow2.launch.bailed-or-bogged", N_("Bailed or bogged"),
         N_("A vehicle that is bailed out or bogged down does not move, fire or strike."),
         .reading =
             N_("One that bails out or bogs down while assaulting stops being an assaulting team at once: "
                "it is no longer fired at, and captures nobody. If the last one bogs down while "
                "advancing, the round that it has fought is still settled."),
         .clauses = "I.E.4, V.A", .pages = "94-95"},
    [FOW_RULE_GUNS] =
        {"fow2.launch.guns", N_("Guns do not charge"),
         N_("Gun teams never charge. When their platoon is assaulted they defend themselves, break "
            "off and consolidate."),
         .reading =
             N_("They fire, and strike at enemies within 2″ from where they stand. Man-packed guns are "
                "guns."),
         .clauses = "I.E.5", .pages = "94-95"},
    [FOW_RULE_TRANSPORTS] =
        {"fow2.launch.transports", N_("Transports"),
         N_("A transport does not assault, counterattack or strike. It may break off and consolidate."),
         .clauses = "I.E.6, V.A", .pages = "94-95"},
    [FOW_RULE_PASSENGERS] =
        {"fow2.launch.passengers", N_("Passengers"),
         N_("A team aboard a vehicle takes no part in an assault."),
         .reading =
             N_("It does not fire or strike, is never given a hit, and does not draw its platoon into the "
                "fight. Tank riders are passengers too."),
         .clauses = "I.E.7", .pages = "94-95"},
    [FOW_RULE_INDEPENDENT] =
        {"fow2.launch.independent", N_("Independent teams"),
         N_("An independent team assaults only as part of a platoon that it has joined. If it is "
            "assaulted, it must join a platoon within command distance."),
         .reading =
             N_("That platoon is then assaulted. To attack it must be within command distance too. With "
                "none in reach the team is a platoon of one, and must break off."),
         .clauses = "I.E.8", .pages = "94-95"},
    [FOW_RULE_SHOT_AT] =
        {"fow2.charge.shot-at", N_("Charging whom you shot at"),
         N_("A platoon that shot this turn may only charge into contact with platoons that it shot "
            "at. It may pass, or end, within 2″ (5 cm) of others."),
         .reading =
             N_("A platoon that did not shoot may charge anyone. A team with targets of its own keeps to "
                "those. The limit is gone in a counterattack or a breakthrough."),
         .clauses = "II.A, II.A.1", .pages = "96-98"},
    [FOW_RULE_CHARGE] =
        {"fow2.charge.closest-first", N_("Charge into contact"),
         N_("Teams charge one at a time, the closest first. Each goes to the nearest enemy that it "
            "can reach and nobody has touched yet."),
         .reading = N_("Closest means the smallest gap, measured again after each move. The charging player "
                       "settles ties."),
         .clauses = "II.B", .pages = "96-98"},
    [FOW_RULE_CHARGE_REACH] =
        {"fow2.charge.reach", N_("The reach of a charge"),
         N_("A charge is at most 4″ (10 cm) along its path, or 8″ (20 cm) for cavalry."),
         .reading =
             N_("Turning the base does not stretch it: the enemy must have been that near to begin with."),
         .clauses = "II.B", .pages = "96-98"},
    [FOW_RULE_WRONG_TARGET] =
        {"fow2.charge.not-shot-at", N_("Nearest enemy not shot at"),
         N_("If the nearest untouched enemy that a team could reach is from a platoon that it did not "
            "shoot at, the team stays where it is and gives covering fire."),
         .reading = N_("It is not an assaulting team in this charge, but may join a later counterattack."),
         .clauses = "II.B.1", .pages = "96-98"},
    [FOW_RULE_ACROSS] =
        {"fow2.charge.across", N_("Contact across an obstacle"),
         N_("A team that touches a wall, a hedge or a building's opening is in contact with an enemy "
            "straight across it."),
         .reading =
             N_("The enemy is within 0.5″ of the other side, or so near that the charger's base does not "
                "fit between. The two must be within 2″ and in sight."),
         .clauses = "I.B", .pages = "94-95", .unconfirmed = true},
    [FOW_RULE_CLOSE_UP] =
        {"fow2.charge.close-up", N_("Closing up"),
         N_("A team left without an enemy of its own moves up to its charge distance towards the "
            "fight."),
         .reading =
             N_("It touches an enemy that is already engaged if it can, and otherwise closes up behind "
                "its engaged friends. With the option close-up it only has to head for the enemy."),
         .clauses = "II.C", .pages = "96-98"},
    [FOW_RULE_COVERING] =
        {"fow2.charge.covering-fire", N_("Covering fire"),
         N_("A team that fired at its full ROF, or at aircraft, stays where it is and is not an "
            "assaulting team."),
         .reading =
             N_("It does not strike and is not fired at, but shares its platoon's pinning and morale. It "
                "stays out of counterattacks too, unless the option covering-teams lets it join."),
         .clauses = "II.D, I.A", .pages = "96-98"},
    [FOW_RULE_ASSAULTED] =
        {"fow2.charge.assaulted", N_("Which platoons are assaulted"),
         N_("Every enemy platoon with a team within 4″ (10 cm) of an assaulting team is assaulted."),
         .reading = N_("This is measured once, after the first charge. No platoon joins later."),
         .clauses = "II.E", .pages = "96-98"},
    [FOW_RULE_FIRE] =
        {"fow2.defensive-fire.who", N_("Who fires defensively"),
         N_("Each team of an assaulted platoon fires, if an assaulting team is within 16″ (40 cm) and "
            "in sight."),
         .reading = N_("The target must be within the weapon's own range too. A team on foot with several "
                       "weapons fires one of them."),
         .clauses = "III.A, III.B", .pages = "99-101"},
    [FOW_RULE_ARC] =
        {"fow2.defensive-fire.arc", N_("Field of fire"),
         N_("Some part of the target must be in the weapon's field of fire: all round for infantry, "
            "turrets and turntables, 180° for man-packed guns and hull-mounted weapons, 90° for other "
            "guns."),
         .reading =
             N_("The field is taken from the centre of the base, and nobody turns to fire. A bunker fires "
                "all round unless its weapon is given an arc."),
         .clauses = "III.B", .pages = "99-101", .unconfirmed = true},
    [FOW_RULE_TO_HIT] =
        {"fow2.defensive-fire.to-hit", N_("Rolling to hit"),
         N_("A weapon rolls one die for each point of ROF; pinned, it rolls one, or its pinned ROF. "
            "The score depends on the target: Conscript 2+, Trained 3+, Veteran 4+. Concealment, "
            "where the charge ended, makes it one harder."),
         .reading =
             N_("That +1 applies only if every team that the firer could hit is concealed. Pinning does "
                "not cut an armoured vehicle's fire."),
         .clauses = "III.B, III.C", .pages = "99-101", .unconfirmed = true},
    [FOW_RULE_FRIENDS] =
        {
            "fow2.defensive-fire.friends", N_("Friends in the way"),
            N_("A team cannot fire through friends, except infantry and man-packed guns that do not fire "
               "themselves."),
            .reading =
                N_("Friends block only if they stand across every line to its targets. The defender chooses "
                   "who holds fire."),
            .clauses = "III.D", .pages = "99-101"},
    [FOW_RULE_FIRE_BARRED] =
        {"fow2.defensive-fire.barred", N_("No defensive fire"),
         N_("Teams that moved at the double do not fire defensively, and flame-throwers never do."),
         .reading = N_(
             "These are two separate bans. A team with a flame-thrower may fire any other weapon that "
             "it has."),
         .clauses = "III.E", .pages = "99-101"},
    [FOW_RULE_FIRE_ALLOCATE] =
        {
            "fow2.defensive-fire.allocate", N_("Allocating hits from fire"),
            N_("The assaulting player gives each hit to a team that its firer could shoot at. Hits are "
               "spread as evenly as they can be. They go to teams in the open before concealed ones, to "
               "those before ones in bulletproof cover, and then to the weakest armour."),
            .reading =
                N_("Facing both tanks and infantry, a weapon is aimed at the tanks if it could harm one, and "
                   "otherwise at the infantry."),
            .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_SAVE] = {"fow2.defensive-fire.save", N_("Saves against fire"),
                       N_("Infantry and cavalry survive each hit on 3+; guns and unarmoured vehicles on 5+."),
                       .clauses = "III.F", .pages = "99-101"},
    [FOW_RULE_BULLETPROOF] =
        {
            "fow2.defensive-fire.bulletproof", N_("Bulletproof cover"),
            N_("A team in a building or foxhole, or against a wall or wreck that hides it from the "
               "firer, is lost to a failed save only if the firer then passes a firepower test."),
            .reading = N_("Cover counts where the charge ended."), .clauses = "III.C, III.F",
            .pages = "99-101", .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_SIDE_ARMOUR] =
        {
            "fow2.defensive-fire.side-armour", N_("Side armour and firepower"),
            N_("A tank hit by defensive fire rolls a die and adds its Side armour. Above the weapon's "
               "Anti-tank, nothing happens. Level with it, a passed firepower test bails the crew out. Below "
               "it, a passed one destroys the tank, and a failed one bails the crew out."),
            .reading = N_("Side armour is used whichever way the vehicle faces."), .clauses = "III.G",
            .pages = "99-101", .unconfirmed = true},
    [FOW_RULE_VEHICLE_WEAPONS] =
        {"fow2.defensive-fire.machine-guns", N_("Machine-guns and AA guns"),
         N_(
             "A vehicle may fire at infantry with its machine-guns, and with an AA gun of ROF 4 or "
             "more. One machine-gun fires in full and each other rolls one die; if the main gun fires, "
             "they all roll one."),
         .reading = N_("Pinning does not cut a vehicle's machine-guns. Its owner may hold an AA weapon back, "
                       "since firing it weakens the vehicle's saves."),
         .clauses = "III.H", .pages = "99-101", .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_MAIN_GUN] =
        {"fow2.defensive-fire.main-gun", N_("Main guns cannot hit infantry"),
         N_(
             "Hits from a vehicle's other weapons can only go to tanks, guns and transports. With only "
             "infantry to shoot at, they count for nothing."),
         .reading = N_("Such a weapon is not rolled, and does not help to pin. Towed guns are not limited in "
                       "this way."),
         .clauses = "III.H.1, III.H.2", .pages = "99-101"},
    [FOW_RULE_SNEAK] =
        {
            "fow2.defensive-fire.sneaking-up", N_("Sneaking up on a vehicle"),
            N_("A vehicle cannot fire defensively if it is in contact with an infantry team that neither "
               "moved nor shot this turn, and that began its charge in concealing terrain."),
            .reading =
                N_("Only the touched vehicle is silenced, and all three conditions must hold for one team. "
                   "The terrain is an area that the team stood in; a wall, a hedge or a hill is not enough."),
            .clauses = "III.I", .pages = "99-101"},
    [FOW_RULE_BUNKER_FIRE] =
        {"fow2.defensive-fire.bunkers", N_("Bunkers cover each other"),
         N_("When a bunker is assaulted, other bunkers fire defensively too, whatever their platoon."),
         .reading = N_(
             "A bunker is assaulted if an assaulting team is within 4″ of it. The others reach 16″ (40 "
             "cm), as in the 3rd edition."),
         .clauses = "III.J", .pages = "99-101", .unconfirmed = true},
    [FOW_RULE_DISENGAGE] =
        {
            "fow2.recce.disengage", N_("Recce disengage"),
            N_("Instead of firing, a recce platoon may take a skill test. If it passes, each team may "
               "move up to its full move away from the assaulting teams. Any team then within 4″ (10 cm) "
               "of any enemy is destroyed."),
            .reading = N_("Sight does not matter here. Away means the same as in breaking off."),
            .clauses = "III.K, III.K.1", .pages = "99-101"},
    [FOW_RULE_DISENGAGE_FAILS] =
        {"fow2.recce.caught", N_("Recce caught"),
         N_("A recce platoon that fails its test to disengage stays where it is and does not fire."),
         .reading = N_("It may still counterattack."), .clauses = "III.K.2", .pages = "99-101"},
    [FOW_RULE_DISENGAGE_GOES_ON] = {"fow2.recce.assault-goes-on", N_("The assault goes on"),
                                    N_("The assault goes on after recce have disengaged."),
                                    .reading = N_("With no other platoon assaulted, the attacker wins."),
                                    .clauses = "III.K.3", .pages = "99-101"},
    [FOW_RULE_DISENGAGED] =
        {
            "fow2.recce.again", N_("Recce assaulted again"),
            N_("A platoon that has disengaged and is assaulted again may not disengage, fire or "
               "counterattack. It breaks off as soon as it can."),
            .reading = N_("It takes the hits first."), .clauses = "III.K.4", .pages = "99-101"},
    [FOW_RULE_FALL_BACK] =
        {
            "fow2.fall-back", N_("Pinned by defensive fire"),
            N_("Five hits pin the assaulting platoon. Its survivors return to where they started and the "
               "assault is over."),
            .reading =
                N_("Hits count saved or not, from all the defenders together. We also count the assault as "
                   "stopped when the fire leaves no assaulting team within 4″ of a defender."),
            .clauses = "IV", .pages = "101"},
    [FOW_RULE_ARMOUR_GOES_ON] =
        {"fow2.fall-back.armour", N_("Fully armoured tanks go on"),
         N_("No number of hits turns back a platoon of fully armoured tanks, which are those with Top "
            "armour of 1 or more."),
         .reading = N_("They go on, unpinned, while one is working. If any assaulting team was infantry or "
                       "open-topped, the whole platoon falls back."),
         .clauses = "IV", .pages = "101"},
    [FOW_RULE_STRIKE] =
        {
            "fow2.strike", N_("Striking"),
            N_("Each assaulting team within 2″ (5 cm) of an enemy in the assault, and in sight of it, "
               "takes a skill test: Conscript 5+, Trained 4+, Veteran 3+. Each pass is a hit."),
            .reading = N_("The team need not be in contact."), .clauses = "V.A, V.B", .pages = "102-103"},
    [FOW_RULE_BUNKER] =
        {
            "fow2.strike.bunkers", N_("Fighting a bunker"),
            N_("One team may strike at a bunker for each of its firing slits, and pioneers re-roll a "
               "miss. One hit destroys it, but a turret saves as Top armour 1. A bunker never moves or "
               "tests; it always fights back, hitting on 4+."),
            .reading = N_("A team that goes for a slit strikes at nothing else in that round."),
            .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_ALLOCATE_REACH] =
        {
            "fow2.allocate.reach", N_("Who can take a hit"),
            N_("The struck side gives each hit to a team of a platoon in the assault that is within 2″ "
               "(5 cm)."),
            .reading = N_("The 2″ is from the team that scored that hit, which must also see it."),
            .clauses = "V.C", .pages = "102-103"},
    [FOW_RULE_ALLOCATE_EVEN] =
        {"fow2.allocate.even", N_("Hits are spread evenly"),
         N_("As many teams as possible take one hit before any takes a second."),
         .reading = N_("A hit cannot go where it would force a later one to double up needlessly."),
         .clauses = "V.C.1", .pages = "102-103"},
    [FOW_RULE_PRIORITY] =
        {
            "fow2.allocate.priority", N_("Who is hit first"),
            N_("Infantry, tanks and guns take hits before transports, and transports before bailed or "
               "bogged vehicles."),
            .reading =
                N_("Every team in reach takes one hit, in that order, before any takes a second. With the "
                   "option hit-priority, all hits go to the first class in reach."),
            .clauses = "V.C.1", .pages = "102-103"},
    [FOW_RULE_PAIRING] =
        {
            "fow2.allocate.pairing", N_("Strongest hit, thickest armour"),
            N_("Among armoured vehicles, the strongest hit goes to the thickest Top armour in reach, the "
               "next to the next thickest, and so on."),
            .reading =
                N_("A hit's strength is its team's Tank Assault rating, not the Anti-tank of its weapon. The "
                   "defender settles ties."),
            .clauses = "V.C.2", .pages = "102-103"},
    [FOW_RULE_NO_SAVE] =
        {"fow2.save.none", N_("No saves without armour"),
         N_("Only armour saves against a hit in an assault. Any other team is destroyed, whatever its "
            "cover."),
         .clauses = "VI.A", .pages = "104-105"},
    [FOW_RULE_TOP_ARMOUR] =
        {
            "fow2.save.top-armour", N_("Top armour saves"),
            N_("An armoured vehicle rolls a die for each hit and adds its Top armour. Above the "
               "striker's Tank Assault, nothing happens. Level with it, the crew bail out. Below it, the "
               "vehicle is destroyed. There is no firepower test."),
            .reading =
                N_("The guide compares the bare die with Top armour, which would make the thickest armour "
                   "the easiest to kill; we take that for a slip. A team with no Tank Assault rating counts "
                   "as 2."),
            .clauses = "VI.A, VI.A.1, VI.A.2, VI.A.3", .pages = "104-105", .unconfirmed = true},
    [FOW_RULE_BAILED_AGAIN] =
        {
            "fow2.save.bailed-again", N_("Bailed out again"),
            N_("A vehicle that is bailed out a second time tests motivation, and is destroyed if it "
               "fails."),
            .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_AA_SAVE] =
        {"fow2.save.aa-gun", N_("Open hatches"),
         N_(
             "A vehicle that fired its AA gun or .50 cal must roll its save against a hit in an "
             "assault again, and a 1 destroys it."),
         .reading = N_("It counts if the weapon fired at any time this turn, defensive fire and a defender's "
                       "fire at aircraft included. Only a successful save is rolled again, and a 1 on either "
                       "roll destroys."),
         .clauses = "VI.B", .pages = "104-105", .unconfirmed = true},
    [FOW_RULE_PASSENGERS_LOST] = {"fow2.save.passengers", N_("Passengers share the vehicle's fate"),
                                  N_("Passengers are destroyed with their vehicle."),
                                  .reading = N_(
                                      "They get no save, and are captured or leave the table with it too."),
                                  .clauses = "VI.C", .pages = "104-105"},
    [FOW_RULE_RIDERS] = {"fow2.save.riders", N_("Tank riders"),
                         N_("Teams riding on a tank are destroyed when it is hit, even if it saves."),
                         .reading = N_("We apply this to hits from defensive fire too."), .clauses = "VI.D",
                         .pages = "104-105"},
    [FOW_RULE_WRECK] =
        {
            "fow2.save.wreck", N_("Wrecks"),
            N_("A destroyed or captured armoured vehicle stays as a wreck. Nobody moves through it. It "
               "conceals a team behind it, and is bulletproof cover for one against it."),
            .source = N_("Club ruling"), .unconfirmed = true},
    [FOW_RULE_ADVANCE] =
        {
            "fow2.advance", N_("Advancing into the gap"),
            N_("A team that was fighting across an obstacle or through an opening moves into the place "
               "of the enemy destroyed there."),
            .reading = N_("It need not. This comes before the check for a win."), .clauses = "VII",
            .pages = "105"},
    [FOW_RULE_WIN] =
        {"fow2.win", N_("Winning the assault"),
         N_(
             "The assaulting side wins when no enemy is left within 4″ (10 cm) of its assaulting "
             "teams, bailed and bogged vehicles apart. It may then consolidate or break through."),
         .reading = N_("Only platoons still in the assault count. Sight does not matter, unless the option "
                       "win-needs-sight is on."),
         .clauses = "VIII.B, VIII.C", .pages = "106-107"},
    [FOW_RULE_TANKS_WIN] =
        {"fow2.win.tanks", N_("Tanks win beside vehicles"),
         N_("Tanks have won when the only enemies within 4″ (10 cm) of them are vehicles."),
         .reading = N_("The same goes for a bunker that they may not assault."), .clauses = "VIII.A",
         .pages = "106-107"},
    [FOW_RULE_ABANDONED] =
        {
            "fow2.capture.abandoned", N_("Helpless vehicles are captured"),
            N_("When an assault is won, the losers' bailed and bogged vehicles within 4″ (10 cm) of an "
               "assaulting team are captured."),
            .reading = N_("Sight does not matter here."), .clauses = "VIII.B.1", .pages = "106-107"},
    [FOW_RULE_MOTIVATION] =
        {
            "fow2.motivation", N_("Motivation to fight on"),
            N_("Each platoon that was hit this round tests motivation: Reluctant 5+, Confident 4+, "
               "Fearless 3+. One that was not hit passes without a roll. A pass gives the choice of "
               "counterattacking or breaking off; a failure means breaking off."),
            .reading = N_("Each platoon rolls its own die."),
            .clauses = "VIII.D, VIII.D.1, VIII.D.2, VIII.D.3", .pages = "106-107"},
    [FOW_RULE_FACING_TANKS] =
        {
            "fow2.motivation.tanks", N_("Standing up to tanks"),
            N_("A platoon assaulted by armoured tanks always tests motivation, and is pinned if it "
               "fails."),
            .reading = N_("It tests even if it was not hit."), .clauses = "VIII.D, VIII.D.2.a",
            .pages = "106-107"},
    [FOW_RULE_NO_SECOND_TEST] =
        {
            "fow2.motivation.once", N_("No second test against tanks"),
            N_("A platoon that has passed its motivation test counterattacks tanks without a test for "
               "tank terror."),
            .reading = N_("The test to fight on is still taken every round."), .clauses = "VIII.G",
            .pages = "106-107"},
    [FOW_RULE_COMMANDER] =
        {"fow2.motivation.commander", N_("A company commander's re-roll"),
         N_("A platoon that a company commander has joined rolls a failed motivation test again."),
         .source = N_("Base rules")},
    [FOW_RULE_BREAK_OFF] =
        {"fow2.break-off.away", N_("Breaking off"),
         N_(
             "Any of the platoon's teams may move up to their full move directly away from the "
             "assaulting teams."),
         .reading = N_(
             "That is within 45° of straight away from the nearest one, or from a nearer vehicle of "
             "theirs that is bailed or bogged; and more only to get round an obstacle or to keep in "
             "command. The option break-off-direction allows any way that does not close on the enemy."),
         .clauses = "VIII.D.3.a", .pages = "106-107"},
    [FOW_RULE_BREAK_OFF_COMMAND] =
        {"fow2.break-off.command", N_("Breaking off in command"),
         N_("Teams that break off try to end in command."),
         .reading = N_(
             "The leader moves first. Each other team that moves must end in command if it can, unless "
             "that would get it captured."),
         .clauses = "VIII.D.3.b", .pages = "106-107"},
    [FOW_RULE_BREAK_OFF_CLEAR] =
        {
            "fow2.break-off.keep-clear", N_("Keeping clear while breaking off"),
            N_("A team breaking off may not get any closer to an enemy that is already within 4″ (10 "
               "cm), nor come within 4″ of another that it can see."),
            .clauses = "VIII.D.3.c", .pages = "106-107"},
    [FOW_RULE_OFF_TABLE] = {"fow2.break-off.off-table", N_("Leaving the table"),
                            N_("A team that moves off the table is destroyed."),
                            .reading = N_("Any part of its base over the edge is off."),
                            .clauses = "VIII.D.3.d", .pages = "106-107"},
    [FOW_RULE_CAPTURE] =
        {
            "fow2.capture", N_("Capture"),
            N_("Each team that is still within 4″ (10 cm) and in sight of an assaulting team after "
               "breaking off is captured, bailed and bogged vehicles included."),
            .reading =
                N_("This is checked once, when every break-off move is done, and only for the teams that had "
                   "to break off."),
            .clauses = "VIII.E", .pages = "106-107"},
    [FOW_RULE_CAVALRY_CAPTURE] =
        {
            "fow2.capture.cavalry", N_("Ridden down by cavalry"),
            N_("Cavalry also capture teams in sight from 4″ to 8″ (10 to 20 cm) away, unless they are "
               "behind a linear obstacle or in rough terrain."),
            .reading =
                N_("Terrain is no help within 4″. A team is behind an obstacle that crosses the line between "
                   "the two centres."),
            .clauses = "VIII.E.1", .pages = "106-107"},
    [FOW_RULE_TANK_CAPTURE] = {"fow2.capture.tanks", N_("What tanks capture"),
                               N_("Tanks capture bailed and bogged vehicles, as well as infantry and guns."),
                               .reading = N_("They do not capture working vehicles."), .clauses = "VIII.E.2",
                               .pages = "106-107"},
    [FOW_RULE_TANK_BREAK_OFF] =
        {"fow2.break-off.tanks", N_("Tanks break off any way"),
         N_(
             "Tanks that passed their motivation test may break off in any direction, but may not end "
             "within 2″ (5 cm) of enemy infantry or guns."),
         .reading = N_("They still go round enemy bases, and are captured if they end within 4″, unless the "
                       "option tank-capture spares them."),
         .clauses = "VIII.F", .pages = "106-107"},
    [FOW_RULE_COUNTERATTACK] =
        {
            "fow2.counterattack", N_("Counterattack"),
            N_("The sides change places, and the platoons that were assaulted charge, pinned or not. "
               "There is no defensive fire."),
            .reading =
                N_("A counterattack that ends with no assaulting team within 4″ of an enemy that could keep "
                   "it from winning comes to nothing, and its platoons break off."),
            .clauses = "IX.A, IX.E, IX.F", .pages = "108-109"},
    [FOW_RULE_LEADERLESS] =
        {"fow2.counterattack.leaderless", N_("No leader, no counterattack"),
         N_("A platoon that has lost its leader must break off."),
         .reading = N_("An independent team marked as a leader, if it has joined, can lead it instead."),
         .clauses = "IX.B", .pages = "108-109"},
    [FOW_RULE_COUNTER_REACH] = {"fow2.counterattack.reach", N_("Too far to counterattack"),
                                N_("Teams more than 16″ (40 cm) from the enemy stay out of a counterattack."),
                                .reading = N_("This is measured to the enemy's assaulting teams."),
                                .clauses = "IX.C", .pages = "108-109"},
    [FOW_RULE_BYSTANDERS] =
        {
            "fow2.counterattack.bystanders", N_("Keeping clear of other enemies"),
            N_("A counterattacking team may not move within 2″ (5 cm) of an enemy that is not part of "
               "the assault."),
            .clauses = "IX.D", .pages = "108-109"},
    [FOW_RULE_ROUNDS] = {"fow2.round-limit", N_("A fight that never ends"),
                         N_("After 100 rounds Bayonet calls the assault undecided."),
                         .source = N_("Bayonet")},
    [FOW_RULE_BREAKTHROUGH] =
        {
            "fow2.breakthrough", N_("Breakthrough assault"),
            N_("Instead of consolidating, an attacker that has won may assault any enemy within 4″ (10 "
               "cm), even one that it has just fought. It may do so once a turn. Teams that gave "
               "covering fire or shot elsewhere join in."),
            .reading =
                N_("The whole sequence is played again, with tank terror and defensive fire. A winning "
                   "defender does not break through. The platoon consolidates after a breakthrough that it "
                   "wins, or that never starts."),
            .clauses = "X.A, X.B, X.D, X.E", .pages = "111"},
    [FOW_RULE_CONSOLIDATE] =
        {
            "fow2.consolidate", N_("Consolidation"),
            N_("Each of the winner's teams may move up to 4″ (10 cm) in any direction, pinned or not. It "
               "may not come or stay within 2″ (5 cm) of an enemy."),
            .reading = N_("A team that cannot get clear goes as far as it can, and is not lost."),
            .clauses = "XI.A, XI.B", .pages = "111"},
    [FOW_RULE_DISMOUNT] =
        {"fow2.consolidate.dismount", N_("Dismounting"),
         N_("Passengers may dismount when the winner consolidates. Nobody may mount."),
         .reading = N_(
             "They get off before the vehicles move, and their move is measured from the centre of the "
             "vehicle."),
         .clauses = "XI.C", .pages = "111"},
    [FOW_RULE_CONSOLIDATE_COMMAND] =
        {"fow2.consolidate.command", N_("Consolidating in command"),
         N_("A team that moves to consolidate must stay in command, or try to get into it."),
         .reading = N_(
             "The leader moves first. A team that cannot end in command may not end further from it "
             "than it began, except to get clear of the enemy."),
         .clauses = "XI.E", .pages = "111"},
    [FOW_RULE_PIN] =
        {
            "fow2.pin", N_("Pinned by the fight"),
            N_("Every platoon that took a hit ends up pinned: the defenders before any breakthrough, a "
               "winning attacker after it has consolidated."),
            .reading =
                N_("Only hand-to-hand hits count, saved or not. A losing attacker and a winning defender are "
                   "pinned too."),
            .clauses = "XII, XIII", .pages = "111-112"},
    [FOW_RULE_TAKE_UP] =
        {
            "fow2.launch.taken-up", N_("Starting part-way through"),
            N_("An order may name the stage at which play starts, and the side that is striking. All "
               "before it is taken as done, with the teams where they stand. The platoons named in the "
               "order, and those within 4″ (10 cm) of the attacker, are in the fight."),
            .reading =
                N_("Starting at allocation or saves first asks who hit. From the motivation test on, the "
                   "struck side is taken to have been hit; from the counterattack on, to have passed; and "
                   "from pinning on, to have lost."),
            .source = N_("Bayonet")},
    [FOW_RULE_TOLD] =
        {
            "fow2.told-losses", N_("Losses without dice"),
            N_("In place of the dice of defensive fire or of a round of fighting, the players may say "
               "which teams were lost. Their platoons count as hit. After defensive fire they are asked "
               "whether the attacker was pinned."),
            .source = N_("Bayonet")},
    [FOW_RULE_NEXT] =
        {
            "fow2.launch.in-turn", N_("One platoon after another"),
            N_("Platoons assault one at a time, each once in a step. Each finds the table as the last "
               "one left it."),
            .clauses = "XIV", .pages = "112"},
    [FOW_RULE_MORALE] =
        {
            "fow2.morale", N_("Platoon morale"),
            N_("At the end of the Assault Step a platoon below half strength tests motivation, and "
               "leaves the table if it fails."),
            .reading =
                N_("Below half means more teams lost than still fighting; exactly half is safe. Lost "
                   "transports count, but live ones do not. Bailed vehicles, bunkers and independent teams "
                   "count neither way."),
            .clauses = "XV"},
    [FOW_RULE_RANGE] =
        {
            "fow2.measure.range", N_("Measuring"),
            N_("A distance is the shortest gap between two bases. Exactly 4″ is within 4″. On a metric "
               "table the rules' distances are 2.5 cm to the inch, so 10 cm is a little less than 4″."),
            .source = N_("Base rules"), .unconfirmed = true},
    [FOW_RULE_FACING] =
        {
            "fow2.measure.armour-facing", N_("Armour facing"),
            N_("A shot strikes a vehicle's Front armour if it comes from ahead of the line across the "
               "front of the hull, and otherwise its Side. Defensive fire always strikes the Side."),
            .reading = N_("The shot comes from the centre of the firer's base."),
            .source = N_("3rd-edition source"), .unconfirmed = true},
    [FOW_RULE_COMMAND] =
        {
            "fow2.measure.command", N_("Command distance"),
            N_("A team is in command if a chain of teams, each within command distance of the next, "
               "links it to its leader. The distance is 2″ for Conscript, 4″ for Trained and 6″ for "
               "Veteran, and 2″ more between two tanks."),
            .reading = N_("We do not ask that the chain hold half of the platoon."),
            .source = N_("Base rules"), .unconfirmed = true},
    [FOW_RULE_MOVE] =
        {
            "fow2.move.path", N_("Moving a base"),
            N_("A move is measured along the path of the base's centre, around enemies, wrecks and "
               "impassable terrain. Friends may be crossed and turning is free. A base stops on the "
               "table, clear of other bases, walls and hedges. Infantry and man-packed guns enter "
               "buildings by their openings."),
            .source = N_("Club ruling"), .unconfirmed = true},
    [FOW_RULE_ALLOWANCE] =
        {
            "fow2.move.allowance", N_("A full move"),
            N_("Infantry and man-packed guns move 6″, cavalry 10″, light guns 4″ and other guns 2″. A "
               "vehicle's move depends on its running gear and on the worst ground that it crosses. On "
               "road, across country and in rough terrain: tracked 12″, 12″, 8″; half-tracked and jeeps "
               "16″, 12″, 4″; wheeled 16″, 8″, 4″; cavalry wagons 10″, 8″, 4″; wagons 6″, 6″, 4″. Light "
               "tanks have 16″ (8″ in rough), slow ones 8″ and very slow ones 6″."),
            .reading =
                N_("A move is on road if the base's centre never leaves it; rough ground that the road runs "
                   "through then does not count."),
            .source = N_("Base rules"), .unconfirmed = true},
    [FOW_RULE_BOG] =
        {"fow2.move.bog", N_("Bog checks"),
         N_(
             "A vehicle that moves in rough terrain rolls a die: 2+ in Difficult Going, a skill test "
             "in Very Difficult. If it fails it bogs down at the edge, or where it stood if it began "
             "inside. Only fully armoured tanks enter buildings, on a skill test."),
         .reading = N_("It checks once for each piece, in every move but falling back. It goes round rough "
                       "terrain when it can do so within its move."),
         .clauses = "XI.D", .pages = "111", .unconfirmed = true},
    [FOW_RULE_FOXHOLES] = {"fow2.move.foxholes", N_("Foxholes stay behind"),
                           N_("A dug-in team is concealed and in bulletproof cover until it moves."),
                           .clauses = "III.C", .pages = "99-101", .unconfirmed = true},
    [FOW_RULE_SIGHT] =
        {
            "fow2.sight.line", N_("Line of sight"),
            N_("Two teams see each other if any straight line from one base to the other is unblocked. "
               "Buildings block, and their occupants see through the openings. Woods are never seen "
               "through: a team on the edge sees out, and one inside sees and is seen within 6″. Smoke "
               "blocks beyond 16″. A hill blocks teams that are both lower, and a team on it sees over "
               "lower terrain."),
            .source = N_("Club ruling"), .unconfirmed = true},
    [FOW_RULE_CONCEALMENT] =
        {
            "fow2.sight.concealment", N_("Concealment"),
            N_("A team is concealed in woods, a building or smoke, or more than 2″ behind a crest when "
               "seen from below. Elsewhere it is concealed if half its base is hidden, or lies beyond a "
               "wall, hedge, crops, wreck or smoke, from the best point of the firer's base. A wall or "
               "hedge that the firer is against does not count."),
            .source = N_("Club ruling"), .unconfirmed = true},
    {NULL},
};
