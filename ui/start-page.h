#pragma once

#include <adwaita.h>

/* The ways to begin, the bundled scenarios as pictures, and recent files. */
GtkWidget *bay_start_page_new(void);
