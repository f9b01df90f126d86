/* Verdicts and the answers to arguments as lines of text, the same in the panel, a picture and the terminal.
 */
#pragma once

#include "core/engine/measure.h"

typedef struct {
    char *name; /* NULL for a line that is a sentence */
    char *value;
    BayTone tone;
    const BayRule *rule; /* or NULL */
} BayLine;

/* An array of BayLine that owns their texts. */
GArray *bay_lines_array(void);

/* "Rifle team to HMG team" */
char *bay_verdict_title(const BayScenario *scenario, const BayVerdict *verdict);
/* Of an examined verdict. An array of BayLine. */
GArray *bay_verdict_lines(const BayWorld *world, const BayVerdict *verdict);

GArray *bay_tape_lines(const BayScenario *scenario, const BayPath *tape);

/* `group` is the one assaulting; `team`, which some arguments are about, may be BAY_NONE. */
BayArgument *bay_argue(const BayWorld *world, const BayState *state, int argument, int group, int team);
/* The same of any question that a rule set answers. `ask` is given a muted run on a copy of the state. */
typedef void (*BayAsk)(BayRun *run, const void *data, BayArgument *argument);
BayArgument *bay_settle(const BayWorld *world, const BayState *state, const BaySet *uncertain, int about,
                        BayAsk ask, const void *data);
/* One with nothing claimed yet. */
BayArgument *bay_argument_new(int about);
void bay_argument_free(BayArgument *argument);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayArgument, bay_argument_free)
/* For a rule set to answer with. `others` may be NULL. */
void bay_claim(BayArgument *argument, bool yes, BayRemark remark, const BaySet *others);
/* With `in_full` it names all of its others, however many. */
char *bay_claim_text(const BayScenario *scenario, const BayClaim *claim, bool in_full);
BayTone bay_claim_tone(const BayScenario *scenario, const BayClaim *claim);
GArray *bay_argument_lines(const BayScenario *scenario, const BayArgument *argument);
