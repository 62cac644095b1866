// The C++ layer's overwriting, layers, moving ends, clips, stagger, labels and time. Also built without exceptions.

#include "reports.hpp"
#include <array>

namespace {

using oxt::Ease;
using oxt::Options;
using oxt::Stagger;
using oxt::Vec2;

void overwriting(oxt::Engine &engine) {
    Vec2 at;
    auto both = engine.to(&at, {8, 8}, 4);
    engine.update(1);
    engine.to(&at.y, 0, 1).overwrite();
    engine.update(0.5f);
    engine.update(1);
    CHECK(at.x == 5 && at.y == 0);
    CHECK(engine.set_default_overwrite(true) && engine.to(&at.x, 0, 1).update(0.5f).is_alive() && !both.is_alive());

    auto keyed = [&](uint64_t key) { return engine.to(oxt::starting_at(0.0f), 1, 9).value_key(key).update(1); };
    auto first = keyed(1), other = keyed(2), second = keyed(1);
    CHECK(!first.is_alive() && other.is_alive() && second.is_alive());
    CHECK(engine.set_default_overwrite(false) && keyed(1).is_alive() && second.is_alive());
    CHECK(engine.defaults().flags == OXT_FLAG_AUTO_KILL);
}

void layers(oxt::Engine &engine) {
    float x = 0;
    engine.to(&x, 10, 1);
    engine.add(&x, 5, 1);
    engine.update(1);
    CHECK(x == 15);

    const auto bump = engine.clip<Vec2>({{0, {0, 0}}, {1, {4, 4}}, {2, {0, 0}}});
    Vec2 at;
    auto rides_on_a_move = [&](auto add_layer) {
        at = {};
        auto move = engine.to(&at, {8, 0}, 2);
        oxt::Tween layer = add_layer();
        engine.update(0.25f);
        const bool is_offset = !near(at, {1, 0});
        layer.kill();
        const bool leaves_nothing = near(at, {1, 0});
        move.complete();
        return is_offset && leaves_nothing && near(at, {8, 0});
    };
    CHECK(rides_on_a_move([&] { return engine.add_punch(&at, {3, 3}, 1); }));
    CHECK(rides_on_a_move([&] { return engine.add_shake(&at, {3, 3}, 1, oxt::Shake().seed(4)); }));
    CHECK(rides_on_a_move([&] { return engine.add_clip(&at, bump); }));
}

void moving_ends(oxt::Engine &engine) {
    float moved = 0, bound = 0, goal = 4;
    auto mover = engine.to(&moved, 4, 2);
    auto binder = engine.to(&bound, 0, 2).bind_end(&goal);
    engine.update(1);
    CHECK(moved == 2 && bound == 2);
    mover.move_end(goal = 8);
    engine.update(0.5f);
    binder.bind_end(nullptr);
    goal = 100;
    engine.update(0.5f);
    CHECK(moved == 8 && bound == 8 && engine.tween_count() == 0);

    for (std::optional<float> time_left : {std::optional<float>(), std::optional<float>(3)}) {
        float x = 0;
        auto tween = engine.to(&x, 2, 2).update(1).retarget(-5, time_left).update(0.001f);
        CHECK(std::fabs(x - 1.001f) < 1e-4f);
        CHECK(tween.update(time_left.value_or(1) - 0.01f).is_alive() && !tween.update(0.01f).is_alive() && x == -5);
    }
    CHECK(engine.punch(&moved, 1, 1).retarget(2).kill() != oxt::Tween() && was_refused("oxt_tween_retarget"));
}

void followers(oxt::Engine &engine) {
    float trailing = 0, tracking = 0, runner = 0;
    auto trailer = engine.follow(&trailing, 0).bind_end(&runner), tracker = engine.follow(&tracking, 0);
    for (int frame = 0; frame < 64; frame++) {
        tracker.track(runner += 0.25f, 4);
        engine.update(0.0625f);
    }
    CHECK(near(tracking, runner) && trailing > runner - 2 && trailing < runner - 1);
    CHECK(near(*tracker.teleport(1, Options::KeepVelocity).velocity(), 4) && tracking == 1);
    CHECK(tracker.teleport(2).velocity() == 0.0f && tracking == 2);
    CHECK(tracker.teleport(3, -7).update(20).is_complete() && tracking == -7);
    trailer.kill();

    oxt::Quat turn;
    auto turner = engine.follow(&turn, {0, 0, 0.6f, 0.8f}).update(0.1f);
    CHECK(turner.velocity()->z > 0 && turner.set_velocity({1, 0, 0}).velocity()->x == 1);
    CHECK(turner.update(20).is_complete() && near(turn.z, 0.6f) && near(turn.w, 0.8f));
    CHECK(turner.track(turn, {0, 0, 1}).update(0.5f).is_playing());
}

void clips(oxt::Engine &engine) {
    auto clip = engine.clip<float>({{1, 4}, {2, 8, Ease::InQuad}});
    float own = 0, stretched = 0, offset = 10, pushed = 0;
    engine.play_clip(&own, clip);
    engine.play_clip(&stretched, clip, 6);
    engine.play_clip(&offset, clip).relative();
    engine.play_clip(oxt::starting_at(0.0f, [&](float value) { pushed = value; }), clip);
    const OxtClip handle = clip.handle();
    clip = {};
    CHECK(!clip && oxt_clip_destroy(engine.handle(), handle) == OXT_ERROR_INVALID_ARGUMENT);
    engine.update(1.5f);
    CHECK(own == 5 && stretched == 2 && offset == 15 && pushed == 5);

    const std::vector<oxt::ClipKey<int>> keys{{0, 100}, {1, 200}};
    CHECK(engine.play_clip(oxt::starting_at(0), engine.clip<int>(keys)).go_to(0.5f).value() == 150);

    CHECK(!engine.play_clip(&own, clip).is_alive() && was_refused("clip"));
    CHECK(!engine.clip<float>({{2, 0}, {1, 0}}) && was_refused("keys"));
    CHECK(!engine.play_clip(static_cast<int *>(nullptr), engine.clip<int>(keys)).is_alive() && was_refused("pointer"));
}

void stagger(oxt::Engine &engine) {
    using Delays = std::vector<float>;
    CHECK(Stagger::each(2).delays(3) == Delays({0, 2, 4}) && Stagger::total(2).delays(3) == Delays({0, 1, 2}));
    CHECK(Stagger::each(1).from_end().delays(3) == Delays({2, 1, 0}));
    CHECK(Stagger::each(1).from_center().delays(3) == Delays({1, 0, 1}));
    CHECK(Stagger::each(1).from_index(1).delays(4) == Delays({1, 0, 1, 2}));
    CHECK(Stagger::each(1).columns(2).from_cell(1, 0).delays(4) == Delays({1, 0, std::sqrt(2.0f), 1}));
    CHECK(Stagger::total(4).ease(Ease::InQuad).delays(3) == Delays({0, 1, 4}));
    CHECK(Stagger::each(1).delays(0).empty() && Stagger::each(-1).delays(3).empty() && was_refused("time"));

    const std::array typed{engine.to(oxt::starting_at(0.0f), 1, 1), engine.to(oxt::starting_at(0.0f), 1, 1)};
    CHECK(engine.stagger(typed, Stagger::each(2)) && engine.stagger({engine.sequence(), typed[1]}, Stagger::each(1)));
    CHECK(typed[0].state()->delay == 0 && typed[1].state()->delay == 3);
}

void labels(oxt::Engine &engine) {
    float x = 0;
    auto story = engine.sequence().append(engine.to(&x, 4, 2)).append_label("there").insert_label(0.5f, "early");
    story.append_interval(1).prepend_interval(1);
    CHECK(story.label_time("there") == 3.0f && story.go_to_label("early", Options::Play).is_playing() && x == 1);
    CHECK(!story.label_time("nowhere") && was_refused("name"));
}

void oklab_and_names(oxt::Engine &engine) {
    oxt::Color grey;
    engine.to(&grey, {1, 1, 1, 1}, 1).oklab().go_to(0.5f);
    CHECK(near(grey.r, 0.3886f) && near(grey.b, grey.r) && grey.a == 1);

    CHECK(oxt::ease_from_name("ease_in_out_back") == Ease::InOutBack);
    CHECK(oxt::ease_name(Ease::OutQuad) == std::string("OutQuad"));
    CHECK(!oxt::ease_from_name("Wobbly") && was_refused("name"));
}

void exact_time(oxt::Engine &engine) {
    constexpr float week = 7 * 24 * 3600;
    auto near_its_end = [](oxt::Tween timer) { return timer.go_to(week - 1, Options::Play); };
    auto rounded = near_its_end(engine.timer(week)), exact = near_its_end(engine.timer(week).exact_time());
    CHECK(engine.set_default_exact_time(true));
    auto by_default = near_its_end(engine.timer(week));
    for (int tick = 0; tick < 59; tick++) engine.update(1.0f / 60);
    CHECK(exact.is_alive() && by_default.is_alive());
    for (int tick = 0; tick < 2; tick++) engine.update(1.0f / 60);
    CHECK(rounded.is_alive() && !exact.is_alive() && !by_default.is_alive());
}

void group_pace(oxt::Engine &engine) {
    float grouped = 0, other = 0;
    engine.to(&grouped, 8, 8).id(3);
    engine.to(&other, 8, 8);
    CHECK(engine.set_group_time_scale(3, 2) && engine.update(1) && grouped == 2 && other == 1);
    CHECK(engine.set_group_paused(3, true) && engine.update(1) && grouped == 2 && other == 2);
    CHECK(engine.is_group_paused(3) && engine.group_time_scale(3) == 2 && !engine.is_group_paused(0));
    CHECK(engine.set_group_paused(3, false) && engine.update(1) && grouped == 4);
    CHECK(!engine.set_group_time_scale(3, -1) && was_refused("time_scale"));
}

} // namespace

int main() {
    oxt::set_error_handler(collect_error);
    for (auto test : {overwriting, layers, moving_ends, followers, clips, stagger, labels, oklab_and_names, exact_time,
                      group_pace}) {
        oxt::Engine engine;
        OxtDefaults linear = engine.defaults();
        linear.ease = OXT_EASE_LINEAR;
        engine.set_defaults(linear);
        test(engine);
        CHECK(take_errors() == 0);
    }
    return finish("C++ motion");
}
