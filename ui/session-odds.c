/* Which position the odds are of: the one that the map shows. */
#include "ui/session.h"

static void announce(void *session)
{
    g_signal_emit_by_name(session, "odds");
}

void bay_session_watch_odds(BaySession *self, bool held)
{
    if (self->outlook == NULL)
        self->outlook = bay_outlook_new(announce, self);
    bay_outlook_hold(self->outlook, held);
    bay_session_update_odds(self);
}

static void add_option(BayEnquiry *enquiry, const BayQuestion *question, int choice)
{
    BayAnswer *answer = &enquiry->options[enquiry->n_options++];
    *answer = bay_question_default(question);
    answer->choice = choice;
}

bool bay_session_reckons_options(const BaySession *self, const BayQuestion *question)
{
    return self->outlook != NULL && (question->kind == BAY_ASK_WORD || question->kind == BAY_ASK_TEAM) &&
           bay_set_count(&question->options) +
                   (self->world->rules->questions[question->id].none != NULL ? 1 : 0) <=
               BAY_OPTIONS_RECKONED;
}

static void list_options(BayEnquiry *enquiry, const BayQuestion *question)
{
    BAY_SET_FOREACH (choice, &question->options)
        add_option(enquiry, question, choice);
    if (enquiry->world->rules->questions[question->id].none != NULL)
        add_option(enquiry, question, BAY_NONE);
}

void bay_session_update_odds(BaySession *self)
{
    if (self->outlook == NULL)
        return;
    if (self->page != BAY_PAGE_PLAY || self->world->scenario->n_orders == 0 || self->recorded != NULL ||
        bay_session_at_end(self)) {
        bay_outlook_ask_nothing(self->outlook);
        return;
    }
    const BayQuestion *question = bay_session_question(self);
    BayEnquiry enquiry = {self->world, .passing = self->before_drag != NULL};
    enquiry.position = question == NULL && bay_session_at_start(self)
                           ? bay_position_new(self->picture)
                           : bay_play_outlook(self->play, self->cursor, question != NULL);
    if (question != NULL && bay_session_reckons_options(self, question))
        list_options(&enquiry, question);
    if (question != NULL && self->before_drag != NULL) {
        const BayAnswer answer = bay_session_dragged_answer(self);
        if (!bay_play_judge(self->play, &answer).legal) {
            bay_position_free(enquiry.position);
            bay_outlook_suspend(self->outlook);
            return;
        }
        g_array_append_val(enquiry.position->answers, answer);
    }
    bay_outlook_ask(self->outlook, enquiry);
}

bool bay_session_can_compare(const BaySession *self)
{
    return bay_session_scenario(self)->game->comparison != NULL && bay_session_scenario(self)->n_orders > 0;
}
