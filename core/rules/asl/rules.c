/* In the order of play. docs/asl-rules.md is made from this table by `bayonet rules`. */
#include "core/rules/asl/rules.h"

#include <glib/gi18n.h>

const BayRule asl_rules[] = {
    [ASL_RULE_RANGE] = {"asl.range", N_("Range"), N_("Range is counted in hexes."),
                        .source = N_("Rules page")},
    [ASL_RULE_SIGHT] = {"asl.sight", N_("Line of sight"), N_("Sight joins hex centres."),
                        .source = N_("Rules page")},
    [ASL_RULE_SIGHT_HINDRANCE] = {"asl.sight.hindrance", N_("Hindrances"), N_("Each hex hinders."),
                                  .source = N_("Rules page")},
    {NULL},
};
