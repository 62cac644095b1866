// User data is released exactly once however it ends, and never if its call was refused.

#include "scene.h"

enum { LISTENER, ACCESSOR, CURVE, MARKER, LOG, RUN_HOST, HOLDERS };

static Tally tallies[HOLDERS];
static OxtTween sequence, child;

static float tally_ease(void *data, float time, float duration, float overshoot, float period) {
    (void)overshoot, (void)period;
    tally_call(data);
    return time / duration;
}

static void tally_run(void *data, OxtRun *run) {
    tally_call(data);
    run->cursor = run->count;
}

// Offers user data in every way that the API takes it.
static void offer_all(OxtEngine engine, Tally *to, OxtStatus expected) {
    const OxtCurve curve = {.size = sizeof curve, .kind = OXT_CURVE_FUNCTION, .function = tally_ease,
                            .user_data = &to[CURVE], .release = tally_release};
    const OxtEvents events = OXT_EVENT_UPDATE | OXT_EVENT_KILL;
    CHECK(oxt_tween_set_callback(engine, child, events, tally_event, &to[LISTENER], tally_release) == expected);
    CHECK(oxt_tween_bind_accessor(engine, child, NULL, tally_setter, &to[ACCESSOR], tally_release) == expected);
    CHECK(oxt_tween_set_curve(engine, child, &curve) == expected);
    CHECK(oxt_sequence_append_callback(engine, sequence, tally_event, &to[MARKER], tally_release) == expected);
    CHECK(oxt_engine_set_log(engine, tally_log, &to[LOG], tally_release) == expected);
    CHECK(oxt_engine_set_run_host(engine, tally_run, &to[RUN_HOST], tally_release) == expected);
}

static OxtEngine set_up(void) {
    memset(tallies, 0, sizeof tallies);
    OxtEngine engine = new_engine();
    sequence = new_sequence(engine);
    child = new_tween(engine, NULL);
    OK(oxt_sequence_append(engine, sequence, child));
    offer_all(engine, tallies, OXT_OK);
    return engine;
}

// `expected` has a digit for each holder.
static int releases_are(const Tally *of, const char *expected) {
    for (int i = 0; i < HOLDERS; i++) {
        if (of[i].releases != expected[i] - '0') return 0;
    }
    return 1;
}

static void tear_down(OxtEngine engine) {
    OK(oxt_engine_destroy(engine));
    CHECK(releases_are(tallies, "111111"));
}

static void replaced(void) {
    OxtEngine engine = set_up();
    Tally next[HOLDERS] = {{0}};
    offer_all(engine, next, OXT_OK);
    CHECK(releases_are(tallies, "111011") && releases_are(next, "000000"));

    OK(oxt_tween_set_callback(engine, child, OXT_EVENT_UPDATE, NULL, NULL, NULL));
    CHECK(releases_are(next, "000000"));
    OK(oxt_tween_set_callback(engine, child, OXT_EVENT_KILL, NULL, NULL, NULL));
    OK(oxt_tween_bind_pointer(engine, child, NULL));
    OK(oxt_tween_set_ease(engine, child, OXT_EASE_LINEAR));
    OK(oxt_engine_set_log(engine, NULL, NULL, NULL));
    CHECK(releases_are(next, "111010"));
    tear_down(engine);
    CHECK(releases_are(next, "111111"));
}

static void killed(void) {
    OxtEngine engine = set_up();
    OK(oxt_tween_kill(engine, sequence, 0));
    CHECK(releases_are(tallies, "111100") && tallies[LISTENER].calls == 1);
    tear_down(engine);
}

static void completed(void) {
    OxtEngine engine = set_up();
    advance(engine, 0.5f);
    CHECK(releases_are(tallies, "000000") && tallies[CURVE].calls == 1 && tallies[ACCESSOR].calls == 1);
    advance(engine, 0.5f);
    CHECK(releases_are(tallies, "111100") && tallies[MARKER].calls == 1);
    tear_down(engine);
}

static void destroyed_with_the_engine(void) {
    tear_down(set_up());
    CHECK(tallies[LISTENER].calls == 0);
}

CALLBACK(destroy_engine) {
    USE_ARGUMENTS;
    OK(oxt_engine_destroy(engine));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_tween_pause(engine, tween));
    CHECK(releases_are(tallies, "000000"));
}

static void destroyed_inside_a_callback(OxtEvents event) {
    OxtEngine engine = set_up();
    Tally own = {0};
    OK(oxt_tween_set_callback(engine, sequence, event, destroy_engine, &own, tally_release));
    advance(engine, 1);
    CHECK(releases_are(tallies, "111111") && own.releases == 1);
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_destroy(engine));
}

CALLBACK(remove_self) {
    USE_ARGUMENTS;
    OK(oxt_tween_set_callback(engine, tween, event, NULL, NULL, NULL));
    tally_call(data);
}

static void replaced_while_it_runs(void) {
    OxtEngine engine = set_up();
    Tally own = {0};
    OK(oxt_tween_set_callback(engine, sequence, OXT_EVENT_UPDATE, remove_self, &own, tally_release));
    advance(engine, 0.25f);
    CHECK(own.calls == 1 && own.releases == 1);
    tear_down(engine);
}

static void refused(void) {
    OxtEngine engine = set_up();
    Tally never[HOLDERS] = {{0}};
    advance(engine, 0.25f);
    REFUSED(OXT_ERROR_LOCKED, "locked", oxt_sequence_join_callback(engine, sequence, tally_event, never, tally_release));
    REFUSED(OXT_ERROR_INVALID_ARGUMENT, "events", oxt_tween_set_callback(engine, child, 0, tally_event, never, tally_release));
    REFUSED(OXT_ERROR_NO_TWEEN, "tween", oxt_tween_bind_accessor(engine, 0, NULL, tally_setter, never, tally_release));
    REFUSED(OXT_ERROR_UNSUPPORTED, "tween", oxt_tween_bind_accessor(engine, sequence, NULL, tally_setter, never, tally_release));
    CHECK(releases_are(tallies, "000000"));
    tear_down(engine);
    offer_all(engine, never, OXT_ERROR_NO_ENGINE);
    CHECK(releases_are(never, "000000"));
}

static void create_on_release(void *engine) { new_sequence(*(OxtEngine *)engine); }

static void kill_on_log(void *engine, OxtTween tween, const char *message) {
    (void)message;
    OK(oxt_tween_kill(*(OxtEngine *)engine, tween, 0));
}

static void log_and_release_functions_may_call_the_engine(void) {
    OxtEngine engine = new_engine();
    Tally steps = {0};
    OxtTween tween = new_tween(engine, NULL);
    OK(oxt_tween_set_loops(engine, tween, OXT_ENDLESS, OXT_LOOP_RESTART));
    OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_STEP, tally_event, &steps, NULL));
    OK(oxt_engine_set_log(engine, kill_on_log, &engine, create_on_release));
    advance(engine, 100000);
    advance(engine, 1);
    CHECK(tween_count(engine) == 0);
    OK(oxt_engine_set_log(engine, NULL, NULL, NULL));
    CHECK(tween_count(engine) == 1);
    OK(oxt_engine_destroy(engine));
}

int main(void) {
    replaced();
    killed();
    completed();
    destroyed_with_the_engine();
    const OxtEvents events[] = {OXT_EVENT_START, OXT_EVENT_UPDATE, OXT_EVENT_STEP, OXT_EVENT_COMPLETE, OXT_EVENT_KILL};
    for (size_t i = 0; i < sizeof events / sizeof *events; i++) destroyed_inside_a_callback(events[i]);
    replaced_while_it_runs();
    refused();
    log_and_release_functions_may_call_the_engine();
    return finish("user data");
}
