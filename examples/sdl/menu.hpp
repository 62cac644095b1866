// A sequence slides the menu in, and a spring carries the highlight.

#pragma once

#include "text.hpp"
#include <functional>
#include <oxitween.hpp>

class Menu {
public:
    struct Item {
        const char *label;
        std::function<void()> action;
        float x = -260;
    };

    Menu(oxt::Engine &engine, std::vector<Item> items) : items_(std::move(items)) {
        oxt::Sequence intro = engine.sequence().append(engine.to(&panel_x_, 0, 0.6f).ease(oxt::Ease::OutCubic));
        float start = 0.3f;
        for (Item &item : items_) {
            intro.insert(start, engine.to(&item.x, margin, 0.6f).ease(oxt::Ease::OutBack));
            start += 0.12f;
        }
        intro.append(engine.to(&highlight_width_, panel_width - 2 * margin, 0.3f));
        highlight_ = engine.follow(&highlight_y_, row_y(0), oxt::Spring().frequency(4).damping_ratio(0.6f));
    }

    void move_selection(int rows) {
        const int count = int(items_.size());
        selected_ = std::size_t((int(selected_) + rows + count) % count);
        highlight_.chase(row_y(selected_));
    }

    void activate() const { items_[selected_].action(); }

    void draw(SDL_Renderer *renderer) const {
        const SDL_Color white{240, 242, 255, 255}, grey{135, 145, 185, 255}, orange{255, 125, 60, 255};
        fill(renderer, {panel_x_, 0, panel_width, 540}, {18, 21, 44, 225});
        draw_text(renderer, "OXITWEEN", panel_x_ + margin, 64, 4, orange);
        draw_text(renderer, "50,000 PARTICLES", panel_x_ + margin, 108, 2, grey);
        for (std::size_t row = 0; row < items_.size(); row++) {
            fill(renderer, {items_[row].x, row_y(row), panel_width - 2 * margin, row_height}, {36, 41, 78, 255});
        }
        fill(renderer, {margin, highlight_y_, highlight_width_, row_height}, {225, 90, 45, 255});
        for (std::size_t row = 0; row < items_.size(); row++) {
            draw_text(renderer, items_[row].label, items_[row].x + 18, row_y(row) + 13, 3, white);
        }
        draw_text(renderer, "ARROWS, ENTER", panel_x_ + margin, 490, 2, grey);
    }

private:
    static constexpr float panel_width = 260, margin = 36, row_height = 47;

    static float row_y(std::size_t row) { return 190 + 62 * float(row); }

    std::vector<Item> items_;
    std::size_t selected_ = 0;
    float panel_x_ = -panel_width, highlight_y_ = row_y(0), highlight_width_ = 0;
    oxt::Follower<float> highlight_;
};
