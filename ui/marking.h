/* A picture on which up to four points are marked, with a loupe to place them finely. */
#pragma once

#include "ui/widgets.h"

typedef struct {
    cairo_surface_t *photo;
    BayVec corners[4]; /* in its pixels */
    int n_corners;
    GtkWidget *area;

    /* Its own. */
    bool joined;
    void (*changed)(void *data);
    void *data;
    cairo_surface_t *shrunk; /* to the area's size */
    BayView view;            /* its "inches" are the photo's pixels */
    int held;
    BayVec pointer, press;
    bool has_pointer;
} BayMarking;

/* Takes over the photo. It lives as long as its `area`. The points are `joined` as a rectangle, or else
 * numbered. */
BayMarking *bay_marking_new(cairo_surface_t *photo, bool joined, void (*changed)(void *data), void *data);
void bay_marking_clear(BayMarking *marking);
