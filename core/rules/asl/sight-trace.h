/* The facts about a line of sight: what lies on each side of the thread, with no word on what that means.
 * sight-trace.c finds them on a map of painted, drawn and printed terrain, and sight-verdict.c judges them.
 */
#pragma once

#include "core/rules/asl/terrain.h"

/* Something that the thread passes. */
typedef struct {
    BayHexObstacle is;
    AslOpacity opacity;
    int base;   /* the level that it stands on */
    int height; /* in half levels */
    int hindrance;
    bool inherent;
} AslThing;

/* What lies just to one side of the thread. */
typedef struct {
    int hex;          /* BAY_NO_HEX off the map, where there is nothing */
    int level;        /* of the hex's centre */
    int ground;       /* the level here */
    int hill;         /* the piece that raises it, or BAY_NONE */
    int first, count; /* of its things */
} AslFlank;

/* A part of the thread, outside the end hexes, along which nothing changes. Where the thread only touches a
 * corner of a hex, that hex is one flank and the other is off the map. */
typedef struct {
    AslFlank flanks[2];
} AslStretch;

enum {
    ASL_EDGE_MIDDLE, /* the hexside that the thread crosses, or runs along */
    ASL_EDGE_FROM,   /* the one or two that lead from there round the hex that it leaves */
    ASL_EDGE_TO = ASL_EDGE_FROM + 2,
    ASL_N_EDGES = ASL_EDGE_TO + 2,
};

/* Where the thread passes from one hex that it crosses to the next. */
typedef struct {
    BayHexPassage passage;
    int from, to;
    int from_level;
    bool sunken;                 /* it stays down in a depression */
    bool cliff;                  /* across it */
    AslThing walls[ASL_N_EDGES]; /* open where there is none */
} AslJunction;

typedef struct {
    int location, level;
    int building;   /* a piece with upper floors, or BAY_NONE */
    int depression; /* a piece, or BAY_NONE */
    AslFlank hex;   /* at its centre */
} AslEnd;

/* It runs from the upper end; or on a level from the same one, whichever of them looks. */
typedef struct {
    const BayHexGrid *grid;
    AslEnd upper, lower;
    bool stairs;       /* both ends are in one hex, which has them */
    bool cut_short;    /* at its last stretch, which blocks */
    bool doubtful;     /* it meets printed terrain that is only approximated */
    GArray *junctions; /* AslJunction, in order */
    GArray *stretches; /* AslStretch, in order */
    GArray *things;    /* AslThing */
} AslTrace;

/* `counters` are things that are not terrain, each in the whole of its hex; it may be NULL. A `brief` trace
 * is cut short if it can be. */
AslTrace asl_trace(const BayScenario *scenario, int from, int to, const GArray *counters, bool brief);
void asl_trace_clear(AslTrace *trace);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AslTrace, asl_trace_clear)

/* True only if it does so whatever else is on the line. */
bool asl_stretch_blocks(const AslTrace *trace, const AslStretch *stretch);
/* All of the report but its line. Every wreck in the trace is taken to be in sight of both ends. */
BaySightReport asl_judge_trace(const AslTrace *trace);
