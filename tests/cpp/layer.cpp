// The C++ layer: every member reaches its C call, functions are freed, exceptions are contained.

#include "reports.hpp"
#include <stdexcept>
#include <thread>

struct Point { float across, down; };
template <> inline constexpr OxtValueType oxt::value_type<Point> = OXT_VALUE_VEC2;

namespace {

using oxt::Ease;
using oxt::Options;
using oxt::Vec2;

template <class T> void moves(T start, T end) {
    oxt::Engine engine;
    T pointed = start, owned = start, pushed = start;
    engine.to(&pointed, end, 1);
    engine.to(oxt::property([&] { return owned; }, [&](T value) { owned = value; }), end, 1);
    engine.to(oxt::starting_at(start, [&](const T &value) { pushed = value; }), end, 1);
    auto read = engine.to(oxt::starting_at(start), end, 1).auto_kill(false);
    for (bool done : {false, true}) {
        engine.update(0.5f);
        for (T value : {owned, pushed, *read.value()}) CHECK(std::memcmp(&value, &pointed, sizeof value) == 0);
        CHECK((std::memcmp(&pointed, &end, sizeof end) == 0) == done);
    }
}

void settings() {
    oxt::Engine engine;
    Vec2 at;
    auto tween = engine.to(&at, {1, 2}, 3).loops(4, oxt::LoopType::Yoyo).loop_pause(5).delay(6).time_scale(7);
    tween.ease(Ease::InOutBack).ease_parameters(8, 9).channel(oxt::Channel{10}).id(11).tag(12).target(&at);
    OxtTweenState state = *tween.state();
    CHECK(state.duration == 3 && state.loops == 4 && state.loop_type == OXT_LOOP_YOYO && state.loop_pause == 5);
    CHECK(state.delay == 6 && state.time_scale == 7 && state.ease == OXT_EASE_IN_OUT_BACK && state.overshoot == 8);
    CHECK(state.period == 9 && state.channel == 10 && state.id == 11 && state.tag == 12);

    OxtFlags flags = state.flags;
    auto flips = [&](oxt::Tween changed, OxtFlags flag) { return (std::exchange(flags, changed.state()->flags) ^ flag) == flags; };
    CHECK(flips(tween.auto_kill(false), OXT_FLAG_AUTO_KILL) && flips(tween.relative(), OXT_FLAG_RELATIVE));
    CHECK(flips(tween.inverted(), OXT_FLAG_INVERTED) && flips(tween.independent(), OXT_FLAG_INDEPENDENT));
    CHECK(flips(tween.strict_kill(), OXT_FLAG_STRICT_KILL) && flips(tween.coalesce_steps(), OXT_FLAG_COALESCE_STEPS));
    CHECK(flips(tween.snap(), OXT_FLAG_SNAP) && flips(tween.speed_based(), OXT_FLAG_SPEED_BASED));

    oxt::Vec3 some;
    engine.to(&some, {1, 1, 1}, 1).axes(oxt::Axes::X | oxt::Axes::Z).complete();
    CHECK(some.x == 1 && some.y == 0 && some.z == 1);
}

void engine_settings() {
    oxt::Engine engine;
    OxtDefaults defaults = engine.defaults();
    defaults.ease = OXT_EASE_LINEAR;
    CHECK(engine.set_defaults(defaults) && engine.reserve(10) && engine.set_backend(OXT_BACKEND_SCALAR));
    CHECK(engine.set_time_scale(2) && engine.set_unscaled_time_scale(3) && engine.state().backend == OXT_BACKEND_SCALAR);
    engine.to(oxt::starting_at(0.0f), 8, 8).independent().channel(oxt::Channel::Late);
    CHECK(engine.update(oxt::Channel::Late, 0, 1) && engine.columns().x[0] == 6);

    oxt::Tween warned, tween = engine.to(oxt::starting_at(0.0f), 1, 8).ease([](float) { return NAN; });
    engine.set_log([&](oxt::Tween about, const char *) { warned = about; });
    engine.update(1);
    CHECK(warned == tween && warned != oxt::Tween());
}

void eases_and_ends() {
    oxt::Engine engine;
    auto tween = engine.to(oxt::starting_at(0.0f), 8, 2);
    auto halfway = [&] { return *tween.go_to(0).go_to(1).value(); };
    tween.ease([](float share) { return share * share; });
    CHECK(halfway() == 2);
    tween.ease([](float time, float duration, float, float) { return time / (duration * 4); });
    CHECK(halfway() == 1);
    CHECK(tween.ease_steps(1).is_alive() && halfway() == 0);
    CHECK(tween.ease_steps_at_start(1).is_alive() && halfway() == 8);
    CHECK(tween.ease_cubic_bezier(0.5f, 1, 0.5f, 1).is_alive() && near(halfway(), 7));
    CHECK(tween.ease_keyframes({{0, 0, 0, 0, 0, 0, 0}, {1, 0.5f, 0, 0, 0, 0, 0}}).is_alive() && near(halfway(), 2));
    CHECK(tween.ease(Ease::Linear).change_end(4).change_start(2).is_alive() && halfway() == 3);
    CHECK(tween.change_ends(0.0f, 40.0f, 4.0f).is_alive() && halfway() == 10);

    float x = 1, y = 1;
    engine.to(&x, 5, 1).from(Options::Relative);
    engine.to(&y, 5, 1).from_value(-3);
    CHECK(x == 6 && y == -3);
}

void playback_and_callbacks() {
    oxt::Engine engine;
    std::string heard;
    auto say = [&](char letter) { return [&heard, letter] { heard += letter; }; };
    oxt::Tween tween = engine.timer(1).loops(oxt::endless).auto_kill(false);
    tween.on_start(say('s')).on_play(say('p')).on_update(say('u')).on_rewind(say('r')).on_step(say('l'));
    tween.on_complete(say('c')).on_pause(say('w')).on_kill([&](oxt::Tween self) { heard += self == tween ? 'k' : '?'; });
    tween.update(1.5f).on_update(nullptr).finish_loop().update(1).rewind().kill();
    CHECK(heard == "spullcwrk");

    tween = engine.timer(1).auto_kill(false).go_to(0.5f, Options::Play | Options::Callbacks);
    CHECK(tween.is_playing() && !tween.pause().is_playing() && tween.toggle_pause().is_playing());
    CHECK(tween.flip().is_backward() && !tween.play_forward().is_backward() && tween.play_backwards().is_backward());
    CHECK(tween.complete().is_complete() && tween.restart().is_playing() && tween.go_to(0.5f).play().is_playing());
    CHECK(tween.smooth_rewind().is_backward() && tween.restart_with_delay(2).state()->delay == 2);
}

void sequences() {
    oxt::Engine engine;
    std::string heard;
    auto say = [&](char letter) { return [&heard, letter] { heard += letter; }; };
    auto second = [&](char letter) { return engine.timer(1).on_complete(say(letter)); };
    oxt::Sequence story = engine.sequence().append(second('c')).append_interval(1).append(second('f')).join(second('g'));
    story.join_callback(say('e')).append_callback(say('h')).prepend(second('b')).prepend_interval(1);
    story.prepend_callback(say('a')).insert_callback(3.5f, say('d')).insert(5, second('i')).delay_once().delay(1);
    CHECK(story.state()->duration == 6);
    while (story.is_alive()) engine.update(0.25f);
    CHECK(heard == "abcdefghi");
}

void shapes() {
    oxt::Engine engine;
    Vec2 at;
    auto sample = [&](oxt::Tween tween, float time) {
        at = {};
        return tween.ease(Ease::Linear).go_to(time).kill(), at;
    };
    CHECK(near(sample(engine.jump(&at, {4, 0}, 1, oxt::Jump().power(3).jumps(2)), 0.25f), {1, 3}));
    CHECK(near(sample(engine.punch(&at, {6, 0}, 6, oxt::Punch().vibrato(0.5f).elasticity(0.5f)), 3), {-2, 0}));
    CHECK(near(sample(engine.chain(&at, {{{2, 0}, 1}, {{2, 4}, 2}}), 2), {2, 2}));
    CHECK(near(sample(engine.circle(&at, {0, -2}, 90, 1, oxt::Circle().relative_center()), 1), {2, -2}));
    auto shake = oxt::Shake().vibrato(20).randomness(45).fade_out(false).harmonic();
    auto shaken = [&](uint64_t seed) { return sample(engine.shake(&at, {5, 5}, 1, shake.seed(seed)), 0.3f); };
    CHECK(near(shaken(1), shaken(1)) && !near(shaken(1), shaken(2)));

    at = {};
    uint64_t reached = 0;
    const std::vector<Vec2> corners{{3, 0}, {3, 4}};
    auto path = engine.path(&at, corners, 12, oxt::Path().type(oxt::PathType::Linear).resolution(5).closed()).prepare();
    path.on_waypoint([&](oxt::Tween, uint64_t index) { reached = index; }).go_to_waypoint(1, Options::Play).update(5);
    CHECK(path.length() == 12.0f && path.waypoint_count() == 4u && reached == 2);
    CHECK(near(*path.point(0.25f), {3, 0}) && near(*path.heading(), {-0.6f, -0.8f}));

    oxt::Quat turn;
    engine.rotate(&turn, {0, 0, 360}, 1, oxt::RotateMode::FastBeyond360).ease(Ease::Linear).go_to(0.5f);
    CHECK(near(turn.z, 1));

    float sum = 1;
    engine.add(&sum, 2, 1);
    engine.add(&sum, 4, 1);
    engine.update(1);
    CHECK(sum == 7);
}

template <class Handle> constexpr auto loops(Handle *tween) -> decltype(tween->loops(2), true) { return true; }
constexpr bool loops(...) { return false; }
template <class Handle> constexpr auto eases(Handle *tween) -> decltype(tween->ease(Ease::Linear), true) { return true; }
constexpr bool eases(...) { return false; }

constexpr oxt::Tweener<float> *some_tweener = nullptr;
constexpr oxt::Follower<float> *some_follower = nullptr;
static_assert(loops(some_tweener) && eases(some_tweener) && !loops(some_follower) && !eases(some_follower));

void followers() {
    oxt::Engine engine;
    float calm = 0, lively = 0;
    auto damped = engine.follow(&calm, 1, oxt::Damping().smooth_time(0.2f).tolerance(0.01f));
    auto sprung = engine.follow(&lively, 1, oxt::Spring().frequency(1).damping_ratio(0.1f).tolerance(0.01f));
    engine.update(0.5f);
    CHECK(calm > 0.9f && calm < 1 && lively > 1.5f && sprung.set_velocity(3).velocity() == 3.0f);
    damped.chase(-4);
    engine.update(10);
    CHECK(calm == -4 && damped.is_complete());
}

void an_unbound_target_can_be_freed() {
    oxt::Engine engine;
    auto target = std::make_unique<float>();
    auto child = engine.to(target.get(), 8, 1).ease(Ease::Linear);
    engine.sequence().append(child);
    engine.update(0.25f);
    CHECK(*target == 2);
    child.unbind();
    *target = -1;
    engine.update(0.25f);
    CHECK(*target == -1 && child.value() == 4.0f);
}

void groups() {
    oxt::Engine engine;
    int object = 0;
    oxt::Tween a = engine.timer(1).id(1), b = engine.timer(1).id(1).target(&object), c = engine.timer(1).target(&object);
    using List = std::vector<oxt::Tween>;
    CHECK(engine.with_id(1).tweens() == List({a, b}) && engine.with_target(&object).tweens() == List({b, c}));
    CHECK(engine.with_id_and_target(1, &object).tweens() == List{b} && engine.with_id_or_target(1, &object).count() == 3);
    CHECK(engine.all_except({a, b}).tweens() == List{c} && engine.only({}).count() == 0);

    oxt::Group group = engine.only(List{a});
    CHECK(group.pause() == 1 && engine.all().playing_count() == 2 && group.play() == 1 && a.is_playing());
    CHECK(group.prepare() && group.toggle_pause() && !a.is_playing() && group.go_to(0.5f) && a.state()->position == 0.5f);
    CHECK(group.flip() && a.is_backward() && group.play_forward() && !a.is_backward() && group.play_backwards());
    CHECK(group.restart() && a.state()->position == 0 && group.restart_with_delay(2) && a.state()->delay == 2);
    CHECK(group.go_to(0.5f) && group.smooth_rewind() && a.is_backward() && group.rewind() && !a.is_playing());
    CHECK(b.loops(oxt::endless).is_alive() && engine.only({b}).finish_loop() && b.state()->loops == 1);
    CHECK(group.complete() == 1 && engine.all().kill() == 2 && engine.tween_count() == 0);
}

// Hands a copy of `token` to the engine in each of the five ways that the layer takes a function.
void lend(oxt::Engine &engine, const std::shared_ptr<int> &token) {
    auto tween = engine.to(oxt::starting_at(0.0f, [token](float) {}), 1, 1);
    tween.ease([token](float share) { return share; }).on_kill([token, only = std::make_unique<int>()] {});
    engine.sequence().append_callback([token] {});
    engine.set_log([token](oxt::Tween, const char *) {});
}

void functions_are_freed() {
    auto token = std::make_shared<int>();
    auto lent = [&] { return token.use_count() - 1; };
    oxt::Engine engine;
    lend(engine, token);
    CHECK(lent() == 5 && engine.update(1) && lent() == 1);
    lend(engine, token);
    oxt::Engine heir = std::move(engine);
    CHECK(lent() == 5 && heir && !engine);
    lend(engine, token);
    CHECK(lent() == 5 && take_errors() == 3);
    heir.to(oxt::starting_at(0.0f, [token](float) {}), 1, -1);
    CHECK(lent() == 5 && take_errors() == 1);
    heir = oxt::Engine();
    CHECK(lent() == 0);

    auto doomed = std::make_unique<oxt::Engine>();
    auto tween = std::make_unique<oxt::Tween>(doomed->timer(1));
    tween->on_complete([&, token] { doomed.reset(), tween.reset(), *token = 1; });
    oxt::Tween after = tween->complete();
    CHECK(*token == 1 && lent() == 0 && !after.is_alive());
}

void refusals_are_reported() {
    oxt::Engine engine;
    CHECK(engine.timer(1).delay(NAN).loops(2).state()->loops == 2);
    CHECK(errors.at(0).find("oxt_tween_set_delay") == 0 && !last_exception && take_errors() == 1);
    CHECK(!engine.to(static_cast<float *>(nullptr), 1, 1).loops(2).value() && take_errors() == 1);
    CHECK(!engine.update(-1) && take_errors() == 1);
    CHECK(!oxt::Tween().play().state() && !engine.timer(1).kill().play().is_playing() && take_errors() == 0);
}

void exceptions_are_contained() {
    oxt::Engine engine;
    float eased = 0, bystander = 0;
    auto fail = [](auto...) -> float { throw std::runtime_error("oops"); };
    auto unreadable = engine.to(oxt::property(fail, fail), 8, 1).ease(Ease::Linear);
    engine.to(&eased, 8, 1).ease(fail).on_start(fail);
    engine.sequence().append_callback([] { throw 42; });
    engine.to(&bystander, 8, 1).ease(Ease::Linear);
    CHECK(engine.update(0.5f) && eased == 4 && bystander == 4 && unreadable.value() == 4.0f);
    CHECK(errors.at(0) == "oops" && take_errors() == 5);
    try {
        std::rethrow_exception(std::exchange(last_exception, nullptr));
    } catch (int thrown) {
        CHECK(thrown == 42);
    }
}

void a_busy_engine_is_not_taken_for_a_dead_tween() {
    oxt::Engine engine;
    auto tween = engine.timer(1);
    bool seen_alive = false;
    tween.on_start([&] { std::thread([&] { seen_alive = tween.is_alive(); }).join(); });
    engine.update(0.5f);
    CHECK(seen_alive && take_errors() == 1);
}

} // namespace

int main() {
    oxt::set_error_handler(collect_error);
    moves(1.0f, 2.0f);
    moves(1.0, 2.0);
    moves(-5, 5);
    moves(5u, 4000000000u);
    moves(-1LL, 999999999999999LL);
    moves(uint64_t{9}, uint64_t{1});
    moves<Point>({1, 2}, {3, 4});
    moves<oxt::Vec3>({}, {1, 2, 3});
    moves<oxt::Vec4>({}, {1, 2, 3, 4});
    moves<oxt::Color>({}, {1, 0.5f, 0, 0});
    for (auto test : {settings, engine_settings, eases_and_ends, playback_and_callbacks, sequences, shapes, followers,
                      an_unbound_target_can_be_freed, groups, functions_are_freed, refusals_are_reported,
                      exceptions_are_contained, a_busy_engine_is_not_taken_for_a_dead_tween}) {
        test();
        CHECK(take_errors() == 0);
    }
    return finish("C++ layer");
}
