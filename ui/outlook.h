/* Keeps the odds of a changing position up to date, on other threads. Rough figures come first and finer ones
 * after; a new position cancels the work on the last. It has no widget of its own. */
#pragma once

#include "core/engine/odds.h"

#define BAY_OPTIONS_RECKONED 12

/* What the odds are wanted of. */
typedef struct {
    const BayWorld *world;
    BayPosition *position;
    bool passing; /* it is one of many, in a drag */
    int n_options;
    BayAnswer options[BAY_OPTIONS_RECKONED]; /* answers to the open question, each to have odds of its own */
} BayEnquiry;

typedef struct {
    BayScenario *scenario;
    BayPosition *position;
    BayOdds *odds;
    bool final;
    int n_options;
    int choices[BAY_OPTIONS_RECKONED];
    BayOdds *options[BAY_OPTIONS_RECKONED]; /* NULL until they are worked out */
} BayProspect;

typedef struct BayOutlookWork BayOutlookWork;

typedef struct {
    bool wanted;
    BayProspect *shown;  /* the latest, or NULL */
    bool current;        /* it is of the position last asked about */
    BayProspect *pinned; /* or NULL */
    BayOutlookWork *work;
} BayOutlook;

/* `changed` is called whenever any of the members above has. */
BayOutlook *bay_outlook_new(void (*changed)(void *data), void *data);
void bay_outlook_free(BayOutlook *outlook);

/* Takes over the position. Asking the same again changes nothing. */
void bay_outlook_ask(BayOutlook *outlook, BayEnquiry enquiry);
/* There are no odds for the moment: the last stay, as stale. */
void bay_outlook_suspend(BayOutlook *outlook);
void bay_outlook_ask_nothing(BayOutlook *outlook);
/* While it is held, no work is begun. */
void bay_outlook_hold(BayOutlook *outlook, bool held);
/* Whether nothing more is coming. */
bool bay_outlook_is_idle(const BayOutlook *outlook);

/* Keeps the current odds to compare others with. They go on being refined while their position stands. The
 * scenario is the one to go back to: odds found in a drag have the one from before it. */
void bay_outlook_pin(BayOutlook *outlook, BayScenario *scenario);
void bay_outlook_unpin(BayOutlook *outlook);
bool bay_prospect_same(const BayProspect *a, const BayProspect *b);
/* The current odds after one choice, or NULL. */
const BayOdds *bay_outlook_option(const BayOutlook *outlook, int choice);
