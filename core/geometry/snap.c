#include "core/geometry/snap.h"

#include "core/geometry/gap.h"

/* A base further than this from square to a face is meant to stand at an angle. */
#define SQUARE_UP_DEGREES 30
#define PUSHES_MAX 8

/* How far apart the two are along a direction from the target to the base; negative when they overlap. */
static double separation(const BayShape *target, const BayShape *base, BayVec direction)
{
    return bay_dot(bay_sub(base->centre, target->centre), direction) - bay_shape_extent(target, direction) -
           bay_shape_extent(base, direction);
}

static BayVec best_face(const BayShape *faces, const BayShape *target, const BayShape *base, BayVec best)
{
    for (int face = 0; face < 4; face++) {
        if (separation(target, base, bay_shape_normal(faces, face)) > separation(target, base, best))
            best = bay_shape_normal(faces, face);
    }
    return best;
}

/* Moves the base the short way into contact, from outside the target or from on top of it. */
static void touch(BayBase base, BayPose *pose, const BayShape *target)
{
    BayShape shape = bay_shape_of_base(base, *pose);
    if (bay_overlap(&shape, target)) {
        BayVec out = best_face(target, target, &shape, bay_unit(bay_sub(shape.centre, target->centre)));
        out = best_face(&shape, target, &shape, out);
        shape.centre = bay_along(shape.centre, out, -separation(target, &shape, out));
    }
    const BayGap gap = bay_gap(&shape, target);
    pose->at = bay_add(shape.centre, bay_sub(gap.to, gap.from));
}

static void square_up(BayBase base, BayPose *pose, const BayShape *target)
{
    const BayShape shape = bay_shape_of_base(base, *pose);
    if (!bay_shape_has_corners(target) || !bay_shape_has_corners(&shape))
        return;
    const BayVec face = best_face(target, target, &shape, target->right);
    const double turn = remainder(bay_facing_of(face) - pose->facing, 90);
    if (fabs(turn) <= SQUARE_UP_DEGREES)
        pose->facing = bay_facing_normal(pose->facing + turn);
}

bool bay_snap(BayBase base, BayPose *pose, const BaySnapTarget *targets, int count, double reach)
{
    const BayShape wanted = bay_shape_of_base(base, *pose);
    const BayShape *nearest = NULL;
    double least = reach;
    for (int i = 0; i < count && reach > 0; i++) {
        if (!targets[i].attracts || !bay_gap_within(&wanted, &targets[i].shape, least))
            continue;
        const double gap = bay_gap_distance(&wanted, &targets[i].shape);
        if (nearest == NULL || gap < least) {
            least = gap;
            nearest = &targets[i].shape;
        }
    }
    if (nearest != NULL) {
        square_up(base, pose, nearest);
        touch(base, pose, nearest);
    }

    for (int push = 0; push < PUSHES_MAX; push++) {
        const BayShape shape = bay_shape_of_base(base, *pose);
        int under = 0;
        while (under < count && !(targets[under].solid && bay_overlap(&shape, &targets[under].shape)))
            under++;
        if (under == count)
            return true;
        touch(base, pose, &targets[under].shape);
    }
    return false;
}
