/* Answers that nobody has to give: seeded or scripted dice, and default or standing choices. */
#pragma once

#include "core/engine/dice.h"
#include "core/engine/run.h"

typedef struct BayPolicy BayPolicy;

#define BAY_POLICY_ERROR (bay_policy_error_quark())
GQuark bay_policy_error_quark(void);

#define BAY_PURPOSES_MAX 20

/* How many of its scripted faces each purpose has used. */
typedef struct {
    uint32_t used[BAY_PURPOSES_MAX];
} BayScriptPlace;

BayPolicy *bay_policy_new(uint64_t seed);
void bay_policy_free(BayPolicy *policy);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayPolicy, bay_policy_free)

/* "strike=4,1,6": the next faces for a purpose. A final * repeats the last one for ever. */
bool bay_policy_add_dice(BayPolicy *policy, const BayRuleset *rules, const char *script, GError **error);
/* "[SIDE:]QUESTION=OPTION": given whenever it is legal. Of several, the first that is legal. */
bool bay_policy_add_choice(BayPolicy *policy, const BayWorld *world, const char *standing, GError **error);

uint64_t bay_policy_seed(const BayPolicy *policy);
/* A sentence that says what it takes for granted. */
char *bay_policy_describe(const BayPolicy *policy, const BayWorld *world);

/* Writes as many of a roll's faces as the script still has, and returns how many that is. */
int bay_policy_take_faces(const BayPolicy *policy, BayScriptPlace *place, const BayRoll *roll,
                          uint8_t *faces);
/* Replaces a default choice with the standing one, if there is one and it is legal. */
void bay_policy_choose(const BayPolicy *policy, const BayRun *run, const BayQuestion *question,
                       BayAnswer *answer);

/* A BaySource whose data is the policy. It always answers. */
bool bay_policy_source(void *policy, const BayRun *run, const BayQuestion *question, BayAnswer *answer);

/* Reads real dice as a player types them: faces ("4 1 6", "416") or a result ("2 hits", "passed"). Faces
 * beyond those that the roll needs are appended to `spare` (uint8_t). */
bool bay_parse_dice(const BayQuestion *question, const char *typed, BayAnswer *answer, GArray *spare,
                    GError **error);
/* The hits in "4 hits in all", or in "4 hits" when that is more than this roll could give; else BAY_NONE. */
int bay_parse_total_hits(const BayRoll *roll, const char *typed);
