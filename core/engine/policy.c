#include "core/engine/policy.h"

#include <glib/gi18n.h>
#include <string.h>

typedef struct {
    GByteArray *faces;
    bool repeats; /* the last one, for ever */
} Script;

typedef struct {
    int side; /* or BAY_NONE */
    int question;
    int choice; /* of a move: 0 to stay, or one more than a hex */
} Standing;

struct BayPolicy {
    uint64_t seed;
    Script scripts[BAY_PURPOSES_MAX];
    BayScriptPlace place;
    GArray *choices; /* Standing */
};

GQuark bay_policy_error_quark(void)
{
    return g_quark_from_static_string("bay-policy-error");
}

BayPolicy *bay_policy_new(uint64_t seed)
{
    BayPolicy *policy = g_new0(BayPolicy, 1);
    policy->seed = seed;
    for (int i = 0; i < BAY_PURPOSES_MAX; i++)
        policy->scripts[i].faces = g_byte_array_new();
    policy->choices = g_array_new(FALSE, FALSE, sizeof(Standing));
    return policy;
}

void bay_policy_free(BayPolicy *policy)
{
    for (int i = 0; i < BAY_PURPOSES_MAX; i++)
        g_byte_array_unref(policy->scripts[i].faces);
    g_array_unref(policy->choices);
    g_free(policy);
}

/* Takes over `valid`. */
static bool refuse(GError **error, const char *what, const char *typed, GStrv valid)
{
    g_auto(GStrv) names = valid;
    g_autofree char *hint = bay_suggest(typed, (const char *const *)names);
    g_set_error(error, BAY_POLICY_ERROR, 0, "%s \"%s\": %s", what, typed, hint);
    return false;
}

/* Faces with commas, spaces or nothing between them. A die that has a 10 shows it as 0. */
static bool parse_faces(const char *text, BayDie die, GArray *faces)
{
    const bool has_ten = bay_is_face(die, 10);
    for (const char *c = text; *c != '\0'; c++) {
        if (*c == ',' || g_ascii_isspace(*c))
            continue;
        const bool ten = c[0] == '1' && c[1] == '0';
        const uint8_t face = (uint8_t)(ten || (has_ten && *c == '0') ? 10 : *c - '0');
        if (!g_ascii_isdigit(*c) || !bay_is_face(die, face))
            return false;
        g_array_append_val(faces, face);
        c += ten ? 1 : 0;
    }
    return faces->len > 0;
}

static char *list_faces(BayDie die)
{
    GString *text = g_string_new(NULL);
    for (int face = die.lowest; bay_is_face(die, face); face++)
        g_string_append_printf(text, "%s%d", text->len > 0 ? ", " : "", face);
    return g_string_free(text, FALSE);
}

bool bay_policy_add_dice(BayPolicy *policy, const BayRuleset *rules, const char *script, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(script, "=", 2);
    if (g_strv_length(parts) != 2) {
        g_set_error(error, BAY_POLICY_ERROR, 0, _("\"%s\" is not PURPOSE=FACES, such as %s=4,1,6"), script,
                    rules->purposes[0].name);
        return false;
    }
    const int purpose = BAY_FIND(rules->purposes, parts[0]);
    if (purpose == BAY_NONE)
        return refuse(error, _("unknown purpose"), parts[0], BAY_NAMES(rules->purposes));

    char *list = g_strstrip(parts[1]);
    const bool repeats = g_str_has_suffix(list, "*");
    g_autofree char *bare = g_strndup(list, strlen(list) - (repeats ? 1 : 0));
    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(uint8_t));
    /* In a script, 12 is more likely a slip than a 1 and a 2. */
    if (!parse_faces(bare, rules->game->die, faces) ||
        g_regex_match_simple("(?!\\b10\\b)\\d\\d", bare, 0, 0)) {
        g_autofree char *valid = list_faces(rules->game->die);
        g_set_error(error, BAY_POLICY_ERROR, 0,
                    _("\"%s\" is not a list of faces. Valid: %s, with commas between and perhaps a final *"),
                    list, valid);
        return false;
    }
    g_assert(purpose < BAY_PURPOSES_MAX);
    Script *own = &policy->scripts[purpose];
    if (!own->repeats)
        g_byte_array_append(own->faces, (const guint8 *)faces->data, faces->len);
    own->repeats |= repeats;
    return true;
}

static bool parse_side(const BayScenario *scenario, const char *id, int *side, GError **error)
{
    g_autoptr(GStrvBuilder) valid = g_strv_builder_new();
    for (*side = 0; *side < scenario->n_sides; (*side)++) {
        if (strcmp(scenario->sides[*side].id, id) == 0)
            return true;
        g_strv_builder_add(valid, scenario->sides[*side].id);
    }
    return refuse(error, _("unknown side"), id, g_strv_builder_end(valid));
}

static bool parse_choice(const BayScenario *scenario, const BayQuestionType *type, const char *typed,
                         int *choice, GError **error)
{
    static const BayWord stay[] = {{.name = "stay"}, {.name = NULL}};
    if (type->kind == BAY_ASK_MOVE && bay_on_hexes(scenario) && BAY_FIND(stay, typed) == BAY_NONE) {
        g_autofree char *hint = bay_hex_suggest(&scenario->map);
        *choice = 1 + bay_hex_parse(&scenario->map, typed);
        if (*choice == 0)
            g_set_error(error, BAY_POLICY_ERROR, 0, _("unknown option \"%s\": %s, or stay"), typed, hint);
        return *choice != 0;
    }
    if (type->kind != BAY_ASK_TEAM) {
        const BayWord *words = type->kind == BAY_ASK_MOVE ? stay : type->words;
        *choice = BAY_FIND(words, typed);
        return *choice != BAY_NONE || refuse(error, _("unknown option"), typed, BAY_NAMES(words));
    }
    *choice = bay_scenario_find_team(scenario, typed);
    if (*choice != BAY_NONE || (type->none != NULL && g_ascii_strcasecmp(typed, "none") == 0))
        return true;
    g_autoptr(GStrvBuilder) valid = g_strv_builder_new();
    if (type->none != NULL)
        g_strv_builder_add(valid, "none");
    for (int i = 0; i < scenario->n_teams; i++)
        g_strv_builder_add(valid, scenario->teams[i].id);
    return refuse(error, _("unknown option"), typed, g_strv_builder_end(valid));
}

bool bay_policy_add_choice(BayPolicy *policy, const BayWorld *world, const char *standing, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(standing, "=", 2);
    if (g_strv_length(parts) != 2) {
        g_set_error(error, BAY_POLICY_ERROR, 0, _("\"%s\" is not [SIDE:]QUESTION=OPTION"), standing);
        return false;
    }
    Standing choice = {.side = BAY_NONE};
    const char *name = parts[0];
    char *colon = strrchr(parts[0], ':');
    if (colon != NULL) {
        *colon = '\0';
        name = colon + 1;
        if (!parse_side(world->scenario, g_strstrip(parts[0]), &choice.side, error))
            return false;
    }
    choice.question = BAY_FIND(world->rules->questions, name);
    if (choice.question == BAY_NONE)
        return refuse(error, _("unknown question"), name, BAY_NAMES(world->rules->questions));
    if (!parse_choice(world->scenario, &world->rules->questions[choice.question], g_strstrip(parts[1]),
                      &choice.choice, error))
        return false;
    /* An answer for one side outranks one for both. */
    guint place = 0;
    while (place < policy->choices->len &&
           (choice.side == BAY_NONE || g_array_index(policy->choices, Standing, place).side != BAY_NONE))
        place++;
    g_array_insert_val(policy->choices, place, choice);
    return true;
}

uint64_t bay_policy_seed(const BayPolicy *policy)
{
    return policy->seed;
}

static const char *choice_name(const BayWorld *world, const Standing *standing)
{
    const BayQuestionType *type = &world->rules->questions[standing->question];
    if (type->kind == BAY_ASK_TEAM)
        return standing->choice != BAY_NONE ? world->scenario->teams[standing->choice].id : "none";
    return type->kind == BAY_ASK_MOVE ? "stay" : type->words[standing->choice].name;
}

char *bay_policy_describe(const BayPolicy *policy, const BayWorld *world)
{
    g_autoptr(GString) given = g_string_new(NULL);
    for (guint i = 0; i < policy->choices->len; i++) {
        const Standing *standing = &g_array_index(policy->choices, Standing, i);
        g_string_append(given, given->len > 0 ? "; " : "");
        if (standing->side != BAY_NONE)
            g_string_append_printf(given, "%s:", world->scenario->sides[standing->side].id);
        const bool to_hex =
            world->rules->questions[standing->question].kind == BAY_ASK_MOVE && standing->choice > 0;
        const BayFigure hex =
            to_hex ? bay_hex_label(&world->scenario->map, standing->choice - 1) : (BayFigure){0};
        g_string_append_printf(given, "%s=%s", world->rules->questions[standing->question].name,
                               to_hex ? hex.text : choice_name(world, standing));
    }
    for (int purpose = 0; purpose < BAY_PURPOSES_MAX; purpose++) {
        const Script *script = &policy->scripts[purpose];
        if (script->faces->len > 0)
            g_string_append_printf(given, "%s%s=", given->len > 0 ? "; " : "",
                                   world->rules->purposes[purpose].name);
        for (guint i = 0; i < script->faces->len; i++)
            g_string_append_printf(given, "%s%d", i > 0 ? "," : "", script->faces->data[i]);
        g_string_append(given, script->repeats ? "*" : "");
    }
    if (given->len == 0)
        return g_strdup(_(world->rules->policy));
    return g_strdup_printf(_("%s Over and above that: %s."), _(world->rules->policy), given->str);
}

int bay_policy_take_faces(const BayPolicy *policy, BayScriptPlace *place, const BayRoll *roll, uint8_t *faces)
{
    const Script *script = &policy->scripts[roll->purpose];
    uint32_t *used = &place->used[roll->purpose];
    int count = 0;
    while (count < roll->count && *used < script->faces->len) {
        faces[count++] = script->faces->data[*used];
        *used += script->repeats && *used + 1 == script->faces->len ? 0 : 1;
    }
    return count;
}

void bay_policy_choose(const BayPolicy *policy, const BayRun *run, const BayQuestion *question,
                       BayAnswer *answer)
{
    for (guint i = 0; i < policy->choices->len; i++) {
        const Standing *standing = &g_array_index(policy->choices, Standing, i);
        if (standing->question != question->id ||
            (standing->side != BAY_NONE && standing->side != question->side))
            continue;
        BayAnswer wanted = *answer;
        wanted.by = BAY_BY_PLAYER;
        if (question->kind == BAY_ASK_MOVE && standing->choice > 0)
            wanted.pose = bay_hex_pose(&run->scenario->map, standing->choice - 1, wanted.pose.facing);
        else if (question->kind == BAY_ASK_MOVE)
            wanted.pose = run->state->teams[wanted.team].pose;
        else
            wanted.choice = standing->choice;
        if (bay_judge(run->world, run->state, question, &wanted).legal) {
            *answer = wanted;
            break;
        }
    }
}

bool bay_policy_source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    BayPolicy *policy = data;
    *answer = bay_question_default(question);
    if (question->kind != BAY_ASK_ROLL) {
        bay_policy_choose(policy, run, question, answer);
        return true;
    }
    const int scripted = bay_policy_take_faces(policy, &policy->place, &question->roll, answer->faces);
    answer->by = scripted > 0 ? BAY_BY_PLAYER : BAY_BY_DEFAULT;
    answer->n_faces = question->roll.count;
    for (int die = scripted; die < answer->n_faces; die++)
        answer->faces[die] = (uint8_t)(question->roll.die.lowest +
                                       bay_seeded_side(policy->seed, question->first_die + (uint64_t)die,
                                                       question->roll.die.sides));
    return true;
}

static bool is_one_of(const char *keyword, const char *words)
{
    g_auto(GStrv) list = g_strsplit(words, "|", -1);
    return g_strv_contains((const char *const *)list, keyword);
}

/* The successes in "2 hits", "passed" and the like, or BAY_NONE. */
static int parse_result(const BayRoll *roll, const char *typed)
{
    g_autofree char *keyword = g_strstrip(g_utf8_strdown(typed, -1));
    /* Translators: words that a player may type for a roll's result, with | between them. */
    if (roll->count == 1 && is_one_of(keyword, _("pass|passed|hit|saved|yes")))
        return 1;
    if (roll->die.sides == 10 && strcmp(keyword, "0") == 0)
        return BAY_NONE;
    /* Translators: words that a player may type for a roll that failed, with | between them. */
    if (is_one_of(keyword, _("fail|failed|miss|missed|no|none|no hits|0")))
        return 0;
    char *rest = NULL;
    const guint64 count = g_ascii_strtoull(keyword, &rest, 10);
    /* Translators: words that may follow the number in a typed result such as "2 hits". */
    if (g_ascii_isdigit(*keyword) && is_one_of(g_strchug(rest), _("hit|hits|success|successes|passed")))
        return (int)MIN(count, G_MAXINT16);
    return BAY_NONE;
}

int bay_parse_total_hits(const BayRoll *roll, const char *typed)
{
    g_autofree char *lower = g_utf8_strdown(typed, -1);
    g_autofree char *keyword = bay_keyword(lower);
    /* Translators: what may follow "4 hits" to say that it is for all the teams still to roll, with |
     * between. */
    g_auto(GStrv) endings = g_strsplit(_("in all|in total|total|altogether"), "|", -1);
    bool in_all = false;
    for (int i = 0; endings[i] != NULL && !in_all; i++) {
        in_all = g_str_has_suffix(keyword, endings[i]);
        if (in_all)
            keyword[strlen(keyword) - strlen(endings[i])] = '\0';
    }
    const int hits = roll->scores ? parse_result(roll, keyword) : BAY_NONE;
    return in_all || hits > roll->count ? hits : BAY_NONE;
}

bool bay_parse_dice(const BayQuestion *question, const char *typed, BayAnswer *answer, GArray *spare,
                    GError **error)
{
    const int count = question->roll.count;
    *answer = bay_question_default(question);
    answer->by = BAY_BY_PLAYER;
    answer->n_faces = count;

    const int successes = parse_result(&question->roll, typed);
    const BayDie die = question->roll.die;
    if (successes != BAY_NONE && !question->roll.contest && !question->roll.highest &&
        !question->roll.tabled) {
        const int best = question->roll.at_most ? die.lowest : bay_top_face(die);
        const int worst = question->roll.at_most ? bay_top_face(die) : die.lowest;
        const bool possible = successes <= (bay_face_succeeds(&question->roll, best) ? count : 0) &&
                              (successes == count || !bay_face_succeeds(&question->roll, worst));
        if (!possible && question->roll.at_most) {
            g_set_error(error, BAY_POLICY_ERROR, 0, _("A die that needs %d or less cannot give that result."),
                        question->roll.needs);
            return false;
        }
        if (!possible) {
            g_set_error(error, BAY_POLICY_ERROR, 0,
                        ngettext("%d die that needs %d+ cannot give that result.",
                                 "%d dice that need %d+ cannot give that result.", (gulong)count),
                        count, question->roll.needs);
            return false;
        }
        bay_answer_tell(answer, question, successes);
        return true;
    }

    g_autoptr(GArray) faces = g_array_new(FALSE, FALSE, sizeof(uint8_t));
    if (!parse_faces(typed, die, faces) || faces->len < (guint)count) {
        if (question->roll.paired) {
            g_set_error_literal(error, BAY_POLICY_ERROR, 0,
                                _("Type both faces, the coloured die first: “3 4”."));
            return false;
        }
        if (die.sides != 6 || question->roll.tabled) {
            g_set_error(error, BAY_POLICY_ERROR, 0,
                        question->roll.tabled
                            ? _("Type the face, from %d to %d.")
                            : _("Type the face from %d to %d, or the result: “passed” or “failed”."),
                        die.lowest, bay_top_face(die));
            return false;
        }
        if (question->roll.highest) {
            g_set_error(error, BAY_POLICY_ERROR, 0,
                        ngettext("Type %d face from 1 to 6.", "Type %d faces from 1 to 6.", (gulong)count),
                        count);
            return false;
        }
        if (question->roll.contest) {
            g_set_error_literal(error, BAY_POLICY_ERROR, 0,
                                _("Type the face from 1 to 6: a tie has a result of its own."));
            return false;
        }
        g_set_error(error, BAY_POLICY_ERROR, 0,
                    ngettext("Type %d face from 1 to 6, or the result: “passed” or “failed”.",
                             "Type %d faces from 1 to 6, or the result, such as “2 hits”.", (gulong)count),
                    count);
        return false;
    }
    memcpy(answer->faces, faces->data, (size_t)count);
    g_array_append_vals(spare, faces->data + count, faces->len - (guint)count);
    return true;
}
