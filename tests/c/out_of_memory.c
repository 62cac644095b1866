// Whichever allocation of a call fails, the call is either refused and changes nothing, or does all of its work.

#include "crowd.h"
#include "heap.h"
#include <limits.h>

typedef OxtStatus Call(Crowd *);

static OxtStatus create_on_plain(Crowd *crowd, OxtFlags flags, uint64_t value_key) {
    OxtTweenDesc desc = member_desc(crowd, PLAIN);
    desc.flags |= flags;
    desc.value_key = value_key;
    desc.end.as_float = -3;
    return oxt_tween_create(crowd->engine, &desc, NULL);
}

static OxtStatus overwriter(Crowd *crowd) { return create_on_plain(crowd, OXT_FLAG_OVERWRITE, 0); }
static OxtStatus layer(Crowd *crowd) { return create_on_plain(crowd, OXT_FLAG_ADDITIVE, 0); }
static OxtStatus keyed_layer(Crowd *crowd) { return create_on_plain(crowd, OXT_FLAG_ADDITIVE, 9); }
static OxtStatus exact_tween(Crowd *crowd) { return create_on_plain(crowd, OXT_FLAG_EXACT_TIME, 0); }

#define CALL(name, function, ...) \
    static OxtStatus name(Crowd *crowd) { return function(crowd->engine, __VA_ARGS__); }

static const OxtClipKey key = {1, OXT_EASE_IN_QUAD, {{5}}};
static const OxtStagger stagger = {.size = sizeof stagger, .time = 0.1f};

CALL(take_snapshot, oxt_engine_snapshot, &crowd->snapshot)
CALL(restore, oxt_engine_restore, crowd->snapshot)
CALL(destroy_snapshot, oxt_snapshot_destroy, crowd->snapshot)
CALL(create_clip, oxt_clip_create, OXT_VALUE_FLOAT, &key, 1, &crowd->clip)
CALL(play_clip, oxt_clip_play, crowd->clip, &crowd->values[PLAIN], NULL)
CALL(destroy_clip, oxt_clip_destroy, crowd->clip)
CALL(set_overwrite, oxt_tween_set_flag, crowd->tweens[SEQUENCE], OXT_FLAG_OVERWRITE, 1)
CALL(set_exact_time, oxt_tween_set_flag, crowd->tweens[SEQUENCE], OXT_FLAG_EXACT_TIME, 1)
CALL(set_value_key, oxt_tween_set_value_key, crowd->tweens[OTHER], 9)
CALL(move_end, oxt_tween_move_end, crowd->tweens[PLAIN], &crowd->goal)
CALL(bind_end, oxt_tween_bind_end, crowd->tweens[PLAIN], &crowd->goal)
CALL(retarget, oxt_tween_retarget, crowd->tweens[PLAIN], &crowd->goal, &(float){0.5f})
CALL(retarget_child, oxt_tween_retarget, crowd->tweens[CHILD], &crowd->goal, NULL)
CALL(track, oxt_follower_track, crowd->tweens[FOLLOWER], &crowd->goal, &crowd->goal)
CALL(teleport, oxt_follower_teleport, crowd->tweens[FOLLOWER], &crowd->goal, NULL, 0)
CALL(stagger_two, oxt_tween_stagger, crowd->tweens, 2, &stagger)
CALL(append_label, oxt_sequence_append_label, crowd->tweens[SEQUENCE], "a label that needs more room")
CALL(goto_label, oxt_sequence_goto_label, crowd->tweens[SEQUENCE], "middle", OXT_OPTION_PLAY)
CALL(scale_group, oxt_group_set_time_scale, PLAIN + 1, 0.5f)
CALL(pause_group, oxt_group_set_paused, SEQUENCE + 1, 1)
CALL(unbind_range, oxt_engine_unbind_range, crowd->values, 3 * sizeof(OxtValue), NULL)
CALL(rebase_range, oxt_engine_rebase_range, crowd->values, 3 * sizeof(OxtValue), crowd->values + 1, NULL)
CALL(reserve, oxt_engine_reserve, 100)
CALL(update, oxt_update, OXT_CHANNEL_NORMAL, 0.25f, 0.25f)

static OxtStatus trim(Crowd *crowd) { return oxt_engine_trim(crowd->engine); }

static OxtStatus nothing(Crowd *crowd) {
    (void)crowd;
    return OXT_OK;
}

// How the crowd stands before the call.
enum { HAS_LAYER = 1, HAS_PLAYED = 2, HAS_SNAPSHOT = 4, SETTINGS = 8 };

enum { FRAMES = 6 };

// All that can be seen of a crowd from now on, and again from its snapshot.
typedef struct Future {
    OxtValue values[2 * FRAMES][CROWD_SIZE];
    uint32_t tween_counts[2 * FRAMES];
    OxtTweenView view;
    OxtStatus label, clip, restore;
    Tally tally;
} Future;

static void play_out(Crowd *crowd, Future *future) {
    memset(future, 0, sizeof *future);
    future->label = oxt_sequence_get_label_time(crowd->engine, crowd->tweens[SEQUENCE], "a label that needs more room", &(float){0});
    future->clip = oxt_clip_play(crowd->engine, crowd->clip, &crowd->values[SEQUENCE], NULL);
    future->view = crowd->view;
    for (int frame = 0; frame < 2 * FRAMES; frame++) {
        if (frame == FRAMES) future->restore = oxt_engine_restore(crowd->engine, crowd->snapshot);
        memcpy(future->values[frame], crowd->values, sizeof crowd->values);
        future->tween_counts[frame] = tween_count(crowd->engine);
        crowd->goal.as_float += 1;
        advance(crowd->engine, 0.25f);
    }
    OK(oxt_engine_destroy(crowd->engine));
    future->tally = crowd->tally;
}

typedef struct Outcome {
    OxtStatus status;
    long requests;
    Future future;
} Outcome;

// Of the call's own requests, `failure_count` fail, from number `first_failure` on.
static Outcome attempt(Call *call, int setting, long first_failure, long failure_count) {
    Crowd crowd;
    Outcome outcome;
    gather(&crowd, setting & HAS_LAYER);
    if (setting & HAS_PLAYED) advance(crowd.engine, 0.125f);
    if (setting & HAS_SNAPSHOT) crowd.snapshot = new_snapshot(crowd.engine);
    if (setting & HAS_PLAYED) advance(crowd.engine, 0.125f);

    heap.requests = 0;
    heap.first_failure = first_failure;
    heap.last_failure = first_failure + failure_count - 1;
    outcome.status = call(&crowd);
    outcome.requests = heap.requests;
    heap.last_failure = 0;
    play_out(&crowd, &outcome.future);
    return outcome;
}

static long refusals;

// A call that plays tweens cannot be refused halfway, and passes over a tween that it has no memory for. It need
// only leave the engine sound.
static void fail_each_allocation(const char *name, Call *call, int plays) {
    int was_accepted = 0;
    for (int setting = 0; setting < SETTINGS; setting++) {
        const Outcome untouched = attempt(nothing, setting, 0, 0), done = attempt(call, setting, 0, 0);
        if (done.status != OXT_OK) continue;
        was_accepted = 1;
        // One request fails alone, and then with all that follow it.
        for (long turn = 0; turn < 2 * done.requests; turn++) {
            const Outcome starved = attempt(call, setting, 1 + turn / 2, turn % 2 ? INT_MAX : 1);
            const int is_refused = starved.status == OXT_ERROR_OUT_OF_MEMORY;
            const Future *expected = is_refused ? &untouched.future : &done.future;
            const int is_sound = (is_refused || starved.status == OXT_OK) && starved.future.tally.releases == expected->tally.releases;
            const int holds = is_sound && (plays || !memcmp(&starved.future, expected, sizeof *expected));
            CHECK(holds);
            if (!holds) fprintf(stderr, "    %s gave %u in setting %d, on turn %ld\n", name, starved.status, setting, turn);
            refusals += is_refused;
        }
    }
    CHECK(was_accepted);
}

#define EACH(call) fail_each_allocation(#call, call, 0)
#define EACH_PLAYING(call) fail_each_allocation(#call, call, 1)

int main(void) {
    OK(oxt_set_allocator(heap_allocate, heap_free, &heap));
    OK(oxt_engine_destroy(new_engine()));
    const uint64_t start = heap.bytes;

    EACH(overwriter), EACH(layer), EACH(keyed_layer), EACH(exact_tween);
    EACH(take_snapshot), EACH(restore), EACH(destroy_snapshot);
    EACH(create_clip), EACH(play_clip), EACH(destroy_clip);
    EACH(set_overwrite), EACH(set_exact_time), EACH(set_value_key);
    EACH(move_end), EACH(bind_end), EACH(retarget), EACH(retarget_child), EACH(track), EACH(teleport);
    EACH(stagger_two), EACH(append_label), EACH(scale_group), EACH(pause_group);
    EACH(unbind_range), EACH(rebase_range), EACH(reserve), EACH(trim);
    EACH_PLAYING(goto_label), EACH_PLAYING(update);

    CHECK(refusals > 0 && heap.misuses == 0 && heap.bytes == start && oxt_bytes_in_use() == start);
    return finish("out of memory");
}
