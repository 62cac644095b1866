// A stale, foreign or made-up handle is an error, never another tween or engine.

#include "scene.h"

static void expect_refusal(OxtStatus status, const char *subject, OxtEngine engine, OxtTween tween) {
    OxtValue value = {.as_float = 7};
    const char *as_sequence = status == OXT_ERROR_NO_TWEEN ? "sequence" : subject;
    CHECK(!oxt_tween_is_alive(engine, tween));
    REFUSED(status, subject, oxt_tween_get_value(engine, tween, &value));
    REFUSED(status, subject, oxt_tween_set_delay(engine, tween, 1));
    REFUSED(status, subject, oxt_tween_pause(engine, tween));
    REFUSED(status, subject, oxt_tween_kill(engine, tween, 0));
    REFUSED(status, as_sequence, oxt_sequence_append_interval(engine, tween, 1));
    REFUSED(status, subject, oxt_follower_set_target(engine, tween, &value));
    REFUSED(status, subject, oxt_follower_track(engine, tween, &value, &value));
    REFUSED(status, subject, oxt_follower_teleport(engine, tween, &value, NULL, 0));
    REFUSED(status, subject, oxt_tween_set_value_key(engine, tween, 1));
    REFUSED(status, subject, oxt_tween_move_end(engine, tween, &value));
    REFUSED(status, subject, oxt_tween_bind_end(engine, tween, &value));
    REFUSED(status, subject, oxt_tween_retarget(engine, tween, &value, NULL));
    REFUSED(status, subject, oxt_tween_stagger(engine, &tween, 1, &(OxtStagger){.size = sizeof(OxtStagger)}));
    REFUSED(status, as_sequence, oxt_sequence_append_label(engine, tween, "label"));
    REFUSED(status, as_sequence, oxt_sequence_insert_label(engine, tween, 1, "label"));
    REFUSED(status, as_sequence, oxt_sequence_get_label_time(engine, tween, "label", &value.as_float));
    REFUSED(status, as_sequence, oxt_sequence_goto_label(engine, tween, "label", 0));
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

static void expect_no_clip_or_snapshot(OxtStatus status, OxtEngine engine, OxtClip clip, OxtSnapshot snapshot) {
    const int is_engine = status == OXT_ERROR_NO_ENGINE;
    float x = 0;
    REFUSED(status, is_engine ? "engine" : "clip", oxt_clip_play(engine, clip, &x, NULL));
    REFUSED(status, is_engine ? "engine" : "clip", oxt_clip_destroy(engine, clip));
    REFUSED(status, is_engine ? "engine" : "snapshot", oxt_engine_restore(engine, snapshot));
    REFUSED(status, is_engine ? "engine" : "snapshot", oxt_snapshot_destroy(engine, snapshot));
}

static void clip_and_snapshot_handles(void) {
    OxtEngine engine = new_engine(), other = new_engine();
    const OxtClip stale_clip = new_clip(engine), foreign_clip = new_clip(other);
    const OxtSnapshot stale_snapshot = new_snapshot(engine), foreign_snapshot = new_snapshot(other);
    OK(oxt_clip_destroy(engine, stale_clip));
    OK(oxt_snapshot_destroy(engine, stale_snapshot));
    const OxtClip clip = new_clip(engine);
    const OxtSnapshot snapshot = new_snapshot(engine);
    const OxtTween tween = new_tween(engine, NULL);

    const uint64_t wrong[][2] = {{stale_clip, stale_snapshot}, {foreign_clip, foreign_snapshot}, {snapshot, clip},
                                 {tween, tween},               {0, 0},                           {UINT64_MAX, UINT64_MAX}};
    for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++) {
        expect_no_clip_or_snapshot(OXT_ERROR_INVALID_ARGUMENT, engine, wrong[i][0], wrong[i][1]);
        OxtTweenDesc desc = linear_desc(engine);
        desc.clip = wrong[i][0];
        if (desc.clip != 0) REFUSED(OXT_ERROR_INVALID_ARGUMENT, "clip", oxt_tween_create(engine, &desc, NULL));
    }
    for (int bit = 0; bit < 64; bit++) {
        expect_no_clip_or_snapshot(OXT_ERROR_INVALID_ARGUMENT, engine, clip ^ (1ull << bit), snapshot ^ (1ull << bit));
    }
    CHECK(tween_count(engine) == 1 && !oxt_tween_is_alive(engine, clip) && !oxt_tween_is_alive(engine, snapshot));
    OK(oxt_engine_destroy(engine));
    OK(oxt_engine_destroy(other));

    float x = 0;
    expect_no_clip_or_snapshot(OXT_ERROR_NO_ENGINE, engine, clip, snapshot);
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_clip_create(engine, OXT_VALUE_FLOAT, NULL, 0, &(OxtClip){0}));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_snapshot(engine, &(OxtSnapshot){0}));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_trim(engine));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_unbind_range(engine, &x, sizeof x, NULL));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_engine_rebase_range(engine, &x, sizeof x, &x, NULL));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_group_set_time_scale(engine, 1, 1));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_group_set_paused(engine, 1, 1));
    REFUSED(OXT_ERROR_NO_ENGINE, "engine", oxt_group_get_pace(engine, 1, &x, NULL));
}

int main(void) {
    tween_handles();
    engine_handles();
    clip_and_snapshot_handles();
    return finish("handles");
}
