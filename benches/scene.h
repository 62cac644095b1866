// What the C benchmarks share: an engine with values to move, and ways to time it.

#ifndef BENCH_SCENE_H
#define BENCH_SCENE_H

#define _POSIX_C_SOURCE 200809L
#include <oxitween.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { FRAMES = 12, ROUNDS = 25 };

typedef struct Scene Scene;
struct Scene {
    OxtEngine engine;
    int count;
    OxtValue *values;
    OxtTween *tweens;
    // Optional: the calls that a game would make for each tween before each update.
    void (*steer)(Scene *, int index);
    int frame;
};

static inline void fail(const char *reason) {
    fprintf(stderr, "%s\n", reason);
    exit(EXIT_FAILURE);
}

static inline void check(OxtStatus status) {
    if (status != OXT_OK) fail(oxt_last_error());
}

static inline double nanoseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * 1e9 + now.tv_nsec;
}

static inline Scene empty_scene(int count) {
    Scene scene = {.count = count, .values = calloc(count, sizeof(OxtValue)), .tweens = calloc(count, sizeof(OxtTween))};
    check(oxt_engine_create(&scene.engine));
    return scene;
}

static inline void destroy(Scene *scene) {
    check(oxt_engine_destroy(scene->engine));
    free(scene->values);
    free(scene->tweens);
}

// A plain vec3 tween that outlasts a measurement.
static inline OxtTweenDesc describe(Scene *scene, int index) {
    OxtTweenDesc desc;
    check(oxt_tween_desc_init(scene->engine, OXT_KIND_TWEENER, &desc, sizeof desc));
    desc.value_type = OXT_VALUE_VEC3;
    desc.pointer = &scene->values[index];
    desc.end = (OxtValue){{1, 2, 3, 0}};
    desc.duration = 20 + index % 7;
    desc.ease = index % 2 ? OXT_EASE_OUT_CUBIC : OXT_EASE_OUT_BACK;
    return desc;
}

static inline OxtTween create(Scene *scene, const OxtTweenDesc *desc) {
    OxtTween tween;
    check(oxt_tween_create(scene->engine, desc, &tween));
    return tween;
}

static inline void step(Scene *scene) {
    for (int i = 0; scene->steer && i < scene->count; i++) scene->steer(scene, i);
    check(oxt_update(scene->engine, OXT_CHANNEL_NORMAL, 1 / 60.f, 1 / 60.f));
    scene->frame++;
}

// The nanoseconds of a frame for each value.
static inline double play(Scene *scene) {
    const OxtValue *last = &scene->values[scene->count - 1], before = *last;
    double start = nanoseconds();
    for (int frame = 0; frame < FRAMES; frame++) step(scene);
    double time = nanoseconds() - start;
    if (!memcmp(&before, last, sizeof before)) fail("nothing moved");
    return time / FRAMES / scene->count;
}

static inline void keep_least(double *least, double time) {
    if (*least == 0 || time < *least) *least = time;
}

// Stores each scene's best time in `best`, which starts as zeros. They take turns, so that they meet the same noise.
static inline void race(Scene *scenes, int count, double (*measure)(Scene *), double *best) {
    for (int turn = 0; turn < count * ROUNDS; turn++) keep_least(&best[turn % count], measure(&scenes[turn % count]));
}

#endif
