// Built without exceptions or RTTI, as many game engines are.

#include "../c/check.h"
#include <oxitween.hpp>

int main() {
    static OxtStatus reported = OXT_OK;
    oxt::set_error_handler([](const oxt::Error &error) { reported = error.status; });

    oxt::Engine engine;
    float x = 0;
    bool done = false;
    engine.to(&x, 10, 1).time_scale(2).on_complete([&] { done = true; }).channel(oxt::Channel{256});
    engine.update(0.5f);
    CHECK(x == 10 && done && reported == OXT_ERROR_INVALID_ARGUMENT);
    return finish("C++ without exceptions");
}
