/* What the map shows of a session, and what is exported. */
#include "ui/session.h"

#include <glib/gi18n.h>

static void add_rings(const BaySession *session, BayScene *scene)
{
    const BayScenario *scenario = bay_session_scenario(session);
    bay_scene_add_bands(scene, session->bands);
    if (session->own_range > 0)
        scene->rings[scene->n_rings++] = (BayRing){session->own_range, NULL, BAY_BAND_EXTRA};
    if (session->focus == BAY_NONE)
        return;
    const BayTraits *is = &scenario->teams[session->focus].is;
    const int speed = scenario->game->speed;
    if (session->show_speed && speed != BAY_NONE && is->values[speed].number > 0)
        scene->rings[scene->n_rings++] =
            bay_on_hexes(scenario) ? (BayRing){is->values[speed].number * BAY_HEX_WIDTH,
                                               C_("of a weapon", "range"), BAY_BAND_EXTRA}
                                   : (BayRing){is->values[speed].number, _("speed"), BAY_BAND_EXTRA};
    for (int i = 0; session->show_weapons && scenario->game->weapon_range != BAY_NONE && i < is->n_weapons &&
                    scene->n_rings < BAY_RINGS_MAX;
         i++)
        scene->rings[scene->n_rings++] = (BayRing){is->weapons[i].values[scenario->game->weapon_range].number,
                                                   is->weapons[i].name, BAY_BAND_EXTRA};
}

/* Those of the selection; or for a side that is on the move, or gives the first order, those of its enemies.
 */
static BaySet zones_shown(const BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const bool moving =
        session->tool == BAY_TOOL_ORDER || session->before_drag != NULL || session->legal != NULL;
    if (session->focus != BAY_NONE && !moving)
        return session->selected;
    int side = scenario->n_orders > 0 ? scenario->groups[bay_order_group(scenario, &scenario->orders[0])].side
                                      : BAY_NONE;
    side = session->focus != BAY_NONE ? scenario->teams[session->focus].side : side;
    BaySet teams = {0};
    for (int team = 0; team < scenario->n_teams; team++) {
        if (scenario->teams[team].side != side)
            bay_set_add(&teams, team);
    }
    return teams;
}

static void add_hexes(const BaySession *session, BayScene *scene)
{
    scene->hex = session->hex;
    scene->legal = session->legal;
    scene->orders = session->page == BAY_PAGE_PLAY || session->page == BAY_PAGE_LESSON;
    scene->aimed = session->planner != NULL ? session->over : session->goal;
    scene->aim = session->planner != NULL && session->proposed ? &session->proposal.intent : NULL;
    scene->daubs = session->tool == BAY_TOOL_PAINT ? session->daubs : NULL;
    scene->daubed = session->daubed;
    if (session->show_zones && session->world->rules->zone != NULL && session->page != BAY_PAGE_EDIT &&
        session->hex == BAY_NO_HEX)
        scene->zones = zones_shown(session);
}

static void add_risks(const BaySession *session, BayScene *scene)
{
    const BayOutlook *outlook = session->outlook;
    if (!session->show_risks || session->planner != NULL || outlook == NULL || outlook->shown == NULL ||
        outlook->shown->scenario->n_teams != session->world->scenario->n_teams)
        return;
    scene->odds = outlook->shown->odds;
    scene->odds_are_stale = !outlook->current;
}

/* Nothing else on the map may give its answer away, or be mistaken for it. */
static void add_quiz(const BaySession *session, const BayQuiz *quiz, BayScene *scene)
{
    scene->shown = quiz->in_stage ? scene->shown : 0;
    scene->question = NULL;
    scene->handle = scene->orders = false;
    scene->picked = session->picked;
    scene->argument = session->quiz_phase == BAY_QUIZ_MARKED ? quiz->argument : NULL;
    scene->singled_out = session->explained != BAY_NONE
                             ? g_array_index(quiz->argument->claims, BayClaim, session->explained).remark.team
                             : quiz->argument->about;
}

void bay_session_showing(const BaySession *self, BayShowing *showing)
{
    BayScene *scene = &showing->scene;
    *scene = bay_scene(self->world, self->picture);
    scene->grid = self->grid;
    scene->arcs = self->show_arcs;
    scene->ties = self->show_ties;
    scene->selected = self->selected;
    scene->focus = self->focus;
    scene->hover = self->hover;
    scene->handle = bay_session_can_move(self) && !bay_on_hexes(self->world->scenario);
    scene->fanned = self->fanned;
    scene->before_drag = self->before_drag;
    scene->events = bay_session_events(self);
    scene->shown = bay_session_at_start(self) ? 0 : self->cursor;
    scene->progress = fmin(self->progress, 1);
    scene->question = bay_session_question(self);
    scene->argument = self->before_drag == NULL ? self->answer : NULL;
    showing->shaded = false;
    if (bay_session_quiz(self) != NULL) {
        add_quiz(self, self->quiz, scene);
        return;
    }
    if (self->page == BAY_PAGE_PLAY || self->page == BAY_PAGE_LESSON)
        scene->annotations = self->annotations;
    scene->annotated_from = self->step;
    add_risks(self, scene);
    if (bay_on_hexes(self->world->scenario))
        add_hexes(self, scene);

    /* A team being moved in play shows the question's own marks, and not its bands on top of them. */
    const bool answering = scene->question != NULL && bay_session_can_move(self);
    const bool plain =
        !answering && self->answer == NULL && self->tool == BAY_TOOL_SELECT && self->planner == NULL;
    const bool centred =
        self->focus != BAY_NONE || (self->hex != BAY_NO_HEX && self->page == BAY_PAGE_MEASURE);
    showing->shaded = plain && centred && self->show_sight;
    if (plain && centred)
        add_rings(self, scene);
    if ((plain || (self->before_drag != NULL && !bay_on_hexes(self->world->scenario))) &&
        bay_session_examine(self, &showing->verdict))
        scene->verdict = &showing->verdict;
    if (answering && self->before_drag != NULL) {
        const BayAnswer answer = bay_session_dragged_answer(self);
        showing->judgement = bay_play_judge(self->play, &answer);
        scene->judgement = &showing->judgement;
        if (showing->judgement.legal && scene->question->prompt.cue != BAY_CUE_ZONE)
            scene->verdict = NULL;
    }
}

BayStory *bay_session_story(const BaySession *self)
{
    g_autoptr(BayHistory) history = bay_session_copy_history(self);
    return bay_story_new(self->world, history, !self->own_dice && bay_set_is_empty(&self->own_choices));
}
