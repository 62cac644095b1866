// Unbinding and rebasing reach every pointer in a range. Old blocks are freed, so valgrind sees any that is missed.

#include "scene.h"

// More than a block of the kernel's lanes.
enum { COUNT = 40, POINTERS_EACH = 7 };

typedef struct Body {
    float plain, child, chaser, goal, layered;
    OxtTweenView view;
} Body;

// Each tween takes a second. `chaser` heads for `goal`, and the others for 10, with 10 more from the layer.
static Body *new_bodies(OxtEngine engine) {
    Body *bodies = calloc(COUNT, sizeof *bodies);
    for (Body *body = bodies; body < bodies + COUNT; body++) {
        body->goal = 20;
        OK(oxt_tween_bind_view(engine, new_tween(engine, &body->plain), &body->view));
        OK(oxt_tween_bind_end(engine, new_tween(engine, &body->chaser), &body->goal));

        OxtTween inner = new_sequence(engine);
        OK(oxt_sequence_append(engine, inner, new_tween(engine, &body->child)));
        OK(oxt_sequence_append(engine, new_sequence(engine), inner));

        new_tween(engine, &body->layered);
        OxtTweenDesc layer = linear_desc(engine);
        layer.flags |= OXT_FLAG_ADDITIVE;
        layer.pointer = &body->layered;
        create(engine, layer);
    }
    advance(engine, 0.125f);
    advance(engine, 0.125f);
    return bodies;
}

static int all_are_at(const Body *bodies, int count, float time) {
    int agree = 1;
    for (const Body *body = bodies; body < bodies + count; body++) {
        agree &= body->plain == 10 * time && body->child == 10 * time;
        agree &= body->chaser == body->goal * time && body->layered == 20 * time;
    }
    return agree;
}

// The old block is freed before the engine hears of it, as after a realloc.
static Body *move_bodies(OxtEngine engine, Body *old, uint32_t pointers) {
    Body *moved = memcpy(malloc(COUNT * sizeof *old), old, COUNT * sizeof *old);
    const volatile uintptr_t address = (uintptr_t)old; // Compilers warn of any use of a freed pointer.
    uint32_t count = 0;
    free(old);
    OK(oxt_engine_rebase_range(engine, (const void *)address, COUNT * sizeof *moved, moved, &count));
    CHECK(count == pointers);
    return moved;
}

static void rebasing(OxtEngine engine) {
    Body *bodies = move_bodies(engine, new_bodies(engine), COUNT * POINTERS_EACH);
    for (int i = 0; i < COUNT; i++) bodies[i].goal = 40;
    advance(engine, 0.25f);
    CHECK(all_are_at(bodies, COUNT, 0.5f) && bodies[COUNT - 1].view.position == 0.5f);

    // Overwriting finds a tween by its new address.
    OxtTweenDesc rival = linear_desc(engine);
    rival.flags |= OXT_FLAG_OVERWRITE;
    rival.pointer = &bodies[3].plain;
    create(engine, rival);
    advance(engine, 0.125f);
    CHECK(!bodies[3].view.is_alive && bodies[4].view.is_alive);
    advance(engine, 1);
    free(bodies);
}

static void unbinding(OxtEngine engine) {
    Body *bodies = new_bodies(engine);
    const uint32_t tweens = tween_count(engine);
    uint32_t count = 7;
    OK(oxt_engine_unbind_range(engine, bodies, 0, &count));
    CHECK(count == 0);
    OK(oxt_engine_unbind_range(engine, &bodies[1], (COUNT - 2) * sizeof *bodies, &count));
    advance(engine, 0.25f);
    CHECK(count == (COUNT - 2) * POINTERS_EACH && all_are_at(&bodies[1], COUNT - 2, 0.25f));
    CHECK(all_are_at(bodies, 1, 0.5f) && all_are_at(&bodies[COUNT - 1], 1, 0.5f) && bodies[1].view.position == 0.25f);

    OK(oxt_engine_unbind_range(engine, bodies, COUNT * sizeof *bodies, NULL));
    free(bodies);
    advance(engine, 0.25f);
    CHECK(tween_count(engine) == tweens);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
}

static void removing_from_an_array(OxtEngine engine) {
    Body *bodies = new_bodies(engine);
    OK(oxt_engine_unbind_range(engine, &bodies[5], sizeof *bodies, NULL));
    memmove(&bodies[5], &bodies[6], (COUNT - 6) * sizeof *bodies);
    OK(oxt_engine_rebase_range(engine, &bodies[6], (COUNT - 6) * sizeof *bodies, &bodies[5], NULL));
    advance(engine, 0.25f);
    CHECK(all_are_at(bodies, COUNT - 1, 0.5f) && all_are_at(&bodies[COUNT - 1], 1, 0.25f));
    advance(engine, 1);
    free(bodies);
}

static void snapshots_follow(OxtEngine engine) {
    Body *bodies = new_bodies(engine), saved[COUNT];
    memcpy(saved, bodies, sizeof saved);
    const OxtSnapshot snapshot = new_snapshot(engine);
    advance(engine, 1);
    bodies = move_bodies(engine, bodies, 0);
    memcpy(bodies, saved, sizeof saved);
    OK(oxt_engine_restore(engine, snapshot));
    advance(engine, 0.25f);
    CHECK(all_are_at(bodies, COUNT, 0.5f));

    OK(oxt_engine_unbind_range(engine, bodies, sizeof saved, NULL));
    free(bodies);
    OK(oxt_engine_restore(engine, snapshot));
    advance(engine, 0.25f);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
}

CALLBACK(move_them) {
    USE_ARGUMENTS;
    Body **bodies = data;
    *bodies = move_bodies(engine, *bodies, COUNT * POINTERS_EACH);
}

static void rebasing_in_the_middle_of_an_update(OxtEngine engine) {
    Body *bodies = NULL;
    OxtTween before = new_tween(engine, NULL);
    bodies = new_bodies(engine);
    OK(oxt_tween_set_callback(engine, before, OXT_EVENT_UPDATE, move_them, &bodies, NULL));
    OK(oxt_tween_set_callback(engine, new_tween(engine, NULL), OXT_EVENT_UPDATE, move_them, &bodies, NULL));
    advance(engine, 0.25f);
    advance(engine, 0.25f);
    CHECK(all_are_at(bodies, COUNT, 0.75f) && bodies[0].view.position == 0.75f);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
    free(bodies);
}

CALLBACK(kill_all_and_free) {
    USE_ARGUMENTS;
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
    OK(oxt_engine_unbind_range(engine, data, COUNT * sizeof(Body), NULL));
    free(data);
}

// Without the unbinding, the write that follows OnStart would still come.
static void killed_tweens_are_covered(OxtEngine engine) {
    Body *bodies = new_bodies(engine);
    OK(oxt_tween_set_callback(engine, new_tween(engine, &bodies[0].goal), OXT_EVENT_START, kill_all_and_free, bodies, NULL));
    advance(engine, 0.25f);
    advance(engine, 0.25f);
    CHECK(tween_count(engine) == 0);
}

int main(void) {
    void (*const tests[])(OxtEngine) = {rebasing, unbinding, removing_from_an_array, snapshots_follow,
                                        rebasing_in_the_middle_of_an_update, killed_tweens_are_covered};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OxtEngine engine = new_engine();
        tests[i](engine);
        OK(oxt_engine_destroy(engine));
    }
    return finish("ranges");
}
