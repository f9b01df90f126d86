/* A move in words. Each word is known in English and in the user's language. */
#include "core/model/edit.h"

#include <glib/gi18n.h>
#include <string.h>

/* The first four are quarter turns clockwise from the facing. */
enum {
    FORWARD,
    RIGHT,
    BACK,
    LEFT,
    TURN,
    FACE,
    TO
};
/* Translators: words that the user types to move something, as in "forward 3.5". */
static const char *const verbs[] = {NC_("move", "forward"), NC_("move", "right"), NC_("move", "back"),
                                    NC_("move", "left"),    NC_("move", "turn"),  NC_("move", "face"),
                                    NC_("move", "to")};

/* Steps past the word, if it is one of the verbs. */
static int take_verb(char **text)
{
    const size_t length = strcspn(*text, " \t0123456789.,+-");
    g_autofree char *word = g_utf8_casefold(*text, (gssize)length);
    for (int verb = FORWARD; verb <= TO; verb++) {
        g_autofree char *own = g_utf8_casefold(g_dpgettext2(NULL, "move", verbs[verb]), -1);
        if (strcmp(word, own) == 0 || strcmp(word, verbs[verb]) == 0) {
            *text = g_strchug(*text + length);
            return verb;
        }
    }
    return BAY_NONE;
}

static bool parse_degrees(char *text, double *degrees)
{
    if (g_str_has_suffix(text, "°"))
        text[strlen(text) - strlen("°")] = '\0';
    return bay_parse_number(text, degrees);
}

/* "10 12", "10, 12", "10,5 12,5" or "10,12". */
static bool parse_place(const char *text, BayUnits units, BayVec *at)
{
    g_auto(GStrv) words = bay_split_words(text);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BayVec));
    if (g_strv_length(words) == 2) {
        if (g_str_has_suffix(words[0], ","))
            words[0][strlen(words[0]) - 1] = '\0';
        return bay_parse_length(words[0], units, &at->x) && bay_parse_length(words[1], units, &at->y);
    }
    if (!bay_parse_points(text, units, points) || points->len != 1)
        return false;
    *at = g_array_index(points, BayVec, 0);
    return true;
}

static bool apply(char *text, BayUnits units, BayPose *pose)
{
    const int verb = take_verb(&text);
    double amount = 0;
    if (verb == TO || verb == BAY_NONE)
        return parse_place(text, units, &pose->at) && (verb == TO || strpbrk(text, " \t") != NULL);
    if (verb == FACE)
        return parse_degrees(text, &pose->facing);
    if (verb == TURN) {
        const int way = take_verb(&text);
        if ((way != BAY_NONE && way != LEFT && way != RIGHT) || !parse_degrees(text, &amount))
            return false;
        pose->facing = bay_facing_normal(pose->facing + (way == LEFT ? -amount : amount));
        return true;
    }
    if (!bay_parse_length(text, units, &amount))
        return false;
    pose->at = bay_along(pose->at, bay_facing_vector(pose->facing + 90 * verb), amount);
    return true;
}

char *bay_parse_move(const char *typed, BayUnits units, BayPose *pose)
{
    g_auto(GStrv) parts = g_strsplit(typed, ";", -1);
    BayPose moved = *pose;
    for (int i = 0; parts[i] != NULL; i++) {
        g_autofree char *part = g_strdup(g_strstrip(parts[i]));
        if (*part != '\0' && !apply(part, units, &moved))
            return g_strdup_printf(
                _("“%s” is not a move. Type forward, back, left or right and a distance; turn or face and an "
                  "angle; or to and a position, such as “to 10 12.5”."),
                parts[i]);
    }
    if (!bay_bounds_hold(bay_bounds_around(bay_vec(0, 0), BAY_REACH_MAX), bay_bounds_around(moved.at, 0)))
        return g_strdup(_("That is too far from the table."));
    *pose = (BayPose){moved.at, bay_facing_normal(moved.facing)};
    return NULL;
}
