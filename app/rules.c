/* A game's rule table, as a page of the manual or as JSON. */
#include "app/cli.h"
#include "core/engine/words.h"
#include "core/rules/registry.h"

#include <glib/gi18n.h>

static void print_page(const BayRuleset *rules)
{
    bay_print(_("# %s: every rule\n\n%s. These are the texts behind “Why?”, in the order of play. This page "
                "is the output of `bayonet rules %s`.\n"),
              _(rules->game->name), _(rules->edition), rules->game->id);
    for (const BayRule *rule = rules->rules; rule->id != NULL; rule++) {
        g_autofree char *source = bay_rule_source(rule);
        bay_print("\n## %s\n\n`%s` · %s\n\n%s\n", _(rule->title), rule->id, source, _(rule->text));
        if (rule->reading != NULL)
            bay_print(_("\n*Our reading:* %s\n"), _(rule->reading));
    }
}

static void add_text(JsonBuilder *json, const char *name, const char *text)
{
    if (text != NULL)
        json_builder_add_string_value(json_builder_set_member_name(json, name), text);
}

static void print_json(const BayRuleset *rules)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    json_builder_begin_object(json);
    add_text(json, "game", rules->game->id);
    json_builder_begin_array(json_builder_set_member_name(json, "rules"));
    for (const BayRule *rule = rules->rules; rule->id != NULL; rule++) {
        json_builder_begin_object(json);
        add_text(json, "id", rule->id);
        add_text(json, "title", rule->title);
        add_text(json, "text", rule->text);
        add_text(json, "reading", rule->reading);
        add_text(json, "clauses", rule->clauses);
        add_text(json, "number", rule->number);
        add_text(json, "pages", rule->pages);
        add_text(json, "source", rule->source);
        json_builder_add_boolean_value(json_builder_set_member_name(json, "unconfirmed"), rule->unconfirmed);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    json_builder_end_object(json);
    bay_print_json(json_builder_get_root(json), "\n");
}

int bay_run_rules(int argc, char **argv)
{
    const BayUsage usage = {"rules", N_("GAME"),
                            N_("Prints every rule of a game, with its source and our reading."), 1, 1};
    g_auto(BayCommand) command = {0};
    const int status = bay_command_parse(&command, &usage, argc, argv);
    if (status != BAY_EXIT_DONE)
        return status;
    const BayRuleset *rules = bay_registry_find(command.operands[0]);
    if (rules == NULL) {
        g_auto(GStrv) known = bay_registry_ids();
        g_autofree char *typed = g_utf8_make_valid(command.operands[0], -1);
        g_autofree char *hint = bay_suggest(typed, (const char *const *)known);
        return bay_fail(BAY_EXIT_BAD_USAGE, _("bayonet rules: unknown game \"%s\": %s"), typed, hint);
    }
    if (command.json)
        print_json(rules);
    else
        print_page(rules);
    return BAY_EXIT_DONE;
}
