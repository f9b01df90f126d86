#include "core/engine/event.h"

#include <glib/gi18n.h>
#include <string.h>

const BayWord bay_event_types[] = {
    [BAY_EVENT_STAGE] = {.name = "stage"},
    [BAY_EVENT_MOVE] = {.name = "move"},
    [BAY_EVENT_ROLL] = {.name = "roll"},
    [BAY_EVENT_HIT] = {.name = "hit"},
    [BAY_EVENT_STATUS] = {.name = "status"},
    [BAY_EVENT_CHOICE] = {.name = "choice"},
    [BAY_EVENT_NOTE] = {.name = "note"},
    [BAY_EVENT_CHANGE] = {.name = "change"},
    {.name = NULL},
};

const BayRule bay_engine_rules[] = {
    [BAY_RULE_REFEREE] =
        {.id = "engine.referee",
         .title = N_("The referee outranks the rules"),
         .text = N_("A refused move or allocation can be allowed anyway, and a sight verdict can be "
                    "overruled. The ruling is kept with the other answers. A ruling on sight holds for "
                    "that pair, both ways, until play ends."),
         .source = "Bayonet"},
    [BAY_RULE_ANSWER] = {.id = "engine.answer",
                         .title = N_("An answer must fit its question"),
                         .text =
                             N_("Each question lists its legal answers, and each roll its number of dice."),
                         .source = "Bayonet"},
    {.id = NULL},
};

const BayMessage bay_message_allowed = {&bay_engine_rules[BAY_RULE_REFEREE],
                                        N_("The referee allows it anyway."), NULL};
const BayMessage bay_message_ruled_seen = {&bay_engine_rules[BAY_RULE_REFEREE],
                                           N_("The referee rules that {team} and {other} see each other."),
                                           NULL};
const BayMessage bay_message_ruled_hidden = {
    &bay_engine_rules[BAY_RULE_REFEREE],
    N_("The referee rules that {team} and {other} cannot see each other."), NULL};
const BayMessage bay_message_not_an_option = {&bay_engine_rules[BAY_RULE_ANSWER],
                                              N_("That is not one of the answers to this question."), NULL};

BayGrade bay_grade(const BayRoll *contest, int face)
{
    if (face + contest->bonus < contest->against || (face == 1 && contest->one_loses))
        return BAY_LOWER;
    return face + contest->bonus == contest->against ? BAY_EQUAL : BAY_HIGHER;
}

void bay_roll_add_bonus(BayRoll *roll, int value, const char *why)
{
    BayModifier *last = &roll->modifiers[BAY_MODIFIERS_MAX - 1];
    if (value != 0 && roll->n_modifiers == BAY_MODIFIERS_MAX)
        *last = (BayModifier){last->value + value, N_("others")};
    else if (value != 0)
        roll->modifiers[roll->n_modifiers++] = (BayModifier){value, why};
    roll->bonus += value;
}

BayEvent bay_event(BayEventType type, BayRemark remark)
{
    return (BayEvent){.type = type, .remark = remark, .side = BAY_NONE, .chosen = BAY_NONE};
}

const char *bay_event_rule_id(const BayEvent *event)
{
    return event->remark.message != NULL ? event->remark.message->rule->id : event->saved_rule;
}

void bay_event_apply(const BayEvent *event, BayState *state)
{
    const BayRemark *remark = &event->remark;
    state->stage = event->stage;
    state->round = event->round;
    if (event->type == BAY_EVENT_MOVE)
        bay_state_move(state, remark->team, event->move.pose);
    else if (event->type == BAY_EVENT_STATUS)
        bay_state_set_status(state, remark->team, remark->group, event->status, event->on);
    else if (event->type == BAY_EVENT_CHANGE)
        bay_state_set_counter(state, remark->team, remark->group, event->status, event->value);
    else if (event->ruling)
        bay_state_add_ruling(state, (BayRuling){remark->team, remark->other, event->on});
    else if (event->concludes)
        bay_state_conclude(state, event->result.outcome, event->result.group, event->result.rounds);
}

bool bay_event_same(const BayEvent *a, const BayEvent *b)
{
    return a->type == b->type && g_strcmp0(bay_event_rule_id(a), bay_event_rule_id(b)) == 0 &&
           a->remark.team == b->remark.team && a->remark.other == b->remark.other &&
           a->remark.group == b->remark.group && a->status == b->status && a->on == b->on &&
           a->value == b->value && (a->type != BAY_EVENT_ROLL || a->roll.needs == b->roll.needs) &&
           a->successes == b->successes && memcmp(a->faces, b->faces, sizeof a->faces) == 0 &&
           a->result.outcome == b->result.outcome &&
           bay_distance(a->move.pose.at, b->move.pose.at) < BAY_TOLERANCE;
}

bool bay_event_is_step(const BayEvent *event)
{
    return event->type != BAY_EVENT_STAGE && !event->remark.quiet &&
           !(event->type == BAY_EVENT_CHOICE && event->remark.team != BAY_NONE);
}

int bay_start_cursor(const GArray *events)
{
    guint cursor = 0;
    while (cursor < events->len && g_array_index(events, BayEvent, cursor).ruling)
        cursor++;
    return (int)cursor;
}

int bay_next_step(const GArray *events, int cursor)
{
    for (guint i = (guint)cursor; i < events->len; i++) {
        if (bay_event_is_step(&g_array_index(events, BayEvent, i)))
            return (int)i + 1;
    }
    return BAY_NONE;
}

int bay_step_shown(const GArray *events, int cursor)
{
    while (cursor > 0 && !bay_event_is_step(&g_array_index(events, BayEvent, cursor - 1)))
        cursor--;
    return cursor > bay_start_cursor(events) ? cursor : 0;
}

int bay_stage_mark(const GArray *events, int cursor)
{
    int mark = MAX(cursor - 1, 0);
    while (mark > 0 && g_array_index(events, BayEvent, mark).type != BAY_EVENT_STAGE)
        mark--;
    return mark;
}

int bay_opposed_rolls(const GArray *events, int cursor, const BayEvent *rolls[2])
{
    int count = 0;
    for (int i = bay_stage_mark(events, cursor); i < cursor && count < 2; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->roll.opposed)
            rolls[count++] = event;
    }
    return count;
}

const BayCounter *bay_event_counter(const BayGame *game, const BayEvent *change)
{
    const BayCounter *counter = game->counters;
    while (counter->slot != change->status || counter->of_group != (change->remark.team == BAY_NONE))
        counter++;
    return counter;
}
