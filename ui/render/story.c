#include "ui/render/story.h"

#include "core/engine/policy.h"

/* In inches. */
#define MARGIN 1.2
#define SIDE_MIN 8

BayStory *bay_story_new(const BayWorld *world, const BayHistory *history, bool finish)
{
    BayStory *story = g_new0(BayStory, 1);
    int agreed = BAY_NONE;
    story->world = bay_world_new(world->rules, world->scenario);
    story->play = bay_play_open(story->world, history, &agreed);
    g_autoptr(BayPolicy) policy = bay_policy_new(history->seed);
    if (agreed != BAY_NONE)
        g_clear_pointer(&story->play, bay_play_free);
    else if (finish)
        bay_play_continue(story->play, bay_policy_source, policy);
    story->history = bay_history_copy(story->play != NULL ? bay_play_history(story->play) : history);
    story->events = bay_history_events(story->history);
    story->annotations = bay_history_annotations(story->history);
    return story;
}

void bay_story_free(BayStory *story)
{
    g_array_unref(story->annotations);
    g_array_unref(story->events);
    bay_history_free(story->history);
    g_clear_pointer(&story->play, bay_play_free);
    bay_world_free(story->world);
    g_free(story);
}

GArray *bay_story_steps(const BayStory *story)
{
    GArray *steps = g_array_new(FALSE, FALSE, sizeof(int));
    for (int cursor = 0; cursor != BAY_NONE; cursor = bay_next_step(story->events, cursor))
        g_array_append_val(steps, cursor);
    return steps;
}

static const BayEvent *event_at(const BayStory *story, int index)
{
    return &g_array_index(story->events, BayEvent, index);
}

BayScene bay_story_scene(const BayStory *story, int cursor, BayState *state)
{
    bay_state_assign(state, story->world->start);
    for (int i = 0; i < MAX(cursor, bay_start_cursor(story->events)); i++)
        bay_event_apply(event_at(story, i), state);
    BayScene scene = bay_scene(story->world, state);
    scene.events = story->events;
    scene.annotations = story->annotations;
    scene.shown = scene.annotated_from = bay_step_shown(story->events, cursor);
    return scene;
}

/* Those that the assaults in hand speak of. In the starting position, or if there are none, all. */
static BaySet groups_concerned(const BayStory *story, int from, int to)
{
    const BayScenario *scenario = story->world->scenario;
    const BayStage *stages = story->world->rules->stages;
    BaySet groups = {0};
    int first = MAX(from - 1, 0);
    while (first > 0 &&
           !(event_at(story, first)->type == BAY_EVENT_STAGE && stages[event_at(story, first)->stage].opens))
        first--;
    for (int i = first; from > 0 && i < (int)story->events->len; i++) {
        const BayEvent *event = event_at(story, i);
        if (i >= to && event->type == BAY_EVENT_STAGE && stages[event->stage].opens)
            break;
        const int teams[] = {event->remark.team, event->remark.other};
        for (size_t k = 0; k < G_N_ELEMENTS(teams); k++) {
            if (teams[k] != BAY_NONE)
                bay_set_add(&groups, scenario->teams[teams[k]].group);
        }
    }
    const bool all = bay_set_is_empty(&groups);
    for (int group = 0; all && group < scenario->n_groups; group++)
        bay_set_add(&groups, group);
    return groups;
}

static BayBounds with_annotation(BayBounds ground, const BayAnnotation *annotation)
{
    if (annotation->kind == BAY_ARROW)
        ground = bay_bounds_join(ground, bay_bounds_around(annotation->to, 0));
    if (annotation->kind == BAY_ARROW || annotation->radius > 0)
        ground = bay_bounds_join(ground, bay_bounds_around(annotation->from, annotation->radius));
    return ground;
}

BayBounds bay_story_ground(const BayStory *story, int from, int to)
{
    const BayScenario *scenario = story->world->scenario;
    const BaySet groups = groups_concerned(story, from, to);
    g_autoptr(BayState) state = bay_state_copy(story->world->start);
    bay_story_scene(story, from, state);
    BayBounds ground = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (int team = 0; team < scenario->n_teams; team++) {
        const BayShape base = bay_team_shape(scenario, state, team);
        if (bay_set_has(&groups, scenario->teams[team].group))
            ground = bay_bounds_join(ground, bay_shape_bounds(&base));
    }
    if (ground.min.x > ground.max.x)
        return bay_scenario_table(scenario);
    for (int i = MAX(from - 1, 0); i < to; i++) {
        const BayEvent *event = event_at(story, i);
        for (int k = 0; event->type == BAY_EVENT_MOVE && k < event->move.path.count; k++) {
            const BayShape base =
                bay_shape_of_base(scenario->teams[event->remark.team].is.base,
                                  (BayPose){event->move.path.points[k], event->move.pose.facing});
            ground = bay_bounds_join(ground, bay_shape_bounds(&base));
        }
    }
    for (guint i = 0; i < story->annotations->len; i++) {
        const BayPlacedAnnotation *each = &g_array_index(story->annotations, BayPlacedAnnotation, i);
        if (each->cursor >= from && each->cursor <= to)
            ground = with_annotation(ground, &each->is);
    }
    const double room = bay_on_hexes(scenario) ? 1.7 : 1;
    return bay_bounds_join(bay_bounds_grow(ground, room * MARGIN),
                           bay_bounds_around(bay_lerp(ground.min, ground.max, 0.5), room * SIDE_MIN / 2));
}

BayView bay_story_view(const BayStory *story, BayBounds ground, int width, int least, int most)
{
    const BayVec size = bay_sub(ground.max, ground.min);
    BayView view = bay_view_fit(ground, width, (int)CLAMP(ceil(width * size.y / size.x), least, most));
    bay_view_keep_on_table(&view, story->world->scenario);
    return view;
}
