/* The rows that only a hex map has. */
#include "ui/form.h"

#include <glib/gi18n.h>

void bay_form_map(GtkWidget *form)
{
    /* Joined boards number themselves. */
    if (bay_session_scenario(bay_session_of(form))->map.n_boards > 0)
        return;
    bay_form_begin(form, (BayPlace){"hexmap", NULL, BAY_NONE}, _("The grid"));
    bay_form_entry(form, "columns", _("Columns"), NULL);
    bay_form_entry(form, "rows", _("Rows"), NULL);
    bay_form_word(form, "top", _("Tops"), bay_hex_tops, NULL);
    gtk_widget_set_tooltip_text(
        bay_form_word(form, "shifted", _("Staggered"), bay_hex_shifts, NULL),
        _("The columns that lie lower; or with pointed tops, the rows that lie further right"));
    gtk_widget_set_tooltip_text(
        bay_form_word(form, "half-hexes", _("Half hexes"), bay_hex_halvings, _("No (usual)")),
        _("The edges cut hexes in half, as on a standard ASL board of 33 columns and 10 rows"));
    bay_form_word(form, "labels", _("Numbering"), bay_label_styles, NULL);
    bay_form_word(form, "first", _("Number begins with"), bay_label_orders, _("The column (usual)"));
    bay_form_entry(form, "separator", _("Separator"), NULL);
    bay_form_entry(form, "first-column", _("First column"), "1");
    bay_form_entry(form, "first-row", _("First row"), "1");
    bay_form_word(form, "columns-run", _("Columns run"), bay_column_ways, NULL);
    bay_form_word(form, "rows-run", _("Rows run"), bay_row_ways, NULL);
    bay_form_entry(form, "prefix", _("Board prefix"), NULL);
}

void bay_form_hex(GtkWidget *form, int hex)
{
    const BayScenario *scenario = bay_session_scenario(bay_session_of(form));
    const BayGame *game = scenario->game;
    BaySet types = {0};
    BAY_FEATURE_FOREACH (feature, scenario, hex)
        bay_set_add(&types, scenario->terrain[feature->piece].type);
    BAY_SET_FOREACH (type, &types) {
        BayValue usual[BAY_FIELDS_MAX] = {0};
        for (int field = 0; game->terrain_fields[field].name != NULL; field++)
            usual[field].number = game->terrain_types[type].values[field];
        g_autofree char *heading =
            g_strdup_printf(_("%s, all over this map"), _(game->terrain_types[type].title));
        bay_form_begin(form, (BayPlace){"default", game->terrain_types[type].name, BAY_NONE}, heading);
        bay_form_fields(form, game->terrain_fields, BAY_NONE, usual);
    }
}
