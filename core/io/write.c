/* Writing a scenario: one element a line, in a stable order, so that files diff well. */
#include "core/engine/quiz.h"
#include "core/engine/words.h"
#include "core/io/reader.h"

#include <libxml/xmlwriter.h>

/* Bytes of a picture in each element. Other readers may keep libxml2's limit of 10 MB on one text. */
#define PICTURE_PART 49152

typedef struct {
    xmlTextWriter *xml;
    const BayWorld *world;
    const BayScenario *scenario;
} Writer;

static void begin(const Writer *out, const char *name)
{
    xmlTextWriterStartElement(out->xml, (const xmlChar *)name);
}

static void end(const Writer *out)
{
    xmlTextWriterEndElement(out->xml);
}

/* NULL writes nothing. */
static void put(const Writer *out, const char *name, const char *value)
{
    if (value != NULL)
        xmlTextWriterWriteAttribute(out->xml, (const xmlChar *)name, (const xmlChar *)value);
}

static void put_number(const Writer *out, const char *name, double number)
{
    put(out, name, bay_format_number(number).text);
}

static void put_length(const Writer *out, const char *name, double inches)
{
    put_number(out, name, bay_to_units(inches, out->scenario->units));
}

static void put_pose(const Writer *out, BayPose pose, bool facing_counts)
{
    const BayHexMap *map = &out->scenario->map;
    if (bay_on_hexes(out->scenario)) {
        put(out, "hex", bay_hex_label(map, bay_hex_of_pose(map, pose.at)).text);
    } else {
        put_length(out, "x", pose.at.x);
        put_length(out, "y", pose.at.y);
    }
    if (facing_counts || !bay_on_hexes(out->scenario))
        put_number(out, "facing", pose.facing);
}

static void put_points(const Writer *out, const char *name, const BayVec *points, int count)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%s,%s", i > 0 ? " " : "",
                               bay_format_number(bay_to_units(points[i].x, out->scenario->units)).text,
                               bay_format_number(bay_to_units(points[i].y, out->scenario->units)).text);
    put(out, name, text->str);
}

static void put_hexes(const Writer *out, const char *name, const int *hexes, int count)
{
    g_autofree char *labels = bay_hex_labels(&out->scenario->map, hexes, count);
    put(out, name, count > 0 ? labels : NULL);
}

static void put_path(const Writer *out, const BayPath *path)
{
    int hexes[BAY_PATH_MAX];
    if (!bay_on_hexes(out->scenario)) {
        put_points(out, "path", path->points, path->count);
        return;
    }
    for (int i = 0; i < path->count; i++)
        hexes[i] = bay_hex_of_pose(&out->scenario->map, path->points[i]);
    put_hexes(out, "path", hexes, path->count);
}

static void put_words(const Writer *out, const char *name, const BayWord *words, uint32_t set,
                      bool even_if_empty)
{
    g_autofree char *text = bay_words_to_text(words, set);
    put(out, name, set != 0 || even_if_empty ? text : NULL);
}

static void put_values(const Writer *out, const BayField *fields, const BayValue *values)
{
    for (int i = 0; fields[i].name != NULL; i++)
        put(out, fields[i].name, values[i].text);
}

static void write_data(const Writer *out, GBytes *bytes)
{
    gsize size = 0;
    const guchar *data = g_bytes_get_data(bytes, &size);
    for (gsize done = 0; done < size; done += PICTURE_PART) {
        g_autofree char *text = g_base64_encode(data + done, MIN(size - done, PICTURE_PART));
        xmlTextWriterWriteElement(out->xml, (const xmlChar *)"data", (const xmlChar *)text);
    }
}

static void write_picture(const Writer *out, const BayPicture *picture)
{
    begin(out, "picture");
    put_length(out, "x", picture->covers.min.x);
    put_length(out, "y", picture->covers.min.y);
    put_length(out, "width", picture->covers.max.x - picture->covers.min.x);
    put_length(out, "depth", picture->covers.max.y - picture->covers.min.y);
    write_data(out, picture->data);
    end(out);
}

static void write_artwork(const Writer *out, const BayArtwork *artwork)
{
    g_autoptr(GArray) doubtful = g_array_new(FALSE, FALSE, sizeof(int));
    BAY_HEX_FOREACH (each, &artwork->grid, bay_scenario_table(out->scenario)) {
        if (artwork->doubtful[bay_hex_index(&artwork->grid, each.hex)])
            g_array_append_val(doubtful, each.hex);
    }
    begin(out, "artwork");
    put_number(out, "width", artwork->width);
    put_number(out, "height", artwork->height);
    put_hexes(out, "doubtful", (const int *)(void *)doubtful->data, (int)doubtful->len);
    write_data(out, artwork->packed);
    end(out);
}

static void write_terrain(const Writer *out)
{
    const BayScenario *scenario = out->scenario;
    const BayGame *game = scenario->game;
    begin(out, "terrain");
    for (int i = 0; i < scenario->n_terrain_defaults; i++) {
        begin(out, "default");
        put(out, "type", game->terrain_types[scenario->terrain_defaults[i].type].name);
        put_values(out, game->terrain_fields, scenario->terrain_defaults[i].values);
        end(out);
    }
    for (int i = 0; i < scenario->n_terrain; i++) {
        const BayTerrain *piece = &scenario->terrain[i];
        const char *painted = piece->form == BAY_IN_HEXES ? "hexes" : "hexside";
        const char *drawn = piece->outline.closed ? "area" : "line";
        begin(out, piece->form == BAY_DRAWN ? drawn : painted);
        put(out, "id", piece->id);
        put(out, "name", piece->name);
        put(out, "type", game->terrain_types[piece->type].name);
        if (piece->has_level)
            put_number(out, "level", piece->level);
        if (piece->form == BAY_DRAWN && !piece->outline.closed && piece->width != BAY_LINE_WIDTH)
            put_length(out, "width", piece->width);
        put_values(out, game->terrain_fields, piece->values);
        put(out, "printed", piece->printed ? "yes" : NULL);
        if (piece->ink != 0)
            put_number(out, "ink", piece->ink);
        if (piece->form == BAY_DRAWN)
            put_points(out, "points", piece->outline.points, piece->outline.count);
        put_hexes(out, piece->form == BAY_IN_HEXES ? "at" : "between", piece->hexes, piece->n_hexes);
        put_hexes(out, "fringe", piece->fringe, piece->n_fringe);
        for (int k = 0; piece->own_openings && k < piece->n_openings; k++) {
            begin(out, "opening");
            put_length(out, "x", piece->openings[k].at.x);
            put_length(out, "y", piece->openings[k].at.y);
            put_length(out, "width", piece->openings[k].width);
            end(out);
        }
        end(out);
    }
    end(out);
}

static void put_traits(const Writer *out, const BayTraits *is)
{
    const BayGame *game = out->scenario->game;
    put(out, "name", is->name);
    put(out, "label", is->label);
    put(out, "kind", is->kind != BAY_NONE ? game->kinds[is->kind].name : NULL);
    put(out, "base", is->base_text);
    put_words(out, "traits", game->team_traits, is->traits, is->has_traits);
    put_values(out, game->team_fields, is->values);
}

static void write_weapons(const Writer *out, const BayTraits *is)
{
    for (int i = 0; i < is->n_weapons; i++) {
        begin(out, "weapon");
        put(out, "name", is->weapons[i].name);
        put_values(out, out->scenario->game->weapon_fields, is->weapons[i].values);
        put_words(out, "traits", out->scenario->game->weapon_traits, is->weapons[i].traits, false);
        end(out);
    }
}

static void put_links(const Writer *out, const char *const *links)
{
    for (int i = 0; out->scenario->game->links[i].name != NULL; i++)
        put(out, out->scenario->game->links[i].name, links[i]);
}

static void write_group(const Writer *out, const BayGroup *group)
{
    const BayScenario *scenario = out->scenario;
    begin(out, "group");
    put(out, "id", group->id);
    put(out, "name", group->name);
    put_values(out, scenario->game->group_fields, group->values);
    put_words(out, "traits", scenario->game->group_traits, group->traits, false);
    put_words(out, "status", scenario->game->statuses, group->status, false);
    put_links(out, group->links);
    for (int i = 0; i < group->n_teams; i++) {
        const BayTeam *team = &scenario->teams[group->first_team + i];
        begin(out, "team");
        put(out, "id", team->id);
        put(out, "profile", team->profile != BAY_NONE ? scenario->profiles[team->profile].id : NULL);
        put_traits(out, &team->own);
        put_words(out, "status", scenario->game->statuses, team->status, false);
        put_links(out, team->links);
        put(out, "aboard", team->aboard);
        if (team->aboard == NULL)
            put_pose(out, team->pose, team->pose.facing != 0);
        write_weapons(out, &team->own);
        end(out);
    }
    end(out);
}

static void write_forces(const Writer *out)
{
    const BayScenario *scenario = out->scenario;
    for (int i = 0; i < scenario->n_profiles; i++) {
        begin(out, "profile");
        put(out, "id", scenario->profiles[i].id);
        put_traits(out, &scenario->profiles[i].is);
        write_weapons(out, &scenario->profiles[i].is);
        end(out);
    }
    for (int side = 0; side < scenario->n_sides; side++) {
        begin(out, "side");
        put(out, "id", scenario->sides[side].id);
        put(out, "name", scenario->sides[side].name);
        put(out, "colour", scenario->sides[side].colour);
        put_values(out, bay_side_fields(scenario->game), scenario->sides[side].values);
        for (int i = 0; i < scenario->n_groups; i++) {
            if (scenario->groups[i].side == side)
                write_group(out, &scenario->groups[i]);
        }
        end(out);
    }
}

/* An id wins over a label that is spelt the same. */
static void put_targets(const Writer *out, const BayOrder *order)
{
    g_autoptr(GString) text = g_string_new(order->on);
    for (int i = 0; i < order->n_hexes; i++) {
        const BayFigure label = bay_hex_label(&out->scenario->map, order->hexes[i]);
        g_string_append_printf(text, "%s%s%s", text->len > 0 ? " " : "",
                               bay_scenario_group_of(out->scenario, label.text) != BAY_NONE ? "hex:" : "",
                               label.text);
    }
    put(out, "on", text->len > 0 ? text->str : NULL);
}

static void write_orders(const Writer *out)
{
    begin(out, "orders");
    for (int i = 0; i < out->scenario->n_orders; i++) {
        const BayOrder *order = &out->scenario->orders[i];
        begin(out, out->scenario->game->orders[order->kind].name);
        put(out, "by", order->by);
        put_targets(out, order);
        put_hexes(out, "path", order->path, order->n_path);
        if (order->traits != 0)
            put_words(out, "traits", out->scenario->game->order_traits, order->traits, false);
        put(out, "stage", order->stage > 0 ? out->world->rules->stages[order->stage].name : NULL);
        put(out, "striking", order->defender_strikes ? bay_strikers[1].name : NULL);
        end(out);
    }
    end(out);
}

static void put_team(const Writer *out, const char *name, int team)
{
    put(out, name, team != BAY_NONE ? out->scenario->teams[team].id : NULL);
}

static void put_group(const Writer *out, int group)
{
    put(out, "group", group != BAY_NONE ? out->scenario->groups[group].id : NULL);
}

static void put_dice(const Writer *out, const uint8_t *faces, int count, bool told)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < count; i++)
        g_string_append_printf(text, "%s%d", i > 0 ? " " : "", faces[i]);
    put(out, "dice", text->str);
    put(out, "told", told ? "yes" : NULL);
}

static void write_event(const Writer *out, const BayEvent *event)
{
    begin(out, "event");
    put(out, "type", bay_event_types[event->type].name);
    put(out, "rule", bay_event_rule_id(event));
    put(out, "stage", out->world->rules->stages[event->stage].name);
    put_number(out, "round", event->round);
    put_team(out, "team", event->remark.team);
    put_team(out, "other", event->remark.other);
    put_group(out, event->remark.group);
    if (event->type == BAY_EVENT_MOVE) {
        put_path(out, &event->move.path);
        put_number(out, "facing", event->move.pose.facing);
    } else if (event->type == BAY_EVENT_ROLL) {
        put_dice(out, event->faces, event->roll.count, event->told);
        put_number(out, "needs", event->roll.needs);
        put(out, "at-most", event->roll.at_most ? "yes" : NULL);
        put_number(out, "successes", event->successes);
    } else if (event->type == BAY_EVENT_STATUS) {
        put(out, "status", out->scenario->game->statuses[event->status].name);
        put(out, "on", event->on ? "yes" : "no");
    } else if (event->type == BAY_EVENT_CHANGE) {
        put(out, "field", bay_event_counter(out->scenario->game, event)->name);
        put_number(out, "value", event->value);
    } else if (event->ruling) {
        put(out, "sight", event->on ? "yes" : "no");
    } else if (event->concludes) {
        put(out, "outcome", bay_outcomes[event->result.outcome].name);
    }
    put(out, "quiet", event->remark.quiet ? "yes" : NULL);
    g_autofree char *text = bay_event_text(out->world, event);
    put(out, "text", text);
    end(out);
}

static void put_answer(const Writer *out, const BayAnswer *answer)
{
    if (answer->kind == BAY_ASK_ROLL)
        put(out, "roll", out->world->rules->purposes[answer->id].name);
    else if (answer->kind == BAY_ASK_LOSS)
        put(out, "lost", out->world->rules->stages[answer->id].name);
    else if (answer->kind == BAY_ASK_RULING)
        put(out, "sight", answer->seen ? "yes" : "no");
    else
        put(out, "question", out->world->rules->questions[answer->id].name);
    put_team(out, "team", answer->team);
    put_group(out, answer->group);

    if (answer->kind == BAY_ASK_ROLL)
        put_dice(out, answer->faces, answer->n_faces, answer->told);
    else if (answer->kind == BAY_ASK_MOVE)
        put_pose(out, answer->pose, true);
    else if (answer->kind == BAY_ASK_RULING)
        put_team(out, "other", answer->choice);
    else if (answer->kind != BAY_ASK_LOSS && answer->choice != BAY_NONE)
        put(out, "chosen", bay_choice_name(out->world, answer->id, answer->choice));
    put(out, "by", answer->by != BAY_BY_DEFAULT ? bay_answerers[answer->by].name : NULL);
}

/* Its place is plain from the event that it follows, unless that is missing. */
static void write_annotation(const Writer *out, const BayAnnotation *annotation, int at)
{
    begin(out, bay_annotation_kinds[annotation->kind].name);
    if (annotation->at != at)
        put_number(out, "at", annotation->at);
    if (annotation->kind == BAY_QUIZ)
        put(out, "ask", bay_quiz_name(out->world->rules, annotation->quiz));
    put_team(out, "team", annotation->team);
    if (annotation->kind == BAY_ARROW) {
        put_points(out, "points", (const BayVec[]){annotation->from, annotation->to}, 2);
    } else if (annotation->kind == BAY_HIGHLIGHT && annotation->team == BAY_NONE) {
        put_length(out, "x", annotation->from.x);
        put_length(out, "y", annotation->from.y);
        put_length(out, "radius", annotation->radius);
    } else if (annotation->kind == BAY_QUIZ && annotation->quiz == BAY_QUIZ_WITHIN) {
        put(out, "band", out->scenario->game->bands[annotation->band].name);
    }
    put(out, "text", annotation->text);
    end(out);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const BayAnnotation *one = a;
    const BayAnnotation *other = b;
    return one->step != other->step ? one->step - other->step : one->at - other->at;
}

/* `next` is the first of the sorted annotations that is not yet written. */
static void write_step_contents(const Writer *out, const GArray *events, int step, const GArray *annotations,
                                guint *next)
{
    for (guint at = 0; at <= events->len; at++) {
        for (; *next < annotations->len; ++*next) {
            const BayAnnotation *annotation = &g_array_index(annotations, BayAnnotation, *next);
            if (annotation->step != step || (annotation->at > (int)at && at < events->len))
                break;
            write_annotation(out, annotation, (int)at);
        }
        if (at < events->len)
            write_event(out, &g_array_index(events, BayEvent, at));
    }
}

static void write_history(const Writer *out, const BayHistory *history)
{
    g_autofree char *seed = g_strdup_printf("%" G_GUINT64_FORMAT, (guint64)history->seed);
    g_autoptr(GArray) annotations = g_array_new(FALSE, FALSE, sizeof(BayAnnotation));
    guint next = 0;
    g_array_append_vals(annotations, history->annotations->data, history->annotations->len);
    g_array_sort(annotations, compare_places);
    begin(out, "history");
    put_number(out, "revision", history->revision);
    put(out, "seed", seed);
    put_number(out, "current", history->current);
    for (int i = 0; i < (int)history->steps->len; i++) {
        const BayStep *step = bay_history_step(history, i);
        if (i > 0) {
            begin(out, "step");
            put_number(out, "n", i);
            put_number(out, "after", step->parent);
            put_answer(out, &step->answer);
        }
        write_step_contents(out, step->events, i, annotations, &next);
        if (i > 0)
            end(out);
    }
    end(out);
}

static void write_table(const Writer *out)
{
    const BayScenario *scenario = out->scenario;
    begin(out, "table");
    put_length(out, "width", scenario->width);
    put_length(out, "depth", scenario->depth);
    put(out, "units", bay_units_name(scenario->units));
    if (scenario->uncertainty > 0)
        put_length(out, "uncertainty", scenario->uncertainty);
    end(out);
}

static void write_board(const Writer *out, const BayHexBoard *board)
{
    begin(out, "board");
    put(out, "name", board->name);
    put_number(out, "column", board->column + 1);
    put_number(out, "row", board->row + 1);
    put_number(out, "columns", board->columns);
    put_number(out, "rows", board->rows);
    if (board->first_column != 1)
        put_number(out, "first-column", board->first_column);
    put(out, "flipped", board->flipped ? "yes" : NULL);
    end(out);
}

static void write_hex_map(const Writer *out)
{
    const BayHexMap *map = &out->scenario->map;
    begin(out, "hexmap");
    put_number(out, "columns", map->grid.columns);
    put_number(out, "rows", map->grid.rows);
    put(out, "labels", bay_label_styles[map->labels].label);
    put(out, "top", bay_hex_tops[map->grid.pointed].name);
    put(out, "shifted", bay_hex_shifts[map->grid.odd_shifted].name);
    put(out, "half-hexes", map->grid.halved ? bay_hex_halvings[1].name : NULL);
    if (map->first_column != 1)
        put_number(out, "first-column", map->first_column);
    if (map->first_row != 1)
        put_number(out, "first-row", map->first_row);
    put(out, "columns-run", map->columns_left ? bay_column_ways[1].name : NULL);
    put(out, "rows-run", map->rows_upward ? bay_row_ways[1].name : NULL);
    put(out, "prefix", map->prefix[0] != '\0' ? map->prefix : NULL);
    put(out, "first", map->row_first ? bay_label_orders[1].name : NULL);
    put(out, "separator", map->separator != '\0' ? (const char[]){map->separator, '\0'} : NULL);
    for (int i = 0; i < map->n_boards; i++)
        write_board(out, &map->boards[i]);
    end(out);
}

static void write_scenario(const Writer *out, const BayHistory *history, bool with_picture)
{
    const BayScenario *scenario = out->scenario;
    begin(out, "scenario");
    put_number(out, "version", BAY_FORMAT_VERSION);
    put(out, "rules", scenario->game->id);
    put(out, "title", scenario->title);
    if (scenario->notes != NULL)
        xmlTextWriterWriteElement(out->xml, (const xmlChar *)"notes", (const xmlChar *)scenario->notes);
    for (int i = 0; scenario->game->options[i].name != NULL; i++) {
        if (scenario->options[i].text == NULL)
            continue;
        begin(out, "option");
        put(out, "name", scenario->game->options[i].name);
        put(out, "value", scenario->options[i].text);
        end(out);
    }
    (bay_on_hexes(scenario) ? write_hex_map : write_table)(out);
    if (scenario->n_terrain + scenario->n_terrain_defaults > 0)
        write_terrain(out);
    write_forces(out);
    if (scenario->n_orders > 0)
        write_orders(out);
    if (history != NULL)
        write_history(out, history);
    if (with_picture && scenario->artwork != NULL)
        write_artwork(out, scenario->artwork);
    if (with_picture && scenario->picture.data != NULL)
        write_picture(out, &scenario->picture);
    end(out);
}

char *bay_write_xml(const BayWorld *world, const BayHistory *history, bool with_picture)
{
    xmlBuffer *buffer = xmlBufferCreate();
    xmlBufferSetAllocationScheme(buffer, XML_BUFFER_ALLOC_DOUBLEIT);
    const Writer out = {xmlNewTextWriterMemory(buffer, 0), world, world->scenario};
    xmlTextWriterSetIndent(out.xml, 1);
    xmlTextWriterSetIndentString(out.xml, (const xmlChar *)"  ");
    xmlTextWriterStartDocument(out.xml, NULL, "UTF-8", NULL);
    write_scenario(&out, history, with_picture);
    xmlTextWriterEndDocument(out.xml);
    xmlFreeTextWriter(out.xml);
    char *text = g_strdup((const char *)xmlBufferContent(buffer));
    xmlBufferFree(buffer);
    return text;
}

char *bay_file_to_xml(const BayWorld *world, const BayHistory *history)
{
    return bay_write_xml(world, history, true);
}
