// A chain of followers. Its head chases a point on a path until the mouse takes over.

#pragma once

#include "glow.hpp"
#include <array>

class Comet {
public:
    explicit Comet(oxt::Engine &engine) {
        const oxt::Vec2 start{400, 130};
        beads_.fill(start);
        head_ = engine.follow(&beads_[0], start, oxt::Spring().frequency(1.5f).damping_ratio(0.6f));
        oxt::Follower<oxt::Vec2> ahead = head_;
        for (std::size_t i = 1; i < beads_.size(); i++) {
            auto bead = engine.follow(&beads_[i], start, oxt::Damping().smooth_time(0.02f));
            ahead.on_update([this, bead, i] { bead.chase(beads_[i - 1]); });
            ahead = bead;
        }
        patrol_ = engine
                      .path(oxt::starting_at(start, [this](oxt::Vec2 point) { head_.chase(point); }),
                            {{640, 50}, {900, 120}, {860, 440}, {420, 480}}, 8,
                            oxt::Path().type(oxt::PathType::CatmullRom).closed())
                      .ease(oxt::Ease::Linear)
                      .loops(oxt::endless);
    }

    void steer_to(oxt::Vec2 point) {
        patrol_.kill();
        head_.chase(point);
    }

    void draw(Glow &glow) const {
        float radius = 15;
        for (oxt::Vec2 bead : beads_) {
            glow.add(bead, radius, {0.2f, 1, 0.75f, radius / 4});
            radius *= 0.95f;
        }
        glow.add(beads_[0], 12, {1, 1, 1, 14});
    }

private:
    std::array<oxt::Vec2, 32> beads_;
    oxt::Follower<oxt::Vec2> head_;
    oxt::Tween patrol_;
};
