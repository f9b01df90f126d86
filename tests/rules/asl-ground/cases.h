#pragma once

#include "core/rules/asl/sight.h"
#include "core/rules/asl/terrain.h"
#include "tests/support/hexes.h"

#define BOARD "<hexmap columns='33' rows='10' half-hexes='yes'/>"
#define WITH(type, at, more) "<hexes type='" type "' at='" at "' " more "/>"
#define HILL(level, at) WITH("hill", at, "level='" #level "'")
#define HOUSE(floors, at) WITH("stone-building", at, "floors='" #floors "'")
#define SQUAD(id, hex, more) "<team id='" #id "' kind='squad' hex='" hex "' " more "/>"

/* A standard board with some terrain, and the teams of one side. */
char *board_xml(const char *terrain, const char *teams);
Table board_with(const char *terrain, const char *teams);
/* An <area> with corners given from a hex's centre, as x and y in hex widths. */
char *area_at(const char *type, const char *hex, const BayVec *corners, int count);
/* "clear", "+2" or "blocked". Valid until the next call. */
const char *verdict_of(const BaySightReport *report);
/* The reader's complaints, or NULL. */
char *errors_in(const char *xml);

typedef struct {
    const char *terrain, *from, *to, *expected;
} Sighting;

/* Both ways. */
void check_sightings(const Sighting *sightings, size_t count);
#define CHECK_SIGHTINGS(list) check_sightings((list), G_N_ELEMENTS(list))

void add_board_cases(void);
void add_floor_cases(void);
void add_random_cases(void);
void add_sight_cases(void);
void add_terrain_cases(void);
