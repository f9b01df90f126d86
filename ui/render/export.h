/* A story as a file to pass on. Nothing here knows of a window, or of what one is zoomed to. */
#pragma once

#include "core/model/progress.h"
#include "ui/render/story.h"

#define BAY_WIDTH_MIN 16
#define BAY_SIDE_MAX 32000
#define BAY_PICTURE_MEGAPIXELS_MAX 100
#define BAY_GIF_WIDTH_MAX 1920

typedef enum {
    BAY_PNG, /* of one step */
    BAY_SVG,
    BAY_GIF, /* of them all */
    BAY_PDF,
} BayFormat;

typedef enum {
    BAY_A4,
    BAY_LETTER,
} BayPaper;

/* By BayFormat, where the names are the suffixes; and by BayPaper. */
extern const BayWord bay_formats[], bay_papers[];

typedef struct {
    BayFormat format;
    int width;        /* in pixels; a PDF has none */
    bool whole_table; /* or else the ground where things happen */
    bool captioned;   /* a GIF always is */
    int cursor;       /* of a single step */
    int selected;     /* in that, the team whose bands, shadow and nearest enemy are shown; or BAY_NONE */
    BayPaper paper;
} BayExport;

int bay_usual_width(BayFormat format);
/* In pixels, or for a PDF points. */
BayVec bay_export_size(const BayStory *story, const BayExport *wanted);
/* The file's contents. Progress is in frames or pages. If it is cancelled, the error is G_IO_ERROR_CANCELLED.
 */
GBytes *bay_export(const BayStory *story, const BayExport *wanted, BayProgress *progress, GError **error);
/* A single step, at the size of the export. */
void bay_paint_still(cairo_t *cr, const BayStory *story, const BayExport *wanted);

/* What export.c and gif.c share: a map, and under it a caption. */
typedef struct {
    BayView view;
    double caption_height, caption_pixels;
    double zoom; /* from those pixels to the file's */
    int width, height;
} BayFrame;

/* With room for what happens and is said from one cursor to another. */
BayFrame bay_frame(const BayStory *story, const BayExport *wanted, int from, int to);
void bay_paint_frame_caption(cairo_t *cr, const BayFrame *frame, const BayStory *story, int cursor);
bool bay_write_gif(const BayStory *story, const BayExport *wanted, BayProgress *progress, GByteArray *file);
