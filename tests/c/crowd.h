// A small scene with one of everything that takes memory.

#ifndef CROWD_H
#define CROWD_H

#include "scene.h"

enum { PLAIN, OTHER, CHILD, SEQUENCE, FOLLOWER, PATH, CURVED, CLIPPED, LAYER, CROWD_SIZE };

typedef struct Crowd {
    OxtEngine engine;
    OxtTween tweens[CROWD_SIZE];
    OxtValue values[CROWD_SIZE], goal;
    OxtTweenView view;
    OxtClip clip;
    OxtSnapshot snapshot;
    Tally tally;
} Crowd;

// The members share one tally, so a call may follow another's release.
CALLBACK(count_event) {
    USE_ARGUMENTS;
    ((Tally *)data)->calls++;
}

static inline OxtTweenDesc member_desc(Crowd *crowd, int member) {
    OxtTweenDesc desc = linear_desc(crowd->engine);
    desc.pointer = &crowd->values[member];
    desc.id = (uint64_t)member + 1;
    desc.events = OXT_EVENT_COMPLETE | OXT_EVENT_KILL;
    desc.callback = count_event;
    desc.callback_data = &crowd->tally;
    return desc;
}

// The layer is optional, since the first one makes the engine list the values of all its tweens.
static inline void gather(Crowd *crowd, int has_layer) {
    memset(crowd, 0, sizeof *crowd);
    const OxtEngine engine = crowd->engine = new_engine();
    const OxtCurve bezier = {.size = sizeof bezier, .kind = OXT_CURVE_CUBIC_BEZIER, .control_points = {0.2f, 0, 0.2f, 1}};
    OxtShape spring = new_shape(OXT_SHAPE_SPRING_FOLLOWER), path = new_shape(OXT_SHAPE_PATH);
    path.points = (const float[]){3, 4, 5, 0};
    path.point_count = 2;
    crowd->clip = new_clip(engine);
    crowd->goal.as_float = 6;

    for (int member = 0; member < (has_layer ? CROWD_SIZE : LAYER); member++) {
        OxtTweenDesc desc = member_desc(crowd, member);
        if (member == SEQUENCE) desc.kind = OXT_KIND_SEQUENCE, desc.pointer = NULL;
        if (member == FOLLOWER) desc.shape = &spring;
        if (member == PATH) desc.shape = &path, desc.value_type = OXT_VALUE_VEC2;
        if (member == CURVED) desc.curve = &bezier;
        if (member == CLIPPED) desc.clip = crowd->clip;
        if (member == LAYER) desc.flags |= OXT_FLAG_ADDITIVE, desc.pointer = &crowd->values[OTHER];
        desc.callback_release = tally_release;
        crowd->tweens[member] = create(engine, desc);
    }
    OK(oxt_sequence_append(engine, crowd->tweens[SEQUENCE], crowd->tweens[CHILD]));
    OK(oxt_sequence_insert_label(engine, crowd->tweens[SEQUENCE], 0.5f, "middle"));
    OK(oxt_tween_bind_view(engine, crowd->tweens[CURVED], &crowd->view));
}

#endif
