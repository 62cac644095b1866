#include <oxitween.hpp>

#include <iostream>

int main() {
    oxt::Engine engine;
    float x = 0;
    engine.to(&x, 10, 1.0f).on_update([&] { std::cout << x << '\n'; });
    engine.update(0.5f);
}
