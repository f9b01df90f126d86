#include "tests/bench/bench.h"

static bool missed;

double seconds_now(void)
{
    return (double)g_get_monotonic_time() / G_USEC_PER_SEC;
}

static int compare_figures(gconstpointer a, gconstpointer b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double percentile(GArray *figures, double share)
{
    g_array_sort(figures, compare_figures);
    return g_array_index(figures, double, MIN((guint)(share * figures->len), figures->len - 1));
}

static void print_figure(const char *what, double figure, const char *unit)
{
    g_print("%-58s %10.*f %s", what, figure < 10 ? 2 : figure < 1000 ? 1 : 0, figure, unit);
}

void report(const char *what, double figure, const char *unit)
{
    print_figure(what, figure, unit);
    g_print("\n");
}

static void report_against(const char *what, double figure, double target, const char *unit, bool met)
{
    print_figure(what, figure, unit);
    g_print(" (target %g: %s)\n", target, met ? "met" : "MISSED");
    missed |= !met;
}

void report_at_most(const char *what, double figure, double target, const char *unit)
{
    report_against(what, figure, target, unit, figure <= target);
}

void report_at_least(const char *what, double figure, double target, const char *unit)
{
    report_against(what, figure, target, unit, figure >= target);
}

int verdict(void)
{
    return missed ? 1 : 0;
}
