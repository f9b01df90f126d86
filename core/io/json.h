/* JSON for scripts. docs/command-line.md describes it. */
#pragma once

#include "core/engine/measure.h"
#include "core/engine/odds.h"
#include "core/engine/play.h"

#include <json-glib/json-glib.h>

JsonNode *bay_json_verdict(const BayWorld *world, const BayVerdict *verdict);
JsonNode *bay_json_play(const BayWorld *world, const BayPlay *play);

JsonNode *bay_json_odds(const BayWorld *world, const BayOdds *odds, const BayPolicy *policy);

/* `source` is the kind of file. */
JsonNode *bay_json_import(const BayScenario *scenario, const char *source, const BayImportNotes *notes);

/* On one line. Real numbers have four to six decimals, and chances up to ten, where json-glib would print
 * seventeen figures. */
char *bay_json_text(JsonNode *node);
