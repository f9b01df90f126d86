/* Setting a table up in a few lines, playing it with scripted dice, and asking what happened. */
#pragma once

#include "core/engine/measure.h"
#include "core/engine/odds.h"
#include "core/engine/play.h"
#include "core/engine/policy.h"
#include "core/io/file.h"

/* Unless a team says otherwise it is infantry on a 2 x 1 in base, with a 16" ROF 1 weapon. Blue faces up the
 * table and red down it, so blue at y = 20 and red at y = 16 are 3" apart. Platoons are Confident Trained. */
#define TEAM(id, x, y, more, children)                                                                       \
    "<team id='" #id "' profile='t' x='" #x "' y='" #y "' " more ">" children "</team>"
#define B(id, x, y, more) TEAM(id, x, y, more, "")
#define R(id, x, y, more) TEAM(id, x, y, "facing='180' " more, "")
#define ARMED(id, x, y, more, weapon) TEAM(id, x, y, "facing='180' " more, "<weapon " weapon "/>")
#define PLATOON(id, more, teams) "<group id='" #id "' " more ">" teams "</group>"
#define BLUE(teams) PLATOON(A, "", teams)
#define RED(teams) PLATOON(D, "", teams)
#define TERRAIN(pieces) "<terrain>" pieces "</terrain>"
#define AREA(id, type, points) "<area id='" #id "' type='" #type "' points='" points "'/>"
#define LINE(id, type, points) "<line id='" #id "' type='" #type "' points='" points "'/>"
#define OPTION(name, value) "<option name='" name "' value='" value "'/>"

#define assert_close(actual, expected) g_assert_cmpfloat_with_epsilon((actual), (expected), 1e-4)

typedef struct {
    BayFile file;
    BayWorld *world;
    BayPlay *play;
} Table;

void table_clear(Table *table);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Table, table_clear)

Table table_from_xml(const char *xml);
/* A 48 x 48 in table on which platoon A assaults platoon D, unless `rest` has a table or orders of its own.
 */
char *table_xml(const char *blue, const char *red, const char *rest);
Table table_new(const char *blue, const char *red, const char *rest);

/* A script is --dice and --choose values with spaces between. Beyond it every shot and blow misses, every
 * test and save is passed, firepower fails, and the struck side breaks off. */
void table_play(Table *table, const char *script);
/* The same, stopping at the first question of this name. */
const BayQuestion *table_play_until(Table *table, const char *script, const char *question);
Table table_played(const char *blue, const char *red, const char *rest, const char *script);

int team(const Table *table, const char *id);
BayPose pose_of(const Table *table, const char *id);
double gap_between(const Table *table, const char *id, const char *other);
/* Of a team or a group, at the end. */
bool has_status(const Table *table, const char *id, const char *status);
const char *outcome(const Table *table);
BayVerdict measure(const Table *table, const char *from, const char *to);

/* Events of a type under a rule (without the game's prefix), about a team or group, or with NULL any. */
int count(const Table *table, BayEventType type, const char *rule, const char *id);
const BayEvent *nth(const Table *table, BayEventType type, const char *rule, const char *id, int index);
/* The ids that those events are about, with spaces between. Valid until the next call. */
const char *who(const Table *table, BayEventType type, const char *rule);

/* The rule that refuses an answer to the open question, or "legal". */
const char *judge_move(const Table *table, double x, double y, double facing);
const char *judge_team(const Table *table, const char *id);
void answer_move(const Table *table, double x, double y, double facing, BayAnswerer by);
void answer_team(const Table *table, const char *id, BayAnswerer by);

void assert_same_events(const GArray *a, const GArray *b);
void assert_same_odds(const BayOdds *a, const BayOdds *b);
void assert_same_state(const BayState *a, const BayState *b);
