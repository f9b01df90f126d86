/* An attack that is rolled with a pair of dice: its strength and its modifiers item by item, and its cell of
 * the table. */
#include "core/engine/words.h"
#include "ui/render/painter.h"

#include <glib/gi18n.h>

#define TEXT 12.5
#define LINE 18.0
#define WIDTH 310.0
#define PAD 10.0
#define EDGE 8.0
#define HEADS 52.0
#define WORDY_HEADS 92.0
#define COLUMNS_SHOWN 5
#define ROWS_SHOWN 5
#define FIGHT_WEIGHT 8

typedef struct {
    const BayEvent *strength; /* the sum that came before, or NULL */
    const BayRemark *remark;
    const BayRoll *roll;
    const BayEvent *rolled; /* NULL while the dice are being asked for */
    const char *title;
} Attack;

/* It writes from the top down, or with no painter only measures. */
typedef struct {
    const BayPainter *painter;
    double y;
} Pen;

static bool is_sum(const BayEvent *event)
{
    return event->type == BAY_EVENT_NOTE && event->roll.totalled && !event->roll.paired;
}

static const BayEvent *strength_before(const GArray *events, int index)
{
    const BayEvent *last = index > 0 ? &g_array_index(events, BayEvent, index - 1) : NULL;
    return last != NULL && is_sum(last) ? last : NULL;
}

static bool is_attack(const BayRoll *roll, const BayRemark *remark, const BayEvent *strength)
{
    return roll->paired && (roll->chart != NULL || strength != NULL || remark->cue == BAY_CUE_FIRE);
}

/* The last one stays while its results are worked through. */
static bool find_attack(const BayScene *scene, Attack *attack)
{
    const BayQuestion *question = scene->question;
    if (scene->events == NULL)
        return false;
    if (question != NULL && question->kind == BAY_ASK_ROLL) {
        *attack = (Attack){strength_before(scene->events, scene->shown), &question->prompt, &question->roll};
        if (is_attack(attack->roll, &question->prompt, attack->strength))
            return true;
    }
    for (int i = scene->shown - 1; i >= 0; i--) {
        const BayEvent *event = &g_array_index(scene->events, BayEvent, i);
        if (event->type == BAY_EVENT_STAGE || is_sum(event))
            break;
        *attack = (Attack){strength_before(scene->events, i), &event->remark, &event->roll, event};
        if (event->type == BAY_EVENT_ROLL && is_attack(attack->roll, &event->remark, attack->strength))
            return true;
    }
    return false;
}

static void write_at(const Pen *pen, const char *text, double x, double width, uint32_t rgb)
{
    if (pen->painter != NULL)
        bay_put_text(pen->painter, text, bay_vec(x, pen->y + LINE / 2), TEXT, width, bay_colour(rgb, 1));
}

static void write_line(Pen *pen, const char *name, const char *figure, bool total)
{
    const double room = WIDTH - 2 * PAD - 50;
    if (pen->painter != NULL) {
        g_autofree char *label = bay_capitalise(name);
        if (total) {
            bay_trace_line(pen->painter->cr, bay_vec(PAD, pen->y + 0.5), bay_vec(WIDTH - PAD, pen->y + 0.5));
            bay_stroke(pen->painter->cr, bay_colour(0x55565a, 1), 1, 0);
        }
        write_at(pen, label, PAD + fmin(bay_set_text(pen->painter, label, TEXT).x, room) / 2, room,
                 total ? 0x1c1c1c : 0x55565a);
        write_at(pen, figure, WIDTH - PAD - bay_set_text(pen->painter, figure, TEXT).x / 2, INFINITY,
                 0x1c1c1c);
    }
    pen->y += LINE + (total ? 8 : 0);
}

static void write_items(Pen *pen, const BayRoll *sum, bool first_is_plain)
{
    for (int i = 0; i < sum->n_modifiers; i++)
        write_line(pen, _(sum->modifiers[i].why),
                   bay_format_share(sum->modifiers[i].value, sum->parts, i > 0 || !first_is_plain).text,
                   false);
}

static int first_shown(int chosen, int count, int shown)
{
    return CLAMP(chosen - shown / 2, 0, MAX(count - shown, 0));
}

/* The row BAY_NONE is that of the headings. */
static void write_chart_row(Pen *pen, const BayRoll *roll, int row)
{
    const BayChart *chart = roll->chart;
    const double heads = chart->n_rows <= ROWS_SHOWN ? WORDY_HEADS : HEADS;
    const double width = (WIDTH - 2 * PAD - heads) / COLUMNS_SHOWN;
    const int first = first_shown(roll->chart_column, chart->n_columns, COLUMNS_SHOWN);
    if (row != BAY_NONE)
        write_at(pen, _(chart->rows[row]), PAD + heads / 2, heads - 4,
                 row == roll->chart_row ? 0x1c1c1c : 0x77787c);
    for (int column = first; pen->painter != NULL && column < first + COLUMNS_SHOWN; column++) {
        const double left = PAD + heads + width * (column - first);
        const bool down = column == roll->chart_column;
        const bool across = row != BAY_NONE && row == roll->chart_row;
        cairo_rectangle(pen->painter->cr, left, pen->y, width, LINE);
        bay_fill_and_stroke(pen->painter->cr,
                            bay_colour(down && across    ? 0xb3261e
                                       : down || across  ? 0xffe9a8
                                       : row == BAY_NONE ? 0xe4e4e7
                                                         : 0xffffff,
                                       1),
                            bay_colour(0xc4c4c8, 1), 1);
        write_at(pen,
                 row == BAY_NONE ? chart->columns[column] : chart->cells[row * chart->n_columns + column],
                 left + width / 2, width - 4, down && across ? 0xffffff : 0x1c1c1c);
    }
    pen->y += LINE;
}

/* Before the dice are rolled, the rows about the likeliest total are shown. */
static void write_chart(Pen *pen, const BayRoll *roll)
{
    const int first = first_shown(roll->chart_row != BAY_NONE ? roll->chart_row : 7 + roll->bonus,
                                  roll->chart->n_rows, ROWS_SHOWN);
    write_at(pen, _(roll->chart->title), WIDTH / 2, WIDTH, 0x55565a);
    pen->y += LINE;
    write_chart_row(pen, roll, BAY_NONE);
    for (int row = first; row < MIN(first + ROWS_SHOWN, roll->chart->n_rows); row++)
        write_chart_row(pen, roll, row);
}

/* The note of a sum that is set against another has twice that as its `n`. */
static void write_strength(Pen *pen, const BayEvent *note)
{
    const BayRoll *sum = &note->roll;
    const BayFigure total = bay_format_share(sum->bonus, sum->parts, false);
    g_autofree char *against =
        g_strdup_printf(_("Firepower, against %s"), bay_format_share(note->remark.n, 2, false).text);
    write_items(pen, sum, true);
    write_line(pen,
               note->remark.n > 0 ? against
               : sum->parts != 0  ? _("Firepower")
                                  : _("Number to beat"),
               total.text, true);
}

static double write_sheet(const BayPainter *painter, const Attack *attack)
{
    const BayRoll *roll = attack->roll;
    Pen pen = {painter, PAD};
    write_at(&pen, attack->title, WIDTH / 2, WIDTH - 2 * PAD, 0x1c1c1c);
    pen.y += LINE + 4;
    if (attack->strength != NULL)
        write_strength(&pen, attack->strength);
    else if (!roll->aimless)
        write_line(&pen, _("Number to make"), bay_format_number(roll->needs).text, true);
    if (attack->rolled != NULL) {
        if (painter != NULL)
            bay_paint_dice(painter->cr, attack->rolled, bay_vec(WIDTH - PAD - 70, pen.y), LINE - 1);
        write_line(&pen, _("Dice"), bay_format_number(roll->face).text, false);
    }
    write_items(&pen, roll, false);
    g_autofree char *against = g_strdup_printf(_("Final DR, against %d"), roll->needs);
    if (attack->rolled != NULL)
        write_line(&pen, roll->aimless ? _("Final DR") : against,
                   bay_format_number(bay_roll_total(roll)).text, true);
    else
        write_line(&pen, _("Modifier"), bay_format_signed(roll->bonus).text, true);
    if (roll->chart != NULL)
        write_chart(&pen, roll);
    return pen.y + (roll->chart != NULL ? PAD : 0);
}

void bay_paint_attack_sheet(BayPainter *painter)
{
    Attack attack;
    if (!find_attack(painter->scene, &attack))
        return;
    const BayTeam *teams = painter->scenario->teams;
    const int target = attack.remark->other != BAY_NONE ? attack.remark->other : attack.remark->team;
    g_autofree char *title =
        attack.remark->team == target
            ? g_strdup(teams[target].name)
            : g_strdup_printf("%s → %s", teams[attack.remark->team].name, teams[target].name);
    attack.title = title;
    const BayVec size = {WIDTH, write_sheet(NULL, &attack)};
    /* Of all the counters, those attacked must stay in sight. */
    const BayVec at = bay_view_to_pixels(painter->view, painter->scene->state->teams[target].pose.at);
    const BayBounds fight = bay_bounds_around(at, 0.7 * BAY_HEX_WIDTH * painter->view->scale);
    const double beside = fmax(fight.min.x, painter->view->width - fight.max.x) - EDGE;
    for (int weight = 0; weight < FIGHT_WEIGHT; weight++)
        g_array_append_val(painter->bases, fight);
    /* It grows on a projector, and on a small picture gives way to the map. */
    const double scale =
        fmin(fmax(painter->view->width / 900.0, 1),
             fmin(CLAMP(beside, 0.3 * painter->view->width, 0.46 * painter->view->width) / size.x,
                  0.8 * painter->view->height / size.y));
    const BayBounds room = bay_take_corner(painter, bay_scale(size, scale), EDGE);
    g_array_set_size(painter->bases, painter->bases->len - FIGHT_WEIGHT);
    cairo_save(painter->cr);
    cairo_translate(painter->cr, round(room.min.x), round(room.min.y));
    cairo_scale(painter->cr, scale, scale);
    bay_trace_rounded(painter->cr, (BayBounds){{0, 0}, size}, 8);
    bay_fill_and_stroke(painter->cr, bay_colour(0xffffff, 0.96), bay_colour(0x000000, 0.35), 1);
    write_sheet(painter, &attack);
    cairo_restore(painter->cr);
}
