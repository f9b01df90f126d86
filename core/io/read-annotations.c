/* The comments, arrows, highlights and quizzes in a step of the history. */
#include "core/engine/quiz.h"
#include "core/io/reader.h"

#include <glib/gi18n.h>

static void read_arrow(const BayReader *reader, BayElement *element, BayAnnotation *arrow)
{
    const char *text = bay_element_text(element, "points", true);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    if (text == NULL)
        return;
    if (!bay_parse_points(text, reader->scenario->units, points) || points->len != 2) {
        bay_element_refuse(element, "points", text, "%s", _("use two x,y pairs, the tail and then the head"));
        return;
    }
    arrow->from = g_array_index(points, BayVec, 0);
    arrow->to = g_array_index(points, BayVec, 1);
}

static void read_highlight(BayReader *reader, BayElement *element, BayAnnotation *highlight)
{
    const BayUnits units = reader->scenario->units;
    highlight->team = bay_read_team(reader, element, "team", false);
    if (bay_element_text(element, "team", false) != NULL)
        return;
    bay_element_length(element, "x", true, units, &highlight->from.x);
    bay_element_length(element, "y", true, units, &highlight->from.y);
    if (bay_element_length(element, "radius", true, units, &highlight->radius) &&
        (highlight->radius <= 0 || highlight->radius > bay_reach_max(reader->scenario)))
        bay_element_refuse(element, "radius", bay_element_text(element, "radius", false),
                           units == BAY_HEXES ? _("use a length above 0, up to %d hexes")
                                              : _("use a length above 0, up to %d in"),
                           BAY_REACH_MAX);
}

static void read_quiz(BayReader *reader, BayElement *element, BayAnnotation *quiz)
{
    g_autoptr(GArray) names = g_array_new(TRUE, TRUE, sizeof(BayWord));
    for (int i = 0; bay_quiz_name(reader->rules, i) != NULL; i++)
        g_array_append_vals(names, &(BayWord){.name = bay_quiz_name(reader->rules, i)}, 1);
    quiz->quiz = bay_element_choice(element, "ask", true, names->data, sizeof(BayWord));
    if (quiz->quiz < BAY_FIRST_GAME_QUIZ)
        quiz->team = bay_read_team(reader, element, "team", quiz->quiz != BAY_NONE);
    if (quiz->quiz <= BAY_QUIZ_WITHIN)
        quiz->band = BAY_ELEMENT_CHOICE(element, "band", quiz->quiz != BAY_NONE, reader->game->bands);
}

static void read_annotation(BayReader *reader, const xmlNode *node, BayAnnotation annotation,
                            BayHistory *history)
{
    g_auto(BayElement) element = bay_element(reader->problems, node, "");
    bay_element_whole(&element, "at", false, 0, BAY_ELEMENTS_MAX, &annotation.at);
    const char *text = NULL;
    if (annotation.kind == BAY_COMMENT || annotation.kind == BAY_QUIZ)
        text = bay_element_text(&element, "text", annotation.kind == BAY_COMMENT);
    if (annotation.kind == BAY_ARROW)
        read_arrow(reader, &element, &annotation);
    else if (annotation.kind == BAY_HIGHLIGHT)
        read_highlight(reader, &element, &annotation);
    else if (annotation.kind == BAY_QUIZ)
        read_quiz(reader, &element, &annotation);
    const BayBounds reach = bay_bounds_around(bay_vec(0, 0), bay_reach_max(reader->scenario));
    if (!bay_bounds_hold(reach, bay_bounds_join(bay_bounds_around(annotation.from, 0),
                                                bay_bounds_around(annotation.to, 0))))
        bay_problem(reader->problems, bay_xml_line(node),
                    bay_on_hexes(reader->scenario)
                        ? _("<%s> is more than %d hexes from the map's corner; move it nearer")
                        : _("<%s> is more than %d in from the table's corner; move it nearer"),
                    bay_annotation_kinds[annotation.kind].name, BAY_REACH_MAX);
    annotation.text = text != NULL && *text != '\0' ? g_strdup(text) : NULL;
    g_array_append_val(history->annotations, annotation);
}

void bay_read_annotations(BayReader *reader, const xmlNode *node, BayHistory *history, int step)
{
    int at = 0;
    for (const xmlNode *child = node->children; child != NULL; child = child->next) {
        at += bay_xml_is(child, "event");
        for (int kind = 0; bay_annotation_kinds[kind].name != NULL; kind++) {
            if (bay_xml_is(child, bay_annotation_kinds[kind].name))
                read_annotation(reader, child,
                                (BayAnnotation){(BayAnnotationKind)kind, step, at, .team = BAY_NONE},
                                history);
        }
    }
}
