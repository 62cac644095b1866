// Just the letters that the menu needs, so that the example depends on SDL alone.

#pragma once

#include <SDL.h>
#include <array>
#include <map>
#include <string_view>

inline void fill(SDL_Renderer *renderer, SDL_FRect box, SDL_Color color) {
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    if (box.w > 0) SDL_RenderFillRectF(renderer, &box);
}

inline void draw_text(SDL_Renderer *renderer, std::string_view text, float x, float y, float dot, SDL_Color color) {
    // Seven rows of five bits each.
    static const std::map<char, std::array<int, 7>> glyphs{
        {'A', {14, 17, 17, 31, 17, 17, 17}}, {'B', {30, 17, 17, 30, 17, 17, 30}}, {'C', {14, 17, 16, 16, 16, 17, 14}},
        {'E', {31, 16, 16, 30, 16, 16, 31}}, {'I', {14, 4, 4, 4, 4, 4, 14}},      {'L', {16, 16, 16, 16, 16, 16, 31}},
        {'N', {17, 25, 25, 21, 19, 19, 17}}, {'O', {14, 17, 17, 17, 17, 17, 14}}, {'P', {30, 17, 17, 30, 16, 16, 16}},
        {'Q', {14, 17, 17, 17, 21, 18, 13}}, {'R', {30, 17, 17, 30, 20, 18, 17}}, {'S', {15, 16, 16, 14, 1, 1, 30}},
        {'T', {31, 4, 4, 4, 4, 4, 4}},       {'U', {17, 17, 17, 17, 17, 17, 14}}, {'W', {17, 17, 17, 21, 21, 27, 17}},
        {'X', {17, 17, 10, 4, 10, 17, 17}},  {'0', {14, 17, 19, 21, 25, 17, 14}}, {'5', {31, 16, 30, 1, 1, 17, 14}},
        {',', {0, 0, 0, 0, 4, 4, 8}},        {' ', {}},
    };
    for (char letter : text) {
        float top = y;
        for (int row : glyphs.at(letter)) {
            for (int column = 0; column < 5; column++) {
                if (row & (16 >> column)) fill(renderer, {x + float(column) * dot, top, dot, dot}, color);
            }
            top += dot;
        }
        x += 6 * dot;
    }
}
