/* Names for screen readers. GTK before 4.12 calls a button "GtkButton" unless its child is its own label. */
#pragma once

#include <gtk/gtk.h>

/* From now on, every control that is shown goes by what is written in it, or else by its tooltip. */
void bay_name_controls(void);
/* For one that says too little itself. What a list or a menu shows is read out after this. */
void bay_set_accessible_name(GtkWidget *widget, const char *name);
