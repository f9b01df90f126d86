#include "core/table/chain.h"

static void try_link(const BayLinks *links, int team, const BayShape *base, int link, BayTie *tie)
{
    const double limit = links->limit(links->data, team, link);
    const double to_beat = tie->to != BAY_NONE ? tie->gap - tie->limit : (double)INFINITY;
    if (bay_is_well_beyond(links->world, links->state, base->centre, bay_shape_outer_radius(base), link,
                           to_beat + limit))
        return;
    const BayShape other = bay_world_shape(links->world, links->state, link);
    const double gap = bay_gap_distance(base, &other);
    if (gap - limit < to_beat)
        *tie = (BayTie){bay_within(gap, limit) ? BAY_TIE_HELD : BAY_TIE_BROKEN, link, gap, limit};
}

BayTie bay_chain_tie(const BayLinks *links, int team, const BayShape *base, const BaySet *chain)
{
    BayTie tie = {BAY_TIE_NONE, BAY_NONE};
    BAY_SET_FOREACH (link, chain)
        try_link(links, team, base, link, &tie);
    return tie;
}

double bay_tie_shortfall(const BayTie *tie)
{
    return tie->kind == BAY_TIE_BROKEN ? tie->gap - tie->limit : 0;
}

double bay_chain_shortfall(const BayLinks *links, int team, const BayShape *base, const BaySet *chain)
{
    BayTie tie = {BAY_TIE_NONE, BAY_NONE};
    BAY_SET_FOREACH (link, chain) {
        if (bay_distance(base->centre, links->state->teams[link].pose.at) <=
            links->limit(links->data, team, link))
            return 0;
    }
    for (int link = bay_set_next(chain, 0); link >= 0 && tie.kind != BAY_TIE_HELD;
         link = bay_set_next(chain, link + 1))
        try_link(links, team, base, link, &tie);
    return bay_tie_shortfall(&tie);
}

BaySet bay_chain_grow(const BayLinks *links, const BaySet *heads, BaySet loose, BayTie *ties)
{
    BaySet chain = *heads;
    bay_set_remove_all(&loose, heads);
    BAY_SET_FOREACH (team, &loose) {
        const BayShape base = bay_world_shape(links->world, links->state, team);
        ties[team] = bay_chain_tie(links, team, &base, heads);
        ties[team].kind = ties[team].kind == BAY_TIE_HELD ? BAY_TIE_HELD : BAY_TIE_BROKEN;
    }
    for (;;) {
        int next = BAY_NONE;
        BAY_SET_FOREACH (team, &loose) {
            if (ties[team].kind == BAY_TIE_HELD && (next == BAY_NONE || ties[team].gap < ties[next].gap))
                next = team;
        }
        if (next == BAY_NONE)
            return chain;
        bay_set_remove(&loose, next);
        bay_set_add(&chain, next);
        BAY_SET_FOREACH (team, &loose) {
            const BayShape base = bay_world_shape(links->world, links->state, team);
            try_link(links, team, &base, next, &ties[team]);
        }
    }
}
