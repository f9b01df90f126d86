/* The odds from the position shown: the outcomes, each side's losses, and how they compare with pinned ones.
 */
#include "core/engine/odds-words.h"
#include "ui/panels.h"
#include "ui/render/charts.h"
#include "ui/widgets.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#define CHARTS 2

typedef struct {
    GtkWidget *pin, *figures, *pinned_row, *pinned_bar, *letter, *bar, *legend, *scope, *change, *charts,
        *method, *policy, *back;
    struct {
        GtkWidget *box, *area, *caption;
        int side;
    } losses[CHARTS];
} Panel;

static const BayProspect *pinned_to_compare(const BayOutlook *outlook)
{
    return outlook->pinned != NULL && outlook->shown != NULL &&
                   !bay_prospect_same(outlook->pinned, outlook->shown)
               ? outlook->pinned
               : NULL;
}

static bool is_dark(void)
{
    return adw_style_manager_get_dark(adw_style_manager_get_default());
}

static void draw_bar(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer widget)
{
    const BayOutlook *outlook = bay_session_of(widget)->outlook;
    const BayProspect *prospect = bay_number_of(area) != 0 ? outlook->pinned : outlook->shown;
    if (prospect != NULL)
        bay_paint_outcomes(cr, prospect->scenario, prospect->odds, is_dark(), bay_vec(width, height));
}

static Panel *panel_of(gpointer widget)
{
    return g_object_get_data(widget, "bay-odds");
}

static void draw_losses(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer widget)
{
    const BayOutlook *outlook = bay_session_of(widget)->outlook;
    const BayProspect *pinned = pinned_to_compare(outlook);
    const int side = panel_of(widget)->losses[bay_number_of(area)].side;
    if (outlook->shown == NULL || side >= outlook->shown->odds->n_sides)
        return;
    GdkRGBA ink;
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &ink);
    const BayColour colour = bay_chart_colour(outlook->shown->scenario, side, is_dark());
    bay_paint_losses(cr, &outlook->shown->odds->sides[side],
                     pinned != NULL && side < pinned->odds->n_sides ? &pinned->odds->sides[side] : NULL,
                     colour, (BayColour){ink.red, ink.green, ink.blue, 0.66}, bay_vec(width, height));
}

static void describe(GtkWidget *area, const char *text)
{
    gtk_widget_set_tooltip_text(area, text);
    bay_set_accessible_name(area, text);
    gtk_widget_queue_draw(area);
}

static void show_bar(GtkWidget *bar, const BayProspect *prospect)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int i = 0; i < BAY_N_OUTCOMES; i++) {
        const double chance = prospect->odds->outcomes[bay_outcome_order[i]];
        g_autofree char *percent = bay_chance_text(prospect->odds, chance, 1);
        if (chance > 0)
            g_string_append_printf(text, "%s%s: %s", text->len > 0 ? "\n" : "",
                                   _(bay_outcomes[bay_outcome_order[i]].label), percent);
    }
    describe(bar, text->str);
}

static void show_legend(const Panel *panel, const BayProspect *shown, const BayProspect *pinned)
{
    g_autoptr(GString) markup = g_string_new(NULL);
    for (int i = 0; i < BAY_N_OUTCOMES; i++) {
        const BayOutcome outcome = bay_outcome_order[i];
        if (shown->odds->outcomes[outcome] == 0 && (pinned == NULL || pinned->odds->outcomes[outcome] == 0))
            continue;
        const BayColour colour = bay_outcome_colour(shown->scenario, shown->odds, outcome, is_dark());
        g_autofree char *word = bay_outcome_text(shown->scenario, shown->odds, outcome);
        g_autofree char *entry = g_markup_printf_escaped(
            "<span allow_breaks='false'><span foreground='#%02x%02x%02x'>■</span> %s</span>",
            (int)(255 * colour.red), (int)(255 * colour.green), (int)(255 * colour.blue), word);
        g_string_append_printf(markup, "%s%s", markup->len > 0 ? "   " : "", entry);
    }
    gtk_label_set_markup(GTK_LABEL(panel->legend), markup->str);
}

static void show_mean(GtkWidget *caption, const BayProspect *shown, const BayProspect *pinned, int side)
{
    g_autofree char *own = g_strdup_printf(_("%s: %.1f lost"), bay_side_name(&shown->scenario->sides[side]),
                                           bay_odds_mean_losses(shown->odds, side));
    g_autofree char *other = pinned != NULL && side < pinned->odds->n_sides
                                 ? g_strdup_printf(_(" A %.1f"), bay_odds_mean_losses(pinned->odds, side))
                                 : NULL;
    g_autofree char *markup = g_markup_printf_escaped("%s<span foreground='#%06x' weight='bold'>%s</span>",
                                                      own, BAY_PINNED_COLOUR, other != NULL ? other : "");
    gtk_label_set_markup(GTK_LABEL(caption), markup);
}

/* The attacker's chart, and that of the side that stands to lose most besides. */
static void show_losses(Panel *panel, const BayProspect *shown, const BayProspect *pinned)
{
    const BayOdds *odds = shown->odds;
    const int attacker = shown->scenario->groups[odds->attacker].side;
    int defender = BAY_NONE;
    for (int side = 0; side < odds->n_sides; side++) {
        if (side != attacker &&
            (defender == BAY_NONE || bay_odds_mean_losses(odds, side) > bay_odds_mean_losses(odds, defender)))
            defender = side;
    }
    for (int i = 0; i < CHARTS; i++) {
        const int side = i == 0 ? attacker : defender;
        gtk_widget_set_visible(panel->losses[i].box, side != BAY_NONE);
        if (side == BAY_NONE)
            continue;
        panel->losses[i].side = side;
        show_mean(panel->losses[i].caption, shown, pinned, side);
        g_autofree char *mean = bay_losses_text(shown->scenario, odds, side);
        g_autoptr(GString) text = g_string_new(mean);
        for (int losses = 0; losses <= odds->sides[side].strength; losses++) {
            g_autofree char *percent = bay_chance_text(odds, odds->sides[side].losses[losses], 0);
            if (odds->sides[side].losses[losses] < 0.005)
                continue;
            g_string_append_c(text, '\n');
            g_string_append_printf(
                text,
                BAY_BY_NOUN(shown->scenario->game,
                            ngettext("%d team lost: %s", "%d teams lost: %s", (gulong)losses),
                            ngettext("%d unit lost: %s", "%d units lost: %s", (gulong)losses)),
                losses, percent);
        }
        describe(panel->losses[i].area, text->str);
    }
}

static void show_comparison(const Panel *panel, const BaySession *session)
{
    const BayOutlook *outlook = session->outlook;
    const BayProspect *pinned = pinned_to_compare(outlook);
    gtk_button_set_label(GTK_BUTTON(panel->pin), outlook->pinned != NULL ? _("Unpin A") : _("Pin as A"));
    gtk_widget_set_sensitive(panel->pin,
                             outlook->pinned != NULL || (outlook->current && session->before_drag == NULL));
    gtk_widget_set_visible(panel->pinned_row, outlook->pinned != NULL);
    gtk_widget_set_visible(panel->letter, outlook->pinned != NULL);
    gtk_widget_set_visible(panel->change, outlook->pinned != NULL);
    gtk_widget_set_visible(panel->back, pinned != NULL && pinned->scenario != session->world->scenario &&
                                            bay_session_at_start(session));
    if (outlook->pinned == NULL || outlook->shown == NULL)
        return;
    show_bar(panel->pinned_bar, outlook->pinned);
    g_autofree char *text =
        pinned != NULL ? bay_comparison_text(outlook->shown->scenario, pinned->odds, outlook->shown->odds)
                       : g_strdup(BAY_BY_NOUN(bay_session_scenario(session)->game,
                                              _("Now move a team or change an option."),
                                              _("Now move a unit or change an option.")));
    g_autoptr(GString) whole = g_string_new(text);
    const BayScenario *now = outlook->shown->scenario;
    for (int i = 0; pinned != NULL && now->game->options[i].name != NULL; i++) {
        if (now->options[i].number == pinned->scenario->options[i].number)
            continue;
        g_string_append_c(whole, '\n');
        g_string_append_printf(whole, _("Changed: %s"), _(now->game->options[i].label));
    }
    gtk_label_set_text(GTK_LABEL(panel->change), whole->str);
}

static void odds_changed(GtkWidget *widget)
{
    Panel *panel = panel_of(widget);
    const BaySession *session = bay_session_of(widget);
    const BayOutlook *outlook = session->outlook;

    if (!outlook->wanted)
        return;
    if (outlook->current)
        gtk_widget_remove_css_class(panel->figures, "stale");
    else
        gtk_widget_add_css_class(panel->figures, "stale");
    g_autofree char *method = outlook->current ? bay_method_text(outlook->shown->odds) : NULL;
    const char *waiting =
        bay_outlook_is_idle(outlook) ? _("No odds: it may not move there.") : _("Working out the odds…");
    gtk_label_set_text(GTK_LABEL(panel->method), method != NULL ? method : waiting);
    gtk_label_set_text(GTK_LABEL(panel->policy), _(session->world->rules->policy));
    show_comparison(panel, session);
    if (outlook->shown == NULL) {
        gtk_widget_queue_draw(panel->bar);
        return;
    }
    show_bar(panel->bar, outlook->shown);
    show_legend(panel, outlook->shown, outlook->pinned);
    show_losses(panel, outlook->shown, pinned_to_compare(outlook));
    g_autofree char *scope = bay_scope_text(outlook->shown->scenario, outlook->shown->odds);
    gtk_label_set_text(GTK_LABEL(panel->scope), scope != NULL ? scope : "");
    gtk_widget_set_visible(panel->scope, scope != NULL);
}

static void session_changed(GtkWidget *widget, guint what)
{
    if (what != BAY_CHANGED_PICTURE)
        odds_changed(widget);
}

static void toggle_pin(BaySession *session)
{
    if (session->outlook->pinned != NULL)
        bay_outlook_unpin(session->outlook);
    else
        bay_outlook_pin(session->outlook, session->world->scenario);
}

static void go_back(BaySession *session)
{
    bay_session_edit(session, bay_scenario_ref(session->outlook->pinned->scenario));
}

static GtkWidget *picture(GtkWidget *widget, const char *name, GtkDrawingAreaDrawFunc draw, int number,
                          int height)
{
    GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", height, "hexpand", TRUE, "name",
                                   name, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    bay_set_number(area, number);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw, widget, NULL);
    return area;
}

/* One line high whatever it says, so that nothing jumps in a drag. */
static GtkWidget *line(const char *style, const char *name)
{
    GtkWidget *label = bay_text("", style);
    g_object_set(label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "name", name, NULL);
    return label;
}

static GtkWidget *pair(GtkWidget *first, GtkWidget *second, int spacing)
{
    GtkWidget *box = bay_box(GTK_ORIENTATION_HORIZONTAL, spacing, NULL);
    bay_append(box, first);
    bay_append(box, second);
    return box;
}

static GtkWidget *letter(const char *text, const char *style)
{
    GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "width-request", 12, NULL);
    gtk_widget_add_css_class(label, style);
    return label;
}

static void make_figures(GtkWidget *widget, Panel *panel)
{
    panel->bar = picture(widget, "odds-bar", draw_bar, 0, 26);
    /* Translators: the odds now shown are B, to be compared with A. */
    panel->letter = letter(_("B"), "value");
    panel->legend = bay_text("", "legend");
    panel->scope = bay_text("", "aside");
    panel->change = bay_text("", "legend");
    gtk_widget_set_name(panel->change, "odds-change");
    panel->charts = bay_box(GTK_ORIENTATION_HORIZONTAL, 14, NULL);
    gtk_box_set_homogeneous(GTK_BOX(panel->charts), TRUE);
    for (int i = 0; i < CHARTS; i++) {
        panel->losses[i].box = bay_box(GTK_ORIENTATION_VERTICAL, 1, NULL);
        panel->losses[i].caption = line("legend", "odds-mean");
        panel->losses[i].area = picture(widget, "odds-losses", draw_losses, i, 44);
        bay_append(panel->losses[i].box, panel->losses[i].caption);
        bay_append(panel->losses[i].box, panel->losses[i].area);
        bay_append(panel->charts, panel->losses[i].box);
    }
    panel->figures = bay_box(GTK_ORIENTATION_VERTICAL, 4, "figures");
    gtk_widget_set_name(panel->figures, "odds-figures");
    bay_append(panel->figures, pair(panel->letter, panel->bar, 6));
    bay_append(panel->figures, panel->legend);
    bay_append(panel->figures, panel->scope);
    bay_append(panel->figures, panel->change);
    bay_append(panel->figures, panel->charts);
}

GtkWidget *bay_odds_panel_new(BaySession *session)
{
    GtkWidget *widget = bay_box(GTK_ORIENTATION_VERTICAL, 3, "odds");
    Panel *panel = g_new0(Panel, 1);
    g_object_set_data_full(G_OBJECT(widget), "bay-odds", panel, g_free);

    make_figures(widget, panel);

    panel->pin = bay_button("", "small-link", G_CALLBACK(toggle_pin), session, 0);
    g_object_set(panel->pin, "name", "pin", "focus-on-click", FALSE, "tooltip-text",
                 _("Keep these odds, to compare another position or other options with them"), NULL);
    panel->back = bay_button(_("Back to A"), "small-link", G_CALLBACK(go_back), session, 0);
    g_object_set(panel->back, "name", "back-to-a", "focus-on-click", FALSE, "tooltip-text",
                 _("Put the table and the options back as they were for A"), NULL);
    panel->pinned_bar = picture(widget, "pinned-bar", draw_bar, 1, 22);
    /* Translators: the pinned odds are A. */
    panel->pinned_row = pair(letter(_("A"), "pinned"), panel->pinned_bar, 6);
    panel->method = line("aside", "odds-method");
    panel->policy = bay_paragraph("", "why", 40);
    GtkWidget *assumes = g_object_new(GTK_TYPE_MENU_BUTTON, "child", gtk_label_new(_("Assuming…")), "name",
                                      "odds-policy", "has-frame", FALSE, "focus-on-click", FALSE, "popover",
                                      g_object_new(GTK_TYPE_POPOVER, "child", panel->policy, NULL), NULL);
    gtk_widget_add_css_class(assumes, "why-button");

    bay_append(widget, pair(bay_text(_("Odds from here"), "section"), pair(panel->back, panel->pin, 10), 0));
    bay_append(widget, panel->pinned_row);
    bay_append(widget, panel->figures);
    bay_append(widget, pair(panel->method, assumes, 0));
    if (session->world->scenario->game->comparison != NULL)
        bay_append(widget, g_object_new(GTK_TYPE_BUTTON, "label",
                                        _(session->world->scenario->game->comparison), "action-name",
                                        "win.compare", "name", "win.compare", "focus-on-click", FALSE, NULL));
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark", G_CALLBACK(odds_changed), widget,
                            G_CONNECT_SWAPPED);
    bay_follow(widget, session, session_changed);
    g_signal_connect_object(session, "odds", G_CALLBACK(odds_changed), widget, G_CONNECT_SWAPPED);
    return widget;
}
