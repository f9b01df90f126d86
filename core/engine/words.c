#include "core/engine/words.h"

#include <glib/gi18n.h>
#include <string.h>

/* " (quality 7, -1 orchard)", or nothing if there is nothing to list. */
static void append_modifiers(GString *text, const BayRoll *roll)
{
    const bool has_base = roll->base.why != NULL;
    if (has_base)
        g_string_append_printf(text, " (%s %d", _(roll->base.why), roll->base.value);
    for (int i = 0; i < roll->n_modifiers; i++)
        g_string_append_printf(text, "%s%+d %s", i == 0 && !has_base ? " (" : ", ", roll->modifiers[i].value,
                               _(roll->modifiers[i].why));
    g_string_append(text, has_base || roll->n_modifiers > 0 ? ")" : "");
}

static void append_needs(GString *text, const BayRoll *roll)
{
    if (roll->at_most)
        g_string_append_printf(text, _("%d or less"), roll->needs);
    else
        g_string_append_printf(text, "%d+", roll->needs);
    append_modifiers(text, roll);
}

BayFigure bay_format_signed(int number)
{
    BayFigure figure;
    g_snprintf(figure.text, sizeof figure.text, number != 0 ? "%+d" : "%d", number);
    return figure;
}

BayFigure bay_format_share(int value, int parts, bool with_sign)
{
    static const char *const quarters[] = {"", "¼", "½", "¾"};
    const int size = ABS(value);
    const int whole = MAX(parts, 1);
    const char *sign = value < 0 ? "-" : with_sign ? "+" : "";
    BayFigure figure;
    if (4 * size % whole != 0)
        g_snprintf(figure.text, sizeof figure.text, "%s%s", sign,
                   bay_format_number((double)size / whole).text);
    else
        g_snprintf(figure.text, sizeof figure.text, "%s%s%s", sign,
                   size >= whole || size == 0 ? bay_format_number(floor((double)size / whole)).text : "",
                   quarters[4 * size / whole % 4]);
    return figure;
}

static void append_items(GString *text, const BayRoll *sum)
{
    for (int i = 0; i < sum->n_modifiers; i++)
        g_string_append_printf(text, "%s%s %s", i > 0 ? ", " : "", _(sum->modifiers[i].why),
                               bay_format_share(sum->modifiers[i].value, sum->parts, true).text);
    g_string_append(text, sum->n_modifiers == 0 ? _("nothing counts") : "");
}

static bool append_hex_fact(GString *text, const char *key, const BayScenario *scenario,
                            const BayRemark *remark, const BayRoll *roll)
{
    if (strcmp(key, "hex") == 0 && remark->hex != BAY_NO_HEX) {
        g_string_append(text, bay_hex_label(&scenario->map, remark->hex).text);
    } else if (strcmp(key, "goal") == 0 && remark->goal != BAY_NO_HEX) {
        g_string_append(text, bay_hex_label(&scenario->map, remark->goal).text);
    } else if (strcmp(key, "signed") == 0) {
        g_string_append(text, bay_format_signed(remark->n).text);
    } else if (strcmp(key, "total") == 0 && roll != NULL) {
        g_string_append(text, bay_format_share(bay_roll_total(roll), roll->parts, false).text);
    } else if (strcmp(key, "half") == 0) {
        g_string_append(text, bay_format_share(remark->n, 2, false).text);
    } else if (strcmp(key, "number") == 0 && roll != NULL) {
        g_string_append_printf(text, "%d", roll->needs);
    } else if (strcmp(key, "column") == 0 && roll != NULL && roll->chart != NULL) {
        g_string_append(text, roll->chart->columns[roll->chart_column]);
    } else if (strcmp(key, "result") == 0 && roll != NULL && roll->result != NULL) {
        g_string_append(text, roll->result);
    } else if (strcmp(key, "items") == 0 && roll != NULL) {
        append_items(text, roll);
    } else if (strcmp(key, "modifier") == 0 && roll != NULL) {
        g_string_append(text, bay_format_signed(roll->base.value + roll->bonus).text);
        append_modifiers(text, roll);
    } else {
        return false;
    }
    return true;
}

static void append_sum(GString *text, const BayRoll *roll)
{
    g_string_append_printf(text, "%d", roll->needs);
    for (int i = 0; i < roll->n_modifiers; i++)
        g_string_append_printf(text, ", %+d %s", roll->modifiers[i].value, _(roll->modifiers[i].why));
}

static void append_name(GString *text, const char *key, const BayScenario *scenario, const BayRemark *remark)
{
    const int group = remark->group == BAY_NONE && remark->team != BAY_NONE
                          ? scenario->teams[remark->team].group
                          : remark->group;
    if (strcmp(key, "team") == 0 && remark->team != BAY_NONE)
        g_string_append(text, scenario->teams[remark->team].full_name);
    else if (strcmp(key, "other") == 0 && remark->other != BAY_NONE)
        g_string_append(text, scenario->teams[remark->other].full_name);
    else if (strcmp(key, "group") == 0 && group != BAY_NONE)
        g_string_append(text, bay_group_name(&scenario->groups[group]));
    else if (strcmp(key, "others") == 0 && remark->other != BAY_NONE)
        g_string_append(text, bay_group_name(&scenario->groups[scenario->teams[remark->other].group]));
    else if (strcmp(key, "side") == 0 && group != BAY_NONE)
        g_string_append(text, bay_side_name(&scenario->sides[scenario->groups[group].side]));
    else if (strcmp(key, "terrain") == 0 && remark->terrain != BAY_NONE)
        g_string_append(text, bay_terrain_name(scenario, remark->terrain));
    else if (strcmp(key, "weapon") == 0 && remark->team != BAY_NONE)
        g_string_append(text, bay_weapon_name(&scenario->teams[remark->team].is.weapons[remark->weapon]));
    else
        g_string_append_printf(text, "{%s}", key);
}

static void append_fact(GString *text, const char *key, const BayScenario *scenario, const BayRemark *remark,
                        const BayRoll *roll)
{
    const BayUnits units = scenario->units;
    if (strcmp(key, "n") == 0)
        g_string_append_printf(text, "%d", remark->n);
    else if (strcmp(key, "length") == 0)
        g_string_append(text, bay_format_against(remark->length, remark->limit, units).text);
    else if (strcmp(key, "limit") == 0)
        g_string_append(text, bay_format_limit(remark->limit, units).text);
    else if (strcmp(key, "margin") == 0)
        g_string_append(text, bay_format_margin(remark->length, remark->limit, units).text);
    else if (strcmp(key, "needs") == 0 && roll != NULL)
        append_needs(text, roll);
    else if (strcmp(key, "sum") == 0 && roll != NULL)
        append_sum(text, roll);
    else if (strcmp(key, "bonus") == 0 && roll != NULL)
        g_string_append_printf(text, "%d", roll->bonus);
    else if (strcmp(key, "against") == 0 && roll != NULL)
        g_string_append_printf(text, "%d", roll->against);
    else if (strcmp(key, "dice") == 0 && roll != NULL)
        g_string_append_printf(text, ngettext("%d die", "%d dice", (gulong)roll->count), roll->count);
    else if (!append_hex_fact(text, key, scenario, remark, roll))
        append_name(text, key, scenario, remark);
}

/* The gaps are filled in one pass, so a name that looks like a gap stays as it was typed. */
static char *fill_in(const BayScenario *scenario, const BayRemark *remark, const BayRoll *roll, bool cited)
{
    const BayMessage *message = remark->message;
    const char *rest = message->plural != NULL ? ngettext(message->text, message->plural, (gulong)remark->n)
                                               : _(message->text);
    GString *text = g_string_new(NULL);
    for (const char *open = strchr(rest, '{'); open != NULL && strchr(open, '}') != NULL;
         open = strchr(rest, '{')) {
        const char *close = strchr(open, '}');
        g_autofree char *key = g_strndup(open + 1, (gsize)(close - open - 1));
        g_string_append_len(text, rest, open - rest);
        append_fact(text, key, scenario, remark, roll);
        rest = close + 1;
    }
    g_string_append(text, rest);
    if (cited && message->rule->number != NULL)
        g_string_append_printf(text, " [%s]", message->rule->number);
    return g_string_free(text, FALSE);
}

char *bay_remark_text(const BayScenario *scenario, const BayRemark *remark, const BayRoll *roll)
{
    return fill_in(scenario, remark, roll, true);
}

char *bay_intent_text(const BayScenario *scenario, const BayIntent *intent)
{
    GString *text = g_string_new(NULL);
    for (int i = BAY_NONE; i < intent->n_details; i++) {
        g_autofree char *sentence =
            bay_remark_text(scenario, i == BAY_NONE ? &intent->remark : &intent->details[i], NULL);
        g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "", sentence);
    }
    return g_string_free(text, FALSE);
}

char *bay_event_text(const BayWorld *world, const BayEvent *event)
{
    if (event->remark.message == NULL)
        return g_strdup(event->saved_text);
    if (event->type == BAY_EVENT_CHOICE && world->rules->questions[event->question].kind == BAY_ASK_WORD) {
        return g_strdup_printf(_("%s chose “%s”."), bay_side_name(&world->scenario->sides[event->side]),
                               bay_choice_label(world, event->question, event->chosen));
    }
    if (event->type == BAY_EVENT_CHOICE) {
        /* Translators: a side, a question and the answer: "Heer, allocating a hit: Rifle team 2." */
        return g_strdup_printf(_("%s, %s: %s."), bay_side_name(&world->scenario->sides[event->side]),
                               _(world->rules->questions[event->question].label),
                               bay_choice_label(world, event->question, event->chosen));
    }
    /* A heading stands over many rules, so it cites none. */
    return event->type == BAY_EVENT_STAGE ? fill_in(world->scenario, &event->remark, NULL, false)
                                          : bay_remark_text(world->scenario, &event->remark, &event->roll);
}

const BayRule *bay_event_rule(const BayWorld *world, const BayEvent *event)
{
    return bay_ruleset_find_rule(world->rules, bay_event_rule_id(event));
}

char *bay_rule_reading(const BayRule *rule)
{
    return rule->reading != NULL ? g_strdup_printf(_("Our reading: %s"), _(rule->reading)) : NULL;
}

char *bay_rule_source(const BayRule *rule)
{
    GString *text = g_string_new(NULL);
    if (rule->clauses != NULL)
        g_string_append_printf(text, _("Players' guide %s"), rule->clauses);
    if (rule->number != NULL)
        g_string_append_printf(text, text->len > 0 ? _("; rulebook %s") : _("Rulebook %s"), rule->number);
    if (rule->pages != NULL)
        g_string_append_printf(
            text, strchr(rule->pages, '-') != NULL ? _("; rulebook pp. %s") : _("; rulebook p. %s"),
            rule->pages);
    if (rule->source != NULL)
        g_string_append_printf(text, "%s%s", text->len > 0 ? ". " : "", _(rule->source));
    g_string_append(text, rule->unconfirmed ? _(". Not confirmed against the rulebook.") : ".");
    return g_string_free(text, FALSE);
}

const char *bay_choice_name(const BayWorld *world, int question, int choice)
{
    const BayQuestionType *type = &world->rules->questions[question];
    if (choice == BAY_NONE)
        return "none";
    return type->kind == BAY_ASK_WORD ? type->words[choice].name : world->scenario->teams[choice].id;
}

const char *bay_choice_label(const BayWorld *world, int question, int choice)
{
    const BayQuestionType *type = &world->rules->questions[question];
    if (choice == BAY_NONE)
        return _(type->none);
    return type->kind == BAY_ASK_WORD ? _(type->words[choice].label) : world->scenario->teams[choice].name;
}

char *bay_words_text(const BayWord *words, uint32_t set)
{
    GString *text = g_string_new(NULL);
    for (int i = 0; words[i].name != NULL; i++) {
        if (bay_has(set, i))
            g_string_append_printf(text, "%s%s", text->len > 0 ? ", " : "", _(words[i].label));
    }
    return g_string_free(text, FALSE);
}

/* Of a team that is out of play, only how it went matters. */
char *bay_status_text(const BayScenario *scenario, uint32_t status)
{
    const BayWord *words = scenario->game->statuses;
    uint32_t shown = bay_status_in_play(status) ? status : status & (bay_bit(BAY_FIRST_GAME_STATUS) - 1);
    for (int i = 0; words[i].name != NULL; i++) {
        if (bay_has(status, i) && (words[i].implies & shown) != 0)
            shown = (shown & ~words[i].implies) | bay_bit(i);
    }
    return bay_words_text(words, shown);
}

char *bay_kind_text(const BayGame *game, const BayTraits *is)
{
    g_autofree char *traits = bay_words_text(game->team_traits, is->traits);
    return g_strjoin(", ", _(game->kinds[MAX(is->kind, 0)].label), *traits != '\0' ? traits : NULL, NULL);
}

char *bay_value_text(const BayScenario *scenario, const BayField *field, const BayValue *value)
{
    double number = 0;
    g_autofree char *text = NULL;
    if (value->text != NULL && field->type == BAY_FIELD_RANGE &&
        bay_field_parse(scenario->game, field, scenario->units, value->text, &number, &text))
        return g_strdup(bay_format_limit(number, scenario->units).text);
    return g_strdup(value->text != NULL ? value->text : "");
}

char *bay_capitalise(const char *text)
{
    GString *capital = g_string_new(*text != '\0' ? g_utf8_next_char(text) : "");
    return g_string_free(g_string_prepend_unichar(capital, g_unichar_totitle(g_utf8_get_char(text))), FALSE);
}

char *bay_group_rating(const BayScenario *scenario, int group)
{
    const BayField *fields = scenario->game->group_fields;
    GString *text = g_string_new(NULL);
    for (int i = 0; fields[i].name != NULL; i++) {
        if (fields[i].type == BAY_FIELD_WORD)
            g_string_append_printf(text, "%s%s", text->len > 0 ? " " : "",
                                   _(fields[i].words[(int)scenario->groups[group].values[i].number].label));
    }
    return g_string_free(text, FALSE);
}

char *bay_in_a_sentence(const char *label)
{
    /* Translators: "yes" if a label such as "Platoon" keeps its capital letter inside a sentence; else "no".
     */
    return strcmp(C_("nouns keep their capitals", "no"), "yes") == 0 ? g_strdup(label)
                                                                     : g_utf8_strdown(label, -1);
}
