// What snapshots do with the host's user data, views and callbacks.

#include "scene.h"

static float tally_ease(void *data, float time, float duration, float overshoot, float period) {
    (void)overshoot, (void)period;
    tally_call(data);
    return time / duration;
}

// Each way in which a tween holds user data. A run host hears of a tag's release instead.
enum { EVENT, ACCESSOR, EASE, MARKER, TAG, WAYS };

static void tally_run(void *data, OxtRun *run) {
    (void)data;
    for (; run->cursor < run->count; run->cursor++) {
        const OxtRunItem *item = &run->items[run->cursor];
        Tally *tally = (Tally *)(uintptr_t)item->tag;
        if (item->op == OXT_RUN_RELEASE) tally_release(tally);
        else tally_call(tally);
    }
}

static OxtEngine new_hosted_engine(void) {
    OxtEngine engine = new_engine();
    OK(oxt_engine_set_run_host(engine, tally_run, NULL, NULL));
    return engine;
}

// A tween of one second that holds `tally` in one way.
static OxtTween lend(OxtEngine engine, int way, Tally *tally) {
    OxtTweenDesc desc = linear_desc(engine);
    if (way == TAG) desc.flags |= OXT_FLAG_RUNS, desc.tag = (uintptr_t)tally;
    OxtTween tween = create(engine, desc);
    if (way == EVENT) OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_UPDATE | OXT_EVENT_KILL, tally_event, tally, tally_release));
    if (way == ACCESSOR) OK(oxt_tween_bind_accessor(engine, tween, NULL, tally_setter, tally, tally_release));
    if (way == EASE) {
        const OxtCurve curve = {.size = sizeof curve, .kind = OXT_CURVE_FUNCTION, .function = tally_ease,
                                .user_data = tally, .release = tally_release};
        OK(oxt_tween_set_curve(engine, tween, &curve));
    }
    if (way != MARKER) return tween;
    OxtTween sequence = new_sequence(engine);
    OK(oxt_sequence_append(engine, sequence, tween));
    OK(oxt_sequence_insert_callback(engine, sequence, 0.25f, tally_event, tally, tally_release));
    return sequence;
}

static void the_last_holder_releases(int way) {
    Tally tally = {0};
    OxtEngine engine = new_hosted_engine();
    OxtTween tween = lend(engine, way, &tally);
    OxtSnapshot first = new_snapshot(engine), second = new_snapshot(engine);
    for (int pass = 0; pass < 3; pass++) {
        const int calls = tally.calls;
        OK(oxt_engine_restore(engine, pass % 2 ? first : second));
        CHECK(oxt_tween_is_alive(engine, tween) && tally.calls == calls);
        advance(engine, 0.5f);
        advance(engine, 0.5f);
        CHECK(!oxt_tween_is_alive(engine, tween) && tally.calls > calls);
    }
    OK(oxt_snapshot_destroy(engine, first));
    CHECK(tally.releases == 0);
    OK(oxt_snapshot_destroy(engine, second));
    CHECK(tally.releases == 1);
    OK(oxt_engine_destroy(engine));
    CHECK(tally.releases == 1);
}

static void a_restore_releases_what_was_made_since(int way) {
    Tally tally = {0}, second = {0};
    OxtEngine engine = new_hosted_engine();
    OxtSnapshot empty = new_snapshot(engine);
    OxtTween tween = lend(engine, way, &tally);
    OK(oxt_engine_restore(engine, empty));
    CHECK(!oxt_tween_is_alive(engine, tween) && tally.calls == 0 && tally.releases == 1);
    CHECK(lend(engine, way, &second) != tween);
    OK(oxt_engine_restore(engine, empty));
    OK(oxt_engine_destroy(engine));
    CHECK(tally.releases == 1);
}

// Takes seeded steps, and holds the releases to a model of who has each tween: the engine, and each snapshot.
static void any_order_releases_once(uint32_t seed) {
    enum { TALLIES = 32, SNAPSHOTS = 3 };
    Tally tallies[TALLIES] = {{0}};
    OxtTween tweens[TALLIES] = {0};
    OxtSnapshot snapshots[SNAPSHOTS] = {0};
    uint32_t saved[SNAPSHOTS] = {0}, alive = 0;
    OxtEngine engine = new_hosted_engine();
    for (int made = 0; made < TALLIES;) {
        const uint32_t dice = (seed = seed * 1664525 + 1013904223) >> 8, which = dice / 8 % SNAPSHOTS;
        switch (dice % 8) {
        case 0: advance(engine, 0.4f); break;
        case 1: oxt_tween_kill(engine, tweens[dice / 8 % TALLIES], 0); break;
        case 2: oxt_engine_restore(engine, snapshots[which]); break;
        case 3: OK(oxt_engine_trim(engine)); break;
        case 4:
        case 5:
            oxt_snapshot_destroy(engine, snapshots[which]);
            snapshots[which] = dice % 8 == 4 ? new_snapshot(engine) : 0;
            saved[which] = snapshots[which] ? alive : 0;
            break;
        default: tweens[made] = lend(engine, (int)(dice / 8 % WAYS), &tallies[made]), made++;
        }
        int agrees = 1;
        alive = 0;
        for (int i = 0; i < made; i++) {
            alive |= (uint32_t)(oxt_tween_is_alive(engine, tweens[i]) != 0) << i;
            agrees &= tallies[i].releases == !((alive | saved[0] | saved[1] | saved[2]) >> i & 1);
        }
        CHECK(agrees && (dice % 8 != 2 || !snapshots[which] || alive == saved[which]));
    }
    // No run item comes once the engine is being destroyed, so the tags are let go first.
    for (int i = 0; i < SNAPSHOTS; i++) oxt_snapshot_destroy(engine, snapshots[i]);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
    OK(oxt_engine_destroy(engine));
    for (int i = 0; i < TALLIES; i++) CHECK(tallies[i].releases == 1);
}

static void destroying_the_engine_releases_what_snapshots_hold(int way) {
    Tally shared = {0}, saved_only = {0};
    OxtEngine engine = new_engine();
    lend(engine, way, &shared);
    OxtTween doomed = lend(engine, way, &saved_only);
    new_snapshot(engine);
    new_snapshot(engine);
    OK(oxt_tween_kill(engine, doomed, 0));
    CHECK(saved_only.releases == 0);
    OK(oxt_engine_destroy(engine));
    CHECK(shared.releases == 1 && saved_only.releases == 1);
}

static void a_replaced_callback_comes_back(void) {
    Tally old = {0}, new = {0};
    OxtEngine engine = new_engine();
    OxtTween tween = lend(engine, EVENT, &old);
    OxtSnapshot snapshot = new_snapshot(engine);
    OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_UPDATE | OXT_EVENT_KILL, tally_event, &new, tally_release));
    OK(oxt_engine_restore(engine, snapshot));
    OK(oxt_snapshot_destroy(engine, snapshot));
    advance(engine, 0.5f);
    CHECK(old.calls == 1 && old.releases == 0 && new.calls == 0 && new.releases == 1);
    OK(oxt_engine_destroy(engine));
    CHECK(old.releases == 1);
}

static struct {
    OxtEngine engine;
    OxtSnapshot snapshot;
    int attempts;
} inside;

static void attempt_inside(void *data) {
    (void)data;
    OxtSnapshot out = 7;
    REFUSED(OXT_ERROR_UNSUPPORTED, "callback", oxt_engine_snapshot(inside.engine, &out));
    REFUSED(OXT_ERROR_UNSUPPORTED, "callback", oxt_engine_restore(inside.engine, inside.snapshot));
    REFUSED(OXT_ERROR_UNSUPPORTED, "callback", oxt_engine_trim(inside.engine));
    CHECK(out == 7);
    inside.attempts++;
}

CALLBACK(attempt_in_event) {
    USE_ARGUMENTS;
    attempt_inside(data);
}

static void attempt_in_setter(void *data, const OxtValue *value) {
    (void)value;
    attempt_inside(data);
}

static void callbacks_are_refused(void) {
    OxtEngine engine = inside.engine = new_engine();
    inside.snapshot = new_snapshot(engine);
    OxtTween tween = new_tween(engine, NULL);
    OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_UPDATE | OXT_EVENT_KILL, attempt_in_event, NULL, attempt_inside));
    OK(oxt_tween_bind_accessor(engine, tween, NULL, attempt_in_setter, NULL, NULL));
    advance(engine, 0.25f);
    advance(engine, 0.25f);
    CHECK(inside.attempts == 4 && oxt_tween_is_alive(engine, tween));
    OK(oxt_tween_kill(engine, tween, 0));
    CHECK(inside.attempts == 6);
    OK(oxt_engine_destroy(engine));
}

static void destroy_engine(void *data) {
    tally_release(data);
    OK(oxt_engine_destroy(inside.engine));
}

static void a_release_may_destroy_the_engine_during_a_restore(void) {
    Tally kept = {0}, destroyer = {0};
    OxtEngine engine = inside.engine = new_engine();
    lend(engine, EVENT, &kept);
    OxtSnapshot snapshot = new_snapshot(engine);
    OK(oxt_tween_set_callback(engine, new_tween(engine, NULL), OXT_EVENT_KILL, tally_event, &destroyer, destroy_engine));
    OK(oxt_engine_restore(engine, snapshot));
    CHECK(kept.releases == 1 && destroyer.releases == 1 && kept.calls + destroyer.calls == 0);
}

static void a_restore_writes_only_views_of_the_present(void) {
    OxtEngine engine = new_engine();
    float x = 0;
    OxtTweenView lasting, newcomer, *freed = malloc(sizeof *freed);
    OxtTween dying = new_tween(engine, NULL);
    OK(oxt_tween_bind_view(engine, new_tween(engine, &x), &lasting));
    OK(oxt_tween_bind_view(engine, dying, freed));
    advance(engine, 0.25f);
    OxtSnapshot snapshot = new_snapshot(engine);
    OK(oxt_tween_kill(engine, dying, 0));
    free(freed);
    OK(oxt_tween_bind_view(engine, new_tween(engine, NULL), &newcomer));
    advance(engine, 0.5f);

    OK(oxt_engine_restore(engine, snapshot));
    CHECK(x == 7.5f && lasting.position == 0.25f && !newcomer.is_alive && oxt_tween_is_alive(engine, dying));
    advance(engine, 0.25f);
    CHECK(x == 5 && lasting.position == 0.5f && !newcomer.is_alive);
    OK(oxt_engine_destroy(engine));
}

int main(void) {
    for (int way = 0; way < WAYS; way++) {
        the_last_holder_releases(way);
        a_restore_releases_what_was_made_since(way);
        if (way != TAG) destroying_the_engine_releases_what_snapshots_hold(way);
    }
    for (uint32_t seed = 1; seed <= 40; seed++) any_order_releases_once(seed);
    a_replaced_callback_comes_back();
    callbacks_are_refused();
    a_release_may_destroy_the_engine_during_a_restore();
    a_restore_writes_only_views_of_the_present();
    return finish("snapshots");
}
