/* Epic Armageddon's pieces: indexes into the lists of description.c. */
#pragma once

#include "core/model/game.h"

/* In the rulebook's centimetres. */
#define EPIC_ZONE 5
#define EPIC_SCOUT_ZONE 10
#define EPIC_COHERENCY 5
#define EPIC_SCOUT_COHERENCY 20
#define EPIC_FIREFIGHT 15
#define EPIC_STEP 5 /* a slow counter-charge, a consolidation, and getting off a transport */
#define EPIC_FAST_STEP 10
#define EPIC_FAST 30

#define EPIC_CAPACITY_MAX 16

enum {
    EPIC_INFANTRY,
    EPIC_LIGHT_VEHICLE,
    EPIC_ARMOURED_VEHICLE,
    EPIC_WAR_ENGINE,
};

enum {
    EPIC_INSPIRING = BAY_FIRST_GAME_TRAIT,
    EPIC_FEARLESS,
    EPIC_SCOUT,
    EPIC_COMMANDER,
    EPIC_REINFORCED,
    EPIC_INVULNERABLE,
    EPIC_STRIKES_FIRST,
    EPIC_INFILTRATOR,
    EPIC_SKIMMER,
    EPIC_JUMP_PACKS,
    EPIC_MOUNTED,
    EPIC_WALKER,
    EPIC_EXPENDABLE,
    EPIC_FODDER,
};

enum {
    EPIC_KNOW_NO_FEAR,
    EPIC_HIT_AND_RUN,
};

enum {
    EPIC_MACRO_WEAPON,
    EPIC_TITAN_KILLER,
    EPIC_FIRST_STRIKE,
    EPIC_SNIPER,
};

enum {
    EPIC_BROKEN = BAY_FIRST_GAME_STATUS,
    EPIC_MARCHED,
    EPIC_OVERWATCH,
    EPIC_RETAINING,
};

/* A unit's fields. */
enum {
    EPIC_SPEED,
    EPIC_ARMOUR,
    EPIC_CC,
    EPIC_FF,
    EPIC_CAPACITY,
    EPIC_DAMAGE,
    EPIC_SHIELDS,
    EPIC_CRITICAL,
};

/* A formation's. */
enum {
    EPIC_INITIATIVE,
    EPIC_MARKERS,
};

/* A weapon's. */
enum {
    EPIC_USED_IN,
    EPIC_EXTRA_ATTACKS,
    EPIC_WEAPON_DAMAGE,
};

/* Terrain's. */
enum {
    EPIC_SIGHT,
    EPIC_COVER,
    EPIC_GOING_ON_FOOT,
    EPIC_GOING_VEHICLES,
    EPIC_GOING_WAR_ENGINES,
};

/* Where the state keeps the counters. */
enum {
    EPIC_SLOT_MARKERS = 0,
    EPIC_SLOT_DAMAGE = 0,
    EPIC_SLOT_SHIELDS = 1,
};

typedef enum {
    EPIC_IN_CONTACT,
    EPIC_AT_RANGE,
} EpicRange;

/* Amounts up to 6 are their own index. */
enum {
    EPIC_D3 = 7,
    EPIC_D3_PLUS_1,
    EPIC_D6,
};

enum {
    EPIC_CRITICAL_NOTHING,
    EPIC_CRITICAL_EXTRA,
    EPIC_CRITICAL_DESTROYS,
    EPIC_CRITICAL_ASK,
};

enum {
    EPIC_SIGHT_OPEN,
    EPIC_SIGHT_BLOCKS,
    EPIC_SIGHT_INTO,
};

enum {
    EPIC_OPEN,
    EPIC_DANGEROUS,
    EPIC_IMPASSABLE,
};

/* Each has two words, and is on with the second. */
enum {
    EPIC_OPTION_ATTRITION,
    EPIC_OPTION_MARKERS_COUNT,
    EPIC_OPTION_KILLS_CARRY,
    EPIC_OPTION_STALL_ROUTS,
    EPIC_OPTION_THREE_MORE,
    EPIC_OPTION_SIGHT_INTO, /* but this is a distance */
};

extern const BayGame bay_epic_game;
