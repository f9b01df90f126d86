#include "core/io/import/foreign.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>
#include <string.h>

#define MEMBERS_MAX 100000

struct BayArchive {
    GBytes *bytes;
    char *name;
    GPtrArray *members; /* their names, in order */
    GHashTable *folded; /* the same, by their names in small letters */
};

typedef struct archive Zip;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Zip, archive_read_free)

bool bay_is_zip(GBytes *bytes)
{
    return g_bytes_get_size(bytes) >= 2 && memcmp(g_bytes_get_data(bytes, NULL), "PK", 2) == 0;
}

/* By the directory at its end, so that one that is cut short is known to be. */
static Zip *open_zip(GBytes *bytes)
{
    g_autoptr(Zip) zip = archive_read_new();
    archive_read_support_format_zip_seekable(zip);
    return archive_read_open_memory(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) == ARCHIVE_OK
               ? g_steal_pointer(&zip)
               : NULL;
}

/* libarchive gives names in the locale's encoding, and none at all if that lacks a letter. */
static int next_member(Zip *zip, struct archive_entry **entry)
{
#ifdef G_OS_UNIX
    locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    locale_t before = uselocale(utf8);
#endif
    const int status = archive_read_next_header(zip, entry);
#ifdef G_OS_UNIX
    uselocale(before);
    if (utf8 != (locale_t)0)
        freelocale(utf8);
#endif
    return status == ARCHIVE_WARN ? ARCHIVE_OK : status;
}

static void add_member(BayArchive *archive, const char *raw)
{
    char *member = g_strdelimit(g_utf8_make_valid(raw != NULL ? raw : "", -1), "\\", '/');
    g_ptr_array_add(archive->members, member);
    g_hash_table_insert(archive->folded, g_utf8_casefold(member, -1), member);
    g_hash_table_insert(archive->folded, g_strconcat("=", member, NULL), member);
}

BayArchive *bay_archive_open(GBytes *bytes, const char *name, GError **error)
{
    g_autoptr(BayArchive) archive = g_new(BayArchive, 1);
    *archive = (BayArchive){g_bytes_ref(bytes), g_strdup(name), g_ptr_array_new_with_free_func(g_free),
                            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    g_autoptr(Zip) zip = open_zip(bytes);
    struct archive_entry *entry = NULL;
    int status = zip != NULL ? next_member(zip, &entry) : ARCHIVE_FATAL;
    for (; status == ARCHIVE_OK && archive->members->len < MEMBERS_MAX; status = next_member(zip, &entry))
        add_member(archive, archive_entry_pathname(entry));
    if (status == ARCHIVE_EOF)
        return g_steal_pointer(&archive);
    if (status == ARCHIVE_OK)
        bay_import_fail(error, name, _("the zip holds more than the limit of %d files"), MEMBERS_MAX);
    else
        bay_import_fail(error, name, "%s", _("the zip is damaged or cut short; get the file again"));
    return NULL;
}

void bay_archive_free(BayArchive *archive)
{
    g_bytes_unref(archive->bytes);
    g_free(archive->name);
    g_hash_table_unref(archive->folded);
    g_ptr_array_unref(archive->members);
    g_free(archive);
}

const char *bay_archive_find(const BayArchive *archive, const char *member)
{
    g_autofree char *exact = g_strconcat("=", member, NULL);
    g_autofree char *folded = g_utf8_casefold(member, -1);
    const char *found = g_hash_table_lookup(archive->folded, exact);
    return found != NULL ? found : g_hash_table_lookup(archive->folded, folded);
}

const char *bay_archive_match(const BayArchive *archive, const char *pattern)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    for (guint i = 0; i < archive->members->len; i++) {
        if (!g_str_has_prefix(archive->members->pdata[i], "__MACOSX/") &&
            g_regex_match(regex, archive->members->pdata[i], 0, NULL))
            return archive->members->pdata[i];
    }
    return NULL;
}

GBytes *bay_archive_read(const BayArchive *archive, const char *member, GError **error)
{
    g_autoptr(Zip) zip = open_zip(archive->bytes);
    struct archive_entry *entry = NULL;
    guint index = 0;
    bool sound =
        zip != NULL && g_ptr_array_find_with_equal_func(archive->members, member, g_str_equal, &index);
    for (guint i = 0; sound && i <= index; i++)
        sound = next_member(zip, &entry) == ARCHIVE_OK;
    /* The size that it states is not to be trusted, unless that is too much. */
    bool too_big = sound && archive_entry_size(entry) > (la_int64_t)BAY_FILE_BYTES_MAX;
    g_autoptr(GByteArray) data = g_byte_array_new();
    while (sound && !too_big) {
        guint8 block[1 << 16];
        const la_ssize_t count = archive_read_data(zip, block, sizeof block);
        if (count == 0)
            return g_byte_array_free_to_bytes(g_steal_pointer(&data));
        sound = count > 0;
        g_byte_array_append(data, block, sound ? (guint)count : 0);
        too_big = data->len > BAY_FILE_BYTES_MAX;
    }
    if (too_big)
        bay_import_fail(error, archive->name, _("unpacked, %s is larger than the limit of %d MB"), member,
                        BAY_FILE_MEGABYTES_MAX);
    else
        bay_import_fail(error, archive->name,
                        _("%s in it is damaged, or locked by a password; get the file again"), member);
    return NULL;
}

xmlDoc *bay_archive_document(const BayArchive *archive, const char *member, GError **error)
{
    g_autoptr(GBytes) bytes = bay_archive_read(archive, member, error);
    g_autofree char *place = g_strconcat(archive->name, "/", member, NULL);
    return bytes != NULL ? bay_foreign_parse(bytes, place, error) : NULL;
}
