#include "ui/errand.h"

#ifdef __linux__
#include <sys/resource.h>
#endif

#define NICENESS 5
#define HUMBLE_NICENESS 15

struct BayErrand {
    GSource source;
    GThread *thread;
    BayErrandFunc work, done;
    void *data;
    bool humble;
};

static gpointer run(gpointer data)
{
    BayErrand *errand = data;
#ifdef __linux__
    /* Here, unlike on other systems, this is the thread's own, and passes to the threads that it starts. */
    (void)setpriority(PRIO_PROCESS, 0,
                      getpriority(PRIO_PROCESS, 0) + (errand->humble ? HUMBLE_NICENESS : NICENESS));
#endif
    errand->work(errand->data);
    g_source_set_ready_time(&errand->source, 0);
    return NULL;
}

static gboolean dispatch(GSource *source, G_GNUC_UNUSED GSourceFunc callback, G_GNUC_UNUSED gpointer data)
{
    BayErrand *errand = (BayErrand *)source;
    const BayErrandFunc done = errand->done;
    void *own = errand->data;
    bay_errand_abandon(errand);
    done(own);
    return G_SOURCE_REMOVE;
}

BayErrand *bay_errand_start(BayErrandFunc work, BayErrandFunc done, void *data, bool humble)
{
    static GSourceFuncs functions = {.dispatch = dispatch};
    BayErrand *errand = (BayErrand *)g_source_new(&functions, sizeof(BayErrand));
    errand->work = work;
    errand->done = done;
    errand->data = data;
    errand->humble = humble;
    g_source_attach(&errand->source, NULL);
    errand->thread = g_thread_new("errand", run, errand);
    return errand;
}

void bay_errand_abandon(BayErrand *errand)
{
    g_thread_join(errand->thread);
    g_source_destroy(&errand->source);
    g_source_unref(&errand->source);
}
