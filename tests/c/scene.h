// Short ways to set up what the C tests need.

#ifndef SCENE_H
#define SCENE_H

#include "check.h"

#define CALLBACK(name) static void name(void *data, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail)
#define USE_ARGUMENTS (void)data, (void)engine, (void)tween, (void)event, (void)detail

static inline OxtEngine new_engine(void) {
    OxtEngine engine = 0;
    OK(oxt_engine_create(&engine));
    return engine;
}

// A float from 0 to 10 in one second, Linear.
static inline OxtTweenDesc linear_desc(OxtEngine engine) {
    OxtTweenDesc desc;
    OK(oxt_tween_desc_init(engine, OXT_KIND_TWEENER, &desc, sizeof desc));
    desc.end.as_float = 10;
    desc.duration = 1;
    desc.ease = OXT_EASE_LINEAR;
    return desc;
}

static inline OxtTween create(OxtEngine engine, OxtTweenDesc desc) {
    OxtTween tween = 0;
    OK(oxt_tween_create(engine, &desc, &tween));
    return tween;
}

static inline OxtTween new_tween(OxtEngine engine, float *target) {
    OxtTweenDesc desc = linear_desc(engine);
    desc.pointer = target;
    return create(engine, desc);
}

static inline OxtTween new_sequence(OxtEngine engine) {
    OxtTween sequence = 0;
    OK(oxt_sequence_create(engine, &sequence));
    return sequence;
}

static inline OxtShape new_shape(OxtShapeKind kind) {
    OxtShape shape;
    OK(oxt_shape_init(kind, &shape, sizeof shape));
    return shape;
}

static inline OxtTweenDesc shaped_desc(OxtEngine engine, const OxtShape *shape) {
    OxtTweenDesc desc = linear_desc(engine);
    desc.value_type = OXT_VALUE_VEC2;
    desc.shape = shape;
    return desc;
}

// A float from 0 to 4 in one second, and to 2 in another.
static inline OxtClip new_clip(OxtEngine engine) {
    const OxtClipKey keys[] = {{1, OXT_EASE_LINEAR, {.as_float = 4}}, {2, OXT_EASE_LINEAR, {.as_float = 2}}};
    OxtClip clip = 0;
    OK(oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, 2, &clip));
    return clip;
}

static inline OxtSnapshot new_snapshot(OxtEngine engine) {
    OxtSnapshot snapshot = 0;
    OK(oxt_engine_snapshot(engine, &snapshot));
    return snapshot;
}

static inline void advance(OxtEngine engine, float seconds) {
    OK(oxt_update(engine, OXT_CHANNEL_NORMAL, seconds, seconds));
}

static inline uint32_t tween_count(OxtEngine engine) {
    OxtEngineState state = {.size = sizeof state};
    OK(oxt_engine_get_state(engine, &state));
    return state.tween_count;
}

static inline OxtTweenState state_of(OxtEngine engine, OxtTween tween) {
    OxtTweenState state = {.size = sizeof state};
    OK(oxt_tween_get_state(engine, tween, &state));
    return state;
}

// User data that counts what is done with it.
typedef struct Tally {
    int calls, releases;
} Tally;

static inline void tally_call(void *data) {
    Tally *tally = data;
    if (tally->calls++ == 0 || tally->releases != 0) CHECK(tally->releases == 0);
}

static inline void tally_event(void *data, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail) {
    USE_ARGUMENTS;
    tally_call(data);
}

static inline void tally_log(void *data, OxtTween tween, const char *message) {
    CHECK(tween != 0 && message[0] != '\0');
    tally_call(data);
}

static inline void tally_setter(void *data, const OxtValue *value) {
    (void)value;
    tally_call(data);
}

static inline void tally_release(void *data) { ((Tally *)data)->releases++; }

#endif
