/* Concealment and bulletproof cover. Unlike blocked sight, these have a direction. */
#include "core/geometry/fan.h"
#include "core/rules/fow2/fow2.h"

#include <glib/gi18n.h>

/* A wall that bends by more than this is another wall, as far as standing against it goes. */
#define SAME_WALL_DEGREES 45

typedef struct {
    const FowTable *table;
    BayShape firer, target;
    int firer_level, target_level;
    bool small_target; /* infantry or a gun */
    BaySightReport *report;
} View;

static void conceal_outright(const View *view, int piece)
{
    view->report->kind = BAY_SIGHT_CONCEALED;
    bay_owners_add(&view->report->because, piece);
}

/* The crest that counts is the one that the firer looks over. */
static bool is_back_from_crest(const View *view, const BayTerrain *hill)
{
    const BayGap line = bay_gap(&view->target, &view->firer);
    double back = INFINITY;
    for (int edge = 0; edge < hill->outline.count; edge++) {
        const BayVec a = hill->outline.points[edge];
        const BayVec b = bay_outline_next(hill->outline, edge);
        const BayShape crest = bay_shape_strip(a, b, 0);
        if (bay_within(bay_segments_gap(line.from, view->firer.centre, a, b), 0))
            back = bay_min(back, bay_gap_distance(&view->target, &crest));
    }
    return back < INFINITY && !bay_within(back, fow_option(view->table, FOW_OPTION_CREST));
}

static BayVec edge_direction(BayOutline outline, int edge)
{
    return bay_unit(bay_sub(bay_outline_next(outline, edge), outline.points[edge]));
}

static bool firer_is_against_edge(const View *view, const BayTerrain *wall, int edge)
{
    const BayShape strip = bay_terrain_edge(wall, edge);
    return bay_gap_within(&view->firer, &strip, fow_inches(view->table, FOW_AGAINST));
}

/* One line may be drawn round a whole field. Standing against one side does not clear the far side. */
static bool firer_is_against_stretch(const View *view, const BayTerrain *wall, int edge)
{
    const BayVec direction = edge_direction(wall->outline, edge);
    for (int step = -1; step <= 1; step += 2) {
        for (int i = edge; i >= 0 && i < bay_outline_edges(wall->outline); i += step) {
            if (bay_dot(direction, edge_direction(wall->outline, i)) < cos(bay_radians(SAME_WALL_DEGREES)))
                break;
            if (firer_is_against_edge(view, wall, i))
                return true;
        }
    }
    return false;
}

static void add_wall(const View *view, int piece)
{
    const BayTerrain *wall = &view->table->scenario->terrain[piece];
    const bool against = fow_is_against(view->table, piece, &view->firer);
    for (int edge = 0; edge < bay_outline_edges(wall->outline); edge++) {
        if (!against || !firer_is_against_stretch(view, wall, edge))
            bay_blockers_add_segment(view->table->work->optics.blockers, wall->outline.points[edge],
                                     bay_outline_next(wall->outline, edge),
                                     (BayBlockerTag){piece, BAY_ALWAYS});
    }
}

/* Either conceals the target for being in the piece, or adds the piece to what may hide a share of it. */
static void consider(const View *view, int piece)
{
    const FowTable *table = view->table;
    const BayTerrain *terrain = &table->scenario->terrain[piece];
    const int cover = fow_terrain_value(table, piece, FOW_COVER);
    const int sight = fow_terrain_value(table, piece, FOW_SIGHT);
    const bool conceals = cover != FOW_COVER_NONE && (cover != FOW_COVER_LOW || view->small_target);
    if (fow_terrain_type(table, piece)->raised) {
        if (conceals && view->firer_level < view->target_level &&
            bay_scenario_ground_at(table->scenario, view->target.centre) == piece &&
            is_back_from_crest(view, terrain))
            conceal_outright(view, piece);
        return;
    }

    const bool is_wall = fow_is_linear_obstacle(table, piece);
    const bool holds_firer = !is_wall && fow_is_in(table, piece, &view->firer);
    const bool holds_target = !is_wall && fow_is_in(table, piece, &view->target);
    /* The firer looks out from the near edge of what it stands in. Smoke has no such edge. */
    const bool looks_out = holds_firer && sight != FOW_SIGHT_HAZE;
    if (looks_out && (holds_target || bay_outline_contains(terrain->outline, view->firer.centre)))
        bay_blockers_remove(table->work->optics.blockers, piece);
    if (!conceals || (holds_firer && fow_terrain_type(table, piece)->has_openings))
        return;

    const bool centre_in = bay_outline_contains(terrain->outline, view->target.centre);
    if (holds_target && (sight != FOW_SIGHT_OPEN || (looks_out && centre_in)))
        conceal_outright(view, piece);
    if (looks_out || (MAX(view->firer_level, view->target_level) > terrain->level && !holds_target &&
                      !fow_is_against(table, piece, &view->target)))
        return;
    if (is_wall)
        add_wall(view, piece);
    else if (sight == FOW_SIGHT_OPEN || sight == FOW_SIGHT_HAZE)
        bay_blockers_add_outline(table->work->optics.blockers, terrain->outline, terrain->width,
                                 (BayBlockerTag){piece, BAY_ALWAYS});
}

/* Wrecks are owners too, numbered on from the terrain. */
static void add_wrecks(const View *view, BayBounds bounds)
{
    const FowTable *table = view->table;
    BAY_SET_FOREACH (team, &table->work->vehicles) {
        if (!fow_leaves_wreck(table, team))
            continue;
        const int cover = fow_wreck_value(table, FOW_COVER);
        const BayShape wreck = fow_shape(table, team);
        const bool seen_over = view->firer_level != view->target_level &&
                               !bay_gap_within(&wreck, &view->target, fow_inches(table, FOW_AGAINST));
        if (cover != FOW_COVER_NONE && (cover != FOW_COVER_LOW || view->small_target) && !seen_over &&
            bay_bounds_meet(bay_shape_bounds(&wreck), bounds) && !bay_overlap(&wreck, &view->firer) &&
            !bay_overlap(&wreck, &view->target))
            bay_blockers_add_shape(table->work->optics.blockers, &wreck,
                                   (BayBlockerTag){table->scenario->n_terrain + team, BAY_ALWAYS});
    }
}

static void conceal_behind_wreck(const View *view, int team)
{
    const BayShape wreck = fow_shape(view->table, team);
    view->report->kind = BAY_SIGHT_CONCEALED;
    view->report->own_cover = N_("a wreck");
    view->report->protected |= fow_wreck_value(view->table, FOW_COVER) == FOW_COVER_BULLETPROOF &&
                               bay_gap_within(&wreck, &view->target, fow_inches(view->table, FOW_AGAINST));
}

static BayOwners find_best_eye(const View *view, double gap)
{
    /* An eye exactly on a wall would be on neither side of it. */
    const BayShape inner = bay_shape_resized(&view->firer, -BAY_TOLERANCE / 2);
    BayVec eyes[6] = {view->report->line[0], [5] = view->firer.centre};
    for (int i = 0; i < 4; i++)
        eyes[1 + i] = bay_shape_has_corners(&inner) ? bay_shape_corner(&inner, i)
                                                    : bay_shape_support(&inner, bay_shape_normal(&inner, i));
    BayOwners best = {0};
    view->report->share = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(eyes); i++) {
        BayOwners owners = {0};
        const double share = bay_hidden_share(view->table->work->optics.blockers, gap, eyes[i], &view->target,
                                              view->table->work->wedges, &owners);
        if (share < view->report->share - 1e-6) {
            view->report->share = share;
            view->report->eye = eyes[i];
            best = owners;
        }
    }
    return best;
}

void fow_conceal(const FowTable *table, int firer, int target, BaySightReport *report)
{
    BayShape bases[2] = {fow_shape(table, firer), fow_shape(table, target)};
    View view = {table, bases[0], bases[1], .report = report,
                 .small_target =
                     fow_kind(table, target) == FOW_INFANTRY || fow_kind(table, target) == FOW_GUN};
    int levels[2];
    bay_gather_blockers(table->world, &table->work->optics, bases, levels);
    view.firer_level = levels[0];
    view.target_level = levels[1];

    const BayBounds bounds = bay_bounds_join(bay_shape_bounds(&bases[0]), bay_shape_bounds(&bases[1]));
    BAY_TERRAIN_FOREACH (near, table->world, bay_bounds_grow(bounds, BAY_TOLERANCE)) {
        const int piece = near.item;
        if (bay_bounds_meet(bay_bounds_grow(table->scenario->terrain[piece].bounds, BAY_TOLERANCE), bounds))
            consider(&view, piece);
    }
    add_wrecks(&view, bounds);
    const BayOwners hiding = find_best_eye(&view, bay_gap_distance(&view.firer, &view.target));
    for (int i = 0; i < hiding.count && report->share >= 0.5 - 1e-6; i++) {
        if (hiding.owner[i] < table->scenario->n_terrain)
            conceal_outright(&view, hiding.owner[i]);
        else
            conceal_behind_wreck(&view, hiding.owner[i] - table->scenario->n_terrain);
    }

    for (int i = 0; i < report->because.count; i++) {
        const int piece = report->because.owner[i];
        /* A building protects those inside it; a wall or a wreck, those against it. */
        const bool shelters =
            fow_is_in(table, piece, &view.target) ||
            (!fow_terrain_type(table, piece)->has_openings && fow_is_against(table, piece, &view.target));
        report->protected |= shelters && fow_terrain_value(table, piece, FOW_COVER) == FOW_COVER_BULLETPROOF;
    }
    if (fow_status(table, target, FOW_DUG_IN) && view.small_target) {
        report->kind = BAY_SIGHT_CONCEALED;
        report->own_cover = N_("its foxholes");
        report->protected = true;
    }
}
