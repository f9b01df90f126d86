#include "ui/outlook.h"

#include "ui/errand.h"

#define SEED 1
#define MEGABYTES 16
/* At the least. */
#define TRIALS_A_ROUND 64
#define TRIALS_FINAL 40000
/* Each later figure rests on this many times the trials of the last. */
#define GROWTH 4
/* On a slow table, rough odds are shown after this long. */
#define PATIENCE_MICROSECONDS 150000
/* In a drag, the work is let run to rough odds this often instead of being cancelled. */
#define GLIMPSE_MICROSECONDS 200000
#define TRIALS_GLIMPSED 600

typedef enum {
    FIRST,
    OPTIONS,
    CLOSER, /* before a search that may take a second and fail */
    EXACT,
    FINER,
    LAST_OPTIONS,
    FINISHED,
} Phase;

/* The work on one position. While there is an errand, the main thread touches only what is atomic or const.
 */
typedef struct {
    BayEnquiry enquiry; /* for its options */
    BayCrew *crew;
    BayReckoner *reckoner;
    BayPolicy *policy;
    atomic_bool stop, hurry;
    Phase phase;
    uint64_t trials;
    BayProspect found;
} Job;

struct BayOutlookWork {
    void (*changed)(void *data);
    void *data;
    const BayRuleset *rules;
    BayCrew *crew;
    Job *job, *next; /* either may be NULL; the job is out of date once there is a next */
    bool job_is_wanted, held;
    BayErrand *errand;
    gint64 last_shown;
};

static void clear_prospect(BayProspect *prospect)
{
    g_clear_pointer(&prospect->odds, bay_odds_free);
    for (int i = 0; i < prospect->n_options; i++)
        g_clear_pointer(&prospect->options[i], bay_odds_free);
    bay_position_free(prospect->position);
    bay_scenario_unref(prospect->scenario);
}

static void free_prospect(BayProspect *prospect)
{
    clear_prospect(prospect);
    g_free(prospect);
}

static BayProspect *copy_prospect(const BayProspect *prospect)
{
    BayProspect *copy = g_memdup2(prospect, sizeof *prospect);
    copy->scenario = bay_scenario_ref(prospect->scenario);
    copy->position = bay_position_copy(prospect->position);
    copy->odds = bay_odds_copy(prospect->odds);
    for (int i = 0; i < prospect->n_options; i++)
        copy->options[i] = prospect->options[i] != NULL ? bay_odds_copy(prospect->options[i]) : NULL;
    return copy;
}

bool bay_prospect_same(const BayProspect *a, const BayProspect *b)
{
    return a->scenario->kin == b->scenario->kin && bay_position_same(a->position, b->position);
}

static void free_job(Job *job)
{
    g_clear_pointer(&job->reckoner, bay_reckoner_free);
    bay_policy_free(job->policy);
    clear_prospect(&job->found);
    g_free(job);
}

static BayReckoner *reckoner_for(Job *job, const BayPosition *from)
{
    return bay_reckoner_new(job->crew, (BayReckoning){from, job->policy, MEGABYTES, &job->stop});
}

/* Takes over the odds, unless they are NULL. */
static bool keep(BayOdds **place, BayOdds *odds)
{
    if (odds == NULL)
        return false;
    g_clear_pointer(place, bay_odds_free);
    *place = odds;
    return true;
}

/* Goes on towards a number of trials, for as long as the user should be kept waiting. True once it is there.
 */
static bool sample(Job *job, uint64_t trials)
{
    const gint64 patience = (gint64)PATIENCE_MICROSECONDS * (job->phase == FIRST ? 1 : 10);
    const gint64 start = g_get_monotonic_time();
    const uint64_t before = job->trials;
    for (gint64 spent = 0; job->trials < trials && spent < patience; spent = g_get_monotonic_time() - start) {
        if (atomic_load(&job->hurry) && job->trials >= TRIALS_GLIMPSED)
            break;
        /* Starting the threads takes time, so each round is as long as the pace so far says that it may be.
         */
        const uint64_t fit = (job->trials - before) * (uint64_t)(patience - spent) / (uint64_t)MAX(spent, 1);
        const uint64_t stop = job->trials < TRIALS_GLIMPSED ? TRIALS_GLIMPSED : trials;
        job->trials = MIN(job->trials + MAX(fit, TRIALS_A_ROUND), MIN(stop, trials));
        if (!keep(&job->found.odds, bay_reckon_by_trials(job->reckoner, job->trials)))
            return false;
    }
    return job->trials == trials;
}

static void reckon_options(Job *job, bool exactly, uint64_t trials)
{
    for (int i = 0; i < job->enquiry.n_options; i++) {
        g_autoptr(BayPosition) after = bay_position_copy(job->found.position);
        g_array_append_val(after->answers, job->enquiry.options[i]);
        g_autoptr(BayReckoner) reckoner = reckoner_for(job, after);
        if (!exactly || !keep(&job->found.options[i], bay_reckon_exactly(reckoner)))
            keep(&job->found.options[i], bay_reckon_by_trials(reckoner, trials));
    }
}

/* One errand's worth. */
static void take_a_step(void *data)
{
    Job *job = ((BayOutlook *)data)->work->job;
    if (job->reckoner == NULL)
        job->reckoner = reckoner_for(job, job->found.position);
    if (job->phase == FIRST) {
        job->phase = sample(job, BAY_TRIALS_FIRST) ? OPTIONS : FIRST;
    } else if (job->phase == OPTIONS) {
        reckon_options(job, false, BAY_TRIALS_FIRST);
        job->phase = CLOSER;
    } else if (job->phase == CLOSER) {
        sample(job, GROWTH * job->trials);
        job->phase = EXACT;
    } else if (job->phase == EXACT) {
        /* What a search that failed has stored would leave sampling no room. */
        g_autoptr(BayReckoner) searcher = reckoner_for(job, job->found.position);
        job->phase = keep(&job->found.odds, bay_reckon_exactly(searcher)) ? LAST_OPTIONS : FINER;
    } else if (job->phase == FINER) {
        sample(job, MIN(GROWTH * job->trials, TRIALS_FINAL));
        job->phase = job->trials == TRIALS_FINAL ? LAST_OPTIONS : FINER;
    } else {
        g_clear_pointer(&job->reckoner, bay_reckoner_free);
        reckon_options(job, true, TRIALS_FINAL);
        job->phase = FINISHED;
    }
    job->found.final = job->phase == FINISHED;
}

static void step_taken(void *data);

static void carry_on(BayOutlook *outlook)
{
    BayOutlookWork *work = outlook->work;
    if (work->errand != NULL || work->held)
        return;
    if (!work->job_is_wanted) {
        g_clear_pointer(&work->job, free_job);
        work->job = g_steal_pointer(&work->next);
        work->job_is_wanted = work->job != NULL;
    }
    Job *job = work->job;
    if (job == NULL || job->phase == FINISHED)
        return;
    if (work->crew == NULL || work->crew->worlds[0]->scenario->kin != job->found.scenario->kin) {
        g_clear_pointer(&work->crew, bay_crew_free);
        work->crew = bay_crew_new(work->rules, job->found.scenario, 0);
    }
    job->crew = work->crew;
    work->errand = bay_errand_start(take_a_step, step_taken, outlook, true);
}

static void replace(BayProspect **place, const BayProspect *with)
{
    g_clear_pointer(place, free_prospect);
    *place = copy_prospect(with);
}

static void pin(BayOutlook *outlook, BayScenario *scenario)
{
    BayScenario *kept = bay_scenario_ref(scenario);
    replace(&outlook->pinned, outlook->shown);
    bay_scenario_unref(outlook->pinned->scenario);
    outlook->pinned->scenario = kept;
}

static void step_taken(void *data)
{
    BayOutlook *outlook = data;
    BayOutlookWork *work = outlook->work;
    const Job *job = work->job;
    work->errand = NULL;
    const bool found = outlook->wanted && job->found.odds != NULL && !atomic_load(&job->stop);
    if (found) {
        replace(&outlook->shown, &job->found);
        outlook->current = work->job_is_wanted;
        work->last_shown = g_get_monotonic_time();
        if (outlook->pinned != NULL && !outlook->pinned->final &&
            bay_prospect_same(outlook->pinned, outlook->shown))
            pin(outlook, outlook->pinned->scenario);
    }
    carry_on(outlook);
    if (found)
        work->changed(work->data);
}

static void lose_interest(BayOutlook *outlook, bool glimpse)
{
    BayOutlookWork *work = outlook->work;
    if (work->job != NULL)
        atomic_store(glimpse ? &work->job->hurry : &work->job->stop, true);
    work->job_is_wanted = outlook->current = false;
    g_clear_pointer(&work->next, free_job);
}

void bay_outlook_ask(BayOutlook *outlook, BayEnquiry enquiry)
{
    BayOutlookWork *work = outlook->work;
    const Job *last = work->job_is_wanted ? work->job : work->next;
    if (last != NULL && last->found.scenario->kin == enquiry.world->scenario->kin &&
        last->enquiry.n_options == enquiry.n_options &&
        bay_position_same(last->found.position, enquiry.position)) {
        bay_position_free(enquiry.position);
        return;
    }
    const bool starved =
        !outlook->current && g_get_monotonic_time() - work->last_shown > GLIMPSE_MICROSECONDS;
    lose_interest(outlook, enquiry.passing && starved);
    work->rules = enquiry.world->rules;
    work->next = g_new0(Job, 1);
    work->next->enquiry = enquiry;
    work->next->policy = bay_policy_new(SEED);
    work->next->found = (BayProspect){bay_scenario_ref(enquiry.world->scenario), enquiry.position,
                                      .n_options = enquiry.n_options};
    for (int i = 0; i < enquiry.n_options; i++)
        work->next->found.choices[i] = enquiry.options[i].choice;
    outlook->wanted = true;
    carry_on(outlook);
    work->changed(work->data);
}

void bay_outlook_suspend(BayOutlook *outlook)
{
    lose_interest(outlook, false);
    carry_on(outlook);
    outlook->work->changed(outlook->work->data);
}

void bay_outlook_ask_nothing(BayOutlook *outlook)
{
    if (!outlook->wanted)
        return;
    lose_interest(outlook, false);
    outlook->wanted = false;
    g_clear_pointer(&outlook->shown, free_prospect);
    carry_on(outlook);
    outlook->work->changed(outlook->work->data);
}

void bay_outlook_hold(BayOutlook *outlook, bool held)
{
    outlook->work->held = held;
    carry_on(outlook);
}

bool bay_outlook_is_idle(const BayOutlook *outlook)
{
    return outlook->work->errand == NULL && outlook->work->next == NULL;
}

void bay_outlook_pin(BayOutlook *outlook, BayScenario *scenario)
{
    g_return_if_fail(outlook->current);
    pin(outlook, scenario);
    outlook->work->changed(outlook->work->data);
}

void bay_outlook_unpin(BayOutlook *outlook)
{
    g_clear_pointer(&outlook->pinned, free_prospect);
    outlook->work->changed(outlook->work->data);
}

const BayOdds *bay_outlook_option(const BayOutlook *outlook, int choice)
{
    for (int i = 0; outlook->current && i < outlook->shown->n_options; i++) {
        if (outlook->shown->choices[i] == choice)
            return outlook->shown->options[i];
    }
    return NULL;
}

BayOutlook *bay_outlook_new(void (*changed)(void *data), void *data)
{
    BayOutlook *outlook = g_new0(BayOutlook, 1);
    outlook->work = g_new0(BayOutlookWork, 1);
    outlook->work->changed = changed;
    outlook->work->data = data;
    return outlook;
}

void bay_outlook_free(BayOutlook *outlook)
{
    BayOutlookWork *work = outlook->work;
    lose_interest(outlook, false);
    g_clear_pointer(&work->errand, bay_errand_abandon);
    g_clear_pointer(&work->job, free_job);
    g_clear_pointer(&work->crew, bay_crew_free);
    g_clear_pointer(&outlook->shown, free_prospect);
    g_clear_pointer(&outlook->pinned, free_prospect);
    g_free(work);
    g_free(outlook);
}
