/* Changing a scenario by the attributes of its file. What a form in the window accepts, and how it refuses
 * the rest, is then exactly what the reader does, and whatever is accepted can be saved. */
#pragma once

#include "core/io/file.h"

typedef struct BayDraft BayDraft;

/* An element of the file. Its `name` is "scenario", "table", "hexmap", "terrain" (for a piece), "default"
 * (whose id is a type of terrain), "profile", "side", "group", "team" or "order". A draft that changes the
 * hex map changes nothing else. */
typedef struct {
    const char *name;
    const char *id; /* where it has one */
    int index;      /* of an order, or of a team's or profile's weapon; else BAY_NONE */
} BayPlace;

BayDraft *bay_draft_new(const BayWorld *world);
void bay_draft_free(BayDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(BayDraft, bay_draft_free)

bool bay_draft_has(const BayDraft *draft, BayPlace place);
/* NULL if it is not given. A scenario's "notes" count as an attribute. A profile may be a bundled one, and a
 * team without weapons of its own shows its profile's; changing either makes a copy first. */
char *bay_draft_get(const BayDraft *draft, BayPlace place, const char *attribute);
/* What a team takes from its profile, or NULL. */
char *bay_draft_inherited(const BayDraft *draft, BayPlace place, const char *attribute);

/* An empty value removes the attribute. */
void bay_draft_set(BayDraft *draft, BayPlace place, const char *attribute, const char *typed);
void bay_draft_add_weapon(BayDraft *draft, BayPlace place);
void bay_draft_remove_weapon(BayDraft *draft, BayPlace place);
/* Returns the id of the copy. */
char *bay_draft_copy_profile(BayDraft *draft, const char *id, const char *name);

/* The changed scenario; or NULL, with the first thing that is wrong in `problem`. */
BayScenario *bay_draft_finish(const BayDraft *draft, char **problem);

/* Without its outer spaces, and the characters that pasted text may hold but XML cannot. */
char *bay_fit_for_xml(const char *typed);
