/* Photographs made by a pinhole camera, straightened, and measured again. */
#include "core/rules/registry.h"
#include "tests/support/table.h"
#include "ui/render/photo.h"
#include "ui/session.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define WIDTH 1800
#define HEIGHT 1200
#define FOCAL 1700

static const BayVec mat = {24, 18};

/* It looks at the middle of the mat from 38 inches. The angles are radians. */
typedef struct {
    double tilt, bearing;
} Camera;

static BayVec project(Camera camera, BayVec point)
{
    const BayVec turned = bay_rotate(bay_along(point, mat, -0.5), camera.bearing);
    const double depth = 38 - turned.y * sin(camera.tilt);
    return bay_vec(WIDTH / 2.0 + FOCAL * turned.x / depth,
                   HEIGHT / 2.0 + FOCAL * turned.y * cos(camera.tilt) / depth);
}

static GdkPixbuf *photograph(Camera camera, const BayShape bases[2])
{
    GdkPixbuf *pixbuf = gdk_pixbuf_new(GDK_COLORSPACE_RGB, TRUE, 8, WIDTH, HEIGHT);
    cairo_surface_t *surface = cairo_image_surface_create_for_data(
        gdk_pixbuf_get_pixels(pixbuf), CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT, gdk_pixbuf_get_rowstride(pixbuf));
    cairo_t *cr = cairo_create(surface);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_paint(cr);
    /* Cairo's blue is the pixbuf's red: the first base comes out red, and the second green. */
    for (int i = 0; i < 2; i++) {
        for (int corner = 0; corner < 4; corner++) {
            const BayVec at = project(camera, bay_shape_corner(&bases[i], corner));
            cairo_line_to(cr, at.x, at.y);
        }
        cairo_set_source_rgb(cr, 0, i, 1 - i);
        cairo_fill(cr);
    }
    cairo_destroy(cr);
    cairo_surface_destroy(surface);
    return pixbuf;
}

/* A JPEG is stored on its side, with the EXIF orientation that a camera held upright gives it. */
static GBytes *develop(GdkPixbuf *pixbuf, bool jpeg)
{
    static const guint8 exif[] = {0xff, 0xd8, 0xff, 0xe1, 0, 34, 'E', 'x', 'i', 'f',  0,    0, 'M',
                                  'M',  0,    42,   0,    0, 0,  8,   0,   1,   0x01, 0x12, 0, 3,
                                  0,    0,    0,    1,    0, 6,  0,   0,   0,   0,    0,    0};
    g_autoptr(GdkPixbuf) stored =
        gdk_pixbuf_rotate_simple(pixbuf, jpeg ? GDK_PIXBUF_ROTATE_COUNTERCLOCKWISE : GDK_PIXBUF_ROTATE_NONE);
    g_autofree char *data = NULL;
    gsize size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(stored, &data, &size, jpeg ? "jpeg" : "png", NULL, NULL));
    const guint skipped = jpeg ? 2 : 0;
    GByteArray *file = g_byte_array_append(g_byte_array_new(), exif, jpeg ? sizeof exif : 0);
    return g_byte_array_free_to_bytes(
        g_byte_array_append(file, (const guint8 *)data + skipped, (guint)size - skipped));
}

/* As a player would click them: the furthest bright pixels along the base's diagonals, the front two first.
 */
static void find_corners(const BayPicture *picture, int shift, double facing, BayVec corners[4])
{
    cairo_surface_t *surface = bay_picture_surface(picture);
    const int width = cairo_image_surface_get_width(surface);
    const int height = cairo_image_surface_get_height(surface);
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    double furthest[4] = {-INFINITY, -INFINITY, -INFINITY, -INFINITY};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++, pixels++) {
            for (int i = 0; (*pixels >> shift & 255) > 128 && i < 4; i++) {
                const BayVec at = {(x + 0.5) * picture->covers.max.x / width,
                                   (y + 0.5) * picture->covers.max.y / height};
                const double reach = bay_dot(at, bay_facing_vector(facing - 45 + 90 * i));
                corners[i] = reach > furthest[i] ? at : corners[i];
                furthest[i] = fmax(reach, furthest[i]);
            }
        }
    }
    cairo_surface_destroy(surface);
}

static double gap_from_photo(Camera camera, const BayShape bases[2], const BayPose poses[2], bool jpeg,
                             bool anticlockwise)
{
    g_autoptr(GdkPixbuf) pixbuf = photograph(camera, bases);
    g_autoptr(GBytes) file = develop(pixbuf, jpeg);
    g_autofree char *problem = NULL;
    cairo_surface_t *photo = bay_photo_decode(file, &problem);
    g_assert_cmpstr(problem, ==, NULL);
    g_assert_cmpint(cairo_image_surface_get_width(photo), ==, WIDTH);
    const BayVec true_corners[] = {{0, 0}, {mat.x, 0}, mat, {0, mat.y}};
    BayVec marked[4];
    for (int i = 0; i < 4; i++) {
        const BayVec at = project(camera, true_corners[anticlockwise ? i ^ 1 : i]);
        marked[i] = bay_vec(round(at.x), round(at.y));
    }
    const BayPicture picture = bay_photo_straighten(photo, marked, mat, &(BayBounds){0}, &problem);
    cairo_surface_destroy(photo);
    g_assert_cmpstr(problem, ==, NULL);

    BayScenario *scenario = bay_add_two_bases(bay_edit_blank(bay_registry_find("fow2")->game, BAY_INCHES,
                                                             picture.covers.max.x, picture.covers.max.y));
    scenario->picture = picture;
    g_autoptr(BaySession) session = bay_session_new(&(BayFile){scenario, NULL}, NULL);
    for (int i = 0; i < 2; i++) {
        BayVec corners[4] = {{0}};
        find_corners(&picture, i == 0 ? 16 : 8, poses[i].facing, corners);
        bay_session_select_only(session, i);
        g_assert_true(bay_session_place_by_corners(session, corners));
        g_assert_cmpfloat(fabs(bay_facing_turn(session->picture->teams[i].pose.facing, poses[i].facing)), <,
                          2);
    }
    BayVerdict verdict;
    g_assert_true(bay_session_verdict(session, &verdict));
    assert_close(bay_session_scenario(session)->uncertainty, 0.1);
    return verdict.gap.distance;
}

static void gaps_come_back(void)
{
    /* The first is the size that the teams start with, and the second is not. */
    static const BayBase sizes[] = {{BAY_BASE_RECTANGLE, 50 / 25.4, 32 / 25.4},
                                    {BAY_BASE_RECTANGLE, 1.25, 2.25}};
    const char *asked = g_getenv("BAY_TRIALS");
    double worst = 0;
    for (guint32 seed = 0; seed < (asked != NULL ? g_ascii_strtoull(asked, NULL, 10) : 4); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        const Camera camera = {g_rand_double_range(rand, 0.2, 0.85), g_rand_double_range(rand, -0.25, 0.25)};
        BayPose poses[2];
        BayShape bases[2];
        for (int i = 0; i < 2; i++) {
            poses[i].at.x = g_rand_double_range(rand, 2, 22);
            poses[i].at.y = g_rand_double_range(rand, 2, 7) + 9 * i;
            poses[i].facing = g_rand_double_range(rand, 0, 360);
            bases[i] = bay_shape_of_base(sizes[i], poses[i]);
        }
        worst = fmax(worst, fabs(gap_from_photo(camera, bases, poses, seed % 2 == 0, seed % 4 > 1) -
                                 bay_gap(&bases[0], &bases[1]).distance));
    }
    g_test_message("worst error %.3f in", worst);
    g_assert_cmpfloat(worst, <, 0.05);
}

static void what_is_no_photo_is_refused(void)
{
    const BayShape bases[2] = {{{0}}};
    g_autoptr(GdkPixbuf) pixbuf = photograph((Camera){0}, bases);
    g_autoptr(GBytes) whole = develop(pixbuf, false);
    g_autoptr(GBytes) cut = g_bytes_new_from_bytes(whole, 0, 40);
    g_autoptr(GBytes) text = g_bytes_new_static("GIF89a, or anything else at all", 31);
    char *problems[3] = {NULL};
    g_assert_null(bay_photo_decode(cut, &problems[0]));
    g_assert_null(bay_photo_decode(text, &problems[1]));
    cairo_surface_t *photo = bay_photo_decode(whole, &problems[2]);
    g_assert_null(bay_photo_straighten(photo, (BayVec[]){{0, 0}, {99, 99}, {99, 0}, {0, 99}}, mat,
                                       &(BayBounds){0}, &problems[2])
                      .data);
    cairo_surface_destroy(photo);
    for (int i = 0; i < 3; i++) {
        g_assert_nonnull(problems[i]);
        g_free(problems[i]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/photo/gaps", gaps_come_back);
    g_test_add_func("/photo/refused", what_is_no_photo_is_refused);
    return g_test_run();
}
