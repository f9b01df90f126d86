#pragma once

#include <adwaita.h>

/* The bundled scenarios as pictures, and recent files. Each activates "win.open-uri". */
GtkWidget *bay_start_page_new(void);
