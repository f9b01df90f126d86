/* The symbols that teams wear, and their status badges. */
#include "ui/render/painter.h"

/* Coordinates run from -1 to 1 across the symbol's box. */
static void line(cairo_t *cr, BayVec half, double x0, double y0, double x1, double y1)
{
    bay_trace_line(cr, bay_vec(x0 * half.x, y0 * half.y), bay_vec(x1 * half.x, y1 * half.y));
}

static void trace_frame(cairo_t *cr, BayVec half, bool diamond)
{
    if (!diamond) {
        cairo_rectangle(cr, -half.x, -half.y, 2 * half.x, 2 * half.y);
        return;
    }
    cairo_move_to(cr, -1.25 * half.x, 0);
    cairo_line_to(cr, 0, -1.25 * half.y);
    cairo_line_to(cr, 1.25 * half.x, 0);
    cairo_line_to(cr, 0, 1.25 * half.y);
    cairo_close_path(cr);
}

static void trace_arrow(cairo_t *cr, BayVec half, double tip)
{
    line(cr, half, 0, -tip, 0, tip);
    line(cr, half, -0.45, tip * 0.2, 0, tip);
    line(cr, half, 0.45, tip * 0.2, 0, tip);
}

void bay_trace_symbol(cairo_t *cr, BaySymbol symbol, BayVec size, bool diamond)
{
    BayVec half = bay_scale(size, 0.5);
    if (symbol < BAY_SYMBOL_PINNED)
        trace_frame(cr, half, diamond);
    half = bay_scale(half, diamond ? 0.62 : 1);
    switch (symbol) {
    case BAY_SYMBOL_INFANTRY:
        line(cr, half, -1, -1, 1, 1);
        line(cr, half, -1, 1, 1, -1);
        break;
    case BAY_SYMBOL_CAVALRY:
        line(cr, half, -1, 1, 1, -1);
        break;
    case BAY_SYMBOL_MACHINE_GUN:
        trace_arrow(cr, half, diamond ? -1.1 : -0.7);
        break;
    case BAY_SYMBOL_GUN:
        bay_trace_disc(cr, bay_vec(0, 0), size.y * 0.07);
        bay_trace_disc(cr, bay_vec(0, 0), size.y * 0.16);
        break;
    case BAY_SYMBOL_ARMOUR:
        bay_trace_rounded(cr, (BayBounds){{-0.7 * half.x, -0.45 * half.y}, {0.7 * half.x, 0.45 * half.y}},
                          0.45 * half.y);
        break;
    case BAY_SYMBOL_TRANSPORT:
        bay_trace_disc(cr, bay_vec(-0.45 * half.x, 0.2 * half.y), 0.3 * half.y);
        bay_trace_disc(cr, bay_vec(0.45 * half.x, 0.2 * half.y), 0.3 * half.y);
        break;
    case BAY_SYMBOL_FORT:
        cairo_rectangle(cr, -0.55 * half.x, -0.2 * half.y, 1.1 * half.x, 0.4 * half.y);
        break;
    case BAY_SYMBOL_OFFICER:
        bay_trace_star(cr, bay_vec(0, 0.05 * half.y), (diamond ? 1 : 0.75) * half.y, 0.42, 5);
        break;
    case BAY_SYMBOL_ANTI_TANK:
        line(cr, half, -1, 1, 0, -1);
        cairo_line_to(cr, half.x, half.y);
        break;
    case BAY_SYMBOL_FLAME:
        line(cr, half, -0.2, 0.75, -0.2, -0.3);
        cairo_arc(cr, 0, -0.3 * half.y, 0.2 * half.x, G_PI, 2 * G_PI);
        break;
    case BAY_SYMBOL_PINNED:
        trace_arrow(cr, bay_vec(half.x * 1.6, half.y), 0.9);
        break;
    case BAY_SYMBOL_BAILED:
        line(cr, half, 0, -1, 0, 0.25);
        line(cr, half, 0, 0.65, 0, 1);
        break;
    case BAY_SYMBOL_BOGGED:
        cairo_move_to(cr, -half.x, 0);
        cairo_curve_to(cr, -0.3 * half.x, -2 * half.y, 0.3 * half.x, 2 * half.y, half.x, 0);
        break;
    case BAY_SYMBOL_DUG_IN:
        line(cr, half, -1.1, -0.5, -0.55, -0.5);
        cairo_curve_to(cr, -0.55 * half.x, 1.1 * half.y, 0.55 * half.x, 1.1 * half.y, 0.55 * half.x,
                       -0.5 * half.y);
        cairo_line_to(cr, 1.1 * half.x, -0.5 * half.y);
        break;
    case BAY_SYMBOL_BROKEN:
        line(cr, half, -0.6, 1, -0.6, -1);
        cairo_line_to(cr, 0.9 * half.x, -0.45 * half.y);
        cairo_line_to(cr, -0.6 * half.x, 0.1 * half.y);
        break;
    case BAY_SYMBOL_WATCHING:
        bay_trace_disc(cr, bay_vec(0, 0), 0.7 * half.x);
        line(cr, half, -1.2, 0, 1.2, 0);
        line(cr, half, 0, -1.2, 0, 1.2);
        break;
    case BAY_SYMBOL_STAR:
        bay_trace_star(cr, bay_vec(0, 0), half.x, 0.4, 5);
        break;
    case BAY_SYMBOL_NONE:
    default:
        break;
    }
}
