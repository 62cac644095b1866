// A tour of the C API: tweens with callbacks, SmoothDamp, and a crowd. Run it with `make demo`.

#include <oxitween.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static void check(OxtStatus status) {
    if (status == OXT_OK) return;
    fprintf(stderr, "%s\n", oxt_last_error());
    exit(EXIT_FAILURE);
}

static void announce(void *name, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail) {
    (void)engine, (void)tween, (void)detail;
    const char *what = event == OXT_EVENT_START ? "starts" : event == OXT_EVENT_STEP ? "ends a loop" : "completes";
    printf("          %s %s\n", (const char *)name, what);
}

static void play_a_few_tweens(OxtEngine engine) {
    const OxtEvents start_and_end = OXT_EVENT_START | OXT_EVENT_COMPLETE;
    float door = 0, open = 90;
    OxtTween swing;
    check(oxt_tween_to(engine, OXT_VALUE_FLOAT, &door, &open, 1.0f, &swing));
    check(oxt_tween_set_ease(engine, swing, OXT_EASE_OUT_BACK));
    check(oxt_tween_set_callback(engine, swing, start_and_end, announce, "door", NULL));

    float ball[2] = {0, 0}, top[2] = {4, 10};
    OxtTween bounce;
    check(oxt_tween_to(engine, OXT_VALUE_VEC2, ball, top, 0.75f, &bounce));
    check(oxt_tween_set_loops(engine, bounce, 2, OXT_LOOP_YOYO));
    check(oxt_tween_set_callback(engine, bounce, start_and_end | OXT_EVENT_STEP, announce, "ball", NULL));

    int32_t score = 0, total = 1000;
    OxtTween count;
    check(oxt_tween_to(engine, OXT_VALUE_INT32, &score, &total, 1.25f, &count));
    check(oxt_tween_set_delay(engine, count, 0.5f));
    check(oxt_tween_set_callback(engine, count, start_and_end, announce, "score", NULL));

    const float dt = 0.25f;
    float camera = 0, camera_velocity = 0;
    puts("Three tweens, and a camera that follows the ball's height with SmoothDamp");
    for (int frame = 1; oxt_tween_is_alive(engine, count); frame++) {
        check(oxt_update(engine, OXT_CHANNEL_NORMAL, dt, dt));
        camera = oxt_smooth_damp(camera, ball[1], &camera_velocity, 0.3f, INFINITY, dt);
        printf("  %.2f s  door %5.1f  ball (%.1f, %4.1f)  score %4d  camera %.2f\n", (float)frame * dt, door,
               ball[0], ball[1], (int)score, camera);
    }
}

static void play_a_crowd(OxtEngine engine) {
    enum { TWEENS = 100000, FRAMES = 600, EASES = OXT_EASE_IN_OUT_BOUNCE };
    OxtTweenDesc desc;
    check(oxt_tween_desc_init(engine, OXT_KIND_TWEENER, &desc, sizeof desc));
    desc.end.as_float = 1;
    desc.loops = OXT_ENDLESS;
    desc.loop_type = OXT_LOOP_YOYO;
    for (uint32_t i = 0; i < TWEENS; i++) {
        desc.ease = OXT_EASE_LINEAR + i % EASES;
        desc.duration = 0.5f + 1.5f * (float)i / TWEENS;
        check(oxt_tween_create(engine, &desc, NULL));
    }

    const float dt = 1.0f / 60;
    check(oxt_update(engine, OXT_CHANNEL_NORMAL, dt, dt)); // The first frame prepares them.
    const clock_t began = clock();
    for (int frame = 0; frame < FRAMES; frame++) check(oxt_update(engine, OXT_CHANNEL_NORMAL, dt, dt));
    double per_frame = (double)(clock() - began) / CLOCKS_PER_SEC / FRAMES;

    // These tweens are bound to nothing; their values are read straight from the engine's column.
    OxtColumns columns = {.size = sizeof columns};
    check(oxt_engine_get_columns(engine, &columns));
    double sum = 0;
    for (uint32_t row = 0; row < columns.count; row++) sum += columns.tweens[row] ? columns.x[row] : 0;

    OxtEngineState state = {.size = sizeof state};
    check(oxt_engine_get_state(engine, &state));
    printf("\n%u looping tweens with %d eases, for %d frames\n", (unsigned)state.tween_count, EASES, FRAMES);
    printf("  back end    %s\n", oxt_backend_name(state.backend));
    printf("  per frame   %.3f ms (%.2f ns per tween)\n", per_frame * 1e3, per_frame * 1e9 / TWEENS);
    printf("  mean value  %.4f\n", sum / TWEENS);
}

int main(void) {
    OxtEngine engine;
    check(oxt_engine_create(&engine));
    play_a_few_tweens(engine);
    play_a_crowd(engine);
    check(oxt_engine_destroy(engine));
    return EXIT_SUCCESS;
}
