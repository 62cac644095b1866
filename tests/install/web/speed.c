// The back end that an engine starts with is no slower than the scalar one.

#include "../../c/scene.h"
#include <emscripten.h>
#include <math.h>

enum { TWEENS = 10000, FRAMES = 50, ROUNDS = 20 };

static OxtEngine crowded_engine(OxtBackend backend) {
    static float values[TWEENS];
    const OxtEngine engine = new_engine();
    OK(oxt_engine_set_backend(engine, backend));
    for (uint32_t i = 0; i < TWEENS; i++) {
        const OxtTween tween = new_tween(engine, &values[i]);
        OK(oxt_tween_set_ease(engine, tween, OXT_EASE_LINEAR + i % OXT_EASE_IN_OUT_BOUNCE));
        OK(oxt_tween_set_loops(engine, tween, OXT_ENDLESS, OXT_LOOP_YOYO));
    }
    return engine;
}

static double nanoseconds_per_tween(OxtEngine engine) {
    const double began = emscripten_get_now();
    for (int frame = 0; frame < FRAMES; frame++) advance(engine, 1.0f / 60);
    return (emscripten_get_now() - began) * 1e6 / FRAMES / TWEENS;
}

int main(void) {
    const OxtEngine scalar_engine = crowded_engine(OXT_BACKEND_SCALAR), default_engine = crowded_engine(OXT_BACKEND_AUTO);
    // The best of alternating rounds, so that a busy machine favours neither.
    double scalar = INFINITY, by_default = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        scalar = fmin(scalar, nanoseconds_per_tween(scalar_engine));
        by_default = fmin(by_default, nanoseconds_per_tween(default_engine));
    }
    OxtEngineState state = {.size = sizeof state};
    OK(oxt_engine_get_state(default_engine, &state));
    printf("ns per tween: %.1f on %s, %.1f on scalar\n", by_default, oxt_backend_name(state.backend), scalar);
    CHECK(by_default <= scalar);
    return finish("speed");
}
