/* The window for the projector: the map, a large caption and the strip of stages. */
#pragma once

#include "ui/window.h"

/* All is laid out at this size and magnified to fit: on a 1024x768 projector, by a half. */
#define BAY_PRESENTER_WIDTH 682
#define BAY_PRESENTER_HEIGHT 512
#define BAY_PRESENTER_CAPTION 128

#define BAY_TYPE_PRESENTER (bay_presenter_get_type())
G_DECLARE_FINAL_TYPE(BayPresenter, bay_presenter, BAY, PRESENTER, GtkWindow)

/* It covers the laptop's screen, or if it is `apart` goes to another if there is one. */
BayPresenter *bay_presenter_new(BayWindow *laptop, bool apart);
/* Takes up the laptop's session, or waits if it has none. */
void bay_presenter_update(BayPresenter *self);
/* Whether its view follows the laptop's. */
void bay_presenter_set_following(BayPresenter *self, bool following);
BayMapView *bay_presenter_get_map(const BayPresenter *self);
