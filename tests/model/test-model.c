/* Lengths as they are typed and shown, and edits with undo. */
#include "core/model/edit.h"
#include "core/rules/registry.h"
#include "tests/support/table.h"

static void lengths_as_people_type_them(void)
{
    const char *const two_and_a_half[] = {"2.5",    "2,5",     " 2.5 IN ", "2.5\"", "2.5″",     "2.5 inches",
                                          "6.35cm", "63,5 MM", "+2.5",     "25e-1", "\u00a02.5"};
    const char *const wrong[] = {"",      "in",  "nan", "inf",     "1e999", "0x10",
                                 "2.5.1", "2 5", "2ft", "1,000.5", "--1"};
    double inches = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(two_and_a_half); i++) {
        g_assert_true(bay_parse_length(two_and_a_half[i], BAY_INCHES, &inches));
        assert_close(inches, 2.5);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        g_assert_false(bay_parse_length(wrong[i], BAY_INCHES, &inches));
    g_assert_true(bay_parse_length("2.54", BAY_CENTIMETRES, &inches));
    assert_close(inches, 1);
}

static void ranges_convert_as_the_rulebook_pairs_them(void)
{
    double inches = 0;
    g_assert_true(bay_parse_range("16in", BAY_CENTIMETRES, 2.5, &inches));
    assert_close(inches * 2.54, 40);
    g_assert_true(bay_parse_range("40cm", BAY_INCHES, 2.5, &inches));
    assert_close(inches, 16);
    g_assert_true(bay_parse_range("5cm", BAY_INCHES, 2, &inches));
    assert_close(inches, 2.5);
}

static void bases(void)
{
    const struct {
        const char *text;
        BayBaseForm form;
        double width_mm, depth_mm;
    } cases[] = {{"small", BAY_BASE_RECTANGLE, 32, 25},      {" Medium ", BAY_BASE_RECTANGLE, 50, 32},
                 {"large", BAY_BASE_RECTANGLE, 50, 64},      {"2x1.25", BAY_BASE_RECTANGLE, 50.8, 31.75},
                 {"50 X 32 mm", BAY_BASE_RECTANGLE, 50, 32}, {"5cm×1in", BAY_BASE_RECTANGLE, 50, 25.4},
                 {"25mm", BAY_BASE_ROUND, 25, 25},           {"OVAL 60x35mm", BAY_BASE_OVAL, 60, 35}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        BayBase base;
        g_assert_true(bay_parse_base(cases[i].text, BAY_INCHES, &base));
        g_assert_cmpint(base.form, ==, cases[i].form);
        assert_close(base.width * 25.4, cases[i].width_mm);
        assert_close(base.depth * 25.4, cases[i].depth_mm);
    }
}

static void no_figure_is_rounded_across_its_limit(void)
{
    g_assert_cmpstr(bay_format_against(3.96, 4, BAY_INCHES).text, ==, "3.96″");
    g_assert_cmpstr(bay_format_margin(3.96, 4, BAY_INCHES).text, ==, "0.04″");
    g_assert_cmpstr(bay_format_against(4.003, 4, BAY_INCHES).text, ==, "4.003″");
    g_assert_cmpstr(bay_format_margin(4.003, 4, BAY_INCHES).text, ==, "0.003″");
    g_assert_cmpstr(bay_format_against(4.0009, 4, BAY_INCHES).text, ==, "4.00″");
    for (int step = -300; step <= 300; step++) {
        const double gap = 10 / 2.54 + step * 0.00007;
        const double shown = g_ascii_strtod(bay_format_against(gap, 10 / 2.54, BAY_CENTIMETRES).text, NULL);
        g_assert_true((shown <= 10) == bay_within(gap, 10 / 2.54));
    }
}

static char *saved(BayScenario *scenario)
{
    g_autoptr(BayWorld) world = bay_world_for(scenario);
    return bay_file_to_xml(world, NULL);
}

static void undoing_everything_restores_the_file(void)
{
    g_auto(Table) table = table_new(BLUE(B(a1, 10, 20, "") B(a2, 13, 20, "") B(a3, 16, 20, "")),
                                    RED(R(d1, 10, 16, "")), "<orders><assault by='a1' on='d1'/></orders>");
    g_autoptr(BayUndo) undo = bay_undo_new((GDestroyNotify)bay_scenario_unref);
    g_autoptr(BayScenario) now = bay_scenario_ref(table.file.scenario);
    g_autofree char *before = saved(now);
    BayPose poses[] = {now->teams[0].pose, now->teams[1].pose, now->teams[2].pose, now->teams[3].pose};
    for (int edit = 0; edit < 4; edit++) {
        poses[edit % 3] = edit < 3 ? (BayPose){{5.1 + 3 * edit, 30.7}, 0} : (BayPose){poses[0].at, 33};
        bay_undo_push(undo, now);
        now = bay_edit_place(now, poses);
    }
    const BaySet first = bay_set_of(0);
    bay_undo_push(undo, now);
    now = bay_edit_delete(now, &first);
    g_autofree char *after = saved(now);
    g_auto(Table) reloaded = table_from_xml(after);
    g_assert_cmpint(reloaded.file.scenario->n_teams, ==, 3);
    g_assert_cmpstr(now->orders[0].by, ==, "A");
    g_assert_true(bay_has(now->teams[0].is.traits, BAY_LEADER));

    while (bay_undo_can_undo(undo))
        now = bay_undo_undo(undo, now);
    g_autofree char *undone = saved(now);
    g_assert_cmpstr(undone, ==, before);
    while (bay_undo_can_redo(undo))
        now = bay_undo_redo(undo, now);
    g_autofree char *redone = saved(now);
    g_assert_cmpstr(redone, ==, after);
}

static void a_copy_has_its_own_id_and_does_not_lead(void)
{
    g_auto(Table) table =
        table_new(BLUE(B(a, 10, 20, "name='Rifle team' traits='leader'") "<team id='a-2' x='13' y='20'/>"),
                  RED(R(d, 10, 16, "name='Rifle team'")), "");
    g_assert_cmpstr(table.file.scenario->teams[0].full_name, ==, "Rifle team (blue)");
    g_autoptr(BayScenario) edited = bay_edit_duplicate(table.file.scenario, 0, (BayPose){{20, 20}, 0});
    g_autofree char *xml = saved(edited);
    g_auto(Table) reloaded = table_from_xml(xml);
    g_assert_cmpint(reloaded.file.scenario->groups[0].n_teams, ==, 3);
    g_assert_cmpstr(edited->teams[1].name, ==, "Rifle team 2");
    g_assert_cmpstr(edited->teams[1].label, ==, "Rifle 2");
    g_assert_false(bay_has(edited->teams[1].is.traits, BAY_LEADER));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/units/lengths", lengths_as_people_type_them);
    g_test_add_func("/units/ranges", ranges_convert_as_the_rulebook_pairs_them);
    g_test_add_func("/units/bases", bases);
    g_test_add_func("/units/rounding", no_figure_is_rounded_across_its_limit);
    g_test_add_func("/edit/undo", undoing_everything_restores_the_file);
    g_test_add_func("/edit/duplicate", a_copy_has_its_own_id_and_does_not_lead);
    return g_test_run();
}
