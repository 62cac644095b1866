// A plug-in that uses the C++ layer, for plugins.cpp to load and unload.

#include <algorithm>
#include <oxitween.hpp>

extern "C" __attribute__((visibility("default"))) void make_one_mistake() {
    oxt::Engine engine;
    // std::min takes a reference, which makes the compiler keep the constant.
    engine.timer(1).loops(std::min(oxt::endless, 0)).on_complete([] {}).channel(oxt::Channel{999});
}
