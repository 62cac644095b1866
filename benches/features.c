// What snapshots, clips, overwriting and the opt-in kinds of tween cost through the C ABI. Each figure is the best of
// its rounds, beside a yardstick that was timed in turns with it. Arguments pick parts by name; see `main`.

#include "scene.h"

static long allocations;

static void *count_allocation(void *user_data, uint64_t size, uint64_t alignment) {
    (void)user_data;
    allocations++;
    return aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
}

static void free_block(void *user_data, void *block, uint64_t size, uint64_t alignment) {
    (void)user_data, (void)size, (void)alignment;
    free(block);
}

typedef void Add(Scene *, int index);

static void plain(Scene *scene, int index) {
    OxtTweenDesc desc = describe(scene, index);
    scene->tweens[index] = create(scene, &desc);
}

static Scene started(Add *add, int count) {
    Scene scene = empty_scene(count);
    for (int i = 0; i < count; i++) add(&scene, i);
    step(&scene);
    return scene;
}

// Leaves out spare capacity, which would make a yardstick longer than it need be.
static uint64_t trimmed_bytes(Scene *scene) {
    check(oxt_engine_trim(scene->engine));
    return oxt_bytes_in_use();
}

// ---- Snapshots

static void snapshots_of(int count) {
    enum { WARM_UP = 3 };
    const uint64_t before = oxt_bytes_in_use();
    Scene scene = started(plain, count);
    const size_t bytes = trimmed_bytes(&scene) - before;
    char *from = memset(malloc(bytes), 1, bytes), *to = malloc(bytes);
    void *(*volatile copy)(void *, const void *, size_t) = memcpy; // So that it is not optimised away.

    double copying = 0, taking = 0, restoring = 0;
    for (int round = -WARM_UP; round < 4 * ROUNDS; round++) {
        if (round == 0) allocations = 0;
        OxtSnapshot snapshot;
        step(&scene);
        double start = nanoseconds();
        copy(to, from, bytes);
        keep_least(&copying, nanoseconds() - start);

        step(&scene);
        start = nanoseconds();
        check(oxt_engine_snapshot(scene.engine, &snapshot));
        double taken = nanoseconds() - start;

        step(&scene);
        start = nanoseconds();
        check(oxt_engine_restore(scene.engine, snapshot));
        keep_least(&restoring, nanoseconds() - start);

        start = nanoseconds();
        check(oxt_snapshot_destroy(scene.engine, snapshot));
        keep_least(&taking, taken + nanoseconds() - start);
    }
    printf("%-14d %10zu %10.1f %10.2f %10.2f %12ld\n", count, bytes, copying / 1000, taking / copying, restoring / copying,
           allocations);
    free(from);
    free(to);
    destroy(&scene);
}

static void snapshots(void) {
    puts("Snapshots (taken and destroyed) and restores, times a memcpy of the engine's bytes. Limits: 3, and no allocation.");
    printf("%-14s %10s %10s %10s %10s %12s\n", "plain tweens", "bytes", "memcpy us", "snapshot", "restore", "allocations");
    for (int count = 100; count <= 100000; count *= 10) snapshots_of(count);
}

// ---- Clips

enum { KEYS = 8, CLIP_OBJECTS = 500 };
static const float key_seconds = 0.25f;

static OxtClipKey key_at(int index) {
    OxtEase ease = index % 2 ? OXT_EASE_OUT_CUBIC : OXT_EASE_OUT_BACK;
    return (OxtClipKey){(index + 1) * key_seconds, ease, {{index + 1, index % 3, -index, 0}}};
}

// Spreads the objects over the loop, so that some pass a key in every frame.
static void loop_out_of_step(Scene *scene, OxtTween tween, int index) {
    check(oxt_tween_set_loops(scene->engine, tween, OXT_ENDLESS, OXT_LOOP_RESTART));
    check(oxt_tween_goto(scene->engine, tween, KEYS * key_seconds * (index * 37 % CLIP_OBJECTS) / CLIP_OBJECTS, OXT_OPTION_PLAY));
}

static void as_one_line(Scene *scene, int index) {
    OxtTweenDesc desc = describe(scene, index);
    desc.duration = KEYS * key_seconds;
    loop_out_of_step(scene, create(scene, &desc), index);
}

static void as_clip(Scene *scene, int index) {
    static OxtClip clip;
    if (index == 0) {
        OxtClipKey keys[KEYS];
        for (int key = 0; key < KEYS; key++) keys[key] = key_at(key);
        check(oxt_clip_create(scene->engine, OXT_VALUE_VEC3, keys, KEYS, &clip));
    }
    OxtTween tween;
    check(oxt_clip_play(scene->engine, clip, &scene->values[index], &tween));
    loop_out_of_step(scene, tween, index);
}

static void as_sequence(Scene *scene, int index) {
    OxtTween sequence;
    check(oxt_sequence_create(scene->engine, &sequence));
    for (int key = 0; key < KEYS; key++) {
        OxtTweenDesc desc = describe(scene, index);
        desc.end = key_at(key).value;
        desc.ease = key_at(key).ease;
        desc.duration = key_seconds;
        check(oxt_sequence_append(scene->engine, sequence, create(scene, &desc)));
    }
    loop_out_of_step(scene, sequence, index);
}

static void clips(void) {
    Add *const ways[] = {as_one_line, as_clip, as_sequence};
    const char *const names[] = {"plain tween", "clip", "sequence"};
    Scene scenes[3];
    double bytes[3], best[3] = {0};
    for (int way = 0; way < 3; way++) {
        const uint64_t before = oxt_bytes_in_use();
        scenes[way] = started(ways[way], CLIP_OBJECTS);
        bytes[way] = (double)(trimmed_bytes(&scenes[way]) - before) / CLIP_OBJECTS;
    }
    race(scenes, 3, play, best);
    puts("Eight looping keys on 500 objects, for each object. A clip's limits: 32 bytes more, and 3 times plain.");
    printf("%-14s %10s %10s %10s %12s\n", "", "bytes", "more", "ns a frame", "times plain");
    for (int way = 0; way < 3; way++) {
        printf("%-14s %10.0f %10.0f %10.1f %12.2f\n", names[way], bytes[way], bytes[way] - bytes[0], best[way], best[way] / best[0]);
        destroy(&scenes[way]);
    }
}

// ---- Overwriting

static void keyed(Scene *scene, int index) {
    OxtTweenDesc desc = describe(scene, index);
    desc.value_key = index + 1;
    scene->tweens[index] = create(scene, &desc);
}

// The nanoseconds to make a tween, start it and have it kill the one before.
static double replace_some(Scene *scene, int has_key) {
    enum { VALUES = 64, REPLACEMENTS = 1024 };
    const OxtTween loser = scene->tweens[0];
    double start = nanoseconds();
    for (int i = 0; i < REPLACEMENTS; i++) {
        int index = i % VALUES * (scene->count / VALUES);
        OxtTweenDesc desc = describe(scene, index);
        desc.flags |= OXT_FLAG_OVERWRITE;
        desc.value_key = has_key ? index + 1 : 0;
        scene->tweens[index] = create(scene, &desc);
        check(oxt_tween_update(scene->engine, scene->tweens[index], 0.01f, 0.01f));
    }
    double time = nanoseconds() - start;
    if (oxt_tween_is_alive(scene->engine, loser)) fail("nothing was overwritten");
    return time / REPLACEMENTS;
}

static double replace_by_pointer(Scene *scene) { return replace_some(scene, 0); }
static double replace_by_key(Scene *scene) { return replace_some(scene, 1); }

static void overwriting_by(const char *name, Add *add, double (*replace)(Scene *)) {
    Scene scenes[] = {started(add, 100), started(add, 100000)};
    double best[2] = {0};
    race(scenes, 2, replace, best);
    printf("%-14s %10.0f %14.0f %10.2f\n", name, best[0], best[1], best[1] / best[0]);
    destroy(&scenes[0]);
    destroy(&scenes[1]);
}

static void overwriting(void) {
    puts("Making and starting a tween that overwrites another, in ns. It should not depend on how many others play.");
    printf("%-14s %10s %14s %10s\n", "", "among 100", "among 100,000", "ratio");
    overwriting_by("by pointer", plain, replace_by_pointer);
    overwriting_by("by key", keyed, replace_by_key);
}

// ---- Frames

static void flagged(Scene *scene, int index, OxtFlags flag) {
    OxtTweenDesc desc = describe(scene, index);
    desc.flags |= flag;
    if (flag == OXT_FLAG_OKLAB) desc.end = (OxtValue){{1, 0.5f, 0.25f, 0}};
    create(scene, &desc);
}

static void with_overwrite(Scene *scene, int index) { flagged(scene, index, OXT_FLAG_OVERWRITE); }
static void with_exact_time(Scene *scene, int index) { flagged(scene, index, OXT_FLAG_EXACT_TIME); }
static void in_oklab(Scene *scene, int index) { flagged(scene, index, OXT_FLAG_OKLAB); }
static void layer(Scene *scene, int index) { flagged(scene, index, OXT_FLAG_ADDITIVE); }

static void move_and_layer(Scene *scene, int index) {
    plain(scene, index);
    layer(scene, index);
}

static void in_scaled_group(Scene *scene, int index) {
    plain(scene, index);
    check(oxt_tween_set_id(scene->engine, scene->tweens[index], 1 + index % 4));
    check(oxt_group_set_time_scale(scene->engine, 1 + index % 4, 0.5f));
}

static OxtValue goal = {{4, 5, 6, 0}};

static void drift_goal(Scene *scene, int index) {
    if (index == 0) goal.as_floats[0] = 4 + scene->frame / 64.f;
}

static void move_end(Scene *scene, int index) {
    drift_goal(scene, index);
    check(oxt_tween_move_end(scene->engine, scene->tweens[index], &goal));
}

static void retarget(Scene *scene, int index) {
    drift_goal(scene, index);
    check(oxt_tween_retarget(scene->engine, scene->tweens[index], &goal, NULL));
}

static void with_bound_end(Scene *scene, int index) {
    plain(scene, index);
    check(oxt_tween_bind_end(scene->engine, scene->tweens[index], &goal));
}

static void retargeted(Scene *scene, int index) {
    plain(scene, index);
    check(oxt_tween_update(scene->engine, scene->tweens[index], 1, 1));
    retarget(scene, index);
}

static void frames(void) {
    enum { COUNT = 10000 };
    static const struct {
        const char *name;
        Add *add;
        void (*steer)(Scene *, int);
    } kinds[] = {
        {"overwrite, once started", with_overwrite, NULL},
        {"a layer alone", layer, NULL},
        {"a move and a layer", move_and_layer, NULL},
        {"a bound end that moves", with_bound_end, drift_goal},
        {"move_end every frame", plain, move_end},
        {"retargeted once", retargeted, NULL},
        {"retarget every frame", plain, retarget},
        {"Oklab", in_oklab, NULL},
        {"exact time", with_exact_time, NULL},
        {"a group's time scale", in_scaled_group, NULL},
    };
    puts("A frame of 10,000 vec3 values, for each value, with any calls that steer it.");
    printf("%-25s %10s %12s\n", "", "ns", "times plain");
    for (size_t k = 0; k < sizeof kinds / sizeof *kinds; k++) {
        Scene scenes[] = {started(kinds[k].add, COUNT), started(plain, COUNT)};
        double best[2] = {0};
        scenes[0].steer = kinds[k].steer;
        race(scenes, 2, play, best);
        printf("%-25s %10.1f %12.2f\n", kinds[k].name, best[0], best[0] / best[1]);
        destroy(&scenes[0]);
        destroy(&scenes[1]);
    }
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        void (*run)(void);
    } parts[] = {{"snapshots", snapshots}, {"clips", clips}, {"overwriting", overwriting}, {"frames", frames}};
    check(oxt_set_allocator(count_allocation, free_block, NULL));
    int parts_run = 0;
    for (size_t p = 0; p < sizeof parts / sizeof *parts; p++) {
        int is_picked = argc == 1;
        for (int i = 1; i < argc; i++) is_picked |= !strcmp(argv[i], parts[p].name);
        if (!is_picked) continue;
        if (parts_run++ > 0) puts("");
        parts[p].run();
    }
    if (parts_run < argc - 1) fail("the parts are snapshots, clips, overwriting and frames");
}
