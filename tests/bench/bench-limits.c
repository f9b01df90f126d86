/* How long `bayonet check` takes to refuse over-limit files, and in how much memory. */
#include <glib.h>
#include <glib/gstdio.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#define HEAD "<scenario version='1' rules='fow2'><table width='48' depth='48' units='in'/>"
#define SECONDS_MAX 1.0
#define MEGABYTES_MAX 200

typedef struct {
    const char *name, *before, *repeated, *after;
    size_t megabytes;
} Case;

static const Case cases[] = {
    {"size", HEAD "<notes>", "words ", "</notes></scenario>", 200},
    {"teams", HEAD "<side id='s'><group id='g'>", "<team id='t' x='1' y='1'/>", "</group></side></scenario>",
     63},
    {"points", HEAD "<terrain><line id='l' type='wall' points='", "1,1 2,2 ", "'/></terrain></scenario>", 63},
    {"pieces", HEAD "<terrain>", "<line id='l' type='wall' points='1,1 2,2'/>", "</terrain></scenario>", 63},
    {"nesting", HEAD, "<side>", "", 63},
    {"elements", HEAD, "<a/>", "</scenario>", 63},
    /* A PNG header for 20,000 x 20,000 pixels. */
    {"picture",
     HEAD "<picture x='0' y='0' width='9' depth='9'><data>iVBORw0KGgoAAAANSUhEUgAATiAAAE4gCAIAAAAAAAAA",
     "AAAA", "</data></picture></scenario>", 63},
};

static void write_case(const Case *each, const char *path)
{
    FILE *file = fopen(path, "we");
    g_assert_nonnull(file);
    bool written = fputs(each->before, file) >= 0;
    for (size_t size = 0; size < each->megabytes << 20; size += strlen(each->repeated))
        written &= fputs(each->repeated, file) >= 0;
    written &= fputs(each->after, file) >= 0;
    g_assert_true(fclose(file) == 0 && written);
}

static bool refuses_in_time(char *program, char *path, const char *name)
{
    char check[] = "check";
    char *arguments[] = {program, check, path, NULL};
    const gint64 start = g_get_monotonic_time();
    struct rusage usage;
    GPid child = 0;
    int status = 0;
    g_assert_true(g_spawn_async(NULL, arguments, NULL, G_SPAWN_DO_NOT_REAP_CHILD, NULL, NULL, &child, NULL));
    g_assert_cmpint(wait4(child, &status, 0, &usage), ==, child);
    const double seconds = (double)(g_get_monotonic_time() - start) / G_USEC_PER_SEC;
    g_print("%-9s %.2f s %4ld MB\n", name, seconds, usage.ru_maxrss / 1024);
    return WIFEXITED(status) && WEXITSTATUS(status) != 0 && seconds < SECONDS_MAX &&
           usage.ru_maxrss / 1024 < MEGABYTES_MAX;
}

int main(int argc, char **argv)
{
    g_assert_cmpint(argc, ==, 2);
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autofree char *path = g_build_filename(folder, "over.xml", NULL);
    bool met = true;
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        write_case(&cases[i], path);
        met &= refuses_in_time(argv[1], path, cases[i].name);
    }
    g_unlink(path);
    g_rmdir(folder);
    return met ? 0 : 1;
}
