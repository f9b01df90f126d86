#include "ui/canvas.h"

#include "ui/errand.h"

/* In place of a team. */
#define A_HEX (-2)

/* What a backdrop shows. */
typedef struct {
    BayScenario *scenario;
    BayView view;
    double factor;
    BayGrid grid;
    int team; /* whose shadow, or BAY_NONE */
    BayShape viewer;
} Wish;

typedef struct {
    Wish wish;
    cairo_surface_t *ground; /* with the grid. Backdrops share it. */
    cairo_surface_t *mask;   /* of the shadow, or NULL */
    BayShadow *shadow;
} Backdrop;

struct BayCanvas {
    void (*improved)(void *data);
    void *data;
    BaySprites *sprites;
    cairo_surface_t *frame;
    Backdrop ready;
    bool settled;

    /* The errand's, while there is one. */
    BayErrand *errand;
    Backdrop coming;
    BayWorld *world;
    cairo_surface_t *spare;
};

static void clear_backdrop(Backdrop *backdrop)
{
    g_clear_pointer(&backdrop->ground, cairo_surface_destroy);
    g_clear_pointer(&backdrop->mask, cairo_surface_destroy);
    g_clear_pointer(&backdrop->shadow, bay_shadow_free);
    g_clear_pointer(&backdrop->wish.scenario, bay_scenario_unref);
}

BayCanvas *bay_canvas_new(void (*improved)(void *data), void *data)
{
    BayCanvas *canvas = g_new0(BayCanvas, 1);
    canvas->improved = improved;
    canvas->data = data;
    canvas->sprites = bay_sprites_new();
    return canvas;
}

void bay_canvas_free(BayCanvas *canvas)
{
    g_clear_pointer(&canvas->errand, bay_errand_abandon);
    clear_backdrop(&canvas->ready);
    clear_backdrop(&canvas->coming);
    g_clear_pointer(&canvas->world, bay_world_free);
    g_clear_pointer(&canvas->spare, cairo_surface_destroy);
    g_clear_pointer(&canvas->frame, cairo_surface_destroy);
    bay_sprites_free(canvas->sprites);
    g_free(canvas);
}

bool bay_canvas_is_settled(const BayCanvas *canvas)
{
    return canvas->settled;
}

static bool same_view(const Wish *a, const Wish *b)
{
    return a->factor == b->factor && a->view.width == b->view.width && a->view.height == b->view.height &&
           a->view.scale == b->view.scale && bay_vec_same(a->view.origin, b->view.origin);
}

static bool same_shadow(const Wish *a, const Wish *b)
{
    return a->team == b->team && a->scenario->kin == b->scenario->kin &&
           bay_vec_same(a->viewer.centre, b->viewer.centre) && bay_vec_same(a->viewer.right, b->viewer.right);
}

/* Takes over `old`, which may be NULL, and uses it again if it is the right size. */
static cairo_surface_t *surface_for(const Wish *wish, cairo_format_t format, cairo_surface_t *old)
{
    const int width = (int)ceil(wish->view.width * wish->factor);
    const int height = (int)ceil(wish->view.height * wish->factor);
    if (old != NULL &&
        (cairo_image_surface_get_width(old) != width || cairo_image_surface_get_height(old) != height))
        g_clear_pointer(&old, cairo_surface_destroy);
    cairo_surface_t *surface = old != NULL ? old : cairo_image_surface_create(format, width, height);
    cairo_surface_set_device_scale(surface, wish->factor, wish->factor);
    return surface;
}

static cairo_surface_t *paint_ground(const Wish *wish)
{
    cairo_surface_t *surface = surface_for(wish, CAIRO_FORMAT_RGB24, NULL);
    cairo_t *cr = cairo_create(surface);
    bay_paint_ground(cr, wish->scenario, &wish->view);
    bay_paint_backdrop(cr, &(BayScene){.grid = wish->grid}, wish->scenario, &wish->view);
    cairo_destroy(cr);
    cairo_surface_flush(surface);
    return surface;
}

static void paint_coming(void *data)
{
    BayCanvas *canvas = data;
    Backdrop *coming = &canvas->coming;
    const Wish *wish = &coming->wish;
    if (coming->ground == NULL)
        coming->ground = paint_ground(wish);
    if (wish->team == BAY_NONE)
        return;
    coming->shadow = canvas->world->rules->shadow(canvas->world, &wish->viewer);
    coming->mask = surface_for(wish, CAIRO_FORMAT_A8, g_steal_pointer(&canvas->spare));

    cairo_t *cr = cairo_create(coming->mask);
    bay_paint_shadow_mask(cr, coming->shadow, wish->scenario, &wish->view);
    cairo_destroy(cr);
    cairo_surface_flush(coming->mask);
}

static void take_coming(void *data)
{
    BayCanvas *canvas = data;
    canvas->errand = NULL;
    if (bay_same_ground(canvas->coming.wish.scenario, canvas->ready.wish.scenario)) {
        const Backdrop old = canvas->ready;
        canvas->ready = canvas->coming;
        canvas->coming = old;
    }
    if (canvas->spare == NULL)
        canvas->spare = g_steal_pointer(&canvas->coming.mask);
    clear_backdrop(&canvas->coming);
    canvas->improved(canvas->data);
}

static void send_for(BayCanvas *canvas, const BayWorld *world, const Wish *wish, bool has_ground)
{
    if (canvas->world == NULL || canvas->world->scenario->kin != wish->scenario->kin) {
        g_clear_pointer(&canvas->world, bay_world_free);
        canvas->world = bay_world_new(world->rules, wish->scenario);
    }
    canvas->coming = (Backdrop){*wish, has_ground ? cairo_surface_reference(canvas->ready.ground) : NULL};
    bay_scenario_ref(wish->scenario);
    canvas->errand = bay_errand_start(paint_coming, take_coming, canvas, false);
}

/* While the view is on the move, the last backdrop is stretched to fit it. */
static void stretch(cairo_t *cr, const Backdrop *from, cairo_surface_t *mask, const Wish *to)
{
    const double zoom = to->view.scale / from->wish.view.scale;
    const BayVec corner = bay_along(to->view.origin, from->wish.view.origin, -zoom);
    bay_paint_bare_table(cr, to->scenario, &to->view);
    cairo_save(cr);
    cairo_translate(cr, round(corner.x), round(corner.y));
    cairo_scale(cr, zoom, zoom);
    cairo_set_source_surface(cr, from->ground, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
    cairo_paint(cr);
    if (mask != NULL) {
        cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
        cairo_pattern_set_filter(pattern, CAIRO_FILTER_NEAREST);
        bay_paint_shade(cr, pattern);
        cairo_pattern_destroy(pattern);
    }
    cairo_restore(cr);
}

cairo_surface_t *bay_canvas_paint(BayCanvas *canvas, BayScene scene, const BayView *view, double factor,
                                  bool shaded)
{
    Wish wish = {scene.world->scenario, *view, factor, scene.grid, shaded ? scene.focus : BAY_NONE};
    if (wish.team != BAY_NONE) {
        wish.viewer = bay_team_shape(wish.scenario, scene.state, wish.team);
    } else if (shaded) {
        wish.team = A_HEX;
        wish.viewer = bay_shape_disc(bay_hex_pose(&wish.scenario->map, scene.hex, 0).at, 0);
    }
    Backdrop *ready = &canvas->ready;
    /* Terrain is never shown where it no longer is, so that much is worth waiting for. */
    if (ready->ground == NULL || !bay_same_ground(ready->wish.scenario, wish.scenario)) {
        clear_backdrop(ready);
        *ready = (Backdrop){wish, paint_ground(&wish)};
        ready->wish.team = BAY_NONE;
        bay_scenario_ref(wish.scenario);
    }
    const bool has_ground = same_view(&ready->wish, &wish) && ready->wish.grid == wish.grid;
    canvas->settled = has_ground && (wish.team == BAY_NONE || same_shadow(&ready->wish, &wish));
    if (!canvas->settled && canvas->errand == NULL)
        send_for(canvas, scene.world, &wish, has_ground);

    const bool has_shadow = wish.team != BAY_NONE && wish.team == ready->wish.team;
    cairo_surface_t *mask = has_shadow ? ready->mask : NULL;
    canvas->frame = surface_for(&wish, CAIRO_FORMAT_RGB24, canvas->frame);
    if (same_view(&ready->wish, &wish))
        bay_copy_shaded(canvas->frame, ready->ground, mask);
    cairo_t *cr = cairo_create(canvas->frame);
    if (!same_view(&ready->wish, &wish))
        stretch(cr, ready, mask, &wish);
    scene.shadow = has_shadow ? ready->shadow : NULL;
    scene.sprites = canvas->sprites;
    scene.backdrop_is_painted = true;
    bay_paint_scene(cr, &scene, view);
    cairo_destroy(cr);
    return canvas->frame;
}
