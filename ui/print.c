/* The handout, through the system's print dialog. */
#include "ui/panels.h"
#include "ui/render/handout.h"
#include "ui/window.h"

#include <glib/gi18n.h>

typedef struct {
    BayStory *story;
    BayHandout *handout;
    BayWindow *window;
} Job;

static void job_free(gpointer data)
{
    Job *job = data;
    g_clear_pointer(&job->handout, bay_handout_free);
    bay_story_free(job->story);
    g_clear_weak_pointer(&job->window);
    g_free(job);
}

static void begin_print(GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
    g_clear_pointer(&job->handout, bay_handout_free);
    job->handout = bay_handout_new(
        job->story, bay_vec(gtk_print_context_get_width(context), gtk_print_context_get_height(context)));
    gtk_print_operation_set_n_pages(operation, bay_handout_pages(job->handout));
}

static void draw_page(const Job *job, GtkPrintContext *context, int page)
{
    bay_handout_paint(job->handout, gtk_print_context_get_cairo_context(context), page);
}

static void done(GtkPrintOperation *operation, GtkPrintOperationResult result, const Job *job)
{
    g_autoptr(GError) error = NULL;
    if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
        gtk_print_operation_get_error(operation, &error);
    if (error != NULL && job->window != NULL)
        bay_window_show_error(job->window, _("This Cannot Be Printed"), error->message);
}

void bay_print_handout(BaySession *session, GtkWindow *parent)
{
    const char *title = bay_session_scenario(session)->title;
    g_autoptr(GtkPrintOperation) operation = g_object_new(
        GTK_TYPE_PRINT_OPERATION, "job-name", title != NULL ? title : _("Untitled"), "unit", GTK_UNIT_POINTS,
        "use-full-page", TRUE, "embed-page-setup", TRUE, "show-progress", TRUE, "allow-async", TRUE, NULL);
    Job *job = g_new0(Job, 1);
    job->story = bay_session_story(session);
    g_set_weak_pointer(&job->window, BAY_WINDOW(parent));
    g_object_set_data_full(G_OBJECT(operation), "bay-job", job, job_free);
    g_signal_connect(operation, "begin-print", G_CALLBACK(begin_print), job);
    g_signal_connect_swapped(operation, "draw-page", G_CALLBACK(draw_page), job);
    g_signal_connect(operation, "done", G_CALLBACK(done), job);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
