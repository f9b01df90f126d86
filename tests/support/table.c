#include "tests/support/table.h"

#include "core/rules/registry.h"

#include <string.h>

/* What happens beyond a test's own script. */
static const char *fallback_script(const Table *table)
{
    static const char *const scripts[][2] = {
        {"fow2", "defensive-fire=1* strike=1* save=6* firepower=1* motivation=6* morale=6* tank-terror=6* "
                 "bog=6* disengage=6* assault-save=6* response=break-off"},
        {"epic", "action=6* terrain=6* attack=1* support=1* save=1* critical=1* amount=1* "
                 "result=6,6,1,1,6,6,1,1,6,6,1,1"},
        {"lhy", "fire=1* assault=6* cohesion=1* leader-loss=5* vehicle-destruction=1* chance=1*"},
        {"gts",
         "bravery=0* opportunity-check=9* opportunity-fire=9* company=9* assault-fire=9* stand=0* fire=9* "
         "suppression=9* swap=9* flight=0*"},
        {"asl", "bog=1* paatc=2* task=2* morale=2* ambush=3* close-combat=5* fire=5* overrun=5* to-hit=5* "
                "to-kill=5* placement=5* "
                "molotov=6* further=6* wound=1* destruction=6* heat-of-battle=1* selection=6,1*"},
    };
    for (size_t game = 0; game < G_N_ELEMENTS(scripts); game++) {
        if (strcmp(scripts[game][0], table->world->scenario->game->id) == 0)
            return scripts[game][1];
    }
    return "";
}

void table_clear(Table *table)
{
    g_clear_pointer(&table->play, bay_play_free);
    g_clear_pointer(&table->world, bay_world_free);
    bay_file_clear(&table->file);
}

Table table_from_xml(const char *xml)
{
    Table table = {0};
    g_autoptr(GBytes) bytes = g_bytes_new(xml, strlen(xml));
    g_autoptr(GError) error = NULL;
    bay_file_parse(bytes, "test", &table.file, &error);
    g_assert_no_error(error);
    table.world = bay_world_for(table.file.scenario);
    table.play = bay_play_new(table.world, 1);
    return table;
}

char *table_xml(const char *blue, const char *red, const char *rest)
{
    return g_strconcat("<scenario version='1' rules='fow2'>",
                       strstr(rest, "<table") == NULL ? "<table width='48' depth='48'/>" : "",
                       "<profile id='t' base='2x1in'><weapon range='16in' rof='1'/></profile>"
                       "<side id='blue'>",
                       blue, "</side><side id='red'>", red, "</side>", rest,
                       strstr(rest, "<orders") == NULL ? "<orders><assault by='A' on='D'/></orders>" : "",
                       "</scenario>", NULL);
}

Table table_new(const char *blue, const char *red, const char *rest)
{
    g_autofree char *xml = table_xml(blue, red, rest);
    return table_from_xml(xml);
}

typedef struct {
    BayPolicy *policy;
    int stop_at;
} Script;

static bool script_source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    const Script *script = data;
    return (question->kind == BAY_ASK_ROLL || question->id != script->stop_at) &&
           bay_policy_source(script->policy, run, question, answer);
}

const BayQuestion *table_play_until(Table *table, const char *script, const char *question)
{
    g_autoptr(BayPolicy) policy = bay_policy_new(1);
    g_autofree char *whole = g_strjoin(" ", script, fallback_script(table), NULL);
    g_auto(GStrv) words = bay_split_words(whole);
    for (int i = 0; words[i] != NULL; i++) {
        if (!bay_policy_add_dice(policy, table->world->rules, words[i], NULL))
            g_assert_true(bay_policy_add_choice(policy, table->world, words[i], NULL));
    }
    Script source = {policy,
                     question != NULL ? BAY_FIND(table->world->rules->questions, question) : BAY_NONE};
    bay_play_continue(table->play, script_source, &source);
    g_assert_true((bay_play_question(table->play) != NULL) == (question != NULL));
    return bay_play_question(table->play);
}

void table_play(Table *table, const char *script)
{
    table_play_until(table, script, NULL);
}

Table table_played(const char *blue, const char *red, const char *rest, const char *script)
{
    Table table = table_new(blue, red, rest);
    table_play(&table, script);
    return table;
}

int team(const Table *table, const char *id)
{
    const int index = bay_scenario_find_team(table->world->scenario, id);
    g_assert_cmpint(index, !=, BAY_NONE);
    return index;
}

BayPose pose_of(const Table *table, const char *id)
{
    return bay_play_state(table->play)->teams[team(table, id)].pose;
}

double gap_between(const Table *table, const char *id, const char *other)
{
    return bay_measure(table->world, bay_play_state(table->play), team(table, id), team(table, other))
        .gap.distance;
}

bool has_status(const Table *table, const char *id, const char *status)
{
    const BayState *state = bay_play_state(table->play);
    const int group = bay_scenario_find_group(table->world->scenario, id);
    const int word = BAY_FIND(table->world->scenario->game->statuses, status);
    g_assert_cmpint(word, !=, BAY_NONE);
    return bay_has(group != BAY_NONE ? bay_state_group_status(state, group)
                                     : state->teams[team(table, id)].status,
                   word);
}

const char *outcome(const Table *table)
{
    return bay_outcomes[bay_play_state(table->play)->outcome].name;
}

BayVerdict measure(const Table *table, const char *from, const char *to)
{
    return bay_measure(table->world, table->world->start, team(table, from), team(table, to));
}

static const char *subject(const Table *table, const BayEvent *event)
{
    const BayScenario *scenario = table->world->scenario;
    if (event->remark.group != BAY_NONE)
        return scenario->groups[event->remark.group].id;
    return event->remark.team != BAY_NONE ? scenario->teams[event->remark.team].id : "";
}

static const BayEvent *find(const Table *table, BayEventType type, const char *rule, const char *id,
                            int index)
{
    const GArray *events = bay_play_events(table->play);
    g_autofree char *whole = g_strjoin(".", table->world->scenario->game->id, rule, NULL);
    g_assert_nonnull(bay_ruleset_find_rule(table->world->rules, whole));
    for (guint i = 0; i < events->len; i++) {
        const BayEvent *event = &g_array_index(events, BayEvent, i);
        if (event->type == type && strcmp(bay_event_rule_id(event), whole) == 0 &&
            (id == NULL || strcmp(subject(table, event), id) == 0) && index-- == 0)
            return event;
    }
    return NULL;
}

int count(const Table *table, BayEventType type, const char *rule, const char *id)
{
    int found = 0;
    while (find(table, type, rule, id, found) != NULL)
        found++;
    return found;
}

const BayEvent *nth(const Table *table, BayEventType type, const char *rule, const char *id, int index)
{
    const BayEvent *event = find(table, type, rule, id, index);
    if (event == NULL)
        g_error("no event %d under %s about %s", index, rule, id != NULL ? id : "anyone");
    return event;
}

const char *who(const Table *table, BayEventType type, const char *rule)
{
    static char ids[1024];
    ids[0] = '\0';
    for (int i = 0; i < count(table, type, rule, NULL); i++) {
        g_strlcat(ids, i > 0 ? " " : "", sizeof ids);
        g_strlcat(ids, subject(table, nth(table, type, rule, NULL, i)), sizeof ids);
    }
    return ids;
}

static BayAnswer make_answer(const Table *table, BayPose pose, const char *id, BayAnswerer by)
{
    BayAnswer answer = bay_question_default(bay_play_question(table->play));
    answer.by = by;
    answer.pose = pose;
    answer.choice = id != NULL ? team(table, id) : 0;
    return answer;
}

static const char *judge(const Table *table, BayAnswer answer)
{
    const BayJudgement judgement = bay_play_judge(table->play, &answer);
    return judgement.legal ? "legal" : strchr(judgement.refusal.message->rule->id, '.') + 1;
}

const char *judge_move(const Table *table, double x, double y, double facing)
{
    return judge(table, make_answer(table, (BayPose){{x, y}, facing}, NULL, BAY_BY_PLAYER));
}

const char *judge_team(const Table *table, const char *id)
{
    return judge(table, make_answer(table, (BayPose){{0, 0}, 0}, id, BAY_BY_PLAYER));
}

void answer_move(const Table *table, double x, double y, double facing, BayAnswerer by)
{
    const BayAnswer answer = make_answer(table, (BayPose){{x, y}, facing}, NULL, by);
    g_assert_true(bay_play_answer(table->play, &answer));
}

void answer_team(const Table *table, const char *id, BayAnswerer by)
{
    const BayAnswer answer = make_answer(table, (BayPose){{0, 0}, 0}, id, by);
    g_assert_true(bay_play_answer(table->play, &answer));
}

void assert_same_events(const GArray *a, const GArray *b)
{
    g_assert_cmpuint(a->len, ==, b->len);
    for (guint i = 0; i < a->len; i++)
        g_assert_true(bay_event_same(&g_array_index(a, BayEvent, i), &g_array_index(b, BayEvent, i)));
}

void assert_same_state(const BayState *a, const BayState *b)
{
    g_assert_cmpmem(a, (int)a->size, b, (int)b->size);
}

void assert_same_odds(const BayOdds *a, const BayOdds *b)
{
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
        g_assert_cmpfloat(a->outcomes[outcome], ==, b->outcomes[outcome]);
    for (int i = 0; i < a->n_teams; i++)
        g_assert_cmpfloat(a->lost[i], ==, b->lost[i]);
    for (int side = 0; side < a->n_sides; side++) {
        for (int losses = 0; losses <= a->sides[side].strength; losses++)
            g_assert_cmpfloat(a->sides[side].losses[losses], ==, b->sides[side].losses[losses]);
    }
}
