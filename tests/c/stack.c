// The deepest nesting that the limits allow fits in the stack that the header states.

#include "scene.h"
#include <pthread.h>

#ifdef _WIN32
enum { STACK_BYTES = 384 * 1024 };
#else
enum { STACK_BYTES = 256 * 1024 };
#endif
enum { LINKS = 257, SEQUENCE_DEPTH = 64 };

// A chain in which each link's hook drives the next link, in one of the ways that take the most stack.
typedef enum Drive { GOTO, GROUP_KILL, GROUP_RESTART, GROUP_SMOOTH_REWIND, UPDATE_ALONE, PREPARE, DRIVES } Drive;
typedef enum Hook { EVENT, RUN, SETTER, GETTER, WAYPOINT, HOOKS } Hook;

static struct {
    OxtEngine engine;
    OxtTween links[LINKS];
    Drive drive;
    int depth, was_refused;
    const char *deepest;
} chain;

static OxtStatus drive_link(int link) {
    static OxtFilter only;
    only = (OxtFilter){.size = sizeof only, .kind = OXT_FILTER_ONLY, .tweens = &chain.links[link], .count = 1};
    switch (chain.drive) {
    case GROUP_KILL: return oxt_group_command(chain.engine, &only, OXT_COMMAND_KILL, 0, OXT_OPTION_COMPLETE, NULL);
    case GROUP_RESTART: return oxt_group_command(chain.engine, &only, OXT_COMMAND_RESTART, 0, 0, NULL);
    case GROUP_SMOOTH_REWIND: return oxt_group_command(chain.engine, &only, OXT_COMMAND_SMOOTH_REWIND, 0, 0, NULL);
    case UPDATE_ALONE: return oxt_tween_update(chain.engine, chain.links[link], 0.5f, 0.5f);
    case PREPARE: return oxt_tween_prepare(chain.engine, chain.links[link]);
    default: return oxt_tween_goto(chain.engine, chain.links[link], 0.5f, 0);
    }
}

static void go_deeper(void) {
    if (chain.was_refused || chain.depth + 1 == LINKS) return;
    chain.deepest = __builtin_frame_address(0);
    chain.was_refused |= drive_link(++chain.depth) == OXT_ERROR_LIMIT;
}

CALLBACK(on_event) {
    USE_ARGUMENTS;
    go_deeper();
}

static void on_run(void *data, OxtRun *run) {
    (void)data;
    if (run->items[run->cursor].op == OXT_RUN_SET) go_deeper();
}

static void on_get(void *data, OxtValue *value) {
    (void)data, (void)value;
    go_deeper();
}

static void on_set(void *data, const OxtValue *value) {
    (void)data, (void)value;
    go_deeper();
}

// An inverted sequence moves its timeline as it is prepared, which is the longest way to a child.
static OxtTween new_link(Hook hook, int sequences, int inverted) {
    static const float point[] = {1, 1};
    OxtShape path = new_shape(OXT_SHAPE_PATH);
    path.points = point;
    path.point_count = 1;
    OxtTweenDesc desc = hook == WAYPOINT ? shaped_desc(chain.engine, &path) : linear_desc(chain.engine);
    desc.flags |= hook == RUN ? OXT_FLAG_RUNS : hook == WAYPOINT ? OXT_FLAG_DOTWEEN : 0;
    desc.setter = hook == SETTER || hook == GETTER ? on_set : NULL;
    desc.getter = hook == GETTER ? on_get : NULL;
    desc.callback = hook == EVENT || hook == WAYPOINT ? on_event : NULL;
    desc.events = hook == EVENT ? OXT_EVENT_UPDATE : hook == WAYPOINT ? OXT_EVENT_WAYPOINT : 0;

    OxtTween link = create(chain.engine, desc);
    for (int level = 0; level < sequences; level++) {
        OxtTween outer = new_sequence(chain.engine);
        OK(oxt_tween_set_flag(chain.engine, outer, OXT_FLAG_INVERTED, (OxtBool)inverted));
        OK(oxt_sequence_append(chain.engine, outer, link));
        link = outer;
    }
    return link;
}

// Returns the bytes of stack that the chain took, or 0 if its drive never reaches its hook.
static size_t play_chain(Drive drive, Hook hook, int sequences, int inverted, int nests_from) {
    memset(&chain, 0, sizeof chain);
    chain.engine = new_engine();
    chain.drive = drive;
    OK(oxt_engine_set_run_host(chain.engine, on_run, NULL, NULL));
    for (int link = 0; link < LINKS; link++) {
        chain.links[link] = new_link(hook, link < nests_from ? sequences : SEQUENCE_DEPTH, inverted);
    }
    OK(drive_link(0));
    OK(oxt_engine_destroy(chain.engine));
    return chain.was_refused ? (size_t)((const char *)__builtin_frame_address(0) - chain.deepest) : 0;
}

static void *play_every_chain(void *most) {
    for (Drive drive = 0; drive < DRIVES; drive++) {
        int reached_the_limit = 0;
        for (int variant = 0; variant < 3 * HOOKS; variant++) {
            Hook hook = (Hook)(variant % HOOKS);
            int sequences = variant >= HOOKS, inverted = variant >= 2 * HOOKS;
            size_t bytes = play_chain(drive, hook, sequences, inverted, LINKS);
            // Whole nests of sequences near the end take the chain as far past its last check as it can go.
            size_t nested = play_chain(drive, hook, sequences, inverted, sequences ? 90 : 180);
            bytes = nested > bytes ? nested : bytes;
            if (bytes > *(size_t *)most) *(size_t *)most = bytes;
            reached_the_limit |= bytes > 0;
        }
        CHECK(reached_the_limit);
    }
    return NULL;
}

int main(void) {
    size_t most = 0;
    pthread_attr_t small;
    pthread_t thread;
    CHECK(pthread_attr_init(&small) == 0 && pthread_attr_setstacksize(&small, STACK_BYTES) == 0);
    CHECK(pthread_create(&thread, &small, play_every_chain, &most) == 0 && pthread_join(thread, NULL) == 0);
    // Some systems give a thread more than it asks for, so not crashing is no proof.
    CHECK(most < STACK_BYTES);
    printf("stack: the deepest chain took %zu KB\n", most / 1024);
    return finish("stack");
}
