/* What a unit uses under an order to fire, and at what. */
#pragma once

#include "core/rules/asl/asl.h"

/* Besides any small arms. */
typedef enum {
    ASL_USE_NOTHING,
    ASL_USE_ORDNANCE,
    ASL_USE_FLAME_THROWER,
    ASL_USE_CHARGE,
    ASL_USE_MOLOTOV,
} AslArmament;

static inline bool asl_asks(const BayOrder *order, int trait)
{
    return bay_has(order->traits, trait);
}

static inline bool asl_uses_charge(const BayOrder *order)
{
    return asl_asks(order, ASL_BY_PLACE) || asl_asks(order, ASL_BY_THROW) || asl_asks(order, ASL_BY_DETONATE);
}

AslArmament asl_weapon_for(const BayBoard *board, const BayOrder *order, int unit, int place, int mode);
bool asl_uses_small_arms(const BayBoard *board, const BayOrder *order, int unit, int place, int mode);
/* What it can aim at. One unit stands for all the Infantry. */
BaySet asl_marks_for(const BayBoard *board, int unit, int place, int mode, AslArmament weapon);
int asl_usual_mark(const BayBoard *board, const BayOrder *order, const BaySet *marks);
