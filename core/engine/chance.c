#include "core/engine/chance.h"

#include "core/engine/dice.h"

#include <string.h>

#define BLOCK_BYTES ((size_t)1 << 18)
#define BYTES_A_BUCKET 1024
#define BUCKETS_MAX (1 << 17)
#define RUN_WORDS 8

typedef struct {
    _Atomic(BayNode *) head;
} Bucket;

struct BayChance {
    const BayRuleset *rules;
    const BayPosition *from;
    const BayPolicy *policy;
    size_t n_words;
    uint64_t *origin; /* the first state, and after it the place in the policy's script */
    BayNode *root;
    Bucket *buckets;
    size_t n_buckets;
    atomic_size_t bytes;
    size_t bytes_max;
};

struct BayWalker {
    BayChance *chance;
    const BayWorld *world;
    bool thrifty;
    uint64_t *words;      /* laid out like the origin */
    const BayNode *holds; /* the node whose state that is, if it is known */
    uint64_t *values;
    uint32_t *places;
    GPtrArray *blocks;
    char *spare;
    size_t n_spare;

    /* While a stage runs. */
    BayBranch *branch; /* or NULL, off the graph */
    guint n_given;
    BayThrow throw;
    void *throw_data;
};

static size_t words_in(size_t bytes)
{
    return (bytes + 7) / 8;
}

BayChance *bay_chance_new(const BayRuleset *rules, const BayPosition *from, const BayPolicy *policy,
                          size_t bytes_max)
{
    BayChance *chance = g_new0(BayChance, 1);
    chance->rules = rules;
    chance->from = from;
    chance->policy = policy;
    chance->n_words = words_in(from->checkpoint->size) + words_in(sizeof(BayScriptPlace));
    chance->n_words += -chance->n_words % RUN_WORDS;
    chance->origin = g_new0(uint64_t, chance->n_words);
    memcpy(chance->origin, from->checkpoint, from->checkpoint->size);
    /* It is in no bucket: the same state, met again, would not have the position's answers. */
    chance->root = g_new0(BayNode, 1);
    chance->root->over = from->checkpoint->stage == BAY_STAGE_END;
    chance->n_buckets = MIN((size_t)1 << g_bit_storage(bytes_max / BYTES_A_BUCKET), BUCKETS_MAX);
    chance->buckets = g_new0(Bucket, chance->n_buckets);
    chance->bytes_max = bytes_max;
    return chance;
}

void bay_chance_free(BayChance *chance)
{
    g_free(chance->origin);
    g_free(chance->root);
    g_free(chance->buckets);
    g_free(chance);
}

BayNode *bay_chance_root(const BayChance *chance)
{
    return chance->root;
}

int bay_chance_first_round(const BayChance *chance)
{
    return chance->from->checkpoint->round;
}

BayWalker *bay_walker_new(BayChance *chance, const BayWorld *world)
{
    BayWalker *walker = g_new0(BayWalker, 1);
    walker->chance = chance;
    walker->world = world;
    walker->words = g_new0(uint64_t, chance->n_words);
    walker->values = g_new(uint64_t, chance->n_words);
    walker->places = g_new(uint32_t, chance->n_words);
    walker->blocks = g_ptr_array_new_with_free_func(g_free);
    return walker;
}

void bay_walker_free(BayWalker *walker)
{
    g_free(walker->words);
    g_free(walker->values);
    g_free(walker->places);
    g_ptr_array_unref(walker->blocks);
    g_free(walker);
}

void bay_walker_set_thrifty(BayWalker *walker, bool thrifty)
{
    walker->thrifty = thrifty;
}

/* Zeroed memory that lasts as long as the walker, or NULL. */
static void *take_room(BayWalker *walker, size_t bytes)
{
    BayChance *chance = walker->chance;
    const size_t size = words_in(bytes) * 8;
    if (size > walker->n_spare) {
        if (walker->thrifty &&
            atomic_load_explicit(&chance->bytes, memory_order_relaxed) >= chance->bytes_max)
            return NULL;
        walker->n_spare = MAX(size, BLOCK_BYTES);
        walker->spare = g_malloc0(walker->n_spare);
        g_ptr_array_add(walker->blocks, walker->spare);
        atomic_fetch_add_explicit(&chance->bytes, walker->n_spare, memory_order_relaxed);
    }
    walker->n_spare -= size;
    walker->spare += size;
    return walker->spare - size;
}

static BayState *state_of(const BayWalker *walker)
{
    return (BayState *)walker->words;
}

static BayScriptPlace *place_in_script(const BayWalker *walker)
{
    return (BayScriptPlace *)(walker->words + words_in(state_of(walker)->size));
}

static const uint32_t *places_of(const BayNode *node)
{
    return (const uint32_t *)(node->words + node->n_words);
}

const BayState *bay_walker_state(BayWalker *walker, const BayNode *node)
{
    if (node != NULL && node != walker->holds) {
        memcpy(walker->words, walker->chance->origin, walker->chance->n_words * 8);
        for (uint32_t i = 0; i < node->n_words; i++)
            memcpy(&walker->words[places_of(node)[i]], &node->words[i], 8);
        walker->holds = node;
    }
    return state_of(walker);
}

/* Lists where the walker's state differs from the origin, and returns how many such words there are. */
static uint32_t list_changes(const BayWalker *walker, uint64_t *hash)
{
    const uint64_t *origin = walker->chance->origin;
    uint32_t count = 0;
    uint64_t sum = 0;
    for (size_t run = 0; run < walker->chance->n_words; run += RUN_WORDS) {
        uint64_t words[RUN_WORDS];
        memcpy(words, &walker->words[run], sizeof words);
        uint64_t differs = 0;
        for (size_t i = 0; i < RUN_WORDS; i++)
            differs |= words[i] ^ origin[run + i];
        if (differs == 0)
            continue;
        for (size_t i = 0; i < RUN_WORDS; i++) {
            walker->values[count] = words[i];
            walker->places[count] = (uint32_t)(run + i);
            count += words[i] != origin[run + i] ? 1 : 0;
        }
    }
    for (uint32_t i = 0; i < count; i++)
        sum += bay_mix(walker->values[i] + walker->places[i] * BAY_GOLDEN);
    *hash = sum;
    return count;
}

static BayNode *find_node(const BayWalker *walker, BayNode *node, uint64_t hash, uint32_t count)
{
    while (node != NULL && (node->hash != hash || node->n_words != count ||
                            memcmp(node->words, walker->values, (size_t)count * 8) != 0 ||
                            memcmp(places_of(node), walker->places, (size_t)count * 4) != 0))
        node = node->next_in_bucket;
    return node;
}

/* The one node for the walker's state, or NULL if it is new and there is no room. */
static BayNode *intern(BayWalker *walker)
{
    uint64_t hash = 0;
    const uint32_t count = list_changes(walker, &hash);
    _Atomic(BayNode *) *bucket = &walker->chance->buckets[hash & (walker->chance->n_buckets - 1)].head;
    BayNode *head = atomic_load_explicit(bucket, memory_order_acquire);
    BayNode *known = find_node(walker, head, hash, count);
    BayNode *node = known == NULL ? take_room(walker, sizeof(BayNode) + (size_t)count * 12) : NULL;
    if (node == NULL)
        return known;
    node->hash = hash;
    node->over = state_of(walker)->stage == BAY_STAGE_END;
    node->n_words = count;
    memcpy(node->words, walker->values, (size_t)count * 8);
    memcpy(node->words + count, walker->places, (size_t)count * 4);
    while (known == NULL) {
        node->next_in_bucket = head;
        if (atomic_compare_exchange_strong_explicit(bucket, &head, node, memory_order_acq_rel,
                                                    memory_order_acquire))
            return node;
        known = find_node(walker, head, hash, count);
    }
    return known;
}

/* The fork on the walker's branch, which is made like `model` unless it is there already. */
static BayFork *grow(BayWalker *walker, const BayFork *model)
{
    if (walker->branch == NULL)
        return NULL;
    BayFork *known = atomic_load_explicit(walker->branch, memory_order_acquire);
    const size_t n_branches = model->end == NULL ? model->n_branches : 0;
    BayFork *fork =
        known == NULL ? take_room(walker, sizeof(BayFork) + n_branches * sizeof(BayBranch)) : NULL;
    if (fork == NULL)
        return known;
    memcpy(fork, model, sizeof *model);
    return atomic_compare_exchange_strong_explicit(walker->branch, &known, fork, memory_order_acq_rel,
                                                   memory_order_acquire)
               ? fork
               : known;
}

/* As one die: of 36 sides, or of 6 if a script has given the first face. */
static void roll_pair(BayWalker *walker, const BayRoll *roll, int scripted, uint8_t *faces)
{
    const int first = scripted > 0 ? 6 * (faces[0] - 1) : 0;
    BayFork model = {.dice = 1, .sides = scripted > 0 ? 6 : BAY_PAIRS};
    int most = 0;
    for (int side = 0; side < model.sides; side++) {
        model.score[side] = roll->rows[first + side];
        most = MAX(most, model.score[side]);
    }
    model.n_branches = (unsigned)(most + 1) & 0x7fU;
    uint8_t side = 0;
    walker->throw(walker->throw_data, &model, &side);
    faces[0] = (uint8_t)((first + side) / 6 + 1);
    faces[1] = (uint8_t)(side % 6 + 1);
    BayFork *fork = grow(walker, &model);
    walker->branch = fork != NULL ? &fork->branches[model.score[side]] : NULL;
}

static void roll_dice(BayWalker *walker, const BayRoll *roll, BayAnswer *answer)
{
    const int scripted =
        bay_policy_take_faces(walker->chance->policy, place_in_script(walker), roll, answer->faces);
    answer->n_faces = roll->count;
    if (scripted == roll->count)
        return;
    if (roll->paired) {
        roll_pair(walker, roll, scripted, answer->faces);
        return;
    }
    BayFork model = {.dice = (uint8_t)(roll->count - scripted),
                     .sides = (uint8_t)roll->die.sides,
                     .highest = roll->highest};
    int most = 0;
    for (int side = 0; side < model.sides; side++) {
        model.score[side] = (uint8_t)bay_face_score(roll, roll->die.lowest + side);
        most = MAX(most, model.score[side]);
    }
    model.n_branches = (unsigned)(most * (roll->highest ? 1 : model.dice) + 1) & 0x7fU;
    walker->throw(walker->throw_data, &model, answer->faces + scripted);
    int sum = 0;
    for (int die = scripted; die < roll->count; die++) {
        sum = bay_fork_add(&model, sum, model.score[answer->faces[die]]);
        answer->faces[die] = (uint8_t)(answer->faces[die] + roll->die.lowest);
    }
    BayFork *fork = grow(walker, &model);
    walker->branch = fork != NULL ? &fork->branches[sum] : NULL;
}

static bool source(void *data, const BayRun *run, const BayQuestion *question, BayAnswer *answer)
{
    BayWalker *walker = data;
    const GArray *given = walker->chance->from->answers;
    if (walker->n_given < given->len) {
        *answer = g_array_index(given, BayAnswer, walker->n_given++);
        g_assert(bay_answer_fits(answer, question));
        return true;
    }
    *answer = bay_question_default(question);
    if (question->kind == BAY_ASK_ROLL)
        roll_dice(walker, &question->roll, answer);
    else
        bay_policy_choose(walker->chance->policy, run, question, answer);
    return true;
}

void bay_walker_play(BayWalker *walker, BayNode *from, int round, BayThrow throw, void *data, BayFork *end)
{
    const BayChance *chance = walker->chance;
    const BayRuleset *rules = chance->rules;
    BayState *state = state_of(walker);
    bay_walker_state(walker, from);
    walker->branch = from != NULL && bay_round_is_in_graph(round) ? &from->first : NULL;
    walker->n_given = from == chance->root ? 0 : chance->from->answers->len;
    walker->throw = throw;
    walker->throw_data = data;

    if (!bay_round_is_in_graph(round))
        state->round = round;
    const int before = state->round;
    BayRun run = bay_run(walker->world, state, source, walker, NULL);
    bay_run_stage(&run);
    *end = (BayFork){.rounds = state->round >= before ? state->round - before : -state->round};
    state->round = MIN(state->round, rules->distinct_rounds + 1);
    rules->forget(walker->world, state);

    walker->holds = end->end = intern(walker);
    if (end->end != NULL)
        grow(walker, end);
}
