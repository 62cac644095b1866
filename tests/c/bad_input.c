// Bad input is refused with a message that names the call and the argument, and changes nothing.

#include "scene.h"
#include <math.h>

static OxtEngine engine;
static OxtTween tween, sequence, inner, path, follower;
static float x;

typedef struct Snapshot {
    OxtTweenState tweens[5];
    OxtValue values[3];
    OxtEngineState engine;
    OxtDefaults defaults;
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
    snapshot->x = status == OXT_OK ? x : NAN;
}

static int nothing_changed(void) {
    Snapshot now;
    take(&now);
    return now.x == baseline.x && memcmp(&now, &baseline, sizeof now) == 0;
}

#define INVALID(subject, call) (REFUSED(OXT_ERROR_INVALID_ARGUMENT, subject, call), CHECK(nothing_changed()))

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
    INVALID_FIELD("kind", kind, bad);
    INVALID_FIELD("value_type", value_type, bad);
    INVALID_FIELD("flags", flags, bad);
    INVALID_FIELD("loop_type", loop_type, bad);
    INVALID_FIELD("ease", ease, bad);
    INVALID_SHAPE("kind", OXT_SHAPE_PATH, kind, bad);
    INVALID_SHAPE("mode", OXT_SHAPE_PATH, mode, bad);
    CHECK(oxt_backend_name(bad) == NULL && !oxt_backend_is_supported(bad));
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
    what_looks_bad_but_is_legal();

    advance(engine, 0.5f);
    CHECK(x == 5 && !nothing_changed());
    OK(oxt_engine_destroy(engine));
    return finish("bad input");
}
