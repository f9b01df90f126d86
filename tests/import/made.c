#include "tests/import/made.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define COLUMNS 9
#define ROWS 4

GBytes *made_picture(int width, int height, const char *format)
{
    g_autoptr(GdkPixbuf) picture = gdk_pixbuf_new(GDK_COLORSPACE_RGB, FALSE, 8, width, height);
    g_autoptr(GdkPixbuf) corner = gdk_pixbuf_new_subpixbuf(picture, 0, 0, 16, 16);
    gdk_pixbuf_fill(picture, 0xffffffff);
    gdk_pixbuf_fill(corner, 0x000000ff);
    char *data = NULL;
    gsize size = 0;
    g_assert_true(gdk_pixbuf_save_to_buffer(picture, &data, &size, format, NULL, NULL));
    return g_bytes_new_take(data, size);
}

static void add_blot(guint8 *pixels, const Blot *blot)
{
    const int column = blot->hex[0] - 'A';
    const int across = (int)(56.25 * column);
    const int down = (int)(64.5 * (blot->hex[1] - '0' - (column % 2 == 0 ? 0.5 : 0)));
    for (int x = MAX(across + blot->left, 0); x < MIN(across + blot->right, MADE_WIDTH); x++) {
        for (int y = MAX(down + blot->top, 0); y < MIN(down + blot->bottom, MADE_HEIGHT); y++) {
            guint8 *pixel = pixels + (ptrdiff_t)2 * (x * MADE_HEIGHT + y);
            pixel[0] = (guint8)blot->level;
            pixel[1] = (guint8)blot->code;
        }
    }
}

GByteArray *made_payload(const Blot *blots, const char *stairs)
{
    const guint32 header[] = {COLUMNS, ROWS, MADE_WIDTH, MADE_HEIGHT};
    const size_t hexes_at = sizeof header + (size_t)2 * MADE_WIDTH * MADE_HEIGHT;
    const size_t size = hexes_at + (size_t)COLUMNS * ROWS + COLUMNS / 2;
    guint8 *data = g_malloc0(size);
    for (size_t i = 0; i < sizeof header; i++)
        data[i] = (guint8)(header[i / 4] >> (24 - 8 * (i % 4)));
    for (int i = 0; blots != NULL && blots[i].hex != NULL; i++)
        add_blot(data + sizeof header, &blots[i]);
    if (stairs != NULL) {
        const int column = stairs[0] - 'A';
        data[hexes_at + (size_t)(column * ROWS + column / 2 + stairs[1] - '0' - (column % 2 == 0))] = 1;
    }
    return g_byte_array_new_take(data, size);
}

char *made_metadata(const char *name, const char *rest)
{
    return g_strdup_printf("<boardMetadata name='%s' boardImageFileName = 'board.png' width='9' height='4' %s"
                           "</boardMetadata>",
                           name, rest);
}

GBytes *made_board(const char *name, const Blot *blots)
{
    g_autoptr(GByteArray) payload = made_payload(blots, "E2");
    g_autofree char *metadata = made_metadata(name, "><!-- <slopes><slope hex='C2'/></slopes> -->");
    return ZIP({"board.png", made_picture(MADE_WIDTH, MADE_HEIGHT, "png")},
               {"BoardMetadata.xml", bytes_of(metadata)},
               {"LOSData", los_data_of(payload->data, payload->len)});
}

char *made_build_file(const char *grid)
{
    return g_strconcat("<VASSAL.build.GameModule name='A &lt;b&gt; &amp; 100%s'><VASSAL.build.module.Map>"
                       "<VASSAL.build.module.map.boardPicker.Board name='Chart' image='field.png'/>"
                       "<VASSAL.build.module.map.boardPicker.Board name='Field' image='field.png'>",
                       grid,
                       "</VASSAL.build.module.map.boardPicker.Board>"
                       "</VASSAL.build.module.Map></VASSAL.build.GameModule>",
                       NULL);
}

GBytes *made_module(const char *grid, int width, int height)
{
    g_autofree char *build = made_build_file(grid);
    return ZIP({"buildFile.xml", bytes_of(build)}, {"images/field.png", made_picture(width, height, "png")});
}
