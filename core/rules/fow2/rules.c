#include "core/rules/fow2/rules.h"

#include <glib/gi18n.h>

const BayRule fow_rules[] = {
    [FOW_RULE_LAUNCH] =
        {
            "fow2.launch.reach",
            N_("Who may launch an assault"),
            N_("A platoon may launch an assault if one of its teams that is able to charge starts within "
               "4″ (10 cm) of the enemy named in the order, measured straight between the bases. It "
               "assaults once a step."),
            N_("Players' guide I.A; rulebook pp. 94-95"),
        },
    [FOW_RULE_LAUNCH_BARRED] =
        {
            "fow2.launch.barred",
            N_("Pinned, doubling or digging"),
            N_("A pinned platoon cannot launch an assault, and a team that moved at the double or is "
               "digging in does not join its charge. The guide leaves these out; we read them in."),
            N_("Players' guide I.A"),
            .unconfirmed = true,
        },
    [FOW_RULE_GUNS] =
        {
            "fow2.launch.guns",
            N_("Guns do not charge"),
            N_("Gun teams, man-packed ones included, never charge. When their platoon is assaulted they "
               "fire, strike at enemies within 2″, break off and consolidate."),
            N_("Players' guide I.E.5; rulebook pp. 94-95"),
        },
    [FOW_RULE_CONTACT] =
        {
            "fow2.launch.contact",
            N_("An assault needs contact"),
            N_("Some team must be able to end its charge touching an enemy. If none can, there is no "
               "assault and nobody moves."),
            N_("Players' guide I.B; rulebook pp. 94-95"),
        },
    [FOW_RULE_TOO_SUCCESSFUL] =
        {
            "fow2.launch.too-successful",
            N_("Enemies already destroyed"),
            N_("If the only enemies in reach were destroyed by an earlier assault in this step, the "
               "platoon charges the places where they stood."),
            N_("Players' guide I.D and XIV; rulebook p. 112"),
        },
    [FOW_RULE_NOT_PLAYED] =
        {
            "fow2.not-played",
            N_("Beyond this version"),
            N_("Bayonet plays assaults between infantry and guns. It stops, and does not guess, when "
               "vehicles, cavalry, bunkers or lone independent teams are drawn in. Recce platoons stand "
               "and fire."),
            N_("Bayonet"),
        },
    [FOW_RULE_COVERING] =
        {
            "fow2.charge.covering-fire",
            N_("Covering fire"),
            N_("A team that fired at its full ROF, or at aircraft, stays where it is. It does not strike "
               "and is not fired at, but shares its platoon's pinning and morale."),
            N_("Players' guide I.A and II.D; rulebook pp. 96-98"),
        },
    [FOW_RULE_CHARGE] =
        {
            "fow2.charge.closest-first",
            N_("Charge into contact"),
            N_("Teams charge one at a time, the one with the smallest gap first. Each goes to the "
               "nearest enemy that it can reach and nobody has touched yet, whatever that enemy's "
               "platoon. The charging player settles ties."),
            N_("Players' guide II.B; rulebook pp. 96-98"),
        },
    [FOW_RULE_CHARGE_REACH] =
        {
            "fow2.charge.reach",
            N_("The reach of a charge"),
            N_("A charge is at most 4″ (10 cm) along its path. Turning the base does not stretch it: the "
               "enemy must have been within 4″ to begin with."),
            N_("Players' guide II.B; rulebook pp. 96-98"),
        },
    [FOW_RULE_ACROSS] =
        {
            "fow2.charge.across",
            N_("Contact across an obstacle"),
            N_("A team that touches a wall, a hedge or a building's opening is in contact with an enemy "
               "straight across it. We take that to mean an enemy within 0.5″ of the other side, or so "
               "near that the charger's base does not fit between. The two must be within 2″ and in sight."),
            N_("Players' guide I.B; rulebook pp. 94-95"),
            .unconfirmed = true,
        },
    [FOW_RULE_CLOSE_UP] =
        {
            "fow2.charge.close-up",
            N_("Closing up"),
            N_("A team left without an enemy of its own touches one that is already engaged if it can, "
               "and otherwise closes up behind its engaged friends. With the option close-up=enemy it "
               "only has to head for the enemy."),
            N_("Players' guide II.C; rulebook pp. 96-98"),
        },
    [FOW_RULE_ASSAULTED] =
        {
            "fow2.charge.assaulted",
            N_("Which platoons are assaulted"),
            N_("After the first charge, every enemy platoon with a team within 4″ (10 cm) of an "
               "assaulting team is assaulted. No platoon joins later."),
            N_("Players' guide II.E; rulebook pp. 96-98"),
        },
    [FOW_RULE_MOVE] =
        {
            "fow2.move.path",
            N_("Moving a base"),
            N_("A move is measured along the path of the base's centre, around enemies and impassable "
               "terrain. Friends may be crossed and turning is free. A base stops on the table, clear of "
               "other bases, walls and hedges. Infantry and man-packed guns enter buildings by their "
               "openings."),
            N_("Club ruling"),
            .unconfirmed = true,
        },
    [FOW_RULE_FOXHOLES] =
        {
            "fow2.move.foxholes",
            N_("Foxholes stay behind"),
            N_("A dug-in team is concealed and in bulletproof cover until it moves."),
            N_("Players' guide III.C"),
            .unconfirmed = true,
        },
    [FOW_RULE_FIRE] =
        {
            "fow2.defensive-fire.who",
            N_("Who fires defensively"),
            N_("Each team of an assaulted platoon fires one weapon, if an assaulting team is within both "
               "16″ (40 cm) and the weapon's range, and in sight."),
            N_("Players' guide III.A-B; rulebook pp. 99-101"),
        },
    [FOW_RULE_ARC] =
        {
            "fow2.defensive-fire.arc",
            N_("Field of fire"),
            N_("Some part of the target must be in the weapon's field of fire, taken from the centre of "
               "the base: all round for infantry and turntables, 180° for man-packed guns, 90° for other "
               "guns. Nobody turns to fire."),
            N_("Players' guide III.B; rulebook pp. 99-101"),
            .unconfirmed = true,
        },
    [FOW_RULE_FRIENDS] =
        {
            "fow2.defensive-fire.friends",
            N_("Friends in the way"),
            N_("A team cannot fire if friends stand across every line to its targets. Infantry and "
               "man-packed guns can be fired through if they do not fire themselves; the defender "
               "chooses who holds fire."),
            N_("Players' guide III.D; rulebook pp. 99-101"),
        },
    [FOW_RULE_FIRE_BARRED] =
        {
            "fow2.defensive-fire.barred",
            N_("No defensive fire"),
            N_("Teams that moved at the double do not fire defensively, and flame-throwers never do."),
            N_("Players' guide III.E; rulebook pp. 99-101"),
        },
    [FOW_RULE_TO_HIT] =
        {
            "fow2.defensive-fire.to-hit",
            N_("Rolling to hit"),
            N_("A weapon rolls one die for each point of ROF; pinned, it rolls one, or its pinned ROF. "
               "The score depends on the target: Conscript 2+, Trained 3+, Veteran 4+. It is one harder "
               "if every team that the firer could hit is concealed where its charge ended. That +1 is "
               "unconfirmed for the 2nd edition."),
            N_("Players' guide III.B-C; rulebook pp. 99-101"),
            .unconfirmed = true,
        },
    [FOW_RULE_FIRE_ALLOCATE] =
        {
            "fow2.defensive-fire.allocate",
            N_("Allocating hits from fire"),
            N_("The assaulting player gives each hit to a team that its firer could shoot at. Hits are "
               "spread as evenly as they can be, and go to teams in the open before concealed ones, and "
               "to those before ones in bulletproof cover."),
            N_("Base rules; 3rd-edition source"),
            .unconfirmed = true,
        },
    [FOW_RULE_SAVE] =
        {
            "fow2.defensive-fire.save",
            N_("Saves against fire"),
            N_("Infantry survive each hit on 3+, guns on 5+."),
            N_("Players' guide III.F; rulebook pp. 99-101"),
        },
    [FOW_RULE_BULLETPROOF] =
        {
            "fow2.defensive-fire.bulletproof",
            N_("Bulletproof cover"),
            N_("A team in a building or foxhole, or against a wall that hides it from the firer, is lost "
               "to a failed save only if the firer then passes a firepower test."),
            N_("Players' guide III.C and III.F; 3rd-edition source"),
            .unconfirmed = true,
        },
    [FOW_RULE_FALL_BACK] =
        {
            "fow2.fall-back",
            N_("Pinned by defensive fire"),
            N_("Five hits, saved or not and from all the defenders together, pin the assaulting platoon. "
               "Its survivors return to where they started and the assault is over. We also count it as "
               "stopped when the fire leaves no assaulting team within 4″ of a defender."),
            N_("Players' guide IV; rulebook p. 101"),
        },
    [FOW_RULE_STRIKE] =
        {
            "fow2.strike",
            N_("Striking"),
            N_("Each assaulting team within 2″ (5 cm) of an enemy in the assault, and in sight of it, "
               "takes a skill test: Conscript 5+, Trained 4+, Veteran 3+. Each pass is a hit. The team "
               "need not be in contact."),
            N_("Players' guide V.A-B; rulebook pp. 102-103"),
        },
    [FOW_RULE_ALLOCATE_REACH] =
        {
            "fow2.allocate.reach",
            N_("Who can take a hit"),
            N_("The struck side gives each hit to a team of a platoon in the assault that is within 2″ "
               "(5 cm) and in sight of the team that scored it."),
            N_("Players' guide V.C; rulebook pp. 102-103"),
        },
    [FOW_RULE_ALLOCATE_EVEN] =
        {
            "fow2.allocate.even",
            N_("Hits are spread evenly"),
            N_("As many teams as possible take one hit before any takes a second. A hit cannot go where "
               "it would force a later one to double up needlessly. Infantry and guns have equal "
               "priority."),
            N_("Players' guide V.C.1; rulebook pp. 102-103"),
        },
    [FOW_RULE_NO_SAVE] =
        {
            "fow2.save.none",
            N_("No saves in an assault"),
            N_("Infantry and guns have no save against a hit in an assault, whatever their cover."),
            N_("Players' guide VI.A; rulebook pp. 104-105"),
        },
    [FOW_RULE_ADVANCE] =
        {
            "fow2.advance",
            N_("Advancing into the gap"),
            N_("A team that was fighting across an obstacle or through an opening may move into the "
               "place of the enemy destroyed there. This comes before the check for a win."),
            N_("Players' guide VII; rulebook p. 105"),
        },
    [FOW_RULE_WIN] =
        {
            "fow2.win",
            N_("Winning the assault"),
            N_("The assaulting side wins when no team of a platoon still in the assault is within 4″ (10 "
               "cm) of one of its assaulting teams. Sight does not matter, unless the option "
               "win-needs-sight is on."),
            N_("Players' guide VIII.A-C; rulebook pp. 106-107"),
        },
    [FOW_RULE_MOTIVATION] =
        {
            "fow2.motivation",
            N_("Motivation to fight on"),
            N_("Each platoon that was hit this round tests motivation: Reluctant 5+, Confident 4+, "
               "Fearless 3+. One that was not hit passes without a roll. A pass gives the choice of "
               "counterattacking or breaking off; a failure means breaking off."),
            N_("Players' guide VIII.D; rulebook pp. 106-107"),
        },
    [FOW_RULE_LEADERLESS] =
        {
            "fow2.counterattack.leaderless",
            N_("No leader, no counterattack"),
            N_("A platoon that has lost its leader must break off."),
            N_("Players' guide IX.B; rulebook pp. 108-109"),
        },
    [FOW_RULE_BREAK_OFF] =
        {
            "fow2.break-off.away",
            N_("Breaking off"),
            N_("Any of the platoon's teams may move up to their full move directly away from the nearest "
               "assaulting team. We allow 45° either way, and more only where an obstacle is in the "
               "way. A team that leaves the table is destroyed."),
            N_("Players' guide VIII.D.3; rulebook pp. 106-107"),
        },
    [FOW_RULE_BREAK_OFF_CLEAR] =
        {
            "fow2.break-off.keep-clear",
            N_("Keeping clear while breaking off"),
            N_("A team breaking off may not get any closer to an enemy that is already within 4″ (10 "
               "cm), nor come within 4″ of another that it can see."),
            N_("Players' guide VIII.D.3.c; rulebook pp. 106-107"),
        },
    [FOW_RULE_CAPTURE] =
        {
            "fow2.capture",
            N_("Capture"),
            N_("When every break-off move is done, each team of those platoons that is still within 4″ "
               "(10 cm) and in sight of an assaulting team is captured."),
            N_("Players' guide VIII.E; rulebook pp. 106-107"),
        },
    [FOW_RULE_COUNTERATTACK] =
        {
            "fow2.counterattack",
            N_("Counterattack"),
            N_("The sides change places and the counterattackers charge, pinned or not. Teams more than "
               "16″ (40 cm) from the enemy's assaulting teams stay out. There is no defensive fire."),
            N_("Players' guide IX; rulebook pp. 108-109"),
        },
    [FOW_RULE_BYSTANDERS] =
        {
            "fow2.counterattack.bystanders",
            N_("Keeping clear of other enemies"),
            N_("A counterattacking team may not move within 2″ (5 cm) of an enemy that is not part of "
               "the assault."),
            N_("Players' guide IX.D; rulebook pp. 108-109"),
        },
    [FOW_RULE_ROUNDS] =
        {
            "fow2.round-limit",
            N_("A fight that never ends"),
            N_("After 100 rounds Bayonet calls the assault undecided."),
            N_("Bayonet"),
        },
    [FOW_RULE_PIN] =
        {
            "fow2.pin",
            N_("Pinned by the fight"),
            N_("Every platoon that took a hit in hand-to-hand fighting ends up pinned: the defenders at "
               "once, a winning attacker after it has consolidated."),
            N_("Players' guide XII-XIII; rulebook pp. 111-112"),
        },
    [FOW_RULE_BREAKTHROUGH] =
        {
            "fow2.breakthrough",
            N_("Breakthrough assault"),
            N_("Instead of consolidating, an attacker that has won may assault an enemy within 4″ (10 "
               "cm), once a turn. The whole sequence is played again, and teams that gave covering fire "
               "join in."),
            N_("Players' guide X; rulebook p. 111"),
        },
    [FOW_RULE_CONSOLIDATE] =
        {
            "fow2.consolidate",
            N_("Consolidation"),
            N_("Each of the winner's teams may move up to 4″ (10 cm) in any direction, pinned or not. It "
               "may not come or stay within 2″ (5 cm) of an enemy; if it cannot get clear, it gets as "
               "far away as it can."),
            N_("Players' guide XI; rulebook p. 111"),
        },
    [FOW_RULE_MORALE] =
        {
            "fow2.morale",
            N_("Platoon morale"),
            N_("At the end of the Assault Step a platoon with more teams lost than still fighting tests "
               "motivation, and leaves the table if it fails. Exactly half is safe."),
            N_("Players' guide XV"),
        },
    [FOW_RULE_RANGE] =
        {
            "fow2.measure.range",
            N_("Measuring"),
            N_("A distance is the shortest gap between two bases. Exactly 4″ is within 4″. On a metric "
               "table the rules' distances are 2.5 cm to the inch, so 10 cm is a little less than 4″."),
            N_("Base rules"),
            .unconfirmed = true,
        },
    [FOW_RULE_SIGHT] =
        {
            "fow2.sight.line",
            N_("Line of sight"),
            N_("Two teams see each other if any straight line from one base to the other is unblocked. "
               "Buildings block, and their occupants see through the openings. Woods are never seen "
               "through: a team on the edge sees out, and one inside sees and is seen within 6″. Smoke "
               "blocks beyond 16″. A hill blocks teams that are both lower, and a team on it sees over "
               "lower terrain."),
            N_("Club ruling"),
            .unconfirmed = true,
        },
    [FOW_RULE_CONCEALMENT] =
        {
            "fow2.sight.concealment",
            N_("Concealment"),
            N_("A team is concealed in woods, a building or smoke, or more than 2″ behind a crest when "
               "seen from below. Elsewhere it is concealed if half its base is hidden, or lies beyond a "
               "wall, hedge, crops, wreck or smoke, from the best point of the firer's base. A wall or "
               "hedge that the firer is against does not count."),
            N_("Club ruling"),
            .unconfirmed = true,
        },
    {NULL},
};
