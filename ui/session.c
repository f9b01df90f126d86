/* The session as a document: its scenario and history, edits, undo and saving. */
#include "ui/session.h"

#include "core/rules/registry.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE(BaySession, bay_session, G_TYPE_OBJECT)

enum {
    CHANGED,
    MESSAGE,
    ODDS,
    N_SIGNALS
};
static guint signals[N_SIGNALS];

typedef struct {
    BayScenario *scenario;
    BayHistory *history;
    int cursor;
    guint edition;
} Snapshot;

static void snapshot_free(gpointer data)
{
    Snapshot *snapshot = data;
    bay_history_free(snapshot->history);
    bay_scenario_unref(snapshot->scenario);
    g_free(snapshot);
}

const BayHistory *bay_session_history(const BaySession *self)
{
    return self->recorded != NULL ? self->recorded : bay_play_history(self->play);
}

BayHistory *bay_session_copy_history(const BaySession *self)
{
    BayHistory *history = bay_history_copy(bay_session_history(self));
    if (self->reopened != BAY_NONE)
        history->current = bay_history_end_from(history, self->reopened);
    return history;
}

static Snapshot *snapshot_of(const BaySession *self)
{
    Snapshot *snapshot = g_new(Snapshot, 1);
    *snapshot = (Snapshot){bay_scenario_ref(self->world->scenario), bay_session_copy_history(self),
                           self->cursor, self->edition};
    return snapshot;
}

static void forget_recorded(BaySession *self)
{
    g_clear_pointer(&self->recorded, bay_history_free);
    g_clear_pointer(&self->recorded_events, g_array_unref);
}

static void set_world(BaySession *self, BayScenario *scenario)
{
    if (self->world != NULL && self->world->scenario->n_teams != scenario->n_teams) {
        self->selected = (BaySet){0};
        self->focus = self->hover = self->pointed = BAY_NONE;
        self->n_stops = 0;
    }
    if (self->world != NULL && self->world->scenario->n_terrain != scenario->n_terrain) {
        self->piece = BAY_NONE;
        self->n_stops = 0;
    }
    if (self->world != NULL && self->world->scenario->n_groups != scenario->n_groups)
        self->argued_group = BAY_NONE;
    if (self->world != NULL &&
        (self->world->scenario->width != scenario->width || self->world->scenario->depth != scenario->depth))
        self->hex = self->goal = self->over = self->fanned = BAY_NO_HEX;
    g_array_set_size(self->daubs, 0);
    g_clear_pointer(&self->planner, bay_order_planner_free);
    BayWorld *world = bay_world_for(scenario);
    forget_recorded(self);
    g_clear_pointer(&self->play, bay_play_free);
    g_clear_pointer(&self->world, bay_world_free);
    g_clear_pointer(&self->picture, g_free);
    self->world = world;
    self->picture = bay_state_copy(world->start);
}

/* Takes it over. */
static void set_play(BaySession *self, BayPlay *play)
{
    g_clear_pointer(&self->play, bay_play_free);
    g_clear_pointer(&self->quiz, bay_quiz_free);
    self->play = play;
    self->playing = false;
    self->seen = 0;
    self->reopened = self->step = BAY_NONE;
    g_array_set_size(self->spare_dice, 0);
}

void bay_session_open_history(BaySession *self, const BayHistory *history)
{
    forget_recorded(self);
    set_play(self, bay_play_open(self->world, history, &self->agreed));
    if (self->agreed != BAY_NONE) {
        self->recorded = bay_history_copy(history);
        self->recorded_events = bay_history_events(history);
    }
}

void bay_session_retell(BaySession *self)
{
    if (self->recorded != NULL)
        return;
    set_play(self, bay_play_refit(self->world, self->world->scenario, bay_play_history(self->play)));
    bay_session_show(self, 0);
    bay_session_update_lesson(self, BAY_CHANGED_ALL);
}

BaySession *bay_session_new(BayFile *contents, GFile *file)
{
    BaySession *self = g_object_new(BAY_TYPE_SESSION, NULL);
    set_world(self, contents->scenario);
    if (contents->history != NULL)
        bay_session_open_history(self, contents->history);
    else
        set_play(self, bay_play_new(self->world, g_random_int()));
    bay_file_clear(contents);
    g_set_object(&self->file, file);
    self->bands = bay_default_bands(self->world->scenario->game);
    self->show_ties = self->world->rules->ties_are_vital;
    if (bay_session_history(self)->annotations->len > 0)
        self->page = BAY_PAGE_LESSON;
    bay_session_show(self, 0);
    bay_session_update_lesson(self, BAY_CHANGED_ALL);
    return self;
}

void bay_session_changed(BaySession *self, BayChange what)
{
    /* A tool lets go when what it works on does, and the editor when play begins. */
    const bool stranded =
        (self->tool == BAY_TOOL_OPENING && self->piece == BAY_NONE) ||
        (self->tool == BAY_TOOL_ORDER && !bay_session_can_order(self)) ||
        (self->tool == BAY_TOOL_PAINT && !bay_session_at_start(self)) ||
        (self->tool == BAY_TOOL_CORNERS && !(bay_session_at_start(self) && bay_session_can_move(self)));
    const bool left = self->playing ? self->page == BAY_PAGE_EDIT || self->page == BAY_PAGE_MEASURE
                                    : self->page == BAY_PAGE_EDIT && !bay_session_at_start(self);
    if (stranded || left) {
        self->tool = BAY_TOOL_SELECT;
        self->n_stops = 0;
        g_array_set_size(self->clicks, 0);
        what |= BAY_CHANGED_TOOL;
    }
    if (left) {
        self->page = BAY_PAGE_PLAY;
        self->piece = BAY_NONE;
    }
    if (self->page != BAY_PAGE_MEASURE)
        self->goal = BAY_NO_HEX;
    if (self->focus != BAY_NONE || (self->page != BAY_PAGE_MEASURE && self->page != BAY_PAGE_EDIT))
        self->hex = BAY_NO_HEX;
    if (!bay_session_at_start(self))
        self->piece = BAY_NONE;
    if (what != BAY_CHANGED_PICTURE) {
        what |= bay_session_update_lesson(self, what);
        bay_session_update_answer(self);
    }
    bay_session_update_orders(self, what);
    bay_session_update_odds(self);
    g_signal_emit(self, signals[CHANGED], 0, (guint)what);
}

void bay_session_tell(BaySession *self, const char *text)
{
    g_signal_emit(self, signals[MESSAGE], 0, text);
}

const BayScenario *bay_session_scenario(const BaySession *self)
{
    return self->world->scenario;
}

bool bay_session_is_modified(const BaySession *self)
{
    return self->edition != self->saved_edition;
}

void bay_session_mark_modified(BaySession *self)
{
    self->edition = ++self->n_editions;
}

bool bay_session_write(const BaySession *self, GFile *file, GError **error)
{
    g_autoptr(BayHistory) history = bay_session_copy_history(self);
    const bool has_any = history->steps->len > 1 || history->annotations->len > 0;
    return bay_file_save(file, self->world, has_any ? history : NULL, error);
}

bool bay_session_save(BaySession *self, GFile *file, GError **error)
{
    if (!bay_session_write(self, file, error))
        return false;
    g_set_object(&self->file, file);
    self->saved_edition = self->edition;
    bay_session_changed(self, BAY_CHANGED_FILE);
    return true;
}

void bay_session_checkpoint(BaySession *self)
{
    bay_undo_push(self->undo, snapshot_of(self));
}

static int count_own_answers(const BayHistory *history)
{
    int count = 0;
    for (int step = 1; step < (int)history->steps->len; step++)
        count += bay_history_step(history, step)->answer.by != BAY_BY_DEFAULT;
    return count;
}

static void tell_what_is_lost(BaySession *self, const BayHistory *old, bool was_recorded)
{
    const BayHistory *history = bay_session_history(self);
    const guint lost = old->annotations->len - history->annotations->len;
    g_autoptr(GString) text = g_string_new(NULL);
    if (was_recorded || count_own_answers(history) < count_own_answers(old))
        g_string_append_printf(text, "%s ", _("Some of what was played no longer fits."));
    if (lost > 0)
        g_string_append_printf(text,
                               ngettext("%u comment, mark or quiz has lost its step. ",
                                        "%u comments, marks or quizzes have lost their steps. ", lost),
                               lost);
    if (text->len > 0)
        bay_session_tell(self, g_string_append(text, _("Undo brings it back."))->str);
}

void bay_session_edit(BaySession *self, BayScenario *edited)
{
    const bool was_recorded = self->recorded != NULL;
    bay_session_checkpoint(self);
    g_autoptr(BayHistory) old = bay_session_copy_history(self);
    g_autoptr(BayScenario) before = bay_scenario_ref(self->world->scenario);
    set_world(self, edited);
    bay_scenario_unref(edited);
    set_play(self, bay_play_refit(self->world, before, old));
    bay_session_mark_modified(self);
    bay_session_show(self, 0);
    bay_session_changed(self, BAY_CHANGED_ALL);
    tell_what_is_lost(self, old, was_recorded);
}

bool bay_session_try_edit(BaySession *self, BayScenario *edited, char *problem)
{
    if (edited != NULL)
        bay_session_edit(self, edited);
    else
        bay_session_tell(self, problem);
    g_free(problem);
    return edited != NULL;
}

char *bay_session_apply(BaySession *self, const BayDraft *draft)
{
    char *problem = NULL;
    BayScenario *edited = bay_draft_finish(draft, &problem);
    if (edited != NULL)
        bay_session_edit(self, edited);
    return problem;
}

static void restore(BaySession *self, Snapshot *snapshot)
{
    self->edition = snapshot->edition;
    set_world(self, snapshot->scenario);
    bay_session_open_history(self, snapshot->history);
    bay_session_show(self, snapshot->cursor);
    snapshot_free(snapshot);
    bay_session_changed(self, BAY_CHANGED_ALL);
}

void bay_session_undo(BaySession *self)
{
    restore(self, bay_undo_undo(self->undo, snapshot_of(self)));
}

void bay_session_redo(BaySession *self)
{
    restore(self, bay_undo_redo(self->undo, snapshot_of(self)));
}

void bay_session_replay_recorded(BaySession *self)
{
    g_autoptr(BayHistory) old = bay_session_copy_history(self);
    bay_session_checkpoint(self);
    forget_recorded(self);
    bay_session_mark_modified(self);
    tell_what_is_lost(self, old, false);
    self->seen = 0;
    bay_session_show(self, MIN(self->cursor, self->agreed));
    self->playing = true;
    bay_session_changed(self, BAY_CHANGED_LINE | BAY_CHANGED_CURSOR);
}

static void bay_session_finalize(GObject *object)
{
    BaySession *self = BAY_SESSION(object);
    g_clear_pointer(&self->outlook, bay_outlook_free);
    forget_recorded(self);
    bay_undo_free(self->undo);
    bay_play_free(self->play);
    bay_world_free(self->world);
    g_clear_object(&self->file);
    g_free(self->picture);
    g_free(self->before_drag);
    g_array_unref(self->spare_dice);
    g_array_unref(self->clicks);
    g_array_unref(self->daubs);
    g_clear_pointer(&self->planner, bay_order_planner_free);
    g_clear_pointer(&self->legal, g_array_unref);
    g_clear_pointer(&self->annotations, g_array_unref);
    g_clear_pointer(&self->quiz, bay_quiz_free);
    g_clear_pointer(&self->answer, bay_argument_free);
    G_OBJECT_CLASS(bay_session_parent_class)->finalize(object);
}

static void bay_session_class_init(BaySessionClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = bay_session_finalize;
    signals[CHANGED] = g_signal_new("changed", BAY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_UINT);
    signals[MESSAGE] = g_signal_new("message", BAY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                    G_TYPE_NONE, 1, G_TYPE_STRING);
    signals[ODDS] =
        g_signal_new("odds", BAY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void bay_session_init(BaySession *self)
{
    self->undo = bay_undo_new(snapshot_free);
    self->spare_dice = g_array_new(FALSE, FALSE, sizeof(uint8_t));
    self->focus = self->hover = self->pointed = BAY_NONE;
    self->piece = self->argument = self->argued_group = BAY_NONE;
    self->clicks = g_array_new(FALSE, FALSE, sizeof(BayVec));
    self->daubs = g_array_new(FALSE, FALSE, sizeof(int));
    self->hex = self->goal = self->over = self->fanned = BAY_NO_HEX;
    self->speed = self->paint_level = 1;
    self->show_sight = self->show_speed = self->show_arcs = self->show_risks = self->show_zones = true;
}
