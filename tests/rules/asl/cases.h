/* The tests of Advanced Squad Leader. */
#pragma once

#include "tests/support/hexes.h"

/* A squad is a 4-6-7, a half-squad a 2-4-7, a crew a 2-2-8 and a leader an 8-1. A tank has 13 MP, armour 8/4,
 * a 75 in a fast turret, and two MGs of 4; a gun is a 50L. All face the top of the map, or 30° from it. */
#define SQUAD(id, hex, more) UNIT(id, hex, "profile='s' " more)
#define HALF(id, hex, more) UNIT(id, hex, "profile='h' " more)
#define CREW(id, hex, more) UNIT(id, hex, "profile='c' " more)
#define LEADER(id, hex, more) UNIT(id, hex, "profile='l' " more)
#define HERO(id, hex, more) UNIT(id, hex, "kind='hero' morale='9' " more)
#define DUMMY(id, hex) UNIT(id, hex, "kind='dummy'")
#define TANK(id, hex, more) UNIT(id, hex, "profile='t' facing='30' " more)
#define TRUCK(id, hex, more) UNIT(id, hex, "kind='vehicle' movement='28' " more)
#define GUN(id, hex, more) UNIT(id, hex, "profile='g' " more)
#define ABOARD(id, carrier, more) "<team id='" #id "' profile='s' aboard='" #carrier "' " more "/>"
#define WITH(id, hex, more, weapons) "<team id='" #id "' hex='" #hex "' " more ">" weapons "</team>"
#define WEAPON(more) "<weapon " more "/>"
#define FLAME WEAPON("traits='flame-thrower' firepower='24' range='1' breakdown='10'")
#define CHARGE WEAPON("traits='demolition-charge'")
#define AFV "kind='vehicle' traits='afv tracked' armour='8/4' movement='13' "

/* Force A stands in E5 and attacks force D in E4. */
#define A1(more) BLUE(SQUAD(a1, E5, more))
#define D1(more) RED(SQUAD(d1, E4, more))
#define A_TANK(more) BLUE(TANK(a1, E5, more))
#define D_TANK(more) RED(TANK(d1, E4, more))
#define JAPANESE "nationality='japanese'>"
#define IN_E4(type) TERRAIN(HEXES(type, "E4"))
#define PHASE(name) OPTION("phase", name)
#define MOVING PHASE("movement")
#define ENTER(traits) ORDERS("<assault by='A' on='E4' traits='" traits "'/>")
#define MOVE(path, traits) ORDERS("<move by='A' path='" path "' traits='" traits "'/>")
#define FIRE(traits) ORDERS("<fire by='A' on='E4' traits='" traits "'/>")
#define OVERRUN(traits) ORDERS("<overrun by='A' on='E4' traits='" traits "'/>")
#define STREET TERRAIN(HEXES("road", "E2 E3 E4 E5 E6") HEXES("stone-building", "D3 D4 F3 F4"))

/* Plays a table, in which force A enters E4 unless `rest` has orders. Beyond the script every attack rolls an
 * 11 and every check a 4, nobody ambushes, and Random Selection takes the first. Then it checks facts, with
 * spaces between:
 *
 *   a1@E4                 where a unit ends
 *   a1:pinned a1:!pinned  its status
 *   a1.fired=first        one of its counters
 *   fire=12:+3,4:-1       every roll of a purpose: its column or what it needs, and its modifier
 *   asks=reaction,show    every question but those of where to go
 *   outcome=repulsed
 *   sum=16,6              every itemised sum: firepower, a To Kill number or a Close Combat Value
 *   allowed=entry         the verdict on the first order, by its rule; or refused=entry
 *   then-refused=cost     the same of the last order
 *   cost=4                of the first order, in MF or MP
 *   +melee -melee         whether anything was said under a rule */
#define expect(blue, red, rest, script, facts) check_facts(G_STRLOC, blue, red, rest, script, facts)
void check_facts(const char *where, const char *blue, const char *red, const char *rest, const char *script,
                 const char *facts);
Table asl_new(const char *blue, const char *red, const char *rest);

extern const RuleCase entry_cases[], vehicle_cases[], overrun_cases[], fire_cases[], weapon_cases[],
    combat_cases[], passenger_cases[], odds_cases[];
