/* Sentences for people, made from events and remarks. All are plain text, never markup. */
#pragma once

#include "core/engine/ruleset.h"

/* `roll` may be NULL. */
char *bay_remark_text(const BayScenario *scenario, const BayRemark *remark, const BayRoll *roll);
/* What will happen under an order that is legal, with its details. */
char *bay_intent_text(const BayScenario *scenario, const BayIntent *intent);
char *bay_event_text(const BayWorld *world, const BayEvent *event);
/* The rule behind an event; NULL for a saved event whose rule is gone. */
const BayRule *bay_event_rule(const BayWorld *world, const BayEvent *event);

/* Where a rule comes from, and whether it is confirmed. */
char *bay_rule_source(const BayRule *rule);
/* How Bayonet reads a rule that leaves room for doubt, or NULL. */
char *bay_rule_reading(const BayRule *rule);

/* An option of a question as scripts name it, and as people read it. */
const char *bay_choice_name(const BayWorld *world, int question, int choice);
const char *bay_choice_label(const BayWorld *world, int question, int choice);

/* "pinned down, dug in"; empty for none. */
char *bay_status_text(const BayScenario *scenario, uint32_t status);
/* "Confident Trained" */
char *bay_group_rating(const BayScenario *scenario, int group);
/* "Tank, slow, leader" */
char *bay_kind_text(const BayGame *game, const BayTraits *is);
/* The labels of a set of words, with commas between; empty for none. */
char *bay_words_text(const BayWord *words, uint32_t set);
/* A stat as people read it, in the table's units. */
char *bay_value_text(const BayScenario *scenario, const BayField *field, const BayValue *value);
/* "+2", "0" or "-1". */
BayFigure bay_format_signed(int number);
/* A value that counts `parts` to 1, or with 0 is whole: "4½". */
BayFigure bay_format_share(int value, int parts, bool with_sign);
char *bay_capitalise(const char *text);
/* A translated label in small letters, where the language allows. */
char *bay_in_a_sentence(const char *label);
