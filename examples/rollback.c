// A small game played twice: straight through, and as a network client whose input comes seven ticks late, so that it
// rolls back on every tick. It fails unless both give the same bits and the same callbacks. `make example-rollback`

#include <oxitween.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TICKS = 1800, LAG = 7, GEMS = 8, COINS = 16, GUARDS = 3 };
enum { GUARDS_ID = 1, COINS_ID };

typedef struct Vec2 {
    float x, y;
} Vec2;

typedef struct Input {
    uint32_t direction, hovered_gem;
    OxtBool takes_gem, drops_bomb, freezes_guards;
} Input;

// All that the two runs must agree on.
typedef struct World {
    Vec2 goal, player, camera, arrow, patrol, guards[GUARDS], coins[COINS];
    float gem_sizes[GEMS], gem_heights[GEMS], sky[4];
    int32_t shown_score;
    uint32_t score, coins_thrown, hovered_gem, random, events, event_hash;
} World;

// A snapshot saves the engine's side. This is the game's side, which is saved by copying it. It holds the handles,
// since a restore brings old ones back to life, and a tween that is made again gets a new one.
typedef struct Game {
    World world;
    OxtEngine engine;
    OxtClip hop;
    OxtTween player, arrow, shake, coins[COINS];
} Game;

static void check(OxtStatus status) {
    if (status == OXT_OK) return;
    fprintf(stderr, "%s\n", oxt_last_error());
    exit(EXIT_FAILURE);
}

static uint32_t roll(uint32_t *state, uint32_t sides) {
    *state = *state * 1664525 + 1013904223;
    return (*state >> 8) % sides;
}

// ---- Making tweens

static OxtValue point(Vec2 at) { return (OxtValue){{at.x, at.y}}; }

static OxtShape shape_of(OxtShapeKind kind) {
    OxtShape shape;
    check(oxt_shape_init(kind, &shape, sizeof shape));
    return shape;
}

// Folds each event into a hash, so that one which is missing, extra or out of order shows.
static void note_event(void *data, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail) {
    (void)engine, (void)tween;
    World *world = &((Game *)data)->world;
    world->events++;
    world->event_hash = (world->event_hash ^ event ^ (uint32_t)detail << 16) * 16777619;
}

static OxtTweenDesc describe(Game *game, OxtValueType type, void *target, OxtValue end, float duration) {
    OxtTweenDesc desc;
    check(oxt_tween_desc_init(game->engine, OXT_KIND_TWEENER, &desc, sizeof desc));
    desc.value_type = type;
    desc.pointer = target;
    desc.end = end;
    desc.duration = duration;
    desc.events = OXT_EVENT_START | OXT_EVENT_STEP | OXT_EVENT_COMPLETE | OXT_EVENT_KILL | OXT_EVENT_WAYPOINT;
    desc.callback = note_event;
    desc.callback_data = game;
    return desc;
}

static OxtTween create(Game *game, OxtTweenDesc desc) {
    OxtTween tween;
    check(oxt_tween_create(game->engine, &desc, &tween));
    return tween;
}

static OxtTween create_shaped(Game *game, OxtTweenDesc desc, OxtShape shape) {
    desc.shape = &shape;
    return create(game, desc);
}

// ---- The rules

// A layer on the camera's follower. It replaces the last shake, which takes its offset back.
static void shake_camera(Game *game, float strength) {
    if (oxt_tween_is_alive(game->engine, game->shake)) check(oxt_tween_kill(game->engine, game->shake, 0));
    OxtShape shake = shape_of(OXT_SHAPE_SHAKE);
    shake.seed = roll(&game->world.random, 1000);
    OxtTweenDesc desc = describe(game, OXT_VALUE_VEC2, &game->world.camera, (OxtValue){{strength, strength}}, 0.6f);
    desc.flags |= OXT_FLAG_ADDITIVE;
    game->shake = create_shaped(game, desc, shake);
}

static void collect_coin(void *data, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail) {
    Game *game = data;
    note_event(data, engine, tween, event, detail);
    game->world.score += 10;
    const OxtValue score = {.as_int32 = (int32_t)game->world.score};
    OxtTweenDesc count_up = describe(game, OXT_VALUE_INT32, &game->world.shown_score, score, 0.5f);
    count_up.flags |= OXT_FLAG_OVERWRITE;
    create(game, count_up);
    shake_camera(game, 0.2f);
}

// The coin reaches the player on time, wherever the player goes.
static void throw_coin(Game *game, Vec2 from) {
    const uint32_t coin = game->world.coins_thrown++ % COINS;
    if (oxt_tween_is_alive(game->engine, game->coins[coin])) check(oxt_tween_kill(game->engine, game->coins[coin], 0));
    game->world.coins[coin] = from;
    OxtTweenDesc desc = describe(game, OXT_VALUE_VEC2, &game->world.coins[coin], point(from), 0.75f);
    desc.id = COINS_ID;
    desc.ease = OXT_EASE_IN_BACK;
    desc.flags |= OXT_FLAG_EXACT_TIME;
    game->coins[coin] = create(game, desc);
    check(oxt_tween_bind_end(game->engine, game->coins[coin], &game->world.player));
    check(oxt_tween_set_callback(game->engine, game->coins[coin], OXT_EVENT_COMPLETE, collect_coin, game, NULL));
}

static void guard_drops_coin(void *data, OxtEngine engine, OxtTween tween, OxtEvents event, uint64_t detail) {
    Game *game = data;
    note_event(data, engine, tween, event, detail);
    throw_coin(game, game->world.guards[roll(&game->world.random, GUARDS)]);
}

static void resize_gem(Game *game, uint32_t gem, float size, float duration) {
    OxtTweenDesc desc = describe(game, OXT_VALUE_FLOAT, &game->world.gem_sizes[gem], (OxtValue){{size}}, duration);
    desc.flags |= OXT_FLAG_OVERWRITE;
    create(game, desc);
}

static void take_gem(Game *game, uint32_t gem) {
    OxtTween hops[GEMS];
    for (int i = 0; i < GEMS; i++) {
        OxtTweenDesc desc = describe(game, OXT_VALUE_FLOAT, &game->world.gem_heights[i], (OxtValue){{0}}, 0);
        desc.clip = game->hop;
        desc.flags |= OXT_FLAG_ADDITIVE;
        hops[i] = create(game, desc);
    }
    const OxtStagger ripple = {.size = sizeof ripple, .time = 0.05f, .origin = OXT_STAGGER_FROM_INDEX, .index = gem};
    check(oxt_tween_stagger(game->engine, hops, GEMS, &ripple));
    throw_coin(game, (Vec2){(float)gem, 0});
}

// Each walks, drops a coin and jumps, then does it all backwards.
static void post_guards(Game *game) {
    for (int i = 0; i < GUARDS; i++) {
        OxtTween round;
        Vec2 *guard = &game->world.guards[i];
        check(oxt_sequence_create(game->engine, &round));
        const OxtTweenDesc walk = describe(game, OXT_VALUE_VEC2, guard, (OxtValue){{4, (float)i}}, 0.7f + 0.2f * (float)i);
        const OxtTweenDesc jump = describe(game, OXT_VALUE_VEC2, guard, (OxtValue){{8, 0}}, 0.5f);
        check(oxt_sequence_append(game->engine, round, create(game, walk)));
        check(oxt_sequence_append_callback(game->engine, round, guard_drops_coin, game, NULL));
        check(oxt_sequence_append(game->engine, round, create_shaped(game, jump, shape_of(OXT_SHAPE_JUMP))));
        check(oxt_tween_set_loops(game->engine, round, OXT_ENDLESS, OXT_LOOP_YOYO));
        check(oxt_tween_set_id(game->engine, round, GUARDS_ID));
    }
}

static void start_scenery(Game *game) {
    OxtShape route = shape_of(OXT_SHAPE_PATH);
    route.mode = OXT_PATH_CATMULL_ROM;
    route.points = (const float[]){5, 0, 5, 5, 0, 5};
    route.point_count = 3;
    route.closed = 1;
    OxtTweenDesc patrol = describe(game, OXT_VALUE_VEC2, &game->world.patrol, (OxtValue){{0}}, 3);
    patrol.loops = OXT_ENDLESS;
    create_shaped(game, patrol, route);

    OxtTweenDesc dusk = describe(game, OXT_VALUE_COLOR, game->world.sky, (OxtValue){{1, 0.5f, 0.1f, 1}}, 4);
    dusk.flags |= OXT_FLAG_OKLAB;
    dusk.loops = OXT_ENDLESS;
    dusk.loop_type = OXT_LOOP_YOYO;
    create(game, dusk);
}

// Tweens point into the game, so it stays where it is.
static void start(Game *game) {
    memset(game, 0, sizeof *game);
    check(oxt_engine_create(&game->engine));
    const OxtClipKey hop[] = {{0, OXT_EASE_LINEAR, {{0}}}, {0.15f, OXT_EASE_OUT_QUAD, {{1}}}, {0.5f, OXT_EASE_OUT_BOUNCE, {{0}}}};
    check(oxt_clip_create(game->engine, OXT_VALUE_FLOAT, hop, 3, &game->hop));

    const OxtValue origin = {{0}};
    const OxtTweenDesc player = describe(game, OXT_VALUE_VEC2, &game->world.player, origin, 0);
    const OxtTweenDesc camera = describe(game, OXT_VALUE_VEC2, &game->world.camera, origin, 0);
    game->player = create_shaped(game, player, shape_of(OXT_SHAPE_SPRING_FOLLOWER));
    const OxtTween follower = create_shaped(game, camera, shape_of(OXT_SHAPE_DAMPED_FOLLOWER));
    check(oxt_tween_bind_end(game->engine, follower, &game->world.player));

    OxtTweenDesc arrow = describe(game, OXT_VALUE_VEC2, &game->world.arrow, origin, 0.4f);
    arrow.flags &= ~OXT_FLAG_AUTO_KILL;
    game->arrow = create(game, arrow);
    post_guards(game);
    start_scenery(game);
}

static void tick(Game *game, Input input) {
    static const Vec2 steps[] = {{0, 0}, {0.1f, 0}, {-0.1f, 0}, {0, 0.1f}, {0, -0.1f}};
    World *world = &game->world;
    world->goal.x += steps[input.direction].x;
    world->goal.y += steps[input.direction].y;
    const OxtValue goal = point(world->goal);
    check(oxt_follower_set_target(game->engine, game->player, &goal));

    if (input.hovered_gem != world->hovered_gem) {
        resize_gem(game, world->hovered_gem, 1, 0.1f);
        resize_gem(game, world->hovered_gem = input.hovered_gem, 1.5f, 0.4f);
        check(oxt_tween_retarget(game->engine, game->arrow, &(OxtValue){{(float)input.hovered_gem, 1}}, &(float){0.4f}));
    }
    if (input.takes_gem) take_gem(game, input.hovered_gem);
    if (input.drops_bomb) {
        const OxtFilter coins = {.size = sizeof coins, .kind = OXT_FILTER_ID, .id = COINS_ID};
        check(oxt_group_command(game->engine, &coins, OXT_COMMAND_KILL, 0, 0, NULL));
        shake_camera(game, 1);
    }
    check(oxt_group_set_paused(game->engine, GUARDS_ID, input.freezes_guards));
    check(oxt_update(game->engine, OXT_CHANNEL_NORMAL, 1 / 60.f, 1 / 60.f));
}

// ---- Rolling back

typedef struct Save {
    OxtSnapshot snapshot;
    Game game;
} Save;

static void save(const Game *game, Save *to) {
    if (to->snapshot != 0) check(oxt_snapshot_destroy(game->engine, to->snapshot));
    check(oxt_engine_snapshot(game->engine, &to->snapshot));
    to->game = *game;
}

static void load(Game *game, const Save *from) {
    check(oxt_engine_restore(game->engine, from->snapshot));
    *game = from->game;
}

static Input next_input(Input input, uint32_t *random) {
    if (roll(random, 12) == 0) input.direction = roll(random, 5);
    if (roll(random, 9) == 0) input.hovered_gem = roll(random, GEMS);
    if (roll(random, 90) == 0) input.freezes_guards = !input.freezes_guards;
    input.takes_gem = roll(random, 25) == 0;
    input.drops_bomb = roll(random, 150) == 0;
    return input;
}

int main(void) {
    Game straight, client;
    start(&straight);
    start(&client);
    Save confirmed = {0};
    save(&client, &confirmed);

    Input input = {0};
    uint32_t random = 1;
    for (int now = 0; now < TICKS; now++) {
        input = next_input(input, &random);
        tick(&straight, input);

        // The client is seven guessed ticks ahead when this tick's real input arrives.
        load(&client, &confirmed);
        tick(&client, input);
        if (memcmp(&client.world, &straight.world, sizeof(World)) != 0) {
            fprintf(stderr, "the runs differ at tick %d\n", now);
            return EXIT_FAILURE;
        }
        save(&client, &confirmed);
        for (int ahead = 0; ahead < LAG; ahead++) tick(&client, input); // It guesses that the input stays the same.
    }

    const World *end = &straight.world;
    printf("%d ticks match bit for bit, each after rolling back %d: %u events, %u coins, a score of %u\n", TICKS, LAG,
           end->events, end->coins_thrown, end->score);
    check(oxt_engine_destroy(straight.engine));
    check(oxt_engine_destroy(client.engine));
    return EXIT_SUCCESS;
}
