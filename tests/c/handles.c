// A stale, foreign or made-up handle is an error, never another tween or engine.

#include "scene.h"

static void expect_refusal(OxtStatus status, const char *subject, OxtEngine engine, OxtTween tween) {
    OxtValue value = {.as_float = 7};
    CHECK(!oxt_tween_is_alive(engine, tween));
    REFUSED(status, subject, oxt_tween_get_value(engine, tween, &value));
    REFUSED(status, subject, oxt_tween_set_delay(engine, tween, 1));
    REFUSED(status, subject, oxt_tween_pause(engine, tween));
    REFUSED(status, subject, oxt_tween_kill(engine, tween, 0));
    REFUSED(status, status == OXT_ERROR_NO_TWEEN ? "sequence" : subject, oxt_sequence_append_interval(engine, tween, 1));
    REFUSED(status, subject, oxt_follower_set_target(engine, tween, &value));
    CHECK(value.as_float == 7);
}

static void tween_handles(void) {
    OxtEngine engine = new_engine(), other = new_engine();
    OxtTween foreign = new_tween(other, NULL), first = new_tween(engine, NULL);
    expect_refusal(OXT_ERROR_NO_TWEEN, "tween", engine, foreign);

    float x = 0;
    OxtTween live = first;
    for (int reuse = 0; reuse < 300; reuse++) {
        OK(oxt_tween_kill(engine, live, 0));
        live = new_tween(engine, &x);
        CHECK(!oxt_tween_is_alive(engine, first));
    }
    const OxtTween wrong[] = {first, 0, 1, UINT64_MAX, engine};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) expect_refusal(OXT_ERROR_NO_TWEEN, "tween", engine, wrong[i]);
    for (int bit = 0; bit < 64; bit++) expect_refusal(OXT_ERROR_NO_TWEEN, "tween", engine, live ^ (1ull << bit));

    advance(engine, 0.5f);
    CHECK(x == 5 && oxt_tween_is_alive(other, foreign));
    OK(oxt_engine_destroy(engine));
    OK(oxt_engine_destroy(other));
}

static void engine_handles(void) {
    OxtEngine stale = new_engine();
    OxtTween orphan = new_tween(stale, NULL);
    OK(oxt_engine_destroy(stale));
    OxtEngine engine = new_engine();
    OxtTween live = new_tween(engine, NULL);

    expect_refusal(OXT_ERROR_NO_TWEEN, "tween", engine, orphan);
    const OxtEngine wrong[] = {stale, 0, 1, UINT64_MAX, live};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        expect_refusal(OXT_ERROR_NO_ENGINE, "engine", wrong[i], live);
        REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_destroy(wrong[i]));
    }
    for (int bit = 0; bit < 64; bit++) expect_refusal(OXT_ERROR_NO_ENGINE, "engine", engine ^ (1ull << bit), live);
    CHECK(oxt_tween_is_alive(engine, live));
    OK(oxt_engine_destroy(engine));
}

int main(void) {
    tween_handles();
    engine_handles();
    return finish("handles");
}
