// Structs from a later header, and creating many tweens at once.

#include "scene.h"

typedef struct LaterDesc {
    OxtTweenDesc known;
    uint64_t added;
} LaterDesc;

static void longer_structs(OxtEngine engine) {
    LaterDesc descs[2];
    memset(descs, 0xff, sizeof descs);
    for (int i = 0; i < 2; i++) {
        OK(oxt_tween_desc_init(engine, OXT_KIND_TWEENER, &descs[i].known, sizeof *descs));
        CHECK(descs[i].known.size == sizeof *descs && descs[i].added == 0);
        descs[i].known.tag = 40 + (uint64_t)i;
    }
    OxtTween made[2];
    OK(oxt_tween_create_many(engine, &descs->known, 2, made));

    struct {
        OxtTweenState known;
        uint64_t added;
    } state = {{.size = sizeof state}, 7};
    OK(oxt_tween_get_state(engine, made[1], &state.known));
    CHECK(state.known.tag == 41 && state.known.size == sizeof state && state.added == 0);

    descs[1].added = 1;
    REFUSED(OXT_ERROR_UNSUPPORTED, "desc", oxt_tween_create(engine, &descs[1].known, NULL));
    descs[1].known.size = sizeof(OxtTweenDesc);
    REFUSED(OXT_ERROR_INVALID_ARGUMENT, "descs", oxt_tween_create_many(engine, &descs->known, 2, NULL));
    descs[1].known.size = UINT32_MAX;
    REFUSED(OXT_ERROR_INVALID_ARGUMENT, "desc", oxt_tween_create(engine, &descs[1].known, NULL));
    CHECK(tween_count(engine) == 2);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
}

static void many_are_all_or_nothing(OxtEngine engine) {
    enum { COUNT = 40 };
    OxtTweenDesc descs[COUNT];
    OxtTween made[COUNT] = {0}, listed[COUNT];
    float targets[COUNT] = {0};
    Tally tally = {0};
    for (int i = 0; i < COUNT; i++) {
        descs[i] = linear_desc(engine);
        descs[i].pointer = &targets[i];
        descs[i].id = 5;
        descs[i].events = OXT_EVENT_KILL;
        descs[i].callback = tally_event;
        descs[i].callback_data = &tally;
        descs[i].callback_release = tally_release;
    }
    for (int bad = 0; bad < COUNT; bad++) {
        descs[bad].duration = -1;
        REFUSED(OXT_ERROR_INVALID_ARGUMENT, "duration", oxt_tween_create_many(engine, descs, COUNT, made));
        descs[bad].duration = 1;
        advance(engine, 0.5f);
        CHECK(tween_count(engine) == 0 && made[0] == 0 && targets[0] == 0 && tally.calls + tally.releases == 0);
    }

    uint32_t count = 0;
    const OxtFilter by_id = {.size = sizeof by_id, .kind = OXT_FILTER_ID, .id = 5};
    OK(oxt_tween_create_many(engine, descs, COUNT, made));
    OK(oxt_group_list(engine, &by_id, 0, listed, NULL, COUNT, &count));
    CHECK(count == COUNT && memcmp(made, listed, sizeof made) == 0);
    advance(engine, 1);
    CHECK(targets[0] == 10 && targets[COUNT - 1] == 10 && tally.calls == COUNT && tally.releases == COUNT);
}

static void the_state_hides_flags_that_only_steer_creation(OxtEngine engine) {
    OxtTweenDesc desc = linear_desc(engine);
    desc.flags = OXT_FLAG_SNAP | OXT_FLAG_PAUSED | OXT_FLAG_FROM | OXT_FLAG_HAS_START;
    OxtTweenState state = {.size = sizeof state};
    OK(oxt_tween_get_state(engine, create(engine, desc), &state));
    CHECK(state.flags == OXT_FLAG_SNAP && (state.state & OXT_STATE_PLAYING) == 0);
}

int main(void) {
    OxtEngine engine = new_engine();
    longer_structs(engine);
    many_are_all_or_nothing(engine);
    the_state_hides_flags_that_only_steer_creation(engine);
    OK(oxt_engine_destroy(engine));
    return finish("descriptors");
}
