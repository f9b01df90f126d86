#include "core/rules/registry.h"

#include "core/rules/asl/ruleset.h"
#include "core/rules/epic/ruleset.h"
#include "core/rules/fow2/ruleset.h"
#include "core/rules/gts/ruleset.h"
#include "core/rules/lhy/ruleset.h"

#include <string.h>

static const BayRuleset *const rulesets[] = {
    &bay_fow2, &bay_epic, &bay_lhy, &bay_gts, &bay_asl,
};

const BayRuleset *bay_registry_find(const char *id)
{
    g_autofree char *keyword = bay_keyword(id);
    for (size_t i = 0; i < G_N_ELEMENTS(rulesets); i++) {
        if (strcmp(rulesets[i]->game->id, keyword) == 0)
            return rulesets[i];
    }
    return NULL;
}

GStrv bay_registry_ids(void)
{
    g_autoptr(GStrvBuilder) ids = g_strv_builder_new();
    for (size_t i = 0; i < G_N_ELEMENTS(rulesets); i++)
        g_strv_builder_add(ids, rulesets[i]->game->id);
    return g_strv_builder_end(ids);
}

BayWorld *bay_world_for(BayScenario *scenario)
{
    return bay_world_new(bay_registry_find(scenario->game->id), scenario);
}
