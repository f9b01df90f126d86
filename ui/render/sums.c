/* Two opposed rolls or sums in two columns: any dice, each modifier, and the totals. */
#include "core/engine/words.h"
#include "ui/render/painter.h"

#include <glib/gi18n.h>
#include <string.h>

#define ROWS_MAX (2 * BAY_MODIFIERS_MAX)
#define TEXT 13.0
#define LINE 20.0
#define DIE 20.0
#define PAD 10.0
#define COLUMN 92.0
#define EDGE 8.0

typedef struct {
    int n_rolls, n_rows;
    const BayEvent *rolls[2];
    const char *rows[ROWS_MAX]; /* untranslated */
    int values[ROWS_MAX][2];
    bool listed[ROWS_MAX][2];
    int first;     /* the line of the first row, under the heading and any dice */
    double labels; /* the width of their column */
} Sheet;

static void list_rows(const BayPainter *painter, Sheet *sheet)
{
    sheet->labels = bay_set_text(painter, _("Higher die"), TEXT).x;
    for (int column = 0; column < sheet->n_rolls; column++) {
        const BayRoll *roll = &sheet->rolls[column]->roll;
        for (int i = 0; i < roll->n_modifiers; i++) {
            int row = 0;
            while (row < sheet->n_rows && strcmp(sheet->rows[row], roll->modifiers[i].why) != 0)
                row++;
            sheet->n_rows = MAX(sheet->n_rows, row + 1);
            sheet->rows[row] = roll->modifiers[i].why;
            sheet->listed[row][column] = true;
            sheet->values[row][column] += roll->modifiers[i].value;
            sheet->labels = fmax(sheet->labels, bay_set_text(painter, _(sheet->rows[row]), TEXT).x + 4);
        }
    }
}

/* `across` is 0 for text that begins at the point, and 0.5 for text that is centred on it. */
static void put(const BayPainter *painter, const char *text, BayVec at, double across, double pixels,
                BayColour ink)
{
    const BayVec size = bay_set_text(painter, text, pixels);
    bay_use(painter->cr, ink);
    cairo_move_to(painter->cr, round(at.x - across * size.x), round(at.y - size.y / 2));
    pango_cairo_show_layout(painter->cr, painter->text);
    cairo_new_path(painter->cr);
}

static double row_at(int row)
{
    return PAD + LINE * (row + 0.5) + (row > 0 ? 6 : 0) + (row > 1 ? 3 : 0);
}

static int total_of(const BayEvent *roll)
{
    return roll->type == BAY_EVENT_ROLL ? roll->roll.needs + roll->roll.bonus : bay_roll_total(&roll->roll);
}

static void paint_column(const BayPainter *painter, const Sheet *sheet, int column)
{
    const BayEvent *roll = sheet->rolls[column];
    const int side = painter->scenario->groups[roll->remark.group].side;
    const BayColour colour = bay_side_colour(painter->scenario, side);
    const double x = PAD + sheet->labels + COLUMN * (column + 0.5) + 4;
    const double foot = row_at(sheet->n_rows + sheet->first) + 7;
    const bool wins = sheet->n_rolls == 2 && roll->type == BAY_EVENT_ROLL &&
                      total_of(roll) > total_of(sheet->rolls[1 - column]);
    bay_trace_rounded(painter->cr, (BayBounds){{x - COLUMN / 2 + 2, PAD}, {x + COLUMN / 2 - 2, PAD + LINE}},
                      4);
    if (wins)
        bay_trace_rounded(painter->cr, (BayBounds){{x - 22, foot - 12}, {x + 22, foot + 12}}, 12);
    bay_fill(painter->cr, colour);
    pango_layout_set_width(painter->text, (int)(COLUMN - 8) * PANGO_SCALE);
    pango_layout_set_ellipsize(painter->text, PANGO_ELLIPSIZE_END);
    put(painter, bay_side_name(&painter->scenario->sides[side]), bay_vec(x, row_at(0)), 0.5, TEXT - 1,
        bay_ink_on(colour));
    pango_layout_set_width(painter->text, -1);
    if (roll->type == BAY_EVENT_ROLL)
        bay_paint_dice(painter->cr, roll, bay_vec(x - bay_dice_width(roll, DIE) / 2, row_at(1) - DIE / 2),
                       DIE);
    for (int row = 0; row < sheet->n_rows; row++) {
        g_autofree char *value = g_strdup_printf("%+d", sheet->values[row][column]);
        put(painter, sheet->listed[row][column] ? value : "–", bay_vec(x, row_at(row + sheet->first)), 0.5,
            TEXT, bay_colour(sheet->listed[row][column] ? 0x1c1c1c : 0xa0a0a0, 1));
    }
    g_autofree char *total = g_strdup_printf("%d", total_of(roll));
    put(painter, total, bay_vec(x, foot), 0.5, TEXT + 5, wins ? bay_ink_on(colour) : bay_colour(0x1c1c1c, 1));
}

void bay_paint_sums(BayPainter *painter)
{
    const BayScene *scene = painter->scene;
    Sheet sheet = {0};
    sheet.n_rolls =
        bay_current_event(scene) != NULL ? bay_opposed_rolls(scene->events, scene->shown, sheet.rolls) : 0;
    if (sheet.n_rolls == 0)
        return;
    sheet.first = sheet.rolls[0]->type == BAY_EVENT_ROLL ? 2 : 1;
    list_rows(painter, &sheet);
    const double foot = row_at(sheet.n_rows + sheet.first) + 7;
    const BayVec size = {2 * PAD + sheet.labels + 2 * COLUMN + 4, foot + 12 + PAD};
    /* On a small picture it gives way to the table. */
    const double scale =
        fmin(1, fmin(0.55 * painter->view->width / size.x, 0.7 * painter->view->height / size.y));
    const BayBounds room = bay_take_corner(painter, bay_scale(size, scale), EDGE);
    const BayColour grey = bay_colour(0x55565a, 1);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, round(room.min.x), round(room.min.y));
    cairo_scale(painter->cr, scale, scale);
    bay_trace_rounded(painter->cr, (BayBounds){{0, 0}, size}, 8);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 0.95), bay_colour(0x000000, 0.35), 1);
    if (sheet.first > 1)
        put(painter, _("Higher die"), bay_vec(PAD, row_at(1)), 0, TEXT, grey);
    for (int row = 0; row < sheet.n_rows; row++) {
        g_autofree char *label = bay_capitalise(_(sheet.rows[row]));
        put(painter, label, bay_vec(PAD, row_at(row + sheet.first)), 0, TEXT, grey);
    }
    bay_trace_line(painter->cr, bay_vec(PAD, foot - 15.5), bay_vec(size.x - PAD, foot - 15.5));
    bay_stroke(painter->cr, grey, 1, 0);
    put(painter, _("Total"), bay_vec(PAD, foot), 0, TEXT, bay_colour(0x1c1c1c, 1));
    for (int column = 0; column < sheet.n_rolls; column++)
        paint_column(painter, &sheet, column);
    cairo_restore(painter->cr);
}
