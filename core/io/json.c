#include "core/io/json.h"

#include "core/engine/words.h"

#include <string.h>

typedef struct {
    JsonBuilder *json;
    const BayWorld *world;
    const BayScenario *scenario;
} Out;

/* Names the next value, unless it goes into an array. */
static JsonBuilder *at(const Out *out, const char *name)
{
    return name != NULL ? json_builder_set_member_name(out->json, name) : out->json;
}

static void put_text(const Out *out, const char *name, const char *text)
{
    json_builder_add_string_value(at(out, name), text);
}

static void put_whole(const Out *out, const char *name, gint64 number)
{
    json_builder_add_int_value(at(out, name), number);
}

static void put_flag(const Out *out, const char *name, bool flag)
{
    json_builder_add_boolean_value(at(out, name), flag);
}

static void put_real(const Out *out, const char *name, double number)
{
    json_builder_add_double_value(at(out, name), round(number * 1e6) / 1e6);
}

static void put_chance(const Out *out, const char *name, double chance)
{
    json_builder_add_double_value(at(out, name), chance);
}

static void put_length(const Out *out, const char *name, double inches)
{
    put_real(out, name, bay_to_units(inches, out->scenario->units));
}

static void put_point(const Out *out, const char *name, BayVec point)
{
    json_builder_begin_array(at(out, name));
    put_length(out, NULL, point.x);
    put_length(out, NULL, point.y);
    json_builder_end_array(out->json);
}

static void put_points(const Out *out, const char *name, const BayVec *points, int count)
{
    json_builder_begin_array(at(out, name));
    for (int i = 0; i < count; i++)
        put_point(out, NULL, points[i]);
    json_builder_end_array(out->json);
}

static void put_hex(const Out *out, const char *name, int hex)
{
    if (hex != BAY_NO_HEX)
        put_text(out, name, bay_hex_label(&out->scenario->map, hex).text);
}

static void put_path(const Out *out, const BayPath *path)
{
    if (!bay_on_hexes(out->scenario)) {
        put_points(out, "path", path->points, path->count);
        return;
    }
    json_builder_begin_array(at(out, "path"));
    for (int i = 0; i < path->count; i++)
        put_hex(out, NULL, bay_hex_of_pose(&out->scenario->map, path->points[i]));
    json_builder_end_array(out->json);
}

static void put_team(const Out *out, const char *name, int team)
{
    if (team != BAY_NONE)
        put_text(out, name, out->scenario->teams[team].id);
}

static void put_group(const Out *out, const char *name, int group)
{
    if (group != BAY_NONE)
        put_text(out, name, out->scenario->groups[group].id);
}

static void put_sight(const Out *out, const BayVerdict *verdict)
{
    const BaySightReport *sight = &verdict->sight;
    put_text(out, "sight", bay_sight_kinds[sight->kind].name);
    put_text(out, "sight_back", bay_sight_kinds[verdict->sight_back.kind].name);
    if (sight->kind == BAY_SIGHT_BLOCKED) {
        json_builder_add_null_value(at(out, "sight_line"));
        json_builder_add_null_value(at(out, "eye"));
    } else {
        put_points(out, "sight_line", sight->line, 2);
        put_point(out, "eye", sight->eye);
    }
    put_real(out, "hidden_share", sight->share);
    put_flag(out, "hard_cover", sight->protected);
    json_builder_begin_array(at(out, "because"));
    for (int i = 0; i < sight->because.count; i++)
        put_text(out, NULL, out->scenario->terrain[sight->because.owner[i]].id);
    json_builder_end_array(out->json);
}

static void put_hex_line(const Out *out, const BayVerdict *verdict)
{
    static const char *const names[] = {
        [BAY_THROUGH_SIDE] = "crosses", [BAY_THROUGH_CORNER] = "touches", [BAY_ALONG_SIDE] = "along"};
    for (BayHexPassage list = BAY_THROUGH_SIDE; list <= BAY_ALONG_SIDE; list++) {
        json_builder_begin_array(at(out, names[list]));
        BAY_HEX_LINE_FOREACH (line, &out->scenario->map.grid, verdict->from_hex, verdict->to_hex) {
            if (list == BAY_THROUGH_SIDE && line.to != line.end) {
                put_hex(out, NULL, line.to);
            } else if (list == BAY_THROUGH_CORNER) {
                put_hex(out, NULL, line.passage == list ? line.beside[0] : BAY_NO_HEX);
            } else if (list == BAY_ALONG_SIDE && line.passage == list) {
                json_builder_begin_array(out->json);
                put_hex(out, NULL, line.beside[0]);
                put_hex(out, NULL, line.beside[1]);
                json_builder_end_array(out->json);
            }
        }
        json_builder_end_array(out->json);
    }
}

/* A piece that has no id goes by its hex. */
static void put_hex_sight(const Out *out, const BayVerdict *verdict)
{
    const BaySightReport *sight = &verdict->sight;
    put_hex(out, "from_hex", verdict->from_hex);
    put_hex(out, "to_hex", verdict->to_hex);
    put_text(out, "sight", bay_sight_kinds[sight->kind].name);
    put_text(out, "sight_back", bay_sight_kinds[verdict->sight_back.kind].name);
    put_hex_line(out, verdict);
    put_whole(out, "hindrance", sight->hindrance);
    BayOwners named = {0};
    json_builder_begin_array(at(out, "because"));
    for (int i = 0; i < sight->n_obstacles; i++) {
        const BayHexObstacle *obstacle = &sight->obstacles[i];
        const char *id = obstacle->piece != BAY_NONE ? out->scenario->terrain[obstacle->piece].id : NULL;
        g_autofree char *place =
            bay_hex_labels(&out->scenario->map, (const int[]){obstacle->hex, obstacle->other},
                           obstacle->other != BAY_NO_HEX ? 2 : 1);
        const int before = named.count;
        bay_owners_add(&named, obstacle->piece);
        if (id == NULL || named.count > before)
            put_text(out, NULL, id != NULL ? id : place);
    }
    json_builder_end_array(out->json);
    if (sight->reason != NULL)
        put_text(out, "reason", sight->reason);
    if (sight->caveat != NULL)
        put_text(out, "caveat", sight->caveat);
}

static void put_findings(const Out *out, const BayVerdict *verdict)
{
    json_builder_begin_array(at(out, "findings"));
    for (int i = 0; i < verdict->n_findings; i++) {
        const BayFinding *finding = &verdict->findings[i];
        json_builder_begin_object(out->json);
        put_text(out, "name", finding->name);
        put_text(out, "answer", finding->answer);
        put_flag(out, "too_close", finding->tone == BAY_TOO_CLOSE);
        if (finding->path.count > 0)
            put_path(out, &finding->path);
        json_builder_end_object(out->json);
    }
    json_builder_end_array(out->json);
}

static void put_import_notes(const Out *out, const char *name, const BayImportNotes *notes, bool skipped)
{
    json_builder_begin_array(at(out, name));
    for (guint i = 0; i < notes->list->len; i++) {
        const BayImportNote *note = notes->list->pdata[i];
        if (note->skipped != skipped)
            continue;
        json_builder_begin_object(out->json);
        put_text(out, "why", note->why);
        json_builder_begin_array(at(out, "what"));
        for (guint k = 0; k < note->subjects->len; k++)
            put_text(out, NULL, note->subjects->pdata[k]);
        json_builder_end_array(out->json);
        json_builder_end_object(out->json);
    }
    json_builder_end_array(out->json);
}

JsonNode *bay_json_import(const BayScenario *scenario, const char *source, const BayImportNotes *notes)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    const Out out = {json, NULL, scenario};
    json_builder_begin_object(json);
    put_text(&out, "source", source);
    put_text(&out, "rules", scenario->game->id);
    put_text(&out, "title", scenario->title);
    if (bay_on_hexes(scenario)) {
        put_whole(&out, "columns", scenario->map.grid.columns);
        put_whole(&out, "rows", scenario->map.grid.rows);
    }
    put_whole(&out, "profiles", scenario->n_profiles);
    put_whole(&out, "groups", scenario->n_groups);
    put_whole(&out, "teams", scenario->n_teams);
    put_import_notes(&out, "guessed", notes, false);
    put_import_notes(&out, "skipped", notes, true);
    json_builder_end_object(json);
    return json_builder_get_root(json);
}

JsonNode *bay_json_verdict(const BayWorld *world, const BayVerdict *verdict)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    const Out out = {json, world, world->scenario};
    json_builder_begin_object(json);
    put_team(&out, "from", verdict->from);
    put_team(&out, "to", verdict->to);
    put_hex(&out, "from", verdict->from == BAY_NONE ? verdict->from_hex : BAY_NO_HEX);
    put_hex(&out, "to", verdict->to == BAY_NONE ? verdict->to_hex : BAY_NO_HEX);
    put_length(&out, "distance", verdict->gap.distance);
    if (!bay_on_hexes(world->scenario))
        put_points(&out, "nearest", (const BayVec[]){verdict->gap.from, verdict->gap.to}, 2);
    put_flag(&out, "contact", verdict->contact);
    put_flag(&out, "overlap", verdict->overlap);
    json_builder_begin_array(at(&out, "bands"));
    for (int i = 0; i < verdict->n_bands; i++) {
        json_builder_begin_object(json);
        put_text(&out, "name", verdict->bands[i].band->name);
        put_length(&out, "limit", verdict->bands[i].limit);
        put_flag(&out, "within", verdict->bands[i].within);
        put_length(&out, "margin", verdict->bands[i].limit - verdict->gap.distance);
        put_flag(&out, "too_close", verdict->bands[i].too_close);
        json_builder_end_object(json);
    }
    json_builder_end_array(json);
    (bay_on_hexes(world->scenario) ? put_hex_sight : put_sight)(&out, verdict);
    put_length(&out, "uncertainty", world->scenario->uncertainty);
    put_flag(&out, "sight_too_close", verdict->sight_too_close);
    put_findings(&out, verdict);
    json_builder_end_object(json);
    return json_builder_get_root(json);
}

static void put_share(const Out *out, const char *name, int value, int parts)
{
    if (value % MAX(parts, 1) == 0)
        put_whole(out, name, value / MAX(parts, 1));
    else
        json_builder_add_double_value(at(out, name), (double)value / parts);
}

static void put_modifiers(const Out *out, const BayRoll *roll)
{
    if (roll->base.why != NULL)
        put_whole(out, "base", roll->base.value);
    json_builder_begin_array(at(out, "modifiers"));
    for (int i = 0; i < roll->n_modifiers; i++) {
        json_builder_begin_object(out->json);
        put_share(out, "value", roll->modifiers[i].value, roll->parts);
        put_text(out, "why", roll->modifiers[i].why);
        json_builder_end_object(out->json);
    }
    json_builder_end_array(out->json);
    if (roll->totalled)
        put_share(out, "total", bay_roll_total(roll), roll->parts);
}

static void put_roll(const Out *out, const BayEvent *event)
{
    put_text(out, "purpose", out->world->rules->purposes[event->roll.purpose].name);
    json_builder_begin_array(at(out, "dice"));
    for (int i = 0; i < event->roll.count && !event->told; i++)
        put_whole(out, NULL, event->faces[i]);
    json_builder_end_array(out->json);
    if (event->roll.highest) {
        put_whole(out, "bonus", event->roll.bonus);
        put_whole(out, "total", event->roll.needs + event->roll.bonus);
    } else if (!event->roll.aimless &&
               (!event->roll.tabled || event->roll.at_most || event->roll.against != 0)) {
        put_whole(out, "needs",
                  event->roll.totalled && !event->roll.at_most ? event->roll.against : event->roll.needs);
        put_text(out, "compare", event->roll.below ? "<" : event->roll.at_most ? "<=" : ">=");
        put_whole(out, "successes", event->successes);
    }
    put_modifiers(out, &event->roll);
    if (event->roll.chart != NULL)
        put_text(out, "column", event->roll.chart->columns[event->roll.chart_column]);
    if (!bay_set_is_empty(&event->members)) {
        json_builder_begin_array(at(out, "teams"));
        BAY_SET_FOREACH (team, &event->members)
            put_team(out, NULL, team);
        json_builder_end_array(out->json);
    }
    if (event->roll.tabled)
        put_text(out, "result", event->roll.result);
    if (event->roll.test)
        put_text(out, "result", event->successes > 0 ? "passed" : "failed");
    if (event->roll.contest) {
        static const char *const results[] = {
            [BAY_LOWER] = "failed", [BAY_EQUAL] = "tied", [BAY_HIGHER] = "passed"};
        put_whole(out, "bonus", event->roll.bonus);
        put_whole(out, "total", event->faces[0] + event->roll.bonus);
        put_whole(out, "against", event->roll.against);
        put_text(out, "result", results[bay_grade(&event->roll, event->faces[0])]);
    }
}

static void put_choice(const Out *out, const BayEvent *event)
{
    const BayQuestionType *question = &out->world->rules->questions[event->question];
    put_text(out, "side", out->scenario->sides[event->side].id);
    put_text(out, "question", question->name);
    json_builder_begin_array(at(out, "options"));
    BAY_SET_FOREACH (option, &event->members)
        put_text(out, NULL, bay_choice_name(out->world, event->question, option));
    if (question->none != NULL)
        put_text(out, NULL, bay_choice_name(out->world, event->question, BAY_NONE));
    json_builder_end_array(out->json);
    put_text(out, "chosen", bay_choice_name(out->world, event->question, event->chosen));
}

/* Names in JSON have underscores. */
static BayFigure counter_name(const BayCounter *counter)
{
    BayFigure name;
    g_strlcpy(name.text, counter->name, sizeof name.text);
    g_strdelimit(name.text, "-", '_');
    return name;
}

static void put_counter(const Out *out, const char *name, const BayCounter *counter, int kept)
{
    if (counter->words != NULL)
        put_text(out, name, counter->words[kept].name);
    else if (counter->offset != 0 && kept == 0)
        json_builder_add_null_value(at(out, name));
    else
        put_whole(out, name, kept + counter->offset);
}

static void put_event(const Out *out, const BayEvent *event)
{
    const BayRemark *remark = &event->remark;
    g_autofree char *text = bay_event_text(out->world, event);
    json_builder_begin_object(out->json);
    put_text(out, "type", bay_event_types[event->type].name);
    put_text(out, "rule", bay_event_rule_id(event));
    put_text(out, "text", text);
    put_team(out, "team", remark->team);
    put_group(out, "group",
              remark->group == BAY_NONE && remark->team != BAY_NONE && event->type == BAY_EVENT_ROLL
                  ? out->scenario->teams[remark->team].group
                  : remark->group);
    put_hex(out, "hex", remark->hex);
    if (event->type == BAY_EVENT_NOTE && event->roll.totalled) {
        put_modifiers(out, &event->roll);
    } else if (event->type == BAY_EVENT_STAGE) {
        put_text(out, "name", out->world->rules->stages[event->stage].name);
        put_whole(out, "round", event->round);
    } else if (event->type == BAY_EVENT_MOVE) {
        put_path(out, &event->move.path);
        put_real(out, "facing", event->move.pose.facing);
    } else if (event->type == BAY_EVENT_ROLL) {
        put_roll(out, event);
    } else if (event->type == BAY_EVENT_HIT) {
        put_team(out, "by", remark->other);
    } else if (event->type == BAY_EVENT_STATUS) {
        put_text(out, "status", out->scenario->game->statuses[event->status].name);
        put_flag(out, "on", event->on);
    } else if (event->type == BAY_EVENT_CHANGE) {
        put_text(out, "field", counter_name(bay_event_counter(out->scenario->game, event)).text);
        put_counter(out, "value", bay_event_counter(out->scenario->game, event), event->value);
    } else if (event->type == BAY_EVENT_CHOICE) {
        put_choice(out, event);
    }
    json_builder_end_object(out->json);
}

static void put_assault(const Out *out, const BayEvent *event)
{
    const BayResult *result = &event->result;
    json_builder_begin_object(out->json);
    json_builder_begin_array(at(out, "by"));
    put_group(out, NULL, result->group);
    BAY_SET_FOREACH (group, &result->with)
        put_group(out, NULL, group);
    json_builder_end_array(out->json);

    json_builder_begin_array(at(out, "on"));
    const char *named = result->order != BAY_NONE ? out->scenario->orders[result->order].on : NULL;
    /* On a hex map it is the hex that is assaulted. */
    named = event->remark.hex != BAY_NO_HEX ? "" : named;
    put_hex(out, NULL, event->remark.hex);
    g_auto(GStrv) ids = bay_split_words(named != NULL ? named : "");
    for (int i = 0; ids[i] != NULL; i++)
        put_text(out, NULL, ids[i]);
    for (int group = bay_set_next(&event->members, 0); named == NULL && group >= 0;
         group = bay_set_next(&event->members, group + 1))
        put_group(out, NULL, group);
    json_builder_end_array(out->json);

    json_builder_begin_array(at(out, "assaulted"));
    BAY_SET_FOREACH (group, &event->members)
        put_group(out, NULL, group);
    json_builder_end_array(out->json);
    put_text(out, "outcome", bay_outcomes[result->outcome].name);
    if (out->world->rules->counts_rounds)
        put_whole(out, "rounds", result->rounds);
    json_builder_end_object(out->json);
}

static void put_status(const Out *out, uint32_t status)
{
    const BayWord *words = out->scenario->game->statuses;
    json_builder_begin_array(at(out, "status"));
    for (int i = 0; words[i].name != NULL; i++) {
        if (bay_has(status, i))
            put_text(out, NULL, words[i].name);
    }
    json_builder_end_array(out->json);
}

static void put_counters(const Out *out, const BayState *state, int team, int group, bool of_side)
{
    for (const BayCounter *counter = out->scenario->game->counters; counter->name != NULL; counter++) {
        if (counter->of_group == (team == BAY_NONE) && counter->of_side == of_side)
            put_counter(out, counter_name(counter).text, counter,
                        bay_state_counter(state, team, group, counter->slot));
    }
}

static void put_forces(const Out *out, const BayState *state)
{
    json_builder_begin_object(at(out, "teams"));
    for (int i = 0; i < out->scenario->n_teams; i++) {
        json_builder_begin_object(at(out, out->scenario->teams[i].id));
        if (bay_on_hexes(out->scenario)) {
            put_hex(out, "hex", bay_team_hex(out->scenario, state, i));
        } else {
            put_length(out, "x", state->teams[i].pose.at.x);
            put_length(out, "y", state->teams[i].pose.at.y);
        }
        put_real(out, "facing", state->teams[i].pose.facing);
        put_status(out, state->teams[i].status);
        put_team(out, "aboard", state->teams[i].carrier);
        put_counters(out, state, i, BAY_NONE, false);
        json_builder_end_object(out->json);
    }
    json_builder_end_object(out->json);
    json_builder_begin_object(at(out, "groups"));
    for (int i = 0; i < out->scenario->n_groups; i++) {
        json_builder_begin_object(at(out, out->scenario->groups[i].id));
        put_status(out, bay_state_group_status(state, i));
        put_counters(out, state, BAY_NONE, i, false);
        json_builder_end_object(out->json);
    }
    json_builder_end_object(out->json);
}

static void put_sides(const Out *out, const BayState *state)
{
    json_builder_begin_object(at(out, "sides"));
    for (int side = 0; side < out->scenario->n_sides; side++) {
        const int group = bay_side_first_group(out->scenario, side);
        json_builder_begin_object(at(out, out->scenario->sides[side].id));
        if (group != BAY_NONE)
            put_counters(out, state, BAY_NONE, group, true);
        json_builder_end_object(out->json);
    }
    json_builder_end_object(out->json);
}

JsonNode *bay_json_play(const BayWorld *world, const BayPlay *play)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    const Out out = {json, world, world->scenario};
    const GArray *events = bay_play_events(play);
    json_builder_begin_object(json);
    put_text(&out, "rules", world->scenario->game->id);
    put_whole(&out, "seed", (gint64)bay_play_history(play)->seed);
    put_text(&out, "outcome", bay_outcomes[bay_play_state(play)->outcome].name);
    json_builder_begin_array(at(&out, "events"));
    for (guint i = 0; i < events->len; i++)
        put_event(&out, &g_array_index(events, BayEvent, i));
    json_builder_end_array(json);
    json_builder_begin_array(at(&out, "assaults"));
    for (guint i = 0; i < events->len; i++) {
        if (g_array_index(events, BayEvent, i).concludes)
            put_assault(&out, &g_array_index(events, BayEvent, i));
    }
    json_builder_end_array(json);
    put_forces(&out, bay_play_state(play));
    put_sides(&out, bay_play_state(play));
    json_builder_end_object(json);
    return json_builder_get_root(json);
}

static void put_losses(const Out *out, const BayOdds *odds)
{
    json_builder_begin_object(at(out, "teams"));
    for (int team = 0; team < odds->n_teams; team++) {
        json_builder_begin_object(at(out, out->scenario->teams[team].id));
        put_chance(out, "lost", odds->lost[team]);
        put_chance(out, "error", bay_odds_error(odds, odds->lost[team]));
        json_builder_end_object(out->json);
    }
    json_builder_end_object(out->json);
    json_builder_begin_object(at(out, "sides"));
    for (int side = 0; side < odds->n_sides; side++) {
        json_builder_begin_object(at(out, out->scenario->sides[side].id));
        json_builder_begin_array(at(out, "losses"));
        for (int losses = 0; losses <= odds->sides[side].strength; losses++)
            put_chance(out, NULL, odds->sides[side].losses[losses]);
        json_builder_end_array(out->json);
        put_real(out, "mean", bay_odds_mean_losses(odds, side));
        json_builder_end_object(out->json);
    }
    json_builder_end_object(out->json);
}

JsonNode *bay_json_odds(const BayWorld *world, const BayOdds *odds, const BayPolicy *policy)
{
    g_autoptr(JsonBuilder) json = json_builder_new();
    const Out out = {json, world, world->scenario};
    g_autofree char *assumed = bay_policy_describe(policy, world);
    json_builder_begin_object(json);
    put_text(&out, "rules", world->scenario->game->id);
    put_text(&out, "method", odds->trials == 0 ? "exact" : "sampled");
    put_whole(&out, "trials", (gint64)odds->trials);
    if (odds->trials > 0)
        put_whole(&out, "seed", (gint64)bay_policy_seed(policy));
    put_text(&out, "policy", assumed);
    json_builder_begin_object(at(&out, "outcomes"));
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++) {
        json_builder_begin_object(at(&out, bay_outcomes[outcome].name));
        put_chance(&out, "p", odds->outcomes[outcome]);
        put_chance(&out, "error", bay_odds_error(odds, odds->outcomes[outcome]));
        json_builder_end_object(json);
    }
    json_builder_end_object(json);
    put_losses(&out, odds);
    if (world->rules->counts_rounds) {
        json_builder_begin_array(at(&out, "rounds"));
        for (size_t rounds = 0; rounds < G_N_ELEMENTS(odds->rounds); rounds++)
            put_chance(&out, NULL, odds->rounds[rounds]);
        json_builder_end_array(json);
    }
    json_builder_end_object(json);
    return json_builder_get_root(json);
}

static void append_real(GString *text, double number)
{
    char figure[G_ASCII_DTOSTR_BUF_SIZE];
    /* Adding zero turns -0 into 0. */
    size_t length = strlen(g_ascii_formatd(figure, sizeof figure, "%.10f", number + 0.0));
    for (int decimals = 10; decimals > 4 && figure[length - 1] == '0'; decimals--)
        length--;
    g_string_append_len(text, figure, (gssize)length);
}

/* NOLINTNEXTLINE(misc-no-recursion): as deep as the documents built here, and no deeper. */
static void append_node(GString *text, JsonNode *node)
{
    if (JSON_NODE_HOLDS_ARRAY(node)) {
        JsonArray *array = json_node_get_array(node);
        g_string_append_c(text, '[');
        for (guint i = 0; i < json_array_get_length(array); i++) {
            g_string_append(text, i > 0 ? ", " : "");
            append_node(text, json_array_get_element(array, i));
        }
        g_string_append_c(text, ']');
    } else if (JSON_NODE_HOLDS_OBJECT(node)) {
        JsonObject *object = json_node_get_object(node);
        g_autoptr(GList) names = json_object_get_members(object);
        g_string_append_c(text, '{');
        for (const GList *name = names; name != NULL; name = name->next) {
            g_autoptr(JsonNode) key = json_node_init_string(json_node_alloc(), name->data);
            g_string_append(text, name != names ? ", " : "");
            append_node(text, key);
            g_string_append(text, ": ");
            append_node(text, json_object_get_member(object, name->data));
        }
        g_string_append_c(text, '}');
    } else if (json_node_get_value_type(node) == G_TYPE_DOUBLE) {
        append_real(text, json_node_get_double(node));
    } else {
        g_autofree char *value = json_to_string(node, FALSE);
        g_string_append(text, value);
    }
}

char *bay_json_text(JsonNode *node)
{
    GString *text = g_string_new(NULL);
    append_node(text, node);
    return g_string_free(text, FALSE);
}
