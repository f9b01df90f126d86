#include "ui/recovery.h"

#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#define DELAY_MILLISECONDS 1500

struct BayRecovery {
    BaySession *session;
    GFile *copy;
    int lock; /* or -1 */
    guint timer;
    guint edition; /* in the copy */
    bool warned;
};

static char *folder(void)
{
    return g_build_filename(g_get_user_data_dir(), "bayonet", "recovery", NULL);
}

static char *lock_path(GFile *copy)
{
    return g_strconcat(g_file_peek_path(copy), ".lock", NULL);
}

void bay_recovery_discard(GFile *copy)
{
    g_autofree char *lock = lock_path(copy);
    g_file_delete(copy, NULL, NULL);
    g_unlink(lock);
}

static void drop_copy(BayRecovery *recovery)
{
    g_clear_handle_id(&recovery->timer, g_source_remove);
    if (recovery->lock < 0)
        return;
    bay_recovery_discard(recovery->copy);
    close(recovery->lock);
    recovery->lock = -1;
    recovery->edition = 0;
}

static bool take_lock(BayRecovery *recovery)
{
    g_autofree char *parent = folder();
    g_autofree char *path = lock_path(recovery->copy);
    g_autofree char *own =
        recovery->session->file != NULL ? g_file_get_uri(recovery->session->file) : g_strdup("");
    g_mkdir_with_parents(parent, 0700);
    recovery->lock = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    return recovery->lock >= 0 && flock(recovery->lock, LOCK_EX | LOCK_NB) == 0 &&
           write(recovery->lock, own, strlen(own)) == (ssize_t)strlen(own);
}

static gboolean write_copy(gpointer data)
{
    BayRecovery *recovery = data;
    const bool written = (recovery->lock >= 0 || take_lock(recovery)) &&
                         bay_session_write(recovery->session, recovery->copy, NULL);
    recovery->timer = 0;
    recovery->edition = recovery->session->edition;
    if (!written && !recovery->warned)
        bay_session_tell(recovery->session, _("A recovery copy cannot be written. Save your work often."));
    recovery->warned |= !written;
    return G_SOURCE_REMOVE;
}

static void session_changed(BayRecovery *recovery)
{
    if (!bay_session_is_modified(recovery->session))
        drop_copy(recovery);
    else if (recovery->timer == 0 && (recovery->lock < 0 || recovery->edition != recovery->session->edition))
        recovery->timer = g_timeout_add(DELAY_MILLISECONDS, write_copy, recovery);
}

BayRecovery *bay_recovery_new(BaySession *session)
{
    g_autofree char *parent = folder();
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *name = g_strconcat(id, ".xml", NULL);
    BayRecovery *recovery = g_new(BayRecovery, 1);
    *recovery = (BayRecovery){g_object_ref(session), g_file_new_build_filename(parent, name, NULL), -1};
    g_signal_connect_swapped(session, "changed", G_CALLBACK(session_changed), recovery);
    /* Recovered work is in this copy before the old one goes. */
    if (bay_session_is_modified(session))
        write_copy(recovery);
    return recovery;
}

bool bay_recovery_has_copy(const BayRecovery *recovery)
{
    return g_file_query_exists(recovery->copy, NULL);
}

void bay_recovery_free(BayRecovery *recovery)
{
    drop_copy(recovery);
    g_signal_handlers_disconnect_by_data(recovery->session, recovery);
    g_object_unref(recovery->session);
    g_object_unref(recovery->copy);
    g_free(recovery);
}

static bool is_abandoned(GFile *copy)
{
    g_autofree char *path = lock_path(copy);
    const int lock = open(path, O_RDONLY | O_CLOEXEC);
    if (lock < 0)
        return true;
    const bool unheld = flock(lock, LOCK_SH | LOCK_NB) == 0;
    close(lock);
    return unheld;
}

GFile *bay_recovery_find(char **when)
{
    g_autofree char *parent = folder();
    g_autoptr(GDir) entries = g_dir_open(parent, 0, NULL);
    GFile *latest = NULL;
    gint64 written = 0;
    for (const char *name = entries != NULL ? g_dir_read_name(entries) : NULL; name != NULL;
         name = g_dir_read_name(entries)) {
        g_autoptr(GFile) copy = g_file_new_build_filename(parent, name, NULL);
        GStatBuf facts;
        if (g_str_has_suffix(name, ".xml") && g_stat(g_file_peek_path(copy), &facts) == 0 &&
            facts.st_mtime >= written && is_abandoned(copy)) {
            g_set_object(&latest, copy);
            written = facts.st_mtime;
        }
    }
    g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(written);
    *when = time != NULL ? g_date_time_format(time, "%c") : g_strdup("");
    return latest;
}

BaySession *bay_recovery_open(GFile *copy, GError **error)
{
    g_autofree char *lock = lock_path(copy);
    g_autofree char *name = g_file_get_parse_name(copy);
    g_autofree char *uri = NULL;
    g_auto(BayFile) contents = {0};
    if (!bay_file_load(copy, name, &contents, error))
        return NULL;
    g_autoptr(GFile) own =
        g_file_get_contents(lock, &uri, NULL, NULL) && *uri != '\0' ? g_file_new_for_uri(uri) : NULL;
    BaySession *session = bay_session_new(&contents, own);
    bay_session_mark_modified(session);
    return session;
}
