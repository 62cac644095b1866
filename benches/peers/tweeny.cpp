// The scenes of workloads.rs on tweeny. Prints nanoseconds per tween per frame, timed as main.rs does.
// It keeps tweens in a plain vector and takes values from step(), which is faster than its callbacks.
#include <algorithm>
#include <array>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

#include <tweeny/tweeny.h>

namespace {

constexpr std::size_t count = 64000;
constexpr int frame_ms = 17;
constexpr int warm_up_frames = 120, rounds = 5, frames_per_round = 60;

template <typename Frame> double time_frames(Frame frame) {
    for (int i = 0; i < warm_up_frames; i++) frame();
    double best = 1e30;
    for (int round = 0; round < rounds; round++) {
        auto start = std::chrono::steady_clock::now();
        for (int i = 0; i < frames_per_round; i++) frame();
        std::chrono::duration<double, std::nano> took = std::chrono::steady_clock::now() - start;
        best = std::min(best, took.count() / (frames_per_round * count));
    }
    return best;
}

template <typename Value> std::vector<Value *> pointers_to(std::vector<Value> &values) {
    std::vector<Value *> pointers;
    for (Value &value : values) pointers.push_back(&value);
    return pointers;
}

tweeny::tween<float> out_quad(float from, float to, int milliseconds) {
    return tweeny::from(from).to(to).during(milliseconds).via(tweeny::easing::quadraticOut);
}

double bound() {
    std::vector<float> values(count);
    auto targets = pointers_to(values);
    std::vector<tweeny::tween<float>> tweens;
    // Durations are 16-bit milliseconds; this outlasts the run.
    for (std::size_t i = 0; i < count; i++) tweens.push_back(out_quad(0, 10, 60000));
    return time_frames([&] {
        for (std::size_t i = 0; i < count; i++) *targets[i] = tweens[i].step(frame_ms);
    });
}

double vec3() {
    using Tween = tweeny::tween<float, float, float>;
#define VIA(name) [](Tween &tween) { tween.via(tweeny::easing::name); }
#define FAMILY(name) VIA(name##In), VIA(name##Out), VIA(name##InOut)
    void (*const eases[])(Tween &) = {
        VIA(linear),     FAMILY(sinusoidal),  FAMILY(quadratic), FAMILY(cubic),   FAMILY(quartic),
        FAMILY(quintic), FAMILY(exponential), FAMILY(circular),  FAMILY(elastic), FAMILY(back),
        FAMILY(bounce),
    };
    std::vector<std::array<float, 3>> values(count);
    auto targets = pointers_to(values);
    std::vector<Tween> tweens;
    for (std::size_t i = 0; i < count; i++) {
        int milliseconds = 500 + static_cast<int>(i * 7919 % 1500);
        tweens.push_back(tweeny::from(0.f, 0.f, 0.f).to(10.f, 20.f, 30.f).during(milliseconds));
        eases[i * 7 % 31](tweens.back());
    }
    return time_frames([&] {
        for (std::size_t i = 0; i < count; i++) {
            Tween &tween = tweens[i];
            *targets[i] = tween.step(frame_ms);
            if (tween.progress() >= 1) {
                if (i % 2) tween.backward();
                else tween.seek(0.f);
            } else if (tween.progress() <= 0) {
                tween.forward();
            }
        }
    });
}

double churn() {
    std::vector<float> values(count);
    auto targets = pointers_to(values);
    std::size_t made = 0;
    auto make = [&](float from) {
        made++;
        return out_quad(from, static_cast<float>(made % 100), 200 + static_cast<int>(made * 7919 % 800));
    };
    std::vector<tweeny::tween<float>> tweens;
    for (std::size_t i = 0; i < count; i++) tweens.push_back(make(0));
    auto frame = [&] {
        for (std::size_t i = 0; i < count; i++) {
            *targets[i] = tweens[i].step(frame_ms);
            if (tweens[i].progress() >= 1) tweens[i] = make(*targets[i]);
        }
    };
    for (int i = 0; i < 1200; i++) frame();
    return time_frames(frame);
}

} // namespace

int main(int argc, char **argv) {
    std::string scene = argc == 2 ? argv[1] : "";
    double (*measure)() = scene == "bound" ? bound : scene == "vec3" ? vec3 : scene == "churn" ? churn : nullptr;
    if (!measure) {
        std::fputs("usage: tweeny bound|vec3|churn\n", stderr);
        return 2;
    }
    std::printf("%f\n", measure());
}
