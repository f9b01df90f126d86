/* A pointed grid is a flat one with x and y exchanged. On a flat one, a hex lies in a lane (its column), so
 * many half hexes down. With three units to a lane, every corner has whole coordinates too. */
#include "core/geometry/hex.h"

#include <stdlib.h>

#define UNIT_ACROSS (BAY_HEX_WIDTH / (2 * 1.7320508075688772))
#define UNIT_DOWN (BAY_HEX_WIDTH / 2)
/* Far enough past an outline to be clear of a hexside that it follows. */
#define INSIDE (BAY_HEX_WIDTH / 100)

typedef struct {
    int across, down;
} Place;

/* In lanes and half hexes. */
static const Place steps[6] = {{0, -2}, {1, -1}, {1, 1}, {0, 2}, {-1, 1}, {-1, -1}};
/* In units and half hexes. */
static const Place rim[6] = {{-1, -1}, {1, -1}, {2, 0}, {1, 1}, {-1, 1}, {-2, 0}};

static int shift_of(const BayHexGrid *grid, int lane)
{
    return (lane & 1) ^ (int)grid->odd_shifted;
}

static Place place_of(const BayHexGrid *grid, int hex)
{
    const int lane = grid->pointed ? bay_hex_row(hex) : bay_hex_column(hex);
    return (Place){lane, 2 * (grid->pointed ? bay_hex_column(hex) : bay_hex_row(hex)) + shift_of(grid, lane)};
}

static int hex_of(const BayHexGrid *grid, Place place)
{
    const int along = (place.down - shift_of(grid, place.across)) / 2;
    const int column = grid->pointed ? along : place.across;
    const int row = grid->pointed ? place.across : along;
    return column >= 0 && row >= bay_hex_top_row(grid, column) && column < grid->columns && row < grid->rows
               ? bay_hex(column, row)
               : BAY_NO_HEX;
}

static Place step(Place place, int side)
{
    return (Place){place.across + steps[side % 6].across, place.down + steps[side % 6].down};
}

int bay_hex_range(const BayHexGrid *grid, int a, int b)
{
    const Place one = place_of(grid, a);
    const Place other = place_of(grid, b);
    const int lanes = abs(one.across - other.across);
    return lanes + MAX(abs(one.down - other.down) - lanes, 0) / 2;
}

bool bay_hex_adjoins(const BayHexGrid *grid, int a, int b)
{
    const int range = bay_hex_range(grid, a, b);
    return range == 1 || (range == 0 && abs(bay_hex_floor(a) - bay_hex_floor(b)) == 1);
}

int bay_hex_neighbour(const BayHexGrid *grid, int hex, int side)
{
    return hex_of(grid, step(place_of(grid, hex), side));
}

int bay_hex_side_to(const BayHexGrid *grid, int a, int b)
{
    for (int side = 0; a != BAY_NO_HEX && b != BAY_NO_HEX && side < 6; side++) {
        if (bay_hex_neighbour(grid, a, side) == bay_hex_ground(b))
            return side;
    }
    return -1;
}

static BayVec turned(const BayHexGrid *grid, BayVec point)
{
    return grid->pointed ? bay_vec(point.y, point.x) : point;
}

/* In units, from the edge to the middle of the first lane. */
static int margin_of(const BayHexGrid *grid)
{
    return grid->halved ? 0 : 2;
}

static BayVec point_of(const BayHexGrid *grid, Place place, Place offset)
{
    return turned(grid, bay_vec((3 * place.across + offset.across + margin_of(grid)) * UNIT_ACROSS,
                                (place.down + offset.down + 1) * UNIT_DOWN));
}

BayVec bay_hex_grid_size(const BayHexGrid *grid)
{
    const int lanes = grid->pointed ? grid->rows : grid->columns;
    const int along = grid->pointed ? grid->columns : grid->rows;
    if (grid->halved)
        return point_of(grid, (Place){lanes - 1, 2 * along - 1}, (Place){0, 0});
    return point_of(grid, (Place){lanes - 1, 2 * along - (lanes > 1 || grid->odd_shifted ? 1 : 2)},
                    (Place){2, 1});
}

BayVec bay_hex_centre(const BayHexGrid *grid, int hex)
{
    return point_of(grid, place_of(grid, hex), (Place){0, 0});
}

void bay_hex_corners(const BayHexGrid *grid, int hex, BayVec corners[6])
{
    for (int i = 0; i < 6; i++)
        corners[i] = point_of(grid, place_of(grid, hex), rim[i]);
}

BayVec bay_hex_normal(const BayHexGrid *grid, int side)
{
    return turned(grid,
                  bay_vec(steps[side].across * 3 * UNIT_ACROSS / BAY_HEX_WIDTH, steps[side].down / 2.0));
}

/* It lies in one of the two lanes whose middles the point is between. */
static Place nearest_place(const BayHexGrid *grid, BayVec point, bool on_grid)
{
    const BayVec flat = turned(grid, point);
    const double lanes = grid->pointed ? grid->rows : grid->columns;
    const double places = grid->pointed ? grid->columns : grid->rows;
    const double beyond = on_grid ? 0 : 2;
    const double left = floor((flat.x / UNIT_ACROSS - margin_of(grid)) / 3);
    Place best = {0, 0};
    double least = INFINITY;
    for (int i = 0; i < 2; i++) {
        const int lane = (int)bay_min(bay_max(left + i, -beyond), lanes - 1 + beyond);
        const double along = floor((flat.y / UNIT_DOWN - shift_of(grid, lane)) / 2);
        const Place place = {lane, 2 * (int)bay_min(bay_max(along, bay_hex_top_row(grid, lane) - beyond),
                                                    places - 1 + beyond) +
                                       shift_of(grid, lane)};
        const BayVec offset = bay_sub(point_of(grid, place, (Place){0, 0}), point);
        if (i == 0 || bay_dot(offset, offset) < least) {
            least = bay_dot(offset, offset);
            best = place;
        }
    }
    return best;
}

int bay_hex_at(const BayHexGrid *grid, BayVec point)
{
    return hex_of(grid, nearest_place(grid, point, false));
}

int bay_hex_nearest(const BayHexGrid *grid, BayVec point)
{
    return hex_of(grid, nearest_place(grid, point, true));
}

BayHexWalk bay_hex_walk(const BayHexGrid *grid, BayBounds ground)
{
    const int first = bay_hex_nearest(grid, ground.min);
    const int last = bay_hex_nearest(grid, ground.max);
    const int first_row = MAX(bay_hex_row(first) - 1, grid->halved ? -1 : 0);
    return (BayHexWalk){BAY_NO_HEX,
                        grid,
                        MAX(bay_hex_column(first) - 1, 0),
                        first_row - 1,
                        first_row,
                        MIN(bay_hex_row(last) + 1, grid->rows - 1),
                        MIN(bay_hex_column(last) + 1, grid->columns - 1)};
}

bool bay_hex_walk_on(BayHexWalk *walk)
{
    do {
        if (++walk->row > walk->last_row) {
            walk->row = walk->first_row;
            walk->column++;
        }
    } while (walk->row < bay_hex_top_row(walk->grid, walk->column) && walk->column <= walk->last_column);
    walk->hex = bay_hex(walk->column, walk->row);
    return walk->column <= walk->last_column;
}

BayBounds bay_hex_surroundings(const BayHexGrid *grid, int hex, int range)
{
    return bay_bounds_around(bay_hex_centre(grid, hex), range * BAY_HEX_WIDTH);
}

BayHexLine bay_hex_line(const BayHexGrid *grid, int start, int end)
{
    return (BayHexLine){.to = bay_hex_ground(start),
                        .grid = grid,
                        .start = bay_hex_ground(start),
                        .end = bay_hex_ground(end)};
}

/* Negative on the left of the line, and 0 on it: of the point `times` as far out as a corner of a hex. */
static int side_of_line(Place start, Place end, Place hex, int corner, int times)
{
    const int across = 3 * (hex.across - start.across) + times * rim[corner % 6].across;
    const int down = hex.down - start.down + times * rim[corner % 6].down;
    return 3 * (end.across - start.across) * down - (end.down - start.down) * across;
}

bool bay_hex_line_on(BayHexLine *line)
{
    if (line->to == line->end)
        return false;
    const BayHexGrid *grid = line->grid;
    const Place start = place_of(grid, line->start);
    const Place end = place_of(grid, line->end);
    const Place here = place_of(grid, line->to);
    int side = 0;
    while (side_of_line(start, end, here, side, 1) >= 0 || side_of_line(start, end, here, side + 1, 1) < 0)
        side++;
    const int left = hex_of(grid, step(here, side));
    const int right = hex_of(grid, step(here, side + 1));
    /* The far end of the hexside that leads away from the corner. */
    const int beyond = side_of_line(start, end, here, side + 1, 2);
    line->from = line->to;
    line->beside[0] = line->beside[1] = BAY_NO_HEX;
    if (side_of_line(start, end, here, side + 1, 1) > 0) {
        line->passage = BAY_THROUGH_SIDE;
        line->to = left;
    } else if (beyond != 0) {
        line->passage = BAY_THROUGH_CORNER;
        line->to = beyond > 0 ? left : right;
        line->beside[0] = beyond > 0 ? right : left;
    } else {
        line->passage = BAY_ALONG_SIDE;
        line->to = hex_of(grid, step(step(here, side), side + 1));
        line->beside[0] = MIN(left, right);
        line->beside[1] = MAX(left, right);
    }
    return true;
}

void bay_hex_line_span(const BayHexLine *line, double span[2])
{
    const BayVec origin = bay_hex_centre(line->grid, line->start);
    const BayVec along = bay_unit(bay_sub(bay_hex_centre(line->grid, line->end), origin));
    const BayVec from = bay_sub(bay_hex_centre(line->grid, line->from), origin);
    const BayVec to = bay_sub(bay_hex_centre(line->grid, line->to), origin);
    const BayVec normal = bay_sub(to, from);
    const double middle = bay_dot(bay_lerp(from, to, 0.5), normal) / bay_dot(along, normal);
    const double half = line->passage == BAY_ALONG_SIDE ? UNIT_ACROSS : 0;
    span[0] = middle - half;
    span[1] = middle + half;
}

double bay_next_meeting(BayOutline area, BayVec origin, BayVec along, double after, double limit)
{
    for (int i = 0; i < area.count; i++) {
        const BayVec a = bay_sub(area.points[i], origin);
        const BayVec b = bay_sub(bay_outline_next(area, i), origin);
        const double off_a = bay_cross(along, a);
        const double off_b = bay_cross(along, b);
        if (off_a * off_b > 0 || off_a == off_b)
            continue;
        const double at = bay_dot(along, bay_lerp(a, b, off_a / (off_a - off_b)));
        limit = at > after && at < limit ? at : limit;
    }
    return limit;
}

bool bay_hex_line_flanked(const BayHexGrid *grid, int start, int end, const BayOutline flanks[2],
                          BayVec *where)
{
    if (start == end)
        return false;
    const BayVec origin = bay_hex_centre(grid, start);
    const BayVec whole = bay_sub(bay_hex_centre(grid, end), origin);
    const BayVec along = bay_unit(whole);
    const BayVec aside = bay_scale(bay_perp(along), BAY_TOLERANCE);
    const BayVec rails[] = {bay_add(origin, aside), bay_sub(origin, aside)};
    double steepest = 0;
    for (int side = 0; side < 6; side++)
        steepest = bay_max(steepest, bay_dot(along, bay_hex_normal(grid, side)));
    double from = BAY_HEX_WIDTH / 2 / steepest;
    const double last = bay_length(whole) - from;
    while (from < last - BAY_TOLERANCE) {
        double to = last;
        for (int i = 0; i < 2; i++)
            to = bay_next_meeting(flanks[i], rails[i], along, from + BAY_TOLERANCE, to);
        if (bay_outline_contains(flanks[0], bay_along(rails[0], along, (from + to) / 2)) &&
            bay_outline_contains(flanks[1], bay_along(rails[1], along, (from + to) / 2))) {
            *where = bay_along(origin, along, bay_min(from + INSIDE, (from + to) / 2));
            return true;
        }
        from = to;
    }
    return false;
}

bool bay_hex_line_cuts(const BayHexGrid *grid, int start, int end, BayOutline area, BayVec *where)
{
    return bay_hex_line_flanked(grid, start, end, (const BayOutline[]){area, area}, where);
}

bool bay_hex_line_skirts(const BayHexGrid *grid, int start, int end, BayOutline area)
{
    const BayVec origin = bay_hex_centre(grid, start);
    const BayVec along = bay_unit(bay_sub(bay_hex_centre(grid, end), origin));
    for (int i = 0; i < area.count; i++) {
        if (fabs(bay_cross(along, bay_sub(area.points[i], origin))) <= BAY_TOLERANCE &&
            fabs(bay_cross(along, bay_sub(bay_outline_next(area, i), origin))) <= BAY_TOLERANCE)
            return true;
    }
    return false;
}
