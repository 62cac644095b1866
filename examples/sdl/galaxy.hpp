// 50,000 particles, each with a tween of its own that writes straight into its position.

#pragma once

#include "glow.hpp"
#include <random>

class Galaxy {
public:
    explicit Galaxy(oxt::Engine &engine) : engine_(engine), stars_(50'000) {
        std::mt19937 random;
        std::uniform_real_distribution<float> uniform;
        std::normal_distribution<float> normal;
        for (Star &star : stars_) {
            float reach = uniform(random), arm = float(random() % 3) * 2.094f;
            float scatter = 0.6f + 2.2f * std::pow(uniform(random), 3.0f);
            auto on_arm = [&](float along) {
                float angle = arm + 5.2f * along, radius = 310 * along, spread = scatter * (11 + 11 * along);
                return oxt::Vec2{radius * std::cos(angle) + spread * normal(random),
                                 radius * std::sin(angle) + spread * normal(random)};
            };
            star.position = on_arm(reach);
            star.color = {1.5f - 1.35f * reach, 0.25f + 1.9f * (reach - 0.45f) * (reach - 0.45f), 0.2f + 1.5f * reach,
                          0.35f + 2.5f * std::pow(uniform(random), 20.0f)};
            engine.to(&star.position, on_arm(reach + 0.06f), 1.5f + 2 * uniform(random))
                .ease(oxt::Ease::InOutSine)
                .loops(oxt::endless, oxt::LoopType::Yoyo)
                .target(this);
        }
        engine.to(&spin_, -6.2832f, 60).ease(oxt::Ease::Linear).loops(oxt::endless).target(this);
        engine.to(&zoom_, 1, 1.6f).ease(oxt::Ease::OutExpo);
    }

    // Bursts are additive, so those that overlap still leave the zoom where it was.
    void burst() { engine_.add(&zoom_, 0.4f, 0.35f).loops(2, oxt::LoopType::Yoyo); }

    void draw(Glow &glow) const {
        const oxt::Vec2 center{625, 285};
        const float cosine = zoom_ * std::cos(spin_), sine = zoom_ * std::sin(spin_);
        glow.add(center, 120 * zoom_, {1, 0.55f, 0.3f, 0.7f});
        for (const Star &star : stars_) {
            float x = star.position.x * cosine - star.position.y * sine;
            float y = star.position.x * sine + star.position.y * cosine;
            glow.add({center.x + 0.92f * x, center.y + 0.55f * y - 0.22f * x}, 1.6f, star.color);
        }
    }

private:
    struct Star {
        oxt::Vec2 position;
        oxt::Color color;
    };

    oxt::Engine &engine_;
    std::vector<Star> stars_;
    float spin_ = 0, zoom_ = 0;
};
