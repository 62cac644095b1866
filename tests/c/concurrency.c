// Calls that meet on one engine, from a callback or another thread, and engines side by side.

#include "scene.h"
#include <pthread.h>
#include <sched.h>

enum { THREADS = 4, ROUNDS = 200 };

// Threads leave their findings here, as the checks' counters are not theirs to share.
typedef struct Worker {
    OxtEngine engine;
    int successes;
    float x;
} Worker;

static void run_workers(Worker *workers, int count, void *(*work)(void *)) {
    pthread_t threads[THREADS];
    for (int i = 0; i < count; i++) CHECK(pthread_create(&threads[i], NULL, work, &workers[i]) == 0);
    for (int i = 0; i < count; i++) CHECK(pthread_join(threads[i], NULL) == 0);
}

CALLBACK(update_again) {
    USE_ARGUMENTS;
    REFUSED(OXT_ERROR_NESTED_UPDATE, "engine", oxt_update(engine, OXT_CHANNEL_NORMAL, 1, 1));
    REFUSED(OXT_ERROR_NESTED_UPDATE, "engine", oxt_manual_update(engine, 1, 1));
    advance(*(OxtEngine *)data, 0.25f);
}

static void a_nested_update_is_refused(void) {
    OxtEngine engine = new_engine(), other = new_engine();
    float x = 0, y = 0;
    new_tween(other, &y);
    OK(oxt_tween_set_callback(engine, new_tween(engine, &x), OXT_EVENT_UPDATE, update_again, &other, NULL));
    advance(engine, 0.5f);
    CHECK(x == 5 && y == 2.5f);
    OK(oxt_engine_destroy(engine));
    OK(oxt_engine_destroy(other));
}

static void *play_own_engines(void *data) {
    Worker *worker = data;
    for (int round = 0; round < ROUNDS; round++) {
        float end = worker->x + 1;
        OxtStatus status = oxt_engine_create(&worker->engine);
        status |= oxt_tween_to(worker->engine, OXT_VALUE_FLOAT, &worker->x, &end, 1, NULL);
        for (int frame = 0; frame < 4; frame++) status |= oxt_update(worker->engine, OXT_CHANNEL_NORMAL, 0.25f, 0.25f);
        worker->successes += (status | oxt_engine_destroy(worker->engine)) == OXT_OK;
    }
    return NULL;
}

static void engines_are_independent(void) {
    Worker workers[THREADS] = {{0}};
    run_workers(workers, THREADS, play_own_engines);
    for (int i = 0; i < THREADS; i++) CHECK(workers[i].successes == ROUNDS && workers[i].x == ROUNDS);
}

static void *find_it_busy(void *data) {
    Worker *worker = data;
    uint32_t count;
    OxtEngine engine = worker->engine;
    worker->successes = is_refusal(oxt_manual_update(engine, 1, 1), OXT_ERROR_BUSY, "engine", "oxt_manual_update") +
                        (oxt_group_list(engine, NULL, 0, NULL, NULL, 0, &count) == OXT_ERROR_BUSY) +
                        (oxt_engine_destroy(engine) == OXT_ERROR_BUSY);
    return NULL;
}

// The join would never return if the other thread blocked.
CALLBACK(wait_for_another_thread) {
    USE_ARGUMENTS;
    run_workers(data, 1, find_it_busy);
}

static void a_second_thread_is_refused(void) {
    Worker worker = {.engine = new_engine()};
    OxtTween tween = new_tween(worker.engine, &worker.x);
    OK(oxt_tween_set_callback(worker.engine, tween, OXT_EVENT_START, wait_for_another_thread, &worker, NULL));
    oxt_clear_last_error();
    advance(worker.engine, 0.5f);
    CHECK(worker.successes == 3 && worker.x == 5);
    CHECK(oxt_last_status() == OXT_OK);
    OK(oxt_engine_destroy(worker.engine));
}

static void *update_shared_engine(void *data) {
    Worker *worker = data;
    for (int round = 0; round < ROUNDS; round++) {
        OxtStatus status;
        while ((status = oxt_update(worker->engine, OXT_CHANNEL_NORMAL, 1, 1)) == OXT_ERROR_BUSY) sched_yield();
        worker->successes += status == OXT_OK;
    }
    return NULL;
}

CALLBACK(count_and_yield) {
    USE_ARGUMENTS;
    int before = *(int *)data;
    sched_yield();
    *(int *)data = before + 1;
}

static void threads_that_retry_lose_no_update(void) {
    OxtEngine engine = new_engine();
    OxtTween tween = new_tween(engine, NULL);
    int steps = 0;
    OK(oxt_tween_set_loops(engine, tween, OXT_ENDLESS, OXT_LOOP_RESTART));
    OK(oxt_tween_set_callback(engine, tween, OXT_EVENT_STEP, count_and_yield, &steps, NULL));
    Worker workers[2] = {{.engine = engine}, {.engine = engine}};
    run_workers(workers, 2, update_shared_engine);
    CHECK(workers[0].successes == ROUNDS && workers[1].successes == ROUNDS);
    CHECK(steps == 2 * ROUNDS && state_of(engine, tween).completed_loops == 2 * ROUNDS);
    OK(oxt_engine_destroy(engine));
}

int main(void) {
    a_nested_update_is_refused();
    engines_are_independent();
    a_second_thread_is_refused();
    threads_that_retry_lose_no_update();
    return finish("concurrency");
}
