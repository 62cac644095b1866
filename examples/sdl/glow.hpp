// A picture on which light adds up.

#pragma once

#include <SDL.h>
#include <algorithm>
#include <cmath>
#include <oxitween.hpp>

class Glow {
public:
    static constexpr int width = 960, height = 540;

    void clear() { std::fill(light_.begin(), light_.end(), oxt::Color{0.025f, 0.03f, 0.07f}); }

    // Alpha is the brightness, which fades to nothing at `radius`.
    void add(oxt::Vec2 at, float radius, oxt::Color color) {
        for (int y = std::max(0, int(at.y - radius) + 1); y < std::min(height, int(at.y + radius) + 1); y++) {
            for (int x = std::max(0, int(at.x - radius) + 1); x < std::min(width, int(at.x + radius) + 1); x++) {
                float dx = float(x) - at.x, dy = float(y) - at.y;
                float inside = std::max(0.0f, 1 - (dx * dx + dy * dy) / (radius * radius));
                float amount = color.a * inside * inside * inside;
                oxt::Color &pixel = light_[std::size_t(y * width + x)];
                pixel = {pixel.r + color.r * amount, pixel.g + color.g * amount, pixel.b + color.b * amount};
            }
        }
    }

    void copy_to(SDL_Texture *texture) {
        auto level = [](float light) { return Uint32(255 * light / (1 + light)); };
        std::transform(light_.begin(), light_.end(), pixels_.begin(), [&](oxt::Color light) {
            return level(light.r) << 16 | level(light.g) << 8 | level(light.b);
        });
        SDL_UpdateTexture(texture, nullptr, pixels_.data(), width * sizeof(Uint32));
    }

private:
    std::vector<oxt::Color> light_ = std::vector<oxt::Color>(width * height);
    std::vector<Uint32> pixels_ = std::vector<Uint32>(width * height);
};
