/* What the parts of the scenario reader share. Private to core/io. */
#pragma once

#include "core/io/file.h"
#include "core/io/xml.h"

typedef struct {
    BayProblems *problems;
    const BayRuleset *rules;
    const BayGame *game;
    BayScenario *scenario;
    bool has_table;
    GHashTable *ids;                  /* id to its line */
    GArray *group_nodes, *team_nodes; /* const xmlNode *, by index */
} BayReader;

/* These hand out strings that the scenario keeps. An id is never NULL, and is claimed for the element. */
const char *bay_read_id(BayReader *reader, BayElement *element, GHashTable *taken);
const char *bay_read_name(BayReader *reader, BayElement *element, const char *attribute);
/* A list of ids with single spaces between, not yet checked; NULL for none. */
const char *bay_read_ids(BayReader *reader, BayElement *element, const char *attribute, bool required);
void bay_read_values(BayReader *reader, BayElement *element, const BayField *fields, BayValue *values);
void bay_read_value(BayReader *reader, BayElement *element, const BayField *field, const char *typed,
                    BayValue *value);
/* A team's id in an attribute, or a group's; BAY_NONE if absent or unknown. */
int bay_read_team(BayReader *reader, BayElement *element, const char *attribute, bool required);
int bay_read_group(BayReader *reader, BayElement *element, const char *attribute);

/* Hands an array's contents over, and frees the rest of it. */
void *bay_array_finish(GArray *array, int *count);

/* Reads through a file without building anything, so that one over a limit costs little to refuse. */
bool bay_check_limits(GBytes *bytes, BayProblems *problems);
void bay_read_scenario(BayProblems *problems, const xmlNode *root, BayFile *file);
/* bundled.c */
void bay_translate_bundled(xmlDoc *document);
/* As bay_file_parse(), in the user's language. */
bool bay_parse_bundled(GBytes *bytes, const char *name, BayFile *file, GError **error);
xmlDoc *bay_catalogue_document(const BayGame *game);
guint32 bay_big_endian(const guint8 *bytes, int count);
/* An element's <data> children, joined and decoded. */
GBytes *bay_read_data(BayProblems *problems, const xmlNode *node);
void bay_read_picture(BayReader *reader, const xmlNode *node);
void bay_read_terrain(BayReader *reader, const xmlNode *node);
void bay_read_forces(BayReader *reader, const xmlNode *root);
/* Finishes the scenario, and checks what its teams and groups say of one another. */
void bay_read_finish(BayReader *reader);
void bay_read_orders(BayReader *reader, const xmlNode *node);
BayHistory *bay_read_history(BayReader *reader, const xmlNode *node);
void bay_read_annotations(BayReader *reader, const xmlNode *node, BayHistory *history, int step);

/* read-hexes.c. The map is a usable one even if this fails, as it does with no node. */
bool bay_read_hex_map(BayProblems *problems, const xmlNode *node, BayHexMap *map);
/* BAY_NO_HEX, or none, if they are absent or wrong. */
int bay_read_hex(const BayReader *reader, BayElement *element, const char *attribute, bool required);
const int *bay_read_hexes(const BayReader *reader, BayElement *element, const char *attribute, bool required,
                          int *count);
bool bay_check_adjacent(const BayReader *reader, BayElement *element, const char *attribute, const int *pair);
/* All but who gives it. */
void bay_read_hex_order(BayReader *reader, BayElement *element, BayOrder *order);

/* artwork.c */
void bay_read_artwork(BayReader *reader, const xmlNode *node);
/* Gives it the data that a file holds. */
void bay_artwork_pack(BayArtwork *artwork);
/* NULL if the data are damaged or cut short. It stops just past `limit` bytes. */
GBytes *bay_inflate(GBytes *packed, GZlibCompressorFormat format, size_t limit);

/* How a history names who gave an answer, by BayAnswerer. */
extern const BayWord bay_answerers[];
/* How an order names the side that strikes: attacker, defender. */
extern const BayWord bay_strikers[];

char *bay_write_xml(const BayWorld *world, const BayHistory *history, bool with_picture);
