/* Selecting without a pointer. */
#include "ui/session.h"

/* Round the ends; from BAY_NONE, the first or the last. */
static int step_round(int from, int step, int count)
{
    return ((from == BAY_NONE && step < 0 ? 0 : from) + step + count) % count;
}

void bay_session_select_next_team(BaySession *self, int step)
{
    const int count = self->world->scenario->n_teams;
    for (int tried = 0, team = self->focus; tried < count; tried++) {
        team = step_round(team, step, count);
        if (bay_on_table(self->picture, team)) {
            bay_session_select_only(self, team);
            return;
        }
    }
}

void bay_session_select_next_piece(BaySession *self, int step)
{
    const BayScenario *scenario = self->world->scenario;
    for (int tried = 0, piece = self->piece; tried < scenario->n_terrain; tried++) {
        piece = step_round(piece, step, scenario->n_terrain);
        if (scenario->terrain[piece].form == BAY_DRAWN) {
            bay_session_set_page(self, self->page == BAY_PAGE_MEASURE ? self->page : BAY_PAGE_EDIT);
            bay_session_select_piece(self, piece);
            return;
        }
    }
}

void bay_session_select_group(BaySession *self)
{
    const BayScenario *scenario = self->world->scenario;
    if (self->focus == BAY_NONE)
        return;
    const BayGroup *group = &scenario->groups[scenario->teams[self->focus].group];
    BaySet teams = {0};
    for (int i = 0; i < group->n_teams; i++)
        bay_set_add(&teams, group->first_team + i);
    bay_session_select(self, &teams, self->focus);
}
