/* The words and stats of a Flames of War scenario. Each enum indexes a list in description.c. */
#pragma once

#include "core/model/game.h"

/* The rulebook's distances, in its inches. */
#define FOW_FIGHT 2.0
#define FOW_CHARGE 4.0
#define FOW_CAVALRY_CHARGE 8.0
#define FOW_DEFENSIVE_FIRE 16.0
#define FOW_AGAINST 0.5

enum {
    FOW_INFANTRY,
    FOW_CAVALRY,
    FOW_GUN,
    FOW_TANK,
    FOW_TRANSPORT,
    FOW_BUNKER
};
enum {
    FOW_MAN_PACKED = BAY_FIRST_GAME_TRAIT,
    FOW_INDEPENDENT,
    FOW_LIGHT,
    FOW_IMMOBILE,
    FOW_TURNTABLE,
    FOW_COMMANDER,
    FOW_PIONEER,
    FOW_TURRET,
    FOW_TRACKED,
    FOW_SLOW,
    FOW_VERY_SLOW,
    FOW_HALF_TRACKED,
    FOW_JEEP,
    FOW_WHEELED,
    FOW_CAVALRY_WAGON,
    FOW_WAGON,
};
enum {
    FOW_RECCE
};
enum {
    FOW_MAIN_GUN,
    FOW_MG,
    FOW_FLAME,
    FOW_AA,
    FOW_HULL
};
enum {
    FOW_PINNED = BAY_FIRST_GAME_STATUS,
    FOW_BAILED,
    FOW_BOGGED,
    FOW_DUG_IN,
    FOW_MOVED,
    FOW_DOUBLED,
    FOW_DIGGING_IN,
    FOW_SHOT,
    FOW_FULL_ROF,
    FOW_FIRED_AT_AIRCRAFT,
    FOW_FIRED_AA,
    FOW_KILLED_BY_SHOOTING,
    FOW_DISENGAGED,
    FOW_LEADERLESS,
};
enum {
    FOW_SHOT_AT,
    FOW_JOINED
};

enum {
    FOW_MOVE,
    FOW_TANK_ASSAULT,
    FOW_ARMOUR,
    FOW_SLITS
};
enum {
    FOW_FRONT,
    FOW_SIDE,
    FOW_TOP
};
enum {
    FOW_MOTIVATION,
    FOW_SKILL,
    FOW_HITS_TO_PIN,
    FOW_EARLIER_LOSSES
};
enum {
    FOW_RANGE,
    FOW_ROF,
    FOW_PINNED_ROF,
    FOW_ANTI_TANK,
    FOW_FIREPOWER,
    FOW_ARC
};
enum {
    FOW_CONSCRIPT,
    FOW_TRAINED,
    FOW_VETERAN
};
enum {
    FOW_RELUCTANT,
    FOW_CONFIDENT,
    FOW_FEARLESS
};

enum {
    FOW_SIGHT,
    FOW_COVER,
    FOW_GOING
};
enum {
    FOW_SIGHT_OPEN,
    FOW_SIGHT_BLOCKS,
    FOW_SIGHT_DEPTH,
    FOW_SIGHT_HAZE
};
enum {
    FOW_COVER_NONE,
    FOW_COVER_LOW,
    FOW_COVER_CONCEALS,
    FOW_COVER_BULLETPROOF
};
enum {
    FOW_GOING_OPEN,
    FOW_GOING_DIFFICULT,
    FOW_GOING_VERY_DIFFICULT,
    FOW_GOING_OPENINGS,
    FOW_GOING_IMPASSABLE
};

/* An option that is a reading has the guide's or the more defensible one first, as its default. */
enum {
    FOW_OPTION_CLOSE_UP,
    FOW_OPTION_HIT_PRIORITY,
    FOW_OPTION_WIN_SIGHT,
    FOW_OPTION_BREAK_OFF,
    FOW_OPTION_TANK_CAPTURE,
    FOW_OPTION_COVERING_TEAMS,
    FOW_OPTION_UNARMOURED,
    FOW_OPTION_TANKS_BUNKERS,
    FOW_OPTION_PINNED_PENALTY,
    FOW_OPTION_MORALE,
    FOW_OPTION_WOODS_SIGHT,
    FOW_OPTION_SMOKE_SIGHT,
    FOW_OPTION_CREST,
};

extern const BayGame bay_fow2_game;
