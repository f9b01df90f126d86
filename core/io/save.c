/* Putting a scenario on disk without ever harming the file that is there. */
#include "core/io/file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#define LINKS_MAX 32

/* Saving through a link changes the file, and leaves the link. */
static char *follow_links(const char *path)
{
    char *followed = g_strdup(path);
    for (int i = 0; i < LINKS_MAX; i++) {
        g_autofree char *target = g_file_read_link(followed, NULL);
        if (target == NULL)
            break;
        g_autofree char *folder = g_path_get_dirname(followed);
        g_free(followed);
        followed = g_canonicalize_filename(target, folder);
    }
    return followed;
}

/* g_file_replace_contents() would put a half-written file in place after a failed write. */
static bool replace_local(const char *link, const void *data, size_t size, GError **error)
{
    g_autofree char *path = follow_links(link);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GFileInfo) old =
        g_file_query_info(file, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE "," G_FILE_ATTRIBUTE_UNIX_MODE,
                          G_FILE_QUERY_INFO_NONE, NULL, NULL);
    if (old != NULL && !g_file_info_get_attribute_boolean(old, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE)) {
        g_set_error_literal(error, BAY_FILE_ERROR, 0, _("the file is read-only"));
        return false;
    }
    const guint32 mode =
        old != NULL ? g_file_info_get_attribute_uint32(old, G_FILE_ATTRIBUTE_UNIX_MODE) & 0777 : 0;
    return g_file_set_contents_full(path, data, (gssize)size,
                                    G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
                                    mode != 0 ? (int)mode : 0666, error);
}

/* A device or a remote file cannot be renamed over. Cancelling the close is what abandons a replacement. */
static bool replace_by_stream(GFile *target, const void *data, size_t size, GError **error)
{
    g_autoptr(GFileOutputStream) stream =
        g_file_replace(target, NULL, FALSE, G_FILE_CREATE_NONE, NULL, error);
    if (stream == NULL)
        return false;
    if (g_output_stream_write_all(G_OUTPUT_STREAM(stream), data, size, NULL, NULL, error))
        return g_output_stream_close(G_OUTPUT_STREAM(stream), NULL, error);
    g_autoptr(GCancellable) abandoned = g_cancellable_new();
    g_cancellable_cancel(abandoned);
    g_output_stream_close(G_OUTPUT_STREAM(stream), abandoned, NULL);
    return false;
}

bool bay_file_replace(GFile *target, const void *data, size_t size, GError **error)
{
    const char *path = g_file_is_native(target) ? g_file_peek_path(target) : NULL;
    if (path != NULL && (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS)))
        return replace_local(path, data, size, error);
    return replace_by_stream(target, data, size, error);
}

bool bay_file_save(GFile *target, const BayWorld *world, const BayHistory *history, GError **error)
{
    g_autofree char *text = bay_file_to_xml(world, history);
    if (strlen(text) > BAY_FILE_BYTES_MAX) {
        g_set_error(error, BAY_FILE_ERROR, 0,
                    _("the file would be larger than the limit of %d MB, and could not be opened again"),
                    BAY_FILE_MEGABYTES_MAX);
        return false;
    }
    return bay_file_replace(target, text, strlen(text), error);
}
