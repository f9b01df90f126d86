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
