// Each limit in the header can be reached and cannot be passed. The tween limit takes about 4 GB.

#include "scene.h"

enum { ENGINES = 16384, TWEENS = 16777216, SEQUENCE_DEPTH = 64, CALLBACK_DEPTH = 256, POINTS = 1048576, LAPS = 65536 };

static void engines(void) {
    static OxtEngine made[ENGINES];
    OxtStatus status = OXT_OK;
    for (int i = 0; i < ENGINES; i++) status |= oxt_engine_create(&made[i]);
    OxtEngine extra = 0;
    REFUSED(OXT_ERROR_LIMIT, "engines", oxt_engine_create(&extra));
    OK(oxt_engine_destroy(made[100]));
    OK(oxt_engine_create(&made[100]));
    for (int i = 0; i < ENGINES; i++) status |= oxt_engine_destroy(made[i]);
    CHECK(status == OXT_OK && extra == 0);
}

static void tweens(OxtEngine engine) {
    const OxtTweenDesc desc = linear_desc(engine), pair[] = {desc, desc};
    OxtStatus status = OXT_OK;
    OxtTween last = 0;
    for (int i = 0; i < TWEENS; i++) status |= oxt_tween_create(engine, &desc, &last);
    CHECK(status == OXT_OK && tween_count(engine) == TWEENS);
    REFUSED(OXT_ERROR_LIMIT, "tweens", oxt_tween_create(engine, &desc, NULL));
    REFUSED(OXT_ERROR_LIMIT, "tweens", oxt_sequence_create(engine, &last));

    OK(oxt_tween_kill(engine, last, 0));
    REFUSED(OXT_ERROR_LIMIT, "tweens", oxt_tween_create_many(engine, pair, 2, NULL));
    float x = 0;
    OK(oxt_tween_update(engine, new_tween(engine, &x), 0.5f, 0.5f));
    CHECK(x == 5);
}

static OxtTween nest(OxtEngine engine, OxtTween innermost) {
    for (int depth = 0; depth < SEQUENCE_DEPTH; depth++) {
        OxtTween outer = new_sequence(engine);
        OK(oxt_sequence_append(engine, outer, innermost));
        innermost = outer;
    }
    return innermost;
}

static void sequence_depth(OxtEngine engine) {
    float x = 0;
    OxtTween deepest = nest(engine, new_tween(engine, &x)), outer = new_sequence(engine);
    REFUSED(OXT_ERROR_LIMIT, "64 deep", oxt_sequence_append(engine, outer, deepest));
    advance(engine, 0.5f);
    CHECK(x == 5);
}

// Each link's OnUpdate seeks the next link, until that is refused.
static struct {
    OxtTween links[CALLBACK_DEPTH + 1];
    int depth;
    OxtStatus refusal;
} chain;

CALLBACK(seek_next_link) {
    USE_ARGUMENTS;
    if (++chain.depth <= CALLBACK_DEPTH) chain.refusal |= oxt_tween_goto(engine, chain.links[chain.depth], 0.5f, 0);
}

static int depth_reached(OxtEngine engine, int links, int nested) {
    memset(&chain, 0, sizeof chain);
    for (int i = 0; i < links; i++) {
        OxtTween tween = new_tween(engine, NULL);
        OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_UPDATE, seek_next_link, NULL, NULL));
        chain.links[i] = nested ? nest(engine, tween) : tween;
    }
    OK(oxt_tween_goto(engine, chain.links[0], 0.5f, 0));
    CHECK(chain.refusal == OXT_ERROR_LIMIT);
    return chain.depth;
}

static void callback_depth(OxtEngine engine) {
    CHECK(depth_reached(engine, CALLBACK_DEPTH + 1, 0) == CALLBACK_DEPTH);
    CHECK(depth_reached(engine, 8, 1) == 256 / SEQUENCE_DEPTH);
}

static void points_legs_and_keys(OxtEngine engine) {
    static float numbers[2 * (POINTS + 1)];
    static OxtKeyframe keys[POINTS + 1];
    for (int i = 0; i <= POINTS; i++) keys[i].time = numbers[2 * i] = (float)i;

    const OxtShapeKind kinds[] = {OXT_SHAPE_PATH, OXT_SHAPE_CHAIN, OXT_SHAPE_PUNCH, OXT_SHAPE_SHAKE};
    for (int i = 0; i < 4; i++) {
        OxtShape shape = new_shape(kinds[i]);
        shape.points = shape.durations = numbers;
        shape.vibrato = shape.point_count = POINTS;
        OxtTweenDesc desc = shaped_desc(engine, &shape);
        OK(oxt_tween_prepare(engine, create(engine, desc)));
        shape.vibrato = shape.point_count = POINTS + 1;
        REFUSED(OXT_ERROR_LIMIT, "1,048,576", oxt_tween_create(engine, &desc, NULL));
    }

    OxtTween tween = new_tween(engine, NULL);
    OxtCurve curve = {.size = sizeof curve, .kind = OXT_CURVE_KEYFRAMES, .keys = keys, .count = POINTS};
    OK(oxt_tween_set_curve(engine, tween, &curve));
    curve.count++;
    REFUSED(OXT_ERROR_LIMIT, "keys", oxt_tween_set_curve(engine, tween, &curve));
}

static void clips_and_their_keys(OxtEngine engine) {
    enum { CLIPS = 1048576 };
    static OxtClipKey keys[POINTS + 1];
    for (int i = 0; i <= POINTS; i++) keys[i] = (OxtClipKey){(float)i, OXT_EASE_LINEAR, {.as_float = (float)i}};
    OxtClip longest = 0, last = 0;
    REFUSED(OXT_ERROR_LIMIT, "keys", oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, POINTS + 1, &longest));
    OK(oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, POINTS, &longest));
    float x = 0;
    OK(oxt_clip_play(engine, longest, &x, NULL));
    advance(engine, 1000000);
    CHECK(x > 999999.5f && x < 1000000.5f);

    OxtStatus status = OXT_OK;
    for (int i = 1; i < CLIPS; i++) status |= oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, 1, &last);
    CHECK(status == OXT_OK);
    REFUSED(OXT_ERROR_LIMIT, "clips", oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, 1, &last));
    OK(oxt_clip_destroy(engine, last));
    new_clip(engine);
}

static void snapshots(OxtEngine engine) {
    enum { SNAPSHOTS = 65536 };
    OxtStatus status = OXT_OK;
    OxtSnapshot last = 0;
    for (int i = 0; i < SNAPSHOTS; i++) status |= oxt_engine_snapshot(engine, &last);
    CHECK(status == OXT_OK);
    REFUSED(OXT_ERROR_LIMIT, "snapshots", oxt_engine_snapshot(engine, &last));
    OK(oxt_engine_restore(engine, last));
    OK(oxt_snapshot_destroy(engine, last));
    new_snapshot(engine);
}

static void groups(OxtEngine engine) {
    enum { GROUPS = 65536 };
    OxtStatus status = OXT_OK;
    for (uint64_t id = 0; id < GROUPS; id++) status |= oxt_group_set_time_scale(engine, id, 2);
    CHECK(status == OXT_OK);
    REFUSED(OXT_ERROR_LIMIT, "groups", oxt_group_set_time_scale(engine, GROUPS, 2));
    REFUSED(OXT_ERROR_LIMIT, "groups", oxt_group_set_paused(engine, GROUPS, 1));
    OK(oxt_group_set_paused(engine, 5, 1));
    OK(oxt_group_set_time_scale(engine, 6, 1));
    OK(oxt_group_set_paused(engine, GROUPS, 1));
}

static void labels(OxtEngine engine) {
    enum { LABELS = 4096, NAME_BYTES = 255 };
    const OxtTween sequence = new_sequence(engine);
    char name[NAME_BYTES + 2];
    snprintf(name, sizeof name, "%0*d", NAME_BYTES + 1, 0);
    REFUSED(OXT_ERROR_LIMIT, "name", oxt_sequence_append_label(engine, sequence, name));

    OxtStatus status = OXT_OK;
    for (int i = 0; i < LABELS; i++) {
        snprintf(name, sizeof name, "%-*d", NAME_BYTES, i);
        status |= oxt_sequence_insert_label(engine, sequence, (float)i, name);
    }
    float time = 0;
    CHECK((status | oxt_sequence_get_label_time(engine, sequence, name, &time)) == OXT_OK && time == LABELS - 1);
    REFUSED(OXT_ERROR_LIMIT, "labels", oxt_sequence_append_label(engine, sequence, "extra"));
}

static void surplus_laps_are_skipped_and_logged(OxtEngine engine) {
    static Tally steps, markers, warnings;
    OxtTween tween = new_tween(engine, NULL), sequence = new_sequence(engine);
    OK(oxt_engine_set_log(engine, tally_log, &warnings, NULL));
    OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_STEP, tally_event, &steps, NULL));
    OK(oxt_sequence_append_interval(engine, sequence, 1));
    OK(oxt_sequence_insert_callback(engine, sequence, 0.75f, tally_event, &markers, NULL));
    OK(oxt_tween_set_loops(engine, tween, OXT_ENDLESS, OXT_LOOP_RESTART));
    OK(oxt_tween_set_loops(engine, sequence, OXT_ENDLESS, OXT_LOOP_RESTART));
    advance(engine, 1000000.5f);
    CHECK(steps.calls == LAPS && warnings.calls == 2);
    CHECK(abs(markers.calls - LAPS) <= 1); // The part laps at either end may count.
    CHECK(state_of(engine, tween).completed_loops == 1000000 && state_of(engine, sequence).completed_loops == 1000000);
}

static struct {
    long calls, refusals;
    int depth, deepest;
} runaway;

// Seeks every tween with id 1, itself included.
CALLBACK(seek_shared_id) {
    USE_ARGUMENTS;
    const OxtFilter shared = {.size = sizeof shared, .kind = OXT_FILTER_ID, .id = 1};
    runaway.calls++;
    if (++runaway.depth <= runaway.deepest)
        runaway.refusals += oxt_group_command(engine, &shared, OXT_COMMAND_GOTO, 0.5f, OXT_OPTION_PLAY, NULL) == OXT_ERROR_LIMIT;
    runaway.depth--;
}

CALLBACK(kill_itself) {
    USE_ARGUMENTS;
    OK(oxt_tween_kill(engine, tween, 0));
}

static void callbacks_that_branch_come_to_an_end(OxtEngine engine) {
    for (int i = 0; i < 2; i++) {
        OxtTween tween = new_tween(engine, NULL);
        OK(oxt_tween_set_id(engine, tween, 1));
        OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_UPDATE, seek_shared_id, NULL, NULL));
    }
    // At 100 deep they never meet the limit on depth.
    const int depths[] = {100, 1000};
    for (int i = 0; i < 2; i++) {
        memset(&runaway, 0, sizeof runaway);
        runaway.deepest = depths[i];
        OxtTween bystander = new_tween(engine, NULL);
        OK(oxt_tween_set_callback(engine, bystander, OXT_EVENT_UPDATE, kill_itself, NULL, NULL));
        advance(engine, 0.125f);
        CHECK(runaway.refusals > 0 && runaway.calls < (i == 0 ? 1000000 : 1000) && !oxt_tween_is_alive(engine, bystander));
    }
}

static void nested_loops_share_one_allowance(OxtEngine engine) {
    static Tally writes, warnings, steps;
    OK(oxt_engine_set_log(engine, tally_log, &warnings, NULL));
    OxtTweenDesc desc = linear_desc(engine);
    desc.setter = tally_setter;
    desc.accessor_data = &writes;
    desc.duration = 1e-6f;
    OxtTween nest = create(engine, desc);
    for (int depth = 1; depth <= SEQUENCE_DEPTH; depth++) {
        OxtTween outer = new_sequence(engine);
        OK(oxt_sequence_append(engine, outer, nest));
        OK(oxt_tween_set_loops(engine, outer, depth == SEQUENCE_DEPTH ? OXT_ENDLESS : 2, OXT_LOOP_RESTART));
        nest = outer;
    }
    OxtTween bystander = new_tween(engine, NULL);
    OK(oxt_tween_set_loops(engine, bystander, 50, OXT_LOOP_RESTART));
    OK(oxt_tween_set_callback(engine, bystander, OXT_EVENT_STEP, tally_event, &steps, NULL));
    advance(engine, 1e30f);
    CHECK(writes.calls > 0 && writes.calls < 4 * LAPS && warnings.calls > 0 && steps.calls == 50);
}

int main(void) {
    engines();
    void (*const tests[])(OxtEngine) = {sequence_depth, callback_depth, points_legs_and_keys,
                                        clips_and_their_keys, snapshots, groups, labels,
                                        surplus_laps_are_skipped_and_logged, callbacks_that_branch_come_to_an_end,
                                        nested_loops_share_one_allowance, tweens};
    for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
        OxtEngine engine = new_engine();
        tests[i](engine);
        OK(oxt_engine_destroy(engine));
    }
    return finish("limits");
}
