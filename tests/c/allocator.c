// The allocator hook sees all of the library's memory, and warm work needs none.

#include "crowd.h"
#include "heap.h"
#include <malloc.h>

enum { COUNT = 500 };

static void play_crowd(Crowd *crowd) {
    gather(crowd, 1);
    OK(oxt_tween_bind_end(crowd->engine, crowd->tweens[OTHER], &crowd->goal));
    OK(oxt_group_set_time_scale(crowd->engine, 1, 0.5f));
    advance(crowd->engine, 0.25f);
    OK(oxt_tween_retarget(crowd->engine, crowd->tweens[PLAIN], &crowd->goal, NULL));
    OK(oxt_engine_restore(crowd->engine, new_snapshot(crowd->engine)));
    advance(crowd->engine, 0.25f);
}

// While blocks come from this array, anything that the C library's heap gains has gone round the hook.
static _Alignas(64) char arena[1 << 20];
static size_t arena_used;
static int uses_arena;

static void *allocate(void *user_data, uint64_t size, uint64_t alignment) {
    if (!uses_arena) return heap_allocate(user_data, size, alignment);
    char *block = arena + arena_used;
    arena_used += (size + 63) / 64 * 64;
    return arena_used <= sizeof arena ? block : NULL;
}

static void deallocate(void *user_data, void *block, uint64_t size, uint64_t alignment) {
    if (!uses_arena) heap_free(user_data, block, size, alignment);
}

static void it_is_set_once(void) {
    REFUSED(OXT_ERROR_INVALID_ARGUMENT, "allocate", oxt_set_allocator(NULL, deallocate, &heap));
    REFUSED(OXT_ERROR_INVALID_ARGUMENT, "deallocate", oxt_set_allocator(allocate, NULL, &heap));
    OK(oxt_set_allocator(allocate, deallocate, &heap));
    REFUSED(OXT_ERROR_UNSUPPORTED, "allocator", oxt_set_allocator(allocate, deallocate, NULL));
}

// Only glibc says how much of its heap is in use.
#ifdef __GLIBC__
static void nothing_goes_round_it(void) {
    Crowd crowd;
    // The first engine leaves the table of engines behind, which must not be in the array.
    OK(oxt_engine_destroy(new_engine()));
    const size_t before = mallinfo2().uordblks;
    uses_arena = 1;
    play_crowd(&crowd);
    CHECK(arena_used > 0 && mallinfo2().uordblks == before);
    OK(oxt_engine_destroy(crowd.engine));
    uses_arena = 0;
}
#endif

static void the_bytes_in_use_are_its_own(void) {
    Crowd crowd;
    const uint64_t start = oxt_bytes_in_use();
    play_crowd(&crowd);
    CHECK(oxt_bytes_in_use() > start && oxt_bytes_in_use() == heap.bytes);
    OK(oxt_engine_trim(crowd.engine));
    CHECK(oxt_bytes_in_use() == heap.bytes);
    OK(oxt_engine_destroy(crowd.engine));
    CHECK(oxt_bytes_in_use() == start && heap.bytes == start);
}

static void ignore_run(void *user_data, OxtRun *run) {
    (void)user_data;
    run->cursor = run->count;
}

typedef struct Churn {
    OxtEngine engine;
    OxtTween tweens[COUNT];
    OxtValue values[COUNT];
    Tally tally;
    uint32_t seed;
} Churn;

// Kills some tweens, replaces all that are dead with every sort that the header calls plain, and plays a frame.
static void churn_a_frame(Churn *churn) {
    for (int i = 0; i < COUNT; i++) {
        const uint32_t dice = (churn->seed = churn->seed * 1664525 + 1013904223) >> 8;
        if (dice % 23 == 0) oxt_tween_kill(churn->engine, churn->tweens[i], 0);
        if (oxt_tween_is_alive(churn->engine, churn->tweens[i])) continue;
        OxtTweenDesc desc = linear_desc(churn->engine);
        desc.value_type = OXT_VALUE_FLOAT + dice % 4;
        desc.ease = OXT_EASE_LINEAR + dice % 35;
        desc.channel = dice / 4 % 4;
        desc.duration = (float)(dice % 11) / 10;
        desc.id = dice % 97;
        desc.target = dice;
        if (dice % 3 == 0) desc.flags |= OXT_FLAG_RUNS;
        if (dice % 3 == 1) desc.pointer = &churn->values[i];
        if (dice % 5 < 2) {
            desc.events = OXT_EVENT_UPDATE | OXT_EVENT_COMPLETE | OXT_EVENT_KILL;
            desc.callback = tally_event;
            desc.callback_data = &churn->tally;
        }
        churn->tweens[i] = create(churn->engine, desc);
    }
    for (OxtChannel channel = 0; channel < 4; channel++) OK(oxt_update(churn->engine, channel, 0.1f, 0.1f));
}

static Churn *new_churn(void) {
    Churn *churn = calloc(1, sizeof *churn);
    churn->engine = new_engine();
    OK(oxt_engine_set_run_host(churn->engine, ignore_run, NULL, NULL));
    return churn;
}

static void end_churn(Churn *churn) {
    CHECK(churn->tally.calls > COUNT);
    OK(oxt_engine_destroy(churn->engine));
    free(churn);
}

static void plain_tweens_allocate_nothing_after_a_reserve(void) {
    Churn *churn = new_churn();
    OK(oxt_engine_reserve(churn->engine, COUNT));
    const long requests = heap.requests;
    for (int frame = 0; frame < 60; frame++) churn_a_frame(churn);
    OK(oxt_group_command(churn->engine, NULL, OXT_COMMAND_KILL, 0, OXT_OPTION_COMPLETE, NULL));
    CHECK(heap.requests == requests);
    end_churn(churn);
}

static void warm_snapshots_and_restores_allocate_nothing(void) {
    enum { RING = 4, WARM_UP = 40 };
    Churn *churn = new_churn();
    OK(oxt_engine_reserve(churn->engine, COUNT));
    OxtSnapshot ring[RING];
    for (int i = 0; i < RING; i++) ring[i] = new_snapshot(churn->engine);
    long requests = 0;
    for (int frame = 0; frame < 2 * WARM_UP; frame++) {
        if (frame == WARM_UP) requests = heap.requests;
        OK(oxt_snapshot_destroy(churn->engine, ring[frame % RING]));
        ring[frame % RING] = new_snapshot(churn->engine);
        const Churn saved = *churn;
        churn_a_frame(churn);
        OK(oxt_engine_restore(churn->engine, ring[frame % RING]));
        *churn = saved;
        churn_a_frame(churn);
    }
    CHECK(heap.requests == requests);
    end_churn(churn);
}

static void snapshots_share_what_has_not_changed(void) {
    enum { POINTS = 20000 };
    static float points[2 * POINTS];
    for (int i = 0; i < 2 * POINTS; i++) points[i] = (float)i;
    OxtEngine engine = new_engine();
    OxtShape path = new_shape(OXT_SHAPE_PATH);
    path.points = points;
    path.point_count = POINTS;
    create(engine, shaped_desc(engine, &path));
    OxtTween sequence = new_sequence(engine);
    for (int i = 0; i < 4000; i++) {
        char name[40];
        snprintf(name, sizeof name, "%032d", i);
        OK(oxt_sequence_insert_label(engine, sequence, 1, name));
    }
    OK(oxt_sequence_append(engine, sequence, new_tween(engine, NULL)));
    advance(engine, 0.125f);

    const uint64_t before = oxt_bytes_in_use();
    for (int i = 0; i < 3; i++) {
        new_snapshot(engine);
        advance(engine, 0.125f);
    }
    CHECK(oxt_bytes_in_use() - before < sizeof points / 2);
    OK(oxt_engine_destroy(engine));
}

int main(void) {
    it_is_set_once();
#ifdef __GLIBC__
    nothing_goes_round_it();
#endif
    the_bytes_in_use_are_its_own();
    plain_tweens_allocate_nothing_after_a_reserve();
    warm_snapshots_and_restores_allocate_nothing();
    snapshots_share_what_has_not_changed();
    CHECK(heap.misuses == 0 && heap.bytes == oxt_bytes_in_use());
    return finish("allocator");
}
