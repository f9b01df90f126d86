/* What the keys and the pointer do. GtkShortcutsWindow cannot describe the pointer, and is deprecated. */
#include "ui/panels.h"

#include <glib/gi18n.h>

/* So that it fits a screen of 720 pixels. */
#define HEIGHT_MAX 600

/* A row with no keys is a heading. */
typedef struct {
    const char *what;
    const char *keys;
} Row;

static const Row left[] = {
    {N_("Teams"), NULL},
    {N_("Select several"), N_("Shift+click, or drag a box")},
    {N_("Measure to a team"), N_("Point at it, or Shift+click it")},
    {N_("Drag without snapping"), N_("Hold Alt")},
    {N_("Cancel a drag"), N_("Escape")},
    {N_("Nudge"), N_("Arrows (Shift: more; Alt: less)")},
    {N_("Turn by 5°"), N_("[ and ], or drag the handle")},
    {N_("Turn by 45°"), N_("{ and }")},
    {N_("What happened this turn"), N_("T, or right-click")},
    {N_("Catalogue"), N_("Ctrl+K")},
    {N_("Find a rule"), N_("Ctrl+F")},
    {N_("Select all"), N_("Ctrl+A")},
    {N_("Cut, copy, paste"), N_("Ctrl+X, Ctrl+C, Ctrl+V")},
    {N_("Duplicate"), N_("Ctrl+D")},
    {N_("Delete"), N_("Del")},
    {N_("Undo, redo"), N_("Ctrl+Z, Ctrl+Shift+Z")},
    {N_("Hex maps"), NULL},
    {N_("Select a whole stack"), N_("Double click")},
    {N_("Aim an order, and give it"), N_("Arrows, Enter")},
    {N_("Go by way of a hex"), N_("Shift+click, Shift+Enter")},
    {N_("Turn a turret"), N_("{ and }")},
    {N_("Files"), NULL},
    {N_("New, open, save"), N_("Ctrl+N, Ctrl+O, Ctrl+S")},
    {N_("Import a board, a module or an army list"), N_("Ctrl+I")},
    {N_("Compare a game's rival rules"), N_("Ctrl+B")},
    {N_("Export, print"), N_("Ctrl+E, Ctrl+P")},
    {N_("Start page"), N_("Ctrl+W")},
    {N_("Preferences"), N_("Ctrl+comma")},
    {N_("Quit"), N_("Ctrl+Q")},
    {NULL},
};

static const Row right[] = {
    {N_("Play"), NULL},
    {N_("Assault, play or pause"), N_("F5 or P")},
    {N_("Step"), N_("Page Down or full stop")},
    {N_("Step back"), N_("Page Up or comma")},
    {N_("Starting position"), N_("Home")},
    {N_("Skip to the end"), N_("End")},
    {N_("Try again with new dice"), N_("Ctrl+R")},
    {N_("Finish a move"), N_("Enter")},
    {N_("Map"), NULL},
    {N_("Zoom"), N_("Wheel, pinch, + and -")},
    {N_("Pan"), N_("Middle drag, Space+drag, Ctrl+arrows")},
    {N_("Show the teams"), N_("F")},
    {N_("Show the whole table"), N_("0")},
    {N_("Give the map the keyboard"), N_("M")},
    {N_("Next team, previous"), N_("N, Shift+N")},
    {N_("Its whole group"), N_("G")},
    {N_("Next terrain, previous"), N_("E, Shift+E")},
    {N_("Measuring"), NULL},
    {N_("The four pages"), N_("Alt+1 to Alt+4")},
    {N_("Quick check"), N_("Ctrl+Shift+N")},
    {N_("Copy the verdict as a picture"), N_("Ctrl+Shift+C")},
    {N_("Teaching"), NULL},
    {N_("Present, or in a second window"), N_("F11, Shift+F11")},
    {N_("Step in the presenter"), N_("Space, arrows")},
    {N_("On to the next comment"), N_("Enter")},
    {N_("What if…, the other line"), N_("W, L")},
    {N_("Arrow, highlight"), N_("A, H")},
    {NULL},
};

static GtkWidget *column(const Row *rows)
{
    GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 5, "column-spacing", 18, NULL);
    for (int i = 0; rows[i].what != NULL; i++) {
        GtkWidget *what = g_object_new(GTK_TYPE_LABEL, "label", _(rows[i].what), "xalign", 0.0, NULL);
        gtk_grid_attach(grid, what, 0, i, 1, 1);
        if (rows[i].keys == NULL) {
            gtk_widget_add_css_class(what, "title-4");
            gtk_widget_set_margin_top(what, 12);
            continue;
        }
        GtkWidget *keys = g_object_new(GTK_TYPE_LABEL, "label", _(rows[i].keys), "xalign", 0.0, NULL);
        gtk_widget_add_css_class(keys, "key");
        gtk_grid_attach(grid, keys, 1, i, 1, 1);
    }
    return GTK_WIDGET(grid);
}

GtkWidget *bay_shortcuts_dialog_new(void)
{
    GtkWidget *columns = bay_box(GTK_ORIENTATION_HORIZONTAL, 40, "shortcuts");
    bay_append(columns, column(left));
    bay_append(columns, column(right));
    GtkWidget *dialog = bay_dialog_new(_("Keyboard Shortcuts"), -1, -1);
    bay_append(adw_window_get_content(ADW_WINDOW(dialog)),
               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", columns, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "max-content-height", HEIGHT_MAX, NULL));
    return dialog;
}
