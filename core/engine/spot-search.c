/* Finding the cheapest spot, best first: the stretch with the lowest floor is halved until it is one spot.
 * Most spots are never looked at, and the result is the same as if all had been. */
#include "core/engine/spot-list.h"
#include "core/geometry/gap.h"

/* Positions are rounded to a millionth, so a smaller saving is none. */
#define ROUNDING 2e-6

typedef struct {
    const BaySpots *spots;
    const BaySpotSearch *wanted;
    BayPlanner *planner;
    BaySpotList *list;
    double least;             /* the cost of the best so far */
    const BayObstacle *under; /* what was last in the way, or NULL */
} Search;

static bool comes_first(const BaySpotRange *one, const BaySpotRange *other)
{
    if (one->floor != other->floor)
        return one->floor < other->floor;
    return one->row != other->row ? one->row < other->row : one->first < other->first;
}

static void push(const Search *search, BaySpotRange range)
{
    if (!(range.floor < search->least - BAY_EPSILON))
        return;
    const BaySpotRange *end = BAY_PUSH(search->list->heap);
    BaySpotRange *heap = search->list->heap.at;
    int place = (int)(end - heap);
    for (; place > 0 && comes_first(&range, &heap[(place - 1) / 2]); place = (place - 1) / 2)
        heap[place] = heap[(place - 1) / 2];
    heap[place] = range;
}

static BaySpotRange pop(BaySpotList *list)
{
    BaySpotRange *heap = list->heap.at;
    const BaySpotRange first = heap[0];
    const int count = --list->heap.count;
    int place = 0;
    for (int child = 1; child < count; child = 2 * place + 1) {
        child += child + 1 < count && comes_first(&heap[child + 1], &heap[child]) ? 1 : 0;
        if (!comes_first(&heap[child], &heap[count]))
            break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = heap[count];
    return first;
}

static double offset_nearest_start(const Search *search, const BaySpotRow *row, double low, double high)
{
    return bay_min(bay_max(bay_dot(bay_sub(search->spots->start.at, row->origin), row->along), low), high);
}

static double offset_of(const Search *search, const BaySpotRow *row, int spot)
{
    if (spot == -2)
        return offset_nearest_start(search, row, row->low, row->high);
    if (spot == -1)
        return bay_min(bay_max(row->aim, row->low), row->high);
    return spot == 0 ? row->low : row->low + (row->high - row->low) * spot / row->last;
}

/* The least that any spot between two offsets was added with. */
static double untidiness(const BaySpotRow *row, double low, double high)
{
    if (row->kind != BAY_ROW_FACE)
        return row->cost;
    /* Up to half a base off centre is as good as square on. */
    const double askew = bay_max(bay_max(low - row->aim, row->aim - high) / row->aim_half - 0.25, 0);
    return row->cost + BAY_COST_OFF_CENTRE * askew * 3;
}

static BayShape base_on(const Search *search, const BaySpotRow *row, double offset)
{
    BayShape base = search->spots->shape;
    base.centre = bay_along(row->origin, row->along, offset);
    base.right = row->right;
    return base;
}

static double floor_price(const Search *search, const BaySpotRow *row, double low, double high)
{
    BayStretch stretch = {bay_along(row->origin, row->along, low), bay_along(row->origin, row->along, high),
                          base_on(search, row, (low + high) / 2), row->right};
    if (low < high) {
        /* Along the row or square to the base, whichever box is smaller. */
        const BayShape *base = &stretch.swept;
        const BayVec slide = bay_shape_to_local(base, bay_scale(row->along, (high - low) / 2));
        const BayShape lengthwise = {base->centre, row->along,
                                     bay_shape_extent(base, row->along) + (high - low) / 2,
                                     bay_shape_extent(base, bay_perp(row->along))};
        const BayShape square = {base->centre, base->right, base->half_width + base->radius + fabs(slide.x),
                                 base->half_depth + base->radius + fabs(slide.y)};
        stretch.swept = lengthwise.half_width * lengthwise.half_depth < square.half_width * square.half_depth
                            ? lengthwise
                            : square;
    }
    return search->wanted->floor(search->wanted->data, &stretch);
}

static uint16_t bits_of(int first, int last)
{
    return (uint16_t)(first < 0 || last >= BAY_SPOT_RINGS ? 0 : (2U << last) - (1U << first));
}

static bool is_refused(const BaySpotRow *row, int first, int last)
{
    return bits_of(first, last) != 0 && (bits_of(first, last) & ~row->refused) == 0;
}

static void push_range(const Search *search, int index, int first, int last)
{
    const BaySpotRow *row = &search->list->rows.at[index];
    while (first >= 0 && first <= last && is_refused(row, last, last))
        last--;
    if (first > last)
        return;
    const bool whole = first < last && first < 0;
    const double low = whole ? row->low : offset_of(search, row, first);
    const double high = first == last ? low : offset_of(search, row, last);
    const BayVec start = search->spots->start.at;
    const double distance =
        bay_distance(start, bay_along(row->origin, row->along, offset_nearest_start(search, row, low, high)));
    if (!bay_within(distance, search->spots->reach))
        return;
    double floor =
        search->wanted->tidiness * untidiness(row, low, high) + search->wanted->per_inch * distance;
    floor += search->wanted->floor != NULL ? floor_price(search, row, low, high) : 0;
    push(search, (BaySpotRange){floor, index, (int16_t)first, (int16_t)last, NAN});
}

static void push_rows(const Search *search, int from)
{
    for (int index = from; index < search->list->rows.count; index++) {
        const BaySpotRow *row = &search->list->rows.at[index];
        if (row->kind == BAY_ROW_EVEN && is_refused(row, 0, row->last))
            continue;
        if (search->wanted->heads_right != NULL &&
            !search->wanted->heads_right(search->wanted->data, bay_along(row->origin, row->along, row->low)))
            continue;
        if (row->kind != BAY_ROW_RING) {
            push_range(search, index, row->kind == BAY_ROW_FACE ? -2 : 0, row->last);
            continue;
        }
        const BayShape centre =
            bay_shape_disc(search->spots->start.at, bay_shape_outer_radius(&search->spots->shape));
        const double floor = search->wanted->tidiness * row->cost +
                             search->wanted->per_inch * bay_gap_distance(&centre, &row->target);
        push(search,
             (BaySpotRange){search->wanted->floor != NULL ? (double)-INFINITY : floor, index, 0, 0, NAN});
    }
}

/* The spots on which a base overlaps a convex thing lie together. */
static bool is_all_under_one_thing(const Search *search, const BaySpotRow *row, const BaySpotRange *range)
{
    if (search->under == NULL)
        return false;
    const BayShape first = base_on(search, row, offset_of(search, row, MAX(range->first, 0)));
    const BayShape last = base_on(search, row, offset_of(search, row, range->last));
    return bay_overlap(&first, &search->under->shape) && bay_overlap(&last, &search->under->shape);
}

static void split(const Search *search, const BaySpotRange *range)
{
    if (is_all_under_one_thing(search, &search->list->rows.at[range->row], range))
        return;
    if (range->first < 0) {
        push_range(search, range->row, -2, -2);
        push_range(search, range->row, -1, -1);
        push_range(search, range->row, 0, range->last);
    } else {
        push_range(search, range->row, range->first, (range->first + range->last) / 2);
        push_range(search, range->row, (range->first + range->last) / 2 + 1, range->last);
    }
}

static bool can_stop(Search *search, const BayShape *base)
{
    if (search->under != NULL && bay_overlap(base, &search->under->shape))
        return false;
    const BayObstacle *under = bay_planner_under(search->planner, base);
    search->under = under != NULL ? under : search->under;
    return under == NULL;
}

static void try_spot(Search *search, BaySpotRange spot, BayMove *best)
{
    const BaySpotSearch *wanted = search->wanted;
    BaySpotRow *row = &search->list->rows.at[spot.row];
    const double offset = offset_of(search, row, spot.first);
    const BayShape base = base_on(search, row, offset);
    const double cost = wanted->tidiness * untidiness(row, offset, offset);
    if (isnan(spot.price)) {
        if (!can_stop(search, &base) || !bay_spots_hold(search->spots, &base))
            return;
        row->facing = isnan(row->facing) ? bay_facing_of(bay_scale(bay_perp(row->right), -1)) : row->facing;
        spot.price = wanted->price != NULL
                         ? wanted->price(wanted->data, &base, (BayPose){base.centre, row->facing})
                         : 0;
        row->refused |= spot.price == INFINITY ? bits_of(spot.first, spot.first) : 0;
        const double floor =
            cost + wanted->per_inch * bay_distance(search->spots->start.at, base.centre) + spot.price;
        if (floor > spot.floor + BAY_EPSILON) {
            spot.floor = floor;
            push(search, spot);
            return;
        }
    }
    BayMove move;
    move.pose = bay_pose_settle((BayPose){base.centre, row->facing}, search->spots->units);
    if (!bay_planner_route(search->planner, move.pose.at, &move.path)) {
        row->refused |= bits_of(spot.first, spot.first);
        return;
    }
    const double total = cost + spot.price + wanted->per_inch * bay_path_length(&move.path);
    if (total >= search->least)
        return;
    if (wanted->accepts != NULL && !wanted->accepts(wanted->data, &move)) {
        const bool all_before =
            wanted->starts_badly != NULL && move.path.count == 2 && spot.first > 0 &&
            wanted->starts_badly(wanted->data, bay_along(row->origin, row->along, row->low));
        row->refused |= bits_of(all_before ? 0 : spot.first, spot.first);
    } else if (bay_planner_stop_blocked(search->planner, move.pose) == NULL) {
        search->least = total;
        best->pose = move.pose;
        bay_path_assign(&best->path, &move.path);
    }
}

static void recall_refusals(BaySpotList *list, const BaySpotSearch *search)
{
    for (list->refusals.count = 0; list->refusals.count < list->rows.count;)
        *BAY_PUSH(list->refusals) = 0;
    bay_memo_recall(search->memo, bay_digest(search->key, (uint64_t)list->rows.count), list->refusals.at);
    for (int i = 0; i < list->rows.count; i++)
        list->rows.at[i].refused = list->refusals.at[i];
}

static void keep_refusals(const BaySpotList *list, const BaySpotSearch *search)
{
    bool more = false;
    for (int i = 0; i < list->refusals.count; i++) {
        more |= list->refusals.at[i] != list->rows.at[i].refused;
        list->refusals.at[i] = list->rows.at[i].refused;
    }
    if (more)
        bay_memo_keep(search->memo, bay_digest(search->key, (uint64_t)list->refusals.count),
                      list->refusals.at, sizeof *list->refusals.at * (size_t)list->refusals.count);
}

bool bay_spots_best(const BaySpots *spots, BayPlanner *planner, const BaySpotSearch *search, BayMove *best)
{
    BaySpotList *list = spots->list;
    Search state = {spots, search, planner, list, INFINITY, NULL};
    list->heap.count = 0;
    if (search->memo != NULL)
        recall_refusals(list, search);
    push_rows(&state, 0);
    while (list->heap.count > 0 && list->heap.at[0].floor < state.least - ROUNDING) {
        const BaySpotRange range = pop(list);
        if (is_refused(&list->rows.at[range.row], range.first, range.last))
            continue;
        if (list->rows.at[range.row].kind == BAY_ROW_RING) {
            const BayShape target = list->rows.at[range.row].target;
            const int first = list->rows.count;
            bay_spots_add_ring(spots, &target);
            push_rows(&state, first);
        } else if (range.first < range.last) {
            split(&state, &range);
        } else {
            try_spot(&state, range, best);
        }
    }
    if (search->memo != NULL)
        keep_refusals(list, search);
    return state.least < INFINITY;
}
