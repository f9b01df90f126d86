/* The odds of the starting position under each word of one option, side by side. */
#include "core/engine/odds-words.h"
#include "core/rules/registry.h"
#include "ui/panels.h"
#include "ui/render/charts.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define COLUMNS_MAX 3
#define SIDES_MAX 2
#define ROUNDS (BAY_ROUNDS_COUNTED + 2)

typedef struct {
    BayWorld *world;
    BayOutlook *outlook;
    GtkWidget *bar, *outcomes[BAY_N_OUTCOMES], *means[SIDES_MAX], *charts[SIDES_MAX], *rounds[ROUNDS],
        *method;
} Column;

typedef struct {
    BaySession *session;
    GtkWidget *dialog;
    GtkGrid *grid;
    int n_rows, n_columns;
    Column columns[COLUMNS_MAX];
    GtkWidget *outcome_labels[BAY_N_OUTCOMES];
} Comparison;

static void comparison_free(gpointer data)
{
    Comparison *comparison = data;
    for (int i = 0; i < comparison->n_columns; i++) {
        g_clear_pointer(&comparison->columns[i].outlook, bay_outlook_free);
        bay_world_free(comparison->columns[i].world);
    }
    g_object_unref(comparison->session);
    g_free(comparison);
}

static const BayOdds *odds_of(const Column *column)
{
    return column->outlook != NULL && column->outlook->shown != NULL ? column->outlook->shown->odds : NULL;
}

static bool is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static void draw_bar(G_GNUC_UNUSED GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Column *column = data;
    if (odds_of(column) != NULL)
        bay_paint_outcomes(cr, column->world->scenario, odds_of(column), is_dark(), bay_vec(width, height));
}

static void draw_losses(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const Column *column = data;
    const int side = bay_number_of(area);
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(area)), &ink);
    if (odds_of(column) != NULL)
        bay_paint_all_losses(cr, &odds_of(column)->sides[side],
                             bay_chart_colour(column->world->scenario, side, is_dark()),
                             (BayColour){ink.red, ink.green, ink.blue, 0.66}, bay_vec(width, height));
}

static void show_chance(GtkWidget *label, const BayOdds *odds, double chance)
{
    g_autofree char *text = bay_chance_text(odds, chance, 1);
    gtk_label_set_text(GTK_LABEL(label), chance > 0 ? text : "–");
}

static void show_column(const Column *column)
{
    const BayOdds *odds = odds_of(column);
    g_autofree char *method = bay_method_text(odds);
    gtk_label_set_text(GTK_LABEL(column->method), method);
    gtk_widget_queue_draw(column->bar);
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++)
        show_chance(column->outcomes[outcome], odds, odds->outcomes[outcome]);
    for (int rounds = 1; rounds < ROUNDS && column->rounds[rounds] != NULL; rounds++)
        show_chance(column->rounds[rounds], odds, odds->rounds[rounds]);
    for (int side = 0; side < MIN(odds->n_sides, SIDES_MAX); side++) {
        g_autofree char *mean = g_strdup_printf(_("%.1f of %d on average"), bay_odds_mean_losses(odds, side),
                                                odds->sides[side].strength);
        gtk_label_set_text(GTK_LABEL(column->means[side]), mean);
        gtk_widget_queue_draw(column->charts[side]);
    }
}

/* An outcome that no column can have gets no row. */
static void odds_changed(void *data)
{
    const Comparison *comparison = data;
    for (int outcome = 0; outcome < BAY_N_OUTCOMES; outcome++) {
        bool possible = outcome == BAY_ATTACKER_WINS || outcome == BAY_DEFENDER_WINS;
        for (int i = 0; i < comparison->n_columns; i++) {
            const BayOdds *odds = odds_of(&comparison->columns[i]);
            if (odds == NULL)
                continue;
            g_autofree char *name =
                bay_outcome_text(comparison->columns[i].world->scenario, odds, (BayOutcome)outcome);
            gtk_label_set_text(GTK_LABEL(comparison->outcome_labels[outcome]), name);
            possible |= odds->outcomes[outcome] > 0;
        }
        gtk_widget_set_visible(comparison->outcome_labels[outcome], possible);
        for (int i = 0; i < comparison->n_columns; i++)
            gtk_widget_set_visible(comparison->columns[i].outcomes[outcome], possible);
    }
    for (int i = 0; i < comparison->n_columns; i++) {
        if (odds_of(&comparison->columns[i]) != NULL)
            show_column(&comparison->columns[i]);
    }
}

/* In the last row. */
static GtkWidget *put(const Comparison *comparison, int column, GtkWidget *widget)
{
    gtk_grid_attach(comparison->grid, widget, column + 1, comparison->n_rows - 1, 1, 1);
    return widget;
}

static GtkWidget *begin_row(Comparison *comparison, const char *name, const char *style)
{
    GtkWidget *label = bay_text(name, style);
    g_object_set(label, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER, "width-chars", 18, "max-width-chars",
                 22, NULL);
    comparison->n_rows++;
    return put(comparison, BAY_NONE, label);
}

static GtkWidget *figure(const Comparison *comparison, int column, const char *name)
{
    return put(comparison, column,
               g_object_new(GTK_TYPE_LABEL, "label", "…", "name", name, "css-classes",
                            (const char *[]){"numeric", NULL}, NULL));
}

static GtkWidget *picture(Comparison *comparison, int column, GtkDrawingAreaDrawFunc draw, int number,
                          int height)
{
    GtkWidget *area =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", height, "content-width", 210, "hexpand", TRUE,
                     "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    bay_set_number(area, number);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, &comparison->columns[column], NULL);
    return put(comparison, column, area);
}

static void add_outcomes(Comparison *comparison)
{
    begin_row(comparison, _("Outcome"), "heading");
    for (int i = 0; i < comparison->n_columns; i++)
        comparison->columns[i].bar = picture(comparison, i, draw_bar, 0, 26);
    for (int row = 0; row < BAY_N_OUTCOMES; row++) {
        const BayOutcome outcome = bay_outcome_order[row];
        comparison->outcome_labels[outcome] = begin_row(comparison, _(bay_outcomes[outcome].label), NULL);
        for (int i = 0; i < comparison->n_columns; i++)
            comparison->columns[i].outcomes[outcome] = figure(comparison, i, bay_outcomes[outcome].name);
    }
}

static void add_losses(Comparison *comparison)
{
    const BayScenario *scenario = bay_session_scenario(comparison->session);
    gtk_widget_set_margin_top(begin_row(comparison, _("Losses"), "heading"), 8);
    for (int side = 0; side < MIN(scenario->n_sides, SIDES_MAX); side++) {
        begin_row(comparison, bay_side_name(&scenario->sides[side]), NULL);
        for (int i = 0; i < comparison->n_columns; i++)
            comparison->columns[i].means[side] = figure(comparison, i, "mean");
        comparison->n_rows++;
        for (int i = 0; i < comparison->n_columns; i++)
            comparison->columns[i].charts[side] = picture(comparison, i, draw_losses, side, 46);
    }
}

static void add_rounds(Comparison *comparison)
{
    gtk_widget_set_margin_top(begin_row(comparison, _("Rounds fought"), "heading"), 8);
    for (int rounds = 1; rounds < ROUNDS; rounds++) {
        g_autofree char *name = bay_rounds_text(rounds);
        begin_row(comparison, name, NULL);
        for (int i = 0; i < comparison->n_columns; i++)
            comparison->columns[i].rounds[rounds] = figure(comparison, i, "rounds");
    }
}

static void adopt(GtkWidget *dialog, GtkWidget *button)
{
    const Comparison *comparison = g_object_get_data(G_OBJECT(dialog), "bay-comparison");
    bay_session_edit(comparison->session,
                     bay_scenario_ref(comparison->columns[bay_number_of(button)].world->scenario));
    gtk_window_destroy(GTK_WINDOW(dialog));
}

static void add_feet(Comparison *comparison, const BayField *option, int in_use)
{
    comparison->n_rows++;
    for (int i = 0; i < comparison->n_columns; i++) {
        comparison->columns[i].method = figure(comparison, i, "method");
        gtk_widget_add_css_class(comparison->columns[i].method, "aside");
    }
    comparison->n_rows++;
    for (int i = 0; i < comparison->n_columns; i++) {
        GtkWidget *button = bay_button(i == in_use ? _("In Use") : _("Use This"), NULL, G_CALLBACK(adopt),
                                       comparison->dialog, i);
        gtk_widget_set_sensitive(put(comparison, i, bay_named(button, option->words[i].name)), i != in_use);
    }
}

static void begin_work(Comparison *comparison, Column *column)
{
    const GArray *events = bay_session_events(comparison->session);
    g_autoptr(BayState) start = bay_state_copy(column->world->start);
    for (int i = 0; i < bay_start_cursor(events); i++)
        bay_event_apply(&g_array_index(events, BayEvent, i), start);
    column->outlook = bay_outlook_new(odds_changed, comparison);
    bay_outlook_ask(column->outlook, (BayEnquiry){column->world, bay_position_new(start)});
}

/* The workers stop with the window, however long something else holds on to it. */
static void stop_work(Comparison *comparison)
{
    for (int i = 0; i < comparison->n_columns; i++)
        g_clear_pointer(&comparison->columns[i].outlook, bay_outlook_free);
}

GtkWidget *bay_compare_dialog_new(BaySession *session)
{
    const BayScenario *scenario = bay_session_scenario(session);
    const int compared = scenario->game->compared;
    const BayField *option = &scenario->game->options[compared];
    Comparison *comparison = g_new0(Comparison, 1);
    comparison->session = g_object_ref(session);
    comparison->dialog = bay_dialog_new(_(scenario->game->comparison), 720, 660);
    comparison->grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 4, "column-spacing", 20, NULL);
    comparison->n_rows = 1;
    g_object_set_data_full(G_OBJECT(comparison->dialog), "bay-comparison", comparison, comparison_free);
    for (int i = 0; i < COLUMNS_MAX && option->words[i].name != NULL; i++) {
        g_autofree char *problem = NULL;
        g_autoptr(BayScenario) variant =
            bay_edit_set_option(scenario, compared, option->words[i].name, &problem);
        comparison->columns[comparison->n_columns++].world = bay_world_for(variant);
        put(comparison, i,
            g_object_new(GTK_TYPE_LABEL, "label", _(option->words[i].label), "css-classes",
                         (const char *[]){"title-4", NULL}, NULL));
    }
    add_outcomes(comparison);
    add_losses(comparison);
    if (session->world->rules->counts_rounds)
        add_rounds(comparison);
    add_feet(comparison, option, (int)scenario->options[compared].number);

    GtkWidget *page = bay_box(GTK_ORIENTATION_VERTICAL, 12, "dialog-page");
    bay_append(page, bay_paragraph(_(option->help), NULL, 70));
    bay_append(page, GTK_WIDGET(comparison->grid));
    bay_append(page, bay_paragraph(_("From the starting position, with the default choices and the other "
                                     "rule options as they are set."),
                                   "aside", 80));
    bay_append(adw_window_get_content(ADW_WINDOW(comparison->dialog)),
               g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", page, "hscrollbar-policy", GTK_POLICY_NEVER,
                            "propagate-natural-height", TRUE, "vexpand", TRUE, NULL));
    g_signal_connect_swapped(comparison->dialog, "unrealize", G_CALLBACK(stop_work), comparison);
    for (int i = 0; i < comparison->n_columns; i++)
        begin_work(comparison, &comparison->columns[i]);
    return comparison->dialog;
}
