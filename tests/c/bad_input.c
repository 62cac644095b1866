// Bad input is refused with a message that names the call and the argument, and changes nothing.

#include "scene.h"
#include <math.h>
#include <stddef.h>

static OxtEngine engine;
static OxtTween tween, sequence, inner, path, follower;
static float x;
static OxtClip clip;
static const OxtValue zero;

typedef struct Snapshot {
    OxtTweenState tweens[5];
    OxtValue values[3];
    OxtEngineState engine;
    OxtDefaults defaults;
    float group_time_scale, label_time;
    OxtBool is_group_paused;
    float x;
} Snapshot;

static Snapshot baseline;

static void take(Snapshot *snapshot) {
    const OxtTween tweens[] = {tween, path, follower, sequence, inner};
    memset(snapshot, 0, sizeof *snapshot);
    OxtStatus status = oxt_tween_get_values(engine, tweens, 3, snapshot->values);
    for (int i = 0; i < 5; i++) {
        snapshot->tweens[i].size = sizeof(OxtTweenState);
        status |= oxt_tween_get_state(engine, tweens[i], &snapshot->tweens[i]);
    }
    snapshot->engine.size = sizeof snapshot->engine;
    snapshot->defaults.size = sizeof snapshot->defaults;
    status |= oxt_engine_get_state(engine, &snapshot->engine) | oxt_engine_get_defaults(engine, &snapshot->defaults);
    status |= oxt_group_get_pace(engine, 0, &snapshot->group_time_scale, &snapshot->is_group_paused);
    status |= oxt_sequence_get_label_time(engine, sequence, "start", &snapshot->label_time);
    snapshot->x = status == OXT_OK ? x : NAN;
}

static int nothing_changed(void) {
    Snapshot now;
    take(&now);
    return now.x == baseline.x && memcmp(&now, &baseline, sizeof now) == 0;
}

#define INVALID(subject, call) (REFUSED(OXT_ERROR_INVALID_ARGUMENT, subject, call), CHECK(nothing_changed()))

#define UNSUPPORTED(subject, call) (REFUSED(OXT_ERROR_UNSUPPORTED, subject, call), CHECK(nothing_changed()))

#define INVALID_FIELD(subject, field, value) \
    do { \
        OxtTweenDesc desc = linear_desc(engine); \
        OxtTween out = 7; \
        desc.field = value; \
        INVALID(subject, oxt_tween_create(engine, &desc, &out)); \
        CHECK(out == 7); \
    } while (0)

#define INVALID_SHAPE(subject, shape_kind, field, value) \
    do { \
        OxtShape shape = new_shape(shape_kind); \
        shape.field = value; \
        OxtTweenDesc desc = shaped_desc(engine, &shape); \
        INVALID(subject, oxt_tween_create(engine, &desc, NULL)); \
    } while (0)

// The bad key comes second, after one that is good.
#define INVALID_KEY(subject, field, bad_value) \
    do { \
        OxtClipKey keys[] = {{1, OXT_EASE_LINEAR, {{0}}}, {2, OXT_EASE_LINEAR, {{0}}}}; \
        OxtClip out = 7; \
        keys[1].field = bad_value; \
        INVALID(subject, oxt_clip_create(engine, OXT_VALUE_FLOAT, keys, 2, &out)); \
        CHECK(out == 7); \
    } while (0)

#define INVALID_STAGGER(subject, from, field, value) \
    do { \
        OxtStagger stagger = {.size = sizeof stagger, .time = 1, .origin = from}; \
        float delays[2] = {7, 7}; \
        stagger.field = value; \
        INVALID(subject, oxt_tween_stagger(engine, (OxtTween[]){sequence, tween}, 2, &stagger)); \
        INVALID(subject, oxt_stagger_evaluate(&stagger, 2, delays)); \
        CHECK(delays[0] == 7 && delays[1] == 7); \
    } while (0)

// For numbers that must be finite and not negative.
static void bad_lengths_of_time(float bad) {
    float end = 1, value[4] = {0, 0, 0, 1}, goal[4] = {1, 0, 0, 0}, velocity[3] = {0};
    INVALID("delta_time", oxt_update(engine, OXT_CHANNEL_NORMAL, bad, 1));
    INVALID("unscaled_delta_time", oxt_update(engine, OXT_CHANNEL_NORMAL, 1, bad));
    INVALID("delta_time", oxt_manual_update(engine, bad, 1));
    INVALID("delta_time", oxt_tween_update(engine, tween, bad, 1));
    INVALID("time_scale", oxt_engine_set_unscaled_time_scale(engine, bad));
    INVALID("duration", oxt_tween_to(engine, OXT_VALUE_FLOAT, &x, &end, bad, NULL));
    INVALID("duration", oxt_tween_change_ends(engine, tween, NULL, NULL, &bad, 0));
    INVALID("duration", oxt_ease_evaluate(OXT_EASE_LINEAR, 0, bad, 0, 0, &x));
    INVALID("loop_pause", oxt_tween_set_loop_pause(engine, tween, bad));
    INVALID("interval", oxt_sequence_append_interval(engine, sequence, bad));
    INVALID("interval", oxt_sequence_prepend_interval(engine, sequence, bad));
    INVALID("time_left", oxt_tween_retarget(engine, tween, &zero, &bad));
    INVALID("time_scale", oxt_group_set_time_scale(engine, 0, bad));
    INVALID_KEY("key's time", time, bad);
    INVALID_STAGGER("stagger's time", OXT_STAGGER_FROM_START, time, bad);
    INVALID_FIELD("duration", duration, bad);
    INVALID_FIELD("loop_pause", loop_pause, bad);
    INVALID_SHAPE("frequency", OXT_SHAPE_SPRING_FOLLOWER, frequency, bad);
    INVALID_SHAPE("tolerance", OXT_SHAPE_DAMPED_FOLLOWER, tolerance, bad);
    INVALID("delta_time", oxt_smooth_damp_vec2(value, goal, velocity, 1, 1, bad));
    INVALID("delta_time", oxt_smooth_damp_vec3(value, goal, velocity, 1, 1, bad));
    INVALID("delta_time", oxt_smooth_damp_batch(OXT_DAMP_FLOAT, value, goal, velocity, 3, 1, 1, bad));
    INVALID("delta_time", oxt_critical_damp(value, goal, velocity, NULL, 3, 1, bad));
    INVALID("damping_ratio", oxt_spring(value, goal, velocity, NULL, 3, 1, bad, 1));
    INVALID("delta_time", oxt_critical_damp_rotation(value, goal, velocity, 1, bad));
    INVALID("frequency", oxt_spring_rotation(value, goal, velocity, bad, 1, 1));
    CHECK(value[0] == 0 && value[3] == 1 && velocity[0] == 0);
}

static void numbers_that_are_not_finite(float bad) {
    const OxtValue value = {.as_float = bad};
    float point[3];
    INVALID("time_scale", oxt_engine_set_time_scale(engine, bad));
    INVALID("time_scale", oxt_tween_set_time_scale(engine, tween, bad));
    INVALID("delay", oxt_tween_set_delay(engine, tween, bad));
    INVALID("delay", oxt_tween_restart_with_delay(engine, tween, bad, 0));
    INVALID("overshoot", oxt_tween_set_ease_parameters(engine, tween, bad, 0));
    INVALID("period", oxt_tween_set_ease_parameters(engine, tween, 1, bad));
    INVALID("time", oxt_tween_goto(engine, tween, bad, 0));
    INVALID("time", oxt_group_command(engine, NULL, OXT_COMMAND_GOTO, bad, 0, NULL));
    INVALID("time", oxt_sequence_insert(engine, sequence, bad, tween));
    INVALID("time", oxt_sequence_insert_callback(engine, sequence, bad, tally_event, NULL, NULL));
    INVALID("end", oxt_tween_to(engine, OXT_VALUE_FLOAT, &x, &bad, 1, NULL));
    INVALID("value", oxt_tween_from_value(engine, tween, &value, 0));
    INVALID("start", oxt_tween_change_ends(engine, tween, &value, NULL, NULL, 0));
    INVALID("end", oxt_tween_change_ends(engine, tween, NULL, &value, NULL, 0));
    INVALID("target", oxt_follower_set_target(engine, follower, &value));
    INVALID("velocity", oxt_follower_set_velocity(engine, follower, &value));
    INVALID("end", oxt_tween_move_end(engine, tween, &value));
    INVALID("end", oxt_tween_move_end(engine, follower, &value));
    INVALID("end", oxt_tween_retarget(engine, tween, &value, NULL));
    INVALID("end", oxt_tween_retarget(engine, follower, &value, NULL));
    INVALID("target", oxt_follower_track(engine, follower, &value, &zero));
    INVALID("target_velocity", oxt_follower_track(engine, follower, &zero, &value));
    INVALID("value", oxt_follower_teleport(engine, follower, &value, NULL, 0));
    INVALID("target", oxt_follower_teleport(engine, follower, &(OxtValue){{3, 3}}, &value, 0));
    INVALID("time", oxt_sequence_insert_label(engine, sequence, bad, "refused"));
    INVALID_KEY("key's value", value, value);
    INVALID("share", oxt_path_get_point(engine, path, bad, point));
    INVALID("look_ahead", oxt_path_get_heading(engine, path, bad, point));
    INVALID_FIELD("start", start, value);
    INVALID_FIELD("end", end, value);
    INVALID_FIELD("delay", delay, bad);
    INVALID_FIELD("overshoot", overshoot, bad);
    INVALID_FIELD("time_scale", time_scale, bad);
    INVALID_SHAPE("vibrato", OXT_SHAPE_PUNCH, vibrato, bad);
    INVALID_SHAPE("randomness", OXT_SHAPE_SHAKE, randomness, bad);
    INVALID_SHAPE("power", OXT_SHAPE_JUMP, jump_power, bad);
    INVALID_SHAPE("center", OXT_SHAPE_CIRCLE, center[1], bad);

    float velocity = 2;
    CHECK(oxt_smooth_damp(1, bad, &velocity, 1, 1, 1) == 1 && velocity == 2);
    CHECK(is_refusal(oxt_last_status(), OXT_ERROR_INVALID_ARGUMENT, "target", "oxt_smooth_damp"));
    CHECK(oxt_smooth_damp_angle(1, 2, &velocity, bad, 1, 1) == 1 && velocity == 2);
    CHECK(is_refusal(oxt_last_status(), OXT_ERROR_INVALID_ARGUMENT, "smooth_time", "oxt_smooth_damp_angle"));
}

static void unknown_enums(uint32_t bad) {
    OxtTweenDesc blank;
    OxtShape shapeless;
    OxtFilter filter = {.size = sizeof filter, .kind = bad};
    OxtCurve curve = {.size = sizeof curve, .kind = bad};
    OxtDefaults defaults = baseline.defaults;
    defaults.ease = bad;
    INVALID("channel", oxt_update(engine, bad, 1, 1));
    INVALID("backend", oxt_engine_set_backend(engine, bad));
    INVALID("ease", oxt_engine_set_defaults(engine, &defaults));
    INVALID("ease", oxt_ease_evaluate(bad, 0, 1, 0, 0, &x));
    INVALID("kind", oxt_tween_desc_init(engine, bad, &blank, sizeof blank));
    INVALID("kind", oxt_shape_init(bad, &shapeless, sizeof shapeless));
    INVALID("kind", oxt_tween_set_curve(engine, tween, &curve));
    INVALID("kind", oxt_group_command(engine, &filter, OXT_COMMAND_KILL, 0, 0, NULL));
    INVALID("kind", oxt_smooth_damp_batch(bad, NULL, NULL, NULL, 0, 1, 1, 1));
    INVALID("command", oxt_group_command(engine, NULL, bad, 0, 0, NULL));
    INVALID("value_type", oxt_tween_to(engine, bad, &x, &x, 1, NULL));
    INVALID("loop_type", oxt_tween_set_loops(engine, tween, 2, bad));
    INVALID("ease", oxt_tween_set_ease(engine, tween, bad));
    INVALID("axes", oxt_tween_set_axes(engine, tween, bad));
    INVALID("channel", oxt_tween_set_channel(engine, tween, bad));
    INVALID("flag", oxt_tween_set_flag(engine, tween, bad, 1));
    INVALID("events", oxt_tween_set_callback(engine, tween, bad, tally_event, NULL, NULL));
    INVALID("options", oxt_tween_kill(engine, tween, bad));
    INVALID("options", oxt_tween_complete(engine, tween, bad));
    INVALID("options", oxt_tween_from(engine, tween, bad));
    INVALID("options", oxt_path_goto_waypoint(engine, path, 1, bad));
    INVALID("options", oxt_follower_teleport(engine, follower, &zero, NULL, bad));
    INVALID("options", oxt_sequence_goto_label(engine, sequence, "start", bad));
    INVALID("value_type", oxt_clip_create(engine, bad, &(OxtClipKey){0, OXT_EASE_LINEAR, {{0}}}, 1, &clip));
    INVALID_KEY("ease", ease, bad);
    INVALID_STAGGER("origin", OXT_STAGGER_FROM_START, origin, bad);
    INVALID_STAGGER("ease", OXT_STAGGER_FROM_START, ease, bad);
    INVALID_FIELD("kind", kind, bad);
    INVALID_FIELD("value_type", value_type, bad);
    INVALID_FIELD("flags", flags, bad);
    INVALID_FIELD("loop_type", loop_type, bad);
    INVALID_FIELD("ease", ease, bad);
    INVALID_SHAPE("kind", OXT_SHAPE_PATH, kind, bad);
    INVALID_SHAPE("mode", OXT_SHAPE_PATH, mode, bad);
    CHECK(oxt_backend_name(bad) == NULL && !oxt_backend_is_supported(bad) && oxt_ease_name(bad) == NULL);
}

static void null_pointers(void) {
    float a[4] = {0, 0, 0, 1}, b[4] = {0, 0, 0, 1};
    INVALID("out_engine", oxt_engine_create(NULL));
    INVALID("out_state", oxt_engine_get_state(engine, NULL));
    INVALID("out_defaults", oxt_engine_get_defaults(engine, NULL));
    INVALID("defaults", oxt_engine_set_defaults(engine, NULL));
    INVALID("out_columns", oxt_engine_get_columns(engine, NULL));
    INVALID("handler", oxt_engine_set_run_host(engine, NULL, NULL, NULL));
    INVALID("out_eased", oxt_ease_evaluate(OXT_EASE_LINEAR, 0, 1, 0, 0, NULL));
    INVALID("curve", oxt_curve_evaluate(NULL, a, 1, b));
    INVALID("out_desc", oxt_tween_desc_init(engine, OXT_KIND_TWEENER, NULL, sizeof(OxtTweenDesc)));
    INVALID("desc", oxt_tween_create(engine, NULL, NULL));
    INVALID("descs", oxt_tween_create_many(engine, NULL, 1, NULL));
    INVALID("pointer", oxt_tween_to(engine, OXT_VALUE_FLOAT, NULL, a, 1, NULL));
    INVALID("end", oxt_tween_to(engine, OXT_VALUE_FLOAT, &x, NULL, 1, NULL));
    INVALID("curve", oxt_tween_set_curve(engine, tween, NULL));
    INVALID("shape", oxt_tween_set_shape(engine, tween, NULL));
    INVALID("setter", oxt_tween_bind_accessor(engine, tween, NULL, NULL, NULL, NULL));
    INVALID("value", oxt_tween_from_value(engine, tween, NULL, 0));
    INVALID("out_state", oxt_tween_get_state(engine, tween, NULL));
    INVALID("out_value", oxt_tween_get_value(engine, tween, NULL));
    INVALID("out_values", oxt_tween_get_values(engine, &tween, 1, NULL));
    INVALID("out_count", oxt_group_list(engine, NULL, 0, NULL, NULL, 0, NULL));
    INVALID("out_sequence", oxt_sequence_create(engine, NULL));
    INVALID("callback", oxt_sequence_append_callback(engine, sequence, NULL, NULL, NULL));
    INVALID("out_shape", oxt_shape_init(OXT_SHAPE_PATH, NULL, sizeof(OxtShape)));
    INVALID("out_length", oxt_path_get_length(engine, path, NULL));
    INVALID("out_count", oxt_path_get_waypoint_count(engine, path, NULL));
    INVALID("out_point", oxt_path_get_point(engine, path, 0, NULL));
    INVALID("out_direction", oxt_path_get_heading(engine, path, 0, NULL));
    INVALID("target", oxt_follower_set_target(engine, follower, NULL));
    INVALID("out_velocity", oxt_follower_get_velocity(engine, follower, NULL));
    INVALID("end", oxt_tween_move_end(engine, tween, NULL));
    INVALID("end", oxt_tween_retarget(engine, tween, NULL, NULL));
    INVALID("target", oxt_follower_track(engine, follower, NULL, &zero));
    INVALID("target_velocity", oxt_follower_track(engine, follower, &zero, NULL));
    INVALID("value", oxt_follower_teleport(engine, follower, NULL, &zero, 0));
    INVALID("keys", oxt_clip_create(engine, OXT_VALUE_FLOAT, NULL, 1, &clip));
    INVALID("out_clip", oxt_clip_create(engine, OXT_VALUE_FLOAT, &(OxtClipKey){0, OXT_EASE_LINEAR, {{0}}}, 1, NULL));
    INVALID("pointer", oxt_clip_play(engine, clip, NULL, NULL));
    INVALID("tweens", oxt_tween_stagger(engine, NULL, 1, &(OxtStagger){.size = sizeof(OxtStagger)}));
    INVALID("stagger", oxt_tween_stagger(engine, &tween, 1, NULL));
    INVALID("stagger", oxt_stagger_evaluate(NULL, 1, a));
    INVALID("out_delays", oxt_stagger_evaluate(&(OxtStagger){.size = sizeof(OxtStagger)}, 1, NULL));
    INVALID("name", oxt_sequence_append_label(engine, sequence, NULL));
    INVALID("name", oxt_sequence_insert_label(engine, sequence, 0, NULL));
    INVALID("name", oxt_sequence_get_label_time(engine, sequence, NULL, a));
    INVALID("name", oxt_sequence_goto_label(engine, sequence, NULL, 0));
    INVALID("out_time", oxt_sequence_get_label_time(engine, sequence, "start", NULL));
    INVALID("name", oxt_ease_from_name(NULL, &(OxtEase){0}));
    INVALID("out_ease", oxt_ease_from_name("Linear", NULL));
    INVALID("out_snapshot", oxt_engine_snapshot(engine, NULL));
    INVALID("new_begin", oxt_engine_rebase_range(engine, &x, sizeof x, NULL, NULL));
    INVALID("current", oxt_smooth_damp_vec3(NULL, a, b, 1, 1, 1));
    INVALID("targets", oxt_critical_damp(a, NULL, b, NULL, 1, 1, 1));
    INVALID("angular_velocity", oxt_spring_rotation(a, b, NULL, 1, 1, 1));
    INVALID_SHAPE("points", OXT_SHAPE_PATH, point_count, 2);
}

static void short_structs(uint32_t size) {
    OxtTweenDesc blank;
    OxtShape shapeless;
    INVALID_FIELD("desc", size, size);
    INVALID_SHAPE("shape", OXT_SHAPE_PUNCH, size, size);
    INVALID("out_desc", oxt_tween_desc_init(engine, OXT_KIND_TWEENER, &blank, size));
    INVALID("out_shape", oxt_shape_init(OXT_SHAPE_PATH, &shapeless, size));
    INVALID("curve", oxt_tween_set_curve(engine, tween, &(OxtCurve){.size = size}));
    INVALID("filter", oxt_group_command(engine, &(OxtFilter){.size = size}, OXT_COMMAND_KILL, 0, 0, NULL));
    INVALID("stagger", oxt_tween_stagger(engine, &tween, 1, &(OxtStagger){.size = size}));
    INVALID("defaults", oxt_engine_set_defaults(engine, &(OxtDefaults){.size = size}));
    INVALID("out_state", oxt_engine_get_state(engine, &(OxtEngineState){.size = size}));
    INVALID("out_state", oxt_tween_get_state(engine, tween, &(OxtTweenState){.size = size}));
    INVALID("out_columns", oxt_engine_get_columns(engine, &(OxtColumns){.size = size}));
}

static void a_sequence_inside_itself(void) {
    INVALID("tween", oxt_sequence_append(engine, sequence, sequence));
    INVALID("tween", oxt_sequence_join(engine, sequence, sequence));
    INVALID("tween", oxt_sequence_prepend(engine, sequence, sequence));
    INVALID("tween", oxt_sequence_insert(engine, sequence, 1, sequence));
    INVALID("tween", oxt_sequence_append(engine, inner, sequence));
    REFUSED(OXT_ERROR_IN_SEQUENCE, "tween", oxt_tween_kill(engine, inner, 0));
    CHECK(nothing_changed());
}

static void names_that_will_not_do(void) {
    OxtEase ease = 77;
    const char *const unknown[] = {"", "ease", "Out", "OutQuadd", "Out\xffQuad"};
    for (size_t i = 0; i < sizeof unknown / sizeof *unknown; i++) {
        INVALID("name", oxt_ease_from_name(unknown[i], &ease));
        INVALID("name", oxt_sequence_get_label_time(engine, sequence, unknown[i], &x));
        INVALID("name", oxt_sequence_goto_label(engine, sequence, unknown[i], 0));
    }
    INVALID("name", oxt_sequence_get_label_time(engine, sequence, "refused", &x));
    INVALID("name", oxt_sequence_append_label(engine, sequence, ""));
    INVALID("name", oxt_sequence_insert_label(engine, sequence, 1, "start"));
    CHECK(ease == 77);
}

static void numbers_out_of_range(void) {
    const OxtClipKey key = {0, OXT_EASE_LINEAR, {{0}}};
    uint32_t count = 7;
    INVALID("time_left", oxt_tween_retarget(engine, tween, &zero, &(float){0}));
    INVALID("keys", oxt_clip_create(engine, OXT_VALUE_FLOAT, &key, 0, &clip));
    INVALID("value_type", oxt_clip_create(engine, OXT_VALUE_NONE, &key, 1, &clip));
    INVALID_KEY("order", time, 0.5f);
    INVALID_STAGGER("origin", OXT_STAGGER_FROM_INDEX, index, 2);
    INVALID_STAGGER("origin", OXT_STAGGER_FROM_CELL, column, 2);
    INVALID_STAGGER("origin", OXT_STAGGER_FROM_CELL, row, 1);
    INVALID("size", oxt_engine_unbind_range(engine, &x, UINT64_MAX, &count));
    INVALID("size", oxt_engine_rebase_range(engine, &x, UINT64_MAX, &x, &count));
    INVALID_FIELD("desc", size, offsetof(OxtTweenDesc, clip));
    CHECK(count == 7);
}

static void calls_on_the_wrong_kind_of_tween(void) {
    const OxtStagger stagger = {.size = sizeof stagger, .time = 1, .origin = OXT_STAGGER_FROM_END};
    const OxtTween endless[] = {path, sequence};
    for (int i = 0; i < 2; i++) {
        UNSUPPORTED("tween", oxt_tween_move_end(engine, endless[i], &zero));
        UNSUPPORTED("tween", oxt_tween_bind_end(engine, endless[i], &zero));
        UNSUPPORTED("tween", oxt_tween_retarget(engine, endless[i], &zero, NULL));
    }
    UNSUPPORTED("follower", oxt_follower_track(engine, tween, &zero, &zero));
    UNSUPPORTED("follower", oxt_follower_teleport(engine, tween, &zero, NULL, 0));
    UNSUPPORTED("sequence", oxt_sequence_append_label(engine, tween, "start"));
    UNSUPPORTED("sequence", oxt_sequence_get_label_time(engine, tween, "start", &x));
    UNSUPPORTED("sequence", oxt_sequence_goto_label(engine, tween, "start", 0));
    UNSUPPORTED("Oklab", oxt_tween_set_flag(engine, tween, OXT_FLAG_OKLAB, 1));
    REFUSED(OXT_ERROR_LOCKED, "tweens", oxt_tween_stagger(engine, (OxtTween[]){tween, inner}, 2, &stagger));
    REFUSED(OXT_ERROR_LOCKED, "tween", oxt_tween_set_flag(engine, inner, OXT_FLAG_EXACT_TIME, 1));

    const OxtShape punch = new_shape(OXT_SHAPE_PUNCH);
    OxtTweenDesc both = shaped_desc(engine, &punch);
    both.clip = clip;
    INVALID("clip", oxt_tween_create(engine, &both, NULL));
}

static void what_looks_bad_but_is_legal(void) {
    OxtTween outer = new_sequence(engine), early = new_tween(engine, NULL);
    OK(oxt_tween_set_delay(engine, early, -0.25f));
    OK(oxt_sequence_append(engine, outer, new_tween(engine, NULL)));
    OK(oxt_sequence_append(engine, outer, early));
    CHECK(state_of(engine, outer).duration == 1.75f);

    float velocity = 0;
    CHECK(oxt_smooth_damp(0, 1, &velocity, 1, INFINITY, 0.5f) > 0);
}

int main(void) {
    engine = new_engine();
    tween = new_tween(engine, &x);
    sequence = new_sequence(engine);
    inner = new_sequence(engine);
    OK(oxt_sequence_append(engine, sequence, inner));
    OxtShape chase = new_shape(OXT_SHAPE_DAMPED_FOLLOWER), route = new_shape(OXT_SHAPE_PATH);
    route.points = (const float[]){3, 4};
    route.point_count = 1;
    follower = create(engine, shaped_desc(engine, &chase));
    path = create(engine, shaped_desc(engine, &route));
    OK(oxt_tween_prepare(engine, path));
    OK(oxt_sequence_append_label(engine, sequence, "start"));
    clip = new_clip(engine);
    take(&baseline);

    const float not_finite[] = {NAN, INFINITY, -INFINITY};
    for (int i = 0; i < 3; i++) {
        bad_lengths_of_time(not_finite[i]);
        numbers_that_are_not_finite(not_finite[i]);
    }
    bad_lengths_of_time(-1);
    unknown_enums(1u << 15);
    unknown_enums(UINT32_MAX);
    null_pointers();
    short_structs(0);
    short_structs(8);
    a_sequence_inside_itself();
    names_that_will_not_do();
    numbers_out_of_range();
    calls_on_the_wrong_kind_of_tween();
    what_looks_bad_but_is_legal();

    advance(engine, 0.5f);
    CHECK(x == 5 && !nothing_changed());
    OK(oxt_engine_destroy(engine));
    return finish("bad input");
}
