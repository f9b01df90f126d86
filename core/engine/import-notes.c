/* What an import guessed and skipped, gathered by reason. */
#include "core/engine/importer.h"

#include <glib/gi18n.h>

static void note_free(gpointer data)
{
    BayImportNote *note = data;
    g_free(note->why);
    g_ptr_array_unref(note->subjects);
    g_free(note);
}

BayImportNotes *bay_import_notes_new(void)
{
    BayImportNotes *notes = g_new(BayImportNotes, 1);
    *notes =
        (BayImportNotes){g_ptr_array_new_with_free_func(note_free), g_hash_table_new(g_str_hash, g_str_equal),
                         g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL)};
    return notes;
}

void bay_import_notes_free(BayImportNotes *notes)
{
    g_hash_table_unref(notes->by_reason);
    g_hash_table_unref(notes->said);
    g_ptr_array_unref(notes->list);
    g_free(notes);
}

static void add(BayImportNotes *notes, bool skipped, const char *subject, const char *why)
{
    BayImportNote *note = g_hash_table_lookup(notes->by_reason, why);
    if (note == NULL) {
        note = g_new(BayImportNote, 1);
        *note = (BayImportNote){skipped, g_strdup(why), g_ptr_array_new_with_free_func(g_free)};
        g_ptr_array_add(notes->list, note);
        g_hash_table_insert(notes->by_reason, note->why, note);
    }
    if (subject != NULL && g_hash_table_add(notes->said, g_strconcat(why, "\n", subject, NULL)))
        g_ptr_array_add(note->subjects, g_strdup(subject));
}

void bay_guessed(BayImportNotes *notes, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add(notes, false, subject, why);
}

void bay_skipped(BayImportNotes *notes, const char *subject, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *why = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    add(notes, true, subject, why);
}

void bay_import_notes_add(BayImportNotes *notes, const BayImportNotes *more)
{
    for (guint i = 0; i < more->list->len; i++) {
        const BayImportNote *note = more->list->pdata[i];
        add(notes, note->skipped, NULL, note->why);
        for (guint k = 0; k < note->subjects->len; k++)
            add(notes, note->skipped, note->subjects->pdata[k], note->why);
    }
}

char *bay_import_note_subjects(const BayImportNote *note, guint most)
{
    GString *text = g_string_new(NULL);
    const guint count = note->subjects->len;
    for (guint i = 0; i < MIN(count, most); i++)
        g_string_append_printf(text, "%s%s", i > 0 ? "; " : "", (const char *)note->subjects->pdata[i]);
    if (count > most)
        g_string_append_printf(text, ngettext("; and %u more", "; and %u more", count - most), count - most);
    return g_string_free(text, FALSE);
}
