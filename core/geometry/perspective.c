#include "core/geometry/perspective.h"

/* Of an angle: a flatter corner than this says too little about the perspective. */
#define SINE_MIN 0.02

bool bay_perspective_fit(BayVec size, const BayVec corners[4], BayPerspective *perspective)
{
    for (int i = 0; i < 4; i++) {
        const BayVec in = bay_sub(corners[(i + 1) % 4], corners[i]);
        const BayVec out = bay_sub(corners[(i + 2) % 4], corners[(i + 1) % 4]);
        if (bay_cross(in, out) <= SINE_MIN * bay_length(in) * bay_length(out))
            return false;
    }
    const BayVec a = bay_sub(corners[1], corners[2]);
    const BayVec b = bay_sub(corners[3], corners[2]);
    const BayVec skew = bay_sub(bay_add(corners[0], corners[2]), bay_add(corners[1], corners[3]));
    const double g = bay_cross(skew, b) / bay_cross(a, b);
    const double h = bay_cross(a, skew) / bay_cross(a, b);
    const BayVec across = bay_scale(bay_sub(bay_scale(corners[1], 1 + g), corners[0]), 1 / size.x);
    const BayVec down = bay_scale(bay_sub(bay_scale(corners[3], 1 + h), corners[0]), 1 / size.y);
    *perspective = (BayPerspective){
        {{across.x, down.x, corners[0].x}, {across.y, down.y, corners[0].y}, {g / size.x, h / size.y, 1}}};
    return true;
}

BayPerspective bay_perspective_invert(const BayPerspective *perspective)
{
    const double(*m)[3] = perspective->m;
    BayPerspective inverse;
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            inverse.m[column][row] = m[(row + 1) % 3][(column + 1) % 3] * m[(row + 2) % 3][(column + 2) % 3] -
                                     m[(row + 1) % 3][(column + 2) % 3] * m[(row + 2) % 3][(column + 1) % 3];
    }
    return inverse;
}

double bay_perspective_depth(const BayPerspective *perspective, BayVec point)
{
    return perspective->m[2][0] * point.x + perspective->m[2][1] * point.y + perspective->m[2][2];
}

BayVec bay_perspective_apply(const BayPerspective *perspective, BayVec point)
{
    const double(*m)[3] = perspective->m;
    return bay_scale(bay_vec(m[0][0] * point.x + m[0][1] * point.y + m[0][2],
                             m[1][0] * point.x + m[1][1] * point.y + m[1][2]),
                     1 / bay_perspective_depth(perspective, point));
}

/* Adds the points that keep angles, or parallel lines, as they are. */
static void make_four(const BayVec *points, int count, BayVec four[4])
{
    four[0] = points[0];
    four[1] = points[1];
    four[2] = count > 2 ? points[2] : bay_add(four[0], bay_perp(bay_sub(four[1], four[0])));
    four[3] = count > 3 ? points[3] : bay_add(four[1], bay_sub(four[2], four[0]));
}

/* Of the turn at the three points other than one: 1, -1, or 0 if they are nearly in a line. */
static int turn_without(const BayVec points[4], int left_out, double *area)
{
    const BayVec a = points[(left_out + 1) % 4];
    const BayVec b = points[(left_out + 2) % 4];
    const BayVec c = points[(left_out + 3) % 4];
    const double longest = fmax(bay_distance(a, b), fmax(bay_distance(b, c), bay_distance(c, a)));
    *area = bay_cross(bay_sub(b, a), bay_sub(c, a));
    return fabs(*area) <= SINE_MIN * longest * longest ? 0 : *area > 0 ? 1 : -1;
}

bool bay_perspective_through(const BayVec *from, const BayVec *to, int count, BayPerspective *perspective)
{
    BayVec sources[4];
    BayVec images[4];
    double depths[4];
    make_four(from, count, sources);
    make_four(to, count, images);
    /* The depth at a point is in proportion to how much the triangle of the other three has grown. */
    for (int i = 0; i < 4; i++) {
        double before = 0;
        double after = 0;
        if (turn_without(sources, i, &before) * turn_without(images, i, &after) != 1)
            return false;
        depths[i] = after / before;
    }
    BayPerspective corners;
    for (int i = 0; i < 3; i++) {
        corners.m[0][i] = sources[i].x;
        corners.m[1][i] = sources[i].y;
        corners.m[2][i] = 1;
    }
    const BayPerspective shares = bay_perspective_invert(&corners);
    const double whole = shares.m[0][0] * sources[0].x + shares.m[0][1] * sources[0].y + shares.m[0][2];
    *perspective = (BayPerspective){0};
    for (int i = 0; i < 3; i++) {
        for (int column = 0; column < 3; column++) {
            const double share = shares.m[i][column] / whole * depths[i] / depths[0];
            perspective->m[0][column] += share * images[i].x;
            perspective->m[1][column] += share * images[i].y;
            perspective->m[2][column] += share;
        }
    }
    return true;
}
