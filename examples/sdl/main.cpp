// Oxitween in an SDL2 window. Move the mouse; Up and Down choose, Enter acts, Escape quits.

#include "comet.hpp"
#include "galaxy.hpp"
#include "menu.hpp"

#include <chrono>
#include <cstdlib>

namespace {

template <class T> T *required(T *made) {
    if (made) return made;
    std::fprintf(stderr, "SDL: %s\n", SDL_GetError());
    std::exit(EXIT_FAILURE);
}

void run(SDL_Renderer *renderer, SDL_Texture *texture) {
    oxt::Engine engine;
    Glow glow;
    Galaxy galaxy(engine);
    Comet comet(engine);
    bool running = true;
    Menu menu(engine, {{"BURST", [&] { galaxy.burst(); }},
                       {"PAUSE", [&] { engine.with_target(&galaxy).toggle_pause(); }},
                       {"QUIT", [&] { running = false; }}});

    using Clock = std::chrono::steady_clock;
    for (Clock::time_point last = Clock::now(); running;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            SDL_Keycode key = event.type == SDL_KEYDOWN ? event.key.keysym.sym : SDL_Keycode{SDLK_UNKNOWN};
            if (event.type == SDL_QUIT || key == SDLK_ESCAPE) running = false;
            if (event.type == SDL_MOUSEMOTION && (event.motion.xrel || event.motion.yrel)) {
                comet.steer_to({float(event.motion.x), float(event.motion.y)});
            }
            if (key == SDLK_UP) menu.move_selection(-1);
            if (key == SDLK_DOWN) menu.move_selection(1);
            if (key == SDLK_RETURN) menu.activate();
        }

        Clock::time_point now = Clock::now();
        engine.update(std::chrono::duration<float>(now - std::exchange(last, now)).count());

        glow.clear();
        galaxy.draw(glow);
        comet.draw(glow);
        glow.copy_to(texture);
        SDL_RenderCopy(renderer, texture, nullptr, nullptr);
        menu.draw(renderer);
        SDL_RenderPresent(renderer);
    }
}

} // namespace

int main(int, char **) {
    SDL_Window *window = required(SDL_CreateWindow("Oxitween", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                                   Glow::width, Glow::height, 0));
    SDL_Renderer *renderer = required(SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC));
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    run(renderer, required(SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                                             Glow::width, Glow::height)));
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return EXIT_SUCCESS;
}
