/* A photograph of a real table: reading it, and straightening it to lie under the map. */
#pragma once

#include "core/model/scenario.h"

#include <cairo.h>

/* The right way up, by its EXIF orientation. NULL, with the reason in `problem`, if it cannot be read. */
cairo_surface_t *bay_photo_decode(GBytes *data, char **problem);
/* `corners` are pixels, in order round something rectangular whose first side is `size.x` long. The picture
 * is of all the table that the photograph shows well, and starts at (0, 0); `marked` gets where the rectangle
 * lies on it. Its data is NULL if there is a `problem`. */
BayPicture bay_photo_straighten(cairo_surface_t *photo, const BayVec corners[4], BayVec size,
                                BayBounds *marked, char **problem);
/* The same for a picture of a hex map, where 2 to 4 `marks` are the pixels at the centres of those hexes. The
 * picture covers as much of the map as it shows. */
BayPicture bay_photo_fit_grid(cairo_surface_t *photo, const BayHexGrid *grid, const int *hexes,
                              const BayVec *marks, int count, char **problem);
/* A reference to a scenario's picture, decoded; NULL if it has none or it is damaged. The last one is kept.
 */
cairo_surface_t *bay_picture_surface(const BayPicture *picture);
