// Under a cap on memory, requests are refused rather than fatal, and churn does not grow. Linux only.

#include "scene.h"
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MEGABYTE = 1 << 20, PATH_POINTS = 3000 };

static size_t address_space(void) {
    size_t pages = 0;
    FILE *statm = fopen("/proc/self/statm", "r");
    CHECK(fscanf(statm, "%zu", &pages) == 1);
    fclose(statm);
    return pages * (size_t)sysconf(_SC_PAGESIZE);
}

static Tally tally;

static void oversize_requests_meet_the_limit_first(OxtEngine engine) {
    const float point[2] = {1, 1};
    OxtShape shape = new_shape(OXT_SHAPE_PATH);
    const OxtTweenDesc desc = shaped_desc(engine, &shape);
    REFUSED(OXT_ERROR_LIMIT, "tweens", oxt_engine_reserve(engine, UINT32_MAX));
    REFUSED(OXT_ERROR_LIMIT, "tweens", oxt_tween_create_many(engine, &desc, UINT32_MAX, NULL));
    shape.points = point;
    shape.point_count = UINT32_MAX;
    REFUSED(OXT_ERROR_LIMIT, "points", oxt_tween_create(engine, &desc, NULL));
    shape.point_count = 1;
    shape.mode = OXT_PATH_CATMULL_ROM;
    shape.resolution = UINT32_MAX;
    REFUSED(OXT_ERROR_LIMIT, "resolution", oxt_tween_create(engine, &desc, NULL));
    shape.kind = OXT_SHAPE_SHAKE;
    shape.vibrato = 1e30f;
    REFUSED(OXT_ERROR_LIMIT, "vibrato", oxt_tween_create(engine, &desc, NULL));
}

static void reserve(OxtEngine engine) {
    REFUSED(OXT_ERROR_OUT_OF_MEMORY, "memory", oxt_engine_reserve(engine, 16000000));
    new_tween(engine, NULL);
}

static void create_until_full(OxtEngine engine, OxtTweenDesc desc) {
    uint32_t made = 0, before = tween_count(engine);
    for (; oxt_tween_create(engine, &desc, NULL) == OXT_OK; made++) {
        if (desc.id != 0) desc.id++, desc.target++;
    }
    CHECK(oxt_last_status() == OXT_ERROR_OUT_OF_MEMORY && made > 0 && tween_count(engine) == before + made);
    advance(engine, 0.25f);
    OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
    CHECK(tally.releases == (desc.callback ? (int)made : 0) && tally.calls == tally.releases);
}

static void plain_tweens(OxtEngine engine) { create_until_full(engine, linear_desc(engine)); }

static void tweens_with_callbacks_and_ids(OxtEngine engine) {
    OxtTweenDesc desc = linear_desc(engine);
    desc.id = desc.target = 1;
    desc.events = OXT_EVENT_KILL;
    desc.callback = tally_event;
    desc.callback_data = &tally;
    desc.callback_release = tally_release;
    create_until_full(engine, desc);
}

static void paths(OxtEngine engine) {
    static float points[2 * PATH_POINTS];
    for (int i = 0; i < 2 * PATH_POINTS; i++) points[i] = (float)i;
    OxtShape shape = new_shape(OXT_SHAPE_PATH);
    shape.mode = OXT_PATH_CATMULL_ROM;
    shape.points = points;
    shape.point_count = PATH_POINTS;
    create_until_full(engine, shaped_desc(engine, &shape));
}

static void sequence_callbacks(OxtEngine engine) {
    int added = 0;
    OxtTween sequence = new_sequence(engine);
    while (oxt_sequence_insert_callback(engine, sequence, 1, tally_event, &tally, tally_release) == OXT_OK) added++;
    CHECK(oxt_last_status() == OXT_ERROR_OUT_OF_MEMORY && added > 0);
    advance(engine, 1);
    CHECK(tally.calls == added && tally.releases == added);
}

static void sequence_children(OxtEngine engine) {
    const OxtTweenDesc desc = linear_desc(engine);
    int added = 0;
    OxtTween child;
    OxtTween sequence = new_sequence(engine);
    while (oxt_tween_create(engine, &desc, &child) == OXT_OK && oxt_sequence_append(engine, sequence, child) == OXT_OK) added++;
    CHECK(oxt_last_status() == OXT_ERROR_OUT_OF_MEMORY && added > 0);
    advance(engine, 0.25f);
    CHECK(state_of(engine, sequence).duration == (float)added && state_of(engine, sequence).position == 0.25f);
}

// Runs `test` in a process of its own that may grow by `megabytes`. Its engine must still work after.
static void run_capped(const char *name, void (*test)(OxtEngine), size_t megabytes) {
    pid_t process = fork();
    if (process == 0) {
        failures = 0;
        OxtEngine engine = new_engine();
        const rlim_t cap = address_space() + megabytes * MEGABYTE;
        CHECK(setrlimit(RLIMIT_AS, &(struct rlimit){cap, cap}) == 0);
        test(engine);

        float x = 0;
        OK(oxt_group_command(engine, NULL, OXT_COMMAND_KILL, 0, 0, NULL));
        new_tween(engine, &x);
        advance(engine, 0.5f);
        CHECK(x == 5);
        OK(oxt_engine_destroy(engine));
        _exit(failures != 0);
    }
    int status = -1;
    CHECK(waitpid(process, &status, 0) == process && status == 0);
    if (status != 0) fprintf(stderr, "    in %s, with %zu MB\n", name, megabytes);
}

static void churn_leaves_memory_flat(void) {
    enum { WARM_UP = 100000, CYCLES = 10000000, LIVE = 1000 };
    OxtEngine engine = new_engine();
    OxtTweenDesc desc = linear_desc(engine);
    desc.loops = OXT_ENDLESS;
    desc.setter = tally_setter;
    desc.accessor_data = &(Tally){0};
    desc.events = OXT_EVENT_WAYPOINT;
    desc.callback = tally_event;
    desc.callback_data = &tally;
    desc.callback_release = tally_release;

    OxtTween live[LIVE];
    OxtStatus status = OXT_OK;
    size_t warm = 0;
    for (int cycle = 0; cycle < WARM_UP + CYCLES; cycle++) {
        if (cycle == WARM_UP) warm = address_space();
        if (cycle >= LIVE) status |= oxt_tween_kill(engine, live[cycle % LIVE], 0);
        desc.id = desc.target = (uint64_t)cycle + 1;
        status |= oxt_tween_create(engine, &desc, &live[cycle % LIVE]);
        // The second half has no updates, which must not be what keeps memory down.
        if (cycle < CYCLES / 2 && cycle % 5000 == 0) status |= oxt_update(engine, OXT_CHANNEL_NORMAL, 0.01f, 0.01f);
    }
    CHECK(status == OXT_OK && tally.releases == WARM_UP + CYCLES - LIVE);
    CHECK(address_space() <= warm + MEGABYTE);
    OK(oxt_engine_destroy(engine));
}

static void a_trim_gives_back_what_a_million_tweens_took(void) {
    enum { COUNT = 1000000 };
    OxtEngine engine = new_engine();
    float x = 0;
    OK(oxt_tween_set_loops(engine, new_tween(engine, &x), 2, OXT_LOOP_RESTART));
    const uint64_t bytes = oxt_bytes_in_use();

    OxtTweenDesc desc = linear_desc(engine);
    desc.events = OXT_EVENT_KILL;
    desc.callback = tally_event;
    desc.callback_data = &(Tally){0};
    OxtStatus status = OXT_OK;
    for (desc.id = 1; desc.id <= COUNT; desc.id++) status |= oxt_tween_create(engine, &desc, NULL);
    OK(oxt_snapshot_destroy(engine, new_snapshot(engine)));
    advance(engine, 1.25f);
    CHECK(status == OXT_OK && tween_count(engine) == 1 && oxt_bytes_in_use() > 200 * MEGABYTE);

    OK(oxt_engine_trim(engine));
    CHECK(oxt_bytes_in_use() < bytes + 16384);
    advance(engine, 0.25f);
    CHECK(x == 5);
    OK(oxt_engine_destroy(engine));
}

#define RUN_CAPPED(test, megabytes) run_capped(#test, test, megabytes)

int main(void) {
    RUN_CAPPED(oversize_requests_meet_the_limit_first, 2);
    // Which allocation fails depends on the cap.
    for (size_t megabytes = 3; megabytes <= 24; megabytes += 3) {
        RUN_CAPPED(reserve, megabytes);
        RUN_CAPPED(plain_tweens, megabytes);
        RUN_CAPPED(tweens_with_callbacks_and_ids, megabytes);
        RUN_CAPPED(paths, megabytes);
        RUN_CAPPED(sequence_callbacks, megabytes);
        RUN_CAPPED(sequence_children, megabytes);
    }
    churn_leaves_memory_flat();
    a_trim_gives_back_what_a_million_tweens_took();
    return finish("memory");
}
