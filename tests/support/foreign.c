#include "tests/support/foreign.h"

#include "core/rules/registry.h"

#include <archive.h>
#include <archive_entry.h>
#include <string.h>

#define BLOCK_BYTES 1024

GBytes *bytes_of(const char *text)
{
    return g_bytes_new(text, strlen(text));
}

static la_ssize_t append(G_GNUC_UNUSED struct archive *zip, void *to, const void *data, size_t size)
{
    g_byte_array_append(to, data, (guint)size);
    return (la_ssize_t)size;
}

GBytes *zip_of(const Member *members, bool deflated)
{
    GByteArray *written = g_byte_array_new();
    struct archive *zip = archive_write_new();
    archive_write_set_format_zip(zip);
    archive_write_set_format_option(zip, "zip", "compression", deflated ? "deflate" : "store");
    archive_write_set_bytes_per_block(zip, 0);
    g_assert_cmpint(archive_write_open(zip, written, NULL, append, NULL), ==, ARCHIVE_OK);
    for (const Member *each = members; each->name != NULL; each++) {
        g_autoptr(GBytes) bytes = each->bytes;
        if (bytes == NULL)
            continue;
        struct archive_entry *entry = archive_entry_new();
        archive_entry_set_pathname(entry, each->name);
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, (la_int64_t)g_bytes_get_size(bytes));
        g_assert_cmpint(archive_write_header(zip, entry), ==, ARCHIVE_OK);
        archive_write_data(zip, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
        archive_entry_free(entry);
    }
    archive_write_free(zip);
    return g_byte_array_free_to_bytes(written);
}

GBytes *los_data_of(const guint8 *payload, size_t size)
{
    g_autoptr(GOutputStream) memory = g_memory_output_stream_new_resizable();
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);
    g_autoptr(GOutputStream) out = g_converter_output_stream_new(memory, G_CONVERTER(gzip));
    g_output_stream_write_all(out, "\xac\xed\x00\x05", 4, NULL, NULL, NULL);
    for (size_t at = 0; at < size; at += BLOCK_BYTES) {
        const size_t length = MIN(size - at, BLOCK_BYTES);
        const guint8 long_head[] = {0x7a, 0, 0, (guint8)(length >> 8), (guint8)length};
        const guint8 short_head[] = {0x77, (guint8)length};
        g_output_stream_write_all(out, length < 256 ? short_head : long_head,
                                  length < 256 ? sizeof short_head : sizeof long_head, NULL, NULL, NULL);
        g_output_stream_write_all(out, payload + at, length, NULL, NULL, NULL);
    }
    g_output_stream_close(out, NULL, NULL);
    return g_memory_output_stream_steal_as_bytes(G_MEMORY_OUTPUT_STREAM(memory));
}

BayImport *imported(GBytes *bytes)
{
    g_autoptr(GError) error = NULL;
    BayImport *import = bay_import_parse(bytes, "f", NULL, &(BayProgress){0}, &error);
    g_assert_no_error(error);
    return import;
}

void assert_not_imported(GBytes *bytes, const char *pattern)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BayImport) import = bay_import_parse(bytes, "f", NULL, &(BayProgress){0}, &error);
    if (import != NULL || !g_pattern_match_simple(pattern, error->message))
        g_test_fail_printf("expected %s, got %s", pattern, import != NULL ? "no error" : error->message);
}

GPtrArray *import_list(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)bay_import_free);
}

GFile *sample(const char *path)
{
    g_autoptr(GFile) file =
        g_file_new_for_path(g_test_get_filename(G_TEST_DIST, "..", "shared", "samples", path, NULL));
    if (g_file_query_exists(file, NULL))
        return g_steal_pointer(&file);
    g_test_skip_printf("../shared/samples/%s is not there; it is other people's work, and not in the project",
                       path);
    return NULL;
}

bool has_note(const BayImportNotes *notes, const char *pattern)
{
    for (guint i = 0; i < notes->list->len; i++) {
        const BayImportNote *note = notes->list->pdata[i];
        g_autofree char *subjects = bay_import_note_subjects(note, G_MAXUINT);
        g_autofree char *line =
            g_strdup_printf("%s: %s [%s]", note->skipped ? "skipped" : "guessed", note->why, subjects);
        if (g_pattern_match_simple(pattern, line))
            return true;
    }
    return false;
}

Table reopened(BayScenario *scenario)
{
    if (scenario == NULL)
        g_error("the import gave no scenario");
    g_autoptr(BayScenario) owned = scenario;
    g_autoptr(BayWorld) world = bay_world_for(owned);
    g_autofree char *xml = bay_file_to_xml(world, NULL);
    return table_from_xml(xml);
}
