/* The history tree, stored flat: each step names its parent, gives its answer and lists what followed. */
#include "core/io/reader.h"

#include <glib/gi18n.h>
#include <string.h>

#define STEP_CHILDREN "event comment arrow highlight quiz"

const BayWord bay_answerers[] = {
    [BAY_BY_DEFAULT] = {.name = "default"},
    [BAY_BY_PLAYER] = {.name = "player"},
    [BAY_BY_REFEREE] = {.name = "referee"},
    {.name = NULL},
};

static const BayWord no_yes[] = {{.name = "no"}, {.name = "yes"}, {.name = NULL}};

static bool read_flag(BayElement *element, const char *name)
{
    return BAY_ELEMENT_CHOICE(element, name, false, no_yes) == 1;
}

static int read_faces(const BayReader *reader, BayElement *element, uint8_t faces[BAY_DICE_MAX])
{
    const BayDie die = reader->game->die;
    const char *text = bay_element_text(element, "dice", false);
    g_auto(GStrv) words = bay_split_words(text != NULL ? text : "");
    int count = 0;
    for (; words[count] != NULL; count++) {
        guint64 face = 0;
        if (count == BAY_DICE_MAX || !g_ascii_string_to_unsigned(words[count], 10, (guint64)die.lowest,
                                                                 (guint64)bay_top_face(die), &face, NULL)) {
            bay_element_refuse(element, "dice", text,
                               _("use up to %d faces from %d to %d, with spaces between"), BAY_DICE_MAX,
                               die.lowest, bay_top_face(die));
            break;
        }
        faces[count] = (uint8_t)face;
    }
    return count;
}

static BayPose read_pose(const BayReader *reader, BayElement *element)
{
    BayPose pose = {{0, 0}, 0};
    if (bay_on_hexes(reader->scenario)) {
        const int hex = bay_read_hex(reader, element, "hex", true);
        pose = bay_hex_pose(&reader->scenario->map, MAX(hex, 0), 0);
    } else {
        bay_element_length(element, "x", true, reader->scenario->units, &pose.at.x);
        bay_element_length(element, "y", true, reader->scenario->units, &pose.at.y);
    }
    if (!bay_element_number(element, "facing", true, &pose.facing))
        pose.facing = 0;
    return bay_pose_settle(pose, reader->scenario->units);
}

static void read_choice(BayReader *reader, BayElement *element, BayAnswer *answer)
{
    const BayQuestionType *type = &reader->rules->questions[answer->id];
    answer->kind = type->kind;
    if (type->kind == BAY_ASK_MOVE)
        answer->pose = read_pose(reader, element);
    else if (type->kind == BAY_ASK_WORD)
        answer->choice = BAY_ELEMENT_CHOICE(element, "chosen", true, type->words);
    else
        answer->choice = bay_read_team(reader, element, "chosen", type->none == NULL);
}

static BayAnswer read_answer(BayReader *reader, BayElement *element)
{
    BayAnswer answer = {.team = bay_read_team(reader, element, "team", false),
                        .group = bay_read_group(reader, element, "group")};
    const int by = BAY_ELEMENT_CHOICE(element, "by", false, bay_answerers);
    answer.by = by != BAY_NONE ? (BayAnswerer)by : BAY_BY_DEFAULT;
    const int purpose = BAY_ELEMENT_CHOICE(element, "roll", false, reader->rules->purposes);
    const int question = BAY_ELEMENT_CHOICE(element, "question", false, reader->rules->questions);
    const int seen = BAY_ELEMENT_CHOICE(element, "sight", false, no_yes);
    const int lost_in = BAY_ELEMENT_CHOICE(element, "lost", false, reader->rules->stages);
    if (purpose != BAY_NONE) {
        answer.id = purpose;
        answer.n_faces = read_faces(reader, element, answer.faces);
        answer.told = read_flag(element, "told");
    } else if (question != BAY_NONE) {
        answer.id = question;
        read_choice(reader, element, &answer);
    } else if (lost_in != BAY_NONE && answer.team != BAY_NONE) {
        answer.kind = BAY_ASK_LOSS;
        answer.id = lost_in;
    } else if (seen != BAY_NONE && answer.team != BAY_NONE) {
        answer.kind = BAY_ASK_RULING;
        answer.seen = seen == 1;
        answer.choice = bay_read_team(reader, element, "other", true);
    } else {
        bay_problem(reader->problems, bay_xml_line(element->node), "%s",
                    _("a step needs a roll, a question, a team's ruling on sight, or a team that was lost"));
    }
    return answer;
}

static bool parse_hex_path(const BayHexMap *map, const char *text, GArray *points)
{
    g_auto(GStrv) labels = bay_split_words(text);
    for (int i = 0; labels[i] != NULL; i++) {
        const int hex = bay_hex_parse(map, labels[i]);
        if (hex == BAY_NO_HEX)
            return false;
        const BayVec centre = bay_hex_pose(map, hex, 0).at;
        g_array_append_val(points, centre);
    }
    return true;
}

static void read_path(const BayReader *reader, BayElement *element, BayMove *move)
{
    const char *text = bay_element_text(element, "path", true);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    if (!bay_element_number(element, "facing", true, &move->pose.facing))
        move->pose.facing = 0;
    if (text == NULL)
        return;
    const bool on_hexes = bay_on_hexes(reader->scenario);
    if (!(on_hexes ? parse_hex_path(&reader->scenario->map, text, points)
                   : bay_parse_points(text, reader->scenario->units, points)) ||
        points->len < 2 || points->len > BAY_PATH_MAX) {
        bay_element_refuse(element, "path", text,
                           on_hexes ? _("use from 2 to %d hexes of the map, with spaces between")
                                    : _("use from 2 to %d x,y pairs with spaces between"),
                           BAY_PATH_MAX);
        return;
    }
    move->path.count = (int)points->len;
    memcpy(move->path.points, points->data, sizeof(BayVec) * points->len);
    move->pose.at = move->path.points[move->path.count - 1];
}

static void read_change(BayReader *reader, BayElement *element, BayEvent *event)
{
    const int counter = BAY_ELEMENT_CHOICE(element, "field", true, reader->game->counters);
    bay_element_whole(element, "value", true, 0, UINT16_MAX, &event->value);
    if (counter == BAY_NONE)
        return;
    const bool of_group = reader->game->counters[counter].of_group;
    const BayWord *words = reader->game->counters[counter].words;
    int count = 0;
    while (words != NULL && words[count].name != NULL)
        count++;
    if (words != NULL)
        bay_element_whole(element, "value", true, 0, count - 1, &event->value);
    event->status = reader->game->counters[counter].slot;
    if (of_group ? event->remark.team != BAY_NONE || event->remark.group == BAY_NONE
                 : event->remark.team == BAY_NONE)
        bay_problem(reader->problems, bay_xml_line(element->node), "%s",
                    of_group ? _("this change needs a group, and no team") : _("this change needs a team"));
}

static void read_event_details(BayReader *reader, BayElement *element, BayEvent *event)
{
    if (event->type == BAY_EVENT_MOVE) {
        read_path(reader, element, &event->move);
    } else if (event->type == BAY_EVENT_ROLL) {
        event->roll.count = read_faces(reader, element, event->faces);
        event->told = read_flag(element, "told");
        event->roll.die = reader->game->die;
        event->roll.at_most = read_flag(element, "at-most");
        bay_element_whole(element, "needs", true, -99, 99, &event->roll.needs);
        bay_element_whole(element, "successes", true, 0, BAY_DICE_MAX, &event->successes);
    } else if (event->type == BAY_EVENT_STATUS) {
        event->status = BAY_ELEMENT_CHOICE(element, "status", true, reader->game->statuses);
        event->on = read_flag(element, "on");
        if (event->remark.team == BAY_NONE && event->remark.group == BAY_NONE)
            bay_problem(reader->problems, bay_xml_line(element->node), "%s",
                        _("a status event needs a team or a group"));
    } else if (event->type == BAY_EVENT_CHANGE) {
        read_change(reader, element, event);
    } else if (event->type == BAY_EVENT_NOTE) {
        const int outcome = BAY_ELEMENT_CHOICE(element, "outcome", false, bay_outcomes);
        const int seen = BAY_ELEMENT_CHOICE(element, "sight", false, no_yes);
        event->concludes = outcome != BAY_NONE;
        event->result.outcome = event->concludes ? (BayOutcome)outcome : BAY_UNDECIDED;
        event->ruling = seen != BAY_NONE;
        event->on = seen == 1;
        if (event->ruling && (event->remark.team == BAY_NONE || event->remark.other == BAY_NONE))
            bay_problem(reader->problems, bay_xml_line(element->node), "%s",
                        _("a ruling on sight needs two teams"));
    }
}

static void read_events(BayReader *reader, const xmlNode *node, GArray *events)
{
    BAY_XML_FOREACH (child, node, "event") {
        g_auto(BayElement) element = bay_element(reader->problems, child, "");
        const int type = BAY_ELEMENT_CHOICE(&element, "type", true, bay_event_types);
        BayEvent event = bay_event(type != BAY_NONE ? (BayEventType)type : BAY_EVENT_NOTE, BAY_NO_REMARK);
        event.saved_rule = bay_scenario_keep_text(reader->scenario, bay_element_text(&element, "rule", true));
        event.saved_text = bay_scenario_keep_text(reader->scenario, bay_element_text(&element, "text", true));
        event.stage = BAY_ELEMENT_CHOICE(&element, "stage", true, reader->rules->stages);
        bay_element_whole(&element, "round", true, 0, G_MAXINT16, &event.round);
        event.remark.team =
            bay_read_team(reader, &element, "team", type == BAY_EVENT_MOVE || type == BAY_EVENT_HIT);
        event.remark.other = bay_read_team(reader, &element, "other", type == BAY_EVENT_HIT);
        event.remark.group = bay_read_group(reader, &element, "group");
        event.remark.quiet = read_flag(&element, "quiet");
        read_event_details(reader, &element, &event);
        g_array_append_val(events, event);
    }
}

BayHistory *bay_read_history(BayReader *reader, const xmlNode *node)
{
    g_auto(BayElement) element = bay_element(reader->problems, node, STEP_CHILDREN " step");
    BayHistory *history = bay_history_new(0, reader->rules->revision);
    bay_element_whole(&element, "revision", false, 0, G_MAXINT16, &history->revision);
    const char *seed = bay_element_text(&element, "seed", false);
    guint64 number = 0;
    if (seed != NULL && !g_ascii_string_to_unsigned(seed, 10, 0, G_MAXINT64, &number, NULL))
        bay_element_refuse(&element, "seed", seed, "%s", _("use a whole number from 0 up"));
    history->seed = number;
    read_events(reader, node, bay_history_step(history, 0)->events);
    bay_read_annotations(reader, node, history, 0);

    BAY_XML_FOREACH (child, node, "step") {
        g_auto(BayElement) step = bay_element(reader->problems, child, STEP_CHILDREN);
        const int index = (int)history->steps->len;
        int numbered = index;
        int parent = index - 1;
        bay_element_whole(&step, "n", false, index, index, &numbered);
        bay_element_whole(&step, "after", false, 0, index - 1, &parent);
        const BayAnswer answer = read_answer(reader, &step);
        bay_history_append(history, parent, &answer);
        read_events(reader, child, bay_history_step(history, index)->events);
        bay_read_annotations(reader, child, history, index);
    }
    history->current = (int)history->steps->len - 1;
    bay_element_whole(&element, "current", false, 0, history->current, &history->current);
    bay_history_set_current(history, history->current);
    return history;
}
